// RUN: spv-opt %s | FileCheck %s
// RUN: spv-opt --mlir-print-op-generic %s | spv-opt | FileCheck %s

!a = !spirv.coopmatrix<8x4xf32, Subgroup, MatrixA>
!b = !spirv.coopmatrix<4x8xf32, Subgroup, MatrixB>
!c = !spirv.coopmatrix<8x8xf32, Subgroup, MatrixAcc>
!storage = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>
!texture = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>
!sampled = !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>

// CHECK-LABEL: spirv.func @cooperative(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: !spirv.ptr<f32, Workgroup>, %[[ARG2:.*]]: !spirv.coopmatrix<8x4xf32, Subgroup, MatrixA>, %[[ARG3:.*]]: !spirv.coopmatrix<4x8xf32, Subgroup, MatrixB>, %[[ARG4:.*]]: !spirv.coopmatrix<8x8xf32, Subgroup, MatrixAcc>) "None" {
// CHECK-NEXT:   %{{.*}} = spirv.KHR.CooperativeMatrixLength : !spirv.coopmatrix<8x4xf32, Subgroup, MatrixA>
// CHECK-NEXT:   %{{.*}} = spirv.KHR.CooperativeMatrixLoad %[[ARG1]], %[[ARG0]], <RowMajor>, <Aligned>, 16 : !spirv.ptr<f32, Workgroup>, i32 -> !spirv.coopmatrix<8x4xf32, Subgroup, MatrixA>
// CHECK-NEXT:   spirv.KHR.CooperativeMatrixStore %[[ARG1]], %[[ARG4]], %[[ARG0]], <ColumnMajor> : !spirv.ptr<f32, Workgroup>, !spirv.coopmatrix<8x8xf32, Subgroup, MatrixAcc>, i32
// CHECK-NEXT:   %{{.*}} = spirv.KHR.CooperativeMatrixMulAdd %[[ARG2]], %[[ARG3]], %[[ARG4]] : !spirv.coopmatrix<8x4xf32, Subgroup, MatrixA>, !spirv.coopmatrix<4x8xf32, Subgroup, MatrixB> -> !spirv.coopmatrix<8x8xf32, Subgroup, MatrixAcc>
// CHECK-NEXT:   spirv.Return
// CHECK-NEXT: }
spirv.func @cooperative(%i: i32, %fp: !spirv.ptr<f32, Workgroup>, %ca: !a, %cb: !b, %cc: !c) "None" {
  %0 = spirv.KHR.CooperativeMatrixLength : !a
  %1 = spirv.KHR.CooperativeMatrixLoad %fp, %i, <RowMajor>, <Aligned>, 16 : !spirv.ptr<f32, Workgroup>, i32 -> !a
  spirv.KHR.CooperativeMatrixStore %fp, %cc, %i, <ColumnMajor> : !spirv.ptr<f32, Workgroup>, !c, i32
  %2 = spirv.KHR.CooperativeMatrixMulAdd %ca, %cb, %cc : !a, !b -> !c
  spirv.Return
}

// CHECK-LABEL: spirv.func @images(
// CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: vector<2xi32>, %[[ARG2:.*]]: vector<2xf32>, %[[ARG3:.*]]: vector<3xf32>, %[[ARG4:.*]]: vector<4xf32>, %[[ARG5:.*]]: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, %[[ARG6:.*]]: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, %[[ARG7:.*]]: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>) "None" {
// CHECK-NEXT:   %{{.*}} = spirv.Image %[[ARG7]] : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
// CHECK-NEXT:   %{{.*}} = spirv.ImageQuerySize %[[ARG5]] : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown> -> vector<2xi32>
// CHECK-NEXT:   %{{.*}} = spirv.ImageRead %[[ARG5]], %[[ARG1]]  : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, vector<2xi32> -> vector<4xf32>
// CHECK-NEXT:   spirv.ImageWrite %[[ARG5]], %[[ARG1]], %[[ARG4]] ["NonPrivateTexel"] : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, vector<2xi32>, vector<4xf32>
// CHECK-NEXT:   %{{.*}} = spirv.ImageFetch %[[ARG6]], %[[ARG1]]  : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, vector<2xi32> -> vector<4xf32>
// CHECK-NEXT:   %{{.*}} = spirv.ImageSampleImplicitLod %[[ARG7]], %[[ARG2]] ["Bias"], %[[ARG0]] : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, f32 -> vector<4xf32>
// CHECK-NEXT:   %{{.*}} = spirv.ImageSampleExplicitLod %[[ARG7]], %[[ARG2]] ["Grad"], %[[ARG2]], %[[ARG2]] : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, vector<2xf32>, vector<2xf32> -> vector<4xf32>
// CHECK-NEXT:   %{{.*}} = spirv.ImageSampleProjDrefImplicitLod %[[ARG7]], %[[ARG3]], %[[ARG0]]  : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<3xf32>, f32 -> f32
// CHECK-NEXT:   %{{.*}} = spirv.ImageDrefGather %[[ARG7]], %[[ARG2]], %[[ARG0]]  : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, f32 -> vector<4xf32>
// CHECK-NEXT:   spirv.Return
// CHECK-NEXT: }
spirv.func @images(%x: f32, %u: vector<2xi32>, %v: vector<2xf32>, %t: vector<3xf32>, %f4: vector<4xf32>, %storage: !storage, %texture: !texture, %sampled: !sampled) "None" {
  %0 = spirv.Image %sampled : !sampled
  %1 = spirv.ImageQuerySize %storage : !storage -> vector<2xi32>
  %2 = spirv.ImageRead %storage, %u : !storage, vector<2xi32> -> vector<4xf32>
  spirv.ImageWrite %storage, %u, %f4 ["NonPrivateTexel"] : !storage, vector<2xi32>, vector<4xf32>
  %3 = spirv.ImageFetch %texture, %u : !texture, vector<2xi32> -> vector<4xf32>
  %4 = spirv.ImageSampleImplicitLod %sampled, %v ["Bias"], %x : !sampled, vector<2xf32>, f32 -> vector<4xf32>
  %5 = spirv.ImageSampleExplicitLod %sampled, %v ["Grad"], %v, %v : !sampled, vector<2xf32>, vector<2xf32>, vector<2xf32> -> vector<4xf32>
  %6 = spirv.ImageSampleProjDrefImplicitLod %sampled, %t, %x : !sampled, vector<3xf32>, f32 -> f32
  %7 = spirv.ImageDrefGather %sampled, %v, %x : !sampled, vector<2xf32>, f32 -> vector<4xf32>
  spirv.Return
}

// CHECK-LABEL: spirv.func @image_arguments_that_mlir_refuses(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: vector<2xi32>, %[[ARG2:.*]]: vector<2xi32>, %[[ARG3:.*]]: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>) "None" {
// CHECK-NEXT:   %{{.*}} = spirv.ImageFetch %[[ARG3]], %[[ARG1]] ["Lod|ConstOffset"], %[[ARG0]], %[[ARG2]] : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, vector<2xi32>, i32, vector<2xi32> -> vector<4xf32>
// CHECK-NEXT:   spirv.Return
// CHECK-NEXT: }
spirv.func @image_arguments_that_mlir_refuses(%i: i32, %u: vector<2xi32>, %w: vector<2xi32>, %texture: !texture) "None" {
  %0 = spirv.ImageFetch %texture, %u ["Lod|ConstOffset"], %i, %w : !texture, vector<2xi32>, i32, vector<2xi32> -> vector<4xf32>
  spirv.Return
}

// CHECK-LABEL: spirv.func @pointers(
// CHECK-SAME: %[[ARG0:.*]]: vector<2xi32>, %[[ARG1:.*]]: !spirv.ptr<i32, Workgroup>, %[[ARG2:.*]]: !spirv.ptr<i32, Generic>) "None" {
// CHECK-NEXT:   %{{.*}} = spirv.GenericCastToPtrExplicit %[[ARG2]] : !spirv.ptr<i32, Generic> to !spirv.ptr<i32, Workgroup>
// CHECK-NEXT:   %{{.*}} = spirv.INTEL.SubgroupBlockRead %[[ARG1]] : !spirv.ptr<i32, Workgroup> -> vector<2xi32>
// CHECK-NEXT:   spirv.INTEL.SubgroupBlockWrite "Workgroup" %[[ARG1]], %[[ARG0]] : vector<2xi32>
// CHECK-NEXT:   spirv.Return
// CHECK-NEXT: }
spirv.func @pointers(%u: vector<2xi32>, %ip: !spirv.ptr<i32, Workgroup>, %gp: !spirv.ptr<i32, Generic>) "None" {
  %0 = spirv.GenericCastToPtrExplicit %gp : !spirv.ptr<i32, Generic> to !spirv.ptr<i32, Workgroup>
  %1 = spirv.INTEL.SubgroupBlockRead %ip : !spirv.ptr<i32, Workgroup> -> vector<2xi32>
  spirv.INTEL.SubgroupBlockWrite "Workgroup" %ip, %u : vector<2xi32>
  spirv.Return
}

// CHECK-LABEL: spirv.func @stages(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: !spirv.ptr<i32, TaskPayloadWorkgroupEXT>) "None" {
// CHECK-NEXT:   spirv.EmitVertex
// CHECK-NEXT:   spirv.EndPrimitive
// CHECK-NEXT:   spirv.EXT.SetMeshOutputs %[[ARG0]], %[[ARG1]] : i32, i32
// CHECK-NEXT:   spirv.EXT.EmitMeshTasks %[[ARG0]], %[[ARG1]], %[[ARG1]], %[[ARG2]] : i32, i32, i32, !spirv.ptr<i32, TaskPayloadWorkgroupEXT>
// CHECK-NEXT: }
spirv.func @stages(%i: i32, %j: i32, %payload: !spirv.ptr<i32, TaskPayloadWorkgroupEXT>) "None" {
  spirv.EmitVertex
  spirv.EndPrimitive
  spirv.EXT.SetMeshOutputs %i, %j : i32, i32
  spirv.EXT.EmitMeshTasks %i, %j, %j, %payload : i32, i32, i32, !spirv.ptr<i32, TaskPayloadWorkgroupEXT>
}
