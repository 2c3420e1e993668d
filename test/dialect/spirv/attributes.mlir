// RUN: spv-opt %s | FileCheck %s

// CHECK-LABEL: func.func private @vce() attributes {a.b = #spirv.vce<v1.6, [Shader, Int8, Shader], [SPV_KHR_8bit_storage]>}
func.func private @vce() attributes {a.b = #spirv.vce<v1.6, [Shader, Int8, Shader], [SPV_KHR_8bit_storage]>}
// CHECK-LABEL: func.func private @device() attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [], []>, api=Vulkan, ARM:IntegratedGPU:7, #spirv.resource_limits<>>}
func.func private @device() attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [], []>, api=Vulkan, ARM:IntegratedGPU:7, #spirv.resource_limits<>>}
// CHECK-LABEL: func.func private @default_limits_vanish() attributes {a.b = #spirv.resource_limits<max_compute_shared_memory_size = 1, max_subgroup_size = 64>}
func.func private @default_limits_vanish() attributes {a.b = #spirv.resource_limits<max_subgroup_size = 64, subgroup_size = 32, max_compute_shared_memory_size = 1>}
// CHECK-LABEL: func.func private @entry_point() attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [4, 2, 1], target_width = 16>}
func.func private @entry_point() attributes {spirv.entry_point_abi = #spirv.entry_point_abi<target_width = 16, workgroup_size = [4, 2, 1]>}
// CHECK-LABEL: func.func private @interface(i8 {spirv.interface_var_abi = #spirv.interface_var_abi<(1, 2), Uniform>}, i8 {spirv.decoration = #spirv.decoration<Flat>})
func.func private @interface(i8 {spirv.interface_var_abi = #spirv.interface_var_abi<(1,2),Uniform>}, i8 {spirv.decoration = #spirv.decoration<Flat>})
// CHECK-LABEL: func.func private @linkage() attributes {a.b = #spirv.linkage_attributes<linkage_name = "f", linkage_type = <Export>>}
func.func private @linkage() attributes {a.b = #spirv.linkage_attributes<linkage_type = #spirv.linkage_type<Export>, linkage_name = "f">}
// CHECK-LABEL: func.func private @cache() attributes {a.b = [#spirv.cache_control_load_intel<cache_level = 1, load_cache_control = Streaming>, #spirv.cache_control_store_intel<cache_level = 0, store_cache_control = WriteBack>]}
func.func private @cache() attributes {a.b = [#spirv.cache_control_load_intel<cache_level = 1, load_cache_control = Streaming>, #spirv.cache_control_store_intel<cache_level = 0, store_cache_control = WriteBack>]}
// CHECK-LABEL: func.func private @matrix_khr() attributes {a.b = #spirv.coop_matrix_props_khr<m_size = 1, n_size = 2, k_size = 3, a_type = i8, b_type = i8, c_type = i32, result_type = i32, acc_sat = false, scope = <Subgroup>>}
func.func private @matrix_khr() attributes {a.b = #spirv.coop_matrix_props_khr<m_size = 1, n_size = 2, k_size = 3, a_type = i8, b_type = i8, c_type = i32, result_type = i32, acc_sat = false, scope = <Subgroup>>}
// CHECK-LABEL: func.func private @matrix_nv() attributes {a.b = #spirv.coop_matrix_props_nv<m_size = 1, n_size = 2, k_size = 3, a_type = f16, b_type = f16, c_type = f32, result_type = f32, scope = <Device>>}
func.func private @matrix_nv() attributes {a.b = #spirv.coop_matrix_props_nv<m_size = 1, n_size = 2, k_size = 3, a_type = f16, b_type = f16, c_type = f32, result_type = f32, scope = <Device>>}
// CHECK-LABEL: func.func private @bits() attributes {a.b = [#spirv.memory_semantics<Acquire|WorkgroupMemory>, #spirv.image_operands<Offsets|ZeroExtend>]}
func.func private @bits() attributes {a.b = [#spirv.memory_semantics<WorkgroupMemory|Acquire>, #spirv.image_operands<ZeroExtend|Offsets>]}
