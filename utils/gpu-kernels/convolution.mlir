// A 3 x 3 convolution of 16 channels into 32, whose positions come from one id by affine maps.
// groups: 6272 1 1
// buffers: f32:817216 f32:4608 f32:1605632
!input = memref<16x226x226xf32>
!filter = memref<32x144xf32>
gpu.module @kernels {
  gpu.func @main(%in: !input, %filter: !filter, %out: memref<1605632xf32>)
      kernel attributes {known_block_size = array<i32: 256, 1, 1>} {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %taps = arith.constant 144 : index
    %zero = arith.constant 0.0 : f32
    %group = gpu.block_id x
    %thread = gpu.thread_id x
    %id = affine.apply affine_map<(g, t) -> (g * 256 + t)>(%group, %thread)
    %feature = affine.apply affine_map<(i) -> (i floordiv 50176)>(%id)
    %total = scf.for %k = %c0 to %taps step %c1 iter_args(%sum = %zero) -> f32 {
      %channel = affine.apply affine_map<(k) -> (k floordiv 9)>(%k)
      %y = affine.apply affine_map<(i, k) -> ((i floordiv 224) mod 224 + (k floordiv 3) mod 3)>(%id, %k)
      %x = affine.apply affine_map<(i, k) -> (i mod 224 + k mod 3)>(%id, %k)
      %point = memref.load %in[%channel, %y, %x] : !input
      %weight = memref.load %filter[%feature, %k] : !filter
      %next = math.fma %point, %weight, %sum : f32
      scf.yield %next : f32
    }
    memref.store %total, %out[%id] : memref<1605632xf32>
    gpu.return
  }
}
