"builtin.module"() ({
  "spirv.module"() <{addressing_model = #spirv.addressing_model<Logical>, memory_model = #spirv.memory_model<GLSL450>}> ({
    "spirv.GlobalVariable"() <{sym_name = "g", type = !spirv.ptr<f64, Private>}> : () -> ()
  }) {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>} : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (ptr, ptr)>, linkage = #llvm.linkage<external>, sym_name = "spaces", visibility_ = 0 : i64}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: !llvm.ptr):
    "llvm.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
#map = affine_map<(d0) -> (d0 + 1)>
"builtin.module"() ({
  %0 = "affine.apply"(%0) <{map = #map}> : (index) -> index
  "test.use"(%0) : (index) -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = (!spirv.struct<(!spirv.matrix<2 x vector<2xf32>> [0, RowMajor])>) -> (), sym_name = "rows"}> ({
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "arith.constant"() <{value = dense_resource<absent> : vector<2xi32>}> : () -> vector<2xi32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = (i64, f32, f32, f16, f64) -> (), sym_name = "gl_floats"}> ({
  ^bb0(%arg16: i64, %arg17: f32, %arg18: f32, %arg19: f16, %arg20: f64):
    %54 = "spirv.GL.Round"(%arg17) : (f32) -> f32
    %55 = "spirv.GL.RoundEven"(%arg17) : (f32) -> f32
    %56 = "spirv.GL.Floor"(%arg17) : (f32) -> f32
    %57 = "spirv.GL.Ceil"(%arg17) : (f32) -> f32
    %58 = "spirv.GL.Fract"(%arg17) : (f32) -> f32
    %59 = "spirv.GL.FAbs"(%arg17) : (f32) -> f32
    %60 = "spirv.GL.FSign"(%arg17) : (f32) -> f32
    %61 = "spirv.GL.Sqrt"(%arg17) : (f32) -> f32
    %62 = "spirv.GL.InverseSqrt"(%arg17) : (f32) -> f32
    %63 = "spirv.GL.Sin"(%arg17) : (f32) -> f32
    %64 = "spirv.GL.Cos"(%arg17) : (f32) -> f32
    %65 = "spirv.GL.Tan"(%arg17) : (f32) -> f32
    %66 = "spirv.GL.Asin"(%arg17) : (f32) -> f32
    %67 = "spirv.GL.Acos"(%arg17) : (f32) -> f32
    %68 = "spirv.GL.Atan"(%arg17) : (f32) -> f32
    %69 = "spirv.GL.Sinh"(%arg17) : (f32) -> f32
    %70 = "spirv.GL.Cosh"(%arg17) : (f32) -> f32
    %71 = "spirv.GL.Tanh"(%arg17) : (f32) -> f32
    %72 = "spirv.GL.Asinh"(%arg17) : (f32) -> f32
    %73 = "spirv.GL.Acosh"(%arg17) : (f32) -> f32
    %74 = "spirv.GL.Atanh"(%arg17) : (f32) -> f32
    %75 = "spirv.GL.Exp"(%arg17) : (f32) -> f32
    %76 = "spirv.GL.Exp2"(%arg17) : (f32) -> f32
    %77 = "spirv.GL.Log"(%arg17) : (f32) -> f32
    %78 = "spirv.GL.Log2"(%arg17) : (f32) -> f32
    %79 = "spirv.GL.Pow"(%arg17, %arg18) : (f32, f32) -> f32
    %80 = "spirv.GL.FMin"(%arg17, %arg18) : (f32, f32) -> f32
    %81 = "spirv.GL.FMax"(%arg17, %arg18) : (f32, f32) -> f32
    %82 = "spirv.GL.FClamp"(%arg17, %arg18, %arg18) : (f32, f32, f32) -> f32
    %83 = "spirv.GL.Fma"(%arg17, %arg18, %arg18) : (f32, f32, f32) -> f32
    %84 = "spirv.GL.FMix"(%arg17, %arg18, %arg18) : (f32, f32, f32) -> f32
    %85 = "spirv.GL.FrexpStruct"(%arg20) : (f64) -> !spirv.struct<(f64, i32)>
    %86 = "spirv.GL.Ldexp"(%arg19, %arg16) : (f16, i64) -> f16
    "spirv.Return"() : () -> ()
  }) : () -> ()
  "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = (i32, i32) -> (), sym_name = "gl_integers"}> ({
  ^bb0(%arg14: i32, %arg15: i32):
    %43 = "spirv.GL.SAbs"(%arg14) : (i32) -> i32
    %44 = "spirv.GL.SSign"(%arg14) : (i32) -> i32
    %45 = "spirv.GL.FindILsb"(%arg14) : (i32) -> i32
    %46 = "spirv.GL.FindSMsb"(%arg14) : (i32) -> i32
    %47 = "spirv.GL.FindUMsb"(%arg14) : (i32) -> i32
    %48 = "spirv.GL.SMin"(%arg14, %arg15) : (i32, i32) -> i32
    %49 = "spirv.GL.SMax"(%arg14, %arg15) : (i32, i32) -> i32
    %50 = "spirv.GL.UMin"(%arg14, %arg15) : (i32, i32) -> i32
    %51 = "spirv.GL.UMax"(%arg14, %arg15) : (i32, i32) -> i32
    %52 = "spirv.GL.SClamp"(%arg14, %arg15, %arg15) : (i32, i32, i32) -> i32
    %53 = "spirv.GL.UClamp"(%arg14, %arg15, %arg15) : (i32, i32, i32) -> i32
    "spirv.Return"() : () -> ()
  }) : () -> ()
  "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = (i32, f32, f32, vector<2xf32>, vector<3xf32>, vector<3xf32>, vector<4xf32>) -> (), sym_name = "gl_vectors"}> ({
  ^bb0(%arg7: i32, %arg8: f32, %arg9: f32, %arg10: vector<2xf32>, %arg11: vector<3xf32>, %arg12: vector<3xf32>, %arg13: vector<4xf32>):
    %34 = "spirv.GL.Normalize"(%arg10) : (vector<2xf32>) -> vector<2xf32>
    %35 = "spirv.GL.Cross"(%arg11, %arg12) : (vector<3xf32>, vector<3xf32>) -> vector<3xf32>
    %36 = "spirv.GL.Reflect"(%arg8, %arg9) : (f32, f32) -> f32
    %37 = "spirv.GL.Length"(%arg10) : (vector<2xf32>) -> f32
    %38 = "spirv.GL.Distance"(%arg8, %arg9) : (f32, f32) -> f32
    %39 = "spirv.GL.PackHalf2x16"(%arg10) : (vector<2xf32>) -> i32
    %40 = "spirv.GL.UnpackHalf2x16"(%arg7) : (i32) -> vector<2xf32>
    %41 = "spirv.GL.PackSnorm4x8"(%arg13) : (vector<4xf32>) -> i32
    %42 = "spirv.GL.UnpackSnorm4x8"(%arg7) : (i32) -> vector<4xf32>
    "spirv.Return"() : () -> ()
  }) : () -> ()
  "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = (i32, i32, i8, f32, f32, f64, !spirv.ptr<i8, UniformConstant>) -> (), sym_name = "cl"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: i8, %arg3: f32, %arg4: f32, %arg5: f64, %arg6: !spirv.ptr<i8, UniformConstant>):
    %0 = "spirv.CL.acos"(%arg5) : (f64) -> f64
    %1 = "spirv.CL.acosh"(%arg5) : (f64) -> f64
    %2 = "spirv.CL.asin"(%arg5) : (f64) -> f64
    %3 = "spirv.CL.asinh"(%arg5) : (f64) -> f64
    %4 = "spirv.CL.atan"(%arg5) : (f64) -> f64
    %5 = "spirv.CL.atanh"(%arg5) : (f64) -> f64
    %6 = "spirv.CL.ceil"(%arg5) : (f64) -> f64
    %7 = "spirv.CL.cos"(%arg5) : (f64) -> f64
    %8 = "spirv.CL.cosh"(%arg5) : (f64) -> f64
    %9 = "spirv.CL.erf"(%arg5) : (f64) -> f64
    %10 = "spirv.CL.exp"(%arg5) : (f64) -> f64
    %11 = "spirv.CL.fabs"(%arg5) : (f64) -> f64
    %12 = "spirv.CL.floor"(%arg5) : (f64) -> f64
    %13 = "spirv.CL.log"(%arg5) : (f64) -> f64
    %14 = "spirv.CL.rint"(%arg5) : (f64) -> f64
    %15 = "spirv.CL.round"(%arg5) : (f64) -> f64
    %16 = "spirv.CL.rsqrt"(%arg5) : (f64) -> f64
    %17 = "spirv.CL.sin"(%arg5) : (f64) -> f64
    %18 = "spirv.CL.sinh"(%arg5) : (f64) -> f64
    %19 = "spirv.CL.sqrt"(%arg5) : (f64) -> f64
    %20 = "spirv.CL.tan"(%arg5) : (f64) -> f64
    %21 = "spirv.CL.tanh"(%arg5) : (f64) -> f64
    %22 = "spirv.CL.atan2"(%arg3, %arg4) : (f32, f32) -> f32
    %23 = "spirv.CL.fmax"(%arg3, %arg4) : (f32, f32) -> f32
    %24 = "spirv.CL.fmin"(%arg3, %arg4) : (f32, f32) -> f32
    %25 = "spirv.CL.pow"(%arg3, %arg4) : (f32, f32) -> f32
    %26 = "spirv.CL.fma"(%arg3, %arg4, %arg4) : (f32, f32, f32) -> f32
    %27 = "spirv.CL.mix"(%arg3, %arg4, %arg4) : (f32, f32, f32) -> f32
    %28 = "spirv.CL.s_abs"(%arg0) : (i32) -> i32
    %29 = "spirv.CL.s_max"(%arg0, %arg1) : (i32, i32) -> i32
    %30 = "spirv.CL.s_min"(%arg0, %arg1) : (i32, i32) -> i32
    %31 = "spirv.CL.u_max"(%arg0, %arg1) : (i32, i32) -> i32
    %32 = "spirv.CL.u_min"(%arg0, %arg1) : (i32, i32) -> i32
    %33 = "spirv.CL.printf"(%arg6, %arg3, %arg2) : (!spirv.ptr<i8, UniformConstant>, f32, i8) -> i32
    "spirv.Return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "llvm.mlir.global"() <{addr_space = 0 : i32, global_type = !llvm.array<4000000000 x i8>, linkage = #llvm.linkage<external>, sym_name = "huge", value = dense<1> : tensor<4000000000xi8>, visibility_ = 0 : i64}> ({
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "gpu.module"() <{sym_name = "kernels"}> ({
    "gpu.func"() <{function_type = (memref<4xi32>) -> ()}> ({
    ^bb0(%arg0: memref<4xi32>):
      %0 = "gpu.thread_id"() <{dimension = #gpu<dim x>}> : () -> index
      %1 = "index.mul"(%0, %0) : (index, index) -> index
      %2 = "arith.index_cast"(%1) : (index) -> i16
      %3 = "math.absi"(%2) : (i16) -> i16
      %4 = "arith.extui"(%3) : (i16) -> i32
      "memref.store"(%4, %arg0, %0) : (i32, memref<4xi32>, index) -> ()
      "gpu.return"() : () -> ()
    }) {gpu.kernel, sym_name = "squares", workgroup_attributions = 0 : i64} : () -> ()
  }) : () -> ()
}) {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int64], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} : () -> ()

// -----
"builtin.module"() ({
  "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = (i32, i32, vector<2xi32>) -> (), sym_name = "integers"}> ({
  ^bb0(%arg15: i32, %arg16: i32, %arg17: vector<2xi32>):
    %53 = "spirv.IAdd"(%arg15, %arg16) : (i32, i32) -> i32
    %54 = "spirv.ISub"(%arg15, %arg16) : (i32, i32) -> i32
    %55 = "spirv.IMul"(%arg15, %arg16) : (i32, i32) -> i32
    %56 = "spirv.SDiv"(%arg15, %arg16) : (i32, i32) -> i32
    %57 = "spirv.UDiv"(%arg15, %arg16) : (i32, i32) -> i32
    %58 = "spirv.SRem"(%arg15, %arg16) : (i32, i32) -> i32
    %59 = "spirv.SMod"(%arg15, %arg16) : (i32, i32) -> i32
    %60 = "spirv.UMod"(%arg15, %arg16) : (i32, i32) -> i32
    %61 = "spirv.SNegate"(%arg17) : (vector<2xi32>) -> vector<2xi32>
    "spirv.Return"() : () -> ()
  }) : () -> ()
  "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = (f32, f32, vector<2xf32>) -> (), sym_name = "floats"}> ({
  ^bb0(%arg12: f32, %arg13: f32, %arg14: vector<2xf32>):
    %46 = "spirv.FAdd"(%arg12, %arg13) : (f32, f32) -> f32
    %47 = "spirv.FSub"(%arg12, %arg13) : (f32, f32) -> f32
    %48 = "spirv.FMul"(%arg12, %arg13) : (f32, f32) -> f32
    %49 = "spirv.FDiv"(%arg12, %arg13) : (f32, f32) -> f32
    %50 = "spirv.FRem"(%arg12, %arg13) : (f32, f32) -> f32
    %51 = "spirv.FMod"(%arg12, %arg13) : (f32, f32) -> f32
    %52 = "spirv.FNegate"(%arg14) : (vector<2xf32>) -> vector<2xf32>
    "spirv.Return"() : () -> ()
  }) : () -> ()
  "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = (i32, i32) -> (), sym_name = "pairs"}> ({
  ^bb0(%arg10: i32, %arg11: i32):
    %42 = "spirv.IAddCarry"(%arg10, %arg11) : (i32, i32) -> !spirv.struct<(i32, i32)>
    %43 = "spirv.ISubBorrow"(%arg10, %arg11) : (i32, i32) -> !spirv.struct<(i32, i32)>
    %44 = "spirv.SMulExtended"(%arg10, %arg11) : (i32, i32) -> !spirv.struct<(i32, i32)>
    %45 = "spirv.UMulExtended"(%arg10, %arg11) : (i32, i32) -> !spirv.struct<(i32, i32)>
    "spirv.Return"() : () -> ()
  }) : () -> ()
  "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = (f32, f32, vector<2xi32>, vector<2xi32>) -> (), sym_name = "comparisons"}> ({
  ^bb0(%arg6: f32, %arg7: f32, %arg8: vector<2xi32>, %arg9: vector<2xi32>):
    %15 = "spirv.IEqual"(%arg8, %arg9) : (vector<2xi32>, vector<2xi32>) -> vector<2xi1>
    %16 = "spirv.INotEqual"(%arg8, %arg9) : (vector<2xi32>, vector<2xi32>) -> vector<2xi1>
    %17 = "spirv.SLessThan"(%arg8, %arg9) : (vector<2xi32>, vector<2xi32>) -> vector<2xi1>
    %18 = "spirv.SLessThanEqual"(%arg8, %arg9) : (vector<2xi32>, vector<2xi32>) -> vector<2xi1>
    %19 = "spirv.SGreaterThan"(%arg8, %arg9) : (vector<2xi32>, vector<2xi32>) -> vector<2xi1>
    %20 = "spirv.SGreaterThanEqual"(%arg8, %arg9) : (vector<2xi32>, vector<2xi32>) -> vector<2xi1>
    %21 = "spirv.ULessThan"(%arg8, %arg9) : (vector<2xi32>, vector<2xi32>) -> vector<2xi1>
    %22 = "spirv.ULessThanEqual"(%arg8, %arg9) : (vector<2xi32>, vector<2xi32>) -> vector<2xi1>
    %23 = "spirv.UGreaterThan"(%arg8, %arg9) : (vector<2xi32>, vector<2xi32>) -> vector<2xi1>
    %24 = "spirv.UGreaterThanEqual"(%arg8, %arg9) : (vector<2xi32>, vector<2xi32>) -> vector<2xi1>
    %25 = "spirv.FOrdEqual"(%arg6, %arg7) : (f32, f32) -> i1
    %26 = "spirv.FOrdNotEqual"(%arg6, %arg7) : (f32, f32) -> i1
    %27 = "spirv.FOrdLessThan"(%arg6, %arg7) : (f32, f32) -> i1
    %28 = "spirv.FOrdLessThanEqual"(%arg6, %arg7) : (f32, f32) -> i1
    %29 = "spirv.FOrdGreaterThan"(%arg6, %arg7) : (f32, f32) -> i1
    %30 = "spirv.FOrdGreaterThanEqual"(%arg6, %arg7) : (f32, f32) -> i1
    %31 = "spirv.FUnordEqual"(%arg6, %arg7) : (f32, f32) -> i1
    %32 = "spirv.FUnordNotEqual"(%arg6, %arg7) : (f32, f32) -> i1
    %33 = "spirv.FUnordLessThan"(%arg6, %arg7) : (f32, f32) -> i1
    %34 = "spirv.FUnordLessThanEqual"(%arg6, %arg7) : (f32, f32) -> i1
    %35 = "spirv.FUnordGreaterThan"(%arg6, %arg7) : (f32, f32) -> i1
    %36 = "spirv.FUnordGreaterThanEqual"(%arg6, %arg7) : (f32, f32) -> i1
    %37 = "spirv.Ordered"(%arg6, %arg7) : (f32, f32) -> i1
    %38 = "spirv.Unordered"(%arg6, %arg7) : (f32, f32) -> i1
    %39 = "spirv.IsNan"(%arg6) : (f32) -> i1
    %40 = "spirv.IsInf"(%arg6) : (f32) -> i1
    %41 = "spirv.IsFinite"(%arg6) : (f32) -> i1
    "spirv.Return"() : () -> ()
  }) : () -> ()
  "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = (i32, i64, f32, i16, !spirv.ptr<i32, Workgroup>, !spirv.ptr<i32, Generic>) -> (), sym_name = "casts"}> ({
  ^bb0(%arg0: i32, %arg1: i64, %arg2: f32, %arg3: i16, %arg4: !spirv.ptr<i32, Workgroup>, %arg5: !spirv.ptr<i32, Generic>):
    %0 = "spirv.ConvertFToS"(%arg2) : (f32) -> i32
    %1 = "spirv.ConvertFToU"(%arg2) : (f32) -> i32
    %2 = "spirv.Bitcast"(%arg2) : (f32) -> i32
    %3 = "spirv.ConvertSToF"(%arg0) : (i32) -> f32
    %4 = "spirv.ConvertUToF"(%arg0) : (i32) -> f32
    %5 = "spirv.FConvert"(%arg2) : (f32) -> f16
    %6 = "spirv.SConvert"(%arg0) : (i32) -> i64
    %7 = "spirv.UConvert"(%arg0) : (i32) -> i8
    %8 = "spirv.ConvertPtrToU"(%arg4) : (!spirv.ptr<i32, Workgroup>) -> i64
    %9 = "spirv.ConvertUToPtr"(%arg1) : (i64) -> !spirv.ptr<i32, Workgroup>
    %10 = "spirv.PtrCastToGeneric"(%arg4) : (!spirv.ptr<i32, Workgroup>) -> !spirv.ptr<i32, Generic>
    %11 = "spirv.GenericCastToPtr"(%arg5) : (!spirv.ptr<i32, Generic>) -> !spirv.ptr<i32, Function>
    %12 = "spirv.INTEL.ConvertFToBF16"(%arg2) : (f32) -> i16
    %13 = "spirv.INTEL.ConvertBF16ToF"(%arg3) : (i16) -> f32
    %14 = "spirv.INTEL.RoundFToTF32"(%arg2) : (f32) -> f32
    "spirv.Return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  %0 = "vector.shape_cast"(%1) : (vector<4xf32>) -> vector<2x2xf32>
  %1 = "vector.shape_cast"(%0) : (vector<2x2xf32>) -> vector<4xf32>
  %2 = "vector.extract"(%1) <{static_position = array<i64: 2>}> : (vector<4xf32>) -> f32
  "test.use"(%2) : (f32) -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (index, index) -> (index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index), sym_name = "binary"}> ({
  ^bb0(%arg3: index, %arg4: index):
    %6 = "index.add"(%arg3, %arg4) : (index, index) -> index
    %7 = "index.sub"(%arg3, %arg4) : (index, index) -> index
    %8 = "index.mul"(%arg3, %arg4) : (index, index) -> index
    %9 = "index.divs"(%arg3, %arg4) : (index, index) -> index
    %10 = "index.divu"(%arg3, %arg4) : (index, index) -> index
    %11 = "index.ceildivs"(%arg3, %arg4) : (index, index) -> index
    %12 = "index.ceildivu"(%arg3, %arg4) : (index, index) -> index
    %13 = "index.floordivs"(%arg3, %arg4) : (index, index) -> index
    %14 = "index.rems"(%arg3, %arg4) : (index, index) -> index
    %15 = "index.remu"(%arg3, %arg4) : (index, index) -> index
    %16 = "index.maxs"(%arg3, %arg4) : (index, index) -> index
    %17 = "index.maxu"(%arg3, %arg4) : (index, index) -> index
    %18 = "index.mins"(%arg3, %arg4) : (index, index) -> index
    %19 = "index.minu"(%arg3, %arg4) : (index, index) -> index
    %20 = "index.shl"(%arg3, %arg4) : (index, index) -> index
    %21 = "index.shrs"(%arg3, %arg4) : (index, index) -> index
    %22 = "index.shru"(%arg3, %arg4) : (index, index) -> index
    %23 = "index.and"(%arg3, %arg4) : (index, index) -> index
    %24 = "index.or"(%arg3, %arg4) : (index, index) -> index
    %25 = "index.xor"(%arg3, %arg4) : (index, index) -> index
    "func.return"(%6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25) : (index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (index, index, ui8) -> (i64, index, i1, index, index, i1), sym_name = "others"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: ui8):
    %0 = "index.casts"(%arg0) : (index) -> i64
    %1 = "index.castu"(%arg2) : (ui8) -> index
    %2 = "index.cmp"(%arg0, %arg1) <{pred = #index<cmp_predicate uge>}> : (index, index) -> i1
    %3 = "index.sizeof"() : () -> index
    %4 = "index.constant"() <{value = -4 : index}> : () -> index
    %5 = "index.bool.constant"() <{value = false}> : () -> i1
    "func.return"(%0, %1, %2, %3, %4, %5) : (i64, index, i1, index, index, i1) -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32), sym_name = "unary"}> ({
  ^bb0(%arg3: f32):
    %16 = "math.sin"(%arg3) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %17 = "math.cos"(%arg3) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %18 = "math.tan"(%arg3) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %19 = "math.asin"(%arg3) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %20 = "math.acos"(%arg3) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %21 = "math.atan"(%arg3) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %22 = "math.sinh"(%arg3) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %23 = "math.cosh"(%arg3) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %24 = "math.tanh"(%arg3) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %25 = "math.asinh"(%arg3) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %26 = "math.acosh"(%arg3) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %27 = "math.atanh"(%arg3) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %28 = "math.exp"(%arg3) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %29 = "math.exp2"(%arg3) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %30 = "math.expm1"(%arg3) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %31 = "math.log"(%arg3) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %32 = "math.log2"(%arg3) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %33 = "math.log10"(%arg3) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %34 = "math.log1p"(%arg3) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %35 = "math.sqrt"(%arg3) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %36 = "math.erf"(%arg3) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %37 = "math.erfc"(%arg3) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %38 = "math.absf"(%arg3) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %39 = "math.ceil"(%arg3) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %40 = "math.floor"(%arg3) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %41 = "math.round"(%arg3) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %42 = "math.roundeven"(%arg3) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %43 = "math.trunc"(%arg3) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %44 = "math.rsqrt"(%arg3) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %45 = "math.cbrt"(%arg3) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    "func.return"(%16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45) : (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (f32, f32, i16) -> (f32, f32, f32, i1, i1, i1, i1, i16, i16, i16, i16, i16, f32, f32, f32, f32, f32), sym_name = "others"}> ({
  ^bb0(%arg0: f32, %arg1: f32, %arg2: i16):
    %0 = "math.atan2"(%arg0, %arg1) <{fastmath = #arith.fastmath<afn>}> : (f32, f32) -> f32
    %1 = "math.powf"(%arg0, %arg1) <{fastmath = #arith.fastmath<afn>}> : (f32, f32) -> f32
    %2 = "math.copysign"(%arg0, %arg1) <{fastmath = #arith.fastmath<afn>}> : (f32, f32) -> f32
    %3 = "math.isnan"(%arg0) <{fastmath = #arith.fastmath<none>}> : (f32) -> i1
    %4 = "math.isinf"(%arg0) <{fastmath = #arith.fastmath<none>}> : (f32) -> i1
    %5 = "math.isfinite"(%arg0) <{fastmath = #arith.fastmath<none>}> : (f32) -> i1
    %6 = "math.isnormal"(%arg0) <{fastmath = #arith.fastmath<none>}> : (f32) -> i1
    %7 = "math.absi"(%arg2) : (i16) -> i16
    %8 = "math.ctlz"(%arg2) : (i16) -> i16
    %9 = "math.cttz"(%arg2) : (i16) -> i16
    %10 = "math.ctpop"(%arg2) : (i16) -> i16
    %11 = "math.ipowi"(%arg2, %arg2) : (i16, i16) -> i16
    %12 = "math.fpowi"(%arg0, %arg2) <{fastmath = #arith.fastmath<none>}> : (f32, i16) -> f32
    %13 = "math.fma"(%arg0, %arg1, %arg0) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %14 = "math.clampf"(%arg0, %arg0, %arg1) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %15:2 = "math.sincos"(%arg0) <{fastmath = #arith.fastmath<none>}> : (f32) -> (f32, f32)
    "func.return"(%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15#0, %15#1) : (f32, f32, f32, i1, i1, i1, i1, i16, i16, i16, i16, i16, f32, f32, f32, f32, f32) -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (index, f32) -> (), sym_name = "all"}> ({
  ^bb0(%arg0: index, %arg1: f32):
    %0 = "tensor.empty"(%arg0) : (index) -> tensor<?x2xf32>
    %1 = "tensor.splat"(%arg1, %arg0) : (f32, index) -> tensor<?xf32>
    %2 = "tensor.splat"(%arg1) : (f32) -> tensor<3xf32>
    %3 = "tensor.from_elements"(%arg1, %arg1) : (f32, f32) -> tensor<1x2xf32>
    %4 = "tensor.cast"(%3) : (tensor<1x2xf32>) -> tensor<*xf32>
    %5 = "tensor.dim"(%4, %arg0) : (tensor<*xf32>, index) -> index
    %6 = "tensor.extract"(%0, %arg0, %5) : (tensor<?x2xf32>, index, index) -> f32
    %7 = "tensor.insert"(%6, %1, %arg0) : (f32, tensor<?xf32>, index) -> tensor<?xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> i32, sym_name = "unreachable"}> ({
  ^bb0(%arg0: i32):
    "func.return"(%arg0) : (i32) -> ()
  ^bb1:  // pred: ^bb1
    %0 = "arith.addi"(%1, %arg0) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %1 = "arith.subi"(%0, %arg0) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    "cf.br"()[^bb1] : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "spirv.module"() <{addressing_model = #spirv.addressing_model<Logical>, memory_model = #spirv.memory_model<GLSL450>, vce_triple = #spirv.vce<v1.3, [Shader], []>}> ({
    "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = () -> (), sym_name = "f"}> ({
      "spirv.ControlBarrier"() <{execution_scope = #spirv.scope<Workgroup>, memory_scope = #spirv.scope<Workgroup>, memory_semantics = #spirv.memory_semantics<None>}> : () -> ()
      "spirv.FunctionCall"() <{callee = @f}> : () -> ()
      "spirv.Return"() : () -> ()
    }) : () -> ()
    "spirv.EntryPoint"() <{execution_model = #spirv.execution_model<GLCompute>, fn = @f, interface = []}> : () -> ()
    "spirv.ExecutionMode"() <{execution_mode = #spirv.execution_mode<LocalSize>, fn = @f, values = [2 : i32, 1 : i32, 1 : i32]}> : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = (i32, i32) -> (), sym_name = "bitwise"}> ({
  ^bb0(%arg13: i32, %arg14: i32):
    %12 = "spirv.BitwiseAnd"(%arg13, %arg14) : (i32, i32) -> i32
    %13 = "spirv.BitwiseOr"(%arg13, %arg14) : (i32, i32) -> i32
    %14 = "spirv.BitwiseXor"(%arg13, %arg14) : (i32, i32) -> i32
    %15 = "spirv.Not"(%arg13) : (i32) -> i32
    %16 = "spirv.BitCount"(%arg13) : (i32) -> i32
    %17 = "spirv.BitReverse"(%arg13) : (i32) -> i32
    "spirv.Return"() : () -> ()
  }) : () -> ()
  "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = (i32, i32, i64, i8) -> (), sym_name = "shifts"}> ({
  ^bb0(%arg9: i32, %arg10: i32, %arg11: i64, %arg12: i8):
    %9 = "spirv.ShiftLeftLogical"(%arg9, %arg10) : (i32, i32) -> i32
    %10 = "spirv.ShiftRightLogical"(%arg9, %arg12) : (i32, i8) -> i32
    %11 = "spirv.ShiftRightArithmetic"(%arg9, %arg11) : (i32, i64) -> i32
    "spirv.Return"() : () -> ()
  }) : () -> ()
  "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = (i32, i32, i64, i8, i16) -> (), sym_name = "fields"}> ({
  ^bb0(%arg4: i32, %arg5: i32, %arg6: i64, %arg7: i8, %arg8: i16):
    %6 = "spirv.BitFieldInsert"(%arg4, %arg5, %arg7, %arg8) : (i32, i32, i8, i16) -> i32
    %7 = "spirv.BitFieldSExtract"(%arg6, %arg4, %arg5) : (i64, i32, i32) -> i64
    %8 = "spirv.BitFieldUExtract"(%arg6, %arg4, %arg5) : (i64, i32, i32) -> i64
    "spirv.Return"() : () -> ()
  }) : () -> ()
  "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = (f32, f32, i1, i1) -> (), sym_name = "logic"}> ({
  ^bb0(%arg0: f32, %arg1: f32, %arg2: i1, %arg3: i1):
    %0 = "spirv.LogicalAnd"(%arg2, %arg3) : (i1, i1) -> i1
    %1 = "spirv.LogicalOr"(%arg2, %arg3) : (i1, i1) -> i1
    %2 = "spirv.LogicalEqual"(%arg2, %arg3) : (i1, i1) -> i1
    %3 = "spirv.LogicalNotEqual"(%arg2, %arg3) : (i1, i1) -> i1
    %4 = "spirv.LogicalNot"(%arg2) : (i1) -> i1
    %5 = "spirv.Select"(%arg2, %arg0, %arg1) : (i1, f32, f32) -> f32
    "spirv.KHR.AssumeTrue"(%arg2) : (i1) -> ()
    "spirv.Return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "main"}> ({
  ^bb0(%arg0: f32):
    "vector.print"(%arg0) <{punctuation = #vector.punctuation<newline>}> : (f32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  %0 = "test.make"() : () -> f32
  %1 = "spirv.CompositeInsert"(%0, %2) <{indices = [0 : i32]}> : (f32, vector<4xf32>) -> vector<4xf32>
  %2 = "spirv.CompositeInsert"(%0, %1) <{indices = [1 : i32]}> : (f32, vector<4xf32>) -> vector<4xf32>
  %3 = "spirv.CompositeExtract"(%2) <{indices = [2 : i32]}> : (vector<4xf32>) -> f32
  "test.use"(%3) : (f32) -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (f32, vector<2xi1>, i1, vector<2xf32>, !spirv.struct<(f32, f32)>, !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32>)>, StorageBuffer>, i32) -> (), sym_name = "values"}> ({
  ^bb0(%arg14: f32, %arg15: vector<2xi1>, %arg16: i1, %arg17: vector<2xf32>, %arg18: !spirv.struct<(f32, f32)>, %arg19: !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32>)>, StorageBuffer>, %arg20: i32):
    %37 = "spirv.CopyObject"(%arg14) : (f32) -> f32
    %38 = "spirv.CopyLogical"(%arg18) : (!spirv.struct<(f32, f32)>) -> !spirv.struct<(f32 [0], f32 [4])>
    %39 = "spirv.ArrayLength"(%arg19) <{member = 0 : i32}> : (!spirv.ptr<!spirv.struct<(!spirv.rtarray<f32>)>, StorageBuffer>) -> i32
    %40 = "spirv.Constant"() <{value = 0 : i32}> : () -> i32
    %41 = "spirv.InBoundsAccessChain"(%arg19, %40, %arg20) : (!spirv.ptr<!spirv.struct<(!spirv.rtarray<f32>)>, StorageBuffer>, i32, i32) -> !spirv.ptr<f32, StorageBuffer>
    %42 = "spirv.Any"(%arg15) : (vector<2xi1>) -> i1
    %43 = "spirv.All"(%arg15) : (vector<2xi1>) -> i1
    %44 = "spirv.OuterProduct"(%arg17, %arg17) : (vector<2xf32>, vector<2xf32>) -> !spirv.matrix<2 x vector<2xf32>>
    %45 = "spirv.QuantizeToF16"(%arg14) : (f32) -> f32
    %46 = "spirv.Select"(%arg16, %arg18, %arg18) : (i1, !spirv.struct<(f32, f32)>, !spirv.struct<(f32, f32)>) -> !spirv.struct<(f32, f32)>
    %47 = "spirv.AtomicLoad"(%41) <{memory_scope = #spirv.scope<Device>, semantics = #spirv.memory_semantics<None>}> : (!spirv.ptr<f32, StorageBuffer>) -> f32
    "spirv.AtomicStore"(%41, %arg14) <{memory_scope = #spirv.scope<Device>, semantics = #spirv.memory_semantics<None>}> : (!spirv.ptr<f32, StorageBuffer>, f32) -> ()
    %48 = "spirv.EXT.AtomicFMin"(%41, %arg14) <{memory_scope = #spirv.scope<Device>, semantics = #spirv.memory_semantics<None>}> : (!spirv.ptr<f32, StorageBuffer>, f32) -> f32
    %49 = "spirv.EXT.AtomicFMax"(%41, %arg14) <{memory_scope = #spirv.scope<Device>, semantics = #spirv.memory_semantics<None>}> : (!spirv.ptr<f32, StorageBuffer>, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, vector<4xi32>) -> (), sym_name = "groups"}> ({
  ^bb0(%arg12: i32, %arg13: vector<4xi32>):
    %33 = "spirv.GroupNonUniformBroadcastFirst"(%arg12) <{execution_scope = #spirv.scope<Subgroup>}> : (i32) -> i32
    %34 = "spirv.GroupNonUniformQuadBroadcast"(%arg12, %arg12) <{execution_scope = #spirv.scope<Subgroup>}> : (i32, i32) -> i32
    %35 = "spirv.GroupNonUniformInverseBallot"(%arg13) <{execution_scope = #spirv.scope<Subgroup>}> : (vector<4xi32>) -> i1
    %36 = "spirv.GroupNonUniformBallotBitExtract"(%arg13, %arg12) <{execution_scope = #spirv.scope<Subgroup>}> : (vector<4xi32>, i32) -> i1
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, !spirv.sampler, !spirv.ptr<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, UniformConstant>, vector<3xf32>, f32, i32) -> (), sym_name = "images"}> ({
  ^bb0(%arg6: !spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, %arg7: !spirv.sampler, %arg8: !spirv.ptr<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, UniformConstant>, %arg9: vector<3xf32>, %arg10: f32, %arg11: i32):
    %24 = "spirv.SampledImage"(%arg6, %arg7) : (!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, !spirv.sampler) -> !spirv.sampled_image<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
    %25 = "spirv.ImageTexelPointer"(%arg8, %arg11, %arg11) : (!spirv.ptr<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, UniformConstant>, i32, i32) -> !spirv.ptr<f32, Image>
    %26 = "spirv.ImageQuerySizeLod"(%arg6, %arg11) : (!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, i32) -> vector<2xi32>
    %27 = "spirv.ImageQueryLevels"(%arg6) : (!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>) -> i32
    %28 = "spirv.ImageQuerySamples"(%arg6) : (!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>) -> i32
    %29 = "spirv.ImageGather"(%24, %arg9, %arg11) : (!spirv.sampled_image<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<3xf32>, i32) -> vector<4xf32>
    %30 = "spirv.ImageSampleDrefExplicitLod"(%24, %arg9, %arg10, %arg10) <{image_operands = #spirv.image_operands<Lod>}> : (!spirv.sampled_image<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<3xf32>, f32, f32) -> f32
    %31 = "spirv.ImageSampleProjExplicitLod"(%24, %arg9, %arg10) <{image_operands = #spirv.image_operands<Lod>}> : (!spirv.sampled_image<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<3xf32>, f32) -> vector<4xf32>
    %32 = "spirv.ImageSampleProjDrefExplicitLod"(%24, %arg9, %arg10, %arg10) <{image_operands = #spirv.image_operands<Lod>}> : (!spirv.sampled_image<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<3xf32>, f32, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (f32, !spirv.matrix<2 x vector<2xf32>>, !spirv.ptr<f32, Function>, !spirv.ptr<i32, Function>, i32, f64) -> (), sym_name = "extended"}> ({
  ^bb0(%arg0: f32, %arg1: !spirv.matrix<2 x vector<2xf32>>, %arg2: !spirv.ptr<f32, Function>, %arg3: !spirv.ptr<i32, Function>, %arg4: i32, %arg5: f64):
    %0 = "spirv.GL.Trunc"(%arg0) : (f32) -> f32
    %1 = "spirv.GL.Radians"(%arg0) : (f32) -> f32
    %2 = "spirv.GL.Degrees"(%arg0) : (f32) -> f32
    %3 = "spirv.GL.Atan2"(%arg0, %arg0) : (f32, f32) -> f32
    %4 = "spirv.GL.Step"(%arg0, %arg0) : (f32, f32) -> f32
    %5 = "spirv.GL.SmoothStep"(%arg0, %arg0, %arg0) : (f32, f32, f32) -> f32
    %6 = "spirv.GL.NMin"(%arg0, %arg0) : (f32, f32) -> f32
    %7 = "spirv.GL.NMax"(%arg0, %arg0) : (f32, f32) -> f32
    %8 = "spirv.GL.NClamp"(%arg0, %arg0, %arg0) : (f32, f32, f32) -> f32
    %9 = "spirv.GL.FaceForward"(%arg0, %arg0, %arg0) : (f32, f32, f32) -> f32
    %10 = "spirv.GL.Refract"(%arg0, %arg0, %arg0) : (f32, f32, f32) -> f32
    %11 = "spirv.GL.Determinant"(%arg1) : (!spirv.matrix<2 x vector<2xf32>>) -> f32
    %12 = "spirv.GL.MatrixInverse"(%arg1) : (!spirv.matrix<2 x vector<2xf32>>) -> !spirv.matrix<2 x vector<2xf32>>
    %13 = "spirv.GL.ModfStruct"(%arg0) : (f32) -> !spirv.struct<(f32, f32)>
    %14 = "spirv.GL.Modf"(%arg0, %arg2) : (f32, !spirv.ptr<f32, Function>) -> f32
    %15 = "spirv.GL.Frexp"(%arg0, %arg3) : (f32, !spirv.ptr<i32, Function>) -> f32
    %16 = "spirv.GL.UnpackUnorm4x8"(%arg4) : (i32) -> vector<4xf32>
    %17 = "spirv.GL.UnpackSnorm2x16"(%arg4) : (i32) -> vector<2xf32>
    %18 = "spirv.GL.UnpackUnorm2x16"(%arg4) : (i32) -> vector<2xf32>
    %19 = "spirv.GL.UnpackDouble2x32"(%arg5) : (f64) -> vector<2xi32>
    %20 = "spirv.GL.PackUnorm4x8"(%16) : (vector<4xf32>) -> i32
    %21 = "spirv.GL.PackSnorm2x16"(%17) : (vector<2xf32>) -> i32
    %22 = "spirv.GL.PackUnorm2x16"(%18) : (vector<2xf32>) -> i32
    %23 = "spirv.GL.PackDouble2x32"(%19) : (vector<2xi32>) -> f64
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>, complex<f32>, i8) -> (complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>), sym_name = "arithmetic"}> ({
  ^bb0(%arg3: complex<f32>, %arg4: complex<f32>, %arg5: i8):
    %9 = "complex.add"(%arg3, %arg4) <{fastmath = #arith.fastmath<none>}> : (complex<f32>, complex<f32>) -> complex<f32>
    %10 = "complex.sub"(%arg3, %arg4) <{fastmath = #arith.fastmath<none>}> : (complex<f32>, complex<f32>) -> complex<f32>
    %11 = "complex.mul"(%arg3, %arg4) <{fastmath = #arith.fastmath<none>}> : (complex<f32>, complex<f32>) -> complex<f32>
    %12 = "complex.div"(%arg3, %arg4) <{fastmath = #arith.fastmath<none>}> : (complex<f32>, complex<f32>) -> complex<f32>
    %13 = "complex.pow"(%arg3, %arg4) <{fastmath = #arith.fastmath<none>}> : (complex<f32>, complex<f32>) -> complex<f32>
    %14 = "complex.atan2"(%arg3, %arg4) <{fastmath = #arith.fastmath<none>}> : (complex<f32>, complex<f32>) -> complex<f32>
    %15 = "complex.neg"(%arg3) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> complex<f32>
    %16 = "complex.conj"(%arg3) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> complex<f32>
    %17 = "complex.exp"(%arg3) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> complex<f32>
    %18 = "complex.log"(%arg3) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> complex<f32>
    %19 = "complex.expm1"(%arg3) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> complex<f32>
    %20 = "complex.log1p"(%arg3) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> complex<f32>
    %21 = "complex.sqrt"(%arg3) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> complex<f32>
    %22 = "complex.rsqrt"(%arg3) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> complex<f32>
    %23 = "complex.sign"(%arg3) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> complex<f32>
    %24 = "complex.sin"(%arg3) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> complex<f32>
    %25 = "complex.cos"(%arg3) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> complex<f32>
    %26 = "complex.tan"(%arg3) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> complex<f32>
    %27 = "complex.tanh"(%arg3) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> complex<f32>
    %28 = "complex.powi"(%arg3, %arg5) <{fastmath = #arith.fastmath<fast>}> : (complex<f32>, i8) -> complex<f32>
    "func.return"(%9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28) : (complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (complex<f32>, complex<f32>, f32) -> (f32, f32, f32, f32, i1, i1, complex<f32>, i64, complex<i8>), sym_name = "parts"}> ({
  ^bb0(%arg0: complex<f32>, %arg1: complex<f32>, %arg2: f32):
    %0 = "complex.re"(%arg0) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> f32
    %1 = "complex.im"(%arg0) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> f32
    %2 = "complex.abs"(%arg0) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> f32
    %3 = "complex.angle"(%arg0) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> f32
    %4 = "complex.eq"(%arg0, %arg1) : (complex<f32>, complex<f32>) -> i1
    %5 = "complex.neq"(%arg0, %arg1) : (complex<f32>, complex<f32>) -> i1
    %6 = "complex.create"(%arg2, %arg2) {tag = #complex.number<:f16 1.500000e+00, -2.000000e+00> : complex<f16>} : (f32, f32) -> complex<f32>
    %7 = "complex.bitcast"(%arg0) : (complex<f32>) -> i64
    %8 = "complex.constant"() <{value = [1 : i8, 2 : i8]}> : () -> complex<i8>
    "func.return"(%0, %1, %2, %3, %4, %5, %6, %7, %8) : (f32, f32, f32, f32, i1, i1, complex<f32>, i64, complex<i8>) -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "gpu.module"() <{sym_name = "kernels"}> ({
    "gpu.func"() <{function_type = () -> ()}> ({
      %1 = "gpu.thread_id"() <{dimension = #gpu<dim x>}> : () -> index
      %2 = "gpu.thread_id"() <{dimension = #gpu<dim y>}> : () -> index
      %3 = "gpu.block_id"() <{dimension = #gpu<dim z>}> : () -> index
      %4 = "gpu.global_id"() <{dimension = #gpu<dim y>}> : () -> index
      %5 = "gpu.grid_dim"() <{dimension = #gpu<dim x>}> : () -> index
      %6 = "gpu.block_dim"() <{dimension = #gpu<dim y>}> : () -> index
      %7 = "gpu.lane_id"() : () -> index
      %8 = "gpu.subgroup_id"() : () -> index
      %9 = "gpu.num_subgroups"() : () -> index
      %10 = "gpu.subgroup_size"() : () -> index
      "gpu.return"() : () -> ()
    }) {gpu.kernel, spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 4, 2]>, sym_name = "ids", workgroup_attributions = 0 : i64} : () -> ()
    "func.func"() <{function_type = () -> index, sym_name = "size_unknown"}> ({
      %0 = "gpu.block_dim"() <{dimension = #gpu<dim z>}> : () -> index
      "func.return"(%0) : (index) -> ()
    }) : () -> ()
  }) : () -> ()
}) {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int64, GroupNonUniform], []>, #spirv.resource_limits<>>} : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = () -> (i1, i1), sym_name = "stays"}> ({
    %0 = "ub.poison"() <{value = #ub.poison}> : () -> i32
    %1 = "arith.constant"() <{value = 3 : i32}> : () -> i32
    %2 = "arith.cmpi"(%1, %0) <{predicate = 2 : i64}> : (i32, i32) -> i1
    %3 = "arith.cmpi"(%0, %1) <{predicate = 2 : i64}> : (i32, i32) -> i1
    "func.return"(%2, %3) : (i1, i1) -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "memref.global"() <{constant, initial_value = dense<[4, 5]> : tensor<2xi32>, sym_name = "table", type = memref<2xi32>}> : () -> ()
  "func.func"() <{function_type = () -> memref<2xi32>, sym_name = "local_memory"}> ({
    %0 = "memref.get_global"() <{name = @table}> : () -> memref<2xi32>
    %1 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<4xi32>
    %2 = "memref.subview"(%1) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 2>, static_strides = array<i64: 1>}> : (memref<4xi32>) -> memref<2xi32, strided<[1]>>
    "memref.copy"(%0, %2) : (memref<2xi32>, memref<2xi32, strided<[1]>>) -> ()
    %3 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<2xi32>
    "func.return"(%3) : (memref<2xi32>) -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "spirv.module"() <{addressing_model = #spirv.addressing_model<Logical>, memory_model = #spirv.memory_model<GLSL450>, vce_triple = #spirv.vce<v1.4, [Shader, Linkage], []>}> ({
    "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = (i1) -> (), sym_name = "variable_in_loop"}> ({
    ^bb0(%arg0: i1):
      %0 = "spirv.Constant"() <{value = 7 : i32}> : () -> i32
      "spirv.mlir.loop"() <{loop_control = #spirv.loop_control<MaxIterations>}> ({
        "spirv.Branch"()[^bb1] : () -> ()
      ^bb1:  // 2 preds: ^bb0, ^bb2
        "spirv.BranchConditional"(%arg0)[^bb2, ^bb3] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
      ^bb2:  // pred: ^bb1
        %1 = "spirv.Variable"(%0) <{storage_class = #spirv.storage_class<Function>}> : (i32) -> !spirv.ptr<i32, Function>
        "spirv.Branch"()[^bb1] : () -> ()
      ^bb3:  // pred: ^bb1
        "spirv.mlir.merge"() : () -> ()
      }) {control_operands = array<i32: 9>} : () -> ()
      "spirv.Return"() : () -> ()
    }) : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = () -> (i8, index, i1, f16, vector<2xi32>), sym_name = "constants"}> ({
    %59 = "arith.constant"() <{value = -3 : i8}> : () -> i8
    %60 = "arith.constant"() <{value = 7 : index}> : () -> index
    %61 = "arith.constant"() <{value = true}> : () -> i1
    %62 = "arith.constant"() <{value = 5.000000e-01 : f16}> : () -> f16
    %63 = "arith.constant"() <{value = dense<[1, 2]> : vector<2xi32>}> : () -> vector<2xi32>
    "func.return"(%59, %60, %61, %62, %63) : (i8, index, i1, f16, vector<2xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32) -> (i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i1, i32, i32, i32, i32), sym_name = "integers"}> ({
  ^bb0(%arg13: i32, %arg14: i32):
    %36 = "arith.addi"(%arg13, %arg14) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %37 = "arith.subi"(%arg13, %arg14) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %38 = "arith.muli"(%arg13, %arg14) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %39 = "arith.divui"(%arg13, %arg14) : (i32, i32) -> i32
    %40 = "arith.divsi"(%arg13, %arg14) : (i32, i32) -> i32
    %41 = "arith.ceildivui"(%arg13, %arg14) : (i32, i32) -> i32
    %42 = "arith.ceildivsi"(%arg13, %arg14) : (i32, i32) -> i32
    %43 = "arith.floordivsi"(%arg13, %arg14) : (i32, i32) -> i32
    %44 = "arith.remui"(%arg13, %arg14) : (i32, i32) -> i32
    %45 = "arith.remsi"(%arg13, %arg14) : (i32, i32) -> i32
    %46 = "arith.shli"(%arg13, %arg14) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %47 = "arith.shrui"(%arg13, %arg14) : (i32, i32) -> i32
    %48 = "arith.shrsi"(%arg13, %arg14) : (i32, i32) -> i32
    %49 = "arith.andi"(%arg13, %arg14) : (i32, i32) -> i32
    %50 = "arith.ori"(%arg13, %arg14) : (i32, i32) -> i32
    %51 = "arith.xori"(%arg13, %arg14) : (i32, i32) -> i32
    %52 = "arith.maxsi"(%arg13, %arg14) : (i32, i32) -> i32
    %53 = "arith.maxui"(%arg13, %arg14) : (i32, i32) -> i32
    %54 = "arith.minsi"(%arg13, %arg14) : (i32, i32) -> i32
    %55 = "arith.minui"(%arg13, %arg14) : (i32, i32) -> i32
    %56:2 = "arith.addui_extended"(%arg13, %arg14) : (i32, i32) -> (i32, i1)
    %57:2 = "arith.mulsi_extended"(%arg13, %arg14) : (i32, i32) -> (i32, i32)
    %58:2 = "arith.mului_extended"(%arg13, %arg14) : (i32, i32) -> (i32, i32)
    "func.return"(%36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56#0, %56#1, %57#0, %57#1, %58#0, %58#1) : (i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i1, i32, i32, i32, i32) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (f32, f32) -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32), sym_name = "floats"}> ({
  ^bb0(%arg11: f32, %arg12: f32):
    %26 = "arith.addf"(%arg11, %arg12) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %27 = "arith.subf"(%arg11, %arg12) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %28 = "arith.mulf"(%arg11, %arg12) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %29 = "arith.divf"(%arg11, %arg12) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %30 = "arith.remf"(%arg11, %arg12) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %31 = "arith.maximumf"(%arg11, %arg12) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %32 = "arith.minimumf"(%arg11, %arg12) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %33 = "arith.maxnumf"(%arg11, %arg12) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %34 = "arith.minnumf"(%arg11, %arg12) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %35 = "arith.negf"(%arg11) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    "func.return"(%26, %27, %28, %29, %30, %31, %32, %33, %34, %35) : (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (i32, i32, i32, i8, f32, f32, f16), sym_name = "flags"}> ({
  ^bb0(%arg8: i32, %arg9: i32, %arg10: f32):
    %19 = "arith.addi"(%arg8, %arg9) <{overflowFlags = #arith.overflow<nsw, nuw>}> : (i32, i32) -> i32
    %20 = "arith.shli"(%arg8, %arg9) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %21 = "arith.divsi"(%arg8, %arg9) <{isExact}> : (i32, i32) -> i32
    %22 = "arith.trunci"(%arg8) <{overflowFlags = #arith.overflow<nsw>}> : (i32) -> i8
    %23 = "arith.mulf"(%arg10, %arg10) <{fastmath = #arith.fastmath<nnan,ninf>}> : (f32, f32) -> f32
    %24 = "arith.negf"(%arg10) <{fastmath = #arith.fastmath<fast>}> : (f32) -> f32
    %25 = "arith.truncf"(%arg10) <{fastmath = #arith.fastmath<contract>, roundingmode = 2 : i32}> : (f32) -> f16
    "func.return"(%19, %20, %21, %22, %23, %24, %25) : (i32, i32, i32, i8, f32, f32, f16) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i16, f16, f8E8M0FNU, memref<4xi32>) -> (i32, i32, f16, f16, f16, i8, i8, index, memref<4xindex>, f32, f32, f8E5M2), sym_name = "casts"}> ({
  ^bb0(%arg4: i16, %arg5: f16, %arg6: f8E8M0FNU, %arg7: memref<4xi32>):
    %7 = "arith.extui"(%arg4) : (i16) -> i32
    %8 = "arith.extsi"(%arg4) : (i16) -> i32
    %9 = "arith.uitofp"(%arg4) : (i16) -> f16
    %10 = "arith.sitofp"(%arg4) : (i16) -> f16
    %11 = "arith.bitcast"(%arg4) : (i16) -> f16
    %12 = "arith.fptoui"(%arg5) : (f16) -> i8
    %13 = "arith.fptosi"(%arg5) : (f16) -> i8
    %14 = "arith.index_castui"(%arg4) : (i16) -> index
    %15 = "arith.index_cast"(%arg7) : (memref<4xi32>) -> memref<4xindex>
    %16 = "arith.extf"(%arg5) : (f16) -> f32
    %17 = "arith.scaling_extf"(%arg5, %arg6) : (f16, f8E8M0FNU) -> f32
    %18 = "arith.scaling_truncf"(%arg5, %arg6) <{roundingmode = 3 : i32}> : (f16, f8E8M0FNU) -> f8E5M2
    "func.return"(%7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18) : (i32, i32, f16, f16, f16, i8, i8, index, memref<4xindex>, f32, f32, f8E5M2) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (vector<2xf32>, i32, i1, vector<2xi1>) -> (i1, vector<2xi1>, vector<2xf32>, vector<2xf32>), sym_name = "choices"}> ({
  ^bb0(%arg0: vector<2xf32>, %arg1: i32, %arg2: i1, %arg3: vector<2xi1>):
    %3 = "arith.cmpi"(%arg1, %arg1) <{predicate = 7 : i64}> : (i32, i32) -> i1
    %4 = "arith.cmpf"(%arg0, %arg0) <{fastmath = #arith.fastmath<nsz>, predicate = 14 : i64}> : (vector<2xf32>, vector<2xf32>) -> vector<2xi1>
    %5 = "arith.select"(%arg2, %arg0, %arg0) : (i1, vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %6 = "arith.select"(%arg3, %arg0, %arg0) : (vector<2xi1>, vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    "func.return"(%3, %4, %5, %6) : (i1, vector<2xi1>, vector<2xf32>, vector<2xf32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> index, sym_name = "scalable_size"}> ({
    %0 = "arith.constant"() <{value = 4 : index}> : () -> index
    %1 = "vector.vscale"() : () -> index
    %2 = "arith.muli"(%1, %0) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    "func.return"(%2) : (index) -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  %0 = "memref.cast"(%1) : (memref<4xf32>) -> memref<4xf32>
  %1 = "memref.cast"(%0) : (memref<4xf32>) -> memref<4xf32>
  %2 = "arith.constant"() <{value = 0 : index}> : () -> index
  %3 = "memref.load"(%0, %2) : (memref<4xf32>, index) -> f32
  "test.use"(%3) : (f32) -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = (i32, f32, i1, vector<2xi32>) -> (), sym_name = "uniform"}> ({
  ^bb0(%arg10: i32, %arg11: f32, %arg12: i1, %arg13: vector<2xi32>):
    %33 = "spirv.GroupIAdd"(%arg10) <{execution_scope = #spirv.scope<Workgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i32) -> i32
    %34 = "spirv.GroupSMin"(%arg10) <{execution_scope = #spirv.scope<Workgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i32) -> i32
    %35 = "spirv.GroupSMax"(%arg10) <{execution_scope = #spirv.scope<Workgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i32) -> i32
    %36 = "spirv.GroupUMin"(%arg10) <{execution_scope = #spirv.scope<Workgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i32) -> i32
    %37 = "spirv.GroupUMax"(%arg10) <{execution_scope = #spirv.scope<Workgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i32) -> i32
    %38 = "spirv.KHR.GroupIMul"(%arg10) <{execution_scope = #spirv.scope<Workgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i32) -> i32
    %39 = "spirv.GroupFAdd"(%arg11) <{execution_scope = #spirv.scope<Subgroup>, group_operation = #spirv.group_operation<InclusiveScan>}> : (f32) -> f32
    %40 = "spirv.GroupFMin"(%arg11) <{execution_scope = #spirv.scope<Subgroup>, group_operation = #spirv.group_operation<InclusiveScan>}> : (f32) -> f32
    %41 = "spirv.GroupFMax"(%arg11) <{execution_scope = #spirv.scope<Subgroup>, group_operation = #spirv.group_operation<InclusiveScan>}> : (f32) -> f32
    %42 = "spirv.KHR.GroupFMul"(%arg11) <{execution_scope = #spirv.scope<Subgroup>, group_operation = #spirv.group_operation<InclusiveScan>}> : (f32) -> f32
    %43 = "spirv.GroupBroadcast"(%arg11, %arg13) <{execution_scope = #spirv.scope<Workgroup>}> : (f32, vector<2xi32>) -> f32
    %44 = "spirv.KHR.SubgroupBallot"(%arg12) : (i1) -> vector<4xi32>
    "spirv.Return"() : () -> ()
  }) : () -> ()
  "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = (f16, f64, i1, i16) -> (), sym_name = "reductions"}> ({
  ^bb0(%arg6: f16, %arg7: f64, %arg8: i1, %arg9: i16):
    %16 = "spirv.GroupNonUniformIAdd"(%arg9) <{execution_scope = #spirv.scope<Subgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i16) -> i16
    %17 = "spirv.GroupNonUniformIMul"(%arg9) <{execution_scope = #spirv.scope<Subgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i16) -> i16
    %18 = "spirv.GroupNonUniformSMin"(%arg9) <{execution_scope = #spirv.scope<Subgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i16) -> i16
    %19 = "spirv.GroupNonUniformSMax"(%arg9) <{execution_scope = #spirv.scope<Subgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i16) -> i16
    %20 = "spirv.GroupNonUniformUMin"(%arg9) <{execution_scope = #spirv.scope<Subgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i16) -> i16
    %21 = "spirv.GroupNonUniformUMax"(%arg9) <{execution_scope = #spirv.scope<Subgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i16) -> i16
    %22 = "spirv.GroupNonUniformBitwiseAnd"(%arg9) <{execution_scope = #spirv.scope<Subgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i16) -> i16
    %23 = "spirv.GroupNonUniformBitwiseOr"(%arg9) <{execution_scope = #spirv.scope<Subgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i16) -> i16
    %24 = "spirv.GroupNonUniformBitwiseXor"(%arg9) <{execution_scope = #spirv.scope<Subgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i16) -> i16
    %25 = "spirv.GroupNonUniformFMul"(%arg6) <{execution_scope = #spirv.scope<Subgroup>, group_operation = #spirv.group_operation<Reduce>}> : (f16) -> f16
    %26 = "spirv.GroupNonUniformFMin"(%arg6) <{execution_scope = #spirv.scope<Subgroup>, group_operation = #spirv.group_operation<Reduce>}> : (f16) -> f16
    %27 = "spirv.GroupNonUniformFMax"(%arg6) <{execution_scope = #spirv.scope<Subgroup>, group_operation = #spirv.group_operation<Reduce>}> : (f16) -> f16
    %28 = "spirv.GroupNonUniformLogicalAnd"(%arg8) <{execution_scope = #spirv.scope<Subgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i1) -> i1
    %29 = "spirv.GroupNonUniformLogicalOr"(%arg8) <{execution_scope = #spirv.scope<Subgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i1) -> i1
    %30 = "spirv.GroupNonUniformLogicalXor"(%arg8) <{execution_scope = #spirv.scope<Subgroup>, group_operation = #spirv.group_operation<Reduce>}> : (i1) -> i1
    %31 = "spirv.Constant"() <{value = 4 : i32}> : () -> i32
    %32 = "spirv.GroupNonUniformFAdd"(%arg7, %31) <{execution_scope = #spirv.scope<Subgroup>, group_operation = #spirv.group_operation<ClusteredReduce>}> : (f64, i32) -> f64
    "spirv.Return"() : () -> ()
  }) : () -> ()
  "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = (i32, f32, vector<2xf32>) -> (), sym_name = "exchanges"}> ({
  ^bb0(%arg3: i32, %arg4: f32, %arg5: vector<2xf32>):
    %8 = "spirv.Constant"() <{value = 2 : i32}> : () -> i32
    %9 = "spirv.GroupNonUniformBroadcast"(%arg4, %8) <{execution_scope = #spirv.scope<Subgroup>}> : (f32, i32) -> f32
    %10 = "spirv.GroupNonUniformShuffle"(%arg4, %8) <{execution_scope = #spirv.scope<Subgroup>}> : (f32, i32) -> f32
    %11 = "spirv.GroupNonUniformShuffleUp"(%arg4, %8) <{execution_scope = #spirv.scope<Subgroup>}> : (f32, i32) -> f32
    %12 = "spirv.GroupNonUniformShuffleDown"(%arg4, %8) <{execution_scope = #spirv.scope<Subgroup>}> : (f32, i32) -> f32
    %13 = "spirv.GroupNonUniformShuffleXor"(%arg4, %8) <{execution_scope = #spirv.scope<Subgroup>}> : (f32, i32) -> f32
    %14 = "spirv.GroupNonUniformRotateKHR"(%arg4, %arg3, %8) <{execution_scope = #spirv.scope<Subgroup>}> : (f32, i32, i32) -> f32
    %15 = "spirv.GroupNonUniformQuadSwap"(%arg5, %8) <{execution_scope = #spirv.scope<Subgroup>}> : (vector<2xf32>, i32) -> vector<2xf32>
    "spirv.Return"() : () -> ()
  }) : () -> ()
  "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = (f32, i1, vector<4xi32>) -> (), sym_name = "votes"}> ({
  ^bb0(%arg0: f32, %arg1: i1, %arg2: vector<4xi32>):
    %0 = "spirv.GroupNonUniformElect"() <{execution_scope = #spirv.scope<Subgroup>}> : () -> i1
    %1 = "spirv.GroupNonUniformAll"(%arg1) <{execution_scope = #spirv.scope<Subgroup>}> : (i1) -> i1
    %2 = "spirv.GroupNonUniformAny"(%arg1) <{execution_scope = #spirv.scope<Subgroup>}> : (i1) -> i1
    %3 = "spirv.GroupNonUniformAllEqual"(%arg0) <{execution_scope = #spirv.scope<Subgroup>}> : (f32) -> i1
    %4 = "spirv.GroupNonUniformBallot"(%arg1) <{execution_scope = #spirv.scope<Subgroup>}> : (i1) -> vector<4xi32>
    %5 = "spirv.GroupNonUniformBallotFindLSB"(%arg2) <{execution_scope = #spirv.scope<Subgroup>}> : (vector<4xi32>) -> i32
    %6 = "spirv.GroupNonUniformBallotFindMSB"(%arg2) <{execution_scope = #spirv.scope<Subgroup>}> : (vector<4xi32>) -> i32
    %7 = "spirv.GroupNonUniformBallotBitCount"(%arg2) <{execution_scope = #spirv.scope<Subgroup>, group_operation = #spirv.group_operation<Reduce>}> : (vector<4xi32>) -> i32
    "spirv.Return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = (f32, vector<2xf32>) -> (), sym_name = "vectors"}> ({
  ^bb0(%arg10: f32, %arg11: vector<2xf32>):
    %11 = "spirv.Dot"(%arg11, %arg11) : (vector<2xf32>, vector<2xf32>) -> f32
    %12 = "spirv.VectorTimesScalar"(%arg11, %arg10) : (vector<2xf32>, f32) -> vector<2xf32>
    "spirv.Return"() : () -> ()
  }) : () -> ()
  "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = (f32, vector<2xf32>, vector<3xf32>, !spirv.matrix<2 x vector<3xf32>>, !spirv.matrix<3 x vector<2xf32>>) -> (), sym_name = "matrices"}> ({
  ^bb0(%arg5: f32, %arg6: vector<2xf32>, %arg7: vector<3xf32>, %arg8: !spirv.matrix<2 x vector<3xf32>>, %arg9: !spirv.matrix<3 x vector<2xf32>>):
    %6 = "spirv.MatrixTimesScalar"(%arg8, %arg5) : (!spirv.matrix<2 x vector<3xf32>>, f32) -> !spirv.matrix<2 x vector<3xf32>>
    %7 = "spirv.MatrixTimesVector"(%arg8, %arg6) : (!spirv.matrix<2 x vector<3xf32>>, vector<2xf32>) -> vector<3xf32>
    %8 = "spirv.VectorTimesMatrix"(%arg7, %arg8) : (vector<3xf32>, !spirv.matrix<2 x vector<3xf32>>) -> vector<2xf32>
    %9 = "spirv.MatrixTimesMatrix"(%arg9, %arg8) : (!spirv.matrix<3 x vector<2xf32>>, !spirv.matrix<2 x vector<3xf32>>) -> !spirv.matrix<2 x vector<2xf32>>
    %10 = "spirv.Transpose"(%arg8) : (!spirv.matrix<2 x vector<3xf32>>) -> !spirv.matrix<3 x vector<2xf32>>
    "spirv.Return"() : () -> ()
  }) : () -> ()
  "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = (i32, i32, i64, vector<2xi32>, vector<2xi32>) -> (), sym_name = "integer_dots"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: i64, %arg3: vector<2xi32>, %arg4: vector<2xi32>):
    %0 = "spirv.SDot"(%arg3, %arg4) : (vector<2xi32>, vector<2xi32>) -> i64
    %1 = "spirv.UDot"(%arg3, %arg4) : (vector<2xi32>, vector<2xi32>) -> i64
    %2 = "spirv.SUDot"(%arg3, %arg4) : (vector<2xi32>, vector<2xi32>) -> i64
    %3 = "spirv.SDotAccSat"(%arg3, %arg4, %arg2) : (vector<2xi32>, vector<2xi32>, i64) -> i64
    %4 = "spirv.UDotAccSat"(%arg3, %arg4, %arg2) : (vector<2xi32>, vector<2xi32>, i64) -> i64
    %5 = "spirv.SUDotAccSat"(%arg0, %arg1, %arg0) <{format = #spirv.packed_vector_format<PackedVectorFormat4x8Bit>}> : (i32, i32, i32) -> i32
    "spirv.Return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index):
    "scf.for"(%arg0, %arg0, %arg0) ({
    ^bb0(%arg1: index):
      "test.use"(%arg1) : (index) -> ()
      "scf.yield"() : () -> ()
    }) : (index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "spirv.module"() <{addressing_model = #spirv.addressing_model<Logical>, memory_model = #spirv.memory_model<Vulkan>}> ({
    "spirv.ARM.Graph"() <{arg_attrs = [{spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0)>}], entry_point = true, function_type = (!spirv.arm.tensor<2xi8>) -> !spirv.arm.tensor<2xi8>, res_attrs = [{spirv.interface_var_abi = #spirv.interface_var_abi<(1, 0)>}], sym_name = "graph"}> ({
    ^bb0(%arg0: !spirv.arm.tensor<2xi8>):
      "spirv.ARM.GraphOutputs"(%arg0) : (!spirv.arm.tensor<2xi8>) -> ()
    }) : () -> ()
  }) {spirv.target_env = #spirv.target_env<#spirv.vce<v1.6, [GraphARM], []>, #spirv.resource_limits<>>} : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (vector<2xf32>, f32) -> f32, sym_name = "main"}> ({
  ^bb0(%arg0: vector<2xf32>, %arg1: f32):
    %0 = "vector.reduction"(%arg0, %arg1) <{fastmath = #arith.fastmath<none>, kind = #vector.kind<add>}> : (vector<2xf32>, f32) -> f32
    "func.return"(%0) : (f32) -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (i1, index) -> (), sym_name = "unknown"}> ({
  ^bb0(%arg0: i1, %arg1: index):
    "test.region"() ({
      "test.branch"(%arg1)[^bb1] : (index) -> ()
    ^bb1(%1: index):  // pred: ^bb0
      %2 = "arith.addi"(%1, %1) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      "test.end"(%2) : (index) -> ()
    }, {
    }) : () -> ()
    "test.branch"(%arg1)[^bb1] : (index) -> ()
  ^bb1(%0: index):  // pred: ^bb0
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "gpu.module"() <{sym_name = "opencl", targets = [#spirv.target_env<#spirv.vce<v1.3, [Kernel, Addresses, Groups, Int8], []>, #spirv.resource_limits<>>]}> ({
    "gpu.func"() <{function_type = (i32, f32) -> ()}> ({
    ^bb0(%arg0: i32, %arg1: f32):
      "gpu.printf"(%arg0) <{format = "%d"}> : (i32) -> ()
      "gpu.barrier"() : () -> ()
      %0 = "gpu.all_reduce"(%arg1) <{op = #gpu<all_reduce_op add>, uniform}> ({
      }) : (f32) -> f32
      %1 = "gpu.subgroup_reduce"(%arg0) <{cluster_stride = 1 : i32, op = #gpu<all_reduce_op maxui>, uniform}> : (i32) -> i32
      "gpu.return"() : () -> ()
    }) {gpu.kernel, sym_name = "kernel", workgroup_attributions = 0 : i64} : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "llvm.mlir.global"() <{addr_space = 0 : i32, global_type = i32, linkage = #llvm.linkage<external>, sym_name = "sum", visibility_ = 0 : i64}> ({
    %0 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %1 = "llvm.add"(%0, %0) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    "llvm.return"(%1) : (i32) -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "gpu.module"() <{offloadingHandler = #gpu.select_object<0 : i64>, sym_name = "empty", targets = [#spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>]}> ({
  ^bb0:
  }) {note} : () -> ()
  "gpu.binary"() <{objects = [#gpu.object<#spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>, "abc">], offloadingHandler = #gpu.select_object, sym_name = "first"}> : () -> ()
  "gpu.binary"() <{objects = [#gpu.object<#spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>, properties = {level = 2 : i64}, kernels = <[#gpu.kernel_metadata<"a", (i32) -> (), arg_attrs = [{}], metadata = {n = 1 : i64}>, #gpu.kernel_metadata<"z", () -> ()>]>, bin = "abc">], offloadingHandler = #gpu.select_object<#spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>>, sym_name = "chosen"}> : () -> ()
  "gpu.module"() <{sym_name = "kernels"}> ({
    "gpu.func"() <{arg_attrs = [{my.note}], function_type = (f32) -> (), known_block_size = array<i32: 4, 1, 1>, workgroup_attrib_attrs = [{my.align}]}> ({
    ^bb0(%arg50: f32, %arg51: memref<4xf32, #gpu.address_space<workgroup>>, %arg52: memref<f32>):
      %23 = "gpu.thread_id"() <{dimension = #gpu<dim x>, upper_bound = 4 : index}> : () -> index
      %24 = "gpu.block_id"() <{dimension = #gpu<dim y>}> : () -> index
      %25 = "gpu.global_id"() <{dimension = #gpu<dim z>}> : () -> index
      %26 = "gpu.block_dim"() <{dimension = #gpu<dim x>}> : () -> index
      %27 = "gpu.grid_dim"() <{dimension = #gpu<dim x>}> : () -> index
      %28 = "gpu.cluster_id"() <{dimension = #gpu<dim x>}> : () -> index
      %29 = "gpu.cluster_dim"() <{dimension = #gpu<dim x>}> : () -> index
      %30 = "gpu.cluster_block_id"() <{dimension = #gpu<dim x>}> : () -> index
      %31 = "gpu.cluster_dim_blocks"() <{dimension = #gpu<dim x>}> : () -> index
      %32 = "gpu.lane_id"() <{upper_bound = 32 : index}> : () -> index
      %33 = "gpu.subgroup_id"() : () -> index
      %34 = "gpu.num_subgroups"() <{upper_bound = 2 : index}> : () -> index
      %35 = "gpu.subgroup_size"() : () -> index
      %36 = "gpu.dynamic_shared_memory"() : () -> memref<?xi8, #gpu.address_space<workgroup>>
      "gpu.printf"() <{format = "start\0A"}> : () -> ()
      "gpu.printf"(%23, %arg50) <{format = "%d %f"}> : (index, f32) -> ()
      "gpu.return"() : () -> ()
    }) {gpu.kernel, sym_name = "ids", workgroup_attributions = 1 : i64} : () -> ()
    "gpu.func"() <{function_type = (i32, vector<2xf32>, index) -> i32}> ({
    ^bb0(%arg44: i32, %arg45: vector<2xf32>, %arg46: index):
      "gpu.barrier"() : () -> ()
      %13 = "gpu.all_reduce"(%arg44) <{op = #gpu<all_reduce_op xor>, uniform}> ({
      }) : (i32) -> i32
      %14 = "gpu.all_reduce"(%arg44) ({
      ^bb0(%arg48: i32, %arg49: i32):
        "gpu.yield"(%arg49) : (i32) -> ()
      }) : (i32) -> i32
      %15 = "gpu.subgroup_reduce"(%arg45) <{cluster_stride = 1 : i32, op = #gpu<all_reduce_op maximumf>}> : (vector<2xf32>) -> vector<2xf32>
      %16 = "gpu.subgroup_reduce"(%arg44) <{cluster_size = 4 : i32, cluster_stride = 1 : i32, op = #gpu<all_reduce_op add>}> : (i32) -> i32
      %17 = "gpu.subgroup_reduce"(%arg44) <{cluster_size = 4 : i32, cluster_stride = 2 : i32, op = #gpu<all_reduce_op mul>, uniform}> : (i32) -> i32
      %18:2 = "gpu.shuffle"(%arg45, %arg44, %arg44) <{mode = #gpu<shuffle_mode down>}> : (vector<2xf32>, i32, i32) -> (vector<2xf32>, i1)
      %19:2 = "gpu.rotate"(%arg44) <{offset = 1 : i32, width = 8 : i32}> : (i32) -> (i32, i1)
      %20 = "gpu.subgroup_broadcast"(%arg44) <{broadcast_type = #gpu<broadcast first_active_lane>}> : (i32) -> i32
      %21 = "gpu.subgroup_broadcast"(%arg44, %arg44) <{broadcast_type = #gpu<broadcast specific_lane>}> : (i32, i32) -> i32
      "gpu.warp_execute_on_lane_0"(%arg46) <{warp_size = 16 : i64}> ({
        "gpu.yield"() : () -> ()
      }) : (index) -> ()
      %22 = "gpu.warp_execute_on_lane_0"(%arg46, %arg45) <{warp_size = 16 : i64}> ({
      ^bb0(%arg47: vector<32xf32>):
        "gpu.yield"(%arg47) : (vector<32xf32>) -> ()
      }) : (index, vector<2xf32>) -> vector<2xf32>
      "gpu.return"(%13) : (i32) -> ()
    }) {sym_name = "together", workgroup_attributions = 0 : i64} : () -> ()
    "gpu.func"() <{function_type = (memref<8x8xf16>, memref<8x8xf32>, index, f32) -> ()}> ({
    ^bb0(%arg40: memref<8x8xf16>, %arg41: memref<8x8xf32>, %arg42: index, %arg43: f32):
      %6 = "gpu.subgroup_mma_load_matrix"(%arg40, %arg42, %arg42) <{leadDimension = 8 : index}> : (memref<8x8xf16>, index, index) -> !gpu.mma_matrix<8x4xf16, "AOp">
      %7 = "gpu.subgroup_mma_load_matrix"(%arg40, %arg42, %arg42) <{leadDimension = 8 : index, transpose}> : (memref<8x8xf16>, index, index) -> !gpu.mma_matrix<4x2xf16, "BOp">
      %8 = "gpu.subgroup_mma_constant_matrix"(%arg43) : (f32) -> !gpu.mma_matrix<8x2xf32, "COp">
      %9 = "gpu.subgroup_mma_compute"(%6, %7, %8) <{b_transpose}> : (!gpu.mma_matrix<8x4xf16, "AOp">, !gpu.mma_matrix<4x2xf16, "BOp">, !gpu.mma_matrix<8x2xf32, "COp">) -> !gpu.mma_matrix<8x2xf32, "COp">
      %10 = "gpu.subgroup_mma_elementwise"(%9, %8) <{opType = #gpu<mma_element_wise subf>}> : (!gpu.mma_matrix<8x2xf32, "COp">, !gpu.mma_matrix<8x2xf32, "COp">) -> !gpu.mma_matrix<8x2xf32, "COp">
      %11 = "gpu.subgroup_mma_extract_thread_local"(%10, %arg42) : (!gpu.mma_matrix<8x2xf32, "COp">, index) -> f32
      %12 = "gpu.subgroup_mma_insert_thread_local"(%11, %10, %arg42) : (f32, !gpu.mma_matrix<8x2xf32, "COp">, index) -> !gpu.mma_matrix<8x2xf32, "COp">
      "gpu.subgroup_mma_store_matrix"(%12, %arg41, %arg42, %arg42) <{leadDimension = 8 : index}> : (!gpu.mma_matrix<8x2xf32, "COp">, memref<8x8xf32>, index, index) -> ()
      "gpu.return"() : () -> ()
    }) {sym_name = "matrices", workgroup_attributions = 0 : i64} : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (index, i32, f32, !gpu.async.token) -> (), sym_name = "launches"}> ({
  ^bb0(%arg4: index, %arg5: i32, %arg6: f32, %arg7: !gpu.async.token):
    "gpu.launch"(%arg4, %arg4, %arg4, %arg4, %arg4, %arg4) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0>}> ({
    ^bb0(%arg28: index, %arg29: index, %arg30: index, %arg31: index, %arg32: index, %arg33: index, %arg34: index, %arg35: index, %arg36: index, %arg37: index, %arg38: index, %arg39: index):
      "gpu.terminator"() : () -> ()
    }) {workgroup_attributions = 0 : i64} : (index, index, index, index, index, index) -> ()
    %4 = "gpu.launch"(%arg7, %arg4, %arg4, %arg4, %arg4, %arg4, %arg4, %arg4, %arg4, %arg4, %arg5) <{function = @mine, module = @kernels, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1>}> ({
    ^bb0(%arg8: index, %arg9: index, %arg10: index, %arg11: index, %arg12: index, %arg13: index, %arg14: index, %arg15: index, %arg16: index, %arg17: index, %arg18: index, %arg19: index, %arg20: index, %arg21: index, %arg22: index, %arg23: index, %arg24: index, %arg25: index, %arg26: memref<2xf32>, %arg27: memref<f32>):
      "gpu.terminator"() : () -> ()
    }) {note, workgroup_attributions = 1 : i64} : (!gpu.async.token, index, index, index, index, index, index, index, index, index, i32) -> !gpu.async.token
    "gpu.launch_func"(%arg4, %arg4, %arg4, %arg4, %arg4, %arg4, %arg6) <{kernel = @kernels::@ids, operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 1, 0>}> : (index, index, index, index, index, index, f32) -> ()
    %5 = "gpu.launch_func"(%4, %arg5, %arg5, %arg5, %arg5, %arg5, %arg5, %arg5, %arg5, %arg5, %arg5) <{kernel = @first::@any, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0>}> : (!gpu.async.token, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> !gpu.async.token
    "gpu.launch_func"(%arg4, %arg4, %arg4, %arg4, %arg4, %arg4, %arg5) <{kernel = @first::@any, operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 1>}> : (index, index, index, index, index, index, i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (index, i32, f32, memref<*xf32>) -> (), sym_name = "memory"}> ({
  ^bb0(%arg0: index, %arg1: i32, %arg2: f32, %arg3: memref<*xf32>):
    "gpu.set_default_device"(%arg1) : (i32) -> ()
    "gpu.host_register"(%arg3) : (memref<*xf32>) -> ()
    %0 = "gpu.wait"() : () -> !gpu.async.token
    %1:2 = "gpu.alloc"(%0, %arg0) <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (!gpu.async.token, index) -> (memref<?xf32>, !gpu.async.token)
    %2 = "gpu.alloc"(%arg0) <{hostShared, operandSegmentSizes = array<i32: 0, 0, 1>}> : (index) -> memref<4xf32, strided<[?]>>
    %3 = "gpu.memset"(%0, %1#1, %1#0, %arg2) : (!gpu.async.token, !gpu.async.token, memref<?xf32>, f32) -> !gpu.async.token
    "gpu.memcpy"(%3, %2, %1#0) : (!gpu.async.token, memref<4xf32, strided<[?]>>, memref<?xf32>) -> ()
    "gpu.dealloc"(%1#0) : (memref<?xf32>) -> ()
    "gpu.wait"(%3) : (!gpu.async.token) -> ()
    "gpu.host_unregister"(%arg3) : (memref<*xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "mappings", sym_visibility = "private"}> ({
  }) {ids = [#gpu.block<x>, #gpu.warpgroup<y>, #gpu.warp<z>, #gpu.thread<linear_dim_9>, #gpu.lane<linear_dim_0>], others = [#gpu.mask<240>, #gpu.memory_space<private>, #gpu.kernel_table<>, #gpu.loop_dim_map<processor = thread_y, map = (d0) -> (d0 * 2), bound = (d0) -> (d0)>]} : () -> ()
}) {gpu.container_module} : () -> ()

// -----
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
#map3 = affine_map<(d0, d1) -> (0, d0)>
#map4 = affine_map<(d0) -> (d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (f32, vector<4xf32>, vector<2x4xf32>, vector<f32>, vector<[8]xf32>, index) -> (), sym_name = "lanes"}> ({
  ^bb0(%arg14: f32, %arg15: vector<4xf32>, %arg16: vector<2x4xf32>, %arg17: vector<f32>, %arg18: vector<[8]xf32>, %arg19: index):
    %23 = "vector.broadcast"(%arg14) : (f32) -> vector<2x4xf32>
    %24 = "vector.extract"(%arg16, %arg19) <{static_position = array<i64: -9223372036854775808, 3>}> : (vector<2x4xf32>, index) -> f32
    %25 = "vector.extract"(%arg17) <{static_position = array<i64>}> : (vector<f32>) -> f32
    %26 = "vector.insert"(%arg15, %arg16) <{static_position = array<i64: -1>}> : (vector<4xf32>, vector<2x4xf32>) -> vector<2x4xf32>
    %27 = "vector.from_elements"(%arg14, %24) : (f32, f32) -> vector<2x1xf32>
    %28:4 = "vector.to_elements"(%arg15) : (vector<4xf32>) -> (f32, f32, f32, f32)
    %29 = "vector.shuffle"(%arg15, %arg15) <{mask = array<i64: 7, -1, 0>}> : (vector<4xf32>, vector<4xf32>) -> vector<3xf32>
    %30 = "vector.interleave"(%arg17, %arg17) : (vector<f32>, vector<f32>) -> vector<2xf32>
    %31:2 = "vector.deinterleave"(%arg16) : (vector<2x4xf32>) -> (vector<2x2xf32>, vector<2x2xf32>)
    %32 = "vector.extract_strided_slice"(%arg16) <{offsets = [1], sizes = [1], strides = [1]}> : (vector<2x4xf32>) -> vector<1x4xf32>
    %33 = "vector.insert_strided_slice"(%30, %arg16) <{offsets = [1, 2], strides = [1]}> : (vector<2xf32>, vector<2x4xf32>) -> vector<2x4xf32>
    %34 = "vector.scalable.extract"(%arg18) <{pos = 4 : i64}> : (vector<[8]xf32>) -> vector<4xf32>
    %35 = "vector.scalable.insert"(%arg15, %arg18) <{pos = 0 : i64}> : (vector<4xf32>, vector<[8]xf32>) -> vector<[8]xf32>
    %36 = "vector.step"() : () -> vector<[4]xindex>
    %37 = "vector.vscale"() : () -> index
    %38 = "vector.shape_cast"(%arg16) : (vector<2x4xf32>) -> vector<8xf32>
    %39 = "vector.bitcast"(%arg16) : (vector<2x4xf32>) -> vector<2x16xi8>
    %40 = "vector.transpose"(%arg16) <{permutation = array<i64: 1, 0>}> : (vector<2x4xf32>) -> vector<4x2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (f32, vector<4xf32>, vector<4x4xf32>) -> (), sym_name = "arithmetic"}> ({
  ^bb0(%arg11: f32, %arg12: vector<4xf32>, %arg13: vector<4x4xf32>):
    %15 = "vector.fma"(%arg12, %arg12, %arg12) : (vector<4xf32>, vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    %16 = "vector.reduction"(%arg12) <{fastmath = #arith.fastmath<none>, kind = #vector.kind<maxnumf>}> : (vector<4xf32>) -> f32
    %17 = "vector.reduction"(%arg12, %arg11) <{fastmath = #arith.fastmath<reassoc>, kind = #vector.kind<add>}> : (vector<4xf32>, f32) -> f32
    %18 = "vector.multi_reduction"(%arg13, %arg12) <{kind = #vector.kind<mul>, reduction_dims = array<i64: 0>}> : (vector<4x4xf32>, vector<4xf32>) -> vector<4xf32>
    %19:2 = "vector.scan"(%arg13, %arg12) <{inclusive = true, kind = #vector.kind<add>, reduction_dim = 1 : i64}> : (vector<4x4xf32>, vector<4xf32>) -> (vector<4x4xf32>, vector<4xf32>)
    %20 = "vector.outerproduct"(%arg12, %arg11) <{kind = #vector.kind<add>}> : (vector<4xf32>, f32) -> vector<4xf32>
    %21 = "vector.outerproduct"(%arg12, %arg12, %arg13) <{kind = #vector.kind<minimumf>}> : (vector<4xf32>, vector<4xf32>, vector<4x4xf32>) -> vector<4x4xf32>
    %22 = "vector.contract"(%arg13, %arg12, %arg12) <{indexing_maps = [#map, #map1, #map2], iterator_types = [#vector.iterator_type<parallel>, #vector.iterator_type<reduction>], kind = #vector.kind<add>}> {note} : (vector<4x4xf32>, vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<8x8xf32>, tensor<?xf32>, index, f32, vector<4xf32>, vector<4xi1>, vector<4xi32>) -> (), sym_name = "memory"}> ({
  ^bb0(%arg4: memref<8x8xf32>, %arg5: tensor<?xf32>, %arg6: index, %arg7: f32, %arg8: vector<4xf32>, %arg9: vector<4xi1>, %arg10: vector<4xi32>):
    %7 = "vector.load"(%arg4, %arg6, %arg6) <{alignment = 16 : i64, nontemporal = true}> : (memref<8x8xf32>, index, index) -> vector<4xf32>
    "vector.store"(%arg8, %arg4, %arg6, %arg6) : (vector<4xf32>, memref<8x8xf32>, index, index) -> ()
    %8 = "vector.maskedload"(%arg4, %arg6, %arg6, %arg9, %arg8) : (memref<8x8xf32>, index, index, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    "vector.maskedstore"(%arg4, %arg6, %arg6, %arg9, %arg8) : (memref<8x8xf32>, index, index, vector<4xi1>, vector<4xf32>) -> ()
    %9 = "vector.expandload"(%arg4, %arg6, %arg6, %arg9, %arg8) : (memref<8x8xf32>, index, index, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    "vector.compressstore"(%arg4, %arg6, %arg6, %arg9, %arg8) : (memref<8x8xf32>, index, index, vector<4xi1>, vector<4xf32>) -> ()
    %10 = "vector.gather"(%arg5, %arg6, %arg10, %arg9, %arg8) : (tensor<?xf32>, index, vector<4xi32>, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    "vector.scatter"(%arg4, %arg6, %arg6, %arg10, %arg9, %arg8) : (memref<8x8xf32>, index, index, vector<4xi32>, vector<4xi1>, vector<4xf32>) -> ()
    %11 = "vector.scatter"(%arg5, %arg6, %arg10, %arg9, %arg8) : (tensor<?xf32>, index, vector<4xi32>, vector<4xi1>, vector<4xf32>) -> tensor<?xf32>
    %12 = "vector.transfer_read"(%arg4, %arg6, %arg6, %arg7, %arg9) <{in_bounds = [true, false], operandSegmentSizes = array<i32: 1, 2, 1, 1>, permutation_map = #map3}> : (memref<8x8xf32>, index, index, f32, vector<4xi1>) -> vector<2x4xf32>
    "vector.transfer_write"(%arg8, %arg4, %arg6, %arg6) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 2, 0>, permutation_map = #map1}> : (vector<4xf32>, memref<8x8xf32>, index, index) -> ()
    %13 = "vector.transfer_write"(%arg8, %arg5, %arg6, %arg9) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 1>, permutation_map = #map4}> : (vector<4xf32>, tensor<?xf32>, index, vector<4xi1>) -> tensor<?xf32>
    %14 = "vector.type_cast"(%arg4) : (memref<8x8xf32>) -> memref<vector<8x8xf32>>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?xf32>, index, f32, vector<4xf32>) -> (), sym_name = "masks"}> ({
  ^bb0(%arg0: tensor<?xf32>, %arg1: index, %arg2: f32, %arg3: vector<4xf32>):
    %0 = "vector.constant_mask"() <{mask_dim_sizes = array<i64: 3>}> : () -> vector<4xi1>
    %1 = "vector.create_mask"(%arg1, %arg1) : (index, index) -> vector<2x4xi1>
    %2 = "vector.mask"(%0) ({
      %6 = "vector.reduction"(%arg3) <{fastmath = #arith.fastmath<none>, kind = #vector.kind<add>}> : (vector<4xf32>) -> f32
      "vector.yield"(%6) : (f32) -> ()
    }) : (vector<4xi1>) -> f32
    %3 = "vector.mask"(%0, %arg3) ({
      %5 = "vector.transfer_read"(%arg0, %arg1, %arg2) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = #map4}> : (tensor<?xf32>, index, f32) -> vector<4xf32>
      "vector.yield"(%5) : (vector<4xf32>) -> ()
    }) : (vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    %4 = "vector.mask"(%0) ({
      "vector.yield"(%arg3) : (vector<4xf32>) -> ()
    }) : (vector<4xi1>) -> vector<4xf32>
    "vector.mask"(%0) ({
      "vector.yield"() : () -> ()
    }) : (vector<4xi1>) -> ()
    "vector.print"(%arg3) <{punctuation = #vector.punctuation<comma>}> : (vector<4xf32>) -> ()
    "vector.print"() <{punctuation = #vector.punctuation<newline>, stringLiteral = "done"}> : () -> ()
    "vector.print"() <{punctuation = #vector.punctuation<newline>}> : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> i32, sym_name = "callee", sym_visibility = "private"}> ({
  }) : () -> ()
  "func.func"() <{function_type = (i32) -> i32, sym_name = "caller"}> ({
  ^bb0(%arg0: i32):
    %0 = "func.constant"() <{value = @callee}> : () -> ((i32) -> i32)
    %1 = "func.call_indirect"(%0, %arg0) : ((i32) -> i32, i32) -> i32
    "func.return"(%1) : (i32) -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "spirv.module"() <{addressing_model = #spirv.addressing_model<Logical>, memory_model = #spirv.memory_model<GLSL450>, sym_name = "named", vce_triple = #spirv.vce<v1.0, [Shader], []>}> ({
    "spirv.SpecConstant"() <{default_value = 1 : i32, sym_name = "size"}> {spec_id = 3 : i64} : () -> ()
    "spirv.SpecConstantComposite"() <{constituents = [@size, @size], sym_name = "pair", type = vector<2xi32>}> : () -> ()
    "spirv.EXT.SpecConstantCompositeReplicate"() <{constituent = @size, sym_name = "four", type = vector<4xi32>}> : () -> ()
    "spirv.GlobalVariable"() <{initializer = @size, sym_name = "own", type = !spirv.ptr<i32, Private>}> : () -> ()
    "spirv.GlobalVariable"() <{binding = 2 : i32, descriptor_set = 1 : i32, sym_name = "bound", type = !spirv.ptr<i32, Uniform>}> {aliased} : () -> ()
    "spirv.GlobalVariable"() <{binding = 0 : i32, built_in = "LocalInvocationIndex", sym_name = "id", type = !spirv.ptr<i32, Input>}> : () -> ()
    "spirv.func"() <{function_control = #spirv.function_control<Inline|Const>, function_type = (i32) -> i32, linkage_attributes = #spirv.linkage_attributes<linkage_name = "f", linkage_type = <Import>>, sym_name = "imported"}> ({
    }) : () -> ()
    "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = () -> (), sym_name = "main"}> ({
      %1 = "spirv.mlir.addressof"() <{variable = @id}> : () -> !spirv.ptr<i32, Input>
      %2 = "spirv.mlir.referenceof"() <{spec_const = @size}> : () -> i32
      %3 = "spirv.SpecConstantOperation"() ({
        %9 = "spirv.IMul"(%2, %2) : (i32, i32) -> i32
        "spirv.mlir.yield"(%9) : (i32) -> ()
      }) : () -> i32
      %4 = "spirv.Constant"() <{value = dense<[[1], [2]]> : tensor<2x1xi32>}> : () -> !spirv.array<2 x !spirv.array<1 x i32>>
      %5 = "spirv.Constant"() <{value = [dense<1.000000e+00> : vector<2xf32>]}> : () -> !spirv.array<1 x vector<2xf32>>
      %6 = "spirv.Constant"() <{value = dense<2> : !spirv.coopmatrix<2x2xi32, Subgroup, MatrixB>}> : () -> !spirv.coopmatrix<2x2xi32, Subgroup, MatrixB>
      %7 = "spirv.EXT.ConstantCompositeReplicate"() <{value = [1 : i32, 2 : i32]}> : () -> !spirv.array<3 x !spirv.array<2 x i32>>
      %8 = "spirv.Undef"() : () -> f32
      "spirv.Return"() : () -> ()
    }) : () -> ()
    "spirv.EntryPoint"() <{execution_model = #spirv.execution_model<GLCompute>, fn = @main, interface = [@id]}> : () -> ()
    "spirv.ExecutionMode"() <{execution_mode = #spirv.execution_mode<LocalSize>, fn = @main, values = [4 : i32, 2 : i32, 1 : i32]}> : () -> ()
    "spirv.ARM.Graph"() <{function_type = (!spirv.arm.tensor<2xi8>) -> (!spirv.arm.tensor<2xi8>, !spirv.arm.tensor<3xi8>), sym_name = "graph"}> ({
    ^bb0(%arg0: !spirv.arm.tensor<2xi8>):
      %0 = "spirv.ARM.GraphConstant"() <{graph_constant_id = 7 : i32}> : () -> !spirv.arm.tensor<3xi8>
      "spirv.ARM.GraphOutputs"(%arg0, %0) : (!spirv.arm.tensor<2xi8>, !spirv.arm.tensor<3xi8>) -> ()
    }) : () -> ()
    "spirv.ARM.GraphEntryPoint"() <{fn = @graph, interface = [@bound]}> : () -> ()
  }) {a.b} : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = (i32, i32, f32, !spirv.ptr<i32, Workgroup>, !spirv.ptr<f32, Workgroup>) -> (), sym_name = "atomics"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32, %arg3: !spirv.ptr<i32, Workgroup>, %arg4: !spirv.ptr<f32, Workgroup>):
    %0 = "spirv.AtomicAnd"(%arg3, %arg0) <{memory_scope = #spirv.scope<Device>, semantics = #spirv.memory_semantics<None>}> : (!spirv.ptr<i32, Workgroup>, i32) -> i32
    %1 = "spirv.AtomicOr"(%arg3, %arg0) <{memory_scope = #spirv.scope<Device>, semantics = #spirv.memory_semantics<None>}> : (!spirv.ptr<i32, Workgroup>, i32) -> i32
    %2 = "spirv.AtomicXor"(%arg3, %arg0) <{memory_scope = #spirv.scope<Device>, semantics = #spirv.memory_semantics<None>}> : (!spirv.ptr<i32, Workgroup>, i32) -> i32
    %3 = "spirv.AtomicIAdd"(%arg3, %arg0) <{memory_scope = #spirv.scope<Device>, semantics = #spirv.memory_semantics<None>}> : (!spirv.ptr<i32, Workgroup>, i32) -> i32
    %4 = "spirv.AtomicISub"(%arg3, %arg0) <{memory_scope = #spirv.scope<Device>, semantics = #spirv.memory_semantics<None>}> : (!spirv.ptr<i32, Workgroup>, i32) -> i32
    %5 = "spirv.AtomicSMax"(%arg3, %arg0) <{memory_scope = #spirv.scope<Device>, semantics = #spirv.memory_semantics<None>}> : (!spirv.ptr<i32, Workgroup>, i32) -> i32
    %6 = "spirv.AtomicSMin"(%arg3, %arg0) <{memory_scope = #spirv.scope<Device>, semantics = #spirv.memory_semantics<None>}> : (!spirv.ptr<i32, Workgroup>, i32) -> i32
    %7 = "spirv.AtomicUMax"(%arg3, %arg0) <{memory_scope = #spirv.scope<Device>, semantics = #spirv.memory_semantics<None>}> : (!spirv.ptr<i32, Workgroup>, i32) -> i32
    %8 = "spirv.AtomicUMin"(%arg3, %arg0) <{memory_scope = #spirv.scope<Device>, semantics = #spirv.memory_semantics<None>}> : (!spirv.ptr<i32, Workgroup>, i32) -> i32
    %9 = "spirv.AtomicExchange"(%arg3, %arg0) <{memory_scope = #spirv.scope<Device>, semantics = #spirv.memory_semantics<None>}> : (!spirv.ptr<i32, Workgroup>, i32) -> i32
    %10 = "spirv.AtomicIIncrement"(%arg3) <{memory_scope = #spirv.scope<Workgroup>, semantics = #spirv.memory_semantics<Release>}> : (!spirv.ptr<i32, Workgroup>) -> i32
    %11 = "spirv.AtomicIDecrement"(%arg3) <{memory_scope = #spirv.scope<Workgroup>, semantics = #spirv.memory_semantics<Release>}> : (!spirv.ptr<i32, Workgroup>) -> i32
    %12 = "spirv.AtomicCompareExchange"(%arg3, %arg0, %arg1) <{equal_semantics = #spirv.memory_semantics<AcquireRelease>, memory_scope = #spirv.scope<Device>, unequal_semantics = #spirv.memory_semantics<Acquire>}> : (!spirv.ptr<i32, Workgroup>, i32, i32) -> i32
    %13 = "spirv.AtomicCompareExchangeWeak"(%arg3, %arg0, %arg1) <{equal_semantics = #spirv.memory_semantics<AcquireRelease>, memory_scope = #spirv.scope<Device>, unequal_semantics = #spirv.memory_semantics<Acquire>}> : (!spirv.ptr<i32, Workgroup>, i32, i32) -> i32
    %14 = "spirv.EXT.AtomicFAdd"(%arg4, %arg2) <{memory_scope = #spirv.scope<Device>, semantics = #spirv.memory_semantics<SequentiallyConsistent>}> : (!spirv.ptr<f32, Workgroup>, f32) -> f32
    "spirv.Return"() : () -> ()
  }) : () -> ()
  "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = () -> (), sym_name = "barriers"}> ({
    "spirv.ControlBarrier"() <{execution_scope = #spirv.scope<Workgroup>, memory_scope = #spirv.scope<Device>, memory_semantics = #spirv.memory_semantics<AcquireRelease|WorkgroupMemory>}> : () -> ()
    "spirv.MemoryBarrier"() <{memory_scope = #spirv.scope<Device>, memory_semantics = #spirv.memory_semantics<Acquire|UniformMemory>}> : () -> ()
    "spirv.INTEL.ControlBarrierArrive"() <{execution_scope = #spirv.scope<Workgroup>, memory_scope = #spirv.scope<Workgroup>, memory_semantics = #spirv.memory_semantics<None>}> : () -> ()
    "spirv.INTEL.ControlBarrierWait"() <{execution_scope = #spirv.scope<Workgroup>, memory_scope = #spirv.scope<Workgroup>, memory_semantics = #spirv.memory_semantics<None>}> : () -> ()
    "spirv.Return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
#map = affine_map<(d0, d1) -> (d1, d0)>
"builtin.module"() ({
  "memref.global"() <{sym_name = "external", type = memref<2xi32>}> : () -> ()
  "memref.global"() <{alignment = 16 : i64, initial_value, sym_name = "scratch", sym_visibility = "private", type = memref<2x3xf32>}> : () -> ()
  "memref.global"() <{constant, initial_value = dense<[1, 2, 3]> : tensor<3xi8>, sym_name = "table", sym_visibility = "private", type = memref<3xi8>}> : () -> ()
  "func.func"() <{function_type = (index) -> (), sym_name = "allocation"}> ({
  ^bb0(%arg10: index):
    %19 = "memref.alloc"(%arg10) <{alignment = 8 : i64, operandSegmentSizes = array<i32: 1, 0>}> : (index) -> memref<?xf32>
    %20 = "memref.alloca"(%arg10) <{operandSegmentSizes = array<i32: 0, 1>}> : (index) -> memref<4xf32, strided<[1], offset: ?>>
    %21 = "memref.realloc"(%19, %arg10) : (memref<?xf32>, index) -> memref<?xf32>
    %22 = "memref.realloc"(%21) : (memref<?xf32>) -> memref<8xf32>
    "memref.dealloc"(%22) : (memref<8xf32>) -> ()
    %23 = "memref.get_global"() <{name = @table}> : () -> memref<3xi8>
    "memref.alloca_scope"() ({
      %25 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<i1>
      "memref.alloca_scope.return"() : () -> ()
    }) : () -> ()
    %24 = "memref.alloca_scope"() ({
      "memref.alloca_scope.return"(%arg10) : (index) -> ()
    }) : () -> index
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<4x4xi32>, memref<i32>, index) -> (), sym_name = "access"}> ({
  ^bb0(%arg6: memref<4x4xi32>, %arg7: memref<i32>, %arg8: index):
    %16 = "memref.load"(%arg6, %arg8, %arg8) <{nontemporal = true}> : (memref<4x4xi32>, index, index) -> i32
    "memref.store"(%16, %arg7) <{alignment = 4 : i64}> : (i32, memref<i32>) -> ()
    %17 = "memref.atomic_rmw"(%16, %arg6, %arg8, %arg8) <{kind = 7 : i64}> : (i32, memref<4x4xi32>, index, index) -> i32
    %18 = "memref.generic_atomic_rmw"(%arg6, %arg8, %arg8) ({
    ^bb0(%arg9: i32):
      "memref.atomic_yield"(%arg9) : (i32) -> ()
    }) {note} : (memref<4x4xi32>, index, index) -> i32
    "memref.copy"(%arg6, %arg6) : (memref<4x4xi32>, memref<4x4xi32>) -> ()
    "memref.prefetch"(%arg6, %arg8, %arg8) <{isDataCache = false, isWrite = true, localityHint = 2 : i32}> : (memref<4x4xi32>, index, index) -> ()
    "memref.prefetch"(%arg7) <{isDataCache = true, isWrite = false, localityHint = 0 : i32}> : (memref<i32>) -> ()
    "memref.dma_start"(%arg6, %arg8, %arg8, %arg6, %arg8, %arg8, %arg8, %arg7) : (memref<4x4xi32>, index, index, memref<4x4xi32>, index, index, index, memref<i32>) -> ()
    "memref.dma_start"(%arg7, %arg6, %arg8, %arg8, %arg8, %arg7, %arg8, %arg8) : (memref<i32>, memref<4x4xi32>, index, index, index, memref<i32>, index, index) -> ()
    "memref.dma_wait"(%arg7, %arg8) : (memref<i32>, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<?x2xf32>, index) -> (), sym_name = "queries"}> ({
  ^bb0(%arg4: memref<?x2xf32>, %arg5: index):
    %10 = "memref.dim"(%arg4, %arg5) : (memref<?x2xf32>, index) -> index
    %11 = "memref.rank"(%arg4) : (memref<?x2xf32>) -> index
    %12 = "memref.extract_aligned_pointer_as_index"(%arg4) : (memref<?x2xf32>) -> index
    %13:6 = "memref.extract_strided_metadata"(%arg4) : (memref<?x2xf32>) -> (memref<f32>, index, index, index, index, index)
    %14 = "memref.assume_alignment"(%arg4) <{alignment = 32 : i32}> : (memref<?x2xf32>) -> memref<?x2xf32>
    %15:2 = "memref.distinct_objects"(%arg4, %14) : (memref<?x2xf32>, memref<?x2xf32>) -> (memref<?x2xf32>, memref<?x2xf32>)
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<4x6xf32>, memref<?xi8>, memref<1xi32>, index) -> (), sym_name = "views"}> ({
  ^bb0(%arg0: memref<4x6xf32>, %arg1: memref<?xi8>, %arg2: memref<1xi32>, %arg3: index):
    %0 = "memref.cast"(%arg0) : (memref<4x6xf32>) -> memref<*xf32>
    %1 = "memref.memory_space_cast"(%arg0) : (memref<4x6xf32>) -> memref<4x6xf32, 3>
    %2 = "memref.reinterpret_cast"(%0, %arg3, %arg3, %arg3) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: 2, -9223372036854775808>, static_strides = array<i64: -9223372036854775808, 1>}> : (memref<*xf32>, index, index, index) -> memref<2x?xf32, strided<[?, 1], offset: ?>>
    %3 = "memref.subview"(%arg0, %arg3) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>, static_offsets = array<i64: 1, -9223372036854775808>, static_sizes = array<i64: 1, 3>, static_strides = array<i64: 1, 2>}> : (memref<4x6xf32>, index) -> memref<3xf32, strided<[2], offset: ?>>
    %4 = "memref.view"(%arg1, %arg3, %arg3) : (memref<?xi8>, index, index) -> memref<?x2xf64>
    %5 = "memref.transpose"(%arg0) <{permutation = #map}> : (memref<4x6xf32>) -> memref<6x4xf32, strided<[1, 6]>>
    %6 = "memref.reshape"(%arg0, %arg2) : (memref<4x6xf32>, memref<1xi32>) -> memref<?xf32>
    %7 = "memref.expand_shape"(%6, %arg3) <{reassociation = [[0, 1]], static_output_shape = array<i64: -9223372036854775808, 3>}> : (memref<?xf32>, index) -> memref<?x3xf32>
    %8 = "memref.expand_shape"(%5) <{reassociation = [[0, 1], [2]], static_output_shape = array<i64: 2, 3, 4>}> : (memref<6x4xf32, strided<[1, 6]>>) -> memref<2x3x4xf32, strided<[3, 1, 6]>>
    %9 = "memref.collapse_shape"(%8) <{reassociation = [[0, 1], [2]]}> : (memref<2x3x4xf32, strided<[3, 1, 6]>>) -> memref<6x4xf32, strided<[1, 6]>>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "llvm.mlir.global"() <{addr_space = 3 : i32, alignment = 8 : i64, constant, global_type = !llvm.array<2 x i32>, linkage = #llvm.linkage<private>, sym_name = "table", value = dense<[1, 2]> : tensor<2xi32>, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.mlir.global"() <{addr_space = 0 : i32, global_type = !llvm.struct<packed (ptr<1>, array<0 x struct<()>>)>, linkage = #llvm.linkage<internal>, sym_name = "unset", visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<i32 (ptr, ...)>, linkage = #llvm.linkage<external>, sym_name = "printf", visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<spir_funccc>, arg_attrs = [{llvm.noalias}, {}], function_type = !llvm.func<void (ptr, i32)>, linkage = #llvm.linkage<internal>, no_inline, sym_name = "all", visibility_ = 0 : i64}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: i32):
    %0 = "llvm.mlir.zero"() : () -> !llvm.ptr
    %1 = "llvm.mlir.addressof"() <{global_name = @table}> : () -> !llvm.ptr<3>
    %2 = "llvm.call"(%arg0, %arg1) <{CConv = #llvm.cconv<ccc>, TailCallKind = #llvm.tailcallkind<none>, callee = @printf, fastmathFlags = #llvm.fastmath<none>, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 2, 0>, var_callee_type = !llvm.func<i32 (ptr, ...)>}> : (!llvm.ptr, i32) -> i32
    %3 = "llvm.icmp"(%arg0, %0) <{predicate = 0 : i64}> : (!llvm.ptr, !llvm.ptr) -> i1
    %4 = "llvm.getelementptr"(%arg0, %arg1) <{elem_type = !llvm.struct<(i8, array<4 x f32>)>, noWrapFlags = 0 : i32, rawConstantIndices = array<i32: -1, 1, -2147483648>}> : (!llvm.ptr, i32) -> !llvm.ptr
    "llvm.switch"(%arg1, %arg1)[^bb2, ^bb1] <{case_operand_segments = array<i32: 1>, case_values = dense<-3> : vector<1xi32>, operandSegmentSizes = array<i32: 1, 0, 1>}> : (i32, i32) -> ()
  ^bb1(%5: i32):  // pred: ^bb0
    "llvm.switch"(%5)[^bb2] <{case_operand_segments = array<i32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
  ^bb2:  // 2 preds: ^bb0, ^bb1
    "llvm.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
#map = affine_map<(d0) -> (d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<8xf32, #spirv.storage_class<StorageBuffer>>) -> (), sym_name = "converted"}> ({
  ^bb0(%arg0: memref<8xf32, #spirv.storage_class<StorageBuffer>>):
    %0 = "test.index"() : () -> index
    %1 = "affine.vector_load"(%arg0, %0) <{map = #map}> : (memref<8xf32, #spirv.storage_class<StorageBuffer>>, index) -> vector<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  %0 = "builtin.unrealized_conversion_cast"(%1) : (i32) -> i64
  %1 = "builtin.unrealized_conversion_cast"(%0) : (i64) -> i32
  %2 = "arith.index_cast"(%1) : (i32) -> index
  "test.use"(%2) : (index) -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = (i32, !spirv.ptr<f32, Workgroup>, !spirv.coopmatrix<8x4xf32, Subgroup, MatrixA>, !spirv.coopmatrix<4x8xf32, Subgroup, MatrixB>, !spirv.coopmatrix<8x8xf32, Subgroup, MatrixAcc>) -> (), sym_name = "cooperative"}> ({
  ^bb0(%arg18: i32, %arg19: !spirv.ptr<f32, Workgroup>, %arg20: !spirv.coopmatrix<8x4xf32, Subgroup, MatrixA>, %arg21: !spirv.coopmatrix<4x8xf32, Subgroup, MatrixB>, %arg22: !spirv.coopmatrix<8x8xf32, Subgroup, MatrixAcc>):
    %11 = "spirv.KHR.CooperativeMatrixLength"() <{cooperative_matrix_type = !spirv.coopmatrix<8x4xf32, Subgroup, MatrixA>}> : () -> i32
    %12 = "spirv.KHR.CooperativeMatrixLoad"(%arg19, %arg18) <{alignment = 16 : i32, matrix_layout = #spirv.coop_matrix_layout_khr<RowMajor>, memory_operand = #spirv.memory_access<Aligned>}> : (!spirv.ptr<f32, Workgroup>, i32) -> !spirv.coopmatrix<8x4xf32, Subgroup, MatrixA>
    "spirv.KHR.CooperativeMatrixStore"(%arg19, %arg22, %arg18) <{matrix_layout = #spirv.coop_matrix_layout_khr<ColumnMajor>}> : (!spirv.ptr<f32, Workgroup>, !spirv.coopmatrix<8x8xf32, Subgroup, MatrixAcc>, i32) -> ()
    %13 = "spirv.KHR.CooperativeMatrixMulAdd"(%arg20, %arg21, %arg22) : (!spirv.coopmatrix<8x4xf32, Subgroup, MatrixA>, !spirv.coopmatrix<4x8xf32, Subgroup, MatrixB>, !spirv.coopmatrix<8x8xf32, Subgroup, MatrixAcc>) -> !spirv.coopmatrix<8x8xf32, Subgroup, MatrixAcc>
    "spirv.Return"() : () -> ()
  }) : () -> ()
  "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = (f32, vector<2xi32>, vector<2xf32>, vector<3xf32>, vector<4xf32>, !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>) -> (), sym_name = "images"}> ({
  ^bb0(%arg10: f32, %arg11: vector<2xi32>, %arg12: vector<2xf32>, %arg13: vector<3xf32>, %arg14: vector<4xf32>, %arg15: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, %arg16: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, %arg17: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>):
    %3 = "spirv.Image"(%arg17) : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>) -> !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>
    %4 = "spirv.ImageQuerySize"(%arg15) : (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>) -> vector<2xi32>
    %5 = "spirv.ImageRead"(%arg15, %arg11) : (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, vector<2xi32>) -> vector<4xf32>
    "spirv.ImageWrite"(%arg15, %arg11, %arg14) <{image_operands = #spirv.image_operands<NonPrivateTexel>}> : (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, vector<2xi32>, vector<4xf32>) -> ()
    %6 = "spirv.ImageFetch"(%arg16, %arg11) : (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, vector<2xi32>) -> vector<4xf32>
    %7 = "spirv.ImageSampleImplicitLod"(%arg17, %arg12, %arg10) <{image_operands = #spirv.image_operands<Bias>}> : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, f32) -> vector<4xf32>
    %8 = "spirv.ImageSampleExplicitLod"(%arg17, %arg12, %arg12, %arg12) <{image_operands = #spirv.image_operands<Grad>}> : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, vector<2xf32>, vector<2xf32>) -> vector<4xf32>
    %9 = "spirv.ImageSampleProjDrefImplicitLod"(%arg17, %arg13, %arg10) : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<3xf32>, f32) -> f32
    %10 = "spirv.ImageDrefGather"(%arg17, %arg12, %arg10) : (!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, f32) -> vector<4xf32>
    "spirv.Return"() : () -> ()
  }) : () -> ()
  "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = (i32, vector<2xi32>, vector<2xi32>, !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>) -> (), sym_name = "image_arguments_that_mlir_refuses"}> ({
  ^bb0(%arg6: i32, %arg7: vector<2xi32>, %arg8: vector<2xi32>, %arg9: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>):
    %2 = "spirv.ImageFetch"(%arg9, %arg7, %arg6, %arg8) <{image_operands = #spirv.image_operands<Lod|ConstOffset>}> : (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, vector<2xi32>, i32, vector<2xi32>) -> vector<4xf32>
    "spirv.Return"() : () -> ()
  }) : () -> ()
  "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = (vector<2xi32>, !spirv.ptr<i32, Workgroup>, !spirv.ptr<i32, Generic>) -> (), sym_name = "pointers"}> ({
  ^bb0(%arg3: vector<2xi32>, %arg4: !spirv.ptr<i32, Workgroup>, %arg5: !spirv.ptr<i32, Generic>):
    %0 = "spirv.GenericCastToPtrExplicit"(%arg5) : (!spirv.ptr<i32, Generic>) -> !spirv.ptr<i32, Workgroup>
    %1 = "spirv.INTEL.SubgroupBlockRead"(%arg4) : (!spirv.ptr<i32, Workgroup>) -> vector<2xi32>
    "spirv.INTEL.SubgroupBlockWrite"(%arg4, %arg3) : (!spirv.ptr<i32, Workgroup>, vector<2xi32>) -> ()
    "spirv.Return"() : () -> ()
  }) : () -> ()
  "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = (i32, i32, !spirv.ptr<i32, TaskPayloadWorkgroupEXT>) -> (), sym_name = "stages"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: !spirv.ptr<i32, TaskPayloadWorkgroupEXT>):
    "spirv.EmitVertex"() : () -> ()
    "spirv.EndPrimitive"() : () -> ()
    "spirv.EXT.SetMeshOutputs"(%arg0, %arg1) : (i32, i32) -> ()
    "spirv.EXT.EmitMeshTasks"(%arg0, %arg1, %arg1, %arg2) : (i32, i32, i32, !spirv.ptr<i32, TaskPayloadWorkgroupEXT>) -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (i1, i32) -> i32, sym_name = "branches"}> ({
  ^bb0(%arg0: i1, %arg1: i32):
    "cf.assert"(%arg0) <{msg = "must hold"}> {note} : (i1) -> ()
    "cf.cond_br"(%arg0, %arg1)[^bb2, ^bb1] <{branch_weights = array<i32: 3, 1>, operandSegmentSizes = array<i32: 1, 1, 0>}> : (i1, i32) -> ()
  ^bb1:  // 2 preds: ^bb0, ^bb2
    "cf.br"(%arg1)[^bb2] {note} : (i32) -> ()
  ^bb2(%0: i32):  // 3 preds: ^bb0, ^bb1, ^bb2
    "cf.switch"(%0, %arg1)[^bb3, ^bb2, ^bb1] <{case_operand_segments = array<i32: 1, 0>, case_values = dense<[7, -1]> : vector<2xi32>, operandSegmentSizes = array<i32: 1, 0, 1>}> : (i32, i32) -> ()
  ^bb3:  // pred: ^bb2
    "cf.switch"(%arg1, %arg1)[^bb4] <{case_operand_segments = array<i32>, operandSegmentSizes = array<i32: 1, 1, 0>}> : (i32, i32) -> ()
  ^bb4(%1: i32):  // pred: ^bb3
    "func.return"(%1) : (i32) -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (i1, index, tensor<2xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i1, %arg1: index, %arg2: tensor<2xf32>):
    "scf.for"(%arg0, %arg0, %arg0) <{unsignedCmp}> ({
    ^bb0(%arg6: i1):
      "scf.yield"() : () -> ()
    }) : (i1, i1, i1) -> ()
    "scf.index_switch"(%arg1) <{cases = array<i64: 4294967296>}> ({
      "scf.yield"() : () -> ()
    }, {
      "scf.yield"() : () -> ()
    }) : (index) -> ()
    "scf.forall"() <{mapping = [#gpu.thread<x>], operandSegmentSizes = array<i32: 0, 0, 0, 0>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
    ^bb0(%arg5: index):
      "scf.forall.in_parallel"() ({
      ^bb0:
      }) : () -> ()
    }) : () -> ()
    %0 = "scf.forall"(%arg2) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
    ^bb0(%arg3: index, %arg4: tensor<2xf32>):
      "scf.forall.in_parallel"() ({
      ^bb0:
      }) : () -> ()
    }) : (tensor<2xf32>) -> tensor<2xf32>
    "scf.execute_region"() ({
      "cf.br"()[^bb1] : () -> ()
    ^bb1:  // pred: ^bb0
      "scf.yield"() : () -> ()
    }) : () -> ()
    %1 = "scf.if"(%arg0) ({
      %3 = "ub.poison"() <{value = #ub.poison}> : () -> i64
      "scf.yield"(%3) : (i64) -> ()
    }, {
      %2 = "ub.poison"() <{value = #ub.poison}> : () -> i64
      "scf.yield"(%2) : (i64) -> ()
    }) : (i1) -> i64
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "elsewhere", sym_visibility = "private"}> ({
  }) : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "main"}> ({
    "func.call"() <{callee = @elsewhere}> : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "spirv.module"() <{addressing_model = #spirv.addressing_model<Logical>, memory_model = #spirv.memory_model<GLSL450>, vce_triple = #spirv.vce<v1.0, [Shader, Linkage], []>}> ({
    "spirv.GlobalVariable"() <{sym_name = "@data", type = !spirv.ptr<i32, Private>}> : () -> ()
    "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = () -> i32, sym_name = "odd_name"}> ({
      %0 = "spirv.mlir.addressof"() <{variable = @"@data"}> : () -> !spirv.ptr<i32, Private>
      %1 = "spirv.Load"(%0) : (!spirv.ptr<i32, Private>) -> i32
      "spirv.ReturnValue"(%1) : (i32) -> ()
    }) : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (i32, i32, i32, i32)>, linkage = #llvm.linkage<external>, sym_name = "fields", visibility_ = 0 : i64}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32):
    %0 = "llvm.mlir.constant"() <{value = -1 : i32}> : () -> i32
    %1 = "llvm.mlir.constant"() <{value = 32 : i32}> : () -> i32
    %2 = "llvm.sub"(%1, %arg3) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %3 = "llvm.lshr"(%0, %2) : (i32, i32) -> i32
    %4 = "llvm.shl"(%3, %arg2) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %5 = "llvm.shl"(%arg1, %arg2) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %6 = "llvm.xor"(%arg0, %5) : (i32, i32) -> i32
    %7 = "llvm.and"(%6, %4) : (i32, i32) -> i32
    %8 = "llvm.xor"(%arg0, %7) : (i32, i32) -> i32
    %9 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %10 = "llvm.icmp"(%arg3, %9) <{predicate = 0 : i64}> : (i32, i32) -> i1
    %11 = "llvm.select"(%10, %arg0, %8) <{fastmathFlags = #llvm.fastmath<none>}> : (i1, i32, i32) -> i32
    %12 = "llvm.mlir.constant"() <{value = 32 : i32}> : () -> i32
    %13 = "llvm.sub"(%12, %arg3) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %14 = "llvm.sub"(%13, %arg2) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %15 = "llvm.shl"(%arg0, %14) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %16 = "llvm.ashr"(%15, %13) : (i32, i32) -> i32
    %17 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %18 = "llvm.icmp"(%arg3, %17) <{predicate = 0 : i64}> : (i32, i32) -> i1
    %19 = "llvm.select"(%18, %arg3, %16) <{fastmathFlags = #llvm.fastmath<none>}> : (i1, i32, i32) -> i32
    %20 = "llvm.mlir.constant"() <{value = 32 : i32}> : () -> i32
    %21 = "llvm.sub"(%20, %arg3) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %22 = "llvm.sub"(%21, %arg2) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %23 = "llvm.shl"(%arg0, %22) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %24 = "llvm.lshr"(%23, %21) : (i32, i32) -> i32
    %25 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %26 = "llvm.icmp"(%arg3, %25) <{predicate = 0 : i64}> : (i32, i32) -> i1
    %27 = "llvm.select"(%26, %arg3, %24) <{fastmathFlags = #llvm.fastmath<none>}> : (i1, i32, i32) -> i32
    "llvm.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "spirv.module"() <{addressing_model = #spirv.addressing_model<Logical>, memory_model = #spirv.memory_model<GLSL450>, vce_triple = #spirv.vce<v1.0, [Shader], []>}> ({
    "spirv.SpecConstantExpression"() <{arguments = [@n], operation = "spirv.Not", sym_name = "n", type = i32}> : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "spirv.module"() <{addressing_model = #spirv.addressing_model<Logical>, memory_model = #spirv.memory_model<GLSL450>, vce_triple = #spirv.vce<v1.3, [Shader], []>}> ({
    "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = () -> (), sym_name = "f"}> ({
      "spirv.mlir.selection"() <{selection_control = #spirv.selection_control<None>}> ({
      }) : () -> ()
      "spirv.mlir.loop"() <{loop_control = #spirv.loop_control<None>}> ({
      }) : () -> ()
      "spirv.Return"() : () -> ()
    }) : () -> ()
    "spirv.EntryPoint"() <{execution_model = #spirv.execution_model<GLCompute>, fn = @f, interface = []}> : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
#map = affine_map<(d0)[s0] -> (d0 * 2 + s0)>
#map1 = affine_map<(d0) -> (d0, 4)>
#map2 = affine_map<()[s0] -> (s0 - 1, 0)>
#map3 = affine_map<(d0)[s0] -> (d0 + 1, -d0 + s0 * 2)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, index, memref<8x8xf32>) -> (), sym_name = "all"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: memref<8x8xf32>):
    %0 = "affine.apply"(%arg0, %arg1) <{map = #map}> : (index, index) -> index
    %1 = "affine.min"(%0) <{map = #map1}> {note} : (index) -> index
    %2 = "affine.max"(%arg1) <{map = #map2}> : (index) -> index
    %3 = "affine.vector_load"(%arg2, %arg0, %arg1) <{map = #map3}> : (memref<8x8xf32>, index, index) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = (i32, i32, f32, vector<2xi32>, vector<2xi32>, vector<2xf32>, vector<3xf32>, !spirv.array<2 x vector<2xf32>>, !spirv.struct<(i32, i32)>) -> (), sym_name = "composites"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32, %arg3: vector<2xi32>, %arg4: vector<2xi32>, %arg5: vector<2xf32>, %arg6: vector<3xf32>, %arg7: !spirv.array<2 x vector<2xf32>>, %arg8: !spirv.struct<(i32, i32)>):
    %0 = "spirv.CompositeConstruct"(%arg5, %arg2) : (vector<2xf32>, f32) -> vector<3xf32>
    %1 = "spirv.CompositeConstruct"(%arg0, %arg1) : (i32, i32) -> !spirv.struct<(i32, i32)>
    %2 = "spirv.CompositeExtract"(%arg7) <{indices = [1 : i32, 0 : i32]}> : (!spirv.array<2 x vector<2xf32>>) -> f32
    %3 = "spirv.CompositeExtract"(%arg8) <{indices = [1 : i32]}> : (!spirv.struct<(i32, i32)>) -> i32
    %4 = "spirv.CompositeInsert"(%arg2, %arg7) <{indices = [1 : i32, 0 : i32]}> : (f32, !spirv.array<2 x vector<2xf32>>) -> !spirv.array<2 x vector<2xf32>>
    %5 = "spirv.VectorExtractDynamic"(%arg5, %arg0) : (vector<2xf32>, i32) -> f32
    %6 = "spirv.VectorInsertDynamic"(%arg5, %arg2, %arg0) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %7 = "spirv.VectorShuffle"(%arg3, %arg4) <{components = [3 : i32, -1 : i32]}> : (vector<2xi32>, vector<2xi32>) -> vector<2xi32>
    %8 = "spirv.VectorShuffle"(%arg5, %arg6) <{components = [4 : i32, 0 : i32]}> : (vector<2xf32>, vector<3xf32>) -> vector<2xf32>
    "spirv.Return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (!spirv.ptr<f32, Function>) -> (), sym_name = "accesses"}> ({
  ^bb0(%arg2: !spirv.ptr<f32, Function>):
    %4 = "spirv.Constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %5 = "spirv.Variable"(%4) <{storage_class = #spirv.storage_class<Function>}> {relaxed_precision} : (f32) -> !spirv.ptr<f32, Function>
    %6 = "spirv.Load"(%arg2) <{alignment = 8 : i32, memory_access = #spirv.memory_access<Volatile|Aligned>}> {relaxed_precision} : (!spirv.ptr<f32, Function>) -> f32
    "spirv.Store"(%5, %6) <{memory_access = #spirv.memory_access<Nontemporal>}> {a.b} : (!spirv.ptr<f32, Function>, f32) -> ()
    "spirv.CopyMemory"(%5, %arg2) <{memory_access = #spirv.memory_access<Volatile>, source_alignment = 4 : i32, source_memory_access = #spirv.memory_access<Aligned>}> : (!spirv.ptr<f32, Function>, !spirv.ptr<f32, Function>) -> ()
    "spirv.CopyMemory"(%5, %arg2) <{memory_access = #spirv.memory_access<Volatile>, source_memory_access = #spirv.memory_access<Volatile>}> : (!spirv.ptr<f32, Function>, !spirv.ptr<f32, Function>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (!spirv.ptr<!spirv.struct<(i8, !spirv.array<2 x f32>)>, Function>, i64) -> (), sym_name = "chains"}> ({
  ^bb0(%arg0: !spirv.ptr<!spirv.struct<(i8, !spirv.array<2 x f32>)>, Function>, %arg1: i64):
    %0 = "spirv.Constant"() <{value = 1 : i32}> : () -> i32
    %1 = "spirv.AccessChain"(%arg0, %0, %arg1) : (!spirv.ptr<!spirv.struct<(i8, !spirv.array<2 x f32>)>, Function>, i32, i64) -> !spirv.ptr<f32, Function>
    %2 = "spirv.PtrAccessChain"(%arg0, %arg1) : (!spirv.ptr<!spirv.struct<(i8, !spirv.array<2 x f32>)>, Function>, i64) -> !spirv.ptr<!spirv.struct<(i8, !spirv.array<2 x f32>)>, Function>
    %3 = "spirv.InBoundsPtrAccessChain"(%arg0, %arg1, %0, %arg1) : (!spirv.ptr<!spirv.struct<(i8, !spirv.array<2 x f32>)>, Function>, i64, i32, i64) -> !spirv.ptr<f32, Function>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "llvm.mlir.global"() <{addr_space = 3 : i32, alignment = 8 : i64, constant, global_type = !llvm.array<2 x array<1 x f16>>, linkage = #llvm.linkage<private>, sym_name = "a b", value = dense<[1.000000e+00, -2.000000e+00]> : tensor<2xf16>, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.mlir.global"() <{addr_space = 0 : i32, global_type = i8, linkage = #llvm.linkage<external>, sym_name = "elsewhere", visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.mlir.global"() <{addr_space = 0 : i32, global_type = !llvm.struct<packed (i1, array<2 x f32>)>, linkage = #llvm.linkage<external>, sym_name = "built", visibility_ = 0 : i64}> ({
    %3 = "llvm.mlir.poison"() : () -> !llvm.struct<packed (i1, array<2 x f32>)>
    %4 = "llvm.mlir.constant"() <{value = 0x7F800001 : f32}> : () -> f32
    %5 = "llvm.insertvalue"(%3, %4) <{position = array<i64: 1, 1>}> : (!llvm.struct<packed (i1, array<2 x f32>)>, f32) -> !llvm.struct<packed (i1, array<2 x f32>)>
    "llvm.return"(%5) : (!llvm.struct<packed (i1, array<2 x f32>)>) -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<i32 (i1, i32)>, linkage = #llvm.linkage<external>, sym_name = "two_edges_to_one_block", visibility_ = 0 : i64}> ({
  ^bb0(%arg0: i1, %arg1: i32):
    %0 = "llvm.mlir.constant"() <{value = -5 : i32}> : () -> i32
    "llvm.cond_br"(%arg0, %arg1, %0)[^bb1, ^bb1] <{operandSegmentSizes = array<i32: 1, 1, 1>}> : (i1, i32, i32) -> ()
  ^bb1(%1: i32):  // 2 preds: ^bb0, ^bb0
    %2 = "llvm.intr.ctpop"(%1) : (i32) -> i32
    "llvm.return"(%2) : (i32) -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (i32, i32, vector<2xi32>)>, linkage = #llvm.linkage<external>, sym_name = "integers", visibility_ = 0 : i64}> ({
  ^bb0(%arg15: i32, %arg16: i32, %arg17: vector<2xi32>):
    %101 = "llvm.add"(%arg15, %arg16) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %102 = "llvm.sub"(%arg15, %arg16) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %103 = "llvm.mul"(%arg15, %arg16) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %104 = "llvm.sdiv"(%arg15, %arg16) : (i32, i32) -> i32
    %105 = "llvm.udiv"(%arg15, %arg16) : (i32, i32) -> i32
    %106 = "llvm.srem"(%arg15, %arg16) : (i32, i32) -> i32
    %107 = "llvm.srem"(%arg15, %arg16) : (i32, i32) -> i32
    %108 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %109 = "llvm.xor"(%107, %arg16) : (i32, i32) -> i32
    %110 = "llvm.icmp"(%109, %108) <{predicate = 2 : i64}> : (i32, i32) -> i1
    %111 = "llvm.icmp"(%107, %108) <{predicate = 1 : i64}> : (i32, i32) -> i1
    %112 = "llvm.and"(%110, %111) : (i1, i1) -> i1
    %113 = "llvm.add"(%107, %arg16) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %114 = "llvm.select"(%112, %113, %107) <{fastmathFlags = #llvm.fastmath<none>}> : (i1, i32, i32) -> i32
    %115 = "llvm.urem"(%arg15, %arg16) : (i32, i32) -> i32
    %116 = "llvm.mlir.constant"() <{value = dense<0> : vector<2xi32>}> : () -> vector<2xi32>
    %117 = "llvm.sub"(%116, %arg17) <{overflowFlags = 0 : i32}> : (vector<2xi32>, vector<2xi32>) -> vector<2xi32>
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (f32, f32, vector<2xf32>)>, linkage = #llvm.linkage<external>, sym_name = "floats", visibility_ = 0 : i64}> ({
  ^bb0(%arg12: f32, %arg13: f32, %arg14: vector<2xf32>):
    %90 = "llvm.fadd"(%arg12, %arg13) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %91 = "llvm.fsub"(%arg12, %arg13) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %92 = "llvm.fmul"(%arg12, %arg13) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %93 = "llvm.fdiv"(%arg12, %arg13) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %94 = "llvm.frem"(%arg12, %arg13) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %95 = "llvm.frem"(%arg12, %arg13) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %96 = "llvm.intr.copysign"(%95, %arg13) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %97 = "llvm.fcmp"(%95, %96) <{fastmathFlags = #llvm.fastmath<none>, predicate = 6 : i64}> : (f32, f32) -> i1
    %98 = "llvm.fadd"(%95, %arg13) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %99 = "llvm.select"(%97, %98, %96) <{fastmathFlags = #llvm.fastmath<none>}> : (i1, f32, f32) -> f32
    %100 = "llvm.fneg"(%arg14) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<2xf32>) -> vector<2xf32>
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (i32, i32)>, linkage = #llvm.linkage<external>, sym_name = "pairs", visibility_ = 0 : i64}> ({
  ^bb0(%arg10: i32, %arg11: i32):
    %58 = "llvm.add"(%arg10, %arg11) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %59 = "llvm.icmp"(%58, %arg11) <{predicate = 6 : i64}> : (i32, i32) -> i1
    %60 = "llvm.zext"(%59) : (i1) -> i32
    %61 = "llvm.mlir.poison"() : () -> !llvm.struct<packed (i32, i32)>
    %62 = "llvm.insertvalue"(%61, %58) <{position = array<i64: 0>}> : (!llvm.struct<packed (i32, i32)>, i32) -> !llvm.struct<packed (i32, i32)>
    %63 = "llvm.insertvalue"(%62, %60) <{position = array<i64: 1>}> : (!llvm.struct<packed (i32, i32)>, i32) -> !llvm.struct<packed (i32, i32)>
    %64 = "llvm.sub"(%arg10, %arg11) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %65 = "llvm.icmp"(%arg10, %arg11) <{predicate = 6 : i64}> : (i32, i32) -> i1
    %66 = "llvm.zext"(%65) : (i1) -> i32
    %67 = "llvm.mlir.poison"() : () -> !llvm.struct<packed (i32, i32)>
    %68 = "llvm.insertvalue"(%67, %64) <{position = array<i64: 0>}> : (!llvm.struct<packed (i32, i32)>, i32) -> !llvm.struct<packed (i32, i32)>
    %69 = "llvm.insertvalue"(%68, %66) <{position = array<i64: 1>}> : (!llvm.struct<packed (i32, i32)>, i32) -> !llvm.struct<packed (i32, i32)>
    %70 = "llvm.sext"(%arg10) : (i32) -> i64
    %71 = "llvm.sext"(%arg11) : (i32) -> i64
    %72 = "llvm.mul"(%70, %71) <{overflowFlags = 0 : i32}> : (i64, i64) -> i64
    %73 = "llvm.trunc"(%72) <{overflowFlags = 0 : i32}> : (i64) -> i32
    %74 = "llvm.mlir.constant"() <{value = 32 : i64}> : () -> i64
    %75 = "llvm.lshr"(%72, %74) : (i64, i64) -> i64
    %76 = "llvm.trunc"(%75) <{overflowFlags = 0 : i32}> : (i64) -> i32
    %77 = "llvm.mlir.poison"() : () -> !llvm.struct<packed (i32, i32)>
    %78 = "llvm.insertvalue"(%77, %73) <{position = array<i64: 0>}> : (!llvm.struct<packed (i32, i32)>, i32) -> !llvm.struct<packed (i32, i32)>
    %79 = "llvm.insertvalue"(%78, %76) <{position = array<i64: 1>}> : (!llvm.struct<packed (i32, i32)>, i32) -> !llvm.struct<packed (i32, i32)>
    %80 = "llvm.zext"(%arg10) : (i32) -> i64
    %81 = "llvm.zext"(%arg11) : (i32) -> i64
    %82 = "llvm.mul"(%80, %81) <{overflowFlags = 0 : i32}> : (i64, i64) -> i64
    %83 = "llvm.trunc"(%82) <{overflowFlags = 0 : i32}> : (i64) -> i32
    %84 = "llvm.mlir.constant"() <{value = 32 : i64}> : () -> i64
    %85 = "llvm.lshr"(%82, %84) : (i64, i64) -> i64
    %86 = "llvm.trunc"(%85) <{overflowFlags = 0 : i32}> : (i64) -> i32
    %87 = "llvm.mlir.poison"() : () -> !llvm.struct<packed (i32, i32)>
    %88 = "llvm.insertvalue"(%87, %83) <{position = array<i64: 0>}> : (!llvm.struct<packed (i32, i32)>, i32) -> !llvm.struct<packed (i32, i32)>
    %89 = "llvm.insertvalue"(%88, %86) <{position = array<i64: 1>}> : (!llvm.struct<packed (i32, i32)>, i32) -> !llvm.struct<packed (i32, i32)>
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (f32, f32, vector<2xi32>, vector<2xi32>)>, linkage = #llvm.linkage<external>, sym_name = "comparisons", visibility_ = 0 : i64}> ({
  ^bb0(%arg6: f32, %arg7: f32, %arg8: vector<2xi32>, %arg9: vector<2xi32>):
    %27 = "llvm.icmp"(%arg8, %arg9) <{predicate = 0 : i64}> : (vector<2xi32>, vector<2xi32>) -> vector<2xi1>
    %28 = "llvm.icmp"(%arg8, %arg9) <{predicate = 1 : i64}> : (vector<2xi32>, vector<2xi32>) -> vector<2xi1>
    %29 = "llvm.icmp"(%arg8, %arg9) <{predicate = 2 : i64}> : (vector<2xi32>, vector<2xi32>) -> vector<2xi1>
    %30 = "llvm.icmp"(%arg8, %arg9) <{predicate = 3 : i64}> : (vector<2xi32>, vector<2xi32>) -> vector<2xi1>
    %31 = "llvm.icmp"(%arg8, %arg9) <{predicate = 4 : i64}> : (vector<2xi32>, vector<2xi32>) -> vector<2xi1>
    %32 = "llvm.icmp"(%arg8, %arg9) <{predicate = 5 : i64}> : (vector<2xi32>, vector<2xi32>) -> vector<2xi1>
    %33 = "llvm.icmp"(%arg8, %arg9) <{predicate = 6 : i64}> : (vector<2xi32>, vector<2xi32>) -> vector<2xi1>
    %34 = "llvm.icmp"(%arg8, %arg9) <{predicate = 7 : i64}> : (vector<2xi32>, vector<2xi32>) -> vector<2xi1>
    %35 = "llvm.icmp"(%arg8, %arg9) <{predicate = 8 : i64}> : (vector<2xi32>, vector<2xi32>) -> vector<2xi1>
    %36 = "llvm.icmp"(%arg8, %arg9) <{predicate = 9 : i64}> : (vector<2xi32>, vector<2xi32>) -> vector<2xi1>
    %37 = "llvm.fcmp"(%arg6, %arg7) <{fastmathFlags = #llvm.fastmath<none>, predicate = 1 : i64}> : (f32, f32) -> i1
    %38 = "llvm.fcmp"(%arg6, %arg7) <{fastmathFlags = #llvm.fastmath<none>, predicate = 6 : i64}> : (f32, f32) -> i1
    %39 = "llvm.fcmp"(%arg6, %arg7) <{fastmathFlags = #llvm.fastmath<none>, predicate = 4 : i64}> : (f32, f32) -> i1
    %40 = "llvm.fcmp"(%arg6, %arg7) <{fastmathFlags = #llvm.fastmath<none>, predicate = 5 : i64}> : (f32, f32) -> i1
    %41 = "llvm.fcmp"(%arg6, %arg7) <{fastmathFlags = #llvm.fastmath<none>, predicate = 2 : i64}> : (f32, f32) -> i1
    %42 = "llvm.fcmp"(%arg6, %arg7) <{fastmathFlags = #llvm.fastmath<none>, predicate = 3 : i64}> : (f32, f32) -> i1
    %43 = "llvm.fcmp"(%arg6, %arg7) <{fastmathFlags = #llvm.fastmath<none>, predicate = 8 : i64}> : (f32, f32) -> i1
    %44 = "llvm.fcmp"(%arg6, %arg7) <{fastmathFlags = #llvm.fastmath<none>, predicate = 13 : i64}> : (f32, f32) -> i1
    %45 = "llvm.fcmp"(%arg6, %arg7) <{fastmathFlags = #llvm.fastmath<none>, predicate = 11 : i64}> : (f32, f32) -> i1
    %46 = "llvm.fcmp"(%arg6, %arg7) <{fastmathFlags = #llvm.fastmath<none>, predicate = 12 : i64}> : (f32, f32) -> i1
    %47 = "llvm.fcmp"(%arg6, %arg7) <{fastmathFlags = #llvm.fastmath<none>, predicate = 9 : i64}> : (f32, f32) -> i1
    %48 = "llvm.fcmp"(%arg6, %arg7) <{fastmathFlags = #llvm.fastmath<none>, predicate = 10 : i64}> : (f32, f32) -> i1
    %49 = "llvm.fcmp"(%arg6, %arg7) <{fastmathFlags = #llvm.fastmath<none>, predicate = 7 : i64}> : (f32, f32) -> i1
    %50 = "llvm.fcmp"(%arg6, %arg7) <{fastmathFlags = #llvm.fastmath<none>, predicate = 14 : i64}> : (f32, f32) -> i1
    %51 = "llvm.fcmp"(%arg6, %arg6) <{fastmathFlags = #llvm.fastmath<none>, predicate = 14 : i64}> : (f32, f32) -> i1
    %52 = "llvm.intr.fabs"(%arg6) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %53 = "llvm.mlir.constant"() <{value = 0x7F800000 : f32}> : () -> f32
    %54 = "llvm.fcmp"(%52, %53) <{fastmathFlags = #llvm.fastmath<none>, predicate = 1 : i64}> : (f32, f32) -> i1
    %55 = "llvm.intr.fabs"(%arg6) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %56 = "llvm.mlir.constant"() <{value = 0x7F800000 : f32}> : () -> f32
    %57 = "llvm.fcmp"(%55, %56) <{fastmathFlags = #llvm.fastmath<none>, predicate = 4 : i64}> : (f32, f32) -> i1
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (i32, i64, f32, i16, ptr, ptr)>, linkage = #llvm.linkage<external>, sym_name = "casts", visibility_ = 0 : i64}> ({
  ^bb0(%arg0: i32, %arg1: i64, %arg2: f32, %arg3: i16, %arg4: !llvm.ptr, %arg5: !llvm.ptr):
    %0 = "llvm.fptosi"(%arg2) : (f32) -> i32
    %1 = "llvm.fptoui"(%arg2) : (f32) -> i32
    %2 = "llvm.bitcast"(%arg2) : (f32) -> i32
    %3 = "llvm.sitofp"(%arg0) : (i32) -> f32
    %4 = "llvm.uitofp"(%arg0) : (i32) -> f32
    %5 = "llvm.fptrunc"(%arg2) : (f32) -> f16
    %6 = "llvm.sext"(%arg0) : (i32) -> i64
    %7 = "llvm.trunc"(%arg0) <{overflowFlags = 0 : i32}> : (i32) -> i8
    %8 = "llvm.ptrtoint"(%arg4) : (!llvm.ptr) -> i64
    %9 = "llvm.inttoptr"(%arg1) : (i64) -> !llvm.ptr
    %10 = "llvm.fptrunc"(%arg2) : (f32) -> bf16
    %11 = "llvm.bitcast"(%10) : (bf16) -> i16
    %12 = "llvm.bitcast"(%arg3) : (i16) -> bf16
    %13 = "llvm.fpext"(%12) : (bf16) -> f32
    %14 = "llvm.bitcast"(%arg2) : (f32) -> i32
    %15 = "llvm.mlir.constant"() <{value = 13 : i32}> : () -> i32
    %16 = "llvm.lshr"(%14, %15) : (i32, i32) -> i32
    %17 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %18 = "llvm.and"(%16, %17) : (i32, i32) -> i32
    %19 = "llvm.mlir.constant"() <{value = 4095 : i32}> : () -> i32
    %20 = "llvm.add"(%18, %19) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %21 = "llvm.add"(%14, %20) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %22 = "llvm.mlir.constant"() <{value = -8192 : i32}> : () -> i32
    %23 = "llvm.and"(%21, %22) : (i32, i32) -> i32
    %24 = "llvm.bitcast"(%23) : (i32) -> f32
    %25 = "llvm.fcmp"(%arg2, %arg2) <{fastmathFlags = #llvm.fastmath<none>, predicate = 14 : i64}> : (f32, f32) -> i1
    %26 = "llvm.select"(%25, %arg2, %24) <{fastmathFlags = #llvm.fastmath<none>}> : (i1, f32, f32) -> f32
    "llvm.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "vce", sym_visibility = "private"}> ({
  }) {a.b = #spirv.vce<v1.6, [Shader, Int8, Shader], [SPV_KHR_8bit_storage]>} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "device", sym_visibility = "private"}> ({
  }) {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [], []>, api=Vulkan, ARM:IntegratedGPU:7, #spirv.resource_limits<>>} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "default_limits_vanish", sym_visibility = "private"}> ({
  }) {a.b = #spirv.resource_limits<max_compute_shared_memory_size = 1, max_subgroup_size = 64>} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "entry_point", sym_visibility = "private"}> ({
  }) {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [4, 2, 1], target_width = 16>} : () -> ()
  "func.func"() <{arg_attrs = [{spirv.interface_var_abi = #spirv.interface_var_abi<(1, 2), Uniform>}, {spirv.decoration = #spirv.decoration<Flat>}], function_type = (i8, i8) -> (), sym_name = "interface", sym_visibility = "private"}> ({
  }) : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "linkage", sym_visibility = "private"}> ({
  }) {a.b = #spirv.linkage_attributes<linkage_name = "f", linkage_type = <Export>>} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "cache", sym_visibility = "private"}> ({
  }) {a.b = [#spirv.cache_control_load_intel<cache_level = 1, load_cache_control = Streaming>, #spirv.cache_control_store_intel<cache_level = 0, store_cache_control = WriteBack>]} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "matrix_khr", sym_visibility = "private"}> ({
  }) {a.b = #spirv.coop_matrix_props_khr<m_size = 1, n_size = 2, k_size = 3, a_type = i8, b_type = i8, c_type = i32, result_type = i32, acc_sat = false, scope = <Subgroup>>} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "matrix_nv", sym_visibility = "private"}> ({
  }) {a.b = #spirv.coop_matrix_props_nv<m_size = 1, n_size = 2, k_size = 3, a_type = f16, b_type = f16, c_type = f32, result_type = f32, scope = <Device>>} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "bits", sym_visibility = "private"}> ({
  }) {a.b = [#spirv.memory_semantics<Acquire|WorkgroupMemory>, #spirv.image_operands<Offsets|ZeroExtend>]} : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "gpu.module"() <{sym_name = "kernels", targets = [#spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>]}> ({
    "gpu.func"() <{function_type = (i1, index, f32, memref<4xf32>, memref<4xf32>) -> ()}> ({
    ^bb0(%arg0: i1, %arg1: index, %arg2: f32, %arg3: memref<4xf32>, %arg4: memref<4xf32>):
      %0 = "arith.constant"() <{value = false}> : () -> i1
      "scf.while"(%arg3, %arg0) ({
      ^bb0(%arg5: memref<4xf32>, %arg6: i1):
        "memref.store"(%arg2, %arg5, %arg1) : (f32, memref<4xf32>, index) -> ()
        "scf.condition"(%arg6) : (i1) -> ()
      }, {
        "scf.yield"(%arg4, %0) : (memref<4xf32>, i1) -> ()
      }) : (memref<4xf32>, i1) -> ()
      "gpu.return"() : () -> ()
    }) {gpu.kernel, spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [4, 1, 1]>, sym_name = "f", workgroup_attributions = 0 : i64} : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = () -> (i8, vector<2xf32>), sym_name = "poison"}> ({
    %0 = "ub.poison"() <{value = #ub.poison}> : () -> i8
    %1 = "ub.poison"() <{value = #ub.poison}> : () -> vector<2xf32>
    "func.return"(%0, %1) : (i8, vector<2xf32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "unreachable"}> ({
    "cf.br"()[^bb1] : () -> ()
  ^bb1:  // pred: ^bb0
    "ub.unreachable"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "implied_capability"}> ({
  ^bb0(%arg4: i32):
    %3 = "test.convert_to_bit_reverse_op"(%arg4) : (i32) -> i32
    "func.return"() : () -> ()
  }) {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Tessellation], []>, #spirv.resource_limits<>>} : () -> ()
  "func.func"() <{function_type = (i16) -> (), sym_name = "type_needs_int16"}> ({
  ^bb0(%arg3: i16):
    %2 = "test.convert_to_bit_reverse_op"(%arg3) : (i16) -> i16
    "func.return"() : () -> ()
  }) {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>} : () -> ()
  "func.func"() <{function_type = (i1) -> (), sym_name = "version_too_old"}> ({
  ^bb0(%arg2: i1):
    %1 = "test.convert_to_group_non_uniform_ballot_op"(%arg2) : (i1) -> vector<4xi32>
    "func.return"() : () -> ()
  }) {spirv.target_env = #spirv.target_env<#spirv.vce<v1.2, [GroupNonUniformBallot], []>, #spirv.resource_limits<>>} : () -> ()
  "func.func"() <{function_type = (!spirv.ptr<i32, Workgroup>, i32) -> (), sym_name = "version_too_new"}> ({
  ^bb0(%arg0: !spirv.ptr<i32, Workgroup>, %arg1: i32):
    %0 = "test.convert_to_atomic_compare_exchange_weak_op"(%arg0, %arg1, %arg1) : (!spirv.ptr<i32, Workgroup>, i32, i32) -> i32
    "func.return"() : () -> ()
  }) {spirv.target_env = #spirv.target_env<#spirv.vce<v1.4, [Kernel, AtomicStorage], []>, #spirv.resource_limits<>>} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "extension_missing"}> ({
    "test.convert_to_module_op"() : () -> ()
    "func.return"() : () -> ()
  }) {spirv.target_env = #spirv.target_env<#spirv.vce<v1.4, [VulkanMemoryModel, PhysicalStorageBufferAddresses], []>, #spirv.resource_limits<>>} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "extension_implied"}> ({
    "test.convert_to_module_op"() : () -> ()
    "func.return"() : () -> ()
  }) {spirv.target_env = #spirv.target_env<#spirv.vce<v1.5, [VulkanMemoryModel, PhysicalStorageBufferAddresses], []>, #spirv.resource_limits<>>} : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> i32, sym_name = "unreachable_loop"}> ({
  ^bb0(%arg13: i32):
    "func.return"(%arg13) : (i32) -> ()
  ^bb1:  // pred: ^bb2
    "test.effect"(%11) : (i32) -> ()
    "cf.br"()[^bb2] : () -> ()
  ^bb2:  // pred: ^bb1
    %11 = "arith.addi"(%11, %arg13) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    "cf.br"()[^bb1] : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32) -> (), sym_name = "dead_argument"}> ({
  ^bb0(%arg11: i32, %arg12: i32):
    "cf.br"(%arg11, %arg12)[^bb1] : (i32, i32) -> ()
  ^bb1(%7: i32, %8: i32):  // 2 preds: ^bb0, ^bb1
    %9 = "arith.muli"(%7, %7) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %10:2 = "test.step"(%8) : (i32) -> (i32, i1)
    "cf.cond_br"(%10#1, %9, %10#0)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 2, 0>}> : (i1, i32, i32) -> ()
  ^bb2:  // pred: ^bb1
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32) -> (), sym_name = "argument_of_unknown_branch"}> ({
  ^bb0(%arg10: i32):
    "test.jump"(%arg10)[^bb1] : (i32) -> ()
  ^bb1(%6: i32):  // pred: ^bb0
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i1) -> (), sym_name = "constants_are_pooled"}> ({
  ^bb0(%arg9: i1):
    "test.effect"() : () -> ()
    %4 = "arith.constant"() <{value = 1 : i32}> : () -> i32
    "scf.if"(%arg9) ({
      %5 = "arith.constant"() <{value = 1 : i32}> : () -> i32
      "test.effect"(%4, %5) : (i32, i32) -> ()
      "scf.yield"() : () -> ()
    }, {
    }) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i1, i32) -> (), sym_name = "equal_blocks"}> ({
  ^bb0(%arg7: i1, %arg8: i32):
    "cf.cond_br"(%arg7)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
  ^bb1:  // pred: ^bb0
    "test.effect"(%arg8) : (i32) -> ()
    "func.return"() : () -> ()
  ^bb2:  // pred: ^bb0
    "test.effect"(%arg8) : (i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, i32) -> (), sym_name = "operands_become_arguments"}> ({
  ^bb0(%arg4: i32, %arg5: i32, %arg6: i32):
    "cf.switch"(%arg4)[^bb1, ^bb2, ^bb3] <{case_operand_segments = array<i32: 0, 0>, case_values = dense<[1, 2]> : vector<2xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
  ^bb1:  // pred: ^bb0
    "test.effect"(%arg5, %arg4) : (i32, i32) -> ()
    "func.return"() : () -> ()
  ^bb2:  // pred: ^bb0
    "test.effect"(%arg6, %arg4) : (i32, i32) -> ()
    "func.return"() : () -> ()
  ^bb3:  // pred: ^bb0
    "test.effect"(%arg6, %arg4) {differs} : (i32, i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i1) -> i32, sym_name = "different_inner_uses"}> ({
  ^bb0(%arg3: i1):
    "cf.cond_br"(%arg3)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
  ^bb1:  // pred: ^bb0
    %2:2 = "test.pair"() : () -> (i32, i32)
    "func.return"(%2#0) : (i32) -> ()
  ^bb2:  // pred: ^bb0
    %3:2 = "test.pair"() : () -> (i32, i32)
    "func.return"(%3#1) : (i32) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i1, i32, i32) -> (), sym_name = "uniform_argument"}> ({
  ^bb0(%arg0: i1, %arg1: i32, %arg2: i32):
    "cf.cond_br"(%arg0)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
  ^bb1:  // pred: ^bb0
    "test.left"() : () -> ()
    "cf.br"(%arg1, %arg1)[^bb3] : (i32, i32) -> ()
  ^bb2:  // pred: ^bb0
    "test.right"() : () -> ()
    "cf.br"(%arg1, %arg2)[^bb3] : (i32, i32) -> ()
  ^bb3(%0: i32, %1: i32):  // 2 preds: ^bb1, ^bb2
    "test.effect"(%0, %1) : (i32, i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = (i1, i32) -> i32, sym_name = "branches"}> ({
  ^bb0(%arg1: i1, %arg2: i32):
    "spirv.BranchConditional"(%arg1, %arg2)[^bb1, ^bb6] <{branch_weights = [3 : i32, 1 : i32], operandSegmentSizes = array<i32: 1, 0, 1>}> : (i1, i32) -> ()
  ^bb1:  // pred: ^bb0
    "spirv.Switch"(%arg2, %arg2)[^bb3, ^bb6, ^bb2] <{case_operand_segments = array<i32: 1, 0>, literals = dense<[-1, 2]> : vector<2xi32>, operandSegmentSizes = array<i32: 1, 0, 1>}> : (i32, i32) -> ()
  ^bb2:  // pred: ^bb1
    "spirv.Switch"(%arg2)[^bb4] <{case_operand_segments = array<i32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
  ^bb3:  // pred: ^bb1
    %1 = "spirv.FunctionCall"(%arg1, %arg2) <{callee = @branches}> : (i1, i32) -> i32
    "spirv.Branch"(%1)[^bb6] : (i32) -> ()
  ^bb4:  // pred: ^bb2
    "spirv.Kill"() : () -> ()
  ^bb5:  // no predecessors
    "spirv.Unreachable"() : () -> ()
  ^bb6(%2: i32):  // 3 preds: ^bb0, ^bb1, ^bb3
    "spirv.ReturnValue"(%2) : (i32) -> ()
  }) : () -> ()
  "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = (i1) -> (), sym_name = "constructs"}> ({
  ^bb0(%arg0: i1):
    "spirv.mlir.loop"() <{loop_control = #spirv.loop_control<None>}> ({
    }) : () -> ()
    %0 = "spirv.mlir.selection"() <{selection_control = #spirv.selection_control<DontFlatten>}> ({
      "spirv.Branch"()[^bb1] : () -> ()
    ^bb1:  // pred: ^bb0
      "spirv.mlir.merge"(%arg0) : (i1) -> ()
    }) : () -> i1
    "spirv.mlir.loop"() <{loop_control = #spirv.loop_control<Unroll|DependencyInfinite>}> ({
      "spirv.Branch"()[^bb1] : () -> ()
    ^bb1:  // 2 preds: ^bb0, ^bb2
      "spirv.BranchConditional"(%0)[^bb2, ^bb3] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
    ^bb2:  // pred: ^bb1
      "spirv.Branch"()[^bb1] : () -> ()
    ^bb3:  // pred: ^bb1
      "spirv.mlir.merge"() : () -> ()
    }) : () -> ()
    "spirv.Return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (index) -> (index, index), sym_name = "parallel"}> ({
  ^bb0(%arg4: index):
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1 : index}> : () -> index
    %4:2 = "scf.parallel"(%2, %3, %arg4, %arg4, %3, %3, %3, %2) <{operandSegmentSizes = array<i32: 2, 2, 2, 2>}> ({
    ^bb0(%arg5: index, %arg6: index):
      %5 = "arith.muli"(%arg5, %arg6) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      "scf.reduce"(%5, %5) ({
      ^bb0(%arg9: index, %arg10: index):
        %7 = "arith.addi"(%arg9, %arg10) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
        "scf.reduce.return"(%7) : (index) -> ()
      }, {
      ^bb0(%arg7: index, %arg8: index):
        %6 = "arith.maxui"(%arg7, %arg8) : (index, index) -> index
        "scf.reduce.return"(%6) : (index) -> ()
      }) : (index, index) -> ()
    }) : (index, index, index, index, index, index, index, index) -> (index, index)
    "func.return"(%4#0, %4#1) : (index, index) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x3xindex, #spirv.storage_class<StorageBuffer>>, index) -> (), sym_name = "forall"}> ({
  ^bb0(%arg0: memref<2x3xindex, #spirv.storage_class<StorageBuffer>>, %arg1: index):
    "scf.forall"(%arg1) <{operandSegmentSizes = array<i32: 0, 1, 0, 0>, staticLowerBound = array<i64: 0, 0>, staticStep = array<i64: 1, 2>, staticUpperBound = array<i64: 2, -9223372036854775808>}> ({
    ^bb0(%arg2: index, %arg3: index):
      %0 = "arith.addi"(%arg2, %arg3) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %1 = "arith.addi"(%0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      "memref.store"(%1, %arg0, %arg2, %arg3) : (index, memref<2x3xindex, #spirv.storage_class<StorageBuffer>>, index, index) -> ()
      "scf.forall.in_parallel"() ({
      ^bb0:
      }) : () -> ()
    }) : (index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} : () -> ()

// -----
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (i1, i32)>, linkage = #llvm.linkage<external>, sym_name = "branches", visibility_ = 0 : i64}> ({
  ^bb0(%arg5: i1, %arg6: i32):
    "llvm.cond_br"(%arg5)[^bb1, ^bb2] <{branch_weights = array<i32: 3, 1>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
  ^bb1:  // pred: ^bb0
    "llvm.switch"(%arg6, %arg6)[^bb3, ^bb2] <{case_operand_segments = array<i32: 0>, case_values = dense<7> : vector<1xi32>, operandSegmentSizes = array<i32: 1, 1, 0>}> : (i32, i32) -> ()
  ^bb2:  // 2 preds: ^bb0, ^bb1
    "llvm.unreachable"() : () -> ()
  ^bb3(%8: i32):  // pred: ^bb1
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<i32 (i1, i32, i32)>, linkage = #llvm.linkage<external>, sym_name = "constructs_with_results", visibility_ = 0 : i64}> ({
  ^bb0(%arg2: i1, %arg3: i32, %arg4: i32):
    %0 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %1 = "llvm.alloca"(%0) <{elem_type = i32}> : (i32) -> !llvm.ptr
    "llvm.cond_br"(%arg2, %arg3)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 0, 1>}> : (i1, i32) -> ()
  ^bb1:  // pred: ^bb0
    "llvm.br"(%arg4)[^bb2] : (i32) -> ()
  ^bb2(%2: i32):  // 2 preds: ^bb0, ^bb1
    "llvm.br"(%2)[^bb3] : (i32) -> ()
  ^bb3(%3: i32):  // pred: ^bb2
    "llvm.br"(%3)[^bb4] : (i32) -> ()
  ^bb4(%4: i32):  // 2 preds: ^bb3, ^bb5
    %5 = "llvm.icmp"(%4, %arg4) <{predicate = 2 : i64}> : (i32, i32) -> i1
    "llvm.cond_br"(%5)[^bb5, ^bb6] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
  ^bb5:  // pred: ^bb4
    %6 = "llvm.add"(%4, %arg3) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    "llvm.br"(%6)[^bb4] : (i32) -> ()
  ^bb6:  // pred: ^bb4
    "llvm.br"(%4)[^bb7] : (i32) -> ()
  ^bb7(%7: i32):  // pred: ^bb6
    "llvm.return"(%7) : (i32) -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (i1, ptr)>, linkage = #llvm.linkage<external>, sym_name = "a_header_keeps_its_store", visibility_ = 0 : i64}> ({
  ^bb0(%arg0: i1, %arg1: !llvm.ptr):
    "llvm.store"(%arg0, %arg1) <{ordering = 0 : i64}> : (i1, !llvm.ptr) -> ()
    "llvm.cond_br"(%arg0)[^bb1, ^bb1] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
  ^bb1:  // 2 preds: ^bb0, ^bb0
    "llvm.br"()[^bb2] : () -> ()
  ^bb2:  // pred: ^bb1
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void ()>, linkage = #llvm.linkage<external>, sym_name = "an_unreachable_continue_block", visibility_ = 0 : i64}> ({
    "llvm.br"()[^bb1] : () -> ()
  ^bb1:  // 2 preds: ^bb0, ^bb2
    "llvm.br"()[^bb3] : () -> ()
  ^bb2:  // no predecessors
    "llvm.br"()[^bb1] : () -> ()
  ^bb3:  // pred: ^bb1
    "llvm.br"()[^bb4] : () -> ()
  ^bb4:  // pred: ^bb3
    "llvm.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (memref<f32>, memref<*xf32, 3>, memref<2xf32, 4>, tuple<memref<f32, 7>>) -> (), sym_name = "numbers"}> ({
  ^bb0(%arg3: memref<f32>, %arg4: memref<*xf32, 3>, %arg5: memref<2xf32, 4>, %arg6: tuple<memref<f32, 7>>):
    "func.return"() : () -> ()
  }) {kept = [memref<i8, 1>]} : () -> ()
  "func.func"() <{function_type = (memref<f32, #gpu.address_space<global>>, memref<f32, #gpu.address_space<workgroup>>, memref<f32, #gpu.address_space<private>>) -> (), sym_name = "gpu_spaces"}> ({
  ^bb0(%arg0: memref<f32, #gpu.address_space<global>>, %arg1: memref<f32, #gpu.address_space<workgroup>>, %arg2: memref<f32, #gpu.address_space<private>>):
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<i32 (ptr, ...)>, linkage = #llvm.linkage<external>, sym_name = "printf", visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<f64 (f64)>, linkage = #llvm.linkage<external>, sym_name = "erf", visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<f64 (f64)>, linkage = #llvm.linkage<external>, sym_name = "atanh", visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<f64 (f64)>, linkage = #llvm.linkage<external>, sym_name = "asinh", visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<f64 (f64)>, linkage = #llvm.linkage<external>, sym_name = "acosh", visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<f32 (f32, i32)>, linkage = #llvm.linkage<external>, sym_name = "ldexpf", visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<f64 (f64, i32)>, linkage = #llvm.linkage<external>, sym_name = "ldexp", visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<f64 (f64)>, linkage = #llvm.linkage<external>, sym_name = "logb", visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<f32 (f32)>, linkage = #llvm.linkage<external>, sym_name = "atanhf", visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<f32 (f32)>, linkage = #llvm.linkage<external>, sym_name = "acoshf", visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<f32 (f32)>, linkage = #llvm.linkage<external>, sym_name = "asinhf", visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (i64, f32, f32, f16, f64)>, linkage = #llvm.linkage<external>, sym_name = "gl_floats", visibility_ = 0 : i64}> ({
  ^bb0(%arg16: i64, %arg17: f32, %arg18: f32, %arg19: f16, %arg20: f64):
    %160 = "llvm.intr.roundeven"(%arg17) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %161 = "llvm.intr.roundeven"(%arg17) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %162 = "llvm.intr.floor"(%arg17) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %163 = "llvm.intr.ceil"(%arg17) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %164 = "llvm.intr.floor"(%arg17) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %165 = "llvm.fsub"(%arg17, %164) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %166 = "llvm.intr.fabs"(%arg17) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %167 = "llvm.mlir.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
    %168 = "llvm.mlir.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %169 = "llvm.intr.copysign"(%168, %arg17) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %170 = "llvm.fcmp"(%arg17, %167) <{fastmathFlags = #llvm.fastmath<none>, predicate = 6 : i64}> : (f32, f32) -> i1
    %171 = "llvm.select"(%170, %169, %167) <{fastmathFlags = #llvm.fastmath<none>}> : (i1, f32, f32) -> f32
    %172 = "llvm.intr.sqrt"(%arg17) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %173 = "llvm.mlir.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %174 = "llvm.intr.sqrt"(%arg17) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %175 = "llvm.fdiv"(%173, %174) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %176 = "llvm.intr.sin"(%arg17) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %177 = "llvm.intr.cos"(%arg17) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %178 = "llvm.intr.tan"(%arg17) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %179 = "llvm.intr.asin"(%arg17) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %180 = "llvm.intr.acos"(%arg17) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %181 = "llvm.intr.atan"(%arg17) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %182 = "llvm.intr.sinh"(%arg17) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %183 = "llvm.intr.cosh"(%arg17) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %184 = "llvm.intr.tanh"(%arg17) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %185 = "llvm.call"(%arg17) <{CConv = #llvm.cconv<ccc>, TailCallKind = #llvm.tailcallkind<none>, callee = @asinhf, fastmathFlags = #llvm.fastmath<none>, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 1, 0>}> : (f32) -> f32
    %186 = "llvm.call"(%arg17) <{CConv = #llvm.cconv<ccc>, TailCallKind = #llvm.tailcallkind<none>, callee = @acoshf, fastmathFlags = #llvm.fastmath<none>, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 1, 0>}> : (f32) -> f32
    %187 = "llvm.call"(%arg17) <{CConv = #llvm.cconv<ccc>, TailCallKind = #llvm.tailcallkind<none>, callee = @atanhf, fastmathFlags = #llvm.fastmath<none>, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 1, 0>}> : (f32) -> f32
    %188 = "llvm.intr.exp"(%arg17) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %189 = "llvm.intr.exp2"(%arg17) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %190 = "llvm.intr.log"(%arg17) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %191 = "llvm.intr.log2"(%arg17) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %192 = "llvm.intr.pow"(%arg17, %arg18) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %193 = "llvm.intr.minnum"(%arg17, %arg18) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %194 = "llvm.intr.maxnum"(%arg17, %arg18) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %195 = "llvm.intr.maxnum"(%arg17, %arg18) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %196 = "llvm.intr.minnum"(%195, %arg18) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %197 = "llvm.intr.fma"(%arg17, %arg18, %arg18) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32, f32) -> f32
    %198 = "llvm.mlir.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %199 = "llvm.fsub"(%198, %arg18) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %200 = "llvm.fmul"(%arg17, %199) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %201 = "llvm.fmul"(%arg18, %arg18) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %202 = "llvm.fadd"(%200, %201) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %203 = "llvm.call"(%arg20) <{CConv = #llvm.cconv<ccc>, TailCallKind = #llvm.tailcallkind<none>, callee = @logb, fastmathFlags = #llvm.fastmath<none>, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 1, 0>}> : (f64) -> f64
    %204 = "llvm.fptosi"(%203) : (f64) -> i32
    %205 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %206 = "llvm.add"(%204, %205) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %207 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %208 = "llvm.mlir.constant"() <{value = 0.000000e+00 : f64}> : () -> f64
    %209 = "llvm.fcmp"(%arg20, %208) <{fastmathFlags = #llvm.fastmath<none>, predicate = 1 : i64}> : (f64, f64) -> i1
    %210 = "llvm.select"(%209, %207, %206) <{fastmathFlags = #llvm.fastmath<none>}> : (i1, i32, i32) -> i32
    %211 = "llvm.sub"(%207, %210) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %212 = "llvm.call"(%arg20, %211) <{CConv = #llvm.cconv<ccc>, TailCallKind = #llvm.tailcallkind<none>, callee = @ldexp, fastmathFlags = #llvm.fastmath<none>, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 2, 0>}> : (f64, i32) -> f64
    %213 = "llvm.mlir.poison"() : () -> !llvm.struct<packed (f64, i32)>
    %214 = "llvm.insertvalue"(%213, %212) <{position = array<i64: 0>}> : (!llvm.struct<packed (f64, i32)>, f64) -> !llvm.struct<packed (f64, i32)>
    %215 = "llvm.insertvalue"(%214, %210) <{position = array<i64: 1>}> : (!llvm.struct<packed (f64, i32)>, i32) -> !llvm.struct<packed (f64, i32)>
    %216 = "llvm.mlir.constant"() <{value = -2147483648 : i64}> : () -> i64
    %217 = "llvm.intr.smax"(%arg16, %216) : (i64, i64) -> i64
    %218 = "llvm.trunc"(%217) <{overflowFlags = 0 : i32}> : (i64) -> i32
    %219 = "llvm.fpext"(%arg19) : (f16) -> f32
    %220 = "llvm.call"(%219, %218) <{CConv = #llvm.cconv<ccc>, TailCallKind = #llvm.tailcallkind<none>, callee = @ldexpf, fastmathFlags = #llvm.fastmath<none>, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 2, 0>}> : (f32, i32) -> f32
    %221 = "llvm.fptrunc"(%220) : (f32) -> f16
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (i32, i32)>, linkage = #llvm.linkage<external>, sym_name = "gl_integers", visibility_ = 0 : i64}> ({
  ^bb0(%arg14: i32, %arg15: i32):
    %132 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %133 = "llvm.sub"(%132, %arg14) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %134 = "llvm.intr.smax"(%arg14, %133) : (i32, i32) -> i32
    %135 = "llvm.mlir.constant"() <{value = -1 : i32}> : () -> i32
    %136 = "llvm.intr.smax"(%arg14, %135) : (i32, i32) -> i32
    %137 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %138 = "llvm.intr.smin"(%136, %137) : (i32, i32) -> i32
    %139 = "llvm.intr.cttz"(%arg14) <{is_zero_poison = false}> : (i32) -> i32
    %140 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %141 = "llvm.icmp"(%arg14, %140) <{predicate = 0 : i64}> : (i32, i32) -> i1
    %142 = "llvm.mlir.constant"() <{value = -1 : i32}> : () -> i32
    %143 = "llvm.select"(%141, %142, %139) <{fastmathFlags = #llvm.fastmath<none>}> : (i1, i32, i32) -> i32
    %144 = "llvm.mlir.constant"() <{value = 31 : i32}> : () -> i32
    %145 = "llvm.ashr"(%arg14, %144) : (i32, i32) -> i32
    %146 = "llvm.xor"(%arg14, %145) : (i32, i32) -> i32
    %147 = "llvm.intr.ctlz"(%146) <{is_zero_poison = false}> : (i32) -> i32
    %148 = "llvm.sub"(%144, %147) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %149 = "llvm.mlir.constant"() <{value = 31 : i32}> : () -> i32
    %150 = "llvm.intr.ctlz"(%arg14) <{is_zero_poison = false}> : (i32) -> i32
    %151 = "llvm.sub"(%149, %150) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %152 = "llvm.intr.smin"(%arg14, %arg15) : (i32, i32) -> i32
    %153 = "llvm.intr.smax"(%arg14, %arg15) : (i32, i32) -> i32
    %154 = "llvm.intr.umin"(%arg14, %arg15) : (i32, i32) -> i32
    %155 = "llvm.intr.umax"(%arg14, %arg15) : (i32, i32) -> i32
    %156 = "llvm.intr.smax"(%arg14, %arg15) : (i32, i32) -> i32
    %157 = "llvm.intr.smin"(%156, %arg15) : (i32, i32) -> i32
    %158 = "llvm.intr.umax"(%arg14, %arg15) : (i32, i32) -> i32
    %159 = "llvm.intr.umin"(%158, %arg15) : (i32, i32) -> i32
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (i32, f32, f32, vector<2xf32>, vector<3xf32>, vector<3xf32>, vector<4xf32>)>, linkage = #llvm.linkage<external>, sym_name = "gl_vectors", visibility_ = 0 : i64}> ({
  ^bb0(%arg7: i32, %arg8: f32, %arg9: f32, %arg10: vector<2xf32>, %arg11: vector<3xf32>, %arg12: vector<3xf32>, %arg13: vector<4xf32>):
    %45 = "llvm.fmul"(%arg10, %arg10) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %46 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %47 = "llvm.extractelement"(%45, %46) : (vector<2xf32>, i32) -> f32
    %48 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %49 = "llvm.extractelement"(%45, %48) : (vector<2xf32>, i32) -> f32
    %50 = "llvm.fadd"(%47, %49) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %51 = "llvm.intr.sqrt"(%50) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %52 = "llvm.mlir.poison"() : () -> vector<2xf32>
    %53 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %54 = "llvm.insertelement"(%52, %51, %53) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %55 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %56 = "llvm.insertelement"(%54, %51, %55) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %57 = "llvm.fdiv"(%arg10, %56) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %58 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %59 = "llvm.extractelement"(%arg11, %58) : (vector<3xf32>, i32) -> f32
    %60 = "llvm.mlir.constant"() <{value = 2 : i32}> : () -> i32
    %61 = "llvm.extractelement"(%arg12, %60) : (vector<3xf32>, i32) -> f32
    %62 = "llvm.fmul"(%59, %61) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %63 = "llvm.mlir.constant"() <{value = 2 : i32}> : () -> i32
    %64 = "llvm.extractelement"(%arg11, %63) : (vector<3xf32>, i32) -> f32
    %65 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %66 = "llvm.extractelement"(%arg12, %65) : (vector<3xf32>, i32) -> f32
    %67 = "llvm.fmul"(%64, %66) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %68 = "llvm.fsub"(%62, %67) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %69 = "llvm.mlir.constant"() <{value = 2 : i32}> : () -> i32
    %70 = "llvm.extractelement"(%arg11, %69) : (vector<3xf32>, i32) -> f32
    %71 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %72 = "llvm.extractelement"(%arg12, %71) : (vector<3xf32>, i32) -> f32
    %73 = "llvm.fmul"(%70, %72) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %74 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %75 = "llvm.extractelement"(%arg11, %74) : (vector<3xf32>, i32) -> f32
    %76 = "llvm.mlir.constant"() <{value = 2 : i32}> : () -> i32
    %77 = "llvm.extractelement"(%arg12, %76) : (vector<3xf32>, i32) -> f32
    %78 = "llvm.fmul"(%75, %77) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %79 = "llvm.fsub"(%73, %78) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %80 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %81 = "llvm.extractelement"(%arg11, %80) : (vector<3xf32>, i32) -> f32
    %82 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %83 = "llvm.extractelement"(%arg12, %82) : (vector<3xf32>, i32) -> f32
    %84 = "llvm.fmul"(%81, %83) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %85 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %86 = "llvm.extractelement"(%arg11, %85) : (vector<3xf32>, i32) -> f32
    %87 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %88 = "llvm.extractelement"(%arg12, %87) : (vector<3xf32>, i32) -> f32
    %89 = "llvm.fmul"(%86, %88) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %90 = "llvm.fsub"(%84, %89) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %91 = "llvm.mlir.poison"() : () -> vector<3xf32>
    %92 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %93 = "llvm.insertelement"(%91, %68, %92) : (vector<3xf32>, f32, i32) -> vector<3xf32>
    %94 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %95 = "llvm.insertelement"(%93, %79, %94) : (vector<3xf32>, f32, i32) -> vector<3xf32>
    %96 = "llvm.mlir.constant"() <{value = 2 : i32}> : () -> i32
    %97 = "llvm.insertelement"(%95, %90, %96) : (vector<3xf32>, f32, i32) -> vector<3xf32>
    %98 = "llvm.fmul"(%arg8, %arg9) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %99 = "llvm.fadd"(%98, %98) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %100 = "llvm.fmul"(%arg9, %99) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %101 = "llvm.fsub"(%arg8, %100) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %102 = "llvm.fmul"(%arg10, %arg10) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %103 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %104 = "llvm.extractelement"(%102, %103) : (vector<2xf32>, i32) -> f32
    %105 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %106 = "llvm.extractelement"(%102, %105) : (vector<2xf32>, i32) -> f32
    %107 = "llvm.fadd"(%104, %106) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %108 = "llvm.intr.sqrt"(%107) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %109 = "llvm.fsub"(%arg8, %arg9) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %110 = "llvm.intr.fabs"(%109) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %111 = "llvm.fptrunc"(%arg10) : (vector<2xf32>) -> vector<2xf16>
    %112 = "llvm.bitcast"(%111) : (vector<2xf16>) -> i32
    %113 = "llvm.bitcast"(%arg7) : (i32) -> vector<2xf16>
    %114 = "llvm.fpext"(%113) : (vector<2xf16>) -> vector<2xf32>
    %115 = "llvm.mlir.constant"() <{value = dense<-1.000000e+00> : vector<4xf32>}> : () -> vector<4xf32>
    %116 = "llvm.intr.maxnum"(%arg13, %115) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    %117 = "llvm.mlir.constant"() <{value = dense<1.000000e+00> : vector<4xf32>}> : () -> vector<4xf32>
    %118 = "llvm.intr.minnum"(%116, %117) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    %119 = "llvm.mlir.constant"() <{value = dense<1.270000e+02> : vector<4xf32>}> : () -> vector<4xf32>
    %120 = "llvm.fmul"(%118, %119) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    %121 = "llvm.intr.roundeven"(%120) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<4xf32>) -> vector<4xf32>
    %122 = "llvm.fptosi"(%121) : (vector<4xf32>) -> vector<4xi8>
    %123 = "llvm.bitcast"(%122) : (vector<4xi8>) -> i32
    %124 = "llvm.bitcast"(%arg7) : (i32) -> vector<4xi8>
    %125 = "llvm.sitofp"(%124) : (vector<4xi8>) -> vector<4xf32>
    %126 = "llvm.mlir.constant"() <{value = dense<1.270000e+02> : vector<4xf32>}> : () -> vector<4xf32>
    %127 = "llvm.fdiv"(%125, %126) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    %128 = "llvm.mlir.constant"() <{value = dense<-1.000000e+00> : vector<4xf32>}> : () -> vector<4xf32>
    %129 = "llvm.intr.maxnum"(%127, %128) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    %130 = "llvm.mlir.constant"() <{value = dense<1.000000e+00> : vector<4xf32>}> : () -> vector<4xf32>
    %131 = "llvm.intr.minnum"(%129, %130) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (i32, i32, i8, f32, f32, f64, ptr)>, linkage = #llvm.linkage<external>, sym_name = "cl", visibility_ = 0 : i64}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: i8, %arg3: f32, %arg4: f32, %arg5: f64, %arg6: !llvm.ptr):
    %0 = "llvm.intr.acos"(%arg5) <{fastmathFlags = #llvm.fastmath<none>}> : (f64) -> f64
    %1 = "llvm.call"(%arg5) <{CConv = #llvm.cconv<ccc>, TailCallKind = #llvm.tailcallkind<none>, callee = @acosh, fastmathFlags = #llvm.fastmath<none>, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 1, 0>}> : (f64) -> f64
    %2 = "llvm.intr.asin"(%arg5) <{fastmathFlags = #llvm.fastmath<none>}> : (f64) -> f64
    %3 = "llvm.call"(%arg5) <{CConv = #llvm.cconv<ccc>, TailCallKind = #llvm.tailcallkind<none>, callee = @asinh, fastmathFlags = #llvm.fastmath<none>, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 1, 0>}> : (f64) -> f64
    %4 = "llvm.intr.atan"(%arg5) <{fastmathFlags = #llvm.fastmath<none>}> : (f64) -> f64
    %5 = "llvm.call"(%arg5) <{CConv = #llvm.cconv<ccc>, TailCallKind = #llvm.tailcallkind<none>, callee = @atanh, fastmathFlags = #llvm.fastmath<none>, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 1, 0>}> : (f64) -> f64
    %6 = "llvm.intr.ceil"(%arg5) <{fastmathFlags = #llvm.fastmath<none>}> : (f64) -> f64
    %7 = "llvm.intr.cos"(%arg5) <{fastmathFlags = #llvm.fastmath<none>}> : (f64) -> f64
    %8 = "llvm.intr.cosh"(%arg5) <{fastmathFlags = #llvm.fastmath<none>}> : (f64) -> f64
    %9 = "llvm.call"(%arg5) <{CConv = #llvm.cconv<ccc>, TailCallKind = #llvm.tailcallkind<none>, callee = @erf, fastmathFlags = #llvm.fastmath<none>, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 1, 0>}> : (f64) -> f64
    %10 = "llvm.intr.exp"(%arg5) <{fastmathFlags = #llvm.fastmath<none>}> : (f64) -> f64
    %11 = "llvm.intr.fabs"(%arg5) <{fastmathFlags = #llvm.fastmath<none>}> : (f64) -> f64
    %12 = "llvm.intr.floor"(%arg5) <{fastmathFlags = #llvm.fastmath<none>}> : (f64) -> f64
    %13 = "llvm.intr.log"(%arg5) <{fastmathFlags = #llvm.fastmath<none>}> : (f64) -> f64
    %14 = "llvm.intr.roundeven"(%arg5) <{fastmathFlags = #llvm.fastmath<none>}> : (f64) -> f64
    %15 = "llvm.intr.round"(%arg5) <{fastmathFlags = #llvm.fastmath<none>}> : (f64) -> f64
    %16 = "llvm.mlir.constant"() <{value = 1.000000e+00 : f64}> : () -> f64
    %17 = "llvm.intr.sqrt"(%arg5) <{fastmathFlags = #llvm.fastmath<none>}> : (f64) -> f64
    %18 = "llvm.fdiv"(%16, %17) <{fastmathFlags = #llvm.fastmath<none>}> : (f64, f64) -> f64
    %19 = "llvm.intr.sin"(%arg5) <{fastmathFlags = #llvm.fastmath<none>}> : (f64) -> f64
    %20 = "llvm.intr.sinh"(%arg5) <{fastmathFlags = #llvm.fastmath<none>}> : (f64) -> f64
    %21 = "llvm.intr.sqrt"(%arg5) <{fastmathFlags = #llvm.fastmath<none>}> : (f64) -> f64
    %22 = "llvm.intr.tan"(%arg5) <{fastmathFlags = #llvm.fastmath<none>}> : (f64) -> f64
    %23 = "llvm.intr.tanh"(%arg5) <{fastmathFlags = #llvm.fastmath<none>}> : (f64) -> f64
    %24 = "llvm.intr.atan2"(%arg3, %arg4) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %25 = "llvm.intr.maxnum"(%arg3, %arg4) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %26 = "llvm.intr.minnum"(%arg3, %arg4) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %27 = "llvm.intr.pow"(%arg3, %arg4) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %28 = "llvm.intr.fma"(%arg3, %arg4, %arg4) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32, f32) -> f32
    %29 = "llvm.fsub"(%arg4, %arg3) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %30 = "llvm.fmul"(%29, %arg4) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %31 = "llvm.fadd"(%arg3, %30) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %32 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %33 = "llvm.sub"(%32, %arg0) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %34 = "llvm.intr.smax"(%arg0, %33) : (i32, i32) -> i32
    %35 = "llvm.intr.smax"(%arg0, %arg1) : (i32, i32) -> i32
    %36 = "llvm.intr.smin"(%arg0, %arg1) : (i32, i32) -> i32
    %37 = "llvm.intr.umax"(%arg0, %arg1) : (i32, i32) -> i32
    %38 = "llvm.intr.umin"(%arg0, %arg1) : (i32, i32) -> i32
    %39 = "llvm.fpext"(%arg3) : (f32) -> f64
    %40 = "llvm.sext"(%arg2) : (i8) -> i32
    %41 = "llvm.call"(%arg6, %39, %40) <{CConv = #llvm.cconv<ccc>, TailCallKind = #llvm.tailcallkind<none>, callee = @printf, fastmathFlags = #llvm.fastmath<none>, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 3, 0>, var_callee_type = !llvm.func<i32 (ptr, ...)>}> : (!llvm.ptr, f64, i32) -> i32
    %42 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %43 = "llvm.icmp"(%41, %42) <{predicate = 2 : i64}> : (i32, i32) -> i1
    %44 = "llvm.sext"(%43) : (i1) -> i32
    "llvm.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> i32, sym_name = "fold"}> ({
  ^bb0(%arg2: i32):
    %7 = "arith.andi"(%arg2, %arg2) : (i32, i32) -> i32
    "func.return"(%7) : (i32) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32) -> i32, sym_name = "pattern"}> ({
  ^bb0(%arg1: i32):
    %3 = "arith.constant"() <{value = 1 : i32}> : () -> i32
    %4 = "arith.constant"() <{value = 2 : i32}> : () -> i32
    %5 = "arith.addi"(%arg1, %3) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %6 = "arith.addi"(%5, %4) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    "func.return"(%6) : (i32) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32) -> (), sym_name = "dead_cycle"}> ({
  ^bb0(%arg0: i32):
    "cf.br"(%arg0)[^bb1] : (i32) -> ()
  ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb1
    %1 = "arith.muli"(%0, %0) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "test.decide"() : () -> i1
    "cf.cond_br"(%2, %1)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (i1, i32) -> ()
  ^bb2:  // pred: ^bb1
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "spirv.module"() <{addressing_model = #spirv.addressing_model<Logical>, memory_model = #spirv.memory_model<GLSL450>}> ({
    "spirv.SpecConstant"() <{default_value = 3 : i32, sym_name = "three"}> : () -> ()
    "spirv.SpecConstant"() <{default_value = 5 : i32, sym_name = "five"}> : () -> ()
    "spirv.SpecConstantComposite"() <{constituents = [@three, @five], sym_name = "both", type = vector<2xi32>}> : () -> ()
    "spirv.SpecConstantExpression"() <{arguments = [@both], literals = [1 : i32], operation = "spirv.CompositeExtract", sym_name = "second", type = i32}> : () -> ()
    "spirv.SpecConstantExpression"() <{arguments = [@second, @three], operation = "spirv.IMul", sym_name = "fifteen", type = i32}> : () -> ()
    "spirv.func"() <{function_control = #spirv.function_control<None>, function_type = () -> (), sym_name = "main"}> ({
      %0 = "spirv.mlir.referenceof"() <{spec_const = @fifteen}> : () -> i32
      "spirv.Return"() : () -> ()
    }) : () -> ()
    "spirv.ExecutionModeId"() <{execution_mode = #spirv.execution_mode<LocalSizeId>, fn = @main, values = [@fifteen, @three, @five]}> : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<spir_funccc>, convergent, function_type = !llvm.func<void (i32, i32, i32)>, linkage = #llvm.linkage<external>, no_unwind, sym_name = "_Z31__spirv_ControlBarrierWaitINTELiii", visibility_ = 0 : i64, will_return}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<spir_funccc>, convergent, function_type = !llvm.func<void (i32, i32, i32)>, linkage = #llvm.linkage<external>, no_unwind, sym_name = "_Z33__spirv_ControlBarrierArriveINTELiii", visibility_ = 0 : i64, will_return}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<spir_funccc>, convergent, function_type = !llvm.func<void (i32, i32, i32)>, linkage = #llvm.linkage<external>, no_unwind, sym_name = "_Z22__spirv_ControlBarrieriii", visibility_ = 0 : i64, will_return}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (i32, i32, f32, ptr, ptr)>, linkage = #llvm.linkage<external>, sym_name = "atomics", visibility_ = 0 : i64}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32, %arg3: !llvm.ptr, %arg4: !llvm.ptr):
    %9 = "llvm.atomicrmw"(%arg3, %arg0) <{bin_op = 3 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %10 = "llvm.atomicrmw"(%arg3, %arg0) <{bin_op = 5 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %11 = "llvm.atomicrmw"(%arg3, %arg0) <{bin_op = 6 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %12 = "llvm.atomicrmw"(%arg3, %arg0) <{bin_op = 1 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %13 = "llvm.atomicrmw"(%arg3, %arg0) <{bin_op = 2 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %14 = "llvm.atomicrmw"(%arg3, %arg0) <{bin_op = 7 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %15 = "llvm.atomicrmw"(%arg3, %arg0) <{bin_op = 8 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %16 = "llvm.atomicrmw"(%arg3, %arg0) <{bin_op = 9 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %17 = "llvm.atomicrmw"(%arg3, %arg0) <{bin_op = 10 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %18 = "llvm.atomicrmw"(%arg3, %arg0) <{bin_op = 0 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %19 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %20 = "llvm.atomicrmw"(%arg3, %19) <{bin_op = 1 : i64, ordering = 5 : i64}> : (!llvm.ptr, i32) -> i32
    %21 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %22 = "llvm.atomicrmw"(%arg3, %21) <{bin_op = 2 : i64, ordering = 5 : i64}> : (!llvm.ptr, i32) -> i32
    %23 = "llvm.cmpxchg"(%arg3, %arg1, %arg0) <{failure_ordering = 4 : i64, success_ordering = 6 : i64}> : (!llvm.ptr, i32, i32) -> !llvm.struct<(i32, i1)>
    %24 = "llvm.extractvalue"(%23) <{position = array<i64: 0>}> : (!llvm.struct<(i32, i1)>) -> i32
    %25 = "llvm.cmpxchg"(%arg3, %arg1, %arg0) <{failure_ordering = 4 : i64, success_ordering = 6 : i64}> : (!llvm.ptr, i32, i32) -> !llvm.struct<(i32, i1)>
    %26 = "llvm.extractvalue"(%25) <{position = array<i64: 0>}> : (!llvm.struct<(i32, i1)>) -> i32
    %27 = "llvm.atomicrmw"(%arg4, %arg2) <{bin_op = 11 : i64, ordering = 7 : i64}> : (!llvm.ptr, f32) -> f32
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void ()>, linkage = #llvm.linkage<external>, sym_name = "barriers", visibility_ = 0 : i64}> ({
    %0 = "llvm.mlir.constant"() <{value = 2 : i32}> : () -> i32
    %1 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %2 = "llvm.mlir.constant"() <{value = 264 : i32}> : () -> i32
    "llvm.call"(%0, %1, %2) <{CConv = #llvm.cconv<spir_funccc>, TailCallKind = #llvm.tailcallkind<none>, callee = @_Z22__spirv_ControlBarrieriii, convergent, fastmathFlags = #llvm.fastmath<none>, no_unwind, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 3, 0>, will_return}> : (i32, i32, i32) -> ()
    "llvm.fence"() <{ordering = 4 : i64}> : () -> ()
    %3 = "llvm.mlir.constant"() <{value = 2 : i32}> : () -> i32
    %4 = "llvm.mlir.constant"() <{value = 2 : i32}> : () -> i32
    %5 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    "llvm.call"(%3, %4, %5) <{CConv = #llvm.cconv<spir_funccc>, TailCallKind = #llvm.tailcallkind<none>, callee = @_Z33__spirv_ControlBarrierArriveINTELiii, convergent, fastmathFlags = #llvm.fastmath<none>, no_unwind, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 3, 0>, will_return}> : (i32, i32, i32) -> ()
    %6 = "llvm.mlir.constant"() <{value = 2 : i32}> : () -> i32
    %7 = "llvm.mlir.constant"() <{value = 2 : i32}> : () -> i32
    %8 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    "llvm.call"(%6, %7, %8) <{CConv = #llvm.cconv<spir_funccc>, TailCallKind = #llvm.tailcallkind<none>, callee = @_Z31__spirv_ControlBarrierWaitINTELiii, convergent, fastmathFlags = #llvm.fastmath<none>, no_unwind, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 3, 0>, will_return}> : (i32, i32, i32) -> ()
    "llvm.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "func.func"() <{function_type = (i1, vector<6xi32>, vector<6xi32>) -> vector<6xi32>, sym_name = "elementwise"}> ({
  ^bb0(%arg3: i1, %arg4: vector<6xi32>, %arg5: vector<6xi32>):
    %7:2 = "arith.mului_extended"(%arg4, %arg5) : (vector<6xi32>, vector<6xi32>) -> (vector<6xi32>, vector<6xi32>)
    %8 = "arith.select"(%arg3, %7#0, %7#1) : (i1, vector<6xi32>, vector<6xi32>) -> vector<6xi32>
    "func.return"(%8) : (vector<6xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (vector<8xf32>, f32) -> f32, sym_name = "reduction"}> ({
  ^bb0(%arg1: vector<8xf32>, %arg2: f32):
    %6 = "vector.reduction"(%arg1, %arg2) <{fastmath = #arith.fastmath<none>, kind = #vector.kind<maximumf>}> : (vector<8xf32>, f32) -> f32
    "func.return"(%6) : (f32) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (vector<2x2xf32>) -> vector<3xf32>, sym_name = "moved_lanes"}> ({
  ^bb0(%arg0: vector<2x2xf32>):
    %2 = "vector.transpose"(%arg0) <{permutation = array<i64: 1, 0>}> : (vector<2x2xf32>) -> vector<2x2xf32>
    %3 = "vector.shape_cast"(%2) : (vector<2x2xf32>) -> vector<4xf32>
    %4 = "vector.interleave"(%3, %3) : (vector<4xf32>, vector<4xf32>) -> vector<8xf32>
    %5 = "vector.shuffle"(%4, %4) <{mask = array<i64: 2, 7, 12>}> : (vector<8xf32>, vector<8xf32>) -> vector<3xf32>
    "func.return"(%5) : (vector<3xf32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> (i32, i32), sym_name = "lanes_of_unknown_op"}> ({
    %0 = "test.source"() : () -> vector<2x3xi32>
    %1:6 = "vector.to_elements"(%0) : (vector<2x3xi32>) -> (i32, i32, i32, i32, i32, i32)
    "func.return"(%1#1, %1#5) : (i32, i32) -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (i32, i32)>, linkage = #llvm.linkage<external>, sym_name = "bitwise", visibility_ = 0 : i64}> ({
  ^bb0(%arg13: i32, %arg14: i32):
    %46 = "llvm.and"(%arg13, %arg14) : (i32, i32) -> i32
    %47 = "llvm.or"(%arg13, %arg14) : (i32, i32) -> i32
    %48 = "llvm.xor"(%arg13, %arg14) : (i32, i32) -> i32
    %49 = "llvm.mlir.constant"() <{value = -1 : i32}> : () -> i32
    %50 = "llvm.xor"(%arg13, %49) : (i32, i32) -> i32
    %51 = "llvm.intr.ctpop"(%arg13) : (i32) -> i32
    %52 = "llvm.intr.bitreverse"(%arg13) : (i32) -> i32
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (i32, i32, i64, i8)>, linkage = #llvm.linkage<external>, sym_name = "shifts", visibility_ = 0 : i64}> ({
  ^bb0(%arg9: i32, %arg10: i32, %arg11: i64, %arg12: i8):
    %41 = "llvm.shl"(%arg9, %arg10) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %42 = "llvm.sext"(%arg12) : (i8) -> i32
    %43 = "llvm.lshr"(%arg9, %42) : (i32, i32) -> i32
    %44 = "llvm.trunc"(%arg11) <{overflowFlags = 0 : i32}> : (i64) -> i32
    %45 = "llvm.ashr"(%arg9, %44) : (i32, i32) -> i32
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (i32, i32, i64, i8, i16)>, linkage = #llvm.linkage<external>, sym_name = "fields", visibility_ = 0 : i64}> ({
  ^bb0(%arg4: i32, %arg5: i32, %arg6: i64, %arg7: i8, %arg8: i16):
    %7 = "llvm.zext"(%arg7) : (i8) -> i32
    %8 = "llvm.zext"(%arg8) : (i16) -> i32
    %9 = "llvm.mlir.constant"() <{value = -1 : i32}> : () -> i32
    %10 = "llvm.mlir.constant"() <{value = 32 : i32}> : () -> i32
    %11 = "llvm.sub"(%10, %8) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %12 = "llvm.lshr"(%9, %11) : (i32, i32) -> i32
    %13 = "llvm.shl"(%12, %7) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %14 = "llvm.shl"(%arg5, %7) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %15 = "llvm.xor"(%arg4, %14) : (i32, i32) -> i32
    %16 = "llvm.and"(%15, %13) : (i32, i32) -> i32
    %17 = "llvm.xor"(%arg4, %16) : (i32, i32) -> i32
    %18 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %19 = "llvm.icmp"(%8, %18) <{predicate = 0 : i64}> : (i32, i32) -> i1
    %20 = "llvm.select"(%19, %arg4, %17) <{fastmathFlags = #llvm.fastmath<none>}> : (i1, i32, i32) -> i32
    %21 = "llvm.zext"(%arg4) : (i32) -> i64
    %22 = "llvm.zext"(%arg5) : (i32) -> i64
    %23 = "llvm.mlir.constant"() <{value = 64 : i64}> : () -> i64
    %24 = "llvm.sub"(%23, %22) <{overflowFlags = 0 : i32}> : (i64, i64) -> i64
    %25 = "llvm.sub"(%24, %21) <{overflowFlags = 0 : i32}> : (i64, i64) -> i64
    %26 = "llvm.shl"(%arg6, %25) <{overflowFlags = 0 : i32}> : (i64, i64) -> i64
    %27 = "llvm.ashr"(%26, %24) : (i64, i64) -> i64
    %28 = "llvm.mlir.constant"() <{value = 0 : i64}> : () -> i64
    %29 = "llvm.icmp"(%22, %28) <{predicate = 0 : i64}> : (i64, i64) -> i1
    %30 = "llvm.select"(%29, %22, %27) <{fastmathFlags = #llvm.fastmath<none>}> : (i1, i64, i64) -> i64
    %31 = "llvm.zext"(%arg4) : (i32) -> i64
    %32 = "llvm.zext"(%arg5) : (i32) -> i64
    %33 = "llvm.mlir.constant"() <{value = 64 : i64}> : () -> i64
    %34 = "llvm.sub"(%33, %32) <{overflowFlags = 0 : i32}> : (i64, i64) -> i64
    %35 = "llvm.sub"(%34, %31) <{overflowFlags = 0 : i32}> : (i64, i64) -> i64
    %36 = "llvm.shl"(%arg6, %35) <{overflowFlags = 0 : i32}> : (i64, i64) -> i64
    %37 = "llvm.lshr"(%36, %34) : (i64, i64) -> i64
    %38 = "llvm.mlir.constant"() <{value = 0 : i64}> : () -> i64
    %39 = "llvm.icmp"(%32, %38) <{predicate = 0 : i64}> : (i64, i64) -> i1
    %40 = "llvm.select"(%39, %32, %37) <{fastmathFlags = #llvm.fastmath<none>}> : (i1, i64, i64) -> i64
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (f32, f32, i1, i1)>, linkage = #llvm.linkage<external>, sym_name = "logic", visibility_ = 0 : i64}> ({
  ^bb0(%arg0: f32, %arg1: f32, %arg2: i1, %arg3: i1):
    %0 = "llvm.and"(%arg2, %arg3) : (i1, i1) -> i1
    %1 = "llvm.or"(%arg2, %arg3) : (i1, i1) -> i1
    %2 = "llvm.icmp"(%arg2, %arg3) <{predicate = 0 : i64}> : (i1, i1) -> i1
    %3 = "llvm.icmp"(%arg2, %arg3) <{predicate = 1 : i64}> : (i1, i1) -> i1
    %4 = "llvm.mlir.constant"() <{value = true}> : () -> i1
    %5 = "llvm.xor"(%arg2, %4) : (i1, i1) -> i1
    %6 = "llvm.select"(%arg2, %arg0, %arg1) <{fastmathFlags = #llvm.fastmath<none>}> : (i1, f32, f32) -> f32
    "llvm.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (i32, i32, f32, vector<2xi32>, vector<2xi32>, vector<2xf32>, vector<3xf32>, array<2 x vector<2xf32>>, struct<packed (i32, i32)>)>, linkage = #llvm.linkage<external>, sym_name = "composites", visibility_ = 0 : i64}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32, %arg3: vector<2xi32>, %arg4: vector<2xi32>, %arg5: vector<2xf32>, %arg6: vector<3xf32>, %arg7: !llvm.array<2 x vector<2xf32>>, %arg8: !llvm.struct<packed (i32, i32)>):
    %0 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %1 = "llvm.extractelement"(%arg5, %0) : (vector<2xf32>, i32) -> f32
    %2 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %3 = "llvm.extractelement"(%arg5, %2) : (vector<2xf32>, i32) -> f32
    %4 = "llvm.mlir.poison"() : () -> vector<3xf32>
    %5 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %6 = "llvm.insertelement"(%4, %1, %5) : (vector<3xf32>, f32, i32) -> vector<3xf32>
    %7 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %8 = "llvm.insertelement"(%6, %3, %7) : (vector<3xf32>, f32, i32) -> vector<3xf32>
    %9 = "llvm.mlir.constant"() <{value = 2 : i32}> : () -> i32
    %10 = "llvm.insertelement"(%8, %arg2, %9) : (vector<3xf32>, f32, i32) -> vector<3xf32>
    %11 = "llvm.mlir.poison"() : () -> !llvm.struct<packed (i32, i32)>
    %12 = "llvm.insertvalue"(%11, %arg0) <{position = array<i64: 0>}> : (!llvm.struct<packed (i32, i32)>, i32) -> !llvm.struct<packed (i32, i32)>
    %13 = "llvm.insertvalue"(%12, %arg1) <{position = array<i64: 1>}> : (!llvm.struct<packed (i32, i32)>, i32) -> !llvm.struct<packed (i32, i32)>
    %14 = "llvm.extractvalue"(%arg7) <{position = array<i64: 1>}> : (!llvm.array<2 x vector<2xf32>>) -> vector<2xf32>
    %15 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %16 = "llvm.extractelement"(%14, %15) : (vector<2xf32>, i32) -> f32
    %17 = "llvm.extractvalue"(%arg8) <{position = array<i64: 1>}> : (!llvm.struct<packed (i32, i32)>) -> i32
    %18 = "llvm.extractvalue"(%arg7) <{position = array<i64: 1>}> : (!llvm.array<2 x vector<2xf32>>) -> vector<2xf32>
    %19 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %20 = "llvm.insertelement"(%18, %arg2, %19) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %21 = "llvm.insertvalue"(%arg7, %20) <{position = array<i64: 1>}> : (!llvm.array<2 x vector<2xf32>>, vector<2xf32>) -> !llvm.array<2 x vector<2xf32>>
    %22 = "llvm.extractelement"(%arg5, %arg0) : (vector<2xf32>, i32) -> f32
    %23 = "llvm.insertelement"(%arg5, %arg2, %arg0) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %24 = "llvm.shufflevector"(%arg3, %arg4) <{mask = array<i32: 3, -1>}> : (vector<2xi32>, vector<2xi32>) -> vector<2xi32>
    %25 = "llvm.mlir.poison"() : () -> vector<2xf32>
    %26 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %27 = "llvm.mlir.constant"() <{value = 2 : i32}> : () -> i32
    %28 = "llvm.extractelement"(%arg6, %27) : (vector<3xf32>, i32) -> f32
    %29 = "llvm.insertelement"(%25, %28, %26) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %30 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %31 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %32 = "llvm.extractelement"(%arg5, %31) : (vector<2xf32>, i32) -> f32
    %33 = "llvm.insertelement"(%29, %32, %30) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    "llvm.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (ptr, i32)>, linkage = #llvm.linkage<external>, sym_name = "natural_layout", visibility_ = 0 : i64}> ({
  ^bb0(%arg5: !llvm.ptr, %arg6: i32):
    %18 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %19 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %20 = "llvm.getelementptr"(%arg5, %19, %arg6) <{elem_type = !llvm.struct<(i32, array<0 x vector<4xf32>>)>, noWrapFlags = 0 : i32, rawConstantIndices = array<i32: -2147483648, 1, -2147483648>}> : (!llvm.ptr, i32, i32) -> !llvm.ptr
    %21 = "llvm.load"(%20) <{alignment = 16 : i64, ordering = 0 : i64, volatile_}> : (!llvm.ptr) -> vector<4xf32>
    "llvm.store"(%21, %20) <{nontemporal, ordering = 0 : i64}> : (vector<4xf32>, !llvm.ptr) -> ()
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (ptr, ptr, i32)>, linkage = #llvm.linkage<external>, sym_name = "own_layout", visibility_ = 0 : i64}> ({
  ^bb0(%arg2: !llvm.ptr, %arg3: !llvm.ptr, %arg4: i32):
    %8 = "llvm.getelementptr"(%arg2, %arg4) <{elem_type = !llvm.array<32 x i8>, noWrapFlags = 0 : i32, rawConstantIndices = array<i32: -2147483648>}> : (!llvm.ptr, i32) -> !llvm.ptr
    %9 = "llvm.mlir.poison"() : () -> !llvm.struct<(vector<3xf32>, f32)>
    %10 = "llvm.load"(%8) <{alignment = 1 : i64, ordering = 0 : i64}> : (!llvm.ptr) -> vector<3xf32>
    %11 = "llvm.insertvalue"(%9, %10) <{position = array<i64: 0>}> : (!llvm.struct<(vector<3xf32>, f32)>, vector<3xf32>) -> !llvm.struct<(vector<3xf32>, f32)>
    %12 = "llvm.getelementptr"(%8) <{elem_type = i8, noWrapFlags = 0 : i32, rawConstantIndices = array<i32: 12>}> : (!llvm.ptr) -> !llvm.ptr
    %13 = "llvm.load"(%12) <{alignment = 1 : i64, ordering = 0 : i64}> : (!llvm.ptr) -> f32
    %14 = "llvm.insertvalue"(%11, %13) <{position = array<i64: 1>}> : (!llvm.struct<(vector<3xf32>, f32)>, f32) -> !llvm.struct<(vector<3xf32>, f32)>
    %15 = "llvm.extractvalue"(%14) <{position = array<i64: 0>}> : (!llvm.struct<(vector<3xf32>, f32)>) -> vector<3xf32>
    "llvm.store"(%15, %arg3) <{alignment = 1 : i64, ordering = 0 : i64}> : (vector<3xf32>, !llvm.ptr) -> ()
    %16 = "llvm.getelementptr"(%arg3) <{elem_type = i8, noWrapFlags = 0 : i32, rawConstantIndices = array<i32: 12>}> : (!llvm.ptr) -> !llvm.ptr
    %17 = "llvm.extractvalue"(%14) <{position = array<i64: 1>}> : (!llvm.struct<(vector<3xf32>, f32)>) -> f32
    "llvm.store"(%17, %16) <{alignment = 1 : i64, ordering = 0 : i64}> : (f32, !llvm.ptr) -> ()
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<vector<4xf32> ()>, linkage = #llvm.linkage<external>, sym_name = "a_packed_vector_is_not_aligned", visibility_ = 0 : i64}> ({
    %2 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %3 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %4 = "llvm.alloca"(%3) <{elem_type = !llvm.struct<packed (f32, vector<4xf32>)>}> : (i32) -> !llvm.ptr
    %5 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %6 = "llvm.getelementptr"(%4, %5) <{elem_type = !llvm.struct<packed (f32, vector<4xf32>)>, noWrapFlags = 0 : i32, rawConstantIndices = array<i32: -2147483648, 1>}> : (!llvm.ptr, i32) -> !llvm.ptr
    %7 = "llvm.load"(%6) <{alignment = 1 : i64, ordering = 0 : i64}> : (!llvm.ptr) -> vector<4xf32>
    "llvm.return"(%7) : (vector<4xf32>) -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (ptr, i64)>, linkage = #llvm.linkage<external>, sym_name = "pointer_arithmetic", visibility_ = 0 : i64}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: i64):
    %0 = "llvm.getelementptr"(%arg0, %arg1) <{elem_type = f32, noWrapFlags = 0 : i32, rawConstantIndices = array<i32: -2147483648>}> : (!llvm.ptr, i64) -> !llvm.ptr
    %1 = "llvm.getelementptr"(%0, %arg1) <{elem_type = f32, noWrapFlags = 0 : i32, rawConstantIndices = array<i32: -2147483648>}> : (!llvm.ptr, i64) -> !llvm.ptr
    "llvm.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "builtin.module"() <{sym_name = "named"}> ({
    "llvm.mlir.global"() <{addr_space = 0 : i32, constant, global_type = !llvm.struct<(i32, array<1 x i32>)>, linkage = #llvm.linkage<external>, sym_name = "__spv__named_main_execution_mode_info_4459_0", visibility_ = 0 : i64}> ({
      %18 = "llvm.mlir.poison"() : () -> !llvm.struct<(i32, array<1 x i32>)>
      %19 = "llvm.mlir.constant"() <{value = 4459 : i32}> : () -> i32
      %20 = "llvm.insertvalue"(%18, %19) <{position = array<i64: 0>}> : (!llvm.struct<(i32, array<1 x i32>)>, i32) -> !llvm.struct<(i32, array<1 x i32>)>
      %21 = "llvm.mlir.constant"() <{value = 32 : i32}> : () -> i32
      %22 = "llvm.insertvalue"(%20, %21) <{position = array<i64: 1, 0>}> : (!llvm.struct<(i32, array<1 x i32>)>, i32) -> !llvm.struct<(i32, array<1 x i32>)>
      "llvm.return"(%22) : (!llvm.struct<(i32, array<1 x i32>)>) -> ()
    }) : () -> ()
    "llvm.mlir.global"() <{addr_space = 0 : i32, constant, global_type = !llvm.struct<(i32, array<1 x i32>)>, linkage = #llvm.linkage<external>, sym_name = "__spv__named_main_execution_mode_info_4459", visibility_ = 0 : i64}> ({
      %13 = "llvm.mlir.poison"() : () -> !llvm.struct<(i32, array<1 x i32>)>
      %14 = "llvm.mlir.constant"() <{value = 4459 : i32}> : () -> i32
      %15 = "llvm.insertvalue"(%13, %14) <{position = array<i64: 0>}> : (!llvm.struct<(i32, array<1 x i32>)>, i32) -> !llvm.struct<(i32, array<1 x i32>)>
      %16 = "llvm.mlir.constant"() <{value = 16 : i32}> : () -> i32
      %17 = "llvm.insertvalue"(%15, %16) <{position = array<i64: 1, 0>}> : (!llvm.struct<(i32, array<1 x i32>)>, i32) -> !llvm.struct<(i32, array<1 x i32>)>
      "llvm.return"(%17) : (!llvm.struct<(i32, array<1 x i32>)>) -> ()
    }) : () -> ()
    "llvm.mlir.global"() <{addr_space = 0 : i32, constant, global_type = !llvm.struct<(i32, array<3 x i32>)>, linkage = #llvm.linkage<external>, sym_name = "__spv__named_main_execution_mode_info_17", visibility_ = 0 : i64}> ({
      %4 = "llvm.mlir.poison"() : () -> !llvm.struct<(i32, array<3 x i32>)>
      %5 = "llvm.mlir.constant"() <{value = 17 : i32}> : () -> i32
      %6 = "llvm.insertvalue"(%4, %5) <{position = array<i64: 0>}> : (!llvm.struct<(i32, array<3 x i32>)>, i32) -> !llvm.struct<(i32, array<3 x i32>)>
      %7 = "llvm.mlir.constant"() <{value = 8 : i32}> : () -> i32
      %8 = "llvm.insertvalue"(%6, %7) <{position = array<i64: 1, 0>}> : (!llvm.struct<(i32, array<3 x i32>)>, i32) -> !llvm.struct<(i32, array<3 x i32>)>
      %9 = "llvm.mlir.constant"() <{value = 4 : i32}> : () -> i32
      %10 = "llvm.insertvalue"(%8, %9) <{position = array<i64: 1, 1>}> : (!llvm.struct<(i32, array<3 x i32>)>, i32) -> !llvm.struct<(i32, array<3 x i32>)>
      %11 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
      %12 = "llvm.insertvalue"(%10, %11) <{position = array<i64: 1, 2>}> : (!llvm.struct<(i32, array<3 x i32>)>, i32) -> !llvm.struct<(i32, array<3 x i32>)>
      "llvm.return"(%12) : (!llvm.struct<(i32, array<3 x i32>)>) -> ()
    }) : () -> ()
    "llvm.mlir.global"() <{addr_space = 0 : i32, global_type = i32, linkage = #llvm.linkage<external>, sym_name = "named_data_descriptor_set1_binding2", visibility_ = 0 : i64}> ({
    }) : () -> ()
    "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<i32 (i32)>, linkage = #llvm.linkage<external>, passthrough = ["readonly"], sym_name = "twice", visibility_ = 0 : i64}> ({
    ^bb0(%arg0: i32):
      %3 = "llvm.add"(%arg0, %arg0) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
      "llvm.return"(%3) : (i32) -> ()
    }) : () -> ()
    "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void ()>, linkage = #llvm.linkage<external>, no_inline, sym_name = "main", visibility_ = 0 : i64}> ({
      %0 = "llvm.mlir.addressof"() <{global_name = @named_data_descriptor_set1_binding2}> : () -> !llvm.ptr
      %1 = "llvm.mlir.undef"() : () -> i32
      %2 = "llvm.call"(%1) <{CConv = #llvm.cconv<ccc>, TailCallKind = #llvm.tailcallkind<none>, callee = @twice, fastmathFlags = #llvm.fastmath<none>, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 1, 0>}> : (i32) -> i32
      "llvm.return"() : () -> ()
    }) : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (f32, vector<2xf32>)>, linkage = #llvm.linkage<external>, sym_name = "vectors", visibility_ = 0 : i64}> ({
  ^bb0(%arg10: f32, %arg11: vector<2xf32>):
    %228 = "llvm.fmul"(%arg11, %arg11) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %229 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %230 = "llvm.extractelement"(%228, %229) : (vector<2xf32>, i32) -> f32
    %231 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %232 = "llvm.extractelement"(%228, %231) : (vector<2xf32>, i32) -> f32
    %233 = "llvm.fadd"(%230, %232) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %234 = "llvm.mlir.poison"() : () -> vector<2xf32>
    %235 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %236 = "llvm.insertelement"(%234, %arg10, %235) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %237 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %238 = "llvm.insertelement"(%236, %arg10, %237) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %239 = "llvm.fmul"(%arg11, %238) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (f32, vector<2xf32>, vector<3xf32>, array<2 x vector<3xf32>>, array<3 x vector<2xf32>>)>, linkage = #llvm.linkage<external>, sym_name = "matrices", visibility_ = 0 : i64}> ({
  ^bb0(%arg5: f32, %arg6: vector<2xf32>, %arg7: vector<3xf32>, %arg8: !llvm.array<2 x vector<3xf32>>, %arg9: !llvm.array<3 x vector<2xf32>>):
    %59 = "llvm.mlir.poison"() : () -> !llvm.array<2 x vector<3xf32>>
    %60 = "llvm.extractvalue"(%arg8) <{position = array<i64: 0>}> : (!llvm.array<2 x vector<3xf32>>) -> vector<3xf32>
    %61 = "llvm.mlir.poison"() : () -> vector<3xf32>
    %62 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %63 = "llvm.insertelement"(%61, %arg5, %62) : (vector<3xf32>, f32, i32) -> vector<3xf32>
    %64 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %65 = "llvm.insertelement"(%63, %arg5, %64) : (vector<3xf32>, f32, i32) -> vector<3xf32>
    %66 = "llvm.mlir.constant"() <{value = 2 : i32}> : () -> i32
    %67 = "llvm.insertelement"(%65, %arg5, %66) : (vector<3xf32>, f32, i32) -> vector<3xf32>
    %68 = "llvm.fmul"(%60, %67) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<3xf32>, vector<3xf32>) -> vector<3xf32>
    %69 = "llvm.insertvalue"(%59, %68) <{position = array<i64: 0>}> : (!llvm.array<2 x vector<3xf32>>, vector<3xf32>) -> !llvm.array<2 x vector<3xf32>>
    %70 = "llvm.extractvalue"(%arg8) <{position = array<i64: 1>}> : (!llvm.array<2 x vector<3xf32>>) -> vector<3xf32>
    %71 = "llvm.mlir.poison"() : () -> vector<3xf32>
    %72 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %73 = "llvm.insertelement"(%71, %arg5, %72) : (vector<3xf32>, f32, i32) -> vector<3xf32>
    %74 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %75 = "llvm.insertelement"(%73, %arg5, %74) : (vector<3xf32>, f32, i32) -> vector<3xf32>
    %76 = "llvm.mlir.constant"() <{value = 2 : i32}> : () -> i32
    %77 = "llvm.insertelement"(%75, %arg5, %76) : (vector<3xf32>, f32, i32) -> vector<3xf32>
    %78 = "llvm.fmul"(%70, %77) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<3xf32>, vector<3xf32>) -> vector<3xf32>
    %79 = "llvm.insertvalue"(%69, %78) <{position = array<i64: 1>}> : (!llvm.array<2 x vector<3xf32>>, vector<3xf32>) -> !llvm.array<2 x vector<3xf32>>
    %80 = "llvm.extractvalue"(%arg8) <{position = array<i64: 0>}> : (!llvm.array<2 x vector<3xf32>>) -> vector<3xf32>
    %81 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %82 = "llvm.extractelement"(%arg6, %81) : (vector<2xf32>, i32) -> f32
    %83 = "llvm.mlir.poison"() : () -> vector<3xf32>
    %84 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %85 = "llvm.insertelement"(%83, %82, %84) : (vector<3xf32>, f32, i32) -> vector<3xf32>
    %86 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %87 = "llvm.insertelement"(%85, %82, %86) : (vector<3xf32>, f32, i32) -> vector<3xf32>
    %88 = "llvm.mlir.constant"() <{value = 2 : i32}> : () -> i32
    %89 = "llvm.insertelement"(%87, %82, %88) : (vector<3xf32>, f32, i32) -> vector<3xf32>
    %90 = "llvm.fmul"(%80, %89) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<3xf32>, vector<3xf32>) -> vector<3xf32>
    %91 = "llvm.extractvalue"(%arg8) <{position = array<i64: 1>}> : (!llvm.array<2 x vector<3xf32>>) -> vector<3xf32>
    %92 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %93 = "llvm.extractelement"(%arg6, %92) : (vector<2xf32>, i32) -> f32
    %94 = "llvm.mlir.poison"() : () -> vector<3xf32>
    %95 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %96 = "llvm.insertelement"(%94, %93, %95) : (vector<3xf32>, f32, i32) -> vector<3xf32>
    %97 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %98 = "llvm.insertelement"(%96, %93, %97) : (vector<3xf32>, f32, i32) -> vector<3xf32>
    %99 = "llvm.mlir.constant"() <{value = 2 : i32}> : () -> i32
    %100 = "llvm.insertelement"(%98, %93, %99) : (vector<3xf32>, f32, i32) -> vector<3xf32>
    %101 = "llvm.fmul"(%91, %100) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<3xf32>, vector<3xf32>) -> vector<3xf32>
    %102 = "llvm.fadd"(%90, %101) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<3xf32>, vector<3xf32>) -> vector<3xf32>
    %103 = "llvm.mlir.poison"() : () -> vector<2xf32>
    %104 = "llvm.extractvalue"(%arg8) <{position = array<i64: 0>}> : (!llvm.array<2 x vector<3xf32>>) -> vector<3xf32>
    %105 = "llvm.fmul"(%arg7, %104) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<3xf32>, vector<3xf32>) -> vector<3xf32>
    %106 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %107 = "llvm.extractelement"(%105, %106) : (vector<3xf32>, i32) -> f32
    %108 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %109 = "llvm.extractelement"(%105, %108) : (vector<3xf32>, i32) -> f32
    %110 = "llvm.fadd"(%107, %109) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %111 = "llvm.mlir.constant"() <{value = 2 : i32}> : () -> i32
    %112 = "llvm.extractelement"(%105, %111) : (vector<3xf32>, i32) -> f32
    %113 = "llvm.fadd"(%110, %112) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %114 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %115 = "llvm.insertelement"(%103, %113, %114) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %116 = "llvm.extractvalue"(%arg8) <{position = array<i64: 1>}> : (!llvm.array<2 x vector<3xf32>>) -> vector<3xf32>
    %117 = "llvm.fmul"(%arg7, %116) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<3xf32>, vector<3xf32>) -> vector<3xf32>
    %118 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %119 = "llvm.extractelement"(%117, %118) : (vector<3xf32>, i32) -> f32
    %120 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %121 = "llvm.extractelement"(%117, %120) : (vector<3xf32>, i32) -> f32
    %122 = "llvm.fadd"(%119, %121) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %123 = "llvm.mlir.constant"() <{value = 2 : i32}> : () -> i32
    %124 = "llvm.extractelement"(%117, %123) : (vector<3xf32>, i32) -> f32
    %125 = "llvm.fadd"(%122, %124) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %126 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %127 = "llvm.insertelement"(%115, %125, %126) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %128 = "llvm.mlir.poison"() : () -> !llvm.array<2 x vector<2xf32>>
    %129 = "llvm.extractvalue"(%arg8) <{position = array<i64: 0>}> : (!llvm.array<2 x vector<3xf32>>) -> vector<3xf32>
    %130 = "llvm.extractvalue"(%arg9) <{position = array<i64: 0>}> : (!llvm.array<3 x vector<2xf32>>) -> vector<2xf32>
    %131 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %132 = "llvm.extractelement"(%129, %131) : (vector<3xf32>, i32) -> f32
    %133 = "llvm.mlir.poison"() : () -> vector<2xf32>
    %134 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %135 = "llvm.insertelement"(%133, %132, %134) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %136 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %137 = "llvm.insertelement"(%135, %132, %136) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %138 = "llvm.fmul"(%130, %137) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %139 = "llvm.extractvalue"(%arg9) <{position = array<i64: 1>}> : (!llvm.array<3 x vector<2xf32>>) -> vector<2xf32>
    %140 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %141 = "llvm.extractelement"(%129, %140) : (vector<3xf32>, i32) -> f32
    %142 = "llvm.mlir.poison"() : () -> vector<2xf32>
    %143 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %144 = "llvm.insertelement"(%142, %141, %143) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %145 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %146 = "llvm.insertelement"(%144, %141, %145) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %147 = "llvm.fmul"(%139, %146) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %148 = "llvm.fadd"(%138, %147) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %149 = "llvm.extractvalue"(%arg9) <{position = array<i64: 2>}> : (!llvm.array<3 x vector<2xf32>>) -> vector<2xf32>
    %150 = "llvm.mlir.constant"() <{value = 2 : i32}> : () -> i32
    %151 = "llvm.extractelement"(%129, %150) : (vector<3xf32>, i32) -> f32
    %152 = "llvm.mlir.poison"() : () -> vector<2xf32>
    %153 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %154 = "llvm.insertelement"(%152, %151, %153) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %155 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %156 = "llvm.insertelement"(%154, %151, %155) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %157 = "llvm.fmul"(%149, %156) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %158 = "llvm.fadd"(%148, %157) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %159 = "llvm.insertvalue"(%128, %158) <{position = array<i64: 0>}> : (!llvm.array<2 x vector<2xf32>>, vector<2xf32>) -> !llvm.array<2 x vector<2xf32>>
    %160 = "llvm.extractvalue"(%arg8) <{position = array<i64: 1>}> : (!llvm.array<2 x vector<3xf32>>) -> vector<3xf32>
    %161 = "llvm.extractvalue"(%arg9) <{position = array<i64: 0>}> : (!llvm.array<3 x vector<2xf32>>) -> vector<2xf32>
    %162 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %163 = "llvm.extractelement"(%160, %162) : (vector<3xf32>, i32) -> f32
    %164 = "llvm.mlir.poison"() : () -> vector<2xf32>
    %165 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %166 = "llvm.insertelement"(%164, %163, %165) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %167 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %168 = "llvm.insertelement"(%166, %163, %167) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %169 = "llvm.fmul"(%161, %168) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %170 = "llvm.extractvalue"(%arg9) <{position = array<i64: 1>}> : (!llvm.array<3 x vector<2xf32>>) -> vector<2xf32>
    %171 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %172 = "llvm.extractelement"(%160, %171) : (vector<3xf32>, i32) -> f32
    %173 = "llvm.mlir.poison"() : () -> vector<2xf32>
    %174 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %175 = "llvm.insertelement"(%173, %172, %174) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %176 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %177 = "llvm.insertelement"(%175, %172, %176) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %178 = "llvm.fmul"(%170, %177) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %179 = "llvm.fadd"(%169, %178) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %180 = "llvm.extractvalue"(%arg9) <{position = array<i64: 2>}> : (!llvm.array<3 x vector<2xf32>>) -> vector<2xf32>
    %181 = "llvm.mlir.constant"() <{value = 2 : i32}> : () -> i32
    %182 = "llvm.extractelement"(%160, %181) : (vector<3xf32>, i32) -> f32
    %183 = "llvm.mlir.poison"() : () -> vector<2xf32>
    %184 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %185 = "llvm.insertelement"(%183, %182, %184) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %186 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %187 = "llvm.insertelement"(%185, %182, %186) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %188 = "llvm.fmul"(%180, %187) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %189 = "llvm.fadd"(%179, %188) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %190 = "llvm.insertvalue"(%159, %189) <{position = array<i64: 1>}> : (!llvm.array<2 x vector<2xf32>>, vector<2xf32>) -> !llvm.array<2 x vector<2xf32>>
    %191 = "llvm.mlir.poison"() : () -> !llvm.array<3 x vector<2xf32>>
    %192 = "llvm.mlir.poison"() : () -> vector<2xf32>
    %193 = "llvm.extractvalue"(%arg8) <{position = array<i64: 0>}> : (!llvm.array<2 x vector<3xf32>>) -> vector<3xf32>
    %194 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %195 = "llvm.extractelement"(%193, %194) : (vector<3xf32>, i32) -> f32
    %196 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %197 = "llvm.insertelement"(%192, %195, %196) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %198 = "llvm.extractvalue"(%arg8) <{position = array<i64: 1>}> : (!llvm.array<2 x vector<3xf32>>) -> vector<3xf32>
    %199 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %200 = "llvm.extractelement"(%198, %199) : (vector<3xf32>, i32) -> f32
    %201 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %202 = "llvm.insertelement"(%197, %200, %201) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %203 = "llvm.insertvalue"(%191, %202) <{position = array<i64: 0>}> : (!llvm.array<3 x vector<2xf32>>, vector<2xf32>) -> !llvm.array<3 x vector<2xf32>>
    %204 = "llvm.mlir.poison"() : () -> vector<2xf32>
    %205 = "llvm.extractvalue"(%arg8) <{position = array<i64: 0>}> : (!llvm.array<2 x vector<3xf32>>) -> vector<3xf32>
    %206 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %207 = "llvm.extractelement"(%205, %206) : (vector<3xf32>, i32) -> f32
    %208 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %209 = "llvm.insertelement"(%204, %207, %208) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %210 = "llvm.extractvalue"(%arg8) <{position = array<i64: 1>}> : (!llvm.array<2 x vector<3xf32>>) -> vector<3xf32>
    %211 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %212 = "llvm.extractelement"(%210, %211) : (vector<3xf32>, i32) -> f32
    %213 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %214 = "llvm.insertelement"(%209, %212, %213) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %215 = "llvm.insertvalue"(%203, %214) <{position = array<i64: 1>}> : (!llvm.array<3 x vector<2xf32>>, vector<2xf32>) -> !llvm.array<3 x vector<2xf32>>
    %216 = "llvm.mlir.poison"() : () -> vector<2xf32>
    %217 = "llvm.extractvalue"(%arg8) <{position = array<i64: 0>}> : (!llvm.array<2 x vector<3xf32>>) -> vector<3xf32>
    %218 = "llvm.mlir.constant"() <{value = 2 : i32}> : () -> i32
    %219 = "llvm.extractelement"(%217, %218) : (vector<3xf32>, i32) -> f32
    %220 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %221 = "llvm.insertelement"(%216, %219, %220) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %222 = "llvm.extractvalue"(%arg8) <{position = array<i64: 1>}> : (!llvm.array<2 x vector<3xf32>>) -> vector<3xf32>
    %223 = "llvm.mlir.constant"() <{value = 2 : i32}> : () -> i32
    %224 = "llvm.extractelement"(%222, %223) : (vector<3xf32>, i32) -> f32
    %225 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %226 = "llvm.insertelement"(%221, %224, %225) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %227 = "llvm.insertvalue"(%215, %226) <{position = array<i64: 2>}> : (!llvm.array<3 x vector<2xf32>>, vector<2xf32>) -> !llvm.array<3 x vector<2xf32>>
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (i32, i32, i64, vector<2xi32>, vector<2xi32>)>, linkage = #llvm.linkage<external>, sym_name = "integer_dots", visibility_ = 0 : i64}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: i64, %arg3: vector<2xi32>, %arg4: vector<2xi32>):
    %0 = "llvm.sext"(%arg3) : (vector<2xi32>) -> vector<2xi64>
    %1 = "llvm.sext"(%arg4) : (vector<2xi32>) -> vector<2xi64>
    %2 = "llvm.mul"(%0, %1) <{overflowFlags = 0 : i32}> : (vector<2xi64>, vector<2xi64>) -> vector<2xi64>
    %3 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %4 = "llvm.extractelement"(%2, %3) : (vector<2xi64>, i32) -> i64
    %5 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %6 = "llvm.extractelement"(%2, %5) : (vector<2xi64>, i32) -> i64
    %7 = "llvm.add"(%4, %6) <{overflowFlags = 0 : i32}> : (i64, i64) -> i64
    %8 = "llvm.zext"(%arg3) : (vector<2xi32>) -> vector<2xi64>
    %9 = "llvm.zext"(%arg4) : (vector<2xi32>) -> vector<2xi64>
    %10 = "llvm.mul"(%8, %9) <{overflowFlags = 0 : i32}> : (vector<2xi64>, vector<2xi64>) -> vector<2xi64>
    %11 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %12 = "llvm.extractelement"(%10, %11) : (vector<2xi64>, i32) -> i64
    %13 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %14 = "llvm.extractelement"(%10, %13) : (vector<2xi64>, i32) -> i64
    %15 = "llvm.add"(%12, %14) <{overflowFlags = 0 : i32}> : (i64, i64) -> i64
    %16 = "llvm.sext"(%arg3) : (vector<2xi32>) -> vector<2xi64>
    %17 = "llvm.zext"(%arg4) : (vector<2xi32>) -> vector<2xi64>
    %18 = "llvm.mul"(%16, %17) <{overflowFlags = 0 : i32}> : (vector<2xi64>, vector<2xi64>) -> vector<2xi64>
    %19 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %20 = "llvm.extractelement"(%18, %19) : (vector<2xi64>, i32) -> i64
    %21 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %22 = "llvm.extractelement"(%18, %21) : (vector<2xi64>, i32) -> i64
    %23 = "llvm.add"(%20, %22) <{overflowFlags = 0 : i32}> : (i64, i64) -> i64
    %24 = "llvm.sext"(%arg3) : (vector<2xi32>) -> vector<2xi64>
    %25 = "llvm.sext"(%arg4) : (vector<2xi32>) -> vector<2xi64>
    %26 = "llvm.mul"(%24, %25) <{overflowFlags = 0 : i32}> : (vector<2xi64>, vector<2xi64>) -> vector<2xi64>
    %27 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %28 = "llvm.extractelement"(%26, %27) : (vector<2xi64>, i32) -> i64
    %29 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %30 = "llvm.extractelement"(%26, %29) : (vector<2xi64>, i32) -> i64
    %31 = "llvm.add"(%28, %30) <{overflowFlags = 0 : i32}> : (i64, i64) -> i64
    %32 = "llvm.intr.sadd.sat"(%31, %arg2) : (i64, i64) -> i64
    %33 = "llvm.zext"(%arg3) : (vector<2xi32>) -> vector<2xi64>
    %34 = "llvm.zext"(%arg4) : (vector<2xi32>) -> vector<2xi64>
    %35 = "llvm.mul"(%33, %34) <{overflowFlags = 0 : i32}> : (vector<2xi64>, vector<2xi64>) -> vector<2xi64>
    %36 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %37 = "llvm.extractelement"(%35, %36) : (vector<2xi64>, i32) -> i64
    %38 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %39 = "llvm.extractelement"(%35, %38) : (vector<2xi64>, i32) -> i64
    %40 = "llvm.add"(%37, %39) <{overflowFlags = 0 : i32}> : (i64, i64) -> i64
    %41 = "llvm.intr.uadd.sat"(%40, %arg2) : (i64, i64) -> i64
    %42 = "llvm.bitcast"(%arg0) : (i32) -> vector<4xi8>
    %43 = "llvm.sext"(%42) : (vector<4xi8>) -> vector<4xi32>
    %44 = "llvm.bitcast"(%arg1) : (i32) -> vector<4xi8>
    %45 = "llvm.zext"(%44) : (vector<4xi8>) -> vector<4xi32>
    %46 = "llvm.mul"(%43, %45) <{overflowFlags = 0 : i32}> : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
    %47 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %48 = "llvm.extractelement"(%46, %47) : (vector<4xi32>, i32) -> i32
    %49 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %50 = "llvm.extractelement"(%46, %49) : (vector<4xi32>, i32) -> i32
    %51 = "llvm.add"(%48, %50) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %52 = "llvm.mlir.constant"() <{value = 2 : i32}> : () -> i32
    %53 = "llvm.extractelement"(%46, %52) : (vector<4xi32>, i32) -> i32
    %54 = "llvm.add"(%51, %53) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %55 = "llvm.mlir.constant"() <{value = 3 : i32}> : () -> i32
    %56 = "llvm.extractelement"(%46, %55) : (vector<4xi32>, i32) -> i32
    %57 = "llvm.add"(%54, %56) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %58 = "llvm.intr.sadd.sat"(%57, %arg0) : (i32, i32) -> i32
    "llvm.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<f32 (f32, i32)>, linkage = #llvm.linkage<external>, sym_name = "ldexpf", visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<f32 (f32)>, linkage = #llvm.linkage<external>, sym_name = "logbf", visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<spir_funccc>, convergent, function_type = !llvm.func<i1 (i32, vector<4xi32>, i32)>, linkage = #llvm.linkage<external>, no_unwind, sym_name = "_Z39__spirv_GroupNonUniformBallotBitExtractiDv4_jj", visibility_ = 0 : i64, will_return}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<spir_funccc>, convergent, function_type = !llvm.func<i1 (i32, vector<4xi32>)>, linkage = #llvm.linkage<external>, no_unwind, sym_name = "_Z36__spirv_GroupNonUniformInverseBallotiDv4_j", visibility_ = 0 : i64, will_return}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<spir_funccc>, convergent, function_type = !llvm.func<f32 (i32, f32, i32)>, linkage = #llvm.linkage<external>, no_unwind, sym_name = "_Z36__spirv_GroupNonUniformQuadBroadcastifj", visibility_ = 0 : i64, will_return}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<spir_funccc>, convergent, function_type = !llvm.func<f32 (i32, f32)>, linkage = #llvm.linkage<external>, no_unwind, sym_name = "_Z37__spirv_GroupNonUniformBroadcastFirstif", visibility_ = 0 : i64, will_return}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (f32, vector<2xf32>, vector<2xi1>, struct<(i32, i32)>)>, linkage = #llvm.linkage<external>, sym_name = "core", visibility_ = 0 : i64}> ({
  ^bb0(%arg15: f32, %arg16: vector<2xf32>, %arg17: vector<2xi1>, %arg18: !llvm.struct<(i32, i32)>):
    %168 = "llvm.mlir.poison"() : () -> !llvm.struct<packed (i32, i32)>
    %169 = "llvm.extractvalue"(%arg18) <{position = array<i64: 0>}> : (!llvm.struct<(i32, i32)>) -> i32
    %170 = "llvm.insertvalue"(%168, %169) <{position = array<i64: 0>}> : (!llvm.struct<packed (i32, i32)>, i32) -> !llvm.struct<packed (i32, i32)>
    %171 = "llvm.extractvalue"(%arg18) <{position = array<i64: 1>}> : (!llvm.struct<(i32, i32)>) -> i32
    %172 = "llvm.insertvalue"(%170, %171) <{position = array<i64: 1>}> : (!llvm.struct<packed (i32, i32)>, i32) -> !llvm.struct<packed (i32, i32)>
    %173 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %174 = "llvm.extractelement"(%arg17, %173) : (vector<2xi1>, i32) -> i1
    %175 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %176 = "llvm.extractelement"(%arg17, %175) : (vector<2xi1>, i32) -> i1
    %177 = "llvm.or"(%174, %176) : (i1, i1) -> i1
    %178 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %179 = "llvm.extractelement"(%arg17, %178) : (vector<2xi1>, i32) -> i1
    %180 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %181 = "llvm.extractelement"(%arg17, %180) : (vector<2xi1>, i32) -> i1
    %182 = "llvm.and"(%179, %181) : (i1, i1) -> i1
    %183 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %184 = "llvm.extractelement"(%arg16, %183) : (vector<2xf32>, i32) -> f32
    %185 = "llvm.mlir.poison"() : () -> vector<2xf32>
    %186 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %187 = "llvm.insertelement"(%185, %184, %186) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %188 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %189 = "llvm.insertelement"(%187, %184, %188) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %190 = "llvm.fmul"(%arg16, %189) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %191 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %192 = "llvm.extractelement"(%arg16, %191) : (vector<2xf32>, i32) -> f32
    %193 = "llvm.mlir.poison"() : () -> vector<2xf32>
    %194 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %195 = "llvm.insertelement"(%193, %192, %194) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %196 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %197 = "llvm.insertelement"(%195, %192, %196) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %198 = "llvm.fmul"(%arg16, %197) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %199 = "llvm.mlir.poison"() : () -> !llvm.array<2 x vector<2xf32>>
    %200 = "llvm.insertvalue"(%199, %190) <{position = array<i64: 0>}> : (!llvm.array<2 x vector<2xf32>>, vector<2xf32>) -> !llvm.array<2 x vector<2xf32>>
    %201 = "llvm.insertvalue"(%200, %198) <{position = array<i64: 1>}> : (!llvm.array<2 x vector<2xf32>>, vector<2xf32>) -> !llvm.array<2 x vector<2xf32>>
    %202 = "llvm.fptrunc"(%arg15) : (f32) -> f16
    %203 = "llvm.fpext"(%202) : (f16) -> f32
    %204 = "llvm.intr.fabs"(%203) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %205 = "llvm.mlir.constant"() <{value = 6.10351563E-5 : f32}> : () -> f32
    %206 = "llvm.fcmp"(%204, %205) <{fastmathFlags = #llvm.fastmath<none>, predicate = 4 : i64}> : (f32, f32) -> i1
    %207 = "llvm.mlir.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
    %208 = "llvm.intr.copysign"(%207, %203) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %209 = "llvm.select"(%206, %208, %203) <{fastmathFlags = #llvm.fastmath<none>}> : (i1, f32, f32) -> f32
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (f32, ptr)>, linkage = #llvm.linkage<external>, sym_name = "atomics", visibility_ = 0 : i64}> ({
  ^bb0(%arg13: f32, %arg14: !llvm.ptr):
    %162 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %163 = "llvm.atomicrmw"(%arg14, %162) <{bin_op = 5 : i64, ordering = 4 : i64}> : (!llvm.ptr, i32) -> i32
    %164 = "llvm.bitcast"(%163) : (i32) -> f32
    %165 = "llvm.atomicrmw"(%arg14, %arg13) <{bin_op = 14 : i64, ordering = 2 : i64}> : (!llvm.ptr, f32) -> f32
    %166 = "llvm.atomicrmw"(%arg14, %arg13) <{bin_op = 13 : i64, ordering = 2 : i64}> : (!llvm.ptr, f32) -> f32
    %167 = "llvm.atomicrmw"(%arg14, %arg13) <{bin_op = 0 : i64, ordering = 5 : i64}> : (!llvm.ptr, f32) -> f32
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (i32, f32, vector<4xi32>)>, linkage = #llvm.linkage<external>, sym_name = "groups", visibility_ = 0 : i64}> ({
  ^bb0(%arg10: i32, %arg11: f32, %arg12: vector<4xi32>):
    %154 = "llvm.mlir.constant"() <{value = 3 : i32}> : () -> i32
    %155 = "llvm.call"(%154, %arg11) <{CConv = #llvm.cconv<spir_funccc>, TailCallKind = #llvm.tailcallkind<none>, callee = @_Z37__spirv_GroupNonUniformBroadcastFirstif, convergent, fastmathFlags = #llvm.fastmath<none>, no_unwind, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 2, 0>, will_return}> : (i32, f32) -> f32
    %156 = "llvm.mlir.constant"() <{value = 3 : i32}> : () -> i32
    %157 = "llvm.call"(%156, %arg11, %arg10) <{CConv = #llvm.cconv<spir_funccc>, TailCallKind = #llvm.tailcallkind<none>, callee = @_Z36__spirv_GroupNonUniformQuadBroadcastifj, convergent, fastmathFlags = #llvm.fastmath<none>, no_unwind, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 3, 0>, will_return}> : (i32, f32, i32) -> f32
    %158 = "llvm.mlir.constant"() <{value = 3 : i32}> : () -> i32
    %159 = "llvm.call"(%158, %arg12) <{CConv = #llvm.cconv<spir_funccc>, TailCallKind = #llvm.tailcallkind<none>, callee = @_Z36__spirv_GroupNonUniformInverseBallotiDv4_j, convergent, fastmathFlags = #llvm.fastmath<none>, no_unwind, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 2, 0>, will_return}> : (i32, vector<4xi32>) -> i1
    %160 = "llvm.mlir.constant"() <{value = 3 : i32}> : () -> i32
    %161 = "llvm.call"(%160, %arg12, %arg10) <{CConv = #llvm.cconv<spir_funccc>, TailCallKind = #llvm.tailcallkind<none>, callee = @_Z39__spirv_GroupNonUniformBallotBitExtractiDv4_jj, convergent, fastmathFlags = #llvm.fastmath<none>, no_unwind, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 3, 0>, will_return}> : (i32, vector<4xi32>, i32) -> i1
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (f32, f32, ptr, ptr)>, linkage = #llvm.linkage<external>, sym_name = "scalars", visibility_ = 0 : i64}> ({
  ^bb0(%arg6: f32, %arg7: f32, %arg8: !llvm.ptr, %arg9: !llvm.ptr):
    %90 = "llvm.intr.trunc"(%arg6) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %91 = "llvm.mlir.constant"() <{value = 0.0174532924 : f32}> : () -> f32
    %92 = "llvm.fmul"(%arg6, %91) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %93 = "llvm.mlir.constant"() <{value = 57.2957802 : f32}> : () -> f32
    %94 = "llvm.fmul"(%arg6, %93) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %95 = "llvm.intr.atan2"(%arg6, %arg7) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %96 = "llvm.fcmp"(%arg7, %arg6) <{fastmathFlags = #llvm.fastmath<none>, predicate = 10 : i64}> : (f32, f32) -> i1
    %97 = "llvm.uitofp"(%96) : (i1) -> f32
    %98 = "llvm.intr.minnum"(%arg6, %arg7) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %99 = "llvm.intr.maxnum"(%arg6, %arg7) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %100 = "llvm.fsub"(%arg7, %arg6) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %101 = "llvm.fsub"(%arg7, %arg6) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %102 = "llvm.fdiv"(%101, %100) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %103 = "llvm.mlir.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
    %104 = "llvm.intr.maxnum"(%102, %103) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %105 = "llvm.mlir.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %106 = "llvm.intr.minnum"(%104, %105) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %107 = "llvm.fadd"(%106, %106) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %108 = "llvm.fmul"(%106, %106) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %109 = "llvm.mlir.constant"() <{value = 3.000000e+00 : f32}> : () -> f32
    %110 = "llvm.fsub"(%109, %107) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %111 = "llvm.fmul"(%108, %110) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %112 = "llvm.intr.maxnum"(%arg6, %arg7) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %113 = "llvm.intr.minnum"(%112, %arg7) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %114 = "llvm.fmul"(%arg7, %arg7) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %115 = "llvm.mlir.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
    %116 = "llvm.fcmp"(%114, %115) <{fastmathFlags = #llvm.fastmath<none>, predicate = 4 : i64}> : (f32, f32) -> i1
    %117 = "llvm.fneg"(%arg6) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %118 = "llvm.select"(%116, %arg6, %117) <{fastmathFlags = #llvm.fastmath<none>}> : (i1, f32, f32) -> f32
    %119 = "llvm.fmul"(%arg7, %arg6) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %120 = "llvm.fmul"(%119, %119) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %121 = "llvm.mlir.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %122 = "llvm.fsub"(%121, %120) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %123 = "llvm.fmul"(%arg7, %arg7) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %124 = "llvm.fmul"(%123, %122) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %125 = "llvm.mlir.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %126 = "llvm.fsub"(%125, %124) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %127 = "llvm.intr.sqrt"(%126) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %128 = "llvm.fmul"(%arg7, %119) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %129 = "llvm.fadd"(%128, %127) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %130 = "llvm.fmul"(%arg7, %129) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %131 = "llvm.fmul"(%arg6, %arg7) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %132 = "llvm.fsub"(%131, %130) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %133 = "llvm.mlir.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
    %134 = "llvm.fcmp"(%126, %133) <{fastmathFlags = #llvm.fastmath<none>, predicate = 4 : i64}> : (f32, f32) -> i1
    %135 = "llvm.mlir.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
    %136 = "llvm.select"(%134, %135, %132) <{fastmathFlags = #llvm.fastmath<none>}> : (i1, f32, f32) -> f32
    %137 = "llvm.intr.trunc"(%arg6) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %138 = "llvm.fsub"(%arg6, %137) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %139 = "llvm.mlir.poison"() : () -> !llvm.struct<packed (f32, f32)>
    %140 = "llvm.insertvalue"(%139, %138) <{position = array<i64: 0>}> : (!llvm.struct<packed (f32, f32)>, f32) -> !llvm.struct<packed (f32, f32)>
    %141 = "llvm.insertvalue"(%140, %137) <{position = array<i64: 1>}> : (!llvm.struct<packed (f32, f32)>, f32) -> !llvm.struct<packed (f32, f32)>
    %142 = "llvm.intr.trunc"(%arg6) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %143 = "llvm.fsub"(%arg6, %142) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    "llvm.store"(%142, %arg9) <{ordering = 0 : i64}> : (f32, !llvm.ptr) -> ()
    %144 = "llvm.call"(%arg6) <{CConv = #llvm.cconv<ccc>, TailCallKind = #llvm.tailcallkind<none>, callee = @logbf, fastmathFlags = #llvm.fastmath<none>, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 1, 0>}> : (f32) -> f32
    %145 = "llvm.fptosi"(%144) : (f32) -> i32
    %146 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %147 = "llvm.add"(%145, %146) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %148 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %149 = "llvm.mlir.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
    %150 = "llvm.fcmp"(%arg6, %149) <{fastmathFlags = #llvm.fastmath<none>, predicate = 1 : i64}> : (f32, f32) -> i1
    %151 = "llvm.select"(%150, %148, %147) <{fastmathFlags = #llvm.fastmath<none>}> : (i1, i32, i32) -> i32
    %152 = "llvm.sub"(%148, %151) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    %153 = "llvm.call"(%arg6, %152) <{CConv = #llvm.cconv<ccc>, TailCallKind = #llvm.tailcallkind<none>, callee = @ldexpf, fastmathFlags = #llvm.fastmath<none>, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 2, 0>}> : (f32, i32) -> f32
    "llvm.store"(%151, %arg8) <{ordering = 0 : i64}> : (i32, !llvm.ptr) -> ()
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (array<2 x vector<2xf32>>)>, linkage = #llvm.linkage<external>, sym_name = "matrices", visibility_ = 0 : i64}> ({
  ^bb0(%arg5: !llvm.array<2 x vector<2xf32>>):
    %45 = "llvm.extractvalue"(%arg5) <{position = array<i64: 0>}> : (!llvm.array<2 x vector<2xf32>>) -> vector<2xf32>
    %46 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %47 = "llvm.extractelement"(%45, %46) : (vector<2xf32>, i32) -> f32
    %48 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %49 = "llvm.extractelement"(%45, %48) : (vector<2xf32>, i32) -> f32
    %50 = "llvm.extractvalue"(%arg5) <{position = array<i64: 1>}> : (!llvm.array<2 x vector<2xf32>>) -> vector<2xf32>
    %51 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %52 = "llvm.extractelement"(%50, %51) : (vector<2xf32>, i32) -> f32
    %53 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %54 = "llvm.extractelement"(%50, %53) : (vector<2xf32>, i32) -> f32
    %55 = "llvm.fmul"(%47, %54) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %56 = "llvm.fmul"(%49, %52) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %57 = "llvm.fsub"(%55, %56) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %58 = "llvm.extractvalue"(%arg5) <{position = array<i64: 0>}> : (!llvm.array<2 x vector<2xf32>>) -> vector<2xf32>
    %59 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %60 = "llvm.extractelement"(%58, %59) : (vector<2xf32>, i32) -> f32
    %61 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %62 = "llvm.extractelement"(%58, %61) : (vector<2xf32>, i32) -> f32
    %63 = "llvm.extractvalue"(%arg5) <{position = array<i64: 1>}> : (!llvm.array<2 x vector<2xf32>>) -> vector<2xf32>
    %64 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %65 = "llvm.extractelement"(%63, %64) : (vector<2xf32>, i32) -> f32
    %66 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %67 = "llvm.extractelement"(%63, %66) : (vector<2xf32>, i32) -> f32
    %68 = "llvm.fmul"(%60, %67) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %69 = "llvm.fmul"(%62, %65) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %70 = "llvm.fsub"(%68, %69) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %71 = "llvm.fdiv"(%67, %70) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %72 = "llvm.fneg"(%62) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %73 = "llvm.fdiv"(%72, %70) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %74 = "llvm.mlir.poison"() : () -> vector<2xf32>
    %75 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %76 = "llvm.insertelement"(%74, %71, %75) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %77 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %78 = "llvm.insertelement"(%76, %73, %77) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %79 = "llvm.fneg"(%65) <{fastmathFlags = #llvm.fastmath<none>}> : (f32) -> f32
    %80 = "llvm.fdiv"(%79, %70) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %81 = "llvm.fdiv"(%60, %70) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, f32) -> f32
    %82 = "llvm.mlir.poison"() : () -> vector<2xf32>
    %83 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    %84 = "llvm.insertelement"(%82, %80, %83) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %85 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %86 = "llvm.insertelement"(%84, %81, %85) : (vector<2xf32>, f32, i32) -> vector<2xf32>
    %87 = "llvm.mlir.poison"() : () -> !llvm.array<2 x vector<2xf32>>
    %88 = "llvm.insertvalue"(%87, %78) <{position = array<i64: 0>}> : (!llvm.array<2 x vector<2xf32>>, vector<2xf32>) -> !llvm.array<2 x vector<2xf32>>
    %89 = "llvm.insertvalue"(%88, %86) <{position = array<i64: 1>}> : (!llvm.array<2 x vector<2xf32>>, vector<2xf32>) -> !llvm.array<2 x vector<2xf32>>
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (i32, f64, vector<2xi32>, vector<2xf32>, vector<4xf32>)>, linkage = #llvm.linkage<external>, sym_name = "packing", visibility_ = 0 : i64}> ({
  ^bb0(%arg0: i32, %arg1: f64, %arg2: vector<2xi32>, %arg3: vector<2xf32>, %arg4: vector<4xf32>):
    %0 = "llvm.mlir.constant"() <{value = dense<0.000000e+00> : vector<4xf32>}> : () -> vector<4xf32>
    %1 = "llvm.intr.maxnum"(%arg4, %0) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    %2 = "llvm.mlir.constant"() <{value = dense<1.000000e+00> : vector<4xf32>}> : () -> vector<4xf32>
    %3 = "llvm.intr.minnum"(%1, %2) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    %4 = "llvm.mlir.constant"() <{value = dense<2.550000e+02> : vector<4xf32>}> : () -> vector<4xf32>
    %5 = "llvm.fmul"(%3, %4) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    %6 = "llvm.intr.roundeven"(%5) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<4xf32>) -> vector<4xf32>
    %7 = "llvm.fptoui"(%6) : (vector<4xf32>) -> vector<4xi8>
    %8 = "llvm.bitcast"(%7) : (vector<4xi8>) -> i32
    %9 = "llvm.bitcast"(%arg0) : (i32) -> vector<4xi8>
    %10 = "llvm.uitofp"(%9) : (vector<4xi8>) -> vector<4xf32>
    %11 = "llvm.mlir.constant"() <{value = dense<2.550000e+02> : vector<4xf32>}> : () -> vector<4xf32>
    %12 = "llvm.fdiv"(%10, %11) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    %13 = "llvm.mlir.constant"() <{value = dense<-1.000000e+00> : vector<2xf32>}> : () -> vector<2xf32>
    %14 = "llvm.intr.maxnum"(%arg3, %13) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %15 = "llvm.mlir.constant"() <{value = dense<1.000000e+00> : vector<2xf32>}> : () -> vector<2xf32>
    %16 = "llvm.intr.minnum"(%14, %15) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %17 = "llvm.mlir.constant"() <{value = dense<3.276700e+04> : vector<2xf32>}> : () -> vector<2xf32>
    %18 = "llvm.fmul"(%16, %17) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %19 = "llvm.intr.roundeven"(%18) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<2xf32>) -> vector<2xf32>
    %20 = "llvm.fptosi"(%19) : (vector<2xf32>) -> vector<2xi16>
    %21 = "llvm.bitcast"(%20) : (vector<2xi16>) -> i32
    %22 = "llvm.mlir.constant"() <{value = dense<0.000000e+00> : vector<2xf32>}> : () -> vector<2xf32>
    %23 = "llvm.intr.maxnum"(%arg3, %22) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %24 = "llvm.mlir.constant"() <{value = dense<1.000000e+00> : vector<2xf32>}> : () -> vector<2xf32>
    %25 = "llvm.intr.minnum"(%23, %24) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %26 = "llvm.mlir.constant"() <{value = dense<6.553500e+04> : vector<2xf32>}> : () -> vector<2xf32>
    %27 = "llvm.fmul"(%25, %26) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %28 = "llvm.intr.roundeven"(%27) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<2xf32>) -> vector<2xf32>
    %29 = "llvm.fptoui"(%28) : (vector<2xf32>) -> vector<2xi16>
    %30 = "llvm.bitcast"(%29) : (vector<2xi16>) -> i32
    %31 = "llvm.bitcast"(%arg0) : (i32) -> vector<2xi16>
    %32 = "llvm.sitofp"(%31) : (vector<2xi16>) -> vector<2xf32>
    %33 = "llvm.mlir.constant"() <{value = dense<3.276700e+04> : vector<2xf32>}> : () -> vector<2xf32>
    %34 = "llvm.fdiv"(%32, %33) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %35 = "llvm.mlir.constant"() <{value = dense<-1.000000e+00> : vector<2xf32>}> : () -> vector<2xf32>
    %36 = "llvm.intr.maxnum"(%34, %35) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %37 = "llvm.mlir.constant"() <{value = dense<1.000000e+00> : vector<2xf32>}> : () -> vector<2xf32>
    %38 = "llvm.intr.minnum"(%36, %37) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %39 = "llvm.bitcast"(%arg0) : (i32) -> vector<2xi16>
    %40 = "llvm.uitofp"(%39) : (vector<2xi16>) -> vector<2xf32>
    %41 = "llvm.mlir.constant"() <{value = dense<6.553500e+04> : vector<2xf32>}> : () -> vector<2xf32>
    %42 = "llvm.fdiv"(%40, %41) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %43 = "llvm.bitcast"(%arg2) : (vector<2xi32>) -> f64
    %44 = "llvm.bitcast"(%arg1) : (f64) -> vector<2xi32>
    "llvm.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// -----
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<ptr<4> (ptr<1>)>, linkage = #llvm.linkage<external>, sym_name = "cast", visibility_ = 0 : i64}> ({
  ^bb0(%arg0: !llvm.ptr<1>):
    %0 = "llvm.addrspacecast"(%arg0) : (!llvm.ptr<1>) -> !llvm.ptr<4>
    "llvm.return"(%0) : (!llvm.ptr<4>) -> ()
  }) : () -> ()
}) : () -> ()

