// RUN: spv-opt --convert-arith-to-spirv %s | FileCheck %s --check-prefixes=CHECK,RIGHT
// RUN: spv-opt --bug-compatible --convert-arith-to-spirv %s | FileCheck %s --check-prefixes=CHECK,MLIR

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>} {

// CHECK-LABEL: func.func @high_bits_do_not_matter(
// CHECK-SAME: %[[ARG0:.*]]: i8, %[[ARG1:.*]]: i8) -> (i8, i8, i8, i32, i8, f16) {
// CHECK-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : i8 to i32
// CHECK-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : i8 to i32
// CHECK-NEXT:   %[[V2:.*]] = spirv.IAdd %[[V1]], %[[V0]] : i32
// CHECK-NEXT:   %[[V3:.*]] = builtin.unrealized_conversion_cast %[[V2]] : i32 to i8
// CHECK-NEXT:   %[[V4:.*]] = spirv.IMul %[[V1]], %[[V0]] : i32
// CHECK-NEXT:   %[[V5:.*]] = builtin.unrealized_conversion_cast %[[V4]] : i32 to i8
// CHECK-NEXT:   %[[V6:.*]] = spirv.BitwiseXor %[[V1]], %[[V0]] : i32
// CHECK-NEXT:   %[[V7:.*]] = builtin.unrealized_conversion_cast %[[V6]] : i32 to i8
// CHECK-NEXT:   %[[CST255_I32:.*]] = spirv.Constant 255 : i32
// CHECK-NEXT:   %[[V8:.*]] = spirv.BitwiseAnd %[[V1]], %[[CST255_I32]] : i32
// CHECK-NEXT:   %[[CSTM1_I32:.*]] = spirv.Constant -1 : i32
// CHECK-NEXT:   %[[V9:.*]] = builtin.unrealized_conversion_cast %[[CSTM1_I32]] : i32 to i8
// CHECK-NEXT:   %[[CST_F32:.*]] = spirv.Constant 0.0999755859 : f32
// CHECK-NEXT:   %[[V10:.*]] = builtin.unrealized_conversion_cast %[[CST_F32]] : f32 to f16
// CHECK-NEXT:   return %[[V3]], %[[V5]], %[[V7]], %[[V8]], %[[V9]], %[[V10]] : i8, i8, i8, i32, i8, f16
// CHECK-NEXT: }
func.func @high_bits_do_not_matter(%a: i8, %b: i8) -> (i8, i8, i8, i32, i8, f16) {
  %0 = arith.addi %a, %b : i8
  %1 = arith.muli %a, %b : i8
  %2 = arith.xori %a, %b : i8
  %3 = arith.extui %a : i8 to i32
  %4 = arith.constant -1 : i8
  %5 = arith.constant 0.1 : f16
  return %0, %1, %2, %3, %4, %5 : i8, i8, i8, i32, i8, f16
}

// RIGHT-LABEL: func.func @high_bits_matter(
// RIGHT-SAME: %[[ARG0:.*]]: i8, %[[ARG1:.*]]: i8) -> (i8, i8, i8, i1, i16, f32, index, i8, i8) {
// RIGHT-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : i8 to i32
// RIGHT-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : i8 to i32
// RIGHT-NEXT:   %[[CST24_I32:.*]] = spirv.Constant 24 : i32
// RIGHT-NEXT:   %[[V2:.*]] = spirv.ShiftLeftLogical %[[V1]], %[[CST24_I32]] : i32, i32
// RIGHT-NEXT:   %[[V3:.*]] = spirv.ShiftRightArithmetic %[[V2]], %[[CST24_I32]] : i32, i32
// RIGHT-NEXT:   %[[CST24_I32_0:.*]] = spirv.Constant 24 : i32
// RIGHT-NEXT:   %[[V4:.*]] = spirv.ShiftLeftLogical %[[V0]], %[[CST24_I32_0]] : i32, i32
// RIGHT-NEXT:   %[[V5:.*]] = spirv.ShiftRightArithmetic %[[V4]], %[[CST24_I32_0]] : i32, i32
// RIGHT-NEXT:   %[[V6:.*]] = spirv.SDiv %[[V3]], %[[V5]] : i32
// RIGHT-NEXT:   %[[V7:.*]] = builtin.unrealized_conversion_cast %[[V6]] : i32 to i8
// RIGHT-NEXT:   %[[CST255_I32:.*]] = spirv.Constant 255 : i32
// RIGHT-NEXT:   %[[V8:.*]] = spirv.BitwiseAnd %[[V1]], %[[CST255_I32]] : i32
// RIGHT-NEXT:   %[[CST255_I32_1:.*]] = spirv.Constant 255 : i32
// RIGHT-NEXT:   %[[V9:.*]] = spirv.BitwiseAnd %[[V0]], %[[CST255_I32_1]] : i32
// RIGHT-NEXT:   %[[V10:.*]] = spirv.ShiftRightLogical %[[V8]], %[[V9]] : i32, i32
// RIGHT-NEXT:   %[[V11:.*]] = builtin.unrealized_conversion_cast %[[V10]] : i32 to i8
// RIGHT-NEXT:   %[[CST255_I32_2:.*]] = spirv.Constant 255 : i32
// RIGHT-NEXT:   %[[V12:.*]] = spirv.BitwiseAnd %[[V1]], %[[CST255_I32_2]] : i32
// RIGHT-NEXT:   %[[CST255_I32_3:.*]] = spirv.Constant 255 : i32
// RIGHT-NEXT:   %[[V13:.*]] = spirv.BitwiseAnd %[[V0]], %[[CST255_I32_3]] : i32
// RIGHT-NEXT:   %[[V14:.*]] = spirv.GL.UMax %[[V12]], %[[V13]] : i32
// RIGHT-NEXT:   %[[V15:.*]] = builtin.unrealized_conversion_cast %[[V14]] : i32 to i8
// RIGHT-NEXT:   %[[CST255_I32_4:.*]] = spirv.Constant 255 : i32
// RIGHT-NEXT:   %[[V16:.*]] = spirv.BitwiseAnd %[[V1]], %[[CST255_I32_4]] : i32
// RIGHT-NEXT:   %[[CST255_I32_5:.*]] = spirv.Constant 255 : i32
// RIGHT-NEXT:   %[[V17:.*]] = spirv.BitwiseAnd %[[V0]], %[[CST255_I32_5]] : i32
// RIGHT-NEXT:   %[[V18:.*]] = spirv.IEqual %[[V16]], %[[V17]] : i32
// RIGHT-NEXT:   %[[CST24_I32_6:.*]] = spirv.Constant 24 : i32
// RIGHT-NEXT:   %[[V19:.*]] = spirv.ShiftLeftLogical %[[V1]], %[[CST24_I32_6]] : i32, i32
// RIGHT-NEXT:   %[[V20:.*]] = spirv.ShiftRightArithmetic %[[V19]], %[[CST24_I32_6]] : i32, i32
// RIGHT-NEXT:   %[[V21:.*]] = builtin.unrealized_conversion_cast %[[V20]] : i32 to i16
// RIGHT-NEXT:   %[[CST24_I32_7:.*]] = spirv.Constant 24 : i32
// RIGHT-NEXT:   %[[V22:.*]] = spirv.ShiftLeftLogical %[[V1]], %[[CST24_I32_7]] : i32, i32
// RIGHT-NEXT:   %[[V23:.*]] = spirv.ShiftRightArithmetic %[[V22]], %[[CST24_I32_7]] : i32, i32
// RIGHT-NEXT:   %[[V24:.*]] = spirv.ConvertSToF %[[V23]] : i32 to f32
// RIGHT-NEXT:   %[[CST255_I32_8:.*]] = spirv.Constant 255 : i32
// RIGHT-NEXT:   %[[V25:.*]] = spirv.BitwiseAnd %[[V1]], %[[CST255_I32_8]] : i32
// RIGHT-NEXT:   %[[V26:.*]] = builtin.unrealized_conversion_cast %[[V25]] : i32 to index
// RIGHT-NEXT:   %[[CST255_I32_9:.*]] = spirv.Constant 255 : i32
// RIGHT-NEXT:   %[[V27:.*]] = spirv.BitwiseAnd %[[V1]], %[[CST255_I32_9]] : i32
// RIGHT-NEXT:   %[[CST255_I32_10:.*]] = spirv.Constant 255 : i32
// RIGHT-NEXT:   %[[V28:.*]] = spirv.BitwiseAnd %[[V0]], %[[CST255_I32_10]] : i32
// RIGHT-NEXT:   %[[V29:.*]] = spirv.IMul %[[V27]], %[[V28]] : i32
// RIGHT-NEXT:   %[[V30:.*]] = builtin.unrealized_conversion_cast %[[V29]] : i32 to i8
// RIGHT-NEXT:   %[[CST8_I32:.*]] = spirv.Constant 8 : i32
// RIGHT-NEXT:   %[[V31:.*]] = spirv.ShiftRightLogical %[[V29]], %[[CST8_I32]] : i32, i32
// RIGHT-NEXT:   %[[V32:.*]] = builtin.unrealized_conversion_cast %[[V31]] : i32 to i8
// RIGHT-NEXT:   return %[[V7]], %[[V11]], %[[V15]], %[[V18]], %[[V21]], %[[V24]], %[[V26]], %[[V30]], %[[V32]] : i8, i8, i8, i1, i16, f32, index, i8, i8
// RIGHT-NEXT: }
// MLIR-LABEL: func.func @high_bits_matter(
// MLIR-SAME: %[[ARG0:.*]]: i8, %[[ARG1:.*]]: i8) -> (i8, i8, i8, i1, i16, f32, index, i8, i8) {
// MLIR-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : i8 to i32
// MLIR-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : i8 to i32
// MLIR-NEXT:   %[[V2:.*]] = builtin.unrealized_conversion_cast %[[V1]] : i32 to index
// MLIR-NEXT:   %[[V3:.*]] = spirv.SDiv %[[V1]], %[[V0]] : i32
// MLIR-NEXT:   %[[V4:.*]] = builtin.unrealized_conversion_cast %[[V3]] : i32 to i8
// MLIR-NEXT:   %[[V5:.*]] = spirv.ShiftRightLogical %[[V1]], %[[V0]] : i32, i32
// MLIR-NEXT:   %[[V6:.*]] = builtin.unrealized_conversion_cast %[[V5]] : i32 to i8
// MLIR-NEXT:   %[[V7:.*]] = spirv.GL.UMax %[[V1]], %[[V0]] : i32
// MLIR-NEXT:   %[[V8:.*]] = builtin.unrealized_conversion_cast %[[V7]] : i32 to i8
// MLIR-NEXT:   %[[V9:.*]] = spirv.IEqual %[[V1]], %[[V0]] : i32
// MLIR-NEXT:   %[[CST8_I32:.*]] = spirv.Constant 8 : i32
// MLIR-NEXT:   %[[V10:.*]] = spirv.ShiftLeftLogical %[[V1]], %[[CST8_I32]] : i32, i32
// MLIR-NEXT:   %[[V11:.*]] = spirv.ShiftRightArithmetic %[[V10]], %[[CST8_I32]] : i32, i32
// MLIR-NEXT:   %[[V12:.*]] = builtin.unrealized_conversion_cast %[[V11]] : i32 to i16
// MLIR-NEXT:   %[[V13:.*]] = spirv.ConvertSToF %[[V1]] : i32 to f32
// MLIR-NEXT:   %[[V14:.*]] = spirv.UMulExtended %[[V1]], %[[V0]] : !spirv.struct<(i32, i32)>
// MLIR-NEXT:   %[[V15:.*]] = spirv.CompositeExtract %[[V14]][0 : i32] : !spirv.struct<(i32, i32)>
// MLIR-NEXT:   %[[V16:.*]] = builtin.unrealized_conversion_cast %[[V15]] : i32 to i8
// MLIR-NEXT:   %[[V17:.*]] = spirv.CompositeExtract %[[V14]][1 : i32] : !spirv.struct<(i32, i32)>
// MLIR-NEXT:   %[[V18:.*]] = builtin.unrealized_conversion_cast %[[V17]] : i32 to i8
// MLIR-NEXT:   return %[[V4]], %[[V6]], %[[V8]], %[[V9]], %[[V12]], %[[V13]], %[[V2]], %[[V16]], %[[V18]] : i8, i8, i8, i1, i16, f32, index, i8, i8
// MLIR-NEXT: }
func.func @high_bits_matter(%a: i8, %b: i8) -> (i8, i8, i8, i1, i16, f32, index, i8, i8) {
  %0 = arith.divsi %a, %b : i8
  %1 = arith.shrui %a, %b : i8
  %2 = arith.maxui %a, %b : i8
  %3 = arith.cmpi eq, %a, %b : i8
  %4 = arith.extsi %a : i8 to i16
  %5 = arith.sitofp %a : i8 to f32
  %6 = arith.index_castui %a : i8 to index
  %7, %8 = arith.mului_extended %a, %b : i8
  return %0, %1, %2, %3, %4, %5, %6, %7, %8 : i8, i8, i8, i1, i16, f32, index, i8, i8
}

// RIGHT-LABEL: func.func @rounding(
// RIGHT-SAME: %[[ARG0:.*]]: bf16, %[[ARG1:.*]]: bf16) -> (bf16, i16) {
// RIGHT-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : bf16 to f32
// RIGHT-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : bf16 to f32
// RIGHT-NEXT:   %[[V2:.*]] = spirv.FAdd %[[V1]], %[[V0]] : f32
// RIGHT-NEXT:   %[[V3:.*]] = spirv.Bitcast %[[V2]] : f32 to i32
// RIGHT-NEXT:   %[[CST2147483647_I32:.*]] = spirv.Constant 2147483647 : i32
// RIGHT-NEXT:   %[[V4:.*]] = spirv.BitwiseAnd %[[V3]], %[[CST2147483647_I32]] : i32
// RIGHT-NEXT:   %[[CST16_I32:.*]] = spirv.Constant 16 : i32
// RIGHT-NEXT:   %[[V5:.*]] = spirv.ShiftRightLogical %[[V4]], %[[CST16_I32]] : i32, i32
// RIGHT-NEXT:   %[[CST1_I32:.*]] = spirv.Constant 1 : i32
// RIGHT-NEXT:   %[[V6:.*]] = spirv.BitwiseAnd %[[V5]], %[[CST1_I32]] : i32
// RIGHT-NEXT:   %[[V7:.*]] = spirv.IAdd %[[V4]], %[[V6]] : i32
// RIGHT-NEXT:   %[[CST32767_I32:.*]] = spirv.Constant 32767 : i32
// RIGHT-NEXT:   %[[V8:.*]] = spirv.IAdd %[[V7]], %[[CST32767_I32]] : i32
// RIGHT-NEXT:   %[[CSTM65536_I32:.*]] = spirv.Constant -65536 : i32
// RIGHT-NEXT:   %[[V9:.*]] = spirv.BitwiseAnd %[[V8]], %[[CSTM65536_I32]] : i32
// RIGHT-NEXT:   %[[CST2139095040_I32:.*]] = spirv.Constant 2139095040 : i32
// RIGHT-NEXT:   %[[V10:.*]] = spirv.UGreaterThan %[[V4]], %[[CST2139095040_I32]] : i32
// RIGHT-NEXT:   %[[CST2143289344_I32:.*]] = spirv.Constant 2143289344 : i32
// RIGHT-NEXT:   %[[V11:.*]] = spirv.Select %[[V10]], %[[CST2143289344_I32]], %[[V9]] : i1, i32
// RIGHT-NEXT:   %[[CSTM2147483648_I32:.*]] = spirv.Constant -2147483648 : i32
// RIGHT-NEXT:   %[[V12:.*]] = spirv.BitwiseAnd %[[V3]], %[[CSTM2147483648_I32]] : i32
// RIGHT-NEXT:   %[[V13:.*]] = spirv.BitwiseOr %[[V11]], %[[V12]] : i32
// RIGHT-NEXT:   %[[V14:.*]] = spirv.Bitcast %[[V13]] : i32 to f32
// RIGHT-NEXT:   %[[V15:.*]] = builtin.unrealized_conversion_cast %[[V14]] : f32 to bf16
// RIGHT-NEXT:   %[[V16:.*]] = spirv.Bitcast %[[V1]] : f32 to i32
// RIGHT-NEXT:   %[[CST16_I32_0:.*]] = spirv.Constant 16 : i32
// RIGHT-NEXT:   %[[V17:.*]] = spirv.ShiftRightLogical %[[V16]], %[[CST16_I32_0]] : i32, i32
// RIGHT-NEXT:   %[[V18:.*]] = builtin.unrealized_conversion_cast %[[V17]] : i32 to i16
// RIGHT-NEXT:   return %[[V15]], %[[V18]] : bf16, i16
// RIGHT-NEXT: }
// MLIR-LABEL: func.func @rounding(
// MLIR-SAME: %[[ARG0:.*]]: bf16, %[[ARG1:.*]]: bf16) -> (bf16, i16) {
// MLIR-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : bf16 to f32
// MLIR-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : bf16 to f32
// MLIR-NEXT:   %[[V2:.*]] = spirv.FAdd %[[V1]], %[[V0]] : f32
// MLIR-NEXT:   %[[V3:.*]] = builtin.unrealized_conversion_cast %[[V2]] : f32 to bf16
// MLIR-NEXT:   %[[V4:.*]] = spirv.Bitcast %[[V1]] : f32 to i32
// MLIR-NEXT:   %[[V5:.*]] = builtin.unrealized_conversion_cast %[[V4]] : i32 to i16
// MLIR-NEXT:   return %[[V3]], %[[V5]] : bf16, i16
// MLIR-NEXT: }
func.func @rounding(%x: bf16, %y: bf16) -> (bf16, i16) {
  %0 = arith.addf %x, %y : bf16
  %1 = arith.bitcast %x : bf16 to i16
  return %0, %1 : bf16, i16
}

}
