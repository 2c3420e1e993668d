// RUN: rm -rf %t && mkdir %t && cd %t && cp %S/Inputs/division.mlir own.mlir
// RUN: not spv-bisect --load-patterns=own.mlir --convert-to-spirv --json --trace-html=page.html %s | FileCheck %s
// CHECK: "pattern":"remainder_without_sign"
// CHECK-SAME: "pattern_file":"own.mlir","pattern_line":23
// CHECK-SAME: "replay":"spv-opt --load-patterns=own.mlir --convert-to-spirv
// RUN: grep '"pattern":"lower_distance".*"pattern_file":"own.mlir"' page.html

// No output replaces the patterns.
// RUN: not spv-opt --load-patterns=own.mlir %s -o own.mlir 2>&1 | grep 'is an input'

// A reduced test and a reproducer work without the file.
// RUN: spv-reduce --quiet --load-patterns=own.mlir --convert-to-spirv %s -o small.mlir
// RUN: spv-opt --load-patterns=own.mlir --convert-to-spirv --mlir-generate-reproducer=again.mlir %s -o first.mlir
// RUN: mv own.mlir gone.mlir
// RUN: spv-opt --run-reproducer again.mlir | diff - first.mlir
// RUN: not grep lower_distance small.mlir
// RUN: sed -n 's,^// RUN. ,,p' small.mlir | sed 's/%%s/small.mlir/; s/%%t/spare/' > small.sh
// RUN: not sh -e small.sh 2>&1 | grep 'changes the result: remainder_without_sign'

// Patterns on the command line take the place of a reproducer's.
// RUN: sed 's/arith.remui %%x, %%eight/spirv.SRem %%x, %%eight/' gone.mlir > other.mlir
// RUN: spv-opt --run-reproducer --load-patterns=other.mlir again.mlir | grep spirv.SRem

func.func @kernel(%data: memref<2xi32>) {
  %first = arith.constant 0 : index
  %second = arith.constant 1 : index
  %eight = arith.constant 8 : i32
  %x = memref.load %data[%first] : memref<2xi32>
  %y = memref.load %data[%second] : memref<2xi32>
  %far = "my.distance"(%x, %y) : (i32, i32) -> i32
  %rest = arith.remsi %far, %eight : i32
  memref.store %rest, %data[%first] : memref<2xi32>
  return
}
