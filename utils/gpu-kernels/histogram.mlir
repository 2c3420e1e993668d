// Counts 4 million numbers into 65536 bins, by atomics.
// groups: 16384 1 1
// buffers: i32:4194304 i32:65536
gpu.module @kernels {
  gpu.func @main(%in: memref<?xi32>, %bins: memref<65536xi32>) kernel attributes {known_block_size = array<i32: 256, 1, 1>} {
    %one = arith.constant 1 : i32
    %mask = arith.constant 65535 : index
    %id = gpu.global_id x
    %number = memref.load %in[%id] : memref<?xi32>
    %offset = arith.index_cast %number : i32 to index
    %sum = arith.addi %id, %offset : index
    %bin = arith.andi %sum, %mask : index
    %old = memref.atomic_rmw addi %one, %bins[%bin] : (i32, memref<65536xi32>) -> i32
    gpu.return
  }
}
