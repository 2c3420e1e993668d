// RUN: spv-opt --scf-forall-to-parallel --gpu-map-parallel-loops --convert-parallel-loops-to-gpu %s | FileCheck %s
// RUN: spv-opt --gpu-map-parallel-loops --convert-parallel-loops-to-gpu %s | spv-run --compare %s - --entry tiles
// RUN: spv-opt --gpu-map-parallel-loops --convert-parallel-loops-to-gpu=max-threads=3 %s | spv-run --compare %s - --entry tiles

// The launch covers a whole tile, and the last one leaves threads idle.
// CHECK: #map = affine_map<(d0)[s0, s1] -> ((d0 - s0) ceildiv s1)>
// CHECK-NEXT: #map1 = affine_map<(d0)[s0, s1] -> (d0 * s0 + s1)>
// CHECK-NEXT: #map2 = affine_map<(d0) -> (4, -d0 + 10)>
// CHECK-LABEL: func.func @tiles(
// CHECK-SAME: %[[ARG0:.*]]: memref<10xindex>) {
// CHECK-NEXT:   %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:   %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:   %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT:   %[[C10:.*]] = arith.constant 10 : index
// CHECK-NEXT:   %[[C1_0:.*]] = arith.constant 1 : index
// CHECK-NEXT:   %[[V0:.*]] = affine.apply #map(%[[C10]])[%[[C0]], %[[C4]]]
// CHECK-NEXT:   %[[C4_1:.*]] = arith.constant 4 : index
// CHECK-NEXT:   %[[V1:.*]] = affine.apply #map(%[[C4_1]])[%[[C0]], %[[C1]]]
// CHECK-NEXT:   gpu.launch blocks(%[[ARG1:.*]], %{{.*}}, %{{.*}}) in (%{{.*}} = %[[V0]], %{{.*}} = %[[C1_0]], %{{.*}} = %[[C1_0]]) threads(%[[ARG4:.*]], %{{.*}}, %{{.*}}) in (%{{.*}} = %[[V1]], %{{.*}} = %[[C1_0]], %{{.*}} = %[[C1_0]]) {
// CHECK-NEXT:     %[[V2:.*]] = affine.apply #map1(%[[ARG1]])[%[[C4]], %[[C0]]]
// CHECK-NEXT:     %[[V3:.*]] = affine.min #map2(%[[V2]])
// CHECK-NEXT:     %[[V4:.*]] = affine.apply #map1(%[[ARG4]])[%[[C1]], %[[C0]]]
// CHECK-NEXT:     %[[V5:.*]] = arith.cmpi slt, %[[V4]], %[[V3]] : index
// CHECK-NEXT:     scf.if %[[V5]] {
// CHECK-NEXT:       %[[V6:.*]] = arith.addi %[[V2]], %[[V4]] : index
// CHECK-NEXT:       memref.store %[[V4]], %[[ARG0]][%[[V6]]] : memref<10xindex>
// CHECK-NEXT:     }
// CHECK-NEXT:     gpu.terminator
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @tiles(%m: memref<10xindex>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %c10 = arith.constant 10 : index
  scf.parallel (%i) = (%c0) to (%c10) step (%c4) {
    %length = affine.min affine_map<(d0) -> (4, 10 - d0)>(%i)
    scf.parallel (%j) = (%c0) to (%length) step (%c1) {
      %k = arith.addi %i, %j : index
      memref.store %j, %m[%k] : memref<10xindex>
    }
  }
  return
}

// CHECK-LABEL: func.func @from_forall(
// CHECK-SAME: %[[ARG0:.*]]: memref<2x4xindex>) {
// CHECK-NEXT:   %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:   %[[C2:.*]] = arith.constant 2 : index
// CHECK-NEXT:   %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:   %[[C1_0:.*]] = arith.constant 1 : index
// CHECK-NEXT:   %[[V0:.*]] = affine.apply #map(%[[C2]])[%[[C0]], %[[C1]]]
// CHECK-NEXT:   %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT:   %[[C0_1:.*]] = arith.constant 0 : index
// CHECK-NEXT:   %[[C1_2:.*]] = arith.constant 1 : index
// CHECK-NEXT:   %[[V1:.*]] = affine.apply #map(%[[C4]])[%[[C0_1]], %[[C1_2]]]
// CHECK-NEXT:   gpu.launch blocks(%{{.*}}, %[[ARG2:.*]], %{{.*}}) in (%{{.*}} = %[[C1_0]], %{{.*}} = %[[V0]], %{{.*}} = %[[C1_0]]) threads(%[[ARG4:.*]], %{{.*}}, %{{.*}}) in (%{{.*}} = %[[V1]], %{{.*}} = %[[C1_0]], %{{.*}} = %[[C1_0]]) {
// CHECK-NEXT:     %[[V2:.*]] = affine.apply #map1(%[[ARG2]])[%[[C1]], %[[C0]]]
// CHECK-NEXT:     %{{.*}} = arith.constant 0 : index
// CHECK-NEXT:     %{{.*}} = arith.constant 4 : index
// CHECK-NEXT:     %{{.*}} = arith.constant 1 : index
// CHECK-NEXT:     %[[C1_6:.*]] = arith.constant 1 : index
// CHECK-NEXT:     %[[C0_7:.*]] = arith.constant 0 : index
// CHECK-NEXT:     %[[V3:.*]] = affine.apply #map1(%[[ARG4]])[%[[C1_6]], %[[C0_7]]]
// CHECK-NEXT:     memref.store %[[V3]], %[[ARG0]][%[[V2]], %[[V3]]] : memref<2x4xindex>
// CHECK-NEXT:     gpu.terminator
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @from_forall(%m: memref<2x4xindex>) {
  scf.forall (%i) in (2) {
    scf.forall (%j) in (4) {
      memref.store %j, %m[%i, %j] : memref<2x4xindex>
    } {mapping = [#gpu.thread<x>]}
  } {mapping = [#gpu.block<y>]}
  return
}

// CHECK-LABEL: func.func @reduction_stays(
// CHECK-SAME: %[[ARG0:.*]]: index) -> index {
// CHECK-NEXT:   %[[V0:.*]] = scf.parallel (%[[ARG1:.*]]) = (%[[ARG0]]) to (%[[ARG0]]) step (%[[ARG0]]) init (%[[ARG0]]) -> index {
// CHECK-NEXT:     scf.reduce(%[[ARG1]] : index) {
// CHECK-NEXT:     ^bb0(%[[ARG2:.*]]: index, %{{.*}}: index):
// CHECK-NEXT:       scf.reduce.return %[[ARG2]] : index
// CHECK-NEXT:     }
// CHECK-NEXT:   } {mapping = [#gpu.loop_dim_map<processor = block_x, map = (d0) -> (d0), bound = (d0) -> (d0)>]}
// CHECK-NEXT:   return %[[V0]] : index
// CHECK-NEXT: }
func.func @reduction_stays(%n: index) -> index {
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {
    scf.reduce(%i : index) {
    ^bb0(%a: index, %b: index):
      scf.reduce.return %a : index
    }
  }
  return %r : index
}
