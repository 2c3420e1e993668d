// RUN: spv-opt --convert-func-to-spirv %s -o %t.mlir
// RUN: FileCheck %s < %t.mlir
// RUN: spv-run %t.mlir --entry main --input 3 --input 2.5 | FileCheck %s --check-prefix=VALUES
// RUN: spv-opt --convert-func-to-spirv --bug-compatible %s | FileCheck %s --check-prefix=MLIR
// MLIR: func.func private @swap

// CHECK: spirv.func @swap({{.*}}) -> !spirv.struct<(f32, i32)>
// CHECK: spirv.CompositeConstruct
func.func private @swap(%i: index, %x: f32) -> (f32, index) {
  return %x, %i : f32, index
}

// CHECK: spirv.FunctionCall @swap
// CHECK-COUNT-2: spirv.CompositeExtract
// VALUES: result 0: 7.5
func.func @main(%i: index, %x: f32) -> f32 {
  %r:2 = call @swap(%i, %x) : (index, f32) -> (f32, index)
  %n = arith.index_cast %r#1 : index to i32
  %factor = arith.sitofp %n : i32 to f32
  %product = arith.mulf %r#0, %factor : f32
  return %product : f32
}
