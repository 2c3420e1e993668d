// Of several faults in symbol uses, the one in the last function is reported, as by MLIR.
// RUN: spv-opt --verify-diagnostics %s

func.func @first() {
  call @missing() : () -> ()
  return
}

func.func @last() {
  // expected-error @+1 {{'absent' does not reference a valid function}}
  call @absent() : () -> ()
  return
}
