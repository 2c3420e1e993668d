// RUN: spv-opt --convert-spirv-to-llvm %s | FileCheck %s

// CHECK-LABEL: llvm.func @bitwise(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32) {
// CHECK-NEXT:   %{{.*}} = llvm.and %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %{{.*}} = llvm.or %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %{{.*}} = llvm.xor %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V3:.*]] = llvm.mlir.constant(-1 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.xor %[[ARG0]], %[[V3]] : i32
// CHECK-NEXT:   %{{.*}} = llvm.intr.ctpop(%[[ARG0]]) : (i32) -> i32
// CHECK-NEXT:   %{{.*}} = llvm.intr.bitreverse(%[[ARG0]]) : (i32) -> i32
// CHECK-NEXT:   llvm.return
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

// CHECK-LABEL: llvm.func @shifts(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i64, %[[ARG3:.*]]: i8) {
// CHECK-NEXT:   %{{.*}} = llvm.shl %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V1:.*]] = llvm.sext %[[ARG3]] : i8 to i32
// CHECK-NEXT:   %{{.*}} = llvm.lshr %[[ARG0]], %[[V1]] : i32
// CHECK-NEXT:   %[[V3:.*]] = llvm.trunc %[[ARG2]] : i64 to i32
// CHECK-NEXT:   %{{.*}} = llvm.ashr %[[ARG0]], %[[V3]] : i32
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
spirv.func @shifts(%i: i32, %j: i32, %l: i64, %b: i8) "None" {
  %0 = spirv.ShiftLeftLogical %i, %j : i32, i32
  %1 = spirv.ShiftRightLogical %i, %b : i32, i8
  %2 = spirv.ShiftRightArithmetic %i, %l : i32, i64
  spirv.Return
}

// CHECK-LABEL: llvm.func @fields(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i64, %[[ARG3:.*]]: i8, %[[ARG4:.*]]: i16) {
// CHECK-NEXT:   %[[V0:.*]] = llvm.zext %[[ARG3]] : i8 to i32
// CHECK-NEXT:   %[[V1:.*]] = llvm.zext %[[ARG4]] : i16 to i32
// CHECK-NEXT:   %[[V2:.*]] = llvm.mlir.constant(-1 : i32) : i32
// CHECK-NEXT:   %[[V3:.*]] = llvm.mlir.constant(32 : i32) : i32
// CHECK-NEXT:   %[[V4:.*]] = llvm.sub %[[V3]], %[[V1]] : i32
// CHECK-NEXT:   %[[V5:.*]] = llvm.lshr %[[V2]], %[[V4]] : i32
// CHECK-NEXT:   %[[V6:.*]] = llvm.shl %[[V5]], %[[V0]] : i32
// CHECK-NEXT:   %[[V7:.*]] = llvm.shl %[[ARG1]], %[[V0]] : i32
// CHECK-NEXT:   %[[V8:.*]] = llvm.xor %[[ARG0]], %[[V7]] : i32
// CHECK-NEXT:   %[[V9:.*]] = llvm.and %[[V8]], %[[V6]] : i32
// CHECK-NEXT:   %[[V10:.*]] = llvm.xor %[[ARG0]], %[[V9]] : i32
// CHECK-NEXT:   %[[V11:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V12:.*]] = llvm.icmp "eq" %[[V1]], %[[V11]] : i32
// CHECK-NEXT:   %{{.*}} = llvm.select %[[V12]], %[[ARG0]], %[[V10]] : i1, i32
// CHECK-NEXT:   %[[V14:.*]] = llvm.zext %[[ARG0]] : i32 to i64
// CHECK-NEXT:   %[[V15:.*]] = llvm.zext %[[ARG1]] : i32 to i64
// CHECK-NEXT:   %[[V16:.*]] = llvm.mlir.constant(64 : i64) : i64
// CHECK-NEXT:   %[[V17:.*]] = llvm.sub %[[V16]], %[[V15]] : i64
// CHECK-NEXT:   %[[V18:.*]] = llvm.sub %[[V17]], %[[V14]] : i64
// CHECK-NEXT:   %[[V19:.*]] = llvm.shl %[[ARG2]], %[[V18]] : i64
// CHECK-NEXT:   %[[V20:.*]] = llvm.ashr %[[V19]], %[[V17]] : i64
// CHECK-NEXT:   %[[V21:.*]] = llvm.mlir.constant(0 : i64) : i64
// CHECK-NEXT:   %[[V22:.*]] = llvm.icmp "eq" %[[V15]], %[[V21]] : i64
// CHECK-NEXT:   %{{.*}} = llvm.select %[[V22]], %[[V15]], %[[V20]] : i1, i64
// CHECK-NEXT:   %[[V24:.*]] = llvm.zext %[[ARG0]] : i32 to i64
// CHECK-NEXT:   %[[V25:.*]] = llvm.zext %[[ARG1]] : i32 to i64
// CHECK-NEXT:   %[[V26:.*]] = llvm.mlir.constant(64 : i64) : i64
// CHECK-NEXT:   %[[V27:.*]] = llvm.sub %[[V26]], %[[V25]] : i64
// CHECK-NEXT:   %[[V28:.*]] = llvm.sub %[[V27]], %[[V24]] : i64
// CHECK-NEXT:   %[[V29:.*]] = llvm.shl %[[ARG2]], %[[V28]] : i64
// CHECK-NEXT:   %[[V30:.*]] = llvm.lshr %[[V29]], %[[V27]] : i64
// CHECK-NEXT:   %[[V31:.*]] = llvm.mlir.constant(0 : i64) : i64
// CHECK-NEXT:   %[[V32:.*]] = llvm.icmp "eq" %[[V25]], %[[V31]] : i64
// CHECK-NEXT:   %{{.*}} = llvm.select %[[V32]], %[[V25]], %[[V30]] : i1, i64
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
spirv.func @fields(%i: i32, %j: i32, %l: i64, %b: i8, %s: i16) "None" {
  %0 = spirv.BitFieldInsert %i, %j, %b, %s : i32, i8, i16
  %1 = spirv.BitFieldSExtract %l, %i, %j : i64, i32, i32
  %2 = spirv.BitFieldUExtract %l, %i, %j : i64, i32, i32
  spirv.Return
}

// CHECK-LABEL: llvm.func @logic(
// CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: i1, %[[ARG3:.*]]: i1) {
// CHECK-NEXT:   %{{.*}} = llvm.and %[[ARG2]], %[[ARG3]] : i1
// CHECK-NEXT:   %{{.*}} = llvm.or %[[ARG2]], %[[ARG3]] : i1
// CHECK-NEXT:   %{{.*}} = llvm.icmp "eq" %[[ARG2]], %[[ARG3]] : i1
// CHECK-NEXT:   %{{.*}} = llvm.icmp "ne" %[[ARG2]], %[[ARG3]] : i1
// CHECK-NEXT:   %[[V4:.*]] = llvm.mlir.constant(true) : i1
// CHECK-NEXT:   %{{.*}} = llvm.xor %[[ARG2]], %[[V4]] : i1
// CHECK-NEXT:   %{{.*}} = llvm.select %[[ARG2]], %[[ARG0]], %[[ARG1]] : i1, f32
// CHECK-NEXT:   llvm.return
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
