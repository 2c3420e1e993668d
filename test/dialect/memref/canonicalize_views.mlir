// RUN: spv-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func @size_of_a_reshape(
// CHECK-SAME: %{{.*}}: memref<?xi8>, %[[ARG1:.*]]: memref<2xi16>, %[[ARG2:.*]]: i16) -> index {
// CHECK-NEXT:   %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:   %[[V0:.*]] = memref.load %[[ARG1]][%[[C1]]] : memref<2xi16>
// CHECK-NEXT:   %[[V1:.*]] = arith.index_cast %[[V0]] : i16 to index
// CHECK-NEXT:   memref.store %[[ARG2]], %[[ARG1]][%[[C1]]] : memref<2xi16>
// CHECK-NEXT:   return %[[V1]] : index
// CHECK-NEXT: }
func.func @size_of_a_reshape(%m: memref<?xi8>, %shape: memref<2xi16>, %later: i16) -> index {
  %c1 = arith.constant 1 : index
  %view = memref.reshape %m(%shape) : (memref<?xi8>, memref<2xi16>) -> memref<?x?xi8>
  memref.store %later, %shape[%c1] : memref<2xi16>
  %0 = memref.dim %view, %c1 : memref<?x?xi8>
  return %0 : index
}

// CHECK-LABEL: func.func @taken_apart_and_put_together(
// CHECK-SAME: %[[ARG0:.*]]: memref<?x3xi8>) -> (memref<?x3xi8>, memref<?xi8, strided<[?]>>) {
// CHECK-NEXT:   %{{.*}}, %{{.*}}, %[[SIZES:.*]]:2, %{{.*}}:2 = memref.extract_strided_metadata %[[ARG0]] : memref<?x3xi8> -> memref<i8>, index, index, index, index, index
// CHECK-NEXT:   %[[REINTERPRET_CAST:.*]] = memref.reinterpret_cast %[[ARG0]] to offset: [0], sizes: [%[[SIZES]]#0], strides: [3] : memref<?x3xi8> to memref<?xi8, strided<[3]>>
// CHECK-NEXT:   %[[CAST:.*]] = memref.cast %[[REINTERPRET_CAST]] : memref<?xi8, strided<[3]>> to memref<?xi8, strided<[?]>>
// CHECK-NEXT:   return %[[ARG0]], %[[CAST]] : memref<?x3xi8>, memref<?xi8, strided<[?]>>
// CHECK-NEXT: }
func.func @taken_apart_and_put_together(%m: memref<?x3xi8>) -> (memref<?x3xi8>, memref<?xi8, strided<[?]>>) {
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %m : memref<?x3xi8> -> memref<i8>, index, index, index, index, index
  %0 = memref.reinterpret_cast %base to offset: [0], sizes: [%sizes#0, 3], strides: [3, 1] : memref<i8> to memref<?x3xi8>
  %1 = memref.reinterpret_cast %base to offset: [0], sizes: [%sizes#0], strides: [%strides#0] : memref<i8> to memref<?xi8, strided<[?]>>
  return %0, %1 : memref<?x3xi8>, memref<?xi8, strided<[?]>>
}

// CHECK-LABEL: func.func @twice_the_same_way(
// CHECK-SAME: %[[ARG0:.*]]: memref<2x3x5x7xi8>, %[[ARG1:.*]]: memref<?xi8>, %[[ARG2:.*]]: index) -> (memref<30x7xi8>, memref<?x2x3xi8>) {
// CHECK-NEXT:   %[[COLLAPSE_SHAPE:.*]] = memref.collapse_shape %[[ARG0]] {{\[\[}}0, 1, 2], [3]] : memref<2x3x5x7xi8> into memref<30x7xi8>
// CHECK-NEXT:   %[[EXPAND_SHAPE:.*]] = memref.expand_shape %[[ARG1]] {{\[\[}}0, 1, 2]] output_shape [%[[ARG2]], 2, 3] : memref<?xi8> into memref<?x2x3xi8>
// CHECK-NEXT:   return %[[COLLAPSE_SHAPE]], %[[EXPAND_SHAPE]] : memref<30x7xi8>, memref<?x2x3xi8>
// CHECK-NEXT: }
func.func @twice_the_same_way(%a: memref<2x3x5x7xi8>, %b: memref<?xi8>, %n: index) -> (memref<30x7xi8>, memref<?x2x3xi8>) {
  %0 = memref.collapse_shape %a [[0], [1, 2], [3]] : memref<2x3x5x7xi8> into memref<2x15x7xi8>
  %1 = memref.collapse_shape %0 [[0, 1], [2]] : memref<2x15x7xi8> into memref<30x7xi8>
  %2 = memref.expand_shape %b [[0, 1]] output_shape [%n, 6] : memref<?xi8> into memref<?x6xi8>
  %3 = memref.expand_shape %2 [[0], [1, 2]] output_shape [%n, 2, 3] : memref<?x6xi8> into memref<?x2x3xi8>
  return %1, %3 : memref<30x7xi8>, memref<?x2x3xi8>
}

// CHECK-LABEL: func.func @expanded_then_collapsed(
// CHECK-SAME: %[[ARG0:.*]]: memref<?x6xi8>, %[[ARG1:.*]]: index) -> (memref<?xi8>, memref<?x2x3xi8>, memref<?x24xi8>) {
// CHECK-NEXT:   %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT:   %[[EXPAND_SHAPE:.*]] = memref.expand_shape %[[ARG0]] {{\[\[}}0, 1], [2, 3]] output_shape [%[[ARG1]], 4, 2, 3] : memref<?x6xi8> into memref<?x4x2x3xi8>
// CHECK-NEXT:   %[[COLLAPSE_SHAPE:.*]] = memref.collapse_shape %[[ARG0]] {{\[\[}}0, 1]] : memref<?x6xi8> into memref<?xi8>
// CHECK-NEXT:   %[[V0:.*]] = arith.muli %[[ARG1]], %[[C4]] : index
// CHECK-NEXT:   %[[EXPAND_SHAPE_0:.*]] = memref.expand_shape %[[ARG0]] {{\[\[}}0], [1, 2]] output_shape [%[[V0]], 2, 3] : memref<?x6xi8> into memref<?x2x3xi8>
// CHECK-NEXT:   %[[COLLAPSE_SHAPE_1:.*]] = memref.collapse_shape %[[EXPAND_SHAPE]] {{\[\[}}0], [1, 2, 3]] : memref<?x4x2x3xi8> into memref<?x24xi8>
// CHECK-NEXT:   return %[[COLLAPSE_SHAPE]], %[[EXPAND_SHAPE_0]], %[[COLLAPSE_SHAPE_1]] : memref<?xi8>, memref<?x2x3xi8>, memref<?x24xi8>
// CHECK-NEXT: }
func.func @expanded_then_collapsed(%m: memref<?x6xi8>, %n: index) -> (memref<?xi8>, memref<?x2x3xi8>, memref<?x24xi8>) {
  %wide = memref.expand_shape %m [[0, 1], [2, 3]] output_shape [%n, 4, 2, 3] : memref<?x6xi8> into memref<?x4x2x3xi8>
  %0 = memref.collapse_shape %wide [[0, 1, 2, 3]] : memref<?x4x2x3xi8> into memref<?xi8>
  %1 = memref.collapse_shape %wide [[0, 1], [2], [3]] : memref<?x4x2x3xi8> into memref<?x2x3xi8>
  %2 = memref.collapse_shape %wide [[0], [1, 2, 3]] : memref<?x4x2x3xi8> into memref<?x24xi8>
  return %0, %1, %2 : memref<?xi8>, memref<?x2x3xi8>, memref<?x24xi8>
}

// CHECK-LABEL: func.func @collapsed_then_expanded(
// CHECK-SAME: %[[ARG0:.*]]: memref<2x3x4xi8>) -> (memref<6x4xi8>, memref<2x3x2x2xi8>, memref<4x6xi8>) {
// CHECK-NEXT:   %[[COLLAPSE_SHAPE:.*]] = memref.collapse_shape %[[ARG0]] {{\[\[}}0, 1, 2]] : memref<2x3x4xi8> into memref<24xi8>
// CHECK-NEXT:   %[[COLLAPSE_SHAPE_0:.*]] = memref.collapse_shape %[[ARG0]] {{\[\[}}0, 1], [2]] : memref<2x3x4xi8> into memref<6x4xi8>
// CHECK-NEXT:   %[[EXPAND_SHAPE:.*]] = memref.expand_shape %[[ARG0]] {{\[\[}}0], [1], [2, 3]] output_shape [2, 3, 2, 2] : memref<2x3x4xi8> into memref<2x3x2x2xi8>
// CHECK-NEXT:   %[[EXPAND_SHAPE_1:.*]] = memref.expand_shape %[[COLLAPSE_SHAPE]] {{\[\[}}0, 1]] output_shape [4, 6] : memref<24xi8> into memref<4x6xi8>
// CHECK-NEXT:   return %[[COLLAPSE_SHAPE_0]], %[[EXPAND_SHAPE]], %[[EXPAND_SHAPE_1]] : memref<6x4xi8>, memref<2x3x2x2xi8>, memref<4x6xi8>
// CHECK-NEXT: }
func.func @collapsed_then_expanded(%m: memref<2x3x4xi8>) -> (memref<6x4xi8>, memref<2x3x2x2xi8>, memref<4x6xi8>) {
  %flat = memref.collapse_shape %m [[0, 1, 2]] : memref<2x3x4xi8> into memref<24xi8>
  %0 = memref.expand_shape %flat [[0, 1]] output_shape [6, 4] : memref<24xi8> into memref<6x4xi8>
  %1 = memref.expand_shape %flat [[0, 1, 2, 3]] output_shape [2, 3, 2, 2] : memref<24xi8> into memref<2x3x2x2xi8>
  %2 = memref.expand_shape %flat [[0, 1]] output_shape [4, 6] : memref<24xi8> into memref<4x6xi8>
  return %0, %1, %2 : memref<6x4xi8>, memref<2x3x2x2xi8>, memref<4x6xi8>
}

// CHECK-LABEL: func.func @sizes_that_a_cast_forgot(
// CHECK-SAME: %[[ARG0:.*]]: memref<6x5xi8>, %[[ARG1:.*]]: index) -> (memref<?xi8>, memref<?x2x5xi8>, memref<?x2x5xi8>) {
// CHECK-NEXT:   %[[CAST:.*]] = memref.cast %[[ARG0]] : memref<6x5xi8> to memref<?x5xi8>
// CHECK-NEXT:   %[[COLLAPSE_SHAPE:.*]] = memref.collapse_shape %[[ARG0]] {{\[\[}}0, 1]] : memref<6x5xi8> into memref<30xi8>
// CHECK-NEXT:   %[[CAST_0:.*]] = memref.cast %[[COLLAPSE_SHAPE]] : memref<30xi8> to memref<?xi8>
// CHECK-NEXT:   %[[EXPAND_SHAPE:.*]] = memref.expand_shape %[[ARG0]] {{\[\[}}0, 1], [2]] output_shape [3, 2, 5] : memref<6x5xi8> into memref<3x2x5xi8>
// CHECK-NEXT:   %[[CAST_1:.*]] = memref.cast %[[EXPAND_SHAPE]] : memref<3x2x5xi8> to memref<?x2x5xi8>
// CHECK-NEXT:   %[[EXPAND_SHAPE_2:.*]] = memref.expand_shape %[[CAST]] {{\[\[}}0, 1], [2]] output_shape [%[[ARG1]], 2, 5] : memref<?x5xi8> into memref<?x2x5xi8>
// CHECK-NEXT:   return %[[CAST_0]], %[[CAST_1]], %[[EXPAND_SHAPE_2]] : memref<?xi8>, memref<?x2x5xi8>, memref<?x2x5xi8>
// CHECK-NEXT: }
func.func @sizes_that_a_cast_forgot(%m: memref<6x5xi8>, %n: index) -> (memref<?xi8>, memref<?x2x5xi8>, memref<?x2x5xi8>) {
  %c3 = arith.constant 3 : index
  %vague = memref.cast %m : memref<6x5xi8> to memref<?x5xi8>
  %0 = memref.collapse_shape %vague [[0, 1]] : memref<?x5xi8> into memref<?xi8>
  %1 = memref.expand_shape %vague [[0, 1], [2]] output_shape [%c3, 2, 5] : memref<?x5xi8> into memref<?x2x5xi8>
  %2 = memref.expand_shape %vague [[0, 1], [2]] output_shape [%n, 2, 5] : memref<?x5xi8> into memref<?x2x5xi8>
  return %0, %1, %2 : memref<?xi8>, memref<?x2x5xi8>, memref<?x2x5xi8>
}

// CHECK-LABEL: func.func @too_many_elements(
// CHECK-SAME: %[[ARG0:.*]]: memref<4611686018427387904x5xi8>) -> memref<?xi8> {
// CHECK-NEXT:   %[[CAST:.*]] = memref.cast %[[ARG0]] : memref<4611686018427387904x5xi8> to memref<?x5xi8>
// CHECK-NEXT:   %[[COLLAPSE_SHAPE:.*]] = memref.collapse_shape %[[CAST]] {{\[\[}}0, 1]] : memref<?x5xi8> into memref<?xi8>
// CHECK-NEXT:   return %[[COLLAPSE_SHAPE]] : memref<?xi8>
// CHECK-NEXT: }
func.func @too_many_elements(%m: memref<4611686018427387904x5xi8>) -> memref<?xi8> {
  %vague = memref.cast %m : memref<4611686018427387904x5xi8> to memref<?x5xi8>
  %0 = memref.collapse_shape %vague [[0, 1]] : memref<?x5xi8> into memref<?xi8>
  return %0 : memref<?xi8>
}
