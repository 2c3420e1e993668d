// RUN: spv-run %s --input '[1, 2, 3, 4]' --input zeros | FileCheck %s
// NO-UPDATE: the checks are values

// The matrix times its transpose, plus 100.
// CHECK: argument 1: {{\[}}[105, 111], [111, 125]]
gpu.module @kernels {
  gpu.func @main(%in: memref<2x2xf32>, %out: memref<2x2xf32>) kernel {
    %c0 = arith.constant 0 : index
    %hundred = arith.constant 100.0 : f32
    %a = gpu.subgroup_mma_load_matrix %in[%c0, %c0] {leadDimension = 2 : index} : memref<2x2xf32> -> !gpu.mma_matrix<2x2xf32, "AOp">
    %b = gpu.subgroup_mma_load_matrix %in[%c0, %c0] {leadDimension = 2 : index, transpose} : memref<2x2xf32> -> !gpu.mma_matrix<2x2xf32, "BOp">
    %c = gpu.subgroup_mma_constant_matrix %hundred : !gpu.mma_matrix<2x2xf32, "COp">
    %d = gpu.subgroup_mma_compute %a, %b, %c : !gpu.mma_matrix<2x2xf32, "AOp">, !gpu.mma_matrix<2x2xf32, "BOp"> -> !gpu.mma_matrix<2x2xf32, "COp">
    gpu.subgroup_mma_store_matrix %d, %out[%c0, %c0] {leadDimension = 2 : index} : !gpu.mma_matrix<2x2xf32, "COp">, memref<2x2xf32>
    gpu.return
  }
}
