// RUN: spv-opt --gpu-kernel-outlining --split-input-file --verify-diagnostics %s | FileCheck %s
// RUN: spv-opt --bug-compatible --gpu-kernel-outlining --split-input-file %s | FileCheck %s --check-prefix=MLIR
// RUN: spv-opt --gpu-kernel-outlining --split-input-file --verify-diagnostics %s | sed '/^.. -----/,$d' \
// RUN:   | spv-run - --entry host --input 5 | FileCheck %s --check-prefix=VALUE
// VALUE: result 0: 12

// Only the global that changes, and that the host sees, becomes an argument.
// CHECK:      %[[SEEN:.*]] = memref.get_global @seen
// CHECK-NEXT: gpu.launch_func {{.*}} args(%{{.*}} : i32, %[[SEEN]] : memref<i32>)
// CHECK:      gpu.module
// CHECK-NOT:  @seen
// CHECK-DAG:  memref.global "private" @table
// CHECK-DAG:  memref.global "private" @scratch
// MLIR:       gpu.module
// MLIR:       memref.global "private" @seen
memref.global "private" @seen : memref<i32> = dense<1>
memref.global "private" @table : memref<i32> = dense<7>
memref.global "private" @scratch : memref<i32> = dense<0>
func.func @host(%x: i32) -> i32 {
  %n = arith.constant 1 : index
  gpu.launch blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n) threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %n) {
    %table = memref.get_global @table : memref<i32>
    %scratch = memref.get_global @scratch : memref<i32>
    %seen = memref.get_global @seen : memref<i32>
    %again = memref.get_global @seen : memref<i32>
    %entry = memref.load %table[] : memref<i32>
    %sum = arith.addi %entry, %x : i32
    memref.store %sum, %scratch[] : memref<i32>
    memref.store %entry, %seen[] : memref<i32>
    memref.store %sum, %again[] : memref<i32>
    gpu.terminator
  }
  %table = memref.get_global @table : memref<i32>
  %entry = memref.load %table[] : memref<i32>
  %seen = memref.get_global @seen : memref<i32>
  %value = memref.load %seen[] : memref<i32>
  return %value : i32
}

// -----

memref.global "private" @count : memref<i32> = dense<0>
func.func private @set(%x: i32) {
  // expected-error @+1 {{cannot outline a launch that reaches the mutable global @count through a call}}
  %count = memref.get_global @count : memref<i32>
  memref.store %x, %count[] : memref<i32>
  return
}
func.func @through_call(%x: i32, %n: index) {
  func.call @set(%x) : (i32) -> ()
  gpu.launch blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n) threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %n) {
    func.call @set(%x) : (i32) -> ()
    gpu.terminator
  }
  return
}
