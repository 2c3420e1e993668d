// RUN: spv-opt --convert-spirv-to-llvm %s | FileCheck %s

// CHECK: llvm.mlir.global private @counter() {addr_space = 0 : i32} : i32 {
// CHECK-NEXT:   %[[V0:.*]] = llvm.mlir.constant(17 : i32) : i32
// CHECK-NEXT:   llvm.return %[[V0]] : i32
// CHECK-NEXT: }
// CHECK-NEXT: llvm.mlir.global private @tile() {addr_space = 0 : i32} : !llvm.array<4 x f32>
spirv.module Logical GLSL450 {
  spirv.SpecConstant @size = 17 : i32
  spirv.SpecConstant @scale = 0.5 : f32
  spirv.SpecConstantComposite @both (@size, @scale) : !spirv.struct<(i32, f32)>
  spirv.EXT.SpecConstantCompositeReplicate @sizes (@size) : vector<2xi32>
  spirv.GlobalVariable @counter initializer(@size) : !spirv.ptr<i32, Private>
  spirv.GlobalVariable @tile : !spirv.ptr<!spirv.array<4 x f32>, Workgroup>

  // CHECK-LABEL: llvm.func @literals() {
  // CHECK-NEXT:   %{{.*}} = llvm.mlir.constant(dense<[-1, 2]> : vector<2xi16>) : vector<2xi16>
  // CHECK-NEXT:   %{{.*}} = llvm.mlir.constant(dense<{{\[\[}}1, 2], [3, 4]]> : tensor<2x2xi32>) : !llvm.array<2 x array<2 x i32>>
  // CHECK-NEXT:   %[[V2:.*]] = llvm.mlir.constant(dense<1.000000e+00> : vector<2xf32>) : vector<2xf32>
  // CHECK-NEXT:   %[[V3:.*]] = llvm.mlir.constant(dense<2.000000e+00> : vector<2xf32>) : vector<2xf32>
  // CHECK-NEXT:   %[[V4:.*]] = llvm.mlir.poison : !llvm.array<2 x vector<2xf32>>
  // CHECK-NEXT:   %[[V5:.*]] = llvm.insertvalue %[[V2]], %[[V4]][0] : !llvm.array<2 x vector<2xf32>> 
  // CHECK-NEXT:   %{{.*}} = llvm.insertvalue %[[V3]], %[[V5]][1] : !llvm.array<2 x vector<2xf32>> 
  // CHECK-NEXT:   %{{.*}} = llvm.mlir.constant(dense<3> : tensor<100xi32>) : !llvm.array<100 x i32>
  // CHECK-NEXT:   %[[V8:.*]] = llvm.mlir.constant(dense<[1, 2]> : vector<2xi32>) : vector<2xi32>
  // CHECK-NEXT:   %[[V9:.*]] = llvm.mlir.poison : !llvm.array<2 x vector<2xi32>>
  // CHECK-NEXT:   %[[V10:.*]] = llvm.insertvalue %[[V8]], %[[V9]][0] : !llvm.array<2 x vector<2xi32>> 
  // CHECK-NEXT:   %{{.*}} = llvm.insertvalue %[[V8]], %[[V10]][1] : !llvm.array<2 x vector<2xi32>> 
  // CHECK-NEXT:   llvm.return
  // CHECK-NEXT: }
  spirv.func @literals() "None" {
    %0 = spirv.Constant dense<[-1, 2]> : vector<2xsi16>
    %1 = spirv.Constant dense<[1, 2, 3, 4]> : tensor<4xi32> : !spirv.array<2 x !spirv.array<2 x i32>>
    %2 = spirv.Constant [dense<1.0> : vector<2xf32>, dense<2.0> : vector<2xf32>] : !spirv.array<2 x vector<2xf32>>
    %3 = spirv.EXT.ConstantCompositeReplicate [3 : i32] : !spirv.array<100 x i32>
    %4 = spirv.EXT.ConstantCompositeReplicate [dense<[1, 2]> : vector<2xi32>] : !spirv.array<2 x vector<2xi32>>
    spirv.Return
  }

  // CHECK-LABEL: llvm.func @specialized() -> i32 {
  // CHECK-NEXT:   %[[V0:.*]] = llvm.mlir.poison : !llvm.struct<packed (i32, f32)>
  // CHECK-NEXT:   %[[V1:.*]] = llvm.mlir.constant(17 : i32) : i32
  // CHECK-NEXT:   %[[V2:.*]] = llvm.insertvalue %[[V1]], %[[V0]][0] : !llvm.struct<packed (i32, f32)> 
  // CHECK-NEXT:   %[[V3:.*]] = llvm.mlir.constant(5.000000e-01 : f32) : f32
  // CHECK-NEXT:   %{{.*}} = llvm.insertvalue %[[V3]], %[[V2]][1] : !llvm.struct<packed (i32, f32)> 
  // CHECK-NEXT:   %[[V5:.*]] = llvm.mlir.constant(17 : i32) : i32
  // CHECK-NEXT:   %[[V6:.*]] = llvm.mlir.poison : vector<2xi32>
  // CHECK-NEXT:   %[[V7:.*]] = llvm.mlir.constant(0 : i32) : i32
  // CHECK-NEXT:   %[[V8:.*]] = llvm.insertelement %[[V5]], %[[V6]][%[[V7]] : i32] : vector<2xi32>
  // CHECK-NEXT:   %[[V9:.*]] = llvm.mlir.constant(1 : i32) : i32
  // CHECK-NEXT:   %{{.*}} = llvm.insertelement %[[V5]], %[[V8]][%[[V9]] : i32] : vector<2xi32>
  // CHECK-NEXT:   %[[V11:.*]] = llvm.mlir.constant(17 : i32) : i32
  // CHECK-NEXT:   %[[V12:.*]] = llvm.mul %[[V11]], %[[V11]] : i32
  // CHECK-NEXT:   llvm.return %[[V12]] : i32
  // CHECK-NEXT: }
  spirv.func @specialized() -> i32 "None" {
    %0 = spirv.mlir.referenceof @both : !spirv.struct<(i32, f32)>
    %1 = spirv.mlir.referenceof @sizes : vector<2xi32>
    %size = spirv.mlir.referenceof @size : i32
    %2 = spirv.SpecConstantOperation wraps "spirv.IMul"(%size, %size) : (i32, i32) -> i32
    spirv.ReturnValue %2 : i32
  }
}
