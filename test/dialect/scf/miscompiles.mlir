// What MLIR 22 computes wrongly after --canonicalize.
// RUN: spv-opt --canonicalize %s -o %t.right
// RUN: spv-opt --canonicalize --bug-compatible %s -o %t.wrong
// RUN: spv-run %t.right --input 5 | FileCheck %s --check-prefix=RIGHT
// RUN: spv-run %t.wrong --input 5 | FileCheck %s --check-prefix=WRONG
// NO-UPDATE: the checks are values

// RIGHT: result 0: 2
// WRONG: result 0: 0
func.func private @wide_range(%zero: i8, %one: i8) -> i8 {
  %lower = arith.constant -100 : i8
  %upper = arith.constant 100 : i8
  %trips = scf.for %i = %lower to %upper step %upper iter_args(%n = %zero) -> i8 : i8 {
    %more = arith.addi %n, %one : i8
    scf.yield %more : i8
  }
  return %trips : i8
}

// RIGHT: result 1: 2
// WRONG: result 1: 0
func.func private @large_unsigned_offset(%lower: i8, %zero: i8, %one: i8) -> i8 {
  %offset = arith.constant 200 : i8
  %step = arith.constant 100 : i8
  %upper = arith.addi %lower, %offset overflow<nuw> : i8
  %trips = scf.for unsigned %i = %lower to %upper step %step iter_args(%n = %zero) -> i8 : i8 {
    %more = arith.addi %n, %one : i8
    scf.yield %more : i8
  }
  return %trips : i8
}

// RIGHT: result 2: 1
// WRONG: result 2: 0
func.func private @large_unsigned_step(%zero: i8, %one: i8) -> i8 {
  %lower = arith.constant 0 : i8
  %upper = arith.constant 10 : i8
  %step = arith.constant 200 : i8
  %trips = scf.for unsigned %i = %lower to %upper step %step iter_args(%n = %zero) -> i8 : i8 {
    %more = arith.addi %n, %one : i8
    scf.yield %more : i8
  }
  return %trips : i8
}

// RIGHT: result 3: 50
// WRONG: result 3: 25
func.func private @forwarded_twice(%start: i8, %zero: i8) -> i8 {
  %limit = arith.constant 10 : i8
  %r:3 = scf.while (%x = %start) : (i8) -> (i8, i8, i8) {
    %more = arith.cmpi slt, %x, %limit : i8
    %v = scf.if %more -> i8 {
      %square = arith.muli %x, %x : i8
      scf.yield %square : i8
    } else {
      scf.yield %zero : i8
    }
    scf.condition(%more) %v, %v, %x : i8, i8, i8
  } do {
  ^body(%a: i8, %b: i8, %unused: i8):
    %sum = arith.addi %a, %b : i8
    scf.yield %sum : i8
  }
  return %r#2 : i8
}

func.func @main(%five: i8) -> (i8, i8, i8, i8) {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %a = call @wide_range(%zero, %one) : (i8, i8) -> i8
  %b = call @large_unsigned_offset(%five, %zero, %one) : (i8, i8, i8) -> i8
  %c = call @large_unsigned_step(%zero, %one) : (i8, i8) -> i8
  %d = call @forwarded_twice(%five, %zero) : (i8, i8) -> i8
  return %a, %b, %c, %d : i8, i8, i8, i8
}
