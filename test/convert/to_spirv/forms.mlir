// Each form of kernel ends as a module that the harness validates.
// RUN: spv-opt --convert-to-spirv --split-input-file %s | FileCheck %s

// NO-UPDATE: only the outline matters
// CHECK-NOT: func.func
// CHECK: spirv.module @__spv__kernels Logical GLSL450 requires #spirv.vce<v1.0, [Shader
// CHECK: spirv.FunctionCall @twice
// CHECK: spirv.func @twice(%{{.*}}: vector<4xf32>, %{{.*}}: vector<4xf32>)
// CHECK: spirv.EntryPoint "GLCompute" @plain
// CHECK: spirv.ExecutionMode @plain "LocalSize", 1, 1, 1
// CHECK-NOT: func.func
func.func @plain(%b: memref<8xf32>) {
  %c0 = arith.constant 0 : index
  %0 = vector.load %b[%c0] : memref<8xf32>, vector<8xf32>
  %1 = call @twice(%0) : (vector<8xf32>) -> vector<8xf32>
  vector.store %1, %b[%c0] : memref<8xf32>, vector<8xf32>
  return
}
func.func @twice(%v: vector<8xf32>) -> vector<8xf32> {
  %0 = arith.addf %v, %v : vector<8xf32>
  return %0 : vector<8xf32>
}

// -----

// NO-UPDATE: only the outline matters
// CHECK: func.func private @shared
// CHECK: spirv.module
// CHECK: spirv.ExecutionMode @marked "LocalSize", 8, 2, 1
// CHECK: func.func @host
func.func private @shared() -> i32 {
  %0 = arith.constant 3 : i32
  return %0 : i32
}
func.func @marked(%b: memref<8xi32>) attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 2, 1]>} {
  %i = gpu.thread_id x
  %0 = call @shared() : () -> i32
  memref.store %0, %b[%i] : memref<8xi32>
  return
}
func.func @host() -> i32 {
  %0 = call @shared() : () -> i32
  return %0 : i32
}

// -----

// The constant is not an argument, and the launch gives the workgroup size.
// NO-UPDATE: only the outline matters
// CHECK: gpu.launch_func @host_kernel::@host_kernel {{.*}} args(%{{[^,]*}} : memref<16xf32>)
// CHECK: gpu.module @host_kernel
// CHECK: spirv.ExecutionMode @host_kernel "LocalSize", 16, 1, 1
func.func @host(%b: memref<16xf32>) {
  %c1 = arith.constant 1 : index
  %c16 = arith.constant 16 : index
  %half = arith.constant 0.5 : f32
  gpu.launch blocks(%x, %y, %z) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%i, %j, %k) in (%bx = %c16, %by = %c1, %bz = %c1) {
    memref.store %half, %b[%i] : memref<16xf32>
    gpu.terminator
  }
  return
}

// -----

// NO-UPDATE: only the outline matters
// CHECK: spirv.ExecutionMode @launched "LocalSize", 4, 4, 1
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @launched() kernel {
      gpu.barrier
      gpu.return
    }
  }
  func.func @host(%n: index) {
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    gpu.launch_func @kernels::@launched blocks in (%n, %n, %n) threads in (%c4, %c4, %c1)
    return
  }
}

// -----

// Values cross a switch, a loop's entry, and two edges to one block.
// NO-UPDATE: validation is the check
// CHECK: spirv.EntryPoint "GLCompute" @branches
func.func @branches(%flag: i8, %c: i1, %b: memref<vector<2xf32>>) {
  %v = memref.load %b[] : memref<vector<2xf32>>
  cf.switch %flag : i8, [default: ^join(%v : vector<2xf32>), -1: ^negate, 7: ^join(%v : vector<2xf32>)]
^negate:
  %n = arith.negf %v : vector<2xf32>
  cf.cond_br %c, ^join(%n : vector<2xf32>), ^join(%v : vector<2xf32>)
^join(%w: vector<2xf32>):
  cf.br ^last
^last:
  %r = scf.while (%x = %w) : (vector<2xf32>) -> vector<2xf32> {
    scf.condition(%c) %x : vector<2xf32>
  } do {
  ^bb0(%y: vector<2xf32>):
    scf.yield %y : vector<2xf32>
  }
  memref.store %r, %b[] : memref<vector<2xf32>>
  return
}
