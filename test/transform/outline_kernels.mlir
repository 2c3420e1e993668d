// RUN: spv-opt --gpu-kernel-outlining --split-input-file %s | FileCheck %s

// CHECK-LABEL: func.func @two_launches(
// CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: memref<?xf32>, %[[ARG2:.*]]: f32, %[[ARG3:.*]]: i32, %[[ARG4:.*]]: !gpu.async.token) -> !gpu.async.token {
// CHECK-NEXT:   %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:   %[[C8:.*]] = arith.constant 8 : index
// CHECK-NEXT:   gpu.launch_func  @two_launches_kernel::@two_launches_kernel blocks in (%[[ARG0]], %[[C1]], %[[C1]]) threads in (%[[C8]], %[[C1]], %[[C1]])  args(%[[ARG0]] : index, %[[ARG2]] : f32, %[[ARG1]] : memref<?xf32>)
// CHECK-NEXT:   %[[V0:.*]] = gpu.launch_func async [%[[ARG4]]] @two_launches_kernel_0::@two_launches_kernel clusters in (%[[C1]], %[[C1]], %[[C1]]) blocks in (%[[C8]], %[[C1]], %[[C1]]) threads in (%[[ARG0]], %[[ARG0]], %[[ARG0]])  dynamic_shared_memory_size %[[ARG3]] args(%[[ARG2]] : f32)
// CHECK-NEXT:   return %[[V0]] : !gpu.async.token
// CHECK-NEXT: }
// CHECK-LABEL: gpu.module @two_launches_kernel {
// CHECK-LABEL: gpu.func @two_launches_kernel(
// CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: memref<?xf32>) kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
// CHECK-NEXT:   %{{.*}} = gpu.block_id  x
// CHECK-NEXT:   %{{.*}} = gpu.block_id  y
// CHECK-NEXT:   %{{.*}} = gpu.block_id  z
// CHECK-NEXT:   %[[THREAD_ID_X:.*]] = gpu.thread_id  x
// CHECK-NEXT:   %{{.*}} = gpu.thread_id  y
// CHECK-NEXT:   %{{.*}} = gpu.thread_id  z
// CHECK-NEXT:   %{{.*}} = gpu.grid_dim  x
// CHECK-NEXT:   %{{.*}} = gpu.grid_dim  y
// CHECK-NEXT:   %{{.*}} = gpu.grid_dim  z
// CHECK-NEXT:   %{{.*}} = gpu.block_dim  x
// CHECK-NEXT:   %{{.*}} = gpu.block_dim  y
// CHECK-NEXT:   %{{.*}} = gpu.block_dim  z
// CHECK-NEXT:   %[[V0:.*]] = arith.cmpi ult, %[[THREAD_ID_X]], %[[ARG0]] : index
// CHECK-NEXT:   cf.cond_br %[[V0]], ^bb1, ^bb2
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   memref.store %[[ARG1]], %[[ARG2]][%[[THREAD_ID_X]]] : memref<?xf32>
// CHECK-NEXT:   gpu.return
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   gpu.return
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-LABEL: gpu.module @two_launches_kernel_0 {
// CHECK-LABEL: gpu.func @two_launches_kernel(
// CHECK-SAME: %[[ARG0:.*]]: f32) workgroup(%[[ARG1:.*]] : memref<4xf32>) private(%{{.*}} : memref<f32>) kernel attributes {known_grid_size = array<i32: 8, 1, 1>} {
// CHECK-NEXT:   %{{.*}} = gpu.block_id  x
// CHECK-NEXT:   %{{.*}} = gpu.block_id  y
// CHECK-NEXT:   %{{.*}} = gpu.block_id  z
// CHECK-NEXT:   %{{.*}} = gpu.thread_id  x
// CHECK-NEXT:   %{{.*}} = gpu.thread_id  y
// CHECK-NEXT:   %{{.*}} = gpu.thread_id  z
// CHECK-NEXT:   %{{.*}} = gpu.grid_dim  x
// CHECK-NEXT:   %{{.*}} = gpu.grid_dim  y
// CHECK-NEXT:   %{{.*}} = gpu.grid_dim  z
// CHECK-NEXT:   %{{.*}} = gpu.block_dim  x
// CHECK-NEXT:   %{{.*}} = gpu.block_dim  y
// CHECK-NEXT:   %{{.*}} = gpu.block_dim  z
// CHECK-NEXT:   %[[CLUSTER_ID_X:.*]] = gpu.cluster_id  x
// CHECK-NEXT:   %{{.*}} = gpu.cluster_id  y
// CHECK-NEXT:   %{{.*}} = gpu.cluster_id  z
// CHECK-NEXT:   %{{.*}} = gpu.cluster_dim  x
// CHECK-NEXT:   %{{.*}} = gpu.cluster_dim  y
// CHECK-NEXT:   %{{.*}} = gpu.cluster_dim  z
// CHECK-NEXT:   memref.store %[[ARG0]], %[[ARG1]][%[[CLUSTER_ID_X]]] : memref<4xf32>
// CHECK-NEXT:   gpu.return
// CHECK-NEXT: }
// CHECK-NEXT: }
func.func @two_launches(%n: index, %m: memref<?xf32>, %x: f32, %bytes: i32, %token: !gpu.async.token) -> !gpu.async.token {
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  gpu.launch blocks(%a, %b, %c) in (%d = %n, %e = %c1, %f = %c1) threads(%g, %h, %i) in (%j = %c8, %k = %c1, %l = %c1) {
    %inside = arith.cmpi ult, %g, %n : index
    cf.cond_br %inside, ^store, ^done
  ^store:
    memref.store %x, %m[%g] : memref<?xf32>
    gpu.terminator
  ^done:
    gpu.terminator
  }
  %done = gpu.launch async [%token] clusters(%o, %p, %q) in (%r = %c1, %s = %c1, %t = %c1) blocks(%a, %b, %c) in (%d = %c8, %e = %c1, %f = %c1) threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %n)
      dynamic_shared_memory_size %bytes workgroup(%shared: memref<4xf32>) private(%own: memref<f32>) {
    memref.store %x, %shared[%o] : memref<4xf32>
    gpu.terminator
  }
  return %done : !gpu.async.token
}

// -----

// CHECK: memref.global constant @total : memref<f32>
memref.global constant @total : memref<f32>
// CHECK-LABEL: func.func private @leaf(memref<f32>)
func.func private @leaf(memref<f32>)
// CHECK-LABEL: func.func @helper() {
// CHECK-NEXT:   %[[V0:.*]] = memref.get_global @total : memref<f32>
// CHECK-NEXT:   call @leaf(%[[V0]]) : (memref<f32>) -> ()
// CHECK-NEXT:   call @helper() : () -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @helper() {
  %total = memref.get_global @total : memref<f32>
  func.call @leaf(%total) : (memref<f32>) -> ()
  func.call @helper() : () -> ()
  return
}
// CHECK-LABEL: gpu.module @existing {
// CHECK-LABEL: gpu.func @work() kernel {
// CHECK-NEXT:   %{{.*}} = gpu.block_id  x
// CHECK-NEXT:   %{{.*}} = gpu.block_id  y
// CHECK-NEXT:   %{{.*}} = gpu.block_id  z
// CHECK-NEXT:   %{{.*}} = gpu.thread_id  x
// CHECK-NEXT:   %{{.*}} = gpu.thread_id  y
// CHECK-NEXT:   %{{.*}} = gpu.thread_id  z
// CHECK-NEXT:   %{{.*}} = gpu.grid_dim  x
// CHECK-NEXT:   %{{.*}} = gpu.grid_dim  y
// CHECK-NEXT:   %{{.*}} = gpu.grid_dim  z
// CHECK-NEXT:   %{{.*}} = gpu.block_dim  x
// CHECK-NEXT:   %{{.*}} = gpu.block_dim  y
// CHECK-NEXT:   %{{.*}} = gpu.block_dim  z
// CHECK-NEXT:   func.call @helper() : () -> ()
// CHECK-NEXT:   gpu.return
// CHECK-NEXT: }
// CHECK-LABEL: func.func @helper() {
// CHECK-NEXT:   %[[V0:.*]] = memref.get_global @total : memref<f32>
// CHECK-NEXT:   call @leaf(%[[V0]]) : (memref<f32>) -> ()
// CHECK-NEXT:   call @helper() : () -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
// CHECK-NEXT: memref.global constant @total : memref<f32>
// CHECK-LABEL: func.func private @leaf(memref<f32>)
// CHECK-LABEL: gpu.func @work_0() kernel {
// CHECK-NEXT:   %{{.*}} = gpu.block_id  x
// CHECK-NEXT:   %{{.*}} = gpu.block_id  y
// CHECK-NEXT:   %{{.*}} = gpu.block_id  z
// CHECK-NEXT:   %{{.*}} = gpu.thread_id  x
// CHECK-NEXT:   %{{.*}} = gpu.thread_id  y
// CHECK-NEXT:   %{{.*}} = gpu.thread_id  z
// CHECK-NEXT:   %{{.*}} = gpu.grid_dim  x
// CHECK-NEXT:   %{{.*}} = gpu.grid_dim  y
// CHECK-NEXT:   %{{.*}} = gpu.grid_dim  z
// CHECK-NEXT:   %{{.*}} = gpu.block_dim  x
// CHECK-NEXT:   %{{.*}} = gpu.block_dim  y
// CHECK-NEXT:   %{{.*}} = gpu.block_dim  z
// CHECK-NEXT:   func.call @helper() : () -> ()
// CHECK-NEXT:   gpu.return
// CHECK-NEXT: }
// CHECK-NEXT: }
gpu.module @existing {
}
// CHECK-LABEL: func.func @named_and_with_symbols(
// CHECK-SAME: %[[ARG0:.*]]: index) {
// CHECK-NEXT:   gpu.launch_func  @existing::@work blocks in (%[[ARG0]], %[[ARG0]], %[[ARG0]]) threads in (%[[ARG0]], %[[ARG0]], %[[ARG0]])  
// CHECK-NEXT:   gpu.launch_func  @existing::@work_0 blocks in (%[[ARG0]], %[[ARG0]], %[[ARG0]]) threads in (%[[ARG0]], %[[ARG0]], %[[ARG0]])  
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @named_and_with_symbols(%n: index) {
  gpu.launch blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n) threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %n) module(@existing) function(@work) {
    func.call @helper() : () -> ()
    gpu.terminator
  }
  gpu.launch blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n) threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %n) module(@existing) function(@work) {
    func.call @helper() : () -> ()
    gpu.terminator
  }
  return
}
