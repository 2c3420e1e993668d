// RUN: spv-opt --canonicalize --trace-patterns %s 2>&1 >/dev/null | FileCheck %s --implicit-check-not=step

// Once its constant has moved to the right, the sum folds away before a pattern can rebuild it.
// CHECK: step 1 [canonicalize] fold-arith.addi
// CHECK: step 2 [canonicalize] fold-arith.addi
// CHECK: step 3 [canonicalize] erase-dead-op on 'arith.constant'
func.func @folds_again(%n: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %two = arith.constant 2 : i32
  %inner = arith.addi %n, %two : i32
  %outer = arith.addi %zero, %inner : i32
  return %outer : i32
}
