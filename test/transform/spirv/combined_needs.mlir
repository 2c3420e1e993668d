// REQUIRES: spirv-val-2025
// RUN: spv-opt --spirv-update-vce %s | FileCheck %s
// RUN: spv-opt --bug-compatible=vce-combinations --spirv-update-vce %s | FileCheck %s --check-prefix=MLIR
// RUN: not spv-opt --bug-compatible=spirv-specialized-operands %s 2>&1 | FileCheck %s --check-prefix=CLUSTER

#target = #spirv.target_env<#spirv.vce<v1.6,
  [Shader, Linkage, GroupNonUniformBallot, GroupNonUniformArithmetic, GroupNonUniformClustered, VulkanMemoryModel,
   VulkanMemoryModelDeviceScope, CooperativeMatrixKHR, BFloat16TypeKHR, BFloat16CooperativeMatrixKHR,
   StorageImageMultisample, ImageMSArray, ImageCubeArray, Image1D, StorageImageReadWithoutFormat],
  [SPV_KHR_cooperative_matrix, SPV_KHR_bfloat16]>, #spirv.resource_limits<>>

// CHECK: @any_lane {{.*}}requires #spirv.vce<v1.5,
// MLIR: @any_lane {{.*}}requires #spirv.vce<v1.3,
spirv.module @any_lane Logical GLSL450 attributes {spirv.target_env = #target} {
  spirv.func @f(%x: i32, %lane: i32) "None" {
    %y = spirv.GroupNonUniformBroadcast <Subgroup> %x, %lane : i32, i32
    spirv.Return
  }
}

// CHECK: @specialized {{.*}}requires #spirv.vce<v1.3,
// CLUSTER: cluster size operand must come from a constant op
spirv.module @specialized Logical GLSL450 attributes {spirv.target_env = #target} {
  spirv.SpecConstant @n spec_id(1) = 4 : i32
  spirv.func @f(%x: i32) "None" {
    %n = spirv.mlir.referenceof @n : i32
    %y = spirv.GroupNonUniformBroadcast <Subgroup> %x, %n : i32, i32
    %z = spirv.GroupNonUniformIAdd <Subgroup> <ClusteredReduce> %x cluster_size(%n) : i32, i32 -> i32
    spirv.Return
  }
}

// CHECK: @vulkan_model {{.*}}BFloat16CooperativeMatrixKHR, VulkanMemoryModelDeviceScope{{.*}} attributes
spirv.module @vulkan_model Logical Vulkan attributes {spirv.target_env = #target} {
  spirv.func @f(%x: bf16) "None" {
    %m = spirv.CompositeConstruct %x : (bf16) -> !spirv.coopmatrix<16x16xbf16, Subgroup, MatrixA>
    spirv.MemoryBarrier <Device>, <AcquireRelease|UniformMemory>
    spirv.Return
  }
}

// CHECK: @images {{.*}}StorageImageMultisample, StorageImageReadWithoutFormat{{.*}} attributes
!line = !spirv.image<f32, Dim1D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>
spirv.module @images Logical GLSL450 attributes {spirv.target_env = #target} {
  spirv.GlobalVariable @samples bind(0, 0) : !spirv.ptr<!spirv.image<f32, Dim2D, NoDepth, Arrayed, MultiSampled, NoSampler, R32f>, UniformConstant>
  spirv.GlobalVariable @cubes bind(0, 1) : !spirv.ptr<!spirv.image<f32, Cube, NoDepth, Arrayed, SingleSampled, NoSampler, R32f>, UniformConstant>
  spirv.func @f(%line: !line, %at: i32) "None" {
    %texel = spirv.ImageRead %line, %at : !line, i32 -> vector<4xf32>
    spirv.Return
  }
}
