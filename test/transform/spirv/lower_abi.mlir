// RUN: spv-opt --split-input-file --spirv-lower-abi-attrs %s | FileCheck %s

// A bool is kept as an integer. Pointers take the layout without a cast, and an array that is
// loaded or stored whole is copied. The interface has what a callee uses.
!pair = !spirv.array<2 x i32>
!buffer = !spirv.ptr<!spirv.struct<(!pair)>, StorageBuffer>
spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>} {
  spirv.GlobalVariable @id built_in("LocalInvocationIndex") : !spirv.ptr<i32, Input>
  spirv.func @helper() "None" {
    %0 = spirv.mlir.addressof @id : !spirv.ptr<i32, Input>
    spirv.Return
  }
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

spirv.module Physical64 OpenCL attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.4, [Kernel, SubgroupDispatch, SignedZeroInfNanPreserve], []>, #spirv.resource_limits<>>} {
  spirv.func @all_modes(%x: i32) "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [4, 1, 1], subgroup_size = 8, target_width = 32>} {
    spirv.Return
  }
}

// -----

!tensor = !spirv.arm.tensor<2xi8>
spirv.module Logical Vulkan attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.6, [GraphARM], []>, #spirv.resource_limits<>>} {
  spirv.ARM.Graph @graph(%t: !tensor {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0)>})
      -> (!tensor {spirv.interface_var_abi = #spirv.interface_var_abi<(1, 0)>}) attributes {entry_point = true} {
    spirv.ARM.GraphOutputs %t : !tensor
  }
}
