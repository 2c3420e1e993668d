// RUN: spv-opt --canonicalize=region-simplify=aggressive %s | FileCheck %s
// RUN: %bin/spv-opt --canonicalize=region-simplify=aggressive --verify-each-step %s

// CHECK-LABEL: func.func @unreachable_loop(
// CHECK-SAME: %[[ARG0:.*]]: i32) -> i32 {
// CHECK-NEXT:   return %[[ARG0]] : i32
// CHECK-NEXT: }
func.func @unreachable_loop(%a: i32) -> i32 {
  return %a : i32
^ping:
  "test.effect"(%y) : (i32) -> ()
  cf.br ^pong
^pong:
  %y = arith.addi %y, %a : i32
  cf.br ^ping
}

// CHECK-LABEL: func.func @dead_argument(
// CHECK-SAME: %{{.*}}: i32, %[[ARG1:.*]]: i32) {
// CHECK-NEXT:   cf.br ^bb1(%[[ARG1]] : i32)
// CHECK-NEXT: ^bb1(%[[V0:.*]]: i32):
// CHECK-NEXT:   %[[V1:.*]]:2 = "test.step"(%[[V0]]) : (i32) -> (i32, i1)
// CHECK-NEXT:   cf.cond_br %[[V1]]#1, ^bb1(%[[V1]]#0 : i32), ^bb2
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @dead_argument(%a: i32, %b: i32) {
  cf.br ^loop(%a, %b : i32, i32)
^loop(%dead: i32, %live: i32):
  %square = arith.muli %dead, %dead : i32
  %next, %again = "test.step"(%live) : (i32) -> (i32, i1)
  cf.cond_br %again, ^loop(%square, %next : i32, i32), ^done
^done:
  return
}

// CHECK-LABEL: func.func @argument_of_unknown_branch(
// CHECK-SAME: %[[ARG0:.*]]: i32) {
// CHECK-NEXT:   "test.jump"(%[[ARG0]])[^bb1] : (i32) -> ()
// CHECK-NEXT: ^bb1(%{{.*}}: i32):
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @argument_of_unknown_branch(%a: i32) {
  "test.jump"(%a)[^next] : (i32) -> ()
^next(%unused: i32):
  return
}

// CHECK-LABEL: func.func @constants_are_pooled(
// CHECK-SAME: %[[ARG0:.*]]: i1) {
// CHECK-NEXT:   %[[C1_I32:.*]] = arith.constant 1 : i32
// CHECK-NEXT:   "test.effect"() : () -> ()
// CHECK-NEXT:   scf.if %[[ARG0]] {
// CHECK-NEXT:     "test.effect"(%[[C1_I32]], %[[C1_I32]]) : (i32, i32) -> ()
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @constants_are_pooled(%c: i1) {
  "test.effect"() : () -> ()
  %one = arith.constant 1 : i32
  scf.if %c {
    %again = arith.constant 1 : i32
    "test.effect"(%one, %again) : (i32, i32) -> ()
  }
  return
}

// CHECK-LABEL: func.func @equal_blocks(
// CHECK-SAME: %{{.*}}: i1, %[[ARG1:.*]]: i32) {
// CHECK-NEXT:   "test.effect"(%[[ARG1]]) : (i32) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @equal_blocks(%c: i1, %a: i32) {
  cf.cond_br %c, ^left, ^right
^left:
  "test.effect"(%a) : (i32) -> ()
  return
^right:
  "test.effect"(%a) : (i32) -> ()
  return
}

// CHECK-LABEL: func.func @operands_become_arguments(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i32) {
// CHECK-NEXT:   cf.switch %[[ARG0]] : i32, [
// CHECK-NEXT:     default: ^bb1(%[[ARG1]] : i32),
// CHECK-NEXT:     1: ^bb1(%[[ARG2]] : i32),
// CHECK-NEXT:     2: ^bb2
// CHECK-NEXT:   ]
// CHECK-NEXT: ^bb1(%[[V0:.*]]: i32):
// CHECK-NEXT:   "test.effect"(%[[V0]], %[[ARG0]]) : (i32, i32) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   "test.effect"(%[[ARG2]], %[[ARG0]]) {differs} : (i32, i32) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @operands_become_arguments(%k: i32, %a: i32, %b: i32) {
  cf.switch %k : i32, [default: ^left, 1: ^right, 2: ^other]
^left:
  "test.effect"(%a, %k) : (i32, i32) -> ()
  return
^right:
  "test.effect"(%b, %k) : (i32, i32) -> ()
  return
^other:
  "test.effect"(%b, %k) {differs} : (i32, i32) -> ()
  return
}

// CHECK-LABEL: func.func @different_inner_uses(
// CHECK-SAME: %[[ARG0:.*]]: i1) -> i32 {
// CHECK-NEXT:   cf.cond_br %[[ARG0]], ^bb1, ^bb2
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   %[[V0:.*]]:2 = "test.pair"() : () -> (i32, i32)
// CHECK-NEXT:   return %[[V0]]#0 : i32
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   %[[V1:.*]]:2 = "test.pair"() : () -> (i32, i32)
// CHECK-NEXT:   return %[[V1]]#1 : i32
// CHECK-NEXT: }
func.func @different_inner_uses(%c: i1) -> i32 {
  cf.cond_br %c, ^left, ^right
^left:
  %x:2 = "test.pair"() : () -> (i32, i32)
  return %x#0 : i32
^right:
  %y:2 = "test.pair"() : () -> (i32, i32)
  return %y#1 : i32
}

// CHECK-LABEL: func.func @uniform_argument(
// CHECK-SAME: %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i32) {
// CHECK-NEXT:   cf.cond_br %[[ARG0]], ^bb1, ^bb2
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   "test.left"() : () -> ()
// CHECK-NEXT:   cf.br ^bb3(%[[ARG1]] : i32)
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   "test.right"() : () -> ()
// CHECK-NEXT:   cf.br ^bb3(%[[ARG2]] : i32)
// CHECK-NEXT: ^bb3(%[[V0:.*]]: i32):
// CHECK-NEXT:   "test.effect"(%[[ARG1]], %[[V0]]) : (i32, i32) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @uniform_argument(%c: i1, %a: i32, %b: i32) {
  cf.cond_br %c, ^left, ^right
^left:
  "test.left"() : () -> ()
  cf.br ^join(%a, %a : i32, i32)
^right:
  "test.right"() : () -> ()
  cf.br ^join(%a, %b : i32, i32)
^join(%same: i32, %differs: i32):
  "test.effect"(%same, %differs) : (i32, i32) -> ()
  return
}
