// RUN: spv-opt --convert-func-to-spirv %s | FileCheck %s

// The function is still an affine scope once it is converted.
// CHECK-LABEL: spirv.func @converted(
// CHECK-SAME: %[[ARG0:.*]]: !spirv.ptr<!spirv.struct<(!spirv.array<8 x f32, stride=4> [0])>, StorageBuffer>) "None" {
// CHECK-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : !spirv.ptr<!spirv.struct<(!spirv.array<8 x f32, stride=4> [0])>, StorageBuffer> to memref<8xf32, #spirv.storage_class<StorageBuffer>>
// CHECK-NEXT:   %[[V1:.*]] = "test.index"() : () -> index
// CHECK-NEXT:   %{{.*}} = affine.vector_load %[[V0]][%[[V1]]] : memref<8xf32, #spirv.storage_class<StorageBuffer>>, vector<2xf32>
// CHECK-NEXT:   spirv.Return
// CHECK-NEXT: }
func.func @converted(%m: memref<8xf32, #spirv.storage_class<StorageBuffer>>) {
  %i = "test.index"() : () -> index
  %v = affine.vector_load %m[%i] : memref<8xf32, #spirv.storage_class<StorageBuffer>>, vector<2xf32>
  return
}
