// RUN: spv-opt --lower-affine --split-input-file --verify-diagnostics %s

func.func @negative_divisor(%x: index) -> index {
  // expected-error @+1 {{division by non-positive value is not supported}}
  %a = affine.apply affine_map<(d0) -> (d0 floordiv -2)>(%x)
  return %a : index
}

// -----

func.func @zero_step() {
  // expected-error @+1 {{the step is not positive}}
  affine.for %i = 0 to 4 step 0 {
  }
  return
}

// -----

func.func @assign(%x: f32) -> f32 {
  // expected-error @+1 {{arith has no op for the reduction "assign"}}
  %r = affine.parallel (%i) = (0) to (4) reduce ("assign") -> f32 {
    affine.yield %x : f32
  }
  return %r : f32
}
