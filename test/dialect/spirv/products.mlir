// RUN: spv-opt %s | FileCheck %s
// RUN: spv-opt --mlir-print-op-generic %s | spv-opt | FileCheck %s

!matrix = !spirv.matrix<2 x vector<3xf32>>
!transposed = !spirv.matrix<3 x vector<2xf32>>

// CHECK-LABEL: spirv.func @vectors(
// CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: vector<2xf32>) "None" {
// CHECK-NEXT:   %{{.*}} = spirv.Dot %[[ARG1]], %[[ARG1]] : vector<2xf32> -> f32
// CHECK-NEXT:   %{{.*}} = spirv.VectorTimesScalar %[[ARG1]], %[[ARG0]] : (vector<2xf32>, f32) -> vector<2xf32>
// CHECK-NEXT:   spirv.Return
// CHECK-NEXT: }
spirv.func @vectors(%x: f32, %v: vector<2xf32>) "None" {
  %0 = spirv.Dot %v, %v : vector<2xf32> -> f32
  %1 = spirv.VectorTimesScalar %v, %x : (vector<2xf32>, f32) -> vector<2xf32>
  spirv.Return
}

// CHECK-LABEL: spirv.func @matrices(
// CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: vector<2xf32>, %[[ARG2:.*]]: vector<3xf32>, %[[ARG3:.*]]: !spirv.matrix<2 x vector<3xf32>>, %[[ARG4:.*]]: !spirv.matrix<3 x vector<2xf32>>) "None" {
// CHECK-NEXT:   %{{.*}} = spirv.MatrixTimesScalar %[[ARG3]], %[[ARG0]] : !spirv.matrix<2 x vector<3xf32>>, f32
// CHECK-NEXT:   %{{.*}} = spirv.MatrixTimesVector %[[ARG3]], %[[ARG1]] : !spirv.matrix<2 x vector<3xf32>>, vector<2xf32> -> vector<3xf32>
// CHECK-NEXT:   %{{.*}} = spirv.VectorTimesMatrix %[[ARG2]], %[[ARG3]] : vector<3xf32>, !spirv.matrix<2 x vector<3xf32>> -> vector<2xf32>
// CHECK-NEXT:   %{{.*}} = spirv.MatrixTimesMatrix %[[ARG4]], %[[ARG3]] : !spirv.matrix<3 x vector<2xf32>>, !spirv.matrix<2 x vector<3xf32>> -> !spirv.matrix<2 x vector<2xf32>>
// CHECK-NEXT:   %{{.*}} = spirv.Transpose %[[ARG3]] : !spirv.matrix<2 x vector<3xf32>> -> !spirv.matrix<3 x vector<2xf32>>
// CHECK-NEXT:   spirv.Return
// CHECK-NEXT: }
spirv.func @matrices(%x: f32, %v: vector<2xf32>, %t: vector<3xf32>, %m: !matrix, %n: !transposed) "None" {
  %0 = spirv.MatrixTimesScalar %m, %x : !matrix, f32
  %1 = spirv.MatrixTimesVector %m, %v : !matrix, vector<2xf32> -> vector<3xf32>
  %2 = spirv.VectorTimesMatrix %t, %m : vector<3xf32>, !matrix -> vector<2xf32>
  %3 = spirv.MatrixTimesMatrix %n, %m : !transposed, !matrix -> !spirv.matrix<2 x vector<2xf32>>
  %4 = spirv.Transpose %m : !matrix -> !transposed
  spirv.Return
}

// CHECK-LABEL: spirv.func @integer_dots(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i64, %[[ARG3:.*]]: vector<2xi32>, %[[ARG4:.*]]: vector<2xi32>) "None" {
// CHECK-NEXT:   %{{.*}} = spirv.SDot %[[ARG3]], %[[ARG4]] : vector<2xi32> -> i64
// CHECK-NEXT:   %{{.*}} = spirv.UDot %[[ARG3]], %[[ARG4]] : vector<2xi32> -> i64
// CHECK-NEXT:   %{{.*}} = spirv.SUDot %[[ARG3]], %[[ARG4]] : vector<2xi32> -> i64
// CHECK-NEXT:   %{{.*}} = spirv.SDotAccSat %[[ARG3]], %[[ARG4]], %[[ARG2]] : vector<2xi32> -> i64
// CHECK-NEXT:   %{{.*}} = spirv.UDotAccSat %[[ARG3]], %[[ARG4]], %[[ARG2]] : vector<2xi32> -> i64
// CHECK-NEXT:   %{{.*}} = spirv.SUDotAccSat %[[ARG0]], %[[ARG1]], %[[ARG0]], <PackedVectorFormat4x8Bit> : i32 -> i32
// CHECK-NEXT:   spirv.Return
// CHECK-NEXT: }
spirv.func @integer_dots(%i: i32, %j: i32, %l: i64, %u: vector<2xi32>, %w: vector<2xi32>) "None" {
  %0 = spirv.SDot %u, %w : vector<2xi32> -> i64
  %1 = spirv.UDot %u, %w : vector<2xi32> -> i64
  %2 = spirv.SUDot %u, %w : vector<2xi32> -> i64
  %3 = spirv.SDotAccSat %u, %w, %l : vector<2xi32> -> i64
  %4 = spirv.UDotAccSat %u, %w, %l : vector<2xi32> -> i64
  %5 = spirv.SUDotAccSat %i, %j, %i, <PackedVectorFormat4x8Bit> : i32 -> i32
  spirv.Return
}
