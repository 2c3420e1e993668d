// REQUIRES: spirv-val-2025
// RUN: spv-opt --convert-to-spirv='target=vulkan1.3 features=int8,float16,cooperative-matrix' %s -o %t
// RUN: FileCheck %s < %t
// RUN: spv-translate --serialize-spirv --module=0 %t -o %t.spv && spirv-val --target-env vulkan1.3 %t.spv
// RUN: spv-translate --serialize-spirv --module=1 %t -o %t.spv && spirv-val --target-env vulkan1.3 %t.spv
// RUN: spv-run --compare %s %t
// RUN: spv-opt --convert-to-spirv='target=vulkan1.4 features=cooperative-matrix' %s | FileCheck %s --check-prefix=NEWEST
// RUN: not spv-opt --convert-to-spirv='features=int7' %s 2>&1 | FileCheck %s --check-prefix=UNKNOWN

// Features add to a target that the input names.
// RUN: spv-opt --spirv-attach-target='ver=v1.3 caps=Shader module=narrow' %s \
// RUN:   | spv-opt --convert-to-spirv='target=vulkan1.3 features=int8,cooperative-matrix' | FileCheck %s --check-prefix=NEWEST
// UNKNOWN: error: the target has no feature 'int7'; it has int8, int16, float16

// A module requires only what it uses.
// CHECK: @__spv__narrow Logical GLSL450 requires #spirv.vce<v1.{{.}}, [{{.*}}Int8
// CHECK-NOT: spirv.Atomic
// NEWEST: array<4 x i8, stride=1>
// NEWEST: array<2 x i32, stride=4>
gpu.module @narrow {
  gpu.func @widen(%bytes: memref<4xi8>, %halves: memref<4xf16>) kernel attributes {known_block_size = array<i32: 4, 1, 1>} {
    %i = gpu.thread_id x
    %byte = memref.load %bytes[%i] : memref<4xi8>
    %half = arith.sitofp %byte : i8 to f16
    memref.store %half, %halves[%i] : memref<4xf16>
    gpu.return
  }
}

// Cooperative matrices need the Vulkan memory model, where accesses and barriers say more.
// CHECK: @__spv__matrices Logical Vulkan
// CHECK: CooperativeMatrixStore {{.*}}<NonPrivatePointer>
// CHECK: spirv.ControlBarrier {{.*}}MakeAvailable|MakeVisible
// CHECK: spirv.Load {{.*}}["NonPrivatePointer"]
// CHECK: spirv.AtomicIAdd <QueueFamily>
gpu.module @matrices {
  gpu.func @fill(%x: f32, %m: memref<16x16xf32>, %total: memref<i32>) kernel attributes {known_block_size = array<i32: 32, 1, 1>} {
    %c0 = arith.constant 0 : index
    %filled = gpu.subgroup_mma_constant_matrix %x : !gpu.mma_matrix<16x16xf32, "COp">
    gpu.subgroup_mma_store_matrix %filled, %m[%c0, %c0] {leadDimension = 16 : index} : !gpu.mma_matrix<16x16xf32, "COp">, memref<16x16xf32>
    gpu.barrier
    %first = memref.load %m[%c0, %c0] : memref<16x16xf32>
    %positive = arith.cmpf ogt, %first, %x : f32
    %count = arith.extui %positive : i1 to i32
    %old = memref.atomic_rmw addi %count, %total[] : (i32, memref<i32>) -> i32
    gpu.return
  }
}
