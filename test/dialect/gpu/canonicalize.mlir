// RUN: spv-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func @launch(
// CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: memref<?x?xi32>, %[[ARG2:.*]]: i32) {
// CHECK-NEXT:   %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:   %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:   gpu.launch blocks(%[[ARG3:.*]], %{{.*}}, %{{.*}}) in (%{{.*}} = %[[ARG0]], %{{.*}} = %[[C1]], %{{.*}} = %[[C1]]) threads(%{{.*}}, %[[ARG7:.*]], %{{.*}}) in (%{{.*}} = %[[ARG0]], %{{.*}} = %[[ARG0]], %{{.*}} = %[[C1]]) {
// CHECK-NEXT:     gpu.barrier
// CHECK-NEXT:     %[[V0:.*]] = gpu.all_reduce  add %[[ARG2]] uniform {
// CHECK-NEXT:     } : (i32) -> i32
// CHECK-NEXT:     memref.store %[[V0]], %[[ARG1]][%[[ARG3]], %[[C0]]] : memref<?x?xi32>
// CHECK-NEXT:     %[[V1:.*]] = gpu.subgroup_reduce  maxsi %[[ARG2]] uniform : (i32) -> i32
// CHECK-NEXT:     memref.store %[[V1]], %[[ARG1]][%[[ARG7]], %[[C0]]] : memref<?x?xi32>
// CHECK-NEXT:     gpu.terminator
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @launch(%n: index, %out: memref<?x?xi32>, %x: i32) {
  %c1 = arith.constant 1 : index
  gpu.launch blocks(%a, %b, %c) in (%d = %n, %e = %c1, %f = %c1) threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %c1) {
    gpu.barrier
    gpu.barrier
    %sum = gpu.all_reduce add %x {} : (i32) -> i32
    memref.store %sum, %out[%a, %b] : memref<?x?xi32>
    %alone = gpu.subgroup_reduce add %x cluster(size = 1) : (i32) -> i32
    %most = gpu.subgroup_reduce maxsi %alone : (i32) -> i32
    memref.store %most, %out[%h, %i] : memref<?x?xi32>
    gpu.terminator
  }
  gpu.launch blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n) threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %n) {
    gpu.terminator
  }
  return
}

// CHECK-LABEL: func.func @broadcasts(
// CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: i32) -> f32 {
// CHECK-NEXT:   %[[V0:.*]] = gpu.subgroup_broadcast %[[ARG0]],  specific_lane %[[ARG1]] : f32
// CHECK-NEXT:   return %[[V0]] : f32
// CHECK-NEXT: }
func.func @broadcasts(%x: f32, %lane: i32) -> f32 {
  %0 = gpu.subgroup_broadcast %x, specific_lane %lane : f32
  %1 = gpu.subgroup_broadcast %0, first_active_lane : f32
  return %1 : f32
}

// CHECK-LABEL: func.func @waits(
// CHECK-SAME: %[[ARG0:.*]]: !gpu.async.token) {
// CHECK-NEXT:   gpu.wait [%[[ARG0]]]
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @waits(%token: !gpu.async.token) {
  %nothing = gpu.wait async
  %same = gpu.wait async [%token]
  gpu.wait [%nothing, %same]
  gpu.wait
  return
}

// CHECK-LABEL: func.func @memory(
// CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: memref<4xf32>, %[[ARG2:.*]]: f32) -> index {
// CHECK-NEXT:   gpu.memset  %[[ARG1]], %[[ARG2]] : memref<4xf32>, f32
// CHECK-NEXT:   %[[MEMREF:.*]] = gpu.alloc  (%[[ARG0]]) : memref<?xf32>
// CHECK-NEXT:   gpu.dealloc  %[[MEMREF]] : memref<?xf32>
// CHECK-NEXT:   return %[[ARG0]] : index
// CHECK-NEXT: }
func.func @memory(%n: index, %m: memref<4xf32>, %x: f32) -> index {
  %c0 = arith.constant 0 : index
  %cast = memref.cast %m : memref<4xf32> to memref<?xf32>
  gpu.memset %cast, %x : memref<?xf32>, f32
  %unread = gpu.alloc (%n) : memref<?xf32>
  %size = memref.dim %unread, %c0 : memref<?xf32>
  gpu.memcpy %unread, %cast : memref<?xf32>, memref<?xf32>
  gpu.dealloc %unread : memref<?xf32>
  return %size : index
}
