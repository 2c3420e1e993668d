// RUN: spv-opt --canonicalize %s | FileCheck %s --check-prefixes=CHECK,RIGHT
// RUN: spv-opt --bug-compatible --canonicalize %s | FileCheck %s --check-prefixes=CHECK,MLIR

// CHECK-LABEL: func.func @constants() -> (index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, i1, index, index) {
// CHECK-NEXT:   %[[IDX9:.*]] = index.constant 9
// CHECK-NEXT:   %[[IDX5:.*]] = index.constant 5
// CHECK-NEXT:   %[[IDX14:.*]] = index.constant 14
// CHECK-NEXT:   %[[IDX3:.*]] = index.constant 3
// CHECK-NEXT:   %[[IDX4:.*]] = index.constant 4
// CHECK-NEXT:   %[[IDX1:.*]] = index.constant 1
// CHECK-NEXT:   %[[IDX7:.*]] = index.constant 7
// CHECK-NEXT:   %[[IDX2:.*]] = index.constant 2
// CHECK-NEXT:   %[[IDX28:.*]] = index.constant 28
// CHECK-NEXT:   %[[IDXM3:.*]] = index.constant -3
// CHECK-NEXT:   %[[IDXM4:.*]] = index.constant -4
// CHECK-NEXT:   %[[IDXM1:.*]] = index.constant -1
// CHECK-NEXT:   %[[TRUE:.*]] = index.bool.constant true
// CHECK-NEXT:   %[[IDX255:.*]] = index.constant 255
// CHECK-NEXT:   return %[[IDX9]], %[[IDX5]], %[[IDX14]], %[[IDX3]], %[[IDX3]], %[[IDX4]], %[[IDX4]], %[[IDX3]], %[[IDX1]], %[[IDX1]], %[[IDX7]], %[[IDX7]], %[[IDX2]], %[[IDX2]], %[[IDX28]], %[[IDX1]], %[[IDX1]], %[[IDX2]], %[[IDX7]], %[[IDX5]], %[[IDXM3]], %[[IDXM4]], %[[IDXM1]], %[[TRUE]], %[[IDXM1]], %[[IDX255]] : index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, i1, index, index
// CHECK-NEXT: }
func.func @constants() -> (index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, i1, index, index) {
  %a = index.constant 7
  %b = index.constant 2
  %m = index.constant -7
  %0 = index.add %a, %b
  %1 = index.sub %a, %b
  %2 = index.mul %a, %b
  %3 = index.divs %a, %b
  %4 = index.divu %a, %b
  %5 = index.ceildivs %a, %b
  %6 = index.ceildivu %a, %b
  %7 = index.floordivs %a, %b
  %8 = index.rems %a, %b
  %9 = index.remu %a, %b
  %10 = index.maxs %a, %b
  %11 = index.maxu %a, %b
  %12 = index.mins %a, %b
  %13 = index.minu %a, %b
  %14 = index.shl %a, %b
  %15 = index.shrs %a, %b
  %16 = index.shru %a, %b
  %17 = index.and %a, %b
  %18 = index.or %a, %b
  %19 = index.xor %a, %b
  %20 = index.ceildivs %m, %b
  %21 = index.floordivs %m, %b
  %22 = index.rems %m, %b
  %23 = index.cmp slt(%m, %a)
  %byte = arith.constant -1 : i8
  %24 = index.casts %byte : i8 to index
  %25 = index.castu %byte : i8 to index
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25 : index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, i1, index, index
}

// CHECK-LABEL: func.func @depends_on_the_width() -> (index, index, index, i1) {
// CHECK-NEXT:   %[[IDX4294967296:.*]] = index.constant 4294967296
// CHECK-NEXT:   %[[IDX2:.*]] = index.constant 2
// CHECK-NEXT:   %[[IDXM1:.*]] = index.constant -1
// CHECK-NEXT:   %[[IDX32:.*]] = index.constant 32
// CHECK-NEXT:   %[[V0:.*]] = index.divu %[[IDXM1]], %[[IDX4294967296]]
// CHECK-NEXT:   %[[V1:.*]] = index.shru %[[IDXM1]], %[[IDX2]]
// CHECK-NEXT:   %[[V2:.*]] = index.shl %[[IDX2]], %[[IDX32]]
// CHECK-NEXT:   %[[V3:.*]] = index.cmp ult(%[[IDX2]], %[[IDX4294967296]])
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[V3]] : index, index, index, i1
// CHECK-NEXT: }
func.func @depends_on_the_width() -> (index, index, index, i1) {
  %big = index.constant 4294967296
  %two = index.constant 2
  %minus = index.constant -1
  %far = index.constant 32
  %0 = index.divu %minus, %big
  %1 = index.shru %minus, %two
  %2 = index.shl %two, %far
  %3 = index.cmp ult(%two, %big)
  return %0, %1, %2, %3 : index, index, index, i1
}

// CHECK-LABEL: func.func @identities(
// CHECK-SAME: %[[ARG0:.*]]: index) -> (index, index, index, index, i1, i1) {
// CHECK-NEXT:   %[[IDX0:.*]] = index.constant 0
// CHECK-NEXT:   %[[TRUE:.*]] = index.bool.constant true
// CHECK-NEXT:   return %[[ARG0]], %[[ARG0]], %[[IDX0]], %[[ARG0]], %[[TRUE]], %[[TRUE]] : index, index, index, index, i1, i1
// CHECK-NEXT: }
func.func @identities(%a: index) -> (index, index, index, index, i1, i1) {
  %zero = index.constant 0
  %one = index.constant 1
  %0 = index.add %a, %zero
  %1 = index.sub %a, %zero
  %2 = index.mul %a, %zero
  %3 = index.mul %one, %a
  %4 = index.cmp sle(%a, %a)
  %positive = index.maxs %a, %one
  %5 = index.cmp ne(%positive, %zero)
  return %0, %1, %2, %3, %4, %5 : index, index, index, index, i1, i1
}

// CHECK-LABEL: func.func @constants_meet(
// CHECK-SAME: %[[ARG0:.*]]: index) -> (index, index, index, index, index, index, index, index, index) {
// CHECK-NEXT:   %[[IDX5:.*]] = index.constant 5
// CHECK-NEXT:   %[[IDX7:.*]] = index.constant 7
// CHECK-NEXT:   %[[IDX2:.*]] = index.constant 2
// CHECK-NEXT:   %[[IDX3:.*]] = index.constant 3
// CHECK-NEXT:   %[[IDX6:.*]] = index.constant 6
// CHECK-NEXT:   %[[IDX18:.*]] = index.constant 18
// CHECK-NEXT:   %[[IDX9:.*]] = index.constant 9
// CHECK-NEXT:   %[[V0:.*]] = index.add %[[ARG0]], %[[IDX9]]
// CHECK-NEXT:   %[[V1:.*]] = index.mul %[[ARG0]], %[[IDX18]]
// CHECK-NEXT:   %[[V2:.*]] = index.maxs %[[ARG0]], %[[IDX6]]
// CHECK-NEXT:   %[[V3:.*]] = index.maxu %[[ARG0]], %[[IDX6]]
// CHECK-NEXT:   %[[V4:.*]] = index.mins %[[ARG0]], %[[IDX3]]
// CHECK-NEXT:   %[[V5:.*]] = index.minu %[[ARG0]], %[[IDX3]]
// CHECK-NEXT:   %[[V6:.*]] = index.and %[[ARG0]], %[[IDX2]]
// CHECK-NEXT:   %[[V7:.*]] = index.or %[[ARG0]], %[[IDX7]]
// CHECK-NEXT:   %[[V8:.*]] = index.xor %[[ARG0]], %[[IDX5]]
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V4]], %[[V5]], %[[V6]], %[[V7]], %[[V8]] : index, index, index, index, index, index, index, index, index
// CHECK-NEXT: }
func.func @constants_meet(%a: index) -> (index, index, index, index, index, index, index, index, index) {
  %three = index.constant 3
  %six = index.constant 6
  %add = index.add %a, %three
  %0 = index.add %add, %six
  %mul = index.mul %a, %three
  %1 = index.mul %mul, %six
  %maxs = index.maxs %a, %three
  %2 = index.maxs %maxs, %six
  %maxu = index.maxu %a, %three
  %3 = index.maxu %maxu, %six
  %mins = index.mins %a, %three
  %4 = index.mins %mins, %six
  %minu = index.minu %a, %three
  %5 = index.minu %minu, %six
  %and = index.and %a, %three
  %6 = index.and %and, %six
  %or = index.or %a, %three
  %7 = index.or %or, %six
  %xor = index.xor %a, %three
  %8 = index.xor %xor, %six
  return %0, %1, %2, %3, %4, %5, %6, %7, %8 : index, index, index, index, index, index, index, index, index
}

// CHECK-LABEL: func.func @difference_is_zero(
// CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) -> i1 {
// CHECK-NEXT:   %[[V0:.*]] = index.cmp eq(%[[ARG1]], %[[ARG0]])
// CHECK-NEXT:   return %[[V0]] : i1
// CHECK-NEXT: }
func.func @difference_is_zero(%a: index, %b: index) -> i1 {
  %zero = index.constant 0
  %d = index.sub %a, %b
  %0 = index.cmp eq(%zero, %d)
  return %0 : i1
}

// True for 1 and 2.
// RIGHT-LABEL: func.func @difference_wraps(
// RIGHT-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) -> i1 {
// RIGHT-NEXT:   %[[IDX0:.*]] = index.constant 0
// RIGHT-NEXT:   %[[V0:.*]] = index.sub %[[ARG0]], %[[ARG1]]
// RIGHT-NEXT:   %[[V1:.*]] = index.cmp ugt(%[[V0]], %[[IDX0]])
// RIGHT-NEXT:   return %[[V1]] : i1
// RIGHT-NEXT: }
// MLIR-LABEL: func.func @difference_wraps(
// MLIR-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) -> i1 {
// MLIR-NEXT:   %[[V0:.*]] = index.cmp ugt(%[[ARG0]], %[[ARG1]])
// MLIR-NEXT:   return %[[V0]] : i1
// MLIR-NEXT: }
func.func @difference_wraps(%a: index, %b: index) -> i1 {
  %zero = index.constant 0
  %d = index.sub %a, %b
  %0 = index.cmp ugt(%d, %zero)
  return %0 : i1
}

// RIGHT-LABEL: func.func @ceiling_of_the_minimum() -> index {
// RIGHT-NEXT:   %[[IDXM2305843009213693952:.*]] = index.constant -2305843009213693952
// RIGHT-NEXT:   return %[[IDXM2305843009213693952]] : index
// RIGHT-NEXT: }
// MLIR-LABEL: func.func @ceiling_of_the_minimum() -> index {
// MLIR-NEXT:   %[[IDX2305843009213693952:.*]] = index.constant 2305843009213693952
// MLIR-NEXT:   return %[[IDX2305843009213693952]] : index
// MLIR-NEXT: }
func.func @ceiling_of_the_minimum() -> index {
  %min = index.constant -9223372036854775808
  %four = index.constant 4
  %0 = index.ceildivs %min, %four
  return %0 : index
}
