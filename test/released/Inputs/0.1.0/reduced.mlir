// RUN: spv-opt --bug-compatible --convert-to-spirv --check-semantics %s
// Reduced from an input on which index-floordivs of 'index.floordivs' changes the result.

module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} {
  gpu.module @grid {
    gpu.func @locate(%arg0: memref<4xi32>, %arg1: index, %arg2: index, %arg3: index) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [4, 1, 1]>} {
      %0 = index.floordivs %arg2, %arg1
      %1 = arith.index_cast %0 : index to i32
      memref.store %1, %arg0[%arg3] : memref<4xi32>
      gpu.return
    }
  }
}
