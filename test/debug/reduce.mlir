// DEFINE: %{passes} = --convert-scf-to-spirv --convert-cf-to-spirv
// RUN: rm -rf %t && mkdir %t && cd %t && cp %s in.mlir
// RUN: spv-reduce --bug-compatible %{passes} in.mlir 2>&1 | FileCheck %s --check-prefix=PROGRESS
// RUN: FileCheck %s < in.reduced.mlir
// PROGRESS: [[#OPS:]] ops, and index-floordivs is guilty
// PROGRESS: ops after [[#]] tries, by
// PROGRESS: Reduced [[#OPS]] ops to 4 in [[#]] tries; the test is in in.reduced.mlir
// CHECK: {{^// RUN}}: spv-opt --bug-compatible --convert-scf-to-spirv --convert-cf-to-spirv --check-semantics %s
// CHECK: func.func
// CHECK-NEXT: index.floordivs %arg{{.}}, %arg{{.}}
// CHECK-NEXT: return

// The test fails while the fault is there, and passes without it.
// RUN: not spv-opt --bug-compatible %{passes} --check-semantics in.reduced.mlir
// RUN: spv-opt %{passes} --check-semantics in.reduced.mlir

// Without passes, it reduces for any property of the text.
// RUN: spv-reduce --quiet --test='! grep -q "%%.* = arith.xori"' -o - in.mlir 2>&1 | FileCheck %s --check-prefix=TEXT
// TEXT: {{^// RUN}}: spv-opt %s -o %t && sh -c '! grep -q "%%.* = arith.xori"' sh %t < %t
// TEXT: func.func
// TEXT-NEXT: arith.xori
// TEXT-NEXT: return

// RUN: not spv-reduce %{passes} in.mlir -o none.mlir 2>&1 | grep 'nothing to reduce' && not test -e none.mlir
// RUN: not spv-reduce --bug-compatible %{passes} in.mlir -o ./in.mlir 2>&1 | grep 'is the input' && diff %s in.mlir
// RUN: not spv-reduce --bug-compatible %{passes} in.mlir -o absent/out.mlir 2>&1 | grep 'cannot write'

func.func private @helper(%a: index, %b: index) -> index {
  %sum = index.add %a, %b
  %quotient = index.floordivs %sum, %b
  return %quotient : index
}

func.func @main(%a: index, %b: index, %c: i1, %n: i32) -> index {
  %mixed = arith.xori %a, %b : index
  %wide = arith.index_cast %n : i32 to index
  cf.cond_br %c, ^left, ^join(%mixed : index)
^left:
  %product = index.mul %wide, %a
  cf.br ^join(%product : index)
^join(%x: index):
  %chosen = scf.if %c -> index {
    %called = func.call @helper(%x, %b) : (index, index) -> index
    scf.yield %called : index
  } else {
    scf.yield %wide : index
  }
  %result = index.sub %chosen, %mixed
  return %result : index
}
