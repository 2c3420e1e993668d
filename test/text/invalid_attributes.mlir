// RUN: spv-opt --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

// expected-error@+1 {{expected attribute value}}
"t.op"() {a = >} : () -> ()
// -----
// expected-error@+1 {{expected constant integer or floating point value}}
"t.op"() {a = -x} : () -> ()
// -----
// expected-error@+1 {{floating point value not valid for specified type}}
"t.op"() {a = 1.0 : i8} : () -> ()
// -----
// expected-error@+1 {{integer literal not valid for specified type}}
"t.op"() {a = 1 : none} : () -> ()
// -----
// expected-error@+1 {{negative integer literal not valid for unsigned integer type}}
"t.op"() {a = -1 : ui8} : () -> ()
// -----
// expected-error@+1 {{integer constant out of range for attribute}}
"t.op"() {a = 256 : i8} : () -> ()
// -----
// expected-error@+1 {{integer constant out of range for attribute}}
"t.op"() {a = 128 : si8} : () -> ()
// -----
// expected-error@+1 {{integer constant out of range for attribute}}
"t.op"() {a = -129 : i8} : () -> ()
// -----
// expected-error@+1 {{integer constant out of range for attribute}}
"t.op"() {a = 9223372036854775808 : index} : () -> ()
// -----
// expected-error@+2 {{unexpected decimal integer literal for a floating point value}}
// expected-note@+1 {{add a trailing dot to make the literal a float}}
"t.op"() {a = 1 : f32} : () -> ()
// -----
// expected-error@+1 {{hexadecimal float literal should not have a leading minus}}
"t.op"() {a = -0x1 : f32} : () -> ()
// -----
// expected-error@+1 {{hexadecimal float constant out of range for type}}
"t.op"() {a = 0x10000 : f16} : () -> ()
// -----
// expected-error@+1 {{expected ',' or ']'}}
"t.op"() {a = [1 2]} : () -> ()
// -----
// expected-error@+1 {{expected attribute value}}
"t.op"() {a = [1,]} : () -> ()
// -----
// expected-error@+1 {{expected attribute name}}
"t.op"() {a = {1}} : () -> ()
// -----
// expected-error@+1 {{expected valid attribute name}}
"t.op"() {a = {""}} : () -> ()
// -----
// expected-error@+1 {{duplicate key 'b' in dictionary attribute}}
"t.op"() {a = {b, c, "b"}} : () -> ()
// -----
// expected-error@+1 {{expected '}' in attribute dictionary}}
"t.op"() {a = {b c}} : () -> ()
// -----
// expected-error@+1 {{expected nested symbol reference identifier}}
"t.op"() {a = @a::b} : () -> ()
// -----
// expected-error@+1 {{undefined symbol alias id 'missing'}}
"t.op"() {a = #missing} : () -> ()
// -----
// expected-error@+1 {{dialect 'func' provides no attribute parsing hook}}
"t.op"() {a = #func.thing} : () -> ()
// -----
// expected-error@+1 {{unknown attribute `thing` in dialect `arith`}}
"t.op"() {a = #arith.thing} : () -> ()
// -----
// expected-error@+2 {{expected ::mlir::arith::IntegerOverflowFlags to be one of: none, nsw, nuw}}
// expected-error@+1 {{failed to parse Arith_IntegerOverflowAttr parameter 'value' which is to be a `::mlir::arith::IntegerOverflowFlags`}}
"t.op"() {a = #arith.overflow<sometimes>} : () -> ()
// -----
// expected-error@+2 {{expected valid keyword or string}}
// expected-error@+1 {{failed to parse Arith_IntegerOverflowAttr parameter 'value' which is to be a `::mlir::arith::IntegerOverflowFlags`}}
"t.op"() {a = #arith.overflow<1>} : () -> ()
// -----
// expected-error@+1 {{expected '>'}}
"t.op"() {a = #arith.overflow<nsw nuw>} : () -> ()
// -----
// expected-error@+1 {{expected '<' after 'array'}}
"t.op"() {a = array i8} : () -> ()
// -----
// expected-error@+1 {{expected integer or float type, got: 'none'}}
"t.op"() {a = array<none>} : () -> ()
// -----
// expected-error@+1 {{element type bitwidth must be a multiple of 8}}
"t.op"() {a = array<i7>} : () -> ()
// -----
// expected-error@+1 {{expected ':' after dense array type}}
"t.op"() {a = array<i8 1>} : () -> ()
// -----
// expected-error@+1 {{expected '>' to close an array attribute}}
"t.op"() {a = array<i8: 1 2>} : () -> ()
// -----
// expected-error@+1 {{expected i1 type for 'true' or 'false' values}}
"t.op"() {a = array<i8: true>} : () -> ()
// -----
// expected-error@+1 {{expected 'true' or 'false' values for i1 type}}
"t.op"() {a = array<i1: 1>} : () -> ()
// -----
// expected-error@+1 {{expected integer literal}}
"t.op"() {a = array<i8: 1.0>} : () -> ()
// -----
// expected-error@+1 {{integer constant out of range}}
"t.op"() {a = array<i8: 256>} : () -> ()
// -----
// expected-error@+1 {{expected floating point literal}}
"t.op"() {a = array<f32: x>} : () -> ()
// -----
// expected-error@+1 {{expected '[' after 'distinct'}}
"t.op"() {a = distinct 1} : () -> ()
// -----
// expected-error@+1 {{expected distinct ID}}
"t.op"() {a = distinct[x]} : () -> ()
// -----
// expected-error@+1 {{expected an unsigned 64-bit integer}}
"t.op"() {a = distinct[18446744073709551616]<>} : () -> ()
// -----
// expected-error@+1 {{expected ']' to close distinct ID}}
"t.op"() {a = distinct[1 2]} : () -> ()
// -----
// expected-error@+1 {{expected '<' after distinct ID}}
"t.op"() {a = distinct[1]} : () -> ()
// -----
// expected-error@+1 {{expected '>' to close distinct attribute}}
"t.op"() {a = distinct[1]<1 2>} : () -> ()
// -----
// expected-error@+2 {{expected attribute value}}
// expected-error@+1 {{expected attribute}}
"t.op"() {a = distinct[1]<]>} : () -> ()
// -----
// expected-error@+1 {{referenced attribute does not match previous definition: 1 : i64}}
"t.op"() {a = [distinct[1]<1>, distinct[1]<2>]} : () -> ()
// -----
// expected-error@+1 {{redefinition of attribute alias id 'a'}}
#a = 1 #a = 2
// -----
// expected-error@+1 {{attribute names with a '.' are reserved for dialect-defined names}}
#a.b = 1
// -----
// expected-error@+1 {{expected '=' in attribute alias definition}}
#a 1
