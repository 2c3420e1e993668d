// RUN: spv-opt --split-input-file --verify-diagnostics %s

func.func @f() {
  // expected-error @+1 {{represented as array of two values}}
  %0 = complex.constant [1.0] : complex<f64>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{to be float or integer attributes}}
  %0 = complex.constant [1.0, "i"] : complex<f64>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{element types ('f64', 'f64') to match}}
  %0 = complex.constant [1.0, 2.0] : complex<f32>
  return
}

// -----

func.func @f(%a: index) {
  // expected-error @+1 {{operand must be int/float/complex}}
  %0 = complex.bitcast %a : index to complex<f32>
  return
}

// -----

func.func @f(%a: complex<f32>) {
  // expected-error @+1 {{result must be int/float/complex}}
  %0 = complex.bitcast %a : complex<f32> to index
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{either input or output has a complex type}}
  %0 = complex.bitcast %a : i32 to f32
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{casting bitwidths do not match}}
  %0 = complex.bitcast %a : i32 to complex<f32>
  return
}
