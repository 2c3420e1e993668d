// RUN: spv-opt --convert-arith-to-spirv --convert-cf-to-spirv --check-semantics %s -o %t.mlir
// RUN: not grep -E 'cf\.' %t.mlir
// RUN: spv-opt --convert-cf-to-spirv --bug-compatible %s | FileCheck %s --check-prefix=MLIR
// MLIR: cf.switch

// The target lacks i8, where 100 + 100 is -56.
// RUN: spv-run %t.mlir --input 100 --input 1 --input 2 | FileCheck %s --check-prefix=CASE
// RUN: spv-run %t.mlir --input 5 --input 1 --input 2 | FileCheck %s --check-prefix=DEFAULT
// CASE: result 0: 2
// DEFAULT: result 0: 1
func.func @switch(%half: i8, %a: i32, %b: i32) -> i32 {
  %flag = arith.addi %half, %half : i8
  cf.switch %flag : i8, [default: ^exit(%a : i32), 4: ^twice, -56: ^exit(%b : i32)]
^twice:
  %sum = arith.addi %b, %b : i32
  cf.br ^exit(%sum : i32)
^exit(%r: i32):
  return %r : i32
}
