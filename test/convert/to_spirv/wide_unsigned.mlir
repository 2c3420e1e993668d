// Lanes that are packed into unsigned words.
// RUN: spv-opt --convert-to-spirv %s -o %t && spv-run --compare %s %t

func.func @move(%m: memref<8xui8>) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %x = vector.load %m[%c4] : memref<8xui8>, vector<4xui8>
  vector.store %x, %m[%c0] : memref<8xui8>, vector<4xui8>
  return
}
