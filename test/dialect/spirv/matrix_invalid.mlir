// RUN: spv-opt --split-input-file --verify-diagnostics %s

!matrix = !spirv.matrix<2 x vector<3xf32>>
spirv.func @f(%h: f16, %m: !matrix) "None" {
  // expected-error @+1 {{input matrix components' type and scaling value must have the same type}}
  %0 = spirv.MatrixTimesScalar %m, %h : !matrix, f16
  spirv.Return
}

// -----

!matrix = !spirv.matrix<2 x vector<3xf32>>
spirv.func @f(%m: !matrix) "None" {
  // expected-error @+1 {{input matrix rows count must be equal to output matrix columns count}}
  %0 = spirv.Transpose %m : !matrix -> !spirv.matrix<2 x vector<2xf32>>
  spirv.Return
}

// -----

!matrix = !spirv.matrix<2 x vector<3xf32>>
spirv.func @f(%m: !matrix) "None" {
  // expected-error @+1 {{input matrix columns count must be equal to output matrix rows count}}
  %0 = spirv.Transpose %m : !matrix -> !spirv.matrix<3 x vector<3xf32>>
  spirv.Return
}

// -----

!matrix = !spirv.matrix<2 x vector<3xf32>>
spirv.func @f(%m: !matrix) "None" {
  // expected-error @+1 {{input and output matrices must have the same component type}}
  %0 = spirv.Transpose %m : !matrix -> !spirv.matrix<3 x vector<2xf16>>
  spirv.Return
}

// -----

!matrix = !spirv.matrix<2 x vector<3xf32>>
spirv.func @f(%v: vector<2xf32>, %m: !matrix) "None" {
  // expected-error @+1 {{failed to verify that all of {vector, result} have same element type}}
  %0 = spirv.MatrixTimesVector %m, %v : !matrix, vector<2xf32> -> vector<3xf16>
  spirv.Return
}

// -----

!matrix = !spirv.matrix<2 x vector<3xf32>>
spirv.func @f(%t: vector<3xf32>, %m: !matrix) "None" {
  // expected-error @+1 {{matrix columns (2) must match vector operand size (3)}}
  %0 = spirv.MatrixTimesVector %m, %t : !matrix, vector<3xf32> -> vector<3xf32>
  spirv.Return
}

// -----

!matrix = !spirv.matrix<2 x vector<3xf32>>
spirv.func @f(%v: vector<2xf32>, %m: !matrix) "None" {
  // expected-error @+1 {{result size (2) must match the matrix rows (3)}}
  %0 = spirv.MatrixTimesVector %m, %v : !matrix, vector<2xf32> -> vector<2xf32>
  spirv.Return
}

// -----

!matrix = !spirv.matrix<2 x vector<3xf32>>
spirv.func @f(%v: vector<2xf16>, %m: !matrix) "None" {
  // expected-error @+1 {{matrix and result element types must match}}
  %0 = spirv.MatrixTimesVector %m, %v : !matrix, vector<2xf16> -> vector<3xf16>
  spirv.Return
}

// -----

!matrix = !spirv.matrix<2 x vector<3xf32>>
spirv.func @f(%v: vector<2xf32>, %m: !matrix) "None" {
  // expected-error @+1 {{number of components in vector must equal the number of components in each column in matrix}}
  %0 = spirv.VectorTimesMatrix %v, %m : vector<2xf32>, !matrix -> vector<2xf32>
  spirv.Return
}

// -----

!matrix = !spirv.matrix<2 x vector<3xf32>>
spirv.func @f(%t: vector<3xf32>, %m: !matrix) "None" {
  // expected-error @+1 {{number of columns in matrix must equal the number of components in result}}
  %0 = spirv.VectorTimesMatrix %t, %m : vector<3xf32>, !matrix -> vector<3xf32>
  spirv.Return
}

// -----

!matrix = !spirv.matrix<2 x vector<3xf32>>
spirv.func @f(%t: vector<3xf16>, %m: !matrix) "None" {
  // expected-error @+1 {{matrix must be a matrix with the same component type as the component type in result}}
  %0 = spirv.VectorTimesMatrix %t, %m : vector<3xf16>, !matrix -> vector<2xf16>
  spirv.Return
}

// -----

!matrix = !spirv.matrix<2 x vector<3xf32>>
spirv.func @f(%m: !matrix) "None" {
  // expected-error @+1 {{left matrix columns' count must be equal to the right matrix rows' count}}
  %0 = spirv.MatrixTimesMatrix %m, %m : !matrix, !matrix -> !matrix
  spirv.Return
}

// -----

!matrix = !spirv.matrix<2 x vector<3xf32>>
!transposed = !spirv.matrix<3 x vector<2xf32>>
spirv.func @f(%m: !matrix, %n: !transposed) "None" {
  // expected-error @+1 {{right and result matrices must have equal columns' count}}
  %0 = spirv.MatrixTimesMatrix %n, %m : !transposed, !matrix -> !spirv.matrix<3 x vector<2xf32>>
  spirv.Return
}

// -----

!matrix = !spirv.matrix<2 x vector<3xf32>>
!transposed = !spirv.matrix<3 x vector<2xf32>>
spirv.func @f(%m: !matrix, %n: !transposed) "None" {
  // expected-error @+1 {{right and result matrices' component type must be the same}}
  %0 = spirv.MatrixTimesMatrix %n, %m : !transposed, !matrix -> !spirv.matrix<2 x vector<2xf16>>
  spirv.Return
}

// -----

!matrix = !spirv.matrix<2 x vector<3xf32>>
!transposed = !spirv.matrix<3 x vector<2xf32>>
spirv.func @f(%m: !matrix, %n: !transposed) "None" {
  // expected-error @+1 {{left and result matrices must have equal rows' count}}
  %0 = spirv.MatrixTimesMatrix %n, %m : !transposed, !matrix -> !spirv.matrix<2 x vector<3xf32>>
  spirv.Return
}

// -----

!matrix = !spirv.matrix<2 x vector<3xf32>>
spirv.func @f(%m: !matrix, %n: !spirv.matrix<3 x vector<2xf16>>) "None" {
  // expected-error @+1 {{left and result matrices' component type must be the same}}
  %0 = spirv.MatrixTimesMatrix %n, %m : !spirv.matrix<3 x vector<2xf16>>, !matrix -> !spirv.matrix<2 x vector<2xf32>>
  spirv.Return
}

// -----

!rows = !spirv.array<2 x vector<2xf32>>
!a = !spirv.coopmatrix<8x4xf32, Subgroup, MatrixA>
spirv.func @f(%i: i32, %ap: !spirv.ptr<!rows, Workgroup>) "None" {
  // expected-error @+1 {{Pointer must point to a scalar or vector type but provided '!spirv.array<2 x vector<2xf32>>'}}
  %0 = spirv.KHR.CooperativeMatrixLoad %ap, %i, <RowMajor> : !spirv.ptr<!rows, Workgroup>, i32 -> !a
  spirv.Return
}

// -----

!a = !spirv.coopmatrix<8x4xf32, Subgroup, MatrixA>
spirv.func @f(%i: i32, %fp: !spirv.ptr<f32, Workgroup>) "None" {
  // expected-error @+1 {{not compatible with memory operand 'MakePointerAvailable'}}
  %0 = spirv.KHR.CooperativeMatrixLoad %fp, %i, <RowMajor>, <MakePointerAvailable> : !spirv.ptr<f32, Workgroup>, i32 -> !a
  spirv.Return
}

// -----

!a = !spirv.coopmatrix<8x4xf32, Subgroup, MatrixA>
spirv.func @f(%i: i32, %fp: !spirv.ptr<f32, Workgroup>) "None" {
  // expected-error @+1 {{missing value for the 'Aligned' memory operand}}
  %0 = spirv.KHR.CooperativeMatrixLoad %fp, %i, <RowMajor>, <Aligned> : !spirv.ptr<f32, Workgroup>, i32 -> !a
  spirv.Return
}

// -----

!a = !spirv.coopmatrix<8x4xf32, Subgroup, MatrixA>
spirv.func @f(%i: i32, %fp: !spirv.ptr<f32, Workgroup>) "None" {
  // expected-error @+1 {{found alignment attribute for non-'Aligned' memory operand}}
  %0 = spirv.KHR.CooperativeMatrixLoad %fp, %i, <RowMajor>, <Volatile>, 4 : !spirv.ptr<f32, Workgroup>, i32 -> !a
  spirv.Return
}

// -----

!b = !spirv.coopmatrix<4x8xf32, Subgroup, MatrixB>
!c = !spirv.coopmatrix<8x8xf32, Subgroup, MatrixAcc>
spirv.func @f(%ca: !b, %cb: !b, %cc: !c) "None" {
  // expected-error @+1 {{operand #0 must be of use 'MatrixA'}}
  %0 = spirv.KHR.CooperativeMatrixMulAdd %ca, %cb, %cc : !b, !b -> !c
  spirv.Return
}

// -----

!a = !spirv.coopmatrix<8x4xf32, Subgroup, MatrixA>
!c = !spirv.coopmatrix<8x8xf32, Subgroup, MatrixAcc>
spirv.func @f(%ca: !a, %cb: !spirv.coopmatrix<4x8xf32, Workgroup, MatrixB>, %cc: !c) "None" {
  // expected-error @+1 {{matrix scope mismatch}}
  %0 = spirv.KHR.CooperativeMatrixMulAdd %ca, %cb, %cc : !a, !spirv.coopmatrix<4x8xf32, Workgroup, MatrixB> -> !c
  spirv.Return
}

// -----

!a = !spirv.coopmatrix<8x4xf32, Subgroup, MatrixA>
!c = !spirv.coopmatrix<8x8xf32, Subgroup, MatrixAcc>
spirv.func @f(%ca: !a, %cb: !spirv.coopmatrix<2x8xf32, Subgroup, MatrixB>, %cc: !c) "None" {
  // expected-error @+1 {{matrix size mismatch on dimension 'K'}}
  %0 = spirv.KHR.CooperativeMatrixMulAdd %ca, %cb, %cc : !a, !spirv.coopmatrix<2x8xf32, Subgroup, MatrixB> -> !c
  spirv.Return
}

// -----

!a = !spirv.coopmatrix<8x4xf32, Subgroup, MatrixA>
!b = !spirv.coopmatrix<4x8xf32, Subgroup, MatrixB>
!c = !spirv.coopmatrix<8x8xf32, Subgroup, MatrixAcc>
spirv.func @f(%ca: !a, %cb: !b, %cc: !c) "None" {
  // expected-error @+1 {{Matrix Operands require all matrix element types to be Integer Types}}
  %0 = spirv.KHR.CooperativeMatrixMulAdd %ca, %cb, %cc, <AccSat> : !a, !b -> !c
  spirv.Return
}
