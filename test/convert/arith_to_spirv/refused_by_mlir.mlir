// RUN: spv-opt --convert-arith-to-spirv %s | FileCheck %s
// RUN: not spv-opt --bug-compatible --convert-arith-to-spirv %s 2>&1 | grep "failed to legalize operation 'arith.ceildivui'"

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>} {

// CHECK-LABEL: func.func @rounded_divisions(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32) -> (i32, i32, i32) {
// CHECK-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
// CHECK-NEXT:   %[[CST1_I32:.*]] = spirv.Constant 1 : i32
// CHECK-NEXT:   %[[V0:.*]] = spirv.ISub %[[ARG0]], %[[CST1_I32]] : i32
// CHECK-NEXT:   %[[V1:.*]] = spirv.UDiv %[[V0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V2:.*]] = spirv.IAdd %[[V1]], %[[CST1_I32]] : i32
// CHECK-NEXT:   %[[V3:.*]] = spirv.IEqual %[[ARG0]], %[[CST0_I32]] : i32
// CHECK-NEXT:   %[[V4:.*]] = spirv.Select %[[V3]], %[[CST0_I32]], %[[V2]] : i1, i32
// CHECK-NEXT:   %[[V5:.*]] = spirv.SDiv %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V6:.*]] = spirv.IMul %[[V5]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V7:.*]] = spirv.INotEqual %[[V6]], %[[ARG0]] : i32
// CHECK-NEXT:   %[[V8:.*]] = spirv.BitwiseXor %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[CST0_I32_0:.*]] = spirv.Constant 0 : i32
// CHECK-NEXT:   %[[V9:.*]] = spirv.SGreaterThanEqual %[[V8]], %[[CST0_I32_0]] : i32
// CHECK-NEXT:   %[[V10:.*]] = spirv.LogicalAnd %[[V7]], %[[V9]] : i1
// CHECK-NEXT:   %[[CST1_I32_1:.*]] = spirv.Constant 1 : i32
// CHECK-NEXT:   %[[V11:.*]] = spirv.IAdd %[[V5]], %[[CST1_I32_1]] : i32
// CHECK-NEXT:   %[[V12:.*]] = spirv.Select %[[V10]], %[[V11]], %[[V5]] : i1, i32
// CHECK-NEXT:   %[[V13:.*]] = spirv.SDiv %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V14:.*]] = spirv.IMul %[[V13]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V15:.*]] = spirv.INotEqual %[[V14]], %[[ARG0]] : i32
// CHECK-NEXT:   %[[V16:.*]] = spirv.BitwiseXor %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[CST0_I32_2:.*]] = spirv.Constant 0 : i32
// CHECK-NEXT:   %[[V17:.*]] = spirv.SLessThan %[[V16]], %[[CST0_I32_2]] : i32
// CHECK-NEXT:   %[[V18:.*]] = spirv.LogicalAnd %[[V15]], %[[V17]] : i1
// CHECK-NEXT:   %[[CSTM1_I32:.*]] = spirv.Constant -1 : i32
// CHECK-NEXT:   %[[V19:.*]] = spirv.IAdd %[[V13]], %[[CSTM1_I32]] : i32
// CHECK-NEXT:   %[[V20:.*]] = spirv.Select %[[V18]], %[[V19]], %[[V13]] : i1, i32
// CHECK-NEXT:   return %[[V4]], %[[V12]], %[[V20]] : i32, i32, i32
// CHECK-NEXT: }
func.func @rounded_divisions(%a: i32, %b: i32) -> (i32, i32, i32) {
  %0 = arith.ceildivui %a, %b : i32
  %1 = arith.ceildivsi %a, %b : i32
  %2 = arith.floordivsi %a, %b : i32
  return %0, %1, %2 : i32, i32, i32
}

// CHECK-LABEL: func.func @booleans(
// CHECK-SAME: %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i1) -> (i1, i1, i1, i1, i1, f32) {
// CHECK-NEXT:   %[[V0:.*]] = spirv.LogicalNotEqual %[[ARG0]], %[[ARG1]] : i1
// CHECK-NEXT:   %[[V1:.*]] = spirv.LogicalNotEqual %[[ARG0]], %[[ARG1]] : i1
// CHECK-NEXT:   %[[V2:.*]] = spirv.LogicalAnd %[[ARG0]], %[[ARG1]] : i1
// CHECK-NEXT:   %[[CSTM1_I32:.*]] = spirv.Constant -1 : i32
// CHECK-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
// CHECK-NEXT:   %[[V3:.*]] = spirv.Select %[[ARG0]], %[[CSTM1_I32]], %[[CST0_I32]] : i1, i32
// CHECK-NEXT:   %[[CSTM1_I32_0:.*]] = spirv.Constant -1 : i32
// CHECK-NEXT:   %[[CST0_I32_1:.*]] = spirv.Constant 0 : i32
// CHECK-NEXT:   %[[V4:.*]] = spirv.Select %[[ARG1]], %[[CSTM1_I32_0]], %[[CST0_I32_1]] : i1, i32
// CHECK-NEXT:   %[[V5:.*]] = spirv.GL.SMax %[[V3]], %[[V4]] : i32
// CHECK-NEXT:   %[[CST1_I32:.*]] = spirv.Constant 1 : i32
// CHECK-NEXT:   %[[V6:.*]] = spirv.BitwiseAnd %[[V5]], %[[CST1_I32]] : i32
// CHECK-NEXT:   %[[V7:.*]] = spirv.IEqual %[[V6]], %[[CST1_I32]] : i32
// CHECK-NEXT:   %[[CSTM1_I32_2:.*]] = spirv.Constant -1 : i32
// CHECK-NEXT:   %[[CST0_I32_3:.*]] = spirv.Constant 0 : i32
// CHECK-NEXT:   %[[V8:.*]] = spirv.Select %[[ARG0]], %[[CSTM1_I32_2]], %[[CST0_I32_3]] : i1, i32
// CHECK-NEXT:   %[[CSTM1_I32_4:.*]] = spirv.Constant -1 : i32
// CHECK-NEXT:   %[[CST0_I32_5:.*]] = spirv.Constant 0 : i32
// CHECK-NEXT:   %[[V9:.*]] = spirv.Select %[[ARG1]], %[[CSTM1_I32_4]], %[[CST0_I32_5]] : i1, i32
// CHECK-NEXT:   %[[V10:.*]] = spirv.SLessThan %[[V8]], %[[V9]] : i32
// CHECK-NEXT:   %[[CST_F32:.*]] = spirv.Constant -1.000000e+00 : f32
// CHECK-NEXT:   %[[CST_F32_6:.*]] = spirv.Constant 0.000000e+00 : f32
// CHECK-NEXT:   %[[V11:.*]] = spirv.Select %[[ARG0]], %[[CST_F32]], %[[CST_F32_6]] : i1, f32
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[V7]], %[[V10]], %[[V11]] : i1, i1, i1, i1, i1, f32
// CHECK-NEXT: }
func.func @booleans(%p: i1, %q: i1) -> (i1, i1, i1, i1, i1, f32) {
  %0 = arith.addi %p, %q : i1
  %1 = arith.subi %p, %q : i1
  %2 = arith.muli %p, %q : i1
  %3 = arith.maxsi %p, %q : i1
  %4 = arith.cmpi slt, %p, %q : i1
  %5 = arith.sitofp %p : i1 to f32
  return %0, %1, %2, %3, %4, %5 : i1, i1, i1, i1, i1, f32
}

// CHECK-LABEL: func.func @narrow_unsigned(
// CHECK-SAME: %[[ARG0:.*]]: vector<2xi16>) -> (vector<2xi16>, vector<2xi1>) {
// CHECK-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : vector<2xi16> to vector<2xi32>
// CHECK-NEXT:   %[[CST_VEC_2XI32:.*]] = spirv.Constant dense<300> : vector<2xi32>
// CHECK-NEXT:   %[[CST_VEC_2XI32_0:.*]] = spirv.Constant dense<65535> : vector<2xi32>
// CHECK-NEXT:   %[[V1:.*]] = spirv.BitwiseAnd %[[V0]], %[[CST_VEC_2XI32_0]] : vector<2xi32>
// CHECK-NEXT:   %[[V2:.*]] = spirv.UDiv %[[V1]], %[[CST_VEC_2XI32]] : vector<2xi32>
// CHECK-NEXT:   %[[V3:.*]] = builtin.unrealized_conversion_cast %[[V2]] : vector<2xi32> to vector<2xi16>
// CHECK-NEXT:   %[[CST_VEC_2XI32_1:.*]] = spirv.Constant dense<65535> : vector<2xi32>
// CHECK-NEXT:   %[[V4:.*]] = spirv.BitwiseAnd %[[V0]], %[[CST_VEC_2XI32_1]] : vector<2xi32>
// CHECK-NEXT:   %[[V5:.*]] = spirv.ULessThan %[[V4]], %[[CST_VEC_2XI32]] : vector<2xi32>
// CHECK-NEXT:   return %[[V3]], %[[V5]] : vector<2xi16>, vector<2xi1>
// CHECK-NEXT: }
func.func @narrow_unsigned(%a: vector<2xi16>) -> (vector<2xi16>, vector<2xi1>) {
  %limit = arith.constant dense<300> : vector<2xi16>
  %0 = arith.divui %a, %limit : vector<2xi16>
  %1 = arith.cmpi ult, %a, %limit : vector<2xi16>
  return %0, %1 : vector<2xi16>, vector<2xi1>
}

// CHECK-LABEL: func.func @one_condition(
// CHECK-SAME: %[[ARG0:.*]]: i1, %[[ARG1:.*]]: vector<2xf32>, %[[ARG2:.*]]: vector<2xf32>) -> (vector<2xf32>, vector<2xi1>) {
// CHECK-NEXT:   %[[V0:.*]] = spirv.CompositeConstruct %[[ARG0]], %[[ARG0]] : (i1, i1) -> vector<2xi1>
// CHECK-NEXT:   %[[V1:.*]] = spirv.Select %[[V0]], %[[ARG1]], %[[ARG2]] : vector<2xi1>, vector<2xf32>
// CHECK-NEXT:   %[[CST_VEC_2XI1:.*]] = spirv.Constant dense<true> : vector<2xi1>
// CHECK-NEXT:   return %[[V1]], %[[CST_VEC_2XI1]] : vector<2xf32>, vector<2xi1>
// CHECK-NEXT: }
func.func @one_condition(%c: i1, %v: vector<2xf32>, %w: vector<2xf32>) -> (vector<2xf32>, vector<2xi1>) {
  %0 = arith.select %c, %v, %w : vector<2xf32>
  %1 = arith.cmpf true, %v, %w : vector<2xf32>
  return %0, %1 : vector<2xf32>, vector<2xi1>
}

// CHECK-LABEL: func.func @scaling(
// CHECK-SAME: %[[ARG0:.*]]: bf16, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: f8E8M0FNU) -> (f32, bf16) {
// CHECK-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG2]] : f8E8M0FNU to i32
// CHECK-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : bf16 to f32
// CHECK-NEXT:   %[[CST23_I32:.*]] = spirv.Constant 23 : i32
// CHECK-NEXT:   %[[V2:.*]] = spirv.ShiftLeftLogical %[[V0]], %[[CST23_I32]] : i32, i32
// CHECK-NEXT:   %[[CST2139095040_I32:.*]] = spirv.Constant 2139095040 : i32
// CHECK-NEXT:   %[[V3:.*]] = spirv.BitwiseAnd %[[V2]], %[[CST2139095040_I32]] : i32
// CHECK-NEXT:   %[[CST1_I32:.*]] = spirv.Constant 1 : i32
// CHECK-NEXT:   %[[V4:.*]] = spirv.ISub %[[V3]], %[[CST1_I32]] : i32
// CHECK-NEXT:   %[[CST2139095039_I32:.*]] = spirv.Constant 2139095039 : i32
// CHECK-NEXT:   %[[V5:.*]] = spirv.UGreaterThanEqual %[[V4]], %[[CST2139095039_I32]] : i32
// CHECK-NEXT:   %[[CST4194304_I32:.*]] = spirv.Constant 4194304 : i32
// CHECK-NEXT:   %[[V6:.*]] = spirv.BitwiseOr %[[V3]], %[[CST4194304_I32]] : i32
// CHECK-NEXT:   %[[V7:.*]] = spirv.Select %[[V5]], %[[V6]], %[[V3]] : i1, i32
// CHECK-NEXT:   %[[V8:.*]] = spirv.Bitcast %[[V7]] : i32 to f32
// CHECK-NEXT:   %[[V9:.*]] = spirv.FMul %[[V1]], %[[V8]] : f32
// CHECK-NEXT:   %[[CST23_I32_0:.*]] = spirv.Constant 23 : i32
// CHECK-NEXT:   %[[V10:.*]] = spirv.ShiftLeftLogical %[[V0]], %[[CST23_I32_0]] : i32, i32
// CHECK-NEXT:   %[[CST2139095040_I32_1:.*]] = spirv.Constant 2139095040 : i32
// CHECK-NEXT:   %[[V11:.*]] = spirv.BitwiseAnd %[[V10]], %[[CST2139095040_I32_1]] : i32
// CHECK-NEXT:   %[[CST1_I32_2:.*]] = spirv.Constant 1 : i32
// CHECK-NEXT:   %[[V12:.*]] = spirv.ISub %[[V11]], %[[CST1_I32_2]] : i32
// CHECK-NEXT:   %[[CST2139095039_I32_3:.*]] = spirv.Constant 2139095039 : i32
// CHECK-NEXT:   %[[V13:.*]] = spirv.UGreaterThanEqual %[[V12]], %[[CST2139095039_I32_3]] : i32
// CHECK-NEXT:   %[[CST4194304_I32_4:.*]] = spirv.Constant 4194304 : i32
// CHECK-NEXT:   %[[V14:.*]] = spirv.BitwiseOr %[[V11]], %[[CST4194304_I32_4]] : i32
// CHECK-NEXT:   %[[V15:.*]] = spirv.Select %[[V13]], %[[V14]], %[[V11]] : i1, i32
// CHECK-NEXT:   %[[V16:.*]] = spirv.Bitcast %[[V15]] : i32 to f32
// CHECK-NEXT:   %[[V17:.*]] = spirv.FDiv %[[ARG1]], %[[V16]] : f32
// CHECK-NEXT:   %[[V18:.*]] = spirv.Bitcast %[[V17]] : f32 to i32
// CHECK-NEXT:   %[[CST2147483647_I32:.*]] = spirv.Constant 2147483647 : i32
// CHECK-NEXT:   %[[V19:.*]] = spirv.BitwiseAnd %[[V18]], %[[CST2147483647_I32]] : i32
// CHECK-NEXT:   %[[CST16_I32:.*]] = spirv.Constant 16 : i32
// CHECK-NEXT:   %[[V20:.*]] = spirv.ShiftRightLogical %[[V19]], %[[CST16_I32]] : i32, i32
// CHECK-NEXT:   %[[CST1_I32_5:.*]] = spirv.Constant 1 : i32
// CHECK-NEXT:   %[[V21:.*]] = spirv.BitwiseAnd %[[V20]], %[[CST1_I32_5]] : i32
// CHECK-NEXT:   %[[V22:.*]] = spirv.IAdd %[[V19]], %[[V21]] : i32
// CHECK-NEXT:   %[[CST32767_I32:.*]] = spirv.Constant 32767 : i32
// CHECK-NEXT:   %[[V23:.*]] = spirv.IAdd %[[V22]], %[[CST32767_I32]] : i32
// CHECK-NEXT:   %[[CSTM65536_I32:.*]] = spirv.Constant -65536 : i32
// CHECK-NEXT:   %[[V24:.*]] = spirv.BitwiseAnd %[[V23]], %[[CSTM65536_I32]] : i32
// CHECK-NEXT:   %[[CST2139095040_I32_6:.*]] = spirv.Constant 2139095040 : i32
// CHECK-NEXT:   %[[V25:.*]] = spirv.UGreaterThan %[[V19]], %[[CST2139095040_I32_6]] : i32
// CHECK-NEXT:   %[[CST2143289344_I32:.*]] = spirv.Constant 2143289344 : i32
// CHECK-NEXT:   %[[V26:.*]] = spirv.Select %[[V25]], %[[CST2143289344_I32]], %[[V24]] : i1, i32
// CHECK-NEXT:   %[[CSTM2147483648_I32:.*]] = spirv.Constant -2147483648 : i32
// CHECK-NEXT:   %[[V27:.*]] = spirv.BitwiseAnd %[[V18]], %[[CSTM2147483648_I32]] : i32
// CHECK-NEXT:   %[[V28:.*]] = spirv.BitwiseOr %[[V26]], %[[V27]] : i32
// CHECK-NEXT:   %[[V29:.*]] = spirv.Bitcast %[[V28]] : i32 to f32
// CHECK-NEXT:   %[[V30:.*]] = builtin.unrealized_conversion_cast %[[V29]] : f32 to bf16
// CHECK-NEXT:   return %[[V9]], %[[V30]] : f32, bf16
// CHECK-NEXT: }
func.func @scaling(%x: bf16, %y: f32, %s: f8E8M0FNU) -> (f32, bf16) {
  %0 = arith.scaling_extf %x, %s : bf16, f8E8M0FNU to f32
  %1 = arith.scaling_truncf %y, %s : f32, f8E8M0FNU to bf16
  return %0, %1 : f32, bf16
}

}
