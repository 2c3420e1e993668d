// RUN: spv-opt --convert-ub-to-spirv %s | FileCheck %s

// CHECK-LABEL: func.func @poison() -> (index, vector<5xf32>) {
// CHECK-NEXT:   %[[V0:.*]] = spirv.Undef : i32
// CHECK-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[V0]] : i32 to index
// CHECK-NEXT:   %[[V2:.*]] = ub.poison : vector<5xf32>
// CHECK-NEXT:   return %[[V1]], %[[V2]] : index, vector<5xf32>
// CHECK-NEXT: }
func.func @poison() -> (index, vector<5xf32>) {
  %0 = ub.poison : index
  %1 = ub.poison : vector<5xf32>
  return %0, %1 : index, vector<5xf32>
}

// The comparison reaches the Undef through three replacements.
// CHECK-LABEL: func.func @folded_twice(
// CHECK-SAME: %[[ARG0:.*]]: index) -> i1 {
// CHECK-NEXT:   %{{.*}} = spirv.Undef : i32
// CHECK-NEXT:   %[[V1:.*]] = spirv.Undef : i32
// CHECK-NEXT:   %[[V2:.*]] = builtin.unrealized_conversion_cast %[[V1]] : i32 to index
// CHECK-NEXT:   %[[V3:.*]] = arith.cmpi ult, %[[V2]], %[[ARG0]] : index
// CHECK-NEXT:   return %[[V3]] : i1
// CHECK-NEXT: }
func.func @folded_twice(%a: index) -> i1 {
  %p = ub.poison : index
  %x = arith.xori %p, %a : index
  %y = arith.maxui %x, %x : index
  %0 = arith.cmpi ult, %y, %a : index
  return %0 : i1
}

// This pass cannot convert the folded constant, so the operands keep their order.
// CHECK-LABEL: func.func @fold_is_undone(
// CHECK-SAME: %[[ARG0:.*]]: i32) -> i32 {
// CHECK-NEXT:   %[[CM1_I32:.*]] = arith.constant -1 : i32
// CHECK-NEXT:   %[[V0:.*]] = arith.ori %[[CM1_I32]], %[[ARG0]] : i32
// CHECK-NEXT:   return %[[V0]] : i32
// CHECK-NEXT: }
func.func @fold_is_undone(%a: i32) -> i32 {
  %ones = arith.constant -1 : i32
  %0 = arith.ori %ones, %a : i32
  return %0 : i32
}

// CHECK-LABEL: func.func @unreachable() {
// CHECK-NEXT:   cf.br ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   spirv.Unreachable
// CHECK-NEXT: }
func.func @unreachable() {
  cf.br ^never
^never:
  ub.unreachable
}

// CHECK-LABEL: func.func @unreachable_entry(
// CHECK-SAME: %{{.*}}: i32) -> i32 {
// CHECK-NEXT:   %{{.*}} = scf.execute_region -> i32 {
// CHECK-NEXT:     spirv.Branch ^bb1
// CHECK-NEXT:   ^bb1:
// CHECK-NEXT:     spirv.Unreachable
// CHECK-NEXT:   }
// CHECK-NEXT:   spirv.Branch ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   spirv.Unreachable
// CHECK-NEXT: }
func.func @unreachable_entry(%a: i32) -> i32 {
  %0 = scf.execute_region -> i32 {
    ub.unreachable
  }
  ub.unreachable
}
