// RUN: not spv-opt --convert-spirv-to-llvm --split-input-file %s 2>&1 | FileCheck %s

!matrix = !spirv.matrix<2 x vector<2xf32>>
!block = !spirv.ptr<!spirv.struct<(!matrix [0, RowMajor, MatrixStride=8])>, StorageBuffer>
spirv.func @rows(%p: !block) -> !spirv.ptr<!matrix, StorageBuffer> "None" {
  %zero = spirv.Constant 0 : i32
  // CHECK: error: failed to legalize operation 'spirv.AccessChain'
  // CHECK: a pointer into a row-major or padded matrix is passed on
  %0 = spirv.AccessChain %p[%zero] : !block, i32 -> !spirv.ptr<!matrix, StorageBuffer>
  spirv.ReturnValue %0 : !spirv.ptr<!matrix, StorageBuffer>
}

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
