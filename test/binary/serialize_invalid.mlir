// RUN: spv-translate --split-input-file --serialize-spirv --verify-diagnostics %s

// expected-error @+1 {{module must have 'vce_triple' attribute}}
spirv.module Logical GLSL450 {}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {
  // expected-error @+1 {{unhandled attribute with name : alaised}}
  spirv.GlobalVariable @g {alaised} : !spirv.ptr<i32, Private>
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {
  // expected-error @+1 {{expected integer attribute for Component}}
  spirv.GlobalVariable @g {component = "x"} : !spirv.ptr<i32, Input>
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {
  // expected-error @+1 {{invalid BuiltIn decoration attribute Nothing}}
  spirv.GlobalVariable @g built_in("Nothing") : !spirv.ptr<i32, Input>
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {
  // expected-error @+1 {{@missing is not a function, variable or specialization constant}}
  spirv.GlobalVariable @g : !spirv.ptr<!spirv.array<@missing = 2 x i32>, Private>
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {
  // expected-error @+1 {{depend on themselves}}
  spirv.SpecConstantExpression @n = "spirv.Not" [@n] : i32
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {
  // expected-error @+1 {{unhandled type in serialization: 'index'}}
  spirv.func @f(%i: index) "None" { spirv.Return }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {
  spirv.func @f() "None" {
    // expected-error @+1 {{OpConstantComposite would have 70003 words, but an instruction holds at most 65535}}
    %0 = spirv.Constant dense<1> : tensor<70000xi32> : !spirv.array<70000 x i32>
    spirv.Return
  }
}

// -----

spirv.module Logical Vulkan requires #spirv.vce<v1.5, [Shader, VulkanMemoryModel], []> {
  spirv.func @f(%p: !spirv.ptr<i32, Workgroup>) "None" {
    // expected-error @+1 {{needs an attribute such as memory_scope}}
    %0 = spirv.Load "Workgroup" %p ["MakePointerVisible|NonPrivatePointer"] : i32
    spirv.Return
  }
}
