spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, SampledBuffer, ImageQuery], []> {
  spirv.GlobalVariable @gl_GlobalInvocationID built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
  spirv.GlobalVariable @src bind(0, 0) {non_writable} : !spirv.ptr<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8>, UniformConstant>
  spirv.GlobalVariable @tex bind(0, 3) : !spirv.ptr<!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, UniformConstant>
  spirv.GlobalVariable @layers bind(0, 4) : !spirv.ptr<!spirv.image<f32, Dim2D, NoDepth, Arrayed, SingleSampled, NeedSampler, Unknown>, UniformConstant>
  spirv.GlobalVariable @nearest bind(0, 5) : !spirv.ptr<!spirv.sampler, UniformConstant>
  spirv.GlobalVariable @shadow bind(0, 6) : !spirv.ptr<!spirv.sampled_image<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, UniformConstant>
  spirv.GlobalVariable @table bind(0, 7) : !spirv.ptr<!spirv.sampled_image<!spirv.image<f32, Buffer, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, UniformConstant>
  spirv.GlobalVariable @cube bind(0, 8) : !spirv.ptr<!spirv.sampled_image<!spirv.image<f32, Cube, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, UniformConstant>
  spirv.GlobalVariable @ms bind(0, 9) : !spirv.ptr<!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, MultiSampled, NeedSampler, Unknown>>, UniformConstant>
  spirv.GlobalVariable @counts bind(0, 2) {coherent, volatile} : !spirv.ptr<!spirv.image<i32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, R32ui>, UniformConstant>
  spirv.GlobalVariable @ints bind(0, 10) : !spirv.ptr<!spirv.image<si32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, R32i>, UniformConstant>
  spirv.GlobalVariable @dst bind(0, 1) {non_readable, restrict} : !spirv.ptr<!spirv.image<f32, Dim3D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba32f>, UniformConstant>
  spirv.func @main() "None" {
    spirv.Branch ^bb1
  ^bb1:  // pred: ^bb0
    spirv.Branch ^bb2
  ^bb2:  // pred: ^bb1
    %cst0_i32 = spirv.Constant 0 : i32
    spirv.Branch ^bb3
  ^bb3:  // pred: ^bb2
    spirv.mlir.selection {
      spirv.Switch %cst0_i32 : i32, [
        default: ^bb1]
    ^bb1:  // pred: ^bb0
      %gl_GlobalInvocationID_addr = spirv.mlir.addressof @gl_GlobalInvocationID : !spirv.ptr<vector<3xi32>, Input>
      %0 = spirv.Load "Input" %gl_GlobalInvocationID_addr : vector<3xi32>
      %1 = spirv.VectorShuffle [0 : i32, 1 : i32] %0, %0 : vector<3xi32>, vector<3xi32> -> vector<2xi32>
      %2 = spirv.Bitcast %1 : vector<2xi32> to vector<2xsi32>
      %src_addr = spirv.mlir.addressof @src : !spirv.ptr<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8>, UniformConstant>
      %3 = spirv.Load "UniformConstant" %src_addr : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8>
      %4 = spirv.ImageQuerySize %3 : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8> -> vector<2xsi32>
      %5 = spirv.SGreaterThanEqual %2, %4 : vector<2xsi32>
      %6 = spirv.Any %5 : (vector<2xi1>) -> i1
      spirv.Branch ^bb2
    ^bb2:  // pred: ^bb1
      spirv.Branch ^bb3
    ^bb3:  // pred: ^bb2
      %false = spirv.Constant false
      spirv.Branch ^bb4
    ^bb4:  // pred: ^bb3
      %7 = spirv.mlir.selection -> i1 {
        spirv.BranchConditional %6, ^bb1, ^bb2(%false : i1)
      ^bb1:  // pred: ^bb0
        %true = spirv.Constant true
        spirv.Branch ^bb2(%true : i1)
      ^bb2(%70: i1):  // 2 preds: ^bb0, ^bb1
        spirv.mlir.merge %70 : i1
      }
      spirv.BranchConditional %7, ^bb6, ^bb5
    ^bb5:  // pred: ^bb4
      %8 = spirv.ImageRead %3, %2  : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8>, vector<2xsi32> -> vector<4xf32>
      %tex_addr = spirv.mlir.addressof @tex : !spirv.ptr<!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, UniformConstant>
      %9 = spirv.Load "UniformConstant" %tex_addr : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
      %10 = spirv.Image %9 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
      %cst0_si32 = spirv.Constant 0 : si32
      %11 = spirv.ImageFetch %10, %2 ["Lod"], %cst0_si32 : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, vector<2xsi32>, si32 -> vector<4xf32>
      %12 = spirv.FAdd %8, %11 : vector<4xf32>
      %13 = spirv.ConvertSToF %2 : vector<2xsi32> to vector<2xf32>
      %14 = spirv.Image %9 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
      %cst0_si32_0 = spirv.Constant 0 : si32
      %15 = spirv.ImageQuerySizeLod %14, %cst0_si32_0 : (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, si32) -> vector<2xsi32>
      %16 = spirv.ConvertSToF %15 : vector<2xsi32> to vector<2xf32>
      %17 = spirv.FDiv %13, %16 : vector<2xf32>
      %cst_f32 = spirv.Constant 0.000000e+00 : f32
      %cst_vec_2xsi32 = spirv.Constant dense<[1, 0]> : vector<2xsi32>
      %18 = spirv.ImageSampleExplicitLod %9, %17 ["Lod|ConstOffset"], %cst_f32, %cst_vec_2xsi32 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, f32, vector<2xsi32> -> vector<4xf32>
      %cst1_si32 = spirv.Constant 1 : si32
      %19 = spirv.ImageGather %9, %17, %cst1_si32 : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, si32) -> vector<4xf32>
      %20 = spirv.FAdd %18, %19 : vector<4xf32>
      %21 = spirv.ImageSampleExplicitLod %9, %17 ["Grad"], %17, %17 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, vector<2xf32>, vector<2xf32> -> vector<4xf32>
      %22 = spirv.FAdd %20, %21 : vector<4xf32>
      %23 = spirv.FAdd %12, %22 : vector<4xf32>
      %layers_addr = spirv.mlir.addressof @layers : !spirv.ptr<!spirv.image<f32, Dim2D, NoDepth, Arrayed, SingleSampled, NeedSampler, Unknown>, UniformConstant>
      %24 = spirv.Load "UniformConstant" %layers_addr : !spirv.image<f32, Dim2D, NoDepth, Arrayed, SingleSampled, NeedSampler, Unknown>
      %nearest_addr = spirv.mlir.addressof @nearest : !spirv.ptr<!spirv.sampler, UniformConstant>
      %25 = spirv.Load "UniformConstant" %nearest_addr : !spirv.sampler
      %26 = spirv.SampledImage %24, %25 : (!spirv.image<f32, Dim2D, NoDepth, Arrayed, SingleSampled, NeedSampler, Unknown>, !spirv.sampler) -> !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, Arrayed, SingleSampled, NeedSampler, Unknown>>
      %27 = spirv.Image %9 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
      %28 = spirv.ImageQueryLevels %27 : (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>) -> si32
      %29 = spirv.ConvertSToF %28 : si32 to f32
      %30 = spirv.CompositeExtract %13[0 : i32] : vector<2xf32>
      %31 = spirv.CompositeExtract %13[1 : i32] : vector<2xf32>
      %32 = spirv.CompositeConstruct %30, %31, %29 : (f32, f32, f32) -> vector<3xf32>
      %cst_f32_1 = spirv.Constant 0.000000e+00 : f32
      %33 = spirv.ImageSampleExplicitLod %26, %32 ["Lod"], %cst_f32_1 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, Arrayed, SingleSampled, NeedSampler, Unknown>>, vector<3xf32>, f32 -> vector<4xf32>
      %shadow_addr = spirv.mlir.addressof @shadow : !spirv.ptr<!spirv.sampled_image<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, UniformConstant>
      %34 = spirv.Load "UniformConstant" %shadow_addr : !spirv.sampled_image<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
      %35 = spirv.VectorShuffle [0 : i32, 1 : i32, 2 : i32] %23, %23 : vector<4xf32>, vector<4xf32> -> vector<3xf32>
      %36 = spirv.CompositeExtract %23[2 : i32] : vector<4xf32>
      %cst_f32_2 = spirv.Constant 0.000000e+00 : f32
      %37 = spirv.ImageSampleDrefExplicitLod %34, %35, %36, %cst_f32_2 {image_operands = #spirv.image_operands<Lod>} : (!spirv.sampled_image<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<3xf32>, f32, f32) -> f32
      %38 = spirv.CompositeConstruct %37, %37, %37, %37 : (f32, f32, f32, f32) -> vector<4xf32>
      %39 = spirv.FAdd %33, %38 : vector<4xf32>
      %table_addr = spirv.mlir.addressof @table : !spirv.ptr<!spirv.sampled_image<!spirv.image<f32, Buffer, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, UniformConstant>
      %40 = spirv.Load "UniformConstant" %table_addr : !spirv.sampled_image<!spirv.image<f32, Buffer, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
      %41 = spirv.CompositeExtract %2[0 : i32] : vector<2xsi32>
      %42 = spirv.Image %40 : !spirv.sampled_image<!spirv.image<f32, Buffer, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
      %43 = spirv.ImageFetch %42, %41  : !spirv.image<f32, Buffer, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, si32 -> vector<4xf32>
      %44 = spirv.FAdd %39, %43 : vector<4xf32>
      %45 = spirv.FAdd %23, %44 : vector<4xf32>
      %cube_addr = spirv.mlir.addressof @cube : !spirv.ptr<!spirv.sampled_image<!spirv.image<f32, Cube, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, UniformConstant>
      %46 = spirv.Load "UniformConstant" %cube_addr : !spirv.sampled_image<!spirv.image<f32, Cube, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
      %47 = spirv.VectorShuffle [0 : i32, 1 : i32, 2 : i32] %45, %45 : vector<4xf32>, vector<4xf32> -> vector<3xf32>
      %cst_f32_3 = spirv.Constant 0.000000e+00 : f32
      %48 = spirv.ImageSampleExplicitLod %46, %47 ["Lod"], %cst_f32_3 : !spirv.sampled_image<!spirv.image<f32, Cube, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<3xf32>, f32 -> vector<4xf32>
      %ms_addr = spirv.mlir.addressof @ms : !spirv.ptr<!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, MultiSampled, NeedSampler, Unknown>>, UniformConstant>
      %49 = spirv.Load "UniformConstant" %ms_addr : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, MultiSampled, NeedSampler, Unknown>>
      %50 = spirv.Image %49 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, MultiSampled, NeedSampler, Unknown>>
      %51 = spirv.ImageQuerySamples %50 : (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, MultiSampled, NeedSampler, Unknown>) -> si32
      %52 = spirv.Image %49 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, MultiSampled, NeedSampler, Unknown>>
      %53 = spirv.ImageFetch %52, %2 ["Sample"], %51 : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, MultiSampled, NeedSampler, Unknown>, vector<2xsi32>, si32 -> vector<4xf32>
      %54 = spirv.FAdd %48, %53 : vector<4xf32>
      %cst_f32_4 = spirv.Constant 1.000000e+00 : f32
      %55 = spirv.ImageSampleProjExplicitLod %9, %47, %cst_f32_4 {image_operands = #spirv.image_operands<Lod>} : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<3xf32>, f32) -> vector<4xf32>
      %56 = spirv.FAdd %54, %55 : vector<4xf32>
      %57 = spirv.VectorShuffle [0 : i32, 1 : i32] %45, %45 : vector<4xf32>, vector<4xf32> -> vector<2xf32>
      %cst_f32_5 = spirv.Constant 5.000000e-01 : f32
      %58 = spirv.ImageDrefGather %34, %57, %cst_f32_5  : !spirv.sampled_image<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, f32 -> vector<4xf32>
      %59 = spirv.FAdd %56, %58 : vector<4xf32>
      %60 = spirv.FAdd %45, %59 : vector<4xf32>
      %counts_addr = spirv.mlir.addressof @counts : !spirv.ptr<!spirv.image<i32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, R32ui>, UniformConstant>
      %cst0_i32_6 = spirv.Constant 0 : i32
      %61 = spirv.ImageTexelPointer %counts_addr, %2, %cst0_i32_6 : (!spirv.ptr<!spirv.image<i32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, R32ui>, UniformConstant>, vector<2xsi32>, i32) -> !spirv.ptr<i32, Image>
      %cst1_i32 = spirv.Constant 1 : i32
      %62 = spirv.AtomicIAdd <Device> <None> %61, %cst1_i32 : !spirv.ptr<i32, Image>
      %ints_addr = spirv.mlir.addressof @ints : !spirv.ptr<!spirv.image<si32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, R32i>, UniformConstant>
      %63 = spirv.Load "UniformConstant" %ints_addr : !spirv.image<si32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, R32i>
      %ints_addr_7 = spirv.mlir.addressof @ints : !spirv.ptr<!spirv.image<si32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, R32i>, UniformConstant>
      %64 = spirv.Load "UniformConstant" %ints_addr_7 : !spirv.image<si32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, R32i>
      %65 = spirv.ImageRead %64, %2  : !spirv.image<si32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, R32i>, vector<2xsi32> -> vector<4xsi32>
      %cst_vec_4xsi32 = spirv.Constant dense<1> : vector<4xsi32>
      %66 = spirv.IAdd %65, %cst_vec_4xsi32 : vector<4xsi32>
      spirv.ImageWrite %63, %2, %66  : !spirv.image<si32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, R32i>, vector<2xsi32>, vector<4xsi32>
      spirv.MemoryBarrier <Device>, <AcquireRelease|ImageMemory>
      %dst_addr = spirv.mlir.addressof @dst : !spirv.ptr<!spirv.image<f32, Dim3D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba32f>, UniformConstant>
      %67 = spirv.Load "UniformConstant" %dst_addr : !spirv.image<f32, Dim3D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba32f>
      %68 = spirv.CompositeExtract %2[1 : i32] : vector<2xsi32>
      %cst0_si32_8 = spirv.Constant 0 : si32
      %69 = spirv.CompositeConstruct %41, %68, %cst0_si32_8 : (si32, si32, si32) -> vector<3xsi32>
      spirv.ImageWrite %67, %69, %60  : !spirv.image<f32, Dim3D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba32f>, vector<3xsi32>, vector<4xf32>
      spirv.Branch ^bb6
    ^bb6:  // 2 preds: ^bb4, ^bb5
      spirv.mlir.merge
    }
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main, @gl_GlobalInvocationID
  spirv.ExecutionMode @main "LocalSize", 4, 4, 1
}
