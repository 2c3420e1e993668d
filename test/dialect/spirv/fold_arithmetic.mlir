// RUN: spv-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func @identities(
// CHECK-SAME: %[[ARG0:.*]]: i32, %{{.*}}: vector<2xi32>) -> (i32, i32, i32, vector<2xi32>, i32, i32, i32, i32, i32, i32) {
// CHECK-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
// CHECK-NEXT:   %[[CST_VEC_2XI32:.*]] = spirv.Constant dense<0> : vector<2xi32>
// CHECK-NEXT:   return %[[ARG0]], %[[CST0_I32]], %[[ARG0]], %[[CST_VEC_2XI32]], %[[ARG0]], %[[ARG0]], %[[CST0_I32]], %[[CST0_I32]], %[[CST0_I32]], %[[ARG0]] : i32, i32, i32, vector<2xi32>, i32, i32, i32, i32, i32, i32
// CHECK-NEXT: }
func.func @identities(%x: i32, %v: vector<2xi32>) -> (i32, i32, i32, vector<2xi32>, i32, i32, i32, i32, i32, i32) {
  %zero = spirv.Constant 0 : i32
  %one = spirv.Constant 1 : i32
  %0 = spirv.IAdd %zero, %x : i32
  %1 = spirv.IMul %x, %zero : i32
  %2 = spirv.IMul %one, %x : i32
  %3 = spirv.ISub %v, %v : vector<2xi32>
  %4 = spirv.SDiv %x, %one : i32
  %5 = spirv.UDiv %x, %one : i32
  %6 = spirv.SMod %x, %one : i32
  %7 = spirv.SRem %x, %one : i32
  %8 = spirv.UMod %x, %one : i32
  %negated = spirv.SNegate %x : i32
  %9 = spirv.SNegate %negated : i32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : i32, i32, i32, vector<2xi32>, i32, i32, i32, i32, i32, i32
}

// CHECK-LABEL: func.func @constants() -> (i8, i8, i8, i8, i8, i8, i8, i8, i8) {
// CHECK-NEXT:   %[[CST56_I8:.*]] = spirv.Constant 56 : i8
// CHECK-NEXT:   %[[CSTM107_I8:.*]] = spirv.Constant -107 : i8
// CHECK-NEXT:   %[[CST68_I8:.*]] = spirv.Constant 68 : i8
// CHECK-NEXT:   %[[CSTM14_I8:.*]] = spirv.Constant -14 : i8
// CHECK-NEXT:   %[[CST22_I8:.*]] = spirv.Constant 22 : i8
// CHECK-NEXT:   %[[CST5_I8:.*]] = spirv.Constant 5 : i8
// CHECK-NEXT:   %[[CSTM2_I8:.*]] = spirv.Constant -2 : i8
// CHECK-NEXT:   %[[CST7_I8:.*]] = spirv.Constant 7 : i8
// CHECK-NEXT:   %[[CST100_I8:.*]] = spirv.Constant 100 : i8
// CHECK-NEXT:   return %[[CST56_I8]], %[[CSTM107_I8]], %[[CST68_I8]], %[[CSTM14_I8]], %[[CST22_I8]], %[[CST5_I8]], %[[CSTM2_I8]], %[[CST7_I8]], %[[CST100_I8]] : i8, i8, i8, i8, i8, i8, i8, i8, i8
// CHECK-NEXT: }
func.func @constants() -> (i8, i8, i8, i8, i8, i8, i8, i8, i8) {
  %a = spirv.Constant -100 : i8
  %b = spirv.Constant 7 : i8
  %0 = spirv.IAdd %a, %a : i8
  %1 = spirv.ISub %a, %b : i8
  %2 = spirv.IMul %a, %b : i8
  %3 = spirv.SDiv %a, %b : i8
  %4 = spirv.UDiv %a, %b : i8
  %5 = spirv.SMod %a, %b : i8
  %6 = spirv.SRem %a, %b : i8
  %7 = spirv.UMod %b, %a : i8
  %8 = spirv.SNegate %a : i8
  return %0, %1, %2, %3, %4, %5, %6, %7, %8 : i8, i8, i8, i8, i8, i8, i8, i8, i8
}

// CHECK-LABEL: func.func @undefined_results_stay() -> (vector<2xi8>, i8, i8, i8) {
// CHECK-NEXT:   %[[CST_VEC_2XI8:.*]] = spirv.Constant dense<[3, 0]> : vector<2xi8>
// CHECK-NEXT:   %[[CSTM128_I8:.*]] = spirv.Constant -128 : i8
// CHECK-NEXT:   %[[CSTM1_I8:.*]] = spirv.Constant -1 : i8
// CHECK-NEXT:   %[[V0:.*]] = spirv.UDiv %[[CST_VEC_2XI8]], %[[CST_VEC_2XI8]] : vector<2xi8>
// CHECK-NEXT:   %[[V1:.*]] = spirv.SDiv %[[CSTM128_I8]], %[[CSTM1_I8]] : i8
// CHECK-NEXT:   %[[V2:.*]] = spirv.SRem %[[CSTM128_I8]], %[[CSTM1_I8]] : i8
// CHECK-NEXT:   %[[V3:.*]] = spirv.SMod %[[CSTM128_I8]], %[[CSTM1_I8]] : i8
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[V3]] : vector<2xi8>, i8, i8, i8
// CHECK-NEXT: }
func.func @undefined_results_stay() -> (vector<2xi8>, i8, i8, i8) {
  %lanes = spirv.Constant dense<[3, 0]> : vector<2xi8>
  %minimum = spirv.Constant -128 : i8
  %minus_one = spirv.Constant -1 : i8
  %0 = spirv.UDiv %lanes, %lanes : vector<2xi8>
  %1 = spirv.SDiv %minimum, %minus_one : i8
  %2 = spirv.SRem %minimum, %minus_one : i8
  %3 = spirv.SMod %minimum, %minus_one : i8
  return %0, %1, %2, %3 : vector<2xi8>, i8, i8, i8
}

// CHECK-LABEL: func.func @remainder_of_remainder(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: vector<2xi32>) -> (i32, i32, vector<2xi32>) {
// CHECK-NEXT:   %[[CST_VEC_2XI32:.*]] = spirv.Constant dense<[4, 5]> : vector<2xi32>
// CHECK-NEXT:   %[[CST12_I32:.*]] = spirv.Constant 12 : i32
// CHECK-NEXT:   %[[CST4_I32:.*]] = spirv.Constant 4 : i32
// CHECK-NEXT:   %[[CST5_I32:.*]] = spirv.Constant 5 : i32
// CHECK-NEXT:   %[[V0:.*]] = spirv.UMod %[[ARG0]], %[[CST12_I32]] : i32
// CHECK-NEXT:   %[[V1:.*]] = spirv.UMod %[[ARG0]], %[[CST4_I32]] : i32
// CHECK-NEXT:   %[[V2:.*]] = spirv.UMod %[[V0]], %[[CST5_I32]] : i32
// CHECK-NEXT:   %[[V3:.*]] = spirv.UMod %[[ARG1]], %[[CST_VEC_2XI32]] : vector<2xi32>
// CHECK-NEXT:   return %[[V1]], %[[V2]], %[[V3]] : i32, i32, vector<2xi32>
// CHECK-NEXT: }
func.func @remainder_of_remainder(%x: i32, %v: vector<2xi32>) -> (i32, i32, vector<2xi32>) {
  %twelve = spirv.Constant 12 : i32
  %four = spirv.Constant 4 : i32
  %five = spirv.Constant 5 : i32
  %inner = spirv.UMod %x, %twelve : i32
  %0 = spirv.UMod %inner, %four : i32
  %1 = spirv.UMod %inner, %five : i32
  %large = spirv.Constant dense<[12, 10]> : vector<2xi32>
  %small = spirv.Constant dense<[4, 5]> : vector<2xi32>
  %lanes = spirv.UMod %v, %large : vector<2xi32>
  %2 = spirv.UMod %lanes, %small : vector<2xi32>
  return %0, %1, %2 : i32, i32, vector<2xi32>
}

!pair = !spirv.struct<(i8, i8)>
// CHECK-LABEL: func.func @extended_constants() -> (!spirv.struct<(i8, i8)>, !spirv.struct<(i8, i8)>, !spirv.struct<(i8, i8)>, !spirv.struct<(i8, i8)>) {
// CHECK-NEXT:   %[[CSTM102_I8:.*]] = spirv.Constant -102 : i8
// CHECK-NEXT:   %[[CST44_I8:.*]] = spirv.Constant 44 : i8
// CHECK-NEXT:   %[[CSTM100_I8:.*]] = spirv.Constant -100 : i8
// CHECK-NEXT:   %[[CSTM3_I8:.*]] = spirv.Constant -3 : i8
// CHECK-NEXT:   %[[CSTM103_I8:.*]] = spirv.Constant -103 : i8
// CHECK-NEXT:   %[[CST1_I8:.*]] = spirv.Constant 1 : i8
// CHECK-NEXT:   %[[V0:.*]] = spirv.Undef : !spirv.struct<(i8, i8)>
// CHECK-NEXT:   %[[V1:.*]] = spirv.CompositeInsert %[[CSTM103_I8]], %[[V0]][0 : i32] : i8 into !spirv.struct<(i8, i8)>
// CHECK-NEXT:   %[[V2:.*]] = spirv.CompositeInsert %[[CST1_I8]], %[[V1]][1 : i32] : i8 into !spirv.struct<(i8, i8)>
// CHECK-NEXT:   %[[V3:.*]] = spirv.Undef : !spirv.struct<(i8, i8)>
// CHECK-NEXT:   %[[V4:.*]] = spirv.CompositeInsert %[[CST44_I8]], %[[V3]][0 : i32] : i8 into !spirv.struct<(i8, i8)>
// CHECK-NEXT:   %[[V5:.*]] = spirv.CompositeInsert %[[CST1_I8]], %[[V4]][1 : i32] : i8 into !spirv.struct<(i8, i8)>
// CHECK-NEXT:   %[[V6:.*]] = spirv.Undef : !spirv.struct<(i8, i8)>
// CHECK-NEXT:   %[[V7:.*]] = spirv.CompositeInsert %[[CST44_I8]], %[[V6]][0 : i32] : i8 into !spirv.struct<(i8, i8)>
// CHECK-NEXT:   %[[V8:.*]] = spirv.CompositeInsert %[[CSTM102_I8]], %[[V7]][1 : i32] : i8 into !spirv.struct<(i8, i8)>
// CHECK-NEXT:   %[[V9:.*]] = spirv.ISubBorrow %[[CSTM100_I8]], %[[CSTM3_I8]] : !spirv.struct<(i8, i8)>
// CHECK-NEXT:   return %[[V2]], %[[V5]], %[[V8]], %[[V9]] : !spirv.struct<(i8, i8)>, !spirv.struct<(i8, i8)>, !spirv.struct<(i8, i8)>, !spirv.struct<(i8, i8)>
// CHECK-NEXT: }
func.func @extended_constants() -> (!pair, !pair, !pair, !pair) {
  %a = spirv.Constant -100 : i8
  %b = spirv.Constant -3 : i8
  %0 = spirv.IAddCarry %a, %b : !pair
  %1 = spirv.SMulExtended %a, %b : !pair
  %2 = spirv.UMulExtended %a, %b : !pair
  %3 = spirv.ISubBorrow %a, %b : !pair
  return %0, %1, %2, %3 : !pair, !pair, !pair, !pair
}

// CHECK-LABEL: func.func @extended_identities(
// CHECK-SAME: %[[ARG0:.*]]: i8) -> (!spirv.struct<(i8, i8)>, !spirv.struct<(i8, i8)>, !spirv.struct<(i8, i8)>, !spirv.struct<(i8, i8)>) {
// CHECK-NEXT:   %[[CST1_I8:.*]] = spirv.Constant 1 : i8
// CHECK-NEXT:   %[[CST0_I8:.*]] = spirv.Constant 0 : i8
// CHECK-NEXT:   %[[V0:.*]] = spirv.CompositeConstruct %[[CST0_I8]], %[[CST0_I8]] : (i8, i8) -> !spirv.struct<(i8, i8)>
// CHECK-NEXT:   %[[V1:.*]] = spirv.CompositeConstruct %[[CST0_I8]], %[[CST0_I8]] : (i8, i8) -> !spirv.struct<(i8, i8)>
// CHECK-NEXT:   %[[V2:.*]] = spirv.CompositeConstruct %[[ARG0]], %[[CST0_I8]] : (i8, i8) -> !spirv.struct<(i8, i8)>
// CHECK-NEXT:   %[[V3:.*]] = spirv.SMulExtended %[[ARG0]], %[[CST1_I8]] : !spirv.struct<(i8, i8)>
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[V3]] : !spirv.struct<(i8, i8)>, !spirv.struct<(i8, i8)>, !spirv.struct<(i8, i8)>, !spirv.struct<(i8, i8)>
// CHECK-NEXT: }
func.func @extended_identities(%x: i8) -> (!pair, !pair, !pair, !pair) {
  %zero = spirv.Constant 0 : i8
  %one = spirv.Constant 1 : i8
  %0 = spirv.SMulExtended %x, %zero : !pair
  %1 = spirv.UMulExtended %x, %zero : !pair
  %2 = spirv.UMulExtended %x, %one : !pair
  %3 = spirv.SMulExtended %x, %one : !pair
  return %0, %1, %2, %3 : !pair, !pair, !pair, !pair
}
