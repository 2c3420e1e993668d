// RUN: spv-opt --reconcile-unrealized-casts %s | FileCheck %s

// CHECK-LABEL: func.func @round_trip(
// CHECK-SAME: %[[ARG0:.*]]: index) -> (index, i32) {
// CHECK-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : index to i32
// CHECK-NEXT:   return %[[ARG0]], %[[V0]] : index, i32
// CHECK-NEXT: }
func.func @round_trip(%x: index) -> (index, i32) {
  %narrow = builtin.unrealized_conversion_cast %x : index to i32
  %wide = builtin.unrealized_conversion_cast %narrow : i32 to i64
  %back = builtin.unrealized_conversion_cast %wide : i64 to index
  return %back, %narrow : index, i32
}

// CHECK-LABEL: func.func @pairs(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: f32) -> (i32, f32) {
// CHECK-NEXT:   return %[[ARG0]], %[[ARG1]] : i32, f32
// CHECK-NEXT: }
func.func @pairs(%a: i32, %b: f32) -> (i32, f32) {
  %both = builtin.unrealized_conversion_cast %a, %b : i32, f32 to i64
  %r:2 = builtin.unrealized_conversion_cast %both : i64 to i32, f32
  return %r#0, %r#1 : i32, f32
}
