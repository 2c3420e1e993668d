// RUN: spv-opt --expand-strided-metadata %s | spv-run - --input '[1, 2, 3, 4]' --input 1 | FileCheck %s
// RUN: spv-opt --bug-compatible --expand-strided-metadata %s | spv-run - --input '[1, 2, 3, 4]' --input 1 \
// RUN:   | FileCheck %s --check-prefix=MLIR
// CHECK: result 0: 3
// MLIR:  result 0: 2

// The first column of a 2x2 matrix, as a row.
func.func @column(%m: memref<2x2xi32>, %width: index) -> i32 {
  %c1 = arith.constant 1 : index
  %part = memref.subview %m[0, 0] [2, %width] [1, 1] : memref<2x2xi32> to memref<2x?xi32, strided<[2, 1]>>
  %row = memref.collapse_shape %part [[0, 1]] : memref<2x?xi32, strided<[2, 1]>> into memref<?xi32, strided<[?]>>
  %x = memref.load %row[%c1] : memref<?xi32, strided<[?]>>
  return %x : i32
}
