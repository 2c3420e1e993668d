// Each invocation reads what another wrote to a buffer before the barrier.
// RUN: spv-opt --convert-gpu-to-spirv=workgroup-size=4 --spirv-lower-abi-attrs --spirv-update-vce %s | spv-run --input zeros --input zeros | FileCheck %s
// RUN: spv-opt --convert-gpu-to-spirv=workgroup-size=4 --spirv-lower-abi-attrs --spirv-update-vce --bug-compatible %s -o %t.mlir
// RUN: not spv-run --compare %s %t.mlir 2>&1 | FileCheck %s --check-prefix=MLIR
// CHECK: argument 1: [3, 2, 1, 0]
// MLIR: @mirror differs

module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} {
  gpu.module @kernels {
    gpu.func @mirror(%between: memref<4xindex>, %out: memref<4xindex>) kernel {
      %c3 = arith.constant 3 : index
      %i = gpu.thread_id x
      memref.store %i, %between[%i] : memref<4xindex>
      gpu.barrier
      %mirror = arith.subi %c3, %i : index
      %theirs = memref.load %between[%mirror] : memref<4xindex>
      memref.store %theirs, %out[%i] : memref<4xindex>
      gpu.return
    }
  }
}
