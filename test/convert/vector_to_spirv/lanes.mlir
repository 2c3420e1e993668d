// RUN: spv-opt --convert-vector-to-spirv %s | FileCheck %s
// RUN: spv-opt --convert-vector-to-spirv --bug-compatible %s | FileCheck %s

// CHECK-LABEL: func.func @build(
// CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: vector<1xf32>) -> (vector<3xf32>, vector<2xf32>, vector<f32>, vector<2xindex>) {
// CHECK-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : vector<1xf32> to f32
// CHECK-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[V0]] : f32 to vector<f32>
// CHECK-NEXT:   %[[V2:.*]] = spirv.CompositeConstruct %[[V0]], %[[V0]], %[[V0]] : (f32, f32, f32) -> vector<3xf32>
// CHECK-NEXT:   %[[V3:.*]] = spirv.CompositeConstruct %[[ARG0]], %[[ARG0]] : (f32, f32) -> vector<2xf32>
// CHECK-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
// CHECK-NEXT:   %[[CST1_I32:.*]] = spirv.Constant 1 : i32
// CHECK-NEXT:   %[[V4:.*]] = spirv.CompositeConstruct %[[CST0_I32]], %[[CST1_I32]] : (i32, i32) -> vector<2xi32>
// CHECK-NEXT:   %[[V5:.*]] = builtin.unrealized_conversion_cast %[[V4]] : vector<2xi32> to vector<2xindex>
// CHECK-NEXT:   return %[[V2]], %[[V3]], %[[V1]], %[[V5]] : vector<3xf32>, vector<2xf32>, vector<f32>, vector<2xindex>
// CHECK-NEXT: }
func.func @build(%s: f32, %one: vector<1xf32>) -> (vector<3xf32>, vector<2xf32>, vector<f32>, vector<2xindex>) {
  %0 = vector.broadcast %one : vector<1xf32> to vector<3xf32>
  %1 = vector.from_elements %s, %s : vector<2xf32>
  %2 = vector.shape_cast %one : vector<1xf32> to vector<f32>
  %3 = vector.step : vector<2xindex>
  return %0, %1, %2, %3 : vector<3xf32>, vector<2xf32>, vector<f32>, vector<2xindex>
}

// CHECK-LABEL: func.func @positions(
// CHECK-SAME: %[[ARG0:.*]]: vector<4xi32>, %[[ARG1:.*]]: vector<3xi32>, %{{.*}}: vector<1xi32>, %[[ARG3:.*]]: index) -> (vector<3xi32>, vector<4xi32>, vector<1xi32>, i32) {
// CHECK-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG3]] : index to i32
// CHECK-NEXT:   %[[CST3_I32:.*]] = spirv.Constant 3 : i32
// CHECK-NEXT:   %[[V1:.*]] = spirv.BitwiseAnd %[[V0]], %[[CST3_I32]] : i32
// CHECK-NEXT:   %[[V2:.*]] = spirv.VectorExtractDynamic %[[ARG0]][%[[V1]]] : vector<4xi32>, i32
// CHECK-NEXT:   %[[CSTM1_I32:.*]] = spirv.Constant -1 : i32
// CHECK-NEXT:   %[[V3:.*]] = spirv.IEqual %[[V0]], %[[CSTM1_I32]] : i32
// CHECK-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
// CHECK-NEXT:   %[[V4:.*]] = spirv.Select %[[V3]], %[[CST0_I32]], %[[V0]] : i1, i32
// CHECK-NEXT:   %[[V5:.*]] = spirv.VectorInsertDynamic %[[V2]], %[[ARG1]][%[[V4]]] : vector<3xi32>, i32
// CHECK-NEXT:   %[[V6:.*]] = spirv.CompositeExtract %[[ARG1]][2 : i32] : vector<3xi32>
// CHECK-NEXT:   %[[V7:.*]] = spirv.CompositeInsert %[[V6]], %[[ARG0]][1 : i32] : i32 into vector<4xi32>
// CHECK-NEXT:   %[[V8:.*]] = spirv.CompositeExtract %[[ARG1]][1 : i32] : vector<3xi32>
// CHECK-NEXT:   %[[V9:.*]] = builtin.unrealized_conversion_cast %[[V8]] : i32 to vector<1xi32>
// CHECK-NEXT:   %[[V10:.*]] = spirv.Undef : i32
// CHECK-NEXT:   return %[[V5]], %[[V7]], %[[V9]], %[[V10]] : vector<3xi32>, vector<4xi32>, vector<1xi32>, i32
// CHECK-NEXT: }
func.func @positions(%v: vector<4xi32>, %w: vector<3xi32>, %one: vector<1xi32>, %i: index) -> (vector<3xi32>, vector<4xi32>, vector<1xi32>, i32) {
  %0 = vector.extract %v[%i] : i32 from vector<4xi32>
  %1 = vector.insert %0, %w[%i] : i32 into vector<3xi32>
  %2 = vector.extract %w[2] : i32 from vector<3xi32>
  %3 = vector.insert %2, %v[1] : i32 into vector<4xi32>
  %4:3 = vector.to_elements %w : vector<3xi32>
  %5 = vector.insert %4#1, %one[%i] : i32 into vector<1xi32>
  %6 = vector.extract %v[-1] : i32 from vector<4xi32>
  return %1, %3, %5, %6 : vector<3xi32>, vector<4xi32>, vector<1xi32>, i32
}

// CHECK-LABEL: func.func @shuffles(
// CHECK-SAME: %[[ARG0:.*]]: vector<4xf32>, %[[ARG1:.*]]: vector<2xf32>, %[[ARG2:.*]]: vector<1xf32>) -> (vector<3xf32>, vector<2xf32>, vector<4xf32>, vector<2xf32>, vector<1xf32>) {
// CHECK-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG2]] : vector<1xf32> to f32
// CHECK-NEXT:   %[[V1:.*]] = spirv.VectorShuffle [5 : i32, -1 : i32, 0 : i32] %[[ARG0]], %[[ARG1]] : vector<4xf32>, vector<2xf32> -> vector<3xf32>
// CHECK-NEXT:   %[[V2:.*]] = spirv.CompositeExtract %[[ARG1]][1 : i32] : vector<2xf32>
// CHECK-NEXT:   %[[V3:.*]] = spirv.CompositeConstruct %[[V2]], %[[V0]] : (f32, f32) -> vector<2xf32>
// CHECK-NEXT:   %[[V4:.*]] = spirv.VectorShuffle [0 : i32, 2 : i32, 1 : i32, 3 : i32] %[[ARG1]], %[[V3]] : vector<2xf32>, vector<2xf32> -> vector<4xf32>
// CHECK-NEXT:   %{{.*}} = spirv.VectorShuffle [0 : i32, 2 : i32] %[[ARG0]], %[[ARG0]] : vector<4xf32>, vector<4xf32> -> vector<2xf32>
// CHECK-NEXT:   %[[V6:.*]] = spirv.VectorShuffle [1 : i32, 3 : i32] %[[ARG0]], %[[ARG0]] : vector<4xf32>, vector<4xf32> -> vector<2xf32>
// CHECK-NEXT:   %{{.*}} = spirv.CompositeExtract %[[ARG1]][0 : i32] : vector<2xf32>
// CHECK-NEXT:   %[[V8:.*]] = spirv.CompositeExtract %[[ARG1]][1 : i32] : vector<2xf32>
// CHECK-NEXT:   %[[V9:.*]] = builtin.unrealized_conversion_cast %[[V8]] : f32 to vector<1xf32>
// CHECK-NEXT:   return %[[V1]], %[[V3]], %[[V4]], %[[V6]], %[[V9]] : vector<3xf32>, vector<2xf32>, vector<4xf32>, vector<2xf32>, vector<1xf32>
// CHECK-NEXT: }
func.func @shuffles(%v: vector<4xf32>, %h: vector<2xf32>, %one: vector<1xf32>) -> (vector<3xf32>, vector<2xf32>, vector<4xf32>, vector<2xf32>, vector<1xf32>) {
  %0 = vector.shuffle %v, %h [5, -1, 0] : vector<4xf32>, vector<2xf32>
  %1 = vector.shuffle %one, %h [2, 0] : vector<1xf32>, vector<2xf32>
  %2 = vector.interleave %h, %1 : vector<2xf32> -> vector<4xf32>
  %3:2 = vector.deinterleave %v : vector<4xf32> -> vector<2xf32>
  %4:2 = vector.deinterleave %h : vector<2xf32> -> vector<1xf32>
  return %0, %1, %2, %3#1, %4#1 : vector<3xf32>, vector<2xf32>, vector<4xf32>, vector<2xf32>, vector<1xf32>
}

// CHECK-LABEL: func.func @slices(
// CHECK-SAME: %[[ARG0:.*]]: vector<4xf32>, %[[ARG1:.*]]: vector<4xf32>) -> vector<4xf32> {
// CHECK-NEXT:   %[[V0:.*]] = spirv.VectorShuffle [2 : i32, 3 : i32] %[[ARG0]], %[[ARG0]] : vector<4xf32>, vector<4xf32> -> vector<2xf32>
// CHECK-NEXT:   %[[V1:.*]] = spirv.CompositeExtract %[[ARG0]][1 : i32] : vector<4xf32>
// CHECK-NEXT:   %[[V2:.*]] = spirv.VectorShuffle [0 : i32, 4 : i32, 5 : i32, 3 : i32] %[[ARG1]], %[[V0]] : vector<4xf32>, vector<2xf32> -> vector<4xf32>
// CHECK-NEXT:   %[[V3:.*]] = spirv.CompositeInsert %[[V1]], %[[V2]][3 : i32] : f32 into vector<4xf32>
// CHECK-NEXT:   return %[[V3]] : vector<4xf32>
// CHECK-NEXT: }
func.func @slices(%v: vector<4xf32>, %w: vector<4xf32>) -> vector<4xf32> {
  %0 = vector.extract_strided_slice %v {offsets = [2], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  %1 = vector.extract_strided_slice %v {offsets = [1], sizes = [1], strides = [1]} : vector<4xf32> to vector<1xf32>
  %2 = vector.insert_strided_slice %0, %w {offsets = [1], strides = [1]} : vector<2xf32> into vector<4xf32>
  %3 = vector.insert_strided_slice %1, %2 {offsets = [3], strides = [1]} : vector<1xf32> into vector<4xf32>
  return %3 : vector<4xf32>
}

// CHECK-LABEL: func.func @arithmetic(
// CHECK-SAME: %[[ARG0:.*]]: vector<2xf32>, %{{.*}}: vector<2xi32>, %[[ARG2:.*]]: f32) -> (f32, f32, i32) {
// CHECK-NEXT:   %[[V0:.*]] = spirv.GL.Fma %[[ARG0]], %[[ARG0]], %[[ARG0]] : vector<2xf32>
// CHECK-NEXT:   %[[CST_VEC_2XF32:.*]] = spirv.Constant dense<1.000000e+00> : vector<2xf32>
// CHECK-NEXT:   %[[V1:.*]] = spirv.Dot %[[V0]], %[[CST_VEC_2XF32]] : vector<2xf32> -> f32
// CHECK-NEXT:   %[[V2:.*]] = spirv.FAdd %[[ARG2]], %[[V1]] : f32
// CHECK-NEXT:   %{{.*}} = arith.mulf %[[ARG0]], %[[ARG0]] : vector<2xf32>
// CHECK-NEXT:   %[[V4:.*]] = spirv.Dot %[[ARG0]], %[[ARG0]] : vector<2xf32> -> f32
// CHECK-NEXT:   %[[V5:.*]] = spirv.Bitcast %[[ARG0]] : vector<2xf32> to vector<2xi32>
// CHECK-NEXT:   %[[V6:.*]] = spirv.CompositeExtract %[[V5]][0 : i32] : vector<2xi32>
// CHECK-NEXT:   %[[V7:.*]] = spirv.CompositeExtract %[[V5]][1 : i32] : vector<2xi32>
// CHECK-NEXT:   %[[V8:.*]] = spirv.GL.UMin %[[V6]], %[[V7]] : i32
// CHECK-NEXT:   return %[[V2]], %[[V4]], %[[V8]] : f32, f32, i32
// CHECK-NEXT: }
func.func @arithmetic(%v: vector<2xf32>, %n: vector<2xi32>, %acc: f32) -> (f32, f32, i32) {
  %0 = vector.fma %v, %v, %v : vector<2xf32>
  %1 = vector.reduction <add>, %0, %acc : vector<2xf32> into f32
  %squares = arith.mulf %v, %v : vector<2xf32>
  %2 = vector.reduction <add>, %squares : vector<2xf32> into f32
  %bits = vector.bitcast %v : vector<2xf32> to vector<2xi32>
  %3 = vector.reduction <minui>, %bits : vector<2xi32> into i32
  return %1, %2, %3 : f32, f32, i32
}

// CHECK-LABEL: func.func @one_value_for_two_types() -> index {
// CHECK-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
// CHECK-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[CST0_I32]] : i32 to vector<1xindex>
// CHECK-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[V0]] : vector<1xindex> to index
// CHECK-NEXT:   return %[[V1]] : index
// CHECK-NEXT: }
func.func @one_value_for_two_types() -> index {
  %0 = vector.step : vector<1xindex>
  %same = arith.minui %0, %0 : vector<1xindex>
  %1 = vector.extract %same[0] : index from vector<1xindex>
  return %1 : index
}
