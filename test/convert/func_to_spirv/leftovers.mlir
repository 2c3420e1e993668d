// RUN: spv-opt --test-convert-to-spirv --allow-unregistered-dialect --split-input-file --verify-diagnostics %s
// RUN: not spv-opt --convert-scf-to-spirv --allow-unregistered-dialect --split-input-file %s 2>&1 | FileCheck %s
// RUN: not spv-opt --convert-func-to-spirv --allow-unregistered-dialect --split-input-file %s 2>&1 | FileCheck %s
// CHECK: error: failed to legalize operation 'func.constant'

// The default target cannot pass a pointer to a buffer.
func.func @kernel(%m: memref<4xi32>) {
  // expected-error @+1 {{failed to legalize operation 'func.call'}}
  call @kernel(%m) : (memref<4xi32>) -> ()
  return
}

// -----

gpu.module @m {
  func.func @again(%m: memref<4xi32>) {
    // expected-error @+1 {{failed to legalize operation 'func.call'}}
    call @again(%m) : (memref<4xi32>) -> ()
    return
  }
}

// -----

func.func @f() {
  // expected-error @+1 {{failed to legalize operation 'func.constant'}}
  %0 = constant @f : () -> ()
  "my.keep"(%0) : (() -> ()) -> ()
  return
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k() kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>} {
      gpu.return
    }
  }
  func.func @host(%n: index) {
    // expected-error @+1 {{failed to legalize operation 'gpu.launch_func'}}
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

func.func @pointer(%m: memref<4xi32>) -> memref<4xi32> {
  // expected-error @+1 {{failed to legalize operation 'func.return'}}
  return %m : memref<4xi32>
}
