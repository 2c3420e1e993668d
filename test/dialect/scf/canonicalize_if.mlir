// RUN: spv-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func private @next(i32) -> i32
func.func private @next(i32) -> i32
// CHECK-LABEL: func.func private @test(i1)
func.func private @test(i1)

// CHECK-LABEL: func.func @negated(
// CHECK-SAME: %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i32) -> i32 {
// CHECK-NEXT:   %[[V0:.*]] = scf.if %[[ARG0]] -> (i32) {
// CHECK-NEXT:     scf.yield %[[ARG1]] : i32
// CHECK-NEXT:   } else {
// CHECK-NEXT:     %[[V1:.*]] = func.call @next(%[[ARG1]]) : (i32) -> i32
// CHECK-NEXT:     scf.yield %[[V1]] : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %[[V0]] : i32
// CHECK-NEXT: }
func.func @negated(%c: i1, %x: i32) -> i32 {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  %r = scf.if %not -> i32 {
    %y = func.call @next(%x) : (i32) -> i32
    scf.yield %y : i32
  } else {
    scf.yield %x : i32
  }
  return %r : i32
}

// CHECK-LABEL: func.func @adjacent(
// CHECK-SAME: %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i32) -> i32 {
// CHECK-NEXT:   %[[V0:.*]] = scf.if %[[ARG0]] -> (i32) {
// CHECK-NEXT:     %[[V1:.*]] = func.call @next(%[[ARG1]]) : (i32) -> i32
// CHECK-NEXT:     %{{.*}} = func.call @next(%[[V1]]) : (i32) -> i32
// CHECK-NEXT:     scf.yield %[[V1]] : i32
// CHECK-NEXT:   } else {
// CHECK-NEXT:     %{{.*}} = func.call @next(%[[ARG1]]) : (i32) -> i32
// CHECK-NEXT:     scf.yield %[[ARG1]] : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %[[V0]] : i32
// CHECK-NEXT: }
func.func @adjacent(%c: i1, %x: i32) -> i32 {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  %a = scf.if %c -> i32 {
    %y = func.call @next(%x) : (i32) -> i32
    scf.yield %y : i32
  } else {
    scf.yield %x : i32
  }
  scf.if %not { %y = func.call @next(%a) : (i32) -> i32 }
  scf.if %c { %y = func.call @next(%a) : (i32) -> i32 }
  return %a : i32
}

// CHECK-LABEL: func.func @nested(
// CHECK-SAME: %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i1, %[[ARG2:.*]]: i32, %[[ARG3:.*]]: i32) -> (i32, i32) {
// CHECK-NEXT:   %[[FALSE:.*]] = arith.constant false
// CHECK-NEXT:   %[[V0:.*]] = arith.select %[[ARG0]], %[[ARG1]], %[[FALSE]] : i1
// CHECK-NEXT:   %[[V1:.*]] = arith.select %[[ARG0]], %[[ARG2]], %[[ARG3]] : i32
// CHECK-NEXT:   %[[V2:.*]] = scf.if %[[V0]] -> (i32) {
// CHECK-NEXT:     %[[V3:.*]] = func.call @next(%[[ARG2]]) : (i32) -> i32
// CHECK-NEXT:     scf.yield %[[V3]] : i32
// CHECK-NEXT:   } else {
// CHECK-NEXT:     scf.yield %[[ARG3]] : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %[[V2]], %[[V1]] : i32, i32
// CHECK-NEXT: }
func.func @nested(%c: i1, %d: i1, %x: i32, %y: i32) -> (i32, i32) {
  %r:2 = scf.if %c -> (i32, i32) {
    %inner = scf.if %d -> i32 {
      %z = func.call @next(%x) : (i32) -> i32
      scf.yield %z : i32
    } else {
      scf.yield %y : i32
    }
    scf.yield %inner, %x : i32, i32
  } else {
    scf.yield %y, %y : i32, i32
  }
  return %r#0, %r#1 : i32, i32
}

// CHECK-LABEL: func.func @known_condition(
// CHECK-SAME: %[[ARG0:.*]]: i1) {
// CHECK-NEXT:   %[[FALSE:.*]] = arith.constant false
// CHECK-NEXT:   %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:   scf.if %[[ARG0]] {
// CHECK-NEXT:     func.call @test(%[[TRUE]]) : (i1) -> ()
// CHECK-NEXT:   } else {
// CHECK-NEXT:     func.call @test(%[[FALSE]]) : (i1) -> ()
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @known_condition(%c: i1) {
  scf.if %c { func.call @test(%c) : (i1) -> () } else { func.call @test(%c) : (i1) -> () }
  return
}

// CHECK-LABEL: func.func @select(
// CHECK-SAME: %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i32) -> (i32, i32) {
// CHECK-NEXT:   %[[V0:.*]] = arith.select %[[ARG0]], %[[ARG1]], %[[ARG2]] : i32
// CHECK-NEXT:   scf.if %[[ARG0]] {
// CHECK-NEXT:     %{{.*}} = func.call @next(%[[ARG1]]) : (i32) -> i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %[[V0]], %[[ARG2]] : i32, i32
// CHECK-NEXT: }
func.func @select(%c: i1, %x: i32, %y: i32) -> (i32, i32) {
  %r:2 = scf.if %c -> (i32, i32) {
    %z = func.call @next(%x) : (i32) -> i32
    scf.yield %x, %y : i32, i32
  } else {
    scf.yield %y, %y : i32, i32
  }
  return %r#0, %r#1 : i32, i32
}

// CHECK-LABEL: func.func @constant(
// CHECK-SAME: %[[ARG0:.*]]: i32, %{{.*}}: i1) {
// CHECK-NEXT:   %[[V0:.*]] = call @next(%[[ARG0]]) : (i32) -> i32
// CHECK-NEXT:   %{{.*}} = call @next(%[[V0]]) : (i32) -> i32
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @constant(%x: i32, %c: i1) {
  %false = arith.constant false
  scf.if %false { func.call @test(%c) : (i1) -> () }
  %y = call @next(%x) : (i32) -> i32
  scf.if %false { func.call @test(%c) : (i1) -> () } else { %z = func.call @next(%y) : (i32) -> i32 }
  return
}

// CHECK-LABEL: func.func @yields_condition(
// CHECK-SAME: %[[ARG0:.*]]: i1, %{{.*}}: i32) -> (i1, i1) {
// CHECK-NEXT:   %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:   %[[V0:.*]] = arith.xori %[[ARG0]], %[[TRUE]] : i1
// CHECK-NEXT:   return %[[ARG0]], %[[V0]] : i1, i1
// CHECK-NEXT: }
func.func @yields_condition(%c: i1, %x: i32) -> (i1, i1) {
  %r:2 = scf.if %c -> (i1, i1) {
    %yes = arith.cmpi eq, %x, %x : i32
    %no = arith.cmpi ne, %x, %x : i32
    scf.yield %yes, %no : i1, i1
  } else {
    %yes = arith.cmpi sle, %x, %x : i32
    %no = arith.cmpi slt, %x, %x : i32
    scf.yield %no, %yes : i1, i1
  }
  return %r#0, %r#1 : i1, i1
}

// CHECK-LABEL: func.func @duplicates(
// CHECK-SAME: %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i32) -> (i32, i32) {
// CHECK-NEXT:   %[[V0:.*]] = scf.if %[[ARG0]] -> (i32) {
// CHECK-NEXT:     %[[V1:.*]] = func.call @next(%[[ARG1]]) : (i32) -> i32
// CHECK-NEXT:     scf.yield %[[V1]] : i32
// CHECK-NEXT:   } else {
// CHECK-NEXT:     scf.yield %[[ARG1]] : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %[[V0]], %[[V0]] : i32, i32
// CHECK-NEXT: }
func.func @duplicates(%c: i1, %x: i32) -> (i32, i32) {
  %r:2 = scf.if %c -> (i32, i32) {
    %y = func.call @next(%x) : (i32) -> i32
    scf.yield %y, %y : i32, i32
  } else {
    scf.yield %x, %x : i32, i32
  }
  return %r#0, %r#1 : i32, i32
}
