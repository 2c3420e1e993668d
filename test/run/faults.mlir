// RUN: not spv-run %s --entry outside --input '[1, 2]' --input 2 2>&1 | FileCheck %s --check-prefix=OUTSIDE
// RUN: not spv-run %s --entry divide --input 0 2>&1 | FileCheck %s --check-prefix=DIVIDE
// RUN: not spv-run %s --entry endless --max-ops 100 2>&1 | FileCheck %s --check-prefix=ENDLESS
// RUN: not spv-run %s --entry recursive 2>&1 | FileCheck %s --check-prefix=RECURSIVE
// RUN: not spv-run %s --entry huge 2>&1 | FileCheck %s --check-prefix=HUGE
// RUN: not spv-run %s --entry branch 2>&1 | FileCheck %s --check-prefix=BRANCH
// RUN: not spv-run %s --entry freed 2>&1 | FileCheck %s --check-prefix=FREED
// RUN: not spv-run %s --entry unknown 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// RUN: spv-run %s --entry poison --input '[1]' --output-dir %t 2>&1 | FileCheck %s --check-prefix=POISON
// RUN: not spv-run %s 2>&1 | FileCheck %s --check-prefix=CHOOSE
// NO-UPDATE: the checks are messages

// CHOOSE: error: choose what to run with --entry; the entries are: outside, divide,

func.func @outside(%m: memref<2xi32>, %i: index) {
  // OUTSIDE: faults.mlir:[[@LINE+1]]:8: error: out-of-bounds access: index 2 in dimension 0, whose size is 2
  %x = memref.load %m[%i] : memref<2xi32>
  return
}

func.func @divide(%x: i32) {
  // DIVIDE: faults.mlir:[[@LINE+1]]:8: error: division by zero
  %y = arith.divui %x, %x : i32
  return
}

func.func @endless() {
  cf.br ^again
^again:
  // ENDLESS: faults.mlir:[[@LINE+1]]:3: error: the limit on ops was exceeded
  cf.br ^again
}

func.func @recursive() {
  // RECURSIVE: error: the call stack is too deep
  call @recursive() : () -> ()
  return
}

func.func @huge() {
  // HUGE: error: the program needs more than 1073741824 bytes of memory
  %m = memref.alloc() : memref<4000000000x4000000000xi32>
  return
}

func.func @branch() {
  %m = memref.alloca() : memref<i1>
  %c = memref.load %m[] : memref<i1>
  // BRANCH: error: 'scf.if' depends on an undefined value
  scf.if %c {}
  return
}

func.func @freed() {
  %m = memref.alloc() : memref<i32>
  memref.dealloc %m : memref<i32>
  // FREED: error: access to memory that is not allocated
  %x = memref.load %m[] : memref<i32>
  return
}

func.func @unknown() {
  // UNKNOWN: error: cannot run 'other.op'
  "other.op"() : () -> ()
  return
}

func.func @poison(%m: memref<i32>) {
  %x = arith.constant 32 : i32
  // POISON: faults.mlir:[[@LINE+1]]:8: warning: 4 bytes of argument 0 are undefined
  %y = arith.shli %x, %x : i32
  memref.store %y, %m[] : memref<i32>
  return
}
