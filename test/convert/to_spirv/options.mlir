// RUN: spv-opt --convert-to-spirv="target=vulkan1.3 workgroup-size=8,4" %s | FileCheck %s --check-prefix=VULKAN
// RUN: spv-opt --convert-to-spirv="target=opencl2.0 workgroup-size=8 use-64bit-index" %s | FileCheck %s --check-prefix=OPENCL
// RUN: not spv-opt --convert-to-spirv %s 2>&1 | FileCheck %s --check-prefix=UNSIZED
// RUN: not spv-opt --convert-to-spirv=workgroup-size=0 %s 2>&1 | FileCheck %s --check-prefix=ZERO

// NO-UPDATE: only the header matters
// VULKAN: Logical GLSL450 requires #spirv.vce<v1.{{.}}, [Shader
// VULKAN-SAME: spirv.target_env<#spirv.vce<v1.6,
// VULKAN: "LocalSize", 8, 4, 1
// OPENCL: Physical64 OpenCL
// OPENCL: spirv.EntryPoint "Kernel" @fill
// UNSIZED: error: the workgroup size of @fill is not known
// ZERO: error: workgroup-size takes one to three positive numbers, not 0
gpu.module @kernels {
  gpu.func @fill(%b: memref<?xf32>, %x: f32) kernel {
    %i = gpu.global_id x
    memref.store %x, %b[%i] : memref<?xf32>
    gpu.return
  }
}
