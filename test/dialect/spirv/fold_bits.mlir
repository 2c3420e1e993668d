// RUN: spv-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func @bitwise_identities(
// CHECK-SAME: %[[ARG0:.*]]: i16) -> (i16, i16, i16, i16, i16, i16, i16, i16, i16, i16) {
// CHECK-NEXT:   %[[CST0_I16:.*]] = spirv.Constant 0 : i16
// CHECK-NEXT:   %[[CSTM1_I16:.*]] = spirv.Constant -1 : i16
// CHECK-NEXT:   return %[[ARG0]], %[[CST0_I16]], %[[ARG0]], %[[ARG0]], %[[ARG0]], %[[CSTM1_I16]], %[[CST0_I16]], %[[ARG0]], %[[ARG0]], %[[ARG0]] : i16, i16, i16, i16, i16, i16, i16, i16, i16, i16
// CHECK-NEXT: }
func.func @bitwise_identities(%x: i16) -> (i16, i16, i16, i16, i16, i16, i16, i16, i16, i16) {
  %zero = spirv.Constant 0 : i16
  %ones = spirv.Constant -1 : i16
  %0 = spirv.BitwiseAnd %x, %x : i16
  %1 = spirv.BitwiseAnd %x, %zero : i16
  %2 = spirv.BitwiseAnd %ones, %x : i16
  %3 = spirv.BitwiseOr %x, %x : i16
  %4 = spirv.BitwiseOr %x, %zero : i16
  %5 = spirv.BitwiseOr %x, %ones : i16
  %6 = spirv.BitwiseXor %x, %x : i16
  %7 = spirv.BitwiseXor %x, %zero : i16
  %8 = spirv.ShiftRightLogical %x, %zero : i16, i16
  %inverted = spirv.Not %x : i16
  %9 = spirv.Not %inverted : i16
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : i16, i16, i16, i16, i16, i16, i16, i16, i16, i16
}

// CHECK-LABEL: func.func @bitwise_constants() -> (i16, i16, i16, i16, i16, i16, i16, i16) {
// CHECK-NEXT:   %[[CSTM200_I16:.*]] = spirv.Constant -200 : i16
// CHECK-NEXT:   %[[CST16_I16:.*]] = spirv.Constant 16 : i16
// CHECK-NEXT:   %[[CST8_I16:.*]] = spirv.Constant 8 : i16
// CHECK-NEXT:   %[[CSTM197_I16:.*]] = spirv.Constant -197 : i16
// CHECK-NEXT:   %[[CSTM205_I16:.*]] = spirv.Constant -205 : i16
// CHECK-NEXT:   %[[CST199_I16:.*]] = spirv.Constant 199 : i16
// CHECK-NEXT:   %[[CSTM16384_I16:.*]] = spirv.Constant -16384 : i16
// CHECK-NEXT:   %[[CST31_I16:.*]] = spirv.Constant 31 : i16
// CHECK-NEXT:   %[[CSTM1_I16:.*]] = spirv.Constant -1 : i16
// CHECK-NEXT:   %[[V0:.*]] = spirv.ShiftLeftLogical %[[CSTM200_I16]], %[[CST16_I16]] : i16, i16
// CHECK-NEXT:   return %[[CST8_I16]], %[[CSTM197_I16]], %[[CSTM205_I16]], %[[CST199_I16]], %[[CSTM16384_I16]], %[[CST31_I16]], %[[CSTM1_I16]], %[[V0]] : i16, i16, i16, i16, i16, i16, i16, i16
// CHECK-NEXT: }
func.func @bitwise_constants() -> (i16, i16, i16, i16, i16, i16, i16, i16) {
  %a = spirv.Constant -200 : i16
  %b = spirv.Constant 11 : i16
  %sixteen = spirv.Constant 16 : i16
  %0 = spirv.BitwiseAnd %a, %b : i16
  %1 = spirv.BitwiseOr %a, %b : i16
  %2 = spirv.BitwiseXor %a, %b : i16
  %3 = spirv.Not %a : i16
  %4 = spirv.ShiftLeftLogical %a, %b : i16, i16
  %5 = spirv.ShiftRightLogical %a, %b : i16, i16
  %6 = spirv.ShiftRightArithmetic %a, %b : i16, i16
  %7 = spirv.ShiftLeftLogical %a, %sixteen : i16, i16
  return %0, %1, %2, %3, %4, %5, %6, %7 : i16, i16, i16, i16, i16, i16, i16, i16
}

// CHECK-LABEL: func.func @shift_by_another_type() -> i16 {
// CHECK-NEXT:   %[[CST3_I16:.*]] = spirv.Constant 3 : i16
// CHECK-NEXT:   %[[CST2_I8:.*]] = spirv.Constant 2 : i8
// CHECK-NEXT:   %[[V0:.*]] = spirv.ShiftLeftLogical %[[CST3_I16]], %[[CST2_I8]] : i16, i8
// CHECK-NEXT:   return %[[V0]] : i16
// CHECK-NEXT: }
func.func @shift_by_another_type() -> i16 {
  %a = spirv.Constant 3 : i16
  %b = spirv.Constant 2 : i8
  %0 = spirv.ShiftLeftLogical %a, %b : i16, i8
  return %0 : i16
}

// CHECK-LABEL: func.func @comparisons(
// CHECK-SAME: %{{.*}}: i32, %{{.*}}: vector<2xi32>) -> (i1, i1, i1, vector<2xi1>, vector<2xi1>, vector<2xi1>) {
// CHECK-NEXT:   %[[TRUE:.*]] = spirv.Constant true
// CHECK-NEXT:   %[[FALSE:.*]] = spirv.Constant false
// CHECK-NEXT:   %[[CST_VEC_2XI1:.*]] = spirv.Constant dense<false> : vector<2xi1>
// CHECK-NEXT:   %[[CST_VEC_2XI1_0:.*]] = spirv.Constant dense<[false, true]> : vector<2xi1>
// CHECK-NEXT:   return %[[TRUE]], %[[FALSE]], %[[TRUE]], %[[CST_VEC_2XI1]], %[[CST_VEC_2XI1_0]], %[[CST_VEC_2XI1]] : i1, i1, i1, vector<2xi1>, vector<2xi1>, vector<2xi1>
// CHECK-NEXT: }
func.func @comparisons(%x: i32, %v: vector<2xi32>) -> (i1, i1, i1, vector<2xi1>, vector<2xi1>, vector<2xi1>) {
  %0 = spirv.IEqual %x, %x : i32
  %1 = spirv.SLessThan %x, %x : i32
  %2 = spirv.UGreaterThanEqual %x, %x : i32
  %3 = spirv.INotEqual %v, %v : vector<2xi32>
  %a = spirv.Constant dense<[-1, 2]> : vector<2xi32>
  %b = spirv.Constant dense<[1, 1]> : vector<2xi32>
  %4 = spirv.SGreaterThan %a, %b : vector<2xi32>
  %5 = spirv.ULessThanEqual %a, %b : vector<2xi32>
  return %0, %1, %2, %3, %4, %5 : i1, i1, i1, vector<2xi1>, vector<2xi1>, vector<2xi1>
}

// CHECK-LABEL: func.func @logic(
// CHECK-SAME: %[[ARG0:.*]]: i1) -> (i1, i1, i1, i1, i1, i1, i1, i1, i1) {
// CHECK-NEXT:   %[[TRUE:.*]] = spirv.Constant true
// CHECK-NEXT:   %[[FALSE:.*]] = spirv.Constant false
// CHECK-NEXT:   %[[V0:.*]] = spirv.LogicalEqual %[[ARG0]], %[[TRUE]] : i1
// CHECK-NEXT:   return %[[ARG0]], %[[FALSE]], %[[TRUE]], %[[ARG0]], %[[TRUE]], %[[ARG0]], %[[FALSE]], %[[FALSE]], %[[V0]] : i1, i1, i1, i1, i1, i1, i1, i1, i1
// CHECK-NEXT: }
func.func @logic(%x: i1) -> (i1, i1, i1, i1, i1, i1, i1, i1, i1) {
  %true = spirv.Constant true
  %false = spirv.Constant false
  %0 = spirv.LogicalAnd %x, %true : i1
  %1 = spirv.LogicalAnd %false, %x : i1
  %2 = spirv.LogicalOr %x, %true : i1
  %3 = spirv.LogicalOr %x, %false : i1
  %4 = spirv.LogicalEqual %x, %x : i1
  %5 = spirv.LogicalNotEqual %x, %false : i1
  %6 = spirv.LogicalNotEqual %x, %x : i1
  %7 = spirv.LogicalNot %true : i1
  %8 = spirv.LogicalEqual %x, %true : i1
  return %0, %1, %2, %3, %4, %5, %6, %7, %8 : i1, i1, i1, i1, i1, i1, i1, i1, i1
}

// CHECK-LABEL: func.func @negated_equalities(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i1, %[[ARG3:.*]]: i1) -> (i1, i1, i1, i1) {
// CHECK-NEXT:   %[[V0:.*]] = spirv.INotEqual %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V1:.*]] = spirv.IEqual %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V2:.*]] = spirv.LogicalNotEqual %[[ARG2]], %[[ARG3]] : i1
// CHECK-NEXT:   %[[V3:.*]] = spirv.LogicalEqual %[[ARG2]], %[[ARG3]] : i1
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[V3]] : i1, i1, i1, i1
// CHECK-NEXT: }
func.func @negated_equalities(%x: i32, %y: i32, %p: i1, %q: i1) -> (i1, i1, i1, i1) {
  %a = spirv.IEqual %x, %y : i32
  %b = spirv.INotEqual %x, %y : i32
  %c = spirv.LogicalEqual %p, %q : i1
  %d = spirv.LogicalNotEqual %p, %q : i1
  %0 = spirv.LogicalNot %a : i1
  %1 = spirv.LogicalNot %b : i1
  %2 = spirv.LogicalNot %c : i1
  %3 = spirv.LogicalNot %d : i1
  return %0, %1, %2, %3 : i1, i1, i1, i1
}

// CHECK-LABEL: func.func @select(
// CHECK-SAME: %{{.*}}: i1, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: f32) -> (f32, f32, f32, vector<2xf32>) {
// CHECK-NEXT:   %[[CST_VEC_2XF32:.*]] = spirv.Constant dense<[1.000000e+00, 7.000000e+00]> : vector<2xf32>
// CHECK-NEXT:   return %[[ARG1]], %[[ARG2]], %[[ARG2]], %[[CST_VEC_2XF32]] : f32, f32, f32, vector<2xf32>
// CHECK-NEXT: }
func.func @select(%c: i1, %x: f32, %y: f32) -> (f32, f32, f32, vector<2xf32>) {
  %true = spirv.Constant true
  %false = spirv.Constant false
  %0 = spirv.Select %true, %x, %y : i1, f32
  %1 = spirv.Select %false, %x, %y : i1, f32
  %2 = spirv.Select %c, %y, %y : i1, f32
  %mixed = spirv.Constant dense<[true, false]> : vector<2xi1>
  %a = spirv.Constant dense<[1.0, 2.0]> : vector<2xf32>
  %b = spirv.Constant dense<7.0> : vector<2xf32>
  %3 = spirv.Select %mixed, %a, %b : vector<2xi1>, vector<2xf32>
  return %0, %1, %2, %3 : f32, f32, f32, vector<2xf32>
}

// CHECK-LABEL: func.func @bitcasts(
// CHECK-SAME: %[[ARG0:.*]]: i64) -> (i64, f64) {
// CHECK-NEXT:   %[[V0:.*]] = spirv.Bitcast %[[ARG0]] : i64 to f64
// CHECK-NEXT:   return %[[ARG0]], %[[V0]] : i64, f64
// CHECK-NEXT: }
func.func @bitcasts(%x: i64) -> (i64, f64) {
  %halves = spirv.Bitcast %x : i64 to vector<2xi32>
  %0 = spirv.Bitcast %halves : vector<2xi32> to i64
  %1 = spirv.Bitcast %halves : vector<2xi32> to f64
  return %0, %1 : i64, f64
}

// CHECK-LABEL: func.func @mask_of_an_extension(
// CHECK-SAME: %[[ARG0:.*]]: i8) -> (i32, i32) {
// CHECK-NEXT:   %[[CST127_I32:.*]] = spirv.Constant 127 : i32
// CHECK-NEXT:   %[[V0:.*]] = spirv.UConvert %[[ARG0]] : i8 to i32
// CHECK-NEXT:   %[[V1:.*]] = spirv.BitwiseAnd %[[V0]], %[[CST127_I32]] : i32
// CHECK-NEXT:   return %[[V0]], %[[V1]] : i32, i32
// CHECK-NEXT: }
func.func @mask_of_an_extension(%x: i8) -> (i32, i32) {
  %wide = spirv.UConvert %x : i8 to i32
  %all = spirv.Constant 0x1ff : i32
  %some = spirv.Constant 0x7f : i32
  %0 = spirv.BitwiseAnd %wide, %all : i32
  %1 = spirv.BitwiseAnd %wide, %some : i32
  return %0, %1 : i32, i32
}
