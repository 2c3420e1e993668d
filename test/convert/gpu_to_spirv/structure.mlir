// RUN: spv-opt --convert-gpu-to-spirv=workgroup-size=8,2 %s | FileCheck %s --check-prefixes=CHECK,RIGHT
// RUN: spv-opt --convert-gpu-to-spirv=workgroup-size=8,2 --bug-compatible %s | FileCheck %s --check-prefixes=CHECK,MLIR

module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} {
  gpu.module @kernels {
    gpu.func @default_bindings(%x: f32, %buffer: memref<4xf32>) kernel {
      gpu.return
    }
    gpu.func @own_bindings(%buffer: memref<4xf32> {spirv.interface_var_abi = #spirv.interface_var_abi<(1, 5)>}) kernel
        attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [4, 1, 1]>} {
      gpu.return
    }
    gpu.func @barrier() kernel {
      gpu.barrier
      gpu.return
    }
  }
}
