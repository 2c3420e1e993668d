// RUN: spv-opt --convert-gpu-to-spirv=workgroup-size=8,2 %s | FileCheck %s --check-prefixes=CHECK,RIGHT
// RUN: spv-opt --convert-gpu-to-spirv=workgroup-size=8,2 --bug-compatible %s | FileCheck %s --check-prefixes=CHECK,MLIR

module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} {
  // CHECK-LABEL: spirv.module @__spv__kernels Logical GLSL450 {
  gpu.module @kernels {
    // CHECK-LABEL: spirv.func @default_bindings(
    // CHECK-SAME: %{{.*}}: f32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0), StorageBuffer>}, %{{.*}}: !spirv.ptr<!spirv.struct<(!spirv.array<4 x f32, stride=4> [0])>, StorageBuffer> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1)>}) "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 2, 1]>, workgroup_attributions = 0 : i64} {
    // CHECK-NEXT:   spirv.Return
    // CHECK-NEXT: }
    gpu.func @default_bindings(%x: f32, %buffer: memref<4xf32>) kernel {
      gpu.return
    }
    // CHECK-LABEL: spirv.func @own_bindings(
    // CHECK-SAME: %{{.*}}: !spirv.ptr<!spirv.struct<(!spirv.array<4 x f32, stride=4> [0])>, StorageBuffer> {spirv.interface_var_abi = #spirv.interface_var_abi<(1, 5)>}) "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [4, 1, 1]>, workgroup_attributions = 0 : i64} {
    // CHECK-NEXT:   spirv.Return
    // CHECK-NEXT: }
    gpu.func @own_bindings(%buffer: memref<4xf32> {spirv.interface_var_abi = #spirv.interface_var_abi<(1, 5)>}) kernel
        attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [4, 1, 1]>} {
      gpu.return
    }
    // RIGHT-LABEL: spirv.func @barrier() "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 2, 1]>, workgroup_attributions = 0 : i64} {
    // RIGHT-NEXT:   spirv.ControlBarrier <Workgroup>, <Workgroup>, <AcquireRelease|UniformMemory|WorkgroupMemory>
    // RIGHT-NEXT:   spirv.Return
    // RIGHT-NEXT: }
    // RIGHT-NEXT: }
    // MLIR-LABEL: spirv.func @barrier() "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 2, 1]>, workgroup_attributions = 0 : i64} {
    // MLIR-NEXT:   spirv.ControlBarrier <Workgroup>, <Workgroup>, <AcquireRelease|WorkgroupMemory>
    // MLIR-NEXT:   spirv.Return
    // MLIR-NEXT: }
    // MLIR-NEXT: }
    // CHECK-LABEL: gpu.module @kernels
    gpu.func @barrier() kernel {
      gpu.barrier
      gpu.return
    }
  }
}
