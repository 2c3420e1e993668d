// A memref that is not known until the kernel runs needs no capability: each access chooses.
// RUN: spv-opt --convert-to-spirv --check-semantics --split-input-file %s
// RUN: not spv-opt --convert-to-spirv --bug-compatible=memref-choice-of-buffers,gpu-helper-buffers --split-input-file %s 2>&1 | FileCheck %s
// NO-UPDATE: the checks are errors

// CHECK-COUNT-2: error: 'spirv.Variable' requires at least one capability in [VariablePointers, VariablePointersStorageBuffer]
// CHECK: a pointer or memref is chosen, carried or passed here
// CHECK: error: 'spirv.Branch' requires
// CHECK: error: 'spirv.Variable' requires
// CHECK: error: 'spirv.Select' requires
// CHECK: error: 'spirv.FunctionCall' requires
// CHECK: error: 'spirv.Select' requires at least one capability in [Addresses]

gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>] {
  gpu.func @f(%c: i1, %i: index, %x: f32, %a: memref<4xf32>, %b: memref<4xf32>) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>} {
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

gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>] {
  gpu.func @f(%c: i1, %i: index, %x: f32, %a: memref<4xf32>, %b: memref<4xf32>) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>} {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %r:2 = scf.for %k = %c0 to %c3 step %c1 iter_args(%m = %a, %n = %b) -> (memref<4xf32>, memref<4xf32>) {
      memref.store %x, %m[%i] : memref<4xf32>
      scf.yield %n, %m : memref<4xf32>, memref<4xf32>
    }
    gpu.return
  }
}

// -----

gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>] {
  gpu.func @f(%c: i1, %i: index, %x: f32, %a: memref<4xf32>, %b: memref<4xf32>) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>} {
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

gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>] {
  gpu.func @f(%c: i1, %i: index, %x: f32, %a: memref<4xf32>, %b: memref<4xf32>) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>} {
    cf.cond_br %c, ^join(%a : memref<4xf32>), ^other
  ^other:
    cf.br ^join(%b : memref<4xf32>)
  ^join(%m: memref<4xf32>):
    memref.store %x, %m[%i] : memref<4xf32>
    gpu.return
  }
}

// -----

gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>] {
  gpu.func @f(%c: i1, %i: index, %x: f32, %a: memref<4xf32>, %b: memref<4xf32>) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>} {
    %m = arith.select %c, %a, %b : memref<4xf32>
    memref.store %x, %m[%i] : memref<4xf32>
    gpu.return
  }
}

// -----

gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>] {
  func.func @helper(%c: i1, %i: index, %x: f32, %m: memref<4xf32>) {
    cf.cond_br %c, ^write, ^exit
  ^write:
    memref.store %x, %m[%i] : memref<4xf32>
    cf.br ^exit
  ^exit:
    return
  }
  gpu.func @f(%c: i1, %i: index, %x: f32, %a: memref<4xf32>, %b: memref<4xf32>) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>} {
    func.call @helper(%c, %i, %x, %a) : (i1, index, f32, memref<4xf32>) -> ()
    gpu.return
  }
}

// -----

gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.3, [Shader, VariablePointers], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>] {
  gpu.func @f(%c: i1, %i: index, %x: f32) private(%a: memref<4xf32, #gpu.address_space<private>>, %b: memref<4xf32, #gpu.address_space<private>>) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>} {
    %m = arith.select %c, %a, %b : memref<4xf32, #gpu.address_space<private>>
    memref.store %x, %m[%i] : memref<4xf32, #gpu.address_space<private>>
    gpu.return
  }
}
