// RUN: spv-opt --convert-to-spirv --split-input-file --verify-diagnostics %s

// expected-error@+1 {{there is no kernel to convert}}
module {}

// -----

// expected-error@+1 {{@answer cannot be an entry point, because it has results}}
func.func @answer(%x: i32) -> i32 {
  return %x : i32
}

// -----

// expected-error@+1 {{the module has no entry point}}
gpu.module @library {
  func.func @helper() {
    return
  }
}

// -----

// expected-error@+1 {{@elsewhere has no body}}
func.func private @elsewhere()
func.func @main() {
  call @elsewhere() : () -> ()
  return
}

// -----

func.func private @again() {
  // expected-error@+1 {{this call of @again is recursive}}
  call @again() : () -> ()
  return
}
func.func @main() {
  call @again() : () -> ()
  return
}

// -----

func.func @main(%x: f32) {
  // expected-error@+1 {{failed to legalize operation 'vector.print'}}
  vector.print %x : f32
  return
}
