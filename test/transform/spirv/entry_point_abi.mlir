// RUN: spv-opt --test-spirv-entry-point-abi='workgroup-size=8,2 subgroup-size=4' %s | FileCheck %s

gpu.module @kernels {
  gpu.func @without() kernel { gpu.return }
  gpu.func @with() kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<target_width = 16>} { gpu.return }
  gpu.func @helper() { gpu.return }
}
