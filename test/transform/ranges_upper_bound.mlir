// RUN: spv-opt --spirv-simplify-ranges %s | FileCheck %s --implicit-check-not=scf.if
// RUN: spv-run %s --groups 4 --input zeros | FileCheck %s --check-prefix=WITHIN
// RUN: not spv-run %s --groups 5 --input zeros 2>&1 | FileCheck %s --check-prefix=BEYOND
// NO-UPDATE: the runs are checked too

// CHECK: memref.store
// WITHIN: argument 0: [0, 1, 2, 3]
// BEYOND: error: {{.*}}it gives 4, which its upper_bound rules out
gpu.module @kernels {
  gpu.func @fill(%out: memref<4xindex>) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    %c4 = arith.constant 4 : index
    %group = gpu.block_id x upper_bound 4
    %fits = arith.cmpi slt, %group, %c4 : index
    scf.if %fits {
      memref.store %group, %out[%group] : memref<4xindex>
    }
    gpu.return
  }
}
