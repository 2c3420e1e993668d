// A pointer chain steps by the pointer's stride, and a decorated chain keeps its decoration.
// RUN: spv-opt --canonicalize %s | FileCheck %s
// RUN: spv-run %s --input '[1, 2, 3, 4, 5, 6, 7, 8]' | FileCheck %s --check-prefix=VALUES
// RUN: %if clang %{ spv-run %s --input '[1, 2, 3, 4, 5, 6, 7, 8]' --device=cpu | FileCheck %s --check-prefix=VALUES %}
// NO-UPDATE: only the chains matter

// CHECK: spirv.AccessChain {{.*}} {non_uniform}
// CHECK-NEXT: spirv.AccessChain {{.*}} -> !spirv.ptr<i32, StorageBuffer, stride=12>
// VALUES: [7, 2, 3, 4, 5, 6, 7, 8]

!numbers = !spirv.array<8 x i32, stride=4>
!buffer = !spirv.ptr<!spirv.struct<(!numbers [0]), Block>, StorageBuffer>
!third = !spirv.ptr<i32, StorageBuffer, stride=12>

spirv.module Logical GLSL450 requires #spirv.vce<v1.5, [Shader, VariablePointers, ShaderNonUniform], []> {
  spirv.GlobalVariable @data bind(0, 0) : !buffer
  spirv.func @main() "None" {
    %zero = spirv.Constant 0 : i32
    %two = spirv.Constant 2 : i32
    %data = spirv.mlir.addressof @data : !buffer
    %all = spirv.AccessChain %data[%zero] {non_uniform} : !buffer, i32 -> !spirv.ptr<!numbers, StorageBuffer>
    %first = spirv.AccessChain %all[%zero] : !spirv.ptr<!numbers, StorageBuffer>, i32 -> !third
    %seventh = spirv.PtrAccessChain %first[%two] : !third, i32 -> !third
    %x = spirv.Load "StorageBuffer" stride(12) %seventh : i32
    spirv.Store "StorageBuffer" stride(12) %first, %x : i32
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main, @data
  spirv.ExecutionMode @main "LocalSize", 1, 1, 1
}
