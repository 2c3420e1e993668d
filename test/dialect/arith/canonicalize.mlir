// RUN: spv-opt --canonicalize %s | FileCheck %s --check-prefixes=CHECK,RIGHT
// RUN: spv-opt --bug-compatible --canonicalize %s | FileCheck %s --check-prefixes=CHECK,MLIR

// CHECK-LABEL: func.func @constants_meet(
// CHECK-SAME: %[[ARG0:.*]]: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) {
// CHECK-NEXT:   %[[C18_I32:.*]] = arith.constant 18 : i32
// CHECK-NEXT:   %[[C7_I32:.*]] = arith.constant 7 : i32
// CHECK-NEXT:   %[[CM7_I32:.*]] = arith.constant -7 : i32
// CHECK-NEXT:   %[[C11_I32:.*]] = arith.constant 11 : i32
// CHECK-NEXT:   %[[V0:.*]] = arith.addi %[[ARG0]], %[[C11_I32]] : i32
// CHECK-NEXT:   %[[V1:.*]] = arith.addi %[[ARG0]], %[[CM7_I32]] : i32
// CHECK-NEXT:   %[[V2:.*]] = arith.subi %[[C7_I32]], %[[ARG0]] : i32
// CHECK-NEXT:   %[[V3:.*]] = arith.addi %[[ARG0]], %[[C7_I32]] : i32
// CHECK-NEXT:   %[[V4:.*]] = arith.subi %[[ARG0]], %[[C11_I32]] : i32
// CHECK-NEXT:   %[[V5:.*]] = arith.subi %[[C11_I32]], %[[ARG0]] : i32
// CHECK-NEXT:   %[[V6:.*]] = arith.subi %[[C11_I32]], %[[ARG0]] : i32
// CHECK-NEXT:   %[[V7:.*]] = arith.subi %[[CM7_I32]], %[[ARG0]] : i32
// CHECK-NEXT:   %[[V8:.*]] = arith.addi %[[ARG0]], %[[C7_I32]] : i32
// CHECK-NEXT:   %[[V9:.*]] = arith.muli %[[ARG0]], %[[C18_I32]] : i32
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V4]], %[[V5]], %[[V6]], %[[V7]], %[[V8]], %[[V9]] : i32, i32, i32, i32, i32, i32, i32, i32, i32, i32
// CHECK-NEXT: }
func.func @constants_meet(%a: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) {
  %two = arith.constant 2 : i32
  %nine = arith.constant 9 : i32
  %plus = arith.addi %a, %two : i32
  %minus = arith.subi %a, %two : i32
  %from = arith.subi %two, %a : i32
  %times = arith.muli %a, %two : i32
  %0 = arith.addi %plus, %nine : i32
  %1 = arith.subi %plus, %nine : i32
  %2 = arith.subi %nine, %plus : i32
  %3 = arith.addi %minus, %nine : i32
  %4 = arith.subi %minus, %nine : i32
  %5 = arith.subi %nine, %minus : i32
  %6 = arith.addi %from, %nine : i32
  %7 = arith.subi %from, %nine : i32
  %8 = arith.subi %nine, %from : i32
  %9 = arith.muli %times, %nine : i32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : i32, i32, i32, i32, i32, i32, i32, i32, i32, i32
}

// CHECK-LABEL: func.func @negations(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: f32, %[[ARG3:.*]]: f32) -> (i32, i32, f32, f32) {
// CHECK-NEXT:   %[[C0_I32:.*]] = arith.constant 0 : i32
// CHECK-NEXT:   %[[V0:.*]] = arith.subi %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V1:.*]] = arith.subi %[[C0_I32]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V2:.*]] = arith.mulf %[[ARG2]], %[[ARG3]] : f32
// CHECK-NEXT:   %[[V3:.*]] = arith.divf %[[ARG2]], %[[ARG3]] : f32
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[V3]] : i32, i32, f32, f32
// CHECK-NEXT: }
func.func @negations(%a: i32, %b: i32, %x: f32, %y: f32) -> (i32, i32, f32, f32) {
  %ones = arith.constant -1 : i32
  %negated = arith.muli %b, %ones : i32
  %0 = arith.addi %negated, %a : i32
  %difference = arith.subi %a, %b : i32
  %1 = arith.subi %difference, %a : i32
  %nx = arith.negf %x : f32
  %ny = arith.negf %y : f32
  %2 = arith.mulf %nx, %ny : f32
  %3 = arith.divf %nx, %ny : f32
  return %0, %1, %2, %3 : i32, i32, f32, f32
}

// CHECK-LABEL: func.func @halves(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32) -> (i32, i32, i32) {
// CHECK-NEXT:   %[[C0_I32:.*]] = arith.constant 0 : i32
// CHECK-NEXT:   %[[V0:.*]] = arith.addi %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V1:.*]] = arith.muli %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V2:.*]] = arith.muli %[[V0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V3:.*]] = arith.xori %[[V1]], %[[V2]] : i32
// CHECK-NEXT:   %[[V4:.*]] = arith.cmpi slt, %[[ARG0]], %[[C0_I32]] : i32
// CHECK-NEXT:   %[[V5:.*]] = arith.extsi %[[V4]] : i1 to i32
// CHECK-NEXT:   return %[[V3]], %[[ARG0]], %[[V5]] : i32, i32, i32
// CHECK-NEXT: }
func.func @halves(%a: i32, %b: i32) -> (i32, i32, i32) {
  %one = arith.constant 1 : i32
  %sum, %carry = arith.addui_extended %a, %b : i32, i1
  %s, %sh = arith.mulsi_extended %a, %b : i32
  %u, %uh = arith.mului_extended %sum, %b : i32
  %0 = arith.xori %s, %u : i32
  %1, %2 = arith.mulsi_extended %a, %one : i32
  return %0, %1, %2 : i32, i32, i32
}

// CHECK-LABEL: func.func @extensions(
// CHECK-SAME: %[[ARG0:.*]]: i8, %[[ARG1:.*]]: i8) -> (i32, i32, i32, i32, i1, i64, i16, index, index) {
// CHECK-NEXT:   %[[V0:.*]] = arith.extui %[[ARG1]] : i8 to i32
// CHECK-NEXT:   %[[V1:.*]] = arith.extsi %[[ARG0]] : i8 to i32
// CHECK-NEXT:   %[[V2:.*]] = arith.andi %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:   %[[V3:.*]] = arith.extui %[[V2]] : i8 to i32
// CHECK-NEXT:   %[[V4:.*]] = arith.ori %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:   %[[V5:.*]] = arith.extui %[[V4]] : i8 to i32
// CHECK-NEXT:   %[[V6:.*]] = arith.xori %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:   %[[V7:.*]] = arith.extui %[[V6]] : i8 to i32
// CHECK-NEXT:   %[[V8:.*]] = arith.andi %[[V1]], %[[V0]] : i32
// CHECK-NEXT:   %[[V9:.*]] = arith.cmpi ne, %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:   %[[V10:.*]] = arith.extui %[[ARG0]] : i8 to i64
// CHECK-NEXT:   %[[V11:.*]] = arith.extsi %[[ARG0]] : i8 to i16
// CHECK-NEXT:   %[[V12:.*]] = arith.index_cast %[[ARG0]] : i8 to index
// CHECK-NEXT:   %[[V13:.*]] = arith.index_castui %[[ARG0]] : i8 to index
// CHECK-NEXT:   return %[[V3]], %[[V5]], %[[V7]], %[[V8]], %[[V9]], %[[V10]], %[[V11]], %[[V12]], %[[V13]] : i32, i32, i32, i32, i1, i64, i16, index, index
// CHECK-NEXT: }
func.func @extensions(%a: i8, %b: i8) -> (i32, i32, i32, i32, i1, i64, i16, index, index) {
  %x = arith.extui %a : i8 to i32
  %y = arith.extui %b : i8 to i32
  %signed = arith.extsi %a : i8 to i32
  %0 = arith.andi %x, %y : i32
  %1 = arith.ori %x, %y : i32
  %2 = arith.xori %x, %y : i32
  %3 = arith.andi %signed, %y : i32
  %4 = arith.cmpi ne, %x, %y : i32
  %5 = arith.extsi %x : i32 to i64
  %6 = arith.trunci %signed : i32 to i16
  %7 = arith.index_cast %signed : i32 to index
  %8 = arith.index_castui %x : i32 to index
  return %0, %1, %2, %3, %4, %5, %6, %7, %8 : i32, i32, i32, i32, i1, i64, i16, index, index
}

// CHECK-LABEL: func.func @bitcasts(
// CHECK-SAME: %[[ARG0:.*]]: f16) -> (bf16, f16) {
// CHECK-NEXT:   %[[V0:.*]] = arith.bitcast %[[ARG0]] : f16 to bf16
// CHECK-NEXT:   return %[[V0]], %[[ARG0]] : bf16, f16
// CHECK-NEXT: }
func.func @bitcasts(%x: f16) -> (bf16, f16) {
  %bits = arith.bitcast %x : f16 to i16
  %0 = arith.bitcast %bits : i16 to bf16
  %1 = arith.bitcast %bits : i16 to f16
  return %0, %1 : bf16, f16
}

// CHECK-LABEL: func.func @conditions(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i1) -> (i1, i32, i32, i32, i32) {
// CHECK-NEXT:   %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:   %[[V0:.*]] = arith.cmpi sge, %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V1:.*]] = arith.select %[[ARG2]], %[[ARG1]], %[[ARG0]] : i32
// CHECK-NEXT:   %[[V2:.*]] = arith.select %[[ARG2]], %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V3:.*]] = arith.extui %[[ARG2]] : i1 to i32
// CHECK-NEXT:   %[[V4:.*]] = arith.xori %[[ARG2]], %[[TRUE]] : i1
// CHECK-NEXT:   %[[V5:.*]] = arith.extui %[[V4]] : i1 to i32
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V5]] : i1, i32, i32, i32, i32
// CHECK-NEXT: }
func.func @conditions(%a: i32, %b: i32, %c: i1) -> (i1, i32, i32, i32, i32) {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %true = arith.constant true
  %less = arith.cmpi slt, %a, %b : i32
  %0 = arith.xori %less, %true : i1
  %not = arith.xori %c, %true : i1
  %1 = arith.select %not, %a, %b : i32
  %inner = arith.select %c, %a, %one : i32
  %2 = arith.select %c, %inner, %b : i32
  %3 = arith.select %c, %one, %zero : i32
  %4 = arith.select %c, %zero, %one : i32
  return %0, %1, %2, %3, %4 : i1, i32, i32, i32, i32
}

// CHECK-LABEL: func.func @converted_integers(
// CHECK-SAME: %[[ARG0:.*]]: i8, %[[ARG1:.*]]: i32) -> (i1, i1, i1, i1, i1, f16) {
// CHECK-NEXT:   %[[C300_I32:.*]] = arith.constant 300 : i32
// CHECK-NEXT:   %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:   %[[FALSE:.*]] = arith.constant false
// CHECK-NEXT:   %[[CM2_I8:.*]] = arith.constant -2 : i8
// CHECK-NEXT:   %[[CST:.*]] = arith.constant 0x4B800000 : f32
// CHECK-NEXT:   %[[V0:.*]] = arith.uitofp %[[ARG1]] : i32 to f32
// CHECK-NEXT:   %[[V1:.*]] = arith.cmpi slt, %[[ARG0]], %[[CM2_I8]] : i8
// CHECK-NEXT:   %[[V2:.*]] = arith.cmpi ugt, %[[ARG1]], %[[C300_I32]] : i32
// CHECK-NEXT:   %[[V3:.*]] = arith.cmpf ogt, %[[V0]], %[[CST]] : f32
// CHECK-NEXT:   %[[V4:.*]] = arith.sitofp %[[ARG0]] : i8 to f16
// CHECK-NEXT:   return %[[V1]], %[[FALSE]], %[[TRUE]], %[[V2]], %[[V3]], %[[V4]] : i1, i1, i1, i1, i1, f16
// CHECK-NEXT: }
func.func @converted_integers(%a: i8, %b: i32) -> (i1, i1, i1, i1, i1, f16) {
  %fraction = arith.constant -2.5 : f32
  %far = arith.constant 300.0 : f32
  %coarse = arith.constant 16777216.0 : f32
  %x = arith.sitofp %a : i8 to f32
  %y = arith.uitofp %b : i32 to f32
  %0 = arith.cmpf ole, %x, %fraction : f32
  %1 = arith.cmpf oeq, %x, %fraction : f32
  %2 = arith.cmpf ult, %x, %far : f32
  %3 = arith.cmpf ogt, %y, %far : f32
  %4 = arith.cmpf ogt, %y, %coarse : f32
  %5 = arith.truncf %x : f32 to f16
  return %0, %1, %2, %3, %4, %5 : i1, i1, i1, i1, i1, f16
}

// CHECK-LABEL: func.func @lossless_round_trip(
// CHECK-SAME: %[[ARG0:.*]]: i32) -> (i32, i32) {
// CHECK-NEXT:   return %[[ARG0]], %[[ARG0]] : i32, i32
// CHECK-NEXT: }
func.func @lossless_round_trip(%a: i32) -> (i32, i32) {
  %s = arith.index_cast %a : i32 to index
  %0 = arith.index_cast %s : index to i32
  %u = arith.index_castui %a : i32 to index
  %1 = arith.index_castui %u : index to i32
  return %0, %1 : i32, i32
}

// 256 comes back as 0.
// RIGHT-LABEL: func.func @lossy_round_trip(
// RIGHT-SAME: %[[ARG0:.*]]: index) -> (index, index) {
// RIGHT-NEXT:   %[[V0:.*]] = arith.index_cast %[[ARG0]] : index to i8
// RIGHT-NEXT:   %[[V1:.*]] = arith.index_cast %[[V0]] : i8 to index
// RIGHT-NEXT:   %[[V2:.*]] = arith.index_castui %[[ARG0]] : index to i8
// RIGHT-NEXT:   %[[V3:.*]] = arith.index_castui %[[V2]] : i8 to index
// RIGHT-NEXT:   return %[[V1]], %[[V3]] : index, index
// RIGHT-NEXT: }
// MLIR-LABEL: func.func @lossy_round_trip(
// MLIR-SAME: %[[ARG0:.*]]: index) -> (index, index) {
// MLIR-NEXT:   return %[[ARG0]], %[[ARG0]] : index, index
// MLIR-NEXT: }
func.func @lossy_round_trip(%a: index) -> (index, index) {
  %s = arith.index_cast %a : index to i8
  %0 = arith.index_cast %s : i8 to index
  %u = arith.index_castui %a : index to i8
  %1 = arith.index_castui %u : i8 to index
  return %0, %1 : index, index
}

// For -100 the result is 100, not poison.
// RIGHT-LABEL: func.func @flags_after_regrouping(
// RIGHT-SAME: %[[ARG0:.*]]: i8) -> i8 {
// RIGHT-NEXT:   %[[CM56_I8:.*]] = arith.constant -56 : i8
// RIGHT-NEXT:   %[[V0:.*]] = arith.addi %[[ARG0]], %[[CM56_I8]] : i8
// RIGHT-NEXT:   return %[[V0]] : i8
// RIGHT-NEXT: }
// MLIR-LABEL: func.func @flags_after_regrouping(
// MLIR-SAME: %[[ARG0:.*]]: i8) -> i8 {
// MLIR-NEXT:   %[[CM56_I8:.*]] = arith.constant -56 : i8
// MLIR-NEXT:   %[[V0:.*]] = arith.addi %[[ARG0]], %[[CM56_I8]] overflow<nsw> : i8
// MLIR-NEXT:   return %[[V0]] : i8
// MLIR-NEXT: }
func.func @flags_after_regrouping(%a: i8) -> i8 {
  %c = arith.constant 100 : i8
  %sum = arith.addi %a, %c overflow<nsw> : i8
  %0 = arith.addi %sum, %c overflow<nsw> : i8
  return %0 : i8
}

// For -65536 the results are 0 and -1, not poison.
// RIGHT-LABEL: func.func @flags_after_merging_truncations(
// RIGHT-SAME: %[[ARG0:.*]]: i32) -> (i8, i16) {
// RIGHT-NEXT:   %[[C16_I32:.*]] = arith.constant 16 : i32
// RIGHT-NEXT:   %[[V0:.*]] = arith.trunci %[[ARG0]] : i32 to i8
// RIGHT-NEXT:   %[[V1:.*]] = arith.shrui %[[ARG0]], %[[C16_I32]] : i32
// RIGHT-NEXT:   %[[V2:.*]] = arith.trunci %[[V1]] : i32 to i16
// RIGHT-NEXT:   return %[[V0]], %[[V2]] : i8, i16
// RIGHT-NEXT: }
// MLIR-LABEL: func.func @flags_after_merging_truncations(
// MLIR-SAME: %[[ARG0:.*]]: i32) -> (i8, i16) {
// MLIR-NEXT:   %[[C16_I32:.*]] = arith.constant 16 : i32
// MLIR-NEXT:   %[[V0:.*]] = arith.trunci %[[ARG0]] overflow<nuw> : i32 to i8
// MLIR-NEXT:   %[[V1:.*]] = arith.shrui %[[ARG0]], %[[C16_I32]] : i32
// MLIR-NEXT:   %[[V2:.*]] = arith.trunci %[[V1]] overflow<nsw> : i32 to i16
// MLIR-NEXT:   return %[[V0]], %[[V2]] : i8, i16
// MLIR-NEXT: }
func.func @flags_after_merging_truncations(%a: i32) -> (i8, i16) {
  %c = arith.constant 16 : i32
  %half = arith.trunci %a : i32 to i16
  %0 = arith.trunci %half overflow<nuw> : i16 to i8
  %high = arith.shrsi %a, %c : i32
  %1 = arith.trunci %high overflow<nsw> : i32 to i16
  return %0, %1 : i8, i16
}

// 2^24 + 2^16 + 1 gives 2^24; rounded once, it would give 2^24 + 2^17.
// RIGHT-LABEL: func.func @rounding_twice(
// RIGHT-SAME: %[[ARG0:.*]]: i32) -> bf16 {
// RIGHT-NEXT:   %[[V0:.*]] = arith.sitofp %[[ARG0]] : i32 to f32
// RIGHT-NEXT:   %[[V1:.*]] = arith.truncf %[[V0]] : f32 to bf16
// RIGHT-NEXT:   return %[[V1]] : bf16
// RIGHT-NEXT: }
// MLIR-LABEL: func.func @rounding_twice(
// MLIR-SAME: %[[ARG0:.*]]: i32) -> bf16 {
// MLIR-NEXT:   %[[V0:.*]] = arith.sitofp %[[ARG0]] : i32 to bf16
// MLIR-NEXT:   return %[[V0]] : bf16
// MLIR-NEXT: }
func.func @rounding_twice(%a: i32) -> bf16 {
  %x = arith.sitofp %a : i32 to f32
  %0 = arith.truncf %x : f32 to bf16
  return %0 : bf16
}

// RIGHT-LABEL: func.func @signaling_nan() -> f32 {
// RIGHT-NEXT:   %[[CST:.*]] = arith.constant 1.000000e+00 : f32
// RIGHT-NEXT:   return %[[CST]] : f32
// RIGHT-NEXT: }
// MLIR-LABEL: func.func @signaling_nan() -> f32 {
// MLIR-NEXT:   %[[CST:.*]] = arith.constant 0x7FE00000 : f32
// MLIR-NEXT:   return %[[CST]] : f32
// MLIR-NEXT: }
func.func @signaling_nan() -> f32 {
  %nan = arith.constant 0x7FA00000 : f32
  %one = arith.constant 1.0 : f32
  %0 = arith.maxnumf %nan, %one : f32
  return %0 : f32
}
