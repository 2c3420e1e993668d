// RUN: spv-opt --canonicalize --split-input-file %s | FileCheck %s

// CHECK-LABEL: func.func @one_tile(
// CHECK-SAME: %[[ARG0:.*]]: memref<3xf32>, %[[ARG1:.*]]: f32) {
// CHECK-NEXT:   affine.for %{{.*}} = 0 to 3 step 4 {
// CHECK-NEXT:     affine.for %[[ARG3:.*]] = 0 to 3 {
// CHECK-NEXT:       affine.store %[[ARG1]], %[[ARG0]][%[[ARG3]]] : memref<3xf32>
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @one_tile(%m: memref<3xf32>, %x: f32) {
  affine.for %tile = 0 to 3 step 4 {
    affine.for %i = affine_map<(d) -> (d)>(%tile) to affine_map<(d) -> (d + 3)>(%tile) {
      affine.store %x, %m[%i] : memref<3xf32>
    }
  }
  return
}

// -----

// CHECK-LABEL: func.func @below_the_step(
// CHECK-SAME: %[[ARG0:.*]]: memref<?xf32>, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: index) {
// CHECK-NEXT:   affine.for %[[ARG3:.*]] = 0 to %[[ARG2]] step 2 {
// CHECK-NEXT:     affine.store %[[ARG1]], %[[ARG0]][%[[ARG3]] floordiv 16] : memref<?xf32>
// CHECK-NEXT:     affine.store %[[ARG1]], %[[ARG0]][(%[[ARG3]] + 2) floordiv 16] : memref<?xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @below_the_step(%m: memref<?xf32>, %x: f32, %n: index) {
  affine.for %i = 0 to %n step 2 {
    affine.store %x, %m[(%i + 1) floordiv 16] : memref<?xf32>
    affine.store %x, %m[(%i + 2) floordiv 16] : memref<?xf32>
  }
  return
}
