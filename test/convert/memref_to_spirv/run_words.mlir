// The target keeps i8 and f16 in buffers, but has no atomics on either and no f16 arithmetic.
// RUN: spv-opt --convert-gpu-to-spirv --spirv-lower-abi-attrs --spirv-update-vce %s -o %t.mlir
// RUN: spv-run --compare %s %t.mlir --tolerance 0
// RUN: bash %S/Inputs/run_cases.sh %s interpreter | FileCheck %s
// RUN: %if vulkan %{ bash %S/Inputs/run_cases.sh %s vulkan | FileCheck %s %}

#abi = #spirv.entry_point_abi<workgroup_size = [4, 1, 1]>
module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8, StorageBuffer8BitAccess, StorageBuffer16BitAccess], [SPV_KHR_storage_buffer_storage_class, SPV_KHR_8bit_storage, SPV_KHR_16bit_storage]>, #spirv.resource_limits<>>} {
gpu.module @kernels {
  // CASE: count [1,3,1,1] [0,126,0,-1]
  // CHECK-LABEL: == count
  // CHECK: argument 1: [0, -127, 0, 0]
  gpu.func @count(%keys: memref<4xindex>, %counts: memref<4xi8>) kernel attributes {spirv.entry_point_abi = #abi} {
    %i = gpu.thread_id x
    %one = arith.constant 1 : i8
    %key = memref.load %keys[%i] : memref<4xindex>
    %old = memref.atomic_rmw addi %one, %counts[%key] : (i8, memref<4xi8>) -> i8
    gpu.return
  }
  // CASE: square [1.5,2,3,-4]
  // CHECK-LABEL: == square
  // CHECK: argument 0: [2.25, 4, 9, 16]
  gpu.func @square(%data: memref<4xf16>) kernel attributes {spirv.entry_point_abi = #abi} {
    %i = gpu.thread_id x
    %x = memref.load %data[%i] : memref<4xf16>
    %square = arith.mulf %x, %x : f16
    memref.store %square, %data[%i] : memref<4xf16>
    gpu.return
  }
  // CASE: double_lanes [1,2,3,4,5,6,7,8,-1,-2,-3,-4,20000,0,0,1]
  // CHECK-LABEL: == double_lanes
  // CHECK: argument 0: {{.}}[2, 4, 6, 8], [10, 12, 14, 16], [-2, -4, -6, -8], [-25536, 0, 0, 2]]
  gpu.func @double_lanes(%data: memref<4xvector<4xi16>>) kernel attributes {spirv.entry_point_abi = #abi} {
    %i = gpu.thread_id x
    %x = memref.load %data[%i] : memref<4xvector<4xi16>>
    %double = arith.addi %x, %x : vector<4xi16>
    memref.store %double, %data[%i] : memref<4xvector<4xi16>>
    gpu.return
  }
}
}
