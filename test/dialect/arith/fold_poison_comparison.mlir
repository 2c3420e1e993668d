// RUN: spv-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func @stays() -> (i1, i1) {
// CHECK-NEXT:   %[[V0:.*]] = ub.poison : i32
// CHECK-NEXT:   %[[C3_I32:.*]] = arith.constant 3 : i32
// CHECK-NEXT:   %[[V1:.*]] = arith.cmpi slt, %[[C3_I32]], %[[V0]] : i32
// CHECK-NEXT:   %[[V2:.*]] = arith.cmpi slt, %[[V0]], %[[C3_I32]] : i32
// CHECK-NEXT:   return %[[V1]], %[[V2]] : i1, i1
// CHECK-NEXT: }
func.func @stays() -> (i1, i1) {
  %poison = ub.poison : i32
  %c3 = arith.constant 3 : i32
  %0 = arith.cmpi slt, %c3, %poison : i32
  %1 = arith.cmpi slt, %poison, %c3 : i32
  return %0, %1 : i1, i1
}
