// RUN: spv-opt --spirv-unroll-vectors %s | FileCheck %s

// CHECK-LABEL: @mixed
// CHECK: arith.constant dense<7> : vector<1xui32>
// CHECK: vector.from_elements
func.func @mixed(%a: vector<8xui32>) -> vector<2xui32> {
  %known = arith.constant dense<[1, 2, 3, 4, 5, 6, 7, 8]> : vector<8xui32>
  %0 = vector.shuffle %a, %known [0, 14] : vector<8xui32>, vector<8xui32>
  return %0 : vector<2xui32>
}

// CHECK-LABEL: @poison
// CHECK: arith.constant dense<0> : vector<1xsi32>
func.func @poison(%a: vector<8xsi32>) -> vector<2xsi32> {
  %0 = vector.shuffle %a, %a [0, -1] : vector<8xsi32>, vector<8xsi32>
  return %0 : vector<2xsi32>
}
