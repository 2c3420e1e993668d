// RUN: spv-opt --inline %s | FileCheck %s
// RUN: spv-opt --inline %s --bug-compatible | FileCheck %s --check-prefix=MLIR

gpu.module @kernels {
  func.func private @put(%data: memref<i32>, %x: i32) {
    memref.store %x, %data[] : memref<i32>
    return
  }
  // CHECK: gpu.func @kernel
  // CHECK-NEXT: memref.store
  // MLIR: gpu.func @kernel
  // MLIR-NEXT: func.call @put
  gpu.func @kernel(%data: memref<i32>, %x: i32) kernel {
    func.call @put(%data, %x) : (memref<i32>, i32) -> ()
    gpu.return
  }
}
