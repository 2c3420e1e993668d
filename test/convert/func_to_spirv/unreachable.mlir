// RUN: spv-opt --convert-func-to-spirv %s | FileCheck %s

// CHECK: spirv.ReturnValue
// CHECK: spirv.Unreachable
func.func @f(%x: i32) -> i32 {
  return %x : i32
^never:
  return %x : i32
}
