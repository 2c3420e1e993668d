// RUN: spv-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func @constants(
// CHECK-SAME: %{{.*}}: index) -> (tensor<2xi32>, tensor<2xi32>, i32, i32, i32) {
// CHECK-NEXT:   %[[C2:.*]] = arith.constant 2 : index
// CHECK-NEXT:   %[[CST:.*]] = arith.constant dense<5> : tensor<2xi32>
// CHECK-NEXT:   %[[CST_0:.*]] = arith.constant dense<[5, 6]> : tensor<2xi32>
// CHECK-NEXT:   %[[C5_I32:.*]] = arith.constant 5 : i32
// CHECK-NEXT:   %[[C6_I32:.*]] = arith.constant 6 : i32
// CHECK-NEXT:   %[[EXTRACTED:.*]] = tensor.extract %[[CST_0]][%[[C2]]] : tensor<2xi32>
// CHECK-NEXT:   return %[[CST]], %[[CST_0]], %[[C5_I32]], %[[C6_I32]], %[[EXTRACTED]] : tensor<2xi32>, tensor<2xi32>, i32, i32, i32
// CHECK-NEXT: }
func.func @constants(%i: index) -> (tensor<2xi32>, tensor<2xi32>, i32, i32, i32) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %five = arith.constant 5 : i32
  %six = arith.constant 6 : i32
  %splat = tensor.splat %five : tensor<2xi32>
  %same = tensor.insert %five into %splat[%i] : tensor<2xi32>
  %pair = tensor.from_elements %five, %six : tensor<2xi32>
  %any = tensor.extract %splat[%i] : tensor<2xi32>
  %second = tensor.extract %pair[%c1] : tensor<2xi32>
  %outside = tensor.extract %pair[%c2] : tensor<2xi32>
  return %same, %pair, %any, %second, %outside : tensor<2xi32>, tensor<2xi32>, i32, i32, i32
}

// CHECK-LABEL: func.func @elements(
// CHECK-SAME: %[[ARG0:.*]]: tensor<2xf32>, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: f32, %[[ARG3:.*]]: index) -> (f32, f32, f32, tensor<?xf32>) {
// CHECK-NEXT:   %[[EXTRACTED:.*]] = tensor.extract %[[ARG0]][%[[ARG3]]] : tensor<2xf32>
// CHECK-NEXT:   %[[INSERTED:.*]] = tensor.insert %[[ARG2]] into %[[ARG0]][%[[ARG3]]] : tensor<2xf32>
// CHECK-NEXT:   %[[CAST:.*]] = tensor.cast %[[INSERTED]] : tensor<2xf32> to tensor<?xf32>
// CHECK-NEXT:   return %[[ARG2]], %[[ARG1]], %[[EXTRACTED]], %[[CAST]] : f32, f32, f32, tensor<?xf32>
// CHECK-NEXT: }
func.func @elements(%t: tensor<2xf32>, %x: f32, %y: f32, %i: index) -> (f32, f32, f32, tensor<?xf32>) {
  %c1 = arith.constant 1 : index
  %pair = tensor.from_elements %x, %y : tensor<2xf32>
  %a = tensor.extract %pair[%c1] : tensor<2xf32>
  %changed = tensor.insert %x into %t[%c1] : tensor<2xf32>
  %b = tensor.extract %changed[%c1] : tensor<2xf32>
  %cast = tensor.cast %t : tensor<2xf32> to tensor<?xf32>
  %c = tensor.extract %cast[%i] : tensor<?xf32>
  %d = tensor.insert %y into %cast[%i] : tensor<?xf32>
  return %a, %b, %c, %d : f32, f32, f32, tensor<?xf32>
}

// CHECK-LABEL: func.func @casts(
// CHECK-SAME: %[[ARG0:.*]]: tensor<?x?xf32>, %[[ARG1:.*]]: index) -> (tensor<2x3xf32>, tensor<?x3xf32>, tensor<?x3xf32>, tensor<?xf32>) {
// CHECK-NEXT:   %[[CAST:.*]] = tensor.cast %[[ARG0]] : tensor<?x?xf32> to tensor<2x?xf32>
// CHECK-NEXT:   %[[CAST_0:.*]] = tensor.cast %[[ARG0]] : tensor<?x?xf32> to tensor<2x3xf32>
// CHECK-NEXT:   %[[CAST_1:.*]] = tensor.cast %[[CAST]] : tensor<2x?xf32> to tensor<?x3xf32>
// CHECK-NEXT:   %[[V0:.*]] = tensor.empty(%[[ARG1]]) : tensor<?x3xf32>
// CHECK-NEXT:   %[[V1:.*]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:   %[[CAST_2:.*]] = tensor.cast %[[V1]] : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:   return %[[CAST_0]], %[[CAST_1]], %[[V0]], %[[CAST_2]] : tensor<2x3xf32>, tensor<?x3xf32>, tensor<?x3xf32>, tensor<?xf32>
// CHECK-NEXT: }
func.func @casts(%t: tensor<?x?xf32>, %n: index) -> (tensor<2x3xf32>, tensor<?x3xf32>, tensor<?x3xf32>, tensor<?xf32>) {
  %a0 = tensor.cast %t : tensor<?x?xf32> to tensor<2x?xf32>
  %a = tensor.cast %a0 : tensor<2x?xf32> to tensor<2x3xf32>
  %checks_more = tensor.cast %a0 : tensor<2x?xf32> to tensor<?x3xf32>
  %empty = tensor.empty(%n, %n) : tensor<?x?xf32>
  %b = tensor.cast %empty : tensor<?x?xf32> to tensor<?x3xf32>
  %c4 = arith.constant 4 : index
  %c = tensor.empty(%c4) : tensor<?xf32>
  return %a, %checks_more, %b, %c : tensor<2x3xf32>, tensor<?x3xf32>, tensor<?x3xf32>, tensor<?xf32>
}

// CHECK-LABEL: func.func @dims(
// CHECK-SAME: %[[ARG0:.*]]: tensor<?x5xf32>, %[[ARG1:.*]]: index, %{{.*}}: f32) -> (index, index, index) {
// CHECK-NEXT:   %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:   %[[C5:.*]] = arith.constant 5 : index
// CHECK-NEXT:   %[[DIM:.*]] = tensor.dim %[[ARG0]], %[[C0]] : tensor<?x5xf32>
// CHECK-NEXT:   return %[[C5]], %[[DIM]], %[[ARG1]] : index, index, index
// CHECK-NEXT: }
func.func @dims(%t: tensor<?x5xf32>, %n: index, %x: f32) -> (index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %cast = tensor.cast %t : tensor<?x5xf32> to tensor<*xf32>
  %a = tensor.dim %cast, %c1 : tensor<*xf32>
  %changed = tensor.insert %x into %t[%n, %n] : tensor<?x5xf32>
  %b = tensor.dim %changed, %c0 : tensor<?x5xf32>
  %empty = tensor.empty(%n) : tensor<?xf32>
  %c = tensor.dim %empty, %c0 : tensor<?xf32>
  return %a, %b, %c : index, index, index
}
