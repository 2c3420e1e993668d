// RUN: spv-opt --convert-gpu-to-spirv %s | FileCheck %s
// RUN: spv-opt --convert-gpu-to-spirv %s --bug-compatible | FileCheck %s --check-prefix=MLIR

// CHECK: spirv.func @kernel(%{{.*}}: f32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0), StorageBuffer>})
// MLIR: spirv.func @kernel(%{{.*}}: f32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0)>})
gpu.module @kernels {
  gpu.func @kernel(%x: vector<1xf32>) kernel
      attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>} {
    gpu.return
  }
}
