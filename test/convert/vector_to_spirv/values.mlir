// The converted kernel computes what its source does, on a target that emulates narrow types.
// RUN: spv-opt --convert-to-spirv %s -o %t.mlir
// RUN: spv-run %t.mlir --input [127,1,-128,4660] --input zeros | FileCheck %s
// RUN: spv-run --compare %s %t.mlir

// NO-UPDATE: the values follow from the ops' definitions
// CHECK: [127, -128, 880804223, 308, -2147483648, 2048, 1, 52]
func.func @main(%in: memref<4xi32>, %out: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %words = vector.load %in[%c0] : memref<4xi32>, vector<4xi32>
  %bytes = arith.trunci %words : vector<4xi32> to vector<4xi8>

  %highest = vector.reduction <maxsi>, %bytes : vector<4xi8> into i8
  %0 = arith.extsi %highest : i8 to i32
  %top = vector.reduction <maxui>, %bytes : vector<4xi8> into i8
  %1 = arith.extsi %top : i8 to i32
  %packed = vector.bitcast %bytes : vector<4xi8> to vector<1xi32>
  %2 = vector.extract %packed[0] : i32 from vector<1xi32>
  %wide = arith.extui %bytes : vector<4xi8> to vector<4xi32>
  %3 = vector.reduction <add>, %wide : vector<4xi32> into i32

  %zeros = arith.constant dense<[0.0, -0.0]> : vector<2xf32>
  %lowest = vector.reduction <minimumf>, %zeros : vector<2xf32> into f32
  %4 = arith.bitcast %lowest : f32 to i32
  %halves = arith.constant dense<[2048.0, 1.0]> : vector<2xf16>
  %rounded = vector.reduction <add>, %halves : vector<2xf16> into f16
  %5 = arith.fptosi %rounded : f16 to i32

  %buffer = memref.alloca() : memref<6xi8>
  vector.store %bytes, %buffer[%c1] : memref<6xi8>, vector<4xi8>
  %again = vector.load %buffer[%c1] : memref<6xi8>, vector<4xi8>
  %odd = vector.shuffle %again, %again [1, 3] : vector<4xi8>, vector<4xi8>
  %6 = arith.extui %odd : vector<2xi8> to vector<2xi32>
  %7:2 = vector.to_elements %6 : vector<2xi32>

  %all = vector.from_elements %0, %1, %2, %3, %4, %5, %7#0, %7#1 : vector<8xi32>
  vector.store %all, %out[%c0] : memref<8xi32>, vector<8xi32>
  return
}
