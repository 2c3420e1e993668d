// Mapped loops become launches, and affine ops need no pass of their own.
// RUN: spv-opt --convert-to-spirv --verify-diagnostics %s | FileCheck %s --check-prefix=GRID
// RUN: bash %S/Inputs/agree.sh %s interpreter target=vulkan1.1 | FileCheck %s
// RUN: %if vulkan %{ bash %S/Inputs/agree.sh %s vulkan push-constants %}
// NO-UPDATE: the checks are values

#blocks = #gpu.loop_dim_map<processor = block_x, map = (d) -> (d), bound = (d) -> (d)>
#threads = #gpu.loop_dim_map<processor = thread_x, map = (d) -> (d), bound = (d) -> (d)>

// GRID-LABEL: func.func @row_sums
// GRID: gpu.launch_func {{.*}} args(%{{[^,]*}} : memref<?xi32>, %{{[^,]*}} : memref<?x?xi32>)
// GRID: "LocalSize", 2, 1, 1
// CASE: row_sums 3x2=[1,2,3,4,5,6] [0,0,10]
// CHECK-LABEL: == row_sums
// CHECK: argument 1: [3, 7, 21]
func.func @row_sums(%m: memref<?x?xi32>, %sums: memref<?xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %tile = arith.muli %c1, %c2 : index
  %rows = memref.dim %sums, %c0 : memref<?xi32>
  %columns = memref.dim %m, %c1 : memref<?x?xi32>
  scf.parallel (%first) = (%c0) to (%rows) step (%tile) {
    %count = affine.min affine_map<(i, n, t) -> (t, n - i)>(%first, %rows, %tile)
    scf.parallel (%i) = (%c0) to (%count) step (%c1) {
      %row = arith.addi %first, %i : index
      scf.for %j = %c0 to %columns step %c1 {
        %sum = memref.load %sums[%row] : memref<?xi32>
        %x = memref.load %m[%row, %j] : memref<?x?xi32>
        %next = arith.addi %sum, %x : i32
        memref.store %next, %sums[%row] : memref<?xi32>
      }
    } {mapping = [#threads]}
  } {mapping = [#blocks]}
  return
}

// GRID-LABEL: func.func @count
// GRID: gpu.launch_func
// GRID: "LocalSize", 3, 1, 1
// CASE: count zeros
// CHECK-LABEL: == count
// CHECK: argument 0: {{\[\[}}0, 1], [2, 3], [4, 5]]
func.func @count(%m: memref<3x2xindex>) {
  scf.forall (%block) in (2) {
    scf.forall (%thread) in (3) {
      %number = affine.linearize_index [%block, %thread] by (2, 3) : index
      %place:2 = affine.delinearize_index %number into (3, 2) : index, index
      memref.store %number, %m[%place#0, %place#1] : memref<3x2xindex>
    } {mapping = [#gpu.thread<x>]}
  } {mapping = [#gpu.block<x>]}
  return
}

// CASE: prefix_sums 2x3=[1,2,3,4,5,6]
// CHECK-LABEL: == prefix_sums
// CHECK: argument 0: {{\[\[}}1, 3, 6], [4, 9, 15]]
func.func @prefix_sums(%m: memref<?x?xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = memref.dim %m, %c0 : memref<?x?xi32>
  %columns = memref.dim %m, %c1 : memref<?x?xi32>
  gpu.launch blocks(%i, %y, %z) in (%gx = %rows, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    affine.for %j = 1 to %columns {
      %before = affine.load %m[%i, %j - 1] : memref<?x?xi32>
      %x = affine.load %m[%i, %j] : memref<?x?xi32>
      %sum = arith.addi %before, %x : i32
      affine.store %sum, %m[%i, %j] : memref<?x?xi32>
    }
    gpu.terminator
  }
  return
}

func.func @total(%n: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  // expected-warning @+1 {{this loop is mapped, but will run in order: a launch cannot give the result of a reduction}}
  %total = scf.parallel (%i) = (%c0) to (%n) step (%c1) init (%c0) -> index {
    scf.reduce(%i : index) {
    ^bb0(%a: index, %b: index):
      %sum = arith.addi %a, %b : index
      scf.reduce.return %sum : index
    }
  } {mapping = [#blocks]}
  return %total : index
}

func.func @inside(%m: memref<4xindex>) attributes {gpu.kernel} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  // expected-warning @+1 {{will run in order, since it stays inside a kernel}}
  scf.parallel (%i) = (%c0) to (%c4) step (%c1) {
    memref.store %i, %m[%i] : memref<4xindex>
  } {mapping = [#threads]}
  return
}
