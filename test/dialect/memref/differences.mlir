// RUN: spv-opt --canonicalize %s | FileCheck %s

// MLIR makes this a copy from 4 to 8 elements, which does not verify.
// CHECK: #map = affine_map<(d0)[s0] -> (d0 * s0)>
// CHECK-LABEL: func.func @copy_that_disagrees(
// CHECK-SAME: %[[ARG0:.*]]: memref<4xf32>, %[[ARG1:.*]]: memref<8xf32>) {
// CHECK-NEXT:   %[[CAST:.*]] = memref.cast %[[ARG0]] : memref<4xf32> to memref<?xf32>
// CHECK-NEXT:   memref.copy %[[CAST]], %[[ARG1]] : memref<?xf32> to memref<8xf32>
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @copy_that_disagrees(%a: memref<4xf32>, %b: memref<8xf32>) {
  %cast = memref.cast %a : memref<4xf32> to memref<?xf32>
  memref.copy %cast, %b : memref<?xf32> to memref<8xf32>
  return
}

// MLIR makes this one cast from 4 to 8, which does not verify.
// CHECK-LABEL: func.func @casts_that_disagree(
// CHECK-SAME: %[[ARG0:.*]]: memref<4xf32>) -> memref<8xf32> {
// CHECK-NEXT:   %[[CAST:.*]] = memref.cast %[[ARG0]] : memref<4xf32> to memref<?xf32>
// CHECK-NEXT:   %[[CAST_0:.*]] = memref.cast %[[CAST]] : memref<?xf32> to memref<8xf32>
// CHECK-NEXT:   return %[[CAST_0]] : memref<8xf32>
// CHECK-NEXT: }
func.func @casts_that_disagree(%m: memref<4xf32>) -> memref<8xf32> {
  %a = memref.cast %m : memref<4xf32> to memref<?xf32>
  %b = memref.cast %a : memref<?xf32> to memref<8xf32>
  return %b : memref<8xf32>
}

// MLIR returns %m, whatever its stride is.
// CHECK-LABEL: func.func @new_stride(
// CHECK-SAME: %[[ARG0:.*]]: memref<4xf32, strided<[?]>>, %[[ARG1:.*]]: index) -> memref<4xf32, strided<[?]>> {
// CHECK-NEXT:   %[[REINTERPRET_CAST:.*]] = memref.reinterpret_cast %[[ARG0]] to offset: [0], sizes: [4], strides: [%[[ARG1]]] : memref<4xf32, strided<[?]>> to memref<4xf32, strided<[?]>>
// CHECK-NEXT:   return %[[REINTERPRET_CAST]] : memref<4xf32, strided<[?]>>
// CHECK-NEXT: }
func.func @new_stride(%m: memref<4xf32, strided<[?]>>, %stride: index) -> memref<4xf32, strided<[?]>> {
  %a = memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [%stride] : memref<4xf32, strided<[?]>> to memref<4xf32, strided<[?]>>
  return %a : memref<4xf32, strided<[?]>>
}

// The same for a subview whose layout is a map.
// CHECK-LABEL: func.func @stride_in_a_map(
// CHECK-SAME: %[[ARG0:.*]]: memref<4xf32, #map>, %[[ARG1:.*]]: index) -> memref<4xf32, #map> {
// CHECK-NEXT:   %[[SUBVIEW:.*]] = memref.subview %[[ARG0]][0] [4] [%[[ARG1]]] : memref<4xf32, #map> to memref<4xf32, #map>
// CHECK-NEXT:   return %[[SUBVIEW]] : memref<4xf32, #map>
// CHECK-NEXT: }
func.func @stride_in_a_map(%m: memref<4xf32, affine_map<(i)[s] -> (i * s)>>, %stride: index) -> memref<4xf32, affine_map<(i)[s] -> (i * s)>> {
  %a = memref.subview %m[0] [4] [%stride] : memref<4xf32, affine_map<(i)[s] -> (i * s)>> to memref<4xf32, affine_map<(i)[s] -> (i * s)>>
  return %a : memref<4xf32, affine_map<(i)[s] -> (i * s)>>
}
