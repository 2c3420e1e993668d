// RUN: grep -v '^ *// [A-Za-z]' %s | FileCheck %s

// Prose stays above the checks.
// expected-remark @below {{stays next to its op}}
func.func @siblings(%arg0: i1, %arg1: i32, %arg2: f32) -> i32 {
  // CHECK: stale
  %c-1_i32 = arith.constant {note = "100%sure"} -1 : i32
  %0:2 = scf.if %arg0 -> (i32, i32) {
    %1 = arith.addi %arg1, %c-1_i32 : i32
    scf.yield %1, %1 : i32, i32
  } else {
    %1 = arith.constant dense<[[1, 2]]> : vector<1x2xi32>
    scf.yield %arg1, %arg1 : i32, i32
  }
  cf.br ^bb1(%0#1 : i32)
^bb1(%2: i32):  // pred: ^bb0
  return %2 : i32
}

// -----

// NO-UPDATE: only the absence matters
// CHECK-NOT: spirv
func.func private @kept()
