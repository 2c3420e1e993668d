// RUN: spv-opt --convert-to-spirv='push-constants features=int8' %s -o %t.mlir
// RUN: spv-translate --reflect %t.mlir -o %t.json && %python -m json.tool %t.json > /dev/null
// RUN: FileCheck %s < %t.json
// RUN: spv-opt --convert-to-spirv='target=opencl2.2 use-64bit-index' %S/../../docs/examples/scale_row.mlir \
// RUN:   | spv-translate --reflect | FileCheck %s --check-prefix=OPENCL

// The text, its binary and its assembly say the same.
// RUN: spv-translate --serialize-spirv %t.mlir -o %t.spv && spv-translate --reflect %t.spv | diff - %t.json
// RUN: spv-translate --serialize-spirv --emit-asm %t.mlir | spv-translate --reflect | diff - %t.json

// RUN: not spv-translate --reflect %s 2>&1 | FileCheck %s --check-prefix=SOURCE
// RUN: not spv-translate --reflect --serialize-spirv %t.mlir 2>&1 | FileCheck %s --check-prefix=MIXED
// RUN: echo 'spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {}' \
// RUN:   | not spv-translate --reflect 2>&1 | FileCheck %s --check-prefix=LIBRARY
// SOURCE: error: {{.*}}spirv.module
// MIXED: error: --reflect goes with no other translation
// LIBRARY: error: the module has no entry point

// CHECK: "format": "spv-reflect",
// CHECK-NEXT: "version": 1,
// CHECK: "vulkan_features": [{{.*}}"storageBuffer8BitAccess"{{.*}}"shaderSubgroupExtendedTypes", "shaderBufferInt64Atomics"],

// CHECK: "name": "copy \"rows\"",
// CHECK: "workgroup_size": [2, 1, 1],
// CHECK: "workgroup_memory": 0,
// CHECK: "set": 0, "binding": 0, {{.*}} "access": "read", "size": 0, "members": [{"byte_offset": 0, "type": "i8", "length": null, "stride": 1}]
// CHECK-NEXT: "set": 1, "binding": 5, {{.*}} "access": "write", "size": 2,
// CHECK: "push_constants": {"size": 12,
// CHECK: {"role": "buffer", "source": 0, {{.*}} "shape": [null, 4], "strides": [null, 1], "offset": null, "passed_as": "binding", "set": 0, "binding": 0, "byte_offset": 0, "element_bits": 8}
// CHECK-NEXT: {"role": "value", "source": 1, "source_type": "index", "passed_as": "constant", "value": 3}
// CHECK-NEXT: {"role": "value", "source": 2, "source_type": "i1", "passed_as": "push_constant", "byte_offset": 0, "type": "i32", "size": 4}
// CHECK-NEXT: {"role": "buffer", "source": 3, {{.*}} "passed_as": "binding", "set": 1, "binding": 5,
// CHECK-NEXT: {"role": "buffer", "source": 4, {{.*}} "passed_as": "unused",
// CHECK-NEXT: {"role": "stride", "source": 0, "dimension": 0, "passed_as": "push_constant", "byte_offset": 4,
// CHECK-NEXT: {"role": "offset", "source": 0, "passed_as": "push_constant", "byte_offset": 8,

// CHECK: "name": "count",
// CHECK: "workgroup_memory": 24,
// CHECK: "descriptor_type": "storage_buffer", "count": 1, "access": "read_write", "size": 8,
// CHECK-NEXT: "descriptor_type": "uniform_buffer", "count": 1, "access": "read", "size": 16,
// CHECK: "push_constants": null,

// OPENCL: "addressing_model": "Physical64",
// OPENCL: {"role": "value", "source": 2, "source_type": "index", "passed_as": "parameter", "parameter": 2, "type": "i64", "size": 8}
// OPENCL-NEXT: "parameter": 3, {{.*}} "storage_class": "CrossWorkgroup", "element_bits": 32, "access": "write"}
// OPENCL-NEXT: {"role": "size", "source": 1, "dimension": 1, "passed_as": "parameter", "parameter": 4,

!rows = memref<?x4xi8, strided<[?, 1], offset: ?>>
!shared = memref<3xi64, #gpu.address_space<workgroup>>
!uniform = memref<i64, #spirv.storage_class<Uniform>>
module attributes {gpu.container_module} {
  gpu.module @g {
    gpu.func @"copy \"rows\""(%in: !rows, %column: index, %wanted: i1,
                   %out: memref<2xi8> {spirv.interface_var_abi = #spirv.interface_var_abi<(1, 5)>}, %spare: memref<f32>) kernel {
      %i = gpu.thread_id x
      scf.if %wanted {
        %x = memref.load %in[%i, %column] : !rows
        memref.store %x, %out[%i] : memref<2xi8>
      }
      gpu.return
    }
    gpu.func @count(%total: memref<i64>, %step: !uniform) workgroup(%shared: !shared) kernel
        attributes {known_block_size = array<i32: 3, 1, 1>} {
      %i = gpu.thread_id x
      %own = memref.load %step[] : !uniform
      %sum = gpu.subgroup_reduce add %own : (i64) -> i64
      %old = memref.atomic_rmw addi %sum, %total[] : (i64, memref<i64>) -> i64
      memref.store %old, %shared[%i] : !shared
      gpu.return
    }
  }
  func.func @main(%in: !rows, %wanted: i1, %out: memref<2xi8>, %spare: memref<f32>) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    gpu.launch_func @g::@"copy \"rows\"" blocks in (%c1, %c1, %c1) threads in (%c2, %c1, %c1)
        args(%in : !rows, %c3 : index, %wanted : i1, %out : memref<2xi8>, %spare : memref<f32>)
    return
  }
}
