// RUN: spv-opt --convert-gpu-to-spirv=workgroup-size=4 --spirv-lower-abi-attrs --spirv-update-vce %s -o %t.mlir
// RUN: not spv-opt --convert-gpu-to-spirv=workgroup-size=4 --bug-compatible %s 2>&1 | FileCheck %s --check-prefix=MLIR
// MLIR: failed to legalize memory space

module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8, Int16, Float16], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} {
  gpu.module @kernels {
    // RUN: spv-run %t.mlir --entry attributions --input [1,2,3,4] | FileCheck %s --check-prefix=ATTRIBUTIONS
    // ATTRIBUTIONS: argument 0: [3, 1, -1, -3]
    gpu.func @attributions(%data: memref<4xi32>) workgroup(%shared: memref<4xi32, #gpu.address_space<workgroup>>)
        private(%own: memref<1xi32, #gpu.address_space<private>>) kernel {
      %c0 = arith.constant 0 : index
      %c3 = arith.constant 3 : index
      %i = gpu.thread_id x
      %x = memref.load %data[%i] : memref<4xi32>
      memref.store %x, %shared[%i] : memref<4xi32, #gpu.address_space<workgroup>>
      memref.store %x, %own[%c0] : memref<1xi32, #gpu.address_space<private>>
      gpu.barrier
      %mirror = arith.subi %c3, %i : index
      %theirs = memref.load %shared[%mirror] : memref<4xi32, #gpu.address_space<workgroup>>
      %mine = memref.load %own[%c0] : memref<1xi32, #gpu.address_space<private>>
      %difference = arith.subi %theirs, %mine : i32
      memref.store %difference, %data[%i] : memref<4xi32>
      gpu.return
    }

    // RUN: spv-run %t.mlir --entry helpers --input [1,2,3,4] --input zeros | FileCheck %s --check-prefix=HELPERS
    // HELPERS: argument 0: [2, 4, 6, 8]
    // HELPERS: argument 1: [1, 2, 3, 4]
    func.func @exchange(%buffer: memref<4xi32>, %i: index, %new: i32) -> i32 {
      %old = memref.load %buffer[%i] : memref<4xi32>
      memref.store %new, %buffer[%i] : memref<4xi32>
      return %old : i32
    }
    func.func @double(%buffer: memref<4xi32>, %i: index) -> i32 {
      %x = memref.load %buffer[%i] : memref<4xi32>
      %twice = arith.addi %x, %x : i32
      %old = func.call @exchange(%buffer, %i, %twice) : (memref<4xi32>, index, i32) -> i32
      return %old : i32
    }
    gpu.func @helpers(%data: memref<4xi32>, %olds: memref<4xi32>) kernel {
      %i = gpu.thread_id x
      %old = func.call @double(%data, %i) : (memref<4xi32>, index) -> i32
      %unused = func.call @exchange(%olds, %i, %old) : (memref<4xi32>, index, i32) -> i32
      gpu.return
    }

    // The target has these types, but cannot keep them in a buffer.
    // RUN: spv-run --compare %s %t.mlir --entry narrow_arguments
    gpu.func @narrow_arguments(%a: i8, %b: i16, %x: f16, %out: memref<4xf32>) kernel {
      %i = gpu.thread_id x
      %wide = arith.extsi %a : i8 to i16
      %sum = arith.addi %wide, %b : i16
      %first = arith.sitofp %sum : i16 to f32
      %second = arith.extf %x : f16 to f32
      %product = arith.mulf %first, %second : f32
      memref.store %product, %out[%i] : memref<4xf32>
      gpu.return
    }

    // RUN: grep 'spirv.func @plain(%arg0: i32) -> i32' %t.mlir
    gpu.func @plain(%i: index) -> index {
      gpu.return %i : index
    }
  }
}
