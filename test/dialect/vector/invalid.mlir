// RUN: spv-opt --split-input-file --verify-diagnostics %s

func.func @f(%n: i32) {
  // expected-error@+1 {{failed to verify that source operand and result have same element type}}
  vector.broadcast %n : i32 to vector<4xf32>
  return
}

// -----

func.func @f(%b: memref<8xf32>) {
  // expected-error@+1 {{source type is not a vector}}
  vector.broadcast %b : memref<8xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%m: vector<2x4xf32>) {
  // expected-error@+1 {{source rank higher than destination rank}}
  vector.broadcast %m : vector<2x4xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error@+1 {{dimension mismatch (4 vs. [4])}}
  vector.broadcast %v : vector<4xf32> to vector<[4]xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error@+1 {{expected position attribute #1 to be a non-negative integer smaller than the corresponding vector dimension or poison (-1)}}
  vector.extract %v[4] : f32 from vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error@+1 {{expected position attribute of rank no greater than vector rank}}
  vector.extract %v[0, 0] : f32 from vector<4xf32>
  return
}

// -----

func.func @f(%z: vector<f32>) {
  // expected-error@+1 {{expected a scalar instead of a 0-d vector as the result type}}
  vector.extract %z[] : vector<f32> from vector<f32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %i: index) {
  // expected-error@+1 {{mismatch between dynamic and static positions (kDynamic marker but no corresponding dynamic position) -- this can only happen due to an incorrect fold/rewrite}}
  "vector.extract"(%v, %i) <{static_position = array<i64: 0>}> : (vector<4xf32>, index) -> f32
  return
}

// -----

func.func @f(%z: vector<f32>, %v: vector<4xf32>) {
  // expected-error@+1 {{expected a scalar instead of a 0-d vector as the source operand}}
  vector.insert %z, %v[0] : vector<f32> into vector<4xf32>
  return
}

// -----

func.func @f(%s: f32, %v: vector<4xf32>) {
  // expected-error@+1 {{expected position attribute of rank no greater than dest vector rank}}
  vector.insert %s, %v[0, 0] : f32 into vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %m: vector<2x4xf32>) {
  // expected-error@+1 {{expected position attribute rank + source rank to match dest vector rank}}
  vector.insert %v, %m[] : vector<4xf32> into vector<2x4xf32>
  return
}

// -----

func.func @f(%s: f32, %m: vector<2x4xf32>) {
  // expected-error@+1 {{expected position attribute rank to match the dest vector rank}}
  vector.insert %s, %m[0] : f32 into vector<2x4xf32>
  return
}

// -----

func.func @f(%s: f32, %v: vector<4xf32>) {
  // expected-error@+1 {{expected position attribute #1 to be a non-negative integer smaller than the corresponding dest vector dimension}}
  vector.insert %s, %v[-2] : f32 into vector<4xf32>
  return
}

// -----

func.func @f(%h: vector<2xf32>, %m: vector<2x4xf32>) {
  // expected-error@+1 {{expected a source operand of type}}
  vector.insert %h, %m[0] : vector<2xf32> into vector<2x4xf32>
  return
}

// -----

func.func @f(%s: f32) {
  // expected-error@+1 {{number of operands and types do not match: got 1 operands and 4 types}}
  vector.from_elements %s : vector<4xf32>
  return
}

// -----

func.func @f(%s: f32) {
  // expected-error@+1 {{invalid kind of type specified: expected builtin.vector, but found 'f32'}}
  vector.from_elements %s : f32
  return
}

// -----

func.func @f(%s: f32) {
  // expected-error@+1 {{'dest' must be fixed-length vector of any type values, but got 'vector<[1]xf32>'}}
  vector.from_elements %s : vector<[1]xf32>
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error@+1 {{failed to verify that shaped type 'dest' matches 'elements' element count and types}}
  "vector.from_elements"(%n) : (i32) -> vector<1xf32>
  return
}

// -----

func.func @f(%h: vector<2xf32>) {
  // expected-error@+1 {{failed to verify that shaped type 'source' matches 'elements' element count and types}}
  "vector.to_elements"(%h) : (vector<2xf32>) -> f32
  return
}

// -----

func.func @f(%v: vector<4xf32>, %m: vector<2x4xf32>) {
  // expected-error@+1 {{rank mismatch}}
  vector.shuffle %v, %m [0] : vector<4xf32>, vector<2x4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error@+1 {{mask index #1 out of range}}
  vector.shuffle %v, %v [8] : vector<4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error@+1 {{invalid mask length}}
  "vector.shuffle"(%v, %v) <{mask = array<i64>}> : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error@+1 {{mask length mismatch}}
  "vector.shuffle"(%v, %v) <{mask = array<i64: 0>}> : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%m: vector<2x4xf32>) {
  // expected-error@+1 {{dimension mismatch}}
  "vector.shuffle"(%m, %m) <{mask = array<i64: 0>}> : (vector<2x4xf32>, vector<2x4xf32>) -> vector<1x2xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error@+1 {{failed to verify that type of 'result' is double the width of the inputs}}
  vector.interleave %v, %v : vector<4xf32> -> vector<4xf32>
  return
}

// -----

func.func @f(%o: vector<3xf32>) {
  // expected-error@+1 {{failed to verify that the trailing dimension of the source vector has an even number of elements}}
  vector.deinterleave %o : vector<3xf32> -> vector<1xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error@+1 {{expected offsets, sizes and strides attributes of same size}}
  vector.extract_strided_slice %v {offsets = [0], sizes = [2, 2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error@+1 {{expected offsets attribute of rank no greater than vector rank}}
  vector.extract_strided_slice %v {offsets = [0, 0], sizes = [2, 2], strides = [1, 1]} : vector<4xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error@+1 {{expected offsets dimension 0 to be confined to [0, 4)}}
  vector.extract_strided_slice %v {offsets = [4], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error@+1 {{expected strides to be confined to [1, 2)}}
  vector.extract_strided_slice %v {offsets = [0], sizes = [2], strides = [2]} : vector<4xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error@+1 {{expected sum(offsets, sizes) dimension 0 to be confined to [1, 5)}}
  vector.extract_strided_slice %v {offsets = [3], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error@+1 {{expected result type to be 'vector<3xf32>'}}
  vector.extract_strided_slice %v {offsets = [0], sizes = [3], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%l: vector<[4]xf32>) {
  // expected-error@+1 {{expected size at idx=0 to match the corresponding base size from the input vector (2 vs 4)}}
  vector.extract_strided_slice %l {offsets = [0], sizes = [2], strides = [1]} : vector<[4]xf32> to vector<[2]xf32>
  return
}

// -----

func.func @f(%h: vector<2xf32>, %v: vector<4xf32>) {
  // expected-error@+1 {{expected offsets of same size as destination vector rank}}
  vector.insert_strided_slice %h, %v {offsets = [0, 0], strides = [1]} : vector<2xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%h: vector<2xf32>, %v: vector<4xf32>) {
  // expected-error@+1 {{expected strides of same size as source vector rank}}
  vector.insert_strided_slice %h, %v {offsets = [0], strides = [1, 1]} : vector<2xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%m: vector<2x4xf32>, %v: vector<4xf32>) {
  // expected-error@+1 {{expected source rank to be no greater than destination rank}}
  vector.insert_strided_slice %m, %v {offsets = [0], strides = [1, 1]} : vector<2x4xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%h: vector<2xf32>, %v: vector<4xf32>) {
  // expected-error@+1 {{expected sum(offsets, source vector shape) dimension 0 to be confined to [1, 5)}}
  vector.insert_strided_slice %h, %v {offsets = [3], strides = [1]} : vector<2xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %l: vector<[4]xf32>) {
  // expected-error@+1 {{mismatching scalable flags (at source vector idx=0)}}
  vector.insert_strided_slice %v, %l {offsets = [0], strides = [1]} : vector<4xf32> into vector<[4]xf32>
  return
}

// -----

func.func @f(%l: vector<[4]xf32>) {
  // expected-error@+1 {{failed to verify that position is a multiple of the result length.}}
  vector.scalable.extract %l[1] : vector<2xf32> from vector<[4]xf32>
  return
}

// -----

func.func @f(%w: vector<4xi32>, %l: vector<[4]xf32>) {
  // expected-error@+1 {{failed to verify that all of {valueToStore, dest} have same element type}}
  vector.scalable.insert %w, %l[0] : vector<4xi32> into vector<[4]xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error@+1 {{has different source and result element types}}
  vector.shape_cast %v : vector<4xf32> to vector<4xi32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error@+1 {{has different number of elements at source (4) and result (8)}}
  vector.shape_cast %v : vector<4xf32> to vector<2x4xf32>
  return
}

// -----

func.func @f(%l: vector<[4]xf32>) {
  // expected-error@+1 {{has different number of scalable dims at source (1) and result (0)}}
  vector.shape_cast %l : vector<[4]xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%m: vector<2x4xf32>) {
  // expected-error@+1 {{failed to verify that all of {source, result} have same rank}}
  vector.bitcast %m : vector<2x4xf32> to vector<8xi32>
  return
}

// -----

func.func @f(%m: vector<2x4xf32>) {
  // expected-error@+1 {{dimension size mismatch at: 0}}
  vector.bitcast %m : vector<2x4xf32> to vector<4x2xi32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error@+1 {{source/result bitwidth of the minor 1-D vectors must be equal}}
  vector.bitcast %v : vector<4xf32> to vector<4xi8>
  return
}

// -----

func.func @f(%z: vector<f32>) {
  // expected-error@+1 {{source/result bitwidth of the 0-D vector element types must be equal}}
  vector.bitcast %z : vector<f32> to vector<i8>
  return
}

// -----

func.func @f(%st: memref<8xf32, strided<[2]>>) {
  // expected-error@+1 {{expects operand to be a memref with identity layout}}
  vector.type_cast %st : memref<8xf32, strided<[2]>> to memref<vector<8xf32>>
  return
}

// -----

func.func @f(%b: memref<8xf32>) {
  // expected-error@+1 {{expects result to be a memref with identity layout}}
  vector.type_cast %b : memref<8xf32> to memref<2xvector<4xf32>, strided<[2]>>
  return
}

// -----

func.func @f(%b: memref<8xf32>) {
  // expected-error@+1 {{expects result in same memory space}}
  vector.type_cast %b : memref<8xf32> to memref<vector<8xf32>, 1>
  return
}

// -----

func.func @f(%b: memref<8xf32>) {
  // expected-error@+1 {{expects result and operand with same underlying scalar type: 'memref<vector<8xi32>>'}}
  vector.type_cast %b : memref<8xf32> to memref<vector<8xi32>>
  return
}

// -----

func.func @f(%b: memref<8xf32>) {
  // expected-error@+1 {{expects concatenated result and operand shapes to be equal: 'memref<vector<4xf32>>'}}
  vector.type_cast %b : memref<8xf32> to memref<vector<4xf32>>
  return
}

// -----

func.func @f(%m: vector<2x4xf32>) {
  // expected-error@+1 {{vector result rank mismatch: 1}}
  vector.transpose %m, [1, 0] : vector<2x4xf32> to vector<8xf32>
  return
}

// -----

func.func @f(%m: vector<2x4xf32>) {
  // expected-error@+1 {{transposition length mismatch: 1}}
  vector.transpose %m, [1] : vector<2x4xf32> to vector<2x4xf32>
  return
}

// -----

func.func @f(%m: vector<2x4xf32>) {
  // expected-error@+1 {{transposition index out of range: 2}}
  vector.transpose %m, [0, 2] : vector<2x4xf32> to vector<2x4xf32>
  return
}

// -----

func.func @f(%m: vector<2x4xf32>) {
  // expected-error@+1 {{duplicate position index: 0}}
  vector.transpose %m, [0, 0] : vector<2x4xf32> to vector<2x4xf32>
  return
}

// -----

func.func @f(%m: vector<2x4xf32>) {
  // expected-error@+1 {{dimension size mismatch at: 1}}
  vector.transpose %m, [1, 0] : vector<2x4xf32> to vector<2x4xf32>
  return
}

// -----

func.func @f(%s: f32) {
  // expected-error@+1 {{failed to verify that `source` or `punctuation` are not set when printing strings}}
  vector.print %s : f32 str "a"
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{`str` clause can appear at most once in the expansion of the oilist directive}}
  vector.print str "a" str "b"
  return
}

// -----

func.func @f(%m: vector<2x4xf32>) {
  // expected-error@+1 {{unsupported reduction rank: 2}}
  vector.reduction <add>, %m : vector<2x4xf32> into f32
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error@+1 {{unsupported reduction type ''f32'' for kind 'xor'}}
  vector.reduction <xor>, %v : vector<4xf32> into f32
  return
}

// -----

func.func @f(%m: vector<2x4xf32>, %v: vector<4xf32>) {
  // expected-error@+1 {{destination type 'vector<4xf32>' is incompatible with source type 'vector<2x4xf32>'}}
  vector.multi_reduction <add>, %m, %v [1] : vector<2x4xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%m: vector<2x4xf32>, %v: vector<4xf32>) {
  // expected-error@+1 {{reduction dimension 2 has to be less than 2}}
  vector.scan <add>, %m, %v {inclusive = true, reduction_dim = 2} : vector<2x4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%m: vector<2x4xf32>) {
  // expected-error@+1 {{initial value rank 2 has to be equal to 1}}
  vector.scan <add>, %m, %m {inclusive = true, reduction_dim = 0} : vector<2x4xf32>, vector<2x4xf32>
  return
}

// -----

func.func @f(%m: vector<2x4xf32>, %v: vector<4xf32>) {
  // expected-error@+1 {{incompatible input/initial value shapes}}
  vector.scan <add>, %m, %v {inclusive = true, reduction_dim = 1} : vector<2x4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%m: vector<2x4xf32>, %v: vector<4xf32>) {
  // expected-error@+1 {{unsupported reduction type 'f32' for kind 'or'}}
  vector.scan <or>, %m, %v {inclusive = true, reduction_dim = 0} : vector<2x4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error@+1 {{expected at least 2 operands}}
  vector.outerproduct %v : vector<4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%s: f32, %v: vector<4xf32>) {
  // expected-error@+1 {{expected vector type for operand #1}}
  vector.outerproduct %s, %v : f32, vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error@+1 {{expected 'kind' attribute of type CombiningKind (e.g. 'vector.kind<add>')}}
  vector.outerproduct %v, %v {kind = 1} : vector<4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%m: vector<2x4xf32>, %v: vector<4xf32>) {
  // expected-error@+1 {{expected 1-d vector for operand #1}}
  vector.outerproduct %m, %v : vector<2x4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %m: vector<2x4xf32>) {
  // expected-error@+1 {{expected 1-d vector for operand #2}}
  vector.outerproduct %v, %m : vector<4xf32>, vector<2x4xf32>
  return
}

// -----

func.func @f(%l: vector<[4]xf32>, %v: vector<4xf32>) {
  // expected-error@+1 {{expected either both or only #2 operand dim to be scalable}}
  vector.outerproduct %l, %v : vector<[4]xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error@+1 {{unsupported outerproduct type}}
  vector.outerproduct %v, %v {kind = #vector.kind<and>} : vector<4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %s: f32) {
  // expected-error@+1 {{expected 1-d vector result}}
  "vector.outerproduct"(%v, %s) : (vector<4xf32>, f32) -> vector<2x4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error@+1 {{expected #1 operand dim to match result dim #1}}
  "vector.outerproduct"(%v, %v) : (vector<4xf32>, vector<4xf32>) -> vector<2x4xf32>
  return
}

// -----

func.func @f(%h: vector<2xf32>, %v: vector<4xf32>) {
  // expected-error@+1 {{expected operand #3 of same type as result type}}
  "vector.outerproduct"(%h, %v, %v) : (vector<2xf32>, vector<4xf32>, vector<4xf32>) -> vector<2x4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %s: f32) {
  // expected-error@+1 {{expected "iterator_types" array attribute}}
  vector.contract {} %v, %v, %s : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%v: vector<4xf32>, %s: f32) {
  // expected-error@+1 {{unexpected iterator_type (window)}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["window"]} %v, %v, %s : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%v: vector<4xf32>, %s: f32, %on: vector<4xi1>) {
  // expected-error@+1 {{expected zero or exactly 2 vector mask operands}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %v, %v, %s, %on : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%v: vector<4xf32>, %w: vector<4xi32>, %s: f32) {
  // expected-error@+1 {{failed to verify that lhs and rhs have same element type}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %v, %w, %s : vector<4xf32>, vector<4xi32> into f32
  return
}

// -----

func.func @f(%u: vector<4xui32>, %n: i32) {
  // expected-error@+1 {{only supports signless integer types}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %u, %u, %n : vector<4xui32>, vector<4xui32> into i32
  return
}

// -----

func.func @f(%v: vector<4xf32>, %s: f32) {
  // expected-error@+1 {{expected an indexing map for each vector operand}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>], iterator_types = ["reduction"]} %v, %v, %s : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%v: vector<4xf32>, %s: f32) {
  // expected-error@+1 {{expected indexing map 0 to have no symbols}}
  vector.contract {indexing_maps = [affine_map<(k)[s] -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %v, %v, %s : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%v: vector<4xf32>, %s: f32) {
  // expected-error@+1 {{expected indexing map 0 to have 2 number of inputs}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction", "parallel"]} %v, %v, %s : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%v: vector<4xf32>, %s: f32) {
  // expected-error@+1 {{expected indexing map 2 to have 0 number of outputs}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> (k)>], iterator_types = ["reduction"]} %v, %v, %s : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%v: vector<4xf32>, %s: f32) {
  // expected-error@+1 {{expected indexing map 0 to be a projected permutation of its inputs}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k + 1)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %v, %v, %s : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%v: vector<4xf32>, %s: f32) {
  // expected-error@+1 {{expected at least one contracting dimension pair}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["parallel"]} %v, %v, %s : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%v: vector<4xf32>, %h: vector<2xf32>, %s: f32) {
  // expected-error@+1 {{invalid contracting dimension map}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %v, %h, %s : vector<4xf32>, vector<2xf32> into f32
  return
}

// -----

func.func @f(%m: vector<2x4xf32>, %q: vector<4x4xf32>, %h: vector<2xf32>) {
  // expected-error@+1 {{invalid batch dimension map}}
  vector.contract {indexing_maps = [affine_map<(b, k) -> (b, k)>, affine_map<(b, k) -> (b, k)>, affine_map<(b, k) -> (b)>], iterator_types = ["parallel", "reduction"]} %m, %q, %h : vector<2x4xf32>, vector<4x4xf32> into vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error@+1 {{invalid accumulator/result vector shape}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> (k)>], iterator_types = ["reduction"]} %v, %v, %v : vector<4xf32>, vector<4xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%m: vector<2x4xf32>, %v: vector<4xf32>) {
  // expected-error@+1 {{invalid accumulator/result vector shape, expected: 'vector<2xf32>'}}
  vector.contract {indexing_maps = [affine_map<(b, k) -> (b, k)>, affine_map<(b, k) -> (b, k)>, affine_map<(b, k) -> (b)>], iterator_types = ["parallel", "reduction"]} %m, %m, %v : vector<2x4xf32>, vector<2x4xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%m: vector<2x4xf32>, %v: vector<4xf32>) {
  // expected-error@+1 {{expected all dimensions to be either a LHS or a RHS dimension}}
  vector.contract {indexing_maps = [affine_map<(b, k, j) -> (b, k)>, affine_map<(b, k, j) -> (b, k)>, affine_map<(b, k, j) -> (j)>], iterator_types = ["parallel", "reduction", "parallel"]} %m, %m, %v : vector<2x4xf32>, vector<2x4xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %s: f32) {
  // expected-error@+1 {{unsupported contraction type}}
  vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<xor>} %v, %v, %s : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%st: memref<8xf32, strided<[2]>>, %i: index) {
  // expected-error@+1 {{most minor memref dim must have unit stride}}
  vector.load %st[%i] : memref<8xf32, strided<[2]>>, vector<4xf32>
  return
}

// -----

func.func @f(%b: memref<8xf32>, %i: index) {
  // expected-error@+1 {{destination memref has lower rank than the result vector}}
  vector.load %b[%i] : memref<8xf32>, vector<2x4xf32>
  return
}

// -----

func.func @f(%bv: memref<8xvector<4xf32>>, %i: index) {
  // expected-error@+1 {{base memref and result vector types should match}}
  vector.load %bv[%i] : memref<8xvector<4xf32>>, vector<2xf32>
  return
}

// -----

func.func @f(%b: memref<8xf32>, %i: index) {
  // expected-error@+1 {{base and result element types should match}}
  vector.load %b[%i] : memref<8xf32>, vector<4xi32>
  return
}

// -----

func.func @f(%b: memref<8xf32>, %i: index) {
  // expected-error@+1 {{'vector.load' op attribute 'alignment' failed to satisfy constraint: 64-bit signless integer attribute whose value is positive and whose value is a power of two > 0}}
  vector.load %b[%i] {alignment = 6} : memref<8xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%m: vector<2x4xf32>, %b: memref<8xf32>, %i: index) {
  // expected-error@+1 {{source memref has lower rank than the vector to store}}
  vector.store %m, %b[%i] : memref<8xf32>, vector<2x4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %b: memref<8xf32>) {
  // expected-error@+1 {{requires 1 indices}}
  vector.store %v, %b[] : memref<8xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%b: memref<8xf32>, %i: index, %on: vector<4xi1>, %w: vector<4xi32>) {
  // expected-error@+1 {{base and result element type should match}}
  vector.maskedload %b[%i], %on, %w : memref<8xf32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  return
}

// -----

func.func @f(%b: memref<8xf32>, %i: index, %on: vector<4xi1>, %h: vector<2xf32>) {
  // expected-error@+1 {{expected pass_thru of same type as result type}}
  vector.maskedload %b[%i], %on, %h : memref<8xf32>, vector<4xi1>, vector<2xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%b: memref<8xf32>, %i: index, %two: vector<2xi1>, %v: vector<4xf32>) {
  // expected-error@+1 {{expected valueToStore shape to match mask shape}}
  vector.maskedstore %b[%i], %two, %v : memref<8xf32>, vector<2xi1>, vector<4xf32>
  return
}

// -----

func.func @f(%b: memref<8xf32>, %i: index, %two: vector<2xi1>, %v: vector<4xf32>) {
  // expected-error@+1 {{expected valueToStore dim to match mask dim}}
  vector.compressstore %b[%i], %two, %v : memref<8xf32>, vector<2xi1>, vector<4xf32>
  return
}

// -----

func.func @f(%b: memref<8xf32>, %i: index, %at: vector<2xi32>, %on: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error@+1 {{expected valueToStore dim to match indices dim}}
  vector.scatter %b[%i][%at], %on, %v : memref<8xf32>, vector<2xi32>, vector<4xi1>, vector<4xf32>
  return
}

// -----

func.func @f(%b: memref<8xf32>, %i: index, %w: vector<4xi32>, %two: vector<2xi1>, %v: vector<4xf32>) {
  // expected-error@+1 {{expected result dim to match mask dim}}
  vector.gather %b[%i][%w], %two, %v : memref<8xf32>, vector<4xi32>, vector<2xi1>, vector<4xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%b: memref<8xf32>, %i: index, %s: f32) {
  // expected-error@+1 {{requires two types}}
  vector.transfer_read %b[%i], %s  : memref<8xf32>
  return
}

// -----

func.func @f(%b: memref<8xf32>, %i: index, %s: f32) {
  // expected-error@+1 {{requires vector type}}
  vector.transfer_read %b[%i], %s  : memref<8xf32>, f32
  return
}

// -----

func.func @f(%v: vector<4xf32>, %i: index, %s: f32) {
  // expected-error@+1 {{requires memref or ranked tensor type}}
  vector.transfer_read %v[%i], %s  : vector<4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%b: memref<8xf32>, %i: index, %s: f32) {
  // expected-error@+1 {{expected a custom permutation_map when rank(source) != rank(destination)}}
  vector.transfer_read %b[%i], %s  : memref<8xf32>, vector<2x4xf32>
  return
}

// -----

func.func @f(%b: memref<8xf32>, %i: index, %s: f32) {
  // expected-error@+1 {{masked attribute has been removed. Use in_bounds instead.}}
  vector.transfer_read %b[%i], %s {masked} : memref<8xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%b: memref<8xf32>, %i: index, %s: f32) {
  // expected-error@+1 {{expects the in_bounds attr of same rank as permutation_map results: affine_map<(d0) -> (d0)> vs inBounds of size: 2}}
  vector.transfer_read %b[%i], %s {in_bounds = [true, true]} : memref<8xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%b: memref<8xf32>, %i: index, %s: f32) {
  // expected-error@+1 {{requires the bitwidth of the minor 1-D vector to be an integral multiple of the bitwidth of the source element type}}
  vector.transfer_read %b[%i], %s  : memref<8xf32>, vector<3xi8>
  return
}

// -----

func.func @f(%b: memref<8xf32>, %i: index, %s: f32) {
  // expected-error@+1 {{requires permutation_map without symbols}}
  vector.transfer_read %b[%i], %s {permutation_map = affine_map<(i)[s] -> (i)>} : memref<8xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%b: memref<8xf32>, %i: index, %s: f32) {
  // expected-error@+1 {{requires a permutation_map with input dims of the same rank as the source type}}
  vector.transfer_read %b[%i], %s {permutation_map = affine_map<(i, j) -> (i)>} : memref<8xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%b: memref<8xf32>, %i: index, %s: f32) {
  // expected-error@+1 {{requires a permutation_map with result dims of the same rank as the vector type}}
  vector.transfer_read %b[%i], %s {permutation_map = affine_map<(i) -> (i, 0)>} : memref<8xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%b: memref<8xf32>, %i: index, %s: f32, %on: vector<4xi1>) {
  // expected-error@+1 {{expected the same rank for the vector and the results of the permutation map}}
  vector.transfer_read %b[%i], %s, %on {permutation_map = affine_map<(i) -> (i, 0)>} : memref<8xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%b: memref<8xf32>, %i: index, %s: f32) {
  // expected-error@+1 {{requires a projected permutation_map (at most one dim or the zero constant can appear in each result)}}
  vector.transfer_read %b[%i], %s {permutation_map = affine_map<(i) -> (i * 2)>} : memref<8xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%b: memref<8xf32>, %i: index, %s: f32) {
  // expected-error@+1 {{requires a permutation_map that is a permutation (found one dim used more than once)}}
  vector.transfer_read %b[%i], %s {permutation_map = affine_map<(i) -> (i, i)>} : memref<8xf32>, vector<2x4xf32>
  return
}

// -----

func.func @f(%bv: memref<8xvector<4xf32>>, %i: index, %v: vector<4xf32>, %on: vector<4xi1>) {
  // expected-error@+1 {{does not support masks with vector element type}}
  vector.transfer_read %bv[%i], %v, %on  : memref<8xvector<4xf32>>, vector<2x4xf32>
  return
}

// -----

func.func @f(%b: memref<8xf32>, %i: index, %n: i32) {
  // expected-error@+1 {{requires formal padding and source of the same elemental type}}
  "vector.transfer_read"(%b, %i, %n) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(i) -> (i)>}> : (memref<8xf32>, index, i32) -> vector<4xf32>
  return
}

// -----

func.func @f(%b: memref<8xf32>, %i: index, %s: f32, %two: vector<2xi1>) {
  // expected-error@+1 {{inferred mask type ('vector<4xi1>') and mask operand type ('vector<2xi1>') don't match}}
  "vector.transfer_read"(%b, %i, %s, %two) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 1>, permutation_map = affine_map<(i) -> (i)>}> : (memref<8xf32>, index, f32, vector<2xi1>) -> vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %b: memref<8xf32>, %i: index) {
  // expected-error@+1 {{should not have broadcast dimensions}}
  vector.transfer_write %v, %b[%i] {permutation_map = affine_map<(i) -> (0)>} : vector<4xf32>, memref<8xf32>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{array attr must have length 1 for 0-D vectors}}
  vector.constant_mask [] : vector<i1>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{mask dim size must be either 0 or 1 for 0-D vectors}}
  vector.constant_mask [2] : vector<i1>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{must specify array attr of size equal vector result rank}}
  vector.constant_mask [1, 1] : vector<4xi1>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{array attr of size out of bounds of vector result dimension size}}
  vector.constant_mask [5] : vector<4xi1>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{only supports 'none set' or 'all set' scalable dimensions}}
  vector.constant_mask [2] : vector<[4]xi1>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{expected all mask dim sizes to be zeros, as a result of conjunction with zero mask dim}}
  vector.constant_mask [0, 1] : vector<2x2xi1>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{must specify exactly one operand for 0-D create_mask}}
  vector.create_mask : vector<i1>
  return
}

// -----

func.func @f(%i: index) {
  // expected-error@+1 {{must specify an operand for each result vector dimension}}
  vector.create_mask %i, %i : vector<4xi1>
  return
}

// -----

func.func @f(%on: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error@+1 {{expects a result if passthru operand is provided}}
  vector.mask %on, %v { } : vector<4xi1>
  return
}

// -----

func.func @f(%on: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error@+1 {{expects number of results to match mask region yielded values}}
  vector.mask %on { vector.yield %v : vector<4xf32> } : vector<4xi1>
  return
}

// -----

func.func @f(%on: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error@+1 {{expects a MaskableOpInterface within the mask region}}
  vector.mask %on { vector.fma %v, %v, %v : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return
}

// -----

func.func @f(%two: vector<2xi1>, %v: vector<4xf32>) {
  // expected-error@+1 {{expects a 'vector<4xi1>' mask for the maskable operation}}
  vector.mask %two { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<2xi1> -> f32
  return
}

// -----

func.func @f(%on: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error@+1 {{expects result type to match maskable operation result type}}
  vector.mask %on { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> i32
  return
}

// -----

func.func @f(%on: vector<4xi1>, %s: f32, %v: vector<4xf32>) {
  // expected-error@+1 {{doesn't expect a passthru argument for this maskable operation}}
  vector.mask %on, %s { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return
}

// -----

func.func @f(%on: vector<4xi1>) {
  // expected-error@+1 {{expects only one operation to mask}}
  vector.mask %on { vector.print vector.print } : vector<4xi1>
  return
}

// -----

func.func @f(%on: vector<4xi1>, %v: vector<4xf32>, %s: f32) {
  // expected-error@+1 {{expects all the results from the MaskableOpInterface to match all the values returned by the terminator}}
  vector.mask %on { vector.reduction <add>, %v : vector<4xf32> into f32 vector.yield %s : f32 } : vector<4xi1> -> f32
  return
}

// -----

func.func @f(%on: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error@+1 {{expects number of results to match maskable operation number of results}}
  vector.mask %on { vector.reduction <add>, %v : vector<4xf32> into f32 vector.yield } : vector<4xi1>
  return
}
