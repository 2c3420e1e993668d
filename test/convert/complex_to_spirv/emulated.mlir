// Without Float16 the parts are kept in f32, and each result is rounded.
// RUN: spv-opt --convert-to-spirv %s -o %t.mlir
// RUN: spv-run %t.mlir --input [2048,3,0,0] | FileCheck %s
// RUN: spv-run --compare %s %t.mlir --trials 6
// NO-UPDATE: the checks are values

// CHECK: argument 0: [2048, 4, 5, -1]
func.func @main(%data: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %wide_a = memref.load %data[%c0] : memref<4xf32>
  %wide_b = memref.load %data[%c1] : memref<4xf32>
  %a = arith.truncf %wide_a : f32 to f16
  %b = arith.truncf %wide_b : f32 to f16
  %z = complex.create %a, %b : complex<f16>
  %ones = complex.constant [1.0 : f16, 1.0 : f16] : complex<f16>
  %sum = complex.add %z, %ones : complex<f16>
  %real = complex.re %sum : complex<f16>
  %imaginary = complex.im %sum : complex<f16>
  %side = complex.create %b, %imaginary : complex<f16>
  %length = complex.abs %side : complex<f16>
  %mirrored = complex.conj %ones : complex<f16>
  %below = complex.im %mirrored : complex<f16>
  %wide_real = arith.extf %real : f16 to f32
  memref.store %wide_real, %data[%c0] : memref<4xf32>
  %wide_imaginary = arith.extf %imaginary : f16 to f32
  memref.store %wide_imaginary, %data[%c1] : memref<4xf32>
  %wide_length = arith.extf %length : f16 to f32
  memref.store %wide_length, %data[%c2] : memref<4xf32>
  %wide_below = arith.extf %below : f16 to f32
  memref.store %wide_below, %data[%c3] : memref<4xf32>
  return
}
