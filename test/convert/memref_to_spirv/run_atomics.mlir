// Four invocations update each cell, by another kind for each.
// RUN: spv-opt --convert-gpu-to-spirv --spirv-lower-abi-attrs --spirv-update-vce %s -o %t.mlir
// RUN: spv-run --compare %s %t.mlir --tolerance 0
// RUN: bash %S/Inputs/run_cases.sh %s interpreter | FileCheck %s
// RUN: %if vulkan %{ bash %S/Inputs/run_cases.sh %s vulkan | FileCheck %s %}

#abi = #spirv.entry_point_abi<workgroup_size = [4, 1, 1]>
module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} {
gpu.module @kernels {
  // CASE: on_i32 [3,7,11,-5] [1,1,-1,16,0,1,1,1,99]
  // CHECK-LABEL: == on_i32
  // CHECK: argument 1: [17, -1155, 3, -1, -12, 11, -5, -5, 3]
  gpu.func @on_i32(%values: memref<4xi32>, %cells: memref<9xi32>) kernel attributes {spirv.entry_point_abi = #abi} {
    %i = gpu.thread_id x
    %x = memref.load %values[%i] : memref<4xi32>
    %c0 = arith.constant 0 : index
    %addi = memref.atomic_rmw addi %x, %cells[%c0] : (i32, memref<9xi32>) -> i32
    %c1 = arith.constant 1 : index
    %muli = memref.atomic_rmw muli %x, %cells[%c1] : (i32, memref<9xi32>) -> i32
    %c2 = arith.constant 2 : index
    %andi = memref.atomic_rmw andi %x, %cells[%c2] : (i32, memref<9xi32>) -> i32
    %c3 = arith.constant 3 : index
    %ori = memref.atomic_rmw ori %x, %cells[%c3] : (i32, memref<9xi32>) -> i32
    %c4 = arith.constant 4 : index
    %xori = memref.atomic_rmw xori %x, %cells[%c4] : (i32, memref<9xi32>) -> i32
    %c5 = arith.constant 5 : index
    %maxs = memref.atomic_rmw maxs %x, %cells[%c5] : (i32, memref<9xi32>) -> i32
    %c6 = arith.constant 6 : index
    %mins = memref.atomic_rmw mins %x, %cells[%c6] : (i32, memref<9xi32>) -> i32
    %c7 = arith.constant 7 : index
    %maxu = memref.atomic_rmw maxu %x, %cells[%c7] : (i32, memref<9xi32>) -> i32
    %c8 = arith.constant 8 : index
    %minu = memref.atomic_rmw minu %x, %cells[%c8] : (i32, memref<9xi32>) -> i32
    gpu.return
  }
  // CASE: on_i8 [3,7,11,-5] [120,1,-1,16,0,1,1,1,99,7,8,9]
  // CHECK-LABEL: == on_i8
  // CHECK: argument 1: [-120, 125, 3, -1, -12, 11, -5, -5, 3, 7, 8, 9]
  gpu.func @on_i8(%values: memref<4xi8>, %cells: memref<12xi8>) kernel attributes {spirv.entry_point_abi = #abi} {
    %i = gpu.thread_id x
    %x = memref.load %values[%i] : memref<4xi8>
    %c0 = arith.constant 0 : index
    %addi = memref.atomic_rmw addi %x, %cells[%c0] : (i8, memref<12xi8>) -> i8
    %c1 = arith.constant 1 : index
    %muli = memref.atomic_rmw muli %x, %cells[%c1] : (i8, memref<12xi8>) -> i8
    %c2 = arith.constant 2 : index
    %andi = memref.atomic_rmw andi %x, %cells[%c2] : (i8, memref<12xi8>) -> i8
    %c3 = arith.constant 3 : index
    %ori = memref.atomic_rmw ori %x, %cells[%c3] : (i8, memref<12xi8>) -> i8
    %c4 = arith.constant 4 : index
    %xori = memref.atomic_rmw xori %x, %cells[%c4] : (i8, memref<12xi8>) -> i8
    %c5 = arith.constant 5 : index
    %maxs = memref.atomic_rmw maxs %x, %cells[%c5] : (i8, memref<12xi8>) -> i8
    %c6 = arith.constant 6 : index
    %mins = memref.atomic_rmw mins %x, %cells[%c6] : (i8, memref<12xi8>) -> i8
    %c7 = arith.constant 7 : index
    %maxu = memref.atomic_rmw maxu %x, %cells[%c7] : (i8, memref<12xi8>) -> i8
    %c8 = arith.constant 8 : index
    %minu = memref.atomic_rmw minu %x, %cells[%c8] : (i8, memref<12xi8>) -> i8
    gpu.return
  }
  // CASE: on_f32 [1.5,2,3,-4] [1,1,1,1,1,1]
  // CHECK-LABEL: == on_f32
  // CHECK: argument 1: [3.5, -36, 3, -4, 3, -4]
  gpu.func @on_f32(%values: memref<4xf32>, %cells: memref<6xf32>) kernel attributes {spirv.entry_point_abi = #abi} {
    %i = gpu.thread_id x
    %x = memref.load %values[%i] : memref<4xf32>
    %c0 = arith.constant 0 : index
    %addf = memref.atomic_rmw addf %x, %cells[%c0] : (f32, memref<6xf32>) -> f32
    %c1 = arith.constant 1 : index
    %mulf = memref.atomic_rmw mulf %x, %cells[%c1] : (f32, memref<6xf32>) -> f32
    %c2 = arith.constant 2 : index
    %maximumf = memref.atomic_rmw maximumf %x, %cells[%c2] : (f32, memref<6xf32>) -> f32
    %c3 = arith.constant 3 : index
    %minimumf = memref.atomic_rmw minimumf %x, %cells[%c3] : (f32, memref<6xf32>) -> f32
    %c4 = arith.constant 4 : index
    %maxnumf = memref.atomic_rmw maxnumf %x, %cells[%c4] : (f32, memref<6xf32>) -> f32
    %c5 = arith.constant 5 : index
    %minnumf = memref.atomic_rmw minnumf %x, %cells[%c5] : (f32, memref<6xf32>) -> f32
    gpu.return
  }
  // CASE: on_f16 [1.5,2,3,-4] [1,1]
  // CHECK-LABEL: == on_f16
  // CHECK: argument 1: [3.5, 3]
  gpu.func @on_f16(%values: memref<4xf16>, %cells: memref<2xf16>) kernel attributes {spirv.entry_point_abi = #abi} {
    %i = gpu.thread_id x
    %x = memref.load %values[%i] : memref<4xf16>
    %c0 = arith.constant 0 : index
    %addf = memref.atomic_rmw addf %x, %cells[%c0] : (f16, memref<2xf16>) -> f16
    %c1 = arith.constant 1 : index
    %maximumf = memref.atomic_rmw maximumf %x, %cells[%c1] : (f16, memref<2xf16>) -> f16
    gpu.return
  }
  // CASE: old_values [1,2,3,-4] zeros
  // CHECK-LABEL: == old_values
  // CHECK: argument 0: [2, 6, 12, 12]
  gpu.func @old_values(%data: memref<4xf32>, %olds: memref<4xf32>) kernel attributes {spirv.entry_point_abi = #abi} {
    %i = gpu.thread_id x
    %own = memref.alloca() : memref<f32>
    %x = memref.generic_atomic_rmw %data[%i] : memref<4xf32> {
    ^bb0(%old: f32):
      %square = arith.mulf %old, %old : f32
      memref.atomic_yield %square : f32
    }
    %square = memref.load %data[%i] : memref<4xf32>
    memref.store %x, %own[] : memref<f32>
    %same = memref.atomic_rmw addf %square, %own[] : (f32, memref<f32>) -> f32
    %sum = memref.atomic_rmw assign %same, %own[] : (f32, memref<f32>) -> f32
    memref.store %sum, %data[%i] : memref<4xf32>
    memref.store %same, %olds[%i] : memref<4xf32>
    gpu.return
  }
}
}
