// RUN: spv-opt %s | FileCheck %s
// RUN: spv-opt --mlir-print-op-generic %s | spv-opt | FileCheck %s

// CHECK-LABEL: spirv.func @uniform(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: i1, %[[ARG3:.*]]: vector<2xi32>) "None" {
// CHECK-NEXT:   %{{.*}} = spirv.GroupIAdd <Workgroup> <Reduce> %[[ARG0]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.GroupSMin <Workgroup> <Reduce> %[[ARG0]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.GroupSMax <Workgroup> <Reduce> %[[ARG0]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.GroupUMin <Workgroup> <Reduce> %[[ARG0]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.GroupUMax <Workgroup> <Reduce> %[[ARG0]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.KHR.GroupIMul <Workgroup> <Reduce> %[[ARG0]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.GroupFAdd <Subgroup> <InclusiveScan> %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GroupFMin <Subgroup> <InclusiveScan> %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GroupFMax <Subgroup> <InclusiveScan> %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.KHR.GroupFMul <Subgroup> <InclusiveScan> %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.GroupBroadcast <Workgroup> %[[ARG1]], %[[ARG3]] : f32, vector<2xi32>
// CHECK-NEXT:   %{{.*}} = spirv.KHR.SubgroupBallot %[[ARG2]] : vector<4xi32>
// CHECK-NEXT:   spirv.Return
// CHECK-NEXT: }
spirv.func @uniform(%i: i32, %x: f32, %p: i1, %u: vector<2xi32>) "None" {
  %0 = spirv.GroupIAdd <Workgroup> <Reduce> %i : i32
  %1 = spirv.GroupSMin <Workgroup> <Reduce> %i : i32
  %2 = spirv.GroupSMax <Workgroup> <Reduce> %i : i32
  %3 = spirv.GroupUMin <Workgroup> <Reduce> %i : i32
  %4 = spirv.GroupUMax <Workgroup> <Reduce> %i : i32
  %5 = spirv.KHR.GroupIMul <Workgroup> <Reduce> %i : i32
  %6 = spirv.GroupFAdd <Subgroup> <InclusiveScan> %x : f32
  %7 = spirv.GroupFMin <Subgroup> <InclusiveScan> %x : f32
  %8 = spirv.GroupFMax <Subgroup> <InclusiveScan> %x : f32
  %9 = spirv.KHR.GroupFMul <Subgroup> <InclusiveScan> %x : f32
  %10 = spirv.GroupBroadcast <Workgroup> %x, %u : f32, vector<2xi32>
  %11 = spirv.KHR.SubgroupBallot %p : vector<4xi32>
  spirv.Return
}

// CHECK-LABEL: spirv.func @reductions(
// CHECK-SAME: %[[ARG0:.*]]: f16, %[[ARG1:.*]]: f64, %[[ARG2:.*]]: i1, %[[ARG3:.*]]: i16) "None" {
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformIAdd <Subgroup> <Reduce> %[[ARG3]] : i16 -> i16
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformIMul <Subgroup> <Reduce> %[[ARG3]] : i16 -> i16
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformSMin <Subgroup> <Reduce> %[[ARG3]] : i16 -> i16
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformSMax <Subgroup> <Reduce> %[[ARG3]] : i16 -> i16
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformUMin <Subgroup> <Reduce> %[[ARG3]] : i16 -> i16
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformUMax <Subgroup> <Reduce> %[[ARG3]] : i16 -> i16
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformBitwiseAnd <Subgroup> <Reduce> %[[ARG3]] : i16 -> i16
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformBitwiseOr <Subgroup> <Reduce> %[[ARG3]] : i16 -> i16
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformBitwiseXor <Subgroup> <Reduce> %[[ARG3]] : i16 -> i16
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformFMul <Subgroup> <Reduce> %[[ARG0]] : f16 -> f16
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformFMin <Subgroup> <Reduce> %[[ARG0]] : f16 -> f16
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformFMax <Subgroup> <Reduce> %[[ARG0]] : f16 -> f16
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformLogicalAnd <Subgroup> <Reduce> %[[ARG2]] : i1 -> i1
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformLogicalOr <Subgroup> <Reduce> %[[ARG2]] : i1 -> i1
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformLogicalXor <Subgroup> <Reduce> %[[ARG2]] : i1 -> i1
// CHECK-NEXT:   %[[CST4_I32:.*]] = spirv.Constant 4 : i32
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformFAdd <Subgroup> <ClusteredReduce> %[[ARG1]] cluster_size(%[[CST4_I32]]) : f64, i32 -> f64
// CHECK-NEXT:   spirv.Return
// CHECK-NEXT: }
spirv.func @reductions(%h: f16, %d: f64, %p: i1, %s: i16) "None" {
  %0 = spirv.GroupNonUniformIAdd <Subgroup> <Reduce> %s : i16 -> i16
  %1 = spirv.GroupNonUniformIMul <Subgroup> <Reduce> %s : i16 -> i16
  %2 = spirv.GroupNonUniformSMin <Subgroup> <Reduce> %s : i16 -> i16
  %3 = spirv.GroupNonUniformSMax <Subgroup> <Reduce> %s : i16 -> i16
  %4 = spirv.GroupNonUniformUMin <Subgroup> <Reduce> %s : i16 -> i16
  %5 = spirv.GroupNonUniformUMax <Subgroup> <Reduce> %s : i16 -> i16
  %6 = spirv.GroupNonUniformBitwiseAnd <Subgroup> <Reduce> %s : i16 -> i16
  %7 = spirv.GroupNonUniformBitwiseOr <Subgroup> <Reduce> %s : i16 -> i16
  %8 = spirv.GroupNonUniformBitwiseXor <Subgroup> <Reduce> %s : i16 -> i16
  %9 = spirv.GroupNonUniformFMul <Subgroup> <Reduce> %h : f16 -> f16
  %10 = spirv.GroupNonUniformFMin <Subgroup> <Reduce> %h : f16 -> f16
  %11 = spirv.GroupNonUniformFMax <Subgroup> <Reduce> %h : f16 -> f16
  %12 = spirv.GroupNonUniformLogicalAnd <Subgroup> <Reduce> %p : i1 -> i1
  %13 = spirv.GroupNonUniformLogicalOr <Subgroup> <Reduce> %p : i1 -> i1
  %14 = spirv.GroupNonUniformLogicalXor <Subgroup> <Reduce> %p : i1 -> i1
  %four = spirv.Constant 4 : i32
  %15 = spirv.GroupNonUniformFAdd <Subgroup> <ClusteredReduce> %d cluster_size(%four) : f64, i32 -> f64
  spirv.Return
}

// CHECK-LABEL: spirv.func @exchanges(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: vector<2xf32>) "None" {
// CHECK-NEXT:   %[[CST2_I32:.*]] = spirv.Constant 2 : i32
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformBroadcast <Subgroup> %[[ARG1]], %[[CST2_I32]] : f32, i32
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformShuffle <Subgroup> %[[ARG1]], %[[CST2_I32]] : f32, i32
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformShuffleUp <Subgroup> %[[ARG1]], %[[CST2_I32]] : f32, i32
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformShuffleDown <Subgroup> %[[ARG1]], %[[CST2_I32]] : f32, i32
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformShuffleXor <Subgroup> %[[ARG1]], %[[CST2_I32]] : f32, i32
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformRotateKHR <Subgroup> %[[ARG1]], %[[ARG0]], cluster_size(%[[CST2_I32]]) : f32, i32, i32 -> f32
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformQuadSwap <Subgroup> %[[ARG2]] %[[CST2_I32]] : vector<2xf32>, i32
// CHECK-NEXT:   spirv.Return
// CHECK-NEXT: }
spirv.func @exchanges(%i: i32, %x: f32, %v: vector<2xf32>) "None" {
  %two = spirv.Constant 2 : i32
  %0 = spirv.GroupNonUniformBroadcast <Subgroup> %x, %two : f32, i32
  %1 = spirv.GroupNonUniformShuffle <Subgroup> %x, %two : f32, i32
  %2 = spirv.GroupNonUniformShuffleUp <Subgroup> %x, %two : f32, i32
  %3 = spirv.GroupNonUniformShuffleDown <Subgroup> %x, %two : f32, i32
  %4 = spirv.GroupNonUniformShuffleXor <Subgroup> %x, %two : f32, i32
  %5 = spirv.GroupNonUniformRotateKHR <Subgroup> %x, %i, cluster_size(%two) : f32, i32, i32 -> f32
  %6 = spirv.GroupNonUniformQuadSwap <Subgroup> %v %two : vector<2xf32>, i32
  spirv.Return
}

// CHECK-LABEL: spirv.func @votes(
// CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: i1, %[[ARG2:.*]]: vector<4xi32>) "None" {
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformElect <Subgroup> : i1
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformAll <Subgroup> %[[ARG1]] : i1
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformAny <Subgroup> %[[ARG1]] : i1
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformAllEqual <Subgroup> %[[ARG0]] : f32, i1
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformBallot <Subgroup> %[[ARG1]] : vector<4xi32>
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformBallotFindLSB <Subgroup> %[[ARG2]] : vector<4xi32>, i32
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformBallotFindMSB <Subgroup> %[[ARG2]] : vector<4xi32>, i32
// CHECK-NEXT:   %{{.*}} = spirv.GroupNonUniformBallotBitCount <Subgroup> <Reduce> %[[ARG2]] : vector<4xi32> -> i32
// CHECK-NEXT:   spirv.Return
// CHECK-NEXT: }
spirv.func @votes(%x: f32, %p: i1, %i4: vector<4xi32>) "None" {
  %0 = spirv.GroupNonUniformElect <Subgroup> : i1
  %1 = spirv.GroupNonUniformAll <Subgroup> %p : i1
  %2 = spirv.GroupNonUniformAny <Subgroup> %p : i1
  %3 = spirv.GroupNonUniformAllEqual <Subgroup> %x : f32, i1
  %4 = spirv.GroupNonUniformBallot <Subgroup> %p : vector<4xi32>
  %5 = spirv.GroupNonUniformBallotFindLSB <Subgroup> %i4 : vector<4xi32>, i32
  %6 = spirv.GroupNonUniformBallotFindMSB <Subgroup> %i4 : vector<4xi32>, i32
  %7 = spirv.GroupNonUniformBallotBitCount <Subgroup> <Reduce> %i4 : vector<4xi32> -> i32
  spirv.Return
}
