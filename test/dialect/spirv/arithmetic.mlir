// RUN: spv-opt %s | FileCheck %s
// RUN: spv-opt --mlir-print-op-generic %s | spv-opt | FileCheck %s

!pair = !spirv.struct<(i32, i32)>

// CHECK-LABEL: spirv.func @integers(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: vector<2xi32>) "None" {
// CHECK-NEXT:   %{{.*}} = spirv.IAdd %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.ISub %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.IMul %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.SDiv %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.UDiv %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.SRem %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.SMod %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.UMod %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %{{.*}} = spirv.SNegate %[[ARG2]] : vector<2xi32>
// CHECK-NEXT:   spirv.Return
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

// CHECK-LABEL: spirv.func @floats(
// CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: vector<2xf32>) "None" {
// CHECK-NEXT:   %{{.*}} = spirv.FAdd %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.FSub %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.FMul %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.FDiv %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.FRem %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.FMod %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.FNegate %[[ARG2]] : vector<2xf32>
// CHECK-NEXT:   spirv.Return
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

// CHECK-LABEL: spirv.func @pairs(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32) "None" {
// CHECK-NEXT:   %{{.*}} = spirv.IAddCarry %[[ARG0]], %[[ARG1]] : !spirv.struct<(i32, i32)>
// CHECK-NEXT:   %{{.*}} = spirv.ISubBorrow %[[ARG0]], %[[ARG1]] : !spirv.struct<(i32, i32)>
// CHECK-NEXT:   %{{.*}} = spirv.SMulExtended %[[ARG0]], %[[ARG1]] : !spirv.struct<(i32, i32)>
// CHECK-NEXT:   %{{.*}} = spirv.UMulExtended %[[ARG0]], %[[ARG1]] : !spirv.struct<(i32, i32)>
// CHECK-NEXT:   spirv.Return
// CHECK-NEXT: }
spirv.func @pairs(%i: i32, %j: i32) "None" {
  %0 = spirv.IAddCarry %i, %j : !pair
  %1 = spirv.ISubBorrow %i, %j : !pair
  %2 = spirv.SMulExtended %i, %j : !pair
  %3 = spirv.UMulExtended %i, %j : !pair
  spirv.Return
}

// CHECK-LABEL: spirv.func @comparisons(
// CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: vector<2xi32>, %[[ARG3:.*]]: vector<2xi32>) "None" {
// CHECK-NEXT:   %{{.*}} = spirv.IEqual %[[ARG2]], %[[ARG3]] : vector<2xi32>
// CHECK-NEXT:   %{{.*}} = spirv.INotEqual %[[ARG2]], %[[ARG3]] : vector<2xi32>
// CHECK-NEXT:   %{{.*}} = spirv.SLessThan %[[ARG2]], %[[ARG3]] : vector<2xi32>
// CHECK-NEXT:   %{{.*}} = spirv.SLessThanEqual %[[ARG2]], %[[ARG3]] : vector<2xi32>
// CHECK-NEXT:   %{{.*}} = spirv.SGreaterThan %[[ARG2]], %[[ARG3]] : vector<2xi32>
// CHECK-NEXT:   %{{.*}} = spirv.SGreaterThanEqual %[[ARG2]], %[[ARG3]] : vector<2xi32>
// CHECK-NEXT:   %{{.*}} = spirv.ULessThan %[[ARG2]], %[[ARG3]] : vector<2xi32>
// CHECK-NEXT:   %{{.*}} = spirv.ULessThanEqual %[[ARG2]], %[[ARG3]] : vector<2xi32>
// CHECK-NEXT:   %{{.*}} = spirv.UGreaterThan %[[ARG2]], %[[ARG3]] : vector<2xi32>
// CHECK-NEXT:   %{{.*}} = spirv.UGreaterThanEqual %[[ARG2]], %[[ARG3]] : vector<2xi32>
// CHECK-NEXT:   %{{.*}} = spirv.FOrdEqual %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.FOrdNotEqual %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.FOrdLessThan %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.FOrdLessThanEqual %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.FOrdGreaterThan %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.FOrdGreaterThanEqual %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.FUnordEqual %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.FUnordNotEqual %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.FUnordLessThan %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.FUnordLessThanEqual %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.FUnordGreaterThan %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.FUnordGreaterThanEqual %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.Ordered %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.Unordered %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.IsNan %[[ARG0]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.IsInf %[[ARG0]] : f32
// CHECK-NEXT:   %{{.*}} = spirv.IsFinite %[[ARG0]] : f32
// CHECK-NEXT:   spirv.Return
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

// CHECK-LABEL: spirv.func @casts(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i64, %[[ARG2:.*]]: f32, %[[ARG3:.*]]: i16, %[[ARG4:.*]]: !spirv.ptr<i32, Workgroup>, %[[ARG5:.*]]: !spirv.ptr<i32, Generic>) "None" {
// CHECK-NEXT:   %{{.*}} = spirv.ConvertFToS %[[ARG2]] : f32 to i32
// CHECK-NEXT:   %{{.*}} = spirv.ConvertFToU %[[ARG2]] : f32 to i32
// CHECK-NEXT:   %{{.*}} = spirv.Bitcast %[[ARG2]] : f32 to i32
// CHECK-NEXT:   %{{.*}} = spirv.ConvertSToF %[[ARG0]] : i32 to f32
// CHECK-NEXT:   %{{.*}} = spirv.ConvertUToF %[[ARG0]] : i32 to f32
// CHECK-NEXT:   %{{.*}} = spirv.FConvert %[[ARG2]] : f32 to f16
// CHECK-NEXT:   %{{.*}} = spirv.SConvert %[[ARG0]] : i32 to i64
// CHECK-NEXT:   %{{.*}} = spirv.UConvert %[[ARG0]] : i32 to i8
// CHECK-NEXT:   %{{.*}} = spirv.ConvertPtrToU %[[ARG4]] : !spirv.ptr<i32, Workgroup> to i64
// CHECK-NEXT:   %{{.*}} = spirv.ConvertUToPtr %[[ARG1]] : i64 to !spirv.ptr<i32, Workgroup>
// CHECK-NEXT:   %{{.*}} = spirv.PtrCastToGeneric %[[ARG4]] : !spirv.ptr<i32, Workgroup> to !spirv.ptr<i32, Generic>
// CHECK-NEXT:   %{{.*}} = spirv.GenericCastToPtr %[[ARG5]] : !spirv.ptr<i32, Generic> to !spirv.ptr<i32, Function>
// CHECK-NEXT:   %{{.*}} = spirv.INTEL.ConvertFToBF16 %[[ARG2]] : f32 to i16
// CHECK-NEXT:   %{{.*}} = spirv.INTEL.ConvertBF16ToF %[[ARG3]] : i16 to f32
// CHECK-NEXT:   %{{.*}} = spirv.INTEL.RoundFToTF32 %[[ARG2]] : f32 to f32
// CHECK-NEXT:   spirv.Return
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
