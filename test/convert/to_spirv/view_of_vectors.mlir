// The elements of a view of bytes may be vectors without a dimension.
// RUN: spv-opt --convert-to-spirv %s -o %t && spv-run --compare %s %t

func.func @swap(%bytes: memref<32xi8>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %points = memref.view %bytes[%c0][] : memref<32xi8> to memref<8xvector<i32>>
  %point = memref.load %points[%c0] : memref<8xvector<i32>>
  memref.store %point, %points[%c1] : memref<8xvector<i32>>
  return
}
