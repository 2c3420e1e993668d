// RUN: spv-opt --scf-forall-to-parallel --convert-parallel-loops-to-gpu %s -o %t && FileCheck %s < %t
// RUN: spv-run --compare %s %t
// RUN: spv-opt --convert-to-spirv %t | spv-run --compare %s -
// NO-UPDATE: only the structure matters

// A tiled matmul. The second copy has no dimension y, and so only the threads with y = 0 do it.
// CHECK:      gpu.launch {{.*}} threads(%{{.*}}, %[[Y:.*]], %{{.*}}) in (%{{.*}} = %c4{{.*}}, %{{.*}} = %c2{{.*}}, %{{.*}} = %c1
// CHECK-NOT:  scf.parallel
// CHECK:      memref.store {{.*}} memref<2x4xi32, #gpu
// CHECK:      gpu.barrier
// CHECK:      arith.cmpi eq, %[[Y]]
// CHECK:      memref.store {{.*}} memref<4xi32, #gpu
// CHECK:      gpu.barrier
// CHECK:      arith.muli {{.*}} : i32
// CHECK:      gpu.barrier
// CHECK-NOT:  gpu.barrier
!tile = memref<2x4xi32, #gpu.address_space<workgroup>>
!row = memref<4xi32, #gpu.address_space<workgroup>>
func.func @main(%a: memref<4x4xi32>, %b: memref<4x4xi32>, %c: memref<4x4xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.forall (%top) = (0) to (4) step (2) {
    %tile = memref.alloc() : !tile
    %row = memref.alloc() : !row
    scf.forall (%i, %k) in (2, 4) {
      %r = arith.addi %top, %i : index
      %x = memref.load %a[%r, %k] : memref<4x4xi32>
      memref.store %x, %tile[%i, %k] : !tile
    } {mapping = [#gpu.thread<y>, #gpu.thread<x>]}
    scf.for %k = %c0 to %c4 step %c1 {
      scf.forall (%j) in (4) {
        %x = memref.load %b[%k, %j] : memref<4x4xi32>
        memref.store %x, %row[%j] : !row
      } {mapping = [#gpu.thread<x>]}
      scf.forall (%i, %j) in (2, 4) {
        %r = arith.addi %top, %i : index
        %x = memref.load %tile[%i, %k] : !tile
        %y = memref.load %row[%j] : !row
        %old = memref.load %c[%r, %j] : memref<4x4xi32>
        %product = arith.muli %x, %y : i32
        %sum = arith.addi %old, %product : i32
        memref.store %sum, %c[%r, %j] : memref<4x4xi32>
      } {mapping = [#gpu.thread<y>, #gpu.thread<x>]}
    }
  } {mapping = [#gpu.block<x>]}
  return
}
