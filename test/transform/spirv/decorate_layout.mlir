// RUN: spv-opt --decorate-spirv-composite-type-layout %s | FileCheck %s

!rows = !spirv.ptr<!spirv.struct<(i8, !spirv.rtarray<!spirv.array<2 x i16>>)>, StorageBuffer>
spirv.module Logical GLSL450 {
  spirv.GlobalVariable @vectors : !spirv.ptr<!spirv.struct<(i8, vector<3xf32>, f32, !spirv.array<2 x vector<3xf32>>), Block>, StorageBuffer>
  spirv.GlobalVariable @matrices : !spirv.ptr<!spirv.struct<(f32, !spirv.matrix<2 x vector<3xf32>>, !spirv.matrix<2 x vector<3xf32>> [RowMajor], f32)>, PushConstant>
  spirv.GlobalVariable @nested : !spirv.ptr<!spirv.struct<(!spirv.struct<(f64, i8)>, i8, !spirv.ptr<i8, PhysicalStorageBuffer>)>, Uniform>
  spirv.GlobalVariable @private : !spirv.ptr<!spirv.struct<(i8, i32)>, Private>
  spirv.GlobalVariable @given : !spirv.ptr<!spirv.struct<(i8 [64])>, Uniform>
  spirv.GlobalVariable @rows : !rows
  spirv.func @chains_follow() "None" {
    %one = spirv.Constant 1 : i32
    %0 = spirv.mlir.addressof @rows : !rows
    %1 = spirv.AccessChain %0[%one, %one] : !rows, i32, i32 -> !spirv.ptr<!spirv.array<2 x i16>, StorageBuffer>
    spirv.Return
  }
}
