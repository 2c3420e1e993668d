// RUN: spv-opt --gpu-launch-sink-index-computations %s | FileCheck %s

// The size sinks, since the launch uses its memref anyway. The comparison would need %n.
// CHECK-LABEL: func.func @sinks(
// CHECK-SAME: %[[ARG0:.*]]: memref<?xindex>, %[[ARG1:.*]]: index) {
// CHECK-NEXT:   %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:   %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:   %{{.*}} = memref.dim %[[ARG0]], %[[C0]] : memref<?xindex>
// CHECK-NEXT:   %[[V0:.*]] = arith.cmpi slt, %[[ARG1]], %[[C1]] : index
// CHECK-NEXT:   gpu.launch blocks(%[[ARG2:.*]], %{{.*}}, %{{.*}}) in (%{{.*}} = %[[C1]], %{{.*}} = %[[C1]], %{{.*}} = %[[C1]]) threads(%{{.*}}, %{{.*}}, %{{.*}}) in (%{{.*}} = %[[C1]], %{{.*}} = %[[C1]], %{{.*}} = %[[C1]]) {
// CHECK-NEXT:     %[[C0_0:.*]] = arith.constant 0 : index
// CHECK-NEXT:     %[[DIM_1:.*]] = memref.dim %[[ARG0]], %[[C0_0]] : memref<?xindex>
// CHECK-NEXT:     scf.if %[[V0]] {
// CHECK-NEXT:       memref.store %[[DIM_1]], %[[ARG0]][%[[ARG2]]] : memref<?xindex>
// CHECK-NEXT:     }
// CHECK-NEXT:     gpu.terminator
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @sinks(%m: memref<?xindex>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %size = memref.dim %m, %c0 : memref<?xindex>
  %small = arith.cmpi slt, %n, %c1 : index
  gpu.launch blocks(%a, %b, %c) in (%d = %c1, %e = %c1, %f = %c1) threads(%g, %h, %i) in (%j = %c1, %k = %c1, %l = %c1) {
    scf.if %small {
      memref.store %size, %m[%a] : memref<?xindex>
    }
    gpu.terminator
  }
  return
}
