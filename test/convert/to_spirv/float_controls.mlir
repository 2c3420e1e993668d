// REQUIRES: spirv-val-2025
// RUN: spv-opt --convert-to-spirv='features=float16,float-controls' %s -o %t
// RUN: FileCheck %s --check-prefixes=CHECK,NATIVE --implicit-check-not='"SignedZero' < %t
// RUN: spv-translate --serialize-spirv --module=0 %t -o %t.spv && spirv-val --target-env vulkan1.1 %t.spv
// RUN: spv-run --compare %s %t
// RUN: spv-opt --convert-to-spirv=target=vulkan1.4 %s | FileCheck %s --implicit-check-not='"SignedZero'
// RUN: spv-opt --convert-to-spirv=target=vulkan1.3 %s | not grep '"SignedZero'
// RUN: spv-opt --convert-to-spirv=target=vulkan1.4 --disable-pattern=to-spirv-preserve-special-floats %s \
// RUN:   | not grep '"SignedZero'
// A module that has its entry points says what its author wants.
// RUN: spv-opt --convert-to-spirv %s | spv-opt --convert-to-spirv=target=vulkan1.4 | not grep '"SignedZero'
// NO-UPDATE: only the execution modes matter

// CHECK:  requires {{.*}}SignedZeroInfNanPreserve
// NATIVE: spirv.ExecutionMode @sign_of_zero "SignedZeroInfNanPreserve", 16
// CHECK:  spirv.ExecutionMode @sign_of_zero "SignedZeroInfNanPreserve", 32
module {
  func.func @sign_of_zero(%flag: i1, %out: memref<f32>, %half: memref<f16>) {
    %number = arith.sitofp %flag : i1 to f32
    memref.store %number, %out[] : memref<f32>
    %narrow = arith.truncf %number : f32 to f16
    memref.store %narrow, %half[] : memref<f16>
    return
  }
}

module {
  func.func @no_floats(%number: i32, %out: memref<i32>) {
    memref.store %number, %out[] : memref<i32>
    return
  }
}
