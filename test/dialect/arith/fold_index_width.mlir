// An index may have 32 bits on a device, so a fold there must hold for both widths.
// RUN: spv-opt --canonicalize --split-input-file %s | FileCheck %s --check-prefixes=CHECK,RIGHT
// RUN: spv-opt --canonicalize --split-input-file --bug-compatible %s | FileCheck %s --check-prefixes=CHECK,MLIR

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>} {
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

func.func @on_host() -> index {
  %negative = arith.constant -7 : index
  %c13 = arith.constant 13 : index
  %unlike = arith.remui %negative, %c13 : index
  return %unlike : index
}
