// RUN: spv-opt --convert-math-to-spirv %s | FileCheck %s --implicit-check-not=math.
// NO-UPDATE: test/property/scalar_ops.py checks the values

// CHECK-LABEL: @error_functions
// CHECK-COUNT-2: spirv.GL.Exp
// GLSL has no such instruction for f64, so the op stays.
// CHECK-LABEL: @double
// CHECK-NEXT: math.sin
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8, Int16, Int64, Float16, Float64], []>, #spirv.resource_limits<>>} {

func.func @error_functions(%x: f32) -> (f32, f32) {
  %0 = math.erf %x : f32
  %1 = math.erfc %x : f32
  return %0, %1 : f32, f32
}

func.func @double(%x: f64) -> f64 {
  %0 = math.sin %x : f64
  return %0 : f64
}

}
