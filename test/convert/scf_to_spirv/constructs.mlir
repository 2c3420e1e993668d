// RUN: spv-opt --convert-scf-to-spirv %s | FileCheck %s --check-prefixes=CHECK,RIGHT
// RUN: spv-opt --convert-scf-to-spirv --bug-compatible %s | FileCheck %s --check-prefixes=CHECK,MLIR

// RIGHT-LABEL: spirv.func @for(
// RIGHT-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: f32) -> f32 "None" {
// RIGHT-NEXT:   %[[V0:.*]] = spirv.Variable : !spirv.ptr<f32, Function>
// RIGHT-NEXT:   spirv.Store "Function" %[[V0]], %[[ARG2]] : f32
// RIGHT-NEXT:   spirv.mlir.loop {
// RIGHT-NEXT:     spirv.Branch ^bb1(%[[ARG1]], %[[ARG2]] : i32, f32)
// RIGHT-NEXT:   ^bb1(%[[V2:.*]]: i32, %[[V3:.*]]: f32):
// RIGHT-NEXT:     %[[V4:.*]] = spirv.SLessThan %[[V2]], %[[ARG0]] : i32
// RIGHT-NEXT:     spirv.BranchConditional %[[V4]], ^bb2, ^bb3
// RIGHT-NEXT:   ^bb2:
// RIGHT-NEXT:     %[[V5:.*]] = spirv.FAdd %[[V3]], %[[ARG2]] : f32
// RIGHT-NEXT:     spirv.Store "Function" %[[V0]], %[[V5]] : f32
// RIGHT-NEXT:     %[[V6:.*]] = spirv.IAdd %[[V2]], %[[ARG1]] : i32
// RIGHT-NEXT:     spirv.Branch ^bb1(%[[V6]], %[[V5]] : i32, f32)
// RIGHT-NEXT:   ^bb3:
// RIGHT-NEXT:     spirv.mlir.merge
// RIGHT-NEXT:   }
// RIGHT-NEXT:   %[[V1:.*]] = spirv.Load "Function" %[[V0]] : f32
// RIGHT-NEXT:   spirv.ReturnValue %[[V1]] : f32
// RIGHT-NEXT: }
// MLIR-LABEL: spirv.func @for(
// MLIR-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: f32) -> f32 "None" {
// MLIR-NEXT:   %[[V0:.*]] = spirv.Variable : !spirv.ptr<f32, Function>
// MLIR-NEXT:   spirv.mlir.loop {
// MLIR-NEXT:     spirv.Branch ^bb1(%[[ARG1]], %[[ARG2]] : i32, f32)
// MLIR-NEXT:   ^bb1(%[[V2:.*]]: i32, %[[V3:.*]]: f32):
// MLIR-NEXT:     %[[V4:.*]] = spirv.SLessThan %[[V2]], %[[ARG0]] : i32
// MLIR-NEXT:     spirv.BranchConditional %[[V4]], ^bb2, ^bb3
// MLIR-NEXT:   ^bb2:
// MLIR-NEXT:     %[[V5:.*]] = spirv.FAdd %[[V3]], %[[ARG2]] : f32
// MLIR-NEXT:     spirv.Store "Function" %[[V0]], %[[V5]] : f32
// MLIR-NEXT:     %[[V6:.*]] = spirv.IAdd %[[V2]], %[[ARG1]] : i32
// MLIR-NEXT:     spirv.Branch ^bb1(%[[V6]], %[[V5]] : i32, f32)
// MLIR-NEXT:   ^bb3:
// MLIR-NEXT:     spirv.mlir.merge
// MLIR-NEXT:   }
// MLIR-NEXT:   %[[V1:.*]] = spirv.Load "Function" %[[V0]] : f32
// MLIR-NEXT:   spirv.ReturnValue %[[V1]] : f32
// MLIR-NEXT: }
func.func @for(%n: index, %step: index, %x: f32) -> f32 {
  %sum = scf.for %i = %step to %n step %step iter_args(%partial = %x) -> f32 {
    %next = arith.addf %partial, %x : f32
    scf.yield %next : f32
  }
  return %sum : f32
}

// CHECK-LABEL: spirv.func @for_unsigned(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i32) "None" {
// CHECK-NEXT:   spirv.mlir.loop {
// CHECK-NEXT:     spirv.Branch ^bb1(%[[ARG0]] : i32)
// CHECK-NEXT:   ^bb1(%[[V0:.*]]: i32):
// CHECK-NEXT:     %[[V1:.*]] = spirv.ULessThan %[[V0]], %[[ARG1]] : i32
// CHECK-NEXT:     spirv.BranchConditional %[[V1]], ^bb2, ^bb3
// CHECK-NEXT:   ^bb2:
// CHECK-NEXT:     %[[V2:.*]] = spirv.IAdd %[[V0]], %[[ARG2]] : i32
// CHECK-NEXT:     spirv.Branch ^bb1(%[[V2]] : i32)
// CHECK-NEXT:   ^bb3:
// CHECK-NEXT:     spirv.mlir.merge
// CHECK-NEXT:   }
// CHECK-NEXT:   spirv.Return
// CHECK-NEXT: }
func.func @for_unsigned(%from: i32, %to: i32, %step: i32) {
  scf.for unsigned %i = %from to %to step %step : i32 {
  }
  return
}

// CHECK-LABEL: spirv.func @if(
// CHECK-SAME: %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: f32) -> i32 "None" {
// CHECK-NEXT:   %[[V0:.*]] = spirv.Variable : !spirv.ptr<i32, Function>
// CHECK-NEXT:   %[[V1:.*]] = spirv.Variable : !spirv.ptr<f32, Function>
// CHECK-NEXT:   spirv.mlir.selection {
// CHECK-NEXT:     spirv.BranchConditional %[[ARG0]], ^bb1, ^bb2
// CHECK-NEXT:   ^bb1:
// CHECK-NEXT:     spirv.Store "Function" %[[V0]], %[[ARG1]] : i32
// CHECK-NEXT:     spirv.Store "Function" %[[V1]], %[[ARG2]] : f32
// CHECK-NEXT:     spirv.Branch ^bb3
// CHECK-NEXT:   ^bb2:
// CHECK-NEXT:     %[[V4:.*]] = spirv.IMul %[[ARG1]], %[[ARG1]] : i32
// CHECK-NEXT:     spirv.Store "Function" %[[V0]], %[[V4]] : i32
// CHECK-NEXT:     spirv.Store "Function" %[[V1]], %[[ARG2]] : f32
// CHECK-NEXT:     spirv.Branch ^bb3
// CHECK-NEXT:   ^bb3:
// CHECK-NEXT:     spirv.mlir.merge
// CHECK-NEXT:   }
// CHECK-NEXT:   %{{.*}} = spirv.Load "Function" %[[V1]] : f32
// CHECK-NEXT:   %[[V3:.*]] = spirv.Load "Function" %[[V0]] : i32
// CHECK-NEXT:   spirv.ReturnValue %[[V3]] : i32
// CHECK-NEXT: }
func.func @if(%c: i1, %x: i32, %y: f32) -> i32 {
  %r:2 = scf.if %c -> (i32, f32) {
    scf.yield %x, %y : i32, f32
  } else {
    %square = arith.muli %x, %x : i32
    scf.yield %square, %y : i32, f32
  }
  return %r#0 : i32
}

// CHECK-LABEL: spirv.func @if_without_else(
// CHECK-SAME: %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i32) "None" {
// CHECK-NEXT:   spirv.mlir.selection {
// CHECK-NEXT:     spirv.BranchConditional %[[ARG0]], ^bb1, ^bb2
// CHECK-NEXT:   ^bb1:
// CHECK-NEXT:     %{{.*}} = spirv.IMul %[[ARG1]], %[[ARG1]] : i32
// CHECK-NEXT:     spirv.Branch ^bb2
// CHECK-NEXT:   ^bb2:
// CHECK-NEXT:     spirv.mlir.merge
// CHECK-NEXT:   }
// CHECK-NEXT:   spirv.Return
// CHECK-NEXT: }
func.func @if_without_else(%c: i1, %x: i32) {
  scf.if %c {
    %square = arith.muli %x, %x : i32
  }
  return
}

// CHECK-LABEL: spirv.func @while(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32) -> i32 "None" {
// CHECK-NEXT:   %[[V0:.*]] = spirv.Variable : !spirv.ptr<i32, Function>
// CHECK-NEXT:   spirv.mlir.loop {
// CHECK-NEXT:     spirv.Branch ^bb1(%[[ARG0]] : i32)
// CHECK-NEXT:   ^bb1(%[[V2:.*]]: i32):
// CHECK-NEXT:     %[[V3:.*]] = spirv.ULessThan %[[V2]], %[[ARG1]] : i32
// CHECK-NEXT:     spirv.Store "Function" %[[V0]], %[[V2]] : i32
// CHECK-NEXT:     spirv.BranchConditional %[[V3]], ^bb2(%[[V2]] : i32), ^bb3
// CHECK-NEXT:   ^bb2(%[[V4:.*]]: i32):
// CHECK-NEXT:     %[[V5:.*]] = spirv.IAdd %[[V4]], %[[V4]] : i32
// CHECK-NEXT:     spirv.Branch ^bb1(%[[V5]] : i32)
// CHECK-NEXT:   ^bb3:
// CHECK-NEXT:     spirv.mlir.merge
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[V1:.*]] = spirv.Load "Function" %[[V0]] : i32
// CHECK-NEXT:   spirv.ReturnValue %[[V1]] : i32
// CHECK-NEXT: }
func.func @while(%start: index, %limit: index) -> index {
  %last = scf.while (%i = %start) : (index) -> index {
    %goes_on = arith.cmpi ult, %i, %limit : index
    scf.condition(%goes_on) %i : index
  } do {
  ^bb0(%j: index):
    %twice = arith.addi %j, %j : index
    scf.yield %twice : index
  }
  return %last : index
}
