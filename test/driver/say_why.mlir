// RUN: not spv-opt --convert-arith-to-spirv --split-input-file %s 2>&1 | FileCheck %s
// The notes that give reasons need no expected-note.
// RUN: spv-opt --convert-arith-to-spirv --split-input-file --verify-diagnostics %s

// CHECK: error: failed to legalize operation 'arith.addi'
// CHECK: note: pattern 'arith-addi' did not apply: {{.*}}'i64'{{.*}}Int64
func.func @lacks_capability(%a: i64) -> i64 {
  %sum = arith.addi %a, %a : i64 // expected-error {{failed to legalize}}
  return %sum : i64
}

// -----

// CHECK: error: failed to legalize operation 'arith.muli'
// CHECK: note: pattern 'arith-muli' did not apply: {{.*}}'vector<5xi32>'
func.func @odd_type(%a: vector<5xi32>) -> vector<5xi32> {
  %square = arith.muli %a, %a : vector<5xi32> // expected-error {{failed to legalize}}
  return %square : vector<5xi32>
}
