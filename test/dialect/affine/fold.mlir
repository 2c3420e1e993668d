// RUN: spv-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func @folds(
// CHECK-SAME: %[[ARG0:.*]]: index) -> (index, index, index, index, index) {
// CHECK-NEXT:   %[[CM3:.*]] = arith.constant -3 : index
// CHECK-NEXT:   %[[CM14:.*]] = arith.constant -14 : index
// CHECK-NEXT:   %[[C3:.*]] = arith.constant 3 : index
// CHECK-NEXT:   %[[V0:.*]] = ub.poison : index
// CHECK-NEXT:   return %[[CM3]], %[[ARG0]], %[[CM14]], %[[C3]], %[[V0]] : index, index, index, index, index
// CHECK-NEXT: }
func.func @folds(%i: index) -> (index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c7 = arith.constant -7 : index
  %a = affine.apply affine_map<(i)[n] -> (i floordiv 2 + n mod 4)>(%c7)[%c7]
  %b = affine.apply affine_map<(i)[n] -> (n)>(%c7)[%i]
  %c = affine.min affine_map<(i) -> (i * 2, 3, i)>(%c7)
  %d = affine.max affine_map<(i) -> (i * 2, 3, i)>(%c7)
  %undefined = affine.apply affine_map<()[n] -> (1 floordiv n)>()[%c0]
  return %a, %b, %c, %d, %undefined : index, index, index, index, index
}
