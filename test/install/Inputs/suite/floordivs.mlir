// RUN: spv-opt --convert-index-to-spirv %s | FileCheck %s

func.func @floordivs(%a: index, %b: index) -> index {
  %0 = index.floordivs %a, %b
  return %0 : index
}
