// RUN: spv-opt --test-vector-reduction-to-spirv-dot-prod %s | FileCheck %s
// RUN: spv-opt --test-vector-reduction-to-spirv-dot-prod --bug-compatible %s | FileCheck %s --check-prefix=MLIR

// CHECK-LABEL: func.func @mixed_signs(
// CHECK-SAME: %[[ARG0:.*]]: vector<3xi8>, %[[ARG1:.*]]: vector<3xi8>) -> i64 {
// CHECK-NEXT:   %[[CST0_I8:.*]] = spirv.Constant 0 : i8
// CHECK-NEXT:   %[[V0:.*]] = spirv.CompositeConstruct %[[ARG0]], %[[CST0_I8]] : (vector<3xi8>, i8) -> vector<4xi8>
// CHECK-NEXT:   %[[V1:.*]] = spirv.CompositeConstruct %[[ARG1]], %[[CST0_I8]] : (vector<3xi8>, i8) -> vector<4xi8>
// CHECK-NEXT:   %[[V2:.*]] = spirv.SUDot %[[V1]], %[[V0]] : vector<4xi8> -> i64
// CHECK-NEXT:   return %[[V2]] : i64
// CHECK-NEXT: }
// MLIR-LABEL: func.func @mixed_signs(
// MLIR-SAME: %[[ARG0:.*]]: vector<3xi8>, %[[ARG1:.*]]: vector<3xi8>) -> i64 {
// MLIR-NEXT:   %[[CST0_I8:.*]] = spirv.Constant 0 : i8
// MLIR-NEXT:   %[[V0:.*]] = spirv.CompositeConstruct %[[ARG0]], %[[CST0_I8]] : (vector<3xi8>, i8) -> vector<4xi8>
// MLIR-NEXT:   %[[V1:.*]] = spirv.CompositeConstruct %[[ARG1]], %[[CST0_I8]] : (vector<3xi8>, i8) -> vector<4xi8>
// MLIR-NEXT:   %[[V2:.*]] = spirv.SUDot %[[V1]], %[[V0]] : vector<4xi8> -> i64
// MLIR-NEXT:   return %[[V2]] : i64
// MLIR-NEXT: }
func.func @mixed_signs(%a: vector<3xi8>, %b: vector<3xi8>) -> i64 {
  %x = arith.extui %a : vector<3xi8> to vector<3xi64>
  %y = arith.extsi %b : vector<3xi8> to vector<3xi64>
  %products = arith.muli %x, %y : vector<3xi64>
  %sum = vector.reduction <add>, %products : vector<3xi64> into i64
  return %sum : i64
}

// CHECK-LABEL: func.func @accumulator_wraps(
// CHECK-SAME: %[[ARG0:.*]]: vector<4xi8>, %[[ARG1:.*]]: vector<4xi8>, %[[ARG2:.*]]: i32) -> i32 {
// CHECK-NEXT:   %[[V0:.*]] = spirv.SDot %[[ARG0]], %[[ARG1]] : vector<4xi8> -> i32
// CHECK-NEXT:   %[[V1:.*]] = spirv.IAdd %[[V0]], %[[ARG2]] : i32
// CHECK-NEXT:   return %[[V1]] : i32
// CHECK-NEXT: }
// MLIR-LABEL: func.func @accumulator_wraps(
// MLIR-SAME: %[[ARG0:.*]]: vector<4xi8>, %[[ARG1:.*]]: vector<4xi8>, %[[ARG2:.*]]: i32) -> i32 {
// MLIR-NEXT:   %[[V0:.*]] = spirv.SDotAccSat %[[ARG0]], %[[ARG1]], %[[ARG2]] : vector<4xi8> -> i32
// MLIR-NEXT:   return %[[V0]] : i32
// MLIR-NEXT: }
func.func @accumulator_wraps(%a: vector<4xi8>, %b: vector<4xi8>, %acc: i32) -> i32 {
  %x = arith.extsi %a : vector<4xi8> to vector<4xi32>
  %y = arith.extsi %b : vector<4xi8> to vector<4xi32>
  %products = arith.muli %x, %y : vector<4xi32>
  %sum = vector.reduction <add>, %products, %acc : vector<4xi32> into i32
  return %sum : i32
}
