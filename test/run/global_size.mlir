// RUN: spv-run %s --groups=3,5,7 --input=[0] | FileCheck %s

// CHECK: argument 0: {{.*}}[20]
!buffer = !spirv.ptr<!spirv.struct<(!spirv.rtarray<i32, stride=4> [0]), Block>, StorageBuffer>
spirv.module Logical GLSL450 {
  spirv.GlobalVariable @data bind(0, 0) : !buffer
  spirv.GlobalVariable @size built_in("GlobalSize") : !spirv.ptr<vector<3xi32>, Input>
  spirv.func @height() "None" {
    %zero = spirv.Constant 0 : i32
    %data = spirv.mlir.addressof @data : !buffer
    %size = spirv.mlir.addressof @size : !spirv.ptr<vector<3xi32>, Input>
    %sizes = spirv.Load "Input" %size : vector<3xi32>
    %y = spirv.CompositeExtract %sizes[1 : i32] : vector<3xi32>
    %element = spirv.AccessChain %data[%zero, %zero] : !buffer, i32, i32 -> !spirv.ptr<i32, StorageBuffer>
    %old = spirv.AtomicUMax <Device> <None> %element, %y : !spirv.ptr<i32, StorageBuffer>
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @height, @size
  spirv.ExecutionMode @height "LocalSize", 2, 4, 1
}
