// RUN: spv-opt --convert-to-spirv=target=opencl2.0 %s -o %t
// RUN: FileCheck %s < %t
// RUN: spv-translate --serialize-spirv --validate=opencl2.0 %t -o %t.spv
// RUN: spv-run --compare %s %t
// RUN: spv-run %t --input 1 --input '[0, 1]' --input=-2 --input 0.5 | FileCheck %s --check-prefix=PRINTED
// RUN: spv-opt --bug-compatible=abi-opencl-interface,gpu-printf --convert-to-spirv=target=opencl2.0 %s | FileCheck %s --check-prefix=MLIR

// MLIR: {Constant}
// MLIR: spirv.func @k(%arg0: i1,
// CHECK: spirv.func @k(%arg0: i8, %arg1: vector<2xi8>, %arg2: i8, %arg3: f32)
// PRINTED: 100% 1 1 -2 254 0.5
gpu.module @g {
  gpu.func @k(%flag: i1, %flags: vector<2xi1>,
              %byte: i8, %half: f16) kernel
      attributes {known_block_size = array<i32: 1, 1, 1>} {
    %second = vector.extract %flags[1] : i1 from vector<2xi1>
    gpu.printf "100%% %d %d %d %u %g\n", %flag, %second, %byte, %byte, %half : i1, i1, i8, i8, f16
    gpu.return
  }
}
