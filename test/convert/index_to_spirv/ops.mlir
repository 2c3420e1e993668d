// RUN: spv-opt --convert-index-to-spirv %s | FileCheck %s --check-prefixes=CHECK,RIGHT
// RUN: spv-opt --bug-compatible --convert-index-to-spirv %s | FileCheck %s --check-prefixes=CHECK,MLIR

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8, Int16, Int64, Float16, Float64], []>, #spirv.resource_limits<>>} {

// CHECK-LABEL: func.func @one_to_one(
// CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) -> (index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, i1) {
// CHECK-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
// CHECK-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : index to i32
// CHECK-NEXT:   %[[V2:.*]] = spirv.IAdd %[[V1]], %[[V0]] : i32
// CHECK-NEXT:   %[[V3:.*]] = builtin.unrealized_conversion_cast %[[V2]] : i32 to index
// CHECK-NEXT:   %[[V4:.*]] = spirv.ISub %[[V1]], %[[V0]] : i32
// CHECK-NEXT:   %[[V5:.*]] = builtin.unrealized_conversion_cast %[[V4]] : i32 to index
// CHECK-NEXT:   %[[V6:.*]] = spirv.IMul %[[V1]], %[[V0]] : i32
// CHECK-NEXT:   %[[V7:.*]] = builtin.unrealized_conversion_cast %[[V6]] : i32 to index
// CHECK-NEXT:   %[[V8:.*]] = spirv.SDiv %[[V1]], %[[V0]] : i32
// CHECK-NEXT:   %[[V9:.*]] = builtin.unrealized_conversion_cast %[[V8]] : i32 to index
// CHECK-NEXT:   %[[V10:.*]] = spirv.UDiv %[[V1]], %[[V0]] : i32
// CHECK-NEXT:   %[[V11:.*]] = builtin.unrealized_conversion_cast %[[V10]] : i32 to index
// CHECK-NEXT:   %[[V12:.*]] = spirv.UMod %[[V1]], %[[V0]] : i32
// CHECK-NEXT:   %[[V13:.*]] = builtin.unrealized_conversion_cast %[[V12]] : i32 to index
// CHECK-NEXT:   %[[V14:.*]] = spirv.GL.SMax %[[V1]], %[[V0]] : i32
// CHECK-NEXT:   %[[V15:.*]] = builtin.unrealized_conversion_cast %[[V14]] : i32 to index
// CHECK-NEXT:   %[[V16:.*]] = spirv.GL.UMax %[[V1]], %[[V0]] : i32
// CHECK-NEXT:   %[[V17:.*]] = builtin.unrealized_conversion_cast %[[V16]] : i32 to index
// CHECK-NEXT:   %[[V18:.*]] = spirv.GL.SMin %[[V1]], %[[V0]] : i32
// CHECK-NEXT:   %[[V19:.*]] = builtin.unrealized_conversion_cast %[[V18]] : i32 to index
// CHECK-NEXT:   %[[V20:.*]] = spirv.GL.UMin %[[V1]], %[[V0]] : i32
// CHECK-NEXT:   %[[V21:.*]] = builtin.unrealized_conversion_cast %[[V20]] : i32 to index
// CHECK-NEXT:   %[[V22:.*]] = spirv.ShiftLeftLogical %[[V1]], %[[V0]] : i32, i32
// CHECK-NEXT:   %[[V23:.*]] = builtin.unrealized_conversion_cast %[[V22]] : i32 to index
// CHECK-NEXT:   %[[V24:.*]] = spirv.ShiftRightArithmetic %[[V1]], %[[V0]] : i32, i32
// CHECK-NEXT:   %[[V25:.*]] = builtin.unrealized_conversion_cast %[[V24]] : i32 to index
// CHECK-NEXT:   %[[V26:.*]] = spirv.ShiftRightLogical %[[V1]], %[[V0]] : i32, i32
// CHECK-NEXT:   %[[V27:.*]] = builtin.unrealized_conversion_cast %[[V26]] : i32 to index
// CHECK-NEXT:   %[[V28:.*]] = spirv.BitwiseAnd %[[V1]], %[[V0]] : i32
// CHECK-NEXT:   %[[V29:.*]] = builtin.unrealized_conversion_cast %[[V28]] : i32 to index
// CHECK-NEXT:   %[[V30:.*]] = spirv.BitwiseOr %[[V1]], %[[V0]] : i32
// CHECK-NEXT:   %[[V31:.*]] = builtin.unrealized_conversion_cast %[[V30]] : i32 to index
// CHECK-NEXT:   %[[V32:.*]] = spirv.BitwiseXor %[[V1]], %[[V0]] : i32
// CHECK-NEXT:   %[[V33:.*]] = builtin.unrealized_conversion_cast %[[V32]] : i32 to index
// CHECK-NEXT:   %[[V34:.*]] = spirv.SGreaterThanEqual %[[V1]], %[[V0]] : i32
// CHECK-NEXT:   return %[[V3]], %[[V5]], %[[V7]], %[[V9]], %[[V11]], %[[V13]], %[[V15]], %[[V17]], %[[V19]], %[[V21]], %[[V23]], %[[V25]], %[[V27]], %[[V29]], %[[V31]], %[[V33]], %[[V34]] : index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, i1
// CHECK-NEXT: }
func.func @one_to_one(%a: index, %b: index) -> (index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, i1) {
  %0 = index.add %a, %b
  %1 = index.sub %a, %b
  %2 = index.mul %a, %b
  %3 = index.divs %a, %b
  %4 = index.divu %a, %b
  %5 = index.remu %a, %b
  %6 = index.maxs %a, %b
  %7 = index.maxu %a, %b
  %8 = index.mins %a, %b
  %9 = index.minu %a, %b
  %10 = index.shl %a, %b
  %11 = index.shrs %a, %b
  %12 = index.shru %a, %b
  %13 = index.and %a, %b
  %14 = index.or %a, %b
  %15 = index.xor %a, %b
  %16 = index.cmp sge(%a, %b)
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16 : index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, i1
}

// CHECK-LABEL: func.func @constants() -> (index, i1, index) {
// CHECK-NEXT:   %[[CSTM5_I32:.*]] = spirv.Constant -5 : i32
// CHECK-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[CSTM5_I32]] : i32 to index
// CHECK-NEXT:   %[[TRUE:.*]] = spirv.Constant true
// CHECK-NEXT:   %[[CST32_I32:.*]] = spirv.Constant 32 : i32
// CHECK-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[CST32_I32]] : i32 to index
// CHECK-NEXT:   return %[[V0]], %[[TRUE]], %[[V1]] : index, i1, index
// CHECK-NEXT: }
func.func @constants() -> (index, i1, index) {
  %0 = index.constant -5
  %1 = index.bool.constant true
  %2 = index.sizeof
  return %0, %1, %2 : index, i1, index
}

// CHECK-LABEL: func.func @casts(
// CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: i8) -> (i64, i32, index) {
// CHECK-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : index to i32
// CHECK-NEXT:   %[[V1:.*]] = spirv.SConvert %[[V0]] : i32 to i64
// CHECK-NEXT:   %[[V2:.*]] = spirv.UConvert %[[ARG1]] : i8 to i32
// CHECK-NEXT:   %[[V3:.*]] = builtin.unrealized_conversion_cast %[[V2]] : i32 to index
// CHECK-NEXT:   return %[[V1]], %[[V0]], %[[V3]] : i64, i32, index
// CHECK-NEXT: }
func.func @casts(%a: index, %n: i8) -> (i64, i32, index) {
  %0 = index.casts %a : index to i64
  %1 = index.casts %a : index to i32
  %2 = index.castu %n : i8 to index
  return %0, %1, %2 : i64, i32, index
}

// CHECK-LABEL: func.func @ceildivu(
// CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) -> index {
// CHECK-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
// CHECK-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : index to i32
// CHECK-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
// CHECK-NEXT:   %[[CST1_I32:.*]] = spirv.Constant 1 : i32
// CHECK-NEXT:   %[[V2:.*]] = spirv.ISub %[[V1]], %[[CST1_I32]] : i32
// CHECK-NEXT:   %[[V3:.*]] = spirv.UDiv %[[V2]], %[[V0]] : i32
// CHECK-NEXT:   %[[V4:.*]] = spirv.IAdd %[[V3]], %[[CST1_I32]] : i32
// CHECK-NEXT:   %[[V5:.*]] = spirv.IEqual %[[V1]], %[[CST0_I32]] : i32
// CHECK-NEXT:   %[[V6:.*]] = spirv.Select %[[V5]], %[[CST0_I32]], %[[V4]] : i1, i32
// CHECK-NEXT:   %[[V7:.*]] = builtin.unrealized_conversion_cast %[[V6]] : i32 to index
// CHECK-NEXT:   return %[[V7]] : index
// CHECK-NEXT: }
func.func @ceildivu(%a: index, %b: index) -> index {
  %0 = index.ceildivu %a, %b
  return %0 : index
}

// -2147483648 by 3 is -715827882.
// RIGHT-LABEL: func.func @ceildivs(
// RIGHT-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) -> index {
// RIGHT-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
// RIGHT-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : index to i32
// RIGHT-NEXT:   %[[V2:.*]] = spirv.SDiv %[[V1]], %[[V0]] : i32
// RIGHT-NEXT:   %[[V3:.*]] = spirv.IMul %[[V2]], %[[V0]] : i32
// RIGHT-NEXT:   %[[V4:.*]] = spirv.INotEqual %[[V3]], %[[V1]] : i32
// RIGHT-NEXT:   %[[V5:.*]] = spirv.BitwiseXor %[[V1]], %[[V0]] : i32
// RIGHT-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
// RIGHT-NEXT:   %[[V6:.*]] = spirv.SGreaterThanEqual %[[V5]], %[[CST0_I32]] : i32
// RIGHT-NEXT:   %[[V7:.*]] = spirv.LogicalAnd %[[V4]], %[[V6]] : i1
// RIGHT-NEXT:   %[[CST1_I32:.*]] = spirv.Constant 1 : i32
// RIGHT-NEXT:   %[[V8:.*]] = spirv.IAdd %[[V2]], %[[CST1_I32]] : i32
// RIGHT-NEXT:   %[[V9:.*]] = spirv.Select %[[V7]], %[[V8]], %[[V2]] : i1, i32
// RIGHT-NEXT:   %[[V10:.*]] = builtin.unrealized_conversion_cast %[[V9]] : i32 to index
// RIGHT-NEXT:   return %[[V10]] : index
// RIGHT-NEXT: }
// MLIR-LABEL: func.func @ceildivs(
// MLIR-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) -> index {
// MLIR-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
// MLIR-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : index to i32
// MLIR-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
// MLIR-NEXT:   %[[CST1_I32:.*]] = spirv.Constant 1 : i32
// MLIR-NEXT:   %[[CSTM1_I32:.*]] = spirv.Constant -1 : i32
// MLIR-NEXT:   %[[V2:.*]] = spirv.SGreaterThan %[[V0]], %[[CST0_I32]] : i32
// MLIR-NEXT:   %[[V3:.*]] = spirv.Select %[[V2]], %[[CSTM1_I32]], %[[CST1_I32]] : i1, i32
// MLIR-NEXT:   %[[V4:.*]] = spirv.IAdd %[[V1]], %[[V3]] : i32
// MLIR-NEXT:   %[[V5:.*]] = spirv.SDiv %[[V4]], %[[V0]] : i32
// MLIR-NEXT:   %[[V6:.*]] = spirv.IAdd %[[V5]], %[[CST1_I32]] : i32
// MLIR-NEXT:   %[[V7:.*]] = spirv.ISub %[[CST0_I32]], %[[V1]] : i32
// MLIR-NEXT:   %[[V8:.*]] = spirv.SDiv %[[V7]], %[[V0]] : i32
// MLIR-NEXT:   %[[V9:.*]] = spirv.ISub %[[CST0_I32]], %[[V8]] : i32
// MLIR-NEXT:   %[[V10:.*]] = spirv.SGreaterThan %[[V1]], %[[CST0_I32]] : i32
// MLIR-NEXT:   %[[V11:.*]] = spirv.LogicalEqual %[[V10]], %[[V2]] : i1
// MLIR-NEXT:   %[[V12:.*]] = spirv.INotEqual %[[V1]], %[[CST0_I32]] : i32
// MLIR-NEXT:   %[[V13:.*]] = spirv.LogicalAnd %[[V11]], %[[V12]] : i1
// MLIR-NEXT:   %[[V14:.*]] = spirv.Select %[[V13]], %[[V6]], %[[V9]] : i1, i32
// MLIR-NEXT:   %[[V15:.*]] = builtin.unrealized_conversion_cast %[[V14]] : i32 to index
// MLIR-NEXT:   return %[[V15]] : index
// MLIR-NEXT: }
func.func @ceildivs(%a: index, %b: index) -> index {
  %0 = index.ceildivs %a, %b
  return %0 : index
}

// -7 by 2 is -4.
// RIGHT-LABEL: func.func @floordivs(
// RIGHT-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) -> index {
// RIGHT-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
// RIGHT-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : index to i32
// RIGHT-NEXT:   %[[V2:.*]] = spirv.SDiv %[[V1]], %[[V0]] : i32
// RIGHT-NEXT:   %[[V3:.*]] = spirv.IMul %[[V2]], %[[V0]] : i32
// RIGHT-NEXT:   %[[V4:.*]] = spirv.INotEqual %[[V3]], %[[V1]] : i32
// RIGHT-NEXT:   %[[V5:.*]] = spirv.BitwiseXor %[[V1]], %[[V0]] : i32
// RIGHT-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
// RIGHT-NEXT:   %[[V6:.*]] = spirv.SLessThan %[[V5]], %[[CST0_I32]] : i32
// RIGHT-NEXT:   %[[V7:.*]] = spirv.LogicalAnd %[[V4]], %[[V6]] : i1
// RIGHT-NEXT:   %[[CSTM1_I32:.*]] = spirv.Constant -1 : i32
// RIGHT-NEXT:   %[[V8:.*]] = spirv.IAdd %[[V2]], %[[CSTM1_I32]] : i32
// RIGHT-NEXT:   %[[V9:.*]] = spirv.Select %[[V7]], %[[V8]], %[[V2]] : i1, i32
// RIGHT-NEXT:   %[[V10:.*]] = builtin.unrealized_conversion_cast %[[V9]] : i32 to index
// RIGHT-NEXT:   return %[[V10]] : index
// RIGHT-NEXT: }
// MLIR-LABEL: func.func @floordivs(
// MLIR-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) -> index {
// MLIR-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
// MLIR-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : index to i32
// MLIR-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
// MLIR-NEXT:   %[[CST1_I32:.*]] = spirv.Constant 1 : i32
// MLIR-NEXT:   %[[CSTM1_I32:.*]] = spirv.Constant -1 : i32
// MLIR-NEXT:   %[[V2:.*]] = spirv.SLessThan %[[V0]], %[[CST0_I32]] : i32
// MLIR-NEXT:   %[[V3:.*]] = spirv.Select %[[V2]], %[[CST1_I32]], %[[CSTM1_I32]] : i1, i32
// MLIR-NEXT:   %[[V4:.*]] = spirv.ISub %[[V3]], %[[V1]] : i32
// MLIR-NEXT:   %[[V5:.*]] = spirv.SDiv %[[V4]], %[[V0]] : i32
// MLIR-NEXT:   %[[V6:.*]] = spirv.ISub %[[CSTM1_I32]], %[[V5]] : i32
// MLIR-NEXT:   %[[V7:.*]] = spirv.SDiv %[[V1]], %[[V0]] : i32
// MLIR-NEXT:   %[[V8:.*]] = spirv.SLessThan %[[V1]], %[[CST0_I32]] : i32
// MLIR-NEXT:   %[[V9:.*]] = spirv.LogicalNotEqual %[[V8]], %[[V2]] : i1
// MLIR-NEXT:   %[[V10:.*]] = spirv.INotEqual %[[V1]], %[[CST0_I32]] : i32
// MLIR-NEXT:   %[[V11:.*]] = spirv.LogicalAnd %[[V9]], %[[V10]] : i1
// MLIR-NEXT:   %[[V12:.*]] = spirv.Select %[[V11]], %[[V7]], %[[V6]] : i1, i32
// MLIR-NEXT:   %[[V13:.*]] = builtin.unrealized_conversion_cast %[[V12]] : i32 to index
// MLIR-NEXT:   return %[[V13]] : index
// MLIR-NEXT: }
func.func @floordivs(%a: index, %b: index) -> index {
  %0 = index.floordivs %a, %b
  return %0 : index
}

// Vulkan leaves SRem undefined for negative operands.
// RIGHT-LABEL: func.func @rems(
// RIGHT-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) -> index {
// RIGHT-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
// RIGHT-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : index to i32
// RIGHT-NEXT:   %[[V2:.*]] = spirv.GL.SAbs %[[V1]] : i32
// RIGHT-NEXT:   %[[V3:.*]] = spirv.GL.SAbs %[[V0]] : i32
// RIGHT-NEXT:   %[[V4:.*]] = spirv.UMod %[[V2]], %[[V3]] : i32
// RIGHT-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
// RIGHT-NEXT:   %[[V5:.*]] = spirv.SLessThan %[[V1]], %[[CST0_I32]] : i32
// RIGHT-NEXT:   %[[V6:.*]] = spirv.SNegate %[[V4]] : i32
// RIGHT-NEXT:   %[[V7:.*]] = spirv.Select %[[V5]], %[[V6]], %[[V4]] : i1, i32
// RIGHT-NEXT:   %[[V8:.*]] = builtin.unrealized_conversion_cast %[[V7]] : i32 to index
// RIGHT-NEXT:   return %[[V8]] : index
// RIGHT-NEXT: }
// MLIR-LABEL: func.func @rems(
// MLIR-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) -> index {
// MLIR-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
// MLIR-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : index to i32
// MLIR-NEXT:   %[[V2:.*]] = spirv.SRem %[[V1]], %[[V0]] : i32
// MLIR-NEXT:   %[[V3:.*]] = builtin.unrealized_conversion_cast %[[V2]] : i32 to index
// MLIR-NEXT:   return %[[V3]] : index
// MLIR-NEXT: }
func.func @rems(%a: index, %b: index) -> index {
  %0 = index.rems %a, %b
  return %0 : index
}

}
