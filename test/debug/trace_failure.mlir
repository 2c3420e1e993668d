// REQUIRES: playwright
// RUN: not spv-opt --convert-to-spirv --trace-html=%t.html %s
// RUN: node %S/Inputs/drive_page.js failure %t.html

// The bisector's page says so too, as does one of a run that fails its checks.
// RUN: not spv-bisect --convert-to-spirv --trace-html=%t.html %s
// RUN: grep '"errors":".*failed to legalize' %t.html
// RUN: not spv-opt --bug-compatible --convert-to-spirv --check-semantics --trace-html=%t.html %root/docs/examples/tiles.mlir
// RUN: grep '"errors":".*changes the result: index-floordivs' %t.html

func.func @f(%data: memref<1xf64>) {
  %i = arith.constant 0 : index
  %x = memref.load %data[%i] : memref<1xf64>
  %y = math.tanh %x : f64
  memref.store %y, %data[%i] : memref<1xf64>
  return
}
