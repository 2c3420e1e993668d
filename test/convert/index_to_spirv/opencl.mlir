// RUN: spv-opt --convert-index-to-spirv=use-64bit-index %s | FileCheck %s --check-prefix=RIGHT
// RUN: spv-opt --bug-compatible --convert-index-to-spirv=use-64bit-index %s | FileCheck %s --check-prefix=MLIR

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Kernel, Int64], []>, #spirv.resource_limits<>>} {

// SRem is undefined for the minimum by -1.
// RIGHT-LABEL: func.func @wide(
// RIGHT-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) -> (index, index) {
// RIGHT-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i64
// RIGHT-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : index to i64
// RIGHT-NEXT:   %[[CST64_I64:.*]] = spirv.Constant 64 : i64
// RIGHT-NEXT:   %[[V2:.*]] = builtin.unrealized_conversion_cast %[[CST64_I64]] : i64 to index
// RIGHT-NEXT:   %[[V3:.*]] = spirv.CL.s_abs %[[V1]] : i64
// RIGHT-NEXT:   %[[V4:.*]] = spirv.CL.s_abs %[[V0]] : i64
// RIGHT-NEXT:   %[[V5:.*]] = spirv.UMod %[[V3]], %[[V4]] : i64
// RIGHT-NEXT:   %[[CST0_I64:.*]] = spirv.Constant 0 : i64
// RIGHT-NEXT:   %[[V6:.*]] = spirv.SLessThan %[[V1]], %[[CST0_I64]] : i64
// RIGHT-NEXT:   %[[V7:.*]] = spirv.SNegate %[[V5]] : i64
// RIGHT-NEXT:   %[[V8:.*]] = spirv.Select %[[V6]], %[[V7]], %[[V5]] : i1, i64
// RIGHT-NEXT:   %[[V9:.*]] = builtin.unrealized_conversion_cast %[[V8]] : i64 to index
// RIGHT-NEXT:   return %[[V2]], %[[V9]] : index, index
// RIGHT-NEXT: }
// MLIR-LABEL: func.func @wide(
// MLIR-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) -> (index, index) {
// MLIR-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i64
// MLIR-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : index to i64
// MLIR-NEXT:   %[[CST64_I64:.*]] = spirv.Constant 64 : i64
// MLIR-NEXT:   %[[V2:.*]] = builtin.unrealized_conversion_cast %[[CST64_I64]] : i64 to index
// MLIR-NEXT:   %[[V3:.*]] = spirv.SRem %[[V1]], %[[V0]] : i64
// MLIR-NEXT:   %[[V4:.*]] = builtin.unrealized_conversion_cast %[[V3]] : i64 to index
// MLIR-NEXT:   return %[[V2]], %[[V4]] : index, index
// MLIR-NEXT: }
func.func @wide(%a: index, %b: index) -> (index, index) {
  %0 = index.sizeof
  %1 = index.rems %a, %b
  return %0, %1 : index, index
}

// RIGHT-LABEL: func.func @no_glsl(
// RIGHT-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) -> index {
// RIGHT-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i64
// RIGHT-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : index to i64
// RIGHT-NEXT:   %[[V2:.*]] = spirv.CL.s_max %[[V1]], %[[V0]] : i64
// RIGHT-NEXT:   %[[V3:.*]] = builtin.unrealized_conversion_cast %[[V2]] : i64 to index
// RIGHT-NEXT:   return %[[V3]] : index
// RIGHT-NEXT: }
// MLIR-LABEL: func.func @no_glsl(
// MLIR-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) -> index {
// MLIR-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i64
// MLIR-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : index to i64
// MLIR-NEXT:   %[[V2:.*]] = spirv.GL.SMax %[[V1]], %[[V0]] : i64
// MLIR-NEXT:   %[[V3:.*]] = builtin.unrealized_conversion_cast %[[V2]] : i64 to index
// MLIR-NEXT:   return %[[V3]] : index
// MLIR-NEXT: }
func.func @no_glsl(%a: index, %b: index) -> index {
  %0 = index.maxs %a, %b
  return %0 : index
}

// RIGHT-LABEL: func.func @emulated_operand(
// RIGHT-SAME: %[[ARG0:.*]]: i8) -> index {
// RIGHT-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : i8 to i32
// RIGHT-NEXT:   %[[CST24_I32:.*]] = spirv.Constant 24 : i32
// RIGHT-NEXT:   %[[V1:.*]] = spirv.ShiftLeftLogical %[[V0]], %[[CST24_I32]] : i32, i32
// RIGHT-NEXT:   %[[V2:.*]] = spirv.ShiftRightArithmetic %[[V1]], %[[CST24_I32]] : i32, i32
// RIGHT-NEXT:   %[[V3:.*]] = spirv.SConvert %[[V2]] : i32 to i64
// RIGHT-NEXT:   %[[V4:.*]] = builtin.unrealized_conversion_cast %[[V3]] : i64 to index
// RIGHT-NEXT:   return %[[V4]] : index
// RIGHT-NEXT: }
// MLIR-LABEL: func.func @emulated_operand(
// MLIR-SAME: %[[ARG0:.*]]: i8) -> index {
// MLIR-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : i8 to i32
// MLIR-NEXT:   %[[V1:.*]] = spirv.SConvert %[[V0]] : i32 to i64
// MLIR-NEXT:   %[[V2:.*]] = builtin.unrealized_conversion_cast %[[V1]] : i64 to index
// MLIR-NEXT:   return %[[V2]] : index
// MLIR-NEXT: }
func.func @emulated_operand(%n: i8) -> index {
  %0 = index.casts %n : i8 to index
  return %0 : index
}

}
