// RUN: spv-opt --split-input-file --verify-diagnostics %s

spirv.module Logical GLSL450 {
  spirv.SpecConstant @x = 1.0 : f32
  // expected-error @+1 {{cannot compute "spirv.GL.Sqrt"}}
  spirv.SpecConstantExpression @y = "spirv.GL.Sqrt" [@x] : f32
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @x = 1 : i32
  // expected-error @+1 {{needs 2 arguments, but has 1}}
  spirv.SpecConstantExpression @y = "spirv.IAdd" [@x] : i32
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @main() "None" { spirv.Return }
  // expected-error @+1 {{argument @main is not a spec constant}}
  spirv.ExecutionModeId @main <LocalSizeId> [@main]
}
