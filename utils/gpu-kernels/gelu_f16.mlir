// The tanh form of GELU on 16 million halves, four for each invocation, computed in f32.
// groups: 16384 1 1
// buffers: f16:16777216 f16:16777216
!four = vector<4xf32>
gpu.module @kernels {
  gpu.func @main(%in: memref<?xf16>, %out: memref<?xf16>) kernel attributes {known_block_size = array<i32: 256, 1, 1>} {
    %c4 = arith.constant 4 : index
    %half = arith.constant dense<0.5> : !four
    %one = arith.constant dense<1.0> : !four
    %linear = arith.constant dense<0.7978846> : !four
    %cubic = arith.constant dense<0.0356774> : !four
    %id = gpu.global_id x
    %at = arith.muli %id, %c4 : index
    %narrow = vector.load %in[%at] : memref<?xf16>, vector<4xf16>
    %x = arith.extf %narrow : vector<4xf16> to !four
    %square = arith.mulf %x, %x : !four
    %slope = math.fma %square, %cubic, %linear : !four
    %angle = arith.mulf %slope, %x : !four
    %tanh = math.tanh %angle : !four
    %gate = arith.addf %tanh, %one : !four
    %scaled = arith.mulf %x, %half : !four
    %y = arith.mulf %scaled, %gate : !four
    %result = arith.truncf %y : !four to vector<4xf16>
    vector.store %result, %out[%at] : memref<?xf16>, vector<4xf16>
    gpu.return
  }
}
