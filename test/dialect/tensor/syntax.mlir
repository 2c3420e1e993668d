// RUN: spv-opt %s | FileCheck %s
// RUN: spv-opt --mlir-print-op-generic %s | spv-opt | FileCheck %s

// CHECK-LABEL: func.func @all(
// CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: f32) {
// CHECK-NEXT:   %[[V0:.*]] = tensor.empty(%[[ARG0]]) : tensor<?x2xf32>
// CHECK-NEXT:   %[[SPLAT:.*]] = tensor.splat %[[ARG1]][%[[ARG0]]] : tensor<?xf32>
// CHECK-NEXT:   %{{.*}} = tensor.splat %[[ARG1]] : tensor<3xf32>
// CHECK-NEXT:   %[[FROM_ELEMENTS:.*]] = tensor.from_elements %[[ARG1]], %[[ARG1]] : tensor<1x2xf32>
// CHECK-NEXT:   %[[CAST:.*]] = tensor.cast %[[FROM_ELEMENTS]] : tensor<1x2xf32> to tensor<*xf32>
// CHECK-NEXT:   %[[DIM:.*]] = tensor.dim %[[CAST]], %[[ARG0]] : tensor<*xf32>
// CHECK-NEXT:   %[[EXTRACTED:.*]] = tensor.extract %[[V0]][%[[ARG0]], %[[DIM]]] : tensor<?x2xf32>
// CHECK-NEXT:   %{{.*}} = tensor.insert %[[EXTRACTED]] into %[[SPLAT]][%[[ARG0]]] : tensor<?xf32>
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @all(%i: index, %x: f32) {
  %a = tensor.empty(%i) : tensor<?x2xf32>
  %b = tensor.splat %x[%i] : tensor<?xf32>
  %c = tensor.splat %x : tensor<3xf32>
  %d = tensor.from_elements %x, %x : tensor<1x2xf32>
  %e = tensor.cast %d : tensor<1x2xf32> to tensor<*xf32>
  %f = tensor.dim %e, %i : tensor<*xf32>
  %g = tensor.extract %a[%i, %f] : tensor<?x2xf32>
  %h = tensor.insert %g into %b[%i] : tensor<?xf32>
  return
}
