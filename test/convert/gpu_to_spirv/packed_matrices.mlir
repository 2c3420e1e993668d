// Without 16-bit storage the buffer holds words, which the position and the stride must count.
// RUN: spv-opt --convert-gpu-to-spirv=workgroup-size=32 %s | FileCheck %s
// RUN: sed 's/= 32 : index/= 33 : index/' %s | not spv-opt --convert-gpu-to-spirv=workgroup-size=32 2>&1 | FileCheck %s --check-prefix=ODD
// ODD: its rows do not start at whole words

module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.6, [Shader, CooperativeMatrixKHR, Float16], [SPV_KHR_storage_buffer_storage_class, SPV_KHR_cooperative_matrix]>, #spirv.resource_limits<>>} {
  // CHECK-LABEL: spirv.module @__spv__kernels Logical GLSL450 {
  gpu.module @kernels {
    // CHECK-LABEL: spirv.func @load(
    // CHECK-SAME: %[[ARG0:.*]]: !spirv.ptr<!spirv.struct<(!spirv.array<512 x i32, stride=4> [0])>, StorageBuffer> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0)>}, %[[ARG1:.*]]: i32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1), StorageBuffer>}) "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [32, 1, 1]>, workgroup_attributions = 0 : i64} {
    // CHECK-NEXT:   %[[CST16_I32:.*]] = spirv.Constant 16 : i32
    // CHECK-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
    // CHECK-NEXT:   %{{.*}} = spirv.Constant 0 : i32
    // CHECK-NEXT:   %[[CST32_I32:.*]] = spirv.Constant 32 : i32
    // CHECK-NEXT:   %[[V0:.*]] = spirv.IMul %[[ARG1]], %[[CST32_I32]] : i32
    // CHECK-NEXT:   %{{.*}} = spirv.Constant 1 : i32
    // CHECK-NEXT:   %[[V1:.*]] = spirv.IAdd %[[V0]], %[[CST16_I32]] : i32
    // CHECK-NEXT:   %[[CST2_I32:.*]] = spirv.Constant 2 : i32
    // CHECK-NEXT:   %[[V2:.*]] = spirv.UDiv %[[V1]], %[[CST2_I32]] : i32
    // CHECK-NEXT:   %[[V3:.*]] = spirv.AccessChain %[[ARG0]][%[[CST0_I32]], %[[V2]]] : !spirv.ptr<!spirv.struct<(!spirv.array<512 x i32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<i32, StorageBuffer>
    // CHECK-NEXT:   %[[CST16_I32_1:.*]] = spirv.Constant 16 : i32
    // CHECK-NEXT:   %{{.*}} = spirv.KHR.CooperativeMatrixLoad %[[V3]], %[[CST16_I32_1]], <RowMajor> : !spirv.ptr<i32, StorageBuffer>, i32 -> !spirv.coopmatrix<16x16xf16, Subgroup, MatrixAcc>
    // CHECK-NEXT:   spirv.Return
    // CHECK-NEXT: }
    // CHECK-NEXT: }
    // CHECK-LABEL: gpu.module @kernels
    gpu.func @load(%buffer: memref<32x32xf16>, %i: index) kernel {
      %c16 = arith.constant 16 : index
      %0 = gpu.subgroup_mma_load_matrix %buffer[%i, %c16] {leadDimension = 32 : index} : memref<32x32xf16> -> !gpu.mma_matrix<16x16xf16, "COp">
      gpu.return
    }
  }
}
