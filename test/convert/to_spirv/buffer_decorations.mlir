// RUN: spv-opt --convert-to-spirv=workgroup-size=4 --split-input-file %s | FileCheck %s
// RUN: spv-opt --convert-to-spirv=workgroup-size=4 --split-input-file --bug-compatible=abi-shared-buffers --disable-pattern='to-spirv-non-*,to-spirv-restrict' %s | FileCheck %s --check-prefix=PLAIN
// NO-UPDATE: only the variables matter
// PLAIN-NOT: bind({{[0-9, ]*}}) {

// Without a launch, any two buffers may be the same. Uses are followed through calls and views.
// CHECK: @copy_arg_0 bind(0, 0) {aliased, non_writable} :
// CHECK: @copy_arg_1 bind(0, 1) {aliased, non_readable} :
// CHECK: @copy_arg_2 bind(0, 2) {non_writable, restrict} :
// CHECK: @copy_arg_3 bind(0, 3) {non_writable} :
func.func private @put(%x: f32, %m: memref<f32, strided<[], offset: ?>>) {
  memref.store %x, %m[] : memref<f32, strided<[], offset: ?>>
  return
}
func.func @copy(%a: memref<4xf32>, %out: memref<4xf32>, %b: memref<4xf32> {llvm.noalias}, %i: index) {
  %x = memref.load %a[%i] : memref<4xf32>
  %y = memref.load %b[%i] : memref<4xf32>
  %sum = arith.addf %x, %y : f32
  %slot = memref.subview %out[%i] [1] [1] : memref<4xf32> to memref<f32, strided<[], offset: ?>>
  func.call @put(%sum, %slot) : (f32, memref<f32, strided<[], offset: ?>>) -> ()
  return
}

// -----

// The second trip may read what the first wrote. A packed store is an atomic, which also reads.
// CHECK: @repeat_arg_0 bind(0, 0) {aliased} :
// CHECK: @repeat_arg_1 bind(0, 1) {aliased} :
func.func @repeat(%in: memref<4xi8>, %out: memref<4xi8>) {
  memref.copy %in, %out : memref<4xi8> to memref<4xi8>
  return
}

// -----

// CHECK: @add_arg_0 bind(0, 0) {non_writable} :
// CHECK: @add_arg_1 bind(0, 1) {non_writable} :
// CHECK: @add_arg_2 bind(0, 2) {non_readable, restrict} :
// CHECK: @shift_arg_0 bind(0, 0) {aliased, non_writable} :
// CHECK: @shift_arg_1 bind(0, 1) {aliased, non_readable} :
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @add(%a: memref<4xf32>, %b: memref<4xf32>, %out: memref<4xf32>) kernel {
      %i = gpu.thread_id x
      %x = memref.load %a[%i] : memref<4xf32>
      %y = memref.load %b[%i] : memref<4xf32>
      %sum = arith.addf %x, %y : f32
      memref.store %sum, %out[%i] : memref<4xf32>
      gpu.return
    }
    gpu.func @shift(%in: memref<4xf32>, %out: memref<4xf32>) kernel {
      %i = gpu.thread_id x
      %x = memref.load %in[%i] : memref<4xf32>
      memref.store %x, %out[%i] : memref<4xf32>
      gpu.return
    }
  }
  func.func @main(%a: memref<4xf32>, %b: memref<4xf32>) {
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %new = memref.alloc() : memref<2x2xf32>
    %flat = memref.collapse_shape %new [[0, 1]] : memref<2x2xf32> into memref<4xf32>
    %again = memref.collapse_shape %new [[0, 1]] : memref<2x2xf32> into memref<4xf32>
    gpu.launch_func @kernels::@add blocks in (%c1, %c1, %c1) threads in (%c4, %c1, %c1) args(%a : memref<4xf32>, %b : memref<4xf32>, %flat : memref<4xf32>)
    gpu.launch_func @kernels::@shift blocks in (%c1, %c1, %c1) threads in (%c4, %c1, %c1) args(%flat : memref<4xf32>, %b : memref<4xf32>)
    gpu.launch_func @kernels::@shift blocks in (%c1, %c1, %c1) threads in (%c4, %c1, %c1) args(%flat : memref<4xf32>, %again : memref<4xf32>)
    return
  }
}

// -----

gpu.module @kernels {
  func.func private @wait() {
    gpu.barrier
    return
  }
  // CHECK: @talk_arg_0 bind(0, 0) {coherent, restrict} :
  // CHECK: @talk_arg_1 bind(0, 1) {non_readable} :
  gpu.func @talk(%m: memref<4xindex> {llvm.noalias}, %out: memref<4xindex>) kernel {
    %c0 = arith.constant 0 : index
    %i = gpu.thread_id x
    memref.store %i, %m[%i] : memref<4xindex>
    func.call @wait() : () -> ()
    %x = memref.load %m[%c0] : memref<4xindex>
    memref.store %x, %out[%i] : memref<4xindex>
    gpu.return
  }
  // Only the next trip reads what was stored, and perhaps through the other name.
  // CHECK: @rounds_arg_0 bind(0, 0) {aliased, coherent} :
  // CHECK: @rounds_arg_1 bind(0, 1) {aliased, coherent} :
  gpu.func @rounds(%in: memref<4xindex>, %out: memref<4xindex>) kernel {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %i = gpu.thread_id x
    scf.for %k = %c0 to %c4 step %c1 {
      %x = memref.load %in[%k] : memref<4xindex>
      gpu.barrier
      memref.store %x, %out[%i] : memref<4xindex>
      gpu.barrier
    }
    gpu.return
  }
  // Here the invocations talk through workgroup memory alone.
  // CHECK: @tile_arg_0 bind(0, 0) {aliased, non_writable} :
  // CHECK: @tile_arg_1 bind(0, 1) {aliased, non_readable} :
  gpu.func @tile(%in: memref<4xf32>, %out: memref<4xf32>) workgroup(%tile: memref<4xf32, 3>) kernel {
    %c0 = arith.constant 0 : index
    %i = gpu.thread_id x
    %x = memref.load %in[%i] : memref<4xf32>
    memref.store %x, %tile[%i] : memref<4xf32, 3>
    gpu.barrier
    %y = memref.load %tile[%c0] : memref<4xf32, 3>
    memref.store %y, %out[%i] : memref<4xf32>
    gpu.return
  }
}
