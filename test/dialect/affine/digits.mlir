// RUN: spv-opt --canonicalize --split-input-file %s | FileCheck %s

// CHECK-LABEL: func.func @inner_run(
// CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) -> (index, index) {
// CHECK-NEXT:   %[[V0:.*]]:2 = affine.delinearize_index %[[ARG0]] into (2, 32) : index, index
// CHECK-NEXT:   %[[V1:.*]]:2 = affine.delinearize_index %[[V0]]#1 into (4, 8) : index, index
// CHECK-NEXT:   %[[V2:.*]] = affine.linearize_index [%[[ARG1]], %[[V0]]#1] by (32) : index
// CHECK-NEXT:   return %[[V2]], %[[V1]]#0 : index, index
// CHECK-NEXT: }
func.func @inner_run(%x: index, %y: index) -> (index, index) {
  %d:3 = affine.delinearize_index %x into (2, 4, 8) : index, index, index
  %l = affine.linearize_index [%y, %d#1, %d#2] by (4, 8) : index
  return %l, %d#1 : index, index
}

// -----

// CHECK: #map = affine_map<()[s0] -> (s0 * 8)>
// CHECK-LABEL: func.func @dynamic_run(
// CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: index, %[[ARG2:.*]]: index) -> index {
// CHECK-NEXT:   %[[V0:.*]] = affine.apply #map()[%[[ARG2]]]
// CHECK-NEXT:   %[[V1:.*]]:2 = affine.delinearize_index %[[ARG0]] into (%[[V0]]) : index, index
// CHECK-NEXT:   %[[V2:.*]] = affine.linearize_index [%[[ARG1]], %[[V1]]#1] by (%[[V0]]) : index
// CHECK-NEXT:   return %[[V2]] : index
// CHECK-NEXT: }
func.func @dynamic_run(%x: index, %y: index, %n: index) -> index {
  %d:3 = affine.delinearize_index %x into (%n, 8) : index, index, index
  %l = affine.linearize_index [%y, %d#1, %d#2] by (%n, 8) : index
  return %l : index
}

// -----

// CHECK: #map = affine_map<()[s0] -> (s0 * 4)>
// CHECK-LABEL: func.func @bound_computed_later(
// CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) -> (index, index) {
// CHECK-NEXT:   %[[V0:.*]]:2 = affine.delinearize_index %[[ARG0]] into (8) : index, index
// CHECK-NEXT:   %[[V1:.*]]:2 = affine.delinearize_index %[[V0]]#0 into (4) : index, index
// CHECK-NEXT:   %[[V2:.*]] = arith.muli %[[ARG1]], %[[ARG1]] : index
// CHECK-NEXT:   %[[V3:.*]] = affine.apply #map()[%[[V2]]]
// CHECK-NEXT:   %[[V4:.*]] = affine.linearize_index disjoint [%[[ARG1]], %[[V0]]#0] by (%[[V3]]) : index
// CHECK-NEXT:   return %[[V4]], %[[V1]]#0 : index, index
// CHECK-NEXT: }
func.func @bound_computed_later(%x: index, %y: index) -> (index, index) {
  %d:3 = affine.delinearize_index %x into (4, 8) : index, index, index
  %n = arith.muli %y, %y : index
  %l = affine.linearize_index disjoint [%y, %d#0, %d#1] by (%n, 4) : index
  return %l, %d#0 : index, index
}

// -----

// CHECK-LABEL: func.func @split_tail(
// CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) -> (index, index, index, index) {
// CHECK-NEXT:   %[[V0:.*]]:2 = affine.delinearize_index %[[ARG0]] into (2, 3) : index, index
// CHECK-NEXT:   %[[V1:.*]]:2 = affine.delinearize_index %[[ARG1]] into (4, 8) : index, index
// CHECK-NEXT:   return %[[V0]]#0, %[[V0]]#1, %[[V1]]#0, %[[V1]]#1 : index, index, index, index
// CHECK-NEXT: }
func.func @split_tail(%i: index, %j: index) -> (index, index, index, index) {
  %l = affine.linearize_index disjoint [%i, %j] by (6, 32) : index
  %d:4 = affine.delinearize_index %l into (2, 3, 4, 8) : index, index, index, index
  return %d#0, %d#1, %d#2, %d#3 : index, index, index, index
}

// -----

// CHECK: #map = affine_map<()[s0] -> ((s0 + 1) floordiv 3)>
// CHECK-NEXT: #map1 = affine_map<()[s0, s1, s2] -> (s0 * 16 + s1 * 8 + s2)>
// CHECK-LABEL: func.func @sum_of_digits(
// CHECK-SAME: %[[ARG0:.*]]: index) -> (index, index) {
// CHECK-NEXT:   %[[V0:.*]]:3 = affine.delinearize_index %[[ARG0]] into (4, 8) : index, index, index
// CHECK-NEXT:   %[[V1:.*]] = affine.apply #map()[%[[ARG0]]]
// CHECK-NEXT:   %[[V2:.*]] = affine.apply #map1()[%[[V0]]#0, %[[V0]]#1, %[[V0]]#2]
// CHECK-NEXT:   return %[[V1]], %[[V2]] : index, index
// CHECK-NEXT: }
func.func @sum_of_digits(%x: index) -> (index, index) {
  %d:3 = affine.delinearize_index %x into (4, 8) : index, index, index
  %all = affine.apply affine_map<(a, b, c) -> ((a * 32 + b * 8 + c + 1) floordiv 3)>(%d#0, %d#1, %d#2)
  %other = affine.apply affine_map<(a, b, c) -> (a * 16 + b * 8 + c)>(%d#0, %d#1, %d#2)
  return %all, %other : index, index
}
