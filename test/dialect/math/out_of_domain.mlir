// RUN: spv-opt --canonicalize %s | FileCheck %s

// The sign of the NaN does not depend on how the program was linked.
// CHECK-DAG: %[[NARROW:.*]] = arith.constant 0x7FC00000 : f32
// CHECK-DAG: %[[WIDE:.*]] = arith.constant 0x7FF8000000000000 : f64
// CHECK: return %[[NARROW]], %[[NARROW]], %[[WIDE]]
func.func @inverse_sines() -> (f32, f32, f64) {
  %narrow = arith.constant 3.0 : f32
  %wide = arith.constant -1.5 : f64
  %0 = math.asin %narrow : f32
  %1 = math.acos %narrow : f32
  %2 = math.acos %wide : f64
  return %0, %1, %2 : f32, f32, f64
}
