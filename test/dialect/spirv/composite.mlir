// RUN: spv-opt %s | FileCheck %s
// RUN: spv-opt --mlir-print-op-generic %s | spv-opt | FileCheck %s

!rows = !spirv.array<2 x vector<2xf32>>
!pair = !spirv.struct<(i32, i32)>

// CHECK-LABEL: spirv.func @composites(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: f32, %[[ARG3:.*]]: vector<2xi32>, %[[ARG4:.*]]: vector<2xi32>, %[[ARG5:.*]]: vector<2xf32>, %[[ARG6:.*]]: vector<3xf32>, %[[ARG7:.*]]: !spirv.array<2 x vector<2xf32>>, %[[ARG8:.*]]: !spirv.struct<(i32, i32)>) "None" {
// CHECK-NEXT:   %{{.*}} = spirv.CompositeConstruct %[[ARG5]], %[[ARG2]] : (vector<2xf32>, f32) -> vector<3xf32>
// CHECK-NEXT:   %{{.*}} = spirv.CompositeConstruct %[[ARG0]], %[[ARG1]] : (i32, i32) -> !spirv.struct<(i32, i32)>
// CHECK-NEXT:   %{{.*}} = spirv.CompositeExtract %[[ARG7]][1 : i32, 0 : i32] : !spirv.array<2 x vector<2xf32>>
// CHECK-NEXT:   %{{.*}} = spirv.CompositeExtract %[[ARG8]][1 : i32] : !spirv.struct<(i32, i32)>
// CHECK-NEXT:   %{{.*}} = spirv.CompositeInsert %[[ARG2]], %[[ARG7]][1 : i32, 0 : i32] : f32 into !spirv.array<2 x vector<2xf32>>
// CHECK-NEXT:   %{{.*}} = spirv.VectorExtractDynamic %[[ARG5]][%[[ARG0]]] : vector<2xf32>, i32
// CHECK-NEXT:   %{{.*}} = spirv.VectorInsertDynamic %[[ARG2]], %[[ARG5]][%[[ARG0]]] : vector<2xf32>, i32
// CHECK-NEXT:   %{{.*}} = spirv.VectorShuffle [3 : i32, -1 : i32] %[[ARG3]], %[[ARG4]] : vector<2xi32>, vector<2xi32> -> vector<2xi32>
// CHECK-NEXT:   %{{.*}} = spirv.VectorShuffle [4 : i32, 0 : i32] %[[ARG5]], %[[ARG6]] : vector<2xf32>, vector<3xf32> -> vector<2xf32>
// CHECK-NEXT:   spirv.Return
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
