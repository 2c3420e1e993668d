// RUN: spv-opt --convert-to-spirv='push-constants features=buffer-address' %s -o %t
// RUN: spv-translate --serialize-spirv --validate=vulkan1.1 %t -o %t.spv
// RUN: spv-translate --reflect %t.spv | FileCheck %s
// NO-UPDATE: the checks are JSON

// CHECK: "vulkan_features": ["bufferDeviceAddress"]
// CHECK: "descriptor_type": "combined_image_sampler"
// CHECK: "source": 1, {{.*}} "type": "!spirv.ptr<{{.*}}PhysicalStorageBuffer>", "size": 8}
!image = memref<4xf32, #spirv.storage_class<Image>>
!address = memref<4xf32, #spirv.storage_class<PhysicalStorageBuffer>>
gpu.module @g {
  gpu.func @k(%image: !image, %out: !address) kernel attributes {known_block_size = array<i32: 4, 1, 1>} {
    %i = gpu.thread_id x
    %x = memref.load %image[%i] : !image
    memref.store %x, %out[%i] : !address
    gpu.return
  }
}
