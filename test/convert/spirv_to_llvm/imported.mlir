// RUN: spv-opt --convert-spirv-to-llvm %s | FileCheck %s

// CHECK-LABEL: llvm.func @ldexpf(f32, i32) -> f32
// CHECK-LABEL: llvm.func @logbf(f32) -> f32
// CHECK-LABEL: llvm.func spir_funccc @_Z39__spirv_GroupNonUniformBallotBitExtractiDv4_jj(i32, vector<4xi32>, i32) -> i1 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z36__spirv_GroupNonUniformInverseBallotiDv4_j(i32, vector<4xi32>) -> i1 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z36__spirv_GroupNonUniformQuadBroadcastifj(i32, f32, i32) -> f32 attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z37__spirv_GroupNonUniformBroadcastFirstif(i32, f32) -> f32 attributes {convergent, no_unwind, will_return}
!pair = !spirv.struct<(i32, i32)>

// CHECK-LABEL: llvm.func @core(
// CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: vector<2xf32>, %[[ARG2:.*]]: vector<2xi1>, %[[ARG3:.*]]: !llvm.struct<(i32, i32)>) {
// CHECK-NEXT:   %[[V0:.*]] = llvm.mlir.poison : !llvm.struct<packed (i32, i32)>
// CHECK-NEXT:   %[[V1:.*]] = llvm.extractvalue %[[ARG3]][0] : !llvm.struct<(i32, i32)> 
// CHECK-NEXT:   %[[V2:.*]] = llvm.insertvalue %[[V1]], %[[V0]][0] : !llvm.struct<packed (i32, i32)> 
// CHECK-NEXT:   %[[V3:.*]] = llvm.extractvalue %[[ARG3]][1] : !llvm.struct<(i32, i32)> 
// CHECK-NEXT:   %{{.*}} = llvm.insertvalue %[[V3]], %[[V2]][1] : !llvm.struct<packed (i32, i32)> 
// CHECK-NEXT:   %[[V5:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V6:.*]] = llvm.extractelement %[[ARG2]][%[[V5]] : i32] : vector<2xi1>
// CHECK-NEXT:   %[[V7:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %[[V8:.*]] = llvm.extractelement %[[ARG2]][%[[V7]] : i32] : vector<2xi1>
// CHECK-NEXT:   %{{.*}} = llvm.or %[[V6]], %[[V8]] : i1
// CHECK-NEXT:   %[[V10:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V11:.*]] = llvm.extractelement %[[ARG2]][%[[V10]] : i32] : vector<2xi1>
// CHECK-NEXT:   %[[V12:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %[[V13:.*]] = llvm.extractelement %[[ARG2]][%[[V12]] : i32] : vector<2xi1>
// CHECK-NEXT:   %{{.*}} = llvm.and %[[V11]], %[[V13]] : i1
// CHECK-NEXT:   %[[V15:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V16:.*]] = llvm.extractelement %[[ARG1]][%[[V15]] : i32] : vector<2xf32>
// CHECK-NEXT:   %[[V17:.*]] = llvm.mlir.poison : vector<2xf32>
// CHECK-NEXT:   %[[V18:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V19:.*]] = llvm.insertelement %[[V16]], %[[V17]][%[[V18]] : i32] : vector<2xf32>
// CHECK-NEXT:   %[[V20:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %[[V21:.*]] = llvm.insertelement %[[V16]], %[[V19]][%[[V20]] : i32] : vector<2xf32>
// CHECK-NEXT:   %[[V22:.*]] = llvm.fmul %[[ARG1]], %[[V21]] : vector<2xf32>
// CHECK-NEXT:   %[[V23:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %[[V24:.*]] = llvm.extractelement %[[ARG1]][%[[V23]] : i32] : vector<2xf32>
// CHECK-NEXT:   %[[V25:.*]] = llvm.mlir.poison : vector<2xf32>
// CHECK-NEXT:   %[[V26:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V27:.*]] = llvm.insertelement %[[V24]], %[[V25]][%[[V26]] : i32] : vector<2xf32>
// CHECK-NEXT:   %[[V28:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %[[V29:.*]] = llvm.insertelement %[[V24]], %[[V27]][%[[V28]] : i32] : vector<2xf32>
// CHECK-NEXT:   %[[V30:.*]] = llvm.fmul %[[ARG1]], %[[V29]] : vector<2xf32>
// CHECK-NEXT:   %[[V31:.*]] = llvm.mlir.poison : !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT:   %[[V32:.*]] = llvm.insertvalue %[[V22]], %[[V31]][0] : !llvm.array<2 x vector<2xf32>> 
// CHECK-NEXT:   %{{.*}} = llvm.insertvalue %[[V30]], %[[V32]][1] : !llvm.array<2 x vector<2xf32>> 
// CHECK-NEXT:   %[[V34:.*]] = llvm.fptrunc %[[ARG0]] : f32 to f16
// CHECK-NEXT:   %[[V35:.*]] = llvm.fpext %[[V34]] : f16 to f32
// CHECK-NEXT:   %[[V36:.*]] = llvm.intr.fabs(%[[V35]]) : (f32) -> f32
// CHECK-NEXT:   %[[V37:.*]] = llvm.mlir.constant(6.10351563E-5 : f32) : f32
// CHECK-NEXT:   %[[V38:.*]] = llvm.fcmp "olt" %[[V36]], %[[V37]] : f32
// CHECK-NEXT:   %[[V39:.*]] = llvm.mlir.constant(0.000000e+00 : f32) : f32
// CHECK-NEXT:   %[[V40:.*]] = llvm.intr.copysign(%[[V39]], %[[V35]]) : (f32, f32) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.select %[[V38]], %[[V40]], %[[V35]] : i1, f32
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
spirv.func @core(%x: f32, %v: vector<2xf32>, %c2: vector<2xi1>, %laid: !spirv.struct<(i32 [0], i32 [8])>) "None" {
  %0 = spirv.CopyObject %x : (f32) -> f32
  %1 = spirv.CopyLogical %laid : (!spirv.struct<(i32 [0], i32 [8])>) -> !pair
  %2 = spirv.Any %c2 : (vector<2xi1>) -> i1
  %3 = spirv.All %c2 : (vector<2xi1>) -> i1
  %4 = spirv.OuterProduct %v, %v : (vector<2xf32>, vector<2xf32>) -> !spirv.matrix<2 x vector<2xf32>>
  %5 = spirv.QuantizeToF16 %x : f32
  spirv.Return
}

// CHECK-LABEL: llvm.func @atomics(
// CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: !llvm.ptr) {
// CHECK-NEXT:   %[[V0:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V1:.*]] = llvm.atomicrmw _or %[[ARG1]], %[[V0]] acquire : !llvm.ptr, i32
// CHECK-NEXT:   %{{.*}} = llvm.bitcast %[[V1]] : i32 to f32
// CHECK-NEXT:   %{{.*}} = llvm.atomicrmw fmin %[[ARG1]], %[[ARG0]] monotonic : !llvm.ptr, f32
// CHECK-NEXT:   %{{.*}} = llvm.atomicrmw fmax %[[ARG1]], %[[ARG0]] monotonic : !llvm.ptr, f32
// CHECK-NEXT:   %{{.*}} = llvm.atomicrmw xchg %[[ARG1]], %[[ARG0]] release : !llvm.ptr, f32
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
spirv.func @atomics(%x: f32, %fp: !spirv.ptr<f32, Workgroup>) "None" {
  %0 = spirv.AtomicLoad <Device> <Acquire> %fp : !spirv.ptr<f32, Workgroup>
  %1 = spirv.EXT.AtomicFMin <Device> <None> %fp, %x : !spirv.ptr<f32, Workgroup>
  %2 = spirv.EXT.AtomicFMax <Device> <None> %fp, %x : !spirv.ptr<f32, Workgroup>
  spirv.AtomicStore <Device> <Release> %fp, %x : !spirv.ptr<f32, Workgroup>
  spirv.Return
}

// CHECK-LABEL: llvm.func @groups(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: vector<4xi32>) {
// CHECK-NEXT:   %[[V0:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z37__spirv_GroupNonUniformBroadcastFirstif(%[[V0]], %[[ARG1]]) {convergent, no_unwind, will_return} : (i32, f32) -> f32
// CHECK-NEXT:   %[[V2:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z36__spirv_GroupNonUniformQuadBroadcastifj(%[[V2]], %[[ARG1]], %[[ARG0]]) {convergent, no_unwind, will_return} : (i32, f32, i32) -> f32
// CHECK-NEXT:   %[[V4:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z36__spirv_GroupNonUniformInverseBallotiDv4_j(%[[V4]], %[[ARG2]]) {convergent, no_unwind, will_return} : (i32, vector<4xi32>) -> i1
// CHECK-NEXT:   %[[V6:.*]] = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.call spir_funccc @_Z39__spirv_GroupNonUniformBallotBitExtractiDv4_jj(%[[V6]], %[[ARG2]], %[[ARG0]]) {convergent, no_unwind, will_return} : (i32, vector<4xi32>, i32) -> i1
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
spirv.func @groups(%i: i32, %x: f32, %i4: vector<4xi32>) "None" {
  %0 = spirv.GroupNonUniformBroadcastFirst <Subgroup> %x : (f32) -> f32
  %1 = spirv.GroupNonUniformQuadBroadcast <Subgroup> %x, %i : (f32, i32) -> f32
  %2 = spirv.GroupNonUniformInverseBallot <Subgroup> %i4 : (vector<4xi32>) -> i1
  %3 = spirv.GroupNonUniformBallotBitExtract <Subgroup> %i4, %i : (vector<4xi32>, i32) -> i1
  spirv.Return
}

// CHECK-LABEL: llvm.func @scalars(
// CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: !llvm.ptr, %[[ARG3:.*]]: !llvm.ptr) {
// CHECK-NEXT:   %{{.*}} = llvm.intr.trunc(%[[ARG0]]) : (f32) -> f32
// CHECK-NEXT:   %[[V1:.*]] = llvm.mlir.constant(0.0174532924 : f32) : f32
// CHECK-NEXT:   %{{.*}} = llvm.fmul %[[ARG0]], %[[V1]] : f32
// CHECK-NEXT:   %[[V3:.*]] = llvm.mlir.constant(57.2957802 : f32) : f32
// CHECK-NEXT:   %{{.*}} = llvm.fmul %[[ARG0]], %[[V3]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.atan2(%[[ARG0]], %[[ARG1]]) : (f32, f32) -> f32
// CHECK-NEXT:   %[[V6:.*]] = llvm.fcmp "uge" %[[ARG1]], %[[ARG0]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.uitofp %[[V6]] : i1 to f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.minnum(%[[ARG0]], %[[ARG1]]) : (f32, f32) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.maxnum(%[[ARG0]], %[[ARG1]]) : (f32, f32) -> f32
// CHECK-NEXT:   %[[V10:.*]] = llvm.fsub %[[ARG1]], %[[ARG0]] : f32
// CHECK-NEXT:   %[[V11:.*]] = llvm.fsub %[[ARG1]], %[[ARG0]] : f32
// CHECK-NEXT:   %[[V12:.*]] = llvm.fdiv %[[V11]], %[[V10]] : f32
// CHECK-NEXT:   %[[V13:.*]] = llvm.mlir.constant(0.000000e+00 : f32) : f32
// CHECK-NEXT:   %[[V14:.*]] = llvm.intr.maxnum(%[[V12]], %[[V13]]) : (f32, f32) -> f32
// CHECK-NEXT:   %[[V15:.*]] = llvm.mlir.constant(1.000000e+00 : f32) : f32
// CHECK-NEXT:   %[[V16:.*]] = llvm.intr.minnum(%[[V14]], %[[V15]]) : (f32, f32) -> f32
// CHECK-NEXT:   %[[V17:.*]] = llvm.fadd %[[V16]], %[[V16]] : f32
// CHECK-NEXT:   %[[V18:.*]] = llvm.fmul %[[V16]], %[[V16]] : f32
// CHECK-NEXT:   %[[V19:.*]] = llvm.mlir.constant(3.000000e+00 : f32) : f32
// CHECK-NEXT:   %[[V20:.*]] = llvm.fsub %[[V19]], %[[V17]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.fmul %[[V18]], %[[V20]] : f32
// CHECK-NEXT:   %[[V22:.*]] = llvm.intr.maxnum(%[[ARG0]], %[[ARG1]]) : (f32, f32) -> f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.minnum(%[[V22]], %[[ARG1]]) : (f32, f32) -> f32
// CHECK-NEXT:   %[[V24:.*]] = llvm.fmul %[[ARG1]], %[[ARG1]] : f32
// CHECK-NEXT:   %[[V25:.*]] = llvm.mlir.constant(0.000000e+00 : f32) : f32
// CHECK-NEXT:   %[[V26:.*]] = llvm.fcmp "olt" %[[V24]], %[[V25]] : f32
// CHECK-NEXT:   %[[V27:.*]] = llvm.fneg %[[ARG0]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.select %[[V26]], %[[ARG0]], %[[V27]] : i1, f32
// CHECK-NEXT:   %[[V29:.*]] = llvm.fmul %[[ARG1]], %[[ARG0]] : f32
// CHECK-NEXT:   %[[V30:.*]] = llvm.fmul %[[V29]], %[[V29]] : f32
// CHECK-NEXT:   %[[V31:.*]] = llvm.mlir.constant(1.000000e+00 : f32) : f32
// CHECK-NEXT:   %[[V32:.*]] = llvm.fsub %[[V31]], %[[V30]] : f32
// CHECK-NEXT:   %[[V33:.*]] = llvm.fmul %[[ARG1]], %[[ARG1]] : f32
// CHECK-NEXT:   %[[V34:.*]] = llvm.fmul %[[V33]], %[[V32]] : f32
// CHECK-NEXT:   %[[V35:.*]] = llvm.mlir.constant(1.000000e+00 : f32) : f32
// CHECK-NEXT:   %[[V36:.*]] = llvm.fsub %[[V35]], %[[V34]] : f32
// CHECK-NEXT:   %[[V37:.*]] = llvm.intr.sqrt(%[[V36]]) : (f32) -> f32
// CHECK-NEXT:   %[[V38:.*]] = llvm.fmul %[[ARG1]], %[[V29]] : f32
// CHECK-NEXT:   %[[V39:.*]] = llvm.fadd %[[V38]], %[[V37]] : f32
// CHECK-NEXT:   %[[V40:.*]] = llvm.fmul %[[ARG1]], %[[V39]] : f32
// CHECK-NEXT:   %[[V41:.*]] = llvm.fmul %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %[[V42:.*]] = llvm.fsub %[[V41]], %[[V40]] : f32
// CHECK-NEXT:   %[[V43:.*]] = llvm.mlir.constant(0.000000e+00 : f32) : f32
// CHECK-NEXT:   %[[V44:.*]] = llvm.fcmp "olt" %[[V36]], %[[V43]] : f32
// CHECK-NEXT:   %[[V45:.*]] = llvm.mlir.constant(0.000000e+00 : f32) : f32
// CHECK-NEXT:   %{{.*}} = llvm.select %[[V44]], %[[V45]], %[[V42]] : i1, f32
// CHECK-NEXT:   %[[V47:.*]] = llvm.intr.trunc(%[[ARG0]]) : (f32) -> f32
// CHECK-NEXT:   %[[V48:.*]] = llvm.fsub %[[ARG0]], %[[V47]] : f32
// CHECK-NEXT:   %[[V49:.*]] = llvm.intr.copysign(%[[V48]], %[[ARG0]]) : (f32, f32) -> f32
// CHECK-NEXT:   %[[V50:.*]] = llvm.mlir.poison : !llvm.struct<packed (f32, f32)>
// CHECK-NEXT:   %[[V51:.*]] = llvm.insertvalue %[[V49]], %[[V50]][0] : !llvm.struct<packed (f32, f32)> 
// CHECK-NEXT:   %{{.*}} = llvm.insertvalue %[[V47]], %[[V51]][1] : !llvm.struct<packed (f32, f32)> 
// CHECK-NEXT:   %[[V53:.*]] = llvm.intr.trunc(%[[ARG0]]) : (f32) -> f32
// CHECK-NEXT:   %[[V54:.*]] = llvm.fsub %[[ARG0]], %[[V53]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.intr.copysign(%[[V54]], %[[ARG0]]) : (f32, f32) -> f32
// CHECK-NEXT:   llvm.store %[[V53]], %[[ARG3]] : f32, !llvm.ptr
// CHECK-NEXT:   %[[V56:.*]] = llvm.call @logbf(%[[ARG0]]) : (f32) -> f32
// CHECK-NEXT:   %[[V57:.*]] = llvm.fptosi %[[V56]] : f32 to i32
// CHECK-NEXT:   %[[V58:.*]] = llvm.freeze %[[V57]] : i32
// CHECK-NEXT:   %[[V59:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %[[V60:.*]] = llvm.add %[[V58]], %[[V59]] : i32
// CHECK-NEXT:   %[[V61:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V62:.*]] = llvm.mlir.constant(0.000000e+00 : f32) : f32
// CHECK-NEXT:   %[[V63:.*]] = llvm.fcmp "oeq" %[[ARG0]], %[[V62]] : f32
// CHECK-NEXT:   %[[V64:.*]] = llvm.select %[[V63]], %[[V61]], %[[V60]] : i1, i32
// CHECK-NEXT:   %[[V65:.*]] = llvm.sub %[[V61]], %[[V64]] : i32
// CHECK-NEXT:   %{{.*}} = llvm.call @ldexpf(%[[ARG0]], %[[V65]]) : (f32, i32) -> f32
// CHECK-NEXT:   llvm.store %[[V64]], %[[ARG2]] : i32, !llvm.ptr
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
spirv.func @scalars(%x: f32, %y: f32, %ip: !spirv.ptr<i32, Workgroup>, %fp: !spirv.ptr<f32, Workgroup>) "None" {
  %0 = spirv.GL.Trunc %x : f32
  %1 = spirv.GL.Radians %x : f32
  %2 = spirv.GL.Degrees %x : f32
  %3 = spirv.GL.Atan2 %x, %y : f32
  %4 = spirv.GL.Step %x, %y : f32
  %5 = spirv.GL.NMin %x, %y : f32
  %6 = spirv.GL.NMax %x, %y : f32
  %7 = spirv.GL.SmoothStep %x, %y, %y : f32
  %8 = spirv.GL.NClamp %x, %y, %y : f32
  %9 = spirv.GL.FaceForward %x, %y, %y : f32
  %10 = spirv.GL.Refract %x, %y, %y : (f32, f32, f32) -> f32
  %11 = spirv.GL.ModfStruct %x : (f32) -> !spirv.struct<(f32, f32)>
  %12 = spirv.GL.Modf %x, %fp : (f32, !spirv.ptr<f32, Workgroup>) -> f32
  %13 = spirv.GL.Frexp %x, %ip : (f32, !spirv.ptr<i32, Workgroup>) -> f32
  spirv.Return
}

// CHECK-LABEL: llvm.func @matrices(
// CHECK-SAME: %[[ARG0:.*]]: !llvm.array<2 x vector<2xf32>>) {
// CHECK-NEXT:   %[[V0:.*]] = llvm.extractvalue %[[ARG0]][0] : !llvm.array<2 x vector<2xf32>> 
// CHECK-NEXT:   %[[V1:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V2:.*]] = llvm.extractelement %[[V0]][%[[V1]] : i32] : vector<2xf32>
// CHECK-NEXT:   %[[V3:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %[[V4:.*]] = llvm.extractelement %[[V0]][%[[V3]] : i32] : vector<2xf32>
// CHECK-NEXT:   %[[V5:.*]] = llvm.extractvalue %[[ARG0]][1] : !llvm.array<2 x vector<2xf32>> 
// CHECK-NEXT:   %[[V6:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V7:.*]] = llvm.extractelement %[[V5]][%[[V6]] : i32] : vector<2xf32>
// CHECK-NEXT:   %[[V8:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %[[V9:.*]] = llvm.extractelement %[[V5]][%[[V8]] : i32] : vector<2xf32>
// CHECK-NEXT:   %[[V10:.*]] = llvm.fmul %[[V2]], %[[V9]] : f32
// CHECK-NEXT:   %[[V11:.*]] = llvm.fmul %[[V4]], %[[V7]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.fsub %[[V10]], %[[V11]] : f32
// CHECK-NEXT:   %[[V13:.*]] = llvm.extractvalue %[[ARG0]][0] : !llvm.array<2 x vector<2xf32>> 
// CHECK-NEXT:   %[[V14:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V15:.*]] = llvm.extractelement %[[V13]][%[[V14]] : i32] : vector<2xf32>
// CHECK-NEXT:   %[[V16:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %[[V17:.*]] = llvm.extractelement %[[V13]][%[[V16]] : i32] : vector<2xf32>
// CHECK-NEXT:   %[[V18:.*]] = llvm.extractvalue %[[ARG0]][1] : !llvm.array<2 x vector<2xf32>> 
// CHECK-NEXT:   %[[V19:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V20:.*]] = llvm.extractelement %[[V18]][%[[V19]] : i32] : vector<2xf32>
// CHECK-NEXT:   %[[V21:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %[[V22:.*]] = llvm.extractelement %[[V18]][%[[V21]] : i32] : vector<2xf32>
// CHECK-NEXT:   %[[V23:.*]] = llvm.fmul %[[V15]], %[[V22]] : f32
// CHECK-NEXT:   %[[V24:.*]] = llvm.fmul %[[V17]], %[[V20]] : f32
// CHECK-NEXT:   %[[V25:.*]] = llvm.fsub %[[V23]], %[[V24]] : f32
// CHECK-NEXT:   %[[V26:.*]] = llvm.fdiv %[[V22]], %[[V25]] : f32
// CHECK-NEXT:   %[[V27:.*]] = llvm.fneg %[[V17]] : f32
// CHECK-NEXT:   %[[V28:.*]] = llvm.fdiv %[[V27]], %[[V25]] : f32
// CHECK-NEXT:   %[[V29:.*]] = llvm.mlir.poison : vector<2xf32>
// CHECK-NEXT:   %[[V30:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V31:.*]] = llvm.insertelement %[[V26]], %[[V29]][%[[V30]] : i32] : vector<2xf32>
// CHECK-NEXT:   %[[V32:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %[[V33:.*]] = llvm.insertelement %[[V28]], %[[V31]][%[[V32]] : i32] : vector<2xf32>
// CHECK-NEXT:   %[[V34:.*]] = llvm.fneg %[[V20]] : f32
// CHECK-NEXT:   %[[V35:.*]] = llvm.fdiv %[[V34]], %[[V25]] : f32
// CHECK-NEXT:   %[[V36:.*]] = llvm.fdiv %[[V15]], %[[V25]] : f32
// CHECK-NEXT:   %[[V37:.*]] = llvm.mlir.poison : vector<2xf32>
// CHECK-NEXT:   %[[V38:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V39:.*]] = llvm.insertelement %[[V35]], %[[V37]][%[[V38]] : i32] : vector<2xf32>
// CHECK-NEXT:   %[[V40:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %[[V41:.*]] = llvm.insertelement %[[V36]], %[[V39]][%[[V40]] : i32] : vector<2xf32>
// CHECK-NEXT:   %[[V42:.*]] = llvm.mlir.poison : !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT:   %[[V43:.*]] = llvm.insertvalue %[[V33]], %[[V42]][0] : !llvm.array<2 x vector<2xf32>> 
// CHECK-NEXT:   %{{.*}} = llvm.insertvalue %[[V41]], %[[V43]][1] : !llvm.array<2 x vector<2xf32>> 
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
spirv.func @matrices(%m2: !spirv.matrix<2 x vector<2xf32>>) "None" {
  %0 = spirv.GL.Determinant %m2 : (!spirv.matrix<2 x vector<2xf32>>) -> f32
  %1 = spirv.GL.MatrixInverse %m2 : (!spirv.matrix<2 x vector<2xf32>>) -> !spirv.matrix<2 x vector<2xf32>>
  spirv.Return
}

// CHECK-LABEL: llvm.func @packing(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: f64, %[[ARG2:.*]]: vector<2xi32>, %[[ARG3:.*]]: vector<2xf32>, %[[ARG4:.*]]: vector<4xf32>) {
// CHECK-NEXT:   %[[V0:.*]] = llvm.mlir.constant(dense<0.000000e+00> : vector<4xf32>) : vector<4xf32>
// CHECK-NEXT:   %[[V1:.*]] = llvm.intr.maxnum(%[[ARG4]], %[[V0]]) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
// CHECK-NEXT:   %[[V2:.*]] = llvm.mlir.constant(dense<1.000000e+00> : vector<4xf32>) : vector<4xf32>
// CHECK-NEXT:   %[[V3:.*]] = llvm.intr.minnum(%[[V1]], %[[V2]]) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
// CHECK-NEXT:   %[[V4:.*]] = llvm.mlir.constant(dense<2.550000e+02> : vector<4xf32>) : vector<4xf32>
// CHECK-NEXT:   %[[V5:.*]] = llvm.fmul %[[V3]], %[[V4]] : vector<4xf32>
// CHECK-NEXT:   %[[V6:.*]] = llvm.intr.roundeven(%[[V5]]) : (vector<4xf32>) -> vector<4xf32>
// CHECK-NEXT:   %[[V7:.*]] = llvm.fptoui %[[V6]] : vector<4xf32> to vector<4xi8>
// CHECK-NEXT:   %{{.*}} = llvm.bitcast %[[V7]] : vector<4xi8> to i32
// CHECK-NEXT:   %[[V9:.*]] = llvm.bitcast %[[ARG0]] : i32 to vector<4xi8>
// CHECK-NEXT:   %[[V10:.*]] = llvm.uitofp %[[V9]] : vector<4xi8> to vector<4xf32>
// CHECK-NEXT:   %[[V11:.*]] = llvm.mlir.constant(dense<2.550000e+02> : vector<4xf32>) : vector<4xf32>
// CHECK-NEXT:   %{{.*}} = llvm.fdiv %[[V10]], %[[V11]] : vector<4xf32>
// CHECK-NEXT:   %[[V13:.*]] = llvm.mlir.constant(dense<-1.000000e+00> : vector<2xf32>) : vector<2xf32>
// CHECK-NEXT:   %[[V14:.*]] = llvm.intr.maxnum(%[[ARG3]], %[[V13]]) : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
// CHECK-NEXT:   %[[V15:.*]] = llvm.mlir.constant(dense<1.000000e+00> : vector<2xf32>) : vector<2xf32>
// CHECK-NEXT:   %[[V16:.*]] = llvm.intr.minnum(%[[V14]], %[[V15]]) : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
// CHECK-NEXT:   %[[V17:.*]] = llvm.mlir.constant(dense<3.276700e+04> : vector<2xf32>) : vector<2xf32>
// CHECK-NEXT:   %[[V18:.*]] = llvm.fmul %[[V16]], %[[V17]] : vector<2xf32>
// CHECK-NEXT:   %[[V19:.*]] = llvm.intr.roundeven(%[[V18]]) : (vector<2xf32>) -> vector<2xf32>
// CHECK-NEXT:   %[[V20:.*]] = llvm.fptosi %[[V19]] : vector<2xf32> to vector<2xi16>
// CHECK-NEXT:   %{{.*}} = llvm.bitcast %[[V20]] : vector<2xi16> to i32
// CHECK-NEXT:   %[[V22:.*]] = llvm.mlir.constant(dense<0.000000e+00> : vector<2xf32>) : vector<2xf32>
// CHECK-NEXT:   %[[V23:.*]] = llvm.intr.maxnum(%[[ARG3]], %[[V22]]) : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
// CHECK-NEXT:   %[[V24:.*]] = llvm.mlir.constant(dense<1.000000e+00> : vector<2xf32>) : vector<2xf32>
// CHECK-NEXT:   %[[V25:.*]] = llvm.intr.minnum(%[[V23]], %[[V24]]) : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
// CHECK-NEXT:   %[[V26:.*]] = llvm.mlir.constant(dense<6.553500e+04> : vector<2xf32>) : vector<2xf32>
// CHECK-NEXT:   %[[V27:.*]] = llvm.fmul %[[V25]], %[[V26]] : vector<2xf32>
// CHECK-NEXT:   %[[V28:.*]] = llvm.intr.roundeven(%[[V27]]) : (vector<2xf32>) -> vector<2xf32>
// CHECK-NEXT:   %[[V29:.*]] = llvm.fptoui %[[V28]] : vector<2xf32> to vector<2xi16>
// CHECK-NEXT:   %{{.*}} = llvm.bitcast %[[V29]] : vector<2xi16> to i32
// CHECK-NEXT:   %[[V31:.*]] = llvm.bitcast %[[ARG0]] : i32 to vector<2xi16>
// CHECK-NEXT:   %[[V32:.*]] = llvm.sitofp %[[V31]] : vector<2xi16> to vector<2xf32>
// CHECK-NEXT:   %[[V33:.*]] = llvm.mlir.constant(dense<3.276700e+04> : vector<2xf32>) : vector<2xf32>
// CHECK-NEXT:   %[[V34:.*]] = llvm.fdiv %[[V32]], %[[V33]] : vector<2xf32>
// CHECK-NEXT:   %[[V35:.*]] = llvm.mlir.constant(dense<-1.000000e+00> : vector<2xf32>) : vector<2xf32>
// CHECK-NEXT:   %[[V36:.*]] = llvm.intr.maxnum(%[[V34]], %[[V35]]) : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
// CHECK-NEXT:   %[[V37:.*]] = llvm.mlir.constant(dense<1.000000e+00> : vector<2xf32>) : vector<2xf32>
// CHECK-NEXT:   %{{.*}} = llvm.intr.minnum(%[[V36]], %[[V37]]) : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
// CHECK-NEXT:   %[[V39:.*]] = llvm.bitcast %[[ARG0]] : i32 to vector<2xi16>
// CHECK-NEXT:   %[[V40:.*]] = llvm.uitofp %[[V39]] : vector<2xi16> to vector<2xf32>
// CHECK-NEXT:   %[[V41:.*]] = llvm.mlir.constant(dense<6.553500e+04> : vector<2xf32>) : vector<2xf32>
// CHECK-NEXT:   %{{.*}} = llvm.fdiv %[[V40]], %[[V41]] : vector<2xf32>
// CHECK-NEXT:   %{{.*}} = llvm.bitcast %[[ARG2]] : vector<2xi32> to f64
// CHECK-NEXT:   %{{.*}} = llvm.bitcast %[[ARG1]] : f64 to vector<2xi32>
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
spirv.func @packing(%i: i32, %d: f64, %u: vector<2xi32>, %v: vector<2xf32>, %f4: vector<4xf32>) "None" {
  %0 = spirv.GL.PackUnorm4x8 %f4 : (vector<4xf32>) -> i32
  %1 = spirv.GL.UnpackUnorm4x8 %i : (i32) -> vector<4xf32>
  %2 = spirv.GL.PackSnorm2x16 %v : (vector<2xf32>) -> i32
  %3 = spirv.GL.PackUnorm2x16 %v : (vector<2xf32>) -> i32
  %4 = spirv.GL.UnpackSnorm2x16 %i : (i32) -> vector<2xf32>
  %5 = spirv.GL.UnpackUnorm2x16 %i : (i32) -> vector<2xf32>
  %6 = spirv.GL.PackDouble2x32 %u : (vector<2xi32>) -> f64
  %7 = spirv.GL.UnpackDouble2x32 %d : (f64) -> vector<2xi32>
  spirv.Return
}
