// RUN: spv-opt --convert-tensor-to-spirv %s | FileCheck %s --check-prefixes=CHECK,RIGHT
// RUN: spv-opt --convert-tensor-to-spirv --bug-compatible %s | FileCheck %s --check-prefixes=CHECK,MLIR

// CHECK-LABEL: spirv.func @small_constant(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32) -> f32 "None" {
// CHECK-NEXT:   %[[CST:.*]] = spirv.Constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00]> : tensor<6xf32> : !spirv.array<6 x f32>
// CHECK-NEXT:   %[[V0:.*]] = spirv.Variable : !spirv.ptr<!spirv.array<6 x f32>, Function>
// CHECK-NEXT:   spirv.Store "Function" %[[V0]], %[[CST]] : !spirv.array<6 x f32>
// CHECK-NEXT:   %{{.*}} = spirv.Constant 0 : i32
// CHECK-NEXT:   %[[CST3_I32:.*]] = spirv.Constant 3 : i32
// CHECK-NEXT:   %[[V1:.*]] = spirv.IMul %[[ARG0]], %[[CST3_I32]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.Constant 1 : i32
// CHECK-NEXT:   %[[V2:.*]] = spirv.IAdd %[[ARG1]], %[[V1]] : i32
// CHECK-NEXT:   %[[V3:.*]] = spirv.AccessChain %[[V0]][%[[V2]]] : !spirv.ptr<!spirv.array<6 x f32>, Function>, i32 -> !spirv.ptr<f32, Function>
// CHECK-NEXT:   %[[V4:.*]] = spirv.Load "Function" %[[V3]] : f32
// CHECK-NEXT:   spirv.ReturnValue %[[V4]] : f32
// CHECK-NEXT: }
func.func @small_constant(%i: index, %j: index) -> f32 {
  %table = arith.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf32>
  %x = tensor.extract %table[%i, %j] : tensor<2x3xf32>
  return %x : f32
}

// RIGHT-LABEL: spirv.func @large_argument(
// RIGHT-SAME: %[[ARG0:.*]]: !spirv.array<32 x i32>, %[[ARG1:.*]]: i32) -> i32 "None" {
// RIGHT-NEXT:   %[[V0:.*]] = spirv.Variable : !spirv.ptr<!spirv.array<32 x i32>, Function>
// RIGHT-NEXT:   spirv.Store "Function" %[[V0]], %[[ARG0]] : !spirv.array<32 x i32>
// RIGHT-NEXT:   %{{.*}} = spirv.Constant 0 : i32
// RIGHT-NEXT:   %{{.*}} = spirv.Constant 1 : i32
// RIGHT-NEXT:   %[[V1:.*]] = spirv.AccessChain %[[V0]][%[[ARG1]]] : !spirv.ptr<!spirv.array<32 x i32>, Function>, i32 -> !spirv.ptr<i32, Function>
// RIGHT-NEXT:   %[[V2:.*]] = spirv.Load "Function" %[[V1]] : i32
// RIGHT-NEXT:   spirv.ReturnValue %[[V2]] : i32
// RIGHT-NEXT: }
// MLIR-LABEL: spirv.func @large_argument(
// MLIR-SAME: %[[ARG0:.*]]: !spirv.array<32 x i32>, %[[ARG1:.*]]: i32) -> i32 "None" {
// MLIR-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : i32 to index
// MLIR-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : !spirv.array<32 x i32> to tensor<32xi32>
// MLIR-NEXT:   %[[EXTRACTED:.*]] = tensor.extract %[[V1]][%[[V0]]] : tensor<32xi32>
// MLIR-NEXT:   spirv.ReturnValue %[[EXTRACTED]] : i32
// MLIR-NEXT: }
func.func @large_argument(%table: tensor<32xi32>, %i: index) -> i32 {
  %x = tensor.extract %table[%i] : tensor<32xi32>
  return %x : i32
}
