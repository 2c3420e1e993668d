// RUN: spv-run %s | FileCheck %s
// NO-UPDATE: the checks are values

// CHECK: block 0 of 2: 1.50 %
// CHECK-NEXT: block 1 of 2: 1.50 %
func.func @main() {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %x = arith.constant 1.5 : f32
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c2, %gy = %c1, %gz = %c1)
             threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    gpu.printf "block %ld of %u: %.2f %%\n", %bx, %gx, %x : index, index, f32
    gpu.terminator
  }
  return
}
