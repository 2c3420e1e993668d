// A negative offset shuffles the other way, with either capability.
// RUN: sed 's/@CAPABILITY@/GroupNonUniformShuffle/' %s | spv-opt --convert-to-spirv=workgroup-size=4 -o %t.absolute
// RUN: sed 's/@CAPABILITY@/GroupNonUniformShuffleRelative/' %s | spv-opt --convert-to-spirv=workgroup-size=4 -o %t.relative
// RUN: spv-run %t.absolute --input [2,-1,-3,-2] --input zeros | FileCheck %s
// RUN: spv-run %t.relative --input [2,-1,-3,-2] --input zeros | FileCheck %s
// NO-UPDATE: the checks are values

// CHECK: argument 0: [-3, 2, 9, -1]
// CHECK: argument 1: [-1, -3, -2, 9]
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, @CAPABILITY@], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<subgroup_size = 4>>} {
  func.func @main(%down: memref<4xi32>, %up: memref<4xi32>) {
    %i = gpu.thread_id x
    %x = memref.load %down[%i] : memref<4xi32>
    %width = arith.constant 4 : i32
    %back = arith.constant -1 : i32
    %none = arith.constant 9 : i32
    %a, %has_a = gpu.shuffle down %x, %x, %width : i32
    %b, %has_b = gpu.shuffle up %x, %back, %width : i32
    %0 = arith.select %has_a, %a, %none : i32
    %1 = arith.select %has_b, %b, %none : i32
    memref.store %0, %down[%i] : memref<4xi32>
    memref.store %1, %up[%i] : memref<4xi32>
    return
  }
}
