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
// RIGHT-NEXT:   %[[V21:.*]] = spirv.IsNan %[[V18]] : f32
// RIGHT-NEXT:   %[[V22:.*]] = spirv.IsNan %[[V19]] : f32
// RIGHT-NEXT:   %[[V23:.*]] = spirv.Select %[[V21]], %[[V19]], %[[V20]] : i1, f32
// RIGHT-NEXT:   %[[V24:.*]] = spirv.Select %[[V22]], %[[V18]], %[[V23]] : i1, f32
// RIGHT-NEXT:   %[[V25:.*]] = spirv.CompositeConstruct %[[V24]], %[[V24]] : (f32, f32) -> vector<2xf32>
// RIGHT-NEXT:   %[[V26:.*]] = spirv.FDiv %[[V0]], %[[V25]] : vector<2xf32>
// RIGHT-NEXT:   %[[V27:.*]] = spirv.IsInf %[[V0]] : vector<2xf32>
// RIGHT-NEXT:   %[[CST_VEC_2XF32:.*]] = spirv.Constant dense<1.000000e+00> : vector<2xf32>
// RIGHT-NEXT:   %[[V28:.*]] = spirv.Bitcast %[[V0]] : vector<2xf32> to vector<2xi32>
// RIGHT-NEXT:   %[[CST_VEC_2XI32:.*]] = spirv.Constant dense<0> : vector<2xi32>
// RIGHT-NEXT:   %[[V29:.*]] = spirv.SLessThan %[[V28]], %[[CST_VEC_2XI32]] : vector<2xi32>
// RIGHT-NEXT:   %[[V30:.*]] = spirv.GL.FAbs %[[CST_VEC_2XF32]] : vector<2xf32>
// RIGHT-NEXT:   %[[V31:.*]] = spirv.FNegate %[[V30]] : vector<2xf32>
// RIGHT-NEXT:   %[[V32:.*]] = spirv.Select %[[V29]], %[[V31]], %[[V30]] : vector<2xi1>, vector<2xf32>
// RIGHT-NEXT:   %[[V33:.*]] = spirv.Select %[[V27]], %[[V32]], %[[V26]] : vector<2xi1>, vector<2xf32>
// RIGHT-NEXT:   %[[V34:.*]] = spirv.FMul %[[V0]], %[[V33]] : vector<2xf32>
// RIGHT-NEXT:   %[[V35:.*]] = spirv.CompositeExtract %[[V34]][0 : i32] : vector<2xf32>
// RIGHT-NEXT:   %[[V36:.*]] = spirv.CompositeExtract %[[V34]][1 : i32] : vector<2xf32>
// RIGHT-NEXT:   %[[V37:.*]] = spirv.FAdd %[[V35]], %[[V36]] : f32
// RIGHT-NEXT:   %[[V38:.*]] = spirv.CompositeExtract %[[V33]][1 : i32] : vector<2xf32>
// RIGHT-NEXT:   %[[V39:.*]] = spirv.FNegate %[[V38]] : f32
// RIGHT-NEXT:   %[[V40:.*]] = spirv.CompositeInsert %[[V39]], %[[V33]][1 : i32] : f32 into vector<2xf32>
// RIGHT-NEXT:   %[[V41:.*]] = spirv.FMul %[[V1]], %[[V40]] : vector<2xf32>
// RIGHT-NEXT:   %[[V42:.*]] = spirv.CompositeExtract %[[V41]][0 : i32] : vector<2xf32>
// RIGHT-NEXT:   %[[V43:.*]] = spirv.CompositeExtract %[[V41]][1 : i32] : vector<2xf32>
// RIGHT-NEXT:   %[[V44:.*]] = spirv.FSub %[[V42]], %[[V43]] : f32
// RIGHT-NEXT:   %[[V45:.*]] = spirv.VectorShuffle [1 : i32, 0 : i32] %[[V40]], %[[V40]] : vector<2xf32>, vector<2xf32> -> vector<2xf32>
// RIGHT-NEXT:   %[[V46:.*]] = spirv.FMul %[[V1]], %[[V45]] : vector<2xf32>
// RIGHT-NEXT:   %[[V47:.*]] = spirv.CompositeExtract %[[V46]][0 : i32] : vector<2xf32>
// RIGHT-NEXT:   %[[V48:.*]] = spirv.CompositeExtract %[[V46]][1 : i32] : vector<2xf32>
// RIGHT-NEXT:   %[[V49:.*]] = spirv.FAdd %[[V47]], %[[V48]] : f32
// RIGHT-NEXT:   %[[V50:.*]] = spirv.CompositeConstruct %[[V44]], %[[V49]] : (f32, f32) -> vector<2xf32>
// RIGHT-NEXT:   %[[V51:.*]] = spirv.CompositeConstruct %[[V37]], %[[V37]] : (f32, f32) -> vector<2xf32>
// RIGHT-NEXT:   %[[V52:.*]] = spirv.FDiv %[[V50]], %[[V51]] : vector<2xf32>
// RIGHT-NEXT:   %[[CST_F32:.*]] = spirv.Constant 0x7F800000 : f32
// RIGHT-NEXT:   %[[V53:.*]] = spirv.CompositeExtract %[[V0]][0 : i32] : vector<2xf32>
// RIGHT-NEXT:   %[[V54:.*]] = spirv.Bitcast %[[V53]] : f32 to i32
// RIGHT-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
// RIGHT-NEXT:   %[[V55:.*]] = spirv.SLessThan %[[V54]], %[[CST0_I32]] : i32
// RIGHT-NEXT:   %[[V56:.*]] = spirv.GL.FAbs %[[CST_F32]] : f32
// RIGHT-NEXT:   %[[V57:.*]] = spirv.FNegate %[[V56]] : f32
// RIGHT-NEXT:   %[[V58:.*]] = spirv.Select %[[V55]], %[[V57]], %[[V56]] : i1, f32
// RIGHT-NEXT:   %[[V59:.*]] = spirv.CompositeConstruct %[[V58]], %[[V58]] : (f32, f32) -> vector<2xf32>
// RIGHT-NEXT:   %[[V60:.*]] = spirv.FMul %[[V1]], %[[V59]] : vector<2xf32>
// RIGHT-NEXT:   %[[CST_VEC_2XF32_0:.*]] = spirv.Constant dense<0.000000e+00> : vector<2xf32>
// RIGHT-NEXT:   %[[V61:.*]] = spirv.FOrdEqual %[[V0]], %[[CST_VEC_2XF32_0]] : vector<2xf32>
// RIGHT-NEXT:   %[[V62:.*]] = spirv.CompositeExtract %[[V61]][0 : i32] : vector<2xi1>
// RIGHT-NEXT:   %[[V63:.*]] = spirv.CompositeExtract %[[V61]][1 : i32] : vector<2xi1>
// RIGHT-NEXT:   %[[V64:.*]] = spirv.LogicalAnd %[[V62]], %[[V63]] : i1
// RIGHT-NEXT:   %[[V65:.*]] = spirv.CompositeConstruct %[[V64]], %[[V64]] : (i1, i1) -> vector<2xi1>
// RIGHT-NEXT:   %[[V66:.*]] = spirv.Select %[[V65]], %[[V60]], %[[V52]] : vector<2xi1>, vector<2xf32>
// RIGHT-NEXT:   %[[V67:.*]] = builtin.unrealized_conversion_cast %[[V66]] : vector<2xf32> to complex<f32>
// RIGHT-NEXT:   %[[V68:.*]] = spirv.FNegate %[[V1]] : vector<2xf32>
// RIGHT-NEXT:   %[[V69:.*]] = builtin.unrealized_conversion_cast %[[V68]] : vector<2xf32> to complex<f32>
// RIGHT-NEXT:   %[[V70:.*]] = spirv.CompositeExtract %[[V1]][1 : i32] : vector<2xf32>
// RIGHT-NEXT:   %[[V71:.*]] = spirv.FNegate %[[V70]] : f32
// RIGHT-NEXT:   %[[V72:.*]] = spirv.CompositeInsert %[[V71]], %[[V1]][1 : i32] : f32 into vector<2xf32>
// RIGHT-NEXT:   %[[V73:.*]] = builtin.unrealized_conversion_cast %[[V72]] : vector<2xf32> to complex<f32>
// RIGHT-NEXT:   %[[V74:.*]] = spirv.GL.FAbs %[[V1]] : vector<2xf32>
// RIGHT-NEXT:   %[[V75:.*]] = spirv.CompositeExtract %[[V74]][0 : i32] : vector<2xf32>
// RIGHT-NEXT:   %[[V76:.*]] = spirv.CompositeExtract %[[V74]][1 : i32] : vector<2xf32>
// RIGHT-NEXT:   %[[V77:.*]] = spirv.GL.FMax %[[V75]], %[[V76]] : f32
// RIGHT-NEXT:   %[[V78:.*]] = spirv.IsNan %[[V75]] : f32
// RIGHT-NEXT:   %[[V79:.*]] = spirv.IsNan %[[V76]] : f32
// RIGHT-NEXT:   %[[V80:.*]] = spirv.Select %[[V78]], %[[V76]], %[[V77]] : i1, f32
// RIGHT-NEXT:   %[[V81:.*]] = spirv.Select %[[V79]], %[[V75]], %[[V80]] : i1, f32
// RIGHT-NEXT:   %[[CST_F32_1:.*]] = spirv.Constant 0.000000e+00 : f32
// RIGHT-NEXT:   %[[V82:.*]] = spirv.FOrdEqual %[[V81]], %[[CST_F32_1]] : f32
// RIGHT-NEXT:   %[[CST_F32_2:.*]] = spirv.Constant 1.000000e+00 : f32
// RIGHT-NEXT:   %[[V83:.*]] = spirv.Select %[[V82]], %[[CST_F32_2]], %[[V81]] : i1, f32
// RIGHT-NEXT:   %[[V84:.*]] = spirv.CompositeConstruct %[[V83]], %[[V83]] : (f32, f32) -> vector<2xf32>
// RIGHT-NEXT:   %[[V85:.*]] = spirv.FDiv %[[V1]], %[[V84]] : vector<2xf32>
// RIGHT-NEXT:   %[[V86:.*]] = spirv.FMul %[[V85]], %[[V85]] : vector<2xf32>
// RIGHT-NEXT:   %[[V87:.*]] = spirv.CompositeExtract %[[V86]][0 : i32] : vector<2xf32>
// RIGHT-NEXT:   %[[V88:.*]] = spirv.CompositeExtract %[[V86]][1 : i32] : vector<2xf32>
// RIGHT-NEXT:   %[[V89:.*]] = spirv.FAdd %[[V87]], %[[V88]] : f32
// RIGHT-NEXT:   %[[V90:.*]] = spirv.GL.Sqrt %[[V89]] : f32
// RIGHT-NEXT:   %[[V91:.*]] = spirv.FMul %[[V83]], %[[V90]] : f32
// RIGHT-NEXT:   %[[V92:.*]] = spirv.IsInf %[[V81]] : f32
// RIGHT-NEXT:   %[[V93:.*]] = spirv.Select %[[V92]], %[[V81]], %[[V91]] : i1, f32
// RIGHT-NEXT:   %[[V94:.*]] = spirv.FOrdEqual %[[V1]], %[[V0]] : vector<2xf32>
// RIGHT-NEXT:   %[[V95:.*]] = spirv.CompositeExtract %[[V94]][0 : i32] : vector<2xi1>
// RIGHT-NEXT:   %[[V96:.*]] = spirv.CompositeExtract %[[V94]][1 : i32] : vector<2xi1>
// RIGHT-NEXT:   %[[V97:.*]] = spirv.LogicalAnd %[[V95]], %[[V96]] : i1
// RIGHT-NEXT:   %[[V98:.*]] = spirv.FUnordNotEqual %[[V1]], %[[V0]] : vector<2xf32>
// RIGHT-NEXT:   %[[V99:.*]] = spirv.CompositeExtract %[[V98]][0 : i32] : vector<2xi1>
// RIGHT-NEXT:   %[[V100:.*]] = spirv.CompositeExtract %[[V98]][1 : i32] : vector<2xi1>
// RIGHT-NEXT:   %[[V101:.*]] = spirv.LogicalOr %[[V99]], %[[V100]] : i1
// RIGHT-NEXT:   return %[[V3]], %[[V5]], %[[V16]], %[[V67]], %[[V69]], %[[V73]], %[[V93]], %[[V97]], %[[V101]] : complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, f32, i1, i1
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
