module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} {
  gpu.module @grid {
    gpu.func @locate(%arg0: i32, %arg1: i32, %arg2: memref<4xi32>, %arg3: memref<4xi32>) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [4, 1, 1]>} {
      %thread_id_x = gpu.thread_id  x
      %0 = memref.load %arg2[%thread_id_x] : memref<4xi32>
      %1 = arith.subi %0, %arg0 : i32
      %2 = arith.index_cast %1 : i32 to index
      %3 = arith.index_cast %arg1 : i32 to index
      %4 = index.floordivs %2, %3
      %5 = arith.index_cast %4 : index to i32
      memref.store %5, %arg3[%thread_id_x] : memref<4xi32>
      gpu.return
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-spirv)",
      disable_threading: false,
      verify_each: true
    },
    spv_opt_reproducer: {
      version: "1",
      bug_compatible: true
    }
  }
#-}
