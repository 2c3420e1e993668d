// Dynamic sizes, strides and offsets reach a kernel as further arguments.
// RUN: bash %S/Inputs/agree.sh %s interpreter target=vulkan1.1 | FileCheck %s
// RUN: bash %S/Inputs/agree.sh %s interpreter target=opencl2.0
// RUN: %if vulkan %{ bash %S/Inputs/agree.sh %s vulkan push-constants %}
// RUN: spv-opt --convert-to-spirv=target=opencl2.0 %s -o %t.opencl.mlir
// RUN: spv-opt --convert-to-spirv %s | FileCheck %s --check-prefix=NUMBERS
// NO-UPDATE: the checks are values

!any = memref<?x?xi16, strided<[?, ?], offset: ?>>
module attributes {gpu.container_module} {
gpu.module @kernels {
  // It takes only the numbers that it uses.
  // NUMBERS: spirv.func @transpose
  // NUMBERS-SAME: {type = memref<?x?xi8>}, {type = memref<?x?xi8>}, {dimension = 1 : i64, size_of = 0 : i64}, {dimension = 0 : i64, size_of = 1 : i64}, {dimension = 1 : i64, size_of = 1 : i64}]
  // CASE: transpose 2x3=[1,2,3,4,5,6] 3x2=zeros
  // CHECK-LABEL: == transpose
  // CHECK: argument 1: {{\[\[}}1, 4], [2, 5], [3, 6]]
  gpu.func @transpose(%in: memref<?x?xi8>, %out: memref<?x?xi8>) kernel {
    %turned = memref.transpose %in (i, j) -> (j, i) : memref<?x?xi8> to memref<?x?xi8, strided<[1, ?]>>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %rows = memref.dim %out, %c0 : memref<?x?xi8>
    %columns = memref.dim %out, %c1 : memref<?x?xi8>
    scf.parallel (%i, %j) = (%c0, %c0) to (%rows, %columns) step (%c1, %c1) {
      %x = memref.load %turned[%i, %j] : memref<?x?xi8, strided<[1, ?]>>
      memref.store %x, %out[%i, %j] : memref<?x?xi8>
    }
    gpu.return
  }

  // The one size of a plain buffer follows from its length, but not that of packed elements.
  // NUMBERS: spirv.func @lengths
  // NUMBERS-SAME: {type = memref<3xindex>}, {dimension = 0 : i64, size_of = 1 : i64}, {dimension = 0 : i64, size_of = 2 : i64}, {dimension = 1 : i64, size_of = 2 : i64}]
  // CASE: lengths [1,2,3] [1,2,3,4,5] 2x1=[7,8] 1 zeros
  // CHECK-LABEL: == lengths
  // CHECK: argument 4: [3, 5, 1]
  gpu.func @lengths(%words: memref<?xf32>, %bytes: memref<?xi8>, %matrix: memref<?x?xf32>, %which: index, %out: memref<3xindex>) kernel {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %a = memref.dim %words, %c0 : memref<?xf32>
    %b = memref.dim %bytes, %c0 : memref<?xi8>
    %c = memref.dim %matrix, %which : memref<?x?xf32>
    memref.store %a, %out[%c0] : memref<3xindex>
    memref.store %b, %out[%c1] : memref<3xindex>
    memref.store %c, %out[%c2] : memref<3xindex>
    gpu.return
  }

  func.func private @copy(%from: !any, %to: !any) {
    memref.copy %from, %to : !any to !any
    return
  }
  gpu.func @move(%from: !any, %to: memref<2x2xi16, strided<[?, ?], offset: ?>>) kernel {
    %cast = memref.cast %to : memref<2x2xi16, strided<[?, ?], offset: ?>> to !any
    func.call @copy(%from, %cast) : (!any, !any) -> ()
    gpu.return
  }

  // What --expand-strided-metadata makes of the last column.
  gpu.func @last_column(%m: !any, %out: memref<?xi16>) kernel {
    %c1 = arith.constant 1 : index
    %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %m : !any -> memref<i16>, index, index, index, index, index
    %last = arith.subi %sizes#1, %c1 : index
    %step = arith.muli %last, %strides#1 : index
    %start = arith.addi %offset, %step : index
    %column = memref.reinterpret_cast %base to offset: [%start], sizes: [%sizes#0], strides: [%strides#0] : memref<i16> to memref<?xi16, strided<[?], offset: ?>>
    memref.copy %column, %out : memref<?xi16, strided<[?], offset: ?>> to memref<?xi16>
    gpu.return
  }

  // CASE: reshaped 2x2x2=[0,1,2,3,4,5,6,7] [4,2] zeros
  // CHECK-LABEL: == reshaped
  // CHECK: argument 2: [5, 7, 3]
  gpu.func @reshaped(%cube: memref<?x?x?xi32>, %shape: memref<2xi32>, %out: memref<3xi32>) kernel {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %rows = memref.collapse_shape %cube [[0], [1, 2]] : memref<?x?x?xi32> into memref<?x?xi32>
    %a = memref.load %rows[%c1, %c1] : memref<?x?xi32>
    %given = memref.reshape %cube(%shape) : (memref<?x?x?xi32>, memref<2xi32>) -> memref<?x?xi32>
    %b = memref.load %given[%c3, %c1] : memref<?x?xi32>
    %rank = memref.rank %cube : memref<?x?x?xi32>
    %c = arith.index_cast %rank : index to i32
    memref.store %a, %out[%c0] : memref<3xi32>
    memref.store %b, %out[%c1] : memref<3xi32>
    memref.store %c, %out[%c2] : memref<3xi32>
    gpu.return
  }

  // A dimension that turns out to have size 1 says nothing about the stride.
  // CASE: column 2x3=[0,1,2,3,4,5] 1 [0,0]
  // CHECK-LABEL: == column
  // CHECK: argument 2: [2, 5]
  gpu.func @column(%m: memref<?x?xi16>, %width: index, %out: memref<2xi16>) kernel {
    %c2 = arith.constant 2 : index
    %slice = memref.subview %m[0, %c2] [%c2, %width] [1, 1] : memref<?x?xi16> to memref<?x?xi16, strided<[?, 1], offset: ?>>
    %any = memref.cast %slice : memref<?x?xi16, strided<[?, 1], offset: ?>> to !any
    %line = memref.collapse_shape %any [[0, 1]] : !any into memref<?xi16, strided<[?], offset: ?>>
    memref.copy %line, %out : memref<?xi16, strided<[?], offset: ?>> to memref<2xi16>
    gpu.return
  }

  // A tile at the edge is smaller than the variable that holds it.
  // CASE: tile 2x3=[1,2,3,4,5,6] 2x3=zeros
  // CHECK-LABEL: == tile
  // CHECK: argument 1: {{\[\[}}1, 2, 3], [4, 5, 6]]
  gpu.func @tile(%in: memref<2x?xi32>, %out: memref<2x?xi32>) kernel {
    %c1 = arith.constant 1 : index
    %size = memref.dim %in, %c1 : memref<2x?xi32>
    %width = affine.min affine_map<()[n] -> (n, 4)>()[%size]
    memref.alloca_scope {
      %own = memref.alloca(%width) : memref<2x?xi32>
      %shared = memref.alloc(%width) : memref<2x?xi32, 3>
      %global = memref.memory_space_cast %out : memref<2x?xi32> to memref<2x?xi32, #gpu.address_space<global>>
      memref.copy %in, %own : memref<2x?xi32> to memref<2x?xi32>
      memref.copy %own, %shared : memref<2x?xi32> to memref<2x?xi32, 3>
      memref.copy %shared, %global : memref<2x?xi32, 3> to memref<2x?xi32, #gpu.address_space<global>>
      memref.dealloc %shared : memref<2x?xi32, 3>
    }
    gpu.return
  }

  // Bytes, seen as numbers of each size.
  // CASE: typed_bytes [0,0,0,0,0,0,0,0,1,2,3,4,0,0,0,0] 8
  // CHECK-LABEL: == typed_bytes
  // CHECK: argument 0: [2, 2, 3, 4, 0, 0, 0, 0, 1, 2, 3, 4, 3, 4, 0, 60]
  gpu.func @typed_bytes(%bytes: memref<?xi8>, %shift: index) kernel {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %one = arith.constant 1 : i64
    %half = arith.constant 1.0 : f16
    %longs = memref.view %bytes[%c0][%c2] : memref<?xi8> to memref<?xi64>
    %shorts = memref.view %bytes[%shift][] : memref<?xi8> to memref<2x2xi16>
    %halves = memref.view %bytes[%shift][] : memref<?xi8> to memref<4xf16>
    %long = memref.load %longs[%c1] : memref<?xi64>
    %next = arith.addi %long, %one : i64
    memref.store %next, %longs[%c0] : memref<?xi64>
    %short = memref.load %shorts[%c0, %c1] : memref<2x2xi16>
    memref.store %short, %shorts[%c1, %c0] : memref<2x2xi16>
    memref.store %half, %halves[%c3] : memref<4xf16>
    gpu.return
  }
}

// CASE: launch 3x4=[0,1,2,3,4,5,6,7,8,9,10,11] 3x3=zeros [0,0]
// CHECK-LABEL: == launch
// CHECK: argument 1: {{\[\[}}0, 0, 0], [5, 9, 0], [7, 11, 0]]
// CHECK: argument 2: [7, 11]
func.func @launch(%in: memref<?x?xi16>, %out: memref<?x?xi16>, %column: memref<?xi16>) {
  %c1 = arith.constant 1 : index
  %corners = memref.subview %in[1, 1] [2, 2] [1, 2] : memref<?x?xi16> to memref<2x2xi16, strided<[?, 2], offset: ?>>
  %from = memref.cast %corners : memref<2x2xi16, strided<[?, 2], offset: ?>> to !any
  %block = memref.subview %out[1, 0] [2, 2] [1, 1] : memref<?x?xi16> to memref<2x2xi16, strided<[?, 1], offset: ?>>
  %turned = memref.transpose %block (i, j) -> (j, i) : memref<2x2xi16, strided<[?, 1], offset: ?>> to memref<2x2xi16, strided<[1, ?], offset: ?>>
  %to = memref.cast %turned : memref<2x2xi16, strided<[1, ?], offset: ?>> to memref<2x2xi16, strided<[?, ?], offset: ?>>
  gpu.launch_func @kernels::@move blocks in (%c1, %c1, %c1) threads in (%c1, %c1, %c1) args(%from : !any, %to : memref<2x2xi16, strided<[?, ?], offset: ?>>)
  gpu.launch_func @kernels::@last_column blocks in (%c1, %c1, %c1) threads in (%c1, %c1, %c1) args(%from : !any, %column : memref<?xi16>)
  return
}
}
