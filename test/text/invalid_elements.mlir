// RUN: spv-opt --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

// expected-error@+1 {{expected '<' after 'dense'}}
"t.op"() {a = dense 1} : () -> ()
// -----
// expected-error@+1 {{expected '>'}}
"t.op"() {a = dense<1 2>} : () -> ()
// -----
// expected-error@+1 {{expected ':'}}
"t.op"() {a = dense<1>} : () -> ()
// -----
// expected-error@+1 {{elements literal must be a shaped type}}
"t.op"() {a = dense<1> : i8} : () -> ()
// -----
// expected-error@+1 {{elements literal type must have static shape}}
"t.op"() {a = dense<1> : tensor<?xi8>} : () -> ()
// -----
// expected-error@+1 {{expected element literal of primitive type}}
"t.op"() {a = dense<x> : tensor<i8>} : () -> ()
// -----
// expected-error@+1 {{expected integer or floating point literal}}
"t.op"() {a = dense<-true> : tensor<i1>} : () -> ()
// -----
// expected-error@+1 {{tensor literal is invalid; ranks are not consistent between elements}}
"t.op"() {a = dense<[1, [2]]> : tensor<2xi8>} : () -> ()
// -----
// expected-error@+1 {{inferred shape of elements literal ([2]) does not match type ([3])}}
"t.op"() {a = dense<[1, 2]> : tensor<3xi8>} : () -> ()
// -----
// expected-error@+1 {{parsed zero elements, but type ('tensor<1xi8>') expected at least 1}}
"t.op"() {a = dense<> : tensor<1xi8>} : () -> ()
// -----
// expected-error@+1 {{expected integer elements, but parsed floating-point}}
"t.op"() {a = dense<1.0> : tensor<i8>} : () -> ()
// -----
// expected-error@+1 {{integer constant out of range for type}}
"t.op"() {a = dense<["s"]> : tensor<1xi8>} : () -> ()
// -----
// expected-error@+1 {{expected i1 type for 'true' or 'false' values}}
"t.op"() {a = dense<true> : tensor<i8>} : () -> ()
// -----
// expected-error@+1 {{expected unsigned integer elements, but parsed negative value}}
"t.op"() {a = dense<-1> : tensor<ui8>} : () -> ()
// -----
// expected-error@+1 {{integer constant out of range for type}}
"t.op"() {a = dense<256> : tensor<i8>} : () -> ()
// -----
// expected-error@+2 {{unexpected decimal integer literal for a floating point value}}
// expected-note@+1 {{add a trailing dot to make the literal a float}}
"t.op"() {a = dense<1> : tensor<f32>} : () -> ()
// -----
// expected-error@+1 {{expected floating point literal}}
"t.op"() {a = dense<true> : tensor<f32>} : () -> ()
// -----
// expected-error@+1 {{expected string token, got 1}}
"t.op"() {a = dense<1> : tensor<!x.text>} : () -> ()
// -----
// expected-error@+1 {{expected ',' between complex elements}}
"t.op"() {a = dense<(1 2)> : tensor<complex<i8>>} : () -> ()
// -----
// expected-error@+1 {{expected ')' after complex elements}}
"t.op"() {a = dense<(1, 2> : tensor<complex<i8>>} : () -> ()
// -----
// expected-error@+1 {{parsed 1 elements, but type ('complex<i8>') expected 2 elements}}
"t.op"() {a = dense<1> : tensor<complex<i8>>} : () -> ()
// -----
// expected-error@+1 {{parsed 3 elements, but type ('tensor<2xcomplex<i8>>') expected 4 elements}}
"t.op"() {a = dense<[(1, 2), 3]> : tensor<2xcomplex<i8>>} : () -> ()
// -----
// expected-error@+1 {{expected string containing hex digits starting with `0x`}}
"t.op"() {a = dense<"12"> : tensor<i8>} : () -> ()
// -----
// expected-error@+1 {{elements hex data size is invalid for provided type: 'tensor<3xi8>'}}
"t.op"() {a = dense<"0x0102"> : tensor<3xi8>} : () -> ()
// -----
// expected-error@+1 {{Expected '<' after 'sparse'}}
"t.op"() {a = sparse 1} : () -> ()
// -----
// expected-error@+1 {{expected ','}}
"t.op"() {a = sparse<[0] [1]> : tensor<2xi8>} : () -> ()
// -----
// expected-error@+1 {{expected 1-d tensor for sparse element values}}
"t.op"() {a = sparse<[0], [[1]]> : tensor<2xi8>} : () -> ()
// -----
// expected-error@+1 {{expected shape ([2]); inferred shape of indices literal ([1, 2]); inferred shape of values literal ([1])}}
"t.op"() {a = sparse<[[0, 0]], [1]> : tensor<2xi8>} : () -> ()
// -----
// expected-error@+1 {{sparse index #1 is not contained within the value shape, with index=[1, 2], and type='tensor<2x2xi8>'}}
"t.op"() {a = sparse<[[0, 0], [1, 2]], [1, 2]> : tensor<2x2xi8>} : () -> ()
// -----
// expected-error@+1 {{expected '<' after 'dense_resource'}}
"t.op"() {a = dense_resource x} : () -> ()
// -----
// expected-error@+1 {{expected identifier key for 'resource' entry}}
"t.op"() {a = dense_resource<1>} : () -> ()
// -----
// expected-error@+1 {{`dense_resource` expected a shaped type}}
"t.op"() {a = dense_resource<x> : i8} : () -> ()
// -----
// expected-error@+1 {{expected identifier key in file metadata dictionary}}
{-# 1 #-}
// -----
// expected-error@+1 {{unknown key 'other' in file metadata dictionary}}
{-# other: {} #-}
// -----
// expected-error@+1 {{expected identifier key for 'resource' entry}}
{-# dialect_resources: {1} #-}
// -----
// expected-error@+1 {{dialect 'nobody' is unknown}}
{-# dialect_resources: {nobody: {}} #-}
// -----
// expected-error@+1 {{unexpected 'resource' section for dialect 'func'}}
{-# dialect_resources: {func: {}} #-}
// -----
// expected-error@+1 {{expected hex string blob for key 'a'}}
{-# dialect_resources: {builtin: {a: 1}} #-}
// -----
// expected-error@+1 {{expected hex string blob for key 'a' to encode alignment in first 4 bytes}}
{-# dialect_resources: {builtin: {a: "0x01"}} #-}
// -----
// expected-error@+1 {{expected hex string blob for key 'a' to encode alignment in first 4 bytes, but got non-power-of-2 value: 3}}
{-# dialect_resources: {builtin: {a: "0x03000000"}} #-}
// -----
// expected-error@+1 {{expected identifier key for 'external_resources' entry}}
{-# external_resources: {tool: {1: true}} #-}
// -----
// expected-error@+1 {{expected string value for key 'a'}}
{-# external_resources: {tool: {a: 1}} #-}
// -----
// expected-error@+1 {{expected ',' or '#-}'}}
{-# external_resources: {} x #-}
