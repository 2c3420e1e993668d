// RUN: spv-opt --canonicalize %s -o %t.ours
// RUN: spv-run --compare %s %t.ours
// RUN: spv-opt --canonicalize --bug-compatible=fold-masked-reduction %s -o %t.masked
// RUN: not spv-run --compare %s %t.masked --entry unit_dimension 2>&1 | FileCheck %s
// RUN: FileCheck %s --check-prefix=OURS < %t.ours
// RUN: FileCheck %s --check-prefix=MLIR < %t.masked
// RUN: spv-opt --canonicalize --bug-compatible=fold-contract-add %s -o %t.contract
// RUN: not spv-run --compare %s %t.contract --entry largest_product 2>&1 | FileCheck %s
// RUN: not spv-run --compare %s %t.contract --entry rounding --tolerance 0 2>&1 | FileCheck %s
// RUN: not spv-opt --canonicalize --bug-compatible=fold-masked-access %s 2>&1 | FileCheck %s --check-prefix=INVALID
// CHECK: differs
// INVALID: 'vector.load' op most minor memref dim must have unit stride

func.func @unit_dimension(%v: vector<4x1xi32>, %acc: vector<4xi32>, %mask: vector<4x1xi1>) -> vector<4xi32> {
  %0 = vector.mask %mask { vector.multi_reduction <add>, %v, %acc [1] : vector<4x1xi32> to vector<4xi32> } : vector<4x1xi1> -> vector<4xi32>
  return %0 : vector<4xi32>
}

// OURS-LABEL: @one_lane
// OURS-NEXT: vector.mask
// MLIR-LABEL: @one_lane
// MLIR-NEXT: vector.extract %arg0[0]
func.func @one_lane(%v: vector<1xi32>, %mask: vector<1xi1>) -> i32 {
  %0 = vector.mask %mask { vector.reduction <add>, %v : vector<1xi32> into i32 } : vector<1xi1> -> i32
  return %0 : i32
}

#row = affine_map<(k) -> (k)>
#scalar = affine_map<(k) -> ()>
func.func @largest_product(%a: vector<3xi32>, %x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %0 = vector.contract {indexing_maps = [#row, #row, #scalar], iterator_types = ["reduction"], kind = #vector.kind<maxui>} %a, %a, %zero : vector<3xi32>, vector<3xi32> into i32
  %1 = arith.addi %0, %x : i32
  return %1 : i32
}

// 2^24 + (1 + 1) is exact, and (2^24 + 1) + 1 is 2^24.
func.func @rounding() -> f32 {
  %zero = arith.constant 0.0 : f32
  %large = arith.constant 16777216.0 : f32
  %ones = arith.constant dense<1.0> : vector<2xf32>
  %0 = vector.contract {indexing_maps = [#row, #row, #scalar], iterator_types = ["reduction"]} %ones, %ones, %zero : vector<2xf32>, vector<2xf32> into f32
  %1 = arith.addf %0, %large : f32
  return %1 : f32
}

func.func @every_other_element(%m: memref<8xi32>, %v: vector<2xi32>) -> vector<2xi32> {
  %c0 = arith.constant 0 : index
  %all = arith.constant dense<true> : vector<2xi1>
  %even = memref.subview %m[0] [4] [2] : memref<8xi32> to memref<4xi32, strided<[2]>>
  %0 = vector.maskedload %even[%c0], %all, %v : memref<4xi32, strided<[2]>>, vector<2xi1>, vector<2xi32> into vector<2xi32>
  return %0 : vector<2xi32>
}
