// The wrong pattern meets a negative number for one input only, which seeded runs miss.
// REQUIRES: z3
// RUN: split-file %s %t && cd %t
// RUN: spv-bisect --load-patterns=half.mlir --canonicalize --convert-to-spirv kernel.mlir
// RUN: exits 2 spv-bisect --prove --load-patterns=half.mlir --canonicalize --convert-to-spirv kernel.mlir > out
// RUN: FileCheck %s < out
// CHECK: changes the result: half_by_shifting on 'arith.divsi'
// CHECK: input 1: 20240229

// The command at the end shows it again.
// RUN: tail -n 1 out | not bash 2>&1 | grep 'changes the result: half_by_shifting'

// RUN: spv-bisect --prove --convert-to-spirv kernel.mlir | FileCheck %s --check-prefix=RIGHT
// RUN: spv-bisect --prove --convert-to-spirv --json kernel.mlir | grep '"proved":true'
// RIGHT: None of the {{.*}} steps changes the result.
// RIGHT-NEXT: @k: proved

// Where there is no proof, the runs decide, and the answer says so.
// RUN: spv-bisect --prove --canonicalize barrier.mlir --json | grep '"proved":false'
// RUN: exits 2 spv-bisect --prove --load-patterns=half.mlir --canonicalize barrier.mlir

//--- half.mlir
module @half_by_shifting {
  func.func @match(%x: i32) -> i32 {
    %two = arith.constant 2 : i32
    %r = arith.divsi %x, %two : i32
    return %r : i32
  }
  func.func @rewrite(%x: i32) -> i32 {
    %one = arith.constant 1 : i32
    %r = arith.shrsi %x, %one : i32
    return %r : i32
  }
}

//--- kernel.mlir
gpu.module @m {
  gpu.func @k(%out: memref<?xi8>, %day: i32) kernel attributes {known_block_size = array<i32: 4, 1, 1>} {
    %i = gpu.global_id x
    %leap = arith.constant 20240229 : i32
    %two = arith.constant 2 : i32
    %back = arith.constant -3 : i32
    %is_leap = arith.cmpi eq, %day, %leap : i32
    %step = scf.if %is_leap -> i32 { scf.yield %back : i32 } else { scf.yield %two : i32 }
    %half = arith.divsi %step, %two : i32
    %low = arith.trunci %half : i32 to i8
    memref.store %low, %out[%i] : memref<?xi8>
    gpu.return
  }
}

//--- barrier.mlir
gpu.module @m {
  gpu.func @k(%out: memref<4xi32>, %x: i32) kernel attributes {known_block_size = array<i32: 4, 1, 1>} {
    %i = gpu.thread_id x
    %two = arith.constant 2 : i32
    %half = arith.divsi %x, %two : i32
    gpu.barrier
    memref.store %half, %out[%i] : memref<4xi32>
    gpu.return
  }
}
