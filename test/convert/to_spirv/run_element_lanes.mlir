// Elements that the target has no array of are stored lane by lane, in the same bytes.
// DEFINE: %{options} =
// DEFINE: %{env} = vulkan1.1
// DEFINE: %{check} = spv-opt --convert-to-spirv='target=%{env} %{options}' %s -o %t && \
// DEFINE:   spv-translate --serialize-spirv --validate=%{env} %t -o %t.spv && \
// DEFINE:   spv-run --compare %s %t --trials 4
// RUN: %{check}
// RUN: FileCheck %s < %t
// RUN: %if vulkan %{ spv-run --compare %s %t --trials 2 --device vulkan %}
// REDEFINE: %{options} = push-constants features=int16
// RUN: %{check}
// REDEFINE: %{env} = opencl2.0
// RUN: %{check}

!half3 = vector<3xf16>
!rows = vector<2x3xi32>
!workgroup = memref<2xvector<8xf16>, #gpu.address_space<workgroup>>
gpu.module @g {
  func.func @swap(%halves: memref<2x!half3>, %i: index) {
    %x = memref.load %halves[%i] : memref<2x!half3>
    %y = vector.shuffle %x, %x [2, 0, 1] : !half3, !half3
    memref.store %y, %halves[%i] : memref<2x!half3>
    return
  }

  // Three lanes take the room of four.
  // CHECK: @narrow_arg_0 {{.*}}!spirv.array<4 x i32, stride=4>
  gpu.func @narrow(%halves: memref<2x!half3>, %flags: memref<?xvector<2xi1>>, %z: memref<2xcomplex<f16>, strided<[2], offset: 1>>) kernel
      attributes {known_block_size = array<i32: 1, 1, 1>} {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    func.call @swap(%halves, %c1) : (memref<2x!half3>, index) -> ()
    %length = memref.dim %flags, %c0 : memref<?xvector<2xi1>>
    scf.for %i = %c0 to %length step %c1 {
      %pair = memref.load %flags[%i] : memref<?xvector<2xi1>>
      %mask = arith.constant dense<[true, false]> : vector<2xi1>
      %flipped = arith.xori %pair, %mask : vector<2xi1>
      memref.store %flipped, %flags[%i] : memref<?xvector<2xi1>>
    }
    %old = memref.load %z[%c1] : memref<2xcomplex<f16>, strided<[2], offset: 1>>
    %new = complex.conj %old : complex<f16>
    memref.store %new, %z[%c0] : memref<2xcomplex<f16>, strided<[2], offset: 1>>
    gpu.return
  }

  // CHECK: @wide_arg_0 {{.*}}!spirv.array<8 x f32, stride=4>
  gpu.func @wide(%bias: vector<8xf16>, %data: memref<2xvector<8xf16>>, %tiles: memref<2x!rows>) workgroup(%shared: !workgroup) kernel
      attributes {known_block_size = array<i32: 2, 1, 1>} {
    %i = gpu.thread_id x
    %c1 = arith.constant 1 : index
    %other = arith.subi %c1, %i : index
    %own = memref.load %data[%i] : memref<2xvector<8xf16>>
    memref.store %own, %shared[%i] : !workgroup
    gpu.barrier
    %theirs = memref.load %shared[%other] : !workgroup
    %sum = arith.addf %theirs, %bias : vector<8xf16>
    memref.store %sum, %data[%i] : memref<2xvector<8xf16>>
    %tile = memref.load %tiles[%i] : memref<2x!rows>
    %twice = arith.addi %tile, %tile : !rows
    memref.store %twice, %tiles[%i] : memref<2x!rows>
    gpu.return
  }
}
