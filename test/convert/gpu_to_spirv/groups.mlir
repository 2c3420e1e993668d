// RUN: spv-opt --convert-gpu-to-spirv=workgroup-size=16 %s | FileCheck %s
// RUN: spv-opt --convert-gpu-to-spirv=workgroup-size=16 --bug-compatible %s | FileCheck %s

module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformShuffle, GroupNonUniformShuffleRelative, GroupNonUniformRotateKHR], [SPV_KHR_subgroup_rotate]>, #spirv.resource_limits<subgroup_size = 16>>} {
  gpu.module @vulkan {
    gpu.func @reductions(%i: i32, %x: f32) kernel {
      %0 = gpu.subgroup_reduce minsi %i : (i32) -> i32
      %1 = gpu.subgroup_reduce mul %x cluster(size = 4) : (f32) -> f32
      gpu.return
    }
    gpu.func @exchanges(%x: f32) kernel {
      %c2 = arith.constant 2 : i32
      %c16 = arith.constant 16 : i32
      %0:2 = gpu.shuffle xor %x, %c2, %c16 : f32
      %1:2 = gpu.shuffle up %x, %c2, %c16 : f32
      %2:2 = gpu.rotate %x, 1, 16 : f32
      %3:2 = gpu.rotate %x, 1, 4 : f32
      gpu.return
    }
  }
}
