// RUN: spv-opt --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

// expected-note@+1 {{operand defined as a block argument (block #1 in the same region)}}
func.func @argument_of_a_later_block() {
  // expected-error@+1 {{operand #0 does not dominate this use}}
  "t.br"(%x)[^next] : (i1) -> ()
^next(%x: i1):
  return
}

// -----

func.func @defined_in_a_loop_body() {
  "t.br"()[^head] : () -> ()
^head:
  // expected-error@+1 {{operand #0 does not dominate this use}}
  "t.br"(%x)[^body] : (i1) -> ()
^body:
  // expected-note@+1 {{operand defined here (op in the same region)}}
  %x = "t.def"() : () -> i1
  "t.br"()[^head] : () -> ()
}

// -----

// Order does not matter in an unreachable block, nor in a module's graph region.
func.func @unreachable() {
  return
^dead:
  "t.use"(%x) : (i1) -> ()
  %x = "t.def"() : () -> i1
  return
}
"t.use"(%y) : (i1) -> ()
%y = "t.def"() : () -> i1
