// RUN: spv-opt --canonicalize --fold-memref-alias-ops %s -o %t
// RUN: spv-run %t --entry odd_trips | FileCheck %s --check-prefix=TRIPS
// RUN: spv-run %t --entry outer_bound --input 100 | FileCheck %s --check-prefix=BOUND
// RUN: spv-run %t --entry varying_stride --input '[1, 2, 4, 8, 16]' | FileCheck %s --check-prefix=STRIDE
// RUN: spv-opt --bug-compatible --canonicalize --fold-memref-alias-ops %s | FileCheck %s --check-prefix=MLIR
// NO-REPARSE: MLIR multiplies two dims.

// MLIR: affine_map<(d0, d1) -> (d0 * d1)>

// TRIPS: result 0: 2
// MLIR-LABEL: @odd_trips
// MLIR: affine.for %{{.*}} = 0 to 1 iter_args
func.func @odd_trips() -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %total = affine.for %i = 1 to 5 iter_args(%before = %c0) -> index {
    %after = affine.for %k = 0 to affine_map<(d) -> (d mod 2)>(%i) iter_args(%count = %before) -> index {
      %next = arith.addi %count, %c1 : index
      affine.yield %next : index
    }
    affine.yield %after : index
  }
  return %total : index
}

// BOUND: result 0: 3
// MLIR-LABEL: @outer_bound
// MLIR: return %c0,
func.func @outer_bound(%x: index) -> (index, index) {
  %d:3 = affine.delinearize_index %x into (4, 8) : index, index, index
  %l = affine.linearize_index [%d#0, %d#1, %x] by (1, 4, 3) : index
  return %d#0, %l : index, index
}

// STRIDE: result 0: 28
func.func @varying_stride(%m: memref<5xi32>) -> i32 {
  %zero = arith.constant 0 : i32
  %total = affine.for %stride = 1 to 3 iter_args(%before = %zero) -> i32 {
    %view = memref.subview %m[0] [3] [%stride] : memref<5xi32> to memref<3xi32, strided<[?]>>
    %after = affine.for %i = 0 to 3 iter_args(%sum = %before) -> i32 {
      %x = memref.load %view[%i] : memref<3xi32, strided<[?]>>
      %next = arith.addi %sum, %x : i32
      affine.yield %next : i32
    }
    affine.yield %after : i32
  }
  return %total : i32
}
