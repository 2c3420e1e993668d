// RUN: spv-opt --split-input-file --verify-diagnostics %s

func.func @f(%a: i8) {
  // expected-error @+1 {{are cast incompatible}}
  %0 = index.casts %a : i8 to i16
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{must be integer or index}}
  %0 = index.castu %a : f32 to index
  return
}
