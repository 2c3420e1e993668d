// RUN: spv-opt --convert-spirv-to-llvm --bug-compatible %s | FileCheck %s

// CHECK-LABEL: llvm.func @fields(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i32, %[[ARG3:.*]]: i32) {
// CHECK-NEXT:   %[[V0:.*]] = llvm.mlir.constant(-1 : i32) : i32
// CHECK-NEXT:   %[[V1:.*]] = llvm.shl %[[V0]], %[[ARG3]] : i32
// CHECK-NEXT:   %[[V2:.*]] = llvm.xor %[[V1]], %[[V0]] : i32
// CHECK-NEXT:   %[[V3:.*]] = llvm.shl %[[V2]], %[[ARG2]] : i32
// CHECK-NEXT:   %[[V4:.*]] = llvm.xor %[[V3]], %[[V0]] : i32
// CHECK-NEXT:   %[[V5:.*]] = llvm.and %[[ARG0]], %[[V4]] : i32
// CHECK-NEXT:   %[[V6:.*]] = llvm.shl %[[ARG1]], %[[ARG2]] : i32
// CHECK-NEXT:   %{{.*}} = llvm.or %[[V5]], %[[V6]] : i32
// CHECK-NEXT:   %[[V8:.*]] = llvm.mlir.constant(32 : i32) : i32
// CHECK-NEXT:   %[[V9:.*]] = llvm.add %[[ARG3]], %[[ARG2]] : i32
// CHECK-NEXT:   %[[V10:.*]] = llvm.sub %[[V8]], %[[V9]] : i32
// CHECK-NEXT:   %[[V11:.*]] = llvm.shl %[[ARG0]], %[[V10]] : i32
// CHECK-NEXT:   %[[V12:.*]] = llvm.add %[[ARG2]], %[[V10]] : i32
// CHECK-NEXT:   %{{.*}} = llvm.ashr %[[V11]], %[[V12]] : i32
// CHECK-NEXT:   %[[V14:.*]] = llvm.mlir.constant(-1 : i32) : i32
// CHECK-NEXT:   %[[V15:.*]] = llvm.shl %[[V14]], %[[ARG3]] : i32
// CHECK-NEXT:   %[[V16:.*]] = llvm.xor %[[V15]], %[[V14]] : i32
// CHECK-NEXT:   %[[V17:.*]] = llvm.lshr %[[ARG0]], %[[ARG2]] : i32
// CHECK-NEXT:   %{{.*}} = llvm.and %[[V17]], %[[V16]] : i32
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
spirv.func @fields(%base: i32, %bits: i32, %offset: i32, %count: i32) "None" {
  %0 = spirv.BitFieldInsert %base, %bits, %offset, %count : i32, i32, i32
  %1 = spirv.BitFieldSExtract %base, %offset, %count : i32, i32, i32
  %2 = spirv.BitFieldUExtract %base, %offset, %count : i32, i32, i32
  spirv.Return
}
