// RUN: spv-opt --convert-to-spirv=workgroup-size=4 --check-semantics %s | FileCheck %s
// RUN: spv-opt --convert-to-spirv=workgroup-size=4 --disable-pattern=to-spirv-narrow-barrier %s | FileCheck %s --check-prefix=KEPT
// NO-UPDATE: only the barriers matter

// KEPT-COUNT-3: spirv.ControlBarrier {{.*}}UniformMemory
!tile = memref<4xi32, #gpu.address_space<workgroup>>
gpu.module @kernels {
  // CHECK-LABEL: spirv.func @through_tile(
  // CHECK:       spirv.ControlBarrier <Workgroup>, <Workgroup>, <AcquireRelease|WorkgroupMemory>
  gpu.func @through_tile(%in: memref<4xi32>, %out: memref<4xi32>) workgroup(%tile: !tile) kernel {
    %c0 = arith.constant 0 : index
    %i = gpu.thread_id x
    %x = memref.load %in[%i] : memref<4xi32>
    memref.store %x, %tile[%i] : !tile
    gpu.barrier
    %y = memref.load %tile[%c0] : !tile
    memref.store %y, %out[%i] : memref<4xi32>
    gpu.return
  }

  // CHECK-LABEL: spirv.func @through_buffer(
  // CHECK:       spirv.ControlBarrier {{.*}}UniformMemory
  gpu.func @through_buffer(%first: memref<4xi32>, %second: memref<4xi32>) workgroup(%tile: !tile) kernel {
    %c0 = arith.constant 0 : index
    %one = arith.constant 1 : i32
    %i = gpu.thread_id x
    memref.store %one, %first[%i] : memref<4xi32>
    gpu.barrier
    %y = memref.load %second[%c0] : memref<4xi32>
    memref.store %y, %tile[%i] : !tile
    gpu.return
  }

  // CHECK-LABEL: spirv.func @between_atomics(
  // CHECK:       spirv.ControlBarrier {{.*}}UniformMemory
  gpu.func @between_atomics(%count: memref<i32>) workgroup(%tile: !tile) kernel {
    %one = arith.constant 1 : i32
    %i = gpu.thread_id x
    %0 = memref.atomic_rmw addi %one, %count[] : (i32, memref<i32>) -> i32
    gpu.barrier
    %1 = memref.atomic_rmw maxs %one, %count[] : (i32, memref<i32>) -> i32
    memref.store %1, %tile[%i] : !tile
    gpu.return
  }
}
