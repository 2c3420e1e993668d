// RUN: spv-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func @constants(
// CHECK-SAME: %{{.*}}: index) -> (i32, vector<2xi32>, i32, vector<2x2xi32>, vector<3xi32>, vector<1x2xi32>, vector<4xi32>, vector<2xi32>, vector<2xi32>, vector<1xi64>, vector<2xi1>) {
// CHECK-NEXT:   %[[C3_I32:.*]] = arith.constant 3 : i32
// CHECK-NEXT:   %[[CST:.*]] = arith.constant dense<[3, 4]> : vector<2xi32>
// CHECK-NEXT:   %[[C7_I32:.*]] = arith.constant 7 : i32
// CHECK-NEXT:   %[[CST_0:.*]] = arith.constant dense<{{\[\[}}1, 7], [3, 4]]> : vector<2x2xi32>
// CHECK-NEXT:   %[[CST_1:.*]] = arith.constant dense<[7, 3, 4]> : vector<3xi32>
// CHECK-NEXT:   %[[CST_2:.*]] = arith.constant dense<{{\[\[}}3, 4]]> : vector<1x2xi32>
// CHECK-NEXT:   %[[CST_3:.*]] = arith.constant dense<[1, 2, 3, 4]> : vector<4xi32>
// CHECK-NEXT:   %[[CST_4:.*]] = arith.constant dense<[7, 3]> : vector<2xi32>
// CHECK-NEXT:   %[[CST_5:.*]] = arith.constant dense<7> : vector<2xi32>
// CHECK-NEXT:   %[[CST_6:.*]] = arith.constant dense<30064771079> : vector<1xi64>
// CHECK-NEXT:   %[[CST_7:.*]] = arith.constant dense<true> : vector<2xi1>
// CHECK-NEXT:   return %[[C3_I32]], %[[CST]], %[[C7_I32]], %[[CST_0]], %[[CST_1]], %[[CST_2]], %[[CST_3]], %[[CST_4]], %[[CST_5]], %[[CST_6]], %[[CST_7]] : i32, vector<2xi32>, i32, vector<2x2xi32>, vector<3xi32>, vector<1x2xi32>, vector<4xi32>, vector<2xi32>, vector<2xi32>, vector<1xi64>, vector<2xi1>
// CHECK-NEXT: }
func.func @constants(%i: index) -> (i32, vector<2xi32>, i32, vector<2x2xi32>, vector<3xi32>, vector<1x2xi32>, vector<4xi32>, vector<2xi32>, vector<2xi32>, vector<1xi64>, vector<2xi1>) {
  %c = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi32>
  %seven = arith.constant 7 : i32
  %one = arith.constant 1 : index
  %0 = vector.extract %c[%one, 0] : i32 from vector<2x2xi32>
  %1 = vector.extract %c[1] : vector<2xi32> from vector<2x2xi32>
  %splat = vector.broadcast %seven : i32 to vector<2xi32>
  %2 = vector.extract %splat[%i] : i32 from vector<2xi32>
  %3 = vector.insert %seven, %c[0, %one] : i32 into vector<2x2xi32>
  %4 = vector.shuffle %1, %splat [2, -1, 1] : vector<2xi32>, vector<2xi32>
  %5 = vector.extract_strided_slice %c {offsets = [1], sizes = [1], strides = [1]} : vector<2x2xi32> to vector<1x2xi32>
  %6 = vector.shape_cast %c : vector<2x2xi32> to vector<4xi32>
  %7 = vector.from_elements %seven, %0 : vector<2xi32>
  %8 = vector.transpose %splat, [0] : vector<2xi32> to vector<2xi32>
  %9 = vector.bitcast %splat : vector<2xi32> to vector<1xi64>
  %10 = vector.constant_mask [2] : vector<2xi1>
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10 : i32, vector<2xi32>, i32, vector<2x2xi32>, vector<3xi32>, vector<1x2xi32>, vector<4xi32>, vector<2xi32>, vector<2xi32>, vector<1xi64>, vector<2xi1>
}

// CHECK-LABEL: func.func @poison(
// CHECK-SAME: %{{.*}}: f32, %{{.*}}: vector<2xf32>) -> (f32, f32, vector<2xf32>, vector<2x2xf32>, vector<3xf32>) {
// CHECK-NEXT:   %[[V0:.*]] = ub.poison : f32
// CHECK-NEXT:   %[[V1:.*]] = ub.poison : vector<2xf32>
// CHECK-NEXT:   %[[V2:.*]] = ub.poison : vector<2x2xf32>
// CHECK-NEXT:   %[[V3:.*]] = ub.poison : vector<3xf32>
// CHECK-NEXT:   return %[[V0]], %[[V0]], %[[V1]], %[[V2]], %[[V3]] : f32, f32, vector<2xf32>, vector<2x2xf32>, vector<3xf32>
// CHECK-NEXT: }
func.func @poison(%s: f32, %v: vector<2xf32>) -> (f32, f32, vector<2xf32>, vector<2x2xf32>, vector<3xf32>) {
  %p = ub.poison : vector<2xf32>
  %0 = vector.extract %v[-1] : f32 from vector<2xf32>
  %1 = vector.extract %p[1] : f32 from vector<2xf32>
  %2 = vector.insert %s, %v[-1] : f32 into vector<2xf32>
  %3 = vector.broadcast %p : vector<2xf32> to vector<2x2xf32>
  %4 = vector.shuffle %p, %p [0, 3, 1] : vector<2xf32>, vector<2xf32>
  return %0, %1, %2, %3, %4 : f32, f32, vector<2xf32>, vector<2x2xf32>, vector<3xf32>
}

// CHECK-LABEL: func.func @extract_looks_through(
// CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: vector<4xf32>, %[[ARG2:.*]]: vector<4xf32>, %[[ARG3:.*]]: vector<2x4xf32>, %[[ARG4:.*]]: vector<2xf32>, %[[ARG5:.*]]: index) -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) {
// CHECK-NEXT:   %[[V0:.*]] = vector.extract %[[ARG3]][1, 2] : f32 from vector<2x4xf32>
// CHECK-NEXT:   %[[V1:.*]] = vector.extract %[[ARG1]][3] : f32 from vector<4xf32>
// CHECK-NEXT:   %[[V2:.*]] = vector.extract %[[ARG3]][1, 3] : f32 from vector<2x4xf32>
// CHECK-NEXT:   %[[V3:.*]] = vector.extract %[[ARG1]][%[[ARG5]]] : f32 from vector<4xf32>
// CHECK-NEXT:   %[[V4:.*]] = vector.extract %[[ARG2]][2] : f32 from vector<4xf32>
// CHECK-NEXT:   %[[V5:.*]] = vector.extract %[[ARG3]][1, 1] : f32 from vector<2x4xf32>
// CHECK-NEXT:   %[[V6:.*]] = vector.extract %[[ARG1]][3] : f32 from vector<4xf32>
// CHECK-NEXT:   %[[V7:.*]] = vector.insert_strided_slice %[[ARG4]], %[[ARG1]] {offsets = [1], strides = [1]} : vector<2xf32> into vector<4xf32>
// CHECK-NEXT:   %[[V8:.*]] = vector.extract %[[ARG4]][1] : f32 from vector<2xf32>
// CHECK-NEXT:   %[[V9:.*]] = vector.extract %[[V7]][3] : f32 from vector<4xf32>
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V4]], %[[V5]], %[[V6]], %[[V8]], %[[V9]], %[[ARG0]] : f32, f32, f32, f32, f32, f32, f32, f32, f32, f32
// CHECK-NEXT: }
func.func @extract_looks_through(%s: f32, %v: vector<4xf32>, %w: vector<4xf32>, %m: vector<2x4xf32>, %h: vector<2xf32>, %i: index) -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) {
  %row = vector.extract %m[1] : vector<4xf32> from vector<2x4xf32>
  %0 = vector.extract %row[2] : f32 from vector<4xf32>
  %set = vector.insert %v, %m[0] : vector<4xf32> into vector<2x4xf32>
  %flipped = vector.transpose %set, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
  %1 = vector.extract %flipped[3, 0] : f32 from vector<4x2xf32>
  %2 = vector.extract %flipped[3, 1] : f32 from vector<4x2xf32>
  %rows = vector.broadcast %v : vector<4xf32> to vector<2x4xf32>
  %3 = vector.extract %rows[1, %i] : f32 from vector<2x4xf32>
  %mixed = vector.shuffle %v, %w [0, 6] : vector<4xf32>, vector<4xf32>
  %4 = vector.extract %mixed[1] : f32 from vector<2xf32>
  %flat = vector.shape_cast %m : vector<2x4xf32> to vector<8xf32>
  %5 = vector.extract %flat[5] : f32 from vector<8xf32>
  %slice = vector.extract_strided_slice %v {offsets = [2], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  %6 = vector.extract %slice[1] : f32 from vector<2xf32>
  %patched = vector.insert_strided_slice %h, %v {offsets = [1], strides = [1]} : vector<2xf32> into vector<4xf32>
  %7 = vector.extract %patched[2] : f32 from vector<4xf32>
  %8 = vector.extract %patched[3] : f32 from vector<4xf32>
  %built = vector.from_elements %0, %s : vector<2xf32>
  %9 = vector.extract %built[1] : f32 from vector<2xf32>
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : f32, f32, f32, f32, f32, f32, f32, f32, f32, f32
}

// CHECK-LABEL: func.func @row_with_a_new_lane(
// CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: vector<2x4xf32>) -> vector<4xf32> {
// CHECK-NEXT:   %[[V0:.*]] = vector.insert %[[ARG0]], %[[ARG1]] [0, 1] : f32 into vector<2x4xf32>
// CHECK-NEXT:   %[[V1:.*]] = vector.extract %[[V0]][0] : vector<4xf32> from vector<2x4xf32>
// CHECK-NEXT:   return %[[V1]] : vector<4xf32>
// CHECK-NEXT: }
func.func @row_with_a_new_lane(%s: f32, %m: vector<2x4xf32>) -> vector<4xf32> {
  %set = vector.insert %s, %m[0, 1] : f32 into vector<2x4xf32>
  %0 = vector.extract %set[0] : vector<4xf32> from vector<2x4xf32>
  return %0 : vector<4xf32>
}

// CHECK-LABEL: func.func @round_trips(
// CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: vector<2xf32>, %[[ARG2:.*]]: vector<2xf32>, %[[ARG3:.*]]: index) -> (vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, f32) {
// CHECK-NEXT:   %[[V0:.*]] = vector.insert %[[ARG0]], %[[ARG2]] [%[[ARG3]]] : f32 into vector<2xf32>
// CHECK-NEXT:   return %[[ARG1]], %[[ARG2]], %[[ARG1]], %[[ARG1]], %[[V0]], %[[ARG0]] : vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, f32
// CHECK-NEXT: }
func.func @round_trips(%s: f32, %v: vector<2xf32>, %w: vector<2xf32>, %i: index) -> (vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, f32) {
  %lanes:2 = vector.to_elements %v : vector<2xf32>
  %0 = vector.from_elements %lanes#0, %lanes#1 : vector<2xf32>
  %1 = vector.shuffle %v, %w [2, 3] : vector<2xf32>, vector<2xf32>
  %bits = vector.bitcast %v : vector<2xf32> to vector<8xi8>
  %2 = vector.bitcast %bits : vector<8xi8> to vector<2xf32>
  %column = vector.shape_cast %v : vector<2xf32> to vector<2x1xf32>
  %3 = vector.shape_cast %column : vector<2x1xf32> to vector<2xf32>
  %first = vector.insert %lanes#0, %w[%i] : f32 into vector<2xf32>
  %4 = vector.insert %s, %first[%i] : f32 into vector<2xf32>
  %splat = vector.broadcast %s : f32 to vector<2xf32>
  %5:2 = vector.to_elements %splat : vector<2xf32>
  return %0, %1, %2, %3, %4, %5#1 : vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, f32
}

// CHECK-LABEL: func.func @memory(
// CHECK-SAME: %[[ARG0:.*]]: memref<8xf32>, %{{.*}}: tensor<8xf32>, %[[ARG2:.*]]: f32, %[[ARG3:.*]]: vector<4xf32>, %[[ARG4:.*]]: index) -> (vector<4xf32>, vector<4xf32>, vector<4xf32>) {
// CHECK-NEXT:   %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT:   %[[V0:.*]] = vector.load %[[ARG0]][%[[ARG4]]] : memref<8xf32>, vector<4xf32>
// CHECK-NEXT:   %[[V1:.*]] = vector.transfer_read %[[ARG0]][%[[C4]]], %[[ARG2]] {in_bounds = [true]} : memref<8xf32>, vector<4xf32>
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[ARG3]] : vector<4xf32>, vector<4xf32>, vector<4xf32>
// CHECK-NEXT: }
func.func @memory(%b: memref<8xf32>, %t: tensor<8xf32>, %s: f32, %v: vector<4xf32>, %i: index) -> (vector<4xf32>, vector<4xf32>, vector<4xf32>) {
  %four = arith.constant 4 : index
  %all = vector.constant_mask [4] : vector<4xi1>
  %any = memref.cast %b : memref<8xf32> to memref<?xf32>
  %0 = vector.load %any[%i] : memref<?xf32>, vector<4xf32>
  %unused = vector.load %b[%i] : memref<8xf32>, vector<4xf32>
  %1 = vector.transfer_read %any[%four], %s, %all : memref<?xf32>, vector<4xf32>
  %written = vector.transfer_write %v, %t[%four] : vector<4xf32>, tensor<8xf32>
  %2 = vector.transfer_read %written[%four], %s : tensor<8xf32>, vector<4xf32>
  return %0, %1, %2 : vector<4xf32>, vector<4xf32>, vector<4xf32>
}

// CHECK-LABEL: func.func @moot_masks(
// CHECK-SAME: %[[ARG0:.*]]: memref<8xf32>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: vector<4xf32>, %{{.*}}: vector<4xi1>) -> (f32, vector<4xf32>) {
// CHECK-NEXT:   %[[V0:.*]] = vector.reduction <add>, %[[ARG2]] : vector<4xf32> into f32
// CHECK-NEXT:   vector.transfer_write %[[ARG2]], %[[ARG0]][%[[ARG1]]] : vector<4xf32>, memref<8xf32>
// CHECK-NEXT:   return %[[V0]], %[[ARG2]] : f32, vector<4xf32>
// CHECK-NEXT: }
func.func @moot_masks(%b: memref<8xf32>, %i: index, %v: vector<4xf32>, %on: vector<4xi1>) -> (f32, vector<4xf32>) {
  %all = vector.constant_mask [4] : vector<4xi1>
  %0 = vector.mask %all { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  vector.mask %all { vector.transfer_write %v, %b[%i] : vector<4xf32>, memref<8xf32> } : vector<4xi1>
  %1 = vector.mask %on { vector.yield %v : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return %0, %1 : f32, vector<4xf32>
}
