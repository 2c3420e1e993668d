// The product is the plain formula in the element type, as MLIR expands it, so its lowering is not blamed.
// RUN: spv-run %s --input '[inf, nan]' --input zeros | FileCheck %s
// RUN: spv-run %s --input '[1e30, 1e30]' --input zeros | FileCheck %s
// RUN: spv-bisect --convert-to-spirv --trials=300 %s
// CHECK: nan

func.func @square(%z: complex<f32>, %out: memref<f32>) {
  %square = complex.mul %z, %z : complex<f32>
  %real = complex.re %square : complex<f32>
  memref.store %real, %out[] : memref<f32>
  return
}
