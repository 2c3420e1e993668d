// RUN: spv-opt --split-input-file --spirv-update-vce %s | FileCheck %s
// NO-UPDATE: only the requirements matter

// CHECK: requires #spirv.vce<v1.3, [GroupNonUniform, Int8, Shader, Matrix], []>
spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.6, [Shader, Int8, Int64, GroupNonUniformVote], []>, #spirv.resource_limits<>>} {
  spirv.func @ops_and_types(%x: i8) "None" {
    %0 = spirv.GroupNonUniformElect <Subgroup> : i1
    spirv.Return
  }
}

// -----

// CHECK: requires #spirv.vce<v1.3, [Shader, Matrix, GroupNonUniform], []>
// CHECK: spirv.EntryPoint "GLCompute" @built_in, @size{{$}}
spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.5, [Shader, GroupNonUniform], []>, #spirv.resource_limits<>>} {
  spirv.GlobalVariable @size built_in("SubgroupSize") : !spirv.ptr<i32, Input>
  spirv.GlobalVariable @shared : !spirv.ptr<i32, Workgroup>
  spirv.func @built_in() "None" {
    %0 = spirv.mlir.addressof @size : !spirv.ptr<i32, Input>
    %1 = spirv.mlir.addressof @shared : !spirv.ptr<i32, Workgroup>
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @built_in, @shared
  spirv.ExecutionMode @built_in "LocalSize", 1, 1, 1
}

// -----

// CHECK: requires #spirv.vce<v1.4, [Shader, Matrix, VariablePointers, VariablePointersStorageBuffer, Linkage], []>
spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.4, [VariablePointers, Linkage], []>, #spirv.resource_limits<>>} {
  spirv.func @library(%x: i32) "None" {
    %0 = spirv.Variable : !spirv.ptr<!spirv.ptr<i32, Workgroup>, Function>
    %1 = spirv.IAdd %x, %x {no_signed_wrap} : i32
    spirv.Return
  }
}

// -----

// CHECK: requires #spirv.vce<v1.3, [VulkanMemoryModel], [SPV_KHR_vulkan_memory_model]>
spirv.module Logical Vulkan attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [VulkanMemoryModel], [SPV_KHR_vulkan_memory_model]>, #spirv.resource_limits<>>} {}
