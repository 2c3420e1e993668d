// RUN: spv-opt --loop-invariant-code-motion %s | spv-opt --lower-affine | spv-run - --input 0 | FileCheck %s
// RUN: spv-opt --bug-compatible --loop-invariant-code-motion %s | FileCheck %s --check-prefix=MLIR
// CHECK: result 0: 7
// MLIR:      arith.remsi
// MLIR-NEXT: affine.apply
// MLIR:      affine.for

func.func @never_runs(%n: index) -> index {
  %c7 = arith.constant 7 : index
  %r = affine.for %i = 0 to %n iter_args(%acc = %c7) -> index {
    %a = arith.remsi %c7, %n : index
    %b = affine.apply affine_map<()[s0] -> (7 floordiv s0)>()[%n]
    %sum = arith.addi %a, %b : index
    affine.yield %sum : index
  }
  return %r : index
}
