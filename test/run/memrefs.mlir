// RUN: spv-run %s --entry views --input '[[1, 2, 3], [4, 5, 6]]' --input zeros | FileCheck %s --check-prefix=VIEWS
// RUN: spv-run %s --entry updates --input '[1, 2, 3, 4, 5]' --input '[1, 2]' | FileCheck %s --check-prefix=UPDATES
// NO-UPDATE: the checks are values

memref.global constant @table : memref<2xi32> = dense<[70, 80]>

// VIEWS: argument 0: {{\[}}[1, 2, 3], [70, 5, 80]]
// VIEWS: argument 1: {{\[}}[1, 4], [2, 5], [3, 6]]
// VIEWS: result 0: 5
// VIEWS: result 1: 3
func.func @views(%a: memref<2x3xi32>, %b: memref<3x2xi32>) -> (i32, i32) {
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %turned = memref.transpose %a (i, j) -> (j, i) : memref<2x3xi32> to memref<3x2xi32, strided<[1, 3]>>
  memref.copy %turned, %b : memref<3x2xi32, strided<[1, 3]>> to memref<3x2xi32>
  %ends = memref.subview %a[1, 0] [1, 2] [1, 2] : memref<2x3xi32> to memref<2xi32, strided<[2], offset: 3>>
  %table = memref.get_global @table : memref<2xi32>
  memref.copy %table, %ends : memref<2xi32> to memref<2xi32, strided<[2], offset: 3>>
  %flat = memref.collapse_shape %a [[0, 1]] : memref<2x3xi32> into memref<6xi32>
  %pairs = memref.expand_shape %flat [[0, 1]] output_shape [3, 2] : memref<6xi32> into memref<3x2xi32>
  %x = memref.load %flat[%c4] : memref<6xi32>
  %y = memref.load %pairs[%c1, %c0] : memref<3x2xi32>
  return %x, %y : i32, i32
}

// UPDATES: argument 0: [1, 25, 3, 4, 5]
// UPDATES: argument 1: [1, 1]
// UPDATES: result 0: 5
func.func @updates(%a: memref<?xi32>, %nibbles: memref<2xi4>) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %three = arith.constant 3 : i32
  %old = memref.atomic_rmw addi %three, %a[%c1] : (i32, memref<?xi32>) -> i32
  %five = memref.generic_atomic_rmw %a[%c1] : memref<?xi32> {
  ^update(%x: i32):
    %square = arith.muli %x, %x : i32
    memref.atomic_yield %square : i32
  }
  %low = memref.load %nibbles[%c0] : memref<2xi4>
  memref.store %low, %nibbles[%c1] : memref<2xi4>
  %size = memref.dim %a, %c0 : memref<?xi32>
  return %size : index
}
