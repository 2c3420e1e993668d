// RUN: spv-run --compare %s %s --entry divide | FileCheck %s --check-prefix=SAME
// SAME: @divide: same on {{[1-9]|1[01]}} of 12 inputs; the others are not comparable

// A difference that only edge values show.
// RUN: sed 's/arith[.]divsi/arith.divui/' %s > %t.unsigned
// RUN: not spv-run --compare %s %t.unsigned 2>&1 | FileCheck %s --check-prefix=VALUE
// VALUE: error: @divide differs: result 0 is {{-?[0-9]+}} instead of
// VALUE-NEXT: with --seed
// VALUE-NEXT: argument 0:

// The second may define what was undefined, but not the reverse.
// RUN: sed 's/addi %a, %b/& overflow<nsw>/' %s > %t.poison
// RUN: spv-run --compare %t.poison %s
// RUN: not spv-run --compare %s %t.poison 2>&1 | FileCheck %s --check-prefix=POISON
// POISON: error: @add differs: result 0 is undef instead of

// RUN: sed 's/constant 1[.]0 /constant 1.00001 /' %s > %t.near
// RUN: spv-run --compare %s %t.near
// RUN: not spv-run --compare %s %t.near --tolerance 0 2>&1 | FileCheck %s --check-prefix=BITS
// BITS: error: @one differs: argument 0, element 1, is 1.00001 instead of 1

// RUN: sh -c 'spv-run --compare %s %s --entry divide --input 1 --input 0; echo status $?' 2>&1 | FileCheck %s --check-prefix=NEITHER
// NEITHER: warning: @divide is not comparable: division by zero
// NEITHER: spv-run: error: nothing could be compared
// NEITHER: status 1

// Narrow arguments and results are converted as their casts would.
// RUN: spv-opt --convert-func-to-spirv --convert-arith-to-spirv %s -o %t.wide
// RUN: spv-run --compare %s %t.wide --entry add | FileCheck %s --check-prefix=WIDE
// WIDE: @add: same on 12 of 12 inputs
// NO-UPDATE: the checks are messages

func.func @divide(%a: i32, %b: i32) -> i32 {
  %r = arith.divsi %a, %b : i32
  return %r : i32
}

func.func @add(%a: i8, %b: i8) -> i8 {
  %r = arith.addi %a, %b : i8
  return %r : i8
}

func.func @one(%m: memref<2xf32>) {
  %i = arith.constant 1 : index
  %x = arith.constant 1.0 : f32
  memref.store %x, %m[%i] : memref<2xf32>
  return
}
