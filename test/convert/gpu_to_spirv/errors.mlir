// RUN: not spv-opt --convert-gpu-to-spirv --split-input-file %s 2>&1 | FileCheck %s
// RUN: not spv-opt --convert-gpu-to-spirv=workgroup-size=1,0 --split-input-file %s 2>&1 | FileCheck %s --check-prefix=SIZE
// SIZE: workgroup-size takes one to three positive numbers

// CHECK: error: failed to legalize operation 'gpu.module'
// CHECK: the target lists neither Shader nor Kernel
gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.3, [Int8], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>] {
  func.func @f() {
    return
  }
}

// -----

// CHECK: error: failed to legalize operation 'gpu.func'
// CHECK: give the pass the option workgroup-size=X,Y,Z
gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.3, [Shader, GroupNonUniformArithmetic, GroupNonUniformShuffle], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>] {
  gpu.func @f() kernel {
    gpu.return
  }
}

// -----

// CHECK: error: failed to legalize operation 'gpu.func'
// CHECK: attribution 0 must be a static memref in the storage class Workgroup
gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.3, [Shader, GroupNonUniformArithmetic, GroupNonUniformShuffle], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>] {
  gpu.func @f() workgroup(%shared: memref<?xf32, #gpu.address_space<workgroup>>) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [4, 1, 1]>} {
    gpu.return
  }
}

// -----

// CHECK: error: failed to legalize operation 'gpu.shuffle'
// CHECK: its width is more than 32, the target's subgroup_size
gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.3, [Shader, GroupNonUniformArithmetic, GroupNonUniformShuffle], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>] {
  func.func @f(%x: i32) {
    %width = arith.constant 64 : i32
    %0:2 = gpu.shuffle xor %x, %x, %width : i32
    return
  }
}

// -----

// CHECK: error: failed to legalize operation 'gpu.rotate'
// CHECK: its width is more than 32
gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.3, [Shader, GroupNonUniformArithmetic, GroupNonUniformShuffle], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>] {
  func.func @f(%x: i32) {
    %0:2 = gpu.rotate %x, 1, 64 : i32
    return
  }
}

// -----

// CHECK: error: failed to legalize operation 'gpu.subgroup_reduce'
// CHECK: its clusters span more than the target's subgroup_size
gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.3, [Shader, GroupNonUniformArithmetic, GroupNonUniformShuffle], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>] {
  func.func @f(%x: i32) {
    %0 = gpu.subgroup_reduce add %x cluster(size = 8, stride = 8) : (i32) -> i32
    return
  }
}

// -----

// CHECK: error: failed to legalize operation 'gpu.subgroup_reduce'
// CHECK: needs {{.*}}GroupNonUniformArithmetic
gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>] {
  func.func @f(%x: i32) {
    %0 = gpu.subgroup_reduce add %x : (i32) -> i32
    return
  }
}

// -----

// CHECK: error: failed to legalize operation 'gpu.all_reduce'
// CHECK: Vulkan has only the non-uniform instructions
// CHECK: the function states no workgroup size
gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.3, [Shader, GroupNonUniformArithmetic, GroupNonUniformShuffle], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>] {
  func.func @f(%x: i32) {
    %0 = gpu.all_reduce add %x {} : (i32) -> i32
    return
  }
}

// -----

// CHECK: error: this loop can be entered in two places
gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.3, [Shader, GroupNonUniformArithmetic, GroupNonUniformShuffle], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>] {
  gpu.func @f(%c: i1) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [4, 1, 1]>} {
    cf.cond_br %c, ^a, ^b
  ^a:
    %0 = arith.xori %c, %c : i1
    cf.br ^b
  ^b:
    cf.cond_br %c, ^a, ^exit
  ^exit:
    gpu.return
  }
}

// -----

spirv.module @__spv__again Logical GLSL450 {}
// CHECK: error: failed to legalize operation 'gpu.module'
// CHECK: there is a @__spv__again already; was the module converted before?
gpu.module @again {}

// -----

// CHECK: error: failed to legalize operation 'gpu.printf'
// CHECK: it is outside a function
gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.0, [Kernel, Addresses, Int8], []>, #spirv.resource_limits<>>] {
  gpu.printf "nowhere\n"
}

// -----

// CHECK: error: failed to legalize operation 'gpu.subgroup_mma_compute'
// CHECK: it mixes integers with floats
!a = !gpu.mma_matrix<16x16xsi8, "AOp">
!b = !gpu.mma_matrix<16x16xsi8, "BOp">
!c = !gpu.mma_matrix<16x16xf32, "COp">
gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.6, [Shader, CooperativeMatrixKHR, Int8], [SPV_KHR_cooperative_matrix]>, #spirv.resource_limits<>>] {
  func.func @product(%a: !a, %b: !b, %c: !c) {
    %d = gpu.subgroup_mma_compute %a, %b, %c : !a, !b -> !c
    return
  }
}
