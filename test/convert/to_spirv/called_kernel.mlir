// A kernel may call another, and read a table in any memory space.
// RUN: spv-opt --convert-to-spirv %s -o %t.vulkan
// RUN: spv-translate --serialize-spirv --validate=vulkan1.1 %t.vulkan -o %t.spv
// RUN: spv-run %t.spv --entry twice --input 1 | FileCheck %s
// RUN: spv-opt --convert-to-spirv=target=opencl2.0 %s -o %t.opencl
// RUN: spv-translate --serialize-spirv --validate=opencl2.0 %t.opencl -o %t.spv
// RUN: spv-run %t.spv --entry twice --input 1 | FileCheck %s
// NO-UPDATE: the checks are values
// CHECK: argument 0: [3]

memref.global constant @successors : memref<4xindex, 4> = dense<[1, 2, 3, 0]>
func.func @twice(%state: memref<1xindex>) attributes {gpu.kernel} {
  func.call @once(%state) : (memref<1xindex>) -> ()
  func.call @once(%state) : (memref<1xindex>) -> ()
  return
}
func.func @once(%state: memref<1xindex>) attributes {gpu.kernel} {
  %c0 = arith.constant 0 : index
  %table = memref.get_global @successors : memref<4xindex, 4>
  %old = memref.load %state[%c0] : memref<1xindex>
  %new = memref.load %table[%old] : memref<4xindex, 4>
  memref.store %new, %state[%c0] : memref<1xindex>
  return
}
