// RUN: spv-run %s --input '[1, 2, 3, 4, 5, 6]' | FileCheck %s
// NO-UPDATE: the checks are values

func.func @main(%m: memref<2x3xi32>) -> complex<f32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %pad = arith.constant -1 : i32
  %zeros = arith.constant dense<0> : vector<2xi32>
  %all = vector.load %m[%c0, %c0] : memref<2x3xi32>, vector<2x3xi32>

  // CHECK: ( ( 2, 5 ), ( 3, 6 ), ( -1, -1 ) )
  %turned = vector.transfer_read %m[%c0, %c1], %pad {permutation_map = affine_map<(i, j) -> (j, i)>} : memref<2x3xi32>, vector<3x2xi32>
  vector.print %turned : vector<3x2xi32>

  // CHECK: ( 6, 15 )
  %rows = vector.multi_reduction <add>, %all, %zeros [1] : vector<2x3xi32> to vector<2xi32>
  vector.print %rows : vector<2xi32>

  // CHECK: ( ( 1, 3, 6 ), ( 4, 9, 15 ) )
  %sums:2 = vector.scan <add>, %all, %zeros {inclusive = true, reduction_dim = 1 : i64} : vector<2x3xi32>, vector<2xi32>
  vector.print %sums#0 : vector<2x3xi32>

  // CHECK: ( 32, 77 )
  %row = vector.extract %all[%c1] : vector<3xi32> from vector<2x3xi32>
  %product = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
                              iterator_types = ["parallel", "reduction"]} %all, %row, %zeros : vector<2x3xi32>, vector<3xi32> into vector<2xi32>
  vector.print %product : vector<2xi32>

  // CHECK: 20
  %mask = vector.create_mask %c2 : vector<3xi1>
  %masked = vector.mask %mask { vector.reduction <mul>, %row : vector<3xi32> into i32 } : vector<3xi1> -> i32
  vector.print %masked : i32

  // CHECK: ( 6, 1, 6 )
  %offsets = arith.constant dense<[5, 0, 99]> : vector<3xi32>
  %gathered = vector.gather %m[%c0, %c0] [%offsets], %mask, %row : memref<2x3xi32>, vector<3xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.print %gathered : vector<3xi32>

  // CHECK: ( 6, 0, undef, 15 )
  %halves = vector.bitcast %rows : vector<2xi32> to vector<4xi16>
  %mixed = vector.shuffle %halves, %halves [0, 1, -1, 6] : vector<4xi16>, vector<4xi16>
  vector.print %mixed : vector<4xi16>

  // CHECK: argument 0: {{\[}}[1, 6, 1], [4, 5, 6]]
  vector.maskedstore %m[%c0, %c1], %mask, %gathered : memref<2x3xi32>, vector<3xi1>, vector<3xi32>

  // CHECK: result 0: [-3, 4]
  %z = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
  %square = complex.mul %z, %z : complex<f32>
  return %square : complex<f32>
}
