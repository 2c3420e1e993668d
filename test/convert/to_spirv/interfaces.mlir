// Arguments of each kind that Vulkan can take. The harness validates the modules.
// RUN: spv-opt --convert-to-spirv %s -o %t
// RUN: FileCheck %s < %t
// RUN: spv-translate --serialize-spirv --validate=vulkan1.1 %t -o %t.spv
// RUN: spv-run --compare %s %t

!pushed = memref<4xi32, #spirv.storage_class<PushConstant>>
!floats = memref<6xf32, #spirv.storage_class<Uniform>>
!pairs = memref<3xvector<2xi32>, #spirv.storage_class<Uniform>>
gpu.module @g {
  // One block, without a binding. Invocations that index it differently read a copy.
  // CHECK: spirv.GlobalVariable @pushed_arg_0 : !spirv.ptr<!spirv.struct<(!spirv.struct<(!spirv.array<4 x i32, stride=4> [0])> [0], i32 [16], vector<2xi32> [24])>, PushConstant>
  // CHECK: spirv.GlobalVariable @pushed_arg_3 bind(0, 3)
  // CHECK: spirv.Variable
  gpu.func @pushed(%table: !pushed,
                   %n: i32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0), PushConstant>},
                   %flags: vector<2xi1> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0), PushConstant>},
                   %out: memref<4xi32>) kernel attributes {known_block_size = array<i32: 4, 1, 1>} {
    %i = gpu.thread_id x
    %x = memref.load %table[%i] : !pushed
    %flag = vector.extract %flags[1] : i1 from vector<2xi1>
    %y = arith.select %flag, %x, %n : i32
    memref.store %y, %out[%i] : memref<4xi32>
    gpu.return
  }

  // CHECK: @uniform_arg_0 bind(0, 0) {{.*}}!spirv.array<2 x vector<4xf32>, stride=16>
  // CHECK: @uniform_arg_1 bind(0, 1) {{.*}}!spirv.array<2 x vector<4xi32>, stride=16>
  gpu.func @uniform(%a: !floats, %b: !pairs, %x: memref<3xf32>, %y: memref<3xvector<2xi32>>) kernel
      attributes {known_block_size = array<i32: 3, 1, 1>} {
    %i = gpu.thread_id x
    %twice = arith.addi %i, %i : index
    %number = memref.load %a[%twice] : !floats
    %pair = memref.load %b[%i] : !pairs
    memref.store %number, %x[%i] : memref<3xf32>
    memref.store %pair, %y[%i] : memref<3xvector<2xi32>>
    gpu.return
  }

  // An argument whose binding is taken gets one after all the others.
  // CHECK: @some_named_arg_0 bind(0, 3)
  // CHECK: @some_named_arg_1 bind(0, 0)
  // CHECK: @some_named_arg_2 bind(0, 2)
  gpu.func @some_named(%z: complex<f32>, %v: vector<3xf16> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0)>},
                       %out: memref<f32>) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    %part = complex.im %z : complex<f32>
    %lane = vector.extract %v[2] : f16 from vector<3xf16>
    %wide = arith.extf %lane : f16 to f32
    %larger = arith.maximumf %part, %wide : f32
    memref.store %larger, %out[] : memref<f32>
    gpu.return
  }

  // Two kernels of different sizes share a function that asks for the size.
  func.func @area() -> index {
    %x = gpu.block_dim x
    %y = gpu.block_dim y
    %area = arith.muli %x, %y : index
    return %area : index
  }
  gpu.func @short(%out: memref<4xindex>) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [4]>} {
    %i = gpu.thread_id x
    %z = gpu.block_dim z
    %area = func.call @area() : () -> index
    %sum = arith.addi %area, %z : index
    memref.store %sum, %out[%i] : memref<4xindex>
    gpu.return
  }
  gpu.func @other(%out: memref<4xindex>) kernel attributes {known_block_size = array<i32: 1, 3, 1>} {
    %i = gpu.thread_id y
    %area = func.call @area() : () -> index
    memref.store %area, %out[%i] : memref<4xindex>
    gpu.return
  }
  // CHECK: spirv.ExecutionMode @short "LocalSize", 4, 1, 1
}
