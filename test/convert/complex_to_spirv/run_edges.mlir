// RUN: spv-opt --convert-to-spirv %s -o %t
// RUN: spv-run --compare %s %t --trials=500 | FileCheck %s
// RUN: spv-run %t --entry divide --input '[4, 5.25, inf, nan]' | FileCheck %s --check-prefix=ZERO
// RUN: spv-run %t --entry divide --input '[inf, nan, 2, 3]' | FileCheck %s --check-prefix=INFINITE
// RUN: spv-run %t --entry multiply --input '[4, 5.25, -18.75, -17.125]' | FileCheck %s --check-prefix=ROUNDED
// NO-UPDATE: the values are checked

// CHECK-COUNT-2: same on 500 of 500
// ZERO: [0, 0,
// INFINITE: [inf, -inf,
// ROUNDED: [14.875,
func.func @divide(%parts: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %all = vector.load %parts[%c0] : memref<4xf32>, vector<4xf32>
  %p:4 = vector.to_elements %all : vector<4xf32>
  %a = complex.create %p#0, %p#1 : complex<f32>
  %b = complex.create %p#2, %p#3 : complex<f32>
  %c = complex.div %a, %b : complex<f32>
  %re = complex.re %c : complex<f32>
  %im = complex.im %c : complex<f32>
  %both = vector.from_elements %re, %im : vector<2xf32>
  vector.store %both, %parts[%c0] : memref<4xf32>, vector<2xf32>
  return
}

func.func @multiply(%parts: memref<4xf16>) {
  %c0 = arith.constant 0 : index
  %all = vector.load %parts[%c0] : memref<4xf16>, vector<4xf16>
  %p:4 = vector.to_elements %all : vector<4xf16>
  %a = complex.create %p#0, %p#1 : complex<f16>
  %b = complex.create %p#2, %p#3 : complex<f16>
  %c = complex.mul %a, %b : complex<f16>
  %re = complex.re %c : complex<f16>
  %im = complex.im %c : complex<f16>
  %both = vector.from_elements %re, %im : vector<2xf16>
  vector.store %both, %parts[%c0] : memref<4xf16>, vector<2xf16>
  return
}
