// RUN: spv-opt --convert-scf-to-spirv %s | FileCheck %s
// RUN: spv-opt --convert-scf-to-spirv --bug-compatible --verify-diagnostics %s

// CHECK-LABEL: spirv.func @f(
// CHECK-SAME: %[[ARG0:.*]]: i32) "None" {
// CHECK-NEXT:   spirv.mlir.loop {
// CHECK-NEXT:     spirv.Branch ^bb1(%[[ARG0]] : i32)
// CHECK-NEXT:   ^bb1(%[[V0:.*]]: i32):
// CHECK-NEXT:     %[[V1:.*]] = builtin.unrealized_conversion_cast %[[V0]] : i32 to index
// CHECK-NEXT:     %[[V2:.*]] = spirv.SLessThan %[[V0]], %[[ARG0]] : i32
// CHECK-NEXT:     spirv.BranchConditional %[[V2]], ^bb2, ^bb3
// CHECK-NEXT:   ^bb2:
// CHECK-NEXT:     "test.use"(%[[V1]]) : (index) -> ()
// CHECK-NEXT:     %[[V3:.*]] = spirv.IAdd %[[V0]], %[[ARG0]] : i32
// CHECK-NEXT:     spirv.Branch ^bb1(%[[V3]] : i32)
// CHECK-NEXT:   ^bb3:
// CHECK-NEXT:     spirv.mlir.merge
// CHECK-NEXT:   }
// CHECK-NEXT:   spirv.Return
// CHECK-NEXT: }
func.func @f(%n: index) {
  // expected-error @+1 {{unresolved materialization from ('i32') to ('index') that remained live}}
  scf.for %i = %n to %n step %n {
    // expected-note @+1 {{see existing live user here}}
    "test.use"(%i) : (index) -> ()
  }
  return
}
