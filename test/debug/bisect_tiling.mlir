// MLIR's wrong bounds check serves as a planted fault, in a loop over a dynamic shape.
// RUN: not spv-bisect --bug-compatible=tile-bounds-check --loop-invariant-code-motion \
// RUN:   --scf-parallel-loop-tiling='parallel-loop-tile-sizes=4 no-min-max-bounds' --gpu-map-parallel-loops \
// RUN:   --convert-parallel-loops-to-gpu --lower-affine --convert-to-spirv %s | FileCheck %s
// RUN: spv-bisect --loop-invariant-code-motion \
// RUN:   --scf-parallel-loop-tiling='parallel-loop-tile-sizes=4 no-min-max-bounds' --gpu-map-parallel-loops \
// RUN:   --convert-parallel-loops-to-gpu --lower-affine --convert-to-spirv %s
// CHECK: scf-parallel-tile

func.func @every_other(%m: memref<?xi32>, %x: i32) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %n = memref.dim %m, %c0 : memref<?xi32>
  scf.parallel (%i) = (%c0) to (%n) step (%c2) {
    %square = arith.muli %x, %x : i32
    memref.store %square, %m[%i] : memref<?xi32>
  }
  return
}
