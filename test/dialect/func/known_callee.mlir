// RUN: spv-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func private @callee(i32) -> i32
func.func private @callee(i32) -> i32

// CHECK-LABEL: func.func @caller(
// CHECK-SAME: %[[ARG0:.*]]: i32) -> i32 {
// CHECK-NEXT:   %[[V0:.*]] = call @callee(%[[ARG0]]) : (i32) -> i32
// CHECK-NEXT:   return %[[V0]] : i32
// CHECK-NEXT: }
func.func @caller(%x: i32) -> i32 {
  %function = constant @callee : (i32) -> i32
  %r = call_indirect %function(%x) : (i32) -> i32
  return %r : i32
}
