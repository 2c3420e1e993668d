// out[i] = a * in[row, i], with a workgroup for each four columns.
gpu.module @kernels {
  gpu.func @scale_row(%a: f32, %in: memref<?x?xf32>, %row: index, %out: memref<?xf32>) kernel
      attributes {known_block_size = array<i32: 4, 1, 1>} {
    %i = gpu.global_id x
    %c1 = arith.constant 1 : index
    %columns = memref.dim %in, %c1 : memref<?x?xf32>
    %inside = arith.cmpi ult, %i, %columns : index
    scf.if %inside {
      %x = memref.load %in[%row, %i] : memref<?x?xf32>
      %y = arith.mulf %a, %x : f32
      memref.store %y, %out[%i] : memref<?xf32>
    }
    gpu.return
  }
}
