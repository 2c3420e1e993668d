// RUN: spv-opt --convert-cf-to-spirv %s | FileCheck %s --check-prefixes=CHECK,EMULATED
// RUN: spv-opt --convert-cf-to-spirv --bug-compatible %s | FileCheck %s --check-prefixes=CHECK,EMULATED
// RUN: spv-opt --convert-cf-to-spirv=emulate-lt-32-bit-scalar-types=false %s | FileCheck %s --check-prefixes=CHECK,EXACT

// CHECK-LABEL: func.func @loop(
// CHECK-SAME: %[[ARG0:.*]]: i1, %[[ARG1:.*]]: index, %[[ARG2:.*]]: f32) -> index {
// CHECK-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
// CHECK-NEXT:   spirv.Branch ^bb1(%[[V0]] : i32)
// CHECK-NEXT: ^bb1(%[[V1:.*]]: i32):
// CHECK-NEXT:   %[[V2:.*]] = builtin.unrealized_conversion_cast %[[V1]] : i32 to index
// CHECK-NEXT:   spirv.BranchConditional %[[ARG0]], ^bb1(%[[V1]] : i32), ^bb2(%[[ARG2]] : f32)
// CHECK-NEXT: ^bb2(%{{.*}}: f32):
// CHECK-NEXT:   return %[[V2]] : index
// CHECK-NEXT: }
func.func @loop(%c: i1, %i: index, %x: f32) -> index {
  cf.br ^header(%i : index)
^header(%j: index):
  cf.cond_br %c, ^header(%j : index), ^exit(%x : f32)
^exit(%y: f32):
  return %j : index
}

// EMULATED-LABEL: func.func @narrow(
// EMULATED-SAME: %[[ARG0:.*]]: i8) -> i8 {
// EMULATED-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : i8 to i32
// EMULATED-NEXT:   spirv.Branch ^bb1(%[[V0]] : i32)
// EMULATED-NEXT: ^bb1(%[[V1:.*]]: i32):
// EMULATED-NEXT:   %[[V2:.*]] = builtin.unrealized_conversion_cast %[[V1]] : i32 to i8
// EMULATED-NEXT:   return %[[V2]] : i8
// EMULATED-NEXT: }
// EXACT-LABEL: func.func @narrow(
// EXACT-SAME: %[[ARG0:.*]]: i8) -> i8 {
// EXACT-NEXT:   cf.br ^bb1(%[[ARG0]] : i8)
// EXACT-NEXT: ^bb1(%[[V0:.*]]: i8):
// EXACT-NEXT:   return %[[V0]] : i8
// EXACT-NEXT: }
func.func @narrow(%x: i8) -> i8 {
  cf.br ^next(%x : i8)
^next(%y: i8):
  return %y : i8
}

// CHECK-LABEL: func.func @too_wide(
// CHECK-SAME: %[[ARG0:.*]]: i64) -> i64 {
// CHECK-NEXT:   cf.br ^bb1(%[[ARG0]] : i64)
// CHECK-NEXT: ^bb1(%[[V0:.*]]: i64):
// CHECK-NEXT:   return %[[V0]] : i64
// CHECK-NEXT: }
func.func @too_wide(%x: i64) -> i64 {
  cf.br ^next(%x : i64)
^next(%y: i64):
  return %y : i64
}
