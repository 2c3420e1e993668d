// A product of 1024 x 1024 matrices of bytes, the second one transposed, in tiles of 4 x 4 x 16.
// groups: 16 16 1
// buffers: i8:1048576 i8:1048576 i32:1048576
!bytes = memref<1024x1024xi8>
#product = {
  indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>],
  iterator_types = ["parallel", "parallel", "reduction"]
}
gpu.module @kernels {
  gpu.func @main(%a: !bytes, %b: !bytes, %c: memref<1024x1024xi32>)
      kernel attributes {known_block_size = array<i32: 16, 16, 1>} {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c16 = arith.constant 16 : index
    %size = arith.constant 1024 : index
    %zeros = arith.constant dense<0> : vector<4x4xi32>
    %x = gpu.global_id x
    %y = gpu.global_id y
    %column = arith.muli %x, %c4 : index
    %row = arith.muli %y, %c4 : index
    %total = scf.for %k = %c0 to %size step %c16 iter_args(%sum = %zeros) -> vector<4x4xi32> {
      %p = vector.load %a[%row, %k] : !bytes, vector<4x16xi8>
      %q = vector.load %b[%column, %k] : !bytes, vector<4x16xi8>
      %next = vector.contract #product %p, %q, %sum : vector<4x16xi8>, vector<4x16xi8> into vector<4x4xi32>
      scf.yield %next : vector<4x4xi32>
    }
    vector.store %total, %c[%row, %column] : memref<1024x1024xi32>, vector<4x4xi32>
    gpu.return
  }
}
