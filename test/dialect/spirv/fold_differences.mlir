// Each of these folds is wrong in MLIR 22.
// RUN: spv-opt --canonicalize %s | FileCheck %s
// RUN: spv-opt --canonicalize --bug-compatible %s | FileCheck %s --check-prefix=MLIR

// CHECK-LABEL: func.func @the_sum_comes_before_the_carry(
// CHECK-SAME: %[[ARG0:.*]]: i32) -> !spirv.struct<(i32, i32)> {
// CHECK-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
// CHECK-NEXT:   %[[V0:.*]] = spirv.CompositeConstruct %[[ARG0]], %[[CST0_I32]] : (i32, i32) -> !spirv.struct<(i32, i32)>
// CHECK-NEXT:   return %[[V0]] : !spirv.struct<(i32, i32)>
// CHECK-NEXT: }
// MLIR-LABEL: func.func @the_sum_comes_before_the_carry(
// MLIR-SAME: %[[ARG0:.*]]: i32) -> !spirv.struct<(i32, i32)> {
// MLIR-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
// MLIR-NEXT:   %[[V0:.*]] = spirv.CompositeConstruct %[[CST0_I32]], %[[ARG0]] : (i32, i32) -> !spirv.struct<(i32, i32)>
// MLIR-NEXT:   return %[[V0]] : !spirv.struct<(i32, i32)>
// MLIR-NEXT: }
func.func @the_sum_comes_before_the_carry(%x: i32) -> !spirv.struct<(i32, i32)> {
  %zero = spirv.Constant 0 : i32
  %0 = spirv.IAddCarry %x, %zero : !spirv.struct<(i32, i32)>
  return %0 : !spirv.struct<(i32, i32)>
}

!rows = !spirv.array<2 x vector<2xf32>>
// CHECK-LABEL: func.func @a_row_holds_the_lane_inserted_into_it(
// CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: vector<2xf32>) -> vector<2xf32> {
// CHECK-NEXT:   %[[V0:.*]] = spirv.CompositeConstruct %[[ARG1]], %[[ARG1]] : (vector<2xf32>, vector<2xf32>) -> !spirv.array<2 x vector<2xf32>>
// CHECK-NEXT:   %[[V1:.*]] = spirv.CompositeInsert %[[ARG0]], %[[V0]][0 : i32, 1 : i32] : f32 into !spirv.array<2 x vector<2xf32>>
// CHECK-NEXT:   %[[V2:.*]] = spirv.CompositeExtract %[[V1]][0 : i32] : !spirv.array<2 x vector<2xf32>>
// CHECK-NEXT:   return %[[V2]] : vector<2xf32>
// CHECK-NEXT: }
// MLIR-LABEL: func.func @a_row_holds_the_lane_inserted_into_it(
// MLIR-SAME: %{{.*}}: f32, %[[ARG1:.*]]: vector<2xf32>) -> vector<2xf32> {
// MLIR-NEXT:   return %[[ARG1]] : vector<2xf32>
// MLIR-NEXT: }
func.func @a_row_holds_the_lane_inserted_into_it(%x: f32, %v: vector<2xf32>) -> vector<2xf32> {
  %rows = spirv.CompositeConstruct %v, %v : (vector<2xf32>, vector<2xf32>) -> !rows
  %changed = spirv.CompositeInsert %x, %rows[0 : i32, 1 : i32] : f32 into !rows
  %0 = spirv.CompositeExtract %changed[0 : i32] : !rows
  return %0 : vector<2xf32>
}

// CHECK-LABEL: func.func @a_row_overwrites_its_lanes(
// CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: vector<2xf32>, %[[ARG2:.*]]: !spirv.array<2 x vector<2xf32>>) -> f32 {
// CHECK-NEXT:   %[[V0:.*]] = spirv.CompositeInsert %[[ARG0]], %[[ARG2]][0 : i32, 1 : i32] : f32 into !spirv.array<2 x vector<2xf32>>
// CHECK-NEXT:   %[[V1:.*]] = spirv.CompositeInsert %[[ARG1]], %[[V0]][0 : i32] : vector<2xf32> into !spirv.array<2 x vector<2xf32>>
// CHECK-NEXT:   %[[V2:.*]] = spirv.CompositeExtract %[[V1]][0 : i32, 1 : i32] : !spirv.array<2 x vector<2xf32>>
// CHECK-NEXT:   return %[[V2]] : f32
// CHECK-NEXT: }
// MLIR-LABEL: func.func @a_row_overwrites_its_lanes(
// MLIR-SAME: %[[ARG0:.*]]: f32, %{{.*}}: vector<2xf32>, %{{.*}}: !spirv.array<2 x vector<2xf32>>) -> f32 {
// MLIR-NEXT:   return %[[ARG0]] : f32
// MLIR-NEXT: }
func.func @a_row_overwrites_its_lanes(%x: f32, %v: vector<2xf32>, %rows: !rows) -> f32 {
  %first = spirv.CompositeInsert %x, %rows[0 : i32, 1 : i32] : f32 into !rows
  %second = spirv.CompositeInsert %v, %first[0 : i32] : vector<2xf32> into !rows
  %0 = spirv.CompositeExtract %second[0 : i32, 1 : i32] : !rows
  return %0 : f32
}

!square = !spirv.array<2 x !spirv.array<2 x i32>>
// CHECK-LABEL: func.func @every_index_counts_in_a_flat_constant() -> i32 {
// CHECK-NEXT:   %[[CST30_I32:.*]] = spirv.Constant 30 : i32
// CHECK-NEXT:   return %[[CST30_I32]] : i32
// CHECK-NEXT: }
// MLIR-LABEL: func.func @every_index_counts_in_a_flat_constant() -> i32 {
// MLIR-NEXT:   %[[CST20_I32:.*]] = spirv.Constant 20 : i32
// MLIR-NEXT:   return %[[CST20_I32]] : i32
// MLIR-NEXT: }
func.func @every_index_counts_in_a_flat_constant() -> i32 {
  %table = spirv.Constant dense<[10, 20, 30, 40]> : tensor<4xi32> : !square
  %0 = spirv.CompositeExtract %table[1 : i32, 0 : i32] : !square
  return %0 : i32
}
