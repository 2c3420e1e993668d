// DEFINE: %{native} = --convert-to-spirv='target=vulkan1.3 features=int8,dot-product'
// RUN: spv-opt %{native} --check-semantics %s | FileCheck %s --check-prefixes=CHECK,DOT
// RUN: spv-opt --convert-to-spirv --check-semantics %s | FileCheck %s --implicit-check-not=Dot
// RUN: %if spirv-val %{ spv-opt %{native} %s | spv-translate --serialize-spirv --validate=vulkan1.3 -o %t.spv %}
// NO-UPDATE: only the choice of instructions matters

// CHECK-LABEL: spirv.func @half_operand(
// CHECK:       spirv.GL.UnpackHalf2x16
// CHECK-NOT:   spirv.GL.UMax
// CHECK:       spirv.Return
func.func @half_operand(%in: memref<4xf16>, %out: memref<f32>) {
  %c3 = arith.constant 3 : index
  %half = memref.load %in[%c3] : memref<4xf16>
  %wide = arith.extf %half : f16 to f32
  memref.store %wide, %out[] : memref<f32>
  return
}

// A copy keeps a subnormal number, even where these two instructions flush it.
// CHECK-LABEL: spirv.func @half_copy(
// CHECK:       spirv.GL.UnpackHalf2x16
// CHECK:       spirv.GL.UMax
// CHECK:       spirv.GL.PackHalf2x16
// CHECK:       spirv.Select
func.func @half_copy(%data: memref<4xf16>) {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %half = memref.load %data[%c3] : memref<4xf16>
  memref.store %half, %data[%c0] : memref<4xf16>
  return
}

// CHECK-LABEL: spirv.func @dots(
// DOT:         spirv.SDot {{.*}}PackedVectorFormat4x8Bit
// DOT:         spirv.UDot
// DOT:         spirv.SUDot
// DOT:         spirv.SUDot
func.func @dots(%a: memref<vector<4xi8>>, %b: memref<vector<4xi8>>, %out: memref<i32>) {
  %x = memref.load %a[] : memref<vector<4xi8>>
  %y = memref.load %b[] : memref<vector<4xi8>>
  %start = memref.load %out[] : memref<i32>
  %sx = arith.extsi %x : vector<4xi8> to vector<4xi32>
  %sy = arith.extsi %y : vector<4xi8> to vector<4xi32>
  %ux = arith.extui %x : vector<4xi8> to vector<4xi32>
  %uy = arith.extui %y : vector<4xi8> to vector<4xi32>
  %ss = arith.muli %sx, %sy : vector<4xi32>
  %uu = arith.muli %ux, %uy : vector<4xi32>
  %su = arith.muli %sx, %uy : vector<4xi32>
  %us = arith.muli %ux, %sy : vector<4xi32>
  %0 = vector.reduction <add>, %ss, %start : vector<4xi32> into i32
  %1 = vector.reduction <add>, %uu, %0 : vector<4xi32> into i32
  %2 = vector.reduction <add>, %su, %1 : vector<4xi32> into i32
  %3 = vector.reduction <add>, %us : vector<4xi32> into i32
  %4 = arith.xori %2, %3 : i32
  memref.store %4, %out[] : memref<i32>
  return
}

// The second product sums down the columns of its right factor.
// CHECK-LABEL: spirv.func @contractions(
// DOT-COUNT-8: spirv.SDot
// DOT-NOT:     spirv.SDot
func.func @contractions(%a: memref<8x8xi8>, %out: memref<2x8xi32>) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %x = vector.load %a[%c0, %c0] : memref<8x8xi8>, vector<2x8xi8>
  %y = vector.load %a[%c2, %c0] : memref<8x8xi8>, vector<2x8xi8>
  %z = vector.load %a[%c0, %c0] : memref<8x8xi8>, vector<8x8xi8>
  %small = vector.load %out[%c0, %c0] : memref<2x8xi32>, vector<2x2xi32>
  %large = vector.load %out[%c0, %c0] : memref<2x8xi32>, vector<2x8xi32>
  %0 = vector.contract {iterator_types = ["parallel", "parallel", "reduction"], indexing_maps = [
      affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>]}
      %x, %y, %small : vector<2x8xi8>, vector<2x8xi8> into vector<2x2xi32>
  %1 = vector.contract {iterator_types = ["parallel", "parallel", "reduction"], indexing_maps = [
      affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]}
      %x, %z, %large : vector<2x8xi8>, vector<8x8xi8> into vector<2x8xi32>
  vector.store %1, %out[%c0, %c0] : memref<2x8xi32>, vector<2x8xi32>
  vector.store %0, %out[%c0, %c0] : memref<2x8xi32>, vector<2x2xi32>
  return
}

// A sum of squares may be 0, where the inverse root has its pole.
// CHECK-LABEL: spirv.func @roots(
// CHECK:       spirv.GL.Sqrt
// CHECK-NEXT:  spirv.GL.InverseSqrt
// CHECK-NEXT:  spirv.GL.InverseSqrt
// CHECK:       spirv.Select
func.func @roots(%x: f32, %y: f32, %out: memref<vector<3xf32>>) {
  %softening = arith.constant 0.01 : f32
  %xx = arith.mulf %x, %x : f32
  %yy = arith.mulf %y, %y : f32
  %sum = arith.addf %xx, %yy : f32
  %soft = arith.addf %sum, %softening : f32
  %0 = math.sqrt %sum : f32
  %1 = math.rsqrt %soft : f32
  %2 = math.rsqrt %sum : f32
  %all = vector.from_elements %0, %1, %2 : vector<3xf32>
  memref.store %all, %out[] : memref<vector<3xf32>>
  return
}

// CHECK-LABEL: spirv.func @extrema(
// CHECK-COUNT-4: spirv.IsNan
// CHECK-NOT:   spirv.IsNan
func.func @extrema(%x: f32, %y: f32, %out: memref<vector<4xf32>>) {
  %one = arith.constant 1.0 : f32
  %0 = arith.maximumf %x, %y : f32
  %1 = arith.minimumf %x, %y : f32
  %2 = arith.maxnumf %x, %one : f32
  %3 = arith.minnumf %y, %one : f32
  %all = vector.from_elements %0, %1, %2, %3 : vector<4xf32>
  memref.store %all, %out[] : memref<vector<4xf32>>
  return
}
