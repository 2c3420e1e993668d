// RUN: spv-opt %s | FileCheck %s

// CHECK-LABEL: spirv.func @branches(
// CHECK-SAME: %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i32) -> i32 "None" {
// CHECK-NEXT:   spirv.BranchConditional %[[ARG0]] [3, 1], ^bb1, ^bb6(%[[ARG1]] : i32)
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   spirv.Switch %[[ARG1]] : i32, [
// CHECK-NEXT:     default: ^bb3,
// CHECK-NEXT:     4294967295: ^bb6(%[[ARG1]] : i32),
// CHECK-NEXT:     2: ^bb2
// CHECK-NEXT:   ]
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   spirv.Switch %[[ARG1]] : i32, [
// CHECK-NEXT:     default: ^bb4]
// CHECK-NEXT: ^bb3:
// CHECK-NEXT:   %[[V0:.*]] = spirv.FunctionCall @branches(%[[ARG0]], %[[ARG1]]) : (i1, i32) -> i32
// CHECK-NEXT:   spirv.Branch ^bb6(%[[V0]] : i32)
// CHECK-NEXT: ^bb4:
// CHECK-NEXT:   spirv.Kill
// CHECK-NEXT: ^bb5:
// CHECK-NEXT:   spirv.Unreachable
// CHECK-NEXT: ^bb6(%[[V1:.*]]: i32):
// CHECK-NEXT:   spirv.ReturnValue %[[V1]] : i32
// CHECK-NEXT: }
spirv.func @branches(%c: i1, %x: i32) -> i32 "None" {
  spirv.BranchConditional %c [3, 1], ^cases, ^done(%x : i32)
^cases:
  spirv.Switch %x : i32, [default: ^call, -1: ^done(%x : i32), 2: ^only_default]
^only_default:
  spirv.Switch %x : i32, [default: ^kill]
^call:
  %y = spirv.FunctionCall @branches(%c, %x) : (i1, i32) -> i32
  spirv.Branch ^done(%y : i32)
^kill:
  spirv.Kill
^never:
  spirv.Unreachable
^done(%z: i32):
  spirv.ReturnValue %z : i32
}

// CHECK-LABEL: spirv.func @constructs(
// CHECK-SAME: %[[ARG0:.*]]: i1) "None" {
// CHECK-NEXT:   spirv.mlir.loop {
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[V0:.*]] = spirv.mlir.selection control(DontFlatten) -> i1 {
// CHECK-NEXT:     spirv.Branch ^bb1
// CHECK-NEXT:   ^bb1:
// CHECK-NEXT:     spirv.mlir.merge %[[ARG0]] : i1
// CHECK-NEXT:   }
// CHECK-NEXT:   spirv.mlir.loop control(Unroll|DependencyInfinite) {
// CHECK-NEXT:     spirv.Branch ^bb1
// CHECK-NEXT:   ^bb1:
// CHECK-NEXT:     spirv.BranchConditional %[[V0]], ^bb2, ^bb3
// CHECK-NEXT:   ^bb2:
// CHECK-NEXT:     spirv.Branch ^bb1
// CHECK-NEXT:   ^bb3:
// CHECK-NEXT:     spirv.mlir.merge
// CHECK-NEXT:   }
// CHECK-NEXT:   spirv.Return
// CHECK-NEXT: }
spirv.func @constructs(%c: i1) "None" {
  spirv.mlir.loop {}
  %0 = spirv.mlir.selection control(DontFlatten) -> i1 {
    spirv.Branch ^merge
  ^merge:
    spirv.mlir.merge %c : i1
  }
  spirv.mlir.loop control(Unroll|DependencyInfinite) {
    spirv.Branch ^header
  ^header:
    spirv.BranchConditional %0, ^continue, ^merge
  ^continue:
    spirv.Branch ^header
  ^merge:
    spirv.mlir.merge
  }
  spirv.Return
}
