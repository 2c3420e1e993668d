// RUN: spv-opt --lower-affine %s | FileCheck %s
// RUN: spv-opt --lower-affine %s | spv-run --compare %s - --entry divisions
// RUN: spv-opt --lower-affine %s | spv-run --compare %s - --entry loops
// RUN: spv-opt --lower-affine %s | spv-run --compare %s - --entry digits
// RUN: spv-opt --lower-affine %s | spv-run --compare %s - --entry transfers

// CHECK-LABEL: func.func @divisions(
// CHECK-SAME: %[[ARG0:.*]]: i8) -> (index, index) {
// CHECK-NEXT:   %[[V0:.*]] = arith.index_cast %[[ARG0]] : i8 to index
// CHECK-NEXT:   %[[C3:.*]] = arith.constant 3 : index
// CHECK-NEXT:   %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:   %[[CM1:.*]] = arith.constant -1 : index
// CHECK-NEXT:   %[[V1:.*]] = arith.cmpi slt, %[[V0]], %[[C0]] : index
// CHECK-NEXT:   %[[V2:.*]] = arith.subi %[[CM1]], %[[V0]] : index
// CHECK-NEXT:   %[[V3:.*]] = arith.select %[[V1]], %[[V2]], %[[V0]] : index
// CHECK-NEXT:   %[[V4:.*]] = arith.divsi %[[V3]], %[[C3]] : index
// CHECK-NEXT:   %[[V5:.*]] = arith.subi %[[CM1]], %[[V4]] : index
// CHECK-NEXT:   %[[V6:.*]] = arith.select %[[V1]], %[[V5]], %[[V4]] : index
// CHECK-NEXT:   %[[C5:.*]] = arith.constant 5 : index
// CHECK-NEXT:   %[[V7:.*]] = arith.remsi %[[V0]], %[[C5]] : index
// CHECK-NEXT:   %[[C0_0:.*]] = arith.constant 0 : index
// CHECK-NEXT:   %[[V8:.*]] = arith.cmpi slt, %[[V7]], %[[C0_0]] : index
// CHECK-NEXT:   %[[V9:.*]] = arith.addi %[[V7]], %[[C5]] : index
// CHECK-NEXT:   %[[V10:.*]] = arith.select %[[V8]], %[[V9]], %[[V7]] : index
// CHECK-NEXT:   %[[V11:.*]] = arith.minsi %[[V6]], %[[V10]] : index
// CHECK-NEXT:   %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT:   %[[C0_1:.*]] = arith.constant 0 : index
// CHECK-NEXT:   %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:   %[[V12:.*]] = arith.cmpi sle, %[[V0]], %[[C0_1]] : index
// CHECK-NEXT:   %[[V13:.*]] = arith.subi %[[C0_1]], %[[V0]] : index
// CHECK-NEXT:   %[[V14:.*]] = arith.subi %[[V0]], %[[C1]] : index
// CHECK-NEXT:   %[[V15:.*]] = arith.select %[[V12]], %[[V13]], %[[V14]] : index
// CHECK-NEXT:   %[[V16:.*]] = arith.divsi %[[V15]], %[[C4]] : index
// CHECK-NEXT:   %[[V17:.*]] = arith.subi %[[C0_1]], %[[V16]] : index
// CHECK-NEXT:   %[[V18:.*]] = arith.addi %[[V16]], %[[C1]] : index
// CHECK-NEXT:   %[[V19:.*]] = arith.select %[[V12]], %[[V17]], %[[V18]] : index
// CHECK-NEXT:   %[[CM2:.*]] = arith.constant -2 : index
// CHECK-NEXT:   %[[V20:.*]] = arith.muli %[[V0]], %[[CM2]] overflow<nsw> : index
// CHECK-NEXT:   %[[V21:.*]] = arith.maxsi %[[V19]], %[[V20]] : index
// CHECK-NEXT:   return %[[V11]], %[[V21]] : index, index
// CHECK-NEXT: }
func.func @divisions(%small: i8) -> (index, index) {
  %x = arith.index_cast %small : i8 to index
  %a = affine.min affine_map<(d0) -> (d0 floordiv 3, d0 mod 5)>(%x)
  %b = affine.max affine_map<(d0) -> (d0 ceildiv 4, d0 * -2)>(%x)
  return %a, %b : index, index
}

// CHECK-LABEL: func.func @loops(
// CHECK-SAME: %[[ARG0:.*]]: memref<8xi32>, %[[ARG1:.*]]: i32) -> (i32, i32, i32) {
// CHECK-NEXT:   %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:   %[[C8:.*]] = arith.constant 8 : index
// CHECK-NEXT:   %[[C2:.*]] = arith.constant 2 : index
// CHECK-NEXT:   %[[V0:.*]] = scf.for %[[ARG2:.*]] = %[[C1]] to %[[C8]] step %[[C2]] iter_args(%[[ARG3:.*]] = %[[ARG1]]) -> (i32) {
// CHECK-NEXT:     %[[C0_5:.*]] = arith.constant 0 : index
// CHECK-NEXT:     %[[CM2:.*]] = arith.constant -2 : index
// CHECK-NEXT:     %[[V5:.*]] = arith.addi %[[ARG2]], %[[CM2]] : index
// CHECK-NEXT:     %[[V6:.*]] = arith.cmpi sge, %[[V5]], %[[C0_5]] : index
// CHECK-NEXT:     %[[C2_6:.*]] = arith.constant 2 : index
// CHECK-NEXT:     %[[V7:.*]] = arith.remsi %[[ARG2]], %[[C2_6]] : index
// CHECK-NEXT:     %[[C0_7:.*]] = arith.constant 0 : index
// CHECK-NEXT:     %[[V8:.*]] = arith.cmpi slt, %[[V7]], %[[C0_7]] : index
// CHECK-NEXT:     %[[V9:.*]] = arith.addi %[[V7]], %[[C2_6]] : index
// CHECK-NEXT:     %[[V10:.*]] = arith.select %[[V8]], %[[V9]], %[[V7]] : index
// CHECK-NEXT:     %[[CM1:.*]] = arith.constant -1 : index
// CHECK-NEXT:     %[[V11:.*]] = arith.addi %[[V10]], %[[CM1]] : index
// CHECK-NEXT:     %[[V12:.*]] = arith.cmpi eq, %[[V11]], %[[C0_5]] : index
// CHECK-NEXT:     %[[V13:.*]] = arith.andi %[[V6]], %[[V12]] : i1
// CHECK-NEXT:     %[[V14:.*]] = scf.if %[[V13]] -> (i32) {
// CHECK-NEXT:       %[[CM1_8:.*]] = arith.constant -1 : index
// CHECK-NEXT:       %[[V15:.*]] = arith.addi %[[ARG2]], %[[CM1_8]] : index
// CHECK-NEXT:       %[[V16:.*]] = memref.load %[[ARG0]][%[[V15]]] : memref<8xi32>
// CHECK-NEXT:       scf.yield %[[V16]] : i32
// CHECK-NEXT:     } else {
// CHECK-NEXT:       memref.store %[[ARG3]], %[[ARG0]][%[[ARG2]]] : memref<8xi32>
// CHECK-NEXT:       scf.yield %[[ARG3]] : i32
// CHECK-NEXT:     }
// CHECK-NEXT:     scf.yield %[[V14]] : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:   %[[C2_0:.*]] = arith.constant 2 : index
// CHECK-NEXT:   %[[C1_1:.*]] = arith.constant 1 : index
// CHECK-NEXT:   %[[C0_2:.*]] = arith.constant 0 : index
// CHECK-NEXT:   %[[V1:.*]] = arith.maxsi %[[C1_1]], %[[C0_2]] : index
// CHECK-NEXT:   %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT:   %[[C9:.*]] = arith.constant 9 : index
// CHECK-NEXT:   %[[V2:.*]] = arith.minsi %[[C4]], %[[C9]] : index
// CHECK-NEXT:   %[[C1_3:.*]] = arith.constant 1 : index
// CHECK-NEXT:   %[[C1_4:.*]] = arith.constant 1 : index
// CHECK-NEXT:   %[[CM2147483648_I32:.*]] = arith.constant -2147483648 : i32
// CHECK-NEXT:   %[[V3:.*]] = scf.parallel (%[[ARG2:.*]], %[[ARG3:.*]]) = (%[[C0]], %[[V1]]) to (%[[C2_0]], %[[V2]]) step (%[[C1_3]], %[[C1_4]]) init (%[[CM2147483648_I32]]) -> i32 {
// CHECK-NEXT:     %[[C4_5:.*]] = arith.constant 4 : index
// CHECK-NEXT:     %[[V5:.*]] = arith.muli %[[ARG2]], %[[C4_5]] overflow<nsw> : index
// CHECK-NEXT:     %[[V6:.*]] = arith.addi %[[V5]], %[[ARG3]] : index
// CHECK-NEXT:     %[[V7:.*]] = memref.load %[[ARG0]][%[[V6]]] : memref<8xi32>
// CHECK-NEXT:     scf.reduce(%[[V7]] : i32) {
// CHECK-NEXT:     ^bb0(%[[ARG4:.*]]: i32, %[[ARG5:.*]]: i32):
// CHECK-NEXT:       %[[V8:.*]] = arith.maxsi %[[ARG4]], %[[ARG5]] : i32
// CHECK-NEXT:       scf.reduce.return %[[V8]] : i32
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[C1_I32:.*]] = arith.constant 1 : i32
// CHECK-NEXT:   %[[V4:.*]] = arith.muli %[[C1_I32]], %[[ARG1]] : i32
// CHECK-NEXT:   return %[[V0]], %[[V3]], %[[V4]] : i32, i32, i32
// CHECK-NEXT: }
func.func @loops(%m: memref<8xi32>, %start: i32) -> (i32, i32, i32) {
  %sum = affine.for %i = 1 to 8 step 2 iter_args(%acc = %start) -> i32 {
    %r = affine.if affine_set<(d0) : (d0 - 2 >= 0, d0 mod 2 - 1 == 0)>(%i) -> i32 {
      %x = affine.load %m[%i - 1] : memref<8xi32>
      affine.yield %x : i32
    } else {
      affine.store %acc, %m[%i] : memref<8xi32>
      affine.yield %acc : i32
    }
    affine.yield %r : i32
  }
  %most = affine.parallel (%i, %j) = (0, max(1, 0)) to (2, min(4, 9)) reduce ("maxs") -> i32 {
    %x = affine.load %m[%i * 4 + %j] : memref<8xi32>
    affine.yield %x : i32
  }
  %once = affine.parallel () = () to () reduce ("muli") -> i32 {
    affine.yield %start : i32
  }
  return %sum, %most, %once : i32, i32, i32
}

// CHECK-LABEL: func.func @digits(
// CHECK-SAME: %[[ARG0:.*]]: i8, %[[ARG1:.*]]: i2) -> (index, index, index, index) {
// CHECK-NEXT:   %[[V0:.*]] = arith.index_cast %[[ARG0]] : i8 to index
// CHECK-NEXT:   %[[V1:.*]] = arith.index_castui %[[ARG1]] : i2 to index
// CHECK-NEXT:   %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:   %[[V2:.*]] = arith.addi %[[V1]], %[[C1]] : index
// CHECK-NEXT:   %[[C3:.*]] = arith.constant 3 : index
// CHECK-NEXT:   %[[C3_0:.*]] = arith.constant 3 : index
// CHECK-NEXT:   %[[V3:.*]] = arith.muli %[[V2]], %[[C3_0]] overflow<nsw, nuw> : index
// CHECK-NEXT:   %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:   %[[V4:.*]] = arith.floordivsi %[[V0]], %[[V3]] : index
// CHECK-NEXT:   %[[V5:.*]] = arith.remsi %[[V0]], %[[V3]] : index
// CHECK-NEXT:   %[[V6:.*]] = arith.cmpi slt, %[[V5]], %[[C0]] : index
// CHECK-NEXT:   %[[V7:.*]] = arith.addi %[[V5]], %[[V3]] overflow<nsw> : index
// CHECK-NEXT:   %[[V8:.*]] = arith.select %[[V6]], %[[V7]], %[[V5]] : index
// CHECK-NEXT:   %[[V9:.*]] = arith.divsi %[[V8]], %[[C3]] : index
// CHECK-NEXT:   %[[V10:.*]] = arith.remsi %[[V0]], %[[C3]] : index
// CHECK-NEXT:   %[[V11:.*]] = arith.cmpi slt, %[[V10]], %[[C0]] : index
// CHECK-NEXT:   %[[V12:.*]] = arith.addi %[[V10]], %[[C3]] overflow<nsw> : index
// CHECK-NEXT:   %[[V13:.*]] = arith.select %[[V11]], %[[V12]], %[[V10]] : index
// CHECK-NEXT:   %[[C5:.*]] = arith.constant 5 : index
// CHECK-NEXT:   %[[V14:.*]] = arith.muli %[[V2]], %[[C5]] overflow<nsw> : index
// CHECK-NEXT:   %[[V15:.*]] = arith.muli %[[V13]], %[[V14]] overflow<nsw> : index
// CHECK-NEXT:   %[[V16:.*]] = arith.muli %[[V4]], %[[V2]] overflow<nsw> : index
// CHECK-NEXT:   %[[V17:.*]] = arith.addi %[[V15]], %[[V16]] overflow<nsw> : index
// CHECK-NEXT:   %[[V18:.*]] = arith.addi %[[V17]], %[[V9]] overflow<nsw> : index
// CHECK-NEXT:   return %[[V4]], %[[V9]], %[[V13]], %[[V18]] : index, index, index, index
// CHECK-NEXT: }
func.func @digits(%small: i8, %size: i2) -> (index, index, index, index) {
  %x = arith.index_cast %small : i8 to index
  %s = arith.index_castui %size : i2 to index
  %n = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%s]
  %d:3 = affine.delinearize_index %x into (%n, 3) : index, index, index
  %l = affine.linearize_index [%d#2, %d#0, %d#1] by (7, 5, %n) : index
  return %d#0, %d#1, %d#2, %l : index, index, index, index
}

// CHECK-LABEL: func.func @transfers(
// CHECK-SAME: %[[ARG0:.*]]: memref<8xf32>, %[[ARG1:.*]]: memref<8xf32>, %[[ARG2:.*]]: memref<1xi32>) {
// CHECK-NEXT:   %[[C2:.*]] = arith.constant 2 : index
// CHECK-NEXT:   %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:   memref.prefetch %[[ARG0]][%[[C1]]], read, locality<3>, data : memref<8xf32>
// CHECK-NEXT:   %[[C1_0:.*]] = arith.constant 1 : index
// CHECK-NEXT:   %[[V0:.*]] = arith.addi %[[C2]], %[[C1_0]] : index
// CHECK-NEXT:   %[[V1:.*]] = vector.load %[[ARG0]][%[[V0]]] : memref<8xf32>, vector<2xf32>
// CHECK-NEXT:   %[[C6:.*]] = arith.constant 6 : index
// CHECK-NEXT:   vector.store %[[V1]], %[[ARG1]][%[[C6]]] : memref<8xf32>, vector<2xf32>
// CHECK-NEXT:   %[[C1_1:.*]] = arith.constant 1 : index
// CHECK-NEXT:   %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:   memref.dma_start %[[ARG0]][%[[C1_1]]], %[[ARG1]][%[[C2]]], %[[C2]], %[[ARG2]][%[[C0]]] : memref<8xf32>, memref<8xf32>, memref<1xi32>
// CHECK-NEXT:   %[[C0_2:.*]] = arith.constant 0 : index
// CHECK-NEXT:   memref.dma_wait %[[ARG2]][%[[C0_2]]], %[[C2]] : memref<1xi32>
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @transfers(%from: memref<8xf32>, %to: memref<8xf32>, %tag: memref<1xi32>) {
  %c2 = arith.constant 2 : index
  affine.prefetch %from[1], read, locality<3>, data : memref<8xf32>
  %v = affine.vector_load %from[%c2 + 1] : memref<8xf32>, vector<2xf32>
  affine.vector_store %v, %to[6] : memref<8xf32>, vector<2xf32>
  affine.dma_start %from[1], %to[%c2], %tag[0], %c2 : memref<8xf32>, memref<8xf32>, memref<1xi32>
  affine.dma_wait %tag[0], %c2 : memref<1xi32>
  return
}
