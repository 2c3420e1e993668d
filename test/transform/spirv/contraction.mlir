// RUN: spv-opt --convert-to-spirv %s | FileCheck %s --implicit-check-not=fastmath
// RUN: spv-opt --convert-to-spirv=target=opencl2.0 %s | FileCheck %s --check-prefix=OPENCL --implicit-check-not=no_contraction
// RUN: spv-opt --bug-compatible --convert-to-spirv %s | FileCheck %s --check-prefix=MLIR
// RUN: spv-opt --convert-to-spirv %s | spv-opt --convert-to-spirv | FileCheck %s
// RUN: %if vulkan %{ spv-run %s --device vulkan --entry strict --input '[16777216]' | FileCheck %s --check-prefix=DEVICE %}
// NO-UPDATE: only the decorations matter

// MLIR-NOT: no_contraction

// DEVICE: argument 0: [0]
// CHECK-LABEL: spirv.func @strict(
// CHECK:       spirv.FAdd {{.*}} {no_contraction}
// CHECK:       spirv.FSub {{.*}} {no_contraction}
// OPENCL-LABEL: spirv.func @strict(
// OPENCL:       spirv.ExecutionMode @strict "ContractionOff"
gpu.module @exact {
  gpu.func @strict(%data: memref<f32>) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    %one = arith.constant 1.0 : f32
    %x = memref.load %data[] : memref<f32>
    %sum = arith.addf %x, %one : f32
    %rest = arith.subf %sum, %x : f32
    memref.store %rest, %data[] : memref<f32>
    gpu.return
  }
}

// A Vulkan driver may also regroup what is not decorated, which `contract` alone does not allow.
// CHECK-LABEL: spirv.func @free(
// CHECK:       spirv.FMul %{{[0-9]+}}, %{{[0-9]+}} : f32
// CHECK:       spirv.FAdd %{{[0-9]+}}, %{{[0-9]+}} : f32
// CHECK:       spirv.FNegate %{{[0-9]+}} : f32
// CHECK:       spirv.FDiv %{{[0-9]+}}, %{{[0-9]+}} : f32
// CHECK:       spirv.FSub {{.*}} {no_contraction}
// OPENCL-LABEL: spirv.func @free(
// OPENCL-NOT:   ContractionOff
gpu.module @fast {
  gpu.func @free(%data: memref<f32>) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    %x = memref.load %data[] : memref<f32>
    %0 = arith.mulf %x, %x fastmath<fast> : f32
    %1 = arith.addf %0, %x fastmath<contract,reassoc> : f32
    %2 = arith.negf %1 fastmath<fast> : f32
    %3 = arith.divf %2, %x fastmath<fast> : f32
    %4 = arith.subf %3, %x fastmath<contract> : f32
    memref.store %4, %data[] : memref<f32>
    gpu.return
  }
}
