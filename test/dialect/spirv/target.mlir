// RUN: spv-opt --test-spirv-target-env %s | FileCheck %s

func.func @implied_capability(%x: i32) attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Tessellation], []>, #spirv.resource_limits<>>} {
  %0 = "test.convert_to_bit_reverse_op"(%x) : (i32) -> i32
  return
}

func.func @type_needs_int16(%x: i16) attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>} {
  %0 = "test.convert_to_bit_reverse_op"(%x) : (i16) -> i16
  return
}

func.func @version_too_old(%c: i1) attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.2, [GroupNonUniformBallot], []>, #spirv.resource_limits<>>} {
  %0 = "test.convert_to_group_non_uniform_ballot_op"(%c) : (i1) -> vector<4xi32>
  return
}

func.func @version_too_new(%p: !spirv.ptr<i32, Workgroup>, %x: i32) attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.4, [Kernel, AtomicStorage], []>, #spirv.resource_limits<>>} {
  %0 = "test.convert_to_atomic_compare_exchange_weak_op"(%p, %x, %x) : (!spirv.ptr<i32, Workgroup>, i32, i32) -> i32
  return
}

func.func @extension_missing() attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.4, [VulkanMemoryModel, PhysicalStorageBufferAddresses], []>, #spirv.resource_limits<>>} {
  "test.convert_to_module_op"() : () -> ()
  return
}

func.func @extension_implied() attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.5, [VulkanMemoryModel, PhysicalStorageBufferAddresses], []>, #spirv.resource_limits<>>} {
  "test.convert_to_module_op"() : () -> ()
  return
}
