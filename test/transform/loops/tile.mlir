// RUN: spv-opt --scf-parallel-loop-tiling=parallel-loop-tile-sizes=2,3 %s | FileCheck %s
// RUN: spv-opt --scf-parallel-loop-tiling=parallel-loop-tile-sizes=2,3 %s | spv-run --compare %s -
// RUN: spv-opt --scf-parallel-loop-tiling='parallel-loop-tile-sizes=2,3 no-min-max-bounds' %s | spv-run --compare %s -
// RUN: spv-opt --bug-compatible --scf-parallel-loop-tiling='parallel-loop-tile-sizes=2,3 no-min-max-bounds' %s \
// RUN:   | not spv-run --compare %s -
// RUN: not spv-opt --scf-parallel-loop-tiling=parallel-loop-tile-sizes=0 %s 2>&1 | FileCheck %s --check-prefix=ZERO
// ZERO: error: tile size cannot be 0

// The first dimension has whole tiles. The second starts below 0, and has a step.
// CHECK: #map = affine_map<(d0, d1, d2) -> (d0, d1 - d2)>
// CHECK-LABEL: func.func @tiles(
// CHECK-SAME: %[[ARG0:.*]]: memref<4x16xi32>, %[[ARG1:.*]]: i32) {
// CHECK-NEXT:   %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:   %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:   %[[C2:.*]] = arith.constant 2 : index
// CHECK-NEXT:   %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT:   %[[CM4:.*]] = arith.constant -4 : index
// CHECK-NEXT:   %[[C11:.*]] = arith.constant 11 : index
// CHECK-NEXT:   %[[C0_0:.*]] = arith.constant 0 : index
// CHECK-NEXT:   %[[C2_1:.*]] = arith.constant 2 : index
// CHECK-NEXT:   %[[C3:.*]] = arith.constant 3 : index
// CHECK-NEXT:   %[[V0:.*]] = arith.muli %[[C1]], %[[C2_1]] : index
// CHECK-NEXT:   %[[V1:.*]] = arith.muli %[[C2]], %[[C3]] : index
// CHECK-NEXT:   scf.parallel (%[[ARG2:.*]], %[[ARG3:.*]]) = (%[[C0]], %[[CM4]]) to (%[[C4]], %[[C11]]) step (%[[V0]], %[[V1]]) {
// CHECK-NEXT:     %[[V2:.*]] = affine.min #map(%[[V1]], %[[C11]], %[[ARG3]])
// CHECK-NEXT:     scf.parallel (%[[ARG4:.*]], %[[ARG5:.*]]) = (%[[C0_0]], %[[C0_0]]) to (%[[V0]], %[[V2]]) step (%[[C1]], %[[C2]]) {
// CHECK-NEXT:       %[[V3:.*]] = arith.addi %[[ARG4]], %[[ARG2]] : index
// CHECK-NEXT:       %[[V4:.*]] = arith.addi %[[ARG5]], %[[ARG3]] : index
// CHECK-NEXT:       %[[V5:.*]] = arith.addi %[[V4]], %[[C4]] : index
// CHECK-NEXT:       memref.store %[[ARG1]], %[[ARG0]][%[[V3]], %[[V5]]] : memref<4x16xi32>
// CHECK-NEXT:       scf.reduce 
// CHECK-NEXT:     }
// CHECK-NEXT:     scf.reduce 
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @tiles(%m: memref<4x16xi32>, %x: i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %from = arith.constant -4 : index
  %to = arith.constant 11 : index
  scf.parallel (%i, %j) = (%c0, %from) to (%c4, %to) step (%c1, %c2) {
    %k = arith.addi %j, %c4 : index
    memref.store %x, %m[%i, %k] : memref<4x16xi32>
  }
  return
}
