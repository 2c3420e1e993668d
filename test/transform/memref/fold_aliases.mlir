// RUN: spv-opt --fold-memref-alias-ops %s | FileCheck %s

// CHECK: #map = affine_map<()[s0] -> (s0 + 2)>
// CHECK-NEXT: #map1 = affine_map<()[s0] -> (s0 + 16)>
// CHECK-LABEL: func.func @scalars(
// CHECK-SAME: %[[ARG0:.*]]: memref<8x?xf32>, %[[ARG1:.*]]: memref<?xf32>, %[[ARG2:.*]]: index, %[[ARG3:.*]]: index) {
// CHECK-NEXT:   %{{.*}}, %{{.*}}, %[[SIZES:.*]]:2, %{{.*}}:2 = memref.extract_strided_metadata %[[ARG0]] : memref<8x?xf32> -> memref<f32>, index, index, index, index, index
// CHECK-NEXT:   %[[V0:.*]]:2 = affine.delinearize_index %[[ARG2]] into (8, %[[SIZES]]#1) : index, index
// CHECK-NEXT:   %[[V1:.*]] = memref.load %[[ARG0]][%[[V0]]#0, %[[V0]]#1] : memref<8x?xf32>
// CHECK-NEXT:   %[[V2:.*]] = affine.linearize_index disjoint [%[[ARG2]], %[[ARG3]]] by (%[[ARG3]], 4) : index
// CHECK-NEXT:   memref.store %[[V1]], %[[ARG1]][%[[V2]]] : memref<?xf32>
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @scalars(%m: memref<8x?xf32>, %n: memref<?xf32>, %i: index, %k: index) {
  %flat = memref.collapse_shape %m [[0, 1]] : memref<8x?xf32> into memref<?xf32>
  %rows = memref.expand_shape %n [[0, 1]] output_shape [%k, 4] : memref<?xf32> into memref<?x4xf32>
  %x = memref.load %flat[%i] : memref<?xf32>
  memref.store %x, %rows[%i, %k] : memref<?x4xf32>
  return
}

// CHECK-LABEL: func.func @vectors(
// CHECK-SAME: %[[ARG0:.*]]: memref<8x8xf32>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: vector<4xi1>, %[[ARG3:.*]]: f32) {
// CHECK-NEXT:   %[[V0:.*]] = affine.apply #map()[%[[ARG1]]]
// CHECK-NEXT:   %[[V1:.*]] = vector.load %[[ARG0]][%[[ARG1]], %[[V0]]] : memref<8x8xf32>, vector<4xf32>
// CHECK-NEXT:   %[[V2:.*]] = affine.apply #map()[%[[ARG1]]]
// CHECK-NEXT:   %[[V3:.*]] = vector.maskedload %[[ARG0]][%[[ARG1]], %[[V2]]], %[[ARG2]], %[[V1]] : memref<8x8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
// CHECK-NEXT:   %[[V4:.*]] = affine.apply #map()[%[[ARG1]]]
// CHECK-NEXT:   %[[V5:.*]] = vector.mask %[[ARG2]] { vector.transfer_read %[[ARG0]][%[[ARG1]], %[[V4]]], %[[ARG3]] {in_bounds = [true]} : memref<8x8xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
// CHECK-NEXT:   %[[V6:.*]] = affine.apply #map()[%[[ARG1]]]
// CHECK-NEXT:   vector.store %[[V1]], %[[ARG0]][%[[ARG1]], %[[V6]]] : memref<8x8xf32>, vector<4xf32>
// CHECK-NEXT:   %[[V7:.*]] = affine.apply #map()[%[[ARG1]]]
// CHECK-NEXT:   vector.maskedstore %[[ARG0]][%[[ARG1]], %[[V7]]], %[[ARG2]], %[[V3]] : memref<8x8xf32>, vector<4xi1>, vector<4xf32>
// CHECK-NEXT:   %[[V8:.*]] = affine.apply #map()[%[[ARG1]]]
// CHECK-NEXT:   vector.transfer_write %[[V5]], %[[ARG0]][%[[ARG1]], %[[V8]]] {in_bounds = [true]} : vector<4xf32>, memref<8x8xf32>
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @vectors(%m: memref<8x8xf32>, %i: index, %mask: vector<4xi1>, %pad: f32) {
  %row = memref.subview %m[%i, 2] [1, 6] [1, 1] : memref<8x8xf32> to memref<6xf32, strided<[1], offset: ?>>
  %a = vector.load %row[%i] : memref<6xf32, strided<[1], offset: ?>>, vector<4xf32>
  %b = vector.maskedload %row[%i], %mask, %a : memref<6xf32, strided<[1], offset: ?>>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  %c = vector.mask %mask {
    vector.transfer_read %row[%i], %pad {in_bounds = [true]} : memref<6xf32, strided<[1], offset: ?>>, vector<4xf32>
  } : vector<4xi1> -> vector<4xf32>
  vector.store %a, %row[%i] : memref<6xf32, strided<[1], offset: ?>>, vector<4xf32>
  vector.maskedstore %row[%i], %mask, %b : memref<6xf32, strided<[1], offset: ?>>, vector<4xi1>, vector<4xf32>
  vector.transfer_write %c, %row[%i] {in_bounds = [true]} : vector<4xf32>, memref<6xf32, strided<[1], offset: ?>>
  return
}

// CHECK-LABEL: func.func @matrices(
// CHECK-SAME: %[[ARG0:.*]]: memref<64x64xf16>, %[[ARG1:.*]]: index) {
// CHECK-NEXT:   %[[V0:.*]] = affine.apply #map1()[%[[ARG1]]]
// CHECK-NEXT:   %[[V1:.*]] = affine.apply #map1()[%[[ARG1]]]
// CHECK-NEXT:   %[[V2:.*]] = gpu.subgroup_mma_load_matrix %[[ARG0]][%[[V0]], %[[V1]]] {leadDimension = 64 : index} : memref<64x64xf16> -> !gpu.mma_matrix<16x16xf16, "COp">
// CHECK-NEXT:   %[[V3:.*]] = affine.apply #map1()[%[[ARG1]]]
// CHECK-NEXT:   %[[V4:.*]] = affine.apply #map1()[%[[ARG1]]]
// CHECK-NEXT:   gpu.subgroup_mma_store_matrix %[[V2]], %[[ARG0]][%[[V3]], %[[V4]]] {leadDimension = 64 : index} : !gpu.mma_matrix<16x16xf16, "COp">, memref<64x64xf16>
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @matrices(%m: memref<64x64xf16>, %i: index) {
  %tile = memref.subview %m[16, 16] [32, 32] [1, 1] : memref<64x64xf16> to memref<32x32xf16, strided<[64, 1], offset: 1040>>
  %a = gpu.subgroup_mma_load_matrix %tile[%i, %i] {leadDimension = 64 : index} : memref<32x32xf16, strided<[64, 1], offset: 1040>> -> !gpu.mma_matrix<16x16xf16, "COp">
  gpu.subgroup_mma_store_matrix %a, %tile[%i, %i] {leadDimension = 64 : index} : !gpu.mma_matrix<16x16xf16, "COp">, memref<32x32xf16, strided<[64, 1], offset: 1040>>
  return
}

// The offset stays a value, since the type does not state it.
// CHECK-LABEL: func.func @subviews(
// CHECK-SAME: %[[ARG0:.*]]: memref<8xf32>) -> memref<2xf32, strided<[1], offset: ?>> {
// CHECK-NEXT:   %[[C3:.*]] = arith.constant 3 : index
// CHECK-NEXT:   %[[SUBVIEW:.*]] = memref.subview %[[ARG0]][%[[C3]]] [2] [1] : memref<8xf32> to memref<2xf32, strided<[1], offset: ?>>
// CHECK-NEXT:   return %[[SUBVIEW]] : memref<2xf32, strided<[1], offset: ?>>
// CHECK-NEXT: }
func.func @subviews(%m: memref<8xf32>) -> memref<2xf32, strided<[1], offset: ?>> {
  %c1 = arith.constant 1 : index
  %a = memref.subview %m[%c1] [6] [1] : memref<8xf32> to memref<6xf32, strided<[1], offset: ?>>
  %b = memref.subview %a[2] [2] [1] : memref<6xf32, strided<[1], offset: ?>> to memref<2xf32, strided<[1], offset: ?>>
  return %b : memref<2xf32, strided<[1], offset: ?>>
}
