// RUN: spv-opt --split-input-file --verify-diagnostics %s

// expected-error @+1 {{invalid addressing_model attribute specification: Virtual}}
spirv.module Virtual GLSL450 {}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{can only contain spirv.* ops}}
  func.func private @g()
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @g() "None" {
    // expected-error @+1 {{functions in 'spirv.module' can only contain spirv.* ops}}
    %0 = arith.constant 1 : i32
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{cannot contain external functions without 'Import' linkage_attributes (LinkageAttributes)}}
  spirv.func @g() "None"
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{function 'k' not found in 'spirv.module'}}
  spirv.EntryPoint "GLCompute" @k
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @k() "None" { spirv.Return }
  // expected-error @+1 {{expected spirv.GlobalVariable symbol reference instead of'@k'}}
  spirv.EntryPoint "GLCompute" @k, @k
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @k() "None" { spirv.Return }
  // expected-error @+1 {{expected symbol reference for interface specification instead of '@a::@b}}
  spirv.EntryPoint "GLCompute" @k, @a::@b
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @k() "None" { spirv.Return }
  spirv.EntryPoint "GLCompute" @k
  // expected-error @+1 {{duplicate of a previous EntryPointOp}}
  spirv.EntryPoint "GLCompute" @k
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @k() "None" { spirv.Return }
  // expected-error @+1 {{invalid execution_model attribute specification: "Compute"}}
  spirv.EntryPoint "Compute" @k
}

// -----

spirv.func @f(%x: i32) "None" {
  // expected-error @+1 {{failed to verify that op must appear in a module-like op's block}}
  spirv.ExecutionMode @f "LocalSize", 1, 1, 1
  spirv.Return
}

// -----

// expected-error @+1 {{integer literal not valid for specified type}}
spirv.func @f() 1

// -----

// expected-error @+1 {{cannot have more than one result}}
spirv.func @f() -> (i8, i8) "None"

// -----

// expected-error @+1 {{with physical buffer pointer must be decorated either 'Aliased' or 'Restrict'}}
spirv.func @f(!spirv.ptr<i8, PhysicalStorageBuffer>) "None"

// -----

// expected-error @+1 {{with a pointer points to a physical buffer pointer must be decorated either 'AliasedPointer' or 'RestrictPoint}}
spirv.func @f(!spirv.ptr<!spirv.ptr<i8, PhysicalStorageBuffer>, Function>) "None"

// -----

// expected-error @+1 {{entry block must have 1 arguments to match function signature}}
spirv.func @f(i8) "None" {
  spirv.Return
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{expected spirv.ptr type}}
  spirv.GlobalVariable @g : i8
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{result must be of a !spv.ptr type}}
  "spirv.GlobalVariable"() {sym_name = "g", type = i8} : () -> ()
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{storage class cannot be 'Function'}}
  spirv.GlobalVariable @g : !spirv.ptr<i8, Function>
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @k() "None" { spirv.Return }
  // expected-error @+1 {{initializer must be result of a spirv.SpecConstant or spirv.SpecConstantCompositeOp op}}
  spirv.GlobalVariable @g initializer(@k) : !spirv.ptr<i8, Private>
}

// -----

spirv.func @f(%x: i32) "None" {
  // expected-error @+1 {{expected spirv.GlobalVariable symbol}}
  %0 = spirv.mlir.addressof @f : !spirv.ptr<i8, Private>
  spirv.Return
}

// -----

spirv.module Logical GLSL450 {
  spirv.GlobalVariable @g : !spirv.ptr<i8, Private>
  // expected-error @+1 {{failed to verify that op must appear in a function-like op's block}}
  %0 = spirv.mlir.addressof @g : !spirv.ptr<i8, Private>
}

// -----

spirv.module Logical GLSL450 {
  spirv.GlobalVariable @g : !spirv.ptr<i8, Private>
  spirv.func @f() "None" {
    // expected-error @+1 {{result type mismatch with the referenced global variable's type}}
    %0 = spirv.mlir.addressof @g : !spirv.ptr<i8, Input>
    spirv.Return
  }
}

// -----

spirv.func @f(%x: i32) "None" {
  // expected-error @+1 {{cannot have attribute: "one" : i32}}
  %0 = spirv.Constant "one" : i32
  spirv.Return
}

// -----

spirv.func @f(%x: i32) "None" {
  // expected-error @+1 {{result or element type ('vector<2xi8>') does not match value type ('tensor<2xi8>'), must be the same or spirv.}}
  %0 = spirv.Constant dense<1> : tensor<2xi8> : vector<2xi8>
  spirv.Return
}

// -----

spirv.func @f(%x: i32) "None" {
  // expected-error @+1 {{only support nested array result type}}
  %0 = spirv.Constant dense<1> : tensor<2xi8> : !spirv.array<1 x vector<2xi8>>
  spirv.Return
}

// -----

spirv.func @f(%x: i32) "None" {
  // expected-error @+1 {{result element type ('i16') does not match value element type ('i8')}}
  %0 = spirv.Constant dense<1> : tensor<2xi8> : !spirv.array<2 x i16>
  spirv.Return
}

// -----

spirv.func @f(%x: i32) "None" {
  // expected-error @+1 {{result number of elements (3) does not match value number of elements (2)}}
  %0 = spirv.Constant dense<1> : tensor<2xi8> : !spirv.array<3 x i8>
  spirv.Return
}

// -----

spirv.func @f(%x: i32) "None" {
  // expected-error @+1 {{must have spirv.array result type for array value}}
  %0 = spirv.Constant [1 : i8] : vector<2xi8>
  spirv.Return
}

// -----

spirv.func @f(%x: i32) "None" {
  // expected-error @+1 {{result type ('i16') does not match value type ('i8')}}
  %0 = spirv.Constant [1 : i8] : !spirv.array<1 x i16>
  spirv.Return
}

// -----

spirv.func @f(%x: i32) "None" {
  // expected-error @+1 {{expected a splat dense attribute for cooperative matrix constant, but found dense<[[1, 2]]> : !spirv.coopmatri}}
  %0 = spirv.Constant dense<[[1, 2]]> : !spirv.coopmatrix<1x2xi8, Subgroup, MatrixA>
  spirv.Return
}

// -----

spirv.func @f(%x: i32) "None" {
  // expected-error @+1 {{result number of elements (2) does not match value number of elements (1)}}
  %0 = spirv.Constant [1 : i8] : !spirv.array<2 x i8>
  spirv.Return
}

// -----

spirv.func @f(%x: i32) "None" {
  // expected-error @+1 {{unknown value attribute type}}
  %0 = spirv.EXT.ConstantCompositeReplicate [unit] : vector<2xi8>
  spirv.Return
}

// -----

spirv.func @f(%x: i32) "None" {
  // expected-error @+1 {{result type is not a composite type}}
  %0 = spirv.EXT.ConstantCompositeReplicate [1 : i8] : !spirv.struct<()>
  spirv.Return
}

// -----

spirv.func @f(%x: i32) "None" {
  // expected-error @+1 {{expected value attribute type 'vector<2xi8>' or 'i8', but got: 'i16'}}
  %0 = spirv.EXT.ConstantCompositeReplicate [1 : i16] : !spirv.array<2 x vector<2xi8>>
  spirv.Return
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{SpecId cannot be negative}}
  spirv.SpecConstant @s spec_id(-1) = true
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{default value bitwidth disallowed}}
  spirv.SpecConstant @s = 1 : i7
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{default value can only be a bool, integer, or float scalar}}
  spirv.SpecConstant @s = dense<1> : vector<2xi8>
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @s = 1 : i32
  // expected-error @+1 {{result type must be a composite type, but provided 'i32'}}
  spirv.SpecConstantComposite @c (@s, @s) : i32
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @s = 1 : i32
  // expected-error @+1 {{unsupported composite type  '!spirv.coopmatrix<2x2xi32, Subgroup, MatrixA>'}}
  spirv.SpecConstantComposite @c (@s, @s) : !spirv.coopmatrix<2x2xi32, Subgroup, MatrixA>
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @s = 1 : i32
  // expected-error @+1 {{has incorrect number of operands: expected 3, but provided 2}}
  spirv.SpecConstantComposite @c (@s, @s) : vector<3xi32>
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @s = 1 : i32
  // expected-error @+1 {{has incorrect types of operands: expected 'i8', but provided 'i32'}}
  spirv.SpecConstantComposite @c (@s, @s) : vector<2xi8>
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{constituent @s is not a spec constant}}
  spirv.SpecConstantComposite @c (@s, @s) : vector<2xi32>
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{splat spec constant reference defining constituent not found}}
  spirv.EXT.SpecConstantCompositeReplicate @c (@s) : vector<2xi8>
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @k() "None" { spirv.Return }
  // expected-error @+1 {{constituent is not a spec constant}}
  spirv.EXT.SpecConstantCompositeReplicate @c (@k) : vector<2xi8>
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @s = 1 : i32
  // expected-error @+1 {{constituent has incorrect type: expected 'i8', but provided 'i32'}}
  spirv.EXT.SpecConstantCompositeReplicate @c (@s) : vector<2xi8>
}

// -----

spirv.func @f(%x: i32) "None" {
  // expected-error @+1 {{expected spirv.SpecConstant or spirv.SpecConstantComposite symbol}}
  %0 = spirv.mlir.referenceof @f : i32
  spirv.Return
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @s = 1 : i32
  spirv.func @f() "None" {
    // expected-error @+1 {{result type mismatch with the referenced specialization constant's type}}
    %0 = spirv.mlir.referenceof @s : i8
    spirv.Return
  }
}

// -----

spirv.func @f(%x: i32) "None" {
  // expected-error @+1 {{invalid enclosed op}}
  %0 = spirv.SpecConstantOperation wraps "spirv.Undef"() : () -> i32
  spirv.Return
}

// -----

spirv.func @f(%x: i32) "None" {
  // expected-error @+1 {{invalid operand, must be defined by a constant operation}}
  %0 = spirv.SpecConstantOperation wraps "spirv.Not"(%x) : (i32) -> i32
  spirv.Return
}

// -----

spirv.func @f(%x: i32) "None" {
  // expected-error @+1 {{expected an op with one result}}
  spirv.SpecConstantOperation wraps "spirv.EmitVertex"() : () -> ()
  spirv.Return
}

// -----

spirv.func @f(%x: i32) "None" {
  // expected-error @+1 {{expected exactly 2 nested ops}}
  %0 = "spirv.SpecConstantOperation"() ({ spirv.mlir.yield %x : i32 }) : () -> i32
  spirv.Return
}

// -----

// expected-error @+1 {{there should be at least one result}}
spirv.ARM.Graph @g(!spirv.arm.tensor<2xi8>)

// -----

// expected-error @+1 {{type of argument #0 must be a TensorArmType, but got 'i8'}}
spirv.ARM.Graph @g(i8) -> !spirv.arm.tensor<2xi8>

// -----

// expected-error @+1 {{type of result #0 must be a TensorArmType, but got 'i8'}}
spirv.ARM.Graph @g() -> i8

// -----

spirv.func @f(%x: i32) "None" {
  // expected-error @+1 {{failed to verify that op must appear in a spirv.ARM.Graph op's block}}
  %0 = spirv.ARM.GraphConstant {graph_constant_id = 0 : i32} : !spirv.arm.tensor<2xi8>
  spirv.Return
}

// -----

spirv.ARM.Graph @g(%t: !spirv.arm.tensor<2xi8>) -> (!spirv.arm.tensor<2xi8>, !spirv.arm.tensor<2xi8>) {
  // expected-error @+1 {{is returning 1 value(s) but enclosing spirv.ARM.Graph requires 2 result(s)}}
  spirv.ARM.GraphOutputs %t : !spirv.arm.tensor<2xi8>
}

// -----

spirv.ARM.Graph @g(%t: !spirv.arm.tensor<2xi8>) -> !spirv.arm.tensor<3xi8> {
  // expected-error @+1 {{type of return operand 0 ('!spirv.arm.tensor<2xi8>') doesn't match graph result type ('!spirv.arm.tensor<3xi8>}}
  spirv.ARM.GraphOutputs %t : !spirv.arm.tensor<2xi8>
}
