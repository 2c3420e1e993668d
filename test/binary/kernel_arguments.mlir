// What a kernel's parameters stand for survives in a binary, also without the names.
// RUN: spv-translate --serialize-spirv %s -o %t.spv
// RUN: spv-translate --deserialize-spirv %t.spv | FileCheck %s
// RUN: spirv-dis %t.spv | grep -v OpName | spirv-as --target-env spv1.0 - -o - | spv-translate --deserialize-spirv | FileCheck %s

// RUN: sed 's/size_of = 0/size_of = 1/' %s | not spv-translate --serialize-spirv 2>&1 | FileCheck %s --check-prefix=BAD
// RUN: spirv-dis %t.spv | sed 's/size_of = 0/size_of = 9/' | spirv-as --target-env spv1.0 - -o - | not spv-translate --deserialize-spirv 2>&1 | FileCheck %s --check-prefix=BAD
// RUN: spirv-dis %t.spv | sed 's/size_of = 0/size_of/; s/f32}/f3/' | spirv-as --target-env spv1.0 - -o - | not spv-translate --deserialize-spirv 2>&1 | FileCheck %s --check-prefix=TEXT

// CHECK: spirv.func @k() "None" attributes {spv.arguments = [{type = memref<?x?xf32, strided<[?, 1], offset: ?>>}, {type = f32}, {dimension = 1 : i64, size_of = 0 : i64}, {offset_of = 0 : i64}, {dynamic_shared_memory_size}]}
// BAD: error: {{.*}}'spv.arguments' does not describe the arguments of a kernel
// TEXT: error: {{.*}}is not a list of arguments

spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {
  spirv.func @k() "None" attributes {spv.arguments = [
      {type = memref<?x?xf32, strided<[?, 1], offset: ?>>}, {type = f32},
      {dimension = 1, size_of = 0}, {offset_of = 0}, {dynamic_shared_memory_size}]} {
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @k
  spirv.ExecutionMode @k "LocalSize", 1, 1, 1
}
