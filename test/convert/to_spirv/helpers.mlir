// Helpers that take memrefs, regions of several blocks, and choices between memrefs.
// RUN: bash %S/Inputs/agree.sh %s interpreter target=vulkan1.1 | FileCheck %s
// RUN: bash %S/Inputs/agree.sh %s interpreter target=opencl2.0
// RUN: %if vulkan %{ bash %S/Inputs/agree.sh %s vulkan target=vulkan1.1 %}
// RUN: spv-opt --convert-to-spirv %s -o %t.vulkan.mlir
// RUN: spv-opt --convert-to-spirv=target=opencl2.0 %s -o %t.opencl.mlir
// NO-UPDATE: the checks are values

!row = memref<?xi32, strided<[?], offset: ?>>

// The place of the first `wanted`, or -1.
func.func private @find(%m: memref<4xi32>, %wanted: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  cf.br ^test(%c0 : index)
^test(%i: index):
  %ended = arith.cmpi eq, %i, %c4 : index
  cf.cond_br %ended, ^absent, ^look
^look:
  %x = memref.load %m[%i] : memref<4xi32>
  %next = arith.addi %i, %c1 : index
  %is_wanted = arith.cmpi eq, %x, %wanted : i32
  cf.cond_br %is_wanted, ^found, ^test(%next : index)
^found:
  %place = arith.index_cast %i : index to i32
  return %place : i32
^absent:
  %none = arith.constant -1 : i32
  return %none : i32
}

// CASE: search [5,6,7,6] [6,9,5]
// CHECK-LABEL: == search
// CHECK: argument 1: [1, -1, 0]
func.func @search(%list: memref<4xi32>, %keys: memref<3xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %own = memref.alloca() : memref<4xi32>
  memref.copy %list, %own : memref<4xi32> to memref<4xi32>
  scf.for %i = %c0 to %c3 step %c1 {
    %key = memref.load %keys[%i] : memref<3xi32>
    %place = func.call @find(%own, %key) : (memref<4xi32>, i32) -> i32
    memref.store %place, %keys[%i] : memref<3xi32>
  }
  return
}

// CASE: classify [0,1,2,3]
// CHECK-LABEL: == classify
// CHECK: argument 0: [10, 1, 4, 20]
func.func @classify(%data: memref<4xi32>) {
  scf.forall (%i) in (4) {
    %x = memref.load %data[%i] : memref<4xi32>
    %y = scf.execute_region -> i32 {
      %ten = arith.constant 10 : i32
      cf.switch %x : i32, [default: ^square, 0: ^done(%ten : i32), 3: ^inner]
    ^square:
      %square = arith.muli %x, %x : i32
      scf.yield %square : i32
    ^inner:
      %twenty = scf.execute_region -> i32 {
        cf.br ^add
      ^add:
        %sum = arith.addi %ten, %ten : i32
        scf.yield %sum : i32
      }
      cf.br ^done(%twenty : i32)
    ^done(%value: i32):
      scf.yield %value : i32
    }
    memref.store %y, %data[%i] : memref<4xi32>
  }
  return
}

func.func private @row_or_column(%m: memref<?x?xi32>, %is_row: i1) -> !row {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  cf.cond_br %is_row, ^row, ^column
^row:
  %width = memref.dim %m, %c1 : memref<?x?xi32>
  %row = memref.subview %m[1, 0] [1, %width] [1, 1] : memref<?x?xi32> to memref<?xi32, strided<[1], offset: ?>>
  %a = memref.cast %row : memref<?xi32, strided<[1], offset: ?>> to !row
  return %a : !row
^column:
  %height = memref.dim %m, %c0 : memref<?x?xi32>
  %column = memref.subview %m[0, 1] [%height, 1] [1, 1] : memref<?x?xi32> to memref<?xi32, strided<[?], offset: 1>>
  %b = memref.cast %column : memref<?xi32, strided<[?], offset: 1>> to !row
  return %b : !row
}

// CASE: clear_line 2x3=[1,2,3,4,5,6] 1x2=[7,8] true true
// CHECK-LABEL: == clear_line
// CHECK: argument 0: {{\[\[}}1, 2, 3], [0, 0, 0]]
// CASE: clear_line 2x3=[1,2,3,4,5,6] 1x2=[7,8] false false
// CHECK: argument 1: {{\[\[}}7, 0]]
func.func @clear_line(%a: memref<?x?xi32>, %b: memref<?x?xi32>, %is_first: i1, %is_row: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : i32
  %m = arith.select %is_first, %a, %b : memref<?x?xi32>
  %line = func.call @row_or_column(%m, %is_row) : (memref<?x?xi32>, i1) -> !row
  %length = memref.dim %line, %c0 : !row
  scf.for %i = %c0 to %length step %c1 {
    memref.store %zero, %line[%i] : !row
  }
  return
}

// A buffer and private memory trade places.
// CASE: double [3] 3
// CHECK-LABEL: == double
// CHECK: argument 0: [24]
func.func @double(%data: memref<1xi32>, %times: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %spare = memref.alloc() : memref<1xi32>
  %last:2 = scf.for %i = %c0 to %times step %c1 iter_args(%from = %data, %to = %spare) -> (memref<1xi32>, memref<1xi32>) {
    %x = memref.load %from[%c0] : memref<1xi32>
    %y = arith.addi %x, %x : i32
    memref.store %y, %to[%c0] : memref<1xi32>
    scf.yield %to, %from : memref<1xi32>, memref<1xi32>
  }
  memref.copy %last#0, %data : memref<1xi32> to memref<1xi32>
  memref.dealloc %spare : memref<1xi32>
  return
}
