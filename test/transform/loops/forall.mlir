// RUN: spv-opt --scf-forall-to-parallel --split-input-file --verify-diagnostics %s | FileCheck %s

// CHECK-LABEL: func.func @mapped(
// CHECK-SAME: %[[ARG0:.*]]: memref<?x4xindex>, %[[ARG1:.*]]: index) {
// CHECK-NEXT:   %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:   %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:   %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT:   %[[C2:.*]] = arith.constant 2 : index
// CHECK-NEXT:   %[[C1_0:.*]] = arith.constant 1 : index
// CHECK-NEXT:   scf.parallel (%[[ARG2:.*]], %[[ARG3:.*]]) = (%[[C1]], %[[C0]]) to (%[[ARG1]], %[[C4]]) step (%[[C2]], %[[C1_0]]) {
// CHECK-NEXT:     memref.store %[[ARG2]], %[[ARG0]][%[[ARG2]], %[[ARG3]]] : memref<?x4xindex>
// CHECK-NEXT:     scf.reduce 
// CHECK-NEXT:   } {mapping = [#gpu.block<y>, #gpu.block<x>]}
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @mapped(%m: memref<?x4xindex>, %n: index) {
  scf.forall (%i, %j) = (1, 0) to (%n, 4) step (2, 1) {
    memref.store %i, %m[%i, %j] : memref<?x4xindex>
  } {mapping = [#gpu.block<y>, #gpu.block<x>]}
  return
}

// CHECK-LABEL: func.func @no_dimension(
// CHECK-SAME: %[[ARG0:.*]]: memref<f32>, %[[ARG1:.*]]: f32) {
// CHECK-NEXT:   memref.store %[[ARG1]], %[[ARG0]][] : memref<f32>
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @no_dimension(%m: memref<f32>, %x: f32) {
  scf.forall () in () {
    memref.store %x, %m[] : memref<f32>
  }
  return
}

// -----

func.func @tensors(%t: tensor<4xf32>) -> tensor<4xf32> {
  // expected-error @+1 {{run mlir-opt --one-shot-bufferize}}
  %r = scf.forall (%i) in (4) shared_outs(%o = %t) -> tensor<4xf32> {
  }
  return %r : tensor<4xf32>
}
