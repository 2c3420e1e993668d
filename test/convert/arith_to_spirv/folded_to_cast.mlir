// A result folds to a value that a pattern replaced by the cast of another.
// RUN: spv-opt --convert-arith-to-spirv --bug-compatible %s | FileCheck %s

// CHECK-LABEL: func.func @chain(
// CHECK-SAME: %[[ARG0:.*]]: vector<2xindex>) -> vector<2xi4> {
// CHECK-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : vector<2xindex> to vector<2xi32>
// CHECK-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[V0]] : vector<2xi32> to vector<2xi4>
// CHECK-NEXT:   return %[[V1]] : vector<2xi4>
// CHECK-NEXT: }
func.func @chain(%v: vector<2xindex>) -> vector<2xi4> {
  %0 = arith.index_castui %v : vector<2xindex> to vector<2xi4>
  %1 = arith.minsi %0, %0 : vector<2xi4>
  return %1 : vector<2xi4>
}
