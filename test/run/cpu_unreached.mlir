// What the kernel never reaches need not be able to run on the CPU.
// REQUIRES: clang
// RUN: spv-run %s --device=cpu --entry=plain --input=[0] | FileCheck %s
// RUN: not spv-run %s --device=cpu --entry=splits 2>&1 | FileCheck %s --check-prefix=SPLITS
// NO-UPDATE: the checks are values

// CHECK: [7]
// SPLITS: cannot run on the CPU
!buffer = !spirv.ptr<!spirv.struct<(!spirv.array<1 x i32, stride=4> [0])>, StorageBuffer>
spirv.module Logical GLSL450 {
  spirv.GlobalVariable @vertex built_in("VertexIndex") : !spirv.ptr<i32, Input>
  spirv.GlobalVariable @out bind(0, 1) : !buffer
  spirv.func @arrive() "None" {
    spirv.INTEL.ControlBarrierArrive <Workgroup> <Workgroup> <None>
    %1 = spirv.mlir.addressof @vertex : !spirv.ptr<i32, Input>
    spirv.Return
  }
  spirv.func @splits() "None" {
    spirv.FunctionCall @arrive() : () -> ()
    spirv.Return
  }
  spirv.func @plain() "None" {
    %zero = spirv.Constant 0 : i32
    %seven = spirv.Constant 7 : i32
    %out = spirv.mlir.addressof @out : !buffer
    %first = spirv.AccessChain %out[%zero, %zero] : !buffer, i32, i32 -> !spirv.ptr<i32, StorageBuffer>
    spirv.Store "StorageBuffer" %first, %seven : i32
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @splits, @vertex
  spirv.EntryPoint "GLCompute" @plain
  spirv.ExecutionMode @splits "LocalSize", 1, 1, 1
  spirv.ExecutionMode @plain "LocalSize", 1, 1, 1
}
