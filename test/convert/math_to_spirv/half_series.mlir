// The series of expm1 and log1p are summed in f32, so that an f16 result is the nearest one.
// RUN: spv-opt --convert-math-to-spirv --check-semantics --tolerance=0 %s --input=-0.334 | FileCheck %s

// CHECK: spirv.FConvert {{.*}} : f16 to f32
// CHECK: spirv.GL.Exp {{.*}} : f32
// CHECK: spirv.GL.Log {{.*}} : f32
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Float16], []>, #spirv.resource_limits<>>} {
  func.func @main(%x: f16) -> (f16, f16) {
    %grown = math.expm1 %x : f16
    %shrunk = math.log1p %x : f16
    return %grown, %shrunk : f16, f16
  }
}
