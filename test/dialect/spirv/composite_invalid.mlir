// RUN: spv-opt --split-input-file --verify-diagnostics %s

!a = !spirv.coopmatrix<8x4xf32, Subgroup, MatrixA>
spirv.func @f(%x: f32, %y: f32) "None" {
  // expected-error @+1 {{has incorrect number of operands: expected 1, but provided 2}}
  %0 = spirv.CompositeConstruct %x, %y : (f32, f32) -> !a
  spirv.Return
}

// -----

!pair = !spirv.struct<(i32, i32)>
spirv.func @f(%i: i32) "None" {
  // expected-error @+1 {{expected to return a vector or cooperative matrix when the number of constituents is less than what the result needs}}
  %0 = spirv.CompositeConstruct %i : (i32) -> !pair
  spirv.Return
}

// -----

!pair = !spirv.struct<(i32, i32)>
spirv.func @f(%i: i32, %x: f32) "None" {
  // expected-error @+1 {{operand type mismatch: expected operand type 'i32', but provided 'f32'}}
  %0 = spirv.CompositeConstruct %i, %x : (i32, f32) -> !pair
  spirv.Return
}

// -----

!pair = !spirv.struct<(i32, i32)>
spirv.func @f(%pair: !pair) "None" {
  // expected-error @+1 {{operand type mismatch: expected operand to have a scalar or vector type, but provided '!spirv.struct<(i32, i32)>'}}
  %0 = spirv.CompositeConstruct %pair : (!pair) -> vector<2xi32>
  spirv.Return
}

// -----

spirv.func @f(%x: f32, %u: vector<2xi32>) "None" {
  // expected-error @+1 {{operand element type mismatch: expected to be 'f32', but provided 'i32'}}
  %0 = spirv.CompositeConstruct %u, %x : (vector<2xi32>, f32) -> vector<3xf32>
  spirv.Return
}

// -----

spirv.func @f(%v: vector<2xf32>) "None" {
  // expected-error @+1 {{has incorrect number of operands: expected 3, but provided 4}}
  %0 = spirv.CompositeConstruct %v, %v : (vector<2xf32>, vector<2xf32>) -> vector<3xf32>
  spirv.Return
}

// -----

spirv.func @f(%v: vector<2xf32>) "None" {
  // expected-error @+1 {{expected at least one index for spirv.CompositeExtract}}
  %0 = spirv.CompositeExtract %v[] : vector<2xf32>
  spirv.Return
}

// -----

spirv.func @f(%v: vector<2xf32>) "None" {
  // expected-error @+1 {{index 2 out of bounds for 'vector<2xf32>'}}
  %0 = spirv.CompositeExtract %v[2 : i32] : vector<2xf32>
  spirv.Return
}

// -----

spirv.func @f(%v: vector<2xf32>) "None" {
  // expected-error @+1 {{cannot extract from non-composite type 'f32' with index 0}}
  %0 = spirv.CompositeExtract %v[0 : i32, 0 : i32] : vector<2xf32>
  spirv.Return
}

// -----

spirv.func @f(%v: vector<2xf32>) "None" {
  // expected-error @+1 {{expected an 32-bit integer for index, but found '"x"'}}
  %0 = spirv.CompositeExtract %v["x"] : vector<2xf32>
  spirv.Return
}

// -----

spirv.func @f(%v: vector<2xf32>) "None" {
  // expected-error @+1 {{expected a 32-bit integer array attribute for 'indices'}}
  %0 = spirv.CompositeExtract %v 1 : i32 : vector<2xf32>
  spirv.Return
}

// -----

spirv.func @f(%v: vector<2xf32>) "None" {
  // expected-error @+1 {{invalid result type: expected 'f32' but provided 'i32'}}
  %0 = "spirv.CompositeExtract"(%v) <{indices = [0 : i32]}> : (vector<2xf32>) -> i32
  spirv.Return
}

// -----

spirv.func @f(%i: i32, %v: vector<2xf32>) "None" {
  // expected-error @+1 {{object operand type should be 'f32', but found 'i32'}}
  %0 = spirv.CompositeInsert %i, %v[0 : i32] : i32 into vector<2xf32>
  spirv.Return
}

// -----

spirv.func @f(%x: f32, %v: vector<2xf32>) "None" {
  // expected-error @+1 {{result type should be the same as the composite type, but found 'vector<2xf32>' vs 'vector<3xf32>'}}
  %0 = "spirv.CompositeInsert"(%x, %v) <{indices = [0 : i32]}> : (f32, vector<2xf32>) -> vector<3xf32>
  spirv.Return
}

// -----

spirv.func @f(%u: vector<2xi32>, %v: vector<2xf32>) "None" {
  // expected-error @+1 {{failed to verify that all of {vector1, vector2, result} have same element type}}
  %0 = spirv.VectorShuffle [0 : i32, 1 : i32] %v, %u : vector<2xf32>, vector<2xi32> -> vector<2xf32>
  spirv.Return
}

// -----

spirv.func @f(%v: vector<2xf32>) "None" {
  // expected-error @+1 {{result type element count (2) mismatch with the number of component selectors (1)}}
  %0 = spirv.VectorShuffle [0 : i32] %v, %v : vector<2xf32>, vector<2xf32> -> vector<2xf32>
  spirv.Return
}

// -----

spirv.func @f(%v: vector<2xf32>) "None" {
  // expected-error @+1 {{component selector 4 out of range: expected to be in [0, 4) or 0xffffffff}}
  %0 = spirv.VectorShuffle [0 : i32, 4 : i32] %v, %v : vector<2xf32>, vector<2xf32> -> vector<2xf32>
  spirv.Return
}
