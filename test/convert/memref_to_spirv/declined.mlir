// What cannot be expressed stays as it is, and the trace says why.
// RUN: spv-opt --convert-memref-to-spirv --trace-patterns %s -o %t 2>&1 | FileCheck %s
// RUN: not grep -E 'spirv\.(Load|Store|Atomic|Variable|Global|Convert)' %t

#buffer = #spirv.storage_class<StorageBuffer>
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} {
  // CHECK: it is not a dense constant in Function memory
  memref.global @host : memref<4xf32, #buffer>
  func.func @f(%bytes: memref<?xi8, #buffer>, %square: memref<?x?xf32, #buffer>, %i: index, %x: i8, %y: f32,
               %shared: memref<4xi8, #spirv.storage_class<Workgroup>>,
               %pushed: memref<4xf32, #spirv.storage_class<PushConstant>>, %floats: memref<4xf32, #buffer>) {
    // CHECK: a kernel can allocate only Workgroup and Function memory
    %0 = memref.alloc() : memref<4xf32, #buffer>
    // CHECK: its shape is not static
    %1 = memref.alloca(%i) : memref<?xf32, #spirv.storage_class<Function>>
    // CHECK: are not static
    %2 = memref.load %square[%i, %i] : memref<?x?xf32, #buffer>
    %c0 = arith.constant 0 : index
    // CHECK: how many packed elements there are
    %3 = memref.dim %bytes, %c0 : memref<?xi8, #buffer>
    // CHECK: only the first size may be dynamic
    %4 = memref.dim %square, %c0 : memref<?x?xf32, #buffer>
    // CHECK: no atomics on 'i8'
    %5 = memref.atomic_rmw addi %x, %shared[%i] : (i8, memref<4xi8, #spirv.storage_class<Workgroup>>) -> i8
    // CHECK: its storage class is read-only
    memref.store %y, %pushed[%i] : memref<4xf32, #spirv.storage_class<PushConstant>>
    // CHECK: a logical pointer has no address
    %6 = memref.extract_aligned_pointer_as_index %floats : memref<4xf32, #buffer> -> index
    // CHECK: a logical pointer to a float cannot be compared and exchanged
    %7 = memref.atomic_rmw mulf %y, %floats[%i] : (f32, memref<4xf32, #buffer>) -> f32
    return
  }
}
