// A product of 1024 x 1024 matrices, through tiles of 16 x 16 in workgroup memory.
// groups: 64 64 1
// buffers: f32:1048576 f32:1048576 f32:1048576
!matrix = memref<1024x1024xf32>
!tile = memref<16x16xf32, #gpu.address_space<workgroup>>
gpu.module @kernels {
  gpu.func @main(%a: !matrix, %b: !matrix, %c: !matrix) workgroup(%left: !tile, %right: !tile)
      kernel attributes {known_block_size = array<i32: 16, 16, 1>} {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c16 = arith.constant 16 : index
    %size = arith.constant 1024 : index
    %zero = arith.constant 0.0 : f32
    %x = gpu.thread_id x
    %y = gpu.thread_id y
    %column = gpu.global_id x
    %row = gpu.global_id y
    %total = scf.for %start = %c0 to %size step %c16 iter_args(%outer = %zero) -> f32 {
      %across = arith.addi %start, %x : index
      %down = arith.addi %start, %y : index
      %from_a = memref.load %a[%row, %across] : !matrix
      %from_b = memref.load %b[%down, %column] : !matrix
      memref.store %from_a, %left[%y, %x] : !tile
      memref.store %from_b, %right[%y, %x] : !tile
      gpu.barrier
      %sum = scf.for %k = %c0 to %c16 step %c1 iter_args(%inner = %outer) -> f32 {
        %p = memref.load %left[%y, %k] : !tile
        %q = memref.load %right[%k, %x] : !tile
        %next = math.fma %p, %q, %inner : f32
        scf.yield %next : f32
      }
      gpu.barrier
      scf.yield %sum : f32
    }
    memref.store %total, %c[%row, %column] : !matrix
    gpu.return
  }
}
