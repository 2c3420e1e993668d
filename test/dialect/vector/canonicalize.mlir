// RUN: spv-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func @broadcasts(
// CHECK-SAME: %[[ARG0:.*]]: vector<2xf32>) -> (vector<4x3x2xf32>, vector<3x2xf32>, vector<12x2xf32>, vector<2x1xf32>, f32, f32) {
// CHECK-NEXT:   %[[V0:.*]] = vector.broadcast %[[ARG0]] : vector<2xf32> to vector<4x3x2xf32>
// CHECK-NEXT:   %[[V1:.*]] = vector.broadcast %[[ARG0]] : vector<2xf32> to vector<3x2xf32>
// CHECK-NEXT:   %[[V2:.*]] = vector.broadcast %[[ARG0]] : vector<2xf32> to vector<12x2xf32>
// CHECK-NEXT:   %[[V3:.*]] = vector.extract_strided_slice %[[ARG0]] {offsets = [1], sizes = [1], strides = [1]} : vector<2xf32> to vector<1xf32>
// CHECK-NEXT:   %[[V4:.*]] = vector.broadcast %[[V3]] : vector<1xf32> to vector<2x1xf32>
// CHECK-NEXT:   %[[V5:.*]]:2 = vector.to_elements %[[ARG0]] : vector<2xf32>
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[V4]], %[[V5]]#0, %[[V5]]#1 : vector<4x3x2xf32>, vector<3x2xf32>, vector<12x2xf32>, vector<2x1xf32>, f32, f32
// CHECK-NEXT: }
func.func @broadcasts(%v: vector<2xf32>) -> (vector<4x3x2xf32>, vector<3x2xf32>, vector<12x2xf32>, vector<2x1xf32>, f32, f32) {
  %rows = vector.broadcast %v : vector<2xf32> to vector<3x2xf32>
  %0 = vector.broadcast %rows : vector<3x2xf32> to vector<4x3x2xf32>
  %1 = vector.extract %0[1] : vector<3x2xf32> from vector<4x3x2xf32>
  %2 = vector.shape_cast %0 : vector<4x3x2xf32> to vector<12x2xf32>
  %3 = vector.extract_strided_slice %rows {offsets = [0, 1], sizes = [2, 1], strides = [1, 1]} : vector<3x2xf32> to vector<2x1xf32>
  %4:6 = vector.to_elements %rows : vector<3x2xf32>
  return %0, %1, %2, %3, %4#2, %4#5 : vector<4x3x2xf32>, vector<3x2xf32>, vector<12x2xf32>, vector<2x1xf32>, f32, f32
}

// CHECK-LABEL: func.func @splats(
// CHECK-SAME: %[[ARG0:.*]]: f32) -> (vector<2x2xf32>, vector<3xf32>, vector<2x2xf32>, vector<2x2xf32>) {
// CHECK-NEXT:   %[[V0:.*]] = vector.broadcast %[[ARG0]] : f32 to vector<2x2xf32>
// CHECK-NEXT:   %[[V1:.*]] = vector.broadcast %[[ARG0]] : f32 to vector<2x2xf32>
// CHECK-NEXT:   %[[V2:.*]] = vector.broadcast %[[ARG0]] : f32 to vector<3xf32>
// CHECK-NEXT:   %[[V3:.*]] = vector.broadcast %[[ARG0]] : f32 to vector<2x2xf32>
// CHECK-NEXT:   return %[[V1]], %[[V2]], %[[V0]], %[[V3]] : vector<2x2xf32>, vector<3xf32>, vector<2x2xf32>, vector<2x2xf32>
// CHECK-NEXT: }
func.func @splats(%s: f32) -> (vector<2x2xf32>, vector<3xf32>, vector<2x2xf32>, vector<2x2xf32>) {
  %row = vector.from_elements %s, %s : vector<2xf32>
  %all = vector.broadcast %s : f32 to vector<2x2xf32>
  %0 = vector.insert %row, %all[1] : vector<2xf32> into vector<2x2xf32>
  %1 = vector.shuffle %row, %row [3, 0, 1] : vector<2xf32>, vector<2xf32>
  %2 = vector.insert_strided_slice %row, %all {offsets = [1, 0], strides = [1]} : vector<2xf32> into vector<2x2xf32>
  %3 = vector.transpose %all, [1, 0] : vector<2x2xf32> to vector<2x2xf32>
  return %0, %1, %2, %3 : vector<2x2xf32>, vector<3xf32>, vector<2x2xf32>, vector<2x2xf32>
}

// CHECK-LABEL: func.func @elements(
// CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: vector<2xf32>, %[[ARG3:.*]]: vector<2x2xf32>) -> (vector<2xf32>, vector<2x2xf32>, vector<2x2xf32>, vector<2x1xf32>) {
// CHECK-NEXT:   %[[V0:.*]] = vector.from_elements %[[ARG0]], %[[ARG1]] : vector<2xf32>
// CHECK-NEXT:   %[[V1:.*]] = vector.from_elements %[[ARG0]], %[[ARG0]], %[[ARG1]], %[[ARG0]] : vector<2x2xf32>
// CHECK-NEXT:   %[[V2:.*]]:2 = vector.to_elements %[[ARG2]] : vector<2xf32>
// CHECK-NEXT:   %[[V3:.*]] = vector.from_elements %[[V2]]#0, %[[V2]]#1, %[[ARG0]], %[[ARG1]] : vector<2x2xf32>
// CHECK-NEXT:   %[[V4:.*]] = vector.extract %[[ARG3]][1] : vector<2xf32> from vector<2x2xf32>
// CHECK-NEXT:   %[[V5:.*]] = vector.shape_cast %[[V4]] : vector<2xf32> to vector<2x1xf32>
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V3]], %[[V5]] : vector<2xf32>, vector<2x2xf32>, vector<2x2xf32>, vector<2x1xf32>
// CHECK-NEXT: }
func.func @elements(%a: f32, %b: f32, %v: vector<2xf32>, %m: vector<2x2xf32>) -> (vector<2xf32>, vector<2x2xf32>, vector<2x2xf32>, vector<2x1xf32>) {
  %built = vector.from_elements %a, %b, %a, %a : vector<2x2xf32>
  %0 = vector.extract %built[0] : vector<2xf32> from vector<2x2xf32>
  %1 = vector.transpose %built, [1, 0] : vector<2x2xf32> to vector<2x2xf32>
  %first = vector.insert %v, %m[0] : vector<2xf32> into vector<2x2xf32>
  %second = vector.insert %a, %first[1, 0] : f32 into vector<2x2xf32>
  %2 = vector.insert %b, %second[1, 1] : f32 into vector<2x2xf32>
  %x = vector.extract %m[1, 0] : f32 from vector<2x2xf32>
  %y = vector.extract %m[1, 1] : f32 from vector<2x2xf32>
  %3 = vector.from_elements %x, %y : vector<2x1xf32>
  return %0, %1, %2, %3 : vector<2xf32>, vector<2x2xf32>, vector<2x2xf32>, vector<2x1xf32>
}

// CHECK-LABEL: func.func @shapes(
// CHECK-SAME: %[[ARG0:.*]]: vector<4xf32>, %{{.*}}: vector<1x4xf32>, %[[ARG2:.*]]: vector<2x3x4xf32>) -> (vector<2x2xf32>, vector<1x4xf32>, vector<4x1xf32>, vector<4x2x3xf32>, vector<1x1x4xf32>) {
// CHECK-NEXT:   %[[V0:.*]] = vector.shape_cast %[[ARG0]] : vector<4xf32> to vector<2x2xf32>
// CHECK-NEXT:   %[[V1:.*]] = vector.broadcast %[[ARG0]] : vector<4xf32> to vector<1x4xf32>
// CHECK-NEXT:   %[[V2:.*]] = vector.shape_cast %[[ARG0]] : vector<4xf32> to vector<4x1xf32>
// CHECK-NEXT:   %[[V3:.*]] = vector.transpose %[[ARG2]], [2, 0, 1] : vector<2x3x4xf32> to vector<4x2x3xf32>
// CHECK-NEXT:   %[[V4:.*]] = vector.extract %[[ARG2]][1, 2] : vector<4xf32> from vector<2x3x4xf32>
// CHECK-NEXT:   %[[V5:.*]] = vector.shape_cast %[[V4]] : vector<4xf32> to vector<1x1x4xf32>
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V5]] : vector<2x2xf32>, vector<1x4xf32>, vector<4x1xf32>, vector<4x2x3xf32>, vector<1x1x4xf32>
// CHECK-NEXT: }
func.func @shapes(%v: vector<4xf32>, %row: vector<1x4xf32>, %c: vector<2x3x4xf32>) -> (vector<2x2xf32>, vector<1x4xf32>, vector<4x1xf32>, vector<4x2x3xf32>, vector<1x1x4xf32>) {
  %cast = vector.shape_cast %v : vector<4xf32> to vector<1x2x2xf32>
  %0 = vector.extract %cast[0] : vector<2x2xf32> from vector<1x2x2xf32>
  %1 = vector.insert %v, %row[0] : vector<4xf32> into vector<1x4xf32>
  %lying = vector.shape_cast %v : vector<4xf32> to vector<1x4xf32>
  %2 = vector.transpose %lying, [1, 0] : vector<1x4xf32> to vector<4x1xf32>
  %turned = vector.transpose %c, [1, 2, 0] : vector<2x3x4xf32> to vector<3x4x2xf32>
  %3 = vector.transpose %turned, [1, 2, 0] : vector<3x4x2xf32> to vector<4x2x3xf32>
  %4 = vector.extract_strided_slice %c {offsets = [1, 2], sizes = [1, 1], strides = [1, 1]} : vector<2x3x4xf32> to vector<1x1x4xf32>
  return %0, %1, %2, %3, %4 : vector<2x2xf32>, vector<1x4xf32>, vector<4x1xf32>, vector<4x2x3xf32>, vector<1x1x4xf32>
}

// CHECK-LABEL: func.func @shuffles(
// CHECK-SAME: %[[ARG0:.*]]: vector<2xf32>, %[[ARG1:.*]]: vector<2xf32>, %{{.*}}: vector<f32>, %[[ARG3:.*]]: vector<f32>) -> (vector<4xf32>, vector<1xf32>) {
// CHECK-NEXT:   %[[V0:.*]] = vector.interleave %[[ARG0]], %[[ARG1]] : vector<2xf32> -> vector<4xf32>
// CHECK-NEXT:   %[[V1:.*]] = vector.broadcast %[[ARG3]] : vector<f32> to vector<1xf32>
// CHECK-NEXT:   return %[[V0]], %[[V1]] : vector<4xf32>, vector<1xf32>
// CHECK-NEXT: }
func.func @shuffles(%v: vector<2xf32>, %w: vector<2xf32>, %y: vector<f32>, %z: vector<f32>) -> (vector<4xf32>, vector<1xf32>) {
  %0 = vector.shuffle %v, %w [0, 2, 1, 3] : vector<2xf32>, vector<2xf32>
  %1 = vector.shuffle %y, %z [1] : vector<f32>, vector<f32>
  return %0, %1 : vector<4xf32>, vector<1xf32>
}

// CHECK-LABEL: func.func @slices(
// CHECK-SAME: %[[ARG0:.*]]: vector<4xi32>) -> (vector<4xi32>, vector<4xi32>) {
// CHECK-NEXT:   %[[CST:.*]] = arith.constant dense<[9, 9, 1, 2]> : vector<4xi32>
// CHECK-NEXT:   return %[[ARG0]], %[[CST]] : vector<4xi32>, vector<4xi32>
// CHECK-NEXT: }
func.func @slices(%v: vector<4xi32>) -> (vector<4xi32>, vector<4xi32>) {
  %part = vector.extract_strided_slice %v {offsets = [1], sizes = [2], strides = [1]} : vector<4xi32> to vector<2xi32>
  %0 = vector.insert_strided_slice %part, %v {offsets = [1], strides = [1]} : vector<2xi32> into vector<4xi32>
  %small = arith.constant dense<[1, 2]> : vector<2xi32>
  %large = arith.constant dense<9> : vector<4xi32>
  %1 = vector.insert_strided_slice %small, %large {offsets = [2], strides = [1]} : vector<2xi32> into vector<4xi32>
  return %0, %1 : vector<4xi32>, vector<4xi32>
}

// CHECK-LABEL: func.func @one_lane(
// CHECK-SAME: %[[ARG0:.*]]: vector<1xf32>, %[[ARG1:.*]]: f32) -> f32 {
// CHECK-NEXT:   %[[V0:.*]] = vector.extract %[[ARG0]][0] : f32 from vector<1xf32>
// CHECK-NEXT:   %[[V1:.*]] = arith.mulf %[[V0]], %[[ARG1]] fastmath<nnan> : f32
// CHECK-NEXT:   return %[[V1]] : f32
// CHECK-NEXT: }
func.func @one_lane(%v: vector<1xf32>, %acc: f32) -> f32 {
  %0 = vector.reduction <mul>, %v, %acc fastmath<nnan> : vector<1xf32> into f32
  return %0 : f32
}

// CHECK-LABEL: func.func @steps() -> (vector<3xi1>, vector<3xi1>, vector<3xi1>) {
// CHECK-NEXT:   %[[CST:.*]] = arith.constant dense<true> : vector<3xi1>
// CHECK-NEXT:   %[[CST_0:.*]] = arith.constant dense<false> : vector<3xi1>
// CHECK-NEXT:   %[[CST_1:.*]] = arith.constant dense<2> : vector<3xindex>
// CHECK-NEXT:   %[[V0:.*]] = vector.step : vector<3xindex>
// CHECK-NEXT:   %[[V1:.*]] = arith.cmpi ult, %[[V0]], %[[CST_1]] : vector<3xindex>
// CHECK-NEXT:   return %[[CST]], %[[CST_0]], %[[V1]] : vector<3xi1>, vector<3xi1>, vector<3xi1>
// CHECK-NEXT: }
func.func @steps() -> (vector<3xi1>, vector<3xi1>, vector<3xi1>) {
  %steps = vector.step : vector<3xindex>
  %two = arith.constant dense<2> : vector<3xindex>
  %0 = arith.cmpi ule, %steps, %two : vector<3xindex>
  %1 = arith.cmpi ugt, %steps, %two : vector<3xindex>
  %2 = arith.cmpi ult, %steps, %two : vector<3xindex>
  return %0, %1, %2 : vector<3xi1>, vector<3xi1>, vector<3xi1>
}
