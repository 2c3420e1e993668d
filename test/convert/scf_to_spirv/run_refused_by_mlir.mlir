// RUN: spv-opt --convert-scf-to-spirv --check-semantics %s -o %t.mlir
// RUN: not grep -E 'scf\.' %t.mlir
// RUN: spv-opt --convert-scf-to-spirv --bug-compatible %s | FileCheck %s --check-prefix=MLIR
// MLIR: scf.index_switch
// MLIR: scf.execute_region

// RUN: spv-run %t.mlir --entry switch --input=-3 --input 5 | FileCheck %s --check-prefix=CASE
// RUN: spv-run %t.mlir --entry switch --input 9 --input 5 | FileCheck %s --check-prefix=DEFAULT
// CASE: result 0: 25
// DEFAULT: result 0: 5
func.func @switch(%which: index, %x: i32) -> i32 {
  %r = scf.index_switch %which -> i32
  case 1 {
    %twice = arith.addi %x, %x : i32
    scf.yield %twice : i32
  }
  case -3 {
    %square = arith.muli %x, %x : i32
    scf.yield %square : i32
  }
  default {
    scf.yield %x : i32
  }
  return %r : i32
}

// RUN: spv-run %t.mlir --entry region --input 6 | FileCheck %s --check-prefix=REGION
// REGION: result 0: 36
func.func @region(%x: i32) -> i32 {
  %r = scf.execute_region -> i32 {
    %square = arith.muli %x, %x : i32
    scf.yield %square : i32
  }
  return %r : i32
}
