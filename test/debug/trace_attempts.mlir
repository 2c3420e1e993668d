// RUN: spv-opt --convert-math-to-spirv --convert-arith-to-spirv --trace-patterns --pattern-stats %s -o %t 2>&1 | FileCheck %s
// CHECK: undone [convert-math-to-spirv] math-exp on 'math.exp' at {{.*}}: it built 'spirv.GL.Exp', which is not legal: {{.*}} capability Shader
// CHECK: declined [convert-arith-to-spirv] arith-addi-bool on 'arith.addi'
// CHECK-NEXT: step 1 [convert-arith-to-spirv] arith-addi on 'arith.addi'
// CHECK: 0 1 0 arith-addi-bool
// CHECK: 0 0 1 math-exp

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [], []>, #spirv.resource_limits<>>} {
  func.func @f(%x: f32, %i: i32) -> (f32, i32) {
    %power = math.exp %x : f32
    %twice = arith.addi %i, %i : i32
    return %power, %twice : f32, i32
  }
}
