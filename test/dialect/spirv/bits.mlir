// RUN: spv-opt %s | FileCheck %s
// RUN: spv-opt --mlir-print-op-generic %s | spv-opt | FileCheck %s

// CHECK-LABEL: spirv.func @bitwise(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32) "None" {
// CHECK-NEXT:   %{{.*}} = spirv.BitwiseAnd %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.BitwiseOr %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.BitwiseXor %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.Not %[[ARG0]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.BitCount %[[ARG0]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.BitReverse %[[ARG0]] : i32
// CHECK-NEXT:   spirv.Return
// CHECK-NEXT: }
spirv.func @bitwise(%i: i32, %j: i32) "None" {
  %0 = spirv.BitwiseAnd %i, %j : i32
  %1 = spirv.BitwiseOr %i, %j : i32
  %2 = spirv.BitwiseXor %i, %j : i32
  %3 = spirv.Not %i : i32
  %4 = spirv.BitCount %i : i32
  %5 = spirv.BitReverse %i : i32
  spirv.Return
}

// CHECK-LABEL: spirv.func @shifts(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i64, %[[ARG3:.*]]: i8) "None" {
// CHECK-NEXT:   %{{.*}} = spirv.ShiftLeftLogical %[[ARG0]], %[[ARG1]] : i32, i32
// CHECK-NEXT:   %{{.*}} = spirv.ShiftRightLogical %[[ARG0]], %[[ARG3]] : i32, i8
// CHECK-NEXT:   %{{.*}} = spirv.ShiftRightArithmetic %[[ARG0]], %[[ARG2]] : i32, i64
// CHECK-NEXT:   spirv.Return
// CHECK-NEXT: }
spirv.func @shifts(%i: i32, %j: i32, %l: i64, %b: i8) "None" {
  %0 = spirv.ShiftLeftLogical %i, %j : i32, i32
  %1 = spirv.ShiftRightLogical %i, %b : i32, i8
  %2 = spirv.ShiftRightArithmetic %i, %l : i32, i64
  spirv.Return
}

// CHECK-LABEL: spirv.func @fields(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i64, %[[ARG3:.*]]: i8, %[[ARG4:.*]]: i16) "None" {
// CHECK-NEXT:   %{{.*}} = spirv.BitFieldInsert %[[ARG0]], %[[ARG1]], %[[ARG3]], %[[ARG4]] : i32, i8, i16
// CHECK-NEXT:   %{{.*}} = spirv.BitFieldSExtract %[[ARG2]], %[[ARG0]], %[[ARG1]] : i64, i32, i32
// CHECK-NEXT:   %{{.*}} = spirv.BitFieldUExtract %[[ARG2]], %[[ARG0]], %[[ARG1]] : i64, i32, i32
// CHECK-NEXT:   spirv.Return
// CHECK-NEXT: }
spirv.func @fields(%i: i32, %j: i32, %l: i64, %b: i8, %s: i16) "None" {
  %0 = spirv.BitFieldInsert %i, %j, %b, %s : i32, i8, i16
  %1 = spirv.BitFieldSExtract %l, %i, %j : i64, i32, i32
  %2 = spirv.BitFieldUExtract %l, %i, %j : i64, i32, i32
  spirv.Return
}

// CHECK-LABEL: spirv.func @logic(
// CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: i1, %[[ARG3:.*]]: i1) "None" {
// CHECK-NEXT:   %{{.*}} = spirv.LogicalAnd %[[ARG2]], %[[ARG3]] : i1
// CHECK-NEXT:   %{{.*}} = spirv.LogicalOr %[[ARG2]], %[[ARG3]] : i1
// CHECK-NEXT:   %{{.*}} = spirv.LogicalEqual %[[ARG2]], %[[ARG3]] : i1
// CHECK-NEXT:   %{{.*}} = spirv.LogicalNotEqual %[[ARG2]], %[[ARG3]] : i1
// CHECK-NEXT:   %{{.*}} = spirv.LogicalNot %[[ARG2]] : i1
// CHECK-NEXT:   %{{.*}} = spirv.Select %[[ARG2]], %[[ARG0]], %[[ARG1]] : i1, f32
// CHECK-NEXT:   spirv.KHR.AssumeTrue %[[ARG2]]
// CHECK-NEXT:   spirv.Return
// CHECK-NEXT: }
spirv.func @logic(%x: f32, %y: f32, %p: i1, %q: i1) "None" {
  %0 = spirv.LogicalAnd %p, %q : i1
  %1 = spirv.LogicalOr %p, %q : i1
  %2 = spirv.LogicalEqual %p, %q : i1
  %3 = spirv.LogicalNotEqual %p, %q : i1
  %4 = spirv.LogicalNot %p : i1
  %5 = spirv.Select %p, %x, %y : i1, f32
  spirv.KHR.AssumeTrue %p
  spirv.Return
}
