// VariablePointersStorageBuffer lets a pointer vary within one buffer only.
// RUN: spv-opt --spirv-update-vce --verify-diagnostics %s

!buffer = !spirv.ptr<!spirv.struct<(!spirv.array<2 x i32, stride=4> [0])>, StorageBuffer>
!element = !spirv.ptr<i32, StorageBuffer>
spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, VariablePointersStorageBuffer], [SPV_KHR_storage_buffer_storage_class, SPV_KHR_variable_pointers]>, #spirv.resource_limits<>>} {
  spirv.GlobalVariable @a bind(0, 0) : !buffer
  spirv.GlobalVariable @b bind(0, 1) : !buffer
  spirv.func @within(%c: i1, %i: i32) "None" {
    %zero = spirv.Constant 0 : i32
    %a = spirv.mlir.addressof @a : !buffer
    %again = spirv.mlir.addressof @a : !buffer
    %x = spirv.AccessChain %a[%zero, %zero] : !buffer, i32, i32 -> !element
    %y = spirv.AccessChain %again[%zero, %i] : !buffer, i32, i32 -> !element
    %p = spirv.Select %c, %x, %y : i1, !element
    spirv.Return
  }
  spirv.func @between(%c: i1) "None" {
    %a = spirv.mlir.addressof @a : !buffer
    %b = spirv.mlir.addressof @b : !buffer
    // expected-error @+1 {{a choice between two buffers needs the capability VariablePointers}}
    %slot = spirv.Variable : !spirv.ptr<!buffer, Function>
    spirv.Store "Function" %slot, %a : !buffer
    spirv.Branch ^next(%b : !buffer)
  ^next(%p: !buffer):
    spirv.Store "Function" %slot, %p : !buffer
    spirv.Return
  }
}
