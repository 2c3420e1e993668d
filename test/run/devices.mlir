// A launch means the same on each device.
// REQUIRES: vulkan, clang
// NO-UPDATE: the checks are values
// DEFINE: %{flags} =
// DEFINE: %{prefix} =
// DEFINE: %{check} = 2>&1 | FileCheck %s --check-prefix=%{prefix}
// DEFINE: %{all} = spv-run %s %{flags} %{check} && spv-run %s %{flags} --device=vulkan %{check} && spv-run %s %{flags} --device=cpu %{check}
// DEFINE: %{none} = not spv-run %s %{flags} %{check} && not spv-run %s %{flags} --device=vulkan %{check} && not spv-run %s %{flags} --device=cpu %{check}

// REDEFINE: %{flags} = --entry=in_place --input=[21]
// REDEFINE: %{prefix} = TWICE
// RUN: %{all}
// TWICE: argument 0: [42]

// REDEFINE: %{flags} = --entry=count --workgroup-size=3 --groups=2 --input=0=zeros --input=zeros
// REDEFINE: %{prefix} = SIZE
// RUN: %{all}
// SIZE: argument 1: [6]

// Without a size of its own, a kernel has that of its launch, or 1.
// REDEFINE: %{flags} = --entry=count --input=0=zeros --input=zeros --groups=3
// RUN: %{all}

// Sizes, strides and offsets come from the shape of an input, or from a launch.
// REDEFINE: %{flags} = --entry=sum_rows --groups=2 --input=[[1,2,3],[4,5,6]] --input=[0,0]
// REDEFINE: %{prefix} = ROWS
// RUN: %{all}
// ROWS: argument 1: [6, 15]

// REDEFINE: %{flags} = --entry=sum_corner --input=[[1,2,3],[4,5,6],[7,8,9]] --input=[0,0]
// REDEFINE: %{prefix} = CORNER
// RUN: %{all}
// CORNER: argument 1: [11, 17]

// REDEFINE: %{flags} = --entry=sum_rows --groups=3 --input=[[1,2,3],[4,5,6]] --input=[0,0,0]
// REDEFINE: %{prefix} = GRID
// RUN: %{none}
// GRID: out-of-bounds access: index 2 in dimension 0, whose size is 2

// A size that the kernel reads from the length of its buffer.
// REDEFINE: %{flags} = --entry=length_of_prefix --input=[1,2,3] --input=2 --input=zeros
// REDEFINE: %{prefix} = PREFIX
// RUN: %{all}
// RUN: spv-opt --convert-to-spirv=workgroup-size=1 %s | spv-run %{flags} %{check}
// PREFIX: argument 2: [2]

// REDEFINE: %{flags} = --entry=length --input=[] --input=[7]
// REDEFINE: %{prefix} = EMPTY
// RUN: %{all}
// EMPTY: argument 1: [0]

// Only the last of many trips shows that these do not fit each other.
// RUN: not spv-run %s --device=cpu --entry=copy --input=5000001=zeros --input=5000000=zeros 2>&1 | FileCheck %s --check-prefix=LONG
// LONG: error: the sizes of the arguments do not fit the kernel: out-of-bounds access: index 5000000

// RUN: spv-opt --convert-to-spirv='push-constants workgroup-size=1' %s -o %t.mlir
// RUN: spv-run --compare %s %t.mlir --entry=sum_rows --groups=2 --trials=4 --device=vulkan | FileCheck %s --check-prefix=PUSHED
// RUN: spv-run --compare %s %t.mlir --entry=sum_rows --groups=2 --trials=4 --device=cpu | FileCheck %s --check-prefix=PUSHED
// PUSHED: same on 4 of 4 inputs

!rows = memref<?x?xi32, strided<[?, ?], offset: ?>>
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @twice(%out: memref<1xi32>, %in: memref<1xi32>) kernel {
      %c0 = arith.constant 0 : index
      %x = memref.load %in[%c0] : memref<1xi32>
      %y = arith.addi %x, %x : i32
      memref.store %y, %out[%c0] : memref<1xi32>
      gpu.return
    }
    gpu.func @count(%empty: memref<?xi32>, %out: memref<1xi32>) kernel {
      %c0 = arith.constant 0 : index
      %one = arith.constant 1 : i32
      %old = memref.atomic_rmw addi %one, %out[%c0] : (i32, memref<1xi32>) -> i32
      gpu.return
    }
    gpu.func @sum_rows(%in: !rows, %out: memref<?xi32>) kernel {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %zero = arith.constant 0 : i32
      %row = gpu.block_id x
      %columns = memref.dim %in, %c1 : !rows
      %sum = scf.for %i = %c0 to %columns step %c1 iter_args(%so_far = %zero) -> i32 {
        %x = memref.load %in[%row, %i] : !rows
        %next = arith.addi %so_far, %x : i32
        scf.yield %next : i32
      }
      memref.store %sum, %out[%row] : memref<?xi32>
      gpu.return
    }
    gpu.func @length(%in: memref<?xi32>, %out: memref<1xindex>) kernel {
      %c0 = arith.constant 0 : index
      %length = memref.dim %in, %c0 : memref<?xi32>
      memref.store %length, %out[%c0] : memref<1xindex>
      gpu.return
    }
    gpu.func @copy(%a: memref<?xi8>, %b: memref<?xi8>) kernel {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %length = memref.dim %a, %c0 : memref<?xi8>
      scf.for %i = %c0 to %length step %c1 {
        %x = memref.load %b[%i] : memref<?xi8>
        memref.store %x, %a[%i] : memref<?xi8>
      }
      gpu.return
    }
  }
  func.func @in_place(%a: memref<1xi32>) {
    %c1 = arith.constant 1 : index
    gpu.launch_func @kernels::@twice blocks in (%c1, %c1, %c1) threads in (%c1, %c1, %c1) args(%a : memref<1xi32>, %a : memref<1xi32>)
    return
  }
  func.func @count_pairs(%empty: memref<?xi32>, %out: memref<1xi32>) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    gpu.launch_func @kernels::@count blocks in (%c1, %c1, %c1) threads in (%c2, %c1, %c1) args(%empty : memref<?xi32>, %out : memref<1xi32>)
    return
  }
  func.func @length_of_prefix(%in: memref<?xi32>, %length: index, %out: memref<1xindex>) {
    %c1 = arith.constant 1 : index
    %prefix = memref.reinterpret_cast %in to offset: [0], sizes: [%length], strides: [1] : memref<?xi32> to memref<?xi32>
    gpu.launch_func @kernels::@length blocks in (%c1, %c1, %c1) threads in (%c1, %c1, %c1) args(%prefix : memref<?xi32>, %out : memref<1xindex>)
    return
  }
  func.func @sum_corner(%in: memref<3x3xi32>, %out: memref<?xi32>) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %part = memref.subview %in[1, 1] [2, 2] [1, 1] : memref<3x3xi32> to memref<2x2xi32, strided<[3, 1], offset: 4>>
    %any = memref.cast %part : memref<2x2xi32, strided<[3, 1], offset: 4>> to !rows
    gpu.launch_func @kernels::@sum_rows blocks in (%c2, %c1, %c1) threads in (%c1, %c1, %c1) args(%any : !rows, %out : memref<?xi32>)
    return
  }
}
