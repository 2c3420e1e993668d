// The accumulator of a reduction comes last, in the interpreter as in the conversion.
// RUN: spv-run %s --input '[1.0e8, -1.0e8]' --input 1.0 | FileCheck %s
// RUN: spv-opt --convert-vector-to-spirv %s -o %t.mlir
// RUN: spv-run %t.mlir --input '[1.0e8, -1.0e8]' --input 1.0 | FileCheck %s

// CHECK: result 0: 1
func.func @main(%lanes: vector<2xf32>, %start: f32) -> f32 {
  %sum = vector.reduction <add>, %lanes, %start : vector<2xf32> into f32
  return %sum : f32
}
