// The size of a dimension is loaded only where the program asked for it.
// RUN: spv-opt --canonicalize %s | spv-run - --input 7 | FileCheck %s
// RUN: spv-opt --canonicalize --bug-compatible=fold-dim-of-reshape %s | not spv-run - --input 7 2>&1 | FileCheck %s --check-prefix=MLIR
// CHECK: 1
// MLIR: bounds

func.func @size_or_one(%i: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %m = memref.alloca() : memref<4xi32>
  %shape = memref.alloca() : memref<1xindex>
  memref.store %c4, %shape[%c0] : memref<1xindex>
  %view = memref.reshape %m(%shape) : (memref<4xi32>, memref<1xindex>) -> memref<?xi32>
  %exists = arith.cmpi ult, %i, %c1 : index
  %size = scf.if %exists -> index {
    %dim = memref.dim %view, %i : memref<?xi32>
    scf.yield %dim : index
  } else {
    scf.yield %c1 : index
  }
  return %size : index
}
