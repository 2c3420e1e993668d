// RUN: spv-opt --convert-complex-to-spirv %s | FileCheck %s --check-prefixes=CHECK,RIGHT
// RUN: spv-opt --bug-compatible --convert-complex-to-spirv %s | FileCheck %s --check-prefixes=CHECK,MLIR

// CHECK-LABEL: func.func @parts(
// CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: complex<f32>) -> (complex<f32>, complex<f32>, f32, f32) {
// CHECK-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG2]] : complex<f32> to vector<2xf32>
// CHECK-NEXT:   %[[CST_VEC_2XF32:.*]] = spirv.Constant dense<[1.000000e+00, 2.000000e+00]> : vector<2xf32>
// CHECK-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[CST_VEC_2XF32]] : vector<2xf32> to complex<f32>
// CHECK-NEXT:   %[[V2:.*]] = spirv.CompositeConstruct %[[ARG0]], %[[ARG1]] : (f32, f32) -> vector<2xf32>
// CHECK-NEXT:   %[[V3:.*]] = builtin.unrealized_conversion_cast %[[V2]] : vector<2xf32> to complex<f32>
// CHECK-NEXT:   %[[V4:.*]] = spirv.CompositeExtract %[[V0]][0 : i32] : vector<2xf32>
// CHECK-NEXT:   %[[V5:.*]] = spirv.CompositeExtract %[[V0]][1 : i32] : vector<2xf32>
// CHECK-NEXT:   return %[[V1]], %[[V3]], %[[V4]], %[[V5]] : complex<f32>, complex<f32>, f32, f32
// CHECK-NEXT: }
func.func @parts(%x: f32, %y: f32, %z: complex<f32>) -> (complex<f32>, complex<f32>, f32, f32) {
  %0 = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
  %1 = complex.create %x, %y : complex<f32>
  %2 = complex.re %z : complex<f32>
  %3 = complex.im %z : complex<f32>
  return %0, %1, %2, %3 : complex<f32>, complex<f32>, f32, f32
}

// RIGHT-LABEL: func.func @arithmetic(
// RIGHT-SAME: %[[ARG0:.*]]: complex<f32>, %[[ARG1:.*]]: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, f32, i1, i1) {
// RIGHT-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : complex<f32> to vector<2xf32>
// RIGHT-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : complex<f32> to vector<2xf32>
// RIGHT-NEXT:   %[[V2:.*]] = spirv.FAdd %[[V1]], %[[V0]] : vector<2xf32>
// RIGHT-NEXT:   %[[V3:.*]] = builtin.unrealized_conversion_cast %[[V2]] : vector<2xf32> to complex<f32>
// RIGHT-NEXT:   %[[V4:.*]] = spirv.FSub %[[V1]], %[[V0]] : vector<2xf32>
// RIGHT-NEXT:   %[[V5:.*]] = builtin.unrealized_conversion_cast %[[V4]] : vector<2xf32> to complex<f32>
// RIGHT-NEXT:   %[[V6:.*]] = spirv.FMul %[[V1]], %[[V0]] : vector<2xf32>
// RIGHT-NEXT:   %[[V7:.*]] = spirv.CompositeExtract %[[V6]][0 : i32] : vector<2xf32>
// RIGHT-NEXT:   %[[V8:.*]] = spirv.CompositeExtract %[[V6]][1 : i32] : vector<2xf32>
// RIGHT-NEXT:   %[[V9:.*]] = spirv.FSub %[[V7]], %[[V8]] : f32
// RIGHT-NEXT:   %[[V10:.*]] = spirv.VectorShuffle [1 : i32, 0 : i32] %[[V0]], %[[V0]] : vector<2xf32>, vector<2xf32> -> vector<2xf32>
// RIGHT-NEXT:   %[[V11:.*]] = spirv.FMul %[[V1]], %[[V10]] : vector<2xf32>
// RIGHT-NEXT:   %[[V12:.*]] = spirv.CompositeExtract %[[V11]][0 : i32] : vector<2xf32>
// RIGHT-NEXT:   %[[V13:.*]] = spirv.CompositeExtract %[[V11]][1 : i32] : vector<2xf32>
// RIGHT-NEXT:   %[[V14:.*]] = spirv.FAdd %[[V12]], %[[V13]] : f32
// RIGHT-NEXT:   %[[V15:.*]] = spirv.CompositeConstruct %[[V9]], %[[V14]] : (f32, f32) -> vector<2xf32>
// RIGHT-NEXT:   %[[V16:.*]] = builtin.unrealized_conversion_cast %[[V15]] : vector<2xf32> to complex<f32>
// RIGHT-NEXT:   %[[V17:.*]] = spirv.GL.FAbs %[[V0]] : vector<2xf32>
// RIGHT-NEXT:   %[[V18:.*]] = spirv.CompositeExtract %[[V17]][0 : i32] : vector<2xf32>
// RIGHT-NEXT:   %[[V19:.*]] = spirv.CompositeExtract %[[V17]][1 : i32] : vector<2xf32>
// RIGHT-NEXT:   %[[V20:.*]] = spirv.GL.FMax %[[V18]], %[[V19]] : f32
// RIGHT-NEXT:   %[[V21:.*]] = spirv.CompositeConstruct %[[V20]], %[[V20]] : (f32, f32) -> vector<2xf32>
// RIGHT-NEXT:   %[[V22:.*]] = spirv.FDiv %[[V0]], %[[V21]] : vector<2xf32>
// RIGHT-NEXT:   %[[V23:.*]] = spirv.FMul %[[V0]], %[[V22]] : vector<2xf32>
// RIGHT-NEXT:   %[[V24:.*]] = spirv.CompositeExtract %[[V23]][0 : i32] : vector<2xf32>
// RIGHT-NEXT:   %[[V25:.*]] = spirv.CompositeExtract %[[V23]][1 : i32] : vector<2xf32>
// RIGHT-NEXT:   %[[V26:.*]] = spirv.FAdd %[[V24]], %[[V25]] : f32
// RIGHT-NEXT:   %[[V27:.*]] = spirv.CompositeExtract %[[V22]][1 : i32] : vector<2xf32>
// RIGHT-NEXT:   %[[V28:.*]] = spirv.FNegate %[[V27]] : f32
// RIGHT-NEXT:   %[[V29:.*]] = spirv.CompositeInsert %[[V28]], %[[V22]][1 : i32] : f32 into vector<2xf32>
// RIGHT-NEXT:   %[[V30:.*]] = spirv.FMul %[[V1]], %[[V29]] : vector<2xf32>
// RIGHT-NEXT:   %[[V31:.*]] = spirv.CompositeExtract %[[V30]][0 : i32] : vector<2xf32>
// RIGHT-NEXT:   %[[V32:.*]] = spirv.CompositeExtract %[[V30]][1 : i32] : vector<2xf32>
// RIGHT-NEXT:   %[[V33:.*]] = spirv.FSub %[[V31]], %[[V32]] : f32
// RIGHT-NEXT:   %[[V34:.*]] = spirv.VectorShuffle [1 : i32, 0 : i32] %[[V29]], %[[V29]] : vector<2xf32>, vector<2xf32> -> vector<2xf32>
// RIGHT-NEXT:   %[[V35:.*]] = spirv.FMul %[[V1]], %[[V34]] : vector<2xf32>
// RIGHT-NEXT:   %[[V36:.*]] = spirv.CompositeExtract %[[V35]][0 : i32] : vector<2xf32>
// RIGHT-NEXT:   %[[V37:.*]] = spirv.CompositeExtract %[[V35]][1 : i32] : vector<2xf32>
// RIGHT-NEXT:   %[[V38:.*]] = spirv.FAdd %[[V36]], %[[V37]] : f32
// RIGHT-NEXT:   %[[V39:.*]] = spirv.CompositeConstruct %[[V33]], %[[V38]] : (f32, f32) -> vector<2xf32>
// RIGHT-NEXT:   %[[V40:.*]] = spirv.CompositeConstruct %[[V26]], %[[V26]] : (f32, f32) -> vector<2xf32>
// RIGHT-NEXT:   %[[V41:.*]] = spirv.FDiv %[[V39]], %[[V40]] : vector<2xf32>
// RIGHT-NEXT:   %[[V42:.*]] = builtin.unrealized_conversion_cast %[[V41]] : vector<2xf32> to complex<f32>
// RIGHT-NEXT:   %[[V43:.*]] = spirv.FNegate %[[V1]] : vector<2xf32>
// RIGHT-NEXT:   %[[V44:.*]] = builtin.unrealized_conversion_cast %[[V43]] : vector<2xf32> to complex<f32>
// RIGHT-NEXT:   %[[V45:.*]] = spirv.CompositeExtract %[[V1]][1 : i32] : vector<2xf32>
// RIGHT-NEXT:   %[[V46:.*]] = spirv.FNegate %[[V45]] : f32
// RIGHT-NEXT:   %[[V47:.*]] = spirv.CompositeInsert %[[V46]], %[[V1]][1 : i32] : f32 into vector<2xf32>
// RIGHT-NEXT:   %[[V48:.*]] = builtin.unrealized_conversion_cast %[[V47]] : vector<2xf32> to complex<f32>
// RIGHT-NEXT:   %[[V49:.*]] = spirv.GL.FAbs %[[V1]] : vector<2xf32>
// RIGHT-NEXT:   %[[V50:.*]] = spirv.CompositeExtract %[[V49]][0 : i32] : vector<2xf32>
// RIGHT-NEXT:   %[[V51:.*]] = spirv.CompositeExtract %[[V49]][1 : i32] : vector<2xf32>
// RIGHT-NEXT:   %[[V52:.*]] = spirv.GL.FMax %[[V50]], %[[V51]] : f32
// RIGHT-NEXT:   %[[CST_F32:.*]] = spirv.Constant 0.000000e+00 : f32
// RIGHT-NEXT:   %[[V53:.*]] = spirv.FOrdEqual %[[V52]], %[[CST_F32]] : f32
// RIGHT-NEXT:   %[[V54:.*]] = spirv.IsInf %[[V52]] : f32
// RIGHT-NEXT:   %[[V55:.*]] = spirv.LogicalOr %[[V53]], %[[V54]] : i1
// RIGHT-NEXT:   %[[CST_F32_0:.*]] = spirv.Constant 1.000000e+00 : f32
// RIGHT-NEXT:   %[[V56:.*]] = spirv.Select %[[V55]], %[[CST_F32_0]], %[[V52]] : i1, f32
// RIGHT-NEXT:   %[[V57:.*]] = spirv.CompositeConstruct %[[V56]], %[[V56]] : (f32, f32) -> vector<2xf32>
// RIGHT-NEXT:   %[[V58:.*]] = spirv.FDiv %[[V1]], %[[V57]] : vector<2xf32>
// RIGHT-NEXT:   %[[V59:.*]] = spirv.FMul %[[V58]], %[[V58]] : vector<2xf32>
// RIGHT-NEXT:   %[[V60:.*]] = spirv.CompositeExtract %[[V59]][0 : i32] : vector<2xf32>
// RIGHT-NEXT:   %[[V61:.*]] = spirv.CompositeExtract %[[V59]][1 : i32] : vector<2xf32>
// RIGHT-NEXT:   %[[V62:.*]] = spirv.FAdd %[[V60]], %[[V61]] : f32
// RIGHT-NEXT:   %[[V63:.*]] = spirv.GL.Sqrt %[[V62]] : f32
// RIGHT-NEXT:   %[[V64:.*]] = spirv.FMul %[[V56]], %[[V63]] : f32
// RIGHT-NEXT:   %[[V65:.*]] = spirv.FOrdEqual %[[V1]], %[[V0]] : vector<2xf32>
// RIGHT-NEXT:   %[[V66:.*]] = spirv.CompositeExtract %[[V65]][0 : i32] : vector<2xi1>
// RIGHT-NEXT:   %[[V67:.*]] = spirv.CompositeExtract %[[V65]][1 : i32] : vector<2xi1>
// RIGHT-NEXT:   %[[V68:.*]] = spirv.LogicalAnd %[[V66]], %[[V67]] : i1
// RIGHT-NEXT:   %[[V69:.*]] = spirv.FUnordNotEqual %[[V1]], %[[V0]] : vector<2xf32>
// RIGHT-NEXT:   %[[V70:.*]] = spirv.CompositeExtract %[[V69]][0 : i32] : vector<2xi1>
// RIGHT-NEXT:   %[[V71:.*]] = spirv.CompositeExtract %[[V69]][1 : i32] : vector<2xi1>
// RIGHT-NEXT:   %[[V72:.*]] = spirv.LogicalOr %[[V70]], %[[V71]] : i1
// RIGHT-NEXT:   return %[[V3]], %[[V5]], %[[V16]], %[[V42]], %[[V44]], %[[V48]], %[[V64]], %[[V68]], %[[V72]] : complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, f32, i1, i1
// RIGHT-NEXT: }
// MLIR-LABEL: func.func @arithmetic(
// MLIR-SAME: %[[ARG0:.*]]: complex<f32>, %[[ARG1:.*]]: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, f32, i1, i1) {
// MLIR-NEXT:   %[[V0:.*]] = complex.add %[[ARG0]], %[[ARG1]] : complex<f32>
// MLIR-NEXT:   %[[V1:.*]] = complex.sub %[[ARG0]], %[[ARG1]] : complex<f32>
// MLIR-NEXT:   %[[V2:.*]] = complex.mul %[[ARG0]], %[[ARG1]] : complex<f32>
// MLIR-NEXT:   %[[V3:.*]] = complex.div %[[ARG0]], %[[ARG1]] : complex<f32>
// MLIR-NEXT:   %[[V4:.*]] = complex.neg %[[ARG0]] : complex<f32>
// MLIR-NEXT:   %[[V5:.*]] = complex.conj %[[ARG0]] : complex<f32>
// MLIR-NEXT:   %[[V6:.*]] = complex.abs %[[ARG0]] : complex<f32>
// MLIR-NEXT:   %[[V7:.*]] = complex.eq %[[ARG0]], %[[ARG1]] : complex<f32>
// MLIR-NEXT:   %[[V8:.*]] = complex.neq %[[ARG0]], %[[ARG1]] : complex<f32>
// MLIR-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V4]], %[[V5]], %[[V6]], %[[V7]], %[[V8]] : complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, f32, i1, i1
// MLIR-NEXT: }
func.func @arithmetic(%z: complex<f32>, %w: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, f32, i1, i1) {
  %0 = complex.add %z, %w : complex<f32>
  %1 = complex.sub %z, %w : complex<f32>
  %2 = complex.mul %z, %w : complex<f32>
  %3 = complex.div %z, %w : complex<f32>
  %4 = complex.neg %z : complex<f32>
  %5 = complex.conj %z : complex<f32>
  %6 = complex.abs %z : complex<f32>
  %7 = complex.eq %z, %w : complex<f32>
  %8 = complex.neq %z, %w : complex<f32>
  return %0, %1, %2, %3, %4, %5, %6, %7, %8 : complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, f32, i1, i1
}
