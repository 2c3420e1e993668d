// RUN: spv-translate --split-input-file --validate --test-spirv-roundtrip %s | FileCheck %s

!node = !spirv.struct<node, (!spirv.ptr<!spirv.struct<node>, PhysicalStorageBuffer> [0], f32 [8, UserSemantic="weight"]), Block>
// CHECK-LABEL: spirv.module PhysicalStorageBuffer64 Vulkan requires #spirv.vce<v1.5, [Shader, Linkage, VulkanMemoryModel, PhysicalStorageBufferAddresses], []> {
// CHECK-NEXT:   spirv.SpecConstant @n spec_id(3) = 4 : i32
// CHECK-NEXT:   spirv.SpecConstantExpression @twice = "spirv.IAdd" [@n, @n] : i32
// CHECK-NEXT:   spirv.GlobalVariable @tile {zero_initialized} : !spirv.ptr<!spirv.array<@twice = 8 x f32>, Private>
// CHECK-NEXT:   spirv.GlobalVariable @list bind(0, 1) {restrict, user_semantic = "list"} : !spirv.ptr<!spirv.struct<node, (!spirv.ptr<!spirv.struct<node>, PhysicalStorageBuffer> [0], f32 [8, UserSemantic="weight"]), Block>, StorageBuffer>
spirv.module PhysicalStorageBuffer64 Vulkan requires #spirv.vce<v1.5, [Shader, Linkage, VulkanMemoryModel, PhysicalStorageBufferAddresses], []> {
  spirv.SpecConstant @n spec_id(3) = 4 : i32
  spirv.SpecConstantExpression @twice = "spirv.IAdd" [@n, @n] : i32
  spirv.GlobalVariable @tile {zero_initialized} : !spirv.ptr<!spirv.array<@twice = 8 x f32>, Private>
  spirv.GlobalVariable @list bind(0, 1) {user_semantic = "list", restrict} : !spirv.ptr<!node, StorageBuffer>
  // CHECK-LABEL: spirv.func @f(
  // CHECK-SAME: %[[ARG0:.*]]: !spirv.ptr<vector<2xf32>, Workgroup> {spirv.decoration = [#spirv.decoration<RelaxedPrecision>, #spirv.decoration<Restrict>]}) -> f32 "None" {
  // CHECK-NEXT:   %[[V0:.*]] = spirv.Load "Workgroup" %[[ARG0]] ["MakePointerVisible|NonPrivatePointer"] {memory_scope = #spirv.scope<Workgroup>} : vector<2xf32>
  // CHECK-NEXT:   %[[V1:.*]] = spirv.CompositeExtract %[[V0]][1 : i32] {relaxed_precision} : vector<2xf32>
  // CHECK-NEXT:   %[[CST:.*]] = spirv.Constant [1.000000e+00 : f32, 2 : i32] : !spirv.struct<(f32, i32)>
  // CHECK-NEXT:   %[[V2:.*]] = spirv.CompositeExtract %[[CST]][0 : i32] : !spirv.struct<(f32, i32)>
  // CHECK-NEXT:   %[[V3:.*]] = spirv.GL.NClamp %[[V1]], %[[V2]], %[[V2]] {no_contraction} : f32
  // CHECK-NEXT:   spirv.ReturnValue %[[V3]] : f32
  // CHECK-NEXT: }
  // CHECK-NEXT: }
  spirv.func @f(%p: !spirv.ptr<vector<2xf32>, Workgroup> {spirv.decoration = [#spirv.decoration<RelaxedPrecision>, #spirv.decoration<Restrict>]}) -> f32 "None" {
    %0 = spirv.Load "Workgroup" %p ["MakePointerVisible|NonPrivatePointer"] {memory_scope = #spirv.scope<Workgroup>} : vector<2xf32>
    %1 = spirv.CompositeExtract %0[1 : i32] {relaxed_precision} : vector<2xf32>
    %2 = spirv.Constant [1.0 : f32, 2 : i32] : !spirv.struct<(f32, i32)>
    %3 = spirv.CompositeExtract %2[0 : i32] : !spirv.struct<(f32, i32)>
    %4 = spirv.GL.NClamp %1, %3, %3 {no_contraction} : f32
    spirv.ReturnValue %4 : f32
  }
}

// -----

// A debug name can be any text.
// CHECK-LABEL: spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
// CHECK-NEXT:   spirv.GlobalVariable @"@data" : !spirv.ptr<i32, Private>
spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  spirv.GlobalVariable @"@data" : !spirv.ptr<i32, Private>
  // CHECK-LABEL: spirv.func @odd_name() -> i32 "None" {
  // CHECK-NEXT:   %[[_40DATA_ADDR:.*]] = spirv.mlir.addressof @"@data" : !spirv.ptr<i32, Private>
  // CHECK-NEXT:   %[[V0:.*]] = spirv.Load "Private" %[[_40DATA_ADDR]] : i32
  // CHECK-NEXT:   spirv.ReturnValue %[[V0]] : i32
  // CHECK-NEXT: }
  // CHECK-NEXT: }
  spirv.func @odd_name() -> i32 "None" {
    %0 = spirv.mlir.addressof @"@data" : !spirv.ptr<i32, Private>
    %1 = spirv.Load "Private" %0 : i32
    spirv.ReturnValue %1 : i32
  }
}
