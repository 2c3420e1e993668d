// RUN: spv-opt --split-input-file --verify-diagnostics %s

func.func @f() {
  // expected-error @+1 {{'memref.alloc' op incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = memref.alloc() : memref<?xf32>
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{'memref.alloc' op symbol operand count does not equal memref symbol count: expected 0, got 1}}
  %0 = memref.alloc()[%i] : memref<4x4xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{custom op 'memref.alloc' 'memref.alloc' op attribute 'alignment' failed to satisfy constraint: 64-bit signless integer attribute whose value is positive and whose value is a power of two > 0}}
  %0 = memref.alloc() {alignment = 3} : memref<4x4xf32>
  return
}

// -----

"gpu.module"() <{sym_name = "m"}> ({
// expected-error @+1 {{'memref.alloca' op requires an ancestor op with AutomaticAllocationScope trait}}
%0 = memref.alloca() : memref<f32>
}) : () -> ()

// -----

func.func @f(%s: memref<4xf32, strided<[2]>>) {
  // expected-error @+1 {{unsupported layout for source memref type 'memref<4xf32, strided<[2]>>'}}
  %0 = memref.realloc %s : memref<4xf32, strided<[2]>> to memref<8xf32>
  return
}

// -----

func.func @f(%d: memref<?xf32>) {
  // expected-error @+1 {{unsupported layout for result memref type 'memref<4xf32, strided<[2]>>'}}
  %0 = memref.realloc %d : memref<?xf32> to memref<4xf32, strided<[2]>>
  return
}

// -----

func.func @f(%d: memref<?xf32>) {
  // expected-error @+1 {{different memory spaces specified for source memref type 'memref<?xf32>' and result memref type 'memref<4xf32, 1>'}}
  %0 = memref.realloc %d : memref<?xf32> to memref<4xf32, 1>
  return
}

// -----

func.func @f(%d: memref<?xf32>) {
  // expected-error @+1 {{different element types specified for source memref type 'memref<?xf32>' and result memref type 'memref<2xi32>'}}
  %0 = memref.realloc %d : memref<?xf32> to memref<2xi32>
  return
}

// -----

func.func @f(%d: memref<?xf32>) {
  // expected-error @+1 {{missing dimension operand for result type 'memref<?xf32>'}}
  %0 = memref.realloc %d : memref<?xf32> to memref<?xf32>
  return
}

// -----

func.func @f(%i: index, %d: memref<?xf32>) {
  // expected-error @+1 {{unnecessary dimension operand for result type 'memref<8xf32>'}}
  %0 = memref.realloc %d(%i) : memref<?xf32> to memref<8xf32>
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @+1 {{'memref.alloca_scope' op along control flow edge from Operation memref.alloca_scope.return to parent: successor operand type #0 'i32' should match successor input type #0 'f32'}}
  %0 = memref.alloca_scope -> f32 {
  // expected-note @+1 {{region branch point}}
  memref.alloca_scope.return %n : i32
  }
  return
}

// -----

// expected-error @+1 {{custom op 'memref.global' type should be static shaped memref, but got 'memref<?xf32>'}}
memref.global @g : memref<?xf32>

// -----

// expected-error @+1 {{custom op 'memref.global' initial value should be a unit or elements attribute}}
memref.global @g : memref<f32> = "text"

// -----

// expected-error @+1 {{'memref.global' op type should be static shaped memref, but got 'memref<?xf32>'}}
"memref.global"() <{sym_name = "g", type = memref<?xf32>}> : () -> ()

// -----

// expected-error @+1 {{'memref.global' op initial value should be a unit or elements attribute, but got 1 : i64}}
"memref.global"() <{sym_name = "g", type = memref<f32>, initial_value = 1}> : () -> ()

// -----

// expected-error @+1 {{'memref.global' op initial value element expected to be of type 'f32', but was of type 'i32'}}
"memref.global"() <{sym_name = "g", type = memref<f32>, initial_value = dense<1> : tensor<i32>}> : () -> ()

// -----

// expected-error @+1 {{'memref.global' op initial value shape expected to be 2 but was 3}}
"memref.global"() <{sym_name = "g", type = memref<2xi32>, initial_value = dense<1> : tensor<3xi32>}> : () -> ()

// -----

func.func @f() {
  // expected-error @+1 {{'memref.get_global' op 'f' does not reference a valid global memref}}
  %0 = memref.get_global @f : memref<f32>
  return
}

// -----

memref.global @g : memref<i32>
// expected-error @+1 {{'memref.get_global' op result type 'memref<f32>' does not match type 'memref<i32>' of the global memref @g}}
%0 = memref.get_global @g : memref<f32>

// -----

func.func @f(%i: index, %m: memref<4x4xf32>) {
  // expected-error @+1 {{'memref.load' op incorrect number of indices for load, expected 2 but got 1}}
  %0 = memref.load %m[%i] : memref<4x4xf32>
  return
}

// -----

func.func @f(%i: index, %x: f32, %m: memref<4x4xf32>) {
  // expected-error @+1 {{'memref.store' op store index operand count not equal to memref rank}}
  memref.store %x, %m[%i] : memref<4x4xf32>
  return
}

// -----

func.func @f(%i: index, %m: memref<4x4xf32>) {
  // expected-error @+1 {{'memref.prefetch' op too few indices}}
  memref.prefetch %m[%i], read, locality<0>, data : memref<4x4xf32>
  return
}

// -----

func.func @f(%z: memref<f32>) {
  // expected-error @+1 {{custom op 'memref.prefetch' rw specifier has to be 'read' or 'write'}}
  memref.prefetch %z[], peek, locality<0>, data : memref<f32>
  return
}

// -----

func.func @f(%z: memref<f32>) {
  // expected-error @+1 {{custom op 'memref.prefetch' cache type has to be 'data' or 'instr'}}
  memref.prefetch %z[], read, locality<0>, texture : memref<f32>
  return
}

// -----

func.func @f(%z: memref<f32>) {
  // expected-error @+1 {{'memref.prefetch' op attribute 'localityHint' failed to satisfy constraint: 32-bit signless integer attribute whose minimum value is 0 whose maximum value is 3}}
  memref.prefetch %z[], read, locality<4>, data : memref<f32>
  return
}

// -----

func.func @f(%i: index, %x: f32, %m: memref<4x4xf32>) {
  // expected-error @+1 {{'memref.atomic_rmw' op expects the number of subscripts to be equal to memref rank}}
  %0 = memref.atomic_rmw addf %x, %m[%i] : (f32, memref<4x4xf32>) -> f32
  return
}

// -----

func.func @f(%x: f32, %z: memref<f32>) {
  // expected-error @+1 {{'memref.atomic_rmw' op with kind 'addi' expects an integer type}}
  %0 = memref.atomic_rmw addi %x, %z[] : (f32, memref<f32>) -> f32
  return
}

// -----

func.func @f(%n: i32, %zi: memref<i32>) {
  // expected-error @+1 {{'memref.atomic_rmw' op with kind 'mulf' expects a floating-point type}}
  %0 = memref.atomic_rmw mulf %n, %zi[] : (i32, memref<i32>) -> i32
  return
}

// -----

func.func @f(%x: f32, %z: memref<f32>) {
  // expected-error @+1 {{'memref.generic_atomic_rmw' op expected single number of entry block arguments}}
  %0 = memref.generic_atomic_rmw %z[] : memref<f32> {
  memref.atomic_yield %x : f32
  }
  return
}

// -----

func.func @f(%x: f32, %z: memref<f32>) {
  // expected-error @+1 {{'memref.generic_atomic_rmw' op expected block argument of the same type result type}}
  %0 = memref.generic_atomic_rmw %z[] : memref<f32> {
  ^bb0(%old: i32):
  memref.atomic_yield %x : f32
  }
  return
}

// -----

func.func @f(%z: memref<f32>) {
  %0 = memref.generic_atomic_rmw %z[] : memref<f32> {
  ^bb0(%old: f32):
  // expected-error @+1 {{body of 'memref.generic_atomic_rmw' should contain only operations with no side effects}}
  %1 = memref.load %z[] : memref<f32>
  memref.atomic_yield %1 : f32
  }
  return
}

// -----

func.func @f(%n: i32, %z: memref<f32>) {
  %0 = memref.generic_atomic_rmw %z[] : memref<f32> {
  ^bb0(%old: f32):
  // expected-error @+1 {{'memref.atomic_yield' op types mismatch between yield op: 'i32' and its parent: 'f32'}}
  memref.atomic_yield %n : i32
  }
  return
}

// -----

func.func @f(%z: memref<f32>, %zi: memref<i32>) {
  // expected-error @+1 {{'memref.copy' op requires the same element type for all operands}}
  memref.copy %z, %zi : memref<f32> to memref<i32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>, %z: memref<f32>) {
  // expected-error @+1 {{'memref.copy' op requires the same shape for all operands}}
  memref.copy %z, %m : memref<f32> to memref<4x4xf32>
  return
}

// -----

func.func @f(%i: index, %z: memref<f32>, %zi: memref<i32>) {
  // expected-error @+1 {{custom op 'memref.dma_start' expected two stride related operands}}
  memref.dma_start %z[], %z[], %i, %zi[], %i : memref<f32>, memref<f32>, memref<i32>
  return
}

// -----

func.func @f(%i: index, %z: memref<f32>, %zi: memref<i32>) {
  // expected-error @+1 {{custom op 'memref.dma_start' fewer/more types expected}}
  memref.dma_start %z[], %z[], %i, %zi[] : memref<f32>, memref<f32>
  return
}

// -----

func.func @f(%i: index, %z: memref<f32>) {
  // expected-error @+1 {{'memref.dma_start' op expected at least 4 operands}}
  "memref.dma_start"(%z, %z, %i) : (memref<f32>, memref<f32>, index) -> ()
  return
}

// -----

func.func @f(%i: index, %z: memref<f32>, %zi: memref<i32>) {
  // expected-error @+1 {{'memref.dma_start' op expected source to be of memref type}}
  "memref.dma_start"(%i, %z, %i, %zi) : (index, memref<f32>, index, memref<i32>) -> ()
  return
}

// -----

func.func @f(%i: index, %m: memref<4x4xf32>, %z: memref<f32>, %zi: memref<i32>) {
  // expected-error @+1 {{'memref.dma_start' op expected at least 6 operands}}
  "memref.dma_start"(%m, %z, %i, %zi) : (memref<4x4xf32>, memref<f32>, index, memref<i32>) -> ()
  return
}

// -----

func.func @f(%i: index, %x: f32, %d: memref<?xf32>, %z: memref<f32>, %zi: memref<i32>) {
  // expected-error @+1 {{'memref.dma_start' op expected destination indices to be of index type}}
  "memref.dma_start"(%z, %d, %x, %i, %zi) : (memref<f32>, memref<?xf32>, f32, index, memref<i32>) -> ()
  return
}

// -----

func.func @f(%x: f32, %z: memref<f32>, %zi: memref<i32>) {
  // expected-error @+1 {{'memref.dma_start' op expected num elements to be of index type}}
  "memref.dma_start"(%z, %z, %x, %zi) : (memref<f32>, memref<f32>, f32, memref<i32>) -> ()
  return
}

// -----

func.func @f(%i: index, %z: memref<f32>, %zi: memref<i32>) {
  // expected-error @+1 {{'memref.dma_start' op incorrect number of operands}}
  "memref.dma_start"(%z, %z, %i, %zi, %i) : (memref<f32>, memref<f32>, index, memref<i32>, index) -> ()
  return
}

// -----

func.func @f(%i: index, %x: f32, %z: memref<f32>, %zi: memref<i32>) {
  // expected-error @+1 {{'memref.dma_start' op expected stride and num elements per stride to be of type index}}
  "memref.dma_start"(%z, %z, %i, %zi, %i, %x) : (memref<f32>, memref<f32>, index, memref<i32>, index, f32) -> ()
  return
}

// -----

func.func @f(%i: index, %zi: memref<i32>) {
  // expected-error @+1 {{'memref.dma_wait' op expected tagIndices to have the same number of elements as the tagMemRef rank, expected 0, but got 1}}
  memref.dma_wait %zi[%i], %i : memref<i32>
  return
}

// -----

func.func @f(%i: index, %z: memref<f32>) {
  // expected-error @+1 {{'memref.dim' op operand #0 must be unranked.memref of any type values or non-0-ranked.memref of any type values, but got 'memref<f32>'}}
  %0 = memref.dim %z, %i : memref<f32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @+1 {{'memref.assume_alignment' op alignment must be power of 2}}
  %0 = memref.assume_alignment %m, 6 : memref<4x4xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @+1 {{'memref.distinct_objects' op operand types and result types must match}}
  %0 = "memref.distinct_objects"(%m) : (memref<4x4xf32>) -> memref<f32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{'memref.distinct_objects' op expected at least one operand}}
  "memref.distinct_objects"() : () -> ()
  return
}

// -----

func.func @f(%d: memref<?xf32>) {
  // expected-error @+2 {{'memref.extract_strided_metadata' op inferred type(s) 'memref<f32>', 'index', 'index', 'index' are incompatible with return type(s) of operation 'memref<f32>', 'index'}}
  // expected-error @+1 {{'memref.extract_strided_metadata' op failed to infer returned types}}
  %0:2 = memref.extract_strided_metadata %d : memref<?xf32> -> memref<f32>, index
  return
}

// -----

func.func @f(%s: memref<4xf32, strided<[2]>>) {
  // expected-error @+1 {{'memref.cast' op operand type 'memref<4xf32, strided<[2]>>' and result type 'memref<4xf32>' are cast incompatible}}
  %0 = memref.cast %s : memref<4xf32, strided<[2]>> to memref<4xf32>
  return
}

// -----

func.func @f(%u: memref<*xf32>) {
  // expected-error @+1 {{'memref.cast' op operand type 'memref<*xf32>' and result type 'memref<*xf32>' are cast incompatible}}
  %0 = memref.cast %u : memref<*xf32> to memref<*xf32>
  return
}

// -----

func.func @f(%s: memref<4xf32, strided<[2]>>) {
  // expected-error @+1 {{'memref.memory_space_cast' op operand type 'memref<4xf32, strided<[2]>>' and result type 'memref<4xf32, 1>' are cast incompatible}}
  %0 = memref.memory_space_cast %s : memref<4xf32, strided<[2]>> to memref<4xf32, 1>
  return
}

// -----

func.func @f(%i: index, %bs: memref<16xi8, strided<[2]>>) {
  // expected-error @+1 {{unsupported map for base memref type 'memref<16xi8, strided<[2]>>'}}
  %0 = memref.view %bs[%i][] : memref<16xi8, strided<[2]>> to memref<f32>
  return
}

// -----

func.func @f(%i: index, %b: memref<16xi8>) {
  // expected-error @+1 {{unsupported map for result memref type 'memref<4xf32, strided<[2]>>'}}
  %0 = memref.view %b[%i][] : memref<16xi8> to memref<4xf32, strided<[2]>>
  return
}

// -----

func.func @f(%i: index, %b: memref<16xi8>) {
  // expected-error @+1 {{different memory spaces specified for base memref type 'memref<16xi8>' and view memref type 'memref<4xf32, 1>'}}
  %0 = memref.view %b[%i][] : memref<16xi8> to memref<4xf32, 1>
  return
}

// -----

func.func @f(%i: index, %b: memref<16xi8>) {
  // expected-error @+1 {{'memref.view' op incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = memref.view %b[%i][] : memref<16xi8> to memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @+1 {{'memref.transpose' op expected a permutation map}}
  %0 = memref.transpose %m (i, j) -> (j, j) : memref<4x4xf32> to memref<4x4xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @+1 {{'memref.transpose' op expected a permutation map of same rank as the input}}
  %0 = memref.transpose %m (i) -> (i) : memref<4x4xf32> to memref<4x4xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @+1 {{'memref.transpose' op result type 'memref<4x4xf32>' is not equivalent to the canonical transposed input type 'memref<4x4xf32, affine_map<(d0, d1) -> (d0 + d1 * 4)>>'}}
  %0 = memref.transpose %m (i, j) -> (j, i) : memref<4x4xf32> to memref<4x4xf32>
  return
}

// -----

func.func @f(%k: memref<2xi32>, %zi: memref<i32>) {
  // expected-error @+1 {{'memref.reshape' op element types of source and destination memref types should be the same}}
  %0 = memref.reshape %zi(%k) : (memref<i32>, memref<2xi32>) -> memref<4x4xf32>
  return
}

// -----

func.func @f(%s: memref<4xf32, strided<[2]>>, %k: memref<2xi32>) {
  // expected-error @+1 {{'memref.reshape' op source memref type should have identity affine map}}
  %0 = memref.reshape %s(%k) : (memref<4xf32, strided<[2]>>, memref<2xi32>) -> memref<4x4xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>, %k: memref<2xi32>) {
  // expected-error @+1 {{'memref.reshape' op result memref type should have identity affine map}}
  %0 = memref.reshape %m(%k) : (memref<4x4xf32>, memref<2xi32>) -> memref<4x4xf32, strided<[8, 1]>>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>, %w: memref<?xi32>) {
  // expected-error @+1 {{'memref.reshape' op cannot use shape operand with dynamic length to reshape to statically-ranked memref type}}
  %0 = memref.reshape %m(%w) : (memref<4x4xf32>, memref<?xi32>) -> memref<4x4xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>, %k: memref<2xi32>) {
  // expected-error @+1 {{'memref.reshape' op length of shape operand differs from the result's memref rank}}
  %0 = memref.reshape %m(%k) : (memref<4x4xf32>, memref<2xi32>) -> memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @+1 {{different element types specified for source type 'memref<4x4xf32>' and result memref type 'memref<2xi32>'}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [2], strides: [1] : memref<4x4xf32> to memref<2xi32>
  return
}

// -----

func.func @f(%i: index, %m: memref<4x4xf32>) {
  // expected-error @+1 {{expected result type with size = dynamic instead of 4 in dim = 0}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [%i], strides: [2] : memref<4x4xf32> to memref<4xf32, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @+1 {{expected result type with offset = 1 instead of 0}}
  %0 = memref.reinterpret_cast %m to offset: [1], sizes: [4], strides: [2] : memref<4x4xf32> to memref<4xf32, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @+1 {{expected result type with stride = 3 instead of 2 in dim = 0}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [3] : memref<4x4xf32> to memref<4xf32, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @+2 {{custom op 'memref.subview' expected integer value}}
  // expected-error @+1 {{custom op 'memref.subview' expected SSA value or integer}}
  %0 = memref.subview %m[0, x] [4, 4] [1, 1] : memref<4x4xf32> to memref<4x4xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @+1 {{expected the number of 'offsets' to match the number of dynamic entries in 'static_offsets' (0 vs 1)}}
  %0 = "memref.subview"(%m) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0, -9223372036854775808>, static_sizes = array<i64: 4, 4>, static_strides = array<i64: 1, 1>}> : (memref<4x4xf32>) -> memref<4x4xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @+1 {{expected mixed offsets rank to match mixed sizes rank (1 vs 2) so the rank of the result type is well-formed.}}
  %0 = memref.subview %m[0] [4, 4] [1, 1] : memref<4x4xf32> to memref<4x4xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @+1 {{expected 2 offset values, got 1}}
  %0 = memref.subview %m[0] [4] [1] : memref<4x4xf32> to memref<4x4xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @+1 {{expected offsets to be non-negative, but got -2}}
  %0 = memref.subview %m[0, -2] [4, 4] [1, 1] : memref<4x4xf32> to memref<4x4xf32>
  return
}

// -----

func.func @f(%d: memref<?xf32>) {
  // expected-error @+1 {{different memory spaces specified for base memref type 'memref<?xf32>' and subview memref type 'memref<4xf32, 1>'}}
  %0 = memref.subview %d[0] [4] [1] : memref<?xf32> to memref<4xf32, 1>
  return
}

// -----

func.func @f(%nl: memref<4xf32, affine_map<(i) -> (i mod 2)>>) {
  // expected-error @+1 {{base type 'memref<4xf32, affine_map<(d0) -> (d0 mod 2)>>' is not strided}}
  %0 = memref.subview %nl[0] [4] [1] : memref<4xf32, affine_map<(i) -> (i mod 2)>> to memref<4xf32, strided<[2]>>
  return
}

// -----

func.func @f(%d: memref<?xf32>) {
  // expected-error @+1 {{expected result rank to be smaller or equal to the source rank, but got 'memref<4x4xf32>'}}
  %0 = memref.subview %d[0] [4] [1] : memref<?xf32> to memref<4x4xf32>
  return
}

// -----

func.func @f(%d: memref<?xf32>) {
  // expected-error @+1 {{expected result type to be 'memref<3xf32, strided<[2]>>' or a rank-reduced version. (mismatch of result sizes), but got 'memref<4xf32, strided<[2]>>'}}
  %0 = memref.subview %d[0] [3] [2] : memref<?xf32> to memref<4xf32, strided<[2]>>
  return
}

// -----

func.func @f(%d: memref<?xf32>) {
  // expected-error @+1 {{expected result element type to be 'f32', but got 'memref<2xi32>'}}
  %0 = memref.subview %d[0] [2] [1] : memref<?xf32> to memref<2xi32>
  return
}

// -----

func.func @f(%d: memref<?xf32>) {
  // expected-error @+1 {{expected result type to be 'memref<4xf32, strided<[1]>>' or a rank-reduced version. (mismatch of result layout), but got 'memref<4xf32, strided<[2]>>'}}
  %0 = memref.subview %d[0] [4] [1] : memref<?xf32> to memref<4xf32, strided<[2]>>
  return
}

// -----

func.func @f(%k: memref<2xi32>) {
  // expected-error @+1 {{offset 0 is out-of-bounds: 2 >= 2}}
  %0 = memref.subview %k[2] [1] [1] : memref<2xi32> to memref<i32, strided<[], offset: 2>>
  return
}

// -----

func.func @f(%k: memref<2xi32>) {
  // expected-error @+1 {{slice along dimension 0 runs out-of-bounds: 2 >= 2}}
  %0 = memref.subview %k[1] [2] [1] : memref<2xi32> to memref<2xi32, strided<[1], offset: 1>>
  return
}

// -----

func.func @f(%d: memref<?xf32>) {
  // expected-error @+1 {{'memref.collapse_shape' op has source rank 1 and result rank 2. This is not a collapse (1 < 2).}}
  %0 = memref.collapse_shape %d [[0]] : memref<?xf32> into memref<4x4xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @+1 {{'memref.collapse_shape' op invalid number of reassociation groups: found 2, expected 1}}
  %0 = memref.collapse_shape %m [[0], [1]] : memref<4x4xf32> into memref<16xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @+1 {{'memref.collapse_shape' op reassociation indices must be contiguous}}
  %0 = memref.collapse_shape %m [[1, 0]] : memref<4x4xf32> into memref<16xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @+1 {{'memref.collapse_shape' op reassociation index 2 is out of bounds}}
  %0 = memref.collapse_shape %m [[0, 1, 2]] : memref<4x4xf32> into memref<16xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @+1 {{'memref.collapse_shape' op collapsed dim (0) must be dynamic if and only if reassociation group is dynamic}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<4x4xf32> into memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @+1 {{'memref.collapse_shape' op collapsed dim size (8) must equal reassociation group size (16)}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<4x4xf32> into memref<8xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @+1 {{'memref.collapse_shape' op expanded rank (2) inconsistent with number of reassociation indices (1)}}
  %0 = memref.collapse_shape %m [[0]] : memref<4x4xf32> into memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @+1 {{'memref.collapse_shape' op rank 0 memrefs can only be extended/collapsed with/from ones}}
  %0 = memref.collapse_shape %m [] : memref<4x4xf32> into memref<f32>
  return
}

// -----

func.func @f(%g: memref<4x4xf32, strided<[8, 1]>>) {
  // expected-error @+1 {{'memref.collapse_shape' op invalid source layout map or collapsing non-contiguous dims}}
  %0 = memref.collapse_shape %g [[0, 1]] : memref<4x4xf32, strided<[8, 1]>> into memref<16xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @+1 {{'memref.collapse_shape' op expected collapsed type to be 'memref<16xf32>' but found 'memref<16xf32, 1>'}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<4x4xf32> into memref<16xf32, 1>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @+1 {{'memref.expand_shape' op has source rank 2 and result rank 1. This is not an expansion (2 > 1).}}
  %0 = memref.expand_shape %m [[0], [1]] output_shape [4] : memref<4x4xf32> into memref<4xf32>
  return
}

// -----

func.func @f(%s: memref<4xf32, strided<[2]>>) {
  // expected-error @+1 {{'memref.expand_shape' op expected expanded type to be 'memref<2x2xf32, strided<[4, 2]>>' but found 'memref<2x2xf32>'}}
  %0 = memref.expand_shape %s [[0, 1]] output_shape [2, 2] : memref<4xf32, strided<[2]>> into memref<2x2xf32>
  return
}

// -----

func.func @f(%k: memref<2xi32>) {
  // expected-error @+1 {{'memref.expand_shape' op expected number of static shape bounds to be equal to the output rank (2) but found 1 inputs instead}}
  %0 = memref.expand_shape %k [[0, 1]] output_shape [2] : memref<2xi32> into memref<2x1xi32>
  return
}

// -----

func.func @f(%k: memref<2xi32>) {
  // expected-error @+1 {{'memref.expand_shape' op invalid output shape provided at pos 0}}
  %0 = memref.expand_shape %k [[0, 1]] output_shape [1, 2] : memref<2xi32> into memref<2x1xi32>
  return
}

// -----

func.func @f(%i: index, %k: memref<2xi32>) {
  // expected-error @+1 {{'memref.expand_shape' op mismatch in dynamic dims in output_shape and static_output_shape: static_output_shape has 0 dynamic dims while output_shape has 1 values}}
  %0 = "memref.expand_shape"(%k, %i) <{reassociation = [[0]], static_output_shape = array<i64: 2>}> : (memref<2xi32>, index) -> memref<2xi32>
  return
}

// -----

func.func @f(%m: memref<1x4xf32>) {
  // expected-error @+1 {{reassociation group 0 is empty}}
  %0 = memref.expand_shape %m [[], [0, 1]] output_shape [2, 2] : memref<1x4xf32> into memref<2x2xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{expects the number of subscripts to be equal to memref rank}}
  %0 = memref.generic_atomic_rmw %m[] : memref<4xf32> {
  ^bb0(%old: f32):
    memref.atomic_yield %old : f32
  }
  return
}
