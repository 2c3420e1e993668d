// RUN: spv-opt --split-input-file --spirv-unify-aliased-resource %s | FileCheck %s

!buffer = !spirv.ptr<!spirv.struct<(!spirv.rtarray<i32>)>, StorageBuffer>
// CHECK-LABEL: spirv.module Logical GLSL450 {
// CHECK-NEXT:   spirv.GlobalVariable @kept bind(0, 0) : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32>)>, StorageBuffer>
spirv.module Logical GLSL450 {
  spirv.GlobalVariable @kept bind(0, 0) {aliased} : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32>)>, StorageBuffer>
  spirv.GlobalVariable @other bind(0, 0) {aliased} : !buffer
  // CHECK-LABEL: spirv.func @same_width(
  // CHECK-SAME: %[[ARG0:.*]]: i32) "None" {
  // CHECK-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
  // CHECK-NEXT:   %[[KEPT_ADDR:.*]] = spirv.mlir.addressof @kept : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32>)>, StorageBuffer>
  // CHECK-NEXT:   %[[V0:.*]] = spirv.AccessChain %[[KEPT_ADDR]][%[[CST0_I32]], %[[ARG0]]] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32>)>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
  // CHECK-NEXT:   %[[V1:.*]] = spirv.Load "StorageBuffer" %[[V0]] : f32
  // CHECK-NEXT:   %[[V2:.*]] = spirv.Bitcast %[[V1]] : f32 to i32
  // CHECK-NEXT:   %[[V3:.*]] = spirv.Bitcast %[[V2]] : i32 to f32
  // CHECK-NEXT:   spirv.Store "StorageBuffer" %[[V0]], %[[V3]] : f32
  // CHECK-NEXT:   spirv.Return
  // CHECK-NEXT: }
  // CHECK-NEXT: spirv.EntryPoint "GLCompute" @same_width, @kept
  // CHECK-NEXT: }
  spirv.func @same_width(%i: i32) "None" {
    %zero = spirv.Constant 0 : i32
    %0 = spirv.mlir.addressof @other : !buffer
    %1 = spirv.AccessChain %0[%zero, %i] : !buffer, i32, i32 -> !spirv.ptr<i32, StorageBuffer>
    %2 = spirv.Load "StorageBuffer" %1 : i32
    spirv.Store "StorageBuffer" %1, %2 : i32
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @same_width, @other, @kept
}

// -----

!buffer = !spirv.ptr<!spirv.struct<(!spirv.rtarray<f64>)>, StorageBuffer>
// CHECK-LABEL: spirv.module Logical GLSL450 {
// CHECK-NEXT:   spirv.GlobalVariable @kept bind(0, 0) : !spirv.ptr<!spirv.struct<(!spirv.rtarray<i32>)>, StorageBuffer>
spirv.module Logical GLSL450 {
  spirv.GlobalVariable @kept bind(0, 0) {aliased} : !spirv.ptr<!spirv.struct<(!spirv.rtarray<i32>)>, StorageBuffer>
  spirv.GlobalVariable @other bind(0, 0) {aliased} : !buffer
  // CHECK-LABEL: spirv.func @narrow_scalars(
  // CHECK-SAME: %[[ARG0:.*]]: i32) "None" {
  // CHECK-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
  // CHECK-NEXT:   %[[KEPT_ADDR:.*]] = spirv.mlir.addressof @kept : !spirv.ptr<!spirv.struct<(!spirv.rtarray<i32>)>, StorageBuffer>
  // CHECK-NEXT:   %[[CST2_I32:.*]] = spirv.Constant 2 : i32
  // CHECK-NEXT:   %[[V0:.*]] = spirv.IMul %[[ARG0]], %[[CST2_I32]] : i32
  // CHECK-NEXT:   %[[V1:.*]] = spirv.AccessChain %[[KEPT_ADDR]][%[[CST0_I32]], %[[V0]]] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<i32>)>, StorageBuffer>, i32, i32 -> !spirv.ptr<i32, StorageBuffer>
  // CHECK-NEXT:   %[[V2:.*]] = spirv.Load "StorageBuffer" %[[V1]] : i32
  // CHECK-NEXT:   %[[CST1_I32:.*]] = spirv.Constant 1 : i32
  // CHECK-NEXT:   %[[V3:.*]] = spirv.IAdd %[[V0]], %[[CST1_I32]] : i32
  // CHECK-NEXT:   %[[V4:.*]] = spirv.AccessChain %[[KEPT_ADDR]][%[[CST0_I32]], %[[V3]]] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<i32>)>, StorageBuffer>, i32, i32 -> !spirv.ptr<i32, StorageBuffer>
  // CHECK-NEXT:   %[[V5:.*]] = spirv.Load "StorageBuffer" %[[V4]] : i32
  // CHECK-NEXT:   %[[V6:.*]] = spirv.CompositeConstruct %[[V2]], %[[V5]] : (i32, i32) -> vector<2xi32>
  // CHECK-NEXT:   %{{.*}} = spirv.Bitcast %[[V6]] : vector<2xi32> to f64
  // CHECK-NEXT:   spirv.Return
  // CHECK-NEXT: }
  // CHECK-NEXT: }
  spirv.func @narrow_scalars(%i: i32) "None" {
    %zero = spirv.Constant 0 : i32
    %0 = spirv.mlir.addressof @other : !buffer
    %1 = spirv.AccessChain %0[%zero, %i] : !buffer, i32, i32 -> !spirv.ptr<f64, StorageBuffer>
    %2 = spirv.Load "StorageBuffer" %1 : f64
    spirv.Return
  }
}

// -----

!buffer = !spirv.ptr<!spirv.struct<(!spirv.rtarray<i64>)>, StorageBuffer>
// CHECK-LABEL: spirv.module Logical GLSL450 {
// CHECK-NEXT:   spirv.GlobalVariable @kept bind(0, 0) : !spirv.ptr<!spirv.struct<(!spirv.rtarray<vector<4xf32>>)>, StorageBuffer>
spirv.module Logical GLSL450 {
  spirv.GlobalVariable @kept bind(0, 0) {aliased} : !spirv.ptr<!spirv.struct<(!spirv.rtarray<vector<4xf32>>)>, StorageBuffer>
  spirv.GlobalVariable @other bind(0, 0) {aliased} : !buffer
  // CHECK-LABEL: spirv.func @wide_scalar_in_lanes(
  // CHECK-SAME: %[[ARG0:.*]]: i32) "None" {
  // CHECK-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
  // CHECK-NEXT:   %[[KEPT_ADDR:.*]] = spirv.mlir.addressof @kept : !spirv.ptr<!spirv.struct<(!spirv.rtarray<vector<4xf32>>)>, StorageBuffer>
  // CHECK-NEXT:   %[[CST2_I32:.*]] = spirv.Constant 2 : i32
  // CHECK-NEXT:   %[[V0:.*]] = spirv.SDiv %[[ARG0]], %[[CST2_I32]] : i32
  // CHECK-NEXT:   %[[V1:.*]] = spirv.SMod %[[ARG0]], %[[CST2_I32]] : i32
  // CHECK-NEXT:   %[[CST2_I32_0:.*]] = spirv.Constant 2 : i32
  // CHECK-NEXT:   %[[V2:.*]] = spirv.IMul %[[V1]], %[[CST2_I32_0]] : i32
  // CHECK-NEXT:   %[[V3:.*]] = spirv.AccessChain %[[KEPT_ADDR]][%[[CST0_I32]], %[[V0]], %[[V2]]] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<vector<4xf32>>)>, StorageBuffer>, i32, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
  // CHECK-NEXT:   %[[V4:.*]] = spirv.Load "StorageBuffer" %[[V3]] : f32
  // CHECK-NEXT:   %[[CST1_I32:.*]] = spirv.Constant 1 : i32
  // CHECK-NEXT:   %[[V5:.*]] = spirv.IAdd %[[V2]], %[[CST1_I32]] : i32
  // CHECK-NEXT:   %[[V6:.*]] = spirv.AccessChain %[[KEPT_ADDR]][%[[CST0_I32]], %[[V0]], %[[V5]]] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<vector<4xf32>>)>, StorageBuffer>, i32, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
  // CHECK-NEXT:   %[[V7:.*]] = spirv.Load "StorageBuffer" %[[V6]] : f32
  // CHECK-NEXT:   %[[V8:.*]] = spirv.CompositeConstruct %[[V4]], %[[V7]] : (f32, f32) -> vector<2xf32>
  // CHECK-NEXT:   %{{.*}} = spirv.Bitcast %[[V8]] : vector<2xf32> to i64
  // CHECK-NEXT:   spirv.Return
  // CHECK-NEXT: }
  // CHECK-NEXT: }
  spirv.func @wide_scalar_in_lanes(%i: i32) "None" {
    %zero = spirv.Constant 0 : i32
    %0 = spirv.mlir.addressof @other : !buffer
    %1 = spirv.AccessChain %0[%zero, %i] : !buffer, i32, i32 -> !spirv.ptr<i64, StorageBuffer>
    %2 = spirv.Load "StorageBuffer" %1 : i64
    spirv.Return
  }
}

// -----

!buffer = !spirv.ptr<!spirv.struct<(!spirv.rtarray<vector<2xi32>>)>, StorageBuffer>
// CHECK-LABEL: spirv.module Logical GLSL450 {
// CHECK-NEXT:   spirv.GlobalVariable @kept bind(0, 0) : !spirv.ptr<!spirv.struct<(!spirv.rtarray<vector<2xf16>>)>, StorageBuffer>
spirv.module Logical GLSL450 {
  spirv.GlobalVariable @kept bind(0, 0) {aliased} : !spirv.ptr<!spirv.struct<(!spirv.rtarray<vector<2xf16>>)>, StorageBuffer>
  spirv.GlobalVariable @other bind(0, 0) {aliased} : !buffer
  // CHECK-LABEL: spirv.func @short_vectors(
  // CHECK-SAME: %[[ARG0:.*]]: i32) "None" {
  // CHECK-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
  // CHECK-NEXT:   %[[KEPT_ADDR:.*]] = spirv.mlir.addressof @kept : !spirv.ptr<!spirv.struct<(!spirv.rtarray<vector<2xf16>>)>, StorageBuffer>
  // CHECK-NEXT:   %[[CST2_I32:.*]] = spirv.Constant 2 : i32
  // CHECK-NEXT:   %[[V0:.*]] = spirv.IMul %[[ARG0]], %[[CST2_I32]] : i32
  // CHECK-NEXT:   %[[V1:.*]] = spirv.AccessChain %[[KEPT_ADDR]][%[[CST0_I32]], %[[V0]]] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<vector<2xf16>>)>, StorageBuffer>, i32, i32 -> !spirv.ptr<vector<2xf16>, StorageBuffer>
  // CHECK-NEXT:   %[[V2:.*]] = spirv.Load "StorageBuffer" %[[V1]] : vector<2xf16>
  // CHECK-NEXT:   %[[CST1_I32:.*]] = spirv.Constant 1 : i32
  // CHECK-NEXT:   %[[V3:.*]] = spirv.IAdd %[[V0]], %[[CST1_I32]] : i32
  // CHECK-NEXT:   %[[V4:.*]] = spirv.AccessChain %[[KEPT_ADDR]][%[[CST0_I32]], %[[V3]]] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<vector<2xf16>>)>, StorageBuffer>, i32, i32 -> !spirv.ptr<vector<2xf16>, StorageBuffer>
  // CHECK-NEXT:   %[[V5:.*]] = spirv.Load "StorageBuffer" %[[V4]] : vector<2xf16>
  // CHECK-NEXT:   %[[V6:.*]] = spirv.Bitcast %[[V2]] : vector<2xf16> to i32
  // CHECK-NEXT:   %[[V7:.*]] = spirv.Bitcast %[[V5]] : vector<2xf16> to i32
  // CHECK-NEXT:   %{{.*}} = spirv.CompositeConstruct %[[V6]], %[[V7]] : (i32, i32) -> vector<2xi32>
  // CHECK-NEXT:   spirv.Return
  // CHECK-NEXT: }
  // CHECK-NEXT: }
  spirv.func @short_vectors(%i: i32) "None" {
    %zero = spirv.Constant 0 : i32
    %0 = spirv.mlir.addressof @other : !buffer
    %1 = spirv.AccessChain %0[%zero, %i] : !buffer, i32, i32 -> !spirv.ptr<vector<2xi32>, StorageBuffer>
    %2 = spirv.Load "StorageBuffer" %1 : vector<2xi32>
    spirv.Return
  }
}

// -----

!buffer = !spirv.ptr<!spirv.struct<(!spirv.rtarray<vector<4xi32>>)>, StorageBuffer>
// CHECK-LABEL: spirv.module Logical GLSL450 {
// CHECK-NEXT:   spirv.GlobalVariable @kept bind(0, 0) : !spirv.ptr<!spirv.struct<(!spirv.rtarray<vector<4xf32>>)>, StorageBuffer>
spirv.module Logical GLSL450 {
  spirv.GlobalVariable @kept bind(0, 0) {aliased} : !spirv.ptr<!spirv.struct<(!spirv.rtarray<vector<4xf32>>)>, StorageBuffer>
  spirv.GlobalVariable @other bind(0, 0) {aliased} : !buffer
  // CHECK-LABEL: spirv.func @same_size_vectors(
  // CHECK-SAME: %[[ARG0:.*]]: i32) "None" {
  // CHECK-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
  // CHECK-NEXT:   %[[KEPT_ADDR:.*]] = spirv.mlir.addressof @kept : !spirv.ptr<!spirv.struct<(!spirv.rtarray<vector<4xf32>>)>, StorageBuffer>
  // CHECK-NEXT:   %[[CST1_I32:.*]] = spirv.Constant 1 : i32
  // CHECK-NEXT:   %[[V0:.*]] = spirv.IMul %[[ARG0]], %[[CST1_I32]] : i32
  // CHECK-NEXT:   %[[V1:.*]] = spirv.AccessChain %[[KEPT_ADDR]][%[[CST0_I32]], %[[V0]]] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<vector<4xf32>>)>, StorageBuffer>, i32, i32 -> !spirv.ptr<vector<4xf32>, StorageBuffer>
  // CHECK-NEXT:   %[[V2:.*]] = spirv.Load "StorageBuffer" %[[V1]] : vector<4xf32>
  // CHECK-NEXT:   %{{.*}} = spirv.Constant 1 : i32
  // CHECK-NEXT:   %[[V3:.*]] = spirv.Bitcast %[[V2]] : vector<4xf32> to vector<4xi32>
  // CHECK-NEXT:   %[[V4:.*]] = spirv.Bitcast %[[V3]] : vector<4xi32> to vector<4xf32>
  // CHECK-NEXT:   spirv.Store "StorageBuffer" %[[V1]], %[[V4]] : vector<4xf32>
  // CHECK-NEXT:   spirv.Return
  // CHECK-NEXT: }
  // CHECK-NEXT: }
  spirv.func @same_size_vectors(%i: i32) "None" {
    %zero = spirv.Constant 0 : i32
    %0 = spirv.mlir.addressof @other : !buffer
    %1 = spirv.AccessChain %0[%zero, %i] : !buffer, i32, i32 -> !spirv.ptr<vector<4xi32>, StorageBuffer>
    %2 = spirv.Load "StorageBuffer" %1 : vector<4xi32>
    spirv.Store "StorageBuffer" %1, %2 : vector<4xi32>
    spirv.Return
  }
}

// -----

!buffer = !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32>)>, StorageBuffer>
// CHECK-LABEL: spirv.module Logical GLSL450 {
// CHECK-NEXT:   spirv.GlobalVariable @kept bind(0, 0) {aliased} : !spirv.ptr<!spirv.struct<(!spirv.rtarray<vector<3xf32>>)>, StorageBuffer>
// CHECK-NEXT:   spirv.GlobalVariable @other bind(0, 0) {aliased} : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32>)>, StorageBuffer>
spirv.module Logical GLSL450 {
  spirv.GlobalVariable @kept bind(0, 0) {aliased} : !spirv.ptr<!spirv.struct<(!spirv.rtarray<vector<3xf32>>)>, StorageBuffer>
  spirv.GlobalVariable @other bind(0, 0) {aliased} : !buffer
  // CHECK-LABEL: spirv.func @odd_vector_stays(
  // CHECK-SAME: %[[ARG0:.*]]: i32) "None" {
  // CHECK-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
  // CHECK-NEXT:   %[[OTHER_ADDR:.*]] = spirv.mlir.addressof @other : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32>)>, StorageBuffer>
  // CHECK-NEXT:   %[[V0:.*]] = spirv.AccessChain %[[OTHER_ADDR]][%[[CST0_I32]], %[[ARG0]]] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32>)>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
  // CHECK-NEXT:   %{{.*}} = spirv.Load "StorageBuffer" %[[V0]] : f32
  // CHECK-NEXT:   spirv.Return
  // CHECK-NEXT: }
  // CHECK-NEXT: }
  spirv.func @odd_vector_stays(%i: i32) "None" {
    %zero = spirv.Constant 0 : i32
    %0 = spirv.mlir.addressof @other : !buffer
    %1 = spirv.AccessChain %0[%zero, %i] : !buffer, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
    %2 = spirv.Load "StorageBuffer" %1 : f32
    spirv.Return
  }
}
