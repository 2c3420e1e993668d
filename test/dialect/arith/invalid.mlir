// RUN: spv-opt --split-input-file --verify-diagnostics %s

func.func @f() {
  // expected-error @+1 {{integer return type must be signless}}
  %0 = arith.constant 1 : si8
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{value must be an integer, float, or elements attribute}}
  %0 = arith.constant "one" : i8
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{is not supported unless it's a vector splat}}
  %0 = arith.constant dense<[1, 2]> : vector<[2]xi8>
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{operand type 'i8' and result type 'i8' are cast incompatible}}
  %0 = arith.extsi %a : i8 to i8
  return
}

// -----

func.func @f(%a: f16) {
  // expected-error @+1 {{are cast incompatible}}
  %0 = arith.truncf %a : f16 to f32
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{are cast incompatible}}
  %0 = arith.index_cast %a : i8 to i16
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{are cast incompatible}}
  %0 = arith.bitcast %a : i8 to f16
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{operand types 'f32', 'f32' and result type 'f16' are cast incompatible}}
  %0 = arith.scaling_extf %a, %a : f32, f32 to f16
  return
}

// -----

func.func @f(%a: tensor<3xi8>) {
  // expected-error @+1 {{input and output have the same tensor dimensions}}
  %0 = arith.extui %a : tensor<3xi8> to tensor<?xi16>
  return
}

// -----

func.func @f(%a: index) {
  // expected-error @+1 {{must be signless-fixed-width-integer-like}}
  %0 = arith.trunci %a : index to i8
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{one of the following enum values for attribute 'predicate' [eq, ne, slt}}
  %0 = arith.cmpi less, %a, %a : i8
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{invalid predicate attribute specification: "less"}}
  %0 = arith.cmpi "less", %a, %a : i8
  return
}

// -----

func.func @f(%a: f16) {
  // expected-error @+1 {{'lhs' must be signless-integer-like, but got 'f16'}}
  %0 = arith.cmpi eq, %a, %a : f16
  return
}

// -----

func.func @f(%c: vector<3xi1>, %v: vector<2xi8>) {
  // expected-error @+1 {{condition is signless i1 or has matching shape}}
  %0 = arith.select %c, %v, %v : vector<3xi1>, vector<2xi8>
  return
}

// -----

func.func @f(%c: tensor<?xi1>, %v: tensor<?xi8, "e">) {
  // expected-error @+1 {{expected condition type to have the same shape as the result type}}
  %0 = arith.select %c, %v, %v : tensor<?xi1>, tensor<?xi8, "e">
  return
}
