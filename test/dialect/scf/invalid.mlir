// RUN: spv-opt --split-input-file --verify-diagnostics %s

func.func @for_results(%n: index, %x: f32) {
  // expected-error @+1 {{mismatch in number of loop-carried values and defined values}}
  "scf.for"(%n, %n, %n, %x) ({ ^b(%i: index, %a: f32): scf.yield %a : f32 }) : (index, index, index, f32) -> ()
  return
}

// -----

func.func @for_result_list(%n: index, %x: f32) {
  // expected-error @+1 {{mismatch in number of loop-carried values and defined values}}
  %r = scf.for %i = %n to %n step %n iter_args(%a = %x, %b = %x) -> f32 {}
  return
}

// -----

func.func @for_without_arguments(%n: index) {
  // expected-error @+1 {{at least 1 argument(s) for the induction variable}}
  "scf.for"(%n, %n, %n) ({ scf.yield }) : (index, index, index) -> ()
  return
}

// -----

func.func @for_arguments(%n: index, %x: f32) {
  // expected-error @+1 {{different number of inits and region iter_args: 1 != 0}}
  %r = "scf.for"(%n, %n, %n, %x) ({ ^b(%i: index): scf.yield %x : f32 }) : (index, index, index, f32) -> f32
  return
}

// -----

func.func @for_yield_count(%n: index, %x: f32) {
  // expected-error @+1 {{different number of region iter_args and yielded values: 1 != 2}}
  %r = "scf.for"(%n, %n, %n, %x) ({ ^b(%i: index, %a: f32): scf.yield %x, %x : f32, f32 }) : (index, index, index, f32) -> f32
  return
}

// -----

func.func @for_init_type(%n: index, %x: f32, %k: i32) {
  // expected-error @+1 {{0-th init and 0-th region iter_arg have different type: 'i32' != 'f32'}}
  %r = "scf.for"(%n, %n, %n, %k) ({ ^b(%i: index, %a: f32): scf.yield %x : f32 }) : (index, index, index, i32) -> f32
  return
}

// -----

func.func @for_yield_type(%n: index, %x: f32, %k: i32) {
  // expected-error @+1 {{0-th region iter_arg and 0-th yielded value have different type}}
  %r = "scf.for"(%n, %n, %n, %x) ({ ^b(%i: index, %a: f32): scf.yield %k : i32 }) : (index, index, index, f32) -> f32
  return
}

// -----

func.func @for_result_type(%n: index, %x: f32) {
  // expected-error @+1 {{0-th region iter_arg and 0-th loop result have different type}}
  %r = "scf.for"(%n, %n, %n, %x) ({ ^b(%i: index, %a: f32): scf.yield %a : f32 }) : (index, index, index, f32) -> i32
  return
}

// -----

func.func @for_induction(%n: index, %x: f32) {
  // expected-error @+1 {{expected induction variable to be same type as bounds and step}}
  %r = "scf.for"(%n, %n, %n, %x) ({ ^b(%i: i32, %a: f32): scf.yield %a : f32 }) : (index, index, index, f32) -> f32
  return
}

// -----

func.func @for_empty_yield(%n: index, %x: f32) {
  // expected-error @+2 {{to Region #0: region branch point has 0 operands, but region successor needs 1 inputs}}
  // expected-note @+1 {{region branch point}}
  %r = "scf.for"(%n, %n, %n, %x) ({ ^b(%i: index, %a: f32): scf.yield  }) : (index, index, index, f32) -> f32
  return
}

// -----

func.func @if_without_else(%c: i1, %x: f32) {
  // expected-error @+1 {{must have an else block if defining values}}
  %r = scf.if %c -> f32 { scf.yield %x : f32 }
  return
}

// -----

func.func @if_yield_type(%c: i1, %x: f32, %k: i32) {
  // expected-error @+2 {{successor operand type #0 'i32' should match successor input type #0 'f32'}}
  // expected-note @+1 {{region branch point}}
  %r = scf.if %c -> f32 { scf.yield %x : f32 } else { scf.yield %k : i32 }
  return
}

// -----

func.func @while_inputs(%x: f32) {
  // expected-error @+1 {{expected as many input types as operands (expected 1 got 0)}}
  scf.while (%a = %x) : () -> () {} do {}
  return
}

// -----

func.func @while_before() {
  // expected-error @+2 {{expects the 'before' region to terminate with 'scf.condition'}}
  // expected-note @+1 {{terminator here}}
  scf.while : () -> () { scf.yield } do { scf.yield }
  return
}

// -----

func.func @while_after(%c: i1) {
  // expected-error @+2 {{expects the 'after' region to terminate with 'scf.yield'}}
  // expected-note @+1 {{terminator here}}
  scf.while : () -> () { scf.condition(%c) } do { scf.condition(%c) }
  return
}

// -----

func.func @empty_region() {
  // expected-error @+1 {{region needs to have at least one block}}
  scf.execute_region {}
  return
}

// -----

func.func @region_arguments() {
  // expected-error @+1 {{region cannot have any arguments}}
  scf.execute_region { ^b(%a: f32): scf.yield }
  return
}

// -----

func.func @case_blocks(%n: index) {
  // expected-error @+1 {{region #1 ('caseRegions') failed to verify constraint: region with 1 blocks}}
  scf.index_switch %n case 1 {} default {}
  return
}

// -----

func.func @case_count(%n: index) {
  // expected-error @+1 {{has 0 case regions but 1 case values}}
  "scf.index_switch"(%n) <{cases = array<i64: 1>}> ({ scf.yield }) : (index) -> ()
  return
}

// -----

func.func @case_twice(%n: index) {
  // expected-error @+1 {{has duplicate case value: 4}}
  scf.index_switch %n case 4 { scf.yield } case 4 { scf.yield } default {}
  return
}

// -----

func.func @case_terminator(%n: index) {
  // expected-error @+1 {{expected region to end with scf.yield, but got ub.unreachable}}
  scf.index_switch %n case 4 { ub.unreachable } default {}
  return
}

// -----

func.func @case_arguments(%n: index) {
  // expected-error @+1 {{region #1 should have no arguments}}
  scf.index_switch %n case 4 { ^b(%a: f32): scf.yield } default {}
  return
}

// -----

func.func @case_values(%n: index) {
  // expected-error @+2 {{expected each region to return 1 values, but default region returns 0}}
  // expected-note @+1 {{see yield operation here}}
  %r = scf.index_switch %n -> f32 default { scf.yield }
  return
}

// -----

func.func @case_type(%n: index, %x: f32, %k: i32) {
  // expected-error @+2 {{expected result #0 of each region to be 'f32'}}
  // expected-note @+1 {{case region #0 returns 'i32' here}}
  %r = scf.index_switch %n -> f32 case 1 { scf.yield %k : i32 } default { scf.yield %x : f32 }
  return
}

// -----

func.func @parallel_bounds(%n: index) {
  // expected-error @+1 {{expected 2 operands}}
  scf.parallel (%i, %j) = (%n) to (%n) step (%n) {}
  return
}

// -----

func.func @parallel_inits(%n: index, %x: f32) {
  // expected-error @+1 {{got 1 operands and 0 types}}
  scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) {}
  return
}

// -----

func.func @parallel_rank() {
  // expected-error @+1 {{needs at least one tuple element}}
  scf.parallel () = () to () step () {}
  return
}

// -----

func.func @parallel_step(%n: index) {
  // expected-error @+1 {{constant step operand must be positive}}
  %zero = arith.constant 0 : index scf.parallel (%i) = (%n) to (%n) step (%zero) {}
  return
}

// -----

func.func @parallel_arguments(%n: index) {
  // expected-error @+1 {{expects the same number of induction variables: 0 as bound and step values: 1}}
  "scf.parallel"(%n, %n, %n) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({ scf.reduce }) : (index, index, index) -> ()
  return
}

// -----

func.func @parallel_lists(%n: index) {
  // expected-error @+1 {{expects the same number of lower bounds, upper bounds and steps}}
  "scf.parallel"(%n, %n, %n) <{operandSegmentSizes = array<i32: 2, 0, 1, 0>}> ({ ^b(%i: index): scf.reduce }) : (index, index, index) -> ()
  return
}

// -----

func.func @parallel_induction(%n: index) {
  // expected-error @+1 {{expects arguments for the induction variable to be of index type}}
  "scf.parallel"(%n, %n, %n) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({ ^b(%i: i32): scf.reduce }) : (index, index, index) -> ()
  return
}

// -----

func.func @parallel_terminator(%n: index) {
  // expected-error @+2 {{expects body to terminate with 'scf.reduce'}}
  // expected-note @+1 {{terminator here}}
  "scf.parallel"(%n, %n, %n) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({ ^b(%i: index): ub.unreachable }) : (index, index, index) -> ()
  return
}

// -----

func.func @parallel_reductions(%n: index, %x: f32) {
  // expected-error @+1 {{expects number of results: 1 to be the same as number of reductions: 0}}
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 { }
  return
}

// -----

func.func @parallel_results(%n: index, %x: f32) {
  // expected-error @+1 {{expects number of results: 0 to be the same as number of initial values: 1}}
  "scf.parallel"(%n, %n, %n, %x) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> ({ ^b(%i: index): scf.reduce }) : (index, index, index, f32) -> ()
  return
}

// -----

func.func @reduce_type(%n: index, %x: f32, %k: i32) {
  // expected-error @+1 {{expects type of 0-th reduction operand: 'i32'}}
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 { scf.reduce(%k : i32) { ^b(%a: f32, %b: f32): scf.reduce.return %a : f32 } }
  return
}

// -----

func.func @reduce_regions(%n: index, %x: f32) {
  // expected-error @+1 {{expects number of reduction regions: 1 to be the same as number of reduction operands: 0}}
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 { scf.reduce { ^b(%a: f32, %b: f32): scf.reduce.return %a : f32 } }
  return
}

// -----

func.func @reduce_arguments(%n: index, %x: f32) {
  // expected-error @+1 {{expected two block arguments with type 'f32' in the 0-th reduction region}}
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 { scf.reduce(%x : f32) { scf.reduce.return %x : f32 } }
  return
}

// -----

func.func @reduce_terminator(%n: index, %x: f32) {
  // expected-error @+1 {{reduction bodies must be terminated with an 'scf.reduce.return' op}}
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 { scf.reduce(%x : f32) { ^b(%a: f32, %b: f32): ub.unreachable } }
  return
}

// -----

func.func @reduce_return(%n: index, %x: f32, %k: i32) {
  // expected-error @+1 {{must have type 'f32' (the type of the reduction inputs)}}
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 { scf.reduce(%x : f32) { ^b(%a: f32, %b: f32): scf.reduce.return %k : i32 } }
  return
}

// -----

func.func @forall_results() {
  // expected-error @+1 {{produces 1 results, but has only 0 outputs}}
  %r = "scf.forall"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>, staticLowerBound = array<i64: 0>, staticUpperBound = array<i64: 4>, staticStep = array<i64: 1>}> ({ ^b(%i: index): scf.forall.in_parallel {} }) : () -> (f32)
  return
}

// -----

func.func @forall_arguments() {
  // expected-error @+1 {{region expects 1 arguments}}
  "scf.forall"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>, staticLowerBound = array<i64: 0>, staticUpperBound = array<i64: 4>, staticStep = array<i64: 1>}> ({ ^b(%i: index, %j: index): scf.forall.in_parallel {} }) : () -> ()
  return
}

// -----

func.func @forall_induction() {
  // expected-error @+1 {{expects 0-th block argument to be an index}}
  "scf.forall"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>, staticLowerBound = array<i64: 0>, staticUpperBound = array<i64: 4>, staticStep = array<i64: 1>}> ({ ^b(%i: i32): scf.forall.in_parallel {} }) : () -> ()
  return
}

// -----

func.func @forall_output(%t: tensor<4xf32>) {
  // expected-error @+1 {{type mismatch between 0-th output and corresponding block argument}}
  %r = "scf.forall"(%t) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>, staticLowerBound = array<i64: 0>, staticUpperBound = array<i64: 4>, staticStep = array<i64: 1>}> ({ ^b(%i: index, %o: f32): scf.forall.in_parallel {} }) : (tensor<4xf32>) -> (tensor<4xf32>)
  return
}

// -----

func.func @forall_steps() {
  // expected-error @+1 {{expected 1 step values, got 2}}
  "scf.forall"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>, staticLowerBound = array<i64: 0>, staticUpperBound = array<i64: 4>, staticStep = array<i64: 1, 1>}> ({ ^b(%i: index): scf.forall.in_parallel {} }) : () -> ()
  return
}

// -----

func.func @forall_mapping() {
  // expected-error @+1 {{mapping attribute size must match op rank}}
  scf.forall (%i) in (4) {} {mapping = [#gpu.thread<x>, #gpu.thread<y>]}
  return
}

// -----

func.func @in_parallel(%x: f32) {
  // expected-error @+1 {{expected only ParallelCombiningOpInterface ops}}
  scf.forall (%i) in (4) { scf.forall.in_parallel { %y = arith.negf %x : f32 } }
  return
}
