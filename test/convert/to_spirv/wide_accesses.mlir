// An aligned vector is one access, and whole words need no atomics.
// RUN: spv-opt --convert-to-spirv %s | FileCheck %s --implicit-check-not=spirv.Load --implicit-check-not=spirv.Store --implicit-check-not=spirv.Atomic
// RUN: bash %S/Inputs/agree.sh %s interpreter target=vulkan1.1
// RUN: bash %S/Inputs/agree.sh %s interpreter features=int8,int16,float16
// RUN: %if vulkan %{ bash %S/Inputs/agree.sh %s vulkan target=vulkan1.1 %}
// NO-UPDATE: only the accesses matter

// The buffers may be longer than their whole vectors.
// CASE: rows 1 [0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16] 18=zeros
// CHECK-LABEL: spirv.func @rows
// CHECK: spirv.Load {{.*}} : i32
// CHECK-COUNT-2: spirv.Load {{.*}} : vector<4xf32>
// CHECK-COUNT-2: spirv.Store {{.*}} : vector<4xf32>
func.func @rows(%i: index, %in: memref<?xf32>, %out: memref<?xf32>) {
  %pad = arith.constant 0.0 : f32
  %at = affine.apply affine_map<()[i] -> (i * 8)>()[%i]
  %x = vector.transfer_read %in[%at], %pad {in_bounds = [true]} : memref<?xf32>, vector<8xf32>
  vector.transfer_write %x, %out[%at] {in_bounds = [true]} : vector<8xf32>, memref<?xf32>
  return
}

// CASE: mixed [0,1,2,3,4,5,6,7]
// CHECK-LABEL: spirv.func @mixed
// CHECK: spirv.Load {{.*}} : vector<4xi32>
// CHECK-COUNT-4: spirv.Store {{.*}} : i32
func.func @mixed(%m: memref<8xi32>) {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %x = vector.load %m[%c4] : memref<8xi32>, vector<4xi32>
  vector.store %x, %m[%c1] : memref<8xi32>, vector<4xi32>
  return
}

// The last element would lie outside an array of vectors.
// CASE: tail [0,1,2]
// CHECK-LABEL: spirv.func @tail
// CHECK-COUNT-2: spirv.Load {{.*}} : i32
// CHECK: spirv.Store {{.*}} : i32
func.func @tail(%m: memref<?xi32>) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %x = vector.load %m[%c0] : memref<?xi32>, vector<2xi32>
  %sum = vector.reduction <add>, %x : vector<2xi32> into i32
  memref.store %sum, %m[%c2] : memref<?xi32>
  return
}

// CASE: words [1,-2,3,-4,5,-6,7,-8,9] zeros zeros
// CHECK-LABEL: spirv.func @words
// CHECK: spirv.Load {{.*}} : i32
// CHECK: spirv.Store {{.*}} : vector<2xi32>
// CHECK-COUNT-2: spirv.Store {{.*}} : i32
func.func @words(%in: memref<9xi8>, %even: memref<8xf16>, %odd: memref<9xf16>) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c8 = arith.constant 8 : index
  scf.for %i = %c0 to %c8 step %c4 {
    %x = vector.load %in[%i] : memref<9xi8>, vector<4xi8>
    %y = arith.sitofp %x : vector<4xi8> to vector<4xf16>
    vector.store %y, %even[%i] : memref<8xf16>, vector<4xf16>
    vector.store %y, %odd[%i] : memref<9xf16>, vector<4xf16>
  }
  return
}

// Only the source can know that a dynamic row starts at a whole vector.
// CASE: stated 2x8=[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15]
// CHECK-LABEL: spirv.func @stated
// CHECK: spirv.Load {{.*}} : i32
// CHECK-COUNT-2: spirv.Load {{.*}} : vector<4xf32>
// CHECK-COUNT-2: spirv.Store {{.*}} : vector<4xf32>
func.func @stated(%m: memref<?x?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %x = vector.load %m[%c1, %c0] {alignment = 32} : memref<?x?xf32>, vector<8xf32>
  vector.store %x, %m[%c0, %c0] : memref<?x?xf32>, vector<8xf32>
  return
}

// Narrow lanes go 16 bytes at a time, also through a view.
// CASE: runs [0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,-1,-2,-3,-4,-5,-6,-7,-8,-9,-10,-11,-12,-13,-14,-15,-16] 33=zeros
// CHECK-LABEL: spirv.func @runs
// CHECK-COUNT-2: spirv.Load {{.*}} : vector<4xi32>
// CHECK-COUNT-4: spirv.Store {{.*}} : vector<4xi32>
func.func @runs(%in: memref<2x16xi8>, %out: memref<?xf16>) {
  %c0 = arith.constant 0 : index
  %x = vector.load %in[%c0, %c0] : memref<2x16xi8>, vector<2x16xi8>
  %y = arith.sitofp %x : vector<2x16xi8> to vector<2x16xf16>
  %rows = memref.reinterpret_cast %out to offset: [0], sizes: [2, 16], strides: [16, 1] : memref<?xf16> to memref<2x16xf16>
  vector.store %y, %rows[%c0, %c0] : memref<2x16xf16>, vector<2x16xf16>
  return
}
