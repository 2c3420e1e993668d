// RUN: spv-opt --expand-strided-metadata %s | FileCheck %s

// CHECK: #map = affine_map<()[s0] -> (s0 * 8)>
// CHECK-NEXT: #map1 = affine_map<()[s0] -> (s0 * 4)>
// CHECK-NEXT: #map2 = affine_map<()[s0] -> (s0 + 1)>
// CHECK-LABEL: func.func @views(
// CHECK-SAME: %[[ARG0:.*]]: memref<?x8xf32>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: index) -> (memref<?xf32, strided<[8], offset: ?>>, memref<?x?x8xf32>, memref<?xf32>) {
// CHECK-NEXT:   %[[BASE_BUFFER:.*]], %{{.*}}, %{{.*}}:2, %{{.*}}:2 = memref.extract_strided_metadata %[[ARG0]] : memref<?x8xf32> -> memref<f32>, index, index, index, index, index
// CHECK-NEXT:   %[[REINTERPRET_CAST:.*]] = memref.reinterpret_cast %[[BASE_BUFFER]] to offset: [%[[ARG1]]], sizes: [%[[ARG2]]], strides: [8] : memref<f32> to memref<?xf32, strided<[8], offset: ?>>
// CHECK-NEXT:   %[[BASE_BUFFER_0:.*]], %{{.*}}, %{{.*}}:2, %{{.*}}:2 = memref.extract_strided_metadata %[[ARG0]] : memref<?x8xf32> -> memref<f32>, index, index, index, index, index
// CHECK-NEXT:   %[[V0:.*]] = affine.apply #map()[%[[ARG2]]]
// CHECK-NEXT:   %[[REINTERPRET_CAST_4:.*]] = memref.reinterpret_cast %[[BASE_BUFFER_0]] to offset: [0], sizes: [%[[ARG1]], %[[ARG2]], 8], strides: [%[[V0]], 8, 1] : memref<f32> to memref<?x?x8xf32>
// CHECK-NEXT:   %[[BASE_BUFFER_5:.*]], %{{.*}}, %[[SIZES_7:.*]]:2, %{{.*}}:2 = memref.extract_strided_metadata %[[ARG0]] : memref<?x8xf32> -> memref<f32>, index, index, index, index, index
// CHECK-NEXT:   %[[V1:.*]] = affine.apply #map()[%[[SIZES_7]]#0]
// CHECK-NEXT:   %[[REINTERPRET_CAST_9:.*]] = memref.reinterpret_cast %[[BASE_BUFFER_5]] to offset: [0], sizes: [%[[V1]]], strides: [1] : memref<f32> to memref<?xf32>
// CHECK-NEXT:   return %[[REINTERPRET_CAST]], %[[REINTERPRET_CAST_4]], %[[REINTERPRET_CAST_9]] : memref<?xf32, strided<[8], offset: ?>>, memref<?x?x8xf32>, memref<?xf32>
// CHECK-NEXT: }
func.func @views(%m: memref<?x8xf32>, %i: index, %n: index) -> (memref<?xf32, strided<[8], offset: ?>>, memref<?x?x8xf32>, memref<?xf32>) {
  %column = memref.subview %m[0, %i] [%n, 1] [1, 1] : memref<?x8xf32> to memref<?xf32, strided<[8], offset: ?>>
  %split = memref.expand_shape %m [[0, 1], [2]] output_shape [%i, %n, 8] : memref<?x8xf32> into memref<?x?x8xf32>
  %flat = memref.collapse_shape %m [[0, 1]] : memref<?x8xf32> into memref<?xf32>
  return %column, %split, %flat : memref<?xf32, strided<[8], offset: ?>>, memref<?x?x8xf32>, memref<?xf32>
}

// CHECK-LABEL: func.func @of_allocation(
// CHECK-SAME: %[[ARG0:.*]]: index) -> (memref<f32, 1>, index) {
// CHECK-NEXT:   %[[ALLOC:.*]] = memref.alloc(%[[ARG0]]) : memref<2x?x4xf32>
// CHECK-NEXT:   %[[V0:.*]] = affine.apply #map1()[%[[ARG0]]]
// CHECK-NEXT:   %[[REINTERPRET_CAST:.*]] = memref.reinterpret_cast %[[ALLOC]] to offset: [0], sizes: [], strides: [] : memref<2x?x4xf32> to memref<f32>
// CHECK-NEXT:   %[[MEMSPACECAST:.*]] = memref.memory_space_cast %[[REINTERPRET_CAST]] : memref<f32> to memref<f32, 1>
// CHECK-NEXT:   return %[[MEMSPACECAST]], %[[V0]] : memref<f32, 1>, index
// CHECK-NEXT: }
func.func @of_allocation(%n: index) -> (memref<f32, 1>, index) {
  %m = memref.alloc(%n) : memref<2x?x4xf32>
  %other = memref.memory_space_cast %m : memref<2x?x4xf32> to memref<2x?x4xf32, 1>
  %base, %offset, %sizes:3, %strides:3 = memref.extract_strided_metadata %other : memref<2x?x4xf32, 1> -> memref<f32, 1>, index, index, index, index, index, index, index
  return %base, %strides#0 : memref<f32, 1>, index
}

// CHECK-LABEL: func.func @of_views(
// CHECK-SAME: %[[ARG0:.*]]: memref<8xf32>, %[[ARG1:.*]]: index) -> (memref<f32>, index, index) {
// CHECK-NEXT:   %[[BASE_BUFFER:.*]], %{{.*}}, %{{.*}}, %{{.*}} = memref.extract_strided_metadata %[[ARG0]] : memref<8xf32> -> memref<f32>, index, index, index
// CHECK-NEXT:   %[[V0:.*]] = affine.apply #map2()[%[[ARG1]]]
// CHECK-NEXT:   %[[INTPTR:.*]] = memref.extract_aligned_pointer_as_index %[[ARG0]] : memref<8xf32> -> index
// CHECK-NEXT:   return %[[BASE_BUFFER]], %[[V0]], %[[INTPTR]] : memref<f32>, index, index
// CHECK-NEXT: }
func.func @of_views(%m: memref<8xf32>, %n: index) -> (memref<f32>, index, index) {
  %cast = memref.reinterpret_cast %m to offset: [%n], sizes: [4], strides: [1] : memref<8xf32> to memref<4xf32, strided<[1], offset: ?>>
  %part = memref.subview %cast[1] [2] [1] : memref<4xf32, strided<[1], offset: ?>> to memref<2xf32, strided<[1], offset: ?>>
  %base, %offset, %size, %stride = memref.extract_strided_metadata %part : memref<2xf32, strided<[1], offset: ?>> -> memref<f32>, index, index, index
  %again, %zero = memref.extract_strided_metadata %base : memref<f32> -> memref<f32>, index
  %pointer = memref.extract_aligned_pointer_as_index %cast : memref<4xf32, strided<[1], offset: ?>> -> index
  return %again, %offset, %pointer : memref<f32>, index, index
}
