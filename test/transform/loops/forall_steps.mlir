// RUN: not spv-opt --scf-forall-to-parallel %s 2>&1 | FileCheck %s
// CHECK: the step 0 is not positive

func.func @stands_still(%m: memref<4xindex>) {
  scf.forall (%i) = (0) to (4) step (0) {
    memref.store %i, %m[%i] : memref<4xindex>
  }
  return
}
