// RUN: spv-opt --load-patterns=%S/Inputs/division.mlir --canonicalize --cse --check-semantics %s | FileCheck %s

// CHECK-LABEL: @listed
// CHECK: arith.andi %arg0, %c7_i8
// CHECK: arith.andi %arg1, %c15 : index
// CHECK: arith.andi %arg2, %{{.*}} : vector<2xi64>
func.func @listed(%a: i8, %b: index, %c: vector<2xi64>) -> (i8, index, vector<2xi64>) {
  %m = arith.constant 8 : i8
  %n = arith.constant 16 : index
  %o = arith.constant dense<[2, 4]> : vector<2xi64>
  %p = arith.remui %a, %m : i8
  %q = arith.remui %b, %n : index
  %r = arith.remui %c, %o : vector<2xi64>
  return %p, %q, %r : i8, index, vector<2xi64>
}

// The last has a lane for which the condition is false.
// CHECK-LABEL: @others
// CHECK-COUNT-3: arith.remui
func.func @others(%a: i16, %b: vector<3xi32>, %c: vector<2xi64>) -> (i16, vector<3xi32>, vector<2xi64>) {
  %m = arith.constant 8 : i16
  %n = arith.constant dense<8> : vector<3xi32>
  %o = arith.constant dense<[2, 3]> : vector<2xi64>
  %p = arith.remui %a, %m : i16
  %q = arith.remui %b, %n : vector<3xi32>
  %r = arith.remui %c, %o : vector<2xi64>
  return %p, %q, %r : i16, vector<3xi32>, vector<2xi64>
}

// An op has the effects of its meaning: here none.
// CHECK-LABEL: @own_op
// CHECK-NEXT: %[[ONE:.*]] = "my.distance"
// CHECK-NEXT: return %[[ONE]], %[[ONE]]
func.func @own_op(%a: i64, %b: i64) -> (i64, i64) {
  %dead = "my.distance"(%a, %a) : (i64, i64) -> i64
  %p = "my.distance"(%a, %b) : (i64, i64) -> i64
  %q = "my.distance"(%a, %b) : (i64, i64) -> i64
  return %p, %q : i64, i64
}
