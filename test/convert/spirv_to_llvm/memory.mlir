// RUN: spv-opt --convert-spirv-to-llvm %s | FileCheck %s

!block = !spirv.struct<(i32 [0], !spirv.rtarray<vector<4xf32>, stride=16> [16]), Block>
// CHECK-LABEL: llvm.func @natural_layout(
// CHECK-SAME: %[[ARG0:.*]]: !llvm.ptr, %[[ARG1:.*]]: i32) {
// CHECK-NEXT:   %{{.*}} = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %[[V1:.*]] = llvm.getelementptr %[[ARG0]][16] : (!llvm.ptr) -> !llvm.ptr, i8
// CHECK-NEXT:   %[[V2:.*]] = llvm.getelementptr %[[V1]][%[[ARG1]]] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<16 x i8>
// CHECK-NEXT:   %[[V3:.*]] = llvm.load volatile %[[V2]] {alignment = 16 : i64} : !llvm.ptr -> vector<4xf32>
// CHECK-NEXT:   llvm.store %[[V3]], %[[V2]] {alignment = 1 : i64, nontemporal} : vector<4xf32>, !llvm.ptr
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
spirv.func @natural_layout(%base: !spirv.ptr<!block, StorageBuffer>, %i: i32) "None" {
  %one = spirv.Constant 1 : i32
  %at = spirv.AccessChain %base[%one, %i] : !spirv.ptr<!block, StorageBuffer>, i32, i32 -> !spirv.ptr<vector<4xf32>, StorageBuffer>
  %0 = spirv.Load "StorageBuffer" %at ["Volatile|Aligned", 16] : vector<4xf32>
  spirv.Store "StorageBuffer" %at, %0 ["Nontemporal"] : vector<4xf32>
  spirv.Return
}

// LLVM gives a vector of three the room of four, so these are addressed in bytes.
!tight = !spirv.struct<(vector<3xf32> [0], f32 [12])>
!list = !spirv.array<8 x !tight, stride=32>
// CHECK-LABEL: llvm.func @own_layout(
// CHECK-SAME: %[[ARG0:.*]]: !llvm.ptr, %[[ARG1:.*]]: !llvm.ptr, %[[ARG2:.*]]: i32) {
// CHECK-NEXT:   %[[V0:.*]] = llvm.getelementptr %[[ARG0]][%[[ARG2]]] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<32 x i8>
// CHECK-NEXT:   %[[V1:.*]] = llvm.mlir.poison : !llvm.struct<(vector<3xf32>, f32)>
// CHECK-NEXT:   %[[V2:.*]] = llvm.load %[[V0]] {alignment = 1 : i64} : !llvm.ptr -> vector<3xf32>
// CHECK-NEXT:   %[[V3:.*]] = llvm.insertvalue %[[V2]], %[[V1]][0] : !llvm.struct<(vector<3xf32>, f32)> 
// CHECK-NEXT:   %[[V4:.*]] = llvm.getelementptr %[[V0]][12] : (!llvm.ptr) -> !llvm.ptr, i8
// CHECK-NEXT:   %[[V5:.*]] = llvm.load %[[V4]] {alignment = 1 : i64} : !llvm.ptr -> f32
// CHECK-NEXT:   %[[V6:.*]] = llvm.insertvalue %[[V5]], %[[V3]][1] : !llvm.struct<(vector<3xf32>, f32)> 
// CHECK-NEXT:   %[[V7:.*]] = llvm.extractvalue %[[V6]][0] : !llvm.struct<(vector<3xf32>, f32)> 
// CHECK-NEXT:   llvm.store %[[V7]], %[[ARG1]] {alignment = 1 : i64} : vector<3xf32>, !llvm.ptr
// CHECK-NEXT:   %[[V8:.*]] = llvm.getelementptr %[[ARG1]][12] : (!llvm.ptr) -> !llvm.ptr, i8
// CHECK-NEXT:   %[[V9:.*]] = llvm.extractvalue %[[V6]][1] : !llvm.struct<(vector<3xf32>, f32)> 
// CHECK-NEXT:   llvm.store %[[V9]], %[[V8]] {alignment = 1 : i64} : f32, !llvm.ptr
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
spirv.func @own_layout(%base: !spirv.ptr<!list, Uniform>, %to: !spirv.ptr<!tight, Workgroup>, %i: i32) "None" {
  %at = spirv.AccessChain %base[%i] : !spirv.ptr<!list, Uniform>, i32 -> !spirv.ptr<!tight, Uniform>
  spirv.CopyMemory "Workgroup" %to, "Uniform" %at : !tight
  spirv.Return
}

!packed = !spirv.struct<(f32, vector<4xf32>)>
// CHECK-LABEL: llvm.func @a_packed_vector_is_not_aligned() -> vector<4xf32> {
// CHECK-NEXT:   %{{.*}} = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %[[V1:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %[[V2:.*]] = llvm.alloca %[[V1]] x !llvm.struct<packed (f32, vector<4xf32>)> : (i32) -> !llvm.ptr
// CHECK-NEXT:   %[[V3:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V4:.*]] = llvm.getelementptr %[[V2]][%[[V3]], 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<packed (f32, vector<4xf32>)>
// CHECK-NEXT:   %[[V5:.*]] = llvm.load %[[V4]] {alignment = 1 : i64} : !llvm.ptr -> vector<4xf32>
// CHECK-NEXT:   llvm.return %[[V5]] : vector<4xf32>
// CHECK-NEXT: }
spirv.func @a_packed_vector_is_not_aligned() -> vector<4xf32> "None" {
  %one = spirv.Constant 1 : i32
  %variable = spirv.Variable : !spirv.ptr<!packed, Function>
  %at = spirv.AccessChain %variable[%one] : !spirv.ptr<!packed, Function>, i32 -> !spirv.ptr<vector<4xf32>, Function>
  %0 = spirv.Load "Function" %at : vector<4xf32>
  spirv.ReturnValue %0 : vector<4xf32>
}

!pointer = !spirv.ptr<f32, CrossWorkgroup>
// CHECK-LABEL: llvm.func @pointer_arithmetic(
// CHECK-SAME: %[[ARG0:.*]]: !llvm.ptr, %[[ARG1:.*]]: i64) {
// CHECK-NEXT:   %[[V0:.*]] = llvm.getelementptr %[[ARG0]][%[[ARG1]]] : (!llvm.ptr, i64) -> !llvm.ptr, f32
// CHECK-NEXT:   %{{.*}} = llvm.getelementptr %[[V0]][%[[ARG1]]] : (!llvm.ptr, i64) -> !llvm.ptr, f32
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
spirv.func @pointer_arithmetic(%base: !pointer, %i: i64) "None" {
  %0 = spirv.PtrAccessChain %base[%i] : !pointer, i64 -> !pointer
  %1 = spirv.InBoundsPtrAccessChain %0[%i] : !pointer, i64 -> !pointer
  spirv.Return
}
