// RUN: not spv-opt --convert-to-spirv --allow-unregistered-dialect --split-input-file %s 2>&1 | FileCheck %s --implicit-check-not=UNKNOWN
// RUN: spv-opt --bug-compatible --convert-to-spirv --allow-unregistered-dialect --split-input-file %s 2> %t || FileCheck %s --check-prefix=MLIR < %t

// CHECK: see current operation: "other.op"(%old_arg1)
// MLIR: see current operation: "other.op"(<<UNKNOWN SSA VALUE>>)
func.func @replaced_argument(%other: memref<4xf32>, %data: memref<4xf32>) {
  "other.op"(%data) : (memref<4xf32>) -> ()
  return
}

// -----

// CHECK: see current operation: "func.func"() {{.*}} ({...}) : () -> (){{$}}
// MLIR: see current operation:
// MLIR-COUNT-8: "arith.addi"
"func.func"() <{sym_name = "long", function_type = () -> ()}> ({
^bb0(%0: i32):
  %1 = arith.addi %0, %0 : i32
  %2 = arith.addi %1, %0 : i32
  %3 = arith.addi %2, %0 : i32
  %4 = arith.addi %3, %0 : i32
  %5 = arith.addi %4, %0 : i32
  %6 = arith.addi %5, %0 : i32
  %7 = arith.addi %6, %0 : i32
  %8 = arith.addi %7, %0 : i32
  func.return
}) : () -> ()

// -----

// CHECK: see current operation: %0:200 = "arith.constant"() {{.*}} ... {{.*}} i32){{$}}
%0:200 = "arith.constant"() <{value = 1 : i32}> : () -> (i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32,
  i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32,
  i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32,
  i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32,
  i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32,
  i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32,
  i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32,
  i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32,
  i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32,
  i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32)
