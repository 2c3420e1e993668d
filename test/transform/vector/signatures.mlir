// RUN: spv-opt --test-spirv-func-signature-conversion %s | FileCheck %s

// CHECK-LABEL: func.func @rows(
// CHECK-SAME: %[[ARG0:.*]]: vector<3xf32> {my.note}, %[[ARG1:.*]]: vector<3xf32> {my.note}, %[[ARG2:.*]]: vector<4xf32>) -> (vector<4xf32>, vector<3xf32>, vector<3xf32>) {
// CHECK-NEXT:   %[[CST:.*]] = arith.constant dense<0.000000e+00> : vector<2x3xf32>
// CHECK-NEXT:   %[[V0:.*]] = vector.insert_strided_slice %[[ARG0]], %[[CST]] {offsets = [0, 0], strides = [1]} : vector<3xf32> into vector<2x3xf32>
// CHECK-NEXT:   %[[V1:.*]] = vector.insert_strided_slice %[[ARG1]], %[[V0]] {offsets = [1, 0], strides = [1]} : vector<3xf32> into vector<2x3xf32>
// CHECK-NEXT:   %[[V2:.*]] = vector.extract_strided_slice %[[V1]] {offsets = [0, 0], sizes = [1, 3], strides = [1, 1]} : vector<2x3xf32> to vector<1x3xf32>
// CHECK-NEXT:   %[[V3:.*]] = vector.extract %[[V2]][0] : vector<3xf32> from vector<1x3xf32>
// CHECK-NEXT:   %[[V4:.*]] = vector.extract_strided_slice %[[V1]] {offsets = [1, 0], sizes = [1, 3], strides = [1, 1]} : vector<2x3xf32> to vector<1x3xf32>
// CHECK-NEXT:   %[[V5:.*]] = vector.extract %[[V4]][0] : vector<3xf32> from vector<1x3xf32>
// CHECK-NEXT:   return %[[ARG2]], %[[V3]], %[[V5]] : vector<4xf32>, vector<3xf32>, vector<3xf32>
// CHECK-NEXT: }
func.func @rows(%m: vector<2x3xf32> {my.note}, %narrow: vector<4xf32>) -> (vector<4xf32>, vector<2x3xf32>) {
  return %narrow, %m : vector<4xf32>, vector<2x3xf32>
}

// CHECK-LABEL: func.func @caller(
// CHECK-SAME: %[[ARG0:.*]]: vector<4xf32>) {
// CHECK-NEXT:   %[[CST:.*]] = arith.constant dense<1.000000e+00> : vector<2x3xf32>
// CHECK-NEXT:   %[[V0:.*]] = vector.extract_strided_slice %[[CST]] {offsets = [0, 0], sizes = [1, 3], strides = [1, 1]} : vector<2x3xf32> to vector<1x3xf32>
// CHECK-NEXT:   %[[V1:.*]] = vector.extract %[[V0]][0] : vector<3xf32> from vector<1x3xf32>
// CHECK-NEXT:   %[[V2:.*]] = vector.extract_strided_slice %[[CST]] {offsets = [1, 0], sizes = [1, 3], strides = [1, 1]} : vector<2x3xf32> to vector<1x3xf32>
// CHECK-NEXT:   %[[V3:.*]] = vector.extract %[[V2]][0] : vector<3xf32> from vector<1x3xf32>
// CHECK-NEXT:   %{{.*}}:3 = call @rows(%[[V1]], %[[V3]], %[[ARG0]]) : (vector<3xf32>, vector<3xf32>, vector<4xf32>) -> (vector<4xf32>, vector<3xf32>, vector<3xf32>)
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @caller(%v: vector<4xf32>) {
  %m = arith.constant dense<1.0> : vector<2x3xf32>
  %0:2 = call @rows(%m, %v) : (vector<2x3xf32>, vector<4xf32>) -> (vector<4xf32>, vector<2x3xf32>)
  return
}

// CHECK-LABEL: func.func private @declared(vector<8xf32>)
func.func private @declared(vector<8xf32>)
