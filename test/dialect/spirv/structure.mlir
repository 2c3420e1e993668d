// RUN: spv-opt --split-input-file %s | FileCheck %s
// NO-VALIDATE: it shows syntax alone

// CHECK-LABEL: spirv.module @named Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> attributes {a.b} {
// CHECK-NEXT:   spirv.SpecConstant @size spec_id(3) = 1 : i32
// CHECK-NEXT:   spirv.SpecConstantComposite @pair (@size, @size) : vector<2xi32>
// CHECK-NEXT:   spirv.EXT.SpecConstantCompositeReplicate @four (@size) : vector<4xi32>
// CHECK-NEXT:   spirv.GlobalVariable @own initializer(@size) : !spirv.ptr<i32, Private>
// CHECK-NEXT:   spirv.GlobalVariable @bound bind(1, 2) {aliased} : !spirv.ptr<i32, Uniform>
// CHECK-NEXT:   spirv.GlobalVariable @id built_in("LocalInvocationIndex") {binding = 0 : i32} : !spirv.ptr<i32, Input>
spirv.module @named Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> attributes {a.b} {
  spirv.SpecConstant @size spec_id(3) = 1 : i32
  spirv.SpecConstantComposite @pair (@size, @size) : vector<2xi32>
  spirv.EXT.SpecConstantCompositeReplicate @four (@size) : vector<4xi32>
  spirv.GlobalVariable @own initializer(@size) : !spirv.ptr<i32, Private>
  spirv.GlobalVariable @bound {binding = 2 : i32, descriptor_set = 1 : i32, aliased} : !spirv.ptr<i32, Uniform>
  spirv.GlobalVariable @id built_in("LocalInvocationIndex") {binding = 0 : i32} : !spirv.ptr<i32, Input>
  // CHECK-LABEL: spirv.func @imported(i32) -> i32 "Inline|Const" attributes {linkage_attributes = #spirv.linkage_attributes<linkage_name = "f", linkage_type = <Import>>}
  spirv.func @imported(i32) -> i32 "Const|Inline" attributes {linkage_attributes = #spirv.linkage_attributes<linkage_name = "f", linkage_type = <Import>>}
  // CHECK-LABEL: spirv.func @main() "None" {
  // CHECK-NEXT:   %{{.*}} = spirv.mlir.addressof @id : !spirv.ptr<i32, Input>
  // CHECK-NEXT:   %[[V0:.*]] = spirv.mlir.referenceof @size : i32
  // CHECK-NEXT:   %{{.*}} = spirv.SpecConstantOperation wraps "spirv.IMul"(%[[V0]], %[[V0]]) : (i32, i32) -> i32
  // CHECK-NEXT:   %{{.*}} = spirv.Constant dense<{{\[\[}}1], [2]]> : tensor<2x1xi32> : !spirv.array<2 x !spirv.array<1 x i32>>
  // CHECK-NEXT:   %{{.*}} = spirv.Constant [dense<1.000000e+00> : vector<2xf32>] : !spirv.array<1 x vector<2xf32>>
  // CHECK-NEXT:   %{{.*}} = spirv.Constant dense<2> : !spirv.coopmatrix<2x2xi32, Subgroup, MatrixB>
  // CHECK-NEXT:   %{{.*}} = spirv.EXT.ConstantCompositeReplicate {{\[\[}}1 : i32, 2 : i32]] : !spirv.array<3 x !spirv.array<2 x i32>>
  // CHECK-NEXT:   %{{.*}} = spirv.Undef : f32
  // CHECK-NEXT:   spirv.Return
  // CHECK-NEXT: }
  // CHECK-NEXT: spirv.EntryPoint "GLCompute" @main, @id
  // CHECK-NEXT: spirv.ExecutionMode @main "LocalSize", 4, 2, 1
  // CHECK-NEXT: spirv.ARM.Graph @graph(%[[ARG0:.*]]: !spirv.arm.tensor<2xi8>) -> (!spirv.arm.tensor<2xi8>, !spirv.arm.tensor<3xi8>) {
  // CHECK-NEXT:   %[[V0:.*]] = spirv.ARM.GraphConstant {graph_constant_id = 7 : i32} : !spirv.arm.tensor<3xi8>
  // CHECK-NEXT:   spirv.ARM.GraphOutputs %[[ARG0]], %[[V0]] : !spirv.arm.tensor<2xi8>, !spirv.arm.tensor<3xi8>
  // CHECK-NEXT: }
  // CHECK-NEXT: spirv.ARM.GraphEntryPoint @graph, @bound
  // CHECK-NEXT: }
  spirv.func @main() "None" {
    %0 = spirv.mlir.addressof @id : !spirv.ptr<i32, Input>
    %1 = spirv.mlir.referenceof @size : i32
    %2 = spirv.SpecConstantOperation wraps "spirv.IMul"(%1, %1) : (i32, i32) -> i32
    %3 = spirv.Constant dense<[[1], [2]]> : tensor<2x1xi32> : !spirv.array<2 x !spirv.array<1 x i32>>
    %4 = spirv.Constant [dense<1.0> : vector<2xf32>] : !spirv.array<1 x vector<2xf32>>
    %5 = spirv.Constant dense<2> : !spirv.coopmatrix<2x2xi32, Subgroup, MatrixB>
    %6 = spirv.EXT.ConstantCompositeReplicate [[1 : i32, 2 : i32]] : !spirv.array<3 x !spirv.array<2 x i32>>
    %7 = spirv.Undef : f32
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main, @id
  spirv.ExecutionMode @main "LocalSize", 4, 2, 1
  spirv.ARM.Graph @graph(%in: !spirv.arm.tensor<2xi8>) -> (!spirv.arm.tensor<2xi8>, !spirv.arm.tensor<3xi8>) {
    %0 = spirv.ARM.GraphConstant {graph_constant_id = 7 : i32} : !spirv.arm.tensor<3xi8>
    spirv.ARM.GraphOutputs %in, %0 : !spirv.arm.tensor<2xi8>, !spirv.arm.tensor<3xi8>
  }
  spirv.ARM.GraphEntryPoint @graph, @bound
}

// -----

// MLIR 22 refuses these.
// CHECK-LABEL: spirv.func @struct_constant() "None" {
// CHECK-NEXT:   %{{.*}} = spirv.Constant [1 : i32, [2.000000e+00 : f32]] : !spirv.struct<(i32, !spirv.array<1 x f32>)>
// CHECK-NEXT:   %{{.*}} = spirv.Constant [dense<1.000000e+00> : vector<2xf32>, dense<2.000000e+00> : vector<2xf32>] : !spirv.matrix<2 x vector<2xf32>>
// CHECK-NEXT:   spirv.Return
// CHECK-NEXT: }
spirv.func @struct_constant() "None" {
  %0 = spirv.Constant [1 : i32, [2.0 : f32]] : !spirv.struct<(i32, !spirv.array<1 x f32>)>
  %1 = spirv.Constant [dense<1.0> : vector<2xf32>, dense<2.0> : vector<2xf32>] : !spirv.matrix<2 x vector<2xf32>>
  spirv.Return
}

// -----

// NO-UPDATE: the names of the values are the point
// CHECK-LABEL: @names
// CHECK-NEXT: %false =
// CHECK-NEXT: %cst-2_i8 =
// CHECK-NEXT: %cst254_ui8 =
// CHECK-NEXT: %cst_f16 =
// CHECK-NEXT: %cst_vec_3xsi32 =
// CHECK-NEXT: %data_addr =
spirv.GlobalVariable @data : !spirv.ptr<i8, Private>
spirv.func @names() "None" {
  %0 = spirv.Constant false
  %1 = spirv.Constant 254 : i8
  %2 = spirv.Constant 254 : ui8
  %3 = spirv.Constant 1.0 : f16
  %4 = spirv.Constant dense<1> : vector<3xsi32>
  %5 = spirv.mlir.addressof @data : !spirv.ptr<i8, Private>
  spirv.Return
}
