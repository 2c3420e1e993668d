// RUN: spv-translate --no-implicit-module --test-spirv-roundtrip-debug %s | FileCheck %s
// RUN: not spv-translate --no-implicit-module --test-spirv-roundtrip-debug %s --bug-compatible 2>&1 | FileCheck %s --check-prefix=MLIR

// CHECK: spirv.func @nothing
// MLIR: error: {{.*}}SPV_KHR_non_semantic_info
spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  spirv.func @nothing() "None" {
    spirv.Return
  }
}
