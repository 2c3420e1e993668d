// RUN: spv-opt --spirv-rewrite-inserts %s | FileCheck %s

spirv.module Logical GLSL450 {
  spirv.func @whole(%v: vector<2xi8>, %a: i8, %b: i8) -> vector<2xi8> "None" {
    %0 = spirv.CompositeInsert %a, %v[0 : i32] : i8 into vector<2xi8>
    %1 = spirv.CompositeInsert %b, %0[1 : i32] : i8 into vector<2xi8>
    spirv.ReturnValue %1 : vector<2xi8>
  }
  spirv.func @with_a_gap(%v: vector<3xi8>, %a: i8) -> vector<3xi8> "None" {
    %0 = spirv.CompositeInsert %a, %v[0 : i32] : i8 into vector<3xi8>
    %1 = spirv.CompositeInsert %a, %0[2 : i32] : i8 into vector<3xi8>
    spirv.ReturnValue %1 : vector<3xi8>
  }
}
