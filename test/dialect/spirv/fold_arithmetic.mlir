// RUN: spv-opt --canonicalize %s | FileCheck %s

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
func.func @extended_constants() -> (!pair, !pair, !pair, !pair) {
  %a = spirv.Constant -100 : i8
  %b = spirv.Constant -3 : i8
  %0 = spirv.IAddCarry %a, %b : !pair
  %1 = spirv.SMulExtended %a, %b : !pair
  %2 = spirv.UMulExtended %a, %b : !pair
  %3 = spirv.ISubBorrow %a, %b : !pair
  return %0, %1, %2, %3 : !pair, !pair, !pair, !pair
}

func.func @extended_identities(%x: i8) -> (!pair, !pair, !pair, !pair) {
  %zero = spirv.Constant 0 : i8
  %one = spirv.Constant 1 : i8
  %0 = spirv.SMulExtended %x, %zero : !pair
  %1 = spirv.UMulExtended %x, %zero : !pair
  %2 = spirv.UMulExtended %x, %one : !pair
  %3 = spirv.SMulExtended %x, %one : !pair
  return %0, %1, %2, %3 : !pair, !pair, !pair, !pair
}
