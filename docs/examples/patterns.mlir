module @double_by_adding attributes {pattern.types = [f32, f16, f64], pattern.lanes = [2, 3, 4]} {
  func.func @match(%x: f32) -> f32 {
    %two = arith.constant 2.0 : f32
    %r = arith.mulf %x, %two : f32
    return %r : f32
  }
  func.func @rewrite(%x: f32) -> f32 {
    %r = arith.addf %x, %x : f32
    return %r : f32
  }
}
