// RUN: spv-opt --canonicalize=region-simplify=aggressive %s | FileCheck %s

// The continue block looks like the header, and stays all the same.
// CHECK-COUNT-3: spirv.Branch ^bb1
spirv.func @forever() "None" {
  spirv.mlir.loop {
    spirv.Branch ^header
  ^header:
    spirv.Branch ^header
  ^continue:
    spirv.Branch ^header
  ^merge:
    spirv.mlir.merge
  }
  spirv.Return
}

// CHECK-LABEL: @like_the_header
// CHECK-COUNT-2: spirv.BranchConditional
spirv.func @like_the_header(%c: i1) "None" {
  spirv.mlir.loop {
    spirv.Branch ^header
  ^header:
    spirv.BranchConditional %c, ^body, ^continue
  ^body:
    spirv.BranchConditional %c, ^body, ^continue
  ^continue:
    spirv.Branch ^header
  ^merge:
    spirv.mlir.merge
  }
  spirv.Return
}
