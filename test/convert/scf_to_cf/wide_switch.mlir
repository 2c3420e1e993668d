// RUN: spv-opt --convert-scf-to-cf %s | spv-run - --input 4294967297 | FileCheck %s
// RUN: spv-opt --bug-compatible --convert-scf-to-cf %s | spv-run - --input 4294967297 | FileCheck %s --check-prefix=MLIR
// CHECK: result 0: 0
// MLIR:  result 0: 1

func.func @select(%x: index) -> i32 {
  %r = scf.index_switch %x -> i32
  case 1 {
    %one = arith.constant 1 : i32
    scf.yield %one : i32
  }
  default {
    %zero = arith.constant 0 : i32
    scf.yield %zero : i32
  }
  return %r : i32
}
