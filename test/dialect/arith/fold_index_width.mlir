// An index may have 32 bits on a device, so a fold there must hold for both widths.
// RUN: spv-opt --canonicalize --split-input-file %s | FileCheck %s --check-prefixes=CHECK,RIGHT
// RUN: spv-opt --canonicalize --split-input-file --bug-compatible %s | FileCheck %s --check-prefixes=CHECK,MLIR

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>} {
  // RIGHT-LABEL: func.func @on_device() -> (index, index, i64, i1) {
  // RIGHT-NEXT:   %[[CM7:.*]] = arith.constant -7 : index
  // RIGHT-NEXT:   %[[C2147483648:.*]] = arith.constant 2147483648 : index
  // RIGHT-NEXT:   %[[C13:.*]] = arith.constant 13 : index
  // RIGHT-NEXT:   %[[V0:.*]] = arith.remui %[[CM7]], %[[C13]] : index
  // RIGHT-NEXT:   %[[V1:.*]] = arith.index_castui %[[CM7]] : index to i64
  // RIGHT-NEXT:   %[[V2:.*]] = arith.cmpi slt, %[[C2147483648]], %[[C13]] : index
  // RIGHT-NEXT:   return %[[CM7]], %[[V0]], %[[V1]], %[[V2]] : index, index, i64, i1
  // RIGHT-NEXT: }
  // MLIR-LABEL: func.func @on_device() -> (index, index, i64, i1) {
  // MLIR-NEXT:   %[[CM7:.*]] = arith.constant -7 : index
  // MLIR-NEXT:   %[[C9:.*]] = arith.constant 9 : index
  // MLIR-NEXT:   %[[CM7_I64:.*]] = arith.constant -7 : i64
  // MLIR-NEXT:   %[[FALSE:.*]] = arith.constant false
  // MLIR-NEXT:   return %[[CM7]], %[[C9]], %[[CM7_I64]], %[[FALSE]] : index, index, i64, i1
  // MLIR-NEXT: }
  func.func @on_device() -> (index, index, i64, i1) {
    %negative = arith.constant -7 : index
    %large = arith.constant 0x80000000 : index
    %c13 = arith.constant 13 : index
    %alike = arith.remsi %negative, %c13 : index
    %unlike = arith.remui %negative, %c13 : index
    %extended = arith.index_castui %negative : index to i64
    %less = arith.cmpi slt, %large, %c13 : index
    return %alike, %unlike, %extended, %less : index, index, i64, i1
  }
}

// -----

// CHECK-LABEL: func.func @on_host() -> index {
// CHECK-NEXT:   %[[C9:.*]] = arith.constant 9 : index
// CHECK-NEXT:   return %[[C9]] : index
// CHECK-NEXT: }
func.func @on_host() -> index {
  %negative = arith.constant -7 : index
  %c13 = arith.constant 13 : index
  %unlike = arith.remui %negative, %c13 : index
  return %unlike : index
}

// -----

// The two constants add up to more than an index of 32 bits holds.
// CHECK-LABEL: func.func @merged(
// RIGHT: arith.addi %arg0, %c2147483648 : index
// MLIR: arith.addi %arg0, %c2147483648 overflow<nsw> : index
gpu.module @m {
  func.func @merged(%x: index) -> index {
    %half = arith.constant 0x40000000 : index
    %a = arith.addi %x, %half overflow<nsw> : index
    %b = arith.addi %a, %half overflow<nsw> : index
    return %b : index
  }
}
