// RUN: spv-opt --spirv-lower-abi-attrs %s | FileCheck %s
// RUN: spv-opt --spirv-lower-abi-attrs %s --bug-compatible | FileCheck %s --check-prefix=MLIR

// CHECK: spirv.GlobalVariable {{.*}}(f32 [0], f32 [32])
// MLIR: spirv.GlobalVariable {{.*}}(f32 [0], f32 [4])
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>} {
  spirv.module Logical GLSL450 {
    spirv.func @kernel(%pair: !spirv.ptr<!spirv.struct<(f32 [0], f32 [32])>, StorageBuffer>
        {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0)>}) "None"
        attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>} {
      spirv.Return
    }
  }
}
