// RUN: spv-opt --spirv-unroll-vectors %s | FileCheck %s

// CHECK-LABEL: func.func @products(
// CHECK-SAME: %[[ARG0:.*]]: vector<2xi8>, %[[ARG1:.*]]: vector<2xi8>, %[[ARG2:.*]]: vector<2xi8>, %[[ARG3:.*]]: vector<2xi32>) -> (vector<2xi32>, vector<2xi8>, vector<2xi8>) {
// CHECK-NEXT:   %[[V0:.*]] = arith.extsi %[[ARG0]] : vector<2xi8> to vector<2xi32>
// CHECK-NEXT:   %[[V1:.*]] = arith.extsi %[[ARG1]] : vector<2xi8> to vector<2xi32>
// CHECK-NEXT:   %[[V2:.*]] = vector.extract %[[V0]][0] : i32 from vector<2xi32>
// CHECK-NEXT:   %[[V3:.*]] = vector.extract %[[V0]][1] : i32 from vector<2xi32>
// CHECK-NEXT:   %[[V4:.*]] = vector.extract %[[V1]][0] : i32 from vector<2xi32>
// CHECK-NEXT:   %[[V5:.*]] = vector.extract %[[V1]][1] : i32 from vector<2xi32>
// CHECK-NEXT:   %[[V6:.*]] = arith.extsi %[[ARG2]] : vector<2xi8> to vector<2xi32>
// CHECK-NEXT:   %[[V7:.*]]:2 = vector.to_elements %[[V6]] : vector<2xi32>
// CHECK-NEXT:   %[[V8:.*]]:2 = vector.to_elements %[[ARG3]] : vector<2xi32>
// CHECK-NEXT:   %[[V9:.*]] = arith.muli %[[V2]], %[[V7]]#0 : i32
// CHECK-NEXT:   %[[V10:.*]] = arith.addi %[[V8]]#0, %[[V9]] : i32
// CHECK-NEXT:   %[[V11:.*]] = arith.muli %[[V4]], %[[V7]]#1 : i32
// CHECK-NEXT:   %[[V12:.*]] = arith.addi %[[V10]], %[[V11]] : i32
// CHECK-NEXT:   %[[V13:.*]] = arith.muli %[[V3]], %[[V7]]#0 : i32
// CHECK-NEXT:   %[[V14:.*]] = arith.addi %[[V8]]#1, %[[V13]] : i32
// CHECK-NEXT:   %[[V15:.*]] = arith.muli %[[V5]], %[[V7]]#1 : i32
// CHECK-NEXT:   %[[V16:.*]] = arith.addi %[[V14]], %[[V15]] : i32
// CHECK-NEXT:   %[[V17:.*]] = vector.from_elements %[[V12]], %[[V16]] : vector<2xi32>
// CHECK-NEXT:   %[[V18:.*]]:2 = vector.to_elements %[[ARG2]] : vector<2xi8>
// CHECK-NEXT:   %[[V19:.*]]:2 = vector.to_elements %[[ARG2]] : vector<2xi8>
// CHECK-NEXT:   %[[V20:.*]] = vector.extract %[[ARG0]][0] : i8 from vector<2xi8>
// CHECK-NEXT:   %[[V21:.*]] = vector.extract %[[ARG0]][1] : i8 from vector<2xi8>
// CHECK-NEXT:   %[[V22:.*]] = vector.extract %[[ARG1]][0] : i8 from vector<2xi8>
// CHECK-NEXT:   %[[V23:.*]] = vector.extract %[[ARG1]][1] : i8 from vector<2xi8>
// CHECK-NEXT:   %[[V24:.*]] = arith.muli %[[V18]]#0, %[[V19]]#0 : i8
// CHECK-NEXT:   %[[V25:.*]] = arith.maxsi %[[V20]], %[[V24]] : i8
// CHECK-NEXT:   %[[V26:.*]] = arith.muli %[[V18]]#0, %[[V19]]#1 : i8
// CHECK-NEXT:   %[[V27:.*]] = arith.maxsi %[[V21]], %[[V26]] : i8
// CHECK-NEXT:   %[[V28:.*]] = arith.muli %[[V18]]#1, %[[V19]]#0 : i8
// CHECK-NEXT:   %[[V29:.*]] = arith.maxsi %[[V22]], %[[V28]] : i8
// CHECK-NEXT:   %[[V30:.*]] = arith.muli %[[V18]]#1, %[[V19]]#1 : i8
// CHECK-NEXT:   %[[V31:.*]] = arith.maxsi %[[V23]], %[[V30]] : i8
// CHECK-NEXT:   %[[V32:.*]] = vector.from_elements %[[V25]], %[[V27]] : vector<2xi8>
// CHECK-NEXT:   %[[V33:.*]] = vector.from_elements %[[V29]], %[[V31]] : vector<2xi8>
// CHECK-NEXT:   return %[[V17]], %[[V32]], %[[V33]] : vector<2xi32>, vector<2xi8>, vector<2xi8>
// CHECK-NEXT: }
func.func @products(%m: vector<2x2xi8>, %v: vector<2xi8>, %acc: vector<2xi32>) -> (vector<2xi32>, vector<2x2xi8>) {
  %0 = vector.contract {indexing_maps = [affine_map<(i, k) -> (k, i)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]} %m, %v, %acc : vector<2x2xi8>, vector<2xi8> into vector<2xi32>
  %1 = vector.outerproduct %v, %v, %m {kind = #vector.kind<maxsi>} : vector<2xi8>, vector<2xi8>
  return %0, %1 : vector<2xi32>, vector<2x2xi8>
}

// CHECK-LABEL: func.func @reductions(
// CHECK-SAME: %[[ARG0:.*]]: vector<2xf32>, %[[ARG1:.*]]: vector<2xf32>, %[[ARG2:.*]]: vector<2xf32>, %[[ARG3:.*]]: vector<f32>, %[[ARG4:.*]]: vector<2xi1>) -> (vector<2xf32>, vector<2xf32>, f32) {
// CHECK-NEXT:   %[[CST:.*]] = arith.constant 0x7F800000 : f32
// CHECK-NEXT:   %[[V0:.*]] = vector.extract %[[ARG0]][0] : f32 from vector<2xf32>
// CHECK-NEXT:   %[[V1:.*]] = vector.extract %[[ARG0]][1] : f32 from vector<2xf32>
// CHECK-NEXT:   %[[V2:.*]] = vector.extract %[[ARG1]][0] : f32 from vector<2xf32>
// CHECK-NEXT:   %[[V3:.*]] = vector.extract %[[ARG1]][1] : f32 from vector<2xf32>
// CHECK-NEXT:   %[[V4:.*]]:2 = vector.to_elements %[[ARG2]] : vector<2xf32>
// CHECK-NEXT:   %[[V5:.*]] = arith.mulf %[[V4]]#0, %[[V0]] : f32
// CHECK-NEXT:   %[[V6:.*]] = arith.mulf %[[V4]]#1, %[[V1]] : f32
// CHECK-NEXT:   %[[V7:.*]] = arith.mulf %[[V5]], %[[V2]] : f32
// CHECK-NEXT:   %[[V8:.*]] = arith.mulf %[[V6]], %[[V3]] : f32
// CHECK-NEXT:   %[[V9:.*]] = vector.from_elements %[[V7]], %[[V8]] : vector<2xf32>
// CHECK-NEXT:   %[[V10:.*]]:2 = vector.to_elements %[[ARG2]] : vector<2xf32>
// CHECK-NEXT:   %[[V11:.*]] = vector.to_elements %[[ARG3]] : vector<f32>
// CHECK-NEXT:   %[[V12:.*]] = arith.addf %[[V11]], %[[V10]]#0 : f32
// CHECK-NEXT:   %[[V13:.*]] = vector.from_elements %[[V11]], %[[V12]] : vector<2xf32>
// CHECK-NEXT:   %[[V14:.*]]:2 = vector.to_elements %[[ARG4]] : vector<2xi1>
// CHECK-NEXT:   %[[V15:.*]]:2 = vector.to_elements %[[ARG2]] : vector<2xf32>
// CHECK-NEXT:   %[[V16:.*]] = arith.select %[[V14]]#0, %[[V15]]#0, %[[CST]] : f32
// CHECK-NEXT:   %[[V17:.*]] = arith.minimumf %[[V16]], %[[V15]]#1 : f32
// CHECK-NEXT:   %[[V18:.*]] = arith.select %[[V14]]#1, %[[V17]], %[[V16]] : f32
// CHECK-NEXT:   return %[[V9]], %[[V13]], %[[V18]] : vector<2xf32>, vector<2xf32>, f32
// CHECK-NEXT: }
func.func @reductions(%m: vector<2x2xf32>, %v: vector<2xf32>, %z: vector<f32>, %on: vector<2xi1>) -> (vector<2xf32>, vector<2xf32>, f32) {
  %0 = vector.multi_reduction <mul>, %m, %v [0] : vector<2x2xf32> to vector<2xf32>
  %1:2 = vector.scan <add>, %v, %z {inclusive = false, reduction_dim = 0} : vector<2xf32>, vector<f32>
  %2 = vector.mask %on { vector.reduction <minimumf>, %v : vector<2xf32> into f32 } : vector<2xi1> -> f32
  return %0, %1#0, %2 : vector<2xf32>, vector<2xf32>, f32
}

// CHECK-LABEL: func.func @dynamic_positions(
// CHECK-SAME: %[[ARG0:.*]]: vector<2xf32>, %[[ARG1:.*]]: vector<2xf32>, %[[ARG2:.*]]: index) -> (vector<2xf32>, vector<2xf32>) {
// CHECK-NEXT:   %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:   %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:   %[[V0:.*]] = vector.extract %[[ARG0]][0] : f32 from vector<2xf32>
// CHECK-NEXT:   %[[V1:.*]] = arith.cmpi eq, %[[ARG2]], %[[C0]] : index
// CHECK-NEXT:   %[[V2:.*]] = vector.extract %[[ARG0]][1] : f32 from vector<2xf32>
// CHECK-NEXT:   %[[V3:.*]] = arith.select %[[V1]], %[[V2]], %[[V0]] : f32
// CHECK-NEXT:   %[[V4:.*]] = arith.cmpi eq, %[[ARG2]], %[[C1]] : index
// CHECK-NEXT:   %[[V5:.*]] = vector.extract %[[ARG1]][1] : f32 from vector<2xf32>
// CHECK-NEXT:   %[[V6:.*]] = arith.select %[[V4]], %[[V5]], %[[V3]] : f32
// CHECK-NEXT:   %[[V7:.*]] = arith.cmpi eq, %[[ARG2]], %[[C0]] : index
// CHECK-NEXT:   %[[V8:.*]] = vector.extract %[[ARG0]][0] : f32 from vector<2xf32>
// CHECK-NEXT:   %[[V9:.*]] = arith.select %[[V7]], %[[V6]], %[[V8]] : f32
// CHECK-NEXT:   %[[V10:.*]] = arith.cmpi eq, %[[ARG2]], %[[C1]] : index
// CHECK-NEXT:   %[[V11:.*]] = vector.extract %[[ARG0]][1] : f32 from vector<2xf32>
// CHECK-NEXT:   %[[V12:.*]] = arith.select %[[V10]], %[[V6]], %[[V11]] : f32
// CHECK-NEXT:   %[[V13:.*]] = vector.from_elements %[[V9]], %[[V12]] : vector<2xf32>
// CHECK-NEXT:   return %[[V13]], %[[ARG1]] : vector<2xf32>, vector<2xf32>
// CHECK-NEXT: }
func.func @dynamic_positions(%m: vector<2x2xf32>, %i: index) -> vector<2x2xf32> {
  %0 = vector.extract %m[%i, 1] : f32 from vector<2x2xf32>
  %1 = vector.insert %0, %m[0, %i] : f32 into vector<2x2xf32>
  return %1 : vector<2x2xf32>
}

// CHECK-LABEL: func.func @masks(
// CHECK-SAME: %[[ARG0:.*]]: index) -> (vector<2xi1>, vector<3xi1>) {
// CHECK-NEXT:   %[[CST:.*]] = arith.constant dense<[true, true, false]> : vector<3xi1>
// CHECK-NEXT:   %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:   %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:   %[[V0:.*]] = arith.cmpi sgt, %[[ARG0]], %[[C0]] : index
// CHECK-NEXT:   %[[V1:.*]] = arith.cmpi sgt, %[[ARG0]], %[[C1]] : index
// CHECK-NEXT:   %[[V2:.*]] = vector.from_elements %[[V0]], %[[V1]] : vector<2xi1>
// CHECK-NEXT:   return %[[V2]], %[[CST]] : vector<2xi1>, vector<3xi1>
// CHECK-NEXT: }
func.func @masks(%n: index) -> (vector<2xi1>, vector<3xi1>) {
  %0 = vector.create_mask %n : vector<2xi1>
  %1 = vector.constant_mask [2] : vector<3xi1>
  return %0, %1 : vector<2xi1>, vector<3xi1>
}

// CHECK-LABEL: func.func @bitcast(
// CHECK-SAME: %[[ARG0:.*]]: vector<2xi32>) -> (vector<4xi8>, vector<4xi8>) {
// CHECK-NEXT:   %[[V0:.*]]:2 = vector.to_elements %[[ARG0]] : vector<2xi32>
// CHECK-NEXT:   %[[V1:.*]] = vector.from_elements %[[V0]]#0 : vector<1xi32>
// CHECK-NEXT:   %[[V2:.*]] = vector.bitcast %[[V1]] : vector<1xi32> to vector<4xi8>
// CHECK-NEXT:   %[[V3:.*]] = vector.from_elements %[[V0]]#1 : vector<1xi32>
// CHECK-NEXT:   %[[V4:.*]] = vector.bitcast %[[V3]] : vector<1xi32> to vector<4xi8>
// CHECK-NEXT:   return %[[V2]], %[[V4]] : vector<4xi8>, vector<4xi8>
// CHECK-NEXT: }
func.func @bitcast(%v: vector<2xi32>) -> vector<8xi8> {
  %0 = vector.bitcast %v : vector<2xi32> to vector<8xi8>
  return %0 : vector<8xi8>
}

// CHECK-LABEL: func.func @masked(
// CHECK-SAME: %[[ARG0:.*]]: memref<8xf32>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: vector<2xi1>, %[[ARG3:.*]]: vector<2xf32>) {
// CHECK-NEXT:   %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:   %[[V0:.*]]:2 = vector.to_elements %[[ARG2]] : vector<2xi1>
// CHECK-NEXT:   %[[V1:.*]]:2 = vector.to_elements %[[ARG3]] : vector<2xf32>
// CHECK-NEXT:   %[[V2:.*]] = scf.if %[[V0]]#0 -> (f32) {
// CHECK-NEXT:     %[[V8:.*]] = memref.load %[[ARG0]][%[[ARG1]]] : memref<8xf32>
// CHECK-NEXT:     scf.yield %[[V8]] : f32
// CHECK-NEXT:   } else {
// CHECK-NEXT:     scf.yield %[[V1]]#0 : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[V3:.*]] = arith.addi %[[ARG1]], %[[C1]] : index
// CHECK-NEXT:   %[[V4:.*]] = scf.if %[[V0]]#1 -> (f32) {
// CHECK-NEXT:     %[[V8:.*]] = memref.load %[[ARG0]][%[[V3]]] : memref<8xf32>
// CHECK-NEXT:     scf.yield %[[V8]] : f32
// CHECK-NEXT:   } else {
// CHECK-NEXT:     scf.yield %[[V1]]#1 : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[V5:.*]]:2 = vector.to_elements %[[ARG2]] : vector<2xi1>
// CHECK-NEXT:   scf.if %[[V5]]#0 {
// CHECK-NEXT:     memref.store %[[V2]], %[[ARG0]][%[[ARG1]]] : memref<8xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[V6:.*]] = arith.index_castui %[[V5]]#0 : i1 to index
// CHECK-NEXT:   %[[V7:.*]] = arith.addi %[[ARG1]], %[[V6]] : index
// CHECK-NEXT:   scf.if %[[V5]]#1 {
// CHECK-NEXT:     memref.store %[[V4]], %[[ARG0]][%[[V7]]] : memref<8xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @masked(%b: memref<8xf32>, %i: index, %on: vector<2xi1>, %v: vector<2xf32>) {
  %0 = vector.maskedload %b[%i], %on, %v : memref<8xf32>, vector<2xi1>, vector<2xf32> into vector<2xf32>
  vector.compressstore %b[%i], %on, %0 : memref<8xf32>, vector<2xi1>, vector<2xf32>
  return
}

// CHECK-LABEL: func.func @one_lane(
// CHECK-SAME: %[[ARG0:.*]]: memref<8xf32>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: vector<1xi32>, %[[ARG3:.*]]: vector<1xi1>, %[[ARG4:.*]]: vector<1xf32>) {
// CHECK-NEXT:   %[[V0:.*]] = vector.to_elements %[[ARG2]] : vector<1xi32>
// CHECK-NEXT:   %[[V1:.*]] = vector.to_elements %[[ARG3]] : vector<1xi1>
// CHECK-NEXT:   %[[V2:.*]] = vector.to_elements %[[ARG4]] : vector<1xf32>
// CHECK-NEXT:   %[[V3:.*]] = arith.index_cast %[[V0]] : i32 to index
// CHECK-NEXT:   %[[V4:.*]] = arith.addi %[[ARG1]], %[[V3]] : index
// CHECK-NEXT:   %[[V5:.*]] = scf.if %[[V1]] -> (f32) {
// CHECK-NEXT:     %[[V14:.*]] = memref.load %[[ARG0]][%[[V4]]] : memref<8xf32>
// CHECK-NEXT:     scf.yield %[[V14]] : f32
// CHECK-NEXT:   } else {
// CHECK-NEXT:     scf.yield %[[V2]] : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[V6:.*]] = vector.to_elements %[[ARG3]] : vector<1xi1>
// CHECK-NEXT:   scf.if %[[V6]] {
// CHECK-NEXT:     memref.store %[[V5]], %[[ARG0]][%[[ARG1]]] : memref<8xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[V7:.*]] = vector.to_elements %[[ARG3]] : vector<1xi1>
// CHECK-NEXT:   %[[V8:.*]] = vector.to_elements %[[ARG4]] : vector<1xf32>
// CHECK-NEXT:   %[[V9:.*]] = scf.if %[[V7]] -> (f32) {
// CHECK-NEXT:     %[[V14:.*]] = memref.load %[[ARG0]][%[[ARG1]]] : memref<8xf32>
// CHECK-NEXT:     scf.yield %[[V14]] : f32
// CHECK-NEXT:   } else {
// CHECK-NEXT:     scf.yield %[[V8]] : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[V10:.*]] = vector.to_elements %[[ARG2]] : vector<1xi32>
// CHECK-NEXT:   %[[V11:.*]] = vector.to_elements %[[ARG3]] : vector<1xi1>
// CHECK-NEXT:   %[[V12:.*]] = arith.index_cast %[[V10]] : i32 to index
// CHECK-NEXT:   %[[V13:.*]] = arith.addi %[[ARG1]], %[[V12]] : index
// CHECK-NEXT:   scf.if %[[V11]] {
// CHECK-NEXT:     memref.store %[[V9]], %[[ARG0]][%[[V13]]] : memref<8xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @one_lane(%b: memref<8xf32>, %i: index, %at: vector<1xi32>, %on: vector<1xi1>, %v: vector<1xf32>) {
  %0 = vector.gather %b[%i] [%at], %on, %v : memref<8xf32>, vector<1xi32>, vector<1xi1>, vector<1xf32> into vector<1xf32>
  vector.maskedstore %b[%i], %on, %0 : memref<8xf32>, vector<1xi1>, vector<1xf32>
  %1 = vector.expandload %b[%i], %on, %v : memref<8xf32>, vector<1xi1>, vector<1xf32> into vector<1xf32>
  vector.scatter %b[%i] [%at], %on, %1 : memref<8xf32>, vector<1xi32>, vector<1xi1>, vector<1xf32>
  return
}

// CHECK-LABEL: func.func @transfers(
// CHECK-SAME: %[[ARG0:.*]]: memref<8x8xf32>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: f32) {
// CHECK-NEXT:   %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:   %[[C8:.*]] = arith.constant 8 : index
// CHECK-NEXT:   %[[V0:.*]] = arith.cmpi slt, %[[ARG1]], %[[C8]] : index
// CHECK-NEXT:   %[[V1:.*]] = scf.if %[[V0]] -> (f32) {
// CHECK-NEXT:     %[[V6:.*]] = memref.load %[[ARG0]][%[[ARG1]], %[[ARG1]]] : memref<8x8xf32>
// CHECK-NEXT:     scf.yield %[[V6]] : f32
// CHECK-NEXT:   } else {
// CHECK-NEXT:     scf.yield %[[ARG2]] : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[V2:.*]] = arith.addi %[[ARG1]], %[[C1]] : index
// CHECK-NEXT:   %[[V3:.*]] = arith.cmpi slt, %[[V2]], %[[C8]] : index
// CHECK-NEXT:   %[[V4:.*]] = scf.if %[[V3]] -> (f32) {
// CHECK-NEXT:     %[[V6:.*]] = memref.load %[[ARG0]][%[[V2]], %[[ARG1]]] : memref<8x8xf32>
// CHECK-NEXT:     scf.yield %[[V6]] : f32
// CHECK-NEXT:   } else {
// CHECK-NEXT:     scf.yield %[[ARG2]] : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[V5:.*]] = vector.from_elements %[[V1]], %[[V4]] : vector<2xf32>
// CHECK-NEXT:   vector.store %[[V5]], %[[ARG0]][%[[ARG1]], %[[ARG1]]] : memref<8x8xf32>, vector<2xf32>
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @transfers(%b: memref<8x8xf32>, %i: index, %pad: f32) {
  %0 = vector.transfer_read %b[%i, %i], %pad {permutation_map = affine_map<(i, j) -> (i)>} : memref<8x8xf32>, vector<2xf32>
  vector.transfer_write %0, %b[%i, %i] {in_bounds = [true]} : vector<2xf32>, memref<8x8xf32>
  return
}

// CHECK-LABEL: func.func @guarded_write(
// CHECK-SAME: %[[ARG0:.*]]: memref<?xf32>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: vector<2xf32>) {
// CHECK-NEXT:   %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:   %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:   %[[V0:.*]]:2 = vector.to_elements %[[ARG2]] : vector<2xf32>
// CHECK-NEXT:   %[[DIM:.*]] = memref.dim %[[ARG0]], %[[C0]] : memref<?xf32>
// CHECK-NEXT:   %[[V1:.*]] = arith.cmpi slt, %[[ARG1]], %[[DIM]] : index
// CHECK-NEXT:   scf.if %[[V1]] {
// CHECK-NEXT:     memref.store %[[V0]]#0, %[[ARG0]][%[[ARG1]]] : memref<?xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   %[[V2:.*]] = arith.addi %[[ARG1]], %[[C1]] : index
// CHECK-NEXT:   %[[DIM_0:.*]] = memref.dim %[[ARG0]], %[[C0]] : memref<?xf32>
// CHECK-NEXT:   %[[V3:.*]] = arith.cmpi slt, %[[V2]], %[[DIM_0]] : index
// CHECK-NEXT:   scf.if %[[V3]] {
// CHECK-NEXT:     memref.store %[[V0]]#1, %[[ARG0]][%[[V2]]] : memref<?xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @guarded_write(%b: memref<?xf32>, %i: index, %v: vector<2xf32>) {
  vector.transfer_write %v, %b[%i] : vector<2xf32>, memref<?xf32>
  return
}
