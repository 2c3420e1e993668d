// RUN: spv-opt --loop-invariant-code-motion %s | FileCheck %s

// Each op leaves as many loops as its operands allow. A load, and what is inside a branch, stay.
// CHECK-LABEL: func.func @levels(
// CHECK-SAME: %[[ARG0:.*]]: memref<8xindex>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: i1) {
// CHECK-NEXT:   %[[V0:.*]] = arith.addi %[[ARG1]], %[[ARG1]] : index
// CHECK-NEXT:   affine.for %[[ARG3:.*]] = 0 to 8 {
// CHECK-NEXT:     %[[V1:.*]] = arith.muli %[[V0]], %[[ARG3]] : index
// CHECK-NEXT:     %[[V2:.*]] = scf.if %[[ARG2]] -> (index) {
// CHECK-NEXT:       %[[V3:.*]] = arith.subi %[[ARG1]], %[[V1]] : index
// CHECK-NEXT:       scf.yield %[[V3]] : index
// CHECK-NEXT:     } else {
// CHECK-NEXT:       scf.yield %[[V0]] : index
// CHECK-NEXT:     }
// CHECK-NEXT:     affine.for %[[ARG4:.*]] = 0 to 8 {
// CHECK-NEXT:       %[[V3:.*]] = memref.load %[[ARG0]][%[[ARG1]]] : memref<8xindex>
// CHECK-NEXT:       %[[V4:.*]] = arith.addi %[[V2]], %[[V3]] : index
// CHECK-NEXT:       memref.store %[[V4]], %[[ARG0]][%[[ARG4]]] : memref<8xindex>
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @levels(%m: memref<8xindex>, %n: index, %c: i1) {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      %a = arith.addi %n, %n : index
      %b = arith.muli %a, %i : index
      %x = memref.load %m[%n] : memref<8xindex>
      %picked = scf.if %c -> index {
        %inner = arith.subi %n, %b : index
        scf.yield %inner : index
      } else {
        scf.yield %a : index
      }
      %sum = arith.addi %picked, %x : index
      memref.store %sum, %m[%j] : memref<8xindex>
    }
  }
  return
}

// CHECK-LABEL: func.func @convergent(
// CHECK-SAME: %[[ARG0:.*]]: memref<8xi32>, %[[ARG1:.*]]: i32) {
// CHECK-NEXT:   affine.for %[[ARG2:.*]] = 0 to 8 {
// CHECK-NEXT:     %[[SHUFFLERESULT:.*]], %{{.*}} = gpu.shuffle  xor %[[ARG1]], %[[ARG1]], %[[ARG1]] : i32
// CHECK-NEXT:     affine.store %[[SHUFFLERESULT]], %[[ARG0]][%[[ARG2]]] : memref<8xi32>
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @convergent(%m: memref<8xi32>, %x: i32) {
  affine.for %i = 0 to 8 {
    %v, %ok = gpu.shuffle xor %x, %x, %x : i32
    affine.store %v, %m[%i] : memref<8xi32>
  }
  return
}
