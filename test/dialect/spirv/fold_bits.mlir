// RUN: spv-opt --canonicalize %s | FileCheck %s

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

func.func @shift_by_another_type() -> i16 {
  %a = spirv.Constant 3 : i16
  %b = spirv.Constant 2 : i8
  %0 = spirv.ShiftLeftLogical %a, %b : i16, i8
  return %0 : i16
}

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

func.func @bitcasts(%x: i64) -> (i64, f64) {
  %halves = spirv.Bitcast %x : i64 to vector<2xi32>
  %0 = spirv.Bitcast %halves : vector<2xi32> to i64
  %1 = spirv.Bitcast %halves : vector<2xi32> to f64
  return %0, %1 : i64, f64
}
