// RUN: spv-run %s --entry values | FileCheck %s --check-prefix=VALUES
// RUN: spv-run %s --entry masked_bits | FileCheck %s --check-prefix=BITS
// RUN: spv-run %s --entry lanes --workgroup-size 3 | FileCheck %s --check-prefix=LANES
// RUN: spv-run %s --entry ordered --workgroup-size 2 --input '[1, 2]' | FileCheck %s --check-prefix=ORDERED
// RUN: spv-run %s --entry unordered --workgroup-size 2 --input '[1, 2]' | FileCheck %s --check-prefix=UNORDERED
// NO-UPDATE: the checks are values

!buffer = !spirv.ptr<!spirv.struct<(!spirv.rtarray<i32, stride=4> [0])>, StorageBuffer>
!element = !spirv.ptr<i32, StorageBuffer>

spirv.module Logical GLSL450 {
  spirv.GlobalVariable @index built_in("LocalInvocationIndex") : !spirv.ptr<i32, Input>
  spirv.SpecConstant @scale = 2.0 : f32

  // VALUES: result 0: {{\[}}[14, 20], 5, -2, [0, 1]]
  spirv.func @values() -> !spirv.struct<(vector<2xf32>, f32, i32, !spirv.struct<(i32, i32)>)> "None" {
    %left = spirv.Constant dense<[1.0, 2.0]> : vector<2xf32>
    %right = spirv.Constant dense<[3.0, 4.0]> : vector<2xf32>
    %matrix = spirv.CompositeConstruct %left, %right : (vector<2xf32>, vector<2xf32>) -> !spirv.matrix<2 x vector<2xf32>>
    %scale = spirv.mlir.referenceof @scale : f32
    %scaled = spirv.VectorTimesScalar %left, %scale : (vector<2xf32>, f32) -> vector<2xf32>
    %product = spirv.MatrixTimesVector %matrix, %scaled : !spirv.matrix<2 x vector<2xf32>>, vector<2xf32> -> vector<2xf32>
    %length = spirv.GL.Length %right : vector<2xf32> -> f32
    %ones = spirv.Constant -1 : i32
    %bytes = spirv.Constant 0x0101 : i32
    %dot = spirv.SDot %ones, %bytes, <PackedVectorFormat4x8Bit> : i32 -> i32
    %one = spirv.Constant 1 : i32
    %carry = spirv.IAddCarry %ones, %one : !spirv.struct<(i32, i32)>
    %all = spirv.CompositeConstruct %product, %length, %dot, %carry
        : (vector<2xf32>, f32, i32, !spirv.struct<(i32, i32)>) -> !spirv.struct<(vector<2xf32>, f32, i32, !spirv.struct<(i32, i32)>)>
    spirv.ReturnValue %all : !spirv.struct<(vector<2xf32>, f32, i32, !spirv.struct<(i32, i32)>)>
  }

  // A byte that is written into an undefined word can be read back.
  // BITS: result 0: [42, undef]
  spirv.func @masked_bits() -> vector<2xi32> "None" {
    %variable = spirv.Variable : !spirv.ptr<i32, Function>
    %unknown = spirv.Load "Function" %variable : i32
    %high = spirv.Constant 0x00ffffff : i32
    %byte = spirv.Constant 0x2a000000 : i32
    %shift = spirv.Constant 24 : i32
    %cleared = spirv.BitwiseAnd %unknown, %high : i32
    %word = spirv.BitwiseOr %cleared, %byte : i32
    %back = spirv.ShiftRightArithmetic %word, %shift : i32, i32
    %both = spirv.CompositeConstruct %back, %word : (i32, i32) -> vector<2xi32>
    spirv.ReturnValue %both : vector<2xi32>
  }

  // LANES: result 0: [3, 2147483647, 1, 7]
  spirv.func @lanes() -> vector<4xi32> "None" {
    %address = spirv.mlir.addressof @index : !spirv.ptr<i32, Input>
    %i = spirv.Load "Input" %address : i32
    %one = spirv.Constant 1 : i32
    %true = spirv.Constant true
    %sum = spirv.GroupNonUniformIAdd <Subgroup> <Reduce> %i : i32 -> i32
    %least = spirv.GroupNonUniformSMin <Subgroup> <ExclusiveScan> %i : i32 -> i32
    %next = spirv.GroupNonUniformShuffleDown <Subgroup> %i, %one : i32, i32
    %ballot = spirv.GroupNonUniformBallot <Subgroup> %true : vector<4xi32>
    %active = spirv.CompositeExtract %ballot[0 : i32] : vector<4xi32>
    %all = spirv.CompositeConstruct %sum, %least, %next, %active : (i32, i32, i32, i32) -> vector<4xi32>
    spirv.ReturnValue %all : vector<4xi32>
  }

  spirv.func @copy_neighbour(%data: !buffer) "None" {
    %address = spirv.mlir.addressof @index : !spirv.ptr<i32, Input>
    %i = spirv.Load "Input" %address : i32
    %zero = spirv.Constant 0 : i32
    %first = spirv.AccessChain %data[%zero, %zero] : !buffer, i32, i32 -> !element
    %own = spirv.AccessChain %data[%zero, %i] : !buffer, i32, i32 -> !element
    %is_first = spirv.IEqual %i, %zero : i32
    spirv.BranchConditional %is_first, ^end, ^copy
  ^copy:
    spirv.CopyMemory "StorageBuffer" %own, "StorageBuffer" %first : i32
    spirv.Branch ^end
  ^end:
    spirv.Return
  }

  spirv.func @store_index(%data: !buffer) "None" {
    %address = spirv.mlir.addressof @index : !spirv.ptr<i32, Input>
    %i = spirv.Load "Input" %address : i32
    %zero = spirv.Constant 0 : i32
    %own = spirv.AccessChain %data[%zero, %i] : !buffer, i32, i32 -> !element
    spirv.Store "StorageBuffer" %own, %i : i32
    spirv.Return
  }

  // ORDERED: argument 0: [0, 0]
  spirv.func @ordered(%data: !buffer) "None" {
    spirv.FunctionCall @store_index(%data) : (!buffer) -> ()
    spirv.ControlBarrier <Workgroup>, <Workgroup>, <AcquireRelease|UniformMemory>
    spirv.FunctionCall @copy_neighbour(%data) : (!buffer) -> ()
    spirv.Return
  }

  // UNORDERED: argument 0: [0, undef]
  spirv.func @unordered(%data: !buffer) "None" {
    spirv.FunctionCall @store_index(%data) : (!buffer) -> ()
    spirv.ControlBarrier <Workgroup>, <Workgroup>, <AcquireRelease|WorkgroupMemory>
    spirv.FunctionCall @copy_neighbour(%data) : (!buffer) -> ()
    spirv.Return
  }
}
