// RUN: spv-opt --canonicalize %s | FileCheck %s

// CHECK: #map = affine_map<(d0) -> (d0)>
// CHECK-NEXT: #map1 = affine_map<(d0) -> ()>
// CHECK-LABEL: func.func @constant_sizes() -> (vector<3x5xi1>, vector<3x5xi1>, vector<[2]xi1>, vector<[2]xi1>) {
// CHECK-NEXT:   %[[CST:.*]] = arith.constant dense<true> : vector<[2]xi1>
// CHECK-NEXT:   %[[CST_0:.*]] = arith.constant dense<false> : vector<3x5xi1>
// CHECK-NEXT:   %[[C9:.*]] = arith.constant 9 : index
// CHECK-NEXT:   %[[V0:.*]] = vector.constant_mask [3, 2] : vector<3x5xi1>
// CHECK-NEXT:   %[[V1:.*]] = vector.create_mask %[[C9]] : vector<[2]xi1>
// CHECK-NEXT:   return %[[V0]], %[[CST_0]], %[[CST]], %[[V1]] : vector<3x5xi1>, vector<3x5xi1>, vector<[2]xi1>, vector<[2]xi1>
// CHECK-NEXT: }
func.func @constant_sizes() -> (vector<3x5xi1>, vector<3x5xi1>, vector<[2]xi1>, vector<[2]xi1>) {
  %c2 = arith.constant 2 : index
  %c9 = arith.constant 9 : index
  %below = arith.constant -4 : index
  %scale = vector.vscale
  %all = arith.muli %c2, %scale : index
  %0 = vector.create_mask %c9, %c2 : vector<3x5xi1>
  %1 = vector.create_mask %c2, %below : vector<3x5xi1>
  %2 = vector.create_mask %all : vector<[2]xi1>
  %3 = vector.create_mask %c9 : vector<[2]xi1>
  return %0, %1, %2, %3 : vector<3x5xi1>, vector<3x5xi1>, vector<[2]xi1>, vector<[2]xi1>
}

// CHECK-LABEL: func.func @parts_of_a_created_mask(
// CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) -> (vector<5x3xi1>, vector<5xi1>, vector<5xi1>, vector<5xi1>, vector<2x5xi1>) {
// CHECK-NEXT:   %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:   %[[CST:.*]] = arith.constant dense<false> : vector<5xi1>
// CHECK-NEXT:   %[[C2:.*]] = arith.constant 2 : index
// CHECK-NEXT:   %[[V0:.*]] = vector.create_mask %[[C2]], %[[ARG0]] : vector<3x5xi1>
// CHECK-NEXT:   %[[V1:.*]] = vector.create_mask %[[ARG0]], %[[C2]] : vector<5x3xi1>
// CHECK-NEXT:   %[[V2:.*]] = vector.create_mask %[[ARG0]] : vector<5xi1>
// CHECK-NEXT:   %[[V3:.*]] = vector.extract %[[V0]][%[[ARG1]]] : vector<5xi1> from vector<3x5xi1>
// CHECK-NEXT:   %[[V4:.*]] = vector.create_mask %[[C1]], %[[ARG0]] : vector<2x5xi1>
// CHECK-NEXT:   return %[[V1]], %[[V2]], %[[CST]], %[[V3]], %[[V4]] : vector<5x3xi1>, vector<5xi1>, vector<5xi1>, vector<5xi1>, vector<2x5xi1>
// CHECK-NEXT: }
func.func @parts_of_a_created_mask(%n: index, %i: index) -> (vector<5x3xi1>, vector<5xi1>, vector<5xi1>, vector<5xi1>, vector<2x5xi1>) {
  %c2 = arith.constant 2 : index
  %mask = vector.create_mask %c2, %n : vector<3x5xi1>
  %0 = vector.transpose %mask, [1, 0] : vector<3x5xi1> to vector<5x3xi1>
  %1 = vector.extract %mask[1] : vector<5xi1> from vector<3x5xi1>
  %2 = vector.extract %mask[2] : vector<5xi1> from vector<3x5xi1>
  %3 = vector.extract %mask[%i] : vector<5xi1> from vector<3x5xi1>
  %4 = vector.extract_strided_slice %mask {offsets = [1], sizes = [2], strides = [1]} : vector<3x5xi1> to vector<2x5xi1>
  return %0, %1, %2, %3, %4 : vector<5x3xi1>, vector<5xi1>, vector<5xi1>, vector<5xi1>, vector<2x5xi1>
}

// CHECK-LABEL: func.func @parts_of_a_constant_mask() -> (vector<1x5x3xi1>, vector<2x3x1xi1>, vector<3x5xi1>) {
// CHECK-NEXT:   %[[V0:.*]] = vector.constant_mask [1, 4, 2] : vector<1x5x3xi1>
// CHECK-NEXT:   %[[V1:.*]] = vector.constant_mask [1, 2, 1] : vector<2x3x1xi1>
// CHECK-NEXT:   %[[V2:.*]] = vector.constant_mask [2, 4] : vector<3x5xi1>
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V2]] : vector<1x5x3xi1>, vector<2x3x1xi1>, vector<3x5xi1>
// CHECK-NEXT: }
func.func @parts_of_a_constant_mask() -> (vector<1x5x3xi1>, vector<2x3x1xi1>, vector<3x5xi1>) {
  %mask = vector.constant_mask [2, 4, 1] : vector<3x5x1xi1>
  %0 = vector.transpose %mask, [2, 1, 0] : vector<3x5x1xi1> to vector<1x5x3xi1>
  %1 = vector.extract_strided_slice %mask {offsets = [1, 2], sizes = [2, 3], strides = [1, 1]} : vector<3x5x1xi1> to vector<2x3x1xi1>
  %2 = vector.shape_cast %mask : vector<3x5x1xi1> to vector<3x5xi1>
  return %0, %1, %2 : vector<1x5x3xi1>, vector<2x3x1xi1>, vector<3x5xi1>
}

// CHECK-LABEL: func.func @unit_dimensions(
// CHECK-SAME: %[[ARG0:.*]]: index) -> (vector<5xi1>, vector<5xi1>) {
// CHECK-NEXT:   %[[V0:.*]] = vector.create_mask %[[ARG0]], %[[ARG0]] : vector<5x1xi1>
// CHECK-NEXT:   %[[V1:.*]] = vector.create_mask %[[ARG0]] : vector<5xi1>
// CHECK-NEXT:   %[[V2:.*]] = vector.shape_cast %[[V0]] : vector<5x1xi1> to vector<5xi1>
// CHECK-NEXT:   return %[[V1]], %[[V2]] : vector<5xi1>, vector<5xi1>
// CHECK-NEXT: }
func.func @unit_dimensions(%n: index) -> (vector<5xi1>, vector<5xi1>) {
  %c1 = arith.constant 1 : index
  %set = vector.create_mask %n, %c1 : vector<5x1xi1>
  %unknown = vector.create_mask %n, %n : vector<5x1xi1>
  %0 = vector.shape_cast %set : vector<5x1xi1> to vector<5xi1>
  %1 = vector.shape_cast %unknown : vector<5x1xi1> to vector<5xi1>
  return %0, %1 : vector<5xi1>, vector<5xi1>
}

// CHECK-LABEL: func.func @only_chooses(
// CHECK-SAME: %[[ARG0:.*]]: vector<2xi1>, %[[ARG1:.*]]: vector<2xi32>, %[[ARG2:.*]]: vector<2xi32>) -> vector<2xi32> {
// CHECK-NEXT:   %[[V0:.*]] = arith.select %[[ARG0]], %[[ARG1]], %[[ARG2]] : vector<2xi1>, vector<2xi32>
// CHECK-NEXT:   return %[[V0]] : vector<2xi32>
// CHECK-NEXT: }
func.func @only_chooses(%mask: vector<2xi1>, %a: vector<2xi32>, %b: vector<2xi32>) -> vector<2xi32> {
  %0 = vector.mask %mask, %b { vector.yield %a : vector<2xi32> } : vector<2xi1> -> vector<2xi32>
  return %0 : vector<2xi32>
}

// CHECK-LABEL: func.func @no_lane_is_set(
// CHECK-SAME: %{{.*}}: memref<9xi32>, %{{.*}}: index, %[[ARG2:.*]]: vector<2xi32>) -> (vector<2xi32>, vector<2xi32>, vector<2xi32>) {
// CHECK-NEXT:   return %[[ARG2]], %[[ARG2]], %[[ARG2]] : vector<2xi32>, vector<2xi32>, vector<2xi32>
// CHECK-NEXT: }
func.func @no_lane_is_set(%m: memref<9xi32>, %i: index, %v: vector<2xi32>) -> (vector<2xi32>, vector<2xi32>, vector<2xi32>) {
  %none = arith.constant dense<false> : vector<2xi1>
  %0 = vector.maskedload %m[%i], %none, %v : memref<9xi32>, vector<2xi1>, vector<2xi32> into vector<2xi32>
  %1 = vector.expandload %m[%i], %none, %v : memref<9xi32>, vector<2xi1>, vector<2xi32> into vector<2xi32>
  %2 = vector.gather %m[%i] [%v], %none, %v : memref<9xi32>, vector<2xi32>, vector<2xi1>, vector<2xi32> into vector<2xi32>
  vector.maskedstore %m[%i], %none, %v : memref<9xi32>, vector<2xi1>, vector<2xi32>
  vector.compressstore %m[%i], %none, %v : memref<9xi32>, vector<2xi1>, vector<2xi32>
  vector.scatter %m[%i] [%v], %none, %v : memref<9xi32>, vector<2xi32>, vector<2xi1>, vector<2xi32>
  return %0, %1, %2 : vector<2xi32>, vector<2xi32>, vector<2xi32>
}

// CHECK-LABEL: func.func @every_lane_is_set(
// CHECK-SAME: %[[ARG0:.*]]: memref<9xi32>, %[[ARG1:.*]]: index, %{{.*}}: vector<2xi32>) {
// CHECK-NEXT:   %[[V0:.*]] = vector.load %[[ARG0]][%[[ARG1]]] : memref<9xi32>, vector<2xi32>
// CHECK-NEXT:   %[[V1:.*]] = vector.load %[[ARG0]][%[[ARG1]]] : memref<9xi32>, vector<2xi32>
// CHECK-NEXT:   vector.store %[[V1]], %[[ARG0]][%[[ARG1]]] : memref<9xi32>, vector<2xi32>
// CHECK-NEXT:   vector.store %[[V0]], %[[ARG0]][%[[ARG1]]] : memref<9xi32>, vector<2xi32>
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @every_lane_is_set(%m: memref<9xi32>, %i: index, %v: vector<2xi32>) {
  %all = arith.constant dense<true> : vector<2xi1>
  %0 = vector.maskedload %m[%i], %all, %v : memref<9xi32>, vector<2xi1>, vector<2xi32> into vector<2xi32>
  %1 = vector.expandload %m[%i], %all, %v : memref<9xi32>, vector<2xi1>, vector<2xi32> into vector<2xi32>
  vector.maskedstore %m[%i], %all, %1 : memref<9xi32>, vector<2xi1>, vector<2xi32>
  vector.compressstore %m[%i], %all, %0 : memref<9xi32>, vector<2xi1>, vector<2xi32>
  return
}

// CHECK-LABEL: func.func @neighbours(
// CHECK-SAME: %[[ARG0:.*]]: memref<9xi32>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: vector<3xi1>, %[[ARG3:.*]]: vector<3xi32>) {
// CHECK-NEXT:   %[[CST:.*]] = arith.constant dense<[0, 1, 3]> : vector<3xi16>
// CHECK-NEXT:   %[[V0:.*]] = vector.maskedload %[[ARG0]][%[[ARG1]]], %[[ARG2]], %[[ARG3]] : memref<9xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
// CHECK-NEXT:   vector.maskedstore %[[ARG0]][%[[ARG1]]], %[[ARG2]], %[[V0]] : memref<9xi32>, vector<3xi1>, vector<3xi32>
// CHECK-NEXT:   vector.scatter %[[ARG0]][%[[ARG1]]] [%[[CST]]], %[[ARG2]], %[[ARG3]] : memref<9xi32>, vector<3xi16>, vector<3xi1>, vector<3xi32>
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @neighbours(%m: memref<9xi32>, %i: index, %mask: vector<3xi1>, %v: vector<3xi32>) {
  %step = vector.step : vector<3xindex>
  %listed = arith.constant dense<[0, 1, 2]> : vector<3xi16>
  %apart = arith.constant dense<[0, 1, 3]> : vector<3xi16>
  %0 = vector.gather %m[%i] [%step], %mask, %v : memref<9xi32>, vector<3xindex>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.scatter %m[%i] [%listed], %mask, %0 : memref<9xi32>, vector<3xi16>, vector<3xi1>, vector<3xi32>
  vector.scatter %m[%i] [%apart], %mask, %v : memref<9xi32>, vector<3xi16>, vector<3xi1>, vector<3xi32>
  return
}

// CHECK-LABEL: func.func @transposed_broadcasts(
// CHECK-SAME: %[[ARG0:.*]]: vector<1x2xi32>) -> (vector<3x4x2xi32>, vector<2x3x4xi32>) {
// CHECK-NEXT:   %[[V0:.*]] = vector.broadcast %[[ARG0]] : vector<1x2xi32> to vector<4x3x2xi32>
// CHECK-NEXT:   %[[V1:.*]] = vector.broadcast %[[ARG0]] : vector<1x2xi32> to vector<3x4x2xi32>
// CHECK-NEXT:   %[[V2:.*]] = vector.transpose %[[V0]], [2, 1, 0] : vector<4x3x2xi32> to vector<2x3x4xi32>
// CHECK-NEXT:   return %[[V1]], %[[V2]] : vector<3x4x2xi32>, vector<2x3x4xi32>
// CHECK-NEXT: }
func.func @transposed_broadcasts(%v: vector<1x2xi32>) -> (vector<3x4x2xi32>, vector<2x3x4xi32>) {
  %wide = vector.broadcast %v : vector<1x2xi32> to vector<4x3x2xi32>
  %0 = vector.transpose %wide, [1, 0, 2] : vector<4x3x2xi32> to vector<3x4x2xi32>
  %1 = vector.transpose %wide, [2, 1, 0] : vector<4x3x2xi32> to vector<2x3x4xi32>
  return %0, %1 : vector<3x4x2xi32>, vector<2x3x4xi32>
}

// CHECK-LABEL: func.func @reductions_of_one_lane(
// CHECK-SAME: %[[ARG0:.*]]: vector<2x1xi32>, %[[ARG1:.*]]: vector<2xi32>, %[[ARG2:.*]]: vector<1xi1>, %[[ARG3:.*]]: vector<1xi32>, %[[ARG4:.*]]: i32) -> (vector<2xi32>, i32) {
// CHECK-NEXT:   %[[V0:.*]] = vector.shape_cast %[[ARG0]] : vector<2x1xi32> to vector<2xi32>
// CHECK-NEXT:   %[[V1:.*]] = arith.maxsi %[[ARG1]], %[[V0]] : vector<2xi32>
// CHECK-NEXT:   %[[V2:.*]] = vector.extract %[[ARG2]][0] : i1 from vector<1xi1>
// CHECK-NEXT:   %[[V3:.*]] = vector.extract %[[ARG3]][0] : i32 from vector<1xi32>
// CHECK-NEXT:   %[[V4:.*]] = arith.xori %[[V3]], %[[ARG4]] : i32
// CHECK-NEXT:   %[[V5:.*]] = arith.select %[[V2]], %[[V4]], %[[ARG4]] : i32
// CHECK-NEXT:   return %[[V1]], %[[V5]] : vector<2xi32>, i32
// CHECK-NEXT: }
func.func @reductions_of_one_lane(%v: vector<2x1xi32>, %acc: vector<2xi32>, %mask: vector<1xi1>, %one: vector<1xi32>, %x: i32) -> (vector<2xi32>, i32) {
  %0 = vector.multi_reduction <maxsi>, %v, %acc [1] : vector<2x1xi32> to vector<2xi32>
  %1 = vector.mask %mask { vector.reduction <xor>, %one, %x : vector<1xi32> into i32 } : vector<1xi1> -> i32
  return %0, %1 : vector<2xi32>, i32
}

#row = affine_map<(k) -> (k)>
#scalar = affine_map<(k) -> ()>
// CHECK-LABEL: func.func @sums_of_products(
// CHECK-SAME: %[[ARG0:.*]]: vector<3xi32>, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: vector<3xf32>, %[[ARG3:.*]]: f32) -> (i32, f32) {
// CHECK-NEXT:   %[[V0:.*]] = vector.contract {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"], kind = #vector.kind<add>} %[[ARG0]], %[[ARG0]], %[[ARG1]] : vector<3xi32>, vector<3xi32> into i32
// CHECK-NEXT:   %[[V1:.*]] = vector.contract {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"], kind = #vector.kind<add>} %[[ARG2]], %[[ARG2]], %[[ARG3]] : vector<3xf32>, vector<3xf32> into f32
// CHECK-NEXT:   return %[[V0]], %[[V1]] : i32, f32
// CHECK-NEXT: }
func.func @sums_of_products(%a: vector<3xi32>, %x: i32, %b: vector<3xf32>, %y: f32) -> (i32, f32) {
  %zero = arith.constant 0 : i32
  %zero_f32 = arith.constant 0.0 : f32
  %0 = vector.contract {indexing_maps = [#row, #row, #scalar], iterator_types = ["reduction"]} %a, %a, %zero : vector<3xi32>, vector<3xi32> into i32
  %1 = arith.addi %x, %0 : i32
  %2 = vector.contract {indexing_maps = [#row, #row, #scalar], iterator_types = ["reduction"]} %b, %b, %zero_f32 : vector<3xf32>, vector<3xf32> into f32
  %3 = arith.addf %2, %y fastmath<reassoc> : f32
  return %1, %3 : i32, f32
}
