// RUN: spv-opt %s | FileCheck %s
// RUN: spv-opt --mlir-print-op-generic %s | spv-opt | FileCheck %s

// CHECK-LABEL: spirv.func @gl_floats(
// CHECK-SAME: %[[ARG0:.*]]: i64, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: f32, %[[ARG3:.*]]: f16, %[[ARG4:.*]]: f64) "None" {
// CHECK-NEXT:   %{{.*}} = spirv.GL.Round %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.RoundEven %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.Floor %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.Ceil %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.Fract %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.FAbs %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.FSign %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.Sqrt %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.InverseSqrt %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.Sin %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.Cos %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.Tan %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.Asin %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.Acos %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.Atan %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.Sinh %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.Cosh %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.Tanh %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.Asinh %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.Acosh %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.Atanh %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.Exp %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.Exp2 %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.Log %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.Log2 %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.Pow %[[ARG1]], %[[ARG2]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.FMin %[[ARG1]], %[[ARG2]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.FMax %[[ARG1]], %[[ARG2]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.FClamp %[[ARG1]], %[[ARG2]], %[[ARG2]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.Fma %[[ARG1]], %[[ARG2]], %[[ARG2]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.FMix %[[ARG1]] : f32, %[[ARG2]] : f32, %[[ARG2]] : f32 -> f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.FrexpStruct %[[ARG4]] : f64 -> !spirv.struct<(f64, i32)>
// CHECK-NEXT:   %{{.*}} = spirv.GL.Ldexp %[[ARG3]] : f16, %[[ARG0]] : i64 -> f16
// CHECK-NEXT:   spirv.Return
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

// CHECK-LABEL: spirv.func @gl_integers(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32) "None" {
// CHECK-NEXT:   %{{.*}} = spirv.GL.SAbs %[[ARG0]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.GL.SSign %[[ARG0]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.GL.FindILsb %[[ARG0]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.GL.FindSMsb %[[ARG0]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.GL.FindUMsb %[[ARG0]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.GL.SMin %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.GL.SMax %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.GL.UMin %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.GL.UMax %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.GL.SClamp %[[ARG0]], %[[ARG1]], %[[ARG1]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.GL.UClamp %[[ARG0]], %[[ARG1]], %[[ARG1]] : i32
// CHECK-NEXT:   spirv.Return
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

// CHECK-LABEL: spirv.func @gl_vectors(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: f32, %[[ARG3:.*]]: vector<2xf32>, %[[ARG4:.*]]: vector<3xf32>, %[[ARG5:.*]]: vector<3xf32>, %[[ARG6:.*]]: vector<4xf32>) "None" {
// CHECK-NEXT:   %{{.*}} = spirv.GL.Normalize %[[ARG3]] : vector<2xf32>
// CHECK-NEXT:   %{{.*}} = spirv.GL.Cross %[[ARG4]], %[[ARG5]] : vector<3xf32>
// CHECK-NEXT:   %{{.*}} = spirv.GL.Reflect %[[ARG1]], %[[ARG2]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.Length %[[ARG3]] : vector<2xf32> -> f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.Distance %[[ARG1]], %[[ARG2]] : f32, f32 -> f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.PackHalf2x16 %[[ARG3]] : vector<2xf32> -> i32
// CHECK-NEXT:   %{{.*}} = spirv.GL.UnpackHalf2x16 %[[ARG0]] : i32 -> vector<2xf32>
// CHECK-NEXT:   %{{.*}} = spirv.GL.PackSnorm4x8 %[[ARG6]] : vector<4xf32> -> i32
// CHECK-NEXT:   %{{.*}} = spirv.GL.UnpackSnorm4x8 %[[ARG0]] : i32 -> vector<4xf32>
// CHECK-NEXT:   spirv.Return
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

// CHECK-LABEL: spirv.func @cl(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i8, %[[ARG3:.*]]: f32, %[[ARG4:.*]]: f32, %[[ARG5:.*]]: f64, %[[ARG6:.*]]: !spirv.ptr<i8, UniformConstant>) "None" {
// CHECK-NEXT:   %{{.*}} = spirv.CL.acos %[[ARG5]] : f64
// CHECK-NEXT:   %{{.*}} = spirv.CL.acosh %[[ARG5]] : f64
// CHECK-NEXT:   %{{.*}} = spirv.CL.asin %[[ARG5]] : f64
// CHECK-NEXT:   %{{.*}} = spirv.CL.asinh %[[ARG5]] : f64
// CHECK-NEXT:   %{{.*}} = spirv.CL.atan %[[ARG5]] : f64
// CHECK-NEXT:   %{{.*}} = spirv.CL.atanh %[[ARG5]] : f64
// CHECK-NEXT:   %{{.*}} = spirv.CL.ceil %[[ARG5]] : f64
// CHECK-NEXT:   %{{.*}} = spirv.CL.cos %[[ARG5]] : f64
// CHECK-NEXT:   %{{.*}} = spirv.CL.cosh %[[ARG5]] : f64
// CHECK-NEXT:   %{{.*}} = spirv.CL.erf %[[ARG5]] : f64
// CHECK-NEXT:   %{{.*}} = spirv.CL.exp %[[ARG5]] : f64
// CHECK-NEXT:   %{{.*}} = spirv.CL.fabs %[[ARG5]] : f64
// CHECK-NEXT:   %{{.*}} = spirv.CL.floor %[[ARG5]] : f64
// CHECK-NEXT:   %{{.*}} = spirv.CL.log %[[ARG5]] : f64
// CHECK-NEXT:   %{{.*}} = spirv.CL.rint %[[ARG5]] : f64
// CHECK-NEXT:   %{{.*}} = spirv.CL.round %[[ARG5]] : f64
// CHECK-NEXT:   %{{.*}} = spirv.CL.rsqrt %[[ARG5]] : f64
// CHECK-NEXT:   %{{.*}} = spirv.CL.sin %[[ARG5]] : f64
// CHECK-NEXT:   %{{.*}} = spirv.CL.sinh %[[ARG5]] : f64
// CHECK-NEXT:   %{{.*}} = spirv.CL.sqrt %[[ARG5]] : f64
// CHECK-NEXT:   %{{.*}} = spirv.CL.tan %[[ARG5]] : f64
// CHECK-NEXT:   %{{.*}} = spirv.CL.tanh %[[ARG5]] : f64
// CHECK-NEXT:   %{{.*}} = spirv.CL.atan2 %[[ARG3]], %[[ARG4]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.CL.fmax %[[ARG3]], %[[ARG4]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.CL.fmin %[[ARG3]], %[[ARG4]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.CL.pow %[[ARG3]], %[[ARG4]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.CL.fma %[[ARG3]], %[[ARG4]], %[[ARG4]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.CL.mix %[[ARG3]], %[[ARG4]], %[[ARG4]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.CL.s_abs %[[ARG0]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.CL.s_max %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.CL.s_min %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.CL.u_max %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.CL.u_min %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.CL.printf %[[ARG6]] %[[ARG3]], %[[ARG2]] : !spirv.ptr<i8, UniformConstant>, f32, i8 -> i32
// CHECK-NEXT:   spirv.Return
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
