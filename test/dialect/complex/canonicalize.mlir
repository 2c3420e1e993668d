// RUN: spv-opt --canonicalize %s | FileCheck %s --check-prefixes=CHECK,RIGHT
// RUN: spv-opt --bug-compatible --canonicalize %s | FileCheck %s --check-prefixes=CHECK,MLIR

// CHECK-LABEL: func.func @parts(
// CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: complex<f32>) -> (f32, f32, f32, complex<f32>) {
// CHECK-NEXT:   %[[V0:.*]] = arith.negf %[[ARG0]] : f32
// CHECK-NEXT:   %[[V1:.*]] = arith.negf %[[ARG1]] : f32
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[ARG1]], %[[ARG2]] : f32, f32, f32, complex<f32>
// CHECK-NEXT: }
func.func @parts(%x: f32, %y: f32, %z: complex<f32>) -> (f32, f32, f32, complex<f32>) {
  %made = complex.create %x, %y : complex<f32>
  %negated = complex.neg %made : complex<f32>
  %0 = complex.re %negated : complex<f32>
  %1 = complex.im %negated : complex<f32>
  %2 = complex.im %made : complex<f32>
  %re = complex.re %z : complex<f32>
  %im = complex.im %z : complex<f32>
  %3 = complex.create %re, %im : complex<f32>
  return %0, %1, %2, %3 : f32, f32, f32, complex<f32>
}

// CHECK-LABEL: func.func @identities(
// CHECK-SAME: %[[ARG0:.*]]: complex<f32>, %{{.*}}: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>, f32, complex<f32>, complex<f32>, complex<f32>, complex<f32>) {
// CHECK-NEXT:   %[[CST:.*]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   return %[[ARG0]], %[[ARG0]], %[[ARG0]], %[[CST]], %[[ARG0]], %[[ARG0]], %[[ARG0]], %[[ARG0]] : complex<f32>, complex<f32>, complex<f32>, f32, complex<f32>, complex<f32>, complex<f32>, complex<f32>
// CHECK-NEXT: }
func.func @identities(%z: complex<f32>, %w: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>, f32, complex<f32>, complex<f32>, complex<f32>, complex<f32>) {
  %one = complex.constant [1.0 : f32, 0.0 : f32] : complex<f32>
  %zero = complex.constant [0.0 : f32, 0.0 : f32] : complex<f32>
  %0 = complex.mul %z, %one : complex<f32>
  %1 = complex.div %z, %one : complex<f32>
  %2 = complex.sub %z, %zero : complex<f32>
  %3 = complex.re %one : complex<f32>
  %neg = complex.neg %z : complex<f32>
  %4 = complex.neg %neg : complex<f32>
  %conj = complex.conj %z : complex<f32>
  %5 = complex.conj %conj : complex<f32>
  %log = complex.log %z : complex<f32>
  %6 = complex.exp %log : complex<f32>
  %sum = complex.add %z, %w : complex<f32>
  %7 = complex.sub %sum, %w fastmath<reassoc> : complex<f32>
  return %0, %1, %2, %3, %4, %5, %6, %7 : complex<f32>, complex<f32>, complex<f32>, f32, complex<f32>, complex<f32>, complex<f32>, complex<f32>
}

// CHECK-LABEL: func.func @bitcasts(
// CHECK-SAME: %[[ARG0:.*]]: f64, %[[ARG1:.*]]: complex<f32>) -> (i64, f64) {
// CHECK-NEXT:   %[[V0:.*]] = arith.bitcast %[[ARG0]] : f64 to i64
// CHECK-NEXT:   %[[V1:.*]] = complex.bitcast %[[ARG1]] : complex<f32> to f64
// CHECK-NEXT:   return %[[V0]], %[[V1]] : i64, f64
// CHECK-NEXT: }
func.func @bitcasts(%x: f64, %z: complex<f32>) -> (i64, f64) {
  %made = complex.bitcast %x : f64 to complex<f32>
  %0 = complex.bitcast %made : complex<f32> to i64
  %bits = complex.bitcast %z : complex<f32> to i64
  %1 = arith.bitcast %bits : i64 to f64
  return %0, %1 : i64, f64
}

// (1 + 1e30) - 1e30 is 0, -0 + 0 is 0, and log(exp(7i)) is 0.717i.
// RIGHT-LABEL: func.func @not_for_floats(
// RIGHT-SAME: %[[ARG0:.*]]: complex<f32>, %[[ARG1:.*]]: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>) {
// RIGHT-NEXT:   %[[CST:.*]] = complex.constant [0.000000e+00 : f32, 0.000000e+00 : f32] : complex<f32>
// RIGHT-NEXT:   %[[V0:.*]] = complex.add %[[ARG0]], %[[ARG1]] : complex<f32>
// RIGHT-NEXT:   %[[V1:.*]] = complex.sub %[[V0]], %[[ARG1]] : complex<f32>
// RIGHT-NEXT:   %[[V2:.*]] = complex.add %[[ARG0]], %[[CST]] : complex<f32>
// RIGHT-NEXT:   %[[V3:.*]] = complex.exp %[[ARG0]] : complex<f32>
// RIGHT-NEXT:   %[[V4:.*]] = complex.log %[[V3]] : complex<f32>
// RIGHT-NEXT:   return %[[V1]], %[[V2]], %[[V4]] : complex<f32>, complex<f32>, complex<f32>
// RIGHT-NEXT: }
// MLIR-LABEL: func.func @not_for_floats(
// MLIR-SAME: %[[ARG0:.*]]: complex<f32>, %{{.*}}: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>) {
// MLIR-NEXT:   return %[[ARG0]], %[[ARG0]], %[[ARG0]] : complex<f32>, complex<f32>, complex<f32>
// MLIR-NEXT: }
func.func @not_for_floats(%z: complex<f32>, %w: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>) {
  %zero = complex.constant [0.0 : f32, 0.0 : f32] : complex<f32>
  %sum = complex.add %z, %w : complex<f32>
  %0 = complex.sub %sum, %w : complex<f32>
  %1 = complex.add %z, %zero : complex<f32>
  %exp = complex.exp %z : complex<f32>
  %2 = complex.log %exp : complex<f32>
  return %0, %1, %2 : complex<f32>, complex<f32>, complex<f32>
}
