// RUN: spv-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func private @next(i32) -> i32
func.func private @next(i32) -> i32

// CHECK-LABEL: func.func @constant_case(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32) -> (i32, i32) {
// CHECK-NEXT:   return %[[ARG0]], %[[ARG1]] : i32, i32
// CHECK-NEXT: }
func.func @constant_case(%x: i32, %y: i32) -> (i32, i32) {
  %c2 = arith.constant 2 : index
  %a = scf.index_switch %c2 -> i32 case 2 { scf.yield %x : i32 } default { scf.yield %y : i32 }
  %b = scf.index_switch %c2 -> i32 case 3 { scf.yield %x : i32 } default { scf.yield %y : i32 }
  return %a, %b : i32, i32
}

// CHECK-LABEL: func.func @switch_results(
// CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i32) -> (i32, i32, i32) {
// CHECK-NEXT:   %[[V0:.*]] = scf.index_switch %[[ARG0]] -> i32 
// CHECK-NEXT:   case 0 {
// CHECK-NEXT:     scf.yield %[[ARG1]] : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   default {
// CHECK-NEXT:     scf.yield %[[ARG2]] : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %[[ARG1]], %[[V0]], %[[V0]] : i32, i32, i32
// CHECK-NEXT: }
func.func @switch_results(%n: index, %x: i32, %y: i32) -> (i32, i32, i32) {
  %r:3 = scf.index_switch %n -> i32, i32, i32
  case 0 { scf.yield %x, %x, %x : i32, i32, i32 }
  default { scf.yield %x, %y, %y : i32, i32, i32 }
  return %r#0, %r#1, %r#2 : i32, i32, i32
}

// CHECK-LABEL: func.func @inlined(
// CHECK-SAME: %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i32) -> i32 {
// CHECK-NEXT:   %[[V0:.*]] = call @next(%[[ARG1]]) : (i32) -> i32
// CHECK-NEXT:   cf.cond_br %[[ARG0]], ^bb2(%[[V0]] : i32), ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   %[[V1:.*]] = call @next(%[[V0]]) : (i32) -> i32
// CHECK-NEXT:   cf.br ^bb2(%[[V1]] : i32)
// CHECK-NEXT: ^bb2(%[[V2:.*]]: i32):
// CHECK-NEXT:   return %[[V2]] : i32
// CHECK-NEXT: }
func.func @inlined(%c: i1, %x: i32) -> i32 {
  %a = scf.execute_region -> i32 {
    %y = func.call @next(%x) : (i32) -> i32
    scf.yield %y : i32
  }
  %b = scf.execute_region -> i32 {
    cf.cond_br %c, ^early, ^late
  ^early:
    scf.yield %a : i32
  ^late:
    %y = func.call @next(%a) : (i32) -> i32
    scf.yield %y : i32
  }
  return %b : i32
}

// CHECK-LABEL: func.func @kept(
// CHECK-SAME: %[[ARG0:.*]]: i32) -> (i32, i32, i32) {
// CHECK-NEXT:   %[[V0:.*]] = scf.execute_region -> i32 no_inline {
// CHECK-NEXT:     %[[V1:.*]] = func.call @next(%[[ARG0]]) : (i32) -> i32
// CHECK-NEXT:     scf.yield %[[V1]] : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %[[ARG0]], %[[V0]], %[[V0]] : i32, i32, i32
// CHECK-NEXT: }
func.func @kept(%x: i32) -> (i32, i32, i32) {
  %r:3 = scf.execute_region -> (i32, i32, i32) no_inline {
    %y = func.call @next(%x) : (i32) -> i32
    scf.yield %x, %y, %y : i32, i32, i32
  }
  return %r#0, %r#1, %r#2 : i32, i32, i32
}
