// REQUIRES: z3
// RUN: spv-prove --load-patterns=%s --only='right*' | FileCheck %s --check-prefix=RIGHT
// RUN: exits 2 spv-prove --load-patterns=%s --only='wrong*' > %t
// RUN: FileCheck %s < %t
// RUN: exits 1 spv-prove --load-patterns=%s --only='open*' > %t
// RUN: FileCheck %s --check-prefix=OPEN < %t

// RIGHT: patterns.mlir:[[@LINE+3]]:1: right_mask on (i32, i32) -> i32: proved
// RIGHT-DAG: right_mask on (i8, i8) -> i8: proved
// RIGHT-DAG: right_mask on (vector<2xi8>, vector<2xi8>) -> vector<2xi8>: proved
module @right_mask attributes {pattern.types = [i32, i8], pattern.lanes = [2]} {
  func.func @match(%x: i32, %n: i32) -> i32 {
    %r = arith.andi %x, %n : i32
    return %r : i32
  }
  func.func @where(%x: i32, %n: i32) -> i1 {
    %all = arith.constant -1 : i32
    %r = arith.cmpi eq, %n, %all : i32
    return %r : i1
  }
  func.func @rewrite(%x: i32, %n: i32) -> i32 { return %x : i32 }
}

// A shift that is too long does not fold, so the pattern does not apply there.
// RIGHT: right_shift: proved
module @right_shift {
  func.func @match(%x: i8, %n: i8, %k: i8) -> i8 {
    %m = arith.addi %x, %k : i8
    %r = arith.muli %m, %n : i8
    return %r : i8
  }
  func.func @where(%x: i8, %n: i8, %k: i8) -> i1 {
    %one = arith.constant 1 : i8
    %power = arith.shli %one, %k : i8
    %r = arith.cmpi eq, %power, %n : i8
    return %r : i1
  }
  func.func @rewrite(%x: i8, %n: i8, %k: i8) -> i8 {
    %m = arith.addi %x, %k : i8
    %r = arith.shli %m, %k : i8
    return %r : i8
  }
}

// RIGHT: right_branch: proved
// RIGHT-NEXT: assuming: no argument that the rewrite branches on is poison
module @right_branch {
  func.func @match(%x: i32, %y: i32) -> i32 {
    %r = arith.maxsi %x, %y : i32
    return %r : i32
  }
  func.func @rewrite(%x: i32, %y: i32) -> i32 {
    %less = arith.cmpi slt, %x, %y : i32
    %r = scf.if %less -> i32 { scf.yield %y : i32 } else { scf.yield %x : i32 }
    return %r : i32
  }
}

// RIGHT: right_signed_zero: proved
module @right_signed_zero {
  func.func @match(%x: f32) -> f32 {
    %zero = arith.constant 0.0 : f32
    %r = arith.addf %x, %zero fastmath<nsz> : f32
    return %r : f32
  }
  func.func @rewrite(%x: f32) -> f32 { return %x : f32 }
}

// RIGHT: right_never: proved, but only because
module @right_never {
  func.func @match(%x: i32) -> i32 {
    %r = arith.addi %x, %x : i32
    return %r : i32
  }
  func.func @where(%x: i32) -> i1 {
    %r = arith.cmpi slt, %x, %x : i32
    return %r : i1
  }
  func.func @rewrite(%x: i32) -> i32 { return %x : i32 }
}

// RIGHT: right_signs: proved
module @right_signs {
  func.func @match(%x: f64, %y: f64, %z: f64) -> f64 {
    %product = arith.mulf %x, %y : f64
    %minus = arith.negf %product : f64
    %r = arith.addf %minus, %z : f64
    return %r : f64
  }
  func.func @rewrite(%x: f64, %y: f64, %z: f64) -> f64 {
    %product = arith.mulf %y, %x : f64
    %r = arith.subf %z, %product : f64
    return %r : f64
  }
}

// CHECK: wrong_signed_zero: refuted: result 0 is -0 instead of 0
// CHECK-NEXT: counterexample: --input=-0{{$}}
module @wrong_signed_zero {
  func.func @match(%x: f32) -> f32 {
    %zero = arith.constant 0.0 : f32
    %r = arith.addf %x, %zero : f32
    return %r : f32
  }
  func.func @rewrite(%x: f32) -> f32 { return %x : f32 }
}

// CHECK: wrong_poison: refuted: result 0 is undef instead of {{.*}} marked nsw ({{.*}}patterns.mlir:[[@LINE+7]]:10)
module @wrong_poison {
  func.func @match(%x: i32) -> i32 {
    %r = arith.addi %x, %x : i32
    return %r : i32
  }
  func.func @rewrite(%x: i32) -> i32 {
    %r = arith.addi %x, %x overflow<nsw> : i32
    return %r : i32
  }
}

// CHECK: wrong_on_poison: refuted: result 0 is undef instead of 0
// CHECK-NEXT: counterexample: --input=0 --input=undef
module @wrong_on_poison {
  func.func @match(%c: i1, %x: i1) -> i1 {
    %false = arith.constant false
    %r = arith.select %c, %x, %false : i1
    return %r : i1
  }
  func.func @rewrite(%c: i1, %x: i1) -> i1 {
    %r = arith.andi %c, %x : i1
    return %r : i1
  }
}

// CHECK: wrong_overflow: refuted: undefined behavior: division of the minimum value by -1
// CHECK-NEXT: counterexample: --input=-9223372036854775808{{$}}
module @wrong_overflow {
  func.func @match(%x: i64) -> i64 {
    %zero = arith.constant 0 : i64
    %r = arith.subi %zero, %x : i64
    return %r : i64
  }
  func.func @rewrite(%x: i64) -> i64 {
    %minus = arith.constant -1 : i64
    %r = arith.divsi %x, %minus : i64
    return %r : i64
  }
}

// CHECK: wrong_wide_index with --index-width=64: refuted
module @wrong_wide_index {
  func.func @match(%x: index) -> index {
    %low = arith.index_cast %x : index to i32
    %r = arith.index_cast %low : i32 to index
    return %r : index
  }
  func.func @rewrite(%x: index) -> index { return %x : index }
}

// Only Vulkan leaves the remainder of a negative number undefined.
// CHECK: wrong_remainder for OpenCL: refuted
module @wrong_remainder {
  func.func @match(%x: i32) -> i32 {
    %four = spirv.Constant 4 : i32
    %r = spirv.SRem %x, %four : i32
    return %r : i32
  }
  func.func @rewrite(%x: i32) -> i32 {
    %three = spirv.Constant 3 : i32
    %r = spirv.BitwiseAnd %x, %three : i32
    return %r : i32
  }
}

// The condition folds to true for 0, although its remainder is undefined there.
// CHECK: wrong_condition: refuted: undefined behavior: division by zero
module @wrong_condition {
  func.func @match(%n: i32) -> i32 {
    %r = arith.subi %n, %n : i32
    return %r : i32
  }
  func.func @where(%n: i32) -> i1 {
    %zero = arith.constant 0 : i32
    %twelve = arith.constant 12 : i32
    %rest = arith.remui %twelve, %n : i32
    %divides = arith.cmpi eq, %rest, %zero : i32
    %none = arith.cmpi eq, %n, %zero : i32
    %r = arith.ori %divides, %none : i1
    return %r : i1
  }
  func.func @rewrite(%n: i32) -> i32 {
    %r = arith.remui %n, %n : i32
    return %r : i32
  }
}

// OPEN: open_sine: undecided: it depends on a function that the solver does not know
module @open_sine {
  func.func @match(%x: f32) -> f32 {
    %minus = arith.negf %x : f32
    %r = math.cos %minus : f32
    return %r : f32
  }
  func.func @rewrite(%x: f32) -> f32 {
    %r = math.cos %x : f32
    return %r : f32
  }
}

// OPEN: open_reciprocal: undecided: the results differ, which the fastmath flags may allow
module @open_reciprocal {
  func.func @match(%x: f16) -> f16 {
    %three = arith.constant 3.0 : f16
    %r = arith.divf %x, %three fastmath<arcp> : f16
    return %r : f16
  }
  func.func @rewrite(%x: f16) -> f16 {
    %third = arith.constant 0.333333 : f16
    %r = arith.mulf %x, %third : f16
    return %r : f16
  }
}

// OPEN: open_new_flag: undecided: a fastmath flag is new
module @open_new_flag {
  func.func @match(%x: f32, %y: f32) -> f32 {
    %r = arith.addf %x, %y : f32
    return %r : f32
  }
  func.func @rewrite(%x: f32, %y: f32) -> f32 {
    %r = arith.addf %x, %y fastmath<reassoc> : f32
    return %r : f32
  }
}

// OPEN: open_aliases: undecided: it holds for separate buffers
module @open_aliases {
  func.func @match(%x: i32, %a: memref<i32>, %b: memref<i32>) {
    scf.execute_region {
      memref.store %x, %a[] : memref<i32>
      %y = arith.addi %x, %x : i32
      memref.store %y, %b[] : memref<i32>
      scf.yield
    }
    return
  }
  func.func @rewrite(%x: i32, %a: memref<i32>, %b: memref<i32>) {
    %y = arith.addi %x, %x : i32
    memref.store %y, %b[] : memref<i32>
    memref.store %x, %a[] : memref<i32>
    return
  }
}
