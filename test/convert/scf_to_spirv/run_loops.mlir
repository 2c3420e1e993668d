// RUN: spv-opt --convert-scf-to-spirv %s -o %t.mlir
// RUN: spv-opt --convert-scf-to-spirv --bug-compatible %s -o %t.theirs.mlir

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>} {
  // RUN: spv-run %t.mlir --entry zero_trips --input 0 --input 7 | FileCheck %s --check-prefix=ZERO
  // RUN: not spv-run --compare %s %t.theirs.mlir --entry zero_trips --input 0 --input 7 2>&1 | FileCheck %s --check-prefix=UNDEFINED
  // ZERO: result 0: 7
  // UNDEFINED: @zero_trips differs: {{.*}}undefined
  func.func @zero_trips(%n: index, %x: i32) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %r = scf.for %i = %c0 to %n step %c1 iter_args(%value = %x) -> i32 {
      %twice = arith.addi %value, %value : i32
      scf.yield %twice : i32
    }
    return %r : i32
  }

  // The target lacks i8. 100 + 100 is -56 there, so the loop runs from -56 to 4.
  // RUN: spv-run %t.mlir --entry emulated_counter --input 100 | FileCheck %s --check-prefix=EMULATED
  // RUN: not spv-run --compare %s %t.theirs.mlir --entry emulated_counter --input 100
  // EMULATED: result 0: 15
  func.func @emulated_counter(%half: i8) -> i32 {
    %from = arith.addi %half, %half : i8
    %four = arith.constant 4 : i8
    %zero = arith.constant 0 : i32
    %one = arith.constant 1 : i32
    %trips = scf.for %i = %from to %four step %four iter_args(%count = %zero) -> i32 : i8 {
      %next = arith.addi %count, %one : i32
      scf.yield %next : i32
    }
    return %trips : i32
  }
}
