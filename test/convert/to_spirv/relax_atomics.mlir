// RUN: spv-opt --convert-to-spirv=workgroup-size=4 --check-semantics %s | FileCheck %s
// NO-UPDATE: only the semantics matter

// CHECK-LABEL: spirv.func @count(
// CHECK:       spirv.AtomicIAdd <Device> <None>
// CHECK:       spirv.AtomicCompareExchange <Device> <None> <None>
gpu.module @ignores {
  gpu.func @count(%count: memref<i32>, %sum: memref<f32>) kernel {
    %one = arith.constant 1 : i32
    %half = arith.constant 0.5 : f32
    %0 = memref.atomic_rmw addi %one, %count[] : (i32, memref<i32>) -> i32
    %1 = memref.atomic_rmw addf %half, %sum[] : (f32, memref<f32>) -> f32
    gpu.return
  }
}

// The second atomic may acquire what the first releases.
// CHECK-LABEL: spirv.func @ticket(
// CHECK-COUNT-2: spirv.AtomicIAdd <Device> <AcquireRelease|UniformMemory>
gpu.module @learns {
  gpu.func @ticket(%count: memref<i32>, %out: memref<4xi32>) kernel {
    %one = arith.constant 1 : i32
    %i = gpu.thread_id x
    %0 = memref.atomic_rmw addi %one, %count[] : (i32, memref<i32>) -> i32
    %1 = memref.atomic_rmw addi %one, %count[] : (i32, memref<i32>) -> i32
    memref.store %1, %out[%i] : memref<4xi32>
    gpu.return
  }
}
