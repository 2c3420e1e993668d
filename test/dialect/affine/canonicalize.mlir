// RUN: spv-opt --canonicalize %s | FileCheck %s

// CHECK: #map = affine_map<()[s0] -> (s0 + 1)>
// CHECK-NEXT: #map1 = affine_map<()[s0, s1] -> (7, s1, s0, s0 + 1)>
// CHECK-NEXT: #set = affine_set<()[s0] : (s0 >= 0)>
// CHECK-LABEL: func.func @accesses(
// CHECK-SAME: %[[ARG0:.*]]: memref<?xf32>, %[[ARG1:.*]]: index) {
// CHECK-NEXT:   affine.for %[[ARG2:.*]] = 0 to 4 {
// CHECK-NEXT:     affine.prefetch %[[ARG0]][%[[ARG2]] * 2 + symbol(%[[ARG1]]) * 2], read, locality<1>, data : memref<?xf32>
// CHECK-NEXT:     %[[V0:.*]] = affine.load %[[ARG0]][%[[ARG2]] + symbol(%[[ARG1]])] : memref<?xf32>
// CHECK-NEXT:     affine.store %[[V0]], %[[ARG0]][%[[ARG2]] * 2 + symbol(%[[ARG1]]) * 2] : memref<?xf32>
// CHECK-NEXT:     %[[V1:.*]] = affine.vector_load %[[ARG0]][%[[ARG2]] + symbol(%[[ARG1]])] : memref<?xf32>, vector<2xf32>
// CHECK-NEXT:     affine.vector_store %[[V1]], %[[ARG0]][%[[ARG2]] * 2 + symbol(%[[ARG1]]) * 2] : memref<?xf32>, vector<2xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @accesses(%m: memref<?xf32>, %n: index) {
  affine.for %i = 0 to 4 {
    %j = affine.apply affine_map<(d0)[s0] -> (d0 mod 8 + s0)>(%i)[%n]
    %k = affine.apply affine_map<(d0) -> (d0 * 2)>(%j)
    affine.prefetch %m[%k], read, locality<1>, data : memref<?xf32>
    %x = affine.load %m[%j] : memref<?xf32>
    affine.store %x, %m[%k] : memref<?xf32>
    %v = affine.vector_load %m[%j] : memref<?xf32>, vector<2xf32>
    affine.vector_store %v, %m[%k] : memref<?xf32>, vector<2xf32>
  }
  return
}

// CHECK-LABEL: func.func @least(
// CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) -> (index, index) {
// CHECK-NEXT:   %[[V0:.*]] = affine.apply #map()[%[[ARG0]]]
// CHECK-NEXT:   %[[V1:.*]] = affine.min #map1()[%[[ARG0]], %[[ARG1]]]
// CHECK-NEXT:   return %[[V0]], %[[V1]] : index, index
// CHECK-NEXT: }
func.func @least(%a: index, %b: index) -> (index, index) {
  %one = affine.min affine_map<()[s0] -> (s0 + 1, s0 + 1)>()[%a]
  %inner = affine.min affine_map<()[s0, s1] -> (s0, s1)>()[%a, %b]
  %all = affine.min affine_map<()[s0, s1] -> (s0, s1, 7)>()[%inner, %one]
  return %one, %all : index, index
}

// CHECK-LABEL: func.func @greatest(
// CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) -> (index, index) {
// CHECK-NEXT:   %[[V0:.*]] = affine.apply #map()[%[[ARG0]]]
// CHECK-NEXT:   %[[V1:.*]] = affine.max #map1()[%[[ARG0]], %[[ARG1]]]
// CHECK-NEXT:   return %[[V0]], %[[V1]] : index, index
// CHECK-NEXT: }
func.func @greatest(%a: index, %b: index) -> (index, index) {
  %one = affine.max affine_map<()[s0] -> (s0 + 1, s0 + 1)>()[%a]
  %inner = affine.max affine_map<()[s0, s1] -> (s0, s1)>()[%a, %b]
  %all = affine.max affine_map<()[s0, s1] -> (s0, s1, 7)>()[%inner, %one]
  return %one, %all : index, index
}

// CHECK-LABEL: func.func @branches(
// CHECK-SAME: %[[ARG0:.*]]: memref<f32>, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: index) {
// CHECK-NEXT:   affine.if #set()[%[[ARG2]]] {
// CHECK-NEXT:     affine.store %[[ARG1]], %[[ARG0]][] : memref<f32>
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @branches(%m: memref<f32>, %x: f32, %n: index) {
  affine.if affine_set<() : (0 == 0)>() {
    affine.if affine_set<()[s0] : (s0 >= 0)>()[%n] {
      affine.store %x, %m[] : memref<f32>
    } else {
    }
  }
  return
}

// CHECK-LABEL: func.func @round_trips(
// CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: index, %[[ARG2:.*]]: index) -> (index, index, index) {
// CHECK-NEXT:   return %[[ARG0]], %[[ARG1]], %[[ARG2]] : index, index, index
// CHECK-NEXT: }
func.func @round_trips(%x: index, %i: index, %j: index) -> (index, index, index) {
  %d:2 = affine.delinearize_index %x into (4, 8) : index, index
  %same = affine.linearize_index [%d#0, %d#1] by (4, 8) : index
  %l = affine.linearize_index disjoint [%i, %j] by (4, 8) : index
  %e:2 = affine.delinearize_index %l into (4, 8) : index, index
  return %same, %e#0, %e#1 : index, index, index
}

// CHECK-LABEL: func.func @units(
// CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: index, %[[ARG2:.*]]: index) -> (index, index, index, index) {
// CHECK-NEXT:   %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:   %[[V0:.*]]:2 = affine.delinearize_index %[[ARG0]] into (4, 8) : index, index
// CHECK-NEXT:   %[[V1:.*]] = affine.linearize_index [%[[ARG1]], %[[ARG2]]] by (4, 8) : index
// CHECK-NEXT:   %[[V2:.*]] = affine.linearize_index disjoint [%[[ARG1]], %[[ARG2]]] by (4, 8) : index
// CHECK-NEXT:   return %[[C0]], %[[V0]]#1, %[[V1]], %[[V2]] : index, index, index, index
// CHECK-NEXT: }
func.func @units(%x: index, %i: index, %j: index) -> (index, index, index, index) {
  %c0 = arith.constant 0 : index
  %d:3 = affine.delinearize_index %x into (4, 1, 8) : index, index, index
  %a = affine.linearize_index [%c0, %i, %j] by (2, 4, 8) : index
  %b = affine.linearize_index disjoint [%i, %x, %j] by (4, 1, 8) : index
  return %d#1, %d#2, %a, %b : index, index, index, index
}
