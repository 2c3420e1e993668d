// A product of 2048 x 2048 matrices, in which each invocation keeps a tile of 4 x 4 sums.
// groups: 32 32 1
// buffers: f32:4194304 f32:4194304 f32:4194304
!matrix = memref<2048x2048xf32>
#product = {
  indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
  iterator_types = ["parallel", "parallel", "reduction"]
}
gpu.module @kernels {
  gpu.func @main(%a: !matrix, %b: !matrix, %c: !matrix) kernel attributes {known_block_size = array<i32: 16, 16, 1>} {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %size = arith.constant 2048 : index
    %zeros = arith.constant dense<0.0> : vector<4x4xf32>
    %x = gpu.global_id x
    %y = gpu.global_id y
    %column = arith.muli %x, %c4 : index
    %row = arith.muli %y, %c4 : index
    %total = scf.for %k = %c0 to %size step %c4 iter_args(%sum = %zeros) -> vector<4x4xf32> {
      %p = vector.load %a[%row, %k] : !matrix, vector<4x4xf32>
      %q = vector.load %b[%k, %column] : !matrix, vector<4x4xf32>
      %next = vector.contract #product %p, %q, %sum : vector<4x4xf32>, vector<4x4xf32> into vector<4x4xf32>
      scf.yield %next : vector<4x4xf32>
    }
    vector.store %total, %c[%row, %column] : !matrix, vector<4x4xf32>
    gpu.return
  }
}
