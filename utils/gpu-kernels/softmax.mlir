// The softmax of each of 8192 rows of 1024, with a workgroup for each row.
// groups: 8192 1 1
// buffers: f32:8388608 f32:8388608
!rows = memref<8192x1024xf32>
gpu.module @kernels {
  gpu.func @main(%in: !rows, %out: !rows) kernel attributes {known_block_size = array<i32: 256, 1, 1>} {
    %step = arith.constant 256 : index
    %width = arith.constant 1024 : index
    %zero = arith.constant 0.0 : f32
    %lowest = arith.constant 0xFF800000 : f32
    %row = gpu.block_id x
    %first = gpu.thread_id x
    %own_max = scf.for %i = %first to %width step %step iter_args(%best = %lowest) -> f32 {
      %x = memref.load %in[%row, %i] : !rows
      %next = arith.maxnumf %best, %x : f32
      scf.yield %next : f32
    }
    %max = gpu.all_reduce maxnumf %own_max uniform {} : (f32) -> f32
    %own_sum = scf.for %i = %first to %width step %step iter_args(%total = %zero) -> f32 {
      %x = memref.load %in[%row, %i] : !rows
      %shifted = arith.subf %x, %max : f32
      %power = math.exp %shifted : f32
      %next = arith.addf %total, %power : f32
      scf.yield %next : f32
    }
    %sum = gpu.all_reduce add %own_sum uniform {} : (f32) -> f32
    scf.for %i = %first to %width step %step {
      %x = memref.load %in[%row, %i] : !rows
      %shifted = arith.subf %x, %max : f32
      %power = math.exp %shifted : f32
      %share = arith.divf %power, %sum : f32
      memref.store %share, %out[%row, %i] : !rows
    }
    gpu.return
  }
}
