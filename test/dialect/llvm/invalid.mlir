// RUN: spv-opt --split-input-file --verify-diagnostics %s

// expected-error @+1 {{LLVM has no values of type 'index'}}
llvm.func @f(!llvm.array<2 x index>)

// -----

// expected-error @+1 {{invalid address space}}
llvm.func @f(!llvm.ptr<-1>)

// -----

// expected-error @+1 {{expected ? x <type>}}
llvm.func @f(!llvm.array<2 x 2 x i8>)

// -----

// expected-error @+1 {{unknown LLVM type: token}}
llvm.func @f(!llvm.token)

// -----

// expected-error @+1 {{expected zero or one function result}}
llvm.func @f() -> (i8, i8)

// -----

// expected-error @+1 {{has 'si8' in its signature}}
llvm.func @f(si8)

// -----

// expected-error @+1 {{external functions must have}}
llvm.func internal @f()

// -----

// expected-error @+1 {{value 1 : i8 does not fit type 'i32'}}
llvm.mlir.global @g(1 : i8) : i32

// -----

// expected-error @+1 {{cannot have both}}
llvm.mlir.global @g(1 : i8) : i8 { llvm.unreachable }

// -----

// expected-error @+1 {{initializer region must be one block}}
llvm.mlir.global @g() : i8 { llvm.unreachable }

// -----

llvm.func @f() {
  // expected-error @+1 {{must reference a global}}
  %0 = llvm.mlir.addressof @missing : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{pointer address space must match}}
  %0 = llvm.mlir.addressof @f : !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{does not reference a valid LLVM function}}
  llvm.call @missing() : () -> ()
  llvm.return
}

// -----

llvm.func @g(i32)
llvm.func @f() {
  // expected-error @+1 {{incorrect number of operands (0)}}
  llvm.call @g() : () -> ()
  llvm.return
}

// -----

llvm.func @g(i32)
llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{operand type mismatch for operand 0}}
  llvm.call @g(%p) : (!llvm.ptr) -> ()
  llvm.return
}

// -----

llvm.func @g(i32)
llvm.func @f(%i: i32) {
  // expected-error @+1 {{must name the callee's type}}
  llvm.call @g(%i) vararg(!llvm.func<void (...)>) : (i32) -> ()
  llvm.return
}

// -----

llvm.func @g(i32)
llvm.func @f(%i: i32) {
  // expected-error @+1 {{result type mismatch}}
  %0 = llvm.call @g(%i) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @+1 {{expected no operands}}
  llvm.return %i : i32
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{type 'i8' cannot be indexed}}
  %0 = llvm.getelementptr %p[0, 0] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @+1 {{to be a constant in bounds}}
  %0 = llvm.getelementptr %p[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8)>
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i32)>) {
  // expected-error @+1 {{no position [1]}}
  %0 = llvm.extractvalue %s[1] : !llvm.struct<(i32)>
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i32)>) {
  // expected-error @+1 {{finds no 'i8' at [0]}}
  %0 = "llvm.extractvalue"(%s) <{position = array<i64: 0>}> : (!llvm.struct<(i32)>) -> i8
  llvm.return
}

// -----

llvm.func @f(%v: vector<2xi32>) {
  // expected-error @+1 {{mask index 4 is out of range}}
  %0 = llvm.shufflevector %v, %v [4] : vector<2xi32>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %c: vector<2xi1>) {
  // expected-error @+1 {{condition must be i1}}
  %0 = llvm.select %c, %i, %i : vector<2xi1>, i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @+1 {{cannot cast 'i32' to 'i8'}}
  %0 = llvm.zext %i : i32 to i8
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @+1 {{'less' is an incorrect value}}
  %0 = llvm.icmp "less" %i, %i : i32
  llvm.return
}

// -----

// expected-error @+1 {{entry block must have 1 arguments to match function signature}}
llvm.func @unnamed(i8) {
  llvm.return
}

// -----

// expected-error @+1 {{type of entry block argument #0('i32') must match}}
llvm.func @other(i8) {
^entry(%a: i32):
  llvm.return
}
