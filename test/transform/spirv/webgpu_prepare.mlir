// RUN: spv-opt --spirv-webgpu-prepare %s | FileCheck %s

!pair = !spirv.struct<(i32, i32)>
// CHECK-LABEL: spirv.module Logical GLSL450 {
spirv.module Logical GLSL450 {
  // Constant operands fold the expansion to its value: -3 * 0x7fff0005.
  // CHECK-LABEL: spirv.func @unsigned_product() -> !spirv.struct<(i32, i32)> "None" {
  // CHECK-NEXT:   %[[CSTM2147287055_I32:.*]] = spirv.Constant -2147287055 : i32
  // CHECK-NEXT:   %[[CST2147418115_I32:.*]] = spirv.Constant 2147418115 : i32
  // CHECK-NEXT:   %[[V0:.*]] = spirv.CompositeConstruct %[[CSTM2147287055_I32]], %[[CST2147418115_I32]] : (i32, i32) -> !spirv.struct<(i32, i32)>
  // CHECK-NEXT:   spirv.ReturnValue %[[V0]] : !spirv.struct<(i32, i32)>
  // CHECK-NEXT: }
  spirv.func @unsigned_product() -> !pair "None" {
    %a = spirv.Constant -3 : i32
    %b = spirv.Constant 0x7fff0005 : i32
    %0 = spirv.UMulExtended %a, %b : !pair
    spirv.ReturnValue %0 : !pair
  }
  // Constant operands fold the expansion to its value: -3 * 0x7fff0005.
  // CHECK-LABEL: spirv.func @signed_product() -> !spirv.struct<(i32, i32)> "None" {
  // CHECK-NEXT:   %[[CSTM2147287055_I32:.*]] = spirv.Constant -2147287055 : i32
  // CHECK-NEXT:   %[[CSTM2_I32:.*]] = spirv.Constant -2 : i32
  // CHECK-NEXT:   %[[V0:.*]] = spirv.CompositeConstruct %[[CSTM2147287055_I32]], %[[CSTM2_I32]] : (i32, i32) -> !spirv.struct<(i32, i32)>
  // CHECK-NEXT:   spirv.ReturnValue %[[V0]] : !spirv.struct<(i32, i32)>
  // CHECK-NEXT: }
  spirv.func @signed_product() -> !pair "None" {
    %a = spirv.Constant -3 : i32
    %b = spirv.Constant 0x7fff0005 : i32
    %0 = spirv.SMulExtended %a, %b : !pair
    spirv.ReturnValue %0 : !pair
  }
  // CHECK-LABEL: spirv.func @carry(
  // CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32) -> !spirv.struct<(i32, i32)> "None" {
  // CHECK-NEXT:   %[[CST1_I32:.*]] = spirv.Constant 1 : i32
  // CHECK-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
  // CHECK-NEXT:   %[[V0:.*]] = spirv.IAdd %[[ARG0]], %[[ARG1]] : i32
  // CHECK-NEXT:   %[[V1:.*]] = spirv.ULessThan %[[V0]], %[[ARG0]] : i32
  // CHECK-NEXT:   %[[V2:.*]] = spirv.Select %[[V1]], %[[CST1_I32]], %[[CST0_I32]] : i1, i32
  // CHECK-NEXT:   %[[V3:.*]] = spirv.CompositeConstruct %[[V0]], %[[V2]] : (i32, i32) -> !spirv.struct<(i32, i32)>
  // CHECK-NEXT:   spirv.ReturnValue %[[V3]] : !spirv.struct<(i32, i32)>
  // CHECK-NEXT: }
  spirv.func @carry(%a: i32, %b: i32) -> !pair "None" {
    %0 = spirv.IAddCarry %a, %b : !pair
    spirv.ReturnValue %0 : !pair
  }
  // CHECK-LABEL: spirv.func @narrow(
  // CHECK-SAME: %[[ARG0:.*]]: i8) -> !spirv.struct<(i8, i8)> "None" {
  // CHECK-NEXT:   %[[V0:.*]] = spirv.IAddCarry %[[ARG0]], %[[ARG0]] : !spirv.struct<(i8, i8)>
  // CHECK-NEXT:   spirv.ReturnValue %[[V0]] : !spirv.struct<(i8, i8)>
  // CHECK-NEXT: }
  spirv.func @narrow(%a: i8) -> !spirv.struct<(i8, i8)> "None" {
    %0 = spirv.IAddCarry %a, %a : !spirv.struct<(i8, i8)>
    spirv.ReturnValue %0 : !spirv.struct<(i8, i8)>
  }
  // CHECK-LABEL: spirv.func @finite(
  // CHECK-SAME: %{{.*}}: vector<2xf32>) -> vector<2xi1> "None" {
  // CHECK-NEXT:   %[[CST_VEC_2XI1:.*]] = spirv.Constant dense<false> : vector<2xi1>
  // CHECK-NEXT:   spirv.ReturnValue %[[CST_VEC_2XI1]] : vector<2xi1>
  // CHECK-NEXT: }
  // CHECK-NEXT: }
  spirv.func @finite(%x: vector<2xf32>) -> vector<2xi1> "None" {
    %0 = spirv.IsNan %x : vector<2xf32>
    %1 = spirv.IsInf %x : vector<2xf32>
    %2 = spirv.LogicalOr %0, %1 : vector<2xi1>
    spirv.ReturnValue %2 : vector<2xi1>
  }
}
