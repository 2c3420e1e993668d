// RUN: spv-opt --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

// expected-error@+1 {{expected '<' in affine map}}
"t.op"() {a = affine_map ()} : () -> ()
// -----
// expected-error@+1 {{expected '(' in dimensional identifier list}}
"t.op"() {a = affine_map<i>} : () -> ()
// -----
// expected-error@+1 {{expected bare identifier}}
"t.op"() {a = affine_map<(1) -> ()>} : () -> ()
// -----
// expected-error@+1 {{redefinition of identifier 'i'}}
"t.op"() {a = affine_map<(i)[i] -> ()>} : () -> ()
// -----
// expected-error@+1 {{expected '->' or ':'}}
"t.op"() {a = affine_map<(i) (i)>} : () -> ()
// -----
// expected-error@+1 {{expected '(' in affine map range}}
"t.op"() {a = affine_map<(i) -> i>} : () -> ()
// -----
// expected-error@+1 {{expected ')' in affine map range}}
"t.op"() {a = affine_map<(i) -> (i i)>} : () -> ()
// -----
// expected-error@+1 {{use of undeclared identifier}}
"t.op"() {a = affine_map<(i) -> (j)>} : () -> ()
// -----
// expected-error@+1 {{unexpected ssa identifier}}
"t.op"() {a = affine_map<(i) -> (%i)>} : () -> ()
// -----
// expected-error@+1 {{expected affine expression}}
"t.op"() {a = affine_map<(i) -> (i,)>} : () -> ()
// -----
// expected-error@+1 {{no expression inside parentheses}}
"t.op"() {a = affine_map<(i) -> (())>} : () -> ()
// -----
// expected-error@+1 {{missing right operand of binary operator}}
"t.op"() {a = affine_map<(i) -> (i +)>} : () -> ()
// -----
// expected-error@+1 {{missing left operand of binary operator}}
"t.op"() {a = affine_map<(i) -> (* i)>} : () -> ()
// -----
// expected-error@+2 {{expected affine expression}}
// expected-error@+1 {{missing operand of negation}}
"t.op"() {a = affine_map<(i) -> (-)>} : () -> ()
// -----
// expected-error@+1 {{constant too large for index}}
"t.op"() {a = affine_map<(i) -> (9223372036854775808)>} : () -> ()
// -----
// expected-error@+1 {{non-affine expression: at least one of the multiply operands has to be either a constant or symbolic}}
"t.op"() {a = affine_map<(i) -> (i * i)>} : () -> ()
// -----
// expected-error@+1 {{non-affine expression: right operand of mod has to be either a constant or symbolic}}
"t.op"() {a = affine_map<(i) -> (2 mod i * 3)>} : () -> ()
// -----
// expected-error@+1 {{expected AffineMap, but got IntegerSet}}
"t.op"() {a = affine_map<(i) : ()>} : () -> ()
// -----
// expected-error@+1 {{expected IntegerSet, but got AffineMap}}
"t.op"() {a = affine_set<(i) -> ()>} : () -> ()
// -----
// expected-error@+1 {{expected '== affine-expr' or '>= affine-expr' at end of affine constraint}}
"t.op"() {a = affine_set<(i) : (i > 0)>} : () -> ()
// -----
// expected-error@+1 {{expected ')' in integer set constraint list}}
"t.op"() {a = affine_set<(i) : (i >= 0>} : () -> ()
// -----
// expected-error@+1 {{expected '<' after 'strided'}}
"t.op"() {a = strided [1]} : () -> ()
// -----
// expected-error@+1 {{expected '['}}
"t.op"() {a = strided<1>} : () -> ()
// -----
// expected-error@+1 {{expected a 64-bit signed integer or '?'}}
"t.op"() {a = strided<[x]>} : () -> ()
// -----
// expected-error@+1 {{expected ','}}
"t.op"() {a = strided<[1] 2>} : () -> ()
// -----
// expected-error@+1 {{expected 'offset' after comma}}
"t.op"() {a = strided<[1], 2>} : () -> ()
// -----
// expected-error@+1 {{expected ':' after 'offset'}}
"t.op"() {a = strided<[1], offset 2>} : () -> ()
