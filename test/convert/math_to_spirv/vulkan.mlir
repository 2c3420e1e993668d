// RUN: spv-opt --convert-math-to-spirv %s | FileCheck %s --check-prefixes=CHECK,RIGHT
// RUN: spv-opt --bug-compatible --convert-math-to-spirv %s | FileCheck %s --check-prefixes=CHECK,MLIR

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8, Int16, Int64, Float16, Float64], []>, #spirv.resource_limits<>>} {

// CHECK-LABEL: func.func @as_in_mlir(
// CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: i32) -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, i32, i32, i1, i1) {
// CHECK-NEXT:   %[[V0:.*]] = spirv.GL.FAbs %[[ARG0]] : f32
// CHECK-NEXT:   %[[V1:.*]] = spirv.GL.Ceil %[[ARG0]] : f32
// CHECK-NEXT:   %[[V2:.*]] = spirv.GL.Floor %[[ARG0]] : f32
// CHECK-NEXT:   %[[V3:.*]] = spirv.GL.RoundEven %[[ARG0]] : f32
// CHECK-NEXT:   %[[V4:.*]] = spirv.GL.Sqrt %[[ARG0]] : f32
// CHECK-NEXT:   %[[V5:.*]] = spirv.GL.InverseSqrt %[[ARG0]] : f32
// CHECK-NEXT:   %[[V6:.*]] = spirv.GL.Sin %[[ARG0]] : f32
// CHECK-NEXT:   %[[V7:.*]] = spirv.GL.Cos %[[ARG0]] : f32
// CHECK-NEXT:   %[[V8:.*]] = spirv.GL.Tan %[[ARG0]] : f32
// CHECK-NEXT:   %[[V9:.*]] = spirv.GL.Asin %[[ARG0]] : f32
// CHECK-NEXT:   %[[V10:.*]] = spirv.GL.Acos %[[ARG0]] : f32
// CHECK-NEXT:   %[[V11:.*]] = spirv.GL.Atan %[[ARG0]] : f32
// CHECK-NEXT:   %[[V12:.*]] = spirv.GL.Sinh %[[ARG0]] : f32
// CHECK-NEXT:   %[[V13:.*]] = spirv.GL.Cosh %[[ARG0]] : f32
// CHECK-NEXT:   %[[V14:.*]] = spirv.GL.Tanh %[[ARG0]] : f32
// CHECK-NEXT:   %[[V15:.*]] = spirv.GL.Asinh %[[ARG0]] : f32
// CHECK-NEXT:   %[[V16:.*]] = spirv.GL.Acosh %[[ARG0]] : f32
// CHECK-NEXT:   %[[V17:.*]] = spirv.GL.Atanh %[[ARG0]] : f32
// CHECK-NEXT:   %[[V18:.*]] = spirv.GL.Exp %[[ARG0]] : f32
// CHECK-NEXT:   %[[V19:.*]] = spirv.GL.Log %[[ARG0]] : f32
// CHECK-NEXT:   %[[CST_F32:.*]] = spirv.Constant 1.44269502 : f32
// CHECK-NEXT:   %[[V20:.*]] = spirv.GL.Log %[[ARG0]] : f32
// CHECK-NEXT:   %[[V21:.*]] = spirv.FMul %[[V20]], %[[CST_F32]] : f32
// CHECK-NEXT:   %[[CST_F32_0:.*]] = spirv.Constant 0.434294492 : f32
// CHECK-NEXT:   %[[V22:.*]] = spirv.GL.Log %[[ARG0]] : f32
// CHECK-NEXT:   %[[V23:.*]] = spirv.FMul %[[V22]], %[[CST_F32_0]] : f32
// CHECK-NEXT:   %[[CST_F32_1:.*]] = spirv.Constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[CST_F32_2:.*]] = spirv.Constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[CST_F32_3:.*]] = spirv.Constant 5.000000e-01 : f32
// CHECK-NEXT:   %[[V24:.*]] = spirv.GL.FAbs %[[ARG0]] : f32
// CHECK-NEXT:   %[[V25:.*]] = spirv.GL.Floor %[[V24]] : f32
// CHECK-NEXT:   %[[V26:.*]] = spirv.FSub %[[V24]], %[[V25]] : f32
// CHECK-NEXT:   %[[V27:.*]] = spirv.FOrdGreaterThanEqual %[[V26]], %[[CST_F32_3]] : f32
// CHECK-NEXT:   %[[V28:.*]] = spirv.Select %[[V27]], %[[CST_F32_2]], %[[CST_F32_1]] : i1, f32
// CHECK-NEXT:   %[[V29:.*]] = spirv.FAdd %[[V25]], %[[V28]] : f32
// CHECK-NEXT:   %[[CSTM2147483648_I32:.*]] = spirv.Constant -2147483648 : i32
// CHECK-NEXT:   %[[CST2147483647_I32:.*]] = spirv.Constant 2147483647 : i32
// CHECK-NEXT:   %[[V30:.*]] = spirv.Bitcast %[[V29]] : f32 to i32
// CHECK-NEXT:   %[[V31:.*]] = spirv.Bitcast %[[ARG0]] : f32 to i32
// CHECK-NEXT:   %[[V32:.*]] = spirv.BitwiseAnd %[[V30]], %[[CST2147483647_I32]] : i32
// CHECK-NEXT:   %[[V33:.*]] = spirv.BitwiseAnd %[[V31]], %[[CSTM2147483648_I32]] : i32
// CHECK-NEXT:   %[[V34:.*]] = spirv.BitwiseOr %[[V32]], %[[V33]] : i32
// CHECK-NEXT:   %[[V35:.*]] = spirv.Bitcast %[[V34]] : i32 to f32
// CHECK-NEXT:   %[[V36:.*]] = spirv.GL.Fma %[[ARG0]], %[[ARG1]], %[[ARG0]] : f32
// CHECK-NEXT:   %[[CSTM2147483648_I32_4:.*]] = spirv.Constant -2147483648 : i32
// CHECK-NEXT:   %[[CST2147483647_I32_5:.*]] = spirv.Constant 2147483647 : i32
// CHECK-NEXT:   %[[V37:.*]] = spirv.Bitcast %[[ARG0]] : f32 to i32
// CHECK-NEXT:   %[[V38:.*]] = spirv.Bitcast %[[ARG1]] : f32 to i32
// CHECK-NEXT:   %[[V39:.*]] = spirv.BitwiseAnd %[[V37]], %[[CST2147483647_I32_5]] : i32
// CHECK-NEXT:   %[[V40:.*]] = spirv.BitwiseAnd %[[V38]], %[[CSTM2147483648_I32_4]] : i32
// CHECK-NEXT:   %[[V41:.*]] = spirv.BitwiseOr %[[V39]], %[[V40]] : i32
// CHECK-NEXT:   %[[V42:.*]] = spirv.Bitcast %[[V41]] : i32 to f32
// CHECK-NEXT:   %[[V43:.*]] = spirv.GL.SAbs %[[ARG2]] : i32
// CHECK-NEXT:   %[[CST1_I32:.*]] = spirv.Constant 1 : i32
// CHECK-NEXT:   %[[CST31_I32:.*]] = spirv.Constant 31 : i32
// CHECK-NEXT:   %[[CST32_I32:.*]] = spirv.Constant 32 : i32
// CHECK-NEXT:   %[[V44:.*]] = spirv.GL.FindUMsb %[[ARG2]] : i32
// CHECK-NEXT:   %[[V45:.*]] = spirv.ISub %[[CST31_I32]], %[[V44]] : i32
// CHECK-NEXT:   %[[V46:.*]] = spirv.ISub %[[CST32_I32]], %[[ARG2]] : i32
// CHECK-NEXT:   %[[V47:.*]] = spirv.ULessThanEqual %[[ARG2]], %[[CST1_I32]] : i32
// CHECK-NEXT:   %[[V48:.*]] = spirv.Select %[[V47]], %[[V46]], %[[V45]] : i1, i32
// CHECK-NEXT:   %[[V49:.*]] = spirv.IsNan %[[ARG0]] : f32
// CHECK-NEXT:   %[[V50:.*]] = spirv.IsInf %[[ARG0]] : f32
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V4]], %[[V5]], %[[V6]], %[[V7]], %[[V8]], %[[V9]], %[[V10]], %[[V11]], %[[V12]], %[[V13]], %[[V14]], %[[V15]], %[[V16]], %[[V17]], %[[V18]], %[[V19]], %[[V21]], %[[V23]], %[[V35]], %[[V36]], %[[V42]], %[[V43]], %[[V48]], %[[V49]], %[[V50]] : f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, i32, i32, i1, i1
// CHECK-NEXT: }
func.func @as_in_mlir(%x: f32, %y: f32, %n: i32) -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, i32, i32, i1, i1) {
  %0 = math.absf %x : f32
  %1 = math.ceil %x : f32
  %2 = math.floor %x : f32
  %3 = math.roundeven %x : f32
  %4 = math.sqrt %x fastmath<fast> : f32
  %5 = math.rsqrt %x fastmath<fast> : f32
  %6 = math.sin %x fastmath<fast> : f32
  %7 = math.cos %x fastmath<fast> : f32
  %8 = math.tan %x fastmath<fast> : f32
  %9 = math.asin %x fastmath<fast> : f32
  %10 = math.acos %x fastmath<fast> : f32
  %11 = math.atan %x fastmath<fast> : f32
  %12 = math.sinh %x fastmath<fast> : f32
  %13 = math.cosh %x fastmath<fast> : f32
  %14 = math.tanh %x fastmath<fast> : f32
  %15 = math.asinh %x fastmath<fast> : f32
  %16 = math.acosh %x fastmath<fast> : f32
  %17 = math.atanh %x fastmath<fast> : f32
  %18 = math.exp %x : f32
  %19 = math.log %x fastmath<fast> : f32
  %20 = math.log2 %x fastmath<fast> : f32
  %21 = math.log10 %x fastmath<fast> : f32
  %22 = math.round %x : f32
  %23 = math.fma %x, %y, %x fastmath<fast> : f32
  %24 = math.copysign %x, %y : f32
  %25 = math.absi %n : i32
  %26 = math.ctlz %n : i32
  %27 = math.isnan %x : f32
  %28 = math.isinf %x : f32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28 : f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, i32, i32, i1, i1
}

// For 1e-10 both give 1e-10, not 0.
// RIGHT-LABEL: func.func @near_zero(
// RIGHT-SAME: %[[ARG0:.*]]: f32) -> (f32, f32) {
// RIGHT-NEXT:   %[[V0:.*]] = spirv.GL.Exp %[[ARG0]] : f32
// RIGHT-NEXT:   %[[CST_F32:.*]] = spirv.Constant 1.000000e+00 : f32
// RIGHT-NEXT:   %[[V1:.*]] = spirv.FSub %[[V0]], %[[CST_F32]] : f32
// RIGHT-NEXT:   %[[CST_F32_0:.*]] = spirv.Constant 1.98412701E-4 : f32
// RIGHT-NEXT:   %[[V2:.*]] = spirv.FMul %[[CST_F32_0]], %[[ARG0]] : f32
// RIGHT-NEXT:   %[[CST_F32_1:.*]] = spirv.Constant 0.00138888892 : f32
// RIGHT-NEXT:   %[[V3:.*]] = spirv.FAdd %[[V2]], %[[CST_F32_1]] : f32
// RIGHT-NEXT:   %[[V4:.*]] = spirv.FMul %[[V3]], %[[ARG0]] : f32
// RIGHT-NEXT:   %[[CST_F32_2:.*]] = spirv.Constant 0.00833333377 : f32
// RIGHT-NEXT:   %[[V5:.*]] = spirv.FAdd %[[V4]], %[[CST_F32_2]] : f32
// RIGHT-NEXT:   %[[V6:.*]] = spirv.FMul %[[V5]], %[[ARG0]] : f32
// RIGHT-NEXT:   %[[CST_F32_3:.*]] = spirv.Constant 0.0416666679 : f32
// RIGHT-NEXT:   %[[V7:.*]] = spirv.FAdd %[[V6]], %[[CST_F32_3]] : f32
// RIGHT-NEXT:   %[[V8:.*]] = spirv.FMul %[[V7]], %[[ARG0]] : f32
// RIGHT-NEXT:   %[[CST_F32_4:.*]] = spirv.Constant 0.166666672 : f32
// RIGHT-NEXT:   %[[V9:.*]] = spirv.FAdd %[[V8]], %[[CST_F32_4]] : f32
// RIGHT-NEXT:   %[[V10:.*]] = spirv.FMul %[[V9]], %[[ARG0]] : f32
// RIGHT-NEXT:   %[[CST_F32_5:.*]] = spirv.Constant 5.000000e-01 : f32
// RIGHT-NEXT:   %[[V11:.*]] = spirv.FAdd %[[V10]], %[[CST_F32_5]] : f32
// RIGHT-NEXT:   %[[V12:.*]] = spirv.FMul %[[V11]], %[[ARG0]] : f32
// RIGHT-NEXT:   %[[CST_F32_6:.*]] = spirv.Constant 1.000000e+00 : f32
// RIGHT-NEXT:   %[[V13:.*]] = spirv.FAdd %[[V12]], %[[CST_F32_6]] : f32
// RIGHT-NEXT:   %[[V14:.*]] = spirv.FMul %[[ARG0]], %[[V13]] : f32
// RIGHT-NEXT:   %[[V15:.*]] = spirv.GL.FAbs %[[ARG0]] : f32
// RIGHT-NEXT:   %[[CST_F32_7:.*]] = spirv.Constant 2.500000e-01 : f32
// RIGHT-NEXT:   %[[V16:.*]] = spirv.FOrdLessThan %[[V15]], %[[CST_F32_7]] : f32
// RIGHT-NEXT:   %[[V17:.*]] = spirv.Select %[[V16]], %[[V14]], %[[V1]] : i1, f32
// RIGHT-NEXT:   %[[CST_F32_8:.*]] = spirv.Constant 1.000000e+00 : f32
// RIGHT-NEXT:   %[[V18:.*]] = spirv.FAdd %[[CST_F32_8]], %[[ARG0]] : f32
// RIGHT-NEXT:   %[[V19:.*]] = spirv.GL.Log %[[V18]] : f32
// RIGHT-NEXT:   %[[CST_F32_9:.*]] = spirv.Constant 2.000000e+00 : f32
// RIGHT-NEXT:   %[[V20:.*]] = spirv.FAdd %[[ARG0]], %[[CST_F32_9]] : f32
// RIGHT-NEXT:   %[[V21:.*]] = spirv.FDiv %[[ARG0]], %[[V20]] : f32
// RIGHT-NEXT:   %[[V22:.*]] = spirv.FMul %[[V21]], %[[V21]] : f32
// RIGHT-NEXT:   %[[CST_F32_10:.*]] = spirv.Constant 0.222222224 : f32
// RIGHT-NEXT:   %[[V23:.*]] = spirv.FMul %[[CST_F32_10]], %[[V22]] : f32
// RIGHT-NEXT:   %[[CST_F32_11:.*]] = spirv.Constant 0.285714298 : f32
// RIGHT-NEXT:   %[[V24:.*]] = spirv.FAdd %[[V23]], %[[CST_F32_11]] : f32
// RIGHT-NEXT:   %[[V25:.*]] = spirv.FMul %[[V24]], %[[V22]] : f32
// RIGHT-NEXT:   %[[CST_F32_12:.*]] = spirv.Constant 4.000000e-01 : f32
// RIGHT-NEXT:   %[[V26:.*]] = spirv.FAdd %[[V25]], %[[CST_F32_12]] : f32
// RIGHT-NEXT:   %[[V27:.*]] = spirv.FMul %[[V26]], %[[V22]] : f32
// RIGHT-NEXT:   %[[CST_F32_13:.*]] = spirv.Constant 0.666666686 : f32
// RIGHT-NEXT:   %[[V28:.*]] = spirv.FAdd %[[V27]], %[[CST_F32_13]] : f32
// RIGHT-NEXT:   %[[V29:.*]] = spirv.FMul %[[V28]], %[[V22]] : f32
// RIGHT-NEXT:   %[[CST_F32_14:.*]] = spirv.Constant 2.000000e+00 : f32
// RIGHT-NEXT:   %[[V30:.*]] = spirv.FAdd %[[V29]], %[[CST_F32_14]] : f32
// RIGHT-NEXT:   %[[V31:.*]] = spirv.FMul %[[V21]], %[[V30]] : f32
// RIGHT-NEXT:   %[[V32:.*]] = spirv.GL.FAbs %[[ARG0]] : f32
// RIGHT-NEXT:   %[[CST_F32_15:.*]] = spirv.Constant 2.500000e-01 : f32
// RIGHT-NEXT:   %[[V33:.*]] = spirv.FOrdLessThan %[[V32]], %[[CST_F32_15]] : f32
// RIGHT-NEXT:   %[[V34:.*]] = spirv.Select %[[V33]], %[[V31]], %[[V19]] : i1, f32
// RIGHT-NEXT:   return %[[V17]], %[[V34]] : f32, f32
// RIGHT-NEXT: }
// MLIR-LABEL: func.func @near_zero(
// MLIR-SAME: %[[ARG0:.*]]: f32) -> (f32, f32) {
// MLIR-NEXT:   %[[V0:.*]] = spirv.GL.Exp %[[ARG0]] : f32
// MLIR-NEXT:   %[[CST_F32:.*]] = spirv.Constant 1.000000e+00 : f32
// MLIR-NEXT:   %[[V1:.*]] = spirv.FSub %[[V0]], %[[CST_F32]] : f32
// MLIR-NEXT:   %[[CST_F32_0:.*]] = spirv.Constant 1.000000e+00 : f32
// MLIR-NEXT:   %[[V2:.*]] = spirv.FAdd %[[CST_F32_0]], %[[ARG0]] : f32
// MLIR-NEXT:   %[[V3:.*]] = spirv.GL.Log %[[V2]] : f32
// MLIR-NEXT:   return %[[V1]], %[[V3]] : f32, f32
// MLIR-NEXT: }
func.func @near_zero(%x: f32) -> (f32, f32) {
  %0 = math.expm1 %x : f32
  %1 = math.log1p %x fastmath<nnan,ninf> : f32
  return %0, %1 : f32, f32
}

// 0 to the power 0 is 1.
// RIGHT-LABEL: func.func @power(
// RIGHT-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: f32) -> f32 {
// RIGHT-NEXT:   %[[V0:.*]] = spirv.GL.FAbs %[[ARG0]] : f32
// RIGHT-NEXT:   %[[V1:.*]] = spirv.GL.Pow %[[V0]], %[[ARG1]] : f32
// RIGHT-NEXT:   %[[CST_F32:.*]] = spirv.Constant 0.000000e+00 : f32
// RIGHT-NEXT:   %[[V2:.*]] = spirv.FOrdLessThan %[[ARG1]], %[[CST_F32]] : f32
// RIGHT-NEXT:   %[[CST_F32_0:.*]] = spirv.Constant 0x7F800000 : f32
// RIGHT-NEXT:   %[[V3:.*]] = spirv.Select %[[V2]], %[[CST_F32_0]], %[[ARG1]] : i1, f32
// RIGHT-NEXT:   %[[CST_F32_1:.*]] = spirv.Constant 0.000000e+00 : f32
// RIGHT-NEXT:   %[[V4:.*]] = spirv.FOrdGreaterThan %[[ARG1]], %[[CST_F32_1]] : f32
// RIGHT-NEXT:   %[[CST_F32_2:.*]] = spirv.Constant 0.000000e+00 : f32
// RIGHT-NEXT:   %[[V5:.*]] = spirv.Select %[[V4]], %[[CST_F32_2]], %[[V3]] : i1, f32
// RIGHT-NEXT:   %[[CST_F32_3:.*]] = spirv.Constant 0.000000e+00 : f32
// RIGHT-NEXT:   %[[V6:.*]] = spirv.FOrdEqual %[[V0]], %[[CST_F32_3]] : f32
// RIGHT-NEXT:   %[[V7:.*]] = spirv.Select %[[V6]], %[[V5]], %[[V1]] : i1, f32
// RIGHT-NEXT:   %[[V8:.*]] = spirv.IsNan %[[ARG0]] : f32
// RIGHT-NEXT:   %[[V9:.*]] = spirv.Select %[[V8]], %[[ARG0]], %[[V7]] : i1, f32
// RIGHT-NEXT:   %[[V10:.*]] = spirv.IsNan %[[ARG1]] : f32
// RIGHT-NEXT:   %[[V11:.*]] = spirv.Select %[[V10]], %[[ARG1]], %[[V9]] : i1, f32
// RIGHT-NEXT:   %[[CST_F32_4:.*]] = spirv.Constant 1.000000e+00 : f32
// RIGHT-NEXT:   %[[V12:.*]] = spirv.FOrdEqual %[[V0]], %[[CST_F32_4]] : f32
// RIGHT-NEXT:   %[[CST_F32_5:.*]] = spirv.Constant 0.000000e+00 : f32
// RIGHT-NEXT:   %[[V13:.*]] = spirv.FOrdEqual %[[ARG1]], %[[CST_F32_5]] : f32
// RIGHT-NEXT:   %[[V14:.*]] = spirv.LogicalOr %[[V12]], %[[V13]] : i1
// RIGHT-NEXT:   %[[CST_F32_6:.*]] = spirv.Constant 1.000000e+00 : f32
// RIGHT-NEXT:   %[[V15:.*]] = spirv.Select %[[V14]], %[[CST_F32_6]], %[[V11]] : i1, f32
// RIGHT-NEXT:   %[[V16:.*]] = spirv.GL.FAbs %[[ARG1]] : f32
// RIGHT-NEXT:   %[[CST_F32_7:.*]] = spirv.Constant 5.000000e-01 : f32
// RIGHT-NEXT:   %[[V17:.*]] = spirv.FMul %[[V16]], %[[CST_F32_7]] : f32
// RIGHT-NEXT:   %[[V18:.*]] = spirv.GL.Floor %[[V17]] : f32
// RIGHT-NEXT:   %[[V19:.*]] = spirv.FSub %[[V17]], %[[V18]] : f32
// RIGHT-NEXT:   %[[CST_F32_8:.*]] = spirv.Constant 5.000000e-01 : f32
// RIGHT-NEXT:   %[[V20:.*]] = spirv.FOrdEqual %[[V19]], %[[CST_F32_8]] : f32
// RIGHT-NEXT:   %[[V21:.*]] = spirv.Bitcast %[[ARG0]] : f32 to i32
// RIGHT-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
// RIGHT-NEXT:   %[[V22:.*]] = spirv.SLessThan %[[V21]], %[[CST0_I32]] : i32
// RIGHT-NEXT:   %[[V23:.*]] = spirv.LogicalAnd %[[V20]], %[[V22]] : i1
// RIGHT-NEXT:   %[[V24:.*]] = spirv.FNegate %[[V15]] : f32
// RIGHT-NEXT:   %[[V25:.*]] = spirv.Select %[[V23]], %[[V24]], %[[V15]] : i1, f32
// RIGHT-NEXT:   %[[V26:.*]] = spirv.GL.Floor %[[ARG1]] : f32
// RIGHT-NEXT:   %[[V27:.*]] = spirv.FUnordNotEqual %[[ARG1]], %[[V26]] : f32
// RIGHT-NEXT:   %[[CST_F32_9:.*]] = spirv.Constant 0xFF800000 : f32
// RIGHT-NEXT:   %[[V28:.*]] = spirv.FOrdGreaterThan %[[ARG0]], %[[CST_F32_9]] : f32
// RIGHT-NEXT:   %[[CST_F32_10:.*]] = spirv.Constant 0.000000e+00 : f32
// RIGHT-NEXT:   %[[V29:.*]] = spirv.FOrdLessThan %[[ARG0]], %[[CST_F32_10]] : f32
// RIGHT-NEXT:   %[[V30:.*]] = spirv.LogicalAnd %[[V28]], %[[V29]] : i1
// RIGHT-NEXT:   %[[V31:.*]] = spirv.LogicalAnd %[[V30]], %[[V27]] : i1
// RIGHT-NEXT:   %[[CST_F32_11:.*]] = spirv.Constant 0x7FC00000 : f32
// RIGHT-NEXT:   %[[V32:.*]] = spirv.Select %[[V31]], %[[CST_F32_11]], %[[V25]] : i1, f32
// RIGHT-NEXT:   return %[[V32]] : f32
// RIGHT-NEXT: }
// MLIR-LABEL: func.func @power(
// MLIR-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: f32) -> f32 {
// MLIR-NEXT:   %[[CST_F32:.*]] = spirv.Constant 0.000000e+00 : f32
// MLIR-NEXT:   %[[V0:.*]] = spirv.FOrdLessThan %[[ARG0]], %[[CST_F32]] : f32
// MLIR-NEXT:   %[[CST_F32_0:.*]] = spirv.Constant 1.000000e+00 : f32
// MLIR-NEXT:   %[[V1:.*]] = spirv.FRem %[[ARG1]], %[[CST_F32_0]] : f32
// MLIR-NEXT:   %[[V2:.*]] = spirv.FOrdNotEqual %[[V1]], %[[CST_F32]] : f32
// MLIR-NEXT:   %[[V3:.*]] = spirv.LogicalAnd %[[V2]], %[[V0]] : i1
// MLIR-NEXT:   %[[CST_F32_1:.*]] = spirv.Constant 0x7FC00000 : f32
// MLIR-NEXT:   %[[V4:.*]] = spirv.Select %[[V3]], %[[CST_F32_1]], %[[ARG0]] : i1, f32
// MLIR-NEXT:   %[[V5:.*]] = spirv.GL.FAbs %[[V4]] : f32
// MLIR-NEXT:   %[[V6:.*]] = spirv.ConvertFToS %[[ARG1]] : f32 to i32
// MLIR-NEXT:   %[[CST1_I32:.*]] = spirv.Constant 1 : i32
// MLIR-NEXT:   %[[V7:.*]] = spirv.BitwiseAnd %[[V6]], %[[CST1_I32]] : i32
// MLIR-NEXT:   %[[V8:.*]] = spirv.IEqual %[[V7]], %[[CST1_I32]] : i32
// MLIR-NEXT:   %[[V9:.*]] = spirv.GL.Pow %[[V5]], %[[ARG1]] : f32
// MLIR-NEXT:   %[[V10:.*]] = spirv.FNegate %[[V9]] : f32
// MLIR-NEXT:   %[[V11:.*]] = spirv.LogicalAnd %[[V0]], %[[V8]] : i1
// MLIR-NEXT:   %[[V12:.*]] = spirv.Select %[[V11]], %[[V10]], %[[V9]] : i1, f32
// MLIR-NEXT:   return %[[V12]] : f32
// MLIR-NEXT: }
func.func @power(%x: f32, %y: f32) -> f32 {
  %0 = math.powf %x, %y : f32
  return %0 : f32
}

// IsFinite needs the capability Kernel.
// RIGHT-LABEL: func.func @classes(
// RIGHT-SAME: %[[ARG0:.*]]: f32) -> (i1, i1) {
// RIGHT-NEXT:   %[[V0:.*]] = spirv.GL.FAbs %[[ARG0]] : f32
// RIGHT-NEXT:   %[[CST_F32:.*]] = spirv.Constant 3.40282347E+38 : f32
// RIGHT-NEXT:   %[[V1:.*]] = spirv.FOrdLessThanEqual %[[V0]], %[[CST_F32]] : f32
// RIGHT-NEXT:   %[[V2:.*]] = spirv.GL.FAbs %[[ARG0]] : f32
// RIGHT-NEXT:   %[[CST_F32_0:.*]] = spirv.Constant 3.40282347E+38 : f32
// RIGHT-NEXT:   %[[V3:.*]] = spirv.FOrdLessThanEqual %[[V2]], %[[CST_F32_0]] : f32
// RIGHT-NEXT:   %[[CST_F32_1:.*]] = spirv.Constant 1.17549435E-38 : f32
// RIGHT-NEXT:   %[[V4:.*]] = spirv.FOrdGreaterThanEqual %[[V2]], %[[CST_F32_1]] : f32
// RIGHT-NEXT:   %[[V5:.*]] = spirv.LogicalAnd %[[V3]], %[[V4]] : i1
// RIGHT-NEXT:   return %[[V1]], %[[V5]] : i1, i1
// RIGHT-NEXT: }
// MLIR-LABEL: func.func @classes(
// MLIR-SAME: %[[ARG0:.*]]: f32) -> (i1, i1) {
// MLIR-NEXT:   %[[V0:.*]] = spirv.IsFinite %[[ARG0]] : f32
// MLIR-NEXT:   %[[V1:.*]] = math.isnormal %[[ARG0]] : f32
// MLIR-NEXT:   return %[[V0]], %[[V1]] : i1, i1
// MLIR-NEXT: }
func.func @classes(%x: f32) -> (i1, i1) {
  %0 = math.isfinite %x : f32
  %1 = math.isnormal %x : f32
  return %0, %1 : i1, i1
}

// RIGHT-LABEL: func.func @bit_counts(
// RIGHT-SAME: %[[ARG0:.*]]: i64, %[[ARG1:.*]]: i16) -> (i64, i16, i16) {
// RIGHT-NEXT:   %[[V0:.*]] = spirv.UConvert %[[ARG0]] : i64 to i32
// RIGHT-NEXT:   %[[V1:.*]] = spirv.BitCount %[[V0]] : i32
// RIGHT-NEXT:   %[[CST32_I64:.*]] = spirv.Constant 32 : i64
// RIGHT-NEXT:   %[[V2:.*]] = spirv.ShiftRightLogical %[[ARG0]], %[[CST32_I64]] : i64, i64
// RIGHT-NEXT:   %[[V3:.*]] = spirv.UConvert %[[V2]] : i64 to i32
// RIGHT-NEXT:   %[[V4:.*]] = spirv.BitCount %[[V3]] : i32
// RIGHT-NEXT:   %[[V5:.*]] = spirv.IAdd %[[V1]], %[[V4]] : i32
// RIGHT-NEXT:   %[[V6:.*]] = spirv.UConvert %[[V5]] : i32 to i64
// RIGHT-NEXT:   %[[CST1_I16:.*]] = spirv.Constant 1 : i16
// RIGHT-NEXT:   %[[V7:.*]] = spirv.ShiftRightLogical %[[ARG1]], %[[CST1_I16]] : i16, i16
// RIGHT-NEXT:   %[[V8:.*]] = spirv.BitwiseOr %[[ARG1]], %[[V7]] : i16
// RIGHT-NEXT:   %[[CST2_I16:.*]] = spirv.Constant 2 : i16
// RIGHT-NEXT:   %[[V9:.*]] = spirv.ShiftRightLogical %[[V8]], %[[CST2_I16]] : i16, i16
// RIGHT-NEXT:   %[[V10:.*]] = spirv.BitwiseOr %[[V8]], %[[V9]] : i16
// RIGHT-NEXT:   %[[CST4_I16:.*]] = spirv.Constant 4 : i16
// RIGHT-NEXT:   %[[V11:.*]] = spirv.ShiftRightLogical %[[V10]], %[[CST4_I16]] : i16, i16
// RIGHT-NEXT:   %[[V12:.*]] = spirv.BitwiseOr %[[V10]], %[[V11]] : i16
// RIGHT-NEXT:   %[[CST8_I16:.*]] = spirv.Constant 8 : i16
// RIGHT-NEXT:   %[[V13:.*]] = spirv.ShiftRightLogical %[[V12]], %[[CST8_I16]] : i16, i16
// RIGHT-NEXT:   %[[V14:.*]] = spirv.BitwiseOr %[[V12]], %[[V13]] : i16
// RIGHT-NEXT:   %[[V15:.*]] = spirv.UConvert %[[V14]] : i16 to i32
// RIGHT-NEXT:   %[[V16:.*]] = spirv.BitCount %[[V15]] : i32
// RIGHT-NEXT:   %[[V17:.*]] = spirv.UConvert %[[V16]] : i32 to i16
// RIGHT-NEXT:   %[[CST16_I16:.*]] = spirv.Constant 16 : i16
// RIGHT-NEXT:   %[[V18:.*]] = spirv.ISub %[[CST16_I16]], %[[V17]] : i16
// RIGHT-NEXT:   %[[V19:.*]] = spirv.UConvert %[[ARG1]] : i16 to i32
// RIGHT-NEXT:   %[[CST65536_I32:.*]] = spirv.Constant 65536 : i32
// RIGHT-NEXT:   %[[V20:.*]] = spirv.BitwiseOr %[[V19]], %[[CST65536_I32]] : i32
// RIGHT-NEXT:   %[[CST1_I32:.*]] = spirv.Constant 1 : i32
// RIGHT-NEXT:   %[[V21:.*]] = spirv.ISub %[[V20]], %[[CST1_I32]] : i32
// RIGHT-NEXT:   %[[V22:.*]] = spirv.Not %[[V20]] : i32
// RIGHT-NEXT:   %[[V23:.*]] = spirv.BitwiseAnd %[[V21]], %[[V22]] : i32
// RIGHT-NEXT:   %[[V24:.*]] = spirv.BitCount %[[V23]] : i32
// RIGHT-NEXT:   %[[V25:.*]] = spirv.UConvert %[[V24]] : i32 to i16
// RIGHT-NEXT:   return %[[V6]], %[[V18]], %[[V25]] : i64, i16, i16
// RIGHT-NEXT: }
// MLIR-LABEL: func.func @bit_counts(
// MLIR-SAME: %[[ARG0:.*]]: i64, %[[ARG1:.*]]: i16) -> (i64, i16, i16) {
// MLIR-NEXT:   %[[V0:.*]] = math.ctpop %[[ARG0]] : i64
// MLIR-NEXT:   %[[V1:.*]] = math.ctlz %[[ARG1]] : i16
// MLIR-NEXT:   %[[V2:.*]] = math.cttz %[[ARG1]] : i16
// MLIR-NEXT:   return %[[V0]], %[[V1]], %[[V2]] : i64, i16, i16
// MLIR-NEXT: }
func.func @bit_counts(%n: i64, %m: i16) -> (i64, i16, i16) {
  %0 = math.ctpop %n : i64
  %1 = math.ctlz %m : i16
  %2 = math.cttz %m : i16
  return %0, %1, %2 : i64, i16, i16
}

// RIGHT-LABEL: func.func @left_by_mlir(
// RIGHT-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: i32) -> (f32, f32, f32, f32, f32, f32, i32) {
// RIGHT-NEXT:   %[[C3_I32:.*]] = arith.constant 3 : i32
// RIGHT-NEXT:   %[[V0:.*]] = spirv.GL.Ceil %[[ARG0]] : f32
// RIGHT-NEXT:   %[[V1:.*]] = spirv.GL.Floor %[[ARG0]] : f32
// RIGHT-NEXT:   %[[CST_F32:.*]] = spirv.Constant 0.000000e+00 : f32
// RIGHT-NEXT:   %[[V2:.*]] = spirv.FOrdLessThan %[[ARG0]], %[[CST_F32]] : f32
// RIGHT-NEXT:   %[[V3:.*]] = spirv.Select %[[V2]], %[[V0]], %[[V1]] : i1, f32
// RIGHT-NEXT:   %[[V4:.*]] = spirv.GL.Exp2 %[[ARG0]] : f32
// RIGHT-NEXT:   %[[V5:.*]] = spirv.GL.FAbs %[[ARG0]] : f32
// RIGHT-NEXT:   %[[CST_F32_0:.*]] = spirv.Constant 0.333333343 : f32
// RIGHT-NEXT:   %[[V6:.*]] = spirv.GL.Pow %[[V5]], %[[CST_F32_0]] : f32
// RIGHT-NEXT:   %[[CST_F32_1:.*]] = spirv.Constant 0.000000e+00 : f32
// RIGHT-NEXT:   %[[V7:.*]] = spirv.FOrdLessThan %[[ARG0]], %[[CST_F32_1]] : f32
// RIGHT-NEXT:   %[[V8:.*]] = spirv.FNegate %[[V6]] : f32
// RIGHT-NEXT:   %[[V9:.*]] = spirv.Select %[[V7]], %[[V8]], %[[V6]] : i1, f32
// RIGHT-NEXT:   %[[CST_F32_2:.*]] = spirv.Constant 0.000000e+00 : f32
// RIGHT-NEXT:   %[[V10:.*]] = spirv.FUnordEqual %[[ARG0]], %[[CST_F32_2]] : f32
// RIGHT-NEXT:   %[[V11:.*]] = spirv.Select %[[V10]], %[[ARG0]], %[[V9]] : i1, f32
// RIGHT-NEXT:   %[[V12:.*]] = spirv.GL.Sin %[[ARG0]] : f32
// RIGHT-NEXT:   %[[V13:.*]] = spirv.GL.Cos %[[ARG0]] : f32
// RIGHT-NEXT:   %[[V14:.*]] = spirv.GL.FAbs %[[ARG0]] : f32
// RIGHT-NEXT:   %[[V15:.*]] = spirv.GL.FAbs %[[ARG1]] : f32
// RIGHT-NEXT:   %[[V16:.*]] = spirv.FOrdGreaterThan %[[V14]], %[[V15]] : f32
// RIGHT-NEXT:   %[[V17:.*]] = spirv.Select %[[V16]], %[[V15]], %[[V14]] : i1, f32
// RIGHT-NEXT:   %[[V18:.*]] = spirv.Select %[[V16]], %[[V14]], %[[V15]] : i1, f32
// RIGHT-NEXT:   %[[CST_F32_3:.*]] = spirv.Constant 8.50705917E+37 : f32
// RIGHT-NEXT:   %[[V19:.*]] = spirv.FOrdGreaterThan %[[V18]], %[[CST_F32_3]] : f32
// RIGHT-NEXT:   %[[CST_F32_4:.*]] = spirv.Constant 1.000000e+00 : f32
// RIGHT-NEXT:   %[[CST_F32_5:.*]] = spirv.Constant 2.500000e-01 : f32
// RIGHT-NEXT:   %[[V20:.*]] = spirv.Select %[[V19]], %[[CST_F32_5]], %[[CST_F32_4]] : i1, f32
// RIGHT-NEXT:   %[[V21:.*]] = spirv.FMul %[[V17]], %[[V20]] : f32
// RIGHT-NEXT:   %[[V22:.*]] = spirv.FMul %[[V18]], %[[V20]] : f32
// RIGHT-NEXT:   %[[V23:.*]] = spirv.FDiv %[[V21]], %[[V22]] : f32
// RIGHT-NEXT:   %[[CST_F32_6:.*]] = spirv.Constant 0.000000e+00 : f32
// RIGHT-NEXT:   %[[V24:.*]] = spirv.FOrdGreaterThan %[[V18]], %[[CST_F32_6]] : f32
// RIGHT-NEXT:   %[[CST_F32_7:.*]] = spirv.Constant 1.000000e+00 : f32
// RIGHT-NEXT:   %[[V25:.*]] = spirv.Select %[[V24]], %[[CST_F32_7]], %[[V18]] : i1, f32
// RIGHT-NEXT:   %[[V26:.*]] = spirv.FOrdEqual %[[V14]], %[[V15]] : f32
// RIGHT-NEXT:   %[[V27:.*]] = spirv.Select %[[V26]], %[[V25]], %[[V23]] : i1, f32
// RIGHT-NEXT:   %[[V28:.*]] = spirv.GL.Atan %[[V27]] : f32
// RIGHT-NEXT:   %[[V29:.*]] = spirv.IsNan %[[V27]] : f32
// RIGHT-NEXT:   %[[V30:.*]] = spirv.Select %[[V29]], %[[V27]], %[[V28]] : i1, f32
// RIGHT-NEXT:   %[[CST_F32_8:.*]] = spirv.Constant 1.57079637 : f32
// RIGHT-NEXT:   %[[V31:.*]] = spirv.FSub %[[CST_F32_8]], %[[V30]] : f32
// RIGHT-NEXT:   %[[V32:.*]] = spirv.Select %[[V16]], %[[V31]], %[[V30]] : i1, f32
// RIGHT-NEXT:   %[[V33:.*]] = spirv.Bitcast %[[ARG1]] : f32 to i32
// RIGHT-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
// RIGHT-NEXT:   %[[V34:.*]] = spirv.SLessThan %[[V33]], %[[CST0_I32]] : i32
// RIGHT-NEXT:   %[[CST_F32_9:.*]] = spirv.Constant 3.14159274 : f32
// RIGHT-NEXT:   %[[V35:.*]] = spirv.FSub %[[CST_F32_9]], %[[V32]] : f32
// RIGHT-NEXT:   %[[V36:.*]] = spirv.Select %[[V34]], %[[V35]], %[[V32]] : i1, f32
// RIGHT-NEXT:   %[[V37:.*]] = spirv.Bitcast %[[ARG0]] : f32 to i32
// RIGHT-NEXT:   %[[CST0_I32_10:.*]] = spirv.Constant 0 : i32
// RIGHT-NEXT:   %[[V38:.*]] = spirv.SLessThan %[[V37]], %[[CST0_I32_10]] : i32
// RIGHT-NEXT:   %[[V39:.*]] = spirv.FNegate %[[V36]] : f32
// RIGHT-NEXT:   %[[V40:.*]] = spirv.Select %[[V38]], %[[V39]], %[[V36]] : i1, f32
// RIGHT-NEXT:   %[[CST1_I32:.*]] = spirv.Constant 1 : i32
// RIGHT-NEXT:   %[[CST1_I32_11:.*]] = spirv.Constant 1 : i32
// RIGHT-NEXT:   %[[V41:.*]] = spirv.BitwiseAnd %[[C3_I32]], %[[CST1_I32_11]] : i32
// RIGHT-NEXT:   %[[CST0_I32_12:.*]] = spirv.Constant 0 : i32
// RIGHT-NEXT:   %[[V42:.*]] = spirv.INotEqual %[[V41]], %[[CST0_I32_12]] : i32
// RIGHT-NEXT:   %[[V43:.*]] = spirv.IMul %[[CST1_I32]], %[[ARG2]] : i32
// RIGHT-NEXT:   %[[V44:.*]] = spirv.Select %[[V42]], %[[V43]], %[[CST1_I32]] : i1, i32
// RIGHT-NEXT:   %[[V45:.*]] = spirv.IMul %[[ARG2]], %[[ARG2]] : i32
// RIGHT-NEXT:   %[[CST2_I32:.*]] = spirv.Constant 2 : i32
// RIGHT-NEXT:   %[[V46:.*]] = spirv.BitwiseAnd %[[C3_I32]], %[[CST2_I32]] : i32
// RIGHT-NEXT:   %[[CST0_I32_13:.*]] = spirv.Constant 0 : i32
// RIGHT-NEXT:   %[[V47:.*]] = spirv.INotEqual %[[V46]], %[[CST0_I32_13]] : i32
// RIGHT-NEXT:   %[[V48:.*]] = spirv.IMul %[[V44]], %[[V45]] : i32
// RIGHT-NEXT:   %[[V49:.*]] = spirv.Select %[[V47]], %[[V48]], %[[V44]] : i1, i32
// RIGHT-NEXT:   %[[CST1_I32_14:.*]] = spirv.Constant 1 : i32
// RIGHT-NEXT:   %[[V50:.*]] = spirv.IAdd %[[ARG2]], %[[CST1_I32_14]] : i32
// RIGHT-NEXT:   %[[CST2_I32_15:.*]] = spirv.Constant 2 : i32
// RIGHT-NEXT:   %[[V51:.*]] = spirv.UGreaterThan %[[V50]], %[[CST2_I32_15]] : i32
// RIGHT-NEXT:   %[[CST0_I32_16:.*]] = spirv.Constant 0 : i32
// RIGHT-NEXT:   %[[V52:.*]] = spirv.SLessThan %[[C3_I32]], %[[CST0_I32_16]] : i32
// RIGHT-NEXT:   %[[V53:.*]] = spirv.LogicalAnd %[[V51]], %[[V52]] : i1
// RIGHT-NEXT:   %[[CST0_I32_17:.*]] = spirv.Constant 0 : i32
// RIGHT-NEXT:   %[[V54:.*]] = spirv.Select %[[V53]], %[[CST0_I32_17]], %[[V49]] : i1, i32
// RIGHT-NEXT:   return %[[V3]], %[[V4]], %[[V11]], %[[V12]], %[[V13]], %[[V40]], %[[V54]] : f32, f32, f32, f32, f32, f32, i32
// RIGHT-NEXT: }
// MLIR-LABEL: func.func @left_by_mlir(
// MLIR-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: i32) -> (f32, f32, f32, f32, f32, f32, i32) {
// MLIR-NEXT:   %[[C3_I32:.*]] = arith.constant 3 : i32
// MLIR-NEXT:   %[[V0:.*]] = math.trunc %[[ARG0]] : f32
// MLIR-NEXT:   %[[V1:.*]] = math.exp2 %[[ARG0]] : f32
// MLIR-NEXT:   %[[V2:.*]] = math.cbrt %[[ARG0]] : f32
// MLIR-NEXT:   %[[SIN:.*]], %[[COS:.*]] = math.sincos %[[ARG0]] fastmath<fast> : f32
// MLIR-NEXT:   %[[V3:.*]] = math.atan2 %[[ARG0]], %[[ARG1]] : f32
// MLIR-NEXT:   %[[V4:.*]] = math.ipowi %[[ARG2]], %[[C3_I32]] : i32
// MLIR-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[SIN]], %[[COS]], %[[V3]], %[[V4]] : f32, f32, f32, f32, f32, f32, i32
// MLIR-NEXT: }
func.func @left_by_mlir(%x: f32, %y: f32, %n: i32) -> (f32, f32, f32, f32, f32, f32, i32) {
  %three = arith.constant 3 : i32
  %0 = math.trunc %x : f32
  %1 = math.exp2 %x : f32
  %2 = math.cbrt %x : f32
  %3, %4 = math.sincos %x fastmath<fast> : f32
  %5 = math.atan2 %x, %y : f32
  %6 = math.ipowi %n, %three : i32
  return %0, %1, %2, %3, %4, %5, %6 : f32, f32, f32, f32, f32, f32, i32
}

}
