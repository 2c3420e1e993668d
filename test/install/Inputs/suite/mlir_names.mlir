// MLIR's lowering of this op is wrong, so the two modes differ.
// RUN: spv-opt --convert-index-to-spirv %S/floordivs.mlir > %t.right
// RUN: spv-opt --convert-index-to-spirv %S/floordivs.mlir --bug-compatible > %t.mlir
// RUN: not cmp %t.right %t.mlir
// RUN: mlir-opt --convert-index-to-spirv %S/floordivs.mlir | cmp - %t.mlir
// RUN: mlir-opt --convert-index-to-spirv %S/floordivs.mlir --bug-compatible=false | cmp - %t.right
// RUN: mlir-opt --version | grep '^spv-opt'
// RUN: mlir-translate --version | grep '^spv-translate'
