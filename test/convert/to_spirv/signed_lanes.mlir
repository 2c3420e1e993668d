// The words that hold narrow signed or unsigned lanes are signed or unsigned too.
// RUN: bash %S/Inputs/agree.sh %s interpreter target=vulkan1.1 | FileCheck %s
// RUN: bash %S/Inputs/agree.sh %s interpreter features=int8,int16
// RUN: spv-opt --convert-to-spirv %s -o %t

// CASE: signed_bytes [1,2,3,4,-5,6,-7,8]
// CHECK: [1, -5, 6, -7, 8, 6, -7, 8]
func.func @signed_bytes(%m: memref<8xsi8>) {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %x = vector.load %m[%c4] : memref<8xsi8>, vector<4xsi8>
  vector.store %x, %m[%c1] : memref<8xsi8>, vector<4xsi8>
  return
}

// CASE: unsigned_halves [1,2,3,4,65535,6,40000,8]
// CHECK: [65535, 6, 40000, 8, 65535, 6, 40000, 8]
func.func @unsigned_halves(%m: memref<8xui16>) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %x = vector.load %m[%c4] : memref<8xui16>, vector<4xui16>
  vector.store %x, %m[%c0] : memref<8xui16>, vector<4xui16>
  return
}
