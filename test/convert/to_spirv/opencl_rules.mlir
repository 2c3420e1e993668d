// Rules of OpenCL that the validator does not check.
// RUN: spv-opt --convert-to-spirv=target=opencl2.2 %s -o %t
// RUN: FileCheck %s < %t
// RUN: spv-translate --serialize-spirv --validate=opencl2.2 %t -o %t.spv
// RUN: spv-run --compare %s %t

gpu.module @g {
  // The format "%d%ld", with a length that suits each operand.
  // CHECK: spirv.SpecConstant {{.*}} = 37 : i8
  // CHECK-NEXT: = 100 : i8
  // CHECK-NEXT: = 37 : i8
  // CHECK-NEXT: = 108 : i8
  // CHECK-NEXT: = 100 : i8
  // CHECK-NEXT: = 0 : i8
  gpu.func @print(%i: index, %x: i64) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    gpu.printf "%lld%d", %i, %x : index, i64
    gpu.return
  }

  // Group instructions take scalars, and no integers of under 32 bits.
  // CHECK-COUNT-2: spirv.GroupSMin <Subgroup> <Reduce> %{{.*}} : i32
  // CHECK: spirv.GroupFMax <Subgroup> <Reduce> %{{.*}} : f32
  gpu.func @reduce(%bytes: memref<4xvector<2xi8>>, %reals: memref<4xf32>) kernel
      attributes {known_block_size = array<i32: 4, 1, 1>} {
    %i = gpu.thread_id x
    %pair = memref.load %bytes[%i] : memref<4xvector<2xi8>>
    %least = gpu.subgroup_reduce minsi %pair uniform : (vector<2xi8>) -> vector<2xi8>
    memref.store %least, %bytes[%i] : memref<4xvector<2xi8>>
    %x = memref.load %reals[%i] : memref<4xf32>
    %most = gpu.subgroup_reduce maximumf %x uniform : (f32) -> f32
    memref.store %most, %reals[%i] : memref<4xf32>
    gpu.return
  }
}
