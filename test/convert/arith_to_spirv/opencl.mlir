// RUN: spv-opt --convert-arith-to-spirv %s | FileCheck %s

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.4, [Kernel, Int8, Int16, Int64, Float16, Float64], []>, #spirv.resource_limits<>>} {

// CHECK-LABEL: func.func @extended_instructions(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: f32, %[[ARG3:.*]]: f32) -> (i32, i32, f32, i1) {
// CHECK-NEXT:   %[[V0:.*]] = spirv.CL.s_max %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V1:.*]] = spirv.CL.u_min %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V2:.*]] = spirv.CL.fmax %[[ARG2]], %[[ARG3]] : f32
// CHECK-NEXT:   %[[V3:.*]] = spirv.Unordered %[[ARG2]], %[[ARG3]] : f32
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[V3]] : i32, i32, f32, i1
// CHECK-NEXT: }
func.func @extended_instructions(%a: i32, %b: i32, %x: f32, %y: f32) -> (i32, i32, f32, i1) {
  %0 = arith.maxsi %a, %b : i32
  %1 = arith.minui %a, %b : i32
  %2 = arith.maxnumf %x, %y : f32
  %3 = arith.cmpf uno, %x, %y : f32
  return %0, %1, %2, %3 : i32, i32, f32, i1
}

// CHECK-LABEL: func.func @decorations(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: f32) -> (i32, f16) {
// CHECK-NEXT:   %[[V0:.*]] = spirv.IAdd %[[ARG0]], %[[ARG1]] {no_signed_wrap, no_unsigned_wrap} : i32
// CHECK-NEXT:   %[[V1:.*]] = spirv.FConvert %[[ARG2]] {fp_rounding_mode = #spirv.fp_rounding_mode<RTN>} : f32 to f16
// CHECK-NEXT:   return %[[V0]], %[[V1]] : i32, f16
// CHECK-NEXT: }
func.func @decorations(%a: i32, %b: i32, %x: f32) -> (i32, f16) {
  %0 = arith.addi %a, %b overflow<nsw, nuw> : i32
  %1 = arith.truncf %x downward : f32 to f16
  return %0, %1 : i32, f16
}

}
