// The potential at each of 65536 points, from 4096 masses.
// groups: 256 1 1
// buffers: f32:262144 f32:65536
!bodies = memref<65536xvector<4xf32>>
gpu.module @kernels {
  gpu.func @main(%bodies: !bodies, %out: memref<65536xf32>) kernel attributes {known_block_size = array<i32: 256, 1, 1>} {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %count = arith.constant 4096 : index
    %zero = arith.constant 0.0 : f32
    %softening = arith.constant 0.01 : f32
    %id = gpu.global_id x
    %own = memref.load %bodies[%id] : !bodies
    %total = scf.for %k = %c0 to %count step %c1 iter_args(%sum = %zero) -> f32 {
      %other = memref.load %bodies[%k] : !bodies
      %mass = vector.extract %other[3] : f32 from vector<4xf32>
      %apart = arith.subf %other, %own : vector<4xf32>
      %d:4 = vector.to_elements %apart : vector<4xf32>
      %x = math.fma %d#0, %d#0, %softening : f32
      %xy = math.fma %d#1, %d#1, %x : f32
      %square = math.fma %d#2, %d#2, %xy : f32
      %nearness = math.rsqrt %square : f32
      %next = math.fma %mass, %nearness, %sum : f32
      scf.yield %next : f32
    }
    memref.store %total, %out[%id] : memref<65536xf32>
    gpu.return
  }
}
