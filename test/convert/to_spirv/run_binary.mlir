// A binary has no names or target to go by, and still runs like its source.
// RUN: spv-opt --convert-to-spirv='target=vulkan1.2 push-constants' %s | spv-translate --serialize-spirv -o %t.spv
// RUN: spv-run %t.spv --entry spread --input 1 --input 3 --input [4,5] | FileCheck %s
// NO-UPDATE: the checks are values
// CHECK: argument 2: [8, 8]

gpu.module @g {
  // Its push constants are never read, and must not pass for those of the next kernel.
  gpu.func @idle(%unused: vector<4xf32>) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    gpu.return
  }
  gpu.func @spread(%lane: i32, %bias: i32, %data: memref<2xi32>) kernel attributes {known_block_size = array<i32: 2, 1, 1>} {
    %i = gpu.thread_id x
    %own = memref.load %data[%i] : memref<2xi32>
    %chosen = gpu.subgroup_broadcast %own, specific_lane %lane : i32
    %sum = arith.addi %chosen, %bias : i32
    memref.store %sum, %data[%i] : memref<2xi32>
    gpu.return
  }
  gpu.func @idle_too(%unused: vector<4xf32>) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    gpu.return
  }
}
