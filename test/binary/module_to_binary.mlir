// RUN: spv-opt --gpu-module-to-binary --split-input-file --verify-diagnostics %s | FileCheck %s
// RUN: spv-opt --gpu-module-to-binary=format=bin --split-input-file --verify-diagnostics %s | FileCheck %s --check-prefix=BIN
// CHECK: gpu.binary @kernels [#gpu.object<#spirv.target_env<{{.*}}>>, "\03\02#\07{{.*}}main{{.*}}">]
// BIN:   gpu.binary @kernels {{.*}} bin = "\03\02#\07
// NO-UPDATE: the bytes are the serializer's

gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>] {
  spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {
    spirv.func @main() "None" {
      spirv.Return
    }
    spirv.EntryPoint "GLCompute" @main
    spirv.ExecutionMode @main "LocalSize", 1, 1, 1
  }
}

// -----

// CHECK:     gpu.binary @converted [#gpu.object<#spirv.target_env<#spirv.vce<v1.3
// CHECK-NOT: spirv.module
gpu.module @converted {
}
spirv.module @__spv__converted Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> attributes {
  spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>} {
}

// -----

// expected-error @+1 {{the module has no target attributes}}
gpu.module @no_target {
}

// -----

// expected-error @+1 {{An error happened while serializing the module}}
gpu.module @not_converted [#spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>] {
}
