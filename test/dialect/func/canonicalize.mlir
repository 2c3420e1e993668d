// RUN: spv-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func private @callee(i32) -> i32
func.func private @callee(i32) -> i32

// CHECK-LABEL: func.func @known_callee(
// CHECK-SAME: %[[ARG0:.*]]: i32) -> i32 {
// CHECK-NEXT:   %[[V0:.*]] = call @callee(%[[ARG0]]) : (i32) -> i32
// CHECK-NEXT:   return %[[V0]] : i32
// CHECK-NEXT: }
func.func @known_callee(%a: i32) -> i32 {
  %function = func.constant @callee : (i32) -> i32
  %result = func.call_indirect %function(%a) : (i32) -> i32
  return %result : i32
}
