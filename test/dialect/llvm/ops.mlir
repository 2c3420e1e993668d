// The conversion's tests cover the other ops, since their output is read back.
// RUN: spv-opt %s | FileCheck %s
// RUN: spv-opt --mlir-print-op-generic %s | spv-opt | FileCheck %s

// CHECK: llvm.mlir.global private constant @table(dense<[1, 2]> : tensor<2xi32>) {addr_space = 3 : i32, alignment = 8 : i64} : !llvm.array<2 x i32>
// CHECK-NEXT: llvm.mlir.global internal @unset() {addr_space = 0 : i32} : !llvm.struct<packed (ptr<1>, array<0 x struct<()>>)>
llvm.mlir.global private constant @table(dense<[1, 2]> : tensor<2xi32>) {addr_space = 3 : i32, alignment = 8 : i64} : !llvm.array<2 x i32>
llvm.mlir.global internal @unset() : !llvm.struct<packed (ptr<1>, array<0 x struct<()>>)>
// CHECK-LABEL: llvm.func @printf(!llvm.ptr, ...) -> i32
// CHECK-NEXT: llvm.func internal spir_funccc @all(%[[ARG0:.*]]: !llvm.ptr {llvm.noalias}, %[[ARG1:.*]]: i32) attributes {no_inline} {
// CHECK-NEXT:   %[[V0:.*]] = llvm.mlir.zero : !llvm.ptr
// CHECK-NEXT:   %{{.*}} = llvm.mlir.addressof @table : !llvm.ptr<3>
// CHECK-NEXT:   %{{.*}} = llvm.call @printf(%[[ARG0]], %[[ARG1]]) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
// CHECK-NEXT:   %{{.*}} = llvm.icmp "eq" %[[ARG0]], %[[V0]] : !llvm.ptr
// CHECK-NEXT:   %{{.*}} = llvm.getelementptr %[[ARG0]][-1, 1, %[[ARG1]]] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8, array<4 x f32>)>
// CHECK-NEXT:   llvm.switch %[[ARG1]] : i32, ^bb2 [
// CHECK-NEXT:     -3: ^bb1(%[[ARG1]] : i32)
// CHECK-NEXT:   ]
// CHECK-NEXT: ^bb1(%[[V5:.*]]: i32):
// CHECK-NEXT:   llvm.switch %[[V5]] : i32, ^bb2 [
// CHECK-NEXT:   ]
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
llvm.func @printf(!llvm.ptr, ...) -> i32

llvm.func internal spir_funccc @all(%p: !llvm.ptr {llvm.noalias}, %i: i32) attributes {no_inline} {
  %0 = llvm.mlir.zero : !llvm.ptr
  %1 = llvm.mlir.addressof @table : !llvm.ptr<3>
  %2 = llvm.call @printf(%p, %i) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  %3 = llvm.icmp "eq" %p, %0 : !llvm.ptr
  %4 = llvm.getelementptr %p[-1, 1, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8, array<4 x f32>)>
  llvm.switch %i : i32, ^done [-3: ^other(%i : i32)]
^other(%k: i32):
  llvm.switch %k : i32, ^done []
^done:
  llvm.return
}
