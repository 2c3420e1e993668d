// RUN: spv-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func @past_another_write(
// CHECK-SAME: %[[ARG0:.*]]: tensor<8xi32>, %[[ARG1:.*]]: vector<2xi32>, %[[ARG2:.*]]: vector<2xi32>, %[[ARG3:.*]]: i32) -> (vector<2xi32>, vector<2xi32>) {
// CHECK-NEXT:   %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:   %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:   %[[V0:.*]] = vector.transfer_write %[[ARG1]], %[[ARG0]][%[[C0]]] {in_bounds = [true]} : vector<2xi32>, tensor<8xi32>
// CHECK-NEXT:   %[[V1:.*]] = vector.transfer_write %[[ARG2]], %[[V0]][%[[C1]]] {in_bounds = [true]} : vector<2xi32>, tensor<8xi32>
// CHECK-NEXT:   %[[V2:.*]] = vector.transfer_read %[[V1]][%[[C0]]], %[[ARG3]] {in_bounds = [true]} : tensor<8xi32>, vector<2xi32>
// CHECK-NEXT:   return %[[ARG1]], %[[V2]] : vector<2xi32>, vector<2xi32>
// CHECK-NEXT: }
func.func @past_another_write(%t: tensor<8xi32>, %a: vector<2xi32>, %b: vector<2xi32>, %pad: i32) -> (vector<2xi32>, vector<2xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %first = vector.transfer_write %a, %t[%c0] : vector<2xi32>, tensor<8xi32>
  %beside = vector.transfer_write %b, %first[%c2] : vector<2xi32>, tensor<8xi32>
  %across = vector.transfer_write %b, %first[%c1] : vector<2xi32>, tensor<8xi32>
  %0 = vector.transfer_read %beside[%c0], %pad : tensor<8xi32>, vector<2xi32>
  %1 = vector.transfer_read %across[%c0], %pad : tensor<8xi32>, vector<2xi32>
  return %0, %1 : vector<2xi32>, vector<2xi32>
}

// CHECK-LABEL: func.func @overwritten(
// CHECK-SAME: %[[ARG0:.*]]: tensor<8xi32>, %[[ARG1:.*]]: vector<2xi32>, %[[ARG2:.*]]: vector<2xi32>) -> tensor<8xi32> {
// CHECK-NEXT:   %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:   %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT:   %[[V0:.*]] = vector.transfer_write %[[ARG1]], %[[ARG0]][%[[C0]]] {in_bounds = [true]} : vector<2xi32>, tensor<8xi32>
// CHECK-NEXT:   %[[V1:.*]] = vector.transfer_write %[[ARG2]], %[[V0]][%[[C4]]] {in_bounds = [true]} : vector<2xi32>, tensor<8xi32>
// CHECK-NEXT:   return %[[V1]] : tensor<8xi32>
// CHECK-NEXT: }
func.func @overwritten(%t: tensor<8xi32>, %a: vector<2xi32>, %b: vector<2xi32>) -> tensor<8xi32> {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %0 = vector.transfer_write %a, %t[%c4] : vector<2xi32>, tensor<8xi32>
  %1 = vector.transfer_write %a, %0[%c0] : vector<2xi32>, tensor<8xi32>
  %2 = vector.transfer_write %b, %1[%c4] : vector<2xi32>, tensor<8xi32>
  return %2 : tensor<8xi32>
}

// CHECK-LABEL: func.func @read_in_another_shape(
// CHECK-SAME: %[[ARG0:.*]]: tensor<8x8xi32>, %[[ARG1:.*]]: vector<2x3xi32>, %[[ARG2:.*]]: index, %[[ARG3:.*]]: i32) -> (vector<3x5x2xi32>, vector<2x2xi32>) {
// CHECK-NEXT:   %[[V0:.*]] = vector.transfer_write %[[ARG1]], %[[ARG0]][%[[ARG2]], %[[ARG2]]] {in_bounds = [true, true]} : vector<2x3xi32>, tensor<8x8xi32>
// CHECK-NEXT:   %[[V1:.*]] = vector.broadcast %[[ARG1]] : vector<2x3xi32> to vector<5x2x3xi32>
// CHECK-NEXT:   %[[V2:.*]] = vector.transpose %[[V1]], [2, 0, 1] : vector<5x2x3xi32> to vector<3x5x2xi32>
// CHECK-NEXT:   %[[V3:.*]] = vector.transfer_read %[[V0]][%[[ARG2]], %[[ARG2]]], %[[ARG3]] {in_bounds = [true, true]} : tensor<8x8xi32>, vector<2x2xi32>
// CHECK-NEXT:   return %[[V2]], %[[V3]] : vector<3x5x2xi32>, vector<2x2xi32>
// CHECK-NEXT: }
func.func @read_in_another_shape(%t: tensor<8x8xi32>, %a: vector<2x3xi32>, %i: index, %pad: i32) -> (vector<3x5x2xi32>, vector<2x2xi32>) {
  %written = vector.transfer_write %a, %t[%i, %i] {in_bounds = [true, true]} : vector<2x3xi32>, tensor<8x8xi32>
  %0 = vector.transfer_read %written[%i, %i], %pad {in_bounds = [true, true, true], permutation_map = affine_map<(y, x) -> (x, 0, y)>} : tensor<8x8xi32>, vector<3x5x2xi32>
  %1 = vector.transfer_read %written[%i, %i], %pad {in_bounds = [true, true]} : tensor<8x8xi32>, vector<2x2xi32>
  return %0, %1 : vector<3x5x2xi32>, vector<2x2xi32>
}
