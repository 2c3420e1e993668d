// RUN: spv-opt --convert-to-spirv=workgroup-size=3,2 %s -o %t.mlir
// RUN: spv-run --compare %s %t.mlir --trials 6

module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformBallot, GroupNonUniformShuffle, GroupNonUniformShuffleRelative], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<subgroup_size = 4>>} {
  gpu.module @kernels {
    func.func @position() -> index {
      %c3 = arith.constant 3 : index
      %column = gpu.thread_id x
      %row = gpu.thread_id y
      %start = arith.muli %row, %c3 : index
      %position = arith.addi %start, %column : index
      return %position : index
    }

    // RUN: spv-run %t.mlir --entry sum --input [1,2,3,4,5,6] | FileCheck %s --check-prefix=SUM
    // SUM: argument 0: [21, 21, 21, 21, 21, 21]
    gpu.func @sum(%data: memref<6xi32>) kernel {
      %i = func.call @position() : () -> index
      %x = memref.load %data[%i] : memref<6xi32>
      %r = gpu.all_reduce add %x uniform {} : (i32) -> i32
      memref.store %r, %data[%i] : memref<6xi32>
      gpu.return
    }

    // RUN: spv-run %t.mlir --entry xor --input [1,2,4,8,16,33] | FileCheck %s --check-prefix=XOR
    // XOR: argument 0: [62, 62, 62, 62, 62, 62]
    gpu.func @xor(%data: memref<6xi32>) kernel {
      %i = func.call @position() : () -> index
      %x = memref.load %data[%i] : memref<6xi32>
      %r = gpu.all_reduce xor %x {} : (i32) -> i32
      memref.store %r, %data[%i] : memref<6xi32>
      gpu.return
    }

    // RUN: spv-run %t.mlir --entry nan --input [1,2,nan,4,5,6] | FileCheck %s --check-prefix=NAN
    // NAN: argument 0: [nan, nan, nan, nan, nan, nan]
    gpu.func @nan(%data: memref<6xf32>) kernel {
      %i = func.call @position() : () -> index
      %x = memref.load %data[%i] : memref<6xf32>
      %r = gpu.all_reduce maximumf %x {} : (f32) -> f32
      memref.store %r, %data[%i] : memref<6xf32>
      gpu.return
    }

    // RUN: spv-run %t.mlir --entry by_region --input [1,2,3,4,5,6] | FileCheck %s --check-prefix=BY-REGION
    // BY-REGION: argument 0: [720, 720, 720, 720, 720, 720]
    gpu.func @by_region(%data: memref<6xi32>) kernel {
      %i = func.call @position() : () -> index
      %x = memref.load %data[%i] : memref<6xi32>
      %r = gpu.all_reduce %x {
      ^bb0(%a: i32, %b: i32):
        %product = arith.muli %a, %b : i32
        gpu.yield %product : i32
      } : (i32) -> i32
      memref.store %r, %data[%i] : memref<6xi32>
      gpu.return
    }

    // RUN: spv-run %t.mlir --entry in_loop --input [1,0,0,0,0,1] | FileCheck %s --check-prefix=IN-LOOP
    // IN-LOOP: argument 0: [12, 12, 12, 12, 12, 12]
    gpu.func @in_loop(%data: memref<6xi32>) kernel {
      %i = func.call @position() : () -> index
      %x = memref.load %data[%i] : memref<6xi32>
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c2 = arith.constant 2 : index
      %r = scf.for %k = %c0 to %c2 step %c1 iter_args(%value = %x) -> i32 {
        %sum = gpu.all_reduce add %value {} : (i32) -> i32
        scf.yield %sum : i32
      }
      memref.store %r, %data[%i] : memref<6xi32>
      gpu.return
    }

    gpu.func @narrow(%data: memref<6xi8>) kernel {
      %i = func.call @position() : () -> index
      %x = memref.load %data[%i] : memref<6xi8>
      %r = gpu.all_reduce minsi %x {} : (i8) -> i8
      memref.store %r, %data[%i] : memref<6xi8>
      gpu.return
    }
  }
}
