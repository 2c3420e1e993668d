// RUN: spv-opt --convert-gpu-to-spirv=workgroup-size=32 %s | FileCheck %s --check-prefixes=CHECK,RIGHT
// RUN: spv-opt --convert-gpu-to-spirv=workgroup-size=32 --bug-compatible %s | FileCheck %s --check-prefixes=CHECK,MLIR

!half = !gpu.mma_matrix<16x16xf16, "COp">
!a = !gpu.mma_matrix<16x16xsi8, "AOp">
!b = !gpu.mma_matrix<16x16xui8, "BOp">
!c = !gpu.mma_matrix<16x16xi32, "COp">
module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.6, [Shader, CooperativeMatrixKHR, Float16, Int8, StorageBuffer16BitAccess], [SPV_KHR_storage_buffer_storage_class, SPV_KHR_cooperative_matrix, SPV_KHR_16bit_storage]>, #spirv.resource_limits<>>} {
  gpu.module @kernels {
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
    gpu.func @signed_product(%a: !a, %b: !b, %c: !c) kernel {
      %d = gpu.subgroup_mma_compute %a, %b, %c : !a, !b -> !c
      gpu.return
    }
  }
}
