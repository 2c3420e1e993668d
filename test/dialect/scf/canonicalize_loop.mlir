// RUN: spv-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func private @use(index, index)
func.func private @use(index, index)
// CHECK-LABEL: func.func private @next(i32) -> i32
func.func private @next(i32) -> i32
// CHECK-LABEL: func.func private @change(tensor<?xf32>) -> tensor<?xf32>
func.func private @change(tensor<?xf32>) -> tensor<?xf32>

// CHECK-LABEL: func.func @few_trips(
// CHECK-SAME: %{{.*}}: index, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i32) -> (i32, i32, i32) {
// CHECK-NEXT:   %[[V0:.*]] = call @next(%[[ARG1]]) : (i32) -> i32
// CHECK-NEXT:   return %[[ARG1]], %[[ARG2]], %[[V0]] : i32, i32, i32
// CHECK-NEXT: }
func.func @few_trips(%n: index, %x: i32, %y: i32) -> (i32, i32, i32) {
  %c1 = arith.constant 1 : index
  %c9 = arith.constant 9 : index
  %none = scf.for %i = %c9 to %c1 step %n iter_args(%a = %x) -> i32 { scf.yield %y : i32 }
  %many = scf.for %i = %c1 to %c9 step %c1 iter_args(%a = %x) -> i32 { scf.yield %y : i32 }
  %end = arith.addi %n, %c9 overflow<nsw> : index
  %once = scf.for %i = %n to %end step %c9 iter_args(%a = %x) -> i32 {
    %b = func.call @next(%a) : (i32) -> i32
    scf.yield %b : i32
  }
  return %none, %many, %once : i32, i32, i32
}

// CHECK-LABEL: func.func @carried(
// CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: index, %[[ARG2:.*]]: i32) -> (i32, i32, i32) {
// CHECK-NEXT:   %[[V0:.*]] = scf.for %{{.*}} = %[[ARG0]] to %[[ARG1]] step %[[ARG0]] iter_args(%[[ARG4:.*]] = %[[ARG2]]) -> (i32) {
// CHECK-NEXT:     %[[V1:.*]] = arith.addi %[[ARG4]], %[[ARG4]] : i32
// CHECK-NEXT:     scf.yield %[[V1]] : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %[[V0]], %[[V0]], %[[ARG2]] : i32, i32, i32
// CHECK-NEXT: }
func.func @carried(%n: index, %m: index, %x: i32) -> (i32, i32, i32) {
  %r:4 = scf.for %i = %n to %m step %n iter_args(%a = %x, %b = %x, %p = %x, %q = %x) -> (i32, i32, i32, i32) {
    %sum = arith.addi %a, %b : i32
    scf.yield %sum, %sum, %q, %p : i32, i32, i32, i32
  }
  return %r#0, %r#1, %r#2 : i32, i32, i32
}

// CHECK-LABEL: func.func @cast(
// CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: index, %[[ARG2:.*]]: tensor<4xf32>) -> tensor<?xf32> {
// CHECK-NEXT:   %[[V0:.*]] = scf.for %{{.*}} = %[[ARG0]] to %[[ARG1]] step %[[ARG0]] iter_args(%[[ARG4:.*]] = %[[ARG2]]) -> (tensor<4xf32>) {
// CHECK-NEXT:     %[[CAST_0:.*]] = tensor.cast %[[ARG4]] : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:     %[[V1:.*]] = func.call @change(%[[CAST_0]]) : (tensor<?xf32>) -> tensor<?xf32>
// CHECK-NEXT:     %[[CAST_1:.*]] = tensor.cast %[[V1]] : tensor<?xf32> to tensor<4xf32>
// CHECK-NEXT:     scf.yield %[[CAST_1]] : tensor<4xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[CAST:.*]] = tensor.cast %[[V0]] : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:   return %[[CAST]] : tensor<?xf32>
// CHECK-NEXT: }
func.func @cast(%n: index, %m: index, %t: tensor<4xf32>) -> tensor<?xf32> {
  %any = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %r = scf.for %i = %n to %m step %n iter_args(%a = %any) -> tensor<?xf32> {
    %b = func.call @change(%a) : (tensor<?xf32>) -> tensor<?xf32>
    scf.yield %b : tensor<?xf32>
  }
  return %r : tensor<?xf32>
}

// CHECK-LABEL: func.func @parallel(
// CHECK-SAME: %[[ARG0:.*]]: index) -> index {
// CHECK-NEXT:   %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:   %[[C2:.*]] = arith.constant 2 : index
// CHECK-NEXT:   scf.parallel (%[[ARG1:.*]], %[[ARG2:.*]]) = (%[[C1]], %[[C2]]) to (%[[ARG0]], %[[ARG0]]) step (%[[C1]], %[[C2]]) {
// CHECK-NEXT:     func.call @use(%[[ARG1]], %[[ARG2]]) : (index, index) -> ()
// CHECK-NEXT:     scf.reduce 
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[V0:.*]] = arith.subi %[[ARG0]], %[[C1]] : index
// CHECK-NEXT:   return %[[V0]] : index
// CHECK-NEXT: }
func.func @parallel(%n: index) -> index {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  scf.parallel (%i, %j) = (%c1, %c1) to (%c2, %n) step (%c1, %c1) {
    scf.parallel (%k) = (%c2) to (%n) step (%c2) { func.call @use(%j, %k) : (index, index) -> () }
  }
  scf.parallel (%i) = (%c2) to (%c1) step (%c1) { func.call @use(%i, %i) : (index, index) -> () }
  %r = scf.parallel (%i) = (%c1) to (%c2) step (%c1) init (%n) -> index {
    scf.reduce(%i : index) {
    ^combine(%a: index, %b: index):
      %difference = arith.subi %a, %b : index
      scf.reduce.return %difference : index
    }
  }
  return %r : index
}

// CHECK-LABEL: func.func @forall(
// CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: tensor<4xf32>) -> tensor<4xf32> {
// CHECK-NEXT:   %[[C3:.*]] = arith.constant 3 : index
// CHECK-NEXT:   %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:   scf.forall (%[[ARG2:.*]]) in (%[[ARG0]]) {
// CHECK-NEXT:     func.call @use(%[[C0]], %[[ARG2]]) : (index, index) -> ()
// CHECK-NEXT:   }
// CHECK-NEXT:   scf.forall (%{{.*}}) = (3) to (4) step (1) {
// CHECK-NEXT:     func.call @use(%[[C3]], %[[ARG0]]) : (index, index) -> ()
// CHECK-NEXT:   } {mapping = [#gpu.thread<x>]}
// CHECK-NEXT:   return %[[ARG1]] : tensor<4xf32>
// CHECK-NEXT: }
func.func @forall(%n: index, %t: tensor<4xf32>) -> tensor<4xf32> {
  %c1 = arith.constant 1 : index
  %r = scf.forall (%i, %j) in (%c1, %n) shared_outs(%o = %t) -> tensor<4xf32> {
    func.call @use(%i, %j) : (index, index) -> ()
  }
  scf.forall (%i) = (3) to (4) step (1) { func.call @use(%i, %n) : (index, index) -> () } {mapping = [#gpu.thread<x>]}
  return %r : tensor<4xf32>
}
