// MLIR refuses these, and they are valid.
// RUN: spv-opt --split-input-file %s | FileCheck %s
// RUN: spv-opt --split-input-file %s --bug-compatible --verify-diagnostics
// NO-VALIDATE: the modules are fragments.

spirv.module Logical GLSL450 requires #spirv.vce<v1.5, [Shader, GroupNonUniformBallot], []> {
  spirv.func @lane(%x: f32, %lane: i32) -> f32 "None" {
    // CHECK: spirv.GroupNonUniformBroadcast
    // expected-error @+1 {{id must be the result of a constant op}}
    %y = spirv.GroupNonUniformBroadcast <Subgroup> %x, %lane : f32, i32
    spirv.ReturnValue %y : f32
  }
}

// -----

func.func @address(%bits: i64) {
  // CHECK: spirv.Bitcast
  // expected-error @+1 {{unhandled bit cast conversion from non-pointer type to pointer type}}
  %p = spirv.Bitcast %bits : i64 to !spirv.ptr<f32, PhysicalStorageBuffer>
  return
}

// -----

// CHECK: !spirv.sampled_image
// expected-error @+1 {{sampled image Dim must not be SubpassData or Buffer}}
func.func private @texels(!spirv.sampled_image<!spirv.image<f32, Buffer, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>)
