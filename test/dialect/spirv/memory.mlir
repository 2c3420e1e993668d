// RUN: spv-opt %s | FileCheck %s

!scalar = !spirv.ptr<f32, Function>
!record = !spirv.ptr<!spirv.struct<(i8, !spirv.array<2 x f32>)>, Function>

// CHECK-LABEL: func.func @accesses(
// CHECK-SAME: %[[ARG0:.*]]: !spirv.ptr<f32, Function>) {
// CHECK-NEXT:   %[[CST_F32:.*]] = spirv.Constant 1.000000e+00 : f32
// CHECK-NEXT:   %[[V0:.*]] = spirv.Variable init(%[[CST_F32]]) {relaxed_precision} : !spirv.ptr<f32, Function>
// CHECK-NEXT:   %[[V1:.*]] = spirv.Load "Function" %[[ARG0]] ["Volatile|Aligned", 8] {relaxed_precision} : f32
// CHECK-NEXT:   spirv.Store "Function" %[[V0]], %[[V1]] ["Nontemporal"] : f32 {a.b}
// CHECK-NEXT:   spirv.CopyMemory  "Function" %[[V0]],  "Function" %[[ARG0]] ["Volatile"],  ["Aligned", 4] : f32
// CHECK-NEXT:   spirv.CopyMemory  "Function" %[[V0]],  "Function" %[[ARG0]] ["Volatile"],  ["Volatile"] : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @accesses(%p: !scalar) {
  %one = spirv.Constant 1.0 : f32
  %v = spirv.Variable init(%one) {relaxed_precision} : !scalar
  %x = spirv.Load "Function" %p ["Aligned|Volatile", 8] {relaxed_precision} : f32
  spirv.Store "Function" %v, %x ["Nontemporal"] : f32 {a.b}
  spirv.CopyMemory "Function" %v, "Function" %p ["Volatile"], ["Aligned", 4] : f32
  spirv.CopyMemory "Function" %v, "Function" %p ["Volatile"] : f32
  return
}

// CHECK-LABEL: func.func @chains(
// CHECK-SAME: %[[ARG0:.*]]: !spirv.ptr<!spirv.struct<(i8, !spirv.array<2 x f32>)>, Function>, %[[ARG1:.*]]: i64) {
// CHECK-NEXT:   %[[CST1_I32:.*]] = spirv.Constant 1 : i32
// CHECK-NEXT:   %{{.*}} = spirv.AccessChain %[[ARG0]][%[[CST1_I32]], %[[ARG1]]] : !spirv.ptr<!spirv.struct<(i8, !spirv.array<2 x f32>)>, Function>, i32, i64 -> !spirv.ptr<f32, Function>
// CHECK-NEXT:   %{{.*}} = spirv.PtrAccessChain %[[ARG0]][%[[ARG1]]] : !spirv.ptr<!spirv.struct<(i8, !spirv.array<2 x f32>)>, Function>, i64 -> !spirv.ptr<!spirv.struct<(i8, !spirv.array<2 x f32>)>, Function>
// CHECK-NEXT:   %{{.*}} = spirv.InBoundsPtrAccessChain %[[ARG0]][%[[ARG1]] %[[CST1_I32]], %[[ARG1]]] : !spirv.ptr<!spirv.struct<(i8, !spirv.array<2 x f32>)>, Function>, i64, i32, i64 -> !spirv.ptr<f32, Function>
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @chains(%p: !record, %i: i64) {
  %one = spirv.Constant 1 : i32
  %0 = spirv.AccessChain %p[%one, %i] : !record, i32, i64 -> !scalar
  %1 = spirv.PtrAccessChain %p[%i] : !record, i64 -> !record
  %2 = spirv.InBoundsPtrAccessChain %p[%i %one, %i] : !record, i64, i32, i64 -> !scalar
  return
}
