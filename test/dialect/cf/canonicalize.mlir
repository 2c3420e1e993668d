// RUN: spv-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func private @use(i32)
func.func private @use(i32)
// CHECK-LABEL: func.func private @test(i1)
func.func private @test(i1)

// CHECK-LABEL: func.func @constants(
// CHECK-SAME: %[[ARG0:.*]]: i32, %{{.*}}: i32) -> i32 {
// CHECK-NEXT:   return %[[ARG0]] : i32
// CHECK-NEXT: }
func.func @constants(%x: i32, %y: i32) -> i32 {
  %true = arith.constant true
  %two = arith.constant 2 : i32
  cf.assert %true, "holds"
  cf.cond_br %true, ^choose, ^end(%y : i32)
^choose:
  cf.switch %two : i32, [default: ^end(%y : i32), 2: ^end(%x : i32)]
^end(%r: i32):
  return %r : i32
}

// CHECK-LABEL: func.func @empty_blocks(
// CHECK-SAME: %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i32) {
// CHECK-NEXT:   cf.cond_br %[[ARG0]] weights([1, 2]), ^bb1, ^bb2
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   call @use(%[[ARG1]]) : (i32) -> ()
// CHECK-NEXT:   cf.br ^bb3(%[[ARG1]] : i32)
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   cf.switch %[[ARG1]] : i32, [
// CHECK-NEXT:     default: ^bb1,
// CHECK-NEXT:     1: ^bb3(%[[ARG2]] : i32)
// CHECK-NEXT:   ]
// CHECK-NEXT: ^bb3(%[[V0:.*]]: i32):
// CHECK-NEXT:   call @use(%[[V0]]) : (i32) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @empty_blocks(%c: i1, %x: i32, %y: i32) {
  cf.cond_br %c weights([1, 2]), ^work, ^other
^work:
  call @use(%x) : (i32) -> ()
  cf.br ^pass(%x : i32)
^other:
  cf.cond_br %c, ^pass(%y : i32), ^choose
^choose:
  cf.switch %x : i32, [default: ^work, 1: ^pass(%y : i32)]
^pass(%v: i32):
  cf.br ^end(%v : i32)
^end(%r: i32):
  call @use(%r) : (i32) -> ()
  return
}

// CHECK-LABEL: func.func @endless_circle(
// CHECK-SAME: %[[ARG0:.*]]: i1) {
// CHECK-NEXT:   cf.cond_br %[[ARG0]], ^bb1, ^bb2
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   cf.br ^bb2
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   cf.br ^bb1
// CHECK-NEXT: }
func.func @endless_circle(%c: i1) {
  cf.cond_br %c, ^a, ^b
^a:
  cf.br ^b
^b:
  cf.br ^a
}

// CHECK-LABEL: func.func @same_target(
// CHECK-SAME: %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i32) -> (i32, i32) {
// CHECK-NEXT:   %[[V0:.*]] = arith.select %[[ARG0]], %[[ARG1]], %[[ARG2]] : i32
// CHECK-NEXT:   return %[[V0]], %[[ARG1]] : i32, i32
// CHECK-NEXT: }
func.func @same_target(%c: i1, %x: i32, %y: i32) -> (i32, i32) {
  cf.cond_br %c, ^end(%x, %x : i32, i32), ^end(%y, %x : i32, i32)
^end(%a: i32, %b: i32):
  return %a, %b : i32, i32
}

// CHECK-LABEL: func.func @known_condition(
// CHECK-SAME: %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i32) {
// CHECK-NEXT:   %[[FALSE:.*]] = arith.constant false
// CHECK-NEXT:   %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:   cf.br ^bb2
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   call @test(%[[TRUE]]) : (i1) -> ()
// CHECK-NEXT:   cf.br ^bb2
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   call @use(%[[ARG1]]) : (i32) -> ()
// CHECK-NEXT:   cf.cond_br %[[ARG0]], ^bb1, ^bb3
// CHECK-NEXT: ^bb3:
// CHECK-NEXT:   call @test(%[[FALSE]]) : (i1) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @known_condition(%c: i1, %x: i32) {
  cf.br ^test
^again:
  call @test(%c) : (i1) -> ()
  cf.cond_br %c, ^test, ^end
^test:
  call @use(%x) : (i32) -> ()
  cf.cond_br %c, ^again, ^end
^end:
  call @test(%c) : (i1) -> ()
  return
}

// CHECK-LABEL: func.func @unreachable(
// CHECK-SAME: %{{.*}}: i1) {
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @unreachable(%c: i1) {
  cf.cond_br %c, ^never, ^end
^never:
  ub.unreachable
^end:
  return
}

// CHECK-LABEL: func.func @cases_like_the_default(
// CHECK-SAME: %{{.*}}: i32) {
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @cases_like_the_default(%x: i32) {
  cf.switch %x : i32, [default: ^end, 1: ^end]
^end:
  return
}

// CHECK-LABEL: func.func @nested_switches(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32) {
// CHECK-NEXT:   cf.switch %[[ARG0]] : i32, [
// CHECK-NEXT:     default: ^bb1,
// CHECK-NEXT:     1: ^bb2(%[[ARG0]] : i32)
// CHECK-NEXT:   ]
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   cf.switch %[[ARG0]] : i32, [
// CHECK-NEXT:     default: ^bb3,
// CHECK-NEXT:     2: ^bb2(%[[ARG1]] : i32)
// CHECK-NEXT:   ]
// CHECK-NEXT: ^bb2(%[[V0:.*]]: i32):
// CHECK-NEXT:   call @use(%[[V0]]) : (i32) -> ()
// CHECK-NEXT:   cf.br ^bb3
// CHECK-NEXT: ^bb3:
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @nested_switches(%x: i32, %y: i32) {
  cf.switch %x : i32, [default: ^rest, 1: ^one]
^one:
  cf.switch %x : i32, [default: ^end, 1: ^work(%x : i32)]
^rest:
  cf.switch %x : i32, [default: ^end, 1: ^work(%x : i32), 2: ^work(%y : i32)]
^work(%v: i32):
  call @use(%v) : (i32) -> ()
  cf.br ^end
^end:
  return
}
