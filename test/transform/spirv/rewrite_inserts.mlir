// RUN: spv-opt --spirv-rewrite-inserts %s | FileCheck %s

// CHECK-LABEL: spirv.module Logical GLSL450 {
spirv.module Logical GLSL450 {
  // CHECK-LABEL: spirv.func @whole(
  // CHECK-SAME: %{{.*}}: vector<2xi8>, %[[ARG1:.*]]: i8, %[[ARG2:.*]]: i8) -> vector<2xi8> "None" {
  // CHECK-NEXT:   %[[V0:.*]] = spirv.CompositeConstruct %[[ARG1]], %[[ARG2]] : (i8, i8) -> vector<2xi8>
  // CHECK-NEXT:   spirv.ReturnValue %[[V0]] : vector<2xi8>
  // CHECK-NEXT: }
  spirv.func @whole(%v: vector<2xi8>, %a: i8, %b: i8) -> vector<2xi8> "None" {
    %0 = spirv.CompositeInsert %a, %v[0 : i32] : i8 into vector<2xi8>
    %1 = spirv.CompositeInsert %b, %0[1 : i32] : i8 into vector<2xi8>
    spirv.ReturnValue %1 : vector<2xi8>
  }
  // CHECK-LABEL: spirv.func @with_a_gap(
  // CHECK-SAME: %[[ARG0:.*]]: vector<3xi8>, %[[ARG1:.*]]: i8) -> vector<3xi8> "None" {
  // CHECK-NEXT:   %[[V0:.*]] = spirv.CompositeInsert %[[ARG1]], %[[ARG0]][0 : i32] : i8 into vector<3xi8>
  // CHECK-NEXT:   %[[V1:.*]] = spirv.CompositeInsert %[[ARG1]], %[[V0]][2 : i32] : i8 into vector<3xi8>
  // CHECK-NEXT:   spirv.ReturnValue %[[V1]] : vector<3xi8>
  // CHECK-NEXT: }
  // CHECK-NEXT: }
  spirv.func @with_a_gap(%v: vector<3xi8>, %a: i8) -> vector<3xi8> "None" {
    %0 = spirv.CompositeInsert %a, %v[0 : i32] : i8 into vector<3xi8>
    %1 = spirv.CompositeInsert %a, %0[2 : i32] : i8 into vector<3xi8>
    spirv.ReturnValue %1 : vector<3xi8>
  }
}
