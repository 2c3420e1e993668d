// RUN: spv-opt --convert-spirv-to-llvm %s | FileCheck %s

!rows = !spirv.array<2 x vector<2xf32>>
!pair = !spirv.struct<(i32, i32)>

// CHECK-LABEL: llvm.func @composites(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: f32, %[[ARG3:.*]]: vector<2xi32>, %[[ARG4:.*]]: vector<2xi32>, %[[ARG5:.*]]: vector<2xf32>, %[[ARG6:.*]]: vector<3xf32>, %[[ARG7:.*]]: !llvm.array<2 x vector<2xf32>>, %[[ARG8:.*]]: !llvm.struct<packed (i32, i32)>) {
// CHECK-NEXT:   %[[V0:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V1:.*]] = llvm.extractelement %[[ARG5]][%[[V0]] : i32] : vector<2xf32>
// CHECK-NEXT:   %[[V2:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %[[V3:.*]] = llvm.extractelement %[[ARG5]][%[[V2]] : i32] : vector<2xf32>
// CHECK-NEXT:   %[[V4:.*]] = llvm.mlir.poison : vector<3xf32>
// CHECK-NEXT:   %[[V5:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V6:.*]] = llvm.insertelement %[[V1]], %[[V4]][%[[V5]] : i32] : vector<3xf32>
// CHECK-NEXT:   %[[V7:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %[[V8:.*]] = llvm.insertelement %[[V3]], %[[V6]][%[[V7]] : i32] : vector<3xf32>
// CHECK-NEXT:   %[[V9:.*]] = llvm.mlir.constant(2 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.insertelement %[[ARG2]], %[[V8]][%[[V9]] : i32] : vector<3xf32>
// CHECK-NEXT:   %[[V11:.*]] = llvm.mlir.poison : !llvm.struct<packed (i32, i32)>
// CHECK-NEXT:   %[[V12:.*]] = llvm.insertvalue %[[ARG0]], %[[V11]][0] : !llvm.struct<packed (i32, i32)> 
// CHECK-NEXT:   %{{.*}} = llvm.insertvalue %[[ARG1]], %[[V12]][1] : !llvm.struct<packed (i32, i32)> 
// CHECK-NEXT:   %[[V14:.*]] = llvm.extractvalue %[[ARG7]][1] : !llvm.array<2 x vector<2xf32>> 
// CHECK-NEXT:   %[[V15:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.extractelement %[[V14]][%[[V15]] : i32] : vector<2xf32>
// CHECK-NEXT:   %{{.*}} = llvm.extractvalue %[[ARG8]][1] : !llvm.struct<packed (i32, i32)> 
// CHECK-NEXT:   %[[V18:.*]] = llvm.extractvalue %[[ARG7]][1] : !llvm.array<2 x vector<2xf32>> 
// CHECK-NEXT:   %[[V19:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V20:.*]] = llvm.insertelement %[[ARG2]], %[[V18]][%[[V19]] : i32] : vector<2xf32>
// CHECK-NEXT:   %{{.*}} = llvm.insertvalue %[[V20]], %[[ARG7]][1] : !llvm.array<2 x vector<2xf32>> 
// CHECK-NEXT:   %{{.*}} = llvm.extractelement %[[ARG5]][%[[ARG0]] : i32] : vector<2xf32>
// CHECK-NEXT:   %{{.*}} = llvm.insertelement %[[ARG2]], %[[ARG5]][%[[ARG0]] : i32] : vector<2xf32>
// CHECK-NEXT:   %{{.*}} = llvm.shufflevector %[[ARG3]], %[[ARG4]] [3, -1] : vector<2xi32> 
// CHECK-NEXT:   %[[V25:.*]] = llvm.mlir.poison : vector<2xf32>
// CHECK-NEXT:   %[[V26:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V27:.*]] = llvm.mlir.constant(2 : i32) : i32
// CHECK-NEXT:   %[[V28:.*]] = llvm.extractelement %[[ARG6]][%[[V27]] : i32] : vector<3xf32>
// CHECK-NEXT:   %[[V29:.*]] = llvm.insertelement %[[V28]], %[[V25]][%[[V26]] : i32] : vector<2xf32>
// CHECK-NEXT:   %[[V30:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %[[V31:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V32:.*]] = llvm.extractelement %[[ARG5]][%[[V31]] : i32] : vector<2xf32>
// CHECK-NEXT:   %{{.*}} = llvm.insertelement %[[V32]], %[[V29]][%[[V30]] : i32] : vector<2xf32>
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
spirv.func @composites(%i: i32, %j: i32, %x: f32, %u: vector<2xi32>, %w: vector<2xi32>, %v: vector<2xf32>, %t: vector<3xf32>, %rows: !rows, %pair: !pair) "None" {
  %0 = spirv.CompositeConstruct %v, %x : (vector<2xf32>, f32) -> vector<3xf32>
  %1 = spirv.CompositeConstruct %i, %j : (i32, i32) -> !pair
  %2 = spirv.CompositeExtract %rows[1 : i32, 0 : i32] : !rows
  %3 = spirv.CompositeExtract %pair[1 : i32] : !pair
  %4 = spirv.CompositeInsert %x, %rows[1 : i32, 0 : i32] : f32 into !rows
  %5 = spirv.VectorExtractDynamic %v[%i] : vector<2xf32>, i32
  %6 = spirv.VectorInsertDynamic %x, %v[%i] : vector<2xf32>, i32
  %7 = spirv.VectorShuffle [3 : i32, -1 : i32] %u, %w : vector<2xi32>, vector<2xi32> -> vector<2xi32>
  %8 = spirv.VectorShuffle [4 : i32, 0 : i32] %v, %t : vector<2xf32>, vector<3xf32> -> vector<2xf32>
  spirv.Return
}
