// The interfaces that MLIR gets wrong or refuses, through its own three passes.
// RUN: spv-opt --convert-gpu-to-spirv --spirv-lower-abi-attrs --spirv-update-vce %s | FileCheck %s
// RUN: spv-opt --bug-compatible=abi-vulkan-interface,abi-workgroup-size --convert-gpu-to-spirv --spirv-lower-abi-attrs %s | FileCheck %s --check-prefix=MLIR
// RUN: not spv-opt --bug-compatible=abi-value-arguments --convert-gpu-to-spirv --spirv-lower-abi-attrs %s 2>&1 | FileCheck %s --check-prefix=VALUES
// RUN: not spv-opt --bug-compatible=gpu-some-abi-attributes --convert-gpu-to-spirv %s 2>&1 | FileCheck %s --check-prefix=SOME

// CHECK: @vulkan_arg_0 : {{.*}}PushConstant>
// CHECK: @vulkan_arg_1 bind(0, 1) : !spirv.ptr<!spirv.struct<(vector<2xf32> [0])>, StorageBuffer>
// CHECK: @vulkan_arg_2 bind(0, 2) : !spirv.ptr<!spirv.struct<(!spirv.ptr<{{.*}}PhysicalStorageBuffer> [0])>, StorageBuffer>
// CHECK: "LocalSize", 4, 1, 1
// MLIR: @vulkan_arg_0 bind(0, 0) : {{.*}}PushConstant>
// MLIR: "LocalSize", 4{{$}}
// VALUES: argument #1 is neither
// SOME: give one to all arguments or to none
gpu.module @shader [#spirv.target_env<#spirv.vce<v1.5, [Shader, PhysicalStorageBufferAddresses], []>, #spirv.resource_limits<>>] {
  gpu.func @vulkan(%x: f32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0), PushConstant>}, %v: vector<2xf32>,
                   %out: memref<f32, #spirv.storage_class<PhysicalStorageBuffer>>) kernel
      attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [4]>} {
    memref.store %x, %out[] : memref<f32, #spirv.storage_class<PhysicalStorageBuffer>>
    gpu.return
  }
}
