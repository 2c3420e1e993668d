// A stand-in with MLIR 22's faults.
// RUN: printf '#!/bin/sh\nexec spv-opt --bug-compatible "$@"\n' > %t.sh && chmod +x %t.sh
// DEFINE: %{passes} = --cse --convert-scf-to-spirv
// RUN: not spv-bisect --with=%t.sh %{passes} --entry=sum %s | FileCheck %s --check-prefix=LOOP
// RUN: not spv-bisect --with=%t.sh -p 'builtin.module(func.func(cse),convert-scf-to-spirv)' --entry=divide %s | FileCheck %s --check-prefix=DIVIDE
// RUN: not spv-bisect --with=%t.sh %{passes} --entry=divide --json %s | %python -m json.tool | grep '"op": "index.floordivs"'
// RUN: spv-bisect --with=spv-opt %{passes} %s | grep 'None of the 2 passes changes the result'
// RUN: not spv-bisect --with=false %{passes} %s 2>&1 | grep "error: 'false --cse' failed"

func.func @sum(%count: i32, %start: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %first = arith.muli %start, %start : i32
  // LOOP: with.mlir:[[#@LINE+1]]:12: error: {{.*}} changes the result in --convert-scf-to-spirv, pass 2 of 2: 'scf.for' is the first op to differ, and gives undef instead of
  %total = scf.for %i = %zero to %count step %one iter_args(%sum = %first) -> i32 : i32 {
    %next = arith.addi %sum, %i : i32
    scf.yield %next : i32
  }
  %twice = arith.addi %total, %total : i32
  return %twice : i32
}

func.func @divide(%a: index, %b: index) -> index {
  %less = index.sub %a, %b
  // DIVIDE: with.mlir:[[#@LINE+1]]:15: error: {{.*}} pass 2 of 2: 'index.floordivs' is the first op to differ
  %quotient = index.floordivs %less, %b
  %more = index.add %quotient, %a
  return %more : index
}

// The reducer keeps the pass and the op that differ, and writes a test for that program.
// RUN: spv-reduce --with=%t.sh %{passes} --entry=divide %s -o %t.mlir
// RUN: FileCheck %s --check-prefix=REDUCED --implicit-check-not=index.add --implicit-check-not=scf.for < %t.mlir
// REDUCED: {{RUN}}: spv-bisect --cse --convert-scf-to-spirv --with={{.*}}.sh --entry=divide %s
// REDUCED: convert-scf-to-spirv of 'index.floordivs' changes the result
// REDUCED: = index.floordivs
