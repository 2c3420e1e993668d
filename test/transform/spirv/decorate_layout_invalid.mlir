// RUN: spv-opt --decorate-spirv-composite-type-layout --split-input-file --verify-diagnostics %s

spirv.module Logical GLSL450 {
  // expected-error @+2 {{failed to decorate (unsuported pointee type: '!spirv.struct<named, (i32)>')}}
  // expected-error @+1 {{failed to legalize operation 'spirv.GlobalVariable'}}
  spirv.GlobalVariable @g : !spirv.ptr<!spirv.struct<named, (i32)>, Uniform>
}
