// RUN: spv-opt --convert-gpu-to-spirv --spirv-lower-abi-attrs --spirv-update-vce %s -o %t.mlir
// RUN: spv-run --compare %s %t.mlir --tolerance 0
// RUN: bash %S/Inputs/run_cases.sh %s interpreter | FileCheck %s
// RUN: %if vulkan %{ bash %S/Inputs/run_cases.sh %s vulkan | FileCheck %s %}

#abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>
module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} {
gpu.module @kernels {
  memref.global "private" constant @primes : memref<5xi8> = dense<[2, 3, 5, 7, -11]>
  memref.global "private" constant @halves : memref<2xf32> = dense<0.5>
  memref.global "private" @shared : memref<2xi32, 3>

  // Row r of a 3x4 matrix, without its first element.
  // CASE: row [0,1,2,3,4,5,6,7,8,9,10,11] 2 zeros
  // CHECK-LABEL: == row
  // CHECK: argument 2: [9, 10, 11]
  gpu.func @row(%flat: memref<12xi32>, %r: index, %out: memref<3xi32>) kernel attributes {spirv.entry_point_abi = #abi} {
    %aligned = memref.assume_alignment %flat, 4 : memref<12xi32>
    %in, %to = memref.distinct_objects %aligned, %out : memref<12xi32>, memref<3xi32>
    memref.prefetch %in[%r], read, locality<1>, data : memref<12xi32>
    %matrix = memref.expand_shape %in [[0, 1]] output_shape [3, 4] : memref<12xi32> into memref<3x4xi32>
    %row = memref.subview %matrix[%r, 1] [1, 3] [1, 1] : memref<3x4xi32> to memref<3xi32, strided<[1], offset: ?>>
    memref.copy %row, %to : memref<3xi32, strided<[1], offset: ?>> to memref<3xi32>
    gpu.return
  }
  // CASE: transpose [1,2,3,4,5,6] zeros
  // CHECK-LABEL: == transpose
  // CHECK: argument 1: [1, 4, 2, 5, 3, 6]
  gpu.func @transpose(%in: memref<2x3xi32>, %out: memref<6xi32>) kernel attributes {spirv.entry_point_abi = #abi} {
    %turned = memref.transpose %in (i, j) -> (j, i) : memref<2x3xi32> to memref<3x2xi32, strided<[1, 3]>>
    %shaped = memref.reinterpret_cast %out to offset: [0], sizes: [3, 2], strides: [2, 1] : memref<6xi32> to memref<3x2xi32>
    memref.copy %turned, %shaped : memref<3x2xi32, strided<[1, 3]>> to memref<3x2xi32>
    gpu.return
  }
  // The length comes from the buffer.
  // CASE: last [1,2,3,4,5,6] zeros
  // CHECK-LABEL: == last
  // CHECK: argument 1: [6]
  gpu.func @last(%in: memref<?x2xi32>, %out: memref<i32>) kernel attributes {spirv.entry_point_abi = #abi} {
    %flat = memref.collapse_shape %in [[0, 1]] : memref<?x2xi32> into memref<?xi32>
    %any = memref.cast %flat : memref<?xi32> to memref<?xi32, strided<[?], offset: ?>>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %length = memref.dim %any, %c0 : memref<?xi32, strided<[?], offset: ?>>
    %i = arith.subi %length, %c1 : index
    %x = memref.load %any[%i] : memref<?xi32, strided<[?], offset: ?>>
    memref.store %x, %out[] : memref<i32>
    gpu.return
  }
  // CASE: globals 4 zeros zeros
  // CHECK-LABEL: == globals
  // CHECK: argument 1: [-11]
  gpu.func @globals(%i: index, %out: memref<i32>, %half: memref<f32>) kernel attributes {spirv.entry_point_abi = #abi} {
    %c1 = arith.constant 1 : index
    %primes = memref.get_global @primes : memref<5xi8>
    %halves = memref.get_global @halves : memref<2xf32>
    %shared = memref.get_global @shared : memref<2xi32, 3>
    %prime = memref.load %primes[%i] : memref<5xi8>
    %wide = arith.extsi %prime : i8 to i32
    memref.store %wide, %shared[%c1] : memref<2xi32, 3>
    %back = memref.load %shared[%c1] : memref<2xi32, 3>
    memref.store %back, %out[] : memref<i32>
    %x = memref.load %halves[%c1] : memref<2xf32>
    memref.store %x, %half[] : memref<f32>
    gpu.return
  }
}
}
