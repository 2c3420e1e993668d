// RUN: spv-opt --convert-to-spirv --split-input-file --verify-diagnostics %s

// The ops around it have been unrolled, and would be the first to fail.
func.func @products(%data: memref<1xf32>) {
  %i = arith.constant 0 : index
  %x = memref.load %data[%i] : memref<1xf32>
  %a = vector.broadcast %x : f32 to vector<48x48xf32>
  // expected-error @+1 {{'vector.contract': it has more than 65536 products, the limit for unrolling}}
  %c = vector.contract {
    indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
    iterator_types = ["parallel", "parallel", "reduction"]
  } %a, %a, %a : vector<48x48xf32>, vector<48x48xf32> into vector<48x48xf32>
  %y = vector.extract %c[1, 2] : f32 from vector<48x48xf32>
  memref.store %y, %data[%i] : memref<1xf32>
  return
}

// -----

func.func @lanes(%data: memref<80x80xf32>, %pad: f32) {
  %i = arith.constant 0 : index
  // expected-error @+1 {{more than 4096 lanes, the limit for unrolling}}
  %a = vector.transfer_read %data[%i, %i], %pad : memref<80x80xf32>, vector<80x80xf32>
  %b = arith.addf %a, %a : vector<80x80xf32>
  vector.transfer_write %b, %data[%i, %i] : vector<80x80xf32>, memref<80x80xf32>
  return
}
