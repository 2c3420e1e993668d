// RUN: spv-opt --split-input-file --verify-diagnostics --convert-arith-to-spirv %s

func.func @f() {
  // expected-error @+1 {{failed to legalize operation 'arith.constant'}}
  %0 = arith.constant 4294967296 : index
  return
}

// -----

func.func @f() {
  // expected-error @+2 {{could not find resource blob}}
  // expected-error @+1 {{failed to legalize}}
  %0 = arith.constant dense_resource<absent> : vector<2xi32>
  return
}

// -----

func.func @f(%t: tensor<2xf32>) {
  // expected-error @+1 {{failed to legalize operation 'arith.addf'}}
  %0 = arith.addf %t, %t : tensor<2xf32>
  return
}
