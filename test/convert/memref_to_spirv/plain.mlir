// What MLIR converts rightly comes out the same in both modes.
// RUN: spv-opt --split-input-file --convert-memref-to-spirv --cse %s | FileCheck %s
// RUN: spv-opt --split-input-file --convert-memref-to-spirv --cse --bug-compatible %s | FileCheck %s

// CHECK: spirv.GlobalVariable @__workgroup_mem__1 : !spirv.ptr<!spirv.struct<(!spirv.array<4 x vector<2xf32>>)>, Workgroup>
// CHECK-NEXT: spirv.GlobalVariable @__workgroup_mem__0 : !spirv.ptr<!spirv.struct<(!spirv.array<4 x vector<2xf32>>)>, Workgroup>
!grid = memref<3x4xf32, strided<[8, 2], offset: 5>, #spirv.storage_class<StorageBuffer>>
!flags = memref<4xi1, #spirv.storage_class<StorageBuffer>>
!far = memref<i32, #spirv.storage_class<PhysicalStorageBuffer>>
!shared = memref<2x2xvector<2xf32>, #spirv.storage_class<Workgroup>>
!picture = memref<2x3xf32, #spirv.storage_class<Image>>
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8, StorageBuffer8BitAccess, PhysicalStorageBufferAddresses], [SPV_KHR_storage_buffer_storage_class, SPV_KHR_8bit_storage, SPV_KHR_physical_storage_buffer]>, #spirv.resource_limits<>>} {
  // CHECK-LABEL: func.func @strided(
  // CHECK-SAME: %[[ARG0:.*]]: memref<3x4xf32, strided<[8, 2], offset: 5>, #spirv.storage_class<StorageBuffer>>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: index) {
  // CHECK-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG2]] : index to i32
  // CHECK-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
  // CHECK-NEXT:   %[[V2:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<3x4xf32, strided<[8, 2], offset: 5>, #spirv.storage_class<StorageBuffer>> to !spirv.ptr<!spirv.struct<(!spirv.array<29 x f32, stride=4> [0])>, StorageBuffer>
  // CHECK-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
  // CHECK-NEXT:   %[[CST5_I32:.*]] = spirv.Constant 5 : i32
  // CHECK-NEXT:   %[[CST8_I32:.*]] = spirv.Constant 8 : i32
  // CHECK-NEXT:   %[[V3:.*]] = spirv.IMul %[[V1]], %[[CST8_I32]] : i32
  // CHECK-NEXT:   %[[V4:.*]] = spirv.IAdd %[[V3]], %[[CST5_I32]] : i32
  // CHECK-NEXT:   %[[CST2_I32:.*]] = spirv.Constant 2 : i32
  // CHECK-NEXT:   %[[V5:.*]] = spirv.IMul %[[V0]], %[[CST2_I32]] : i32
  // CHECK-NEXT:   %[[V6:.*]] = spirv.IAdd %[[V5]], %[[V4]] : i32
  // CHECK-NEXT:   %[[V7:.*]] = spirv.AccessChain %[[V2]][%[[CST0_I32]], %[[V6]]] : !spirv.ptr<!spirv.struct<(!spirv.array<29 x f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
  // CHECK-NEXT:   %[[V8:.*]] = spirv.Load "StorageBuffer" %[[V7]] ["Nontemporal"] : f32
  // CHECK-NEXT:   %[[V9:.*]] = spirv.IMul %[[V0]], %[[CST8_I32]] : i32
  // CHECK-NEXT:   %[[V10:.*]] = spirv.IAdd %[[V9]], %[[CST5_I32]] : i32
  // CHECK-NEXT:   %[[V11:.*]] = spirv.IMul %[[V1]], %[[CST2_I32]] : i32
  // CHECK-NEXT:   %[[V12:.*]] = spirv.IAdd %[[V11]], %[[V10]] : i32
  // CHECK-NEXT:   %[[V13:.*]] = spirv.AccessChain %[[V2]][%[[CST0_I32]], %[[V12]]] : !spirv.ptr<!spirv.struct<(!spirv.array<29 x f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
  // CHECK-NEXT:   spirv.Store "StorageBuffer" %[[V13]], %[[V8]] ["Aligned", 8] : f32
  // CHECK-NEXT:   return
  // CHECK-NEXT: }
  func.func @strided(%m: !grid, %i: index, %j: index) {
    %x = memref.load %m[%i, %j] {nontemporal = true} : !grid
    memref.store %x, %m[%j, %i] {alignment = 8} : !grid
    return
  }
  // CHECK-LABEL: func.func @bools(
  // CHECK-SAME: %[[ARG0:.*]]: memref<4xi1, #spirv.storage_class<StorageBuffer>>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: index) {
  // CHECK-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG2]] : index to i32
  // CHECK-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
  // CHECK-NEXT:   %[[V2:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<4xi1, #spirv.storage_class<StorageBuffer>> to !spirv.ptr<!spirv.struct<(!spirv.array<4 x i8, stride=1> [0])>, StorageBuffer>
  // CHECK-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
  // CHECK-NEXT:   %[[V3:.*]] = spirv.AccessChain %[[V2]][%[[CST0_I32]], %[[V1]]] : !spirv.ptr<!spirv.struct<(!spirv.array<4 x i8, stride=1> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<i8, StorageBuffer>
  // CHECK-NEXT:   %[[V4:.*]] = spirv.Load "StorageBuffer" %[[V3]] : i8
  // CHECK-NEXT:   %[[CST0_I8:.*]] = spirv.Constant 0 : i8
  // CHECK-NEXT:   %[[V5:.*]] = spirv.INotEqual %[[V4]], %[[CST0_I8]] : i8
  // CHECK-NEXT:   %[[V6:.*]] = spirv.AccessChain %[[V2]][%[[CST0_I32]], %[[V0]]] : !spirv.ptr<!spirv.struct<(!spirv.array<4 x i8, stride=1> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<i8, StorageBuffer>
  // CHECK-NEXT:   %[[CST1_I8:.*]] = spirv.Constant 1 : i8
  // CHECK-NEXT:   %[[V7:.*]] = spirv.Select %[[V5]], %[[CST1_I8]], %[[CST0_I8]] : i1, i8
  // CHECK-NEXT:   spirv.Store "StorageBuffer" %[[V6]], %[[V7]] : i8
  // CHECK-NEXT:   return
  // CHECK-NEXT: }
  func.func @bools(%m: !flags, %i: index, %j: index) {
    %x = memref.load %m[%i] : !flags
    memref.store %x, %m[%j] : !flags
    return
  }
  // CHECK-LABEL: func.func @physical(
  // CHECK-SAME: %[[ARG0:.*]]: memref<i32, #spirv.storage_class<PhysicalStorageBuffer>>) -> i32 {
  // CHECK-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<i32, #spirv.storage_class<PhysicalStorageBuffer>> to !spirv.ptr<!spirv.struct<(!spirv.array<1 x i32, stride=4> [0])>, PhysicalStorageBuffer>
  // CHECK-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
  // CHECK-NEXT:   %[[V1:.*]] = spirv.AccessChain %[[V0]][%[[CST0_I32]], %[[CST0_I32]]] : !spirv.ptr<!spirv.struct<(!spirv.array<1 x i32, stride=4> [0])>, PhysicalStorageBuffer>, i32, i32 -> !spirv.ptr<i32, PhysicalStorageBuffer>
  // CHECK-NEXT:   %[[V2:.*]] = spirv.Load "PhysicalStorageBuffer" %[[V1]] ["Aligned", 4] : i32
  // CHECK-NEXT:   return %[[V2]] : i32
  // CHECK-NEXT: }
  func.func @physical(%m: !far) -> i32 {
    %x = memref.load %m[] : !far
    return %x : i32
  }
  // CHECK-LABEL: func.func @allocations() -> (memref<2x2xvector<2xf32>, #spirv.storage_class<Workgroup>>, memref<2x2xvector<2xf32>, #spirv.storage_class<Workgroup>>, memref<5xi32, #spirv.storage_class<Function>>) {
  // CHECK-NEXT:   %[[__WORKGROUP_MEM__0_ADDR:.*]] = spirv.mlir.addressof @__workgroup_mem__0 : !spirv.ptr<!spirv.struct<(!spirv.array<4 x vector<2xf32>>)>, Workgroup>
  // CHECK-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[__WORKGROUP_MEM__0_ADDR]] : !spirv.ptr<!spirv.struct<(!spirv.array<4 x vector<2xf32>>)>, Workgroup> to memref<2x2xvector<2xf32>, #spirv.storage_class<Workgroup>>
  // CHECK-NEXT:   %[[__WORKGROUP_MEM__1_ADDR:.*]] = spirv.mlir.addressof @__workgroup_mem__1 : !spirv.ptr<!spirv.struct<(!spirv.array<4 x vector<2xf32>>)>, Workgroup>
  // CHECK-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[__WORKGROUP_MEM__1_ADDR]] : !spirv.ptr<!spirv.struct<(!spirv.array<4 x vector<2xf32>>)>, Workgroup> to memref<2x2xvector<2xf32>, #spirv.storage_class<Workgroup>>
  // CHECK-NEXT:   %[[V2:.*]] = spirv.Variable : !spirv.ptr<!spirv.struct<(!spirv.array<5 x i32>)>, Function>
  // CHECK-NEXT:   %[[V3:.*]] = builtin.unrealized_conversion_cast %[[V2]] : !spirv.ptr<!spirv.struct<(!spirv.array<5 x i32>)>, Function> to memref<5xi32, #spirv.storage_class<Function>>
  // CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V3]] : memref<2x2xvector<2xf32>, #spirv.storage_class<Workgroup>>, memref<2x2xvector<2xf32>, #spirv.storage_class<Workgroup>>, memref<5xi32, #spirv.storage_class<Function>>
  // CHECK-NEXT: }
  func.func @allocations() -> (!shared, !shared, memref<5xi32, #spirv.storage_class<Function>>) {
    %a = memref.alloc() : !shared
    %b = memref.alloc() : !shared
    %c = memref.alloca() : memref<5xi32, #spirv.storage_class<Function>>
    memref.dealloc %a : !shared
    return %a, %b, %c : !shared, !shared, memref<5xi32, #spirv.storage_class<Function>>
  }
  // CHECK-LABEL: func.func @image(
  // CHECK-SAME: %[[ARG0:.*]]: memref<2x3xf32, #spirv.storage_class<Image>>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: index) -> f32 {
  // CHECK-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG2]] : index to i32
  // CHECK-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
  // CHECK-NEXT:   %[[V2:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<2x3xf32, #spirv.storage_class<Image>> to !spirv.ptr<!spirv.sampled_image<!spirv.image<f32, Dim2D, DepthUnknown, NonArrayed, SingleSampled, NeedSampler, R32f>>, UniformConstant>
  // CHECK-NEXT:   %[[V3:.*]] = spirv.Load "UniformConstant" %[[V2]] : !spirv.sampled_image<!spirv.image<f32, Dim2D, DepthUnknown, NonArrayed, SingleSampled, NeedSampler, R32f>>
  // CHECK-NEXT:   %[[V4:.*]] = spirv.Image %[[V3]] : !spirv.sampled_image<!spirv.image<f32, Dim2D, DepthUnknown, NonArrayed, SingleSampled, NeedSampler, R32f>>
  // CHECK-NEXT:   %[[V5:.*]] = spirv.CompositeConstruct %[[V0]], %[[V1]] : (i32, i32) -> vector<2xi32>
  // CHECK-NEXT:   %[[V6:.*]] = spirv.ImageFetch %[[V4]], %[[V5]]  : !spirv.image<f32, Dim2D, DepthUnknown, NonArrayed, SingleSampled, NeedSampler, R32f>, vector<2xi32> -> vector<4xf32>
  // CHECK-NEXT:   %[[V7:.*]] = spirv.CompositeExtract %[[V6]][0 : i32] : vector<4xf32>
  // CHECK-NEXT:   return %[[V7]] : f32
  // CHECK-NEXT: }
  func.func @image(%m: !picture, %y: index, %x: index) -> f32 {
    %texel = memref.load %m[%y, %x] : !picture
    return %texel : f32
  }
}

// -----

!row = memref<?xf32, #spirv.storage_class<CrossWorkgroup>>
!tail = memref<?xf32, strided<[1], offset: ?>, #spirv.storage_class<CrossWorkgroup>>
!local = memref<?xf32, #spirv.storage_class<Workgroup>>
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Kernel, Addresses, GenericPointer], []>, #spirv.resource_limits<>>} {
  // CHECK-LABEL: func.func @pointers(
  // CHECK-SAME: %[[ARG0:.*]]: memref<?xf32, #spirv.storage_class<CrossWorkgroup>>, %[[ARG1:.*]]: index) -> (memref<?xf32, strided<[1], offset: ?>, #spirv.storage_class<CrossWorkgroup>>, memref<?xf32, strided<[1], offset: ?>, #spirv.storage_class<CrossWorkgroup>>, memref<?xf32, #spirv.storage_class<Workgroup>>, index) {
  // CHECK-NEXT:   %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i32
  // CHECK-NEXT:   %[[V1:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : memref<?xf32, #spirv.storage_class<CrossWorkgroup>> to !spirv.ptr<f32, CrossWorkgroup>
  // CHECK-NEXT:   %[[V2:.*]] = builtin.unrealized_conversion_cast %[[V1]] : !spirv.ptr<f32, CrossWorkgroup> to memref<?xf32, strided<[1], offset: ?>, #spirv.storage_class<CrossWorkgroup>>
  // CHECK-NEXT:   %[[V3:.*]] = spirv.InBoundsPtrAccessChain %[[V1]][%[[V0]]] : !spirv.ptr<f32, CrossWorkgroup>, i32 -> !spirv.ptr<f32, CrossWorkgroup>
  // CHECK-NEXT:   %[[V4:.*]] = builtin.unrealized_conversion_cast %[[V3]] : !spirv.ptr<f32, CrossWorkgroup> to memref<?xf32, strided<[1], offset: ?>, #spirv.storage_class<CrossWorkgroup>>
  // CHECK-NEXT:   %[[V5:.*]] = spirv.PtrCastToGeneric %[[V1]] : !spirv.ptr<f32, CrossWorkgroup> to !spirv.ptr<f32, Generic>
  // CHECK-NEXT:   %[[V6:.*]] = spirv.GenericCastToPtr %[[V5]] : !spirv.ptr<f32, Generic> to !spirv.ptr<f32, Workgroup>
  // CHECK-NEXT:   %[[V7:.*]] = builtin.unrealized_conversion_cast %[[V6]] : !spirv.ptr<f32, Workgroup> to memref<?xf32, #spirv.storage_class<Workgroup>>
  // CHECK-NEXT:   %[[V8:.*]] = spirv.ConvertPtrToU %[[V1]] : !spirv.ptr<f32, CrossWorkgroup> to i32
  // CHECK-NEXT:   %[[V9:.*]] = builtin.unrealized_conversion_cast %[[V8]] : i32 to index
  // CHECK-NEXT:   return %[[V2]], %[[V4]], %[[V7]], %[[V9]] : memref<?xf32, strided<[1], offset: ?>, #spirv.storage_class<CrossWorkgroup>>, memref<?xf32, strided<[1], offset: ?>, #spirv.storage_class<CrossWorkgroup>>, memref<?xf32, #spirv.storage_class<Workgroup>>, index
  // CHECK-NEXT: }
  func.func @pointers(%m: !row, %i: index) -> (!tail, !tail, !local, index) {
    %0 = memref.cast %m : !row to !tail
    %1 = memref.reinterpret_cast %m to offset: [%i], sizes: [%i], strides: [1] : !row to !tail
    %2 = memref.memory_space_cast %m : !row to !local
    %3 = memref.extract_aligned_pointer_as_index %m : !row -> index
    return %0, %1, %2, %3 : !tail, !tail, !local, index
  }
}
