// A workgroup size that the host specializes survives the text.
// RUN: spv-translate --test-spirv-roundtrip %s | spv-opt | spv-translate --serialize-spirv --validate=vulkan1.1 --emit-asm | FileCheck %s
// RUN: spv-opt --bug-compatible %s | FileCheck %s --check-prefix=MLIR
// NO-UPDATE: only the decoration matters

// CHECK: OpDecorate %{{.*}} BuiltIn WorkgroupSize
// MLIR: (@x, @one, @one) : vector<3xi32>{{$}}

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader], []> {
  spirv.SpecConstant @x spec_id(0) = 1 : i32
  spirv.SpecConstant @one = 1 : i32
  spirv.SpecConstantComposite @size (@x, @one, @one) : vector<3xi32> {built_in = "WorkgroupSize"}
  spirv.func @main() "None" {
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main
  spirv.ExecutionMode @main "LocalSize", 1, 1, 1
}
