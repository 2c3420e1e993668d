// DEFINE: %{passes} = --canonicalize --convert-index-to-spirv --convert-func-to-spirv
// DEFINE: %{bisect} = sh -c '"$@"; echo "status $?"' sh spv-bisect %{passes} %s

// RUN: %{bisect} --bug-compatible | FileCheck %s
// CHECK: bisect.mlir:[[#]]:15: error: step 4 of 7 changes the result: index-floordivs on 'index.floordivs'
// CHECK-NEXT: %quotient = index.floordivs
// CHECK: index-floordivs runs in --convert-index-to-spirv, and is defined at {{.*}}quirks.c:[[#]].
// CHECK: - {{.*}} = index.floordivs
// CHECK-NOT: {{^[-+].*index.sub}}
// CHECK: + {{.*}} = spirv.SDiv
// CHECK: @divide: result 0 is [[ACTUAL:-?[0-9]+]] instead of [[WANTED:-?[0-9]+]]
// CHECK-NEXT: input 0:
// CHECK-NEXT: input 1:
// CHECK-NEXT: wanted result 0: [[WANTED]]
// CHECK-NEXT: actual result 0: [[ACTUAL]]
// CHECK: status 2

// The command that it prints shows the fault, which one step earlier is not there.
// RUN: %{bisect} --bug-compatible | grep '^  spv-opt' > %t.sh
// RUN: not sh %t.sh 2>&1 | grep 'step 4 of 4 changes the result'
// RUN: sed 's/step=4/step=3/' %t.sh | sh

// RUN: %{bisect} | FileCheck %s --check-prefix=RIGHT
// RUN: %{bisect} --bug-compatible --entry=harmless | FileCheck %s --check-prefix=RIGHT
// RUN: %{bisect} --bug-compatible --entry=divide --input=7 --input=2 | FileCheck %s --check-prefix=RIGHT
// RIGHT: None of the 7 steps changes the result.
// RIGHT-NEXT: status 0

// RUN: %{bisect} --bug-compatible --entry=divide --input=-9 --input=2 --json | sed '$d' | %python -m json.tool | FileCheck %s --check-prefix=JSON
// JSON: "step": 4,
// JSON: "pattern": "index-floordivs",
// JSON: "op": "index.floordivs",
// JSON: "line": [[#]],
// JSON: "replay": "spv-opt {{.*}} --stop-after-step=4 --check-semantics --entry=divide --input=-9 --input=2
// JSON: "wanted": [
// JSON-NEXT: "7"
// RUN: %{bisect} --json | FileCheck %s --check-prefix=NULL
// NULL: {"format":"spv-bisect","version":1,"step":null,"pattern":null,"op":null,"line":null,

// RUN: %{bisect} --entry=divide --input=0 --input=0 2>&1 | FileCheck %s --check-prefix=UNDEFINED
// UNDEFINED: error: there is nothing to compare
// UNDEFINED-NEXT: @divide: {{.*}}zero
// UNDEFINED-NEXT: status 1
// RUN: %{bisect} --entry=divide --input=1 2>&1 | FileCheck %s --check-prefix=COUNT
// COUNT: @divide needs one --input for each of its 2 arguments, but got 1
// RUN: %{bisect} --entry=absent 2>&1 | grep 'there is no function @absent'
// RUN: %{bisect} --groups=0 2>&1 | grep 'one to three positive numbers'
// RUN: not spv-bisect %s 2>&1 | grep 'name the passes'
// RUN: echo 'func.func @f(' | not spv-bisect --cse 2>&1 | grep '^<stdin>:1:.*error'
// RUN: %{bisect} --disable-pattern=index-sub 2>&1 | FileCheck %s --check-prefix=FAILS
// FAILS: error: failed to legalize operation 'index.sub'
// FAILS: status 1

// RUN: spv-opt %{passes} --check-semantics %s | grep spirv.ISub
// RUN: not spv-opt %{passes} --check-semantics --bug-compatible %s 2>&1 | grep 'error: step 4 of 7 changes the result'

// RUN: %if playwright %{ %{bisect} --bug-compatible --trace-html=%t.html && node %S/Inputs/drive_page.js guilty %t.html %}

func.func @harmless(%a: index, %b: index) -> index {
  %zero = index.constant 0
  %same = index.add %a, %zero
  %product = index.mul %same, %b
  return %product : index
}

func.func @divide(%a: index, %b: index) -> index {
  %quotient = index.floordivs %a, %b
  %rest = index.sub %b, %quotient
  return %rest : index
}
