// RUN: spv-opt --split-input-file --verify-diagnostics %s

spirv.func @f(%x: f32, %y: f32) "None" {
  // expected-error @+1 {{operand #0 must be 8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or Cooperative Matrix of 8/16/32/64-bit integer values, but got 'f32'}}
  %0 = spirv.IAdd %x, %y : f32
  spirv.Return
}

// -----

spirv.func @f(%x: f32, %y: f32) "None" {
  // expected-error @+1 {{'operand1' must be 8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16, but got 'f32'}}
  %0 = spirv.IEqual %x, %y : f32
  spirv.Return
}

// -----

spirv.func @f(%i: i32, %j: i32) "None" {
  // expected-error @+1 {{expected spirv.struct type with two members}}
  %0 = spirv.IAddCarry %i, %j : i32
  spirv.Return
}

// -----

spirv.func @f(%i: i32, %j: i32) "None" {
  // expected-error @+1 {{expected result struct type containing two members}}
  %0 = "spirv.IAddCarry"(%i, %j) : (i32, i32) -> !spirv.struct<(i32)>
  spirv.Return
}

// -----

spirv.func @f(%i: i32, %j: i32) "None" {
  // expected-error @+1 {{expected all operand types and struct member types are the same}}
  %0 = spirv.ISubBorrow %i, %j : !spirv.struct<(i32, i64)>
  spirv.Return
}

// -----

spirv.func @f(%x: f32, %v: vector<2xf32>) "None" {
  // expected-error @+1 {{vector operand and result type mismatch}}
  %0 = spirv.VectorTimesScalar %v, %x : (vector<2xf32>, f32) -> vector<3xf32>
  spirv.Return
}

// -----

spirv.func @f(%h: f16, %v: vector<2xf32>) "None" {
  // expected-error @+1 {{scalar operand and result element type match}}
  %0 = spirv.VectorTimesScalar %v, %h : (vector<2xf32>, f16) -> vector<2xf32>
  spirv.Return
}

// -----

spirv.func @f(%x: f32, %y: f32, %c2: vector<2xi1>) "None" {
  // expected-error @+1 {{result expected to be of vector type when condition is of vector type}}
  %0 = spirv.Select %c2, %x, %y : vector<2xi1>, f32
  spirv.Return
}

// -----

spirv.func @f(%t: vector<3xf32>, %c2: vector<2xi1>) "None" {
  // expected-error @+1 {{result should have the same number of elements as the condition when condition is of vector type}}
  %0 = spirv.Select %c2, %t, %t : vector<2xi1>, vector<3xf32>
  spirv.Return
}

// -----

spirv.func @f(%i: i32) "None" {
  // expected-error @+1 {{result type must be different from operand type}}
  %0 = spirv.Bitcast %i : i32 to i32
  spirv.Return
}

// -----

spirv.func @f(%l: i64) "None" {
  // expected-error @+1 {{unhandled bit cast conversion from non-pointer type to pointer type}}
  %0 = spirv.Bitcast %l : i64 to !spirv.ptr<f32, Workgroup>
  spirv.Return
}

// -----

spirv.func @f(%i: i32) "None" {
  // expected-error @+1 {{mismatch in result type bitwidth 64 and operand type bitwidth 32}}
  %0 = spirv.Bitcast %i : i32 to f64
  spirv.Return
}

// -----

spirv.func @f(%i: i32) "None" {
  // expected-error @+1 {{expected the different bit widths for operand type and result type, but provided 'i32' and 'si32'}}
  %0 = spirv.SConvert %i : i32 to si32
  spirv.Return
}

// -----

!a = !spirv.coopmatrix<8x4xf32, Subgroup, MatrixA>
spirv.func @f(%ca: !a) "None" {
  // expected-error @+1 {{requires the same shape for all operands and results}}
  %0 = spirv.ConvertFToS %ca : !a to !spirv.coopmatrix<4x4xi32, Subgroup, MatrixA>
  spirv.Return
}

// -----

spirv.func @f(%fp: !spirv.ptr<f32, Workgroup>) "None" {
  // expected-error @+1 {{result must be a scalar type of unsigned integer}}
  %0 = spirv.ConvertPtrToU %fp : !spirv.ptr<f32, Workgroup> to si32
  spirv.Return
}

// -----

spirv.func @f(%gp: !spirv.ptr<i32, Generic>) "None" {
  // expected-error @+1 {{pointer must point to the Workgroup, CrossWorkgroup, or Function Storage Class}}
  %0 = spirv.PtrCastToGeneric %gp : !spirv.ptr<i32, Generic> to !spirv.ptr<i32, Generic>
  spirv.Return
}

// -----

spirv.func @f(%fp: !spirv.ptr<f32, Workgroup>) "None" {
  // expected-error @+1 {{pointer type must be of storage class Generic}}
  %0 = spirv.GenericCastToPtr %fp : !spirv.ptr<f32, Workgroup> to !spirv.ptr<f32, Workgroup>
  spirv.Return
}

// -----

spirv.func @f(%gp: !spirv.ptr<i32, Generic>) "None" {
  // expected-error @+1 {{pointer operand's pointee type must have the same as the op result type, but found 'i32' vs 'f32'}}
  %0 = spirv.GenericCastToPtr %gp : !spirv.ptr<i32, Generic> to !spirv.ptr<f32, Workgroup>
  spirv.Return
}

// -----

spirv.func @f(%i: i32, %j: i32) "None" {
  // expected-error @+1 {{requires Packed Vector Format attribute for integer vector operands}}
  %0 = spirv.SDot %i, %j : i32 -> i32
  spirv.Return
}

// -----

spirv.func @f(%l: i64) "None" {
  // expected-error @+1 {{with specified Packed Vector Format (PackedVectorFormat4x8Bit) requires integer vector operands to be 32-bits wide}}
  %0 = spirv.SDot %l, %l, <PackedVectorFormat4x8Bit> : i64 -> i64
  spirv.Return
}

// -----

spirv.func @f(%b4: vector<4xi8>) "None" {
  // expected-error @+1 {{with invalid format attribute for vector operands of type 'vector<4xi8>'}}
  %0 = spirv.UDot %b4, %b4, <PackedVectorFormat4x8Bit> : vector<4xi8> -> i32
  spirv.Return
}

// -----

spirv.func @f(%b4: vector<4xi8>) "None" {
  // expected-error @+1 {{result type has insufficient bit-width (16 bits) for the specified vector operand type (32 bits)}}
  %0 = spirv.SUDot %b4, %b4 : vector<4xi8> -> i16
  spirv.Return
}

// -----

spirv.func @f(%x: f32) "None" {
  // expected-error @+1 {{result type must be a struct type with two memebers}}
  %0 = spirv.GL.FrexpStruct %x : f32 -> !spirv.struct<(f32)>
  spirv.Return
}

// -----

!pair = !spirv.struct<(i32, i32)>
spirv.func @f(%x: f32) "None" {
  // expected-error @+1 {{member zero of the resulting struct type must be the same type as the operand}}
  %0 = spirv.GL.FrexpStruct %x : f32 -> !pair
  spirv.Return
}

// -----

spirv.func @f(%x: f32) "None" {
  // expected-error @+1 {{member one of the resulting struct type must be a scalar or vector of 32 bit integer type}}
  %0 = spirv.GL.FrexpStruct %x : f32 -> !spirv.struct<(f32, i64)>
  spirv.Return
}

// -----

spirv.func @f(%v: vector<2xf32>) "None" {
  // expected-error @+1 {{member one of the resulting struct type must have the same number of components as the operand type}}
  %0 = spirv.GL.FrexpStruct %v : vector<2xf32> -> !spirv.struct<(vector<2xf32>, i32)>
  spirv.Return
}

// -----

spirv.func @f(%i: i32, %v: vector<2xf32>) "None" {
  // expected-error @+1 {{operands must both be scalars or vectors}}
  %0 = spirv.GL.Ldexp %v : vector<2xf32>, %i : i32 -> vector<2xf32>
  spirv.Return
}

// -----

spirv.func @f(%u: vector<2xi32>, %t: vector<3xf32>) "None" {
  // expected-error @+1 {{operands must have the same number of elements}}
  %0 = spirv.GL.Ldexp %t : vector<3xf32>, %u : vector<2xi32> -> vector<3xf32>
  spirv.Return
}
