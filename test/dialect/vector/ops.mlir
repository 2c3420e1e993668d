// RUN: spv-opt %s | FileCheck %s
// RUN: spv-opt --mlir-print-op-generic %s | spv-opt | FileCheck %s

// CHECK: #map = affine_map<(d0, d1) -> (d0, d1)>
// CHECK-NEXT: #map1 = affine_map<(d0, d1) -> (d1)>
// CHECK-NEXT: #map2 = affine_map<(d0, d1) -> (d0)>
// CHECK-NEXT: #map3 = affine_map<(d0, d1) -> (0, d0)>
// CHECK-LABEL: func.func @lanes(
// CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: vector<4xf32>, %[[ARG2:.*]]: vector<2x4xf32>, %[[ARG3:.*]]: vector<f32>, %[[ARG4:.*]]: vector<[8]xf32>, %[[ARG5:.*]]: index) {
// CHECK-NEXT:   %{{.*}} = vector.broadcast %[[ARG0]] : f32 to vector<2x4xf32>
// CHECK-NEXT:   %[[V1:.*]] = vector.extract %[[ARG2]][%[[ARG5]], 3] : f32 from vector<2x4xf32>
// CHECK-NEXT:   %{{.*}} = vector.extract %[[ARG3]][] : f32 from vector<f32>
// CHECK-NEXT:   %{{.*}} = vector.insert %[[ARG1]], %[[ARG2]] [-1] : vector<4xf32> into vector<2x4xf32>
// CHECK-NEXT:   %{{.*}} = vector.from_elements %[[ARG0]], %[[V1]] : vector<2x1xf32>
// CHECK-NEXT:   %{{.*}}:4 = vector.to_elements %[[ARG1]] : vector<4xf32>
// CHECK-NEXT:   %{{.*}} = vector.shuffle %[[ARG1]], %[[ARG1]] [7, -1, 0] : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:   %[[V7:.*]] = vector.interleave %[[ARG3]], %[[ARG3]] : vector<f32> -> vector<2xf32>
// CHECK-NEXT:   %{{.*}}, %{{.*}} = vector.deinterleave %[[ARG2]] : vector<2x4xf32> -> vector<2x2xf32>
// CHECK-NEXT:   %{{.*}} = vector.extract_strided_slice %[[ARG2]] {offsets = [1], sizes = [1], strides = [1]} : vector<2x4xf32> to vector<1x4xf32>
// CHECK-NEXT:   %{{.*}} = vector.insert_strided_slice %[[V7]], %[[ARG2]] {offsets = [1, 2], strides = [1]} : vector<2xf32> into vector<2x4xf32>
// CHECK-NEXT:   %{{.*}} = vector.scalable.extract %[[ARG4]][4] : vector<4xf32> from vector<[8]xf32>
// CHECK-NEXT:   %{{.*}} = vector.scalable.insert %[[ARG1]], %[[ARG4]][0] : vector<4xf32> into vector<[8]xf32>
// CHECK-NEXT:   %{{.*}} = vector.step : vector<[4]xindex>
// CHECK-NEXT:   %{{.*}} = vector.vscale
// CHECK-NEXT:   %{{.*}} = vector.shape_cast %[[ARG2]] : vector<2x4xf32> to vector<8xf32>
// CHECK-NEXT:   %{{.*}} = vector.bitcast %[[ARG2]] : vector<2x4xf32> to vector<2x16xi8>
// CHECK-NEXT:   %{{.*}} = vector.transpose %[[ARG2]], [1, 0] : vector<2x4xf32> to vector<4x2xf32>
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @lanes(%s: f32, %v: vector<4xf32>, %m: vector<2x4xf32>, %z: vector<f32>, %long: vector<[8]xf32>, %i: index) {
  %0 = vector.broadcast %s : f32 to vector<2x4xf32>
  %1 = vector.extract %m[%i, 3] : f32 from vector<2x4xf32>
  %2 = vector.extract %z[] : f32 from vector<f32>
  %3 = vector.insert %v, %m[-1] : vector<4xf32> into vector<2x4xf32>
  %4 = vector.from_elements %s, %1 : vector<2x1xf32>
  %5:4 = vector.to_elements %v : vector<4xf32>
  %6 = vector.shuffle %v, %v [7, -1, 0] : vector<4xf32>, vector<4xf32>
  %7 = vector.interleave %z, %z : vector<f32> -> vector<2xf32>
  %8:2 = vector.deinterleave %m : vector<2x4xf32> -> vector<2x2xf32>
  %9 = vector.extract_strided_slice %m {offsets = [1], sizes = [1], strides = [1]} : vector<2x4xf32> to vector<1x4xf32>
  %10 = vector.insert_strided_slice %7, %m {offsets = [1, 2], strides = [1]} : vector<2xf32> into vector<2x4xf32>
  %11 = vector.scalable.extract %long[4] : vector<4xf32> from vector<[8]xf32>
  %12 = vector.scalable.insert %v, %long[0] : vector<4xf32> into vector<[8]xf32>
  %13 = vector.step : vector<[4]xindex>
  %14 = vector.vscale
  %15 = vector.shape_cast %m : vector<2x4xf32> to vector<8xf32>
  %16 = vector.bitcast %m : vector<2x4xf32> to vector<2x16xi8>
  %17 = vector.transpose %m, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
  return
}

// CHECK-LABEL: func.func @arithmetic(
// CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: vector<4xf32>, %[[ARG2:.*]]: vector<4x4xf32>) {
// CHECK-NEXT:   %{{.*}} = vector.fma %[[ARG1]], %[[ARG1]], %[[ARG1]] : vector<4xf32>
// CHECK-NEXT:   %{{.*}} = vector.reduction <maxnumf>, %[[ARG1]] : vector<4xf32> into f32
// CHECK-NEXT:   %{{.*}} = vector.reduction <add>, %[[ARG1]], %[[ARG0]] fastmath<reassoc> : vector<4xf32> into f32
// CHECK-NEXT:   %{{.*}} = vector.multi_reduction <mul>, %[[ARG2]], %[[ARG1]] [0] : vector<4x4xf32> to vector<4xf32>
// CHECK-NEXT:   %{{.*}}, %{{.*}} = vector.scan <add>, %[[ARG2]], %[[ARG1]] {inclusive = true, reduction_dim = 1 : i64} : vector<4x4xf32>, vector<4xf32>
// CHECK-NEXT:   %{{.*}} = vector.outerproduct %[[ARG1]], %[[ARG0]] : vector<4xf32>, f32
// CHECK-NEXT:   %{{.*}} = vector.outerproduct %[[ARG1]], %[[ARG1]], %[[ARG2]] {kind = #vector.kind<minimumf>} : vector<4xf32>, vector<4xf32>
// CHECK-NEXT:   %{{.*}} = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %[[ARG2]], %[[ARG1]], %[[ARG1]] {note} : vector<4x4xf32>, vector<4xf32> into vector<4xf32>
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @arithmetic(%s: f32, %v: vector<4xf32>, %m: vector<4x4xf32>) {
  %0 = vector.fma %v, %v, %v : vector<4xf32>
  %1 = vector.reduction <maxnumf>, %v : vector<4xf32> into f32
  %2 = vector.reduction <add>, %v, %s fastmath<reassoc> : vector<4xf32> into f32
  %3 = vector.multi_reduction <mul>, %m, %v [0] : vector<4x4xf32> to vector<4xf32>
  %4:2 = vector.scan <add>, %m, %v {inclusive = true, reduction_dim = 1} : vector<4x4xf32>, vector<4xf32>
  %5 = vector.outerproduct %v, %s : vector<4xf32>, f32
  %6 = vector.outerproduct %v, %v, %m {kind = #vector.kind<minimumf>} : vector<4xf32>, vector<4xf32>
  %7 = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]} %m, %v, %v {note} : vector<4x4xf32>, vector<4xf32> into vector<4xf32>
  return
}

// CHECK-LABEL: func.func @memory(
// CHECK-SAME: %[[ARG0:.*]]: memref<8x8xf32>, %[[ARG1:.*]]: tensor<?xf32>, %[[ARG2:.*]]: index, %[[ARG3:.*]]: f32, %[[ARG4:.*]]: vector<4xf32>, %[[ARG5:.*]]: vector<4xi1>, %[[ARG6:.*]]: vector<4xi32>) {
// CHECK-NEXT:   %{{.*}} = vector.load %[[ARG0]][%[[ARG2]], %[[ARG2]]] {alignment = 16 : i64, nontemporal = true} : memref<8x8xf32>, vector<4xf32>
// CHECK-NEXT:   vector.store %[[ARG4]], %[[ARG0]][%[[ARG2]], %[[ARG2]]] : memref<8x8xf32>, vector<4xf32>
// CHECK-NEXT:   %{{.*}} = vector.maskedload %[[ARG0]][%[[ARG2]], %[[ARG2]]], %[[ARG5]], %[[ARG4]] : memref<8x8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
// CHECK-NEXT:   vector.maskedstore %[[ARG0]][%[[ARG2]], %[[ARG2]]], %[[ARG5]], %[[ARG4]] : memref<8x8xf32>, vector<4xi1>, vector<4xf32>
// CHECK-NEXT:   %{{.*}} = vector.expandload %[[ARG0]][%[[ARG2]], %[[ARG2]]], %[[ARG5]], %[[ARG4]] : memref<8x8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
// CHECK-NEXT:   vector.compressstore %[[ARG0]][%[[ARG2]], %[[ARG2]]], %[[ARG5]], %[[ARG4]] : memref<8x8xf32>, vector<4xi1>, vector<4xf32>
// CHECK-NEXT:   %{{.*}} = vector.gather %[[ARG1]][%[[ARG2]]] [%[[ARG6]]], %[[ARG5]], %[[ARG4]] : tensor<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
// CHECK-NEXT:   vector.scatter %[[ARG0]][%[[ARG2]], %[[ARG2]]] [%[[ARG6]]], %[[ARG5]], %[[ARG4]] : memref<8x8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
// CHECK-NEXT:   %{{.*}} = vector.scatter %[[ARG1]][%[[ARG2]]] [%[[ARG6]]], %[[ARG5]], %[[ARG4]] : tensor<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> -> tensor<?xf32>
// CHECK-NEXT:   %{{.*}} = vector.transfer_read %[[ARG0]][%[[ARG2]], %[[ARG2]]], %[[ARG3]], %[[ARG5]] {in_bounds = [true, false], permutation_map = #map3} : memref<8x8xf32>, vector<2x4xf32>
// CHECK-NEXT:   vector.transfer_write %[[ARG4]], %[[ARG0]][%[[ARG2]], %[[ARG2]]] : vector<4xf32>, memref<8x8xf32>
// CHECK-NEXT:   %{{.*}} = vector.transfer_write %[[ARG4]], %[[ARG1]][%[[ARG2]]], %[[ARG5]] : vector<4xf32>, tensor<?xf32>
// CHECK-NEXT:   %{{.*}} = vector.type_cast %[[ARG0]] : memref<8x8xf32> to memref<vector<8x8xf32>>
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @memory(%b: memref<8x8xf32>, %t: tensor<?xf32>, %i: index, %s: f32, %v: vector<4xf32>, %on: vector<4xi1>, %at: vector<4xi32>) {
  %0 = vector.load %b[%i, %i] {alignment = 16, nontemporal = true} : memref<8x8xf32>, vector<4xf32>
  vector.store %v, %b[%i, %i] : memref<8x8xf32>, vector<4xf32>
  %1 = vector.maskedload %b[%i, %i], %on, %v : memref<8x8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %b[%i, %i], %on, %v : memref<8x8xf32>, vector<4xi1>, vector<4xf32>
  %2 = vector.expandload %b[%i, %i], %on, %v : memref<8x8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.compressstore %b[%i, %i], %on, %v : memref<8x8xf32>, vector<4xi1>, vector<4xf32>
  %3 = vector.gather %t[%i] [%at], %on, %v : tensor<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.scatter %b[%i, %i] [%at], %on, %v : memref<8x8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  %4 = vector.scatter %t[%i] [%at], %on, %v : tensor<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> -> tensor<?xf32>
  %5 = vector.transfer_read %b[%i, %i], %s, %on {permutation_map = affine_map<(i, j) -> (0, i)>, in_bounds = [true, false]} : memref<8x8xf32>, vector<2x4xf32>
  vector.transfer_write %v, %b[%i, %i] {in_bounds = [false]} : vector<4xf32>, memref<8x8xf32>
  %6 = vector.transfer_write %v, %t[%i], %on : vector<4xf32>, tensor<?xf32>
  %7 = vector.type_cast %b : memref<8x8xf32> to memref<vector<8x8xf32>>
  return
}

// CHECK-LABEL: func.func @masks(
// CHECK-SAME: %[[ARG0:.*]]: tensor<?xf32>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: f32, %[[ARG3:.*]]: vector<4xf32>) {
// CHECK-NEXT:   %[[V0:.*]] = vector.constant_mask [3] : vector<4xi1>
// CHECK-NEXT:   %{{.*}} = vector.create_mask %[[ARG1]], %[[ARG1]] : vector<2x4xi1>
// CHECK-NEXT:   %{{.*}} = vector.mask %[[V0]] { vector.reduction <add>, %[[ARG3]] : vector<4xf32> into f32 } : vector<4xi1> -> f32
// CHECK-NEXT:   %{{.*}} = vector.mask %[[V0]], %[[ARG3]] { vector.transfer_read %[[ARG0]][%[[ARG1]]], %[[ARG2]] : tensor<?xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
// CHECK-NEXT:   %{{.*}} = vector.mask %[[V0]] { vector.yield %[[ARG3]] : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
// CHECK-NEXT:   vector.mask %[[V0]] { vector.yield } : vector<4xi1>
// CHECK-NEXT:   vector.print %[[ARG3]] : vector<4xf32> punctuation <comma>
// CHECK-NEXT:   vector.print str "done"
// CHECK-NEXT:   vector.print
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @masks(%t: tensor<?xf32>, %i: index, %s: f32, %v: vector<4xf32>) {
  %0 = vector.constant_mask [3] : vector<4xi1>
  %1 = vector.create_mask %i, %i : vector<2x4xi1>
  %2 = vector.mask %0 { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  %3 = vector.mask %0, %v { vector.transfer_read %t[%i], %s : tensor<?xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  %4 = vector.mask %0 { vector.yield %v : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  vector.mask %0 { } : vector<4xi1>
  vector.print %v : vector<4xf32> punctuation <comma>
  vector.print str "done"
  vector.print
  return
}
