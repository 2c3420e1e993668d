// RUN: spv-opt --canonicalize --split-input-file %s | FileCheck %s

func.func @one_tile(%m: memref<3xf32>, %x: f32) {
  affine.for %tile = 0 to 3 step 4 {
    affine.for %i = affine_map<(d) -> (d)>(%tile) to affine_map<(d) -> (d + 3)>(%tile) {
      affine.store %x, %m[%i] : memref<3xf32>
    }
  }
  return
}

// -----

func.func @below_the_step(%m: memref<?xf32>, %x: f32, %n: index) {
  affine.for %i = 0 to %n step 2 {
    affine.store %x, %m[(%i + 1) floordiv 16] : memref<?xf32>
    affine.store %x, %m[(%i + 2) floordiv 16] : memref<?xf32>
  }
  return
}
