// RUN: spv-opt %s | FileCheck %s

!image = !spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>
!sampled = !spirv.sampled_image<!image>
!matrix = !spirv.matrix<2 x vector<2xf32>>
!pair = !spirv.struct<(f32, f32)>

// CHECK-LABEL: func.func @values(
// CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: vector<2xi1>, %[[ARG2:.*]]: i1, %[[ARG3:.*]]: vector<2xf32>, %[[ARG4:.*]]: !spirv.struct<(f32, f32)>, %[[ARG5:.*]]: !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32>)>, StorageBuffer>, %[[ARG6:.*]]: i32) {
// CHECK-NEXT:   %{{.*}} = spirv.CopyObject %[[ARG0]] : (f32) -> f32
// CHECK-NEXT:   %{{.*}} = spirv.CopyLogical %[[ARG4]] : (!spirv.struct<(f32, f32)>) -> !spirv.struct<(f32 [0], f32 [4])>
// CHECK-NEXT:   %{{.*}} = spirv.ArrayLength %[[ARG5]] {member = 0 : i32} : (!spirv.ptr<!spirv.struct<(!spirv.rtarray<f32>)>, StorageBuffer>) -> i32
// CHECK-NEXT:   %[[CST0_I32:.*]] = spirv.Constant 0 : i32
// CHECK-NEXT:   %[[V3:.*]] = spirv.InBoundsAccessChain %[[ARG5]][%[[CST0_I32]], %[[ARG6]]] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32>)>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
// CHECK-NEXT:   %{{.*}} = spirv.Any %[[ARG1]] : (vector<2xi1>) -> i1
// CHECK-NEXT:   %{{.*}} = spirv.All %[[ARG1]] : (vector<2xi1>) -> i1
// CHECK-NEXT:   %{{.*}} = spirv.OuterProduct %[[ARG3]], %[[ARG3]] : (vector<2xf32>, vector<2xf32>) -> !spirv.matrix<2 x vector<2xf32>>
// CHECK-NEXT:   %{{.*}} = spirv.QuantizeToF16 %[[ARG0]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.Select %[[ARG2]], %[[ARG4]], %[[ARG4]] : i1, !spirv.struct<(f32, f32)>
// CHECK-NEXT:   %{{.*}} = spirv.AtomicLoad <Device> <None> %[[V3]] : !spirv.ptr<f32, StorageBuffer>
// CHECK-NEXT:   spirv.AtomicStore <Device> <None> %[[V3]], %[[ARG0]] : !spirv.ptr<f32, StorageBuffer>
// CHECK-NEXT:   %{{.*}} = spirv.EXT.AtomicFMin <Device> <None> %[[V3]], %[[ARG0]] : !spirv.ptr<f32, StorageBuffer>
// CHECK-NEXT:   %{{.*}} = spirv.EXT.AtomicFMax <Device> <None> %[[V3]], %[[ARG0]] : !spirv.ptr<f32, StorageBuffer>
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @values(%x: f32, %b: vector<2xi1>, %c: i1, %v: vector<2xf32>, %s: !pair, %p: !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32>)>, StorageBuffer>, %i: i32) {
  %0 = spirv.CopyObject %x : (f32) -> f32
  %1 = spirv.CopyLogical %s : (!pair) -> !spirv.struct<(f32 [0], f32 [4])>
  %2 = spirv.ArrayLength %p {member = 0 : i32} : (!spirv.ptr<!spirv.struct<(!spirv.rtarray<f32>)>, StorageBuffer>) -> i32
  %c0 = spirv.Constant 0 : i32
  %3 = spirv.InBoundsAccessChain %p[%c0, %i] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32>)>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
  %4 = spirv.Any %b : (vector<2xi1>) -> i1
  %5 = spirv.All %b : (vector<2xi1>) -> i1
  %6 = spirv.OuterProduct %v, %v : (vector<2xf32>, vector<2xf32>) -> !matrix
  %7 = spirv.QuantizeToF16 %x : f32
  %8 = spirv.Select %c, %s, %s : i1, !pair
  %9 = spirv.AtomicLoad <Device> <None> %3 : !spirv.ptr<f32, StorageBuffer>
  spirv.AtomicStore <Device> <None> %3, %x : !spirv.ptr<f32, StorageBuffer>
  %10 = spirv.EXT.AtomicFMin <Device> <None> %3, %x : !spirv.ptr<f32, StorageBuffer>
  %11 = spirv.EXT.AtomicFMax <Device> <None> %3, %x : !spirv.ptr<f32, StorageBuffer>
  return
}

// CHECK-LABEL: func.func @groups(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: vector<4xi32>) {
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformBroadcastFirst <Subgroup> %[[ARG0]] : (i32) -> i32
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformQuadBroadcast <Subgroup> %[[ARG0]], %[[ARG0]] : (i32, i32) -> i32
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformInverseBallot <Subgroup> %[[ARG1]] : (vector<4xi32>) -> i1
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformBallotBitExtract <Subgroup> %[[ARG1]], %[[ARG0]] : (vector<4xi32>, i32) -> i1
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @groups(%i: i32, %ballot: vector<4xi32>) {
  %0 = spirv.GroupNonUniformBroadcastFirst <Subgroup> %i : (i32) -> i32
  %1 = spirv.GroupNonUniformQuadBroadcast <Subgroup> %i, %i : (i32, i32) -> i32
  %2 = spirv.GroupNonUniformInverseBallot <Subgroup> %ballot : (vector<4xi32>) -> i1
  %3 = spirv.GroupNonUniformBallotBitExtract <Subgroup> %ballot, %i : (vector<4xi32>, i32) -> i1
  return
}

// CHECK-LABEL: func.func @images(
// CHECK-SAME: %[[ARG0:.*]]: !spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, %[[ARG1:.*]]: !spirv.sampler, %[[ARG2:.*]]: !spirv.ptr<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, UniformConstant>, %[[ARG3:.*]]: vector<3xf32>, %[[ARG4:.*]]: f32, %[[ARG5:.*]]: i32) {
// CHECK-NEXT:   %[[V0:.*]] = spirv.SampledImage %[[ARG0]], %[[ARG1]] : (!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, !spirv.sampler) -> !spirv.sampled_image<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
// CHECK-NEXT:   %{{.*}} = spirv.ImageTexelPointer %[[ARG2]], %[[ARG5]], %[[ARG5]] : (!spirv.ptr<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, UniformConstant>, i32, i32) -> !spirv.ptr<f32, Image>
// CHECK-NEXT:   %{{.*}} = spirv.ImageQuerySizeLod %[[ARG0]], %[[ARG5]] : (!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, i32) -> vector<2xi32>
// CHECK-NEXT:   %{{.*}} = spirv.ImageQueryLevels %[[ARG0]] : (!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>) -> i32
// CHECK-NEXT:   %{{.*}} = spirv.ImageQuerySamples %[[ARG0]] : (!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>) -> i32
// CHECK-NEXT:   %{{.*}} = spirv.ImageGather %[[V0]], %[[ARG3]], %[[ARG5]] : (!spirv.sampled_image<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<3xf32>, i32) -> vector<4xf32>
// CHECK-NEXT:   %{{.*}} = spirv.ImageSampleDrefExplicitLod %[[V0]], %[[ARG3]], %[[ARG4]], %[[ARG4]] {image_operands = #spirv.image_operands<Lod>} : (!spirv.sampled_image<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<3xf32>, f32, f32) -> f32
// CHECK-NEXT:   %{{.*}} = spirv.ImageSampleProjExplicitLod %[[V0]], %[[ARG3]], %[[ARG4]] {image_operands = #spirv.image_operands<Lod>} : (!spirv.sampled_image<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<3xf32>, f32) -> vector<4xf32>
// CHECK-NEXT:   %{{.*}} = spirv.ImageSampleProjDrefExplicitLod %[[V0]], %[[ARG3]], %[[ARG4]], %[[ARG4]] {image_operands = #spirv.image_operands<Lod>} : (!spirv.sampled_image<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<3xf32>, f32, f32) -> f32
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @images(%image: !image, %sampler: !spirv.sampler, %p: !spirv.ptr<!image, UniformConstant>, %at: vector<3xf32>, %x: f32, %i: i32) {
  %0 = spirv.SampledImage %image, %sampler : (!image, !spirv.sampler) -> !sampled
  %1 = spirv.ImageTexelPointer %p, %i, %i : (!spirv.ptr<!image, UniformConstant>, i32, i32) -> !spirv.ptr<f32, Image>
  %2 = spirv.ImageQuerySizeLod %image, %i : (!image, i32) -> vector<2xi32>
  %3 = spirv.ImageQueryLevels %image : (!image) -> i32
  %4 = spirv.ImageQuerySamples %image : (!image) -> i32
  %5 = spirv.ImageGather %0, %at, %i : (!sampled, vector<3xf32>, i32) -> vector<4xf32>
  %6 = spirv.ImageSampleDrefExplicitLod %0, %at, %x, %x {image_operands = #spirv.image_operands<Lod>} : (!sampled, vector<3xf32>, f32, f32) -> f32
  %7 = spirv.ImageSampleProjExplicitLod %0, %at, %x {image_operands = #spirv.image_operands<Lod>} : (!sampled, vector<3xf32>, f32) -> vector<4xf32>
  %8 = spirv.ImageSampleProjDrefExplicitLod %0, %at, %x, %x {image_operands = #spirv.image_operands<Lod>} : (!sampled, vector<3xf32>, f32, f32) -> f32
  return
}

// CHECK-LABEL: func.func @extended(
// CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: !spirv.matrix<2 x vector<2xf32>>, %[[ARG2:.*]]: !spirv.ptr<f32, Function>, %[[ARG3:.*]]: !spirv.ptr<i32, Function>, %[[ARG4:.*]]: i32, %[[ARG5:.*]]: f64) {
// CHECK-NEXT:   %{{.*}} = spirv.GL.Trunc %[[ARG0]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.Radians %[[ARG0]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.Degrees %[[ARG0]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.Atan2 %[[ARG0]], %[[ARG0]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.Step %[[ARG0]], %[[ARG0]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.SmoothStep %[[ARG0]], %[[ARG0]], %[[ARG0]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.NMin %[[ARG0]], %[[ARG0]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.NMax %[[ARG0]], %[[ARG0]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.NClamp %[[ARG0]], %[[ARG0]], %[[ARG0]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.FaceForward %[[ARG0]], %[[ARG0]], %[[ARG0]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.Refract %[[ARG0]], %[[ARG0]], %[[ARG0]] : (f32, f32, f32) -> f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.Determinant %[[ARG1]] : (!spirv.matrix<2 x vector<2xf32>>) -> f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.MatrixInverse %[[ARG1]] : (!spirv.matrix<2 x vector<2xf32>>) -> !spirv.matrix<2 x vector<2xf32>>
// CHECK-NEXT:   %{{.*}} = spirv.GL.ModfStruct %[[ARG0]] : (f32) -> !spirv.struct<(f32, f32)>
// CHECK-NEXT:   %{{.*}} = spirv.GL.Modf %[[ARG0]], %[[ARG2]] : (f32, !spirv.ptr<f32, Function>) -> f32
// CHECK-NEXT:   %{{.*}} = spirv.GL.Frexp %[[ARG0]], %[[ARG3]] : (f32, !spirv.ptr<i32, Function>) -> f32
// CHECK-NEXT:   %[[V16:.*]] = spirv.GL.UnpackUnorm4x8 %[[ARG4]] : (i32) -> vector<4xf32>
// CHECK-NEXT:   %[[V17:.*]] = spirv.GL.UnpackSnorm2x16 %[[ARG4]] : (i32) -> vector<2xf32>
// CHECK-NEXT:   %[[V18:.*]] = spirv.GL.UnpackUnorm2x16 %[[ARG4]] : (i32) -> vector<2xf32>
// CHECK-NEXT:   %[[V19:.*]] = spirv.GL.UnpackDouble2x32 %[[ARG5]] : (f64) -> vector<2xi32>
// CHECK-NEXT:   %{{.*}} = spirv.GL.PackUnorm4x8 %[[V16]] : (vector<4xf32>) -> i32
// CHECK-NEXT:   %{{.*}} = spirv.GL.PackSnorm2x16 %[[V17]] : (vector<2xf32>) -> i32
// CHECK-NEXT:   %{{.*}} = spirv.GL.PackUnorm2x16 %[[V18]] : (vector<2xf32>) -> i32
// CHECK-NEXT:   %{{.*}} = spirv.GL.PackDouble2x32 %[[V19]] : (vector<2xi32>) -> f64
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @extended(%x: f32, %m: !matrix, %f: !spirv.ptr<f32, Function>, %e: !spirv.ptr<i32, Function>, %i: i32, %d: f64) {
  %0 = spirv.GL.Trunc %x : f32
  %1 = spirv.GL.Radians %x : f32
  %2 = spirv.GL.Degrees %x : f32
  %3 = spirv.GL.Atan2 %x, %x : f32
  %4 = spirv.GL.Step %x, %x : f32
  %5 = spirv.GL.SmoothStep %x, %x, %x : f32
  %6 = spirv.GL.NMin %x, %x : f32
  %7 = spirv.GL.NMax %x, %x : f32
  %8 = spirv.GL.NClamp %x, %x, %x : f32
  %9 = spirv.GL.FaceForward %x, %x, %x : f32
  %10 = spirv.GL.Refract %x, %x, %x : (f32, f32, f32) -> f32
  %11 = spirv.GL.Determinant %m : (!matrix) -> f32
  %12 = spirv.GL.MatrixInverse %m : (!matrix) -> !matrix
  %13 = spirv.GL.ModfStruct %x : (f32) -> !pair
  %14 = spirv.GL.Modf %x, %f : (f32, !spirv.ptr<f32, Function>) -> f32
  %15 = spirv.GL.Frexp %x, %e : (f32, !spirv.ptr<i32, Function>) -> f32
  %16 = spirv.GL.UnpackUnorm4x8 %i : (i32) -> vector<4xf32>
  %17 = spirv.GL.UnpackSnorm2x16 %i : (i32) -> vector<2xf32>
  %18 = spirv.GL.UnpackUnorm2x16 %i : (i32) -> vector<2xf32>
  %19 = spirv.GL.UnpackDouble2x32 %d : (f64) -> vector<2xi32>
  %20 = spirv.GL.PackUnorm4x8 %16 : (vector<4xf32>) -> i32
  %21 = spirv.GL.PackSnorm2x16 %17 : (vector<2xf32>) -> i32
  %22 = spirv.GL.PackUnorm2x16 %18 : (vector<2xf32>) -> i32
  %23 = spirv.GL.PackDouble2x32 %19 : (vector<2xi32>) -> f64
  return
}
