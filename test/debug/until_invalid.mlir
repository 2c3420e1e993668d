// DEFINE: %{passes} = --convert-gpu-to-spirv --spirv-lower-abi-attrs --spirv-update-vce
// RUN: spv-bisect --until=invalid --validate=vulkan1.1 %{passes} %s | grep 'None of the'
// RUN: not spv-bisect --until=invalid --bug-compatible %{passes} %s > %t.out; FileCheck %s < %t.out
// RUN: tail -1 %t.out | not sh 2>&1 | grep 'invalid SPIR-V'
// RUN: spv-reduce --until=invalid --bug-compatible %{passes} %s -o - | FileCheck %s --check-prefix=REDUCED --implicit-check-not=arith.muli
// REDUCED: | spv-translate --serialize-spirv --validate
// REDUCED: scf.if

module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.3, [Shader, VariablePointersStorageBuffer], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} {
  gpu.module @kernels {
    gpu.func @main(%n: i32, %a: memref<1xi32>, %b: memref<1xi32>) kernel
        attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>} {
      %i = gpu.thread_id x
      %square = arith.muli %n, %n : i32
      %grows = arith.cmpi sgt, %square, %n : i32
      // CHECK: :[[#@LINE+2]]:17: error: step [[#]] of [[#]] makes the IR invalid: scf-if on 'scf.if'
      // CHECK: error: invalid SPIR-V:
      %chosen = scf.if %grows -> memref<1xi32> {
        scf.yield %a : memref<1xi32>
      } else {
        scf.yield %b : memref<1xi32>
      }
      memref.store %square, %chosen[%i] : memref<1xi32>
      gpu.return
    }
  }
}
