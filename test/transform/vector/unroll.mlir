// RUN: spv-opt --test-spirv-vector-unrolling %s | FileCheck %s

// CHECK-LABEL: func.func @elementwise(
// CHECK-SAME: %[[ARG0:.*]]: i1, %[[ARG1:.*]]: vector<3xi32>, %[[ARG2:.*]]: vector<3xi32>, %[[ARG3:.*]]: vector<3xi32>, %[[ARG4:.*]]: vector<3xi32>) -> (vector<3xi32>, vector<3xi32>) {
// CHECK-NEXT:   %[[LOW:.*]], %[[HIGH:.*]] = arith.mului_extended %[[ARG1]], %[[ARG3]] : vector<3xi32>
// CHECK-NEXT:   %[[LOW_0:.*]], %[[HIGH_1:.*]] = arith.mului_extended %[[ARG2]], %[[ARG4]] : vector<3xi32>
// CHECK-NEXT:   %[[V0:.*]] = arith.select %[[ARG0]], %[[LOW]], %[[HIGH]] : vector<3xi32>
// CHECK-NEXT:   %[[V1:.*]] = arith.select %[[ARG0]], %[[LOW_0]], %[[HIGH_1]] : vector<3xi32>
// CHECK-NEXT:   return %[[V0]], %[[V1]] : vector<3xi32>, vector<3xi32>
// CHECK-NEXT: }
func.func @elementwise(%c: i1, %a: vector<6xi32>, %b: vector<6xi32>) -> vector<6xi32> {
  %low, %high = arith.mului_extended %a, %b : vector<6xi32>
  %0 = arith.select %c, %low, %high : vector<6xi32>
  return %0 : vector<6xi32>
}

// CHECK-LABEL: func.func @reduction(
// CHECK-SAME: %[[ARG0:.*]]: vector<4xf32>, %[[ARG1:.*]]: vector<4xf32>, %[[ARG2:.*]]: f32) -> f32 {
// CHECK-NEXT:   %[[V0:.*]] = vector.reduction <maximumf>, %[[ARG0]] : vector<4xf32> into f32
// CHECK-NEXT:   %[[V1:.*]] = arith.maximumf %[[ARG2]], %[[V0]] : f32
// CHECK-NEXT:   %[[V2:.*]] = vector.reduction <maximumf>, %[[ARG1]] : vector<4xf32> into f32
// CHECK-NEXT:   %[[V3:.*]] = arith.maximumf %[[V1]], %[[V2]] : f32
// CHECK-NEXT:   return %[[V3]] : f32
// CHECK-NEXT: }
func.func @reduction(%v: vector<8xf32>, %acc: f32) -> f32 {
  %0 = vector.reduction <maximumf>, %v, %acc : vector<8xf32> into f32
  return %0 : f32
}

// CHECK-LABEL: func.func @moved_lanes(
// CHECK-SAME: %[[ARG0:.*]]: vector<2xf32>, %[[ARG1:.*]]: vector<2xf32>) -> vector<3xf32> {
// CHECK-NEXT:   %[[V0:.*]] = vector.extract %[[ARG1]][0] : f32 from vector<2xf32>
// CHECK-NEXT:   %[[V1:.*]] = vector.extract %[[ARG0]][1] : f32 from vector<2xf32>
// CHECK-NEXT:   %[[V2:.*]] = vector.extract %[[ARG1]][1] : f32 from vector<2xf32>
// CHECK-NEXT:   %[[V3:.*]] = vector.from_elements %[[V0]], %[[V2]], %[[V1]] : vector<3xf32>
// CHECK-NEXT:   return %[[V3]] : vector<3xf32>
// CHECK-NEXT: }
func.func @moved_lanes(%m: vector<2x2xf32>) -> vector<3xf32> {
  %turned = vector.transpose %m, [1, 0] : vector<2x2xf32> to vector<2x2xf32>
  %flat = vector.shape_cast %turned : vector<2x2xf32> to vector<4xf32>
  %both = vector.interleave %flat, %flat : vector<4xf32> -> vector<8xf32>
  %0 = vector.shuffle %both, %both [2, 7, 12] : vector<8xf32>, vector<8xf32>
  return %0 : vector<3xf32>
}

// CHECK-LABEL: func.func @lanes_of_unknown_op() -> (i32, i32) {
// CHECK-NEXT:   %[[V0:.*]] = "test.source"() : () -> vector<2x3xi32>
// CHECK-NEXT:   %[[V1:.*]] = vector.extract %[[V0]][0] : vector<3xi32> from vector<2x3xi32>
// CHECK-NEXT:   %[[V2:.*]] = vector.extract %[[V0]][1] : vector<3xi32> from vector<2x3xi32>
// CHECK-NEXT:   %[[V3:.*]]:3 = vector.to_elements %[[V1]] : vector<3xi32>
// CHECK-NEXT:   %[[V4:.*]]:3 = vector.to_elements %[[V2]] : vector<3xi32>
// CHECK-NEXT:   return %[[V3]]#1, %[[V4]]#2 : i32, i32
// CHECK-NEXT: }
func.func @lanes_of_unknown_op() -> (i32, i32) {
  %wide = "test.source"() : () -> vector<2x3xi32>
  %lanes:6 = vector.to_elements %wide : vector<2x3xi32>
  return %lanes#1, %lanes#5 : i32, i32
}
