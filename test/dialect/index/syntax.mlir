// RUN: spv-opt %s | FileCheck %s
// RUN: spv-opt --mlir-print-op-generic %s | spv-opt | FileCheck %s

// CHECK-LABEL: func.func @binary(
// CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) -> (index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index) {
// CHECK-NEXT:   %[[V0:.*]] = index.add %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:   %[[V1:.*]] = index.sub %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:   %[[V2:.*]] = index.mul %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:   %[[V3:.*]] = index.divs %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:   %[[V4:.*]] = index.divu %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:   %[[V5:.*]] = index.ceildivs %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:   %[[V6:.*]] = index.ceildivu %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:   %[[V7:.*]] = index.floordivs %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:   %[[V8:.*]] = index.rems %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:   %[[V9:.*]] = index.remu %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:   %[[V10:.*]] = index.maxs %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:   %[[V11:.*]] = index.maxu %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:   %[[V12:.*]] = index.mins %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:   %[[V13:.*]] = index.minu %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:   %[[V14:.*]] = index.shl %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:   %[[V15:.*]] = index.shrs %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:   %[[V16:.*]] = index.shru %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:   %[[V17:.*]] = index.and %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:   %[[V18:.*]] = index.or %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:   %[[V19:.*]] = index.xor %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V4]], %[[V5]], %[[V6]], %[[V7]], %[[V8]], %[[V9]], %[[V10]], %[[V11]], %[[V12]], %[[V13]], %[[V14]], %[[V15]], %[[V16]], %[[V17]], %[[V18]], %[[V19]] : index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index
// CHECK-NEXT: }
func.func @binary(%a: index, %b: index) -> (index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index) {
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
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19 : index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index
}

// CHECK-LABEL: func.func @others(
// CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: index, %[[ARG2:.*]]: ui8) -> (i64, index, i1, index, index, i1) {
// CHECK-NEXT:   %[[V0:.*]] = index.casts %[[ARG0]] : index to i64
// CHECK-NEXT:   %[[V1:.*]] = index.castu %[[ARG2]] : ui8 to index
// CHECK-NEXT:   %[[V2:.*]] = index.cmp uge(%[[ARG0]], %[[ARG1]])
// CHECK-NEXT:   %[[V3:.*]] = index.sizeof
// CHECK-NEXT:   %[[IDXM4:.*]] = index.constant -4
// CHECK-NEXT:   %[[FALSE:.*]] = index.bool.constant false
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[IDXM4]], %[[FALSE]] : i64, index, i1, index, index, i1
// CHECK-NEXT: }
func.func @others(%a: index, %b: index, %n: ui8) -> (i64, index, i1, index, index, i1) {
  %0 = index.casts %a : index to i64
  %1 = index.castu %n : ui8 to index
  %2 = index.cmp uge(%a, %b)
  %3 = index.sizeof
  %4 = index.constant -4
  %5 = index.bool.constant false
  return %0, %1, %2, %3, %4, %5 : i64, index, i1, index, index, i1
}
