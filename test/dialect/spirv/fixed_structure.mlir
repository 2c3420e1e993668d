// RUN: spv-opt --canonicalize --cse %s | FileCheck %s
// RUN: spv-opt --test-single-fold %s -o %t
// RUN: not spv-opt --bug-compatible --canonicalize %s 2>&1 | FileCheck %s --check-prefix=MLIR

// MLIR: last block must be the merge block
// CHECK-LABEL: func.func @unreachable_merge_block(
// CHECK-SAME: %[[ARG0:.*]]: i1) {
// CHECK-NEXT:   spirv.mlir.selection {
// CHECK-NEXT:     spirv.BranchConditional %[[ARG0]], ^bb1, ^bb2
// CHECK-NEXT:   ^bb1:
// CHECK-NEXT:     spirv.Return
// CHECK-NEXT:   ^bb2:
// CHECK-NEXT:     spirv.Unreachable
// CHECK-NEXT:   ^bb3:
// CHECK-NEXT:     spirv.mlir.merge
// CHECK-NEXT:   }
// CHECK-NEXT:   spirv.Return
// CHECK-NEXT: }
func.func @unreachable_merge_block(%c: i1) {
  spirv.mlir.selection {
    spirv.BranchConditional %c, ^left, ^right
  ^left:
    spirv.Return
  ^right:
    spirv.Unreachable
  ^merge:
    spirv.mlir.merge
  }
  spirv.Return
}

// CHECK-LABEL: func.func @unreachable_continue_block(
// CHECK-SAME: %[[ARG0:.*]]: i1) {
// CHECK-NEXT:   spirv.mlir.loop {
// CHECK-NEXT:     spirv.Branch ^bb1
// CHECK-NEXT:   ^bb1:
// CHECK-NEXT:     spirv.BranchConditional %[[ARG0]], ^bb2, ^bb4
// CHECK-NEXT:   ^bb2:
// CHECK-NEXT:     spirv.Return
// CHECK-NEXT:   ^bb3:
// CHECK-NEXT:     spirv.Branch ^bb1
// CHECK-NEXT:   ^bb4:
// CHECK-NEXT:     spirv.mlir.merge
// CHECK-NEXT:   }
// CHECK-NEXT:   spirv.Return
// CHECK-NEXT: }
func.func @unreachable_continue_block(%c: i1) {
  spirv.mlir.loop {
    spirv.Branch ^header
  ^header:
    spirv.BranchConditional %c, ^body, ^merge
  ^body:
    spirv.Return
  ^continue:
    spirv.Branch ^header
  ^merge:
    spirv.mlir.merge
  }
  spirv.Return
}

// CHECK-LABEL: func.func @wrapped_op_stays() -> (i32, i32) {
// CHECK-NEXT:   %[[CST2_I32:.*]] = spirv.Constant 2 : i32
// CHECK-NEXT:   %[[V0:.*]] = spirv.SpecConstantOperation wraps "spirv.IAdd"(%[[CST2_I32]], %[[CST2_I32]]) : (i32, i32) -> i32
// CHECK-NEXT:   %[[V1:.*]] = spirv.IMul %[[V0]], %[[V0]] : i32
// CHECK-NEXT:   %[[V2:.*]] = spirv.SpecConstantOperation wraps "spirv.IMul"(%[[V0]], %[[V0]]) : (i32, i32) -> i32
// CHECK-NEXT:   return %[[V1]], %[[V2]] : i32, i32
// CHECK-NEXT: }
func.func @wrapped_op_stays() -> (i32, i32) {
  %two = spirv.Constant 2 : i32
  %sum = spirv.SpecConstantOperation wraps "spirv.IAdd"(%two, %two) : (i32, i32) -> i32
  %plain = spirv.IMul %sum, %sum : i32
  %wrapped = spirv.SpecConstantOperation wraps "spirv.IMul"(%sum, %sum) : (i32, i32) -> i32
  return %plain, %wrapped : i32, i32
}
