// RUN: spv-opt --convert-gpu-to-spirv %s | FileCheck %s --check-prefixes=CHECK,I32
// RUN: spv-opt --convert-gpu-to-spirv=use-64bit-index %s | FileCheck %s --check-prefixes=CHECK,I64

module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int64, GroupNonUniform], []>, #spirv.resource_limits<>>} {
  gpu.module @kernels {
    gpu.func @ids() kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 4, 2]>} {
      %0 = gpu.thread_id x
      %1 = gpu.thread_id y
      %2 = gpu.block_id z
      %3 = gpu.global_id y
      %4 = gpu.grid_dim x
      %5 = gpu.block_dim y
      %6 = gpu.lane_id
      %7 = gpu.subgroup_id : index
      %8 = gpu.num_subgroups : index
      %9 = gpu.subgroup_size : index
      gpu.return
    }
    func.func @size_unknown() -> index {
      %0 = gpu.block_dim z
      return %0 : index
    }
  }
}
