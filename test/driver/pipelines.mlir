// RUN: spv-opt --pass-pipeline='builtin.module(func.func(cse))' %s | FileCheck %s --check-prefixes=OUTER-MERGED,INNER-KEPT
// RUN: spv-opt -p 'builtin.module( builtin.module( any(cse) ) )' %s | FileCheck %s --check-prefixes=OUTER-KEPT,INNER-MERGED
// RUN: spv-opt -p 'any(canonicalize{top-down=false max-iterations=1},cse)' %s | FileCheck %s --check-prefixes=OUTER-MERGED,INNER-MERGED
// RUN: spv-opt -p 'builtin.module()' %s | FileCheck %s --check-prefixes=OUTER-KEPT,INNER-KEPT
// OUTER-MERGED: return %0, %0 : i32
// OUTER-KEPT: return %0, %1 : i32
// INNER-MERGED: return %0, %0 : i64
// INNER-KEPT: return %0, %1 : i64

// RUN: spv-opt --canonicalize=top-down=false --spirv-update-vce --dump-pass-pipeline %s -o %t 2>&1 | FileCheck %s --check-prefix=DUMP
// DUMP: builtin.module(canonicalize{top-down=false},spirv.module(spirv-update-vce))

// RUN: not spv-opt -p cse %s 2>&1 | FileCheck %s --check-prefix=ANCHOR
// ANCHOR: error: expected pass pipeline to be wrapped with the anchor operation type
// RUN: not spv-opt -p 'builtin.module(func.func(cse)' %s 2>&1 | FileCheck %s --check-prefix=OPEN
// OPEN: error: encountered unbalanced parentheses
// RUN: not spv-opt -p 'builtin.module(cse{)' %s 2>&1 | FileCheck %s --check-prefix=BRACE
// BRACE: error: missing closing '}'
// RUN: not spv-opt -p 'builtin.module(cse{} cse)' %s 2>&1 | FileCheck %s --check-prefix=COMMA
// COMMA: error: expected ',' after parsing pipeline, before 'cse'
// RUN: not spv-opt -p 'builtin.module(symbol-dec)' %s 2>&1 | FileCheck %s --check-prefix=TYPO
// RUN: not spv-opt --mlir-print-ir-after=symbol-dec %s 2>&1 | FileCheck %s --check-prefix=TYPO
// TYPO: error: 'symbol-dec' does not refer to a registered pass or pass pipeline; did you mean 'symbol-dce'?
// RUN: not spv-opt -p 'builtin.module(spirv-update-vce)' %s 2>&1 | FileCheck %s --check-prefix=NEST
// NEST: restricted to 'spirv.module' on a PassManager intended to run on 'builtin.module', did you intend to nest?
// RUN: not spv-opt -p 'func.func(cse)' %s 2>&1 | FileCheck %s --check-prefix=TOP
// TOP: error: can't run 'func.func' pass manager on 'builtin.module' op
// RUN: not spv-opt -p 'builtin.module(func.func(arith.addi(cse)))' %s 2>&1 | FileCheck %s --check-prefix=ISOLATED
// ISOLATED: error: 'arith.addi' op trying to schedule a pass on an operation not marked as 'IsolatedFromAbove'
// RUN: not spv-opt -p 'builtin.module(cse)' --cse %s 2>&1 | FileCheck %s --check-prefix=BOTH
// BOTH: error: '-pass-pipeline' option can't be used with individual pass options

// RUN: spv-opt --cse --symbol-dce --mlir-print-ir-before-all --mlir-print-ir-after=cse %s -o %t 2>&1 | FileCheck %s --check-prefix=DUMPS --implicit-check-not=Dump
// RUN: spv-opt --cse --symbol-dce --mlir-print-ir-before=cse,symbol-dce --mlir-print-ir-after-all --mlir-print-ir-after-change %s -o %t 2>&1 | FileCheck %s --check-prefix=DUMPS --implicit-check-not=Dump
// DUMPS: IR Dump Before {{.*}} (cse)
// DUMPS: return %0, %1 : i32
// DUMPS: IR Dump After {{.*}} (cse)
// DUMPS: return %0, %0 : i32
// DUMPS: IR Dump Before {{.*}} (symbol-dce)
// RUN: spv-opt -p 'builtin.module(func.func(cse))' --mlir-print-ir-after-all %s -o %t 2>&1 | not grep @inner
// RUN: spv-opt -p 'builtin.module(func.func(cse))' --mlir-print-ir-after-all --mlir-print-ir-module-scope %s -o %t 2>&1 | grep @inner
// RUN: not spv-opt --cse --convert-arith-to-spirv --mlir-print-ir-after-failure %s 2>&1 | FileCheck %s --check-prefix=FAILURE --implicit-check-not=Dump
// FAILURE: IR Dump After {{.*}} Failed (convert-arith-to-spirv)

// RUN: spv-opt --cse --mlir-timing %s -o %t 2>&1 | FileCheck %s --check-prefix=TIMING
// TIMING: Total Execution Time: {{[0-9.]+}} seconds
// TIMING: %) Parser
// TIMING-NEXT: %) cse
// TIMING-NEXT: %) Output
// TIMING-NEXT: (100.0%) Total

func.func @outer(%a: i32) -> (i32, i32) {
  %x = arith.addi %a, %a : i32
  %y = arith.addi %a, %a : i32
  return %x, %y : i32, i32
}

module {
  func.func @inner(%a: i64) -> (i64, i64) {
    %x = arith.addi %a, %a : i64
    %y = arith.addi %a, %a : i64
    return %x, %y : i64, i64
  }
}
