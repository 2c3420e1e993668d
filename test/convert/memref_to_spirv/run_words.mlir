// The target keeps i8 and f16 in buffers, but has no atomics on either and no f16 arithmetic.
// RUN: spv-opt --convert-gpu-to-spirv=workgroup-size=4 --spirv-lower-abi-attrs --spirv-update-vce %s -o %t.mlir

module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8, StorageBuffer8BitAccess, StorageBuffer16BitAccess], [SPV_KHR_storage_buffer_storage_class, SPV_KHR_8bit_storage, SPV_KHR_16bit_storage]>, #spirv.resource_limits<>>} {
gpu.module @kernels {
  gpu.func @count(%keys: memref<4xindex>, %counts: memref<4xi8>) kernel {
    %i = gpu.thread_id x
    %one = arith.constant 1 : i8
    %key = memref.load %keys[%i] : memref<4xindex>
    %old = memref.atomic_rmw addi %one, %counts[%key] : (i8, memref<4xi8>) -> i8
    gpu.return
  }
  gpu.func @square(%data: memref<4xf16>) kernel {
    %i = gpu.thread_id x
    %x = memref.load %data[%i] : memref<4xf16>
    %square = arith.mulf %x, %x : f16
    memref.store %square, %data[%i] : memref<4xf16>
    gpu.return
  }
  gpu.func @double_lanes(%data: memref<4xvector<4xi16>>) kernel {
    %i = gpu.thread_id x
    %x = memref.load %data[%i] : memref<4xvector<4xi16>>
    %double = arith.addi %x, %x : vector<4xi16>
    memref.store %double, %data[%i] : memref<4xvector<4xi16>>
    gpu.return
  }
}
}
