// RUN: spv-opt --split-input-file --verify-diagnostics %s

spirv.func @f(%c: i1, %x: i32) "None" {
  // expected-error @+1 {{branch weights cannot both be zero}}
  spirv.BranchConditional %c [0, 0], ^a, ^a
^a:
  spirv.Return
}

// -----

spirv.func @f(%c: i1, %x: i32) "None" {
  // expected-error @+1 {{must have exactly two branch weights}}
  "spirv.BranchConditional"(%c)[^a, ^a] {branch_weights = [1 : i32], operandSegmentSizes = array<i32: 1, 0, 0>} : (i1) -> ()
^a:
  spirv.Return
}

// -----

spirv.func @f(%c: i1, %x: i32) "None" {
  // expected-error @+1 {{invalid kind of type specified: expected builtin.integer, but found 'f32'}}
  spirv.Switch %x : f32, [default: ^a]
^a:
  spirv.Return
}

// -----

spirv.func @f(%c: i1, %x: i32) "None" {
  // expected-error @+1 {{'selector' type ('i32') should match literals type ('i8')}}
  "spirv.Switch"(%x)[^a, ^a] {literals = dense<1> : vector<1xi8>, case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>} : (i32) -> ()
^a:
  spirv.Return
}

// -----

spirv.func @f(%c: i1, %x: i32) "None" {
  // expected-error @+1 {{number of literals (2) should match number of targets (1)}}
  "spirv.Switch"(%x)[^a, ^a] {literals = dense<1> : vector<2xi32>, case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>} : (i32) -> ()
^a:
  spirv.Return
}

// -----

spirv.func @f(%c: i1, %x: i32) "None" {
  // expected-error @+1 {{invalid selection_control attribute specification: Unroll}}
  spirv.mlir.selection control(Unroll) {}
  spirv.Return
}

// -----

spirv.func @f(%c: i1, %x: i32) "None" {
  // expected-error @+1 {{last block must be the merge block with only one 'spirv.mlir.merge' op}}
  spirv.mlir.selection {
    spirv.Return
  }
  spirv.Return
}

// -----

spirv.func @f(%c: i1, %x: i32) "None" {
  // expected-error @+1 {{must have a selection header block}}
  spirv.mlir.selection {
    spirv.mlir.merge
  }
  spirv.Return
}

// -----

spirv.func @f(%c: i1, %x: i32) "None" {
  // expected-error @+1 {{should not have 'spirv.mlir.merge' op outside the merge block}}
  spirv.mlir.selection {
    spirv.mlir.merge
^a:
    spirv.mlir.merge
  }
  spirv.Return
}

// -----

spirv.func @f(%c: i1, %x: i32) "None" {
  // expected-error @+1 {{has the results ('i32'), but its 'spirv.mlir.merge' passes ()}}
  %0 = spirv.mlir.selection -> i32 {
    spirv.Branch ^a
^a:
    spirv.mlir.merge
  }
  spirv.Return
}

// -----

spirv.func @f(%c: i1, %x: i32) "None" {
  // expected-error @+1 {{must have an entry block branching to the loop header block}}
  spirv.mlir.loop {
    spirv.mlir.merge
  }
  spirv.Return
}

// -----

spirv.func @f(%c: i1, %x: i32) "None" {
  // expected-error @+1 {{must have a loop header block branched from the entry block}}
  spirv.mlir.loop {
    spirv.Branch ^a
^a:
    spirv.mlir.merge
  }
  spirv.Return
}

// -----

spirv.func @f(%c: i1, %x: i32) "None" {
  // expected-error @+1 {{entry block must only have one 'spirv.Branch' op to the second block}}
  spirv.mlir.loop {
    spirv.Branch ^b
^a:
    spirv.Branch ^b
^b:
    spirv.mlir.merge
  }
  spirv.Return
}

// -----

spirv.func @f(%c: i1, %x: i32) "None" {
  // expected-error @+1 {{requires a loop continue block branching to the loop header block}}
  spirv.mlir.loop {
    spirv.Branch ^a
^a:
    spirv.Branch ^b
^b:
    spirv.mlir.merge
  }
  spirv.Return
}

// -----

spirv.func @f(%c: i1, %x: i32) "None" {
  // expected-error @+1 {{second to last block must be the loop continue block that branches to the loop header block}}
  spirv.mlir.loop {
    spirv.Branch ^a
^a:
    spirv.Branch ^b
^b:
    spirv.Branch ^c
^c:
    spirv.mlir.merge
  }
  spirv.Return
}

// -----

spirv.func @f(%c: i1, %x: i32) "None" {
  // expected-error @+1 {{can only have the entry and loop continue block branching to the loop header block}}
  spirv.mlir.loop {
    spirv.Branch ^a
^a:
    spirv.Branch ^b
^b:
    spirv.Branch ^a
^c:
    spirv.Branch ^a
^d:
    spirv.mlir.merge
  }
  spirv.Return
}

// -----

spirv.func @f(%c: i1, %x: i32) "None" {
  // expected-error @+1 {{callee function 'g' not found in nearest symbol table}}
  spirv.FunctionCall @g() : () -> ()
  spirv.Return
}

// -----

spirv.func @f(%c: i1, %x: i32) "None" {
  // expected-error @+1 {{has incorrect number of operands for callee: expected 2, but provided 0}}
  spirv.FunctionCall @f() : () -> ()
  spirv.Return
}

// -----

spirv.func @f(%c: i1, %x: i32) "None" {
  // expected-error @+1 {{operand type mismatch: expected operand type 'i32', but provided 'i1' for operand number 1}}
  spirv.FunctionCall @f(%c, %c) : (i1, i1) -> ()
  spirv.Return
}

// -----

spirv.func @f(%c: i1, %x: i32) "None" {
  // expected-error @+1 {{has incorrect number of results has for callee: expected 0, but provided 1}}
  %0 = spirv.FunctionCall @f(%c, %x) : (i1, i32) -> i8
  spirv.Return
}

// -----

spirv.func @f(%c: i1, %x: i32) -> i32 "None" {
  // expected-error @+1 {{result type mismatch: expected 'i32', but provided 'i8'}}
  %0 = spirv.FunctionCall @f(%c, %x) : (i1, i32) -> i8
  spirv.ReturnValue %x : i32
}

// -----

spirv.func @f(%c: i1, %x: i32) -> i32 "None" {
  // expected-error @+1 {{cannot be used in functions returning value}}
  spirv.Return
}

// -----

spirv.func @f(%c: i1, %x: i32) "None" {
  // expected-error @+1 {{returns 1 value but enclosing function requires 0 results}}
  spirv.ReturnValue %x : i32
}

// -----

spirv.func @f(%c: i1, %x: i32) -> i32 "None" {
  // expected-error @+1 {{return value's type ('i1') mismatch with function's result type ('i32')}}
  spirv.ReturnValue %c : i1
}

// -----

spirv.func @f(%c: i1, %x: i32) "None" {
  // expected-error @+1 {{cannot be used in reachable block}}
  spirv.Unreachable
}
