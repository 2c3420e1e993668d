// DEFINE: %{bisect} = not spv-bisect --convert-index-to-spirv %s

// RUN: echo 'CHECK''-NOT: spirv.IMul' > "%t 'checks'"
// RUN: %{bisect} --check="%t 'checks'" | FileCheck %s --check-prefixes=MUL,CHECKS
// RUN: %{bisect} --test='! grep IMul' | FileCheck %s --check-prefixes=MUL,TEST
// RUN: %{bisect} --test='! grep IMul "$1"' | FileCheck %s --check-prefixes=MUL,TEST
// RUN: printf '#!/bin/sh\n! grep IMul "$1"\n' > %t.sh && chmod +x %t.sh
// RUN: %{bisect} --test=%t.sh | FileCheck %s --check-prefixes=MUL,TEST
// MUL: error: step 3 of 5 fails the {{checks|test}}: index-mul on 'index.mul'
// CHECKS: excluded string found in input
// TEST: The test exited with status 1.

// RUN: %{bisect} --check="%t 'checks'" | tail -1 | not sh 2>&1 | grep 'excluded string'
// RUN: rm -rf %t && mkdir %t && cd %t && %{bisect} --test="! grep 'spirv.IMul'" | tail -1 | not sh | grep IMul

// RUN: %{bisect} --test='grep -q IMul "$1" && exit 1; grep -q ISub "$1" && exit 125; exit 0' | FileCheck %s --check-prefix=SKIP
// SKIP: error: step 3 of 5
// SKIP: The steps between 1 and 3 could not be judged

// RUN: spv-bisect --convert-index-to-spirv %s --test=true | grep 'None of the 5 steps fails the test'
// RUN: spv-bisect --convert-index-to-spirv %s --until=invalid | grep 'None of the 5 steps makes the IR invalid'
// RUN: %{bisect} --test=false 2>&1 | grep 'the input is bad before any step'
// RUN: %{bisect} --test='exit 128' 2>&1 | grep 'cannot be judged'
// RUN: %{bisect} --test=%t.absent 2>&1 | grep 'status 127'
// RUN: %{bisect} --check=%t.absent 2>&1 | grep 'cannot be judged'
// RUN: %{bisect} --test=true --until=invalid 2>&1 | grep 'give only one of'
// RUN: %{bisect} --until=slow 2>&1 | grep "takes wrong or invalid, not 'slow'"
// RUN: %{bisect} --with=%t.absent 2>&1 | grep 'cannot run'

func.func @f(%a: index, %b: index) -> index {
  %0 = index.add %a, %b
  %1 = index.sub %0, %b
  %2 = index.mul %1, %b
  %3 = index.and %2, %a
  %4 = index.or %3, %b
  return %4 : index
}
