// RUN: spv-opt %s | FileCheck %s
// RUN: spv-opt --mlir-print-op-generic %s | spv-opt | FileCheck %s

// CHECK: #map = affine_map<(d0)[s0] -> (d0 * 2 + s0)>
// CHECK-NEXT: #map1 = affine_map<(d0) -> (d0, 4)>
// CHECK-NEXT: #map2 = affine_map<()[s0] -> (s0 - 1, 0)>
// CHECK-LABEL: func.func @all(
// CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: index, %[[ARG2:.*]]: memref<8x8xf32>) {
// CHECK-NEXT:   %[[V0:.*]] = affine.apply #map(%[[ARG0]])[%[[ARG1]]]
// CHECK-NEXT:   %{{.*}} = affine.min #map1(%[[V0]]) {note}
// CHECK-NEXT:   %{{.*}} = affine.max #map2()[%[[ARG1]]]
// CHECK-NEXT:   %{{.*}} = affine.vector_load %[[ARG2]][%[[ARG0]] + 1, -%[[ARG0]] + symbol(%[[ARG1]]) * 2] : memref<8x8xf32>, vector<4xf32>
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @all(%i: index, %n: index, %m: memref<8x8xf32>) {
  %a = affine.apply affine_map<(i)[n] -> (i * 2 + n)>(%i)[%n]
  %b = affine.min affine_map<(i) -> (i, 4)>(%a) {note}
  %c = affine.max affine_map<()[n] -> (n - 1, 0)>()[%n]
  %d = affine.vector_load %m[%i + 1, symbol(%n) * 2 - %i] : memref<8x8xf32>, vector<4xf32>
  return
}
