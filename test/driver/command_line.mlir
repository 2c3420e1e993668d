// One dash or two, a value after `=` or a space, and the file in any place or on standard input.
// RUN: spv-opt -canonicalize %s | FileCheck %s
// RUN: spv-opt %s --canonicalize='top-down=false max-iterations=3' | FileCheck %s
// RUN: spv-opt --canonicalize --mlir-disable-threading < %s | FileCheck %s
// RUN: spv-opt --canonicalize -o - - < %s | FileCheck %s
// RUN: spv-opt --canonicalize -o %t -- %s && FileCheck %s < %t
// RUN: spv-opt --canonicalize --o=%t --verify-each=false --verify-roundtrip %s && FileCheck %s < %t
// CHECK: return %arg0

// RUN: not spv-opt --canonicalise %s 2>&1 | FileCheck %s --check-prefix=PASS
// PASS: Unknown command line argument '--canonicalise'
// PASS-NEXT: Did you mean '--canonicalize'?
// RUN: not spv-opt --split-input-files %s 2>&1 | FileCheck %s --check-prefix=FLAG
// FLAG: Did you mean '--split-input-file'?
// RUN: not spv-opt --canonicalize=topdown=1 %s 2>&1 | FileCheck %s --check-prefix=OPTION
// OPTION: error: no such option topdown of canonicalize; did you mean 'top-down'?
// RUN: not spv-opt --canonicalize=max-iterations=many %s 2>&1 | FileCheck %s --check-prefix=NUMBER
// NUMBER: error: option 'max-iterations' of canonicalize takes a number, not 'many'
// RUN: not spv-opt --canonicalize=region-simplify=all %s 2>&1 | FileCheck %s --check-prefix=CHOICE
// CHOICE: takes one of disabled normal aggressive, not 'all'
// RUN: not spv-opt --verify-each=maybe %s 2>&1 | FileCheck %s --check-prefix=TRUTH
// TRUTH: error: --verify-each takes true or false, not 'maybe'
// RUN: not spv-opt %s -o 2>&1 | FileCheck %s --check-prefix=VALUE
// VALUE: error: -o needs a value
// RUN: not spv-opt %s other.mlir 2>&1 | FileCheck %s --check-prefix=FILES
// FILES: error: 'other.mlir' is one input file too many

// RUN: echo 'arith.adi' | not spv-opt 2>&1 | FileCheck %s --check-prefix=OP
// OP: did you mean 'arith.add{{[if]}}'?
// RUN: echo 'spv.Return' | not spv-opt 2>&1 | FileCheck %s --check-prefix=SPV
// SPV: 'spirv.Return'
// RUN: echo 'loop.yield' | not spv-opt 2>&1 | FileCheck %s --check-prefix=LOOP
// LOOP: 'scf.yield'

func.func @f(%a: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %same = arith.addi %a, %zero : i32
  return %same : i32
}
