// RUN: spv-opt --convert-math-to-spirv %s | FileCheck %s --check-prefixes=CHECK,RIGHT
// RUN: spv-opt --bug-compatible --convert-math-to-spirv %s | FileCheck %s --check-prefixes=CHECK,MLIR

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.4, [Kernel, Int8, Int16, Int64, Float16, Float64], []>, #spirv.resource_limits<>>} {

// CHECK-LABEL: func.func @as_in_mlir(
// CHECK-SAME: %[[ARG0:.*]]: f64, %[[ARG1:.*]]: i32) -> (f64, f64, f64, f64, f64, f64, i32, i1) {
// CHECK-NEXT:   %[[V0:.*]] = spirv.CL.erf %[[ARG0]] : f64
// CHECK-NEXT:   %[[V1:.*]] = spirv.CL.round %[[ARG0]] : f64
// CHECK-NEXT:   %[[V2:.*]] = spirv.CL.rint %[[ARG0]] : f64
// CHECK-NEXT:   %[[V3:.*]] = spirv.CL.rsqrt %[[ARG0]] : f64
// CHECK-NEXT:   %[[V4:.*]] = spirv.CL.pow %[[ARG0]], %[[ARG0]] : f64
// CHECK-NEXT:   %[[V5:.*]] = spirv.CL.atan2 %[[ARG0]], %[[ARG0]] : f64
// CHECK-NEXT:   %[[V6:.*]] = spirv.CL.s_abs %[[ARG1]] : i32
// CHECK-NEXT:   %[[V7:.*]] = spirv.IsFinite %[[ARG0]] : f64
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V4]], %[[V5]], %[[V6]], %[[V7]] : f64, f64, f64, f64, f64, f64, i32, i1
// CHECK-NEXT: }
func.func @as_in_mlir(%x: f64, %n: i32) -> (f64, f64, f64, f64, f64, f64, i32, i1) {
  %0 = math.erf %x : f64
  %1 = math.round %x : f64
  %2 = math.roundeven %x : f64
  %3 = math.rsqrt %x : f64
  %4 = math.powf %x, %x : f64
  %5 = math.atan2 %x, %x : f64
  %6 = math.absi %n : i32
  %7 = math.isfinite %x : f64
  return %0, %1, %2, %3, %4, %5, %6, %7 : f64, f64, f64, f64, f64, f64, i32, i1
}

// RIGHT-LABEL: func.func @left_by_mlir(
// RIGHT-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: i8) -> (i8, f32, f32, f32) {
// RIGHT-NEXT:   %[[CST1_I8:.*]] = spirv.Constant 1 : i8
// RIGHT-NEXT:   %[[V0:.*]] = spirv.ShiftRightLogical %[[ARG2]], %[[CST1_I8]] : i8, i8
// RIGHT-NEXT:   %[[V1:.*]] = spirv.BitwiseOr %[[ARG2]], %[[V0]] : i8
// RIGHT-NEXT:   %[[CST2_I8:.*]] = spirv.Constant 2 : i8
// RIGHT-NEXT:   %[[V2:.*]] = spirv.ShiftRightLogical %[[V1]], %[[CST2_I8]] : i8, i8
// RIGHT-NEXT:   %[[V3:.*]] = spirv.BitwiseOr %[[V1]], %[[V2]] : i8
// RIGHT-NEXT:   %[[CST4_I8:.*]] = spirv.Constant 4 : i8
// RIGHT-NEXT:   %[[V4:.*]] = spirv.ShiftRightLogical %[[V3]], %[[CST4_I8]] : i8, i8
// RIGHT-NEXT:   %[[V5:.*]] = spirv.BitwiseOr %[[V3]], %[[V4]] : i8
// RIGHT-NEXT:   %[[V6:.*]] = spirv.BitCount %[[V5]] : i8
// RIGHT-NEXT:   %[[CST8_I8:.*]] = spirv.Constant 8 : i8
// RIGHT-NEXT:   %[[V7:.*]] = spirv.ISub %[[CST8_I8]], %[[V6]] : i8
// RIGHT-NEXT:   %[[CST_F32:.*]] = spirv.Constant 2.000000e+00 : f32
// RIGHT-NEXT:   %[[V8:.*]] = spirv.CL.pow %[[CST_F32]], %[[ARG0]] : f32
// RIGHT-NEXT:   %[[V9:.*]] = spirv.ConvertSToF %[[ARG2]] : i8 to f32
// RIGHT-NEXT:   %[[V10:.*]] = spirv.CL.fabs %[[ARG0]] : f32
// RIGHT-NEXT:   %[[V11:.*]] = spirv.CL.pow %[[V10]], %[[V9]] : f32
// RIGHT-NEXT:   %[[CST1_I8_0:.*]] = spirv.Constant 1 : i8
// RIGHT-NEXT:   %[[V12:.*]] = spirv.BitwiseAnd %[[ARG2]], %[[CST1_I8_0]] : i8
// RIGHT-NEXT:   %[[V13:.*]] = spirv.IEqual %[[V12]], %[[CST1_I8_0]] : i8
// RIGHT-NEXT:   %[[V14:.*]] = spirv.Bitcast %[[ARG0]] : f32 to i32
// RIGHT-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
// RIGHT-NEXT:   %[[V15:.*]] = spirv.SLessThan %[[V14]], %[[CST0_I32]] : i32
// RIGHT-NEXT:   %[[V16:.*]] = spirv.LogicalAnd %[[V13]], %[[V15]] : i1
// RIGHT-NEXT:   %[[V17:.*]] = spirv.FNegate %[[V11]] : f32
// RIGHT-NEXT:   %[[V18:.*]] = spirv.Select %[[V16]], %[[V17]], %[[V11]] : i1, f32
// RIGHT-NEXT:   %[[V19:.*]] = spirv.CL.fmin %[[ARG0]], %[[ARG1]] : f32
// RIGHT-NEXT:   %[[V20:.*]] = spirv.Bitcast %[[ARG0]] : f32 to i32
// RIGHT-NEXT:   %[[CST0_I32_1:.*]] = spirv.Constant 0 : i32
// RIGHT-NEXT:   %[[V21:.*]] = spirv.SLessThan %[[V20]], %[[CST0_I32_1]] : i32
// RIGHT-NEXT:   %[[V22:.*]] = spirv.Select %[[V21]], %[[ARG0]], %[[ARG1]] : i1, f32
// RIGHT-NEXT:   %[[V23:.*]] = spirv.FOrdEqual %[[ARG0]], %[[ARG1]] : f32
// RIGHT-NEXT:   %[[V24:.*]] = spirv.Select %[[V23]], %[[V22]], %[[V19]] : i1, f32
// RIGHT-NEXT:   %[[V25:.*]] = spirv.IsNan %[[ARG0]] : f32
// RIGHT-NEXT:   %[[V26:.*]] = spirv.IsNan %[[ARG1]] : f32
// RIGHT-NEXT:   %[[V27:.*]] = spirv.Select %[[V25]], %[[ARG0]], %[[V24]] : i1, f32
// RIGHT-NEXT:   %[[V28:.*]] = spirv.Select %[[V26]], %[[ARG1]], %[[V27]] : i1, f32
// RIGHT-NEXT:   %[[V29:.*]] = spirv.CL.fmax %[[V28]], %[[ARG1]] : f32
// RIGHT-NEXT:   %[[V30:.*]] = spirv.Bitcast %[[V28]] : f32 to i32
// RIGHT-NEXT:   %[[CST0_I32_2:.*]] = spirv.Constant 0 : i32
// RIGHT-NEXT:   %[[V31:.*]] = spirv.SLessThan %[[V30]], %[[CST0_I32_2]] : i32
// RIGHT-NEXT:   %[[V32:.*]] = spirv.Select %[[V31]], %[[ARG1]], %[[V28]] : i1, f32
// RIGHT-NEXT:   %[[V33:.*]] = spirv.FOrdEqual %[[V28]], %[[ARG1]] : f32
// RIGHT-NEXT:   %[[V34:.*]] = spirv.Select %[[V33]], %[[V32]], %[[V29]] : i1, f32
// RIGHT-NEXT:   %[[V35:.*]] = spirv.IsNan %[[V28]] : f32
// RIGHT-NEXT:   %[[V36:.*]] = spirv.IsNan %[[ARG1]] : f32
// RIGHT-NEXT:   %[[V37:.*]] = spirv.Select %[[V35]], %[[V28]], %[[V34]] : i1, f32
// RIGHT-NEXT:   %[[V38:.*]] = spirv.Select %[[V36]], %[[ARG1]], %[[V37]] : i1, f32
// RIGHT-NEXT:   return %[[V7]], %[[V8]], %[[V18]], %[[V38]] : i8, f32, f32, f32
// RIGHT-NEXT: }
// MLIR-LABEL: func.func @left_by_mlir(
// MLIR-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: i8) -> (i8, f32, f32, f32) {
// MLIR-NEXT:   %[[V0:.*]] = math.ctlz %[[ARG2]] : i8
// MLIR-NEXT:   %[[V1:.*]] = math.exp2 %[[ARG0]] : f32
// MLIR-NEXT:   %[[V2:.*]] = math.fpowi %[[ARG0]], %[[ARG2]] : f32, i8
// MLIR-NEXT:   %[[V3:.*]] = math.clampf %[[ARG0]] to [%[[ARG1]], %[[ARG1]]] : f32
// MLIR-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[V3]] : i8, f32, f32, f32
// MLIR-NEXT: }
func.func @left_by_mlir(%x: f32, %y: f32, %n: i8) -> (i8, f32, f32, f32) {
  %0 = math.ctlz %n : i8
  %1 = math.exp2 %x : f32
  %2 = math.fpowi %x, %n : f32, i8
  %3 = math.clampf %x to [%y, %y] : f32
  return %0, %1, %2, %3 : i8, f32, f32, f32
}

}
