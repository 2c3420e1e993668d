// RUN: spv-opt --split-input-file --verify-diagnostics %s

func.func @f(%i: index) {
  // expected-error @+1 {{custom op 'affine.apply' dimension or symbol index mismatch}}
  %0 = affine.apply affine_map<(i)[n] -> (i)>(%i, %i)
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{'affine.apply' op mapping must produce one value}}
  %0 = "affine.apply"(%i) <{map = affine_map<(i) -> (i, i)>}> : (index) -> index
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{'affine.min' op operand count and affine map dimension and symbol count must match}}
  %0 = affine.min affine_map<(i, j) -> (i)>(%i)
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{'affine.max' op affine map expect at least one result}}
  %0 = affine.max affine_map<(i) -> ()>(%i)
  return
}

// -----

func.func @f(%i: index, %m: memref<4x4xf32>) {
  // expected-error @+1 {{'affine.vector_load' op affine map num results must equal memref rank}}
  %0 = affine.vector_load %m[%i] : memref<4x4xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%d: memref<?xf32>) {
  // expected-error @+1 {{'affine.vector_load' op expects as many subscripts as affine map inputs}}
  %0 = "affine.vector_load"(%d) <{map = affine_map<(i) -> (i)>}> : (memref<?xf32>) -> vector<2xf32>
  return
}

// -----

func.func @f(%i: index, %k: memref<2xi32>) {
  // expected-error @+1 {{'affine.vector_load' op requires memref and vector types of the same elemental type}}
  %0 = affine.vector_load %k[%i] : memref<2xi32>, vector<2xf32>
  return
}

// -----

func.func @f(%i: index, %d: memref<?xf32>) {
  scf.for %j = %i to %i step %i {
  // expected-error @+1 {{'affine.vector_load' op operand cannot be used as a dimension id}}
  %0 = affine.vector_load %d[%j] : memref<?xf32>, vector<2xf32>
  }
  return
}

// -----

func.func @f(%i: index, %d: memref<?xf32>) {
  scf.for %j = %i to %i step %i {
  // expected-error @+1 {{'affine.vector_load' op operand cannot be used as a symbol}}
  %0 = affine.vector_load %d[symbol(%j)] : memref<?xf32>, vector<2xf32>
  }
  return
}
