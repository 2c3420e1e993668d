// RUN: spv-opt --split-input-file --verify-diagnostics %s

spirv.module Logical GLSL450 {
  spirv.func @f(%x: f32) "None" {
    // expected-error @+1 {{the SPIR-V grammar has no instruction OpNew}}
    spirv.Instruction OpNew() : () -> ()
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @f(%x: f32) "None" {
    // expected-error @+1 {{OpDPdx takes more than 0 arguments}}
    %0 = spirv.Instruction OpDPdx() : () -> f32
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @f(%x: f32) "None" {
    // expected-error @+1 {{OpDPdx takes only 1 arguments}}
    %0 = spirv.Instruction OpDPdx(%x, %x) : (f32, f32) -> f32
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @f(%x: f32) "None" {
    // expected-error @+1 {{argument #1 of OpLoad must be a memory_access, but got 1}}
    %0 = spirv.Instruction OpLoad(%x, 1) : (f32) -> f32
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @f(%x: f32) "None" {
    // expected-error @+1 {{cannot stand for OpLabel, which the dialect has another form for}}
    spirv.Instruction OpLabel() : () -> ()
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @f(%x: f32) "None" {
    // expected-error @+1 {{cannot stand for OpConstantNull, which belongs outside of functions}}
    %0 = spirv.Instruction OpConstantNull() : () -> f32
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @f(%x: f32) "None" {
    // expected-error @+1 {{must have no result type for OpEmitVertex}}
    %0 = spirv.Instruction OpEmitVertex() : () -> f32
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @f(%x: f32) "None" {
    // expected-error @+1 {{refers to @missing, which the module does not have}}
    %0 = spirv.Instruction OpDPdx(@missing) : () -> f32
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @f(%x: f32) "None" {
    // expected-error @+1 {{OpDPdx does not declare a type}}
    %0 = spirv.Undef : !spirv.opaque<OpDPdx(f32)>
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{cannot stand for OpDPdx, which belongs inside a function}}
  spirv.GlobalInstruction @d = OpDPdx(1.0 : f32) : f32
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{must have a name for OpConstantNull}}
  spirv.GlobalInstruction OpConstantNull() : f32
}
