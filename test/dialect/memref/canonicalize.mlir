// RUN: spv-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func @static_sizes(
// CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: memref<64xi8>) -> (memref<?x?xf32>, memref<?xf32>, memref<?xf32>) {
// CHECK-NEXT:   %[[ALLOC:.*]] = memref.alloc(%[[ARG0]]) {alignment = 16 : i64} : memref<3x?xf32>
// CHECK-NEXT:   %[[CAST:.*]] = memref.cast %[[ALLOC]] : memref<3x?xf32> to memref<?x?xf32>
// CHECK-NEXT:   %[[ALLOCA:.*]] = memref.alloca() : memref<3xf32>
// CHECK-NEXT:   %[[CAST_0:.*]] = memref.cast %[[ALLOCA]] : memref<3xf32> to memref<?xf32>
// CHECK-NEXT:   %[[VIEW:.*]] = memref.view %[[ARG1]][%[[ARG0]]][] : memref<64xi8> to memref<3xf32>
// CHECK-NEXT:   %[[CAST_1:.*]] = memref.cast %[[VIEW]] : memref<3xf32> to memref<?xf32>
// CHECK-NEXT:   return %[[CAST]], %[[CAST_0]], %[[CAST_1]] : memref<?x?xf32>, memref<?xf32>, memref<?xf32>
// CHECK-NEXT: }
func.func @static_sizes(%n: index, %bytes: memref<64xi8>) -> (memref<?x?xf32>, memref<?xf32>, memref<?xf32>) {
  %c3 = arith.constant 3 : index
  %a = memref.alloc(%c3, %n) {alignment = 16} : memref<?x?xf32>
  %b = memref.alloca(%c3) : memref<?xf32>
  %c = memref.view %bytes[%n][%c3] : memref<64xi8> to memref<?xf32>
  return %a, %b, %c : memref<?x?xf32>, memref<?xf32>, memref<?xf32>
}

// CHECK-LABEL: func.func @negative_size_stays_dynamic() -> memref<?xf32> {
// CHECK-NEXT:   %[[CM2:.*]] = arith.constant -2 : index
// CHECK-NEXT:   %[[ALLOC:.*]] = memref.alloc(%[[CM2]]) : memref<?xf32>
// CHECK-NEXT:   return %[[ALLOC]] : memref<?xf32>
// CHECK-NEXT: }
func.func @negative_size_stays_dynamic() -> memref<?xf32> {
  %size = arith.constant -2 : index
  %a = memref.alloc(%size) : memref<?xf32>
  return %a : memref<?xf32>
}

// CHECK-LABEL: func.func @unread(
// CHECK-SAME: %{{.*}}: f32, %{{.*}}: memref<2xf32>, %[[ARG2:.*]]: memref<memref<f32>>) {
// CHECK-NEXT:   %[[ALLOC:.*]] = memref.alloc() : memref<f32>
// CHECK-NEXT:   memref.store %[[ALLOC]], %[[ARG2]][] : memref<memref<f32>>
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @unread(%x: f32, %old: memref<2xf32>, %holder: memref<memref<f32>>) {
  %a = memref.alloc() : memref<f32>
  memref.store %x, %a[] : memref<f32>
  memref.dealloc %a : memref<f32>
  %b = memref.alloca() : memref<f32>
  memref.store %x, %b[] : memref<f32>
  %c = memref.realloc %old : memref<2xf32> to memref<4xf32>
  memref.dealloc %c : memref<4xf32>
  %escapes = memref.alloc() : memref<f32>
  memref.store %escapes, %holder[] : memref<memref<f32>>
  return
}

// CHECK-LABEL: func.func @scopes(
// CHECK-SAME: %[[ARG0:.*]]: memref<f32>) -> f32 {
// CHECK-NEXT:   %[[V0:.*]] = memref.load %[[ARG0]][] : memref<f32>
// CHECK-NEXT:   memref.alloca_scope  {
// CHECK-NEXT:     %[[ALLOCA_0:.*]] = memref.alloca() : memref<f32>
// CHECK-NEXT:     memref.copy %[[ALLOCA_0]], %[[ARG0]] : memref<f32> to memref<f32>
// CHECK-NEXT:   }
// CHECK-NEXT:   memref.store %[[V0]], %[[ARG0]][] : memref<f32>
// CHECK-NEXT:   %[[ALLOCA:.*]] = memref.alloca() : memref<f32>
// CHECK-NEXT:   memref.copy %[[ALLOCA]], %[[ARG0]] : memref<f32> to memref<f32>
// CHECK-NEXT:   return %[[V0]] : f32
// CHECK-NEXT: }
func.func @scopes(%m: memref<f32>) -> f32 {
  %a = memref.alloca_scope -> f32 {
    %x = memref.load %m[] : memref<f32>
    memref.alloca_scope.return %x : f32
  }
  memref.alloca_scope {
    %kept = memref.alloca() : memref<f32>
    memref.copy %kept, %m : memref<f32> to memref<f32>
  }
  memref.store %a, %m[] : memref<f32>
  memref.alloca_scope {
    %last = memref.alloca() : memref<f32>
    memref.copy %last, %m : memref<f32> to memref<f32>
  }
  return %a : f32
}

// CHECK-LABEL: func.func @copies(
// CHECK-SAME: %[[ARG0:.*]]: memref<4xf32>, %[[ARG1:.*]]: memref<?xf32>, %{{.*}}: memref<0xf32>) {
// CHECK-NEXT:   memref.copy %[[ARG0]], %[[ARG1]] : memref<4xf32> to memref<?xf32>
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @copies(%a: memref<4xf32>, %b: memref<?xf32>, %empty: memref<0xf32>) {
  memref.copy %a, %a : memref<4xf32> to memref<4xf32>
  memref.copy %empty, %b : memref<0xf32> to memref<?xf32>
  %cast = memref.cast %a : memref<4xf32> to memref<?xf32>
  memref.copy %cast, %b : memref<?xf32> to memref<?xf32>
  return
}

// CHECK-LABEL: func.func @accesses_see_through_casts(
// CHECK-SAME: %[[ARG0:.*]]: memref<4xf32>, %[[ARG1:.*]]: index) -> f32 {
// CHECK-NEXT:   %[[V0:.*]] = memref.load %[[ARG0]][%[[ARG1]]] : memref<4xf32>
// CHECK-NEXT:   memref.store %[[V0]], %[[ARG0]][%[[ARG1]]] : memref<4xf32>
// CHECK-NEXT:   %[[V1:.*]] = memref.atomic_rmw addf %[[V0]], %[[ARG0]][%[[ARG1]]] : (f32, memref<4xf32>) -> f32
// CHECK-NEXT:   memref.dealloc %[[ARG0]] : memref<4xf32>
// CHECK-NEXT:   return %[[V1]] : f32
// CHECK-NEXT: }
func.func @accesses_see_through_casts(%m: memref<4xf32>, %i: index) -> f32 {
  %cast = memref.cast %m : memref<4xf32> to memref<?xf32>
  %x = memref.load %cast[%i] : memref<?xf32>
  memref.store %x, %cast[%i] : memref<?xf32>
  %y = memref.atomic_rmw addf %x, %cast[%i] : (f32, memref<?xf32>) -> f32
  memref.dealloc %cast : memref<?xf32>
  return %y : f32
}

// CHECK-LABEL: func.func @queries(
// CHECK-SAME: %{{.*}}: memref<4x8xf32>, %[[ARG1:.*]]: index) -> (index, index, index, index, index, index) {
// CHECK-NEXT:   %[[C8:.*]] = arith.constant 8 : index
// CHECK-NEXT:   %[[C2:.*]] = arith.constant 2 : index
// CHECK-NEXT:   %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:   return %[[C8]], %[[ARG1]], %[[ARG1]], %[[C2]], %[[C0]], %[[C8]] : index, index, index, index, index, index
// CHECK-NEXT: }
func.func @queries(%m: memref<4x8xf32>, %n: index) -> (index, index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %cast = memref.cast %m : memref<4x8xf32> to memref<?x?xf32>
  %a = memref.dim %cast, %c1 : memref<?x?xf32>
  %new = memref.alloc(%n) : memref<2x?xf32>
  %b = memref.dim %new, %c1 : memref<2x?xf32>
  %row = memref.subview %m[0, 0] [1, %n] [1, 1] : memref<4x8xf32> to memref<?xf32, strided<[1]>>
  %c = memref.dim %row, %c0 : memref<?xf32, strided<[1]>>
  %d = memref.rank %cast : memref<?x?xf32>
  %e:6 = memref.extract_strided_metadata %cast : memref<?x?xf32> -> memref<f32>, index, index, index, index, index
  return %a, %b, %c, %d, %e#1, %e#4 : index, index, index, index, index, index
}

// CHECK-LABEL: func.func @round_trips(
// CHECK-SAME: %[[ARG0:.*]]: memref<4x6xf32>) -> (memref<4x6xf32>, memref<4x6xf32>, memref<4x6xf32>, memref<4x6xf32>, memref<4x6xf32>) {
// CHECK-NEXT:   return %[[ARG0]], %[[ARG0]], %[[ARG0]], %[[ARG0]], %[[ARG0]] : memref<4x6xf32>, memref<4x6xf32>, memref<4x6xf32>, memref<4x6xf32>, memref<4x6xf32>
// CHECK-NEXT: }
func.func @round_trips(%m: memref<4x6xf32>) -> (memref<4x6xf32>, memref<4x6xf32>, memref<4x6xf32>, memref<4x6xf32>, memref<4x6xf32>) {
  %a0 = memref.cast %m : memref<4x6xf32> to memref<?x6xf32>
  %a = memref.cast %a0 : memref<?x6xf32> to memref<4x6xf32>
  %b0 = memref.memory_space_cast %m : memref<4x6xf32> to memref<4x6xf32, 1>
  %b = memref.memory_space_cast %b0 : memref<4x6xf32, 1> to memref<4x6xf32>
  %c0 = memref.transpose %m (i, j) -> (j, i) : memref<4x6xf32> to memref<6x4xf32, strided<[1, 6]>>
  %c = memref.transpose %c0 (i, j) -> (j, i) : memref<6x4xf32, strided<[1, 6]>> to memref<4x6xf32>
  %d0 = memref.collapse_shape %m [[0, 1]] : memref<4x6xf32> into memref<24xf32>
  %d = memref.expand_shape %d0 [[0, 1]] output_shape [4, 6] : memref<24xf32> into memref<4x6xf32>
  %e0 = memref.reinterpret_cast %m to offset: [0], sizes: [24], strides: [1] : memref<4x6xf32> to memref<24xf32>
  %e = memref.reinterpret_cast %e0 to offset: [0], sizes: [4, 6], strides: [6, 1] : memref<24xf32> to memref<4x6xf32>
  return %a, %b, %c, %d, %e : memref<4x6xf32>, memref<4x6xf32>, memref<4x6xf32>, memref<4x6xf32>, memref<4x6xf32>
}

// CHECK-LABEL: func.func @views(
// CHECK-SAME: %[[ARG0:.*]]: index) -> (memref<2xf32>, memref<8xi8>, memref<8xi8>) {
// CHECK-NEXT:   %[[ALLOC:.*]] = memref.alloc() : memref<8xi8>
// CHECK-NEXT:   %[[VIEW:.*]] = memref.view %[[ALLOC]][%[[ARG0]]][] : memref<8xi8> to memref<2xf32>
// CHECK-NEXT:   %[[ASSUME_ALIGN:.*]] = memref.assume_alignment %[[ALLOC]], 4 : memref<8xi8>
// CHECK-NEXT:   return %[[VIEW]], %[[ALLOC]], %[[ASSUME_ALIGN]] : memref<2xf32>, memref<8xi8>, memref<8xi8>
// CHECK-NEXT: }
func.func @views(%n: index) -> (memref<2xf32>, memref<8xi8>, memref<8xi8>) {
  %c0 = arith.constant 0 : index
  %bytes = memref.alloc() : memref<8xi8>
  %cast = memref.cast %bytes : memref<8xi8> to memref<?xi8>
  %a = memref.view %cast[%n][] : memref<?xi8> to memref<2xf32>
  %b = memref.view %bytes[%c0][] : memref<8xi8> to memref<8xi8>
  %c = memref.assume_alignment %bytes, 4 : memref<8xi8>
  %d = memref.assume_alignment %c, 4 : memref<8xi8>
  return %a, %b, %d : memref<2xf32>, memref<8xi8>, memref<8xi8>
}

// CHECK-LABEL: func.func @subviews(
// CHECK-SAME: %[[ARG0:.*]]: memref<4x8xf32>, %[[ARG1:.*]]: index) -> (memref<?xf32, strided<[1], offset: ?>>, memref<2x2xf32, strided<[?, 1], offset: ?>>, memref<4x8xf32, strided<[8, 1]>>) {
// CHECK-NEXT:   %[[SUBVIEW:.*]] = memref.subview %[[ARG0]][2, 0] [1, 2] [1, 1] : memref<4x8xf32> to memref<2xf32, strided<[1], offset: 16>>
// CHECK-NEXT:   %[[CAST:.*]] = memref.cast %[[SUBVIEW]] : memref<2xf32, strided<[1], offset: 16>> to memref<?xf32, strided<[1], offset: ?>>
// CHECK-NEXT:   %[[SUBVIEW_0:.*]] = memref.subview %[[ARG0]][%[[ARG1]], 0] [2, 2] [1, 1] : memref<4x8xf32> to memref<2x2xf32, strided<[8, 1], offset: ?>>
// CHECK-NEXT:   %[[CAST_1:.*]] = memref.cast %[[SUBVIEW_0]] : memref<2x2xf32, strided<[8, 1], offset: ?>> to memref<2x2xf32, strided<[?, 1], offset: ?>>
// CHECK-NEXT:   %[[CAST_2:.*]] = memref.cast %[[ARG0]] : memref<4x8xf32> to memref<4x8xf32, strided<[8, 1]>>
// CHECK-NEXT:   return %[[CAST]], %[[CAST_1]], %[[CAST_2]] : memref<?xf32, strided<[1], offset: ?>>, memref<2x2xf32, strided<[?, 1], offset: ?>>, memref<4x8xf32, strided<[8, 1]>>
// CHECK-NEXT: }
func.func @subviews(%m: memref<4x8xf32>, %i: index) -> (memref<?xf32, strided<[1], offset: ?>>, memref<2x2xf32, strided<[?, 1], offset: ?>>, memref<4x8xf32, strided<[8, 1]>>) {
  %c2 = arith.constant 2 : index
  %a = memref.subview %m[%c2, 0] [1, %c2] [1, 1] : memref<4x8xf32> to memref<?xf32, strided<[1], offset: ?>>
  %cast = memref.cast %m : memref<4x8xf32> to memref<?x?xf32>
  %b = memref.subview %cast[%i, 0] [2, 2] [1, 1] : memref<?x?xf32> to memref<2x2xf32, strided<[?, 1], offset: ?>>
  %c = memref.subview %m[0, 0] [4, 8] [1, 1] : memref<4x8xf32> to memref<4x8xf32, strided<[8, 1]>>
  return %a, %b, %c : memref<?xf32, strided<[1], offset: ?>>, memref<2x2xf32, strided<[?, 1], offset: ?>>, memref<4x8xf32, strided<[8, 1]>>
}
