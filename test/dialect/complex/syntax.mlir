// RUN: spv-opt %s | FileCheck %s
// RUN: spv-opt --mlir-print-op-generic %s | spv-opt | FileCheck %s

// CHECK-LABEL: func.func @arithmetic(
// CHECK-SAME: %[[ARG0:.*]]: complex<f32>, %[[ARG1:.*]]: complex<f32>, %[[ARG2:.*]]: i8) -> (complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>) {
// CHECK-NEXT:   %[[V0:.*]] = complex.add %[[ARG0]], %[[ARG1]] : complex<f32>
// CHECK-NEXT:   %[[V1:.*]] = complex.sub %[[ARG0]], %[[ARG1]] : complex<f32>
// CHECK-NEXT:   %[[V2:.*]] = complex.mul %[[ARG0]], %[[ARG1]] : complex<f32>
// CHECK-NEXT:   %[[V3:.*]] = complex.div %[[ARG0]], %[[ARG1]] : complex<f32>
// CHECK-NEXT:   %[[V4:.*]] = complex.pow %[[ARG0]], %[[ARG1]] : complex<f32>
// CHECK-NEXT:   %[[V5:.*]] = complex.atan2 %[[ARG0]], %[[ARG1]] : complex<f32>
// CHECK-NEXT:   %[[V6:.*]] = complex.neg %[[ARG0]] : complex<f32>
// CHECK-NEXT:   %[[V7:.*]] = complex.conj %[[ARG0]] : complex<f32>
// CHECK-NEXT:   %[[V8:.*]] = complex.exp %[[ARG0]] : complex<f32>
// CHECK-NEXT:   %[[V9:.*]] = complex.log %[[ARG0]] : complex<f32>
// CHECK-NEXT:   %[[V10:.*]] = complex.expm1 %[[ARG0]] : complex<f32>
// CHECK-NEXT:   %[[V11:.*]] = complex.log1p %[[ARG0]] : complex<f32>
// CHECK-NEXT:   %[[V12:.*]] = complex.sqrt %[[ARG0]] : complex<f32>
// CHECK-NEXT:   %[[V13:.*]] = complex.rsqrt %[[ARG0]] : complex<f32>
// CHECK-NEXT:   %[[V14:.*]] = complex.sign %[[ARG0]] : complex<f32>
// CHECK-NEXT:   %[[V15:.*]] = complex.sin %[[ARG0]] : complex<f32>
// CHECK-NEXT:   %[[V16:.*]] = complex.cos %[[ARG0]] : complex<f32>
// CHECK-NEXT:   %[[V17:.*]] = complex.tan %[[ARG0]] : complex<f32>
// CHECK-NEXT:   %[[V18:.*]] = complex.tanh %[[ARG0]] : complex<f32>
// CHECK-NEXT:   %[[V19:.*]] = complex.powi %[[ARG0]], %[[ARG2]] fastmath<fast> : complex<f32>, i8
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V4]], %[[V5]], %[[V6]], %[[V7]], %[[V8]], %[[V9]], %[[V10]], %[[V11]], %[[V12]], %[[V13]], %[[V14]], %[[V15]], %[[V16]], %[[V17]], %[[V18]], %[[V19]] : complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>
// CHECK-NEXT: }
func.func @arithmetic(%z: complex<f32>, %w: complex<f32>, %n: i8) -> (complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>) {
  %0 = complex.add %z, %w : complex<f32>
  %1 = complex.sub %z, %w : complex<f32>
  %2 = complex.mul %z, %w : complex<f32>
  %3 = complex.div %z, %w : complex<f32>
  %4 = complex.pow %z, %w : complex<f32>
  %5 = complex.atan2 %z, %w : complex<f32>
  %6 = complex.neg %z : complex<f32>
  %7 = complex.conj %z : complex<f32>
  %8 = complex.exp %z : complex<f32>
  %9 = complex.log %z : complex<f32>
  %10 = complex.expm1 %z : complex<f32>
  %11 = complex.log1p %z : complex<f32>
  %12 = complex.sqrt %z : complex<f32>
  %13 = complex.rsqrt %z : complex<f32>
  %14 = complex.sign %z : complex<f32>
  %15 = complex.sin %z : complex<f32>
  %16 = complex.cos %z : complex<f32>
  %17 = complex.tan %z : complex<f32>
  %18 = complex.tanh %z : complex<f32>
  %19 = complex.powi %z, %n fastmath<fast> : complex<f32>, i8
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19 : complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>
}

// CHECK-LABEL: func.func @parts(
// CHECK-SAME: %[[ARG0:.*]]: complex<f32>, %[[ARG1:.*]]: complex<f32>, %[[ARG2:.*]]: f32) -> (f32, f32, f32, f32, i1, i1, complex<f32>, i64, complex<i8>) {
// CHECK-NEXT:   %[[V0:.*]] = complex.re %[[ARG0]] : complex<f32>
// CHECK-NEXT:   %[[V1:.*]] = complex.im %[[ARG0]] : complex<f32>
// CHECK-NEXT:   %[[V2:.*]] = complex.abs %[[ARG0]] : complex<f32>
// CHECK-NEXT:   %[[V3:.*]] = complex.angle %[[ARG0]] : complex<f32>
// CHECK-NEXT:   %[[V4:.*]] = complex.eq %[[ARG0]], %[[ARG1]] : complex<f32>
// CHECK-NEXT:   %[[V5:.*]] = complex.neq %[[ARG0]], %[[ARG1]] : complex<f32>
// CHECK-NEXT:   %[[V6:.*]] = complex.create %[[ARG2]], %[[ARG2]] {tag = #complex.number<:f16 1.500000e+00, -2.000000e+00> : complex<f16>} : complex<f32>
// CHECK-NEXT:   %[[V7:.*]] = complex.bitcast %[[ARG0]] : complex<f32> to i64
// CHECK-NEXT:   %[[CST:.*]] = complex.constant [1 : i8, 2 : i8] : complex<i8>
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V4]], %[[V5]], %[[V6]], %[[V7]], %[[CST]] : f32, f32, f32, f32, i1, i1, complex<f32>, i64, complex<i8>
// CHECK-NEXT: }
func.func @parts(%z: complex<f32>, %w: complex<f32>, %x: f32) -> (f32, f32, f32, f32, i1, i1, complex<f32>, i64, complex<i8>) {
  %0 = complex.re %z : complex<f32>
  %1 = complex.im %z : complex<f32>
  %2 = complex.abs %z : complex<f32>
  %3 = complex.angle %z : complex<f32>
  %4 = complex.eq %z, %w : complex<f32>
  %5 = complex.neq %z, %w : complex<f32>
  %6 = complex.create %x, %x {tag = #complex.number<:f16 1.5, -2.0>} : complex<f32>
  %7 = complex.bitcast %z : complex<f32> to i64
  %8 = complex.constant [1 : i8, 2 : i8] : complex<i8>
  return %0, %1, %2, %3, %4, %5, %6, %7, %8 : f32, f32, f32, f32, i1, i1, complex<f32>, i64, complex<i8>
}
