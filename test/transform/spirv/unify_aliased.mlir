// RUN: spv-opt --split-input-file --spirv-unify-aliased-resource %s | FileCheck %s

!buffer = !spirv.ptr<!spirv.struct<(!spirv.rtarray<i32>)>, StorageBuffer>
spirv.module Logical GLSL450 {
  spirv.GlobalVariable @kept bind(0, 0) {aliased} : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32>)>, StorageBuffer>
  spirv.GlobalVariable @other bind(0, 0) {aliased} : !buffer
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
spirv.module Logical GLSL450 {
  spirv.GlobalVariable @kept bind(0, 0) {aliased} : !spirv.ptr<!spirv.struct<(!spirv.rtarray<i32>)>, StorageBuffer>
  spirv.GlobalVariable @other bind(0, 0) {aliased} : !buffer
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
spirv.module Logical GLSL450 {
  spirv.GlobalVariable @kept bind(0, 0) {aliased} : !spirv.ptr<!spirv.struct<(!spirv.rtarray<vector<4xf32>>)>, StorageBuffer>
  spirv.GlobalVariable @other bind(0, 0) {aliased} : !buffer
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
spirv.module Logical GLSL450 {
  spirv.GlobalVariable @kept bind(0, 0) {aliased} : !spirv.ptr<!spirv.struct<(!spirv.rtarray<vector<2xf16>>)>, StorageBuffer>
  spirv.GlobalVariable @other bind(0, 0) {aliased} : !buffer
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
spirv.module Logical GLSL450 {
  spirv.GlobalVariable @kept bind(0, 0) {aliased} : !spirv.ptr<!spirv.struct<(!spirv.rtarray<vector<4xf32>>)>, StorageBuffer>
  spirv.GlobalVariable @other bind(0, 0) {aliased} : !buffer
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
spirv.module Logical GLSL450 {
  spirv.GlobalVariable @kept bind(0, 0) {aliased} : !spirv.ptr<!spirv.struct<(!spirv.rtarray<vector<3xf32>>)>, StorageBuffer>
  spirv.GlobalVariable @other bind(0, 0) {aliased} : !buffer
  spirv.func @odd_vector_stays(%i: i32) "None" {
    %zero = spirv.Constant 0 : i32
    %0 = spirv.mlir.addressof @other : !buffer
    %1 = spirv.AccessChain %0[%zero, %i] : !buffer, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
    %2 = spirv.Load "StorageBuffer" %1 : f32
    spirv.Return
  }
}
