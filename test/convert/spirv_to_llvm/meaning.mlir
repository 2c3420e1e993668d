// What SPIR-V leaves undefined is not poison, and offsets do not depend on LLVM's data layout.
// RUN: spv-opt --convert-spirv-to-llvm %s | FileCheck %s
// RUN: spv-opt --convert-spirv-to-llvm --bug-compatible=llvm-poison,llvm-rounding %s | FileCheck %s --check-prefix=MLIR
// RUN: spv-opt --convert-spirv-to-llvm %s | spv-translate --mlir-to-llvmir | FileCheck %s --check-prefix=IR
// NO-UPDATE: each check names one fault

// MLIR-NOT: llvm.freeze
// MLIR-NOT: llvm.intr.ceil

!pair = !spirv.struct<(i32 [0], i64 [8])>
!rows = !spirv.struct<(!spirv.matrix<2 x vector<3xf32>> [16, RowMajor, MatrixStride=8])>
!address = !spirv.ptr<f32, PhysicalStorageBuffer>

spirv.module Physical64 OpenCL {
  // IR: @zeroed = private global [4 x i32] zeroinitializer
  spirv.GlobalVariable @zeroed {zero_initialized} : !spirv.ptr<!spirv.array<4 x i32>, Private>

  // IR: @padded = constant <{ i8, [3 x i8], i32 }> <{ i8 1, [3 x i8] zeroinitializer, i32 2 }>
  spirv.SpecConstant @one = 1 : i8
  spirv.SpecConstant @two = 2 : i32
  spirv.SpecConstantComposite @both (@one, @two) : !spirv.struct<(i8, i32)>
  spirv.GlobalVariable @padded initializer(@both) : !spirv.ptr<!spirv.struct<(i8, i32)>, UniformConstant>

  // CHECK-LABEL: @undefined
  // CHECK: llvm.shl
  // CHECK-NEXT: llvm.freeze
  // CHECK: llvm.lshr
  // CHECK-NEXT: llvm.shufflevector
  // CHECK-NEXT: llvm.freeze
  // CHECK-NEXT: llvm.extractelement
  // CHECK-NEXT: llvm.freeze
  // CHECK-NEXT: llvm.intr.ceil
  // CHECK-NEXT: llvm.fptosi
  // CHECK-NEXT: llvm.freeze
  spirv.func @undefined(%x: i32, %v: vector<2xf32>) -> i32 "None" {
    %three = spirv.Constant 3 : i32
    %0 = spirv.ShiftLeftLogical %x, %x : i32, i32
    %1 = spirv.ShiftRightLogical %0, %three : i32, i32
    %2 = spirv.VectorShuffle [0 : i32, -1 : i32] %v, %v : vector<2xf32>, vector<2xf32> -> vector<2xf32>
    %3 = spirv.VectorExtractDynamic %2[%1] : vector<2xf32>, i32
    %4 = spirv.ConvertFToS %3 {fp_rounding_mode = #spirv.fp_rounding_mode<RTP>} : f32 to i32
    spirv.ReturnValue %4 : i32
  }

  // CHECK-LABEL: @offsets
  // CHECK: llvm.getelementptr %arg0[8] : (!llvm.ptr) -> !llvm.ptr, i8
  // CHECK: llvm.getelementptr %arg1[16] : (!llvm.ptr) -> !llvm.ptr, i8
  // CHECK: llvm.getelementptr %arg2[1] : (!llvm.ptr) -> !llvm.ptr, i8
  spirv.func @offsets(%p: !spirv.ptr<!pair, CrossWorkgroup>, %q: !spirv.ptr<!spirv.struct<(i8, vector<3xf32>)>, CrossWorkgroup>,
                      %r: !spirv.ptr<!spirv.struct<(i8, !pair), CPacked>, CrossWorkgroup>) "None" {
    %one = spirv.Constant 1 : i32
    %0 = spirv.AccessChain %p[%one] : !spirv.ptr<!pair, CrossWorkgroup>, i32 -> !spirv.ptr<i64, CrossWorkgroup>
    %1 = spirv.AccessChain %q[%one] : !spirv.ptr<!spirv.struct<(i8, vector<3xf32>)>, CrossWorkgroup>, i32 -> !spirv.ptr<vector<3xf32>, CrossWorkgroup>
    %2 = spirv.AccessChain %r[%one] : !spirv.ptr<!spirv.struct<(i8, !pair), CPacked>, CrossWorkgroup>, i32 -> !spirv.ptr<!pair, CrossWorkgroup>
    spirv.Return
  }

  // A column of a row-major matrix is read one row at a time.
  // CHECK-LABEL: @column
  // CHECK: %[[COLUMN:.*]] = llvm.getelementptr %{{.*}}[%arg1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<4 x i8>
  // CHECK: llvm.load %[[COLUMN]]
  // CHECK: llvm.getelementptr %[[COLUMN]][8]
  // CHECK: llvm.getelementptr %[[COLUMN]][16]
  spirv.func @column(%p: !spirv.ptr<!rows, StorageBuffer>, %i: i32) -> vector<3xf32> "None" {
    %zero = spirv.Constant 0 : i32
    %0 = spirv.AccessChain %p[%zero] : !spirv.ptr<!rows, StorageBuffer>, i32 -> !spirv.ptr<!spirv.matrix<2 x vector<3xf32>>, StorageBuffer>
    %1 = spirv.AccessChain %0[%i] : !spirv.ptr<!spirv.matrix<2 x vector<3xf32>>, StorageBuffer>, i32 -> !spirv.ptr<vector<3xf32>, StorageBuffer>
    %2 = spirv.Load "StorageBuffer" %1 : vector<3xf32>
    spirv.ReturnValue %2 : vector<3xf32>
  }

  // IR-LABEL: @addresses
  // IR-NEXT: :
  // IR-NEXT: bitcast <2 x i32> %{{.*}} to i64
  // IR-NEXT: inttoptr i64
  // IR: ptrtoint ptr %{{.*}} to i64
  spirv.func @addresses(%v: vector<2xi32>, %p: !address {spirv.decoration = #spirv.decoration<Aliased>}) -> i64 "None" {
    %0 = spirv.Bitcast %v : vector<2xi32> to !address
    %1 = spirv.Bitcast %p : !address to i64
    spirv.ReturnValue %1 : i64
  }
}
