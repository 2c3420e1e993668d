// RUN: spv-opt --spirv-simplify-ranges --check-semantics %s | FileCheck %s

// CHECK-LABEL: gpu.module @kernels {
gpu.module @kernels {
  // CHECK-LABEL: gpu.func @divisions(
  // CHECK-SAME: %[[ARG0:.*]]: memref<64xindex>) kernel attributes {known_block_size = array<i32: 8, 1, 1>, spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1]>} {
  // CHECK-NEXT:   %[[C7:.*]] = arith.constant 7 : index
  // CHECK-NEXT:   %[[C8:.*]] = arith.constant 8 : index
  // CHECK-NEXT:   %[[BLOCK_ID_X:.*]] = gpu.block_id  x
  // CHECK-NEXT:   %[[THREAD_ID_X:.*]] = gpu.thread_id  x
  // CHECK-NEXT:   %[[V0:.*]] = arith.muli %[[BLOCK_ID_X]], %[[C8]] : index
  // CHECK-NEXT:   %[[V1:.*]] = arith.addi %[[V0]], %[[THREAD_ID_X]] : index
  // CHECK-NEXT:   %[[V2:.*]] = arith.divui %[[V1]], %[[C7]] : index
  // CHECK-NEXT:   %[[V3:.*]] = arith.remui %[[V2]], %[[C7]] : index
  // CHECK-NEXT:   %[[V4:.*]] = arith.divui %[[V1]], %[[C7]] : index
  // CHECK-NEXT:   %{{.*}} = arith.constant 1 : index
  // CHECK-NEXT:   %[[C6:.*]] = arith.constant 6 : index
  // CHECK-NEXT:   %[[V5:.*]] = arith.addi %[[V1]], %[[C6]] : index
  // CHECK-NEXT:   %[[V6:.*]] = arith.divui %[[V5]], %[[C7]] : index
  // CHECK-NEXT:   %[[V7:.*]] = index.divu %[[V4]], %[[C7]]
  // CHECK-NEXT:   %[[V8:.*]] = index.remu %[[V6]], %[[C7]]
  // CHECK-NEXT:   %[[V9:.*]] = index.divu %[[V7]], %[[C7]]
  // CHECK-NEXT:   %{{.*}} = arith.constant 1 : index
  // CHECK-NEXT:   %[[C6_1:.*]] = arith.constant 6 : index
  // CHECK-NEXT:   %[[V10:.*]] = arith.addi %[[V8]], %[[C6_1]] : index
  // CHECK-NEXT:   %[[V11:.*]] = arith.divui %[[V10]], %[[C7]] : index
  // CHECK-NEXT:   %[[V12:.*]] = arith.addi %[[V9]], %[[V11]] : index
  // CHECK-NEXT:   %[[V13:.*]] = arith.addi %[[V12]], %[[V3]] : index
  // CHECK-NEXT:   memref.store %[[V13]], %[[ARG0]][%[[V1]]] : memref<64xindex>
  // CHECK-NEXT:   gpu.return
  // CHECK-NEXT: }
  gpu.func @divisions(%out: memref<64xindex>) kernel attributes {known_block_size = array<i32: 8, 1, 1>,
      spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1]>} {
    %c7 = arith.constant 7 : index
    %c8 = arith.constant 8 : index
    %group = gpu.block_id x
    %thread = gpu.thread_id x
    %start = arith.muli %group, %c8 : index
    %id = arith.addi %start, %thread : index
    %0 = arith.divsi %id, %c7 : index
    %1 = arith.remsi %0, %c7 : index
    %2 = arith.floordivsi %id, %c7 : index
    %3 = arith.ceildivsi %id, %c7 : index
    %4 = index.divs %2, %c7
    %5 = index.rems %3, %c7
    %6 = index.floordivs %4, %c7
    %7 = index.ceildivs %5, %c7
    %8 = arith.addi %6, %7 : index
    %9 = arith.addi %8, %1 : index
    memref.store %9, %out[%id] : memref<64xindex>
    gpu.return
  }

  // CHECK-LABEL: gpu.func @small_dividends(
  // CHECK-SAME: %[[ARG0:.*]]: memref<8xindex>) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1]>} {
  // CHECK-NEXT:   %[[THREAD_ID_X:.*]] = gpu.thread_id  x
  // CHECK-NEXT:   %[[C0:.*]] = arith.constant 0 : index
  // CHECK-NEXT:   %[[C0_0:.*]] = arith.constant 0 : index
  // CHECK-NEXT:   %[[C0_1:.*]] = arith.constant 0 : index
  // CHECK-NEXT:   %[[V0:.*]] = arith.addi %[[C0]], %[[C0_0]] : index
  // CHECK-NEXT:   %[[V1:.*]] = arith.addi %[[V0]], %[[C0_1]] : index
  // CHECK-NEXT:   memref.store %[[V1]], %[[ARG0]][%[[THREAD_ID_X]]] : memref<8xindex>
  // CHECK-NEXT:   gpu.return
  // CHECK-NEXT: }
  gpu.func @small_dividends(%out: memref<8xindex>) kernel attributes {
      spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1]>} {
    %c8 = arith.constant 8 : index
    %thread = gpu.thread_id x
    %0 = arith.remsi %thread, %c8 : index
    %1 = arith.remui %0, %c8 : index
    %2 = arith.divsi %1, %c8 : index
    %3 = arith.divui %1, %c8 : index
    %4 = arith.floordivsi %1, %c8 : index
    %5 = arith.addi %2, %3 : index
    %6 = arith.addi %5, %4 : index
    memref.store %6, %out[%1] : memref<8xindex>
    gpu.return
  }

  // A product of an id may wrap, and an argument may be negative.
  // CHECK-LABEL: gpu.func @signs_stay(
  // CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: memref<64xindex>) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1]>} {
  // CHECK-NEXT:   %[[C7:.*]] = arith.constant 7 : index
  // CHECK-NEXT:   %[[C1103515245:.*]] = arith.constant 1103515245 : index
  // CHECK-NEXT:   %[[GLOBAL_ID_X:.*]] = gpu.global_id  x
  // CHECK-NEXT:   %[[V0:.*]] = arith.muli %[[GLOBAL_ID_X]], %[[C1103515245]] : index
  // CHECK-NEXT:   %[[V1:.*]] = arith.remsi %[[V0]], %[[C7]] : index
  // CHECK-NEXT:   %[[C3:.*]] = arith.constant 3 : index
  // CHECK-NEXT:   %[[V2:.*]] = arith.shrsi %[[ARG0]], %[[C3]] : index
  // CHECK-NEXT:   %[[V3:.*]] = arith.addi %[[V1]], %[[V2]] : index
  // CHECK-NEXT:   memref.store %[[V3]], %[[ARG1]][%[[GLOBAL_ID_X]]] : memref<64xindex>
  // CHECK-NEXT:   gpu.return
  // CHECK-NEXT: }
  gpu.func @signs_stay(%n: index, %out: memref<64xindex>) kernel attributes {
      spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1]>} {
    %c7 = arith.constant 7 : index
    %c8 = arith.constant 8 : index
    %large = arith.constant 1103515245 : index
    %id = gpu.global_id x
    %hash = arith.muli %id, %large : index
    %0 = arith.remsi %hash, %c7 : index
    %1 = arith.floordivsi %n, %c8 : index
    %2 = arith.addi %0, %1 : index
    memref.store %2, %out[%id] : memref<64xindex>
    gpu.return
  }

  // CHECK-LABEL: gpu.func @guards(
  // CHECK-SAME: %[[ARG0:.*]]: index, %[[ARG1:.*]]: memref<64xindex>) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1]>} {
  // CHECK-NEXT:   %[[C0:.*]] = arith.constant 0 : index
  // CHECK-NEXT:   %[[C1:.*]] = arith.constant 1 : index
  // CHECK-NEXT:   %[[C16:.*]] = arith.constant 16 : index
  // CHECK-NEXT:   %[[GLOBAL_ID_X:.*]] = gpu.global_id  x
  // CHECK-NEXT:   %[[V0:.*]] = arith.cmpi ult, %[[GLOBAL_ID_X]], %[[C16]] : index
  // CHECK-NEXT:   scf.if %[[V0]] {
  // CHECK-NEXT:     %[[V1:.*]] = arith.remsi %[[ARG0]], %[[C16]] : index
  // CHECK-NEXT:     scf.for %[[ARG2:.*]] = %[[C0]] to %[[V1]] step %[[C1]] {
  // CHECK-NEXT:       %[[V2:.*]] = arith.addi %[[GLOBAL_ID_X]], %[[ARG2]] : index
  // CHECK-NEXT:       memref.store %[[V2]], %[[ARG1]][%[[GLOBAL_ID_X]]] : memref<64xindex>
  // CHECK-NEXT:     }
  // CHECK-NEXT:   }
  // CHECK-NEXT:   gpu.return
  // CHECK-NEXT: }
  gpu.func @guards(%n: index, %out: memref<64xindex>) kernel attributes {
      spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1]>} {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c16 = arith.constant 16 : index
    %c64 = arith.constant 64 : index
    %id = gpu.global_id x
    %is_early = arith.cmpi ult, %id, %c16 : index
    scf.if %is_early {
      %end = arith.remsi %n, %c16 : index
      scf.for %k = %c0 to %end step %c1 {
        %at = arith.addi %id, %k : index
        %fits = index.cmp slt(%at, %c64)
        %goes_on = arith.cmpi slt, %k, %end : index
        %both = arith.andi %fits, %goes_on : i1
        %value = scf.if %both -> index {
          %0 = arith.minsi %at, %c64 : index
          %1 = arith.maxsi %0, %c0 : index
          %2 = arith.minui %c64, %1 : index
          %3 = arith.maxui %c0, %2 : index
          scf.yield %3 : index
        } else {
          scf.yield %n : index
        }
        %chosen = arith.select %fits, %value, %n : index
        memref.store %chosen, %out[%id] : memref<64xindex>
      }
    }
    gpu.return
  }

  // CHECK-LABEL: gpu.func @transfers(
  // CHECK-SAME: %[[ARG0:.*]]: memref<32xf32>, %[[ARG1:.*]]: memref<8x31xf32>) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1]>} {
  // CHECK-NEXT:   %[[C4:.*]] = arith.constant 4 : index
  // CHECK-NEXT:   %[[CST:.*]] = arith.constant 0.000000e+00 : f32
  // CHECK-NEXT:   %[[THREAD_ID_X:.*]] = gpu.thread_id  x
  // CHECK-NEXT:   %[[V0:.*]] = arith.muli %[[THREAD_ID_X]], %[[C4]] : index
  // CHECK-NEXT:   %[[V1:.*]] = vector.transfer_read %[[ARG0]][%[[V0]]], %[[CST]] {in_bounds = [true]} : memref<32xf32>, vector<4xf32>
  // CHECK-NEXT:   %[[V2:.*]] = vector.broadcast %[[V1]] : vector<4xf32> to vector<1x4xf32>
  // CHECK-NEXT:   vector.transfer_write %[[V2]], %[[ARG1]][%[[THREAD_ID_X]], %[[V0]]] {in_bounds = [true, false]} : vector<1x4xf32>, memref<8x31xf32>
  // CHECK-NEXT:   gpu.return
  // CHECK-NEXT: }
  gpu.func @transfers(%in: memref<32xf32>, %out: memref<8x31xf32>) kernel attributes {
      spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1]>} {
    %c4 = arith.constant 4 : index
    %pad = arith.constant 0.0 : f32
    %thread = gpu.thread_id x
    %at = arith.muli %thread, %c4 : index
    %row = vector.transfer_read %in[%at], %pad : memref<32xf32>, vector<4xf32>
    %tile = vector.broadcast %row : vector<4xf32> to vector<1x4xf32>
    vector.transfer_write %tile, %out[%thread, %at] : vector<1x4xf32>, memref<8x31xf32>
    gpu.return
  }

  // CHECK-LABEL: gpu.func @division_in_loop(
  // CHECK-SAME: %[[ARG0:.*]]: memref<64xindex>) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1]>} {
  // CHECK-NEXT:   %[[C0:.*]] = arith.constant 0 : index
  // CHECK-NEXT:   %[[C1:.*]] = arith.constant 1 : index
  // CHECK-NEXT:   %[[C7:.*]] = arith.constant 7 : index
  // CHECK-NEXT:   %[[GLOBAL_ID_X:.*]] = gpu.global_id  x
  // CHECK-NEXT:   %[[V0:.*]] = arith.divui %[[GLOBAL_ID_X]], %[[C7]] : index
  // CHECK-NEXT:   scf.for %[[ARG1:.*]] = %[[C0]] to %[[C7]] step %[[C1]] {
  // CHECK-NEXT:     %[[V1:.*]] = arith.addi %[[V0]], %[[ARG1]] : index
  // CHECK-NEXT:     memref.store %[[V1]], %[[ARG0]][%[[GLOBAL_ID_X]]] : memref<64xindex>
  // CHECK-NEXT:   }
  // CHECK-NEXT:   gpu.return
  // CHECK-NEXT: }
  // CHECK-NEXT: }
  gpu.func @division_in_loop(%out: memref<64xindex>) kernel attributes {
      spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1]>} {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c7 = arith.constant 7 : index
    %id = gpu.global_id x
    scf.for %k = %c0 to %c7 step %c1 {
      %row = arith.divsi %id, %c7 : index
      %sum = arith.addi %row, %k : index
      memref.store %sum, %out[%id] : memref<64xindex>
    }
    gpu.return
  }
}
