// RUN: spv-opt --convert-to-spirv %s -o %t
// RUN: FileCheck %s --input-file=%t
// RUN: spv-run %t --entry outside --input '[-1, 0, 2, 0, 0, 0]' | FileCheck %s --check-prefix=OUTSIDE
// RUN: spv-run %s --entry approximate --input '[0]' | FileCheck %s --check-prefix=APPROXIMATE
// RUN: spv-opt --convert-to-spirv --check-semantics %s -o /dev/null
// RUN: spv-opt --bug-compatible --convert-to-spirv %s | FileCheck %s --check-prefix=MLIR
// NO-UPDATE: on_device.py checks the values of the long formulas

// MLIR-NOT: spirv.Select
// MLIR-NOT: spirv.mlir.{{loop|selection}}
// MLIR-LABEL: spirv.func @unused_remainder(

// OUTSIDE: argument 0: [nan, -inf, nan, nan, inf, nan]
func.func @outside(%data: memref<6xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %c5 = arith.constant 5 : index
  %negative = memref.load %data[%c0] : memref<6xf32>
  %zero = memref.load %data[%c1] : memref<6xf32>
  %two = memref.load %data[%c2] : memref<6xf32>
  %0 = math.sqrt %negative : f32
  %1 = math.log %zero : f32
  %2 = math.asin %two : f32
  %3 = math.acosh %zero : f32
  %4 = math.rsqrt %zero : f32
  %5 = arith.remf %two, %zero : f32
  memref.store %0, %data[%c0] : memref<6xf32>
  memref.store %1, %data[%c1] : memref<6xf32>
  memref.store %2, %data[%c2] : memref<6xf32>
  memref.store %3, %data[%c3] : memref<6xf32>
  memref.store %4, %data[%c4] : memref<6xf32>
  memref.store %5, %data[%c5] : memref<6xf32>
  return
}

// CHECK-LABEL: spirv.func @finite(
// CHECK:       spirv.GL.Log
// CHECK-NOT:   spirv.Select
// CHECK:       spirv.Return
func.func @finite(%data: memref<f32>) {
  %x = memref.load %data[] : memref<f32>
  %y = math.log %x fastmath<nnan,ninf> : f32
  memref.store %y, %data[] : memref<f32>
  return
}

// CHECK-LABEL: spirv.func @no_nans(
// CHECK:       spirv.FOrdEqual
// CHECK:       spirv.Select
// CHECK-NOT:   spirv.Select
// CHECK:       spirv.Return
func.func @no_nans(%data: memref<f32>) {
  %x = memref.load %data[] : memref<f32>
  %y = math.log %x fastmath<nnan> : f32
  memref.store %y, %data[] : memref<f32>
  return
}

// APPROXIMATE: argument 0: [undef]
// CHECK-LABEL: spirv.func @approximate(
// CHECK:       spirv.GL.Log
// CHECK-NEXT:  spirv.GL.Asinh
// CHECK-NEXT:  spirv.GL.Fma
// CHECK-NOT:   spirv.Select
// CHECK:       spirv.Return
func.func @approximate(%data: memref<f32>) {
  %x = memref.load %data[] : memref<f32>
  %y = math.log %x fastmath<afn> : f32
  %z = math.asinh %y fastmath<afn> : f32
  %w = math.fma %x, %y, %z fastmath<afn> : f32
  memref.store %w, %data[] : memref<f32>
  return
}

// CHECK-LABEL: spirv.func @fused(
// CHECK:       spirv.GL.Fma {{.*}} {no_contraction}
// CHECK:       spirv.mlir.selection
func.func @fused(%data: memref<f32>) {
  %x = memref.load %data[] : memref<f32>
  %y = math.fma %x, %x, %x : f32
  memref.store %y, %data[] : memref<f32>
  return
}

// CHECK-LABEL: spirv.func @fused_lanes(
// CHECK:       spirv.GL.Fma {{.*}} {no_contraction} : vector<2xf32>
// CHECK:       spirv.mlir.selection
func.func @fused_lanes(%data: memref<vector<2xf32>>) {
  %x = memref.load %data[] : memref<vector<2xf32>>
  %y = vector.fma %x, %x, %x : vector<2xf32>
  memref.store %y, %data[] : memref<vector<2xf32>>
  return
}

// The remainder of poison is harmless until it is used.
// CHECK-LABEL: spirv.func @unused_remainder(
// CHECK-NOT:   spirv.Branch
// CHECK:       spirv.Return
func.func @unused_remainder(%x: f32, %out: memref<f32>) {
  %bits = arith.bitcast %x : f32 to i32
  %shifted = arith.shli %bits, %bits : i32
  %undefined = arith.bitcast %shifted : i32 to f32
  %rest = arith.remf %undefined, %x : f32
  %never = arith.cmpf olt, %x, %x : f32
  %y = arith.select %never, %rest, %x : f32
  memref.store %y, %out[] : memref<f32>
  return
}
