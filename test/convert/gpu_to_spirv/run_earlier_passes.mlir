// The casts that other conversions leave in a kernel go away.
// RUN: spv-opt --convert-math-to-spirv --convert-index-to-spirv --convert-arith-to-spirv --convert-gpu-to-spirv=workgroup-size=4 --spirv-lower-abi-attrs --spirv-update-vce %s -o %t.mlir
// RUN: spv-run %t.mlir --input zeros | FileCheck %s
// CHECK: argument 0: [0, 1, 4, 9]
// RUN: not spv-opt --convert-index-to-spirv=use-64bit-index --convert-gpu-to-spirv=workgroup-size=4 %s 2>&1 | FileCheck %s --check-prefix=WIDTHS
// WIDTHS: give all passes the same use-64bit-index
// RUN: not spv-opt --convert-index-to-spirv --convert-gpu-to-spirv=workgroup-size=4 --bug-compatible %s 2>&1 | FileCheck %s --check-prefix=MLIR
// MLIR: failed to legalize operation 'builtin.unrealized_conversion_cast'

module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int64], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} {
  gpu.module @kernels {
    gpu.func @squares(%out: memref<4xi32>) kernel {
      %i = gpu.thread_id x
      %square = index.mul %i, %i
      %narrow = arith.index_cast %square : index to i16
      %size = math.absi %narrow : i16
      %wide = arith.extui %size : i16 to i32
      memref.store %wide, %out[%i] : memref<4xi32>
      gpu.return
    }
  }
}
