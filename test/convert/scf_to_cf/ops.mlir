// RUN: spv-opt --convert-scf-to-cf --split-input-file --verify-diagnostics %s | FileCheck %s

// CHECK-LABEL: func.func @for_and_if(
// CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: i1) -> index {
// CHECK-NEXT:   cf.br ^bb1(%[[ARG0]], %[[ARG0]] : index, index)
// CHECK-NEXT: ^bb1(%[[V0:.*]]: index, %[[V1:.*]]: index):
// CHECK-NEXT:   %[[V2:.*]] = arith.cmpi slt, %[[V0]], %[[ARG0]] : index
// CHECK-NEXT:   cf.cond_br %[[V2]], ^bb2, ^bb7
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   cf.cond_br %[[ARG1]], ^bb3, ^bb4
// CHECK-NEXT: ^bb3:
// CHECK-NEXT:   cf.br ^bb5(%[[V0]] : index)
// CHECK-NEXT: ^bb4:
// CHECK-NEXT:   cf.br ^bb5(%[[V1]] : index)
// CHECK-NEXT: ^bb5(%[[V3:.*]]: index):
// CHECK-NEXT:   cf.br ^bb6
// CHECK-NEXT: ^bb6:
// CHECK-NEXT:   %[[V4:.*]] = arith.addi %[[V0]], %[[ARG0]] : index
// CHECK-NEXT:   cf.br ^bb1(%[[V4]], %[[V3]] : index, index)
// CHECK-NEXT: ^bb7:
// CHECK-NEXT:   return %[[V1]] : index
// CHECK-NEXT: }
func.func @for_and_if(%n: index, %c: i1) -> index {
  %r = scf.for %i = %n to %n step %n iter_args(%acc = %n) -> index {
    %v = scf.if %c -> index {
      scf.yield %i : index
    } else {
      scf.yield %acc : index
    }
    scf.yield %v : index
  }
  return %r : index
}

// The second loop needs no block for its body.
// CHECK-LABEL: func.func @whiles(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i1) -> i32 {
// CHECK-NEXT:   cf.br ^bb1(%[[ARG0]] : i32)
// CHECK-NEXT: ^bb1(%[[V0:.*]]: i32):
// CHECK-NEXT:   cf.cond_br %[[ARG1]], ^bb2(%[[V0]] : i32), ^bb3
// CHECK-NEXT: ^bb2(%{{.*}}: i32):
// CHECK-NEXT:   cf.br ^bb1(%[[ARG0]] : i32)
// CHECK-NEXT: ^bb3:
// CHECK-NEXT:   cf.br ^bb4(%[[V0]] : i32)
// CHECK-NEXT: ^bb4(%[[V2:.*]]: i32):
// CHECK-NEXT:   cf.cond_br %[[ARG1]], ^bb4(%[[V2]] : i32), ^bb5
// CHECK-NEXT: ^bb5:
// CHECK-NEXT:   return %[[V2]] : i32
// CHECK-NEXT: }
func.func @whiles(%n: i32, %c: i1) -> i32 {
  %a = scf.while (%x = %n) : (i32) -> i32 {
    scf.condition(%c) %x : i32
  } do {
  ^bb0(%y: i32):
    scf.yield %n : i32
  }
  %b = scf.while (%x = %a) : (i32) -> i32 {
    scf.condition(%c) %x : i32
  } do {
  ^bb0(%y: i32):
    scf.yield %y : i32
  }
  return %b : i32
}

// CHECK-LABEL: func.func @region_and_forall(
// CHECK-SAME: %[[ARG0:.*]]: memref<4xindex>) -> memref<4xindex> {
// CHECK-NEXT:   cf.br ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:   %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT:   %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:   cf.br ^bb2(%[[C0]] : index)
// CHECK-NEXT: ^bb2(%[[V0:.*]]: index):
// CHECK-NEXT:   %[[V1:.*]] = arith.cmpi slt, %[[V0]], %[[C4]] : index
// CHECK-NEXT:   cf.cond_br %[[V1]], ^bb3, ^bb4
// CHECK-NEXT: ^bb3:
// CHECK-NEXT:   memref.store %[[V0]], %[[ARG0]][%[[V0]]] : memref<4xindex>
// CHECK-NEXT:   %[[V2:.*]] = arith.addi %[[V0]], %[[C1]] : index
// CHECK-NEXT:   cf.br ^bb2(%[[V2]] : index)
// CHECK-NEXT: ^bb4:
// CHECK-NEXT:   cf.br ^bb5(%[[ARG0]] : memref<4xindex>)
// CHECK-NEXT: ^bb5(%[[V3:.*]]: memref<4xindex>):
// CHECK-NEXT:   return %[[V3]] : memref<4xindex>
// CHECK-NEXT: }
func.func @region_and_forall(%m: memref<4xindex>) -> memref<4xindex> {
  %r = scf.execute_region -> memref<4xindex> {
    scf.forall (%i) in (4) {
      memref.store %i, %m[%i] : memref<4xindex>
    }
    scf.yield %m : memref<4xindex>
  }
  return %r : memref<4xindex>
}

// -----

func.func @in_affine_loop(%c: i1) {
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{'affine.for' can hold only one block; run --lower-affine first}}
    scf.if %c {
    }
  }
  return
}
