// RUN: spv-opt %s | spv-run - --input '[3, -9, 5]' | FileCheck %s
// RUN: not spv-opt --bug-compatible %s 2>&1 | FileCheck %s --check-prefix=MLIR
// CHECK: result 0: -9
// MLIR:  result type cannot match reduction attribute

func.func @least(%m: memref<3xi32>) -> i32 {
  %r = affine.parallel (%i) = (0) to (3) reduce ("mins") -> i32 {
    %x = affine.load %m[%i] : memref<3xi32>
    affine.yield %x : i32
  }
  return %r : i32
}
