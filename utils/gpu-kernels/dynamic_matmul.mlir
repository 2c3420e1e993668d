// A product of matrices whose sizes are known only when it runs: 1000 x 700 by 700 x 900.
// groups: 29 125 1
// buffers: f32:700000 f32:630000 f32:900000 i32=700 i32=900 i32=1000 i32=900
!matrix = memref<?x?xf32>
gpu.module @kernels {
  gpu.func @main(%a: !matrix, %b: !matrix, %c: !matrix) kernel attributes {known_block_size = array<i32: 32, 8, 1>} {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %zero = arith.constant 0.0 : f32
    %rows = memref.dim %c, %c0 : !matrix
    %columns = memref.dim %c, %c1 : !matrix
    %depth = memref.dim %a, %c1 : !matrix
    %column = gpu.global_id x
    %row = gpu.global_id y
    %in_rows = arith.cmpi slt, %row, %rows : index
    %in_columns = arith.cmpi slt, %column, %columns : index
    %inside = arith.andi %in_rows, %in_columns : i1
    scf.if %inside {
      %total = scf.for %k = %c0 to %depth step %c1 iter_args(%sum = %zero) -> f32 {
        %p = memref.load %a[%row, %k] : !matrix
        %q = memref.load %b[%k, %column] : !matrix
        %next = math.fma %p, %q, %sum : f32
        scf.yield %next : f32
      }
      memref.store %total, %c[%row, %column] : !matrix
    }
    gpu.return
  }
}
