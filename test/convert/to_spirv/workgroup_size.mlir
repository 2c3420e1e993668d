// RUN: spv-opt --convert-to-spirv=workgroup-size=4 --split-input-file --verify-diagnostics %s | FileCheck %s

// Each size gets an entry point, and arithmetic on constants is a constant. The option has no say.
// CHECK: spirv.ExecutionMode @k "LocalSize", 2, 1, 1
// CHECK: spirv.ExecutionMode @k_0 "LocalSize", 3, 2, 1
// CHECK: gpu.launch_func @g::@k blocks
// CHECK: gpu.launch_func @g::@k_0 blocks
// CHECK: gpu.launch_func @g::@k blocks
module attributes {gpu.container_module} {
  gpu.module @g {
    gpu.func @k(%m: memref<4xindex>) kernel {
      %i = gpu.thread_id x
      memref.store %i, %m[%i] : memref<4xindex>
      gpu.return
    }
  }
  func.func @main(%m: memref<4xindex>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.addi %c1, %c1 : index
    %c4 = memref.dim %m, %c0 : memref<4xindex>
    %c3 = affine.apply affine_map<(n) -> (n - 1)>(%c4)
    %half = index.divu %c4, %c2
    gpu.launch_func @g::@k blocks in (%c1, %c1, %c1) threads in (%c2, %c1, %c1) args(%m : memref<4xindex>)
    gpu.launch_func @g::@k blocks in (%c1, %c1, %c1) threads in (%c3, %c2, %c1) args(%m : memref<4xindex>)
    gpu.launch_func @g::@k blocks in (%c1, %c1, %c1) threads in (%half, %c1, %c1) args(%m : memref<4xindex>)
    return
  }
}

// -----

// An ABI attribute without a size gets one.
// CHECK: spirv.ExecutionMode @only_subgroups "LocalSize", 4, 1, 1
gpu.module @g {
  gpu.func @only_subgroups() kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<subgroup_size = 8>} {
    gpu.return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @g {
    gpu.func @k() kernel {
      gpu.return
    }
  }
  func.func @main(%n: index) {
    %c1 = arith.constant 1 : index
    // expected-error @+1 {{this launch's workgroup size is not a constant}}
    gpu.launch_func @g::@k blocks in (%c1, %c1, %c1) threads in (%n, %c1, %c1)
    return
  }
}
