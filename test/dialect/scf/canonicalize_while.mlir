// RUN: spv-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func private @next(i32) -> i32
func.func private @next(i32) -> i32
// CHECK-LABEL: func.func private @test(i1, i1, i1)
func.func private @test(i1, i1, i1)
// CHECK-LABEL: func.func private @more() -> i1
func.func private @more() -> i1

// CHECK-LABEL: func.func @known_in_body(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32) {
// CHECK-NEXT:   %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:   %[[FALSE:.*]] = arith.constant false
// CHECK-NEXT:   %{{.*}} = scf.while (%[[ARG2:.*]] = %[[ARG0]]) : (i32) -> i32 {
// CHECK-NEXT:     %[[V1:.*]] = arith.cmpi slt, %[[ARG2]], %[[ARG1]] : i32
// CHECK-NEXT:     scf.condition(%[[V1]]) %[[ARG2]] : i32
// CHECK-NEXT:   } do {
// CHECK-NEXT:   ^bb0(%[[ARG2:.*]]: i32):
// CHECK-NEXT:     func.call @test(%[[TRUE]], %[[TRUE]], %[[FALSE]]) : (i1, i1, i1) -> ()
// CHECK-NEXT:     %[[V1:.*]] = func.call @next(%[[ARG2]]) : (i32) -> i32
// CHECK-NEXT:     scf.yield %[[V1]] : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @known_in_body(%x: i32, %limit: i32) {
  %r:2 = scf.while (%a = %x) : (i32) -> (i32, i1) {
    %c = arith.cmpi slt, %a, %limit : i32
    scf.condition(%c) %a, %c : i32, i1
  } do {
  ^body(%b: i32, %d: i1):
    %same = arith.cmpi slt, %b, %limit : i32
    %opposite = arith.cmpi sge, %b, %limit : i32
    func.call @test(%d, %same, %opposite) : (i1, i1, i1) -> ()
    %y = func.call @next(%b) : (i32) -> i32
    scf.yield %y : i32
  }
  return
}

// CHECK-LABEL: func.func @shuffled(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: f32) -> (f32, i32) {
// CHECK-NEXT:   %[[V0:.*]]:2 = scf.while (%[[ARG2:.*]] = %[[ARG0]], %[[ARG3:.*]] = %[[ARG1]]) : (i32, f32) -> (i32, f32) {
// CHECK-NEXT:     %[[V1:.*]] = func.call @more() : () -> i1
// CHECK-NEXT:     scf.condition(%[[V1]]) %[[ARG2]], %[[ARG3]] : i32, f32
// CHECK-NEXT:   } do {
// CHECK-NEXT:   ^bb0(%[[ARG2:.*]]: i32, %[[ARG3:.*]]: f32):
// CHECK-NEXT:     %[[V1:.*]] = func.call @next(%[[ARG2]]) : (i32) -> i32
// CHECK-NEXT:     %[[V2:.*]] = arith.negf %[[ARG3]] : f32
// CHECK-NEXT:     scf.yield %[[V1]], %[[V2]] : i32, f32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %[[V0]]#1, %[[V0]]#0 : f32, i32
// CHECK-NEXT: }
func.func @shuffled(%x: i32, %f: f32) -> (f32, i32) {
  %r:2 = scf.while (%a = %x, %g = %f) : (i32, f32) -> (f32, i32) {
    %c = func.call @more() : () -> i1
    scf.condition(%c) %g, %a : f32, i32
  } do {
  ^body(%h: f32, %b: i32):
    %y = func.call @next(%b) : (i32) -> i32
    %n = arith.negf %h : f32
    scf.yield %y, %n : i32, f32
  }
  return %r#0, %r#1 : f32, i32
}

// CHECK-LABEL: func.func @sink(
// CHECK-SAME: %[[ARG0:.*]]: i32) -> i32 {
// CHECK-NEXT:   %[[V0:.*]]:2 = scf.while (%[[ARG1:.*]] = %[[ARG0]]) : (i32) -> (i32, i32) {
// CHECK-NEXT:     %[[V1:.*]] = func.call @more() : () -> i1
// CHECK-NEXT:     %[[V2:.*]] = func.call @next(%[[ARG1]]) : (i32) -> i32
// CHECK-NEXT:     scf.condition(%[[V1]]) %[[ARG1]], %[[V2]] : i32, i32
// CHECK-NEXT:   } do {
// CHECK-NEXT:   ^bb0(%{{.*}}: i32, %[[ARG2:.*]]: i32):
// CHECK-NEXT:     %[[V1:.*]] = func.call @next(%[[ARG2]]) : (i32) -> i32
// CHECK-NEXT:     scf.yield %[[V1]] : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %[[V0]]#0 : i32
// CHECK-NEXT: }
func.func @sink(%x: i32) -> i32 {
  %r = scf.while (%a = %x) : (i32) -> i32 {
    %c = func.call @more() : () -> i1
    %local = func.call @next(%a) : (i32) -> i32
    %v = scf.if %c -> i32 {
      %y = func.call @next(%local) : (i32) -> i32
      scf.yield %y : i32
    } else {
      scf.yield %a : i32
    }
    scf.condition(%c) %v : i32
  } do {
  ^body(%b: i32):
    scf.yield %b : i32
  }
  return %r : i32
}

// CHECK-LABEL: func.func @invariant_and_duplicate(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32) -> (i32, i32, i32) {
// CHECK-NEXT:   %[[V0:.*]] = scf.while (%[[ARG2:.*]] = %[[ARG0]]) : (i32) -> i32 {
// CHECK-NEXT:     %[[V1:.*]] = func.call @more() : () -> i1
// CHECK-NEXT:     scf.condition(%[[V1]]) %[[ARG2]] : i32
// CHECK-NEXT:   } do {
// CHECK-NEXT:   ^bb0(%[[ARG2:.*]]: i32):
// CHECK-NEXT:     %[[V1:.*]] = arith.addi %[[ARG2]], %[[ARG2]] : i32
// CHECK-NEXT:     scf.yield %[[V1]] : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %[[V0]], %[[V0]], %[[ARG1]] : i32, i32, i32
// CHECK-NEXT: }
func.func @invariant_and_duplicate(%x: i32, %y: i32) -> (i32, i32, i32) {
  %r:3 = scf.while (%a = %x, %same = %y) : (i32, i32) -> (i32, i32, i32) {
    %c = func.call @more() : () -> i1
    scf.condition(%c) %a, %a, %same : i32, i32, i32
  } do {
  ^body(%b: i32, %twin: i32, %kept: i32):
    %sum = arith.addi %b, %twin : i32
    scf.yield %sum, %kept : i32, i32
  }
  return %r#0, %r#1, %r#2 : i32, i32, i32
}
