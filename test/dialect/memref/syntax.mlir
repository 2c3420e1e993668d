// RUN: spv-opt %s | FileCheck %s
// RUN: spv-opt --mlir-print-op-generic %s | spv-opt | FileCheck %s

// CHECK: memref.global @external : memref<2xi32>
// CHECK-NEXT: memref.global "private" @scratch : memref<2x3xf32> = uninitialized {alignment = 16 : i64}
// CHECK-NEXT: memref.global "private" constant @table : memref<3xi8> = dense<[1, 2, 3]>
memref.global @external : memref<2xi32>
memref.global "private" @scratch : memref<2x3xf32> = uninitialized {alignment = 16}
memref.global "private" constant @table : memref<3xi8> = dense<[1, 2, 3]>

// CHECK-LABEL: func.func @allocation(
// CHECK-SAME: %[[ARG0:.*]]: index) {
// CHECK-NEXT:   %[[ALLOC:.*]] = memref.alloc(%[[ARG0]]) {alignment = 8 : i64} : memref<?xf32>
// CHECK-NEXT:   %{{.*}} = memref.alloca()[%[[ARG0]]] : memref<4xf32, strided<[1], offset: ?>>
// CHECK-NEXT:   %[[V0:.*]] = memref.realloc %[[ALLOC]](%[[ARG0]]) : memref<?xf32> to memref<?xf32>
// CHECK-NEXT:   %[[V1:.*]] = memref.realloc %[[V0]] : memref<?xf32> to memref<8xf32>
// CHECK-NEXT:   memref.dealloc %[[V1]] : memref<8xf32>
// CHECK-NEXT:   %{{.*}} = memref.get_global @table : memref<3xi8>
// CHECK-NEXT:   memref.alloca_scope  {
// CHECK-NEXT:     %{{.*}} = memref.alloca() : memref<i1>
// CHECK-NEXT:   }
// CHECK-NEXT:   %{{.*}} = memref.alloca_scope  -> (index) {
// CHECK-NEXT:     memref.alloca_scope.return %[[ARG0]] : index
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @allocation(%n: index) {
  %a = memref.alloc(%n) {alignment = 8} : memref<?xf32>
  %b = memref.alloca()[%n] : memref<4xf32, strided<[1], offset: ?>>
  %c = memref.realloc %a(%n) : memref<?xf32> to memref<?xf32>
  %d = memref.realloc %c : memref<?xf32> to memref<8xf32>
  memref.dealloc %d : memref<8xf32>
  %e = memref.get_global @table : memref<3xi8>
  memref.alloca_scope {
    %f = memref.alloca() : memref<i1>
  }
  %g = memref.alloca_scope -> index {
    memref.alloca_scope.return %n : index
  }
  return
}

// CHECK-LABEL: func.func @access(
// CHECK-SAME: %[[ARG0:.*]]: memref<4x4xi32>, %[[ARG1:.*]]: memref<i32>, %[[ARG2:.*]]: index) {
// CHECK-NEXT:   %[[V0:.*]] = memref.load %[[ARG0]][%[[ARG2]], %[[ARG2]]] {nontemporal = true} : memref<4x4xi32>
// CHECK-NEXT:   memref.store %[[V0]], %[[ARG1]][] {alignment = 4 : i64} : memref<i32>
// CHECK-NEXT:   %{{.*}} = memref.atomic_rmw maxu %[[V0]], %[[ARG0]][%[[ARG2]], %[[ARG2]]] : (i32, memref<4x4xi32>) -> i32
// CHECK-NEXT:   %{{.*}} = memref.generic_atomic_rmw %[[ARG0]][%[[ARG2]], %[[ARG2]]] : memref<4x4xi32> {
// CHECK-NEXT:   ^bb0(%[[ARG3:.*]]: i32):
// CHECK-NEXT:     memref.atomic_yield %[[ARG3]] : i32
// CHECK-NEXT:   } {note}
// CHECK-NEXT:   memref.copy %[[ARG0]], %[[ARG0]] : memref<4x4xi32> to memref<4x4xi32>
// CHECK-NEXT:   memref.prefetch %[[ARG0]][%[[ARG2]], %[[ARG2]]], write, locality<2>, instr : memref<4x4xi32>
// CHECK-NEXT:   memref.prefetch %[[ARG1]][], read, locality<0>, data : memref<i32>
// CHECK-NEXT:   memref.dma_start %[[ARG0]][%[[ARG2]], %[[ARG2]]], %[[ARG0]][%[[ARG2]], %[[ARG2]]], %[[ARG2]], %[[ARG1]][] : memref<4x4xi32>, memref<4x4xi32>, memref<i32>
// CHECK-NEXT:   memref.dma_start %[[ARG1]][], %[[ARG0]][%[[ARG2]], %[[ARG2]]], %[[ARG2]], %[[ARG1]][], %[[ARG2]], %[[ARG2]] : memref<i32>, memref<4x4xi32>, memref<i32>
// CHECK-NEXT:   memref.dma_wait %[[ARG1]][], %[[ARG2]] : memref<i32>
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @access(%m: memref<4x4xi32>, %tag: memref<i32>, %i: index) {
  %a = memref.load %m[%i, %i] {nontemporal = true} : memref<4x4xi32>
  memref.store %a, %tag[] {alignment = 4, nontemporal = false} : memref<i32>
  %b = memref.atomic_rmw maxu %a, %m[%i, %i] : (i32, memref<4x4xi32>) -> i32
  %c = memref.generic_atomic_rmw %m[%i, %i] : memref<4x4xi32> {
  ^bb0(%old: i32):
    memref.atomic_yield %old : i32
  } {note}
  memref.copy %m, %m : memref<4x4xi32> to memref<4x4xi32>
  memref.prefetch %m[%i, %i], write, locality<2>, instr : memref<4x4xi32>
  memref.prefetch %tag[], read, locality<0>, data : memref<i32>
  memref.dma_start %m[%i, %i], %m[%i, %i], %i, %tag[] : memref<4x4xi32>, memref<4x4xi32>, memref<i32>
  memref.dma_start %tag[], %m[%i, %i], %i, %tag[], %i, %i : memref<i32>, memref<4x4xi32>, memref<i32>
  memref.dma_wait %tag[], %i : memref<i32>
  return
}

// CHECK-LABEL: func.func @queries(
// CHECK-SAME: %[[ARG0:.*]]: memref<?x2xf32>, %[[ARG1:.*]]: index) {
// CHECK-NEXT:   %{{.*}} = memref.dim %[[ARG0]], %[[ARG1]] : memref<?x2xf32>
// CHECK-NEXT:   %{{.*}} = memref.rank %[[ARG0]] : memref<?x2xf32>
// CHECK-NEXT:   %{{.*}} = memref.extract_aligned_pointer_as_index %[[ARG0]] : memref<?x2xf32> -> index
// CHECK-NEXT:   %{{.*}}, %{{.*}}, %{{.*}}:2, %{{.*}}:2 = memref.extract_strided_metadata %[[ARG0]] : memref<?x2xf32> -> memref<f32>, index, index, index, index, index
// CHECK-NEXT:   %[[ASSUME_ALIGN:.*]] = memref.assume_alignment %[[ARG0]], 32 : memref<?x2xf32>
// CHECK-NEXT:   %{{.*}}:2 = memref.distinct_objects %[[ARG0]], %[[ASSUME_ALIGN]] : memref<?x2xf32>, memref<?x2xf32>
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @queries(%m: memref<?x2xf32>, %i: index) {
  %a = memref.dim %m, %i : memref<?x2xf32>
  %b = memref.rank %m : memref<?x2xf32>
  %c = memref.extract_aligned_pointer_as_index %m : memref<?x2xf32> -> index
  %d:6 = memref.extract_strided_metadata %m : memref<?x2xf32> -> memref<f32>, index, index, index, index, index
  %e = memref.assume_alignment %m, 32 : memref<?x2xf32>
  %f:2 = memref.distinct_objects %m, %e : memref<?x2xf32>, memref<?x2xf32>
  return
}

// CHECK-LABEL: func.func @views(
// CHECK-SAME: %[[ARG0:.*]]: memref<4x6xf32>, %[[ARG1:.*]]: memref<?xi8>, %[[ARG2:.*]]: memref<1xi32>, %[[ARG3:.*]]: index) {
// CHECK-NEXT:   %[[CAST:.*]] = memref.cast %[[ARG0]] : memref<4x6xf32> to memref<*xf32>
// CHECK-NEXT:   %{{.*}} = memref.memory_space_cast %[[ARG0]] : memref<4x6xf32> to memref<4x6xf32, 3>
// CHECK-NEXT:   %{{.*}} = memref.reinterpret_cast %[[CAST]] to offset: [%[[ARG3]]], sizes: [2, %[[ARG3]]], strides: [%[[ARG3]], 1] : memref<*xf32> to memref<2x?xf32, strided<[?, 1], offset: ?>>
// CHECK-NEXT:   %{{.*}} = memref.subview %[[ARG0]][1, %[[ARG3]]] [1, 3] [1, 2] : memref<4x6xf32> to memref<3xf32, strided<[2], offset: ?>>
// CHECK-NEXT:   %{{.*}} = memref.view %[[ARG1]][%[[ARG3]]][%[[ARG3]]] : memref<?xi8> to memref<?x2xf64>
// CHECK-NEXT:   %[[TRANSPOSE:.*]] = memref.transpose %[[ARG0]] (d0, d1) -> (d1, d0) : memref<4x6xf32> to memref<6x4xf32, strided<[1, 6]>>
// CHECK-NEXT:   %[[RESHAPE:.*]] = memref.reshape %[[ARG0]](%[[ARG2]]) : (memref<4x6xf32>, memref<1xi32>) -> memref<?xf32>
// CHECK-NEXT:   %{{.*}} = memref.expand_shape %[[RESHAPE]] {{\[\[}}0, 1]] output_shape [%[[ARG3]], 3] : memref<?xf32> into memref<?x3xf32>
// CHECK-NEXT:   %[[EXPAND_SHAPE_0:.*]] = memref.expand_shape %[[TRANSPOSE]] {{\[\[}}0, 1], [2]] output_shape [2, 3, 4] : memref<6x4xf32, strided<[1, 6]>> into memref<2x3x4xf32, strided<[3, 1, 6]>>
// CHECK-NEXT:   %{{.*}} = memref.collapse_shape %[[EXPAND_SHAPE_0]] {{\[\[}}0, 1], [2]] : memref<2x3x4xf32, strided<[3, 1, 6]>> into memref<6x4xf32, strided<[1, 6]>>
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @views(%m: memref<4x6xf32>, %bytes: memref<?xi8>, %shape: memref<1xi32>, %i: index) {
  %a = memref.cast %m : memref<4x6xf32> to memref<*xf32>
  %b = memref.memory_space_cast %m : memref<4x6xf32> to memref<4x6xf32, 3>
  %c = memref.reinterpret_cast %a to offset: [%i], sizes: [2, %i], strides: [%i, 1] : memref<*xf32> to memref<2x?xf32, strided<[?, 1], offset: ?>>
  %d = memref.subview %m[1, %i] [1, 3] [1, 2] : memref<4x6xf32> to memref<3xf32, strided<[2], offset: ?>>
  %e = memref.view %bytes[%i][%i] : memref<?xi8> to memref<?x2xf64>
  %f = memref.transpose %m (i, j) -> (j, i) : memref<4x6xf32> to memref<6x4xf32, strided<[1, 6]>>
  %g = memref.reshape %m(%shape) : (memref<4x6xf32>, memref<1xi32>) -> memref<?xf32>
  %h = memref.expand_shape %g [[0, 1]] output_shape [%i, 3] : memref<?xf32> into memref<?x3xf32>
  %j = memref.expand_shape %f [[0, 1], [2]] output_shape [2, 3, 4] : memref<6x4xf32, strided<[1, 6]>> into memref<2x3x4xf32, strided<[3, 1, 6]>>
  %k = memref.collapse_shape %j [[0, 1], [2]] : memref<2x3x4xf32, strided<[3, 1, 6]>> into memref<6x4xf32, strided<[1, 6]>>
  return
}
