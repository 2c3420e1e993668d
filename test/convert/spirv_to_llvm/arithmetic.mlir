// RUN: spv-opt --convert-spirv-to-llvm %s | FileCheck %s

!pair = !spirv.struct<(i32, i32)>

// CHECK-LABEL: llvm.func @integers(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: vector<2xi32>) {
// CHECK-NEXT:   %{{.*}} = llvm.add %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %{{.*}} = llvm.sub %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %{{.*}} = llvm.mul %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %{{.*}} = llvm.sdiv %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %{{.*}} = llvm.udiv %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %{{.*}} = llvm.srem %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V6:.*]] = llvm.srem %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V7:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   %[[V8:.*]] = llvm.xor %[[V6]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V9:.*]] = llvm.icmp "slt" %[[V8]], %[[V7]] : i32
// CHECK-NEXT:   %[[V10:.*]] = llvm.icmp "ne" %[[V6]], %[[V7]] : i32
// CHECK-NEXT:   %[[V11:.*]] = llvm.and %[[V9]], %[[V10]] : i1
// CHECK-NEXT:   %[[V12:.*]] = llvm.add %[[V6]], %[[ARG1]] : i32
// CHECK-NEXT:   %{{.*}} = llvm.select %[[V11]], %[[V12]], %[[V6]] : i1, i32
// CHECK-NEXT:   %{{.*}} = llvm.urem %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V15:.*]] = llvm.mlir.constant(dense<0> : vector<2xi32>) : vector<2xi32>
// CHECK-NEXT:   %{{.*}} = llvm.sub %[[V15]], %[[ARG2]] : vector<2xi32>
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
spirv.func @integers(%i: i32, %j: i32, %u: vector<2xi32>) "None" {
  %0 = spirv.IAdd %i, %j : i32
  %1 = spirv.ISub %i, %j : i32
  %2 = spirv.IMul %i, %j : i32
  %3 = spirv.SDiv %i, %j : i32
  %4 = spirv.UDiv %i, %j : i32
  %5 = spirv.SRem %i, %j : i32
  %6 = spirv.SMod %i, %j : i32
  %7 = spirv.UMod %i, %j : i32
  %8 = spirv.SNegate %u : vector<2xi32>
  spirv.Return
}

// CHECK-LABEL: llvm.func @floats(
// CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: vector<2xf32>) {
// CHECK-NEXT:   %{{.*}} = llvm.fadd %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.fsub %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.fmul %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.fdiv %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.frem %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %[[V5:.*]] = llvm.frem %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %[[V6:.*]] = llvm.intr.copysign(%[[V5]], %[[ARG1]]) : (f32, f32) -> f32
// CHECK-NEXT:   %[[V7:.*]] = llvm.fcmp "one" %[[V5]], %[[V6]] : f32
// CHECK-NEXT:   %[[V8:.*]] = llvm.fadd %[[V5]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.select %[[V7]], %[[V8]], %[[V6]] : i1, f32
// CHECK-NEXT:   %{{.*}} = llvm.fneg %[[ARG2]] : vector<2xf32>
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
spirv.func @floats(%x: f32, %y: f32, %v: vector<2xf32>) "None" {
  %0 = spirv.FAdd %x, %y : f32
  %1 = spirv.FSub %x, %y : f32
  %2 = spirv.FMul %x, %y : f32
  %3 = spirv.FDiv %x, %y : f32
  %4 = spirv.FRem %x, %y : f32
  %5 = spirv.FMod %x, %y : f32
  %6 = spirv.FNegate %v : vector<2xf32>
  spirv.Return
}

// CHECK-LABEL: llvm.func @pairs(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32) {
// CHECK-NEXT:   %[[V0:.*]] = llvm.add %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V1:.*]] = llvm.icmp "ult" %[[V0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V2:.*]] = llvm.zext %[[V1]] : i1 to i32
// CHECK-NEXT:   %[[V3:.*]] = llvm.mlir.poison : !llvm.struct<packed (i32, i32)>
// CHECK-NEXT:   %[[V4:.*]] = llvm.insertvalue %[[V0]], %[[V3]][0] : !llvm.struct<packed (i32, i32)> 
// CHECK-NEXT:   %{{.*}} = llvm.insertvalue %[[V2]], %[[V4]][1] : !llvm.struct<packed (i32, i32)> 
// CHECK-NEXT:   %[[V6:.*]] = llvm.sub %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V7:.*]] = llvm.icmp "ult" %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V8:.*]] = llvm.zext %[[V7]] : i1 to i32
// CHECK-NEXT:   %[[V9:.*]] = llvm.mlir.poison : !llvm.struct<packed (i32, i32)>
// CHECK-NEXT:   %[[V10:.*]] = llvm.insertvalue %[[V6]], %[[V9]][0] : !llvm.struct<packed (i32, i32)> 
// CHECK-NEXT:   %{{.*}} = llvm.insertvalue %[[V8]], %[[V10]][1] : !llvm.struct<packed (i32, i32)> 
// CHECK-NEXT:   %[[V12:.*]] = llvm.sext %[[ARG0]] : i32 to i64
// CHECK-NEXT:   %[[V13:.*]] = llvm.sext %[[ARG1]] : i32 to i64
// CHECK-NEXT:   %[[V14:.*]] = llvm.mul %[[V12]], %[[V13]] : i64
// CHECK-NEXT:   %[[V15:.*]] = llvm.trunc %[[V14]] : i64 to i32
// CHECK-NEXT:   %[[V16:.*]] = llvm.mlir.constant(32 : i64) : i64
// CHECK-NEXT:   %[[V17:.*]] = llvm.lshr %[[V14]], %[[V16]] : i64
// CHECK-NEXT:   %[[V18:.*]] = llvm.trunc %[[V17]] : i64 to i32
// CHECK-NEXT:   %[[V19:.*]] = llvm.mlir.poison : !llvm.struct<packed (i32, i32)>
// CHECK-NEXT:   %[[V20:.*]] = llvm.insertvalue %[[V15]], %[[V19]][0] : !llvm.struct<packed (i32, i32)> 
// CHECK-NEXT:   %{{.*}} = llvm.insertvalue %[[V18]], %[[V20]][1] : !llvm.struct<packed (i32, i32)> 
// CHECK-NEXT:   %[[V22:.*]] = llvm.zext %[[ARG0]] : i32 to i64
// CHECK-NEXT:   %[[V23:.*]] = llvm.zext %[[ARG1]] : i32 to i64
// CHECK-NEXT:   %[[V24:.*]] = llvm.mul %[[V22]], %[[V23]] : i64
// CHECK-NEXT:   %[[V25:.*]] = llvm.trunc %[[V24]] : i64 to i32
// CHECK-NEXT:   %[[V26:.*]] = llvm.mlir.constant(32 : i64) : i64
// CHECK-NEXT:   %[[V27:.*]] = llvm.lshr %[[V24]], %[[V26]] : i64
// CHECK-NEXT:   %[[V28:.*]] = llvm.trunc %[[V27]] : i64 to i32
// CHECK-NEXT:   %[[V29:.*]] = llvm.mlir.poison : !llvm.struct<packed (i32, i32)>
// CHECK-NEXT:   %[[V30:.*]] = llvm.insertvalue %[[V25]], %[[V29]][0] : !llvm.struct<packed (i32, i32)> 
// CHECK-NEXT:   %{{.*}} = llvm.insertvalue %[[V28]], %[[V30]][1] : !llvm.struct<packed (i32, i32)> 
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
spirv.func @pairs(%i: i32, %j: i32) "None" {
  %0 = spirv.IAddCarry %i, %j : !pair
  %1 = spirv.ISubBorrow %i, %j : !pair
  %2 = spirv.SMulExtended %i, %j : !pair
  %3 = spirv.UMulExtended %i, %j : !pair
  spirv.Return
}

// CHECK-LABEL: llvm.func @comparisons(
// CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: vector<2xi32>, %[[ARG3:.*]]: vector<2xi32>) {
// CHECK-NEXT:   %{{.*}} = llvm.icmp "eq" %[[ARG2]], %[[ARG3]] : vector<2xi32>
// CHECK-NEXT:   %{{.*}} = llvm.icmp "ne" %[[ARG2]], %[[ARG3]] : vector<2xi32>
// CHECK-NEXT:   %{{.*}} = llvm.icmp "slt" %[[ARG2]], %[[ARG3]] : vector<2xi32>
// CHECK-NEXT:   %{{.*}} = llvm.icmp "sle" %[[ARG2]], %[[ARG3]] : vector<2xi32>
// CHECK-NEXT:   %{{.*}} = llvm.icmp "sgt" %[[ARG2]], %[[ARG3]] : vector<2xi32>
// CHECK-NEXT:   %{{.*}} = llvm.icmp "sge" %[[ARG2]], %[[ARG3]] : vector<2xi32>
// CHECK-NEXT:   %{{.*}} = llvm.icmp "ult" %[[ARG2]], %[[ARG3]] : vector<2xi32>
// CHECK-NEXT:   %{{.*}} = llvm.icmp "ule" %[[ARG2]], %[[ARG3]] : vector<2xi32>
// CHECK-NEXT:   %{{.*}} = llvm.icmp "ugt" %[[ARG2]], %[[ARG3]] : vector<2xi32>
// CHECK-NEXT:   %{{.*}} = llvm.icmp "uge" %[[ARG2]], %[[ARG3]] : vector<2xi32>
// CHECK-NEXT:   %{{.*}} = llvm.fcmp "oeq" %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.fcmp "one" %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.fcmp "olt" %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.fcmp "ole" %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.fcmp "ogt" %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.fcmp "oge" %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.fcmp "ueq" %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.fcmp "une" %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.fcmp "ult" %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.fcmp "ule" %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.fcmp "ugt" %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.fcmp "uge" %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.fcmp "ord" %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.fcmp "uno" %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.fcmp "uno" %[[ARG0]], %[[ARG0]] : f32
// CHECK-NEXT:   %[[V25:.*]] = llvm.intr.fabs(%[[ARG0]]) : (f32) -> f32
// CHECK-NEXT:   %[[V26:.*]] = llvm.mlir.constant(0x7F800000 : f32) : f32
// CHECK-NEXT:   %{{.*}} = llvm.fcmp "oeq" %[[V25]], %[[V26]] : f32
// CHECK-NEXT:   %[[V28:.*]] = llvm.intr.fabs(%[[ARG0]]) : (f32) -> f32
// CHECK-NEXT:   %[[V29:.*]] = llvm.mlir.constant(0x7F800000 : f32) : f32
// CHECK-NEXT:   %{{.*}} = llvm.fcmp "olt" %[[V28]], %[[V29]] : f32
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
spirv.func @comparisons(%x: f32, %y: f32, %u: vector<2xi32>, %w: vector<2xi32>) "None" {
  %0 = spirv.IEqual %u, %w : vector<2xi32>
  %1 = spirv.INotEqual %u, %w : vector<2xi32>
  %2 = spirv.SLessThan %u, %w : vector<2xi32>
  %3 = spirv.SLessThanEqual %u, %w : vector<2xi32>
  %4 = spirv.SGreaterThan %u, %w : vector<2xi32>
  %5 = spirv.SGreaterThanEqual %u, %w : vector<2xi32>
  %6 = spirv.ULessThan %u, %w : vector<2xi32>
  %7 = spirv.ULessThanEqual %u, %w : vector<2xi32>
  %8 = spirv.UGreaterThan %u, %w : vector<2xi32>
  %9 = spirv.UGreaterThanEqual %u, %w : vector<2xi32>
  %10 = spirv.FOrdEqual %x, %y : f32
  %11 = spirv.FOrdNotEqual %x, %y : f32
  %12 = spirv.FOrdLessThan %x, %y : f32
  %13 = spirv.FOrdLessThanEqual %x, %y : f32
  %14 = spirv.FOrdGreaterThan %x, %y : f32
  %15 = spirv.FOrdGreaterThanEqual %x, %y : f32
  %16 = spirv.FUnordEqual %x, %y : f32
  %17 = spirv.FUnordNotEqual %x, %y : f32
  %18 = spirv.FUnordLessThan %x, %y : f32
  %19 = spirv.FUnordLessThanEqual %x, %y : f32
  %20 = spirv.FUnordGreaterThan %x, %y : f32
  %21 = spirv.FUnordGreaterThanEqual %x, %y : f32
  %22 = spirv.Ordered %x, %y : f32
  %23 = spirv.Unordered %x, %y : f32
  %24 = spirv.IsNan %x : f32
  %25 = spirv.IsInf %x : f32
  %26 = spirv.IsFinite %x : f32
  spirv.Return
}

// CHECK-LABEL: llvm.func @casts(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i64, %[[ARG2:.*]]: f32, %[[ARG3:.*]]: i16, %[[ARG4:.*]]: !llvm.ptr, %{{.*}}: !llvm.ptr) {
// CHECK-NEXT:   %{{.*}} = llvm.fptosi %[[ARG2]] : f32 to i32
// CHECK-NEXT:   %{{.*}} = llvm.fptoui %[[ARG2]] : f32 to i32
// CHECK-NEXT:   %{{.*}} = llvm.bitcast %[[ARG2]] : f32 to i32
// CHECK-NEXT:   %{{.*}} = llvm.sitofp %[[ARG0]] : i32 to f32
// CHECK-NEXT:   %{{.*}} = llvm.uitofp %[[ARG0]] : i32 to f32
// CHECK-NEXT:   %{{.*}} = llvm.fptrunc %[[ARG2]] : f32 to f16
// CHECK-NEXT:   %{{.*}} = llvm.sext %[[ARG0]] : i32 to i64
// CHECK-NEXT:   %{{.*}} = llvm.trunc %[[ARG0]] : i32 to i8
// CHECK-NEXT:   %{{.*}} = llvm.ptrtoint %[[ARG4]] : !llvm.ptr to i64
// CHECK-NEXT:   %{{.*}} = llvm.inttoptr %[[ARG1]] : i64 to !llvm.ptr
// CHECK-NEXT:   %[[V10:.*]] = llvm.fptrunc %[[ARG2]] : f32 to bf16
// CHECK-NEXT:   %{{.*}} = llvm.bitcast %[[V10]] : bf16 to i16
// CHECK-NEXT:   %[[V12:.*]] = llvm.bitcast %[[ARG3]] : i16 to bf16
// CHECK-NEXT:   %{{.*}} = llvm.fpext %[[V12]] : bf16 to f32
// CHECK-NEXT:   %[[V14:.*]] = llvm.bitcast %[[ARG2]] : f32 to i32
// CHECK-NEXT:   %[[V15:.*]] = llvm.mlir.constant(13 : i32) : i32
// CHECK-NEXT:   %[[V16:.*]] = llvm.lshr %[[V14]], %[[V15]] : i32
// CHECK-NEXT:   %[[V17:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %[[V18:.*]] = llvm.and %[[V16]], %[[V17]] : i32
// CHECK-NEXT:   %[[V19:.*]] = llvm.mlir.constant(4095 : i32) : i32
// CHECK-NEXT:   %[[V20:.*]] = llvm.add %[[V18]], %[[V19]] : i32
// CHECK-NEXT:   %[[V21:.*]] = llvm.add %[[V14]], %[[V20]] : i32
// CHECK-NEXT:   %[[V22:.*]] = llvm.mlir.constant(-8192 : i32) : i32
// CHECK-NEXT:   %[[V23:.*]] = llvm.and %[[V21]], %[[V22]] : i32
// CHECK-NEXT:   %[[V24:.*]] = llvm.bitcast %[[V23]] : i32 to f32
// CHECK-NEXT:   %[[V25:.*]] = llvm.fcmp "uno" %[[ARG2]], %[[ARG2]] : f32
// CHECK-NEXT:   %{{.*}} = llvm.select %[[V25]], %[[ARG2]], %[[V24]] : i1, f32
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
spirv.func @casts(%i: i32, %l: i64, %x: f32, %s: i16, %ip: !spirv.ptr<i32, Workgroup>, %gp: !spirv.ptr<i32, Generic>) "None" {
  %0 = spirv.ConvertFToS %x : f32 to i32
  %1 = spirv.ConvertFToU %x : f32 to i32
  %2 = spirv.Bitcast %x : f32 to i32
  %3 = spirv.ConvertSToF %i : i32 to f32
  %4 = spirv.ConvertUToF %i : i32 to f32
  %5 = spirv.FConvert %x : f32 to f16
  %6 = spirv.SConvert %i : i32 to i64
  %7 = spirv.UConvert %i : i32 to i8
  %8 = spirv.ConvertPtrToU %ip : !spirv.ptr<i32, Workgroup> to i64
  %9 = spirv.ConvertUToPtr %l : i64 to !spirv.ptr<i32, Workgroup>
  %10 = spirv.PtrCastToGeneric %ip : !spirv.ptr<i32, Workgroup> to !spirv.ptr<i32, Generic>
  %11 = spirv.GenericCastToPtr %gp : !spirv.ptr<i32, Generic> to !spirv.ptr<i32, Function>
  %12 = spirv.INTEL.ConvertFToBF16 %x : f32 to i16
  %13 = spirv.INTEL.ConvertBF16ToF %s : i16 to f32
  %14 = spirv.INTEL.RoundFToTF32 %x : f32 to f32
  spirv.Return
}
