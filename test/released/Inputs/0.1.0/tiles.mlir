module attributes {
  gpu.container_module,
  spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>
} {
  gpu.module @grid {
    gpu.func @locate(%origin: i32, %width: i32, %positions: memref<4xi32>, %tiles: memref<4xi32>) kernel
        attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [4, 1, 1]>} {
      %i = gpu.thread_id x
      %position = memref.load %positions[%i] : memref<4xi32>
      %offset = arith.subi %position, %origin : i32
      %distance = arith.index_cast %offset : i32 to index
      %size = arith.index_cast %width : i32 to index
      %tile = index.floordivs %distance, %size
      %number = arith.index_cast %tile : index to i32
      memref.store %number, %tiles[%i] : memref<4xi32>
      gpu.return
    }
  }
}
