// RUN: spv-opt --test-spirv-target-env %s | FileCheck %s

// CHECK-LABEL: func.func @implied_capability(
// CHECK-SAME: %[[ARG0:.*]]: i32) attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Tessellation], []>, #spirv.resource_limits<>>} {
// CHECK-NEXT:   %{{.*}} = spirv.BitReverse %[[ARG0]] : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @implied_capability(%x: i32) attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Tessellation], []>, #spirv.resource_limits<>>} {
  %0 = "test.convert_to_bit_reverse_op"(%x) : (i32) -> i32
  return
}

// CHECK-LABEL: func.func @type_needs_int16(
// CHECK-SAME: %[[ARG0:.*]]: i16) attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>} {
// CHECK-NEXT:   %{{.*}} = "test.convert_to_bit_reverse_op"(%[[ARG0]]) : (i16) -> i16
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @type_needs_int16(%x: i16) attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>} {
  %0 = "test.convert_to_bit_reverse_op"(%x) : (i16) -> i16
  return
}

// CHECK-LABEL: func.func @version_too_old(
// CHECK-SAME: %[[ARG0:.*]]: i1) attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.2, [GroupNonUniformBallot], []>, #spirv.resource_limits<>>} {
// CHECK-NEXT:   %{{.*}} = "test.convert_to_group_non_uniform_ballot_op"(%[[ARG0]]) : (i1) -> vector<4xi32>
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @version_too_old(%c: i1) attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.2, [GroupNonUniformBallot], []>, #spirv.resource_limits<>>} {
  %0 = "test.convert_to_group_non_uniform_ballot_op"(%c) : (i1) -> vector<4xi32>
  return
}

// CHECK-LABEL: func.func @version_too_new(
// CHECK-SAME: %[[ARG0:.*]]: !spirv.ptr<i32, Workgroup>, %[[ARG1:.*]]: i32) attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.4, [Kernel, AtomicStorage], []>, #spirv.resource_limits<>>} {
// CHECK-NEXT:   %{{.*}} = "test.convert_to_atomic_compare_exchange_weak_op"(%[[ARG0]], %[[ARG1]], %[[ARG1]]) : (!spirv.ptr<i32, Workgroup>, i32, i32) -> i32
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @version_too_new(%p: !spirv.ptr<i32, Workgroup>, %x: i32) attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.4, [Kernel, AtomicStorage], []>, #spirv.resource_limits<>>} {
  %0 = "test.convert_to_atomic_compare_exchange_weak_op"(%p, %x, %x) : (!spirv.ptr<i32, Workgroup>, i32, i32) -> i32
  return
}

// CHECK-LABEL: func.func @extension_missing() attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.4, [VulkanMemoryModel, PhysicalStorageBufferAddresses], []>, #spirv.resource_limits<>>} {
// CHECK-NEXT:   "test.convert_to_module_op"() : () -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @extension_missing() attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.4, [VulkanMemoryModel, PhysicalStorageBufferAddresses], []>, #spirv.resource_limits<>>} {
  "test.convert_to_module_op"() : () -> ()
  return
}

// CHECK-LABEL: func.func @extension_implied() attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.5, [VulkanMemoryModel, PhysicalStorageBufferAddresses], []>, #spirv.resource_limits<>>} {
// CHECK-LABEL: spirv.module PhysicalStorageBuffer64 Vulkan {
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @extension_implied() attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.5, [VulkanMemoryModel, PhysicalStorageBufferAddresses], []>, #spirv.resource_limits<>>} {
  "test.convert_to_module_op"() : () -> ()
  return
}
