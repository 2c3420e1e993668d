// What Vulkan or OpenCL rules out is an error where the source asks for it.
// RUN: spv-opt --convert-to-spirv='target=opencl2.0 workgroup-size=1' --split-input-file --verify-diagnostics %s
// RUN: %python -c "print('gpu.module @g { gpu.func @k(%%s) kernel { gpu.return } }' %% ', '.join(f'%%a{n}: i32' for n in range(256)))" > %t
// RUN: not spv-opt --convert-to-spirv=target=opencl2.0 %t 2>&1 | FileCheck %s --check-prefix=MANY
// RUN: spv-opt --convert-to-spirv %t | spv-translate --serialize-spirv --validate=vulkan1.1 -o %t.spv
// MANY: error: a SPIR-V function has at most 255 parameters

gpu.module @g {
  gpu.func @k(%x: i32) kernel {
    // expected-error @+1 {{opencl2.0 has no subgroups}}
    %sum = gpu.subgroup_reduce add %x uniform : (i32) -> i32
    gpu.return
  }
}

// -----

gpu.module @g {
  // expected-error @+1 {{an OpenCL host cannot pass an argument in Function memory}}
  gpu.func @k(%m: memref<4xi32, #gpu.address_space<private>>) kernel {
    gpu.return
  }
}

// -----

gpu.module @g [#spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>] {
  // expected-error @+1 {{a Vulkan host cannot pass an argument in Workgroup memory}}
  gpu.func @k(%m: memref<4xi32, #gpu.address_space<workgroup>>) kernel {
    gpu.return
  }
}

// -----

gpu.module @g [#spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>] {
  // expected-error @+1 {{an argument in Uniform memory must have a static size}}
  gpu.func @k(%m: memref<?xi32, 4>) kernel {
    gpu.return
  }
}

// -----

gpu.module @g [#spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>] {
  gpu.func @k(%m: memref<i32, 4>, %x: i32) kernel {
    // expected-error @+1 {{a kernel can only read a Uniform buffer}}
    memref.store %x, %m[] : memref<i32, 4>
    gpu.return
  }
}

// -----

gpu.module @g [#spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>] {
  gpu.func @k(%m: memref<vector<4xi32>, 4>, %x: vector<4xi32>) kernel {
    // expected-error @+1 {{a kernel can only read a Uniform buffer}}
    memref.store %x, %m[] : memref<vector<4xi32>, 4>
    gpu.return
  }
}

// -----

gpu.module @g [#spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>] {
  // expected-error @+1 {{no device has room for this many push constants}}
  gpu.func @k(%m: memref<100000xi32, 7>) kernel {
    gpu.return
  }
}

// -----

gpu.module @g {
  // expected-error @+1 {{a workgroup size is one to three positive numbers, not [4, 0, 1]}}
  gpu.func @k() kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [4, 0, 1]>} {
    gpu.return
  }
}

// -----

gpu.module @g [#spirv.target_env<#spirv.vce<v1.6, [Shader, CooperativeMatrixKHR], [SPV_KHR_cooperative_matrix]>, #spirv.resource_limits<>>] {
  gpu.func @k(%x: f32) kernel {
    // expected-error @+1 {{needs the capability VulkanMemoryModel}}
    %m = gpu.subgroup_mma_constant_matrix %x : !gpu.mma_matrix<16x16xf32, "COp">
    gpu.return
  }
}

// -----

gpu.module @g {
  // expected-error @+1 {{an index of 32 bits cannot count the elements of 'memref<65536x65536xi8>'}}
  gpu.func @k(%image: memref<65536x65536xi8>) kernel { gpu.return }
}

// -----

gpu.module @g {
  // expected-error @+1 {{OpenCL has no StorageBuffer memory}}
  gpu.func @k(%data: memref<4xf32, #spirv.storage_class<StorageBuffer>>) kernel { gpu.return }
}

// -----

gpu.module @g [#spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>] {
  gpu.func @k(%data: memref<4xf32> {spirv.interface_var_abi = #spirv.interface_var_abi<(1, 2)>},
              // expected-error @+1 {{arguments #0 and #1 cannot share binding 2 of set 1}}
              %x: f32 {spirv.interface_var_abi = #spirv.interface_var_abi<(1, 2)>}) kernel { gpu.return }
}

// -----

spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>} {
  spirv.func @first() "None" {
    // expected-error @+1 {{SPIR-V cannot call the entry point @second}}
    spirv.FunctionCall @second() : () -> ()
    spirv.Return
  }
  spirv.func @second() "None" { spirv.Return }
  spirv.EntryPoint "GLCompute" @second
}
