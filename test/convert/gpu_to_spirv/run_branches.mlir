// RUN: spv-opt --convert-to-spirv=workgroup-size=4 %s -o %t.mlir
// RUN: spv-run --compare %s %t.mlir --trials 6

module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformBallot, GroupNonUniformShuffle, GroupNonUniformShuffleRelative], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<subgroup_size = 4>>} {
  gpu.module @kernels {
    func.func @square_if_even(%x: i32) -> i32 {
      %odd = arith.trunci %x : i32 to i1
      %square = arith.muli %x, %x : i32
      cf.cond_br %odd, ^exit(%x : i32), ^exit(%square : i32)
    ^exit(%r: i32):
      return %r : i32
    }

    // A loop with two exits.
    // RUN: spv-run %t.mlir --entry collatz --input [1,2,3,7] | FileCheck %s --check-prefix=COLLATZ
    // COLLATZ: argument 0: [0, 1, 7, 16]
    gpu.func @collatz(%data: memref<4xi32>) kernel {
      %i = gpu.thread_id x
      %x = memref.load %data[%i] : memref<4xi32>
      %c0 = arith.constant 0 : i32
      %c1 = arith.constant 1 : i32
      %c3 = arith.constant 3 : i32
      %c20 = arith.constant 20 : i32
      cf.br ^header(%x, %c0 : i32, i32)
    ^header(%n: i32, %steps: i32):
      %done = arith.cmpi eq, %n, %c1 : i32
      cf.cond_br %done, ^exit(%steps : i32), ^body
    ^body:
      %odd = arith.trunci %n : i32 to i1
      %half = arith.shrui %n, %c1 : i32
      cf.cond_br %odd, ^grow, ^latch(%half : i32)
    ^grow:
      %thrice = arith.muli %n, %c3 : i32
      %grown = arith.addi %thrice, %c1 : i32
      cf.br ^latch(%grown : i32)
    ^latch(%next: i32):
      %more = arith.addi %steps, %c1 : i32
      %gives_up = arith.cmpi eq, %more, %c20 : i32
      cf.cond_br %gives_up, ^exit(%c20 : i32), ^header(%next, %more : i32, i32)
    ^exit(%r: i32):
      memref.store %r, %data[%i] : memref<4xi32>
      gpu.return
    }

    // The invocations must meet again before the barriers.
    // RUN: spv-run %t.mlir --entry rejoin --input [1,2,3,4] | FileCheck %s --check-prefix=REJOIN
    // REJOIN: argument 0: [24, 24, 24, 24]
    gpu.func @rejoin(%data: memref<4xi32>) kernel {
      %i = gpu.thread_id x
      %x = memref.load %data[%i] : memref<4xi32>
      %odd = arith.trunci %x : i32 to i1
      %square = arith.muli %x, %x : i32
      cf.cond_br %odd, ^join(%x : i32), ^even
    ^even:
      cf.br ^join(%square : i32)
    ^join(%y: i32):
      %r = gpu.all_reduce add %y {} : (i32) -> i32
      memref.store %r, %data[%i] : memref<4xi32>
      gpu.return
    }

    // RUN: spv-run %t.mlir --entry early_return --input [0,1,2,3] | FileCheck %s --check-prefix=EARLY-RETURN
    // EARLY-RETURN: argument 0: [0, 1, 4, 3]
    gpu.func @early_return(%data: memref<4xi32>) kernel {
      %i = gpu.thread_id x
      %x = memref.load %data[%i] : memref<4xi32>
      %c2 = arith.constant 2 : i32
      %large = arith.cmpi sgt, %x, %c2 : i32
      cf.cond_br %large, ^leave, ^go_on
    ^leave:
      gpu.return
    ^go_on:
      %r = func.call @square_if_even(%x) : (i32) -> i32
      %small = arith.cmpi sle, %x, %c2 : i32
      cf.assert %small, "has no place in a kernel"
      memref.store %r, %data[%i] : memref<4xi32>
      gpu.return
    }
  }
}
