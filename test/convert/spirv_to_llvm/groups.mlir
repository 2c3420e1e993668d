// RUN: spv-opt --convert-spirv-to-llvm %s | FileCheck %s

// CHECK-LABEL: llvm.func spir_funccc @_Z37__spirv_GroupNonUniformBallotBitCountiiDv4_j(i32, i32, vector<4xi32>) -> i32 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z36__spirv_GroupNonUniformBallotFindMSBiDv4_j(i32, vector<4xi32>) -> i32 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z36__spirv_GroupNonUniformBallotFindLSBiDv4_j(i32, vector<4xi32>) -> i32 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z29__spirv_GroupNonUniformBallotib(i32, i1) -> vector<4xi32> attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z31__spirv_GroupNonUniformAllEqualif(i32, f32) -> i1 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z26__spirv_GroupNonUniformAnyib(i32, i1) -> i1 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z26__spirv_GroupNonUniformAllib(i32, i1) -> i1 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z28__spirv_GroupNonUniformElecti(i32) -> i1 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z31__spirv_GroupNonUniformQuadSwapiDv2_fj(i32, vector<2xf32>, i32) -> vector<2xf32> attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z32__spirv_GroupNonUniformRotateKHRifjj(i32, f32, i32, i32) -> f32 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z33__spirv_GroupNonUniformShuffleXorifj(i32, f32, i32) -> f32 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z34__spirv_GroupNonUniformShuffleDownifj(i32, f32, i32) -> f32 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z32__spirv_GroupNonUniformShuffleUpifj(i32, f32, i32) -> f32 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z30__spirv_GroupNonUniformShuffleifj(i32, f32, i32) -> f32 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z32__spirv_GroupNonUniformBroadcastifj(i32, f32, i32) -> f32 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z27__spirv_GroupNonUniformFAddiidj(i32, i32, f64, i32) -> f64 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z33__spirv_GroupNonUniformLogicalXoriib(i32, i32, i1) -> i1 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z32__spirv_GroupNonUniformLogicalOriib(i32, i32, i1) -> i1 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z33__spirv_GroupNonUniformLogicalAndiib(i32, i32, i1) -> i1 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z27__spirv_GroupNonUniformFMaxiiDh(i32, i32, f16) -> f16 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z27__spirv_GroupNonUniformFMiniiDh(i32, i32, f16) -> f16 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z27__spirv_GroupNonUniformFMuliiDh(i32, i32, f16) -> f16 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z33__spirv_GroupNonUniformBitwiseXoriit(i32, i32, i16) -> i16 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z32__spirv_GroupNonUniformBitwiseOriit(i32, i32, i16) -> i16 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z33__spirv_GroupNonUniformBitwiseAndiit(i32, i32, i16) -> i16 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z27__spirv_GroupNonUniformUMaxiit(i32, i32, i16) -> i16 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z27__spirv_GroupNonUniformUMiniit(i32, i32, i16) -> i16 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z27__spirv_GroupNonUniformSMaxiit(i32, i32, i16) -> i16 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z27__spirv_GroupNonUniformSMiniit(i32, i32, i16) -> i16 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z27__spirv_GroupNonUniformIMuliit(i32, i32, i16) -> i16 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z27__spirv_GroupNonUniformIAddiit(i32, i32, i16) -> i16 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z25__spirv_SubgroupBallotKHRb(i1) -> vector<4xi32> attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z22__spirv_GroupBroadcastifDv2_j(i32, f32, vector<2xi32>) -> f32 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z20__spirv_GroupFMulKHRiif(i32, i32, f32) -> f32 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z17__spirv_GroupFMaxiif(i32, i32, f32) -> f32 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z17__spirv_GroupFMiniif(i32, i32, f32) -> f32 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z17__spirv_GroupFAddiif(i32, i32, f32) -> f32 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z20__spirv_GroupIMulKHRiij(i32, i32, i32) -> i32 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z17__spirv_GroupUMaxiij(i32, i32, i32) -> i32 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z17__spirv_GroupUMiniij(i32, i32, i32) -> i32 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z17__spirv_GroupSMaxiij(i32, i32, i32) -> i32 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z17__spirv_GroupSMiniij(i32, i32, i32) -> i32 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z17__spirv_GroupIAddiij(i32, i32, i32) -> i32 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func @uniform(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: i1, %[[ARG3:.*]]: vector<2xi32>) {
// CHECK-NEXT:   %[[V0:.*]] = llvm.mlir.constant(2 : i32) : i32
// CHECK-NEXT:   %[[V1:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z17__spirv_GroupIAddiij(%[[V0]], %[[V1]], %[[ARG0]]) {convergent, no_unwind, will_return} : (i32, i32, i32) -> i32
// CHECK-NEXT:   %[[V3:.*]] = llvm.mlir.constant(2 : i32) : i32
// CHECK-NEXT:   %[[V4:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z17__spirv_GroupSMiniij(%[[V3]], %[[V4]], %[[ARG0]]) {convergent, no_unwind, will_return} : (i32, i32, i32) -> i32
// CHECK-NEXT:   %[[V6:.*]] = llvm.mlir.constant(2 : i32) : i32
// CHECK-NEXT:   %[[V7:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z17__spirv_GroupSMaxiij(%[[V6]], %[[V7]], %[[ARG0]]) {convergent, no_unwind, will_return} : (i32, i32, i32) -> i32
// CHECK-NEXT:   %[[V9:.*]] = llvm.mlir.constant(2 : i32) : i32
// CHECK-NEXT:   %[[V10:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z17__spirv_GroupUMiniij(%[[V9]], %[[V10]], %[[ARG0]]) {convergent, no_unwind, will_return} : (i32, i32, i32) -> i32
// CHECK-NEXT:   %[[V12:.*]] = llvm.mlir.constant(2 : i32) : i32
// CHECK-NEXT:   %[[V13:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z17__spirv_GroupUMaxiij(%[[V12]], %[[V13]], %[[ARG0]]) {convergent, no_unwind, will_return} : (i32, i32, i32) -> i32
// CHECK-NEXT:   %[[V15:.*]] = llvm.mlir.constant(2 : i32) : i32
// CHECK-NEXT:   %[[V16:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z20__spirv_GroupIMulKHRiij(%[[V15]], %[[V16]], %[[ARG0]]) {convergent, no_unwind, will_return} : (i32, i32, i32) -> i32
// CHECK-NEXT:   %[[V18:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %[[V19:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z17__spirv_GroupFAddiif(%[[V18]], %[[V19]], %[[ARG1]]) {convergent, no_unwind, will_return} : (i32, i32, f32) -> f32
// CHECK-NEXT:   %[[V21:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %[[V22:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z17__spirv_GroupFMiniif(%[[V21]], %[[V22]], %[[ARG1]]) {convergent, no_unwind, will_return} : (i32, i32, f32) -> f32
// CHECK-NEXT:   %[[V24:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %[[V25:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z17__spirv_GroupFMaxiif(%[[V24]], %[[V25]], %[[ARG1]]) {convergent, no_unwind, will_return} : (i32, i32, f32) -> f32
// CHECK-NEXT:   %[[V27:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %[[V28:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z20__spirv_GroupFMulKHRiif(%[[V27]], %[[V28]], %[[ARG1]]) {convergent, no_unwind, will_return} : (i32, i32, f32) -> f32
// CHECK-NEXT:   %[[V30:.*]] = llvm.mlir.constant(2 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z22__spirv_GroupBroadcastifDv2_j(%[[V30]], %[[ARG1]], %[[ARG3]]) {convergent, no_unwind, will_return} : (i32, f32, vector<2xi32>) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z25__spirv_SubgroupBallotKHRb(%[[ARG2]]) {convergent, no_unwind, will_return} : (i1) -> vector<4xi32>
// CHECK-NEXT:   llvm.return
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

// CHECK-LABEL: llvm.func @reductions(
// CHECK-SAME: %[[ARG0:.*]]: f16, %[[ARG1:.*]]: f64, %[[ARG2:.*]]: i1, %[[ARG3:.*]]: i16) {
// CHECK-NEXT:   %[[V0:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %[[V1:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z27__spirv_GroupNonUniformIAddiit(%[[V0]], %[[V1]], %[[ARG3]]) {convergent, no_unwind, will_return} : (i32, i32, i16) -> i16
// CHECK-NEXT:   %[[V3:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %[[V4:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z27__spirv_GroupNonUniformIMuliit(%[[V3]], %[[V4]], %[[ARG3]]) {convergent, no_unwind, will_return} : (i32, i32, i16) -> i16
// CHECK-NEXT:   %[[V6:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %[[V7:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z27__spirv_GroupNonUniformSMiniit(%[[V6]], %[[V7]], %[[ARG3]]) {convergent, no_unwind, will_return} : (i32, i32, i16) -> i16
// CHECK-NEXT:   %[[V9:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %[[V10:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z27__spirv_GroupNonUniformSMaxiit(%[[V9]], %[[V10]], %[[ARG3]]) {convergent, no_unwind, will_return} : (i32, i32, i16) -> i16
// CHECK-NEXT:   %[[V12:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %[[V13:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z27__spirv_GroupNonUniformUMiniit(%[[V12]], %[[V13]], %[[ARG3]]) {convergent, no_unwind, will_return} : (i32, i32, i16) -> i16
// CHECK-NEXT:   %[[V15:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %[[V16:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z27__spirv_GroupNonUniformUMaxiit(%[[V15]], %[[V16]], %[[ARG3]]) {convergent, no_unwind, will_return} : (i32, i32, i16) -> i16
// CHECK-NEXT:   %[[V18:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %[[V19:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z33__spirv_GroupNonUniformBitwiseAndiit(%[[V18]], %[[V19]], %[[ARG3]]) {convergent, no_unwind, will_return} : (i32, i32, i16) -> i16
// CHECK-NEXT:   %[[V21:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %[[V22:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z32__spirv_GroupNonUniformBitwiseOriit(%[[V21]], %[[V22]], %[[ARG3]]) {convergent, no_unwind, will_return} : (i32, i32, i16) -> i16
// CHECK-NEXT:   %[[V24:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %[[V25:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z33__spirv_GroupNonUniformBitwiseXoriit(%[[V24]], %[[V25]], %[[ARG3]]) {convergent, no_unwind, will_return} : (i32, i32, i16) -> i16
// CHECK-NEXT:   %[[V27:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %[[V28:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z27__spirv_GroupNonUniformFMuliiDh(%[[V27]], %[[V28]], %[[ARG0]]) {convergent, no_unwind, will_return} : (i32, i32, f16) -> f16
// CHECK-NEXT:   %[[V30:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %[[V31:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z27__spirv_GroupNonUniformFMiniiDh(%[[V30]], %[[V31]], %[[ARG0]]) {convergent, no_unwind, will_return} : (i32, i32, f16) -> f16
// CHECK-NEXT:   %[[V33:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %[[V34:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z27__spirv_GroupNonUniformFMaxiiDh(%[[V33]], %[[V34]], %[[ARG0]]) {convergent, no_unwind, will_return} : (i32, i32, f16) -> f16
// CHECK-NEXT:   %[[V36:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %[[V37:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z33__spirv_GroupNonUniformLogicalAndiib(%[[V36]], %[[V37]], %[[ARG2]]) {convergent, no_unwind, will_return} : (i32, i32, i1) -> i1
// CHECK-NEXT:   %[[V39:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %[[V40:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z32__spirv_GroupNonUniformLogicalOriib(%[[V39]], %[[V40]], %[[ARG2]]) {convergent, no_unwind, will_return} : (i32, i32, i1) -> i1
// CHECK-NEXT:   %[[V42:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %[[V43:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z33__spirv_GroupNonUniformLogicalXoriib(%[[V42]], %[[V43]], %[[ARG2]]) {convergent, no_unwind, will_return} : (i32, i32, i1) -> i1
// CHECK-NEXT:   %[[V45:.*]] = llvm.mlir.constant(4 : i32) : i32
// CHECK-NEXT:   %[[V46:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %[[V47:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z27__spirv_GroupNonUniformFAddiidj(%[[V46]], %[[V47]], %[[ARG1]], %[[V45]]) {convergent, no_unwind, will_return} : (i32, i32, f64, i32) -> f64
// CHECK-NEXT:   llvm.return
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

// CHECK-LABEL: llvm.func @exchanges(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: vector<2xf32>) {
// CHECK-NEXT:   %[[V0:.*]] = llvm.mlir.constant(2 : i32) : i32
// CHECK-NEXT:   %[[V1:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z32__spirv_GroupNonUniformBroadcastifj(%[[V1]], %[[ARG1]], %[[V0]]) {convergent, no_unwind, will_return} : (i32, f32, i32) -> f32
// CHECK-NEXT:   %[[V3:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z30__spirv_GroupNonUniformShuffleifj(%[[V3]], %[[ARG1]], %[[V0]]) {convergent, no_unwind, will_return} : (i32, f32, i32) -> f32
// CHECK-NEXT:   %[[V5:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z32__spirv_GroupNonUniformShuffleUpifj(%[[V5]], %[[ARG1]], %[[V0]]) {convergent, no_unwind, will_return} : (i32, f32, i32) -> f32
// CHECK-NEXT:   %[[V7:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z34__spirv_GroupNonUniformShuffleDownifj(%[[V7]], %[[ARG1]], %[[V0]]) {convergent, no_unwind, will_return} : (i32, f32, i32) -> f32
// CHECK-NEXT:   %[[V9:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z33__spirv_GroupNonUniformShuffleXorifj(%[[V9]], %[[ARG1]], %[[V0]]) {convergent, no_unwind, will_return} : (i32, f32, i32) -> f32
// CHECK-NEXT:   %[[V11:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z32__spirv_GroupNonUniformRotateKHRifjj(%[[V11]], %[[ARG1]], %[[ARG0]], %[[V0]]) {convergent, no_unwind, will_return} : (i32, f32, i32, i32) -> f32
// CHECK-NEXT:   %[[V13:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z31__spirv_GroupNonUniformQuadSwapiDv2_fj(%[[V13]], %[[ARG2]], %[[V0]]) {convergent, no_unwind, will_return} : (i32, vector<2xf32>, i32) -> vector<2xf32>
// CHECK-NEXT:   llvm.return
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

// CHECK-LABEL: llvm.func @votes(
// CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: i1, %[[ARG2:.*]]: vector<4xi32>) {
// CHECK-NEXT:   %[[V0:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z28__spirv_GroupNonUniformElecti(%[[V0]]) {convergent, no_unwind, will_return} : (i32) -> i1
// CHECK-NEXT:   %[[V2:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z26__spirv_GroupNonUniformAllib(%[[V2]], %[[ARG1]]) {convergent, no_unwind, will_return} : (i32, i1) -> i1
// CHECK-NEXT:   %[[V4:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z26__spirv_GroupNonUniformAnyib(%[[V4]], %[[ARG1]]) {convergent, no_unwind, will_return} : (i32, i1) -> i1
// CHECK-NEXT:   %[[V6:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z31__spirv_GroupNonUniformAllEqualif(%[[V6]], %[[ARG0]]) {convergent, no_unwind, will_return} : (i32, f32) -> i1
// CHECK-NEXT:   %[[V8:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z29__spirv_GroupNonUniformBallotib(%[[V8]], %[[ARG1]]) {convergent, no_unwind, will_return} : (i32, i1) -> vector<4xi32>
// CHECK-NEXT:   %[[V10:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z36__spirv_GroupNonUniformBallotFindLSBiDv4_j(%[[V10]], %[[ARG2]]) {convergent, no_unwind, will_return} : (i32, vector<4xi32>) -> i32
// CHECK-NEXT:   %[[V12:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z36__spirv_GroupNonUniformBallotFindMSBiDv4_j(%[[V12]], %[[ARG2]]) {convergent, no_unwind, will_return} : (i32, vector<4xi32>) -> i32
// CHECK-NEXT:   %[[V14:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %[[V15:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z37__spirv_GroupNonUniformBallotBitCountiiDv4_j(%[[V14]], %[[V15]], %[[ARG2]]) {convergent, no_unwind, will_return} : (i32, i32, vector<4xi32>) -> i32
// CHECK-NEXT:   llvm.return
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
