// RUN: spv-opt --fold-memref-alias-ops %s -o %t && FileCheck %s < %t
// RUN: spv-opt --bug-compatible --fold-memref-alias-ops %s | tee %t.mlir | FileCheck %s --check-prefix=MLIR
// RUN: spv-run --compare %s %t
// RUN: not spv-run --compare %s %t.mlir --entry every_other_row
// RUN: not spv-run --compare %s %t.mlir --entry past_the_row
// CHECK:    memref.load %arg0[%{{.*}}] {alignment = 8 : i64}
// MLIR-NOT: alignment

func.func @every_other_row(%m: memref<4x2xi32>) -> vector<2x2xi32> {
  %c0 = arith.constant 0 : index
  %rows = memref.subview %m[0, 0] [2, 2] [2, 1] : memref<4x2xi32> to memref<2x2xi32, strided<[4, 1]>>
  %v = vector.load %rows[%c0, %c0] : memref<2x2xi32, strided<[4, 1]>>, vector<2x2xi32>
  return %v : vector<2x2xi32>
}

func.func @past_the_row(%m: memref<8xi32>, %pad: i32) -> vector<4xi32> {
  %c0 = arith.constant 0 : index
  %rows = memref.expand_shape %m [[0, 1]] output_shape [4, 2] : memref<8xi32> into memref<4x2xi32>
  %v = vector.transfer_read %rows[%c0, %c0], %pad : memref<4x2xi32>, vector<4xi32>
  return %v : vector<4xi32>
}

func.func @aligned(%m: memref<8xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %half = memref.subview %m[4] [4] [1] : memref<8xi32> to memref<4xi32, strided<[1], offset: 4>>
  %x = memref.load %half[%c0] {alignment = 8} : memref<4xi32, strided<[1], offset: 4>>
  return %x : i32
}
