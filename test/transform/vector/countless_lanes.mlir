// RUN: spv-opt --spirv-unroll-vectors %s | FileCheck %s

// The number of the last row's first lane does not fit 64 bits, so the op stays.
// CHECK: vector.shuffle {{.*}} [0, 4611686018427387904]
func.func @f(%a: vector<1x4xi32>, %b: vector<4611686018427387904x4xi32>) -> vector<4xi32> {
  %0 = vector.shuffle %a, %b [0, 4611686018427387904] : vector<1x4xi32>, vector<4611686018427387904x4xi32>
  %1 = vector.shape_cast %0 : vector<2x4xi32> to vector<8xi32>
  %2 = vector.shuffle %1, %1 [1, 3, 5, 7] : vector<8xi32>, vector<8xi32>
  return %2 : vector<4xi32>
}
