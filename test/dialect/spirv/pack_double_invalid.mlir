// RUN: spv-opt --verify-diagnostics %s

func.func @half(%words: vector<2xi32>) {
  // expected-error @+1 {{must be Float64}}
  %0 = "spirv.GL.PackDouble2x32"(%words) : (vector<2xi32>) -> f16
  return
}
