// RUN: spv-opt --canonicalize %s | FileCheck %s

!rows = !spirv.array<2 x vector<2xf32>>
// CHECK-LABEL: func.func @extracts(
// CHECK-SAME: %[[ARG0:.*]]: f32, %{{.*}}: vector<2xf32>, %[[ARG2:.*]]: vector<2xf32>) -> (f32, vector<2xf32>, i32) {
// CHECK-NEXT:   %[[CST3_I32:.*]] = spirv.Constant 3 : i32
// CHECK-NEXT:   return %[[ARG0]], %[[ARG2]], %[[CST3_I32]] : f32, vector<2xf32>, i32
// CHECK-NEXT: }
func.func @extracts(%x: f32, %v: vector<2xf32>, %w: vector<2xf32>) -> (f32, vector<2xf32>, i32) {
  %rows = spirv.CompositeConstruct %v, %w : (vector<2xf32>, vector<2xf32>) -> !rows
  %changed = spirv.CompositeInsert %x, %rows[0 : i32, 1 : i32] : f32 into !rows
  %0 = spirv.CompositeExtract %changed[0 : i32, 1 : i32] : !rows
  %1 = spirv.CompositeExtract %changed[1 : i32] : !rows
  %table = spirv.Constant [dense<[1, 2]> : vector<2xi32>, dense<[3, 4]> : vector<2xi32>] : !spirv.array<2 x vector<2xi32>>
  %2 = spirv.CompositeExtract %table[1 : i32, 0 : i32] : !spirv.array<2 x vector<2xi32>>
  return %0, %1, %2 : f32, vector<2xf32>, i32
}

// CHECK-LABEL: func.func @access_chains(
// CHECK-SAME: %[[ARG0:.*]]: !spirv.ptr<!spirv.array<2 x vector<2xf32>>, Function>, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i32) -> !spirv.ptr<f32, Function> {
// CHECK-NEXT:   %[[V0:.*]] = spirv.AccessChain %[[ARG0]][%[[ARG1]], %[[ARG2]]] : !spirv.ptr<!spirv.array<2 x vector<2xf32>>, Function>, i32, i32 -> !spirv.ptr<f32, Function>
// CHECK-NEXT:   return %[[V0]] : !spirv.ptr<f32, Function>
// CHECK-NEXT: }
func.func @access_chains(%base: !spirv.ptr<!rows, Function>, %i: i32, %k: i32) -> !spirv.ptr<f32, Function> {
  %row = spirv.AccessChain %base[%i] : !spirv.ptr<!rows, Function>, i32 -> !spirv.ptr<vector<2xf32>, Function>
  %lane = spirv.AccessChain %row[%k] : !spirv.ptr<vector<2xf32>, Function>, i32 -> !spirv.ptr<f32, Function>
  return %lane : !spirv.ptr<f32, Function>
}

// CHECK-LABEL: func.func @two_stores_become_one(
// CHECK-SAME: %[[ARG0:.*]]: i1, %[[ARG1:.*]]: !spirv.ptr<f32, Function>, %[[ARG2:.*]]: f32, %[[ARG3:.*]]: f32) {
// CHECK-NEXT:   %[[V0:.*]] = spirv.Select %[[ARG0]], %[[ARG2]], %[[ARG3]] : i1, f32
// CHECK-NEXT:   spirv.Store "Function" %[[ARG1]], %[[V0]] ["Aligned", 4] : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @two_stores_become_one(%c: i1, %to: !spirv.ptr<f32, Function>, %a: f32, %b: f32) {
  spirv.mlir.selection {
    spirv.BranchConditional %c, ^then, ^else
  ^then:
    spirv.Store "Function" %to, %a ["Aligned", 4] : f32
    spirv.Branch ^merge
  ^else:
    spirv.Store "Function" %to, %b ["Aligned", 4] : f32
    spirv.Branch ^merge
  ^merge:
    spirv.mlir.merge
  }
  return
}
