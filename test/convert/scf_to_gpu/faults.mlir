// RUN: spv-opt --gpu-map-parallel-loops --convert-parallel-loops-to-gpu %s -o %t
// RUN: spv-opt --bug-compatible --gpu-map-parallel-loops --convert-parallel-loops-to-gpu %s -o %t.mlir
// RUN: spv-run --compare %s %t --entry initial_value
// RUN: not spv-run --compare %s %t.mlir --entry initial_value
// RUN: spv-run --compare %s %t --entry beside_inner_loop
// RUN: not spv-run --compare %s %t.mlir --entry beside_inner_loop
// RUN: spv-run %t --entry backward --input '[9]' --input 5 --input 2 | FileCheck %s
// RUN: not spv-run %t.mlir --entry backward --input '[9]' --input 5 --input 2
// RUN: spv-opt --bug-compatible --gpu-map-parallel-loops --convert-parallel-loops-to-gpu %s | FileCheck %s --check-prefix=MLIR
// CHECK: argument 0: [9]
// MLIR:  gpu.all_reduce
// MLIR:  {SCFToGPU_visited}

func.func @initial_value(%m: memref<4xi32>, %out: memref<1xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %seven = arith.constant 7 : i32
  scf.parallel (%i) = (%c0) to (%c1) step (%c1) {
    %sum = scf.parallel (%j) = (%c0) to (%c4) step (%c1) init (%seven) -> i32 {
      %x = memref.load %m[%j] : memref<4xi32>
      scf.reduce(%x : i32) {
      ^bb0(%a: i32, %b: i32):
        %c = arith.addi %a, %b : i32
        scf.reduce.return %c : i32
      }
    }
    memref.store %sum, %out[%i] : memref<1xi32>
  }
  return
}

func.func @beside_inner_loop(%m: memref<4xi32>, %count: memref<1xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %one = arith.constant 1 : i32
  scf.parallel (%i) = (%c0) to (%c1) step (%c1) {
    scf.parallel (%j) = (%c0) to (%c4) step (%c1) {
      memref.store %one, %m[%j] : memref<4xi32>
    }
    %old = memref.atomic_rmw addi %one, %count[%i] : (i32, memref<1xi32>) -> i32
  }
  return
}

func.func @backward(%m: memref<1xindex>, %from: index, %to: index) {
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%from) to (%to) step (%c1) {
    memref.store %i, %m[%i] : memref<1xindex>
  }
  return
}
