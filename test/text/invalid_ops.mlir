// RUN: spv-opt --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

// expected-error@+1 {{empty operation name is invalid}}
"" () : () -> ()
// -----
// expected-error@+1 {{expected '(' to start operand list}}
"t.op" : () -> ()
// -----
// expected-error@+1 {{expected ')' to end operand list}}
"t.op"(1) : () -> ()
// -----
// expected-error@+1 {{expected '{' to begin a region}}
"t.op"() () -> ()
// -----
// expected-error@+1 {{expected function type}}
"t.op"() : i1
// -----
// expected-error@+1 {{expected 1 operand type}}
"t.op"(%a) : () -> ()
// -----
// expected-error@+1 {{use of undeclared SSA value name}}
"t.op"(%a) : (i1) -> ()
// -----
// expected-error@+1 {{expected '=' after SSA name}}
%a "t.op"() : () -> i1
// -----
// expected-error@+1 {{expected valid ssa identifier}}
%a, = "t.op"() : () -> i1
// -----
// expected-error@+1 {{expected named operation to have at least 1 result}}
%a:0 = "t.op"() : () -> ()
// -----
// expected-error@+1 {{expected integer number of results}}
%a:x = "t.op"() : () -> ()
// -----
// expected-error@+1 {{cannot name an operation with no results}}
%a = "t.op"() : () -> ()
// -----
// expected-error@+1 {{operation defines 2 results but was provided 3 to bind}}
%a:3 = "t.op"() : () -> (i1, i1)
// -----
// expected-error@+1 {{expected operation name in quotes}}
%a = 1
// -----
// expected-error@+2 {{redefinition of SSA value '%a'}}
// expected-note@+1 {{previously defined here}}
%a = "t.op"() : () -> i1 %a = "t.op"() : () -> i1
// -----
// expected-error@+2 {{use of value '%a' expects different type than prior uses: 'i8' vs 'i1'}}
// expected-note@+1 {{prior use here}}
%a = "t.op"() : () -> i1 "t.op"(%a) : (i8) -> ()
// -----
// expected-error@+1 {{reference to invalid result number}}
%a = "t.op"() : () -> i1 "t.op"(%a#1) : (i1) -> ()
// -----
// expected-error@+1 {{invalid SSA value result number}}
"t.op"(%a#x) : (i1) -> ()
// -----
// expected-error@+2 {{definition of SSA value '%a#0' has type 'i1'}}
// expected-note@+1 {{previously used here with type 'i8'}}
"t.op"(%a) : (i8) -> () %a = "t.op"() : () -> i1
// -----
// expected-error@+1 {{redefinition of block '^a'}}
"t.op"() ({ ^a: ^a: }) : () -> ()
// -----
// expected-error@+1 {{expected ':' after block name}}
"t.op"() ({ ^a "t.op"() : () -> () }) : () -> ()
// -----
// expected-error@+1 {{expected ':' and type for SSA operand}}
"t.op"() ({ ^a(%x): }) : () -> ()
// -----
// expected-error@+2 {{redefinition of SSA value '%x'}}
// expected-note@+1 {{previously defined here}}
"t.op"() ({ ^a(%x: i1, %x: i1): }) : () -> ()
// -----
// expected-error@+1 {{reference to an undefined block}}
"t.op"() ({ "t.op"()[^none] : () -> () }) : () -> ()
// -----
// expected-error@+1 {{expected block name}}
"t.op"() ({ "t.op"()[1] : () -> () }) : () -> ()
// -----
// expected-error@+1 {{expected '{' to begin a region}}
"t.op"() (1) : () -> ()
// -----
// expected-error@+1 {{expected ')' to end region list}}
"t.op"() ({} {}) : () -> ()
// -----
// expected-error@+1 {{unregistered operation 'func.nothing' found in dialect ('func') that does not allow unknown operations}}
"func.nothing"() : () -> ()
// -----
// expected-error@+1 {{custom op 'func.nothing' is unknown}}
func.nothing
// -----
// expected-error@+1 {{invalid properties 1 : i64 for op builtin.module: expected DictionaryAttr to set properties}}
"builtin.module"() <1> ({^a:}) : () -> ()
// -----
// expected-error@+1 {{invalid properties {sym_name = 1 : i64} for op builtin.module: Invalid attribute `sym_name` in property conversion: 1 : i64}}
"builtin.module"() <{sym_name = 1}> ({^a:}) : () -> ()
// -----
// expected-error@+1 {{invalid block name in region with named arguments}}
func.func @f(%a: i1) { ^named: return }
// -----
// expected-error@+1 {{custom op 'func.func' expected SSA identifier}}
func.func @f(%a: i1, i8) { return }
// -----
// expected-error@+1 {{custom op 'func.func' expected non-empty function body}}
func.func @f() {}
// -----
// expected-error@+1 {{expected non-function type}}
func.func @f(%a: i1) -> i1 { return %a : }
// -----
// expected-error@+1 {{expected operation name in quotes}}
"t.op"() : () -> () i32
