// RUN: spv-opt --inline --split-input-file %s | FileCheck %s

func.func private @double(%x: i32) -> i32 {
  %y = arith.addi %x, %x : i32
  return %y : i32
}
func.func private @quadruple(%x: i32) -> i32 {
  %y = call @double(%x) : (i32) -> i32
  %z = call @double(%y) : (i32) -> i32
  return %z : i32
}
// CHECK-LABEL: func.func @chain(
// CHECK-SAME: %[[ARG0:.*]]: i32) -> i32 {
// CHECK-NEXT:   %[[V0:.*]] = arith.addi %[[ARG0]], %[[ARG0]] : i32
// CHECK-NEXT:   %[[V1:.*]] = arith.addi %[[V0]], %[[V0]] : i32
// CHECK-NEXT:   return %[[V1]] : i32
// CHECK-NEXT: }
func.func @chain(%x: i32) -> i32 {
  %y = call @quadruple(%x) : (i32) -> i32
  return %y : i32
}

// -----

// CHECK-LABEL: func.func private @effect()
func.func private @effect()
// CHECK-LABEL: func.func private @branching(
// CHECK-SAME: %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i32) -> i32 {
// CHECK-NEXT:   cf.cond_br %[[ARG0]], ^bb1, ^bb2
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   return %[[ARG1]] : i32
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   call @effect() : () -> ()
// CHECK-NEXT:   return %[[ARG2]] : i32
// CHECK-NEXT: }
func.func private @branching(%c: i1, %x: i32, %y: i32) -> i32 {
  cf.cond_br %c, ^early, ^late
^early:
  return %x : i32
^late:
  call @effect() : () -> ()
  return %y : i32
}
// CHECK-LABEL: func.func @only_where_blocks_fit(
// CHECK-SAME: %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i32) -> i32 {
// CHECK-NEXT:   %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:   cf.cond_br %[[ARG0]], ^bb2(%[[ARG1]] : i32), ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   call @effect() : () -> ()
// CHECK-NEXT:   cf.br ^bb2(%[[ARG2]] : i32)
// CHECK-NEXT: ^bb2(%[[V0:.*]]: i32):
// CHECK-NEXT:   scf.if %[[ARG0]] {
// CHECK-NEXT:     %{{.*}} = func.call @branching(%[[TRUE]], %[[ARG2]], %[[V0]]) : (i1, i32, i32) -> i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %[[V0]] : i32
// CHECK-NEXT: }
func.func @only_where_blocks_fit(%c: i1, %x: i32, %y: i32) -> i32 {
  %r = call @branching(%c, %x, %y) : (i1, i32, i32) -> i32
  scf.if %c { %s = func.call @branching(%c, %y, %r) : (i1, i32, i32) -> i32 }
  return %r : i32
}

// -----

// CHECK-LABEL: func.func private @recursive() {
// CHECK-NEXT:   call @recursive() : () -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func private @recursive() { call @recursive() : () -> ()  return }
// CHECK-LABEL: func.func private @marked() attributes {no_inline} {
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func private @marked() attributes {no_inline} { return }
// CHECK-LABEL: func.func private @plain() {
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func private @plain() { return }
// CHECK-LABEL: func.func @refusals() {
// CHECK-NEXT:   call @recursive() : () -> ()
// CHECK-NEXT:   call @marked() : () -> ()
// CHECK-NEXT:   call @plain() {no_inline} : () -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @refusals() {
  call @recursive() : () -> ()
  call @marked() : () -> ()
  call @plain() {no_inline} : () -> ()
  return
}

// -----

// CHECK-LABEL: spirv.module Logical GLSL450 {
spirv.module Logical GLSL450 {
  // CHECK-LABEL: spirv.func @negate(
  // CHECK-SAME: %[[ARG0:.*]]: f32) -> f32 "None" {
  // CHECK-NEXT:   %[[V0:.*]] = spirv.FNegate %[[ARG0]] : f32
  // CHECK-NEXT:   spirv.ReturnValue %[[V0]] : f32
  // CHECK-NEXT: }
  spirv.func @negate(%x: f32) -> f32 "None" {
    %y = spirv.FNegate %x : f32
    spirv.ReturnValue %y : f32
  }
  // CHECK-LABEL: spirv.func @leave(
  // CHECK-SAME: %[[ARG0:.*]]: i1) "None" {
  // CHECK-NEXT:   spirv.mlir.selection {
  // CHECK-NEXT:     spirv.BranchConditional %[[ARG0]], ^bb1, ^bb2
  // CHECK-NEXT:   ^bb1:
  // CHECK-NEXT:     spirv.Return
  // CHECK-NEXT:   ^bb2:
  // CHECK-NEXT:     spirv.mlir.merge
  // CHECK-NEXT:   }
  // CHECK-NEXT:   spirv.Return
  // CHECK-NEXT: }
  spirv.func @leave(%c: i1) "None" {
    spirv.mlir.selection {
      spirv.BranchConditional %c, ^early, ^merge
    ^early:
      spirv.Return
    ^merge:
      spirv.mlir.merge
    }
    spirv.Return
  }
  // CHECK-LABEL: spirv.func @caller(
  // CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: i1) -> f32 "None" {
  // CHECK-NEXT:   %[[V0:.*]] = spirv.FNegate %[[ARG0]] : f32
  // CHECK-NEXT:   spirv.FunctionCall @leave(%[[ARG1]]) : (i1) -> ()
  // CHECK-NEXT:   spirv.ReturnValue %[[V0]] : f32
  // CHECK-NEXT: }
  // CHECK-NEXT: }
  spirv.func @caller(%x: f32, %c: i1) -> f32 "None" {
    %y = spirv.FunctionCall @negate(%x) : (f32) -> f32
    spirv.FunctionCall @leave(%c) : (i1) -> ()
    spirv.ReturnValue %y : f32
  }
}
