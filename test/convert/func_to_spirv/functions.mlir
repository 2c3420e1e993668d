// RUN: spv-opt --convert-func-to-spirv %s | FileCheck %s --check-prefixes=CHECK,EMULATED
// RUN: spv-opt --convert-func-to-spirv --bug-compatible %s | FileCheck %s --check-prefixes=CHECK,MLIR
// RUN: spv-opt --convert-func-to-spirv="emulate-lt-32-bit-scalar-types=false emulate-unsupported-float-types=false" %s | FileCheck %s --check-prefixes=CHECK,EXACT

// CHECK-LABEL: spirv.func @declared(i32, f32) -> i32 "None" attributes {sym_visibility = "private"}
func.func private @declared(index, vector<1xf32>) -> index

// CHECK-LABEL: spirv.func @caller(
// CHECK-SAME: %[[ARG0:.*]]: i32 {test.note}, %[[ARG1:.*]]: f32) -> i32 "None" attributes {test.kept} {
// CHECK-NEXT:   %[[V0:.*]] = spirv.FunctionCall @declared(%[[ARG0]], %[[ARG1]]) : (i32, f32) -> i32
// CHECK-NEXT:   spirv.FunctionCall @nothing() : () -> ()
// CHECK-NEXT:   spirv.ReturnValue %[[V0]] : i32
// CHECK-NEXT: }
func.func @caller(%i: index {test.note}, %v: vector<1xf32>) -> index attributes {test.kept} {
  %r = call @declared(%i, %v) : (index, vector<1xf32>) -> index
  call @nothing() : () -> ()
  return %r : index
}

// CHECK-LABEL: spirv.func @nothing() "None" {
// CHECK-NEXT:   spirv.Return
// CHECK-NEXT: }
func.func @nothing() {
  return
}

// EMULATED-LABEL: spirv.func @narrow(i32, f32) -> i32 "None" attributes {sym_visibility = "private"}
// MLIR-LABEL: spirv.func @narrow(i32, f32) -> i32 "None" attributes {sym_visibility = "private"}
// EXACT-LABEL: func.func private @narrow(i8, f16) -> i16
func.func private @narrow(i8, f16) -> i16

// EMULATED-LABEL: spirv.func @small_float(i32) "None" attributes {sym_visibility = "private"}
// MLIR-LABEL: spirv.func @small_float(i8) "None" attributes {sym_visibility = "private"}
// EXACT-LABEL: func.func private @small_float(f8E4M3FN)
func.func private @small_float(f8E4M3FN)

// CHECK-LABEL: func.func private @too_wide(i64)
func.func private @too_wide(i64)
