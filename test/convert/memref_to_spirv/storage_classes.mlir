// RUN: spv-opt --split-input-file --verify-diagnostics --map-memref-spirv-storage-class %s | FileCheck %s --check-prefixes=CHECK,VULKAN
// RUN: spv-opt --split-input-file --verify-diagnostics --map-memref-spirv-storage-class=client-api=opencl %s | FileCheck %s --check-prefixes=CHECK,OPENCL

// VULKAN-LABEL: func.func @numbers(
// VULKAN-SAME: %{{.*}}: memref<f32, #spirv.storage_class<StorageBuffer>>, %{{.*}}: memref<*xf32, #spirv.storage_class<Workgroup>>, %{{.*}}: memref<2xf32, #spirv.storage_class<Uniform>>, %{{.*}}: tuple<memref<f32, #spirv.storage_class<PushConstant>>>) attributes {kept = [memref<i8, #spirv.storage_class<Generic>>]} {
// VULKAN-NEXT:   return
// VULKAN-NEXT: }
// OPENCL-LABEL: func.func @numbers(
// OPENCL-SAME: %{{.*}}: memref<f32, #spirv.storage_class<CrossWorkgroup>>, %{{.*}}: memref<*xf32, #spirv.storage_class<Workgroup>>, %{{.*}}: memref<2xf32, #spirv.storage_class<UniformConstant>>, %{{.*}}: tuple<memref<f32, #spirv.storage_class<Image>>>) attributes {kept = [memref<i8, #spirv.storage_class<Generic>>]} {
// OPENCL-NEXT:   return
// OPENCL-NEXT: }
func.func @numbers(%a: memref<f32>, %b: memref<*xf32, 3>, %c: memref<2xf32, 4>, %d: tuple<memref<f32, 7>>) attributes {kept = [memref<i8, 1>]} {
  return
}

// VULKAN-LABEL: func.func @gpu_spaces(
// VULKAN-SAME: %{{.*}}: memref<f32, #spirv.storage_class<StorageBuffer>>, %{{.*}}: memref<f32, #spirv.storage_class<Workgroup>>, %{{.*}}: memref<f32, #spirv.storage_class<Function>>) {
// VULKAN-NEXT:   return
// VULKAN-NEXT: }
// OPENCL-LABEL: func.func @gpu_spaces(
// OPENCL-SAME: %{{.*}}: memref<f32, #spirv.storage_class<CrossWorkgroup>>, %{{.*}}: memref<f32, #spirv.storage_class<Workgroup>>, %{{.*}}: memref<f32, #spirv.storage_class<Function>>) {
// OPENCL-NEXT:   return
// OPENCL-NEXT: }
func.func @gpu_spaces(%a: memref<f32, #gpu.address_space<global>>, %b: memref<f32, #gpu.address_space<workgroup>>, %c: memref<f32, #gpu.address_space<private>>) {
  return
}

// -----

// CHECK: memref.global constant @table : memref<2xi32, #spirv.storage_class<Function>> = dense<[4, 5]>
memref.global constant @table : memref<2xi32> = dense<[4, 5]>
// VULKAN-LABEL: func.func @local_memory() -> memref<2xi32, #spirv.storage_class<StorageBuffer>> {
// VULKAN-NEXT:   %[[V0:.*]] = memref.get_global @table : memref<2xi32, #spirv.storage_class<Function>>
// VULKAN-NEXT:   %[[ALLOCA:.*]] = memref.alloca() : memref<4xi32, #spirv.storage_class<Function>>
// VULKAN-NEXT:   %[[SUBVIEW:.*]] = memref.subview %[[ALLOCA]][0] [2] [1] : memref<4xi32, #spirv.storage_class<Function>> to memref<2xi32, strided<[1]>, #spirv.storage_class<Function>>
// VULKAN-NEXT:   memref.copy %[[V0]], %[[SUBVIEW]] : memref<2xi32, #spirv.storage_class<Function>> to memref<2xi32, strided<[1]>, #spirv.storage_class<Function>>
// VULKAN-NEXT:   %[[ALLOCA_0:.*]] = memref.alloca() : memref<2xi32, #spirv.storage_class<StorageBuffer>>
// VULKAN-NEXT:   return %[[ALLOCA_0]] : memref<2xi32, #spirv.storage_class<StorageBuffer>>
// VULKAN-NEXT: }
// OPENCL-LABEL: func.func @local_memory() -> memref<2xi32, #spirv.storage_class<CrossWorkgroup>> {
// OPENCL-NEXT:   %[[V0:.*]] = memref.get_global @table : memref<2xi32, #spirv.storage_class<Function>>
// OPENCL-NEXT:   %[[ALLOCA:.*]] = memref.alloca() : memref<4xi32, #spirv.storage_class<Function>>
// OPENCL-NEXT:   %[[SUBVIEW:.*]] = memref.subview %[[ALLOCA]][0] [2] [1] : memref<4xi32, #spirv.storage_class<Function>> to memref<2xi32, strided<[1]>, #spirv.storage_class<Function>>
// OPENCL-NEXT:   memref.copy %[[V0]], %[[SUBVIEW]] : memref<2xi32, #spirv.storage_class<Function>> to memref<2xi32, strided<[1]>, #spirv.storage_class<Function>>
// OPENCL-NEXT:   %[[ALLOCA_0:.*]] = memref.alloca() : memref<2xi32, #spirv.storage_class<CrossWorkgroup>>
// OPENCL-NEXT:   return %[[ALLOCA_0]] : memref<2xi32, #spirv.storage_class<CrossWorkgroup>>
// OPENCL-NEXT: }
func.func @local_memory() -> memref<2xi32> {
  %table = memref.get_global @table : memref<2xi32>
  %own = memref.alloca() : memref<4xi32>
  %half = memref.subview %own[0] [2] [1] : memref<4xi32> to memref<2xi32, strided<[1]>>
  memref.copy %table, %half : memref<2xi32> to memref<2xi32, strided<[1]>>
  %escapes = memref.alloca() : memref<2xi32>
  return %escapes : memref<2xi32>
}

// -----

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Kernel], []>, #spirv.resource_limits<>>} {
  // CHECK-LABEL: func.func @target_decides(
  // CHECK-SAME: %{{.*}}: memref<f32, #spirv.storage_class<CrossWorkgroup>>) {
  // CHECK-NEXT:   return
  // CHECK-NEXT: }
  func.func @target_decides(%a: memref<f32>) {
    return
  }
}

// -----

// expected-error @+1 {{failed to legalize memory space}}
func.func private @no_counterpart(memref<f32, 2>)
