// RUN: spv-opt %s | FileCheck %s
// RUN: spv-opt --mlir-print-op-generic %s | spv-opt | FileCheck %s

// CHECK-LABEL: func.func @branches(
// CHECK-SAME: %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i32) -> i32 {
// CHECK-NEXT:   cf.assert %[[ARG0]], "must hold" {note}
// CHECK-NEXT:   cf.cond_br %[[ARG0]] weights([3, 1]), ^bb2(%[[ARG1]] : i32), ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   cf.br ^bb2(%[[ARG1]] : i32) {note}
// CHECK-NEXT: ^bb2(%[[V0:.*]]: i32):
// CHECK-NEXT:   cf.switch %[[V0]] : i32, [
// CHECK-NEXT:     default: ^bb3,
// CHECK-NEXT:     7: ^bb2(%[[ARG1]] : i32),
// CHECK-NEXT:     4294967295: ^bb1
// CHECK-NEXT:   ]
// CHECK-NEXT: ^bb3:
// CHECK-NEXT:   cf.switch %[[ARG1]] : i32, [
// CHECK-NEXT:     default: ^bb4(%[[ARG1]] : i32)]
// CHECK-NEXT: ^bb4(%[[V1:.*]]: i32):
// CHECK-NEXT:   return %[[V1]] : i32
// CHECK-NEXT: }
func.func @branches(%c: i1, %x: i32) -> i32 {
  cf.assert %c, "must hold" {note}
  cf.cond_br %c weights([3, 1]), ^one(%x : i32), ^plain
^plain:
  cf.br ^one(%x : i32) {note}
^one(%y: i32):
  cf.switch %y : i32, [default: ^last, 7: ^one(%x : i32), -1: ^plain]
^last:
  cf.switch %x : i32, [default: ^end(%x : i32)]
^end(%z: i32):
  return %z : i32
}
