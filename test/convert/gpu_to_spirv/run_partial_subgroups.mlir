// Shuffles, rotations and clusters that cover only a part of the subgroup.
// RUN: spv-opt --convert-to-spirv %s -o %t
// RUN: spv-translate --serialize-spirv --validate=vulkan1.1 %t -o %t.spv
// RUN: spv-run %t --input [1,2,4,8] --input zeros --input [nan,nan,nan,3] | FileCheck %s
// RUN: not spv-opt --bug-compatible=gpu-partial-subgroups --convert-to-spirv %s 2>&1 | FileCheck %s --check-prefix=MLIR
// NO-UPDATE: the checks are values

// CHECK: argument 1: [2, 2, 5, 4, 4, 10, 8, 8, 5, 0, 1, 10]
// CHECK: argument 2: [nan, nan, 3, 3]
// MLIR: its width is not the constant 8
gpu.module @g [#spirv.target_env<#spirv.vce<v1.3, [Shader, GroupNonUniformShuffle, GroupNonUniformShuffleRelative, GroupNonUniformArithmetic, GroupNonUniformClustered], []>, #spirv.resource_limits<subgroup_size = 8>>] {
  gpu.func @k(%in: memref<4xi32>, %out: memref<4x3xi32>, %reals: memref<4xf32>) kernel
      attributes {known_block_size = array<i32: 4, 1, 1>} {
    %i = gpu.thread_id x
    %c0 = arith.constant 0 : index
    %zero = arith.constant 0 : i32
    %one = arith.constant 1 : i32
    %four = arith.constant 4 : i32
    %x = memref.load %in[%i] : memref<4xi32>
    %next, %has_next = gpu.shuffle down %x, %one, %four : i32
    %shuffled = arith.select %has_next, %next, %zero : i32
    %rotated, %valid = gpu.rotate %x, 1, 4 : i32
    %sum = gpu.subgroup_reduce add %x cluster(size = 2, stride = 2) : (i32) -> i32
    %row = vector.from_elements %shuffled, %rotated, %sum : vector<3xi32>
    vector.store %row, %out[%i, %c0] : memref<4x3xi32>, vector<3xi32>
    %real = memref.load %reals[%i] : memref<4xf32>
    %least = gpu.subgroup_reduce minnumf %real cluster(size = 2) : (f32) -> f32
    memref.store %least, %reals[%i] : memref<4xf32>
    gpu.return
  }
}
