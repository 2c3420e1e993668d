// A memref that is not known until the kernel runs needs a capability.
// RUN: not spv-opt --convert-to-spirv --split-input-file %s 2>&1 | FileCheck %s
// RUN: sed -e 's/\[Shader\]/[Shader, VariablePointers]/' -e '/^.. No capability/,$d' %s > %t.mlir
// RUN: spv-opt --convert-to-spirv --check-semantics --split-input-file %t.mlir -o %t.converted.mlir

// CHECK: pointers.mlir:{{.*}} error: 'spirv.Variable' requires at least one capability in [VariablePointers, VariablePointersStorageBuffer]
// CHECK: a pointer or memref is chosen, carried or passed here
gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>] {
  gpu.func @f(%c: i1, %i: index, %x: f32, %a: memref<4xf32>, %b: memref<4xf32>) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [4, 1, 1]>} {
    %m = scf.if %c -> memref<4xf32> {
      scf.yield %a : memref<4xf32>
    } else {
      scf.yield %b : memref<4xf32>
    }
    memref.store %x, %m[%i] : memref<4xf32>
    gpu.return
  }
}

// -----

// CHECK: pointers.mlir:{{.*}} error: 'spirv.Variable' requires at least one capability in [VariablePointers, VariablePointersStorageBuffer]
// CHECK: a pointer or memref is chosen, carried or passed here
gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>] {
  gpu.func @f(%c: i1, %i: index, %x: f32, %a: memref<4xf32>, %b: memref<4xf32>) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [4, 1, 1]>} {
    %r:2 = scf.for %k = %i to %i step %i iter_args(%m = %a, %n = %b) -> (memref<4xf32>, memref<4xf32>) {
      memref.store %x, %m[%i] : memref<4xf32>
      scf.yield %n, %m : memref<4xf32>, memref<4xf32>
    }
    gpu.return
  }
}

// -----

// CHECK: pointers.mlir:{{.*}} error: 'spirv.Branch' requires at least one capability in [VariablePointers, VariablePointersStorageBuffer]
// CHECK: a pointer or memref is chosen, carried or passed here
gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>] {
  gpu.func @f(%c: i1, %i: index, %x: f32, %a: memref<4xf32>, %b: memref<4xf32>) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [4, 1, 1]>} {
    %false = arith.constant false
    scf.while (%m = %a, %again = %c) : (memref<4xf32>, i1) -> () {
      memref.store %x, %m[%i] : memref<4xf32>
      scf.condition(%again)
    } do {
      scf.yield %b, %false : memref<4xf32>, i1
    }
    gpu.return
  }
}

// -----

// CHECK: pointers.mlir:{{.*}} error: 'spirv.Variable' requires at least one capability in [VariablePointers, VariablePointersStorageBuffer]
// CHECK: a pointer or memref is chosen, carried or passed here
gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>] {
  gpu.func @f(%c: i1, %i: index, %x: f32, %a: memref<4xf32>, %b: memref<4xf32>) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [4, 1, 1]>} {
    cf.cond_br %c, ^join(%a : memref<4xf32>), ^other
  ^other:
    cf.br ^join(%b : memref<4xf32>)
  ^join(%m: memref<4xf32>):
    memref.store %x, %m[%i] : memref<4xf32>
    gpu.return
  }
}

// -----

// CHECK: pointers.mlir:{{.*}} error: 'spirv.Select' requires at least one capability in [VariablePointers, VariablePointersStorageBuffer]
// CHECK: a pointer or memref is chosen, carried or passed here
gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>] {
  gpu.func @f(%c: i1, %i: index, %x: f32, %a: memref<4xf32>, %b: memref<4xf32>) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [4, 1, 1]>} {
    %m = arith.select %c, %a, %b : memref<4xf32>
    memref.store %x, %m[%i] : memref<4xf32>
    gpu.return
  }
}

// -----

// CHECK: pointers.mlir:{{.*}} error: 'spirv.FunctionCall' requires at least one capability in [VariablePointers, VariablePointersStorageBuffer]
// CHECK: a pointer or memref is chosen, carried or passed here
gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>] {
  func.func @helper(%c: i1, %i: index, %x: f32, %m: memref<4xf32>) {
    cf.cond_br %c, ^write, ^exit
  ^write:
    memref.store %x, %m[%i] : memref<4xf32>
    cf.br ^exit
  ^exit:
    return
  }
  gpu.func @f(%c: i1, %i: index, %x: f32, %a: memref<4xf32>, %b: memref<4xf32>) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [4, 1, 1]>} {
    func.call @helper(%c, %i, %x, %a) : (i1, index, f32, memref<4xf32>) -> ()
    gpu.return
  }
}

// No capability of Vulkan allows it for private memory.
// -----

// CHECK: pointers.mlir:{{.*}} error: 'spirv.Select' requires at least one capability in [Addresses]
// CHECK: a pointer or memref is chosen, carried or passed here
gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.3, [Shader, VariablePointers], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>] {
  gpu.func @f(%c: i1, %i: index, %x: f32) private(%a: memref<4xf32, #gpu.address_space<private>>, %b: memref<4xf32, #gpu.address_space<private>>) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [4, 1, 1]>} {
    %m = arith.select %c, %a, %b : memref<4xf32, #gpu.address_space<private>>
    memref.store %x, %m[%i] : memref<4xf32, #gpu.address_space<private>>
    gpu.return
  }
}
