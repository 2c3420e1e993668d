// RUN: spv-opt --spirv-canonicalize-gl %s | FileCheck %s

// CHECK-LABEL: func.func @in_turn(
// CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: f32) -> f32 {
// CHECK-NEXT:   %[[V0:.*]] = spirv.GL.FClamp %[[ARG0]], %[[ARG1]], %[[ARG2]] : f32
// CHECK-NEXT:   return %[[V0]] : f32
// CHECK-NEXT: }
func.func @in_turn(%x: f32, %low: f32, %high: f32) -> f32 {
  %0 = spirv.FOrdLessThanEqual %low, %x : f32
  %1 = spirv.Select %0, %x, %low : i1, f32
  %2 = spirv.FOrdLessThanEqual %1, %high : f32
  %3 = spirv.Select %2, %1, %high : i1, f32
  return %3 : f32
}

// CHECK-LABEL: func.func @by_cases(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i32) -> i32 {
// CHECK-NEXT:   %[[V0:.*]] = spirv.GL.UClamp %[[ARG0]], %[[ARG1]], %[[ARG2]] : i32
// CHECK-NEXT:   return %[[V0]] : i32
// CHECK-NEXT: }
func.func @by_cases(%x: i32, %low: i32, %high: i32) -> i32 {
  %0 = spirv.ULessThan %x, %low : i32
  %1 = spirv.Select %0, %low, %x : i1, i32
  %2 = spirv.ULessThan %high, %x : i32
  %3 = spirv.Select %2, %high, %1 : i1, i32
  return %3 : i32
}

// CHECK-LABEL: func.func @crossed_bounds(
// CHECK-SAME: %[[ARG0:.*]]: i32) -> i32 {
// CHECK-NEXT:   %[[CST1_I32:.*]] = spirv.Constant 1 : i32
// CHECK-NEXT:   %[[CSTM1_I32:.*]] = spirv.Constant -1 : i32
// CHECK-NEXT:   %[[V0:.*]] = spirv.SLessThan %[[CST1_I32]], %[[ARG0]] : i32
// CHECK-NEXT:   %[[V1:.*]] = spirv.Select %[[V0]], %[[ARG0]], %[[CST1_I32]] : i1, i32
// CHECK-NEXT:   %[[V2:.*]] = spirv.SLessThan %[[V1]], %[[CSTM1_I32]] : i32
// CHECK-NEXT:   %[[V3:.*]] = spirv.Select %[[V2]], %[[V1]], %[[CSTM1_I32]] : i1, i32
// CHECK-NEXT:   return %[[V3]] : i32
// CHECK-NEXT: }
func.func @crossed_bounds(%x: i32) -> i32 {
  %low = spirv.Constant 1 : i32
  %high = spirv.Constant -1 : i32
  %0 = spirv.SLessThan %low, %x : i32
  %1 = spirv.Select %0, %x, %low : i1, i32
  %2 = spirv.SLessThan %1, %high : i32
  %3 = spirv.Select %2, %1, %high : i1, i32
  return %3 : i32
}
