// RUN: spv-opt --split-input-file --spirv-lower-abi-attrs %s | FileCheck %s

// A bool is kept as an integer. Pointers take the layout without a cast, and an array that is
// loaded or stored whole is copied. The interface has what a callee uses.
!pair = !spirv.array<2 x i32>
!buffer = !spirv.ptr<!spirv.struct<(!pair)>, StorageBuffer>
// CHECK-LABEL: spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>} {
// CHECK-NEXT:   spirv.GlobalVariable @id built_in("LocalInvocationIndex") : !spirv.ptr<i32, Input>
spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>} {
  spirv.GlobalVariable @id built_in("LocalInvocationIndex") : !spirv.ptr<i32, Input>
  // CHECK-LABEL: spirv.func @helper() "None" {
  // CHECK-NEXT:   %{{.*}} = spirv.mlir.addressof @id : !spirv.ptr<i32, Input>
  // CHECK-NEXT:   spirv.Return
  // CHECK-NEXT: }
  // CHECK-NEXT: spirv.GlobalVariable @kernel_arg_0 bind(0, 0) : !spirv.ptr<!spirv.struct<(i32 [0])>, StorageBuffer>
  // CHECK-NEXT: spirv.GlobalVariable @kernel_arg_1 bind(0, 1) : !spirv.ptr<!spirv.struct<(!spirv.array<2 x i32, stride=4> [0])>, StorageBuffer>
  spirv.func @helper() "None" {
    %0 = spirv.mlir.addressof @id : !spirv.ptr<i32, Input>
    spirv.Return
  }
  // CHECK-LABEL: spirv.func @kernel() "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<subgroup_size = 8>} {
  // CHECK-NEXT:   %[[KERNEL_ARG_0_ADDR:.*]] = spirv.mlir.addressof @kernel_arg_0 : !spirv.ptr<!spirv.struct<(i32 [0])>, StorageBuffer>
  // CHECK-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
  // CHECK-NEXT:   %[[V0:.*]] = spirv.AccessChain %[[KERNEL_ARG_0_ADDR]][%[[CST0_I32]]] : !spirv.ptr<!spirv.struct<(i32 [0])>, StorageBuffer>, i32 -> !spirv.ptr<i32, StorageBuffer>
  // CHECK-NEXT:   %[[V1:.*]] = spirv.Load "StorageBuffer" %[[V0]] : i32
  // CHECK-NEXT:   %[[CST0_I32_0:.*]] = spirv.Constant 0 : i32
  // CHECK-NEXT:   %{{.*}} = spirv.INotEqual %[[V1]], %[[CST0_I32_0]] : i32
  // CHECK-NEXT:   %[[KERNEL_ARG_1_ADDR:.*]] = spirv.mlir.addressof @kernel_arg_1 : !spirv.ptr<!spirv.struct<(!spirv.array<2 x i32, stride=4> [0])>, StorageBuffer>
  // CHECK-NEXT:   spirv.FunctionCall @helper() : () -> ()
  // CHECK-NEXT:   %[[CST0_I32_1:.*]] = spirv.Constant 0 : i32
  // CHECK-NEXT:   %[[V3:.*]] = spirv.AccessChain %[[KERNEL_ARG_1_ADDR]][%[[CST0_I32_1]]] : !spirv.ptr<!spirv.struct<(!spirv.array<2 x i32, stride=4> [0])>, StorageBuffer>, i32 -> !spirv.ptr<!spirv.array<2 x i32, stride=4>, StorageBuffer>
  // CHECK-NEXT:   %[[V4:.*]] = spirv.Load "StorageBuffer" %[[V3]] : !spirv.array<2 x i32, stride=4>
  // CHECK-NEXT:   %[[V5:.*]] = spirv.CompositeExtract %[[V4]][0 : i32] : !spirv.array<2 x i32, stride=4>
  // CHECK-NEXT:   %[[V6:.*]] = spirv.CompositeExtract %[[V4]][1 : i32] : !spirv.array<2 x i32, stride=4>
  // CHECK-NEXT:   %[[V7:.*]] = spirv.CompositeConstruct %[[V5]], %[[V6]] : (i32, i32) -> !spirv.array<2 x i32>
  // CHECK-NEXT:   %[[V8:.*]] = spirv.CompositeExtract %[[V7]][0 : i32] : !spirv.array<2 x i32>
  // CHECK-NEXT:   %[[V9:.*]] = spirv.CompositeExtract %[[V7]][1 : i32] : !spirv.array<2 x i32>
  // CHECK-NEXT:   %[[V10:.*]] = spirv.CompositeConstruct %[[V8]], %[[V9]] : (i32, i32) -> !spirv.array<2 x i32, stride=4>
  // CHECK-NEXT:   spirv.Store "StorageBuffer" %[[V3]], %[[V10]] : !spirv.array<2 x i32, stride=4>
  // CHECK-NEXT:   spirv.Return
  // CHECK-NEXT: }
  // CHECK-NEXT: spirv.EntryPoint "GLCompute" @kernel, @id
  // CHECK-NEXT: spirv.ExecutionMode @kernel "LocalSize", 4, 1, 1
  // CHECK-NEXT: }
  spirv.func @kernel(%flag: i1 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0), StorageBuffer>},
                     %data: !buffer {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1)>}) "None"
      attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [4, 1, 1], subgroup_size = 8>} {
    spirv.FunctionCall @helper() : () -> ()
    %zero = spirv.Constant 0 : i32
    %p = spirv.AccessChain %data[%zero] : !buffer, i32 -> !spirv.ptr<!pair, StorageBuffer>
    %pair = spirv.Load "StorageBuffer" %p : !pair
    spirv.Store "StorageBuffer" %p, %pair : !pair
    spirv.Return
  }
}

// -----

// CHECK-LABEL: spirv.module Physical64 OpenCL attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.4, [Kernel, SubgroupDispatch, SignedZeroInfNanPreserve], []>, #spirv.resource_limits<>>} {
spirv.module Physical64 OpenCL attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.4, [Kernel, SubgroupDispatch, SignedZeroInfNanPreserve], []>, #spirv.resource_limits<>>} {
  // CHECK-LABEL: spirv.func @all_modes(
  // CHECK-SAME: %{{.*}}: i32) "None" {
  // CHECK-NEXT:   spirv.Return
  // CHECK-NEXT: }
  // CHECK-NEXT: spirv.EntryPoint "Kernel" @all_modes
  // CHECK-NEXT: spirv.ExecutionMode @all_modes "LocalSize", 4, 1, 1
  // CHECK-NEXT: spirv.ExecutionMode @all_modes "SubgroupSize", 8
  // CHECK-NEXT: spirv.ExecutionMode @all_modes "SignedZeroInfNanPreserve", 32
  // CHECK-NEXT: }
  spirv.func @all_modes(%x: i32) "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [4, 1, 1], subgroup_size = 8, target_width = 32>} {
    spirv.Return
  }
}

// -----

!tensor = !spirv.arm.tensor<2xi8>
// CHECK-LABEL: spirv.module Logical Vulkan attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.6, [GraphARM], []>, #spirv.resource_limits<>>} {
// CHECK-NEXT:   spirv.GlobalVariable @graph_arg_0 bind(0, 0) : !spirv.ptr<!spirv.arm.tensor<2xi8>, UniformConstant>
// CHECK-NEXT:   spirv.GlobalVariable @graph_res_0 bind(1, 0) : !spirv.ptr<!spirv.arm.tensor<2xi8>, UniformConstant>
// CHECK-NEXT:   spirv.ARM.GraphEntryPoint @graph, @graph_arg_0, @graph_res_0
// CHECK-NEXT:   spirv.ARM.Graph @graph(%[[ARG0:.*]]: !spirv.arm.tensor<2xi8>) -> !spirv.arm.tensor<2xi8> attributes {entry_point = true} {
// CHECK-NEXT:     spirv.ARM.GraphOutputs %[[ARG0]] : !spirv.arm.tensor<2xi8>
// CHECK-NEXT:   }
// CHECK-NEXT: }
spirv.module Logical Vulkan attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.6, [GraphARM], []>, #spirv.resource_limits<>>} {
  spirv.ARM.Graph @graph(%t: !tensor {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0)>})
      -> (!tensor {spirv.interface_var_abi = #spirv.interface_var_abi<(1, 0)>}) attributes {entry_point = true} {
    spirv.ARM.GraphOutputs %t : !tensor
  }
}
