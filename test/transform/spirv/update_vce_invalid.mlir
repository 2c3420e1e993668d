// RUN: spv-opt --spirv-update-vce --split-input-file --verify-diagnostics %s

// expected-error @+1 {{missing 'spirv.target_env' attribute}}
spirv.module Logical GLSL450 {}

// -----

spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader, GroupNonUniform], []>, #spirv.resource_limits<>>} {
  spirv.func @f() "None" {
    // expected-error @+1 {{requires min version v1.3 but target environment allows up to v1.0}}
    %0 = spirv.GroupNonUniformElect <Subgroup> : i1
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>} {
  // expected-error @+1 {{requires at least one extension in [SPV_KHR_storage_buffer_storage_class, SPV_KHR_variable_pointers] but none}}
  spirv.GlobalVariable @g : !spirv.ptr<i32, StorageBuffer>
}

// -----

spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>} {
  // expected-error @+1 {{requires at least one capability in [Float64] but none allowed in target environment}}
  spirv.GlobalVariable @g : !spirv.ptr<f64, Private>
}

// -----

spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>} {
  // expected-error @+1 {{requires at least one capability in [GroupNonUniform, Kernel] but none allowed in target environment}}
  spirv.GlobalVariable @g built_in("SubgroupId") : !spirv.ptr<i32, Input>
}

// -----

// expected-error @+1 {{Capability 'GroupNonUniform' requires min version v1.3 but target environment allows up to v1.0}}
spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader, GroupNonUniform], []>, #spirv.resource_limits<>>} {
  spirv.GlobalVariable @g built_in("SubgroupId") : !spirv.ptr<i32, Input>
}

// -----

spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>} {
  // expected-error @+1 {{uses 'index', which is not a SPIR-V type}}
  spirv.func @f(%i: index) "None" { spirv.Return }
}
