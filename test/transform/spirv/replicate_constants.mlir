// RUN: spv-opt --spirv-promote-to-replicated-constants %s | FileCheck %s

// CHECK-LABEL: spirv.module Logical GLSL450 {
// CHECK-NEXT:   spirv.SpecConstant @a = 1 : i8
// CHECK-NEXT:   spirv.SpecConstant @b = 1 : i8
// CHECK-NEXT:   spirv.EXT.SpecConstantCompositeReplicate @same (@a) : vector<2xi8>
// CHECK-NEXT:   spirv.SpecConstantComposite @mixed (@a, @b) : vector<2xi8>
spirv.module Logical GLSL450 {
  spirv.SpecConstant @a = 1 : i8
  spirv.SpecConstant @b = 1 : i8
  spirv.SpecConstantComposite @same (@a, @a) : vector<2xi8>
  spirv.SpecConstantComposite @mixed (@a, @b) : vector<2xi8>
  // CHECK-LABEL: spirv.func @constants() "None" {
  // CHECK-NEXT:   %{{.*}} = spirv.EXT.ConstantCompositeReplicate [7 : i8] : !spirv.array<1 x vector<2xi8>>
  // CHECK-NEXT:   %{{.*}} = spirv.EXT.ConstantCompositeReplicate {{\[\[}}1 : i8, 2 : i8]] : !spirv.array<2 x !spirv.array<2 x i8>>
  // CHECK-NEXT:   %{{.*}} = spirv.Constant [7 : i8] : !spirv.array<1 x i8>
  // CHECK-NEXT:   %{{.*}} = spirv.Constant [1 : i8, 2 : i8] : !spirv.array<2 x i8>
  // CHECK-NEXT:   spirv.Return
  // CHECK-NEXT: }
  // CHECK-NEXT: }
  spirv.func @constants() "None" {
    %0 = spirv.Constant [dense<7> : vector<2xi8>] : !spirv.array<1 x vector<2xi8>>
    %1 = spirv.Constant [[1 : i8, 2 : i8], [1 : i8, 2 : i8]] : !spirv.array<2 x !spirv.array<2 x i8>>
    %2 = spirv.Constant [7 : i8] : !spirv.array<1 x i8>
    %3 = spirv.Constant [1 : i8, 2 : i8] : !spirv.array<2 x i8>
    spirv.Return
  }
}
