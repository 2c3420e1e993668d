// A sanitizer reports this by itself.
// UNSUPPORTED: sanitizers
// RUN: not --crash crashing-opt --canonicalize %s 2>&1 | FileCheck %s

// CHECK: crashed with SIGSEGV
// CHECK: pattern: fill-stack
// CHECK: --mlir-pass-pipeline-crash-reproducer=FILE saves
func.func @f(%a: i32, %b: i32) -> i32 {
  %0 = arith.ori %a, %b : i32
  return %0 : i32
}
