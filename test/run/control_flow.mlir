// RUN: spv-run %s --input 10 | FileCheck %s
// NO-UPDATE: the checks are values

func.func private @factorial(%n: i32) -> i32 {
  %one = arith.constant 1 : i32
  %small = arith.cmpi sle, %n, %one : i32
  cf.cond_br %small, ^done(%one : i32), ^recurse
^recurse:
  %less = arith.subi %n, %one : i32
  %rest = call @factorial(%less) : (i32) -> i32
  %product = arith.muli %n, %rest : i32
  cf.switch %n : i32, [default: ^done(%product : i32), 99: ^done(%one : i32)]
^done(%r: i32):
  return %r : i32
}

func.func @main(%n: i32) -> (i32, i32, i32, index, i32, i128) {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  // CHECK: result 0: 3628800
  %f = func.constant @factorial : (i32) -> i32
  %factorial = func.call_indirect %f(%n) : (i32) -> i32

  // The carried values change places at once.
  // CHECK: result 1: 55
  %fibonacci:2 = scf.for %i = %zero to %n step %one iter_args(%a = %zero, %b = %one) -> (i32, i32) : i32 {
    %sum = arith.addi %a, %b : i32
    scf.yield %b, %sum : i32, i32
  }

  // CHECK: result 2: 16
  %power = scf.while (%x = %one) : (i32) -> i32 {
    %below = arith.cmpi slt, %x, %n : i32
    scf.condition(%below) %x : i32
  } do {
  ^body(%x: i32):
    %twice = arith.addi %x, %x : i32
    scf.yield %twice : i32
  }

  // (1 + 4 + 7) * (1 + 2) + 1
  // CHECK: result 3: 37
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %bound = arith.index_cast %n : i32 to index
  %total = scf.parallel (%i, %j) = (%c1, %c1) to (%bound, %c3) step (%c3, %c1) init (%c1) -> index {
    %term = index.mul %i, %j
    scf.reduce(%term : index) {
    ^add(%a: index, %b: index):
      %sum = index.add %a, %b
      scf.reduce.return %sum : index
    }
  }

  // CHECK: result 4: 1
  %chosen = scf.index_switch %bound -> i32 case 10 { scf.yield %one : i32 } default { scf.yield %zero : i32 }

  // CHECK: result 5: 184467440737095516160
  %wide = arith.extsi %n : i32 to i128
  %bits = arith.constant 64 : i128
  %shifted = arith.shli %wide, %bits : i128
  return %factorial, %fibonacci#0, %power, %total, %chosen, %shifted : i32, i32, i32, index, i32, i128
}
