// RUN: spv-opt --convert-spirv-to-llvm %s | FileCheck %s

// CHECK-LABEL: llvm.func @printf(!llvm.ptr, ...) -> i32
// CHECK-LABEL: llvm.func @erf(f64) -> f64
// CHECK-LABEL: llvm.func @atanh(f64) -> f64
// CHECK-LABEL: llvm.func @asinh(f64) -> f64
// CHECK-LABEL: llvm.func @acosh(f64) -> f64
// CHECK-LABEL: llvm.func @ldexpf(f32, i32) -> f32
// CHECK-LABEL: llvm.func @ldexp(f64, i32) -> f64
// CHECK-LABEL: llvm.func @logb(f64) -> f64
// CHECK-LABEL: llvm.func @atanhf(f32) -> f32
// CHECK-LABEL: llvm.func @acoshf(f32) -> f32
// CHECK-LABEL: llvm.func @asinhf(f32) -> f32
// CHECK-LABEL: llvm.func @gl_floats(
// CHECK-SAME: %[[ARG0:.*]]: i64, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: f32, %[[ARG3:.*]]: f16, %[[ARG4:.*]]: f64) {
// CHECK-NEXT:   %{{.*}} = llvm.intr.roundeven(%[[ARG1]]) : (f32) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.roundeven(%[[ARG1]]) : (f32) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.floor(%[[ARG1]]) : (f32) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.ceil(%[[ARG1]]) : (f32) -> f32
// CHECK-NEXT:   %[[V4:.*]] = llvm.intr.floor(%[[ARG1]]) : (f32) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.fsub %[[ARG1]], %[[V4]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.fabs(%[[ARG1]]) : (f32) -> f32
// CHECK-NEXT:   %[[V7:.*]] = llvm.mlir.constant(0.000000e+00 : f32) : f32
// CHECK-NEXT:   %[[V8:.*]] = llvm.mlir.constant(1.000000e+00 : f32) : f32
// CHECK-NEXT:   %[[V9:.*]] = llvm.intr.copysign(%[[V8]], %[[ARG1]]) : (f32, f32) -> f32
// CHECK-NEXT:   %[[V10:.*]] = llvm.fcmp "one" %[[ARG1]], %[[V7]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.select %[[V10]], %[[V9]], %[[V7]] : i1, f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.sqrt(%[[ARG1]]) : (f32) -> f32
// CHECK-NEXT:   %[[V13:.*]] = llvm.mlir.constant(1.000000e+00 : f32) : f32
// CHECK-NEXT:   %[[V14:.*]] = llvm.intr.sqrt(%[[ARG1]]) : (f32) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.fdiv %[[V13]], %[[V14]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.sin(%[[ARG1]]) : (f32) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.cos(%[[ARG1]]) : (f32) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.tan(%[[ARG1]]) : (f32) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.asin(%[[ARG1]]) : (f32) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.acos(%[[ARG1]]) : (f32) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.atan(%[[ARG1]]) : (f32) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.sinh(%[[ARG1]]) : (f32) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.cosh(%[[ARG1]]) : (f32) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.tanh(%[[ARG1]]) : (f32) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.call @asinhf(%[[ARG1]]) : (f32) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.call @acoshf(%[[ARG1]]) : (f32) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.call @atanhf(%[[ARG1]]) : (f32) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.exp(%[[ARG1]]) : (f32) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.exp2(%[[ARG1]]) : (f32) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.log(%[[ARG1]]) : (f32) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.log2(%[[ARG1]]) : (f32) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.pow(%[[ARG1]], %[[ARG2]]) : (f32, f32) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.minnum(%[[ARG1]], %[[ARG2]]) : (f32, f32) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.maxnum(%[[ARG1]], %[[ARG2]]) : (f32, f32) -> f32
// CHECK-NEXT:   %[[V35:.*]] = llvm.intr.maxnum(%[[ARG1]], %[[ARG2]]) : (f32, f32) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.minnum(%[[V35]], %[[ARG2]]) : (f32, f32) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.fma(%[[ARG1]], %[[ARG2]], %[[ARG2]]) : (f32, f32, f32) -> f32
// CHECK-NEXT:   %[[V38:.*]] = llvm.mlir.constant(1.000000e+00 : f32) : f32
// CHECK-NEXT:   %[[V39:.*]] = llvm.fsub %[[V38]], %[[ARG2]] : f32
// CHECK-NEXT:   %[[V40:.*]] = llvm.fmul %[[ARG1]], %[[V39]] : f32
// CHECK-NEXT:   %[[V41:.*]] = llvm.fmul %[[ARG2]], %[[ARG2]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.fadd %[[V40]], %[[V41]] : f32
// CHECK-NEXT:   %[[V43:.*]] = llvm.call @logb(%[[ARG4]]) : (f64) -> f64
// CHECK-NEXT:   %[[V44:.*]] = llvm.fptosi %[[V43]] : f64 to i32
// CHECK-NEXT:   %[[V45:.*]] = llvm.freeze %[[V44]] : i32
// CHECK-NEXT:   %[[V46:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %[[V47:.*]] = llvm.add %[[V45]], %[[V46]] : i32
// CHECK-NEXT:   %[[V48:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V49:.*]] = llvm.mlir.constant(0.000000e+00 : f64) : f64
// CHECK-NEXT:   %[[V50:.*]] = llvm.fcmp "oeq" %[[ARG4]], %[[V49]] : f64
// CHECK-NEXT:   %[[V51:.*]] = llvm.select %[[V50]], %[[V48]], %[[V47]] : i1, i32
// CHECK-NEXT:   %[[V52:.*]] = llvm.sub %[[V48]], %[[V51]] : i32
// CHECK-NEXT:   %[[V53:.*]] = llvm.call @ldexp(%[[ARG4]], %[[V52]]) : (f64, i32) -> f64
// CHECK-NEXT:   %[[V54:.*]] = llvm.mlir.poison : !llvm.struct<packed (f64, i32)>
// CHECK-NEXT:   %[[V55:.*]] = llvm.insertvalue %[[V53]], %[[V54]][0] : !llvm.struct<packed (f64, i32)> 
// CHECK-NEXT:   %{{.*}} = llvm.insertvalue %[[V51]], %[[V55]][1] : !llvm.struct<packed (f64, i32)> 
// CHECK-NEXT:   %[[V57:.*]] = llvm.mlir.constant(-2147483648 : i64) : i64
// CHECK-NEXT:   %[[V58:.*]] = llvm.intr.smax(%[[ARG0]], %[[V57]]) : (i64, i64) -> i64
// CHECK-NEXT:   %[[V59:.*]] = llvm.trunc %[[V58]] : i64 to i32
// CHECK-NEXT:   %[[V60:.*]] = llvm.fpext %[[ARG3]] : f16 to f32
// CHECK-NEXT:   %[[V61:.*]] = llvm.call @ldexpf(%[[V60]], %[[V59]]) : (f32, i32) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.fptrunc %[[V61]] : f32 to f16
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
spirv.func @gl_floats(%l: i64, %x: f32, %y: f32, %h: f16, %d: f64) "None" {
  %0 = spirv.GL.Round %x : f32
  %1 = spirv.GL.RoundEven %x : f32
  %2 = spirv.GL.Floor %x : f32
  %3 = spirv.GL.Ceil %x : f32
  %4 = spirv.GL.Fract %x : f32
  %5 = spirv.GL.FAbs %x : f32
  %6 = spirv.GL.FSign %x : f32
  %7 = spirv.GL.Sqrt %x : f32
  %8 = spirv.GL.InverseSqrt %x : f32
  %9 = spirv.GL.Sin %x : f32
  %10 = spirv.GL.Cos %x : f32
  %11 = spirv.GL.Tan %x : f32
  %12 = spirv.GL.Asin %x : f32
  %13 = spirv.GL.Acos %x : f32
  %14 = spirv.GL.Atan %x : f32
  %15 = spirv.GL.Sinh %x : f32
  %16 = spirv.GL.Cosh %x : f32
  %17 = spirv.GL.Tanh %x : f32
  %18 = spirv.GL.Asinh %x : f32
  %19 = spirv.GL.Acosh %x : f32
  %20 = spirv.GL.Atanh %x : f32
  %21 = spirv.GL.Exp %x : f32
  %22 = spirv.GL.Exp2 %x : f32
  %23 = spirv.GL.Log %x : f32
  %24 = spirv.GL.Log2 %x : f32
  %25 = spirv.GL.Pow %x, %y : f32
  %26 = spirv.GL.FMin %x, %y : f32
  %27 = spirv.GL.FMax %x, %y : f32
  %28 = spirv.GL.FClamp %x, %y, %y : f32
  %29 = spirv.GL.Fma %x, %y, %y : f32
  %30 = spirv.GL.FMix %x : f32, %y : f32, %y : f32 -> f32
  %31 = spirv.GL.FrexpStruct %d : f64 -> !spirv.struct<(f64, i32)>
  %32 = spirv.GL.Ldexp %h : f16, %l : i64 -> f16
  spirv.Return
}

// CHECK-LABEL: llvm.func @gl_integers(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32) {
// CHECK-NEXT:   %[[V0:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V1:.*]] = llvm.sub %[[V0]], %[[ARG0]] : i32
// CHECK-NEXT:   %{{.*}} = llvm.intr.smax(%[[ARG0]], %[[V1]]) : (i32, i32) -> i32
// CHECK-NEXT:   %[[V3:.*]] = llvm.mlir.constant(-1 : i32) : i32
// CHECK-NEXT:   %[[V4:.*]] = llvm.intr.smax(%[[ARG0]], %[[V3]]) : (i32, i32) -> i32
// CHECK-NEXT:   %[[V5:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.intr.smin(%[[V4]], %[[V5]]) : (i32, i32) -> i32
// CHECK-NEXT:   %[[V7:.*]] = "llvm.intr.cttz"(%[[ARG0]]) <{is_zero_poison = false}> : (i32) -> i32
// CHECK-NEXT:   %[[V8:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V9:.*]] = llvm.icmp "eq" %[[ARG0]], %[[V8]] : i32
// CHECK-NEXT:   %[[V10:.*]] = llvm.mlir.constant(-1 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.select %[[V9]], %[[V10]], %[[V7]] : i1, i32
// CHECK-NEXT:   %[[V12:.*]] = llvm.mlir.constant(31 : i32) : i32
// CHECK-NEXT:   %[[V13:.*]] = llvm.ashr %[[ARG0]], %[[V12]] : i32
// CHECK-NEXT:   %[[V14:.*]] = llvm.xor %[[ARG0]], %[[V13]] : i32
// CHECK-NEXT:   %[[V15:.*]] = "llvm.intr.ctlz"(%[[V14]]) <{is_zero_poison = false}> : (i32) -> i32
// CHECK-NEXT:   %{{.*}} = llvm.sub %[[V12]], %[[V15]] : i32
// CHECK-NEXT:   %[[V17:.*]] = llvm.mlir.constant(31 : i32) : i32
// CHECK-NEXT:   %[[V18:.*]] = "llvm.intr.ctlz"(%[[ARG0]]) <{is_zero_poison = false}> : (i32) -> i32
// CHECK-NEXT:   %{{.*}} = llvm.sub %[[V17]], %[[V18]] : i32
// CHECK-NEXT:   %{{.*}} = llvm.intr.smin(%[[ARG0]], %[[ARG1]]) : (i32, i32) -> i32
// CHECK-NEXT:   %{{.*}} = llvm.intr.smax(%[[ARG0]], %[[ARG1]]) : (i32, i32) -> i32
// CHECK-NEXT:   %{{.*}} = llvm.intr.umin(%[[ARG0]], %[[ARG1]]) : (i32, i32) -> i32
// CHECK-NEXT:   %{{.*}} = llvm.intr.umax(%[[ARG0]], %[[ARG1]]) : (i32, i32) -> i32
// CHECK-NEXT:   %[[V24:.*]] = llvm.intr.smax(%[[ARG0]], %[[ARG1]]) : (i32, i32) -> i32
// CHECK-NEXT:   %{{.*}} = llvm.intr.smin(%[[V24]], %[[ARG1]]) : (i32, i32) -> i32
// CHECK-NEXT:   %[[V26:.*]] = llvm.intr.umax(%[[ARG0]], %[[ARG1]]) : (i32, i32) -> i32
// CHECK-NEXT:   %{{.*}} = llvm.intr.umin(%[[V26]], %[[ARG1]]) : (i32, i32) -> i32
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
spirv.func @gl_integers(%i: i32, %j: i32) "None" {
  %0 = spirv.GL.SAbs %i : i32
  %1 = spirv.GL.SSign %i : i32
  %2 = spirv.GL.FindILsb %i : i32
  %3 = spirv.GL.FindSMsb %i : i32
  %4 = spirv.GL.FindUMsb %i : i32
  %5 = spirv.GL.SMin %i, %j : i32
  %6 = spirv.GL.SMax %i, %j : i32
  %7 = spirv.GL.UMin %i, %j : i32
  %8 = spirv.GL.UMax %i, %j : i32
  %9 = spirv.GL.SClamp %i, %j, %j : i32
  %10 = spirv.GL.UClamp %i, %j, %j : i32
  spirv.Return
}

// CHECK-LABEL: llvm.func @gl_vectors(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: f32, %[[ARG3:.*]]: vector<2xf32>, %[[ARG4:.*]]: vector<3xf32>, %[[ARG5:.*]]: vector<3xf32>, %[[ARG6:.*]]: vector<4xf32>) {
// CHECK-NEXT:   %[[V0:.*]] = llvm.fmul %[[ARG3]], %[[ARG3]] : vector<2xf32>
// CHECK-NEXT:   %[[V1:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V2:.*]] = llvm.extractelement %[[V0]][%[[V1]] : i32] : vector<2xf32>
// CHECK-NEXT:   %[[V3:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %[[V4:.*]] = llvm.extractelement %[[V0]][%[[V3]] : i32] : vector<2xf32>
// CHECK-NEXT:   %[[V5:.*]] = llvm.fadd %[[V2]], %[[V4]] : f32
// CHECK-NEXT:   %[[V6:.*]] = llvm.intr.sqrt(%[[V5]]) : (f32) -> f32
// CHECK-NEXT:   %[[V7:.*]] = llvm.mlir.poison : vector<2xf32>
// CHECK-NEXT:   %[[V8:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V9:.*]] = llvm.insertelement %[[V6]], %[[V7]][%[[V8]] : i32] : vector<2xf32>
// CHECK-NEXT:   %[[V10:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %[[V11:.*]] = llvm.insertelement %[[V6]], %[[V9]][%[[V10]] : i32] : vector<2xf32>
// CHECK-NEXT:   %{{.*}} = llvm.fdiv %[[ARG3]], %[[V11]] : vector<2xf32>
// CHECK-NEXT:   %[[V13:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %[[V14:.*]] = llvm.extractelement %[[ARG4]][%[[V13]] : i32] : vector<3xf32>
// CHECK-NEXT:   %[[V15:.*]] = llvm.mlir.constant(2 : i32) : i32
// CHECK-NEXT:   %[[V16:.*]] = llvm.extractelement %[[ARG5]][%[[V15]] : i32] : vector<3xf32>
// CHECK-NEXT:   %[[V17:.*]] = llvm.fmul %[[V14]], %[[V16]] : f32
// CHECK-NEXT:   %[[V18:.*]] = llvm.mlir.constant(2 : i32) : i32
// CHECK-NEXT:   %[[V19:.*]] = llvm.extractelement %[[ARG4]][%[[V18]] : i32] : vector<3xf32>
// CHECK-NEXT:   %[[V20:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %[[V21:.*]] = llvm.extractelement %[[ARG5]][%[[V20]] : i32] : vector<3xf32>
// CHECK-NEXT:   %[[V22:.*]] = llvm.fmul %[[V19]], %[[V21]] : f32
// CHECK-NEXT:   %[[V23:.*]] = llvm.fsub %[[V17]], %[[V22]] : f32
// CHECK-NEXT:   %[[V24:.*]] = llvm.mlir.constant(2 : i32) : i32
// CHECK-NEXT:   %[[V25:.*]] = llvm.extractelement %[[ARG4]][%[[V24]] : i32] : vector<3xf32>
// CHECK-NEXT:   %[[V26:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V27:.*]] = llvm.extractelement %[[ARG5]][%[[V26]] : i32] : vector<3xf32>
// CHECK-NEXT:   %[[V28:.*]] = llvm.fmul %[[V25]], %[[V27]] : f32
// CHECK-NEXT:   %[[V29:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V30:.*]] = llvm.extractelement %[[ARG4]][%[[V29]] : i32] : vector<3xf32>
// CHECK-NEXT:   %[[V31:.*]] = llvm.mlir.constant(2 : i32) : i32
// CHECK-NEXT:   %[[V32:.*]] = llvm.extractelement %[[ARG5]][%[[V31]] : i32] : vector<3xf32>
// CHECK-NEXT:   %[[V33:.*]] = llvm.fmul %[[V30]], %[[V32]] : f32
// CHECK-NEXT:   %[[V34:.*]] = llvm.fsub %[[V28]], %[[V33]] : f32
// CHECK-NEXT:   %[[V35:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V36:.*]] = llvm.extractelement %[[ARG4]][%[[V35]] : i32] : vector<3xf32>
// CHECK-NEXT:   %[[V37:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %[[V38:.*]] = llvm.extractelement %[[ARG5]][%[[V37]] : i32] : vector<3xf32>
// CHECK-NEXT:   %[[V39:.*]] = llvm.fmul %[[V36]], %[[V38]] : f32
// CHECK-NEXT:   %[[V40:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %[[V41:.*]] = llvm.extractelement %[[ARG4]][%[[V40]] : i32] : vector<3xf32>
// CHECK-NEXT:   %[[V42:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V43:.*]] = llvm.extractelement %[[ARG5]][%[[V42]] : i32] : vector<3xf32>
// CHECK-NEXT:   %[[V44:.*]] = llvm.fmul %[[V41]], %[[V43]] : f32
// CHECK-NEXT:   %[[V45:.*]] = llvm.fsub %[[V39]], %[[V44]] : f32
// CHECK-NEXT:   %[[V46:.*]] = llvm.mlir.poison : vector<3xf32>
// CHECK-NEXT:   %[[V47:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V48:.*]] = llvm.insertelement %[[V23]], %[[V46]][%[[V47]] : i32] : vector<3xf32>
// CHECK-NEXT:   %[[V49:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %[[V50:.*]] = llvm.insertelement %[[V34]], %[[V48]][%[[V49]] : i32] : vector<3xf32>
// CHECK-NEXT:   %[[V51:.*]] = llvm.mlir.constant(2 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.insertelement %[[V45]], %[[V50]][%[[V51]] : i32] : vector<3xf32>
// CHECK-NEXT:   %[[V53:.*]] = llvm.fmul %[[ARG1]], %[[ARG2]] : f32
// CHECK-NEXT:   %[[V54:.*]] = llvm.fadd %[[V53]], %[[V53]] : f32
// CHECK-NEXT:   %[[V55:.*]] = llvm.fmul %[[ARG2]], %[[V54]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.fsub %[[ARG1]], %[[V55]] : f32
// CHECK-NEXT:   %[[V57:.*]] = llvm.fmul %[[ARG3]], %[[ARG3]] : vector<2xf32>
// CHECK-NEXT:   %[[V58:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V59:.*]] = llvm.extractelement %[[V57]][%[[V58]] : i32] : vector<2xf32>
// CHECK-NEXT:   %[[V60:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %[[V61:.*]] = llvm.extractelement %[[V57]][%[[V60]] : i32] : vector<2xf32>
// CHECK-NEXT:   %[[V62:.*]] = llvm.fadd %[[V59]], %[[V61]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.sqrt(%[[V62]]) : (f32) -> f32
// CHECK-NEXT:   %[[V64:.*]] = llvm.fsub %[[ARG1]], %[[ARG2]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.fabs(%[[V64]]) : (f32) -> f32
// CHECK-NEXT:   %[[V66:.*]] = llvm.fptrunc %[[ARG3]] : vector<2xf32> to vector<2xf16>
// CHECK-NEXT:   %{{.*}} = llvm.bitcast %[[V66]] : vector<2xf16> to i32
// CHECK-NEXT:   %[[V68:.*]] = llvm.bitcast %[[ARG0]] : i32 to vector<2xf16>
// CHECK-NEXT:   %{{.*}} = llvm.fpext %[[V68]] : vector<2xf16> to vector<2xf32>
// CHECK-NEXT:   %[[V70:.*]] = llvm.mlir.constant(dense<-1.000000e+00> : vector<4xf32>) : vector<4xf32>
// CHECK-NEXT:   %[[V71:.*]] = llvm.intr.maxnum(%[[ARG6]], %[[V70]]) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
// CHECK-NEXT:   %[[V72:.*]] = llvm.mlir.constant(dense<1.000000e+00> : vector<4xf32>) : vector<4xf32>
// CHECK-NEXT:   %[[V73:.*]] = llvm.intr.minnum(%[[V71]], %[[V72]]) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
// CHECK-NEXT:   %[[V74:.*]] = llvm.mlir.constant(dense<1.270000e+02> : vector<4xf32>) : vector<4xf32>
// CHECK-NEXT:   %[[V75:.*]] = llvm.fmul %[[V73]], %[[V74]] : vector<4xf32>
// CHECK-NEXT:   %[[V76:.*]] = llvm.intr.roundeven(%[[V75]]) : (vector<4xf32>) -> vector<4xf32>
// CHECK-NEXT:   %[[V77:.*]] = llvm.fptosi %[[V76]] : vector<4xf32> to vector<4xi8>
// CHECK-NEXT:   %{{.*}} = llvm.bitcast %[[V77]] : vector<4xi8> to i32
// CHECK-NEXT:   %[[V79:.*]] = llvm.bitcast %[[ARG0]] : i32 to vector<4xi8>
// CHECK-NEXT:   %[[V80:.*]] = llvm.sitofp %[[V79]] : vector<4xi8> to vector<4xf32>
// CHECK-NEXT:   %[[V81:.*]] = llvm.mlir.constant(dense<1.270000e+02> : vector<4xf32>) : vector<4xf32>
// CHECK-NEXT:   %[[V82:.*]] = llvm.fdiv %[[V80]], %[[V81]] : vector<4xf32>
// CHECK-NEXT:   %[[V83:.*]] = llvm.mlir.constant(dense<-1.000000e+00> : vector<4xf32>) : vector<4xf32>
// CHECK-NEXT:   %[[V84:.*]] = llvm.intr.maxnum(%[[V82]], %[[V83]]) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
// CHECK-NEXT:   %[[V85:.*]] = llvm.mlir.constant(dense<1.000000e+00> : vector<4xf32>) : vector<4xf32>
// CHECK-NEXT:   %{{.*}} = llvm.intr.minnum(%[[V84]], %[[V85]]) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
spirv.func @gl_vectors(%i: i32, %x: f32, %y: f32, %v: vector<2xf32>, %t: vector<3xf32>, %t2: vector<3xf32>, %f4: vector<4xf32>) "None" {
  %0 = spirv.GL.Normalize %v : vector<2xf32>
  %1 = spirv.GL.Cross %t, %t2 : vector<3xf32>
  %2 = spirv.GL.Reflect %x, %y : f32
  %3 = spirv.GL.Length %v : vector<2xf32> -> f32
  %4 = spirv.GL.Distance %x, %y : f32, f32 -> f32
  %5 = spirv.GL.PackHalf2x16 %v : vector<2xf32> -> i32
  %6 = spirv.GL.UnpackHalf2x16 %i : i32 -> vector<2xf32>
  %7 = spirv.GL.PackSnorm4x8 %f4 : vector<4xf32> -> i32
  %8 = spirv.GL.UnpackSnorm4x8 %i : i32 -> vector<4xf32>
  spirv.Return
}

// CHECK-LABEL: llvm.func @cl(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i8, %[[ARG3:.*]]: f32, %[[ARG4:.*]]: f32, %[[ARG5:.*]]: f64, %[[ARG6:.*]]: !llvm.ptr) {
// CHECK-NEXT:   %{{.*}} = llvm.intr.acos(%[[ARG5]]) : (f64) -> f64
// CHECK-NEXT:   %{{.*}} = llvm.call @acosh(%[[ARG5]]) : (f64) -> f64
// CHECK-NEXT:   %{{.*}} = llvm.intr.asin(%[[ARG5]]) : (f64) -> f64
// CHECK-NEXT:   %{{.*}} = llvm.call @asinh(%[[ARG5]]) : (f64) -> f64
// CHECK-NEXT:   %{{.*}} = llvm.intr.atan(%[[ARG5]]) : (f64) -> f64
// CHECK-NEXT:   %{{.*}} = llvm.call @atanh(%[[ARG5]]) : (f64) -> f64
// CHECK-NEXT:   %{{.*}} = llvm.intr.ceil(%[[ARG5]]) : (f64) -> f64
// CHECK-NEXT:   %{{.*}} = llvm.intr.cos(%[[ARG5]]) : (f64) -> f64
// CHECK-NEXT:   %{{.*}} = llvm.intr.cosh(%[[ARG5]]) : (f64) -> f64
// CHECK-NEXT:   %{{.*}} = llvm.call @erf(%[[ARG5]]) : (f64) -> f64
// CHECK-NEXT:   %{{.*}} = llvm.intr.exp(%[[ARG5]]) : (f64) -> f64
// CHECK-NEXT:   %{{.*}} = llvm.intr.fabs(%[[ARG5]]) : (f64) -> f64
// CHECK-NEXT:   %{{.*}} = llvm.intr.floor(%[[ARG5]]) : (f64) -> f64
// CHECK-NEXT:   %{{.*}} = llvm.intr.log(%[[ARG5]]) : (f64) -> f64
// CHECK-NEXT:   %{{.*}} = llvm.intr.roundeven(%[[ARG5]]) : (f64) -> f64
// CHECK-NEXT:   %{{.*}} = llvm.intr.round(%[[ARG5]]) : (f64) -> f64
// CHECK-NEXT:   %[[V16:.*]] = llvm.mlir.constant(1.000000e+00 : f64) : f64
// CHECK-NEXT:   %[[V17:.*]] = llvm.intr.sqrt(%[[ARG5]]) : (f64) -> f64
// CHECK-NEXT:   %{{.*}} = llvm.fdiv %[[V16]], %[[V17]] : f64
// CHECK-NEXT:   %{{.*}} = llvm.intr.sin(%[[ARG5]]) : (f64) -> f64
// CHECK-NEXT:   %{{.*}} = llvm.intr.sinh(%[[ARG5]]) : (f64) -> f64
// CHECK-NEXT:   %{{.*}} = llvm.intr.sqrt(%[[ARG5]]) : (f64) -> f64
// CHECK-NEXT:   %{{.*}} = llvm.intr.tan(%[[ARG5]]) : (f64) -> f64
// CHECK-NEXT:   %{{.*}} = llvm.intr.tanh(%[[ARG5]]) : (f64) -> f64
// CHECK-NEXT:   %{{.*}} = llvm.intr.atan2(%[[ARG3]], %[[ARG4]]) : (f32, f32) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.maxnum(%[[ARG3]], %[[ARG4]]) : (f32, f32) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.minnum(%[[ARG3]], %[[ARG4]]) : (f32, f32) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.pow(%[[ARG3]], %[[ARG4]]) : (f32, f32) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.fma(%[[ARG3]], %[[ARG4]], %[[ARG4]]) : (f32, f32, f32) -> f32
// CHECK-NEXT:   %[[V29:.*]] = llvm.fsub %[[ARG4]], %[[ARG3]] : f32
// CHECK-NEXT:   %[[V30:.*]] = llvm.fmul %[[V29]], %[[ARG4]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.fadd %[[ARG3]], %[[V30]] : f32
// CHECK-NEXT:   %[[V32:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V33:.*]] = llvm.sub %[[V32]], %[[ARG0]] : i32
// CHECK-NEXT:   %{{.*}} = llvm.intr.smax(%[[ARG0]], %[[V33]]) : (i32, i32) -> i32
// CHECK-NEXT:   %{{.*}} = llvm.intr.smax(%[[ARG0]], %[[ARG1]]) : (i32, i32) -> i32
// CHECK-NEXT:   %{{.*}} = llvm.intr.smin(%[[ARG0]], %[[ARG1]]) : (i32, i32) -> i32
// CHECK-NEXT:   %{{.*}} = llvm.intr.umax(%[[ARG0]], %[[ARG1]]) : (i32, i32) -> i32
// CHECK-NEXT:   %{{.*}} = llvm.intr.umin(%[[ARG0]], %[[ARG1]]) : (i32, i32) -> i32
// CHECK-NEXT:   %[[V39:.*]] = llvm.fpext %[[ARG3]] : f32 to f64
// CHECK-NEXT:   %[[V40:.*]] = llvm.sext %[[ARG2]] : i8 to i32
// CHECK-NEXT:   %[[V41:.*]] = llvm.call @printf(%[[ARG6]], %[[V39]], %[[V40]]) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64, i32) -> i32
// CHECK-NEXT:   %[[V42:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V43:.*]] = llvm.icmp "slt" %[[V41]], %[[V42]] : i32
// CHECK-NEXT:   %{{.*}} = llvm.sext %[[V43]] : i1 to i32
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
spirv.func @cl(%i: i32, %j: i32, %b: i8, %x: f32, %y: f32, %d: f64, %text: !spirv.ptr<i8, UniformConstant>) "None" {
  %0 = spirv.CL.acos %d : f64
  %1 = spirv.CL.acosh %d : f64
  %2 = spirv.CL.asin %d : f64
  %3 = spirv.CL.asinh %d : f64
  %4 = spirv.CL.atan %d : f64
  %5 = spirv.CL.atanh %d : f64
  %6 = spirv.CL.ceil %d : f64
  %7 = spirv.CL.cos %d : f64
  %8 = spirv.CL.cosh %d : f64
  %9 = spirv.CL.erf %d : f64
  %10 = spirv.CL.exp %d : f64
  %11 = spirv.CL.fabs %d : f64
  %12 = spirv.CL.floor %d : f64
  %13 = spirv.CL.log %d : f64
  %14 = spirv.CL.rint %d : f64
  %15 = spirv.CL.round %d : f64
  %16 = spirv.CL.rsqrt %d : f64
  %17 = spirv.CL.sin %d : f64
  %18 = spirv.CL.sinh %d : f64
  %19 = spirv.CL.sqrt %d : f64
  %20 = spirv.CL.tan %d : f64
  %21 = spirv.CL.tanh %d : f64
  %22 = spirv.CL.atan2 %x, %y : f32
  %23 = spirv.CL.fmax %x, %y : f32
  %24 = spirv.CL.fmin %x, %y : f32
  %25 = spirv.CL.pow %x, %y : f32
  %26 = spirv.CL.fma %x, %y, %y : f32
  %27 = spirv.CL.mix %x, %y, %y : f32
  %28 = spirv.CL.s_abs %i : i32
  %29 = spirv.CL.s_max %i, %j : i32
  %30 = spirv.CL.s_min %i, %j : i32
  %31 = spirv.CL.u_max %i, %j : i32
  %32 = spirv.CL.u_min %i, %j : i32
  %33 = spirv.CL.printf %text %x, %b : !spirv.ptr<i8, UniformConstant>, f32, i8 -> i32
  spirv.Return
}
