// RUN: spv-opt %s | FileCheck %s
// RUN: spv-opt --mlir-print-op-generic %s | spv-opt | FileCheck %s

// CHECK-LABEL: func.func @unary(
// CHECK-SAME: %[[ARG0:.*]]: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) {
// CHECK-NEXT:   %[[V0:.*]] = math.sin %[[ARG0]] : f32
// CHECK-NEXT:   %[[V1:.*]] = math.cos %[[ARG0]] : f32
// CHECK-NEXT:   %[[V2:.*]] = math.tan %[[ARG0]] : f32
// CHECK-NEXT:   %[[V3:.*]] = math.asin %[[ARG0]] : f32
// CHECK-NEXT:   %[[V4:.*]] = math.acos %[[ARG0]] : f32
// CHECK-NEXT:   %[[V5:.*]] = math.atan %[[ARG0]] : f32
// CHECK-NEXT:   %[[V6:.*]] = math.sinh %[[ARG0]] : f32
// CHECK-NEXT:   %[[V7:.*]] = math.cosh %[[ARG0]] : f32
// CHECK-NEXT:   %[[V8:.*]] = math.tanh %[[ARG0]] : f32
// CHECK-NEXT:   %[[V9:.*]] = math.asinh %[[ARG0]] : f32
// CHECK-NEXT:   %[[V10:.*]] = math.acosh %[[ARG0]] : f32
// CHECK-NEXT:   %[[V11:.*]] = math.atanh %[[ARG0]] : f32
// CHECK-NEXT:   %[[V12:.*]] = math.exp %[[ARG0]] : f32
// CHECK-NEXT:   %[[V13:.*]] = math.exp2 %[[ARG0]] : f32
// CHECK-NEXT:   %[[V14:.*]] = math.expm1 %[[ARG0]] : f32
// CHECK-NEXT:   %[[V15:.*]] = math.log %[[ARG0]] : f32
// CHECK-NEXT:   %[[V16:.*]] = math.log2 %[[ARG0]] : f32
// CHECK-NEXT:   %[[V17:.*]] = math.log10 %[[ARG0]] : f32
// CHECK-NEXT:   %[[V18:.*]] = math.log1p %[[ARG0]] : f32
// CHECK-NEXT:   %[[V19:.*]] = math.sqrt %[[ARG0]] : f32
// CHECK-NEXT:   %[[V20:.*]] = math.erf %[[ARG0]] : f32
// CHECK-NEXT:   %[[V21:.*]] = math.erfc %[[ARG0]] : f32
// CHECK-NEXT:   %[[V22:.*]] = math.absf %[[ARG0]] : f32
// CHECK-NEXT:   %[[V23:.*]] = math.ceil %[[ARG0]] : f32
// CHECK-NEXT:   %[[V24:.*]] = math.floor %[[ARG0]] : f32
// CHECK-NEXT:   %[[V25:.*]] = math.round %[[ARG0]] : f32
// CHECK-NEXT:   %[[V26:.*]] = math.roundeven %[[ARG0]] : f32
// CHECK-NEXT:   %[[V27:.*]] = math.trunc %[[ARG0]] : f32
// CHECK-NEXT:   %[[V28:.*]] = math.rsqrt %[[ARG0]] : f32
// CHECK-NEXT:   %[[V29:.*]] = math.cbrt %[[ARG0]] : f32
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V4]], %[[V5]], %[[V6]], %[[V7]], %[[V8]], %[[V9]], %[[V10]], %[[V11]], %[[V12]], %[[V13]], %[[V14]], %[[V15]], %[[V16]], %[[V17]], %[[V18]], %[[V19]], %[[V20]], %[[V21]], %[[V22]], %[[V23]], %[[V24]], %[[V25]], %[[V26]], %[[V27]], %[[V28]], %[[V29]] : f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32
// CHECK-NEXT: }
func.func @unary(%x: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) {
  %0 = math.sin %x : f32
  %1 = math.cos %x : f32
  %2 = math.tan %x : f32
  %3 = math.asin %x : f32
  %4 = math.acos %x : f32
  %5 = math.atan %x : f32
  %6 = math.sinh %x : f32
  %7 = math.cosh %x : f32
  %8 = math.tanh %x : f32
  %9 = math.asinh %x : f32
  %10 = math.acosh %x : f32
  %11 = math.atanh %x : f32
  %12 = math.exp %x : f32
  %13 = math.exp2 %x : f32
  %14 = math.expm1 %x : f32
  %15 = math.log %x : f32
  %16 = math.log2 %x : f32
  %17 = math.log10 %x : f32
  %18 = math.log1p %x : f32
  %19 = math.sqrt %x : f32
  %20 = math.erf %x : f32
  %21 = math.erfc %x : f32
  %22 = math.absf %x : f32
  %23 = math.ceil %x : f32
  %24 = math.floor %x : f32
  %25 = math.round %x : f32
  %26 = math.roundeven %x : f32
  %27 = math.trunc %x : f32
  %28 = math.rsqrt %x : f32
  %29 = math.cbrt %x : f32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29 : f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32
}

// CHECK-LABEL: func.func @others(
// CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: i16) -> (f32, f32, f32, i1, i1, i1, i1, i16, i16, i16, i16, i16, f32, f32, f32, f32, f32) {
// CHECK-NEXT:   %[[V0:.*]] = math.atan2 %[[ARG0]], %[[ARG1]] fastmath<afn> : f32
// CHECK-NEXT:   %[[V1:.*]] = math.powf %[[ARG0]], %[[ARG1]] fastmath<afn> : f32
// CHECK-NEXT:   %[[V2:.*]] = math.copysign %[[ARG0]], %[[ARG1]] fastmath<afn> : f32
// CHECK-NEXT:   %[[V3:.*]] = math.isnan %[[ARG0]] : f32
// CHECK-NEXT:   %[[V4:.*]] = math.isinf %[[ARG0]] : f32
// CHECK-NEXT:   %[[V5:.*]] = math.isfinite %[[ARG0]] : f32
// CHECK-NEXT:   %[[V6:.*]] = math.isnormal %[[ARG0]] : f32
// CHECK-NEXT:   %[[V7:.*]] = math.absi %[[ARG2]] : i16
// CHECK-NEXT:   %[[V8:.*]] = math.ctlz %[[ARG2]] : i16
// CHECK-NEXT:   %[[V9:.*]] = math.cttz %[[ARG2]] : i16
// CHECK-NEXT:   %[[V10:.*]] = math.ctpop %[[ARG2]] : i16
// CHECK-NEXT:   %[[V11:.*]] = math.ipowi %[[ARG2]], %[[ARG2]] : i16
// CHECK-NEXT:   %[[V12:.*]] = math.fpowi %[[ARG0]], %[[ARG2]] : f32, i16
// CHECK-NEXT:   %[[V13:.*]] = math.fma %[[ARG0]], %[[ARG1]], %[[ARG0]] : f32
// CHECK-NEXT:   %[[V14:.*]] = math.clampf %[[ARG0]] to [%[[ARG0]], %[[ARG1]]] : f32
// CHECK-NEXT:   %[[SIN:.*]], %[[COS:.*]] = math.sincos %[[ARG0]] : f32
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V4]], %[[V5]], %[[V6]], %[[V7]], %[[V8]], %[[V9]], %[[V10]], %[[V11]], %[[V12]], %[[V13]], %[[V14]], %[[SIN]], %[[COS]] : f32, f32, f32, i1, i1, i1, i1, i16, i16, i16, i16, i16, f32, f32, f32, f32, f32
// CHECK-NEXT: }
func.func @others(%x: f32, %y: f32, %n: i16) -> (f32, f32, f32, i1, i1, i1, i1, i16, i16, i16, i16, i16, f32, f32, f32, f32, f32) {
  %0 = math.atan2 %x, %y fastmath<afn> : f32
  %1 = math.powf %x, %y fastmath<afn> : f32
  %2 = math.copysign %x, %y fastmath<afn> : f32
  %3 = math.isnan %x : f32
  %4 = math.isinf %x : f32
  %5 = math.isfinite %x : f32
  %6 = math.isnormal %x : f32
  %7 = math.absi %n : i16
  %8 = math.ctlz %n : i16
  %9 = math.cttz %n : i16
  %10 = math.ctpop %n : i16
  %11 = math.ipowi %n, %n : i16
  %12 = math.fpowi %x, %n : f32, i16
  %13 = math.fma %x, %y, %x : f32
  %14 = math.clampf %x to [%x, %y] : f32
  %15, %16 = math.sincos %x : f32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16 : f32, f32, f32, i1, i1, i1, i1, i16, i16, i16, i16, i16, f32, f32, f32, f32, f32
}
