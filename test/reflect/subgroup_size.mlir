// Vulkan has no execution mode for the subgroup size, but the host must hear of it.
// RUN: spv-opt --convert-to-spirv --convert-to-spirv %s | spv-translate --serialize-spirv --validate=vulkan1.1 -o %t.spv
// RUN: spv-translate --reflect %t.spv | FileCheck %s
// RUN: spv-run %t.spv --input zeros | FileCheck %s --check-prefix=VALUE
// CHECK: "subgroup_size": 8,
// VALUE: argument 0: [8]
gpu.module @g {
  gpu.func @k(%out: memref<1xindex>) kernel
      attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1], subgroup_size = 8>} {
    %c0 = arith.constant 0 : index
    %size = gpu.subgroup_size : index
    memref.store %size, %out[%c0] : memref<1xindex>
    gpu.return
  }
}
