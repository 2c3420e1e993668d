// Dynamic shared memory is as large as the launches ask for, or else as large as there is room for.
// RUN: bash %S/Inputs/agree.sh %s interpreter target=vulkan1.1 | FileCheck %s
// RUN: bash %S/Inputs/agree.sh %s interpreter target=opencl2.0
// RUN: %if vulkan %{ bash %S/Inputs/agree.sh %s vulkan push-constants %}
// RUN: spv-opt --convert-to-spirv %s | FileCheck %s --check-prefix=SIZES
// RUN: bash -c 'step=$(spv-opt --convert-to-spirv --trace-patterns %s 2>&1 >/dev/null | grep -m1 " gpu-module on " | grep -o "[0-9]*" | head -n 1); spv-opt --convert-to-spirv --stop-after-step=$step %s -o %t.midway'
// RUN: spv-run %t.midway --input [1,2,3,4] --input 100 --input zeros | FileCheck %s
// RUN: spv-opt --map-memref-spirv-storage-class %s | spv-opt --convert-to-spirv | spv-run --input [1,2,3,4] --input 100 --input zeros | FileCheck %s
// RUN: spv-opt --convert-to-spirv %s | not spv-run --input zeros --input 16324 --input zeros 2>&1 | FileCheck %s --check-prefix=FULL
// NO-UPDATE: the checks are values

// FULL: error: the launch asks for 16324 bytes of dynamic shared memory, but the kernel has room for 16320
// SIZES-DAG: array<6 x i32>)>, Workgroup>
// SIZES-DAG: array<4080 x i32>)>, Workgroup>
!bytes = memref<?xi8, #gpu.address_space<workgroup>>
!floats = memref<4xf32, #gpu.address_space<workgroup>>
module attributes {gpu.container_module} {
gpu.module @kernels {
  func.func private @slots() -> !floats {
    %c8 = arith.constant 8 : index
    %bytes = gpu.dynamic_shared_memory : !bytes
    %floats = memref.view %bytes[%c8][] : !bytes to !floats
    return %floats : !floats
  }
  gpu.func @reverse(%data: memref<4xf32>) kernel {
    %i = gpu.thread_id x
    %c3 = arith.constant 3 : index
    %slots = func.call @slots() : () -> !floats
    %x = memref.load %data[%i] : memref<4xf32>
    memref.store %x, %slots[%i] : !floats
    gpu.barrier
    %j = arith.subi %c3, %i : index
    %y = memref.load %slots[%j] : !floats
    memref.store %y, %data[%i] : memref<4xf32>
    gpu.return
  }
  gpu.func @measure(%out: memref<1xindex>) workgroup(%other: memref<16xf32, #gpu.address_space<workgroup>>) kernel {
    %c0 = arith.constant 0 : index
    %seven = arith.constant 7 : i8
    %bytes = gpu.dynamic_shared_memory : !bytes
    %size = memref.dim %bytes, %c0 : !bytes
    memref.store %seven, %bytes[%c0] : !bytes
    memref.store %size, %out[%c0] : memref<1xindex>
    gpu.return
  }
}

// CASE: main [1,2,3,4] 100 zeros
// CHECK: argument 0: [4, 3, 2, 1]
// CHECK: argument 2: [100]
func.func @main(%data: memref<4xf32>, %size: i32, %out: memref<1xindex>) {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %c24 = arith.constant 24 : i32
  gpu.launch_func @kernels::@reverse blocks in (%c1, %c1, %c1) threads in (%c4, %c1, %c1) dynamic_shared_memory_size %c24 args(%data : memref<4xf32>)
  gpu.launch_func @kernels::@measure blocks in (%c1, %c1, %c1) threads in (%c1, %c1, %c1) dynamic_shared_memory_size %size args(%out : memref<1xindex>)
  return
}
}
