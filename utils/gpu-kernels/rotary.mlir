// Rotary position embedding: turns each pair in 32768 rows of 128 pairs by an angle of up to 128.
// groups: 16384 1 1
// buffers: f32:8388608 f32:128 f32:8388608
!pairs = memref<?xvector<2xf32>>
gpu.module @kernels {
  gpu.func @main(%in: !pairs, %rates: memref<128xf32>, %out: !pairs)
      kernel attributes {known_block_size = array<i32: 256, 1, 1>} {
    %c128 = arith.constant 128 : index
    %id = gpu.global_id x
    %row = arith.divsi %id, %c128 : index
    %column = arith.remsi %id, %c128 : index
    %place = arith.remsi %row, %c128 : index
    %number = arith.index_cast %place : index to i32
    %position = arith.sitofp %number : i32 to f32
    %rate = memref.load %rates[%column] : memref<128xf32>
    %angle = arith.mulf %position, %rate : f32
    %sin = math.sin %angle : f32
    %cos = math.cos %angle : f32
    %pair = memref.load %in[%id] : !pairs
    %x, %y = vector.to_elements %pair : vector<2xf32>
    %x_cos = arith.mulf %x, %cos : f32
    %x_sin = arith.mulf %x, %sin : f32
    %y_cos = arith.mulf %y, %cos : f32
    %y_sin = arith.mulf %y, %sin : f32
    %first = arith.subf %x_cos, %y_sin : f32
    %second = arith.addf %x_sin, %y_cos : f32
    %turned = vector.from_elements %first, %second : vector<2xf32>
    memref.store %turned, %out[%id] : !pairs
    gpu.return
  }
}
