// RUN: not spv-opt --split-input-file --canonicalize --convert-arith-to-spirv %s 2>&1 | FileCheck %s
// RUN: not spv-opt --split-input-file --canonicalize --convert-arith-to-spirv %s --bug-compatible 2>&1 | FileCheck %s --check-prefix=MLIR

// CHECK: must be a scalar
// MLIR: mustbe a scalar
func.func @exponent(%x: vector<2xf32>) {
  %parts = spirv.GL.FrexpStruct %x : vector<2xf32> -> !spirv.struct<(vector<2xf32>, vector<2xi16>)>
  return
}

// -----

func.func private @use(vector<5xi32>)

// The two constants merge, and lose their locations.
// MLIR: <unknown>:0: error: failed to legalize operation 'arith.constant'
func.func @constants() {
  %a = arith.constant dense<1> : vector<5xi32>
  call @use(%a) : (vector<5xi32>) -> ()
  %b = arith.constant dense<1> : vector<5xi32>
  // CHECK: messages.mlir:[[#@LINE+1]]:3: error: failed to legalize operation 'arith.constant'
  call @use(%b) : (vector<5xi32>) -> ()
  return
}
