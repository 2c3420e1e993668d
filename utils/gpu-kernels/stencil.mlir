// A blur of 5 x 5 points over a 2048 x 2048 image, whose edges repeat.
// groups: 64 256 1
// buffers: f32:4194304 f32:25 f32:4194304
!image = memref<2048x2048xf32>
#above_zero = affine_map<(at, tap) -> (at + tap - 2, 0)>
#below_size = affine_map<(at) -> (at, 2047)>
gpu.module @kernels {
  gpu.func @main(%in: !image, %weights: memref<5x5xf32>, %out: !image)
      kernel attributes {known_block_size = array<i32: 32, 8, 1>} {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c5 = arith.constant 5 : index
    %zero = arith.constant 0.0 : f32
    %x = gpu.global_id x
    %y = gpu.global_id y
    %total = scf.for %i = %c0 to %c5 step %c1 iter_args(%outer = %zero) -> f32 {
      %down = affine.max #above_zero(%y, %i)
      %row = affine.min #below_size(%down)
      %sum = scf.for %j = %c0 to %c5 step %c1 iter_args(%inner = %outer) -> f32 {
        %across = affine.max #above_zero(%x, %j)
        %column = affine.min #below_size(%across)
        %point = memref.load %in[%row, %column] : !image
        %weight = memref.load %weights[%i, %j] : memref<5x5xf32>
        %term = arith.mulf %point, %weight : f32
        %next = arith.addf %inner, %term : f32
        scf.yield %next : f32
      }
      scf.yield %sum : f32
    }
    memref.store %total, %out[%y, %x] : !image
    gpu.return
  }
}
