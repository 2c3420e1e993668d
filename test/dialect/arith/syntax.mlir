// RUN: spv-opt %s | FileCheck %s
// RUN: spv-opt --mlir-print-op-generic %s | spv-opt | FileCheck %s

// CHECK-LABEL: func.func @constants() -> (i8, index, i1, f16, vector<2xi32>) {
// CHECK-NEXT:   %[[CM3_I8:.*]] = arith.constant -3 : i8
// CHECK-NEXT:   %[[C7:.*]] = arith.constant 7 : index
// CHECK-NEXT:   %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:   %[[CST:.*]] = arith.constant 5.000000e-01 : f16
// CHECK-NEXT:   %[[CST_0:.*]] = arith.constant dense<[1, 2]> : vector<2xi32>
// CHECK-NEXT:   return %[[CM3_I8]], %[[C7]], %[[TRUE]], %[[CST]], %[[CST_0]] : i8, index, i1, f16, vector<2xi32>
// CHECK-NEXT: }
func.func @constants() -> (i8, index, i1, f16, vector<2xi32>) {
  %0 = arith.constant -3 : i8
  %1 = arith.constant 7 : index
  %2 = arith.constant true
  %3 = arith.constant 0.5 : f16
  %4 = arith.constant dense<[1, 2]> : vector<2xi32>
  return %0, %1, %2, %3, %4 : i8, index, i1, f16, vector<2xi32>
}

// CHECK-LABEL: func.func @integers(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i1, i32, i32, i32, i32) {
// CHECK-NEXT:   %[[V0:.*]] = arith.addi %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V1:.*]] = arith.subi %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V2:.*]] = arith.muli %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V3:.*]] = arith.divui %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V4:.*]] = arith.divsi %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V5:.*]] = arith.ceildivui %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V6:.*]] = arith.ceildivsi %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V7:.*]] = arith.floordivsi %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V8:.*]] = arith.remui %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V9:.*]] = arith.remsi %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V10:.*]] = arith.shli %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V11:.*]] = arith.shrui %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V12:.*]] = arith.shrsi %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V13:.*]] = arith.andi %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V14:.*]] = arith.ori %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V15:.*]] = arith.xori %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V16:.*]] = arith.maxsi %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V17:.*]] = arith.maxui %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V18:.*]] = arith.minsi %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V19:.*]] = arith.minui %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[SUM:.*]], %[[OVERFLOW:.*]] = arith.addui_extended %[[ARG0]], %[[ARG1]] : i32, i1
// CHECK-NEXT:   %[[LOW:.*]], %[[HIGH:.*]] = arith.mulsi_extended %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[LOW_0:.*]], %[[HIGH_1:.*]] = arith.mului_extended %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V4]], %[[V5]], %[[V6]], %[[V7]], %[[V8]], %[[V9]], %[[V10]], %[[V11]], %[[V12]], %[[V13]], %[[V14]], %[[V15]], %[[V16]], %[[V17]], %[[V18]], %[[V19]], %[[SUM]], %[[OVERFLOW]], %[[LOW]], %[[HIGH]], %[[LOW_0]], %[[HIGH_1]] : i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i1, i32, i32, i32, i32
// CHECK-NEXT: }
func.func @integers(%a: i32, %b: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i1, i32, i32, i32, i32) {
  %0 = arith.addi %a, %b : i32
  %1 = arith.subi %a, %b : i32
  %2 = arith.muli %a, %b : i32
  %3 = arith.divui %a, %b : i32
  %4 = arith.divsi %a, %b : i32
  %5 = arith.ceildivui %a, %b : i32
  %6 = arith.ceildivsi %a, %b : i32
  %7 = arith.floordivsi %a, %b : i32
  %8 = arith.remui %a, %b : i32
  %9 = arith.remsi %a, %b : i32
  %10 = arith.shli %a, %b : i32
  %11 = arith.shrui %a, %b : i32
  %12 = arith.shrsi %a, %b : i32
  %13 = arith.andi %a, %b : i32
  %14 = arith.ori %a, %b : i32
  %15 = arith.xori %a, %b : i32
  %16 = arith.maxsi %a, %b : i32
  %17 = arith.maxui %a, %b : i32
  %18 = arith.minsi %a, %b : i32
  %19 = arith.minui %a, %b : i32
  %20, %21 = arith.addui_extended %a, %b : i32, i1
  %22, %23 = arith.mulsi_extended %a, %b : i32
  %24, %25 = arith.mului_extended %a, %b : i32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25 : i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i1, i32, i32, i32, i32
}

// CHECK-LABEL: func.func @floats(
// CHECK-SAME: %[[ARG0:.*]]: f32, %[[ARG1:.*]]: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) {
// CHECK-NEXT:   %[[V0:.*]] = arith.addf %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %[[V1:.*]] = arith.subf %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %[[V2:.*]] = arith.mulf %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %[[V3:.*]] = arith.divf %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %[[V4:.*]] = arith.remf %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %[[V5:.*]] = arith.maximumf %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %[[V6:.*]] = arith.minimumf %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %[[V7:.*]] = arith.maxnumf %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %[[V8:.*]] = arith.minnumf %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:   %[[V9:.*]] = arith.negf %[[ARG0]] : f32
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V4]], %[[V5]], %[[V6]], %[[V7]], %[[V8]], %[[V9]] : f32, f32, f32, f32, f32, f32, f32, f32, f32, f32
// CHECK-NEXT: }
func.func @floats(%x: f32, %y: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) {
  %0 = arith.addf %x, %y : f32
  %1 = arith.subf %x, %y : f32
  %2 = arith.mulf %x, %y : f32
  %3 = arith.divf %x, %y : f32
  %4 = arith.remf %x, %y : f32
  %5 = arith.maximumf %x, %y : f32
  %6 = arith.minimumf %x, %y : f32
  %7 = arith.maxnumf %x, %y : f32
  %8 = arith.minnumf %x, %y : f32
  %9 = arith.negf %x : f32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : f32, f32, f32, f32, f32, f32, f32, f32, f32, f32
}

// CHECK-LABEL: func.func @flags(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: f32) -> (i32, i32, i32, i8, f32, f32, f16) {
// CHECK-NEXT:   %[[V0:.*]] = arith.addi %[[ARG0]], %[[ARG1]] overflow<nsw, nuw> : i32
// CHECK-NEXT:   %[[V1:.*]] = arith.shli %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V2:.*]] = arith.divsi %[[ARG0]], %[[ARG1]] exact : i32
// CHECK-NEXT:   %[[V3:.*]] = arith.trunci %[[ARG0]] overflow<nsw> : i32 to i8
// CHECK-NEXT:   %[[V4:.*]] = arith.mulf %[[ARG2]], %[[ARG2]] fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %[[V5:.*]] = arith.negf %[[ARG2]] fastmath<fast> : f32
// CHECK-NEXT:   %[[V6:.*]] = arith.truncf %[[ARG2]] upward fastmath<contract> : f32 to f16
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V4]], %[[V5]], %[[V6]] : i32, i32, i32, i8, f32, f32, f16
// CHECK-NEXT: }
func.func @flags(%a: i32, %b: i32, %x: f32) -> (i32, i32, i32, i8, f32, f32, f16) {
  %0 = arith.addi %a, %b overflow<nuw, nsw> : i32
  %1 = arith.shli %a, %b overflow<none> : i32
  %2 = arith.divsi %a, %b exact : i32
  %3 = arith.trunci %a overflow<nsw> : i32 to i8
  %4 = arith.mulf %x, %x fastmath<ninf,nnan> : f32
  %5 = arith.negf %x fastmath<fast> : f32
  %6 = arith.truncf %x upward fastmath<contract> : f32 to f16
  return %0, %1, %2, %3, %4, %5, %6 : i32, i32, i32, i8, f32, f32, f16
}

// CHECK-LABEL: func.func @casts(
// CHECK-SAME: %[[ARG0:.*]]: i16, %[[ARG1:.*]]: f16, %[[ARG2:.*]]: f8E8M0FNU, %[[ARG3:.*]]: memref<4xi32>) -> (i32, i32, f16, f16, f16, i8, i8, index, memref<4xindex>, f32, f32, f8E5M2) {
// CHECK-NEXT:   %[[V0:.*]] = arith.extui %[[ARG0]] : i16 to i32
// CHECK-NEXT:   %[[V1:.*]] = arith.extsi %[[ARG0]] : i16 to i32
// CHECK-NEXT:   %[[V2:.*]] = arith.uitofp %[[ARG0]] : i16 to f16
// CHECK-NEXT:   %[[V3:.*]] = arith.sitofp %[[ARG0]] : i16 to f16
// CHECK-NEXT:   %[[V4:.*]] = arith.bitcast %[[ARG0]] : i16 to f16
// CHECK-NEXT:   %[[V5:.*]] = arith.fptoui %[[ARG1]] : f16 to i8
// CHECK-NEXT:   %[[V6:.*]] = arith.fptosi %[[ARG1]] : f16 to i8
// CHECK-NEXT:   %[[V7:.*]] = arith.index_castui %[[ARG0]] : i16 to index
// CHECK-NEXT:   %[[V8:.*]] = arith.index_cast %[[ARG3]] : memref<4xi32> to memref<4xindex>
// CHECK-NEXT:   %[[V9:.*]] = arith.extf %[[ARG1]] : f16 to f32
// CHECK-NEXT:   %[[V10:.*]] = arith.scaling_extf %[[ARG1]], %[[ARG2]] : f16, f8E8M0FNU to f32
// CHECK-NEXT:   %[[V11:.*]] = arith.scaling_truncf %[[ARG1]], %[[ARG2]] toward_zero : f16, f8E8M0FNU to f8E5M2
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V4]], %[[V5]], %[[V6]], %[[V7]], %[[V8]], %[[V9]], %[[V10]], %[[V11]] : i32, i32, f16, f16, f16, i8, i8, index, memref<4xindex>, f32, f32, f8E5M2
// CHECK-NEXT: }
func.func @casts(%a: i16, %x: f16, %s: f8E8M0FNU, %m: memref<4xi32>) -> (i32, i32, f16, f16, f16, i8, i8, index, memref<4xindex>, f32, f32, f8E5M2) {
  %0 = arith.extui %a : i16 to i32
  %1 = arith.extsi %a : i16 to i32
  %2 = arith.uitofp %a : i16 to f16
  %3 = arith.sitofp %a : i16 to f16
  %4 = arith.bitcast %a : i16 to f16
  %5 = arith.fptoui %x : f16 to i8
  %6 = arith.fptosi %x : f16 to i8
  %7 = arith.index_castui %a : i16 to index
  %8 = arith.index_cast %m : memref<4xi32> to memref<4xindex>
  %9 = arith.extf %x : f16 to f32
  %10 = arith.scaling_extf %x, %s : f16, f8E8M0FNU to f32
  %11 = arith.scaling_truncf %x, %s toward_zero : f16, f8E8M0FNU to f8E5M2
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11 : i32, i32, f16, f16, f16, i8, i8, index, memref<4xindex>, f32, f32, f8E5M2
}

// CHECK-LABEL: func.func @choices(
// CHECK-SAME: %[[ARG0:.*]]: vector<2xf32>, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i1, %[[ARG3:.*]]: vector<2xi1>) -> (i1, vector<2xi1>, vector<2xf32>, vector<2xf32>) {
// CHECK-NEXT:   %[[V0:.*]] = arith.cmpi ule, %[[ARG1]], %[[ARG1]] : i32
// CHECK-NEXT:   %[[V1:.*]] = arith.cmpf uno, %[[ARG0]], %[[ARG0]] fastmath<nsz> : vector<2xf32>
// CHECK-NEXT:   %[[V2:.*]] = arith.select %[[ARG2]], %[[ARG0]], %[[ARG0]] : vector<2xf32>
// CHECK-NEXT:   %[[V3:.*]] = arith.select %[[ARG3]], %[[ARG0]], %[[ARG0]] : vector<2xi1>, vector<2xf32>
// CHECK-NEXT:   return %[[V0]], %[[V1]], %[[V2]], %[[V3]] : i1, vector<2xi1>, vector<2xf32>, vector<2xf32>
// CHECK-NEXT: }
func.func @choices(%v: vector<2xf32>, %a: i32, %c: i1, %m: vector<2xi1>) -> (i1, vector<2xi1>, vector<2xf32>, vector<2xf32>) {
  %0 = arith.cmpi "ule", %a, %a : i32
  %1 = arith.cmpf uno, %v, %v fastmath<nsz> : vector<2xf32>
  %2 = arith.select %c, %v, %v : vector<2xf32>
  %3 = arith.select %m, %v, %v : vector<2xi1>, vector<2xf32>
  return %0, %1, %2, %3 : i1, vector<2xi1>, vector<2xf32>, vector<2xf32>
}

// CHECK-LABEL: func.func @scalable_size() -> index {
// CHECK-NEXT:   %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT:   %[[VSCALE:.*]] = vector.vscale
// CHECK-NEXT:   %[[C4_VSCALE:.*]] = arith.muli %[[VSCALE]], %[[C4]] : index
// CHECK-NEXT:   return %[[C4_VSCALE]] : index
// CHECK-NEXT: }
func.func @scalable_size() -> index {
  %four = arith.constant 4 : index
  %scale = vector.vscale
  %0 = arith.muli %scale, %four : index
  return %0 : index
}
