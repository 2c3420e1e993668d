// RUN: spv-opt --split-input-file --convert-memref-to-spirv --cse %s | FileCheck %s --check-prefix=RIGHT
// RUN: spv-opt --split-input-file --convert-memref-to-spirv --cse --bug-compatible %s | FileCheck %s --check-prefix=MLIR

// RIGHT: #map = affine_map<(d0, d1, d2) -> (d1, d2, d0)>
// MLIR: #map = affine_map<(d0, d1, d2) -> (d1, d2, d0)>
!bytes = memref<8xi8, #spirv.storage_class<StorageBuffer>>
!halves = memref<8xf16, #spirv.storage_class<StorageBuffer>>
!words = memref<?x4xi32, #spirv.storage_class<StorageBuffer>>
!floats = memref<4xf32, #spirv.storage_class<Workgroup>>
!cell = memref<f32, strided<[], offset: 2>, #spirv.storage_class<StorageBuffer>>
!volume = memref<2x3x4xf32, affine_map<(a, b, c) -> (b, c, a)>, #spirv.storage_class<Image>>
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Float16, AtomicFloat32AddEXT, AtomicFloat32MinMaxEXT], [SPV_KHR_storage_buffer_storage_class, SPV_EXT_shader_atomic_float_add, SPV_EXT_shader_atomic_float_min_max]>, #spirv.resource_limits<>>} {
  // RIGHT-LABEL: func.func @packed_bytes(
  // RIGHT-SAME: %[[ARG0:.*]]: memref<8xi8, #spirv.storage_class<StorageBuffer>>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: index) {
  // RIGHT-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG2]] : index to i32
  // RIGHT-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
  // RIGHT-NEXT:   %[[V2:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<8xi8, #spirv.storage_class<StorageBuffer>> to !spirv.ptr<!spirv.struct<(!spirv.array<2 x i32, stride=4> [0])>, StorageBuffer>
  // RIGHT-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
  // RIGHT-NEXT:   %[[CST4_I32:.*]] = spirv.Constant 4 : i32
  // RIGHT-NEXT:   %[[V3:.*]] = spirv.SDiv %[[V1]], %[[CST4_I32]] : i32
  // RIGHT-NEXT:   %[[V4:.*]] = spirv.AccessChain %[[V2]][%[[CST0_I32]], %[[V3]]] : !spirv.ptr<!spirv.struct<(!spirv.array<2 x i32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<i32, StorageBuffer>
  // RIGHT-NEXT:   %[[V5:.*]] = spirv.Load "StorageBuffer" %[[V4]] : i32
  // RIGHT-NEXT:   %[[CST8_I32:.*]] = spirv.Constant 8 : i32
  // RIGHT-NEXT:   %[[V6:.*]] = spirv.UMod %[[V1]], %[[CST4_I32]] : i32
  // RIGHT-NEXT:   %[[V7:.*]] = spirv.IMul %[[V6]], %[[CST8_I32]] : i32
  // RIGHT-NEXT:   %[[V8:.*]] = spirv.ShiftRightArithmetic %[[V5]], %[[V7]] : i32, i32
  // RIGHT-NEXT:   %[[CST255_I32:.*]] = spirv.Constant 255 : i32
  // RIGHT-NEXT:   %[[V9:.*]] = spirv.BitwiseAnd %[[V8]], %[[CST255_I32]] : i32
  // RIGHT-NEXT:   %[[CST24_I32:.*]] = spirv.Constant 24 : i32
  // RIGHT-NEXT:   %[[V10:.*]] = spirv.ShiftLeftLogical %[[V9]], %[[CST24_I32]] : i32, i32
  // RIGHT-NEXT:   %[[V11:.*]] = spirv.ShiftRightArithmetic %[[V10]], %[[CST24_I32]] : i32, i32
  // RIGHT-NEXT:   %[[V12:.*]] = spirv.UMod %[[V0]], %[[CST4_I32]] : i32
  // RIGHT-NEXT:   %[[V13:.*]] = spirv.IMul %[[V12]], %[[CST8_I32]] : i32
  // RIGHT-NEXT:   %[[V14:.*]] = spirv.ShiftLeftLogical %[[CST255_I32]], %[[V13]] : i32, i32
  // RIGHT-NEXT:   %[[V15:.*]] = spirv.Not %[[V14]] : i32
  // RIGHT-NEXT:   %[[V16:.*]] = spirv.BitwiseAnd %[[V11]], %[[CST255_I32]] : i32
  // RIGHT-NEXT:   %[[V17:.*]] = spirv.ShiftLeftLogical %[[V16]], %[[V13]] : i32, i32
  // RIGHT-NEXT:   %[[V18:.*]] = spirv.SDiv %[[V0]], %[[CST4_I32]] : i32
  // RIGHT-NEXT:   %[[V19:.*]] = spirv.AccessChain %[[V2]][%[[CST0_I32]], %[[V18]]] : !spirv.ptr<!spirv.struct<(!spirv.array<2 x i32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<i32, StorageBuffer>
  // RIGHT-NEXT:   %{{.*}} = spirv.AtomicAnd <Device> <None> %[[V19]], %[[V15]] : !spirv.ptr<i32, StorageBuffer>
  // RIGHT-NEXT:   %{{.*}} = spirv.AtomicOr <Device> <None> %[[V19]], %[[V17]] : !spirv.ptr<i32, StorageBuffer>
  // RIGHT-NEXT:   return
  // RIGHT-NEXT: }
  // MLIR-LABEL: func.func @packed_bytes(
  // MLIR-SAME: %[[ARG0:.*]]: memref<8xi8, #spirv.storage_class<StorageBuffer>>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: index) {
  // MLIR-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG2]] : index to i32
  // MLIR-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
  // MLIR-NEXT:   %[[V2:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<8xi8, #spirv.storage_class<StorageBuffer>> to !spirv.ptr<!spirv.struct<(!spirv.array<2 x i32, stride=4> [0])>, StorageBuffer>
  // MLIR-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
  // MLIR-NEXT:   %[[CST4_I32:.*]] = spirv.Constant 4 : i32
  // MLIR-NEXT:   %[[V3:.*]] = spirv.SDiv %[[V1]], %[[CST4_I32]] : i32
  // MLIR-NEXT:   %[[V4:.*]] = spirv.AccessChain %[[V2]][%[[CST0_I32]], %[[V3]]] : !spirv.ptr<!spirv.struct<(!spirv.array<2 x i32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<i32, StorageBuffer>
  // MLIR-NEXT:   %[[V5:.*]] = spirv.Load "StorageBuffer" %[[V4]] : i32
  // MLIR-NEXT:   %[[CST8_I32:.*]] = spirv.Constant 8 : i32
  // MLIR-NEXT:   %[[V6:.*]] = spirv.UMod %[[V1]], %[[CST4_I32]] : i32
  // MLIR-NEXT:   %[[V7:.*]] = spirv.IMul %[[V6]], %[[CST8_I32]] : i32
  // MLIR-NEXT:   %[[V8:.*]] = spirv.ShiftRightArithmetic %[[V5]], %[[V7]] : i32, i32
  // MLIR-NEXT:   %[[CST255_I32:.*]] = spirv.Constant 255 : i32
  // MLIR-NEXT:   %[[V9:.*]] = spirv.BitwiseAnd %[[V8]], %[[CST255_I32]] : i32
  // MLIR-NEXT:   %[[CST24_I32:.*]] = spirv.Constant 24 : i32
  // MLIR-NEXT:   %[[V10:.*]] = spirv.ShiftLeftLogical %[[V9]], %[[CST24_I32]] : i32, i32
  // MLIR-NEXT:   %[[V11:.*]] = spirv.ShiftRightArithmetic %[[V10]], %[[CST24_I32]] : i32, i32
  // MLIR-NEXT:   %[[V12:.*]] = spirv.UMod %[[V0]], %[[CST4_I32]] : i32
  // MLIR-NEXT:   %[[V13:.*]] = spirv.IMul %[[V12]], %[[CST8_I32]] : i32
  // MLIR-NEXT:   %[[V14:.*]] = spirv.ShiftLeftLogical %[[CST255_I32]], %[[V13]] : i32, i32
  // MLIR-NEXT:   %[[V15:.*]] = spirv.Not %[[V14]] : i32
  // MLIR-NEXT:   %[[V16:.*]] = spirv.BitwiseAnd %[[V11]], %[[CST255_I32]] : i32
  // MLIR-NEXT:   %[[V17:.*]] = spirv.ShiftLeftLogical %[[V16]], %[[V13]] : i32, i32
  // MLIR-NEXT:   %[[V18:.*]] = spirv.SDiv %[[V0]], %[[CST4_I32]] : i32
  // MLIR-NEXT:   %[[V19:.*]] = spirv.AccessChain %[[V2]][%[[CST0_I32]], %[[V18]]] : !spirv.ptr<!spirv.struct<(!spirv.array<2 x i32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<i32, StorageBuffer>
  // MLIR-NEXT:   %{{.*}} = spirv.AtomicAnd <Device> <AcquireRelease> %[[V19]], %[[V15]] : !spirv.ptr<i32, StorageBuffer>
  // MLIR-NEXT:   %{{.*}} = spirv.AtomicOr <Device> <AcquireRelease> %[[V19]], %[[V17]] : !spirv.ptr<i32, StorageBuffer>
  // MLIR-NEXT:   return
  // MLIR-NEXT: }
  func.func @packed_bytes(%m: !bytes, %i: index, %j: index) {
    %x = memref.load %m[%i] : !bytes
    memref.store %x, %m[%j] : !bytes
    return
  }
  // RIGHT-LABEL: func.func @packed_half(
  // RIGHT-SAME: %[[ARG0:.*]]: memref<8xf16, #spirv.storage_class<StorageBuffer>>, %[[ARG1:.*]]: index) -> f16 {
  // RIGHT-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
  // RIGHT-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<8xf16, #spirv.storage_class<StorageBuffer>> to !spirv.ptr<!spirv.struct<(!spirv.array<4 x i32, stride=4> [0])>, StorageBuffer>
  // RIGHT-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
  // RIGHT-NEXT:   %[[CST2_I32:.*]] = spirv.Constant 2 : i32
  // RIGHT-NEXT:   %[[V2:.*]] = spirv.SDiv %[[V0]], %[[CST2_I32]] : i32
  // RIGHT-NEXT:   %[[V3:.*]] = spirv.AccessChain %[[V1]][%[[CST0_I32]], %[[V2]]] : !spirv.ptr<!spirv.struct<(!spirv.array<4 x i32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<i32, StorageBuffer>
  // RIGHT-NEXT:   %[[V4:.*]] = spirv.Load "StorageBuffer" %[[V3]] : i32
  // RIGHT-NEXT:   %[[CST16_I32:.*]] = spirv.Constant 16 : i32
  // RIGHT-NEXT:   %[[V5:.*]] = spirv.UMod %[[V0]], %[[CST2_I32]] : i32
  // RIGHT-NEXT:   %[[V6:.*]] = spirv.IMul %[[V5]], %[[CST16_I32]] : i32
  // RIGHT-NEXT:   %[[V7:.*]] = spirv.ShiftRightArithmetic %[[V4]], %[[V6]] : i32, i32
  // RIGHT-NEXT:   %[[V8:.*]] = spirv.Bitcast %[[V7]] : i32 to vector<2xf16>
  // RIGHT-NEXT:   %[[V9:.*]] = spirv.CompositeExtract %[[V8]][0 : i32] : vector<2xf16>
  // RIGHT-NEXT:   return %[[V9]] : f16
  // RIGHT-NEXT: }
  // MLIR-LABEL: func.func @packed_half(
  // MLIR-SAME: %[[ARG0:.*]]: memref<8xf16, #spirv.storage_class<StorageBuffer>>, %[[ARG1:.*]]: index) -> f16 {
  // MLIR-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
  // MLIR-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<8xf16, #spirv.storage_class<StorageBuffer>> to !spirv.ptr<!spirv.struct<(!spirv.array<4 x f32, stride=4> [0])>, StorageBuffer>
  // MLIR-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
  // MLIR-NEXT:   %[[V2:.*]] = spirv.AccessChain %[[V1]][%[[CST0_I32]], %[[V0]]] : !spirv.ptr<!spirv.struct<(!spirv.array<4 x f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
  // MLIR-NEXT:   %[[V3:.*]] = spirv.Load "StorageBuffer" %[[V2]] : f32
  // MLIR-NEXT:   %[[V4:.*]] = builtin.unrealized_conversion_cast %[[V3]] : f32 to f16
  // MLIR-NEXT:   return %[[V4]] : f16
  // MLIR-NEXT: }
  func.func @packed_half(%m: !halves, %i: index) -> f16 {
    %x = memref.load %m[%i] : !halves
    return %x : f16
  }
  // RIGHT-LABEL: func.func @packed_atomic(
  // RIGHT-SAME: %[[ARG0:.*]]: memref<8xi8, #spirv.storage_class<StorageBuffer>>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: i8) {
  // RIGHT-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
  // RIGHT-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<8xi8, #spirv.storage_class<StorageBuffer>> to !spirv.ptr<!spirv.struct<(!spirv.array<2 x i32, stride=4> [0])>, StorageBuffer>
  // RIGHT-NEXT:   %[[V2:.*]] = builtin.unrealized_conversion_cast %[[ARG2]] : i8 to i32
  // RIGHT-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
  // RIGHT-NEXT:   %[[CST4_I32:.*]] = spirv.Constant 4 : i32
  // RIGHT-NEXT:   %[[CST8_I32:.*]] = spirv.Constant 8 : i32
  // RIGHT-NEXT:   %[[V3:.*]] = spirv.UMod %[[V0]], %[[CST4_I32]] : i32
  // RIGHT-NEXT:   %[[V4:.*]] = spirv.IMul %[[V3]], %[[CST8_I32]] : i32
  // RIGHT-NEXT:   %[[CST255_I32:.*]] = spirv.Constant 255 : i32
  // RIGHT-NEXT:   %[[V5:.*]] = spirv.BitwiseAnd %[[V2]], %[[CST255_I32]] : i32
  // RIGHT-NEXT:   %[[V6:.*]] = spirv.ShiftLeftLogical %[[V5]], %[[V4]] : i32, i32
  // RIGHT-NEXT:   %[[V7:.*]] = spirv.ShiftLeftLogical %[[CST255_I32]], %[[V4]] : i32, i32
  // RIGHT-NEXT:   %[[V8:.*]] = spirv.Not %[[V7]] : i32
  // RIGHT-NEXT:   %[[V9:.*]] = spirv.BitwiseOr %[[V6]], %[[V8]] : i32
  // RIGHT-NEXT:   %[[V10:.*]] = spirv.SDiv %[[V0]], %[[CST4_I32]] : i32
  // RIGHT-NEXT:   %[[V11:.*]] = spirv.AccessChain %[[V1]][%[[CST0_I32]], %[[V10]]] : !spirv.ptr<!spirv.struct<(!spirv.array<2 x i32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<i32, StorageBuffer>
  // RIGHT-NEXT:   %[[V12:.*]] = spirv.AtomicAnd <Device> <AcquireRelease|UniformMemory> %[[V11]], %[[V9]] : !spirv.ptr<i32, StorageBuffer>
  // RIGHT-NEXT:   %[[V13:.*]] = spirv.ShiftRightArithmetic %[[V12]], %[[V4]] : i32, i32
  // RIGHT-NEXT:   %[[V14:.*]] = spirv.BitwiseAnd %[[V13]], %[[CST255_I32]] : i32
  // RIGHT-NEXT:   %[[CST24_I32:.*]] = spirv.Constant 24 : i32
  // RIGHT-NEXT:   %{{.*}} = spirv.ShiftLeftLogical %[[V14]], %[[CST24_I32]] : i32, i32
  // RIGHT-NEXT:   return
  // RIGHT-NEXT: }
  // MLIR-LABEL: func.func @packed_atomic(
  // MLIR-SAME: %[[ARG0:.*]]: memref<8xi8, #spirv.storage_class<StorageBuffer>>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: i8) {
  // MLIR-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
  // MLIR-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<8xi8, #spirv.storage_class<StorageBuffer>> to !spirv.ptr<!spirv.struct<(!spirv.array<2 x i32, stride=4> [0])>, StorageBuffer>
  // MLIR-NEXT:   %[[V2:.*]] = builtin.unrealized_conversion_cast %[[ARG2]] : i8 to i32
  // MLIR-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
  // MLIR-NEXT:   %[[V3:.*]] = spirv.AccessChain %[[V1]][%[[CST0_I32]], %[[V0]]] : !spirv.ptr<!spirv.struct<(!spirv.array<2 x i32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<i32, StorageBuffer>
  // MLIR-NEXT:   %{{.*}} = spirv.AtomicAnd <Device> <AcquireRelease> %[[V3]], %[[V2]] : !spirv.ptr<i32, StorageBuffer>
  // MLIR-NEXT:   return
  // MLIR-NEXT: }
  func.func @packed_atomic(%m: !bytes, %i: index, %x: i8) {
    %old = memref.atomic_rmw andi %x, %m[%i] : (i8, !bytes) -> i8
    return
  }
  // RIGHT-LABEL: func.func @float_atomics(
  // RIGHT-SAME: %[[ARG0:.*]]: memref<4xf32, #spirv.storage_class<Workgroup>>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: f32) {
  // RIGHT-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
  // RIGHT-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<4xf32, #spirv.storage_class<Workgroup>> to !spirv.ptr<!spirv.struct<(!spirv.array<4 x f32>)>, Workgroup>
  // RIGHT-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
  // RIGHT-NEXT:   %[[V2:.*]] = spirv.AccessChain %[[V1]][%[[CST0_I32]], %[[V0]]] : !spirv.ptr<!spirv.struct<(!spirv.array<4 x f32>)>, Workgroup>, i32, i32 -> !spirv.ptr<f32, Workgroup>
  // RIGHT-NEXT:   %{{.*}} = spirv.EXT.AtomicFAdd <Workgroup> <AcquireRelease|WorkgroupMemory> %[[V2]], %[[ARG2]] : !spirv.ptr<f32, Workgroup>
  // RIGHT-NEXT:   %{{.*}} = spirv.EXT.AtomicFMax <Workgroup> <AcquireRelease|WorkgroupMemory> %[[V2]], %[[ARG2]] : !spirv.ptr<f32, Workgroup>
  // RIGHT-NEXT:   %{{.*}} = spirv.AtomicExchange <Workgroup> <AcquireRelease|WorkgroupMemory> %[[V2]], %[[ARG2]] : !spirv.ptr<f32, Workgroup>
  // RIGHT-NEXT:   return
  // RIGHT-NEXT: }
  // MLIR-LABEL: func.func @float_atomics(
  // MLIR-SAME: %[[ARG0:.*]]: memref<4xf32, #spirv.storage_class<Workgroup>>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: f32) {
  // MLIR-NEXT:   %{{.*}} = memref.atomic_rmw addf %[[ARG2]], %[[ARG0]][%[[ARG1]]] : (f32, memref<4xf32, #spirv.storage_class<Workgroup>>) -> f32
  // MLIR-NEXT:   %{{.*}} = memref.atomic_rmw maxnumf %[[ARG2]], %[[ARG0]][%[[ARG1]]] : (f32, memref<4xf32, #spirv.storage_class<Workgroup>>) -> f32
  // MLIR-NEXT:   %{{.*}} = memref.atomic_rmw assign %[[ARG2]], %[[ARG0]][%[[ARG1]]] : (f32, memref<4xf32, #spirv.storage_class<Workgroup>>) -> f32
  // MLIR-NEXT:   return
  // MLIR-NEXT: }
  func.func @float_atomics(%m: !floats, %i: index, %x: f32) {
    %0 = memref.atomic_rmw addf %x, %m[%i] : (f32, !floats) -> f32
    %1 = memref.atomic_rmw maxnumf %x, %m[%i] : (f32, !floats) -> f32
    %2 = memref.atomic_rmw assign %x, %m[%i] : (f32, !floats) -> f32
    return
  }
  // RIGHT-LABEL: func.func @rows(
  // RIGHT-SAME: %[[ARG0:.*]]: memref<?x4xi32, #spirv.storage_class<StorageBuffer>>) -> index {
  // RIGHT-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<?x4xi32, #spirv.storage_class<StorageBuffer>> to !spirv.ptr<!spirv.struct<(!spirv.rtarray<i32, stride=4> [0])>, StorageBuffer>
  // RIGHT-NEXT:   %[[V1:.*]] = spirv.ArrayLength %[[V0]] {member = 0 : i32} : (!spirv.ptr<!spirv.struct<(!spirv.rtarray<i32, stride=4> [0])>, StorageBuffer>) -> i32
  // RIGHT-NEXT:   %[[CST4_I32:.*]] = spirv.Constant 4 : i32
  // RIGHT-NEXT:   %[[V2:.*]] = spirv.UDiv %[[V1]], %[[CST4_I32]] : i32
  // RIGHT-NEXT:   %[[V3:.*]] = builtin.unrealized_conversion_cast %[[V2]] : i32 to index
  // RIGHT-NEXT:   return %[[V3]] : index
  // RIGHT-NEXT: }
  // MLIR-LABEL: func.func @rows(
  // MLIR-SAME: %[[ARG0:.*]]: memref<?x4xi32, #spirv.storage_class<StorageBuffer>>) -> index {
  // MLIR-NEXT:   %[[C0:.*]] = arith.constant 0 : index
  // MLIR-NEXT:   %[[DIM:.*]] = memref.dim %[[ARG0]], %[[C0]] : memref<?x4xi32, #spirv.storage_class<StorageBuffer>>
  // MLIR-NEXT:   return %[[DIM]] : index
  // MLIR-NEXT: }
  func.func @rows(%m: !words) -> index {
    %c0 = arith.constant 0 : index
    %rows = memref.dim %m, %c0 : !words
    return %rows : index
  }
  // RIGHT-LABEL: func.func @offset_of_rank_0(
  // RIGHT-SAME: %[[ARG0:.*]]: memref<f32, strided<[], offset: 2>, #spirv.storage_class<StorageBuffer>>) -> f32 {
  // RIGHT-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<f32, strided<[], offset: 2>, #spirv.storage_class<StorageBuffer>> to !spirv.ptr<!spirv.struct<(!spirv.array<3 x f32, stride=4> [0])>, StorageBuffer>
  // RIGHT-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
  // RIGHT-NEXT:   %[[CST2_I32:.*]] = spirv.Constant 2 : i32
  // RIGHT-NEXT:   %[[V1:.*]] = spirv.AccessChain %[[V0]][%[[CST0_I32]], %[[CST2_I32]]] : !spirv.ptr<!spirv.struct<(!spirv.array<3 x f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
  // RIGHT-NEXT:   %[[V2:.*]] = spirv.Load "StorageBuffer" %[[V1]] : f32
  // RIGHT-NEXT:   return %[[V2]] : f32
  // RIGHT-NEXT: }
  // MLIR-LABEL: func.func @offset_of_rank_0(
  // MLIR-SAME: %[[ARG0:.*]]: memref<f32, strided<[], offset: 2>, #spirv.storage_class<StorageBuffer>>) -> f32 {
  // MLIR-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<f32, strided<[], offset: 2>, #spirv.storage_class<StorageBuffer>> to !spirv.ptr<!spirv.struct<(!spirv.array<1 x f32, stride=4> [0])>, StorageBuffer>
  // MLIR-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
  // MLIR-NEXT:   %[[V1:.*]] = spirv.AccessChain %[[V0]][%[[CST0_I32]], %[[CST0_I32]]] : !spirv.ptr<!spirv.struct<(!spirv.array<1 x f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
  // MLIR-NEXT:   %[[V2:.*]] = spirv.Load "StorageBuffer" %[[V1]] : f32
  // MLIR-NEXT:   return %[[V2]] : f32
  // MLIR-NEXT: }
  func.func @offset_of_rank_0(%m: !cell) -> f32 {
    %x = memref.load %m[] : !cell
    return %x : f32
  }
  // RIGHT-LABEL: func.func @rotated_image(
  // RIGHT-SAME: %[[ARG0:.*]]: memref<2x3x4xf32, #map, #spirv.storage_class<Image>>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: index, %[[ARG3:.*]]: index) -> f32 {
  // RIGHT-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG3]] : index to i32
  // RIGHT-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG2]] : index to i32
  // RIGHT-NEXT:   %[[V2:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
  // RIGHT-NEXT:   %[[V3:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<2x3x4xf32, #map, #spirv.storage_class<Image>> to !spirv.ptr<!spirv.sampled_image<!spirv.image<f32, Dim3D, DepthUnknown, NonArrayed, SingleSampled, NeedSampler, R32f>>, UniformConstant>
  // RIGHT-NEXT:   %[[V4:.*]] = spirv.Load "UniformConstant" %[[V3]] : !spirv.sampled_image<!spirv.image<f32, Dim3D, DepthUnknown, NonArrayed, SingleSampled, NeedSampler, R32f>>
  // RIGHT-NEXT:   %[[V5:.*]] = spirv.Image %[[V4]] : !spirv.sampled_image<!spirv.image<f32, Dim3D, DepthUnknown, NonArrayed, SingleSampled, NeedSampler, R32f>>
  // RIGHT-NEXT:   %[[V6:.*]] = spirv.CompositeConstruct %[[V2]], %[[V0]], %[[V1]] : (i32, i32, i32) -> vector<3xi32>
  // RIGHT-NEXT:   %[[V7:.*]] = spirv.ImageFetch %[[V5]], %[[V6]]  : !spirv.image<f32, Dim3D, DepthUnknown, NonArrayed, SingleSampled, NeedSampler, R32f>, vector<3xi32> -> vector<4xf32>
  // RIGHT-NEXT:   %[[V8:.*]] = spirv.CompositeExtract %[[V7]][0 : i32] : vector<4xf32>
  // RIGHT-NEXT:   return %[[V8]] : f32
  // RIGHT-NEXT: }
  // MLIR-LABEL: func.func @rotated_image(
  // MLIR-SAME: %[[ARG0:.*]]: memref<2x3x4xf32, #map, #spirv.storage_class<Image>>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: index, %[[ARG3:.*]]: index) -> f32 {
  // MLIR-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG3]] : index to i32
  // MLIR-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG2]] : index to i32
  // MLIR-NEXT:   %[[V2:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
  // MLIR-NEXT:   %[[V3:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<2x3x4xf32, #map, #spirv.storage_class<Image>> to !spirv.ptr<!spirv.sampled_image<!spirv.image<f32, Dim3D, DepthUnknown, NonArrayed, SingleSampled, NeedSampler, R32f>>, UniformConstant>
  // MLIR-NEXT:   %[[V4:.*]] = spirv.Load "UniformConstant" %[[V3]] : !spirv.sampled_image<!spirv.image<f32, Dim3D, DepthUnknown, NonArrayed, SingleSampled, NeedSampler, R32f>>
  // MLIR-NEXT:   %[[V5:.*]] = spirv.Image %[[V4]] : !spirv.sampled_image<!spirv.image<f32, Dim3D, DepthUnknown, NonArrayed, SingleSampled, NeedSampler, R32f>>
  // MLIR-NEXT:   %[[V6:.*]] = spirv.CompositeConstruct %[[V1]], %[[V2]], %[[V0]] : (i32, i32, i32) -> vector<3xi32>
  // MLIR-NEXT:   %[[V7:.*]] = spirv.ImageFetch %[[V5]], %[[V6]]  : !spirv.image<f32, Dim3D, DepthUnknown, NonArrayed, SingleSampled, NeedSampler, R32f>, vector<3xi32> -> vector<4xf32>
  // MLIR-NEXT:   %[[V8:.*]] = spirv.CompositeExtract %[[V7]][0 : i32] : vector<4xf32>
  // MLIR-NEXT:   return %[[V8]] : f32
  // MLIR-NEXT: }
  func.func @rotated_image(%m: !volume, %a: index, %b: index, %c: index) -> f32 {
    %x = memref.load %m[%a, %b, %c] : !volume
    return %x : f32
  }
}

// -----

!row = memref<?xf32, #spirv.storage_class<CrossWorkgroup>>
!tail = memref<?xf32, strided<[1], offset: 5>, #spirv.storage_class<CrossWorkgroup>>
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Kernel, Addresses], []>, #spirv.resource_limits<>>} {
  // RIGHT-LABEL: func.func @static_offset(
  // RIGHT-SAME: %[[ARG0:.*]]: memref<?xf32, #spirv.storage_class<CrossWorkgroup>>, %{{.*}}: index) -> memref<?xf32, strided<[1], offset: 5>, #spirv.storage_class<CrossWorkgroup>> {
  // RIGHT-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<?xf32, #spirv.storage_class<CrossWorkgroup>> to !spirv.ptr<f32, CrossWorkgroup>
  // RIGHT-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[V0]] : !spirv.ptr<f32, CrossWorkgroup> to memref<?xf32, strided<[1], offset: 5>, #spirv.storage_class<CrossWorkgroup>>
  // RIGHT-NEXT:   return %[[V1]] : memref<?xf32, strided<[1], offset: 5>, #spirv.storage_class<CrossWorkgroup>>
  // RIGHT-NEXT: }
  // MLIR-LABEL: func.func @static_offset(
  // MLIR-SAME: %[[ARG0:.*]]: memref<?xf32, #spirv.storage_class<CrossWorkgroup>>, %{{.*}}: index) -> memref<?xf32, strided<[1], offset: 5>, #spirv.storage_class<CrossWorkgroup>> {
  // MLIR-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<?xf32, #spirv.storage_class<CrossWorkgroup>> to !spirv.ptr<f32, CrossWorkgroup>
  // MLIR-NEXT:   %[[CST5_I32:.*]] = spirv.Constant 5 : i32
  // MLIR-NEXT:   %[[V1:.*]] = spirv.InBoundsPtrAccessChain %[[V0]][%[[CST5_I32]]] : !spirv.ptr<f32, CrossWorkgroup>, i32 -> !spirv.ptr<f32, CrossWorkgroup>
  // MLIR-NEXT:   %[[V2:.*]] = builtin.unrealized_conversion_cast %[[V1]] : !spirv.ptr<f32, CrossWorkgroup> to memref<?xf32, strided<[1], offset: 5>, #spirv.storage_class<CrossWorkgroup>>
  // MLIR-NEXT:   return %[[V2]] : memref<?xf32, strided<[1], offset: 5>, #spirv.storage_class<CrossWorkgroup>>
  // MLIR-NEXT: }
  func.func @static_offset(%m: !row, %n: index) -> !tail {
    %tail = memref.reinterpret_cast %m to offset: [5], sizes: [%n], strides: [1] : !row to !tail
    return %tail : !tail
  }
  // RIGHT-LABEL: func.func @float_loop(
  // RIGHT-SAME: %[[ARG0:.*]]: memref<?xf32, #spirv.storage_class<CrossWorkgroup>>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: f32) -> f32 {
  // RIGHT-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
  // RIGHT-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<?xf32, #spirv.storage_class<CrossWorkgroup>> to !spirv.ptr<f32, CrossWorkgroup>
  // RIGHT-NEXT:   %[[V2:.*]] = spirv.PtrAccessChain %[[V1]][%[[V0]]] : !spirv.ptr<f32, CrossWorkgroup>, i32 -> !spirv.ptr<f32, CrossWorkgroup>
  // RIGHT-NEXT:   %[[V3:.*]] = spirv.Bitcast %[[V2]] : !spirv.ptr<f32, CrossWorkgroup> to !spirv.ptr<i32, CrossWorkgroup>
  // RIGHT-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
  // RIGHT-NEXT:   %[[V4:.*]] = spirv.AtomicOr <Device> <None> %[[V3]], %[[CST0_I32]] : !spirv.ptr<i32, CrossWorkgroup>
  // RIGHT-NEXT:   %[[V5:.*]] = spirv.Variable : !spirv.ptr<i32, Function>
  // RIGHT-NEXT:   spirv.Store "Function" %[[V5]], %[[V4]] : i32
  // RIGHT-NEXT:   spirv.mlir.loop {
  // RIGHT-NEXT:     spirv.Branch ^bb1
  // RIGHT-NEXT:   ^bb1:
  // RIGHT-NEXT:     spirv.Branch ^bb2
  // RIGHT-NEXT:   ^bb2:
  // RIGHT-NEXT:     %[[V8:.*]] = spirv.Load "Function" %[[V5]] : i32
  // RIGHT-NEXT:     %[[V9:.*]] = spirv.Bitcast %[[V8]] : i32 to f32
  // RIGHT-NEXT:     %[[V10:.*]] = arith.mulf %[[V9]], %[[ARG2]] : f32
  // RIGHT-NEXT:     %[[V11:.*]] = spirv.Bitcast %[[V10]] : f32 to i32
  // RIGHT-NEXT:     %[[V12:.*]] = spirv.AtomicCompareExchange <Device> <AcquireRelease|CrossWorkgroupMemory> <None> %[[V3]], %[[V11]], %[[V8]] : !spirv.ptr<i32, CrossWorkgroup>
  // RIGHT-NEXT:     spirv.Store "Function" %[[V5]], %[[V12]] : i32
  // RIGHT-NEXT:     %[[V13:.*]] = spirv.IEqual %[[V12]], %[[V8]] : i32
  // RIGHT-NEXT:     spirv.BranchConditional %[[V13]], ^bb4, ^bb3
  // RIGHT-NEXT:   ^bb3:
  // RIGHT-NEXT:     spirv.Branch ^bb1
  // RIGHT-NEXT:   ^bb4:
  // RIGHT-NEXT:     spirv.mlir.merge
  // RIGHT-NEXT:   }
  // RIGHT-NEXT:   %[[V6:.*]] = spirv.Load "Function" %[[V5]] : i32
  // RIGHT-NEXT:   %[[V7:.*]] = spirv.Bitcast %[[V6]] : i32 to f32
  // RIGHT-NEXT:   return %[[V7]] : f32
  // RIGHT-NEXT: }
  // MLIR-LABEL: func.func @float_loop(
  // MLIR-SAME: %[[ARG0:.*]]: memref<?xf32, #spirv.storage_class<CrossWorkgroup>>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: f32) -> f32 {
  // MLIR-NEXT:   %[[V0:.*]] = memref.atomic_rmw mulf %[[ARG2]], %[[ARG0]][%[[ARG1]]] : (f32, memref<?xf32, #spirv.storage_class<CrossWorkgroup>>) -> f32
  // MLIR-NEXT:   return %[[V0]] : f32
  // MLIR-NEXT: }
  func.func @float_loop(%m: !row, %i: index, %x: f32) -> f32 {
    %old = memref.atomic_rmw mulf %x, %m[%i] : (f32, !row) -> f32
    return %old : f32
  }
}
