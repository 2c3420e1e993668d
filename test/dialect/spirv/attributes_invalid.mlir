// RUN: spv-opt --split-input-file --verify-diagnostics %s

// expected-error @+1 {{unknown SPIR-V attribute kind: mood}}
module attributes {a.b = #spirv.mood<good>} {}

// -----

// expected-error @+1 {{unknown version: v2.0}}
module attributes {a.b = #spirv.vce<v2.0, [], []>} {}

// -----

// expected-error @+1 {{unknown capability: Flight}}
module attributes {a.b = #spirv.vce<v1.0, [Flight], []>} {}

// -----

// expected-error @+1 {{unknown extension: SPV_KHR_flight}}
module attributes {a.b = #spirv.vce<v1.0, [], [SPV_KHR_flight]>} {}

// -----

// expected-error @+1 {{invalid kind of attribute specified}}
module attributes {a.b = #spirv.target_env<1, #spirv.resource_limits<>>} {}

// -----

// expected-error @+1 {{unknown client API: Glide}}
module attributes {a.b = #spirv.target_env<#spirv.vce<v1.0, [], []>, api=Glide, #spirv.resource_limits<>>} {}

// -----

// expected-error @+1 {{unknown vendor: Acme}}
module attributes {a.b = #spirv.target_env<#spirv.vce<v1.0, [], []>, Acme, #spirv.resource_limits<>>} {}

// -----

// expected-error @+1 {{unknown device type: Toaster}}
module attributes {a.b = #spirv.target_env<#spirv.vce<v1.0, [], []>, AMD:Toaster, #spirv.resource_limits<>>} {}

// -----

// expected-error @+1 {{missing descriptor set}}
module attributes {a.b = #spirv.interface_var_abi<(, 1)>} {}

// -----

// expected-error @+1 {{missing binding}}
module attributes {a.b = #spirv.interface_var_abi<(1, )>} {}

// -----

// expected-error @+1 {{unknown storage class: Heap}}
module attributes {a.b = #spirv.interface_var_abi<(1, 1), Heap>} {}

// -----

// expected-error @+1 {{duplicate or unknown struct parameter name: subgroup_size}}
module attributes {a.b = #spirv.entry_point_abi<subgroup_size = 1, subgroup_size = 2>} {}

// -----

// expected-error @+2 {{integer value too large}}
// expected-error @+1 {{failed to parse SPIRV_EntryPointABIAttr parameter 'subgroup_size' which is to be a `std::optional<int>`}}
module attributes {a.b = #spirv.entry_point_abi<subgroup_size = 4294967296>} {}

// -----

// expected-error @+1 {{expected a parameter name in struct}}
module attributes {a.b = #spirv.resource_limits<subgroup_size = 1, 2>} {}

// -----

// expected-error @+1 {{expected ','}}
module attributes {a.b = #spirv.linkage_attributes<linkage_name = "f">} {}

// -----

// expected-error @+2 {{invalid kind of attribute specified}}
// expected-error @+1 {{failed to parse SPIRV_LinkageAttributesAttr parameter 'linkage_name' which is to be a `StringAttr`}}
module attributes {a.b = #spirv.linkage_attributes<linkage_name = 1, linkage_type = <Import>>} {}

// -----

// expected-error @+1 {{attribute must be an entry point ABI attribute}}
func.func private @f() attributes {spirv.entry_point_abi = 1}

// -----

// expected-error @+1 {{must be a spirv::TargetEnvAttr}}
func.func private @f() attributes {spirv.target_env = 1}

// -----

// expected-error @+1 {{found unsupported 'spirv.mood' attribute on operation}}
func.func private @f() attributes {spirv.mood}

// -----

// expected-error @+1 {{must be a spirv::DecorationAttr}}
func.func private @f(vector<2xi8> {spirv.decoration = 1})

// -----

// expected-error @+1 {{found unsupported 'spirv.mood' attribute on region argument}}
func.func private @f(vector<2xi8> {spirv.mood})

// -----

// expected-error @+1 {{must be a spirv::InterfaceVarABIAttr}}
func.func private @f(vector<2xi8> {spirv.interface_var_abi = 1})

// -----

// expected-error @+1 {{attribute cannot specify storage class when attaching to a non-scalar value}}
func.func private @f(memref<2xi8> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0), Uniform>})

// -----

// expected-error @+1 {{cannot attach SPIR-V attributes to region result which is not part of a spirv::GraphARMOp type}}
func.func private @f() -> (i8 {spirv.decoration = #spirv.decoration<Flat>})
