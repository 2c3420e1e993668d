// MLIR 22 crashes on these, or gives IR that does not verify.
// RUN: spv-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func @remainder_by_zero(
// CHECK-SAME: %[[ARG0:.*]]: i32) -> i32 {
// CHECK-NEXT:   %[[CST8_I32:.*]] = spirv.Constant 8 : i32
// CHECK-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
// CHECK-NEXT:   %[[V0:.*]] = spirv.UMod %[[ARG0]], %[[CST8_I32]] : i32
// CHECK-NEXT:   %[[V1:.*]] = spirv.UMod %[[V0]], %[[CST0_I32]] : i32
// CHECK-NEXT:   return %[[V1]] : i32
// CHECK-NEXT: }
func.func @remainder_by_zero(%x: i32) -> i32 {
  %eight = spirv.Constant 8 : i32
  %zero = spirv.Constant 0 : i32
  %inner = spirv.UMod %x, %eight : i32
  %0 = spirv.UMod %inner, %zero : i32
  return %0 : i32
}

!square = !spirv.array<2 x !spirv.array<2 x i32>>
// CHECK-LABEL: func.func @row_of_a_flat_constant() -> !spirv.array<2 x i32> {
// CHECK-NEXT:   %[[CST:.*]] = spirv.Constant dense<[10, 20, 30, 40]> : tensor<4xi32> : !spirv.array<2 x !spirv.array<2 x i32>>
// CHECK-NEXT:   %[[V0:.*]] = spirv.CompositeExtract %[[CST]][1 : i32] : !spirv.array<2 x !spirv.array<2 x i32>>
// CHECK-NEXT:   return %[[V0]] : !spirv.array<2 x i32>
// CHECK-NEXT: }
func.func @row_of_a_flat_constant() -> !spirv.array<2 x i32> {
  %table = spirv.Constant dense<[10, 20, 30, 40]> : tensor<4xi32> : !square
  %0 = spirv.CompositeExtract %table[1 : i32] : !square
  return %0 : !spirv.array<2 x i32>
}

// CHECK-LABEL: func.func @selection_with_a_result(
// CHECK-SAME: %[[ARG0:.*]]: i1, %[[ARG1:.*]]: !spirv.ptr<f32, Function>, %[[ARG2:.*]]: f32, %[[ARG3:.*]]: f32) -> f32 {
// CHECK-NEXT:   %[[V0:.*]] = spirv.mlir.selection -> f32 {
// CHECK-NEXT:     spirv.BranchConditional %[[ARG0]], ^bb1, ^bb2
// CHECK-NEXT:   ^bb1:
// CHECK-NEXT:     spirv.Store "Function" %[[ARG1]], %[[ARG2]] : f32
// CHECK-NEXT:     spirv.Branch ^bb3
// CHECK-NEXT:   ^bb2:
// CHECK-NEXT:     spirv.Store "Function" %[[ARG1]], %[[ARG3]] : f32
// CHECK-NEXT:     spirv.Branch ^bb3
// CHECK-NEXT:   ^bb3:
// CHECK-NEXT:     spirv.mlir.merge %[[ARG2]] : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %[[V0]] : f32
// CHECK-NEXT: }
func.func @selection_with_a_result(%c: i1, %to: !spirv.ptr<f32, Function>, %a: f32, %b: f32) -> f32 {
  %0 = spirv.mlir.selection -> f32 {
    spirv.BranchConditional %c, ^then, ^else
  ^then:
    spirv.Store "Function" %to, %a : f32
    spirv.Branch ^merge
  ^else:
    spirv.Store "Function" %to, %b : f32
    spirv.Branch ^merge
  ^merge:
    spirv.mlir.merge %a : f32
  }
  return %0 : f32
}
