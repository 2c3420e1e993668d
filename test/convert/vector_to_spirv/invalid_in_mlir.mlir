// RUN: spv-opt --convert-vector-to-spirv %s | FileCheck %s

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Kernel, Addresses], []>, #spirv.resource_limits<>>} {
  // CHECK-LABEL: func.func @index_lanes(
  // CHECK-SAME: %[[ARG0:.*]]: memref<8xindex, #spirv.storage_class<CrossWorkgroup>>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: vector<2xindex>) {
  // CHECK-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
  // CHECK-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<8xindex, #spirv.storage_class<CrossWorkgroup>> to !spirv.ptr<!spirv.array<8 x i32>, CrossWorkgroup>
  // CHECK-NEXT:   %[[V2:.*]] = builtin.unrealized_conversion_cast %[[ARG2]] : vector<2xindex> to vector<2xi32>
  // CHECK-NEXT:   %{{.*}} = spirv.Constant 0 : i32
  // CHECK-NEXT:   %{{.*}} = spirv.Constant 1 : i32
  // CHECK-NEXT:   %[[V3:.*]] = spirv.AccessChain %[[V1]][%[[V0]]] : !spirv.ptr<!spirv.array<8 x i32>, CrossWorkgroup>, i32 -> !spirv.ptr<i32, CrossWorkgroup>
  // CHECK-NEXT:   %[[V4:.*]] = spirv.Bitcast %[[V3]] : !spirv.ptr<i32, CrossWorkgroup> to !spirv.ptr<vector<2xi32>, CrossWorkgroup>
  // CHECK-NEXT:   spirv.Store "CrossWorkgroup" %[[V4]], %[[V2]] ["Aligned", 8] : vector<2xi32>
  // CHECK-NEXT:   return
  // CHECK-NEXT: }
  func.func @index_lanes(%b: memref<8xindex, #spirv.storage_class<CrossWorkgroup>>, %i: index, %v: vector<2xindex>) {
    vector.store %v, %b[%i] {alignment = 8} : memref<8xindex, #spirv.storage_class<CrossWorkgroup>>, vector<2xindex>
    return
  }

  // CHECK-LABEL: func.func @buffer_of_vectors(
  // CHECK-SAME: %[[ARG0:.*]]: memref<8xvector<2xf32>, #spirv.storage_class<CrossWorkgroup>>, %[[ARG1:.*]]: index) -> vector<2xf32> {
  // CHECK-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
  // CHECK-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<8xvector<2xf32>, #spirv.storage_class<CrossWorkgroup>> to !spirv.ptr<!spirv.array<8 x vector<2xf32>>, CrossWorkgroup>
  // CHECK-NEXT:   %{{.*}} = spirv.Constant 0 : i32
  // CHECK-NEXT:   %{{.*}} = spirv.Constant 1 : i32
  // CHECK-NEXT:   %[[V2:.*]] = spirv.AccessChain %[[V1]][%[[V0]]] : !spirv.ptr<!spirv.array<8 x vector<2xf32>>, CrossWorkgroup>, i32 -> !spirv.ptr<vector<2xf32>, CrossWorkgroup>
  // CHECK-NEXT:   %[[V3:.*]] = spirv.Load "CrossWorkgroup" %[[V2]] : vector<2xf32>
  // CHECK-NEXT:   return %[[V3]] : vector<2xf32>
  // CHECK-NEXT: }
  func.func @buffer_of_vectors(%b: memref<8xvector<2xf32>, #spirv.storage_class<CrossWorkgroup>>, %i: index) -> vector<2xf32> {
    %0 = vector.load %b[%i] : memref<8xvector<2xf32>, #spirv.storage_class<CrossWorkgroup>>, vector<2xf32>
    return %0 : vector<2xf32>
  }

  // CHECK-LABEL: func.func @booleans(
  // CHECK-SAME: %[[ARG0:.*]]: vector<2xi1>, %[[ARG1:.*]]: vector<1xi1>) -> (i1, vector<2xi1>) {
  // CHECK-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : vector<1xi1> to i1
  // CHECK-NEXT:   %[[V1:.*]] = spirv.CompositeExtract %[[ARG0]][0 : i32] : vector<2xi1>
  // CHECK-NEXT:   %[[V2:.*]] = spirv.CompositeExtract %[[ARG0]][1 : i32] : vector<2xi1>
  // CHECK-NEXT:   %[[V3:.*]] = spirv.LogicalNotEqual %[[V1]], %[[V2]] : i1
  // CHECK-NEXT:   %[[V4:.*]] = spirv.CompositeExtract %[[ARG0]][0 : i32] : vector<2xi1>
  // CHECK-NEXT:   %[[V5:.*]] = spirv.CompositeConstruct %[[V4]], %[[V0]] : (i1, i1) -> vector<2xi1>
  // CHECK-NEXT:   return %[[V3]], %[[V5]] : i1, vector<2xi1>
  // CHECK-NEXT: }
  func.func @booleans(%v: vector<2xi1>, %one: vector<1xi1>) -> (i1, vector<2xi1>) {
    %0 = vector.reduction <add>, %v : vector<2xi1> into i1
    %1 = vector.shuffle %v, %one [-1, 2] : vector<2xi1>, vector<1xi1>
    return %0, %1 : i1, vector<2xi1>
  }

  // CHECK-LABEL: func.func @scalable_vectors_stay() -> vector<[2]xindex> {
  // CHECK-NEXT:   %[[V0:.*]] = vector.step : vector<[2]xindex>
  // CHECK-NEXT:   return %[[V0]] : vector<[2]xindex>
  // CHECK-NEXT: }
  func.func @scalable_vectors_stay() -> vector<[2]xindex> {
    %0 = vector.step : vector<[2]xindex>
    return %0 : vector<[2]xindex>
  }

  // CHECK-LABEL: func.func @position_out_of_range(
  // CHECK-SAME: %[[ARG0:.*]]: vector<2xf32>) -> f32 {
  // CHECK-NEXT:   %[[C5:.*]] = arith.constant 5 : index
  // CHECK-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[C5]] : index to i32
  // CHECK-NEXT:   %[[CST1_I32:.*]] = spirv.Constant 1 : i32
  // CHECK-NEXT:   %[[V1:.*]] = spirv.BitwiseAnd %[[V0]], %[[CST1_I32]] : i32
  // CHECK-NEXT:   %[[V2:.*]] = spirv.VectorExtractDynamic %[[ARG0]][%[[V1]]] : vector<2xf32>, i32
  // CHECK-NEXT:   return %[[V2]] : f32
  // CHECK-NEXT: }
  func.func @position_out_of_range(%v: vector<2xf32>) -> f32 {
    %far = arith.constant 5 : index
    %0 = vector.extract %v[%far] : f32 from vector<2xf32>
    return %0 : f32
  }

  // CHECK-LABEL: func.func @masked_reduction_stays(
  // CHECK-SAME: %[[ARG0:.*]]: vector<2xf32>, %[[ARG1:.*]]: vector<2xi1>) -> f32 {
  // CHECK-NEXT:   %[[V0:.*]] = vector.mask %[[ARG1]] { vector.reduction <add>, %[[ARG0]] : vector<2xf32> into f32 } : vector<2xi1> -> f32
  // CHECK-NEXT:   return %[[V0]] : f32
  // CHECK-NEXT: }
  func.func @masked_reduction_stays(%v: vector<2xf32>, %on: vector<2xi1>) -> f32 {
    %0 = vector.mask %on { vector.reduction <add>, %v : vector<2xf32> into f32 } : vector<2xi1> -> f32
    return %0 : f32
  }
}
