// RUN: spv-opt --spirv-lower-abi-attrs --split-input-file --verify-diagnostics %s

// expected-error @+1 {{missing SPIR-V target env attribute}}
spirv.module Logical GLSL450 {}

// -----

spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Int8], []>, #spirv.resource_limits<>>} {
  // expected-error @+1 {{lower entry point failure: could not select execution model based on 'spirv.target_env'}}
  spirv.func @f() "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<>} { spirv.Return }
}

// -----

spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>} {
  // expected-error @+1 {{failed to legalize operation 'spirv.func' that was explicitly marked illegal}}
  spirv.func @no_entry_point(%p: !spirv.ptr<!spirv.struct<(i32)>, Uniform> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0)>}) "None" { spirv.Return }
}

// -----

spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>} {
  // expected-error @+1 {{failed to legalize operation 'spirv.func' that was explicitly marked illegal}}
  spirv.func @one_lacks_abi(%p: !spirv.ptr<!spirv.struct<(i32)>, Uniform> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0)>}, %x: i32) "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<>} { spirv.Return }
}

// -----

spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>} {
  spirv.func @g(%p: !spirv.ptr<!spirv.struct<(i32)>, Uniform>) "None" { spirv.Return }
  spirv.func @f(%p: !spirv.ptr<!spirv.struct<(i32)>, Uniform> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0)>}) "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<>} {
    // expected-error @+1 {{cannot use a buffer whose layout changes}}
    spirv.FunctionCall @g(%p) : (!spirv.ptr<!spirv.struct<(i32)>, Uniform>) -> ()
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>} {
  // expected-error @+1 {{failed to legalize operation 'spirv.func'}}
  spirv.func @scalable(%v: vector<[4]xi32> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0), StorageBuffer>}) "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>} { spirv.Return }
}
