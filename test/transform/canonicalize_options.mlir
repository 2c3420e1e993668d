// RUN: spv-opt --canonicalize=test-convergence %s | FileCheck %s --check-prefixes=CHECK,FOLDED,JOINED,LIVE
// RUN: spv-opt --canonicalize='top-down=false max-iterations=-1' %s | FileCheck %s --check-prefixes=CHECK,FOLDED,JOINED,LIVE
// RUN: spv-opt --canonicalize=region-simplify=disabled %s | FileCheck %s --check-prefixes=CHECK,FOLDED,JOINED,DEAD
// RUN: spv-opt --canonicalize='disable-patterns=arith-*,index-*' %s | FileCheck %s --check-prefixes=CHECK,FOLDED,APART
// RUN: spv-opt --canonicalize='enable-patterns=cf-*' %s | FileCheck %s --check-prefixes=CHECK,FOLDED,APART
// RUN: spv-opt --canonicalize=max-num-rewrites=0 %s | FileCheck %s --check-prefixes=CHECK,UNFOLDED,APART
// RUN: spv-opt --canonicalize --disable-pattern='fold-*' %s | FileCheck %s --check-prefixes=CHECK,UNFOLDED,JOINED
// RUN: not spv-opt --canonicalize='max-iterations=1 test-convergence' %s 2>&1 | FileCheck %s --check-prefix=UNSETTLED
// UNSETTLED: error: canonicalization did not converge in 1 rounds
// NO-UPDATE: the prefixes name what each option does

// CHECK-LABEL: @fold
// FOLDED-NEXT: return %arg0
// UNFOLDED-NEXT: arith.andi
func.func @fold(%a: i32) -> i32 {
  %same = arith.andi %a, %a : i32
  return %same : i32
}

// CHECK-LABEL: @pattern
// JOINED: arith.addi %arg0, %c3_i32
// APART: arith.addi %arg0, %c1_i32
func.func @pattern(%a: i32) -> i32 {
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %x = arith.addi %a, %one : i32
  %y = arith.addi %x, %two : i32
  return %y : i32
}

// CHECK-LABEL: @dead_cycle
// LIVE-NOT: arith.muli
// DEAD: arith.muli
func.func @dead_cycle(%a: i32) {
  cf.br ^loop(%a : i32)
^loop(%x: i32):
  %next = arith.muli %x, %x : i32
  %again = "test.decide"() : () -> i1
  cf.cond_br %again, ^loop(%next : i32), ^done
^done:
  return
}
