// RUN: spv-opt --canonicalize %s | FileCheck %s
// RUN: not spv-opt --bug-compatible --canonicalize %s 2>&1 | FileCheck %s --check-prefix=MLIR

// MLIR: cannot be used in reachable block
// CHECK-LABEL: func.func @chain(
// CHECK-NEXT: cf.br ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: spirv.Unreachable
func.func @chain() {
  cf.br ^next
^next:
  cf.br ^never
^never:
  spirv.Unreachable
}

// CHECK-LABEL: func.func @in_region(
// CHECK: ^bb1:
// CHECK-NEXT: spirv.Unreachable
func.func @in_region(%m: memref<i32>, %x: i32) {
  scf.execute_region {
    memref.store %x, %m[] : memref<i32>
    cf.br ^never
  ^never:
    spirv.Unreachable
  }
  return
}
