// RUN: spv-opt --convert-vector-to-spirv --split-input-file %s | FileCheck %s
// RUN: spv-opt --convert-vector-to-spirv --split-input-file --bug-compatible %s | FileCheck %s --check-prefix=MLIR

// CHECK-LABEL: func.func @nan_wins(
// CHECK-SAME: %[[ARG0:.*]]: vector<2xf32>) -> f32 {
// CHECK-NEXT:   %[[V0:.*]] = spirv.CompositeExtract %[[ARG0]][0 : i32] : vector<2xf32>
// CHECK-NEXT:   %[[V1:.*]] = spirv.CompositeExtract %[[ARG0]][1 : i32] : vector<2xf32>
// CHECK-NEXT:   %[[V2:.*]] = spirv.GL.FMax %[[V0]], %[[V1]] : f32
// CHECK-NEXT:   %[[V3:.*]] = spirv.Bitcast %[[V0]] : f32 to i32
// CHECK-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
// CHECK-NEXT:   %[[V4:.*]] = spirv.SLessThan %[[V3]], %[[CST0_I32]] : i32
// CHECK-NEXT:   %[[V5:.*]] = spirv.Select %[[V4]], %[[V1]], %[[V0]] : i1, f32
// CHECK-NEXT:   %[[V6:.*]] = spirv.FOrdEqual %[[V0]], %[[V1]] : f32
// CHECK-NEXT:   %[[V7:.*]] = spirv.Select %[[V6]], %[[V5]], %[[V2]] : i1, f32
// CHECK-NEXT:   %[[V8:.*]] = spirv.IsNan %[[V0]] : f32
// CHECK-NEXT:   %[[V9:.*]] = spirv.IsNan %[[V1]] : f32
// CHECK-NEXT:   %[[V10:.*]] = spirv.Select %[[V8]], %[[V0]], %[[V7]] : i1, f32
// CHECK-NEXT:   %[[V11:.*]] = spirv.Select %[[V9]], %[[V1]], %[[V10]] : i1, f32
// CHECK-NEXT:   return %[[V11]] : f32
// CHECK-NEXT: }
// MLIR-LABEL: func.func @nan_wins(
// MLIR-SAME: %[[ARG0:.*]]: vector<2xf32>) -> f32 {
// MLIR-NEXT:   %[[V0:.*]] = spirv.CompositeExtract %[[ARG0]][0 : i32] : vector<2xf32>
// MLIR-NEXT:   %[[V1:.*]] = spirv.CompositeExtract %[[ARG0]][1 : i32] : vector<2xf32>
// MLIR-NEXT:   %[[V2:.*]] = spirv.GL.FMax %[[V0]], %[[V1]] : f32
// MLIR-NEXT:   return %[[V2]] : f32
// MLIR-NEXT: }
func.func @nan_wins(%v: vector<2xf32>) -> f32 {
  %0 = vector.reduction <maximumf>, %v : vector<2xf32> into f32
  return %0 : f32
}

// CHECK-LABEL: func.func @refused_by_mlir(
// CHECK-SAME: %[[ARG0:.*]]: vector<2xi32>, %[[ARG1:.*]]: vector<1xi32>, %[[ARG2:.*]]: vector<2xi1>) -> (i32, i1) {
// CHECK-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : vector<1xi32> to i32
// CHECK-NEXT:   %[[V1:.*]] = spirv.CompositeExtract %[[ARG0]][0 : i32] : vector<2xi32>
// CHECK-NEXT:   %[[V2:.*]] = spirv.CompositeExtract %[[ARG0]][1 : i32] : vector<2xi32>
// CHECK-NEXT:   %[[V3:.*]] = spirv.BitwiseXor %[[V1]], %[[V2]] : i32
// CHECK-NEXT:   %[[V4:.*]] = spirv.IMul %[[V0]], %[[V3]] : i32
// CHECK-NEXT:   %[[V5:.*]] = spirv.CompositeExtract %[[ARG2]][0 : i32] : vector<2xi1>
// CHECK-NEXT:   %[[V6:.*]] = spirv.CompositeExtract %[[ARG2]][1 : i32] : vector<2xi1>
// CHECK-NEXT:   %[[V7:.*]] = spirv.LogicalOr %[[V5]], %[[V6]] : i1
// CHECK-NEXT:   return %[[V4]], %[[V7]] : i32, i1
// CHECK-NEXT: }
// MLIR-LABEL: func.func @refused_by_mlir(
// MLIR-SAME: %[[ARG0:.*]]: vector<2xi32>, %[[ARG1:.*]]: vector<1xi32>, %[[ARG2:.*]]: vector<2xi1>) -> (i32, i1) {
// MLIR-NEXT:   %[[V0:.*]] = vector.reduction <xor>, %[[ARG0]] : vector<2xi32> into i32
// MLIR-NEXT:   %[[V1:.*]] = vector.reduction <mul>, %[[ARG1]], %[[V0]] : vector<1xi32> into i32
// MLIR-NEXT:   %[[V2:.*]] = vector.reduction <or>, %[[ARG2]] : vector<2xi1> into i1
// MLIR-NEXT:   return %[[V1]], %[[V2]] : i32, i1
// MLIR-NEXT: }
func.func @refused_by_mlir(%v: vector<2xi32>, %one: vector<1xi32>, %flags: vector<2xi1>) -> (i32, i1) {
  %0 = vector.reduction <xor>, %v : vector<2xi32> into i32
  %1 = vector.reduction <mul>, %one, %0 : vector<1xi32> into i32
  %2 = vector.reduction <or>, %flags : vector<2xi1> into i1
  return %1, %2 : i32, i1
}

// CHECK-LABEL: func.func @emulated_lanes_are_extended(
// CHECK-SAME: %[[ARG0:.*]]: vector<2xi8>) -> i8 {
// CHECK-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : vector<2xi8> to vector<2xi32>
// CHECK-NEXT:   %[[V1:.*]] = spirv.CompositeExtract %[[V0]][0 : i32] : vector<2xi32>
// CHECK-NEXT:   %[[V2:.*]] = spirv.CompositeExtract %[[V0]][1 : i32] : vector<2xi32>
// CHECK-NEXT:   %[[CST24_I32:.*]] = spirv.Constant 24 : i32
// CHECK-NEXT:   %[[V3:.*]] = spirv.ShiftLeftLogical %[[V1]], %[[CST24_I32]] : i32, i32
// CHECK-NEXT:   %[[V4:.*]] = spirv.ShiftRightArithmetic %[[V3]], %[[CST24_I32]] : i32, i32
// CHECK-NEXT:   %[[CST24_I32_0:.*]] = spirv.Constant 24 : i32
// CHECK-NEXT:   %[[V5:.*]] = spirv.ShiftLeftLogical %[[V2]], %[[CST24_I32_0]] : i32, i32
// CHECK-NEXT:   %[[V6:.*]] = spirv.ShiftRightArithmetic %[[V5]], %[[CST24_I32_0]] : i32, i32
// CHECK-NEXT:   %[[V7:.*]] = spirv.GL.SMax %[[V4]], %[[V6]] : i32
// CHECK-NEXT:   %[[V8:.*]] = builtin.unrealized_conversion_cast %[[V7]] : i32 to i8
// CHECK-NEXT:   return %[[V8]] : i8
// CHECK-NEXT: }
// MLIR-LABEL: func.func @emulated_lanes_are_extended(
// MLIR-SAME: %[[ARG0:.*]]: vector<2xi8>) -> i8 {
// MLIR-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : vector<2xi8> to vector<2xi32>
// MLIR-NEXT:   %[[V1:.*]] = spirv.CompositeExtract %[[V0]][0 : i32] : vector<2xi32>
// MLIR-NEXT:   %[[V2:.*]] = spirv.CompositeExtract %[[V0]][1 : i32] : vector<2xi32>
// MLIR-NEXT:   %[[V3:.*]] = spirv.GL.SMax %[[V1]], %[[V2]] : i32
// MLIR-NEXT:   %[[V4:.*]] = builtin.unrealized_conversion_cast %[[V3]] : i32 to i8
// MLIR-NEXT:   return %[[V4]] : i8
// MLIR-NEXT: }
func.func @emulated_lanes_are_extended(%v: vector<2xi8>) -> i8 {
  %0 = vector.reduction <maxsi>, %v : vector<2xi8> into i8
  return %0 : i8
}

// CHECK-LABEL: func.func @emulated_lanes_are_repacked(
// CHECK-SAME: %[[ARG0:.*]]: vector<2xi16>) -> vector<4xi8> {
// CHECK-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : vector<2xi16> to vector<2xi32>
// CHECK-NEXT:   %[[V1:.*]] = spirv.CompositeExtract %[[V0]][0 : i32] : vector<2xi32>
// CHECK-NEXT:   %[[CST65535_I32:.*]] = spirv.Constant 65535 : i32
// CHECK-NEXT:   %[[V2:.*]] = spirv.BitwiseAnd %[[V1]], %[[CST65535_I32]] : i32
// CHECK-NEXT:   %[[V3:.*]] = spirv.CompositeExtract %[[V0]][1 : i32] : vector<2xi32>
// CHECK-NEXT:   %[[CST65535_I32_0:.*]] = spirv.Constant 65535 : i32
// CHECK-NEXT:   %[[V4:.*]] = spirv.BitwiseAnd %[[V3]], %[[CST65535_I32_0]] : i32
// CHECK-NEXT:   %[[CST8_I32:.*]] = spirv.Constant 8 : i32
// CHECK-NEXT:   %[[V5:.*]] = spirv.ShiftRightLogical %[[V2]], %[[CST8_I32]] : i32, i32
// CHECK-NEXT:   %[[CST8_I32_1:.*]] = spirv.Constant 8 : i32
// CHECK-NEXT:   %[[V6:.*]] = spirv.ShiftRightLogical %[[V4]], %[[CST8_I32_1]] : i32, i32
// CHECK-NEXT:   %[[V7:.*]] = spirv.CompositeConstruct %[[V2]], %[[V5]], %[[V4]], %[[V6]] : (i32, i32, i32, i32) -> vector<4xi32>
// CHECK-NEXT:   %[[V8:.*]] = builtin.unrealized_conversion_cast %[[V7]] : vector<4xi32> to vector<4xi8>
// CHECK-NEXT:   return %[[V8]] : vector<4xi8>
// CHECK-NEXT: }
// MLIR-LABEL: func.func @emulated_lanes_are_repacked(
// MLIR-SAME: %[[ARG0:.*]]: vector<2xi16>) -> vector<4xi8> {
// MLIR-NEXT:   %[[V0:.*]] = vector.bitcast %[[ARG0]] : vector<2xi16> to vector<4xi8>
// MLIR-NEXT:   return %[[V0]] : vector<4xi8>
// MLIR-NEXT: }
func.func @emulated_lanes_are_repacked(%v: vector<2xi16>) -> vector<4xi8> {
  %0 = vector.bitcast %v : vector<2xi16> to vector<4xi8>
  return %0 : vector<4xi8>
}

// -----

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>} {
  // CHECK-LABEL: func.func @logical_pointers_are_not_cast(
  // CHECK-SAME: %[[ARG0:.*]]: memref<8xf32, #spirv.storage_class<StorageBuffer>>, %[[ARG1:.*]]: index) {
  // CHECK-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
  // CHECK-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<8xf32, #spirv.storage_class<StorageBuffer>> to !spirv.ptr<!spirv.struct<(!spirv.array<8 x f32, stride=4> [0])>, StorageBuffer>
  // CHECK-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
  // CHECK-NEXT:   %{{.*}} = spirv.Constant 0 : i32
  // CHECK-NEXT:   %{{.*}} = spirv.Constant 1 : i32
  // CHECK-NEXT:   %[[V2:.*]] = spirv.AccessChain %[[V1]][%[[CST0_I32]], %[[V0]]] : !spirv.ptr<!spirv.struct<(!spirv.array<8 x f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
  // CHECK-NEXT:   %[[V3:.*]] = spirv.Load "StorageBuffer" %[[V2]] : f32
  // CHECK-NEXT:   %[[CST1_I32_1:.*]] = spirv.Constant 1 : i32
  // CHECK-NEXT:   %[[V4:.*]] = spirv.IAdd %[[V0]], %[[CST1_I32_1]] : i32
  // CHECK-NEXT:   %[[V5:.*]] = spirv.AccessChain %[[V1]][%[[CST0_I32]], %[[V4]]] : !spirv.ptr<!spirv.struct<(!spirv.array<8 x f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
  // CHECK-NEXT:   %[[V6:.*]] = spirv.Load "StorageBuffer" %[[V5]] : f32
  // CHECK-NEXT:   %[[V7:.*]] = spirv.CompositeConstruct %[[V3]], %[[V6]] : (f32, f32) -> vector<2xf32>
  // CHECK-NEXT:   %[[CST0_I32_2:.*]] = spirv.Constant 0 : i32
  // CHECK-NEXT:   %{{.*}} = spirv.Constant 0 : i32
  // CHECK-NEXT:   %{{.*}} = spirv.Constant 1 : i32
  // CHECK-NEXT:   %[[V8:.*]] = spirv.CompositeExtract %[[V7]][0 : i32] : vector<2xf32>
  // CHECK-NEXT:   %[[V9:.*]] = spirv.AccessChain %[[V1]][%[[CST0_I32_2]], %[[V0]]] : !spirv.ptr<!spirv.struct<(!spirv.array<8 x f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
  // CHECK-NEXT:   spirv.Store "StorageBuffer" %[[V9]], %[[V8]] : f32
  // CHECK-NEXT:   %[[CST1_I32_5:.*]] = spirv.Constant 1 : i32
  // CHECK-NEXT:   %[[V10:.*]] = spirv.IAdd %[[V0]], %[[CST1_I32_5]] : i32
  // CHECK-NEXT:   %[[V11:.*]] = spirv.CompositeExtract %[[V7]][1 : i32] : vector<2xf32>
  // CHECK-NEXT:   %[[V12:.*]] = spirv.AccessChain %[[V1]][%[[CST0_I32_2]], %[[V10]]] : !spirv.ptr<!spirv.struct<(!spirv.array<8 x f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
  // CHECK-NEXT:   spirv.Store "StorageBuffer" %[[V12]], %[[V11]] : f32
  // CHECK-NEXT:   return
  // CHECK-NEXT: }
  // MLIR-LABEL: func.func @logical_pointers_are_not_cast(
  // MLIR-SAME: %[[ARG0:.*]]: memref<8xf32, #spirv.storage_class<StorageBuffer>>, %[[ARG1:.*]]: index) {
  // MLIR-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
  // MLIR-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<8xf32, #spirv.storage_class<StorageBuffer>> to !spirv.ptr<!spirv.struct<(!spirv.array<8 x f32, stride=4> [0])>, StorageBuffer>
  // MLIR-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
  // MLIR-NEXT:   %{{.*}} = spirv.Constant 0 : i32
  // MLIR-NEXT:   %{{.*}} = spirv.Constant 1 : i32
  // MLIR-NEXT:   %[[V2:.*]] = spirv.AccessChain %[[V1]][%[[CST0_I32]], %[[V0]]] : !spirv.ptr<!spirv.struct<(!spirv.array<8 x f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
  // MLIR-NEXT:   %[[V3:.*]] = spirv.Bitcast %[[V2]] : !spirv.ptr<f32, StorageBuffer> to !spirv.ptr<vector<2xf32>, StorageBuffer>
  // MLIR-NEXT:   %[[V4:.*]] = spirv.Load "StorageBuffer" %[[V3]] : vector<2xf32>
  // MLIR-NEXT:   %[[CST0_I32_1:.*]] = spirv.Constant 0 : i32
  // MLIR-NEXT:   %{{.*}} = spirv.Constant 0 : i32
  // MLIR-NEXT:   %{{.*}} = spirv.Constant 1 : i32
  // MLIR-NEXT:   %[[V5:.*]] = spirv.AccessChain %[[V1]][%[[CST0_I32_1]], %[[V0]]] : !spirv.ptr<!spirv.struct<(!spirv.array<8 x f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
  // MLIR-NEXT:   %[[V6:.*]] = spirv.Bitcast %[[V5]] : !spirv.ptr<f32, StorageBuffer> to !spirv.ptr<vector<2xf32>, StorageBuffer>
  // MLIR-NEXT:   spirv.Store "StorageBuffer" %[[V6]], %[[V4]] : vector<2xf32>
  // MLIR-NEXT:   return
  // MLIR-NEXT: }
  func.func @logical_pointers_are_not_cast(%b: memref<8xf32, #spirv.storage_class<StorageBuffer>>, %i: index) {
    %0 = vector.load %b[%i] : memref<8xf32, #spirv.storage_class<StorageBuffer>>, vector<2xf32>
    vector.store %0, %b[%i] : memref<8xf32, #spirv.storage_class<StorageBuffer>>, vector<2xf32>
    return
  }

  // CHECK-LABEL: func.func @packed_bytes(
  // CHECK-SAME: %[[ARG0:.*]]: memref<8xi8, #spirv.storage_class<StorageBuffer>>, %[[ARG1:.*]]: index) -> vector<1xi8> {
  // CHECK-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
  // CHECK-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<8xi8, #spirv.storage_class<StorageBuffer>> to !spirv.ptr<!spirv.struct<(!spirv.array<2 x i32, stride=4> [0])>, StorageBuffer>
  // CHECK-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
  // CHECK-NEXT:   %{{.*}} = spirv.Constant 0 : i32
  // CHECK-NEXT:   %{{.*}} = spirv.Constant 1 : i32
  // CHECK-NEXT:   %[[CST4_I32:.*]] = spirv.Constant 4 : i32
  // CHECK-NEXT:   %[[V2:.*]] = spirv.SDiv %[[V0]], %[[CST4_I32]] : i32
  // CHECK-NEXT:   %[[V3:.*]] = spirv.AccessChain %[[V1]][%[[CST0_I32]], %[[V2]]] : !spirv.ptr<!spirv.struct<(!spirv.array<2 x i32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<i32, StorageBuffer>
  // CHECK-NEXT:   %[[V4:.*]] = spirv.Load "StorageBuffer" %[[V3]] : i32
  // CHECK-NEXT:   %[[CST4_I32_1:.*]] = spirv.Constant 4 : i32
  // CHECK-NEXT:   %[[CST8_I32:.*]] = spirv.Constant 8 : i32
  // CHECK-NEXT:   %[[V5:.*]] = spirv.UMod %[[V0]], %[[CST4_I32_1]] : i32
  // CHECK-NEXT:   %[[V6:.*]] = spirv.IMul %[[V5]], %[[CST8_I32]] : i32
  // CHECK-NEXT:   %[[V7:.*]] = spirv.ShiftRightArithmetic %[[V4]], %[[V6]] : i32, i32
  // CHECK-NEXT:   %[[CST255_I32:.*]] = spirv.Constant 255 : i32
  // CHECK-NEXT:   %[[V8:.*]] = spirv.BitwiseAnd %[[V7]], %[[CST255_I32]] : i32
  // CHECK-NEXT:   %[[CST24_I32:.*]] = spirv.Constant 24 : i32
  // CHECK-NEXT:   %[[V9:.*]] = spirv.ShiftLeftLogical %[[V8]], %[[CST24_I32]] : i32, i32
  // CHECK-NEXT:   %[[V10:.*]] = spirv.ShiftRightArithmetic %[[V9]], %[[CST24_I32]] : i32, i32
  // CHECK-NEXT:   %[[V11:.*]] = builtin.unrealized_conversion_cast %[[V10]] : i32 to vector<1xi8>
  // CHECK-NEXT:   return %[[V11]] : vector<1xi8>
  // CHECK-NEXT: }
  // MLIR-LABEL: func.func @packed_bytes(
  // MLIR-SAME: %[[ARG0:.*]]: memref<8xi8, #spirv.storage_class<StorageBuffer>>, %[[ARG1:.*]]: index) -> vector<1xi8> {
  // MLIR-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
  // MLIR-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<8xi8, #spirv.storage_class<StorageBuffer>> to !spirv.ptr<!spirv.struct<(!spirv.array<2 x i32, stride=4> [0])>, StorageBuffer>
  // MLIR-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
  // MLIR-NEXT:   %{{.*}} = spirv.Constant 0 : i32
  // MLIR-NEXT:   %{{.*}} = spirv.Constant 1 : i32
  // MLIR-NEXT:   %[[V2:.*]] = spirv.AccessChain %[[V1]][%[[CST0_I32]], %[[V0]]] : !spirv.ptr<!spirv.struct<(!spirv.array<2 x i32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<i32, StorageBuffer>
  // MLIR-NEXT:   %[[V3:.*]] = spirv.Load "StorageBuffer" %[[V2]] : i32
  // MLIR-NEXT:   %[[V4:.*]] = builtin.unrealized_conversion_cast %[[V3]] : i32 to vector<1xi8>
  // MLIR-NEXT:   return %[[V4]] : vector<1xi8>
  // MLIR-NEXT: }
  func.func @packed_bytes(%b: memref<8xi8, #spirv.storage_class<StorageBuffer>>, %i: index) -> vector<1xi8> {
    %0 = vector.load %b[%i] : memref<8xi8, #spirv.storage_class<StorageBuffer>>, vector<1xi8>
    return %0 : vector<1xi8>
  }
}

// -----

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Kernel, Addresses], []>, #spirv.resource_limits<>>} {
  // CHECK-LABEL: func.func @aligned_like_one_lane(
  // CHECK-SAME: %[[ARG0:.*]]: memref<8xf32, #spirv.storage_class<CrossWorkgroup>>, %[[ARG1:.*]]: index) -> vector<4xf32> {
  // CHECK-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
  // CHECK-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<8xf32, #spirv.storage_class<CrossWorkgroup>> to !spirv.ptr<!spirv.array<8 x f32>, CrossWorkgroup>
  // CHECK-NEXT:   %{{.*}} = spirv.Constant 0 : i32
  // CHECK-NEXT:   %{{.*}} = spirv.Constant 1 : i32
  // CHECK-NEXT:   %[[V2:.*]] = spirv.AccessChain %[[V1]][%[[V0]]] : !spirv.ptr<!spirv.array<8 x f32>, CrossWorkgroup>, i32 -> !spirv.ptr<f32, CrossWorkgroup>
  // CHECK-NEXT:   %[[V3:.*]] = spirv.Bitcast %[[V2]] : !spirv.ptr<f32, CrossWorkgroup> to !spirv.ptr<vector<4xf32>, CrossWorkgroup>
  // CHECK-NEXT:   %[[V4:.*]] = spirv.Load "CrossWorkgroup" %[[V3]] ["Aligned", 4] : vector<4xf32>
  // CHECK-NEXT:   return %[[V4]] : vector<4xf32>
  // CHECK-NEXT: }
  // MLIR-LABEL: func.func @aligned_like_one_lane(
  // MLIR-SAME: %[[ARG0:.*]]: memref<8xf32, #spirv.storage_class<CrossWorkgroup>>, %[[ARG1:.*]]: index) -> vector<4xf32> {
  // MLIR-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
  // MLIR-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<8xf32, #spirv.storage_class<CrossWorkgroup>> to !spirv.ptr<!spirv.array<8 x f32>, CrossWorkgroup>
  // MLIR-NEXT:   %{{.*}} = spirv.Constant 0 : i32
  // MLIR-NEXT:   %{{.*}} = spirv.Constant 1 : i32
  // MLIR-NEXT:   %[[V2:.*]] = spirv.AccessChain %[[V1]][%[[V0]]] : !spirv.ptr<!spirv.array<8 x f32>, CrossWorkgroup>, i32 -> !spirv.ptr<f32, CrossWorkgroup>
  // MLIR-NEXT:   %[[V3:.*]] = spirv.Bitcast %[[V2]] : !spirv.ptr<f32, CrossWorkgroup> to !spirv.ptr<vector<4xf32>, CrossWorkgroup>
  // MLIR-NEXT:   %[[V4:.*]] = spirv.Load "CrossWorkgroup" %[[V3]] : vector<4xf32>
  // MLIR-NEXT:   return %[[V4]] : vector<4xf32>
  // MLIR-NEXT: }
  func.func @aligned_like_one_lane(%b: memref<8xf32, #spirv.storage_class<CrossWorkgroup>>, %i: index) -> vector<4xf32> {
    %0 = vector.load %b[%i] : memref<8xf32, #spirv.storage_class<CrossWorkgroup>>, vector<4xf32>
    return %0 : vector<4xf32>
  }
}
