// RUN: spv-opt --convert-to-spirv=push-constants %s -o %t
// RUN: FileCheck %s < %t
// RUN: spv-translate --serialize-spirv --validate=vulkan1.1 %t -o %t.spv
// RUN: spv-opt --convert-to-spirv='push-constants target=vulkan1.4' %s | FileCheck %s --check-prefix=ROOMY
// RUN: spv-opt --convert-to-spirv %s | FileCheck %s --check-prefix=WITHOUT

!wide = vector<4xf64>
module attributes {gpu.container_module} {
  gpu.module @g {
    // %scale is the same at both launches, and %bias is not.
    // CHECK: @small_arg_1 bind(0, 0)
    // CHECK: @small_arg_2 : !spirv.ptr<!spirv.struct<(i32 [0], i32 [4])>, PushConstant>
    // CHECK: spirv.func @small() {{.*}}[{constant = 6 : i32, type = i32}, {binding = 0 : i64, set = 0 : i64, type = memref<i32>}, {offset = 0 : i64, push_constant, type = i8}, {offset = 4 : i64, push_constant, type = i1}]
    // WITHOUT: @small_arg_0 bind(0, 0)
    // WITHOUT: @small_arg_3 bind(0, 3)
    gpu.func @small(%scale: i32, %out: memref<i32>, %bias: i8, %flag: i1) kernel {
      %old = memref.load %out[] : memref<i32>
      %wide = arith.extsi %bias : i8 to i32
      %scaled = arith.muli %old, %scale : i32
      %new = arith.addi %scaled, %wide : i32
      %chosen = arith.select %flag, %new, %scaled : i32
      memref.store %chosen, %out[] : memref<i32>
      gpu.return
    }

    // What does not fit 128 bytes goes to one buffer, after the others.
    // CHECK: @large_arg_0 : {{.*}}(vector<2xf32> [0], vector<4xf64> [32], vector<4xf64> [64], vector<4xf64> [96])>, PushConstant>
    // CHECK: @large_arg_4 bind(0, 1) {{.*}}(vector<4xf64> [0], f64 [32])>, StorageBuffer>
    // CHECK: @large_arg_6 bind(0, 0)
    // ROOMY: @large_arg_0 : {{.*}}f64 [160])>, PushConstant>
    gpu.func @large(%z: complex<f32>, %a: !wide, %b: !wide, %c: !wide, %d: !wide, %e: f64, %out: memref<!wide>) kernel
        attributes {known_block_size = array<i32: 1, 1, 1>} {
      %mixed = vector.shuffle %c, %d [0, 5, 2, 7] : !wide, !wide
      %whole = vector.insert %e, %mixed[2] : f64 into !wide
      memref.store %whole, %out[] : memref<!wide>
      gpu.return
    }
  }
  func.func @main(%out: memref<i32>, %flag: i1) {
    %c1 = arith.constant 1 : index
    %three = arith.constant 3 : i32
    %six = arith.constant 6 : i32
    %sum = arith.addi %three, %three : i32
    %first = arith.constant -1 : i8
    %second = arith.constant 2 : i8
    gpu.launch_func @g::@small blocks in (%c1, %c1, %c1) threads in (%c1, %c1, %c1) args(%sum : i32, %out : memref<i32>, %first : i8, %flag : i1)
    gpu.launch_func @g::@small blocks in (%c1, %c1, %c1) threads in (%c1, %c1, %c1) args(%six : i32, %out : memref<i32>, %second : i8, %flag : i1)
    return
  }
}
