// RUN: spv-opt --convert-spirv-to-llvm %s | FileCheck %s

// CHECK: llvm.mlir.global external constant @__spv__main_execution_mode_info_38() {addr_space = 0 : i32} : !llvm.struct<(i32, array<3 x i32>)> {
// CHECK-NEXT:   %[[V0:.*]] = llvm.mlir.poison : !llvm.struct<(i32, array<3 x i32>)>
// CHECK-NEXT:   %[[V1:.*]] = llvm.mlir.constant(38 : i32) : i32
// CHECK-NEXT:   %[[V2:.*]] = llvm.insertvalue %[[V1]], %[[V0]][0] : !llvm.struct<(i32, array<3 x i32>)> 
// CHECK-NEXT:   %[[V3:.*]] = llvm.mlir.constant(15 : i32) : i32
// CHECK-NEXT:   %[[V4:.*]] = llvm.insertvalue %[[V3]], %[[V2]][1, 0] : !llvm.struct<(i32, array<3 x i32>)> 
// CHECK-NEXT:   %[[V5:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %[[V6:.*]] = llvm.insertvalue %[[V5]], %[[V4]][1, 1] : !llvm.struct<(i32, array<3 x i32>)> 
// CHECK-NEXT:   %[[V7:.*]] = llvm.mlir.constant(5 : i32) : i32
// CHECK-NEXT:   %[[V8:.*]] = llvm.insertvalue %[[V7]], %[[V6]][1, 2] : !llvm.struct<(i32, array<3 x i32>)> 
// CHECK-NEXT:   llvm.return %[[V8]] : !llvm.struct<(i32, array<3 x i32>)>
// CHECK-NEXT: }
spirv.module Logical GLSL450 {
  spirv.SpecConstant @three = 3 : i32
  spirv.SpecConstant @five = 5 : i32
  spirv.SpecConstantComposite @both (@three, @five) : vector<2xi32>
  spirv.SpecConstantExpression @second = "spirv.CompositeExtract" [@both] {literals = [1 : i32]} : i32
  spirv.SpecConstantExpression @fifteen = "spirv.IMul" [@second, @three] : i32
  // CHECK-LABEL: llvm.func @main() {
  // CHECK-NEXT:   %{{.*}} = llvm.mlir.constant(15 : i32) : i32
  // CHECK-NEXT:   llvm.return
  // CHECK-NEXT: }
  spirv.func @main() "None" {
    %0 = spirv.mlir.referenceof @fifteen : i32
    spirv.Return
  }
  spirv.ExecutionModeId @main <LocalSizeId> [@fifteen, @three, @five]
}
