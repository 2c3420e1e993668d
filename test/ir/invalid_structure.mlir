// RUN: spv-opt --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

// expected-error@+2 {{operand #0 does not dominate this use}}
// expected-note@+1 {{operand defined here (op in the same block)}}
func.func @f() { "t.use"(%a) : (i1) -> () %a = "t.def"() : () -> i1 return }
// -----
// expected-error@+2 {{operand #0 does not dominate this use}}
// expected-note@+1 {{operand defined here (op in the same region)}}
func.func @f() { "t.br"()[^a, ^b] : () -> () ^a: %v = "t.def"() : () -> i1 return ^b: "t.use"(%v) : (i1) -> () return }
// -----
// expected-error@+2 {{operand #0 does not dominate this use}}
// expected-note@+1 {{operand defined here (op in a parent region)}}
func.func @f() { "t.op"() ({ "t.use"(%a) : (i1) -> () }) : () -> () %a = "t.def"() : () -> i1 return }
// -----
// expected-error@+2 {{'t.use' op using value defined outside the region}}
// expected-note@+1 {{required by region isolation constraints}}
%a = "t.def"() : () -> i1 "func.func"() <{sym_name = "f", function_type = () -> ()}> ({ "t.use"(%a) : (i1) -> () }) : () -> ()
// -----
// expected-error@+1 {{entry block of region may not have predecessors}}
"t.op"() ({ ^entry: "t.br"()[^entry] : () -> () }) : () -> ()
// -----
// expected-error@+1 {{empty block: expect at least a terminator}}
func.func @f() { ^a: }
// -----
// expected-error@+1 {{block with no terminator, has %0 = "builtin.unrealized_conversion_cast"() : () -> i1}}
func.func @f() { %a = builtin.unrealized_conversion_cast to i1 }
// -----
// expected-error@+1 {{'func.return' op must be the last operation in the parent block}}
func.func @f() { return return }
// -----
// expected-error@+1 {{operation with block successors must terminate its parent block}}
func.func @f() { "t.br"()[^a] : () -> () return ^a: return }
// -----
// expected-error@+2 {{redefinition of symbol named 'f'}}
// expected-note@+1 {{see existing symbol definition here}}
func.func private @f() func.func private @f()
// -----
// expected-error@+1 {{'func.func' op visibility expected to be one of ["public", "private", "nested"], but got "secret"}}
"func.func"() <{sym_name = "f", function_type = () -> (), sym_visibility = "secret"}> ({}) : () -> ()
// -----
// expected-error@+1 {{empty block: expect at least a terminator}}
"t.op"() ({ "t.op"() : () -> () ^b: }) : () -> ()
// -----
// expected-error@+1 {{'builtin.module' op requires one region}}
"builtin.module"() : () -> ()
// -----
// expected-error@+1 {{'builtin.module' op region #0 ('bodyRegion') failed to verify constraint: region with 1 blocks}}
"builtin.module"() ({}) : () -> ()
// -----
// expected-error@+1 {{'builtin.module' op expects region #0 to have 0 or 1 blocks}}
"builtin.module"() ({ ^a: ^b: }) : () -> ()
// -----
// expected-error@+1 {{'builtin.module' op region should have no arguments}}
"builtin.module"() ({ ^a(%x: i1): }) : () -> ()
// -----
// expected-error@+1 {{'builtin.module' op requires zero results}}
%a = "builtin.module"() ({ ^a: }) : () -> i1
// -----
// expected-error@+1 {{'builtin.module' op can only contain attributes with dialect-prefixed names, found: 'plain'}}
module attributes {plain} {}
// -----
// expected-error@+1 {{'builtin.unrealized_conversion_cast' op expected at least one result for cast operation}}
"builtin.unrealized_conversion_cast"() : () -> ()
// -----
// A relation between types is checked before the traits are.
func.func @f(%c: vector<2xi1>, %v: vector<3xi8>) {
  // expected-error@+1 {{failed to verify that condition is signless i1 or has matching shape}}
  %0 = "arith.select"(%c, %v, %v) : (vector<2xi1>, vector<3xi8>, vector<3xi8>) -> vector<3xi8>
  return
}
