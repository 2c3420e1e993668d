// RUN: spv-opt --convert-gpu-to-spirv=workgroup-size=32 %s | FileCheck %s --check-prefixes=CHECK,RIGHT
// RUN: spv-opt --convert-gpu-to-spirv=workgroup-size=32 --bug-compatible %s | FileCheck %s --check-prefixes=CHECK,MLIR

!half = !gpu.mma_matrix<16x16xf16, "COp">
!a = !gpu.mma_matrix<16x16xsi8, "AOp">
!b = !gpu.mma_matrix<16x16xui8, "BOp">
!c = !gpu.mma_matrix<16x16xi32, "COp">
module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.6, [Shader, CooperativeMatrixKHR, Float16, Int8, StorageBuffer16BitAccess], [SPV_KHR_storage_buffer_storage_class, SPV_KHR_cooperative_matrix, SPV_KHR_16bit_storage]>, #spirv.resource_limits<>>} {
  // CHECK-LABEL: spirv.module @__spv__kernels Logical GLSL450 {
  gpu.module @kernels {
    // CHECK-LABEL: spirv.func @floats(
    // CHECK-SAME: %[[ARG0:.*]]: !spirv.ptr<!spirv.struct<(!spirv.array<512 x f16, stride=2> [0])>, StorageBuffer> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0)>}, %[[ARG1:.*]]: f16 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1), StorageBuffer>}, %[[ARG2:.*]]: i32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 2), StorageBuffer>}) "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [32, 1, 1]>, workgroup_attributions = 0 : i64} {
    // CHECK-NEXT:   %[[CST1_I32:.*]] = spirv.Constant 1 : i32
    // CHECK-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
    // CHECK-NEXT:   %{{.*}} = spirv.Constant 0 : i32
    // CHECK-NEXT:   %[[CST32_I32:.*]] = spirv.Constant 32 : i32
    // CHECK-NEXT:   %[[V0:.*]] = spirv.IMul %[[ARG2]], %[[CST32_I32]] : i32
    // CHECK-NEXT:   %{{.*}} = spirv.Constant 1 : i32
    // CHECK-NEXT:   %[[V1:.*]] = spirv.IAdd %[[V0]], %[[CST1_I32]] : i32
    // CHECK-NEXT:   %[[V2:.*]] = spirv.AccessChain %[[ARG0]][%[[CST0_I32]], %[[V1]]] : !spirv.ptr<!spirv.struct<(!spirv.array<512 x f16, stride=2> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f16, StorageBuffer>
    // CHECK-NEXT:   %[[CST32_I32_2:.*]] = spirv.Constant 32 : i32
    // CHECK-NEXT:   %[[V3:.*]] = spirv.KHR.CooperativeMatrixLoad %[[V2]], %[[CST32_I32_2]], <ColumnMajor> : !spirv.ptr<f16, StorageBuffer>, i32 -> !spirv.coopmatrix<16x16xf16, Subgroup, MatrixAcc>
    // CHECK-NEXT:   %{{.*}} = spirv.CompositeConstruct %[[ARG1]] : (f16) -> !spirv.coopmatrix<16x16xf16, Subgroup, MatrixAcc>
    // CHECK-NEXT:   %[[V5:.*]] = spirv.MatrixTimesScalar %[[V3]], %[[ARG1]] : !spirv.coopmatrix<16x16xf16, Subgroup, MatrixAcc>, f16
    // CHECK-NEXT:   %[[V6:.*]] = spirv.FAdd %[[V5]], %[[V3]] : !spirv.coopmatrix<16x16xf16, Subgroup, MatrixAcc>
    // CHECK-NEXT:   %[[V7:.*]] = spirv.CompositeExtract %[[V6]][1 : i32] : !spirv.coopmatrix<16x16xf16, Subgroup, MatrixAcc>
    // CHECK-NEXT:   %[[V8:.*]] = spirv.CompositeInsert %[[V7]], %[[V3]][1 : i32] : f16 into !spirv.coopmatrix<16x16xf16, Subgroup, MatrixAcc>
    // CHECK-NEXT:   %[[CST0_I32_3:.*]] = spirv.Constant 0 : i32
    // CHECK-NEXT:   %{{.*}} = spirv.Constant 0 : i32
    // CHECK-NEXT:   %[[CST32_I32_5:.*]] = spirv.Constant 32 : i32
    // CHECK-NEXT:   %[[V9:.*]] = spirv.IMul %[[ARG2]], %[[CST32_I32_5]] : i32
    // CHECK-NEXT:   %{{.*}} = spirv.Constant 1 : i32
    // CHECK-NEXT:   %[[V10:.*]] = spirv.IAdd %[[V9]], %[[CST1_I32]] : i32
    // CHECK-NEXT:   %[[V11:.*]] = spirv.AccessChain %[[ARG0]][%[[CST0_I32_3]], %[[V10]]] : !spirv.ptr<!spirv.struct<(!spirv.array<512 x f16, stride=2> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f16, StorageBuffer>
    // CHECK-NEXT:   %[[CST32_I32_7:.*]] = spirv.Constant 32 : i32
    // CHECK-NEXT:   spirv.KHR.CooperativeMatrixStore %[[V11]], %[[V8]], %[[CST32_I32_7]], <RowMajor> : !spirv.ptr<f16, StorageBuffer>, !spirv.coopmatrix<16x16xf16, Subgroup, MatrixAcc>, i32
    // CHECK-NEXT:   spirv.Return
    // CHECK-NEXT: }
    gpu.func @floats(%buffer: memref<16x32xf16>, %x: f16, %i: index) kernel {
      %c1 = arith.constant 1 : index
      %loaded = gpu.subgroup_mma_load_matrix %buffer[%i, %c1] {leadDimension = 32 : index, transpose} : memref<16x32xf16> -> !half
      %splat = gpu.subgroup_mma_constant_matrix %x : !half
      %scaled = gpu.subgroup_mma_elementwise mulf %splat, %loaded : (!half, !half) -> !half
      %sum = gpu.subgroup_mma_elementwise addf %scaled, %loaded : (!half, !half) -> !half
      %own = gpu.subgroup_mma_extract_thread_local %sum[%c1] : !half -> f16
      %changed = gpu.subgroup_mma_insert_thread_local %own, %loaded[%c1] : f16, !half -> !half
      gpu.subgroup_mma_store_matrix %changed, %buffer[%i, %c1] {leadDimension = 32 : index} : !half, memref<16x32xf16>
      gpu.return
    }
    // Without the mask, the instruction takes all its operands as unsigned.
    // RIGHT-LABEL: spirv.func @signed_product(
    // RIGHT-SAME: %[[ARG0:.*]]: !spirv.coopmatrix<16x16xsi8, Subgroup, MatrixA> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0)>}, %[[ARG1:.*]]: !spirv.coopmatrix<16x16xui8, Subgroup, MatrixB> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1)>}, %[[ARG2:.*]]: !spirv.coopmatrix<16x16xi32, Subgroup, MatrixAcc> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 2)>}) "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [32, 1, 1]>, workgroup_attributions = 0 : i64} {
    // RIGHT-NEXT:   %{{.*}} = spirv.KHR.CooperativeMatrixMulAdd %[[ARG0]], %[[ARG1]], %[[ARG2]], <ASigned|CSigned|ResultSigned> : !spirv.coopmatrix<16x16xsi8, Subgroup, MatrixA>, !spirv.coopmatrix<16x16xui8, Subgroup, MatrixB> -> !spirv.coopmatrix<16x16xi32, Subgroup, MatrixAcc>
    // RIGHT-NEXT:   spirv.Return
    // RIGHT-NEXT: }
    // RIGHT-NEXT: }
    // MLIR-LABEL: spirv.func @signed_product(
    // MLIR-SAME: %[[ARG0:.*]]: !spirv.coopmatrix<16x16xsi8, Subgroup, MatrixA> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0)>}, %[[ARG1:.*]]: !spirv.coopmatrix<16x16xui8, Subgroup, MatrixB> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1)>}, %[[ARG2:.*]]: !spirv.coopmatrix<16x16xi32, Subgroup, MatrixAcc> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 2)>}) "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [32, 1, 1]>, workgroup_attributions = 0 : i64} {
    // MLIR-NEXT:   %{{.*}} = spirv.KHR.CooperativeMatrixMulAdd %[[ARG0]], %[[ARG1]], %[[ARG2]] : !spirv.coopmatrix<16x16xsi8, Subgroup, MatrixA>, !spirv.coopmatrix<16x16xui8, Subgroup, MatrixB> -> !spirv.coopmatrix<16x16xi32, Subgroup, MatrixAcc>
    // MLIR-NEXT:   spirv.Return
    // MLIR-NEXT: }
    // MLIR-NEXT: }
    // CHECK-LABEL: gpu.module @kernels
    gpu.func @signed_product(%a: !a, %b: !b, %c: !c) kernel {
      %d = gpu.subgroup_mma_compute %a, %b, %c : !a, !b -> !c
      gpu.return
    }
  }
}
