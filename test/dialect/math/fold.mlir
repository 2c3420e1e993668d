// RUN: spv-opt --canonicalize %s | FileCheck %s --check-prefixes=CHECK,RIGHT
// RUN: spv-opt --bug-compatible --canonicalize %s | FileCheck %s --check-prefixes=CHECK,MLIR

// CHECK-LABEL: func.func @exact() -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, i1, i1, i1, i1, f32, f32, f32, f32) {
// CHECK-NEXT:   %[[CST:.*]] = arith.constant 2.500000e+00 : f32
// CHECK-NEXT:   %[[CST_0:.*]] = arith.constant -2.000000e+00 : f32
// CHECK-NEXT:   %[[CST_1:.*]] = arith.constant -3.000000e+00 : f32
// CHECK-NEXT:   %[[CST_2:.*]] = arith.constant 2.000000e+00 : f32
// CHECK-NEXT:   %[[CST_3:.*]] = arith.constant 1.600000e+01 : f32
// CHECK-NEXT:   %[[CST_4:.*]] = arith.constant 3.906250e+01 : f32
// CHECK-NEXT:   %[[FALSE:.*]] = arith.constant false
// CHECK-NEXT:   %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:   %[[CST_5:.*]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:   return %[[CST]], %[[CST_0]], %[[CST_1]], %[[CST_1]], %[[CST_0]], %[[CST_0]], %[[CST_2]], %[[CST_2]], %[[CST_3]], %[[CST_4]], %[[CST]], %[[FALSE]], %[[FALSE]], %[[TRUE]], %[[TRUE]], %[[CST_5]], %[[CST_5]], %[[CST_5]], %[[CST_5]] : f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, i1, i1, i1, i1, f32, f32, f32, f32
// CHECK-NEXT: }
func.func @exact() -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, i1, i1, i1, i1, f32, f32, f32, f32) {
  %x = arith.constant -2.5 : f32
  %y = arith.constant 4.0 : f32
  %one = arith.constant 1.0 : f32
  %0 = math.absf %x : f32
  %1 = math.ceil %x : f32
  %2 = math.floor %x : f32
  %3 = math.round %x : f32
  %4 = math.roundeven %x : f32
  %5 = math.trunc %x : f32
  %6 = math.sqrt %y : f32
  %7 = math.log2 %y : f32
  %8 = math.exp2 %y : f32
  %9 = math.powf %x, %y : f32
  %10 = math.copysign %x, %y : f32
  %11 = math.isnan %x : f32
  %12 = math.isinf %x : f32
  %13 = math.isfinite %x : f32
  %14 = math.isnormal %x : f32
  %15 = math.log %one : f32
  %16 = math.log10 %one : f32
  %17 = math.acos %one : f32
  %18 = math.acosh %one : f32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18 : f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, i1, i1, i1, i1, f32, f32, f32, f32
}

// CHECK-LABEL: func.func @at_zero() -> (f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64) {
// CHECK-NEXT:   %[[CST:.*]] = arith.constant 0.000000e+00 : f64
// CHECK-NEXT:   %[[CST_0:.*]] = arith.constant 1.000000e+00 : f64
// CHECK-NEXT:   return %[[CST]], %[[CST_0]], %[[CST]], %[[CST]], %[[CST]], %[[CST]], %[[CST_0]], %[[CST]], %[[CST]], %[[CST]], %[[CST_0]], %[[CST]], %[[CST]], %[[CST]], %[[CST_0]] : f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64
// CHECK-NEXT: }
func.func @at_zero() -> (f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64) {
  %zero = arith.constant 0.0 : f64
  %0 = math.sin %zero : f64
  %1 = math.cos %zero : f64
  %2 = math.tan %zero : f64
  %3 = math.asin %zero : f64
  %4 = math.atan %zero : f64
  %5 = math.sinh %zero : f64
  %6 = math.cosh %zero : f64
  %7 = math.tanh %zero : f64
  %8 = math.asinh %zero : f64
  %9 = math.atanh %zero : f64
  %10 = math.exp %zero : f64
  %11 = math.expm1 %zero : f64
  %12 = math.log1p %zero : f64
  %13 = math.erf %zero : f64
  %14 = math.erfc %zero : f64
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14 : f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64
}

// RIGHT-LABEL: func.func @angle_of_the_origin() -> f64 {
// RIGHT-NEXT:   %[[CST:.*]] = arith.constant 0.000000e+00 : f64
// RIGHT-NEXT:   return %[[CST]] : f64
// RIGHT-NEXT: }
// MLIR-LABEL: func.func @angle_of_the_origin() -> f64 {
// MLIR-NEXT:   %[[CST:.*]] = arith.constant 0x7FF8000000000000 : f64
// MLIR-NEXT:   return %[[CST]] : f64
// MLIR-NEXT: }
func.func @angle_of_the_origin() -> f64 {
  %zero = arith.constant 0.0 : f64
  %0 = math.atan2 %zero, %zero : f64
  return %0 : f64
}

// CHECK-LABEL: func.func @integers() -> (i16, i16, i16, i16, i16, i16, i16) {
// CHECK-NEXT:   %[[C12_I16:.*]] = arith.constant 12 : i16
// CHECK-NEXT:   %[[C0_I16:.*]] = arith.constant 0 : i16
// CHECK-NEXT:   %[[C2_I16:.*]] = arith.constant 2 : i16
// CHECK-NEXT:   %[[C13_I16:.*]] = arith.constant 13 : i16
// CHECK-NEXT:   %[[CM1728_I16:.*]] = arith.constant -1728 : i16
// CHECK-NEXT:   %[[C1_I16:.*]] = arith.constant 1 : i16
// CHECK-NEXT:   return %[[C12_I16]], %[[C0_I16]], %[[C2_I16]], %[[C13_I16]], %[[CM1728_I16]], %[[C0_I16]], %[[C1_I16]] : i16, i16, i16, i16, i16, i16, i16
// CHECK-NEXT: }
func.func @integers() -> (i16, i16, i16, i16, i16, i16, i16) {
  %n = arith.constant -12 : i16
  %three = arith.constant 3 : i16
  %minus = arith.constant -1 : i16
  %0 = math.absi %n : i16
  %1 = math.ctlz %n : i16
  %2 = math.cttz %n : i16
  %3 = math.ctpop %n : i16
  %4 = math.ipowi %n, %three : i16
  %5 = math.ipowi %three, %minus : i16
  %6 = math.ipowi %minus, %n : i16
  return %0, %1, %2, %3, %4, %5, %6 : i16, i16, i16, i16, i16, i16, i16
}

// CHECK-LABEL: func.func @left_alone() -> (f32, f32, f32, f16, i8) {
// CHECK-NEXT:   %[[CST:.*]] = arith.constant -2.500000e+00 : f32
// CHECK-NEXT:   %[[CST_0:.*]] = arith.constant 1.000000e+00 : f16
// CHECK-NEXT:   %[[C0_I8:.*]] = arith.constant 0 : i8
// CHECK-NEXT:   %[[CM1_I8:.*]] = arith.constant -1 : i8
// CHECK-NEXT:   %[[V0:.*]] = math.sqrt %[[CST]] : f32
// CHECK-NEXT:   %[[V1:.*]] = math.log %[[CST]] : f32
// CHECK-NEXT:   %[[V2:.*]] = math.log1p %[[CST]] : f32
// CHECK-NEXT:   %[[V3:.*]] = math.sin %[[CST_0]] : f16
// CHECK-NEXT:   %[[V4:.*]] = math.ipowi %[[C0_I8]], %[[CM1_I8]] : i8
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V4]] : f32, f32, f32, f16, i8
// CHECK-NEXT: }
func.func @left_alone() -> (f32, f32, f32, f16, i8) {
  %x = arith.constant -2.5 : f32
  %h = arith.constant 1.0 : f16
  %zero = arith.constant 0 : i8
  %minus = arith.constant -1 : i8
  %0 = math.sqrt %x : f32
  %1 = math.log %x : f32
  %2 = math.log1p %x : f32
  %3 = math.sin %h : f16
  %4 = math.ipowi %zero, %minus : i8
  return %0, %1, %2, %3, %4 : f32, f32, f32, f16, i8
}
