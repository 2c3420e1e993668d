// RUN: spv-opt %s | FileCheck %s
// RUN: spv-opt --mlir-print-op-generic %s | spv-opt | FileCheck %s

// CHECK-LABEL: func.func @for(
// CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: i8, %[[ARG2:.*]]: f32) {
// CHECK-NEXT:   scf.for %{{.*}} = %[[ARG0]] to %[[ARG0]] step %[[ARG0]] {
// CHECK-NEXT:   } {note}
// CHECK-NEXT:   %{{.*}} = scf.for unsigned %{{.*}} = %[[ARG1]] to %[[ARG1]] step %[[ARG1]] iter_args(%[[ARG4:.*]] = %[[ARG2]]) -> (f32)  : i8 {
// CHECK-NEXT:     scf.yield %[[ARG4]] : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @for(%n: index, %k: i8, %x: f32) {
  scf.for %i = %n to %n step %n {} {note}
  %r = scf.for unsigned %i = %k to %k step %k iter_args(%a = %x) -> f32 : i8 { scf.yield %a : f32 }
  return
}

// CHECK-LABEL: func.func @if(
// CHECK-SAME: %[[ARG0:.*]]: i1, %[[ARG1:.*]]: f32) {
// CHECK-NEXT:   scf.if %[[ARG0]] {
// CHECK-NEXT:   }
// CHECK-NEXT:   scf.if %[[ARG0]] {
// CHECK-NEXT:   } else {
// CHECK-NEXT:   } {note}
// CHECK-NEXT:   %{{.*}} = scf.if %[[ARG0]] -> (f32) {
// CHECK-NEXT:     scf.yield %[[ARG1]] : f32
// CHECK-NEXT:   } else {
// CHECK-NEXT:     scf.yield %[[ARG1]] : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @if(%c: i1, %x: f32) {
  scf.if %c {}
  scf.if %c {} else {} {note}
  %r = scf.if %c -> f32 { scf.yield %x : f32 } else { scf.yield %x : f32 }
  return
}

// CHECK-LABEL: func.func @while(
// CHECK-SAME: %[[ARG0:.*]]: i1, %[[ARG1:.*]]: f32) {
// CHECK-NEXT:   scf.while : () -> () {
// CHECK-NEXT:     scf.condition(%[[ARG0]])
// CHECK-NEXT:   } do {
// CHECK-NEXT:     scf.yield
// CHECK-NEXT:   } attributes {note}
// CHECK-NEXT:   %{{.*}}:2 = scf.while (%[[ARG2:.*]] = %[[ARG1]]) : (f32) -> (f32, i1) {
// CHECK-NEXT:     scf.condition(%[[ARG0]]) {note} %[[ARG2]], %[[ARG0]] : f32, i1
// CHECK-NEXT:   } do {
// CHECK-NEXT:   ^bb0(%[[ARG2:.*]]: f32, %{{.*}}: i1):
// CHECK-NEXT:     scf.yield %[[ARG2]] : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @while(%c: i1, %x: f32) {
  scf.while : () -> () { scf.condition(%c) } do { scf.yield } attributes {note}
  %r:2 = scf.while (%a = %x) : (f32) -> (f32, i1) {
    scf.condition(%c) {note} %a, %c : f32, i1
  } do {
  ^body(%b: f32, %d: i1):
    scf.yield %b : f32
  }
  return
}

// CHECK-LABEL: func.func @regions(
// CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: f32) {
// CHECK-NEXT:   %{{.*}} = scf.execute_region -> f32 no_inline {
// CHECK-NEXT:     cf.br ^bb1
// CHECK-NEXT:   ^bb1:
// CHECK-NEXT:     scf.yield %[[ARG1]] : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   scf.index_switch %[[ARG0]] {note} 
// CHECK-NEXT:   case -1 {
// CHECK-NEXT:     scf.yield
// CHECK-NEXT:   }
// CHECK-NEXT:   default {
// CHECK-NEXT:   }
// CHECK-NEXT:   %{{.*}}:2 = scf.index_switch %[[ARG0]] -> f32, index 
// CHECK-NEXT:   default {
// CHECK-NEXT:     scf.yield %[[ARG1]], %[[ARG0]] : f32, index
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @regions(%n: index, %x: f32) {
  %r = scf.execute_region -> f32 no_inline {
    cf.br ^next
  ^next:
    scf.yield %x : f32
  }
  scf.index_switch %n {note} case -1 { scf.yield } default {}
  %s:2 = scf.index_switch %n -> f32, index default { scf.yield %x, %n : f32, index }
  return
}

// CHECK-LABEL: func.func @parallel(
// CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: f32) {
// CHECK-NEXT:   scf.parallel (%{{.*}}, %{{.*}}) = (%[[ARG0]], %[[ARG0]]) to (%[[ARG0]], %[[ARG0]]) step (%[[ARG0]], %[[ARG0]]) {
// CHECK-NEXT:     scf.reduce 
// CHECK-NEXT:   }
// CHECK-NEXT:   %{{.*}}:2 = scf.parallel (%[[ARG2:.*]]) = (%[[ARG0]]) to (%[[ARG0]]) step (%[[ARG0]]) init (%[[ARG1]], %[[ARG0]]) -> (f32, index) {
// CHECK-NEXT:     scf.reduce(%[[ARG1]], %[[ARG2]] : f32, index) {
// CHECK-NEXT:     ^bb0(%[[ARG3:.*]]: f32, %{{.*}}: f32):
// CHECK-NEXT:       scf.reduce.return %[[ARG3]] : f32
// CHECK-NEXT:     }, {
// CHECK-NEXT:     ^bb0(%{{.*}}: index, %[[ARG4:.*]]: index):
// CHECK-NEXT:       scf.reduce.return %[[ARG4]] : index
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @parallel(%n: index, %x: f32) {
  scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) {}
  %r:2 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x, %n) -> (f32, index) {
    scf.reduce(%x, %i : f32, index) {
    ^first(%a: f32, %b: f32):
      scf.reduce.return %a : f32
    }, {
    ^second(%a: index, %b: index):
      scf.reduce.return %b : index
    }
  }
  return
}

// CHECK-LABEL: func.func @forall(
// CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: tensor<4xf32>) {
// CHECK-NEXT:   scf.forall (%{{.*}}, %{{.*}}) in (%[[ARG0]], 4) {
// CHECK-NEXT:   } {mapping = [#gpu.thread<y>, #gpu.thread<x>]}
// CHECK-NEXT:   %{{.*}} = scf.forall (%{{.*}}) = (1) to (%[[ARG0]]) step (2) shared_outs(%{{.*}} = %[[ARG1]]) -> (tensor<4xf32>) {
// CHECK-NEXT:     scf.forall.in_parallel {
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @forall(%n: index, %t: tensor<4xf32>) {
  scf.forall (%i, %j) in (%n, 4) {} {mapping = [#gpu.thread<y>, #gpu.thread<x>]}
  %r = scf.forall (%i) = (1) to (%n) step (2) shared_outs(%o = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {}
  }
  return
}
