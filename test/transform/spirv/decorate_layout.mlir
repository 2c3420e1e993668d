// RUN: spv-opt --decorate-spirv-composite-type-layout %s | FileCheck %s

!rows = !spirv.ptr<!spirv.struct<(i8, !spirv.rtarray<!spirv.array<2 x i16>>)>, StorageBuffer>
// CHECK-LABEL: spirv.module Logical GLSL450 {
// CHECK-NEXT:   spirv.GlobalVariable @vectors : !spirv.ptr<!spirv.struct<(i8 [0], vector<3xf32> [16], f32 [28], !spirv.array<2 x vector<3xf32>, stride=16> [32]), Block>, StorageBuffer>
// CHECK-NEXT:   spirv.GlobalVariable @matrices : !spirv.ptr<!spirv.struct<(f32 [0], !spirv.matrix<2 x vector<3xf32>> [16, ColMajor, MatrixStride=16], !spirv.matrix<2 x vector<3xf32>> [48, RowMajor, MatrixStride=8], f32 [72])>, PushConstant>
// CHECK-NEXT:   spirv.GlobalVariable @nested : !spirv.ptr<!spirv.struct<(!spirv.struct<(f64 [0], i8 [8])> [0], i8 [16], !spirv.ptr<i8, PhysicalStorageBuffer> [24])>, Uniform>
// CHECK-NEXT:   spirv.GlobalVariable @private : !spirv.ptr<!spirv.struct<(i8, i32)>, Private>
// CHECK-NEXT:   spirv.GlobalVariable @given : !spirv.ptr<!spirv.struct<(i8 [64])>, Uniform>
// CHECK-NEXT:   spirv.GlobalVariable @rows : !spirv.ptr<!spirv.struct<(i8 [0], !spirv.rtarray<!spirv.array<2 x i16, stride=2>, stride=4> [2])>, StorageBuffer>
spirv.module Logical GLSL450 {
  spirv.GlobalVariable @vectors : !spirv.ptr<!spirv.struct<(i8, vector<3xf32>, f32, !spirv.array<2 x vector<3xf32>>), Block>, StorageBuffer>
  spirv.GlobalVariable @matrices : !spirv.ptr<!spirv.struct<(f32, !spirv.matrix<2 x vector<3xf32>>, !spirv.matrix<2 x vector<3xf32>> [RowMajor], f32)>, PushConstant>
  spirv.GlobalVariable @nested : !spirv.ptr<!spirv.struct<(!spirv.struct<(f64, i8)>, i8, !spirv.ptr<i8, PhysicalStorageBuffer>)>, Uniform>
  spirv.GlobalVariable @private : !spirv.ptr<!spirv.struct<(i8, i32)>, Private>
  spirv.GlobalVariable @given : !spirv.ptr<!spirv.struct<(i8 [64])>, Uniform>
  spirv.GlobalVariable @rows : !rows
  // CHECK-LABEL: spirv.func @chains_follow() "None" {
  // CHECK-NEXT:   %[[CST1_I32:.*]] = spirv.Constant 1 : i32
  // CHECK-NEXT:   %[[ROWS_ADDR:.*]] = spirv.mlir.addressof @rows : !spirv.ptr<!spirv.struct<(i8 [0], !spirv.rtarray<!spirv.array<2 x i16, stride=2>, stride=4> [2])>, StorageBuffer>
  // CHECK-NEXT:   %{{.*}} = spirv.AccessChain %[[ROWS_ADDR]][%[[CST1_I32]], %[[CST1_I32]]] : !spirv.ptr<!spirv.struct<(i8 [0], !spirv.rtarray<!spirv.array<2 x i16, stride=2>, stride=4> [2])>, StorageBuffer>, i32, i32 -> !spirv.ptr<!spirv.array<2 x i16, stride=2>, StorageBuffer>
  // CHECK-NEXT:   spirv.Return
  // CHECK-NEXT: }
  // CHECK-NEXT: }
  spirv.func @chains_follow() "None" {
    %one = spirv.Constant 1 : i32
    %0 = spirv.mlir.addressof @rows : !rows
    %1 = spirv.AccessChain %0[%one, %one] : !rows, i32, i32 -> !spirv.ptr<!spirv.array<2 x i16>, StorageBuffer>
    spirv.Return
  }
}
