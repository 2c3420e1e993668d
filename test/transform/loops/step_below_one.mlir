// RUN: spv-opt --lower-affine %s | FileCheck %s
// RUN: spv-opt --test-single-fold %s | FileCheck %s
// RUN: spv-opt --fold-memref-alias-ops %s | FileCheck %s
// RUN: not spv-opt --bug-compatible --lower-affine %s 2>&1 | FileCheck %s --check-prefix=MLIR

// MLIR: constant step operand must be positive
// CHECK-LABEL: func.func @never_reached(
// CHECK-SAME: %[[N:.*]]: index,
// CHECK-NOT: scf.parallel
// CHECK: scf.yield %[[N]]
func.func @never_reached(%n: index, %never: i1) -> index {
  %c0 = arith.constant 0 : index
  %step = affine.apply affine_map<() -> (-2)>()
  %result = scf.if %never -> index {
    %sum = scf.parallel (%i) = (%c0) to (%n) step (%step) init (%n) -> index {
      scf.reduce(%i : index) {
      ^bb0(%a: index, %b: index):
        %both = arith.addi %a, %b : index
        scf.reduce.return %both : index
      }
    }
    scf.yield %sum : index
  } else {
    scf.yield %c0 : index
  }
  return %result : index
}
