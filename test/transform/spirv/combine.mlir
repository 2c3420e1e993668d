// RUN: spv-opt --test-spirv-module-combiner %s | FileCheck %s
// NO-REPARSE: the report precedes the IR
// NO-UPDATE: the report is not IR

// The two buffers are one; the two Private variables are not.
// CHECK: [first] data -> data_1
// CHECK-NEXT: [first] own -> own_2
// CHECK-NEXT: [None] f -> f_3
// CHECK: spirv.GlobalVariable @data_1
// CHECK-NEXT: spirv.GlobalVariable @own_2
// CHECK-NEXT: spirv.func @f(
// CHECK-NEXT: spirv.mlir.addressof @own_2
// CHECK: }
// CHECK-NEXT: spirv.GlobalVariable @own :
// CHECK-NEXT: spirv.func @f_3(
// CHECK-NEXT: spirv.mlir.addressof @data_1
// CHECK: spirv.EntryPoint "GLCompute" @f_3
spirv.module @first Logical GLSL450 {
  spirv.GlobalVariable @data bind(0, 0) : !spirv.ptr<i32, Uniform>
  spirv.GlobalVariable @own : !spirv.ptr<i32, Private>
  spirv.func @f() "None" {
    %0 = spirv.mlir.addressof @own : !spirv.ptr<i32, Private>
    spirv.Return
  }
}
spirv.module Logical GLSL450 {
  spirv.GlobalVariable @data bind(0, 0) : !spirv.ptr<i32, Uniform>
  spirv.GlobalVariable @own : !spirv.ptr<i32, Private>
  spirv.func @f() "None" {
    %0 = spirv.mlir.addressof @data : !spirv.ptr<i32, Uniform>
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @f
}
