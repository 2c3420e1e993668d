// REQUIRES: clang
// RUN: spv-run %s --device=cpu --entry=rotate --groups=2 --input=[1,2,3,4,5,6,7,8] | FileCheck %s --check-prefix=ROTATE
// RUN: spv-run %s --device=cpu --entry=rotate --groups=2 --threads=1 --input=[1,2,3,4,5,6,7,8] | FileCheck %s --check-prefix=ROTATE
// RUN: spv-run %s --device=cpu --entry=count --groups=50,4,3 --threads=4 --input=[0,0,0] | FileCheck %s --check-prefix=COUNT
// RUN: not spv-run %s --device=cpu --entry=stray --input=[100000] 2>&1 | FileCheck %s --check-prefix=STRAY
// RUN: not env PATH=%t.nowhere %bin/spv-run %s --device=cpu --entry=count --input=[0] 2>&1 | FileCheck %s --check-prefix=NO-COMPILER

// NO-COMPILER: error: the cpu device needs clang, or llc and cc, on the PATH; install the package clang

!buffer = !spirv.ptr<!spirv.struct<(!spirv.rtarray<i32, stride=4> [0]), Block>, StorageBuffer>
!element = !spirv.ptr<i32, StorageBuffer>
!tile = !spirv.ptr<!spirv.array<4 x i32>, Workgroup>
!slot = !spirv.ptr<i32, Workgroup>
spirv.module Logical GLSL450 {
  spirv.GlobalVariable @data bind(0, 0) : !buffer
  spirv.GlobalVariable @tile : !tile
  spirv.GlobalVariable @local built_in("LocalInvocationIndex") : !spirv.ptr<i32, Input>
  spirv.GlobalVariable @global built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
  spirv.SpecConstant @hundred = 100 : i32
  spirv.GlobalVariable @private initializer(@hundred) : !spirv.ptr<i32, Private>

  // Each invocation gets the value of the next one in its workgroup.
  spirv.func @from_next(%value: i32) -> i32 "None" {
    %one = spirv.Constant 1 : i32
    %three = spirv.Constant 3 : i32
    %tile = spirv.mlir.addressof @tile : !tile
    %local = spirv.mlir.addressof @local : !spirv.ptr<i32, Input>
    %own = spirv.Load "Input" %local : i32
    %after = spirv.IAdd %own, %one : i32
    %next = spirv.BitwiseAnd %after, %three : i32
    %to = spirv.AccessChain %tile[%own] : !tile, i32 -> !slot
    %from = spirv.AccessChain %tile[%next] : !tile, i32 -> !slot
    spirv.Store "Workgroup" %to, %value : i32
    spirv.ControlBarrier <Workgroup>, <Workgroup>, <AcquireRelease|WorkgroupMemory>
    %result = spirv.Load "Workgroup" %from : i32
    spirv.ControlBarrier <Workgroup>, <Workgroup>, <AcquireRelease|WorkgroupMemory>
    spirv.ReturnValue %result : i32
  }

  // Barriers in a callee, with a value, a Function variable and a Private one alive across them.
  // ROTATE: argument 0: {{.*}}[105, 108, 107, 110, 117, 120, 119, 122]
  spirv.func @rotate() "None" {
    %variable = spirv.Variable : !spirv.ptr<i32, Function>
    %zero = spirv.Constant 0 : i32
    %data = spirv.mlir.addressof @data : !buffer
    %global = spirv.mlir.addressof @global : !spirv.ptr<vector<3xi32>, Input>
    %private = spirv.mlir.addressof @private : !spirv.ptr<i32, Private>
    %id = spirv.Load "Input" %global : vector<3xi32>
    %x = spirv.CompositeExtract %id[0 : i32] : vector<3xi32>
    %element = spirv.AccessChain %data[%zero, %x] : !buffer, i32, i32 -> !element
    %value = spirv.Load "StorageBuffer" %element : i32
    spirv.Store "Function" %variable, %value : i32
    %start = spirv.Load "Private" %private : i32
    %raised = spirv.IAdd %start, %value : i32
    spirv.Store "Private" %private, %raised : i32
    %once = spirv.FunctionCall @from_next(%value) : (i32) -> i32
    %twice = spirv.FunctionCall @from_next(%once) : (i32) -> i32
    %kept = spirv.Load "Function" %variable : i32
    %own = spirv.Load "Private" %private : i32
    %both = spirv.IAdd %kept, %own : i32
    %sum = spirv.IAdd %both, %twice : i32
    spirv.Store "StorageBuffer" %element, %sum : i32
    spirv.Return
  }

  // Each of the 600 * 6 invocations adds the buffer's length.
  // COUNT: argument 0: {{.*}}[10800, 0, 0]
  spirv.func @count() "None" {
    %zero = spirv.Constant 0 : i32
    %data = spirv.mlir.addressof @data : !buffer
    %length = spirv.ArrayLength %data {member = 0 : i32} : (!buffer) -> i32
    %first = spirv.AccessChain %data[%zero, %zero] : !buffer, i32, i32 -> !element
    %old = spirv.AtomicIAdd <Device> <None> %first, %length : !element
    spirv.Return
  }

  // STRAY: cpu.mlir:[[@LINE+1]]:3: error: the kernel crashed (Segmentation fault); --device=interpreter tells where
  spirv.func @stray() "None" {
    %zero = spirv.Constant 0 : i32
    %data = spirv.mlir.addressof @data : !buffer
    %first = spirv.AccessChain %data[%zero, %zero] : !buffer, i32, i32 -> !element
    %index = spirv.Load "StorageBuffer" %first : i32
    %far = spirv.AccessChain %data[%zero, %index] : !buffer, i32, i32 -> !element
    spirv.Store "StorageBuffer" %far, %zero : i32
    spirv.Return
  }

  spirv.EntryPoint "GLCompute" @rotate
  spirv.EntryPoint "GLCompute" @count
  spirv.EntryPoint "GLCompute" @stray
  spirv.ExecutionMode @rotate "LocalSize", 4, 1, 1
  spirv.ExecutionMode @count "LocalSize", 1, 2, 3
}
