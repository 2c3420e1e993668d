// RUN: spv-opt --cse %s | FileCheck %s

// CHECK-LABEL: func.func @operands(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32) -> (i32, i32, i32, i32, i32) {
// CHECK-NEXT:   %[[V0:.*]] = arith.addi %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V1:.*]] = arith.addi %[[ARG0]], %[[ARG1]] overflow<nsw> : i32
// CHECK-NEXT:   %[[V2:.*]] = arith.subi %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V3:.*]] = arith.subi %[[ARG1]], %[[ARG0]] : i32
// CHECK-NEXT:   %{{.*}} = arith.muli %[[ARG0]], %[[ARG0]] : i32
// CHECK-NEXT:   return %[[V0]], %[[V0]], %[[V1]], %[[V2]], %[[V3]] : i32, i32, i32, i32, i32
// CHECK-NEXT: }
func.func @operands(%a: i32, %b: i32) -> (i32, i32, i32, i32, i32) {
  %sum = arith.addi %a, %b : i32
  %swapped = arith.addi %b, %a : i32
  %flagged = arith.addi %a, %b overflow<nsw> : i32
  %difference = arith.subi %a, %b : i32
  %reversed = arith.subi %b, %a : i32
  %left_dead = arith.muli %a, %a : i32
  %dead = arith.muli %left_dead, %a : i32
  return %sum, %swapped, %flagged, %difference, %reversed : i32, i32, i32, i32, i32
}

// CHECK-LABEL: func.func @loads(
// CHECK-SAME: %[[ARG0:.*]]: memref<f32>, %[[ARG1:.*]]: i1) -> (f32, f32, f32) {
// CHECK-NEXT:   %[[V0:.*]] = memref.load %[[ARG0]][] : memref<f32>
// CHECK-NEXT:   scf.if %[[ARG1]] {
// CHECK-NEXT:     memref.store %[[V0]], %[[ARG0]][] : memref<f32>
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[V1:.*]] = memref.load %[[ARG0]][] : memref<f32>
// CHECK-NEXT:   return %[[V0]], %[[V0]], %[[V1]] : f32, f32, f32
// CHECK-NEXT: }
func.func @loads(%m: memref<f32>, %c: i1) -> (f32, f32, f32) {
  %first = memref.load %m[] : memref<f32>
  %again = memref.load %m[] : memref<f32>
  scf.if %c { memref.store %again, %m[] : memref<f32> }
  %after = memref.load %m[] : memref<f32>
  return %first, %again, %after : f32, f32, f32
}

// CHECK-LABEL: func.func @dominance(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i1) -> (i32, i32) {
// CHECK-NEXT:   %[[V0:.*]] = arith.muli %[[ARG0]], %[[ARG0]] : i32
// CHECK-NEXT:   cf.cond_br %[[ARG1]], ^bb1, ^bb2
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   %[[V1:.*]] = arith.addi %[[V0]], %[[ARG0]] : i32
// CHECK-NEXT:   return %[[V0]], %[[V1]] : i32, i32
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   %[[V2:.*]] = arith.addi %[[V0]], %[[ARG0]] : i32
// CHECK-NEXT:   return %[[V0]], %[[V2]] : i32, i32
// CHECK-NEXT: }
func.func @dominance(%a: i32, %c: i1) -> (i32, i32) {
  %square = arith.muli %a, %a : i32
  cf.cond_br %c, ^left, ^right
^left:
  %x = arith.muli %a, %a : i32
  %y = arith.addi %x, %a : i32
  return %x, %y : i32, i32
^right:
  %z = arith.addi %square, %a : i32
  return %square, %z : i32, i32
}

// CHECK-LABEL: func.func @regions(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i1) -> (i32, i32, i32) {
// CHECK-NEXT:   %[[V0:.*]] = scf.if %[[ARG2]] -> (i32) {
// CHECK-NEXT:     %[[V2:.*]] = arith.muli %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:     scf.yield %[[V2]] : i32
// CHECK-NEXT:   } else {
// CHECK-NEXT:     scf.yield %[[ARG0]] : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[V1:.*]] = scf.if %[[ARG2]] -> (i32) {
// CHECK-NEXT:     %[[V2:.*]] = arith.muli %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:     scf.yield %[[V2]] : i32
// CHECK-NEXT:   } else {
// CHECK-NEXT:     scf.yield %[[ARG1]] : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %[[V0]], %[[V0]], %[[V1]] : i32, i32, i32
// CHECK-NEXT: }
func.func @regions(%a: i32, %b: i32, %c: i1) -> (i32, i32, i32) {
  %x = scf.if %c -> i32 { %p = arith.muli %a, %b : i32  scf.yield %p : i32 } else { scf.yield %a : i32 }
  %y = scf.if %c -> i32 { %p = arith.muli %a, %b : i32  scf.yield %p : i32 } else { scf.yield %a : i32 }
  %z = scf.if %c -> i32 { %p = arith.muli %a, %b : i32  scf.yield %p : i32 } else { scf.yield %b : i32 }
  return %x, %y, %z : i32, i32, i32
}

// CHECK-LABEL: func.func @isolated() -> i32 {
// CHECK-NEXT:   %{{.*}} = arith.constant 1 : i32
// CHECK-NEXT:   builtin.module {
func.func @isolated() -> i32 {
  %one = arith.constant 1 : i32
  builtin.module {
    // CHECK-LABEL: func.func @inner() -> i32 {
    // CHECK-NEXT:   %[[C1_I32_0:.*]] = arith.constant 1 : i32
    // CHECK-NEXT:   return %[[C1_I32_0]] : i32
    // CHECK-NEXT: }
    // CHECK-NEXT: }
    // CHECK-NEXT: return %{{.*}} : i32
    // CHECK-NEXT: }
    func.func @inner() -> i32 {
      %own = arith.constant 1 : i32
      return %own : i32
    }
  }
  return %one : i32
}
