// PIPELINE: --convert-gpu-to-spirv --spirv-lower-abi-attrs --spirv-update-vce
// y[i] += a * x[i] for 1,024 elements, of which each of a workgroup's 32 threads takes every 32nd.
module attributes {
  gpu.container_module,
  spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>
} {
  gpu.module @blas {
    gpu.func @saxpy(%a: f32, %x: memref<1024xf32>, %y: memref<1024xf32>) kernel
        attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [32, 1, 1]>} {
      %first = gpu.thread_id x
      %stride = gpu.block_dim x
      %length = arith.constant 1024 : index
      scf.for %i = %first to %length step %stride {
        %input = memref.load %x[%i] : memref<1024xf32>
        %scaled = arith.mulf %input, %a : f32
        %old = memref.load %y[%i] : memref<1024xf32>
        %new = arith.addf %old, %scaled : f32
        memref.store %new, %y[%i] : memref<1024xf32>
      }
      gpu.return
    }
  }
}
