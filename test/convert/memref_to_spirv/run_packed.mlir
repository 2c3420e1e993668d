// The target keeps nothing narrower than 32 bits, so four invocations share words.
// RUN: spv-opt --convert-gpu-to-spirv --spirv-lower-abi-attrs --spirv-update-vce %s -o %t.mlir
// RUN: spv-run --compare %s %t.mlir --tolerance 0
// RUN: bash %S/Inputs/run_cases.sh %s interpreter | FileCheck %s
// RUN: %if vulkan %{ bash %S/Inputs/run_cases.sh %s vulkan | FileCheck %s %}

#abi = #spirv.entry_point_abi<workgroup_size = [4, 1, 1]>
module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} {
gpu.module @kernels {
  // CASE: reverse_i1 [1,2,3,5]
  // CHECK-LABEL: == reverse_i1
  // CHECK: argument 0: [1, 1, 0, 1]
  gpu.func @reverse_i1(%data: memref<4xi32>) workgroup(%shared: memref<4xi1, #gpu.address_space<workgroup>>) kernel attributes {spirv.entry_point_abi = #abi} {
    %i = gpu.thread_id x
    %last = arith.constant 3 : index
    %j = arith.subi %last, %i : index
    %own = memref.alloca() : memref<4xi1>
    %in = memref.load %data[%i] : memref<4xi32>
    %narrow = arith.trunci %in : i32 to i1
    memref.store %narrow, %shared[%i] : memref<4xi1, #gpu.address_space<workgroup>>
    gpu.barrier
    %other = memref.load %shared[%j] : memref<4xi1, #gpu.address_space<workgroup>>
    memref.store %other, %own[%j] : memref<4xi1>
    memref.store %narrow, %own[%i] : memref<4xi1>
    %back = memref.load %own[%j] : memref<4xi1>
    %out = arith.extui %back : i1 to i32
    memref.store %out, %data[%i] : memref<4xi32>
    gpu.return
  }
  // CASE: reverse_i4 [1,18,-1,8]
  // CHECK-LABEL: == reverse_i4
  // CHECK: argument 0: [8, 15, 2, 1]
  gpu.func @reverse_i4(%data: memref<4xi32>) workgroup(%shared: memref<4xi4, #gpu.address_space<workgroup>>) kernel attributes {spirv.entry_point_abi = #abi} {
    %i = gpu.thread_id x
    %last = arith.constant 3 : index
    %j = arith.subi %last, %i : index
    %own = memref.alloca() : memref<4xi4>
    %in = memref.load %data[%i] : memref<4xi32>
    %narrow = arith.trunci %in : i32 to i4
    memref.store %narrow, %shared[%i] : memref<4xi4, #gpu.address_space<workgroup>>
    gpu.barrier
    %other = memref.load %shared[%j] : memref<4xi4, #gpu.address_space<workgroup>>
    memref.store %other, %own[%j] : memref<4xi4>
    memref.store %narrow, %own[%i] : memref<4xi4>
    %back = memref.load %own[%j] : memref<4xi4>
    %out = arith.extui %back : i4 to i32
    memref.store %out, %data[%i] : memref<4xi32>
    gpu.return
  }
  // CASE: reverse_i8 [1,2,200,-4]
  // CHECK-LABEL: == reverse_i8
  // CHECK: argument 0: [-4, -56, 2, 1]
  gpu.func @reverse_i8(%data: memref<4xi32>) workgroup(%shared: memref<4xi8, #gpu.address_space<workgroup>>) kernel attributes {spirv.entry_point_abi = #abi} {
    %i = gpu.thread_id x
    %last = arith.constant 3 : index
    %j = arith.subi %last, %i : index
    %own = memref.alloca() : memref<4xi8>
    %in = memref.load %data[%i] : memref<4xi32>
    %narrow = arith.trunci %in : i32 to i8
    memref.store %narrow, %shared[%i] : memref<4xi8, #gpu.address_space<workgroup>>
    gpu.barrier
    %other = memref.load %shared[%j] : memref<4xi8, #gpu.address_space<workgroup>>
    memref.store %other, %own[%j] : memref<4xi8>
    memref.store %narrow, %own[%i] : memref<4xi8>
    %back = memref.load %own[%j] : memref<4xi8>
    %out = arith.extsi %back : i8 to i32
    memref.store %out, %data[%i] : memref<4xi32>
    gpu.return
  }
  // CASE: reverse_i16 [1,-2,40000,4]
  // CHECK-LABEL: == reverse_i16
  // CHECK: argument 0: [4, -25536, -2, 1]
  gpu.func @reverse_i16(%data: memref<4xi32>) workgroup(%shared: memref<4xi16, #gpu.address_space<workgroup>>) kernel attributes {spirv.entry_point_abi = #abi} {
    %i = gpu.thread_id x
    %last = arith.constant 3 : index
    %j = arith.subi %last, %i : index
    %own = memref.alloca() : memref<4xi16>
    %in = memref.load %data[%i] : memref<4xi32>
    %narrow = arith.trunci %in : i32 to i16
    memref.store %narrow, %shared[%i] : memref<4xi16, #gpu.address_space<workgroup>>
    gpu.barrier
    %other = memref.load %shared[%j] : memref<4xi16, #gpu.address_space<workgroup>>
    memref.store %other, %own[%j] : memref<4xi16>
    memref.store %narrow, %own[%i] : memref<4xi16>
    %back = memref.load %own[%j] : memref<4xi16>
    %out = arith.extsi %back : i16 to i32
    memref.store %out, %data[%i] : memref<4xi32>
    gpu.return
  }
  // CASE: reverse_f16 [1.5,2,2049,-4]
  // CHECK-LABEL: == reverse_f16
  // CHECK: argument 0: [-4, 2048, 2, 1.5]
  gpu.func @reverse_f16(%data: memref<4xf32>) workgroup(%shared: memref<4xf16, #gpu.address_space<workgroup>>) kernel attributes {spirv.entry_point_abi = #abi} {
    %i = gpu.thread_id x
    %last = arith.constant 3 : index
    %j = arith.subi %last, %i : index
    %own = memref.alloca() : memref<4xf16>
    %in = memref.load %data[%i] : memref<4xf32>
    %narrow = arith.truncf %in : f32 to f16
    memref.store %narrow, %shared[%i] : memref<4xf16, #gpu.address_space<workgroup>>
    gpu.barrier
    %other = memref.load %shared[%j] : memref<4xf16, #gpu.address_space<workgroup>>
    memref.store %other, %own[%j] : memref<4xf16>
    memref.store %narrow, %own[%i] : memref<4xf16>
    %back = memref.load %own[%j] : memref<4xf16>
    %out = arith.extf %back : f16 to f32
    memref.store %out, %data[%i] : memref<4xf32>
    gpu.return
  }
  // CASE: reverse_bf16 [1.5,2,257,-4]
  // CHECK-LABEL: == reverse_bf16
  // CHECK: argument 0: [-4, 256, 2, 1.5]
  gpu.func @reverse_bf16(%data: memref<4xf32>) workgroup(%shared: memref<4xbf16, #gpu.address_space<workgroup>>) kernel attributes {spirv.entry_point_abi = #abi} {
    %i = gpu.thread_id x
    %last = arith.constant 3 : index
    %j = arith.subi %last, %i : index
    %own = memref.alloca() : memref<4xbf16>
    %in = memref.load %data[%i] : memref<4xf32>
    %narrow = arith.truncf %in : f32 to bf16
    memref.store %narrow, %shared[%i] : memref<4xbf16, #gpu.address_space<workgroup>>
    gpu.barrier
    %other = memref.load %shared[%j] : memref<4xbf16, #gpu.address_space<workgroup>>
    memref.store %other, %own[%j] : memref<4xbf16>
    memref.store %narrow, %own[%i] : memref<4xbf16>
    %back = memref.load %own[%j] : memref<4xbf16>
    %out = arith.extf %back : bf16 to f32
    memref.store %out, %data[%i] : memref<4xf32>
    gpu.return
  }
}
}
