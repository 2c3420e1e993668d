// RUN: spv-opt --split-input-file --verify-diagnostics %s

func.func @one_weight(%c: i1) {
  // expected-error @below {{expects number of branch weights to match number of successors: 1 vs 2}}
  cf.cond_br %c weights([1]), ^a, ^a
^a:
  return
}

// -----

func.func @no_weight(%c: i1) {
  // expected-error @below {{branch weights cannot all be zero}}
  cf.cond_br %c weights([0, 0]), ^a, ^a
^a:
  return
}

// -----

func.func @case_type(%x: i32) {
  // expected-error @below {{'flag' type ('i32') should match case value type ('i8')}}
  "cf.switch"(%x)[^a, ^a] <{case_values = dense<1> : vector<1xi8>, case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^a:
  return
}

// -----

func.func @case_count(%x: i32) {
  // expected-error @below {{number of case values (2) should match number of case destinations (1)}}
  "cf.switch"(%x)[^a, ^a] <{case_values = dense<[1, 2]> : vector<2xi32>, case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^a:
  return
}

// -----

func.func @no_default(%x: i32) {
  // expected-error @below {{expected 'default'}}
  cf.switch %x : i32, [1: ^a]
^a:
  return
}
