// A helper's return that is SPIR-V already does not leave the caller once it is inlined.
// RUN: spv-opt --convert-to-spirv %s | spv-run --input [3,0] | FileCheck %s

// CHECK: [3, 6]
func.func private @first(%m: memref<2xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %x = memref.load %m[%c0] : memref<2xi32>
  spirv.ReturnValue %x : i32
}

func.func private @set_second(%m: memref<2xi32>, %x: i32) {
  %c1 = arith.constant 1 : index
  memref.store %x, %m[%c1] : memref<2xi32>
  spirv.Return
}

func.func @main(%m: memref<2xi32>) {
  %x = func.call @first(%m) : (memref<2xi32>) -> i32
  func.call @set_second(%m, %x) : (memref<2xi32>, i32) -> ()
  %twice = arith.addi %x, %x : i32
  func.call @set_second(%m, %twice) : (memref<2xi32>, i32) -> ()
  return
}
