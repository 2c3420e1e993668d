// RUN: spv-translate --mlir-to-llvmir --split-input-file --verify-diagnostics %s

// expected-error @+1 {{no module holds llvm ops; spv-opt --convert-spirv-to-llvm makes one}}
spirv.module Logical GLSL450 {}

// -----

module { llvm.func @f() }
// expected-error @+1 {{several modules hold llvm ops; pick one with --module}}
module { llvm.func @g() }

// -----

llvm.func @f()
// expected-error @+1 {{cannot stand at the top level of LLVM IR}}
func.func private @g()

// -----

llvm.func @f(%x: i32) {
  // expected-error @+1 {{'arith.addi' op is not an instruction of LLVM IR}}
  %0 = arith.addi %x, %x : i32
  llvm.return
}

// -----

llvm.mlir.global @sum() : i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  // expected-error @+1 {{cannot be part of an initializer in LLVM IR}}
  %two = llvm.add %one, %one : i32
  llvm.return %two : i32
}

// -----

// expected-error @+1 {{has too many elements to write as LLVM IR}}
llvm.mlir.global @huge(dense<1> : tensor<4000000000xi8>) : !llvm.array<4000000000 x i8>
