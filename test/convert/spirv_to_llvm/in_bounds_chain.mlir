// RUN: spv-opt --convert-spirv-to-llvm %s | FileCheck %s

!pair = !spirv.ptr<!spirv.struct<(i32, !spirv.array<4 x f32>)>, Function>
// CHECK-LABEL: llvm.func @member(
// CHECK-SAME: %[[ARG0:.*]]: !llvm.ptr, %[[ARG1:.*]]: i32) -> f32 {
// CHECK-NEXT:   %{{.*}} = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %[[V1:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V2:.*]] = llvm.getelementptr %[[ARG0]][%[[V1]], 1, %[[ARG1]]] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.struct<packed (i32, array<4 x f32>)>
// CHECK-NEXT:   %[[V3:.*]] = llvm.load %[[V2]] : !llvm.ptr -> f32
// CHECK-NEXT:   llvm.return %[[V3]] : f32
// CHECK-NEXT: }
spirv.func @member(%pair: !pair, %i: i32) -> f32 "None" {
  %c1 = spirv.Constant 1 : i32
  %element = spirv.InBoundsAccessChain %pair[%c1, %i] : !pair, i32, i32 -> !spirv.ptr<f32, Function>
  %0 = spirv.Load "Function" %element : f32
  spirv.ReturnValue %0 : f32
}
