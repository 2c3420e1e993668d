// A buffer's struct that is also part of another buffer gets an outer struct to be the Block.
// RUN: sed 's/@MARK@//' %s | spv-translate --serialize-spirv --validate | spv-translate --deserialize-spirv | FileCheck %s
// RUN: sed 's/@MARK@/, Block/' %s | spv-translate --serialize-spirv --validate | spv-translate --deserialize-spirv | FileCheck %s
// NO-UPDATE: only the types and the indices matter

// CHECK: @alone bind(0, 0) : !spirv.ptr<!spirv.struct<(!spirv.struct<(i32 [0], f32 [4])> [0]), Block>, StorageBuffer>
// CHECK: @several bind(0, 1) : !spirv.ptr<!spirv.array<2 x !spirv.struct<(!spirv.struct<(i32 [0], f32 [4])> [0]), Block>>, StorageBuffer>
// CHECK: %[[SEVERAL:.*]] = spirv.mlir.addressof @several
// CHECK: spirv.AccessChain %[[SEVERAL]][%cst1_i32{{[_0-9]*}}, %cst0_i32{{[_0-9]*}}, %cst1_i32{{[_0-9]*}}]
!pair = !spirv.struct<(i32 [0], f32 [4])@MARK@>
!one = !spirv.ptr<!pair, StorageBuffer>
!two = !spirv.ptr<!spirv.array<2 x !pair>, StorageBuffer>
!list = !spirv.ptr<!spirv.struct<(!spirv.rtarray<!pair, stride=8> [0])>, StorageBuffer>
spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader], []> {
  spirv.GlobalVariable @alone bind(0, 0) : !one
  spirv.GlobalVariable @several bind(0, 1) : !two
  spirv.GlobalVariable @list bind(0, 2) : !list
  spirv.func @main() "None" {
    %c0 = spirv.Constant 0 : i32
    %c1 = spirv.Constant 1 : i32
    %alone = spirv.mlir.addressof @alone : !one
    %whole = spirv.Load "StorageBuffer" %alone : !pair
    %list = spirv.mlir.addressof @list : !list
    %item = spirv.AccessChain %list[%c0, %c1] : !list, i32, i32 -> !one
    spirv.Store "StorageBuffer" %item, %whole : !pair
    %several = spirv.mlir.addressof @several : !two
    %from = spirv.AccessChain %several[%c1, %c1] : !two, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
    %to = spirv.AccessChain %alone[%c1] : !one, i32 -> !spirv.ptr<f32, StorageBuffer>
    %number = spirv.Load "StorageBuffer" %from : f32
    spirv.Store "StorageBuffer" %to, %number : f32
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main
  spirv.ExecutionMode @main "LocalSize", 1, 1, 1
}
