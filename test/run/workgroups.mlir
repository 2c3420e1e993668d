// RUN: spv-run %s --entry reverse --groups 2 --input '[1, 2, 3, 4, 5, 6, 7, 8]' | FileCheck %s --check-prefix=REVERSE
// RUN: spv-run %s --entry lanes --subgroup-size 2 --input zeros | FileCheck %s --check-prefix=LANES
// RUN: spv-run %s --entry by_turns --input zeros | FileCheck %s --check-prefix=TURNS
// RUN: spv-run %s --entry racy --input zeros | FileCheck %s --check-prefix=RACY
// RUN: not spv-run %s --entry divergent 2>&1 | FileCheck %s --check-prefix=DIVERGENT
// NO-UPDATE: the checks are values

gpu.module @kernels {
  // REVERSE: [4, 3, 2, 1, 8, 7, 6, 5]
  gpu.func @reverse(%data: memref<8xi32>) workgroup(%tile: memref<4xi32, #gpu.address_space<workgroup>>) kernel
      attributes {known_block_size = array<i32: 4, 1, 1>} {
    %global = gpu.global_id x
    %local = gpu.thread_id x
    %last = arith.constant 3 : index
    %mirror = arith.subi %last, %local : index
    %x = memref.load %data[%global] : memref<8xi32>
    memref.store %x, %tile[%local] : memref<4xi32, #gpu.address_space<workgroup>>
    gpu.barrier
    %y = memref.load %tile[%mirror] : memref<4xi32, #gpu.address_space<workgroup>>
    memref.store %y, %data[%global] : memref<8xi32>
    gpu.return
  }

  // LANES: {{\[}}[1, 1, 6], [1, 0, 6], [5, 3, 6], [5, 2, 6]]
  gpu.func @lanes(%out: memref<4xvector<3xi32>>) kernel attributes {known_block_size = array<i32: 4, 1, 1>} {
    %i = gpu.thread_id x
    %x = arith.index_cast %i : index to i32
    %one = arith.constant 1 : i32
    %two = arith.constant 2 : i32
    %pair = gpu.subgroup_reduce add %x : (i32) -> i32
    %other, %valid = gpu.shuffle xor %x, %one, %two : i32
    %total = gpu.all_reduce %x uniform {
    ^add(%a: i32, %b: i32):
      %sum = arith.addi %a, %b : i32
      gpu.yield %sum : i32
    } : (i32) -> i32
    %all = vector.from_elements %pair, %other, %total : vector<3xi32>
    memref.store %all, %out[%i] : memref<4xvector<3xi32>>
    gpu.return
  }

  // Invocations that reach an op in different iterations do not meet there.
  // TURNS: [1, 3, 3, 3]
  gpu.func @by_turns(%out: memref<4xi32>) kernel attributes {known_block_size = array<i32: 4, 1, 1>} {
    %i = gpu.thread_id x
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %one = arith.constant 1 : i32
    %turn = arith.minui %i, %c1 : index
    scf.for %k = %c0 to %c2 step %c1 {
      %now = arith.cmpi eq, %k, %turn : index
      scf.if %now {
        %count = gpu.subgroup_reduce add %one : (i32) -> i32
        memref.store %count, %out[%i] : memref<4xi32>
      }
    }
    gpu.return
  }

  // RACY: [0, undef]
  gpu.func @racy(%data: memref<2xi32>) kernel attributes {known_block_size = array<i32: 2, 1, 1>} {
    %i = gpu.thread_id x
    %c0 = arith.constant 0 : index
    %x = memref.load %data[%c0] : memref<2xi32>
    memref.store %x, %data[%i] : memref<2xi32>
    gpu.return
  }

  gpu.func @divergent() kernel attributes {known_block_size = array<i32: 2, 1, 1>} {
    %i = gpu.thread_id x
    %odd = arith.index_cast %i : index to i1
    // DIVERGENT: workgroups.mlir:[[@LINE+1]]:19: error: divergent barrier
    scf.if %odd { gpu.barrier }
    gpu.return
  }
}
