// RUN: spv-opt --canonicalize %s | FileCheck %s

// The body of merged loops folds last, as in MLIR, so its constant comes first.
// CHECK:      arith.constant 9 : index
// CHECK-NEXT: arith.constant 6 : index
// CHECK:      scf.parallel (%{{.*}}, %{{.*}}) =
func.func @merged(%m: memref<?x?xindex>, %n: index) -> index {
  %c3 = arith.constant 3 : index
  scf.parallel (%i) = (%c3) to (%n) step (%c3) {
    scf.parallel (%j) = (%c3) to (%n) step (%c3) {
      %square = arith.muli %c3, %c3 : index
      memref.store %square, %m[%i, %j] : memref<?x?xindex>
    }
  }
  %twice = arith.addi %c3, %c3 : index
  return %twice : index
}
