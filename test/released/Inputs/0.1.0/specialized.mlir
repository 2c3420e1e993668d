spirv.module Logical GLSL450 requires #spirv.vce<v1.6, [Shader], []> {
  spirv.SpecConstant @spirv_spec_const_8 spec_id(0) = 1 : i32
  spirv.GlobalVariable @scale : !spirv.ptr<f32, Private>
  spirv.SpecConstant @N spec_id(1) = 6 : si32
  spirv.SpecConstant @FAST spec_id(2) = true
  spirv.SpecConstant @spirv_const_32 = 0 : i32
  spirv.SpecConstant @spirv_const_34 = 2 : i32
  spirv.SpecConstant @spirv_const_9 = 1 : i32
  spirv.GlobalVariable @data bind(0, 0) : !spirv.ptr<!spirv.struct<Data, (!spirv.rtarray<f32, stride=4> [0]), Block>, StorageBuffer>
  spirv.SpecConstant @spirv_spec_const_19 spec_id(0) = 1 : i32
  spirv.SpecConstantComposite @spirv_spec_const_57 (@spirv_spec_const_19, @spirv_const_9, @spirv_const_9) : vector<3xi32>
  spirv.SpecConstantExpression @spirv_spec_const_58 = "spirv.CompositeExtract" [@spirv_spec_const_57] {literals = [0 : i32]} : i32
  spirv.SpecConstantExpression @spirv_spec_const_59 = "spirv.IMul" [@spirv_spec_const_58, @spirv_const_34] : i32
  spirv.GlobalVariable @tile : !spirv.ptr<!spirv.array<@spirv_spec_const_59 = 2 x f32>, Workgroup>
  spirv.GlobalVariable @gl_LocalInvocationIndex built_in("LocalInvocationIndex") : !spirv.ptr<i32, Input>
  spirv.GlobalVariable @gl_GlobalInvocationID built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
  spirv.SpecConstantExpression @spirv_spec_const_33 = "spirv.IAdd" [@N, @spirv_const_32] : i32
  spirv.SpecConstantExpression @spirv_spec_const_35 = "spirv.IMul" [@spirv_spec_const_33, @spirv_const_34] : i32
  spirv.SpecConstantExpression @spirv_spec_const_36 = "spirv.Select" [@FAST, @spirv_const_9, @spirv_const_32] : i32
  spirv.SpecConstantExpression @M = "spirv.IAdd" [@spirv_spec_const_35, @spirv_spec_const_36] : i32
  spirv.func @main() "None" {
    %0 = spirv.Variable : !spirv.ptr<si32, Function>
    %1 = spirv.Variable : !spirv.ptr<!spirv.array<@N = 6 x f32>, Function>
    %2 = spirv.Variable : !spirv.ptr<!spirv.array<@M = 13 x f32>, Function>
    %cst = spirv.Constant [dense<[1.000000e+00, 2.000000e+00]> : vector<2xf32>, dense<[3.000000e+00, 4.000000e+00]> : vector<2xf32>, dense<0.000000e+00> : vector<2xf32>] : !spirv.array<3 x vector<2xf32>>
    %3 = spirv.Variable init(%cst) {non_writable} : !spirv.ptr<!spirv.array<3 x vector<2xf32>>, Function>
    %scale_addr = spirv.mlir.addressof @scale : !spirv.ptr<f32, Private>
    %cst_f32 = spirv.Constant 2.000000e+00 : f32
    spirv.Store "Private" %scale_addr, %cst_f32 : f32
    %cst0_si32 = spirv.Constant 0 : si32
    spirv.Store "Function" %0, %cst0_si32 : si32
    spirv.Branch ^bb1
  ^bb1:  // pred: ^bb0
    spirv.Branch ^bb2
  ^bb2:  // pred: ^bb1
    spirv.mlir.loop {
      spirv.Branch ^bb1
    ^bb1:  // 2 preds: ^bb0, ^bb4
      spirv.Branch ^bb2
    ^bb2:  // pred: ^bb1
      %36 = spirv.Load "Function" %0 : si32
      %37 = spirv.mlir.referenceof @N : si32
      %38 = spirv.SLessThan %36, %37 : si32
      spirv.BranchConditional %38, ^bb3, ^bb5
    ^bb3:  // pred: ^bb2
      %39 = spirv.Load "Function" %0 : si32
      %40 = spirv.Load "Function" %0 : si32
      %41 = spirv.Load "Function" %0 : si32
      %data_addr_7 = spirv.mlir.addressof @data : !spirv.ptr<!spirv.struct<Data, (!spirv.rtarray<f32, stride=4> [0]), Block>, StorageBuffer>
      %cst0_si32_8 = spirv.Constant 0 : si32
      %42 = spirv.AccessChain %data_addr_7[%cst0_si32_8, %41] : !spirv.ptr<!spirv.struct<Data, (!spirv.rtarray<f32, stride=4> [0]), Block>, StorageBuffer>, si32, si32 -> !spirv.ptr<f32, StorageBuffer>
      %43 = spirv.Load "StorageBuffer" %42 : f32
      %44 = spirv.Load "Function" %0 : si32
      %cst3_si32 = spirv.Constant 3 : si32
      %45 = spirv.SMod %44, %cst3_si32 : si32
      %cst0_i32_9 = spirv.Constant 0 : i32
      %46 = spirv.AccessChain %3[%45, %cst0_i32_9] : !spirv.ptr<!spirv.array<3 x vector<2xf32>>, Function>, si32, i32 -> !spirv.ptr<f32, Function>
      %47 = spirv.Load "Function" %46 : f32
      %48 = spirv.FMul %43, %47 : f32
      %49 = spirv.AccessChain %2[%40] : !spirv.ptr<!spirv.array<@M = 13 x f32>, Function>, si32 -> !spirv.ptr<f32, Function>
      spirv.Store "Function" %49, %48 : f32
      %50 = spirv.AccessChain %1[%39] : !spirv.ptr<!spirv.array<@N = 6 x f32>, Function>, si32 -> !spirv.ptr<f32, Function>
      spirv.Store "Function" %50, %48 : f32
      spirv.Branch ^bb4
    ^bb4:  // pred: ^bb3
      %51 = spirv.Load "Function" %0 : si32
      %cst1_si32_10 = spirv.Constant 1 : si32
      %52 = spirv.IAdd %51, %cst1_si32_10 : si32
      spirv.Store "Function" %0, %52 : si32
      spirv.Branch ^bb1
    ^bb5:  // pred: ^bb2
      spirv.mlir.merge
    }
    %gl_LocalInvocationIndex_addr = spirv.mlir.addressof @gl_LocalInvocationIndex : !spirv.ptr<i32, Input>
    %4 = spirv.Load "Input" %gl_LocalInvocationIndex_addr : i32
    %5 = spirv.mlir.referenceof @N : si32
    %cst1_si32 = spirv.Constant 1 : si32
    %6 = spirv.SpecConstantOperation wraps "spirv.ISub"(%5, %cst1_si32) : (si32, si32) -> si32
    %7 = spirv.AccessChain %1[%6] : !spirv.ptr<!spirv.array<@N = 6 x f32>, Function>, si32 -> !spirv.ptr<f32, Function>
    %8 = spirv.Load "Function" %7 : f32
    %9 = spirv.mlir.referenceof @N : si32
    %10 = spirv.Bitcast %9 : si32 to i32
    %cst0_i32 = spirv.Constant 0 : i32
    %11 = spirv.IAdd %10, %cst0_i32 : i32
    %cst2_i32 = spirv.Constant 2 : i32
    %12 = spirv.IMul %11, %cst2_i32 : i32
    %13 = spirv.mlir.referenceof @FAST : i1
    %cst1_i32 = spirv.Constant 1 : i32
    %cst0_i32_0 = spirv.Constant 0 : i32
    %14 = spirv.SpecConstantOperation wraps "spirv.Select"(%13, %cst1_i32, %cst0_i32_0) : (i1, i32, i32) -> i32
    %15 = spirv.IAdd %12, %14 : i32
    %cst4_i32 = spirv.Constant 4 : i32
    %16 = spirv.UDiv %15, %cst4_i32 : i32
    %17 = spirv.AccessChain %2[%16] : !spirv.ptr<!spirv.array<@M = 13 x f32>, Function>, i32 -> !spirv.ptr<f32, Function>
    %18 = spirv.Load "Function" %17 : f32
    %19 = spirv.FAdd %8, %18 : f32
    %tile_addr = spirv.mlir.addressof @tile : !spirv.ptr<!spirv.array<@spirv_spec_const_59 = 2 x f32>, Workgroup>
    %20 = spirv.AccessChain %tile_addr[%4] : !spirv.ptr<!spirv.array<@spirv_spec_const_59 = 2 x f32>, Workgroup>, i32 -> !spirv.ptr<f32, Workgroup>
    spirv.Store "Workgroup" %20, %19 : f32
    spirv.ControlBarrier <Workgroup>, <Workgroup>, <AcquireRelease|WorkgroupMemory>
    %gl_GlobalInvocationID_addr = spirv.mlir.addressof @gl_GlobalInvocationID : !spirv.ptr<vector<3xi32>, Input>
    %cst0_i32_1 = spirv.Constant 0 : i32
    %21 = spirv.AccessChain %gl_GlobalInvocationID_addr[%cst0_i32_1] : !spirv.ptr<vector<3xi32>, Input>, i32 -> !spirv.ptr<i32, Input>
    %22 = spirv.Load "Input" %21 : i32
    %tile_addr_2 = spirv.mlir.addressof @tile : !spirv.ptr<!spirv.array<@spirv_spec_const_59 = 2 x f32>, Workgroup>
    %cst0_si32_3 = spirv.Constant 0 : si32
    %23 = spirv.AccessChain %tile_addr_2[%cst0_si32_3] : !spirv.ptr<!spirv.array<@spirv_spec_const_59 = 2 x f32>, Workgroup>, si32 -> !spirv.ptr<f32, Workgroup>
    %24 = spirv.Load "Workgroup" %23 : f32
    %scale_addr_4 = spirv.mlir.addressof @scale : !spirv.ptr<f32, Private>
    %25 = spirv.Load "Private" %scale_addr_4 : f32
    %26 = spirv.FMul %24, %25 : f32
    %data_addr = spirv.mlir.addressof @data : !spirv.ptr<!spirv.struct<Data, (!spirv.rtarray<f32, stride=4> [0]), Block>, StorageBuffer>
    %27 = spirv.ArrayLength %data_addr {member = 0 : i32} : (!spirv.ptr<!spirv.struct<Data, (!spirv.rtarray<f32, stride=4> [0]), Block>, StorageBuffer>) -> i32
    %28 = spirv.Bitcast %27 : i32 to si32
    %29 = spirv.Bitcast %28 : si32 to i32
    %30 = spirv.mlir.referenceof @spirv_spec_const_57 : vector<3xi32>
    %31 = spirv.CompositeExtract %30[0 : i32] : vector<3xi32>
    %32 = spirv.IAdd %29, %31 : i32
    %33 = spirv.ConvertUToF %32 : i32 to f32
    %34 = spirv.FAdd %26, %33 : f32
    %data_addr_5 = spirv.mlir.addressof @data : !spirv.ptr<!spirv.struct<Data, (!spirv.rtarray<f32, stride=4> [0]), Block>, StorageBuffer>
    %cst0_si32_6 = spirv.Constant 0 : si32
    %35 = spirv.AccessChain %data_addr_5[%cst0_si32_6, %22] : !spirv.ptr<!spirv.struct<Data, (!spirv.rtarray<f32, stride=4> [0]), Block>, StorageBuffer>, si32, i32 -> !spirv.ptr<f32, StorageBuffer>
    spirv.Store "StorageBuffer" %35, %34 : f32
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main, @scale, @data, @tile, @gl_LocalInvocationIndex, @gl_GlobalInvocationID
  spirv.ExecutionModeId @main <LocalSizeId> [@spirv_spec_const_8, @spirv_const_9, @spirv_const_9]
}
