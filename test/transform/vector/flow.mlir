// RUN: spv-opt --spirv-unroll-vectors --split-input-file %s | FileCheck %s

// CHECK-LABEL: func.func @loops(
// CHECK-SAME: %[[ARG0:.*]]: memref<2x8xf32>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: i1) {
// CHECK-NEXT:   %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:   %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:   %[[V0:.*]] = vector.load %[[ARG0]][%[[C0]], %[[ARG1]]] : memref<2x8xf32>, vector<2xf32>
// CHECK-NEXT:   %[[V1:.*]] = vector.load %[[ARG0]][%[[C1]], %[[ARG1]]] : memref<2x8xf32>, vector<2xf32>
// CHECK-NEXT:   %[[V2:.*]]:2 = scf.for %{{.*}} = %[[C0]] to %[[ARG1]] step %[[C1]] iter_args(%[[ARG4:.*]] = %[[V0]], %[[ARG5:.*]] = %[[V1]]) -> (vector<2xf32>, vector<2xf32>) {
// CHECK-NEXT:     %[[V4:.*]] = arith.addf %[[ARG4]], %[[V0]] : vector<2xf32>
// CHECK-NEXT:     %[[V5:.*]] = arith.addf %[[ARG5]], %[[V1]] : vector<2xf32>
// CHECK-NEXT:     scf.yield %[[V4]], %[[V5]] : vector<2xf32>, vector<2xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[V3:.*]]:2 = scf.while (%[[ARG3:.*]] = %[[V2]]#0, %[[ARG4:.*]] = %[[V2]]#1) : (vector<2xf32>, vector<2xf32>) -> (vector<2xf32>, vector<2xf32>) {
// CHECK-NEXT:     scf.condition(%[[ARG2]]) %[[ARG3]], %[[ARG4]] : vector<2xf32>, vector<2xf32>
// CHECK-NEXT:   } do {
// CHECK-NEXT:   ^bb0(%[[ARG3:.*]]: vector<2xf32>, %[[ARG4:.*]]: vector<2xf32>):
// CHECK-NEXT:     %[[V4:.*]] = arith.negf %[[ARG3]] : vector<2xf32>
// CHECK-NEXT:     %[[V5:.*]] = arith.negf %[[ARG4]] : vector<2xf32>
// CHECK-NEXT:     scf.yield %[[V4]], %[[V5]] : vector<2xf32>, vector<2xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   vector.store %[[V3]]#0, %[[ARG0]][%[[C0]], %[[ARG1]]] : memref<2x8xf32>, vector<2xf32>
// CHECK-NEXT:   vector.store %[[V3]]#1, %[[ARG0]][%[[C1]], %[[ARG1]]] : memref<2x8xf32>, vector<2xf32>
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @loops(%b: memref<2x8xf32>, %n: index, %go: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %start = vector.load %b[%c0, %n] : memref<2x8xf32>, vector<2x2xf32>
  %sum = scf.for %i = %c0 to %n step %c1 iter_args(%acc = %start) -> vector<2x2xf32> {
    %next = arith.addf %acc, %start : vector<2x2xf32>
    scf.yield %next : vector<2x2xf32>
  }
  %last = scf.while (%x = %sum) : (vector<2x2xf32>) -> vector<2x2xf32> {
    scf.condition(%go) %x : vector<2x2xf32>
  } do {
  ^bb0(%y: vector<2x2xf32>):
    %z = arith.negf %y : vector<2x2xf32>
    scf.yield %z : vector<2x2xf32>
  }
  vector.store %last, %b[%c0, %n] : memref<2x8xf32>, vector<2x2xf32>
  return
}

// CHECK-LABEL: func.func @choices(
// CHECK-SAME: %[[ARG0:.*]]: i1, %[[ARG1:.*]]: index, %[[ARG2:.*]]: vector<3xindex>, %[[ARG3:.*]]: vector<3xindex>) -> (vector<3xindex>, vector<3xindex>) {
// CHECK-NEXT:   %[[CST:.*]] = arith.constant dense<[3, 4, 5]> : vector<3xindex>
// CHECK-NEXT:   %[[CST_0:.*]] = arith.constant dense<[0, 1, 2]> : vector<3xindex>
// CHECK-NEXT:   %[[V0:.*]]:2 = scf.if %[[ARG0]] -> (vector<3xindex>, vector<3xindex>) {
// CHECK-NEXT:     scf.yield %[[ARG2]], %[[ARG3]] : vector<3xindex>, vector<3xindex>
// CHECK-NEXT:   } else {
// CHECK-NEXT:     scf.yield %[[CST_0]], %[[CST]] : vector<3xindex>, vector<3xindex>
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[V1:.*]]:2 = scf.index_switch %[[ARG1]] -> vector<3xindex>, vector<3xindex> 
// CHECK-NEXT:   case 1 {
// CHECK-NEXT:     scf.yield %[[V0]]#0, %[[V0]]#1 : vector<3xindex>, vector<3xindex>
// CHECK-NEXT:   }
// CHECK-NEXT:   default {
// CHECK-NEXT:     scf.yield %[[ARG2]], %[[ARG3]] : vector<3xindex>, vector<3xindex>
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[V2:.*]]:2 = scf.execute_region -> (vector<3xindex>, vector<3xindex>) {
// CHECK-NEXT:     cf.cond_br %[[ARG0]], ^bb1(%[[V1]]#0, %[[V1]]#1 : vector<3xindex>, vector<3xindex>), ^bb1(%[[ARG2]], %[[ARG3]] : vector<3xindex>, vector<3xindex>)
// CHECK-NEXT:   ^bb1(%[[V3:.*]]: vector<3xindex>, %[[V4:.*]]: vector<3xindex>):
// CHECK-NEXT:     scf.yield %[[V3]], %[[V4]] : vector<3xindex>, vector<3xindex>
// CHECK-NEXT:   }
// CHECK-NEXT:   return %[[V2]]#0, %[[V2]]#1 : vector<3xindex>, vector<3xindex>
// CHECK-NEXT: }
func.func @choices(%c: i1, %i: index, %a: vector<6xindex>) -> vector<6xindex> {
  %steps = vector.step : vector<6xindex>
  %0 = scf.if %c -> vector<6xindex> {
    scf.yield %a : vector<6xindex>
  } else {
    scf.yield %steps : vector<6xindex>
  }
  %1 = scf.index_switch %i -> vector<6xindex>
  case 1 {
    scf.yield %0 : vector<6xindex>
  }
  default {
    scf.yield %a : vector<6xindex>
  }
  %2 = scf.execute_region -> vector<6xindex> {
    cf.cond_br %c, ^join(%1 : vector<6xindex>), ^join(%a : vector<6xindex>)
  ^join(%chosen: vector<6xindex>):
    scf.yield %chosen : vector<6xindex>
  }
  return %2 : vector<6xindex>
}

// -----

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Kernel, Vector16], []>, #spirv.resource_limits<>>} {
  // CHECK-LABEL: func.func @long_rows_stay(
  // CHECK-SAME: %[[ARG0:.*]]: vector<8xf32>) -> vector<8xf32> {
  // CHECK-NEXT:   %[[V0:.*]] = arith.negf %[[ARG0]] : vector<8xf32>
  // CHECK-NEXT:   return %[[V0]] : vector<8xf32>
  // CHECK-NEXT: }
  func.func @long_rows_stay(%a: vector<8xf32>) -> vector<8xf32> {
    %0 = arith.negf %a : vector<8xf32>
    return %0 : vector<8xf32>
  }
}
