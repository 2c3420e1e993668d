// One condition selects a whole vector only from SPIR-V 1.4 on.
// RUN: spv-opt --canonicalize %s | FileCheck %s --check-prefix=STAYS
// RUN: sed s/v1.3/v1.4/ %s | spv-opt --canonicalize | FileCheck %s --check-prefix=SELECTS
// RUN: spv-opt --canonicalize --bug-compatible %s | FileCheck %s --check-prefix=SELECTS
// NO-UPDATE: only one op matters

// STAYS: spirv.mlir.selection
// SELECTS: spirv.Select %{{.*}} : i1, vector<2xf32>
spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.func @choose(%c: i1, %a: vector<2xf32>, %b: vector<2xf32>) -> vector<2xf32> "None" {
    %chosen = spirv.Variable : !spirv.ptr<vector<2xf32>, Function>
    spirv.mlir.selection {
      spirv.BranchConditional %c, ^then, ^else
    ^then:
      spirv.Store "Function" %chosen, %a : vector<2xf32>
      spirv.Branch ^merge
    ^else:
      spirv.Store "Function" %chosen, %b : vector<2xf32>
      spirv.Branch ^merge
    ^merge:
      spirv.mlir.merge
    }
    %0 = spirv.Load "Function" %chosen : vector<2xf32>
    spirv.ReturnValue %0 : vector<2xf32>
  }
}
