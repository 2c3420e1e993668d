// RUN: spv-opt %s | FileCheck %s
// RUN: spv-opt --mlir-print-op-generic %s | spv-opt | FileCheck %s

// CHECK-LABEL: func.func @poison() -> (i8, vector<2xf32>) {
// CHECK-NEXT:   %[[V0:.*]] = ub.poison : i8
// CHECK-NEXT:   %[[V1:.*]] = ub.poison : vector<2xf32>
// CHECK-NEXT:   return %[[V0]], %[[V1]] : i8, vector<2xf32>
// CHECK-NEXT: }
func.func @poison() -> (i8, vector<2xf32>) {
  %0 = ub.poison : i8
  %1 = ub.poison <#ub.poison> : vector<2xf32>
  return %0, %1 : i8, vector<2xf32>
}

// CHECK-LABEL: func.func @unreachable() {
// CHECK-NEXT:   cf.br ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   ub.unreachable
// CHECK-NEXT: }
func.func @unreachable() {
  cf.br ^never
^never:
  ub.unreachable
}
