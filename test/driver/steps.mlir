// RUN: spv-opt --convert-index-to-spirv --count-steps %s -o %t 2>&1 | FileCheck %s --check-prefix=COUNT
// COUNT: 3 steps

// RUN: spv-opt --convert-index-to-spirv --stop-after-step=0 %s | FileCheck %s --check-prefixes=ADD,MUL,SUB
// RUN: spv-opt --convert-index-to-spirv --stop-after-step=1 %s | FileCheck %s --check-prefixes=IADD,MUL,SUB
// RUN: spv-opt --convert-index-to-spirv --stop-after-step 2 %s | FileCheck %s --check-prefixes=IADD,IMUL,SUB
// RUN: spv-opt --convert-index-to-spirv --stop-after-step=99 %s | FileCheck %s --check-prefixes=IADD,IMUL,ISUB
// Steps are numbered across passes.
// RUN: spv-opt --convert-index-to-spirv --convert-func-to-spirv --stop-after-step=3 %s | FileCheck %s --check-prefixes=FUNC,ISUB
// FUNC: func.func
// ADD: index.add
// IADD: spirv.IAdd
// MUL: index.mul
// IMUL: spirv.IMul
// SUB: index.sub
// ISUB: spirv.ISub

// RUN: not spv-opt --convert-index-to-spirv --disable-pattern='index-m?l' %s 2>&1 | FileCheck %s --check-prefix=LEFT
// RUN: not spv-opt --convert-index-to-spirv --only-pattern=index-add,index-sub %s 2>&1 | FileCheck %s --check-prefix=LEFT
// RUN: not spv-opt --convert-index-to-spirv --only-pattern=index-add --only-pattern='*-sub' %s 2>&1 | FileCheck %s --check-prefix=LEFT
// LEFT: error: failed to legalize operation 'index.mul'

// RUN: not spv-opt --disable-pattern=index-add,index-mull %s 2>&1 | FileCheck %s --check-prefix=TYPO
// RUN: not spv-opt --only-pattern=index-mull %s 2>&1 | FileCheck %s --check-prefix=TYPO
// TYPO: error: 'index-mull' matches no pattern; did you mean 'index-mul'?
// RUN: not spv-opt --only-pattern='zzz*' %s 2>&1 | FileCheck %s --check-prefix=NOTHING
// NOTHING: error: 'zzz*' matches no pattern; spv-opt --list-patterns shows them all
// RUN: not spv-opt --stop-after-step=-1 %s 2>&1 | FileCheck %s --check-prefix=NEGATIVE
// NEGATIVE: error: --stop-after-step takes a number from 0 up, not '-1'

func.func @f(%a: index, %b: index) -> index {
  %sum = index.add %a, %b
  %product = index.mul %sum, %b
  %rest = index.sub %product, %a
  return %rest : index
}
