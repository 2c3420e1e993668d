// RUN: spv-opt --convert-to-spirv=workgroup-size=4 %s -o %t.mlir
// RUN: spv-run --compare %s %t.mlir --trials 6

module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformBallot, GroupNonUniformShuffle, GroupNonUniformShuffleRelative], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<subgroup_size = 4>>} {
  gpu.module @kernels {
    // RUN: spv-run %t.mlir --entry nan --input [1,nan,3,4] | FileCheck %s --check-prefix=NAN
    // NAN: argument 0: [nan, nan, nan, nan]
    gpu.func @nan(%data: memref<4xf32>) kernel {
      %i = gpu.thread_id x
      %x = memref.load %data[%i] : memref<4xf32>
      %r = gpu.subgroup_reduce minimumf %x : (f32) -> f32
      memref.store %r, %data[%i] : memref<4xf32>
      gpu.return
    }

    // RUN: spv-run %t.mlir --entry zeros --input [-0.0,0,-1,-0.0] | FileCheck %s --check-prefix=ZEROS
    // ZEROS: argument 0: [0, 0, 0, 0]
    gpu.func @zeros(%data: memref<4xf32>) kernel {
      %i = gpu.thread_id x
      %x = memref.load %data[%i] : memref<4xf32>
      %r = gpu.subgroup_reduce maximumf %x : (f32) -> f32
      memref.store %r, %data[%i] : memref<4xf32>
      gpu.return
    }

    // RUN: spv-run %t.mlir --entry narrow --input [1,2,200,4] | FileCheck %s --check-prefix=NARROW
    // NARROW: argument 0: [-56, -56, -56, -56]
    gpu.func @narrow(%data: memref<4xi32>) kernel {
      %i = gpu.thread_id x
      %x = memref.load %data[%i] : memref<4xi32>
      %byte = arith.trunci %x : i32 to i8
      %least = gpu.subgroup_reduce minsi %byte : (i8) -> i8
      %r = arith.extsi %least : i8 to i32
      memref.store %r, %data[%i] : memref<4xi32>
      gpu.return
    }

    // RUN: spv-run %t.mlir --entry bits --input [1,2,4,8] | FileCheck %s --check-prefix=BITS
    // BITS: argument 0: [3, 3, 12, 12]
    gpu.func @bits(%data: memref<4xi32>) kernel {
      %i = gpu.thread_id x
      %x = memref.load %data[%i] : memref<4xi32>
      %r = gpu.subgroup_reduce or %x cluster(size = 2) : (i32) -> i32
      memref.store %r, %data[%i] : memref<4xi32>
      gpu.return
    }

    // RUN: spv-run %t.mlir --entry uniform --input [1,2,3,4] | FileCheck %s --check-prefix=UNIFORM
    // UNIFORM: argument 0: [10, 10, 10, 10]
    gpu.func @uniform(%data: memref<4xi32>) kernel {
      %i = gpu.thread_id x
      %x = memref.load %data[%i] : memref<4xi32>
      %r = gpu.subgroup_reduce add %x uniform : (i32) -> i32
      memref.store %r, %data[%i] : memref<4xi32>
      gpu.return
    }

    gpu.func @booleans(%data: memref<4xi1>) kernel {
      %i = gpu.thread_id x
      %x = memref.load %data[%i] : memref<4xi1>
      %r = gpu.subgroup_reduce add %x : (i1) -> i1
      memref.store %r, %data[%i] : memref<4xi1>
      gpu.return
    }

    gpu.func @halves(%data: memref<4xf16>) kernel {
      %i = gpu.thread_id x
      %x = memref.load %data[%i] : memref<4xf16>
      %r = gpu.subgroup_reduce maxnumf %x : (f16) -> f16
      memref.store %r, %data[%i] : memref<4xf16>
      gpu.return
    }

    gpu.func @vectors(%data: memref<4xvector<2xi16>>) kernel {
      %i = gpu.thread_id x
      %x = memref.load %data[%i] : memref<4xvector<2xi16>>
      %r = gpu.subgroup_reduce maxui %x : (vector<2xi16>) -> vector<2xi16>
      memref.store %r, %data[%i] : memref<4xvector<2xi16>>
      gpu.return
    }

    // RUN: spv-run %t.mlir --entry shuffle_idx --input [3,9,0,2] | FileCheck %s --check-prefix=SHUFFLE-IDX
    // SHUFFLE-IDX: argument 0: [2, -1, 3, 0]
    gpu.func @shuffle_idx(%data: memref<4xi32>) kernel {
      %i = gpu.thread_id x
      %x = memref.load %data[%i] : memref<4xi32>
      %c4 = arith.constant 4 : i32
      %none = arith.constant -1 : i32
      %theirs, %valid = gpu.shuffle idx %x, %x, %c4 : i32
      %r = arith.select %valid, %theirs, %none : i32
      memref.store %r, %data[%i] : memref<4xi32>
      gpu.return
    }

    // RUN: spv-run %t.mlir --entry shuffle_xor --input [3,4,0,2] | FileCheck %s --check-prefix=SHUFFLE-XOR
    // SHUFFLE-XOR: argument 0: [2, -1, 0, 4]
    gpu.func @shuffle_xor(%data: memref<4xi32>) kernel {
      %i = gpu.thread_id x
      %x = memref.load %data[%i] : memref<4xi32>
      %c4 = arith.constant 4 : i32
      %none = arith.constant -1 : i32
      %theirs, %valid = gpu.shuffle xor %x, %x, %c4 : i32
      %r = arith.select %valid, %theirs, %none : i32
      memref.store %r, %data[%i] : memref<4xi32>
      gpu.return
    }

    // RUN: spv-run %t.mlir --entry shuffle_down --input [3,1,2,0] | FileCheck %s --check-prefix=SHUFFLE-DOWN
    // SHUFFLE-DOWN: argument 0: [0, 2, -1, 0]
    gpu.func @shuffle_down(%data: memref<4xi32>) kernel {
      %i = gpu.thread_id x
      %x = memref.load %data[%i] : memref<4xi32>
      %c4 = arith.constant 4 : i32
      %none = arith.constant -1 : i32
      %theirs, %valid = gpu.shuffle down %x, %x, %c4 : i32
      %r = arith.select %valid, %theirs, %none : i32
      memref.store %r, %data[%i] : memref<4xi32>
      gpu.return
    }

    // RUN: spv-run %t.mlir --entry shuffle_up --input [1,1,3,2] | FileCheck %s --check-prefix=SHUFFLE-UP
    // SHUFFLE-UP: argument 0: [-1, 1, -1, 1]
    gpu.func @shuffle_up(%data: memref<4xi32>) kernel {
      %i = gpu.thread_id x
      %x = memref.load %data[%i] : memref<4xi32>
      %c4 = arith.constant 4 : i32
      %none = arith.constant -1 : i32
      %theirs, %valid = gpu.shuffle up %x, %x, %c4 : i32
      %r = arith.select %valid, %theirs, %none : i32
      memref.store %r, %data[%i] : memref<4xi32>
      gpu.return
    }

    // RUN: spv-run %t.mlir --entry broadcasts --input [5,6,7,8] | FileCheck %s --check-prefix=BROADCASTS
    // BROADCASTS: argument 0: [35, 35, 35, 35]
    gpu.func @broadcasts(%data: memref<4xi32>) kernel {
      %i = gpu.thread_id x
      %x = memref.load %data[%i] : memref<4xi32>
      %c2 = arith.constant 2 : i32
      %third = gpu.subgroup_broadcast %x, specific_lane %c2 : i32
      %first = gpu.subgroup_broadcast %x, first_active_lane : i32
      %r = arith.muli %first, %third : i32
      memref.store %r, %data[%i] : memref<4xi32>
      gpu.return
    }
  }
}
