// An entry is known by its path, before and after its conversion.
// RUN: spv-opt --convert-to-spirv %s -o %t.mlir
// RUN: spv-run %s --entry up::step --input '[5]' | FileCheck %s --check-prefix=UP
// RUN: spv-run %t.mlir --entry @up::@step --input '[5]' | FileCheck %s --check-prefix=UP
// UP: argument 0: [6]
// RUN: spv-run %t.mlir --entry __spv__down::step --input '[5]' | FileCheck %s --check-prefix=DOWN
// DOWN: argument 0: [4]

// RUN: not spv-run %t.mlir --entry step 2>&1 | FileCheck %s --check-prefix=WHICH
// WHICH: error: several functions are named @step; choose one with --entry: up::step, down::step

// RUN: spv-run --compare %s %t.mlir | FileCheck %s --check-prefix=SAME
// SAME: @up::step: same on 12 of 12 inputs
// SAME: @down::step: same on 12 of 12 inputs
// SAME: @scale: same on 12 of 12 inputs
// RUN: spv-bisect --convert-to-spirv %s
// RUN: spv-opt --convert-to-spirv --check-semantics %s -o /dev/null

// A fault in the first of two namesakes is seen.
// RUN: sed 's/arith[.]addi/arith.ori/' %s > %t.wrong
// RUN: not spv-run --compare %t.wrong %t.mlir 2>&1 | FileCheck %s --check-prefix=WRONG
// WRONG: error: @up::step differs

// A binary has no module name, so the user must say which of the two it is.
// RUN: spv-translate --serialize-spirv --module=__spv__down %t.mlir -o %t.spv
// RUN: spv-run --compare %s %t.spv --entry down::step
// RUN: not spv-run --compare %s %t.spv 2>&1 | FileCheck %s --check-prefix=UNNAMED
// UNNAMED: error: there is no function @up::step with a body
// UNNAMED-NOT: differs

// RUN: spv-opt --convert-to-spirv=use-64bit-index %s -o %t.wide
// RUN: spv-run --compare %s %t.wide | FileCheck %s --check-prefix=SAME
// NO-UPDATE: the checks are results

gpu.module @up {
  gpu.func @step(%a: memref<1xi32>) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    %i = gpu.thread_id x
    %one = arith.constant 1 : i32
    %x = memref.load %a[%i] : memref<1xi32>
    %y = arith.addi %x, %one : i32
    memref.store %y, %a[%i] : memref<1xi32>
    gpu.return
  }
}

gpu.module @down {
  gpu.func @step(%a: memref<1xi32>) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    %i = gpu.thread_id x
    %one = arith.constant 1 : i32
    %x = memref.load %a[%i] : memref<1xi32>
    %y = arith.subi %x, %one : i32
    memref.store %y, %a[%i] : memref<1xi32>
    gpu.return
  }
  gpu.func @scale(%unused: i32, %a: memref<2xindex>, %n: index) kernel
      attributes {known_block_size = array<i32: 2, 1, 1>} {
    %i = gpu.thread_id x
    %x = memref.load %a[%i] : memref<2xindex>
    %y = arith.muli %x, %n : index
    memref.store %y, %a[%i] : memref<2xindex>
    gpu.return
  }
}
