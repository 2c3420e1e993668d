// RUN: not spv-opt --convert-spirv-to-llvm --split-input-file %s 2>&1 | FileCheck %s

// CHECK: error: failed to legalize operation 'spirv.func'
// CHECK: a matrix is row-major or padded
spirv.func @rows(!spirv.struct<(!spirv.matrix<2 x vector<2xf32>> [0, RowMajor])>) "None"

// -----

spirv.func @erff() "None" {
  spirv.Return
}
spirv.func @taken_name(%x: f32) "None" {
  // CHECK: error: failed to legalize operation 'spirv.CL.erf'
  // CHECK: it needs to call @erff, but that name stands for something else
  %0 = spirv.CL.erf %x : f32
  spirv.Return
}
