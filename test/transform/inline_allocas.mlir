// RUN: spv-opt --inline=default-pipeline= %s | FileCheck %s
// RUN: spv-opt --bug-compatible --inline=default-pipeline= %s | FileCheck %s --check-prefix=MLIR
// RUN: spv-opt --inline %s | spv-run - --entry branches --input 9000 | FileCheck %s --check-prefix=VALUE
// VALUE: result 0: 9000

func.func private @fixed(%x: index) -> index {
  %stack = memref.alloca() : memref<65536xindex>
  memref.store %x, %stack[%x] : memref<65536xindex>
  %y = memref.load %stack[%x] : memref<65536xindex>
  return %y : index
}

func.func private @dynamic(%n: index) {
  %stack = memref.alloca(%n) : memref<?xindex>
  return
}

// CHECK-LABEL: @branches
// CHECK-NEXT:  memref.alloca
// CHECK-NOT:   memref.alloca
// CHECK-NOT:   call
// MLIR-LABEL:  @branches
// MLIR:        ^bb1({{.*}}):
// MLIR-NEXT:   memref.alloca
func.func @branches(%n: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  cf.br ^loop(%c0 : index)
^loop(%i: index):
  %same = func.call @fixed(%i) : (index) -> index
  %next = arith.addi %same, %c1 : index
  %more = arith.cmpi slt, %next, %n : index
  cf.cond_br %more, ^loop(%next : index), ^exit
^exit:
  return %next : index
}

// CHECK-LABEL: @structured
// CHECK-NEXT:  memref.alloca()
// CHECK-NEXT:  scf.for
// CHECK-NEXT:    memref.store
// CHECK-NEXT:    memref.load
// CHECK-NEXT:    func.call @dynamic
// CHECK-NEXT:  }
// CHECK-NEXT:  memref.alloca(%
func.func @structured(%n: index) {
  scf.for %i = %n to %n step %n {
    %same = func.call @fixed(%i) : (index) -> index
    func.call @dynamic(%i) : (index) -> ()
  }
  func.call @dynamic(%n) : (index) -> ()
  return
}

// Iterations that run side by side share no memory.
// CHECK-LABEL: @parallel
// CHECK-NEXT:  scf.forall
// CHECK-NEXT:    memref.alloca
// CHECK-NEXT:    scf.for
func.func @parallel(%n: index) {
  scf.forall (%t) in (4) {
    scf.for %i = %n to %n step %n {
      %same = func.call @fixed(%i) : (index) -> index
    }
  }
  return
}
