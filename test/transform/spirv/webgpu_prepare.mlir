// RUN: spv-opt --spirv-webgpu-prepare %s | FileCheck %s

!pair = !spirv.struct<(i32, i32)>
spirv.module Logical GLSL450 {
  // Constant operands fold the expansion to its value: -3 * 0x7fff0005.
  spirv.func @unsigned_product() -> !pair "None" {
    %a = spirv.Constant -3 : i32
    %b = spirv.Constant 0x7fff0005 : i32
    %0 = spirv.UMulExtended %a, %b : !pair
    spirv.ReturnValue %0 : !pair
  }
  // Constant operands fold the expansion to its value: -3 * 0x7fff0005.
  spirv.func @signed_product() -> !pair "None" {
    %a = spirv.Constant -3 : i32
    %b = spirv.Constant 0x7fff0005 : i32
    %0 = spirv.SMulExtended %a, %b : !pair
    spirv.ReturnValue %0 : !pair
  }
  spirv.func @carry(%a: i32, %b: i32) -> !pair "None" {
    %0 = spirv.IAddCarry %a, %b : !pair
    spirv.ReturnValue %0 : !pair
  }
  spirv.func @narrow(%a: i8) -> !spirv.struct<(i8, i8)> "None" {
    %0 = spirv.IAddCarry %a, %a : !spirv.struct<(i8, i8)>
    spirv.ReturnValue %0 : !spirv.struct<(i8, i8)>
  }
  spirv.func @finite(%x: vector<2xf32>) -> vector<2xi1> "None" {
    %0 = spirv.IsNan %x : vector<2xf32>
    %1 = spirv.IsInf %x : vector<2xf32>
    %2 = spirv.LogicalOr %0, %1 : vector<2xi1>
    spirv.ReturnValue %2 : vector<2xi1>
  }
}
