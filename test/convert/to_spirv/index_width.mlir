// Nothing before the conversion may assume how many bits an index has.
// RUN: spv-opt --convert-to-spirv=use-64bit-index %s -o %t.long
// RUN: spv-opt --convert-to-spirv %s -o %t.short
// RUN: spv-run %t.long --entry masked_minimum --input [5000000000,1] | FileCheck %s --check-prefix=LONG
// RUN: spv-run %t.short --entry masked_minimum --input [5,1] | FileCheck %s --check-prefix=SHORT
// RUN: spv-run %t.short --entry wrapping_constants --input [0] | FileCheck %s --check-prefix=WRAPS
// NO-UPDATE: the checks are values

// LONG: argument 0: [5000000000, 5000000000]
// SHORT: argument 0: [5, 5]
func.func @masked_minimum(%data: memref<2xi64>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %numbers = vector.load %data[%c0] : memref<2xi64>, vector<2xi64>
  %lanes = arith.index_cast %numbers : vector<2xi64> to vector<2xindex>
  %first = vector.constant_mask [1] : vector<2xi1>
  %least = vector.mask %first { vector.reduction <minsi>, %lanes : vector<2xindex> into index } : vector<2xi1> -> index
  %result = arith.index_cast %least : index to i64
  memref.store %result, %data[%c1] : memref<2xi64>
  return
}

// WRAPS: argument 0: [65536]
func.func @wrapping_constants(%data: memref<1xindex>) {
  %c0 = arith.constant 0 : index
  %a = arith.constant 65537 : index
  %b = arith.constant 65536 : index
  %product = arith.muli %a, %b : index
  memref.store %product, %data[%c0] : memref<1xindex>
  return
}
