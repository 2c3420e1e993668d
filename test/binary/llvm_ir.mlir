// RUN: spv-translate --mlir-to-llvmir %s | FileCheck %s --match-full-lines

// CHECK: @"a\20b" = private addrspace(3) constant [2 x [1 x half]] {{\[\[}}1 x half] [half 0xH3C00], [1 x half] [half 0xHC000]], align 8
llvm.mlir.global private constant @"a b"(dense<[1.0, -2.0]> : tensor<2xf16>) {addr_space = 3 : i32, alignment = 8 : i64} : !llvm.array<2 x array<1 x f16>>
// CHECK: @elsewhere = external global i8
llvm.mlir.global external @elsewhere() : i8
// CHECK: @built = global <{ i1, [2 x float] }> <{ i1 poison, [2 x float] [float poison, float 0x7FF0000020000000] }>
llvm.mlir.global @built() : !llvm.struct<packed (i1, array<2 x f32>)> {
  %empty = llvm.mlir.poison : !llvm.struct<packed (i1, array<2 x f32>)>
  %signaling = llvm.mlir.constant(0x7f800001 : f32) : f32
  %whole = llvm.insertvalue %signaling, %empty[1, 1] : !llvm.struct<packed (i1, array<2 x f32>)>
  llvm.return %whole : !llvm.struct<packed (i1, array<2 x f32>)>
}

// CHECK:      define i32 @two_edges_to_one_block(i1 %v0, i32 %v1) {
// CHECK-NEXT: b0:
// CHECK-NEXT:   br i1 %v0, label %b0.0, label %b0.1
// CHECK-NEXT: b0.0:
// CHECK-NEXT:   br label %b1
// CHECK-NEXT: b0.1:
// CHECK-NEXT:   br label %b1
// CHECK-NEXT: b1:
// CHECK-NEXT:   %v2 = phi i32 [ -5, %b0.1 ], [ %v1, %b0.0 ]
// CHECK-NEXT:   %v3 = call i32 @llvm.ctpop.i32(i32 %v2)
// CHECK-NEXT:   ret i32 %v3
// CHECK:      declare i32 @llvm.ctpop.i32(i32)
llvm.func @two_edges_to_one_block(%c: i1, %x: i32) -> i32 {
  %constant = llvm.mlir.constant(-5 : i32) : i32
  llvm.cond_br %c, ^join(%x : i32), ^join(%constant : i32)
^join(%chosen: i32):
  %count = llvm.intr.ctpop(%chosen) : (i32) -> i32
  llvm.return %count : i32
}
