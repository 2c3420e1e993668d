// RUN: spv-opt --convert-gpu-to-spirv=workgroup-size=16 %s | FileCheck %s
// RUN: spv-opt --convert-gpu-to-spirv=workgroup-size=16 --bug-compatible %s | FileCheck %s

module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformShuffle, GroupNonUniformShuffleRelative, GroupNonUniformRotateKHR], [SPV_KHR_subgroup_rotate]>, #spirv.resource_limits<subgroup_size = 16>>} {
  // CHECK-LABEL: spirv.module @__spv__vulkan Logical GLSL450 {
  // CHECK-NEXT:   spirv.GlobalVariable @__builtin__SubgroupLocalInvocationId__ built_in("SubgroupLocalInvocationId") : !spirv.ptr<i32, Input>
  gpu.module @vulkan {
    // CHECK-LABEL: spirv.func @reductions(
    // CHECK-SAME: %[[ARG0:.*]]: i32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0), StorageBuffer>}, %[[ARG1:.*]]: f32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1), StorageBuffer>}) "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [16, 1, 1]>, workgroup_attributions = 0 : i64} {
    // CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformSMin <Subgroup> <Reduce> %[[ARG0]] : i32 -> i32
    // CHECK-NEXT:   %[[CST4_I32:.*]] = spirv.Constant 4 : i32
    // CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformFMul <Subgroup> <ClusteredReduce> %[[ARG1]] cluster_size(%[[CST4_I32]]) : f32, i32 -> f32
    // CHECK-NEXT:   spirv.Return
    // CHECK-NEXT: }
    gpu.func @reductions(%i: i32, %x: f32) kernel {
      %0 = gpu.subgroup_reduce minsi %i : (i32) -> i32
      %1 = gpu.subgroup_reduce mul %x cluster(size = 4) : (f32) -> f32
      gpu.return
    }
    // CHECK-LABEL: spirv.func @exchanges(
    // CHECK-SAME: %[[ARG0:.*]]: f32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0), StorageBuffer>}) "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [16, 1, 1]>, workgroup_attributions = 0 : i64} {
    // CHECK-NEXT:   %[[CST2_I32:.*]] = spirv.Constant 2 : i32
    // CHECK-NEXT:   %{{.*}} = spirv.Constant 16 : i32
    // CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformShuffleXor <Subgroup> %[[ARG0]], %[[CST2_I32]] : f32, i32
    // CHECK-NEXT:   %{{.*}} = spirv.Constant true
    // CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformShuffleUp <Subgroup> %[[ARG0]], %[[CST2_I32]] : f32, i32
    // CHECK-NEXT:   %[[__BUILTIN__SUBGROUPLOCALINVOCATIONID___ADDR:.*]] = spirv.mlir.addressof @__builtin__SubgroupLocalInvocationId__ : !spirv.ptr<i32, Input>
    // CHECK-NEXT:   %[[V2:.*]] = spirv.Load "Input" %[[__BUILTIN__SUBGROUPLOCALINVOCATIONID___ADDR]] : i32
    // CHECK-NEXT:   %[[V3:.*]] = spirv.ISub %[[V2]], %[[CST2_I32]] : i32
    // CHECK-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
    // CHECK-NEXT:   %{{.*}} = spirv.SGreaterThanEqual %[[V3]], %[[CST0_I32]] : i32
    // CHECK-NEXT:   %[[CST1_I32:.*]] = spirv.Constant 1 : i32
    // CHECK-NEXT:   %[[CST16_I32_0:.*]] = spirv.Constant 16 : i32
    // CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformRotateKHR <Subgroup> %[[ARG0]], %[[CST1_I32]], cluster_size(%[[CST16_I32_0]]) : f32, i32, i32 -> f32
    // CHECK-NEXT:   %{{.*}} = spirv.Constant true
    // CHECK-NEXT:   %[[CST1_I32_2:.*]] = spirv.Constant 1 : i32
    // CHECK-NEXT:   %[[CST4_I32:.*]] = spirv.Constant 4 : i32
    // CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformRotateKHR <Subgroup> %[[ARG0]], %[[CST1_I32_2]], cluster_size(%[[CST4_I32]]) : f32, i32, i32 -> f32
    // CHECK-NEXT:   %[[__BUILTIN__SUBGROUPLOCALINVOCATIONID___ADDR_3:.*]] = spirv.mlir.addressof @__builtin__SubgroupLocalInvocationId__ : !spirv.ptr<i32, Input>
    // CHECK-NEXT:   %[[V7:.*]] = spirv.Load "Input" %[[__BUILTIN__SUBGROUPLOCALINVOCATIONID___ADDR_3]] : i32
    // CHECK-NEXT:   %{{.*}} = spirv.ULessThan %[[V7]], %[[CST4_I32]] : i32
    // CHECK-NEXT:   spirv.Return
    // CHECK-NEXT: }
    // CHECK-NEXT: }
    // CHECK-LABEL: gpu.module @vulkan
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
