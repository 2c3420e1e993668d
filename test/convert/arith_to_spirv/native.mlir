// RUN: spv-opt --convert-arith-to-spirv %s | FileCheck %s --check-prefixes=CHECK,RIGHT
// RUN: spv-opt --bug-compatible --convert-arith-to-spirv %s | FileCheck %s --check-prefixes=CHECK,MLIR

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8, Int16, Int64, Float16, Float64], []>, #spirv.resource_limits<>>} {

// CHECK-LABEL: func.func @constants() -> (index, f16, vector<2xindex>, vector<1xi8>, tensor<2x2xi32>) {
// CHECK-NEXT:   %[[CST3_I32:.*]] = spirv.Constant 3 : i32
// CHECK-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[CST3_I32]] : i32 to index
// CHECK-NEXT:   %[[CST_F16:.*]] = spirv.Constant 5.000000e-01 : f16
// CHECK-NEXT:   %[[CST_VEC_2XI32:.*]] = spirv.Constant dense<[1, 2]> : vector<2xi32>
// CHECK-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[CST_VEC_2XI32]] : vector<2xi32> to vector<2xindex>
// CHECK-NEXT:   %[[CST7_I8:.*]] = spirv.Constant 7 : i8
// CHECK-NEXT:   %[[V2:.*]] = builtin.unrealized_conversion_cast %[[CST7_I8]] : i8 to vector<1xi8>
// CHECK-NEXT:   %[[CST:.*]] = spirv.Constant dense<[1, 2, 3, 4]> : tensor<4xi32> : !spirv.array<4 x i32>
// CHECK-NEXT:   %[[V3:.*]] = builtin.unrealized_conversion_cast %[[CST]] : !spirv.array<4 x i32> to tensor<2x2xi32>
// CHECK-NEXT:   return %[[V0]], %[[CST_F16]], %[[V1]], %[[V2]], %[[V3]] : index, f16, vector<2xindex>, vector<1xi8>, tensor<2x2xi32>
// CHECK-NEXT: }
func.func @constants() -> (index, f16, vector<2xindex>, vector<1xi8>, tensor<2x2xi32>) {
  %0 = arith.constant 3 : index
  %1 = arith.constant 0.5 : f16
  %2 = arith.constant dense<[1, 2]> : vector<2xindex>
  %3 = arith.constant dense<7> : vector<1xi8>
  %4 = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
  return %0, %1, %2, %3, %4 : index, f16, vector<2xindex>, vector<1xi8>, tensor<2x2xi32>
}

// CHECK-LABEL: func.func @integers(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i1, i32, i1, i32, i32, i32, i32) {
// CHECK-NEXT:   %[[V0:.*]] = spirv.IAdd %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V1:.*]] = spirv.ISub %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V2:.*]] = spirv.IMul %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V3:.*]] = spirv.UDiv %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V4:.*]] = spirv.SDiv %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V5:.*]] = spirv.UMod %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V6:.*]] = spirv.ShiftLeftLogical %[[ARG0]], %[[ARG1]] : i32, i32
// CHECK-NEXT:   %[[V7:.*]] = spirv.ShiftRightLogical %[[ARG0]], %[[ARG1]] : i32, i32
// CHECK-NEXT:   %[[V8:.*]] = spirv.ShiftRightArithmetic %[[ARG0]], %[[ARG1]] : i32, i32
// CHECK-NEXT:   %[[V9:.*]] = spirv.BitwiseAnd %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V10:.*]] = spirv.BitwiseOr %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V11:.*]] = spirv.BitwiseXor %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V12:.*]] = spirv.GL.SMax %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V13:.*]] = spirv.GL.UMax %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V14:.*]] = spirv.GL.SMin %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V15:.*]] = spirv.GL.UMin %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V16:.*]] = spirv.ULessThanEqual %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V17:.*]] = spirv.IAddCarry %[[ARG0]], %[[ARG1]] : !spirv.struct<(i32, i32)>
// CHECK-NEXT:   %[[V18:.*]] = spirv.CompositeExtract %[[V17]][0 : i32] : !spirv.struct<(i32, i32)>
// CHECK-NEXT:   %[[V19:.*]] = spirv.CompositeExtract %[[V17]][1 : i32] : !spirv.struct<(i32, i32)>
// CHECK-NEXT:   %[[CST1_I32:.*]] = spirv.Constant 1 : i32
// CHECK-NEXT:   %[[V20:.*]] = spirv.IEqual %[[V19]], %[[CST1_I32]] : i32
// CHECK-NEXT:   %[[V21:.*]] = spirv.SMulExtended %[[ARG0]], %[[ARG1]] : !spirv.struct<(i32, i32)>
// CHECK-NEXT:   %[[V22:.*]] = spirv.CompositeExtract %[[V21]][0 : i32] : !spirv.struct<(i32, i32)>
// CHECK-NEXT:   %[[V23:.*]] = spirv.CompositeExtract %[[V21]][1 : i32] : !spirv.struct<(i32, i32)>
// CHECK-NEXT:   %[[V24:.*]] = spirv.UMulExtended %[[ARG0]], %[[ARG1]] : !spirv.struct<(i32, i32)>
// CHECK-NEXT:   %[[V25:.*]] = spirv.CompositeExtract %[[V24]][0 : i32] : !spirv.struct<(i32, i32)>
// CHECK-NEXT:   %[[V26:.*]] = spirv.CompositeExtract %[[V24]][1 : i32] : !spirv.struct<(i32, i32)>
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V4]], %[[V5]], %[[V6]], %[[V7]], %[[V8]], %[[V9]], %[[V10]], %[[V11]], %[[V12]], %[[V13]], %[[V14]], %[[V15]], %[[V16]], %[[V18]], %[[V20]], %[[V22]], %[[V23]], %[[V25]], %[[V26]] : i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i1, i32, i1, i32, i32, i32, i32
// CHECK-NEXT: }
func.func @integers(%a: i32, %b: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i1, i32, i1, i32, i32, i32, i32) {
  %0 = arith.addi %a, %b : i32
  %1 = arith.subi %a, %b : i32
  %2 = arith.muli %a, %b : i32
  %3 = arith.divui %a, %b : i32
  %4 = arith.divsi %a, %b : i32
  %5 = arith.remui %a, %b : i32
  %6 = arith.shli %a, %b : i32
  %7 = arith.shrui %a, %b : i32
  %8 = arith.shrsi %a, %b : i32
  %9 = arith.andi %a, %b : i32
  %10 = arith.ori %a, %b : i32
  %11 = arith.xori %a, %b : i32
  %12 = arith.maxsi %a, %b : i32
  %13 = arith.maxui %a, %b : i32
  %14 = arith.minsi %a, %b : i32
  %15 = arith.minui %a, %b : i32
  %16 = arith.cmpi ule, %a, %b : i32
  %17, %18 = arith.addui_extended %a, %b : i32, i1
  %19, %20 = arith.mulsi_extended %a, %b : i32
  %21, %22 = arith.mului_extended %a, %b : i32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22 : i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i1, i32, i1, i32, i32, i32, i32
}

// CHECK-LABEL: func.func @floats(
// CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, i1, i1) {
// CHECK-NEXT:   %[[V0:.*]] = spirv.FAdd %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %[[V1:.*]] = spirv.FSub %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %[[V2:.*]] = spirv.FMul %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %[[V3:.*]] = spirv.FDiv %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %[[V4:.*]] = spirv.FRem %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %[[V5:.*]] = spirv.GL.FMax %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %[[V6:.*]] = spirv.IsNan %[[ARG0]] : f32
// CHECK-NEXT:   %[[V7:.*]] = spirv.IsNan %[[ARG1]] : f32
// CHECK-NEXT:   %[[V8:.*]] = spirv.Select %[[V6]], %[[ARG1]], %[[V5]] : i1, f32
// CHECK-NEXT:   %[[V9:.*]] = spirv.Select %[[V7]], %[[ARG0]], %[[V8]] : i1, f32
// CHECK-NEXT:   %[[V10:.*]] = spirv.GL.FMin %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %[[V11:.*]] = spirv.GL.FMin %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %[[V12:.*]] = spirv.IsNan %[[ARG0]] : f32
// CHECK-NEXT:   %[[V13:.*]] = spirv.IsNan %[[ARG1]] : f32
// CHECK-NEXT:   %[[V14:.*]] = spirv.Select %[[V12]], %[[ARG0]], %[[V11]] : i1, f32
// CHECK-NEXT:   %[[V15:.*]] = spirv.Select %[[V13]], %[[ARG1]], %[[V14]] : i1, f32
// CHECK-NEXT:   %[[V16:.*]] = spirv.FNegate %[[ARG0]] : f32
// CHECK-NEXT:   %[[V17:.*]] = spirv.FUnordGreaterThan %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %[[V18:.*]] = spirv.IsNan %[[ARG0]] : f32
// CHECK-NEXT:   %[[V19:.*]] = spirv.IsNan %[[ARG1]] : f32
// CHECK-NEXT:   %[[V20:.*]] = spirv.LogicalOr %[[V18]], %[[V19]] : i1
// CHECK-NEXT:   %[[V21:.*]] = spirv.LogicalNot %[[V20]] : i1
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V4]], %[[V9]], %[[V10]], %[[V15]], %[[V16]], %[[V17]], %[[V21]] : f32, f32, f32, f32, f32, f32, f32, f32, f32, i1, i1
// CHECK-NEXT: }
func.func @floats(%x: f32, %y: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, i1, i1) {
  %0 = arith.addf %x, %y : f32
  %1 = arith.subf %x, %y : f32
  %2 = arith.mulf %x, %y : f32
  %3 = arith.divf %x, %y : f32
  %4 = arith.remf %x, %y fastmath<fast> : f32
  %5 = arith.maxnumf %x, %y : f32
  %6 = arith.minnumf %x, %y fastmath<nnan> : f32
  %7 = arith.minimumf %x, %y fastmath<nsz> : f32
  %8 = arith.negf %x : f32
  %9 = arith.cmpf ugt, %x, %y : f32
  %10 = arith.cmpf ord, %x, %y : f32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10 : f32, f32, f32, f32, f32, f32, f32, f32, f32, i1, i1
}

// CHECK-LABEL: func.func @booleans(
// CHECK-SAME: %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i1, %[[ARG2:.*]]: i32) -> (i1, i1, i1, i1, i1, i1, i32, f32, i1) {
// CHECK-NEXT:   %[[V0:.*]] = spirv.LogicalAnd %[[ARG0]], %[[ARG1]] : i1
// CHECK-NEXT:   %[[V1:.*]] = spirv.LogicalOr %[[ARG0]], %[[ARG1]] : i1
// CHECK-NEXT:   %[[V2:.*]] = spirv.LogicalNotEqual %[[ARG0]], %[[ARG1]] : i1
// CHECK-NEXT:   %[[V3:.*]] = spirv.LogicalEqual %[[ARG0]], %[[ARG1]] : i1
// CHECK-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
// CHECK-NEXT:   %[[CST1_I32:.*]] = spirv.Constant 1 : i32
// CHECK-NEXT:   %[[V4:.*]] = spirv.Select %[[ARG0]], %[[CST1_I32]], %[[CST0_I32]] : i1, i32
// CHECK-NEXT:   %[[CST0_I32_0:.*]] = spirv.Constant 0 : i32
// CHECK-NEXT:   %[[CST1_I32_1:.*]] = spirv.Constant 1 : i32
// CHECK-NEXT:   %[[V5:.*]] = spirv.Select %[[ARG1]], %[[CST1_I32_1]], %[[CST0_I32_0]] : i1, i32
// CHECK-NEXT:   %[[V6:.*]] = spirv.ULessThan %[[V4]], %[[V5]] : i32
// CHECK-NEXT:   %[[V7:.*]] = spirv.Select %[[ARG0]], %[[ARG1]], %[[ARG0]] : i1, i1
// CHECK-NEXT:   %[[CSTM1_I32:.*]] = spirv.Constant -1 : i32
// CHECK-NEXT:   %[[CST0_I32_2:.*]] = spirv.Constant 0 : i32
// CHECK-NEXT:   %[[V8:.*]] = spirv.Select %[[ARG0]], %[[CSTM1_I32]], %[[CST0_I32_2]] : i1, i32
// CHECK-NEXT:   %[[CST_F32:.*]] = spirv.Constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[CST_F32_3:.*]] = spirv.Constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[V9:.*]] = spirv.Select %[[ARG0]], %[[CST_F32_3]], %[[CST_F32]] : i1, f32
// CHECK-NEXT:   %[[CST1_I32_4:.*]] = spirv.Constant 1 : i32
// CHECK-NEXT:   %[[V10:.*]] = spirv.BitwiseAnd %[[ARG2]], %[[CST1_I32_4]] : i32
// CHECK-NEXT:   %[[V11:.*]] = spirv.IEqual %[[V10]], %[[CST1_I32_4]] : i32
// CHECK-NEXT:   %[[FALSE:.*]] = spirv.Constant false
// CHECK-NEXT:   %[[TRUE:.*]] = spirv.Constant true
// CHECK-NEXT:   %[[V12:.*]] = spirv.Select %[[V11]], %[[TRUE]], %[[FALSE]] : i1, i1
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V6]], %[[V7]], %[[V8]], %[[V9]], %[[V12]] : i1, i1, i1, i1, i1, i1, i32, f32, i1
// CHECK-NEXT: }
func.func @booleans(%p: i1, %q: i1, %a: i32) -> (i1, i1, i1, i1, i1, i1, i32, f32, i1) {
  %0 = arith.andi %p, %q : i1
  %1 = arith.ori %p, %q : i1
  %2 = arith.xori %p, %q : i1
  %3 = arith.cmpi eq, %p, %q : i1
  %4 = arith.cmpi ult, %p, %q : i1
  %5 = arith.select %p, %q, %p : i1
  %6 = arith.extsi %p : i1 to i32
  %7 = arith.uitofp %p : i1 to f32
  %8 = arith.trunci %a : i32 to i1
  return %0, %1, %2, %3, %4, %5, %6, %7, %8 : i1, i1, i1, i1, i1, i1, i32, f32, i1
}

// CHECK-LABEL: func.func @casts(
// CHECK-SAME: %[[ARG0:.*]]: i16, %[[ARG1:.*]]: f32) -> (i64, i64, index, index, f16, f16, f16, i8, i8, i8, f64, f16) {
// CHECK-NEXT:   %[[V0:.*]] = spirv.SConvert %[[ARG0]] : i16 to i64
// CHECK-NEXT:   %[[V1:.*]] = spirv.UConvert %[[ARG0]] : i16 to i64
// CHECK-NEXT:   %[[V2:.*]] = spirv.SConvert %[[ARG0]] : i16 to i32
// CHECK-NEXT:   %[[V3:.*]] = builtin.unrealized_conversion_cast %[[V2]] : i32 to index
// CHECK-NEXT:   %[[V4:.*]] = spirv.UConvert %[[ARG0]] : i16 to i32
// CHECK-NEXT:   %[[V5:.*]] = builtin.unrealized_conversion_cast %[[V4]] : i32 to index
// CHECK-NEXT:   %[[V6:.*]] = spirv.ConvertSToF %[[ARG0]] : i16 to f16
// CHECK-NEXT:   %[[V7:.*]] = spirv.ConvertUToF %[[ARG0]] : i16 to f16
// CHECK-NEXT:   %[[V8:.*]] = spirv.Bitcast %[[ARG0]] : i16 to f16
// CHECK-NEXT:   %[[V9:.*]] = spirv.ConvertFToS %[[ARG1]] : f32 to i8
// CHECK-NEXT:   %[[V10:.*]] = spirv.ConvertFToU %[[ARG1]] : f32 to i8
// CHECK-NEXT:   %[[V11:.*]] = spirv.SConvert %[[ARG0]] : i16 to i8
// CHECK-NEXT:   %[[V12:.*]] = spirv.FConvert %[[ARG1]] : f32 to f64
// CHECK-NEXT:   %[[V13:.*]] = spirv.FConvert %[[ARG1]] : f32 to f16
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V3]], %[[V5]], %[[V6]], %[[V7]], %[[V8]], %[[V9]], %[[V10]], %[[V11]], %[[V12]], %[[V13]] : i64, i64, index, index, f16, f16, f16, i8, i8, i8, f64, f16
// CHECK-NEXT: }
func.func @casts(%a: i16, %x: f32) -> (i64, i64, index, index, f16, f16, f16, i8, i8, i8, f64, f16) {
  %0 = arith.extsi %a : i16 to i64
  %1 = arith.extui %a : i16 to i64
  %2 = arith.index_cast %a : i16 to index
  %3 = arith.index_castui %a : i16 to index
  %4 = arith.sitofp %a : i16 to f16
  %5 = arith.uitofp %a : i16 to f16
  %6 = arith.bitcast %a : i16 to f16
  %7 = arith.fptosi %x : f32 to i8
  %8 = arith.fptoui %x : f32 to i8
  %9 = arith.trunci %a : i16 to i8
  %10 = arith.extf %x : f32 to f64
  %11 = arith.truncf %x : f32 to f16
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11 : i64, i64, index, index, f16, f16, f16, i8, i8, i8, f64, f16
}

// -2147483648 rem 3 is -2, not 2.
// RIGHT-LABEL: func.func @remainder_of_the_minimum(
// RIGHT-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32) -> i32 {
// RIGHT-NEXT:   %[[V0:.*]] = spirv.GL.SAbs %[[ARG0]] : i32
// RIGHT-NEXT:   %[[V1:.*]] = spirv.GL.SAbs %[[ARG1]] : i32
// RIGHT-NEXT:   %[[V2:.*]] = spirv.UMod %[[V0]], %[[V1]] : i32
// RIGHT-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
// RIGHT-NEXT:   %[[V3:.*]] = spirv.SLessThan %[[ARG0]], %[[CST0_I32]] : i32
// RIGHT-NEXT:   %[[V4:.*]] = spirv.SNegate %[[V2]] : i32
// RIGHT-NEXT:   %[[V5:.*]] = spirv.Select %[[V3]], %[[V4]], %[[V2]] : i1, i32
// RIGHT-NEXT:   return %[[V5]] : i32
// RIGHT-NEXT: }
// MLIR-LABEL: func.func @remainder_of_the_minimum(
// MLIR-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32) -> i32 {
// MLIR-NEXT:   %[[V0:.*]] = spirv.GL.SAbs %[[ARG0]] : i32
// MLIR-NEXT:   %[[V1:.*]] = spirv.GL.SAbs %[[ARG1]] : i32
// MLIR-NEXT:   %[[V2:.*]] = spirv.UMod %[[V0]], %[[V1]] : i32
// MLIR-NEXT:   %[[V3:.*]] = spirv.IEqual %[[ARG0]], %[[V0]] : i32
// MLIR-NEXT:   %[[V4:.*]] = spirv.SNegate %[[V2]] : i32
// MLIR-NEXT:   %[[V5:.*]] = spirv.Select %[[V3]], %[[V2]], %[[V4]] : i1, i32
// MLIR-NEXT:   return %[[V5]] : i32
// MLIR-NEXT: }
func.func @remainder_of_the_minimum(%a: i32, %b: i32) -> i32 {
  %0 = arith.remsi %a, %b : i32
  return %0 : i32
}

// The maximum of -0 and 0 is 0.
// RIGHT-LABEL: func.func @signed_zeros(
// RIGHT-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: f32) -> f32 {
// RIGHT-NEXT:   %[[V0:.*]] = spirv.GL.FMax %[[ARG0]], %[[ARG1]] : f32
// RIGHT-NEXT:   %[[V1:.*]] = spirv.Bitcast %[[ARG0]] : f32 to i32
// RIGHT-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
// RIGHT-NEXT:   %[[V2:.*]] = spirv.SLessThan %[[V1]], %[[CST0_I32]] : i32
// RIGHT-NEXT:   %[[V3:.*]] = spirv.Select %[[V2]], %[[ARG1]], %[[ARG0]] : i1, f32
// RIGHT-NEXT:   %[[V4:.*]] = spirv.FOrdEqual %[[ARG0]], %[[ARG1]] : f32
// RIGHT-NEXT:   %[[V5:.*]] = spirv.Select %[[V4]], %[[V3]], %[[V0]] : i1, f32
// RIGHT-NEXT:   %[[V6:.*]] = spirv.IsNan %[[ARG0]] : f32
// RIGHT-NEXT:   %[[V7:.*]] = spirv.IsNan %[[ARG1]] : f32
// RIGHT-NEXT:   %[[V8:.*]] = spirv.Select %[[V6]], %[[ARG0]], %[[V5]] : i1, f32
// RIGHT-NEXT:   %[[V9:.*]] = spirv.Select %[[V7]], %[[ARG1]], %[[V8]] : i1, f32
// RIGHT-NEXT:   return %[[V9]] : f32
// RIGHT-NEXT: }
// MLIR-LABEL: func.func @signed_zeros(
// MLIR-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: f32) -> f32 {
// MLIR-NEXT:   %[[V0:.*]] = spirv.GL.FMax %[[ARG0]], %[[ARG1]] : f32
// MLIR-NEXT:   %[[V1:.*]] = spirv.IsNan %[[ARG0]] : f32
// MLIR-NEXT:   %[[V2:.*]] = spirv.IsNan %[[ARG1]] : f32
// MLIR-NEXT:   %[[V3:.*]] = spirv.Select %[[V1]], %[[ARG0]], %[[V0]] : i1, f32
// MLIR-NEXT:   %[[V4:.*]] = spirv.Select %[[V2]], %[[ARG1]], %[[V3]] : i1, f32
// MLIR-NEXT:   return %[[V4]] : f32
// MLIR-NEXT: }
func.func @signed_zeros(%x: f32, %y: f32) -> f32 {
  %0 = arith.maximumf %x, %y : f32
  return %0 : f32
}

// True is -1, and 2 is false.
// RIGHT-LABEL: func.func @index_and_boolean(
// RIGHT-SAME: %[[ARG0:.*]]: i1, %[[ARG1:.*]]: index) -> (index, i1) {
// RIGHT-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
// RIGHT-NEXT:   %[[CSTM1_I32:.*]] = spirv.Constant -1 : i32
// RIGHT-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
// RIGHT-NEXT:   %[[V1:.*]] = spirv.Select %[[ARG0]], %[[CSTM1_I32]], %[[CST0_I32]] : i1, i32
// RIGHT-NEXT:   %[[V2:.*]] = builtin.unrealized_conversion_cast %[[V1]] : i32 to index
// RIGHT-NEXT:   %[[CST1_I32:.*]] = spirv.Constant 1 : i32
// RIGHT-NEXT:   %[[V3:.*]] = spirv.BitwiseAnd %[[V0]], %[[CST1_I32]] : i32
// RIGHT-NEXT:   %[[V4:.*]] = spirv.IEqual %[[V3]], %[[CST1_I32]] : i32
// RIGHT-NEXT:   return %[[V2]], %[[V4]] : index, i1
// RIGHT-NEXT: }
// MLIR-LABEL: func.func @index_and_boolean(
// MLIR-SAME: %[[ARG0:.*]]: i1, %[[ARG1:.*]]: index) -> (index, i1) {
// MLIR-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
// MLIR-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
// MLIR-NEXT:   %[[CST1_I32:.*]] = spirv.Constant 1 : i32
// MLIR-NEXT:   %[[V1:.*]] = spirv.Select %[[ARG0]], %[[CST1_I32]], %[[CST0_I32]] : i1, i32
// MLIR-NEXT:   %[[V2:.*]] = builtin.unrealized_conversion_cast %[[V1]] : i32 to index
// MLIR-NEXT:   %[[CST0_I32_0:.*]] = spirv.Constant 0 : i32
// MLIR-NEXT:   %[[V3:.*]] = spirv.INotEqual %[[CST0_I32_0]], %[[V0]] : i32
// MLIR-NEXT:   return %[[V2]], %[[V3]] : index, i1
// MLIR-NEXT: }
func.func @index_and_boolean(%p: i1, %i: index) -> (index, i1) {
  %0 = arith.index_cast %p : i1 to index
  %1 = arith.index_cast %i : index to i1
  return %0, %1 : index, i1
}

// A shader may not put FPRoundingMode on this conversion.
// RIGHT-LABEL: func.func @rounding_mode(
// RIGHT-SAME: %[[ARG0:.*]]: f64) -> f32 {
// RIGHT-NEXT:   %[[V0:.*]] = spirv.FConvert %[[ARG0]] : f64 to f32
// RIGHT-NEXT:   %[[V1:.*]] = spirv.Bitcast %[[V0]] : f32 to i32
// RIGHT-NEXT:   %[[V2:.*]] = spirv.GL.FAbs %[[ARG0]] : f64
// RIGHT-NEXT:   %[[V3:.*]] = spirv.FConvert %[[V0]] : f32 to f64
// RIGHT-NEXT:   %[[V4:.*]] = spirv.GL.FAbs %[[V3]] : f64
// RIGHT-NEXT:   %[[V5:.*]] = spirv.FOrdGreaterThan %[[V4]], %[[V2]] : f64
// RIGHT-NEXT:   %[[CST1_I32:.*]] = spirv.Constant 1 : i32
// RIGHT-NEXT:   %[[V6:.*]] = spirv.ISub %[[V1]], %[[CST1_I32]] : i32
// RIGHT-NEXT:   %[[V7:.*]] = spirv.Select %[[V5]], %[[V6]], %[[V1]] : i1, i32
// RIGHT-NEXT:   %[[V8:.*]] = spirv.FOrdNotEqual %[[V4]], %[[V2]] : f64
// RIGHT-NEXT:   %[[CST_F64:.*]] = spirv.Constant 0.000000e+00 : f64
// RIGHT-NEXT:   %[[V9:.*]] = spirv.FOrdGreaterThan %[[ARG0]], %[[CST_F64]] : f64
// RIGHT-NEXT:   %[[V10:.*]] = spirv.LogicalAnd %[[V8]], %[[V9]] : i1
// RIGHT-NEXT:   %[[CST1_I32_0:.*]] = spirv.Constant 1 : i32
// RIGHT-NEXT:   %[[V11:.*]] = spirv.IAdd %[[V7]], %[[CST1_I32_0]] : i32
// RIGHT-NEXT:   %[[V12:.*]] = spirv.Select %[[V10]], %[[V11]], %[[V7]] : i1, i32
// RIGHT-NEXT:   %[[V13:.*]] = spirv.Bitcast %[[V12]] : i32 to f32
// RIGHT-NEXT:   return %[[V13]] : f32
// RIGHT-NEXT: }
// MLIR-LABEL: func.func @rounding_mode(
// MLIR-SAME: %[[ARG0:.*]]: f64) -> f32 {
// MLIR-NEXT:   %[[V0:.*]] = spirv.FConvert %[[ARG0]] {fp_rounding_mode = #spirv.fp_rounding_mode<RTP>} : f64 to f32
// MLIR-NEXT:   return %[[V0]] : f32
// MLIR-NEXT: }
func.func @rounding_mode(%x: f64) -> f32 {
  %0 = arith.truncf %x upward : f64 to f32
  return %0 : f32
}

}
