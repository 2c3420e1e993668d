// RUN: spv-opt --convert-func-to-spirv %s | FileCheck %s

!physical = memref<4xf32, #spirv.storage_class<PhysicalStorageBuffer>>
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.5,
    [Shader, PhysicalStorageBufferAddresses], [SPV_KHR_physical_storage_buffer]>, #spirv.resource_limits<>>} {
  // CHECK: spirv.func @f(%arg0: i32, %arg1: {{.*}}decoration<Aliased>}, %arg2: {{.*}}decoration<Restrict>})
  func.func @f(%n: i32, %a: !physical, %b: !physical {spirv.decoration = #spirv.decoration<Restrict>}) {
    return
  }
  // CHECK: spirv.func @g({{.*}}decoration<AliasedPointer>})
  func.func private @g(!spirv.ptr<!spirv.ptr<f32, PhysicalStorageBuffer>, Function>)
}
