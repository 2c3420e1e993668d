// Merged conditions must not pass on the poison of an inner one that was never tested.
// RUN: spv-opt --canonicalize %s | FileCheck %s --check-prefixes=CHECK,RIGHT
// RUN: spv-opt --canonicalize --bug-compatible %s | FileCheck %s --check-prefixes=CHECK,MLIR

// CHECK-LABEL: func.func private @effect()
func.func private @effect()

// RIGHT-LABEL: func.func @guarded_shift(
// RIGHT-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32) {
// RIGHT-NEXT:   %[[FALSE:.*]] = arith.constant false
// RIGHT-NEXT:   %[[C32_I32:.*]] = arith.constant 32 : i32
// RIGHT-NEXT:   %[[V0:.*]] = arith.cmpi ult, %[[ARG1]], %[[C32_I32]] : i32
// RIGHT-NEXT:   %[[V1:.*]] = arith.shrui %[[ARG0]], %[[ARG1]] : i32
// RIGHT-NEXT:   %[[V2:.*]] = arith.trunci %[[V1]] : i32 to i1
// RIGHT-NEXT:   %[[V3:.*]] = arith.select %[[V0]], %[[V2]], %[[FALSE]] : i1
// RIGHT-NEXT:   scf.if %[[V3]] {
// RIGHT-NEXT:     func.call @effect() : () -> ()
// RIGHT-NEXT:   }
// RIGHT-NEXT:   return
// RIGHT-NEXT: }
// MLIR-LABEL: func.func @guarded_shift(
// MLIR-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32) {
// MLIR-NEXT:   %[[C32_I32:.*]] = arith.constant 32 : i32
// MLIR-NEXT:   %[[V0:.*]] = arith.cmpi ult, %[[ARG1]], %[[C32_I32]] : i32
// MLIR-NEXT:   %[[V1:.*]] = arith.shrui %[[ARG0]], %[[ARG1]] : i32
// MLIR-NEXT:   %[[V2:.*]] = arith.trunci %[[V1]] : i32 to i1
// MLIR-NEXT:   %[[V3:.*]] = arith.andi %[[V0]], %[[V2]] : i1
// MLIR-NEXT:   scf.if %[[V3]] {
// MLIR-NEXT:     func.call @effect() : () -> ()
// MLIR-NEXT:   }
// MLIR-NEXT:   return
// MLIR-NEXT: }
func.func @guarded_shift(%x: i32, %amount: i32) {
  %c32 = arith.constant 32 : i32
  %fits = arith.cmpi ult, %amount, %c32 : i32
  %shifted = arith.shrui %x, %amount : i32
  %is_set = arith.trunci %shifted : i32 to i1
  scf.if %fits {
    scf.if %is_set { func.call @effect() : () -> () }
  }
  return
}

// CHECK-LABEL: func.func @never_poison(
// CHECK-SAME: %[[ARG0:.*]]: i1) {
// CHECK-NEXT:   %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:   %[[THREAD_ID_X:.*]] = gpu.thread_id  x
// CHECK-NEXT:   %[[V0:.*]] = arith.cmpi eq, %[[THREAD_ID_X]], %[[C0]] : index
// CHECK-NEXT:   %[[V1:.*]] = arith.andi %[[ARG0]], %[[V0]] : i1
// CHECK-NEXT:   scf.if %[[V1]] {
// CHECK-NEXT:     func.call @effect() : () -> ()
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @never_poison(%outer: i1) {
  %c0 = arith.constant 0 : index
  %id = gpu.thread_id x
  %is_first = arith.cmpi eq, %id, %c0 : index
  scf.if %outer {
    scf.if %is_first { func.call @effect() : () -> () }
  }
  return
}
