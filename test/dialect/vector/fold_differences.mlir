// RUN: spv-opt --canonicalize %s | FileCheck %s
// RUN: spv-opt --canonicalize --bug-compatible %s | FileCheck %s --check-prefix=MLIR

// Lane 1 of the slice comes from %new.
// CHECK-LABEL: func.func @slice_that_reaches_into_a_later_insert(
// CHECK-SAME: %[[ARG0:.*]]: vector<2xf32>, %[[ARG1:.*]]: vector<2xf32>, %[[ARG2:.*]]: vector<4xf32>) -> vector<2xf32> {
// CHECK-NEXT:   %[[V0:.*]] = vector.insert_strided_slice %[[ARG0]], %[[ARG2]] {offsets = [0], strides = [1]} : vector<2xf32> into vector<4xf32>
// CHECK-NEXT:   %[[V1:.*]] = vector.insert_strided_slice %[[ARG1]], %[[V0]] {offsets = [1], strides = [1]} : vector<2xf32> into vector<4xf32>
// CHECK-NEXT:   %[[V2:.*]] = vector.extract_strided_slice %[[V1]] {offsets = [0], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
// CHECK-NEXT:   return %[[V2]] : vector<2xf32>
// CHECK-NEXT: }
// MLIR-LABEL: func.func @slice_that_reaches_into_a_later_insert(
// MLIR-SAME: %[[ARG0:.*]]: vector<2xf32>, %{{.*}}: vector<2xf32>, %{{.*}}: vector<4xf32>) -> vector<2xf32> {
// MLIR-NEXT:   return %[[ARG0]] : vector<2xf32>
// MLIR-NEXT: }
func.func @slice_that_reaches_into_a_later_insert(%old: vector<2xf32>, %new: vector<2xf32>, %v: vector<4xf32>) -> vector<2xf32> {
  %0 = vector.insert_strided_slice %old, %v {offsets = [0], strides = [1]} : vector<2xf32> into vector<4xf32>
  %1 = vector.insert_strided_slice %new, %0 {offsets = [1], strides = [1]} : vector<2xf32> into vector<4xf32>
  %2 = vector.extract_strided_slice %1 {offsets = [0], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return %2 : vector<2xf32>
}

// The lanes are a a a b b b a a a b b b, not a a b b a a b b a a b b.
// CHECK-LABEL: func.func @reshaped_stretch(
// CHECK-SAME: %[[ARG0:.*]]: vector<2x1xf32>) -> vector<3x2x2xf32> {
// CHECK-NEXT:   %[[V0:.*]] = vector.broadcast %[[ARG0]] : vector<2x1xf32> to vector<2x2x3xf32>
// CHECK-NEXT:   %[[V1:.*]] = vector.shape_cast %[[V0]] : vector<2x2x3xf32> to vector<3x2x2xf32>
// CHECK-NEXT:   return %[[V1]] : vector<3x2x2xf32>
// CHECK-NEXT: }
// MLIR-LABEL: func.func @reshaped_stretch(
// MLIR-SAME: %[[ARG0:.*]]: vector<2x1xf32>) -> vector<3x2x2xf32> {
// MLIR-NEXT:   %[[V0:.*]] = vector.broadcast %[[ARG0]] : vector<2x1xf32> to vector<3x2x2xf32>
// MLIR-NEXT:   return %[[V0]] : vector<3x2x2xf32>
// MLIR-NEXT: }
func.func @reshaped_stretch(%v: vector<2x1xf32>) -> vector<3x2x2xf32> {
  %0 = vector.broadcast %v : vector<2x1xf32> to vector<2x2x3xf32>
  %1 = vector.shape_cast %0 : vector<2x2x3xf32> to vector<3x2x2xf32>
  return %1 : vector<3x2x2xf32>
}

// CHECK-LABEL: func.func @reduction_over_nothing(
// CHECK-SAME: %[[ARG0:.*]]: vector<2xf32>, %[[ARG1:.*]]: vector<2xf32>) -> vector<2xf32> {
// CHECK-NEXT:   %[[V0:.*]] = arith.addf %[[ARG1]], %[[ARG0]] : vector<2xf32>
// CHECK-NEXT:   return %[[V0]] : vector<2xf32>
// CHECK-NEXT: }
// MLIR-LABEL: func.func @reduction_over_nothing(
// MLIR-SAME: %[[ARG0:.*]]: vector<2xf32>, %{{.*}}: vector<2xf32>) -> vector<2xf32> {
// MLIR-NEXT:   return %[[ARG0]] : vector<2xf32>
// MLIR-NEXT: }
func.func @reduction_over_nothing(%v: vector<2xf32>, %acc: vector<2xf32>) -> vector<2xf32> {
  %0 = vector.multi_reduction <add>, %v, %acc [] : vector<2xf32> to vector<2xf32>
  return %0 : vector<2xf32>
}
