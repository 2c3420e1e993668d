// RUN: spv-opt --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

// expected-error@+1 {{expected non-function type}}
"t.op"() {a = tuple<?>} : () -> ()
// -----
// expected-error@+1 {{invalid integer width}}
"t.op"() {a = tuple<i4294967296>} : () -> ()
// -----
// expected-error@+1 {{integer bitwidth is limited to 16777215 bits}}
"t.op"() {a = i16777216} : () -> ()
// -----
// expected-error@+1 {{expected '<' in complex type}}
"t.op"() {a = complex i8} : () -> ()
// -----
// expected-error@+1 {{expected '>' in complex type}}
"t.op"() {a = complex<i8} : () -> ()
// -----
// expected-error@+1 {{invalid element type for complex}}
"t.op"() {a = complex<index>} : () -> ()
// -----
// expected-error@+1 {{expected '>' in tuple type}}
"t.op"() {a = tuple<i8 i8>} : () -> ()
// -----
// expected-error@+1 {{expected '->' in function type}}
"t.op"() {a = (i8) i8} : () -> ()
// -----
// expected-error@+1 {{expected ')'}}
"t.op"() {a = (i8 -> i8} : () -> ()
// -----
// expected-error@+1 {{expected '<' in vector type}}
"t.op"() {a = vector 4} : () -> ()
// -----
// expected-error@+1 {{expected 'x' in dimension list}}
"t.op"() {a = vector<4>} : () -> ()
// -----
// expected-error@+1 {{missing ']' closing scalable dimension}}
"t.op"() {a = vector<[4xi8>} : () -> ()
// -----
// expected-error@+1 {{invalid dimension}}
"t.op"() {a = vector<[]xi8>} : () -> ()
// -----
// expected-error@+1 {{vector types must have positive constant sizes but got 4, 0}}
"t.op"() {a = vector<4x0xi8>} : () -> ()
// -----
// expected-error@+1 {{failed to verify 'elementType': VectorElementTypeInterface instance}}
"t.op"() {a = vector<4xnone>} : () -> ()
// -----
// expected-error@+1 {{expected '>' in vector type}}
"t.op"() {a = vector<4xi8, 1>} : () -> ()
// -----
// expected-error@+1 {{invalid dimension}}
"t.op"() {a = tensor<9223372036854775808xi8>} : () -> ()
// -----
// expected-error@+1 {{expected 'x' in dimension list}}
"t.op"() {a = tensor<*i8>} : () -> ()
// -----
// expected-error@+1 {{invalid tensor element type}}
"t.op"() {a = tensor<2xtensor<i8>>} : () -> ()
// -----
// expected-error@+1 {{cannot apply encoding to unranked tensor}}
"t.op"() {a = tensor<*xi8, 1>} : () -> ()
// -----
// expected-error@+1 {{expected '>' in tensor type}}
"t.op"() {a = tensor<2xi8 1>} : () -> ()
// -----
// expected-error@+1 {{invalid memref element type}}
"t.op"() {a = memref<2xnone>} : () -> ()
// -----
// expected-error@+1 {{expected ',' or '>' in memref type}}
"t.op"() {a = memref<2xi8 1>} : () -> ()
// -----
// expected-error@+1 {{expected list element}}
"t.op"() {a = memref<2xi8, >} : () -> ()
// -----
// expected-error@+1 {{expected ',' or '>'}}
"t.op"() {a = memref<2xi8, 1 2>} : () -> ()
// -----
// expected-error@+1 {{multiple memory spaces specified in memref type}}
"t.op"() {a = memref<2xi8, 1, 2>} : () -> ()
// -----
// expected-error@+1 {{expected memory space to be last in memref type}}
"t.op"() {a = memref<2xi8, 1, strided<[1]>>} : () -> ()
// -----
// expected-error@+1 {{cannot have affine map for unranked memref type}}
"t.op"() {a = memref<*xi8, strided<[1]>>} : () -> ()
// -----
// expected-error@+1 {{expected the number of strides to match the rank}}
"t.op"() {a = memref<2xi8, strided<[1, 1]>>} : () -> ()
// -----
// expected-error@+1 {{memref layout mismatch between rank and affine map: 1 != 2}}
"t.op"() {a = memref<2xi8, affine_map<(i, j) -> (i)>>} : () -> ()
// -----
// expected-error@+1 {{unsupported memory space Attribute}}
"t.op"() {a = memref<2xi8, 1.0>} : () -> ()
// -----
// expected-error@+1 {{undefined symbol alias id 'missing'}}
"t.op"() {a = !missing} : () -> ()
// -----
// expected-error@+1 {{unbalanced '(' character in pretty dialect name}}
"t.op"() {a = !x.y<(]>} : () -> ()
// -----
// expected-error@+1 {{expected '"' in string literal}}
"t.op"() {a = !x.y<"a>} : () -> ()
// -----
// expected-error@+1 {{dialect 'func' provides no type parsing hook}}
"t.op"() {a = !func.thing} : () -> ()
// -----
// expected-error@+1 {{invalid dialect namespace '"a-b"'}}
"t.op"() {a = !a-b.c} : () -> ()
// -----
// expected-error@+1 {{redefinition of type alias id 't'}}
!t = i1 !t = i8
// -----
// expected-error@+1 {{type names with a '.' are reserved for dialect-defined names}}
!a.b = i1
// -----
// expected-error@+1 {{expected '=' in type alias definition}}
!t i1
