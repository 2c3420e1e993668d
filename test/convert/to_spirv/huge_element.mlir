// RUN: not spv-opt --convert-to-spirv %s 2>&1 | FileCheck %s

// The number of bits in an element overflows.
// CHECK: error: failed to legalize
func.func @length(%m: memref<?xvector<9223372036854775807xi8>>, %out: memref<1xindex>) {
  %c0 = arith.constant 0 : index
  %n = memref.dim %m, %c0 : memref<?xvector<9223372036854775807xi8>>
  memref.store %n, %out[%c0] : memref<1xindex>
  return
}
