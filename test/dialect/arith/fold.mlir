// RUN: spv-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func @integer_constants() -> (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i1, i8, i8, i8, i8) {
// CHECK-NEXT:   %[[CM5_I8:.*]] = arith.constant -5 : i8
// CHECK-NEXT:   %[[CM9_I8:.*]] = arith.constant -9 : i8
// CHECK-NEXT:   %[[CM14_I8:.*]] = arith.constant -14 : i8
// CHECK-NEXT:   %[[C124_I8:.*]] = arith.constant 124 : i8
// CHECK-NEXT:   %[[CM3_I8:.*]] = arith.constant -3 : i8
// CHECK-NEXT:   %[[C125_I8:.*]] = arith.constant 125 : i8
// CHECK-NEXT:   %[[CM4_I8:.*]] = arith.constant -4 : i8
// CHECK-NEXT:   %[[C1_I8:.*]] = arith.constant 1 : i8
// CHECK-NEXT:   %[[CM1_I8:.*]] = arith.constant -1 : i8
// CHECK-NEXT:   %[[CM28_I8:.*]] = arith.constant -28 : i8
// CHECK-NEXT:   %[[C62_I8:.*]] = arith.constant 62 : i8
// CHECK-NEXT:   %[[CM2_I8:.*]] = arith.constant -2 : i8
// CHECK-NEXT:   %[[C0_I8:.*]] = arith.constant 0 : i8
// CHECK-NEXT:   %[[C2_I8:.*]] = arith.constant 2 : i8
// CHECK-NEXT:   %[[CM7_I8:.*]] = arith.constant -7 : i8
// CHECK-NEXT:   %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:   return %[[CM5_I8]], %[[CM9_I8]], %[[CM14_I8]], %[[C124_I8]], %[[CM3_I8]], %[[C125_I8]], %[[CM3_I8]], %[[CM4_I8]], %[[C1_I8]], %[[CM1_I8]], %[[CM28_I8]], %[[C62_I8]], %[[CM2_I8]], %[[C0_I8]], %[[CM5_I8]], %[[CM5_I8]], %[[C2_I8]], %[[CM7_I8]], %[[CM7_I8]], %[[C2_I8]], %[[CM14_I8]], %[[TRUE]], %[[CM14_I8]], %[[CM1_I8]], %[[CM14_I8]], %[[C1_I8]] : i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i1, i8, i8, i8, i8
// CHECK-NEXT: }
func.func @integer_constants() -> (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i1, i8, i8, i8, i8) {
  %a = arith.constant -7 : i8
  %b = arith.constant 2 : i8
  %0 = arith.addi %a, %b : i8
  %1 = arith.subi %a, %b : i8
  %2 = arith.muli %a, %b : i8
  %3 = arith.divui %a, %b : i8
  %4 = arith.divsi %a, %b : i8
  %5 = arith.ceildivui %a, %b : i8
  %6 = arith.ceildivsi %a, %b : i8
  %7 = arith.floordivsi %a, %b : i8
  %8 = arith.remui %a, %b : i8
  %9 = arith.remsi %a, %b : i8
  %10 = arith.shli %a, %b : i8
  %11 = arith.shrui %a, %b : i8
  %12 = arith.shrsi %a, %b : i8
  %13 = arith.andi %a, %b : i8
  %14 = arith.ori %a, %b : i8
  %15 = arith.xori %a, %b : i8
  %16 = arith.maxsi %a, %b : i8
  %17 = arith.maxui %a, %b : i8
  %18 = arith.minsi %a, %b : i8
  %19 = arith.minui %a, %b : i8
  %20, %21 = arith.addui_extended %a, %a : i8, i1
  %22, %23 = arith.mulsi_extended %a, %b : i8
  %24, %25 = arith.mului_extended %a, %b : i8
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25 : i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i1, i8, i8, i8, i8
}

// CHECK-LABEL: func.func @float_constants() -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, i1) {
// CHECK-NEXT:   %[[CST:.*]] = arith.constant -5.500000e+00 : f32
// CHECK-NEXT:   %[[CST_0:.*]] = arith.constant -9.500000e+00 : f32
// CHECK-NEXT:   %[[CST_1:.*]] = arith.constant -1.500000e+01 : f32
// CHECK-NEXT:   %[[CST_2:.*]] = arith.constant -3.750000e+00 : f32
// CHECK-NEXT:   %[[CST_3:.*]] = arith.constant -1.500000e+00 : f32
// CHECK-NEXT:   %[[CST_4:.*]] = arith.constant 2.000000e+00 : f32
// CHECK-NEXT:   %[[CST_5:.*]] = arith.constant -7.500000e+00 : f32
// CHECK-NEXT:   %[[CST_6:.*]] = arith.constant 7.500000e+00 : f32
// CHECK-NEXT:   %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:   return %[[CST]], %[[CST_0]], %[[CST_1]], %[[CST_2]], %[[CST_3]], %[[CST_4]], %[[CST_5]], %[[CST_4]], %[[CST_5]], %[[CST_6]], %[[TRUE]] : f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, i1
// CHECK-NEXT: }
func.func @float_constants() -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, i1) {
  %x = arith.constant -7.5 : f32
  %y = arith.constant 2.0 : f32
  %0 = arith.addf %x, %y : f32
  %1 = arith.subf %x, %y : f32
  %2 = arith.mulf %x, %y : f32
  %3 = arith.divf %x, %y : f32
  %4 = arith.remf %x, %y : f32
  %5 = arith.maximumf %x, %y : f32
  %6 = arith.minimumf %x, %y : f32
  %7 = arith.maxnumf %x, %y : f32
  %8 = arith.minnumf %x, %y : f32
  %9 = arith.negf %x : f32
  %10 = arith.cmpf olt, %x, %y : f32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10 : f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, i1
}

// CHECK-LABEL: func.func @cast_constants() -> (i128, i128, bf16, bf16, bf16, index, index, i8, i8, i4, f64, f16) {
// CHECK-NEXT:   %[[C65534_I128:.*]] = arith.constant 65534 : i128
// CHECK-NEXT:   %[[CM2_I128:.*]] = arith.constant -2 : i128
// CHECK-NEXT:   %[[CST:.*]] = arith.constant 6.553600e+04 : bf16
// CHECK-NEXT:   %[[CST_0:.*]] = arith.constant -2.000000e+00 : bf16
// CHECK-NEXT:   %[[CST_1:.*]] = arith.constant 0xFFFE : bf16
// CHECK-NEXT:   %[[CM2:.*]] = arith.constant -2 : index
// CHECK-NEXT:   %[[C65534:.*]] = arith.constant 65534 : index
// CHECK-NEXT:   %[[C2_I8:.*]] = arith.constant 2 : i8
// CHECK-NEXT:   %[[CM2_I4:.*]] = arith.constant -2 : i4
// CHECK-NEXT:   %[[CST_2:.*]] = arith.constant 2.500000e+00 : f64
// CHECK-NEXT:   %[[CST_3:.*]] = arith.constant 2.500000e+00 : f16
// CHECK-NEXT:   return %[[C65534_I128]], %[[CM2_I128]], %[[CST]], %[[CST_0]], %[[CST_1]], %[[CM2]], %[[C65534]], %[[C2_I8]], %[[C2_I8]], %[[CM2_I4]], %[[CST_2]], %[[CST_3]] : i128, i128, bf16, bf16, bf16, index, index, i8, i8, i4, f64, f16
// CHECK-NEXT: }
func.func @cast_constants() -> (i128, i128, bf16, bf16, bf16, index, index, i8, i8, i4, f64, f16) {
  %a = arith.constant -2 : i16
  %x = arith.constant 2.5 : f32
  %0 = arith.extui %a : i16 to i128
  %1 = arith.extsi %a : i16 to i128
  %2 = arith.uitofp %a : i16 to bf16
  %3 = arith.sitofp %a : i16 to bf16
  %4 = arith.bitcast %a : i16 to bf16
  %5 = arith.index_cast %a : i16 to index
  %6 = arith.index_castui %a : i16 to index
  %7 = arith.fptoui %x : f32 to i8
  %8 = arith.fptosi %x : f32 to i8
  %9 = arith.trunci %a : i16 to i4
  %10 = arith.extf %x : f32 to f64
  %11 = arith.truncf %x : f32 to f16
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11 : i128, i128, bf16, bf16, bf16, index, index, i8, i8, i4, f64, f16
}

// CHECK-LABEL: func.func @lanes() -> (vector<2xi32>, vector<2xi32>) {
// CHECK-NEXT:   %[[CST:.*]] = arith.constant dense<[1, 3]> : vector<2xi32>
// CHECK-NEXT:   %[[CST_0:.*]] = arith.constant dense<[8, 40]> : vector<2xi32>
// CHECK-NEXT:   return %[[CST]], %[[CST_0]] : vector<2xi32>, vector<2xi32>
// CHECK-NEXT: }
func.func @lanes() -> (vector<2xi32>, vector<2xi32>) {
  %v = arith.constant dense<[1, 5]> : vector<2xi32>
  %s = arith.constant dense<3> : vector<2xi32>
  %less = arith.cmpi slt, %v, %s : vector<2xi32>
  %0 = arith.select %less, %v, %s : vector<2xi1>, vector<2xi32>
  %1 = arith.shli %v, %s : vector<2xi32>
  return %0, %1 : vector<2xi32>, vector<2xi32>
}

// CHECK-LABEL: func.func @undefined_or_inexact() -> (i8, i8, i8, i8, f16) {
// CHECK-NEXT:   %[[CM128_I8:.*]] = arith.constant -128 : i8
// CHECK-NEXT:   %[[CM1_I8:.*]] = arith.constant -1 : i8
// CHECK-NEXT:   %[[C0_I8:.*]] = arith.constant 0 : i8
// CHECK-NEXT:   %[[CST:.*]] = arith.constant 3.001000e+02 : f32
// CHECK-NEXT:   %[[V0:.*]] = arith.divsi %[[CM128_I8]], %[[CM1_I8]] : i8
// CHECK-NEXT:   %[[V1:.*]] = arith.remui %[[CM128_I8]], %[[C0_I8]] : i8
// CHECK-NEXT:   %[[V2:.*]] = arith.shli %[[CM128_I8]], %[[CM1_I8]] : i8
// CHECK-NEXT:   %[[V3:.*]] = arith.fptosi %[[CST]] : f32 to i8
// CHECK-NEXT:   %[[V4:.*]] = arith.truncf %[[CST]] : f32 to f16
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V4]] : i8, i8, i8, i8, f16
// CHECK-NEXT: }
func.func @undefined_or_inexact() -> (i8, i8, i8, i8, f16) {
  %min = arith.constant -128 : i8
  %minus = arith.constant -1 : i8
  %zero = arith.constant 0 : i8
  %x = arith.constant 300.1 : f32
  %0 = arith.divsi %min, %minus : i8
  %1 = arith.remui %min, %zero : i8
  %2 = arith.shli %min, %minus : i8
  %3 = arith.fptosi %x : f32 to i8
  %4 = arith.truncf %x : f32 to f16
  return %0, %1, %2, %3, %4 : i8, i8, i8, i8, f16
}

// CHECK-LABEL: func.func @poison(
// CHECK-SAME: %[[ARG0:.*]]: i32) -> (i32, i32) {
// CHECK-NEXT:   %[[V0:.*]] = ub.poison : i32
// CHECK-NEXT:   return %[[V0]], %[[ARG0]] : i32, i32
// CHECK-NEXT: }
func.func @poison(%a: i32) -> (i32, i32) {
  %p = ub.poison : i32
  %c = arith.cmpi eq, %a, %p : i32
  %0 = arith.addi %a, %p : i32
  %1 = arith.select %c, %p, %a : i32
  return %0, %1 : i32, i32
}

// CHECK-LABEL: func.func @neutral_operands(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: f32) -> (i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, f32, f32, i1, i32, i1, i32, i32) {
// CHECK-NEXT:   %[[FALSE:.*]] = arith.constant false
// CHECK-NEXT:   %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:   %[[C0_I32:.*]] = arith.constant 0 : i32
// CHECK-NEXT:   %[[CST:.*]] = arith.constant -0.000000e+00 : f32
// CHECK-NEXT:   %[[CM1_I32:.*]] = arith.constant -1 : i32
// CHECK-NEXT:   %[[V0:.*]] = arith.subf %[[ARG1]], %[[CST]] : f32
// CHECK-NEXT:   return %[[ARG0]], %[[ARG0]], %[[ARG0]], %[[ARG0]], %[[ARG0]], %[[ARG0]], %[[C0_I32]], %[[ARG0]], %[[ARG0]], %[[ARG0]], %[[C0_I32]], %[[ARG0]], %[[CM1_I32]], %[[ARG0]], %[[ARG1]], %[[V0]], %[[ARG1]], %[[ARG1]], %[[ARG1]], %[[CST]], %[[TRUE]], %[[ARG0]], %[[FALSE]], %[[ARG0]], %[[C0_I32]] : i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, f32, f32, i1, i32, i1, i32, i32
// CHECK-NEXT: }
func.func @neutral_operands(%a: i32, %x: f32) -> (i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, f32, f32, i1, i32, i1, i32, i32) {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %ones = arith.constant -1 : i32
  %nought = arith.constant -0.0 : f32
  %unit = arith.constant 1.0 : f32
  %nan = arith.constant 0x7FC00000 : f32
  %0 = arith.addi %a, %zero : i32
  %1 = arith.subi %a, %zero : i32
  %2 = arith.ori %a, %zero : i32
  %3 = arith.xori %a, %zero : i32
  %4 = arith.shrsi %a, %zero : i32
  %5 = arith.maxui %a, %zero : i32
  %6 = arith.muli %a, %zero : i32
  %7 = arith.muli %a, %one : i32
  %8 = arith.divsi %a, %one : i32
  %9 = arith.ceildivui %a, %one : i32
  %10 = arith.remsi %a, %one : i32
  %11 = arith.andi %ones, %a : i32
  %12 = arith.ori %ones, %a : i32
  %13 = arith.minui %ones, %a : i32
  %14 = arith.addf %x, %nought : f32
  %15 = arith.subf %x, %nought : f32
  %16 = arith.mulf %x, %unit : f32
  %17 = arith.divf %x, %unit : f32
  %18 = arith.maxnumf %x, %nan : f32
  %19 = arith.mulf %x, %nought fastmath<nnan,nsz> : f32
  %20 = arith.cmpf ult, %x, %nan : f32
  %21, %22 = arith.addui_extended %a, %zero : i32, i1
  %23, %24 = arith.mului_extended %a, %one : i32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24 : i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, f32, f32, i1, i32, i1, i32, i32
}

// CHECK-LABEL: func.func @cancelling(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: f32) -> (i32, i32, i32, i32, i32, i32, i32, i32, i1, i1, f32) {
// CHECK-NEXT:   %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:   %[[C0_I32:.*]] = arith.constant 0 : i32
// CHECK-NEXT:   %[[CM1_I32:.*]] = arith.constant -1 : i32
// CHECK-NEXT:   %[[V0:.*]] = arith.muli %[[ARG0]], %[[ARG1]] overflow<nsw> : i32
// CHECK-NEXT:   %[[V1:.*]] = arith.divui %[[V0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V2:.*]] = arith.cmpi sgt, %[[ARG0]], %[[CM1_I32]] : i32
// CHECK-NEXT:   return %[[ARG0]], %[[ARG1]], %[[ARG0]], %[[V1]], %[[C0_I32]], %[[CM1_I32]], %[[CM1_I32]], %[[ARG1]], %[[TRUE]], %[[V2]], %[[ARG2]] : i32, i32, i32, i32, i32, i32, i32, i32, i1, i1, f32
// CHECK-NEXT: }
func.func @cancelling(%a: i32, %b: i32, %x: f32) -> (i32, i32, i32, i32, i32, i32, i32, i32, i1, i1, f32) {
  %ones = arith.constant -1 : i32
  %difference = arith.subi %a, %b : i32
  %0 = arith.addi %b, %difference : i32
  %sum = arith.addi %a, %b : i32
  %1 = arith.subi %sum, %a : i32
  %product = arith.muli %a, %b overflow<nsw> : i32
  %2 = arith.divsi %product, %b : i32
  %3 = arith.divui %product, %b : i32
  %not = arith.xori %a, %ones : i32
  %4 = arith.andi %a, %not : i32
  %5 = arith.ori %not, %a : i32
  %6 = arith.xori %not, %a : i32
  %equal = arith.cmpi eq, %a, %b : i32
  %7 = arith.select %equal, %a, %b : i32
  %8 = arith.cmpi uge, %a, %a : i32
  %9 = arith.cmpi slt, %ones, %a : i32
  %minus = arith.negf %x : f32
  %10 = arith.negf %minus : f32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10 : i32, i32, i32, i32, i32, i32, i32, i32, i1, i1, f32
}

// CHECK-LABEL: func.func @cast_chains(
// CHECK-SAME: %[[ARG0:.*]]: i16, %[[ARG1:.*]]: f16, %[[ARG2:.*]]: f32) -> (i64, i16, i8, f16, f32, f32) {
// CHECK-NEXT:   %[[V0:.*]] = arith.extsi %[[ARG0]] : i16 to i64
// CHECK-NEXT:   %[[V1:.*]] = arith.trunci %[[ARG0]] : i16 to i8
// CHECK-NEXT:   %[[V2:.*]] = arith.truncf %[[ARG2]] fastmath<contract> : f32 to f16
// CHECK-NEXT:   %[[V3:.*]] = arith.extf %[[V2]] : f16 to f32
// CHECK-NEXT:   return %[[V0]], %[[ARG0]], %[[V1]], %[[ARG1]], %[[ARG2]], %[[V3]] : i64, i16, i8, f16, f32, f32
// CHECK-NEXT: }
func.func @cast_chains(%a: i16, %x: f16, %y: f32) -> (i64, i16, i8, f16, f32, f32) {
  %wide = arith.extsi %a : i16 to i32
  %0 = arith.extsi %wide : i32 to i64
  %1 = arith.trunci %wide : i32 to i16
  %2 = arith.trunci %wide : i32 to i8
  %single = arith.extf %x : f16 to f32
  %3 = arith.truncf %single : f32 to f16
  %half = arith.truncf %y fastmath<contract> : f32 to f16
  %4 = arith.extf %half fastmath<contract> : f16 to f32
  %5 = arith.extf %half : f16 to f32
  return %0, %1, %2, %3, %4, %5 : i64, i16, i8, f16, f32, f32
}
