module {
  spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>} {
    spirv.GlobalVariable @g : !spirv.ptr<f64, Private>
  }
}

// -----
module {
  llvm.func @spaces(%arg0: !llvm.ptr, %arg1: !llvm.ptr) {
    llvm.return
  }
}

// -----
#map = affine_map<(d0) -> (d0 + 1)>
module {
  %0 = affine.apply #map(%0)
  "test.use"(%0) : (index) -> ()
}

// -----
module {
  spirv.func @rows(!spirv.struct<(!spirv.matrix<2 x vector<2xf32>> [0, RowMajor])>) "None"
}

// -----
module {
  func.func @f() {
    %cst = arith.constant dense_resource<absent> : vector<2xi32>
    return
  }
}

// -----
module {
  spirv.func @gl_floats(%arg0: i64, %arg1: f32, %arg2: f32, %arg3: f16, %arg4: f64) "None" {
    %0 = spirv.GL.Round %arg1 : f32
    %1 = spirv.GL.RoundEven %arg1 : f32
    %2 = spirv.GL.Floor %arg1 : f32
    %3 = spirv.GL.Ceil %arg1 : f32
    %4 = spirv.GL.Fract %arg1 : f32
    %5 = spirv.GL.FAbs %arg1 : f32
    %6 = spirv.GL.FSign %arg1 : f32
    %7 = spirv.GL.Sqrt %arg1 : f32
    %8 = spirv.GL.InverseSqrt %arg1 : f32
    %9 = spirv.GL.Sin %arg1 : f32
    %10 = spirv.GL.Cos %arg1 : f32
    %11 = spirv.GL.Tan %arg1 : f32
    %12 = spirv.GL.Asin %arg1 : f32
    %13 = spirv.GL.Acos %arg1 : f32
    %14 = spirv.GL.Atan %arg1 : f32
    %15 = spirv.GL.Sinh %arg1 : f32
    %16 = spirv.GL.Cosh %arg1 : f32
    %17 = spirv.GL.Tanh %arg1 : f32
    %18 = spirv.GL.Asinh %arg1 : f32
    %19 = spirv.GL.Acosh %arg1 : f32
    %20 = spirv.GL.Atanh %arg1 : f32
    %21 = spirv.GL.Exp %arg1 : f32
    %22 = spirv.GL.Exp2 %arg1 : f32
    %23 = spirv.GL.Log %arg1 : f32
    %24 = spirv.GL.Log2 %arg1 : f32
    %25 = spirv.GL.Pow %arg1, %arg2 : f32
    %26 = spirv.GL.FMin %arg1, %arg2 : f32
    %27 = spirv.GL.FMax %arg1, %arg2 : f32
    %28 = spirv.GL.FClamp %arg1, %arg2, %arg2 : f32
    %29 = spirv.GL.Fma %arg1, %arg2, %arg2 : f32
    %30 = spirv.GL.FMix %arg1 : f32, %arg2 : f32, %arg2 : f32 -> f32
    %31 = spirv.GL.FrexpStruct %arg4 : f64 -> !spirv.struct<(f64, i32)>
    %32 = spirv.GL.Ldexp %arg3 : f16, %arg0 : i64 -> f16
    spirv.Return
  }
  spirv.func @gl_integers(%arg0: i32, %arg1: i32) "None" {
    %0 = spirv.GL.SAbs %arg0 : i32
    %1 = spirv.GL.SSign %arg0 : i32
    %2 = spirv.GL.FindILsb %arg0 : i32
    %3 = spirv.GL.FindSMsb %arg0 : i32
    %4 = spirv.GL.FindUMsb %arg0 : i32
    %5 = spirv.GL.SMin %arg0, %arg1 : i32
    %6 = spirv.GL.SMax %arg0, %arg1 : i32
    %7 = spirv.GL.UMin %arg0, %arg1 : i32
    %8 = spirv.GL.UMax %arg0, %arg1 : i32
    %9 = spirv.GL.SClamp %arg0, %arg1, %arg1 : i32
    %10 = spirv.GL.UClamp %arg0, %arg1, %arg1 : i32
    spirv.Return
  }
  spirv.func @gl_vectors(%arg0: i32, %arg1: f32, %arg2: f32, %arg3: vector<2xf32>, %arg4: vector<3xf32>, %arg5: vector<3xf32>, %arg6: vector<4xf32>) "None" {
    %0 = spirv.GL.Normalize %arg3 : vector<2xf32>
    %1 = spirv.GL.Cross %arg4, %arg5 : vector<3xf32>
    %2 = spirv.GL.Reflect %arg1, %arg2 : f32
    %3 = spirv.GL.Length %arg3 : vector<2xf32> -> f32
    %4 = spirv.GL.Distance %arg1, %arg2 : f32, f32 -> f32
    %5 = spirv.GL.PackHalf2x16 %arg3 : vector<2xf32> -> i32
    %6 = spirv.GL.UnpackHalf2x16 %arg0 : i32 -> vector<2xf32>
    %7 = spirv.GL.PackSnorm4x8 %arg6 : vector<4xf32> -> i32
    %8 = spirv.GL.UnpackSnorm4x8 %arg0 : i32 -> vector<4xf32>
    spirv.Return
  }
  spirv.func @cl(%arg0: i32, %arg1: i32, %arg2: i8, %arg3: f32, %arg4: f32, %arg5: f64, %arg6: !spirv.ptr<i8, UniformConstant>) "None" {
    %0 = spirv.CL.acos %arg5 : f64
    %1 = spirv.CL.acosh %arg5 : f64
    %2 = spirv.CL.asin %arg5 : f64
    %3 = spirv.CL.asinh %arg5 : f64
    %4 = spirv.CL.atan %arg5 : f64
    %5 = spirv.CL.atanh %arg5 : f64
    %6 = spirv.CL.ceil %arg5 : f64
    %7 = spirv.CL.cos %arg5 : f64
    %8 = spirv.CL.cosh %arg5 : f64
    %9 = spirv.CL.erf %arg5 : f64
    %10 = spirv.CL.exp %arg5 : f64
    %11 = spirv.CL.fabs %arg5 : f64
    %12 = spirv.CL.floor %arg5 : f64
    %13 = spirv.CL.log %arg5 : f64
    %14 = spirv.CL.rint %arg5 : f64
    %15 = spirv.CL.round %arg5 : f64
    %16 = spirv.CL.rsqrt %arg5 : f64
    %17 = spirv.CL.sin %arg5 : f64
    %18 = spirv.CL.sinh %arg5 : f64
    %19 = spirv.CL.sqrt %arg5 : f64
    %20 = spirv.CL.tan %arg5 : f64
    %21 = spirv.CL.tanh %arg5 : f64
    %22 = spirv.CL.atan2 %arg3, %arg4 : f32
    %23 = spirv.CL.fmax %arg3, %arg4 : f32
    %24 = spirv.CL.fmin %arg3, %arg4 : f32
    %25 = spirv.CL.pow %arg3, %arg4 : f32
    %26 = spirv.CL.fma %arg3, %arg4, %arg4 : f32
    %27 = spirv.CL.mix %arg3, %arg4, %arg4 : f32
    %28 = spirv.CL.s_abs %arg0 : i32
    %29 = spirv.CL.s_max %arg0, %arg1 : i32
    %30 = spirv.CL.s_min %arg0, %arg1 : i32
    %31 = spirv.CL.u_max %arg0, %arg1 : i32
    %32 = spirv.CL.u_min %arg0, %arg1 : i32
    %33 = spirv.CL.printf %arg6 %arg3, %arg2 : !spirv.ptr<i8, UniformConstant>, f32, i8 -> i32
    spirv.Return
  }
}

// -----
module {
  llvm.mlir.global external @huge(dense<1> : tensor<4000000000xi8>) {addr_space = 0 : i32} : !llvm.array<4000000000 x i8>
}

// -----
module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int64], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} {
  gpu.module @kernels {
    gpu.func @squares(%arg0: memref<4xi32>) kernel {
      %thread_id_x = gpu.thread_id  x
      %0 = index.mul %thread_id_x, %thread_id_x
      %1 = arith.index_cast %0 : index to i16
      %2 = math.absi %1 : i16
      %3 = arith.extui %2 : i16 to i32
      memref.store %3, %arg0[%thread_id_x] : memref<4xi32>
      gpu.return
    }
  }
}

// -----
module {
  spirv.func @integers(%arg0: i32, %arg1: i32, %arg2: vector<2xi32>) "None" {
    %0 = spirv.IAdd %arg0, %arg1 : i32
    %1 = spirv.ISub %arg0, %arg1 : i32
    %2 = spirv.IMul %arg0, %arg1 : i32
    %3 = spirv.SDiv %arg0, %arg1 : i32
    %4 = spirv.UDiv %arg0, %arg1 : i32
    %5 = spirv.SRem %arg0, %arg1 : i32
    %6 = spirv.SMod %arg0, %arg1 : i32
    %7 = spirv.UMod %arg0, %arg1 : i32
    %8 = spirv.SNegate %arg2 : vector<2xi32>
    spirv.Return
  }
  spirv.func @floats(%arg0: f32, %arg1: f32, %arg2: vector<2xf32>) "None" {
    %0 = spirv.FAdd %arg0, %arg1 : f32
    %1 = spirv.FSub %arg0, %arg1 : f32
    %2 = spirv.FMul %arg0, %arg1 : f32
    %3 = spirv.FDiv %arg0, %arg1 : f32
    %4 = spirv.FRem %arg0, %arg1 : f32
    %5 = spirv.FMod %arg0, %arg1 : f32
    %6 = spirv.FNegate %arg2 : vector<2xf32>
    spirv.Return
  }
  spirv.func @pairs(%arg0: i32, %arg1: i32) "None" {
    %0 = spirv.IAddCarry %arg0, %arg1 : !spirv.struct<(i32, i32)>
    %1 = spirv.ISubBorrow %arg0, %arg1 : !spirv.struct<(i32, i32)>
    %2 = spirv.SMulExtended %arg0, %arg1 : !spirv.struct<(i32, i32)>
    %3 = spirv.UMulExtended %arg0, %arg1 : !spirv.struct<(i32, i32)>
    spirv.Return
  }
  spirv.func @comparisons(%arg0: f32, %arg1: f32, %arg2: vector<2xi32>, %arg3: vector<2xi32>) "None" {
    %0 = spirv.IEqual %arg2, %arg3 : vector<2xi32>
    %1 = spirv.INotEqual %arg2, %arg3 : vector<2xi32>
    %2 = spirv.SLessThan %arg2, %arg3 : vector<2xi32>
    %3 = spirv.SLessThanEqual %arg2, %arg3 : vector<2xi32>
    %4 = spirv.SGreaterThan %arg2, %arg3 : vector<2xi32>
    %5 = spirv.SGreaterThanEqual %arg2, %arg3 : vector<2xi32>
    %6 = spirv.ULessThan %arg2, %arg3 : vector<2xi32>
    %7 = spirv.ULessThanEqual %arg2, %arg3 : vector<2xi32>
    %8 = spirv.UGreaterThan %arg2, %arg3 : vector<2xi32>
    %9 = spirv.UGreaterThanEqual %arg2, %arg3 : vector<2xi32>
    %10 = spirv.FOrdEqual %arg0, %arg1 : f32
    %11 = spirv.FOrdNotEqual %arg0, %arg1 : f32
    %12 = spirv.FOrdLessThan %arg0, %arg1 : f32
    %13 = spirv.FOrdLessThanEqual %arg0, %arg1 : f32
    %14 = spirv.FOrdGreaterThan %arg0, %arg1 : f32
    %15 = spirv.FOrdGreaterThanEqual %arg0, %arg1 : f32
    %16 = spirv.FUnordEqual %arg0, %arg1 : f32
    %17 = spirv.FUnordNotEqual %arg0, %arg1 : f32
    %18 = spirv.FUnordLessThan %arg0, %arg1 : f32
    %19 = spirv.FUnordLessThanEqual %arg0, %arg1 : f32
    %20 = spirv.FUnordGreaterThan %arg0, %arg1 : f32
    %21 = spirv.FUnordGreaterThanEqual %arg0, %arg1 : f32
    %22 = spirv.Ordered %arg0, %arg1 : f32
    %23 = spirv.Unordered %arg0, %arg1 : f32
    %24 = spirv.IsNan %arg0 : f32
    %25 = spirv.IsInf %arg0 : f32
    %26 = spirv.IsFinite %arg0 : f32
    spirv.Return
  }
  spirv.func @casts(%arg0: i32, %arg1: i64, %arg2: f32, %arg3: i16, %arg4: !spirv.ptr<i32, Workgroup>, %arg5: !spirv.ptr<i32, Generic>) "None" {
    %0 = spirv.ConvertFToS %arg2 : f32 to i32
    %1 = spirv.ConvertFToU %arg2 : f32 to i32
    %2 = spirv.Bitcast %arg2 : f32 to i32
    %3 = spirv.ConvertSToF %arg0 : i32 to f32
    %4 = spirv.ConvertUToF %arg0 : i32 to f32
    %5 = spirv.FConvert %arg2 : f32 to f16
    %6 = spirv.SConvert %arg0 : i32 to i64
    %7 = spirv.UConvert %arg0 : i32 to i8
    %8 = spirv.ConvertPtrToU %arg4 : !spirv.ptr<i32, Workgroup> to i64
    %9 = spirv.ConvertUToPtr %arg1 : i64 to !spirv.ptr<i32, Workgroup>
    %10 = spirv.PtrCastToGeneric %arg4 : !spirv.ptr<i32, Workgroup> to !spirv.ptr<i32, Generic>
    %11 = spirv.GenericCastToPtr %arg5 : !spirv.ptr<i32, Generic> to !spirv.ptr<i32, Function>
    %12 = spirv.INTEL.ConvertFToBF16 %arg2 : f32 to i16
    %13 = spirv.INTEL.ConvertBF16ToF %arg3 : i16 to f32
    %14 = spirv.INTEL.RoundFToTF32 %arg2 : f32 to f32
    spirv.Return
  }
}

// -----
module {
  %0 = vector.shape_cast %1 : vector<4xf32> to vector<2x2xf32>
  %1 = vector.shape_cast %0 : vector<2x2xf32> to vector<4xf32>
  %2 = vector.extract %1[2] : f32 from vector<4xf32>
  "test.use"(%2) : (f32) -> ()
}

// -----
module {
  func.func @binary(%arg0: index, %arg1: index) -> (index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index) {
    %0 = index.add %arg0, %arg1
    %1 = index.sub %arg0, %arg1
    %2 = index.mul %arg0, %arg1
    %3 = index.divs %arg0, %arg1
    %4 = index.divu %arg0, %arg1
    %5 = index.ceildivs %arg0, %arg1
    %6 = index.ceildivu %arg0, %arg1
    %7 = index.floordivs %arg0, %arg1
    %8 = index.rems %arg0, %arg1
    %9 = index.remu %arg0, %arg1
    %10 = index.maxs %arg0, %arg1
    %11 = index.maxu %arg0, %arg1
    %12 = index.mins %arg0, %arg1
    %13 = index.minu %arg0, %arg1
    %14 = index.shl %arg0, %arg1
    %15 = index.shrs %arg0, %arg1
    %16 = index.shru %arg0, %arg1
    %17 = index.and %arg0, %arg1
    %18 = index.or %arg0, %arg1
    %19 = index.xor %arg0, %arg1
    return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19 : index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index
  }
  func.func @others(%arg0: index, %arg1: index, %arg2: ui8) -> (i64, index, i1, index, index, i1) {
    %0 = index.casts %arg0 : index to i64
    %1 = index.castu %arg2 : ui8 to index
    %2 = index.cmp uge(%arg0, %arg1)
    %3 = index.sizeof
    %idx-4 = index.constant -4
    %false = index.bool.constant false
    return %0, %1, %2, %3, %idx-4, %false : i64, index, i1, index, index, i1
  }
}

// -----
module {
  func.func @unary(%arg0: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) {
    %0 = math.sin %arg0 : f32
    %1 = math.cos %arg0 : f32
    %2 = math.tan %arg0 : f32
    %3 = math.asin %arg0 : f32
    %4 = math.acos %arg0 : f32
    %5 = math.atan %arg0 : f32
    %6 = math.sinh %arg0 : f32
    %7 = math.cosh %arg0 : f32
    %8 = math.tanh %arg0 : f32
    %9 = math.asinh %arg0 : f32
    %10 = math.acosh %arg0 : f32
    %11 = math.atanh %arg0 : f32
    %12 = math.exp %arg0 : f32
    %13 = math.exp2 %arg0 : f32
    %14 = math.expm1 %arg0 : f32
    %15 = math.log %arg0 : f32
    %16 = math.log2 %arg0 : f32
    %17 = math.log10 %arg0 : f32
    %18 = math.log1p %arg0 : f32
    %19 = math.sqrt %arg0 : f32
    %20 = math.erf %arg0 : f32
    %21 = math.erfc %arg0 : f32
    %22 = math.absf %arg0 : f32
    %23 = math.ceil %arg0 : f32
    %24 = math.floor %arg0 : f32
    %25 = math.round %arg0 : f32
    %26 = math.roundeven %arg0 : f32
    %27 = math.trunc %arg0 : f32
    %28 = math.rsqrt %arg0 : f32
    %29 = math.cbrt %arg0 : f32
    return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29 : f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32
  }
  func.func @others(%arg0: f32, %arg1: f32, %arg2: i16) -> (f32, f32, f32, i1, i1, i1, i1, i16, i16, i16, i16, i16, f32, f32, f32, f32, f32) {
    %0 = math.atan2 %arg0, %arg1 fastmath<afn> : f32
    %1 = math.powf %arg0, %arg1 fastmath<afn> : f32
    %2 = math.copysign %arg0, %arg1 fastmath<afn> : f32
    %3 = math.isnan %arg0 : f32
    %4 = math.isinf %arg0 : f32
    %5 = math.isfinite %arg0 : f32
    %6 = math.isnormal %arg0 : f32
    %7 = math.absi %arg2 : i16
    %8 = math.ctlz %arg2 : i16
    %9 = math.cttz %arg2 : i16
    %10 = math.ctpop %arg2 : i16
    %11 = math.ipowi %arg2, %arg2 : i16
    %12 = math.fpowi %arg0, %arg2 : f32, i16
    %13 = math.fma %arg0, %arg1, %arg0 : f32
    %14 = math.clampf %arg0 to [%arg0, %arg1] : f32
    %sin, %cos = math.sincos %arg0 : f32
    return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %sin, %cos : f32, f32, f32, i1, i1, i1, i1, i16, i16, i16, i16, i16, f32, f32, f32, f32, f32
  }
}

// -----
module {
  func.func @all(%arg0: index, %arg1: f32) {
    %0 = tensor.empty(%arg0) : tensor<?x2xf32>
    %splat = tensor.splat %arg1[%arg0] : tensor<?xf32>
    %splat_0 = tensor.splat %arg1 : tensor<3xf32>
    %from_elements = tensor.from_elements %arg1, %arg1 : tensor<1x2xf32>
    %cast = tensor.cast %from_elements : tensor<1x2xf32> to tensor<*xf32>
    %dim = tensor.dim %cast, %arg0 : tensor<*xf32>
    %extracted = tensor.extract %0[%arg0, %dim] : tensor<?x2xf32>
    %inserted = tensor.insert %extracted into %splat[%arg0] : tensor<?xf32>
    return
  }
}

// -----
module {
  func.func @unreachable(%arg0: i32) -> i32 {
    return %arg0 : i32
  ^bb1:  // pred: ^bb1
    %0 = arith.addi %1, %arg0 : i32
    %1 = arith.subi %0, %arg0 : i32
    cf.br ^bb1
  }
}

// -----
module {
  spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader], []> {
    spirv.func @f() "None" {
      spirv.ControlBarrier <Workgroup>, <Workgroup>, <None>
      spirv.FunctionCall @f() : () -> ()
      spirv.Return
    }
    spirv.EntryPoint "GLCompute" @f
    spirv.ExecutionMode @f "LocalSize", 2, 1, 1
  }
}

// -----
module {
  spirv.func @bitwise(%arg0: i32, %arg1: i32) "None" {
    %0 = spirv.BitwiseAnd %arg0, %arg1 : i32
    %1 = spirv.BitwiseOr %arg0, %arg1 : i32
    %2 = spirv.BitwiseXor %arg0, %arg1 : i32
    %3 = spirv.Not %arg0 : i32
    %4 = spirv.BitCount %arg0 : i32
    %5 = spirv.BitReverse %arg0 : i32
    spirv.Return
  }
  spirv.func @shifts(%arg0: i32, %arg1: i32, %arg2: i64, %arg3: i8) "None" {
    %0 = spirv.ShiftLeftLogical %arg0, %arg1 : i32, i32
    %1 = spirv.ShiftRightLogical %arg0, %arg3 : i32, i8
    %2 = spirv.ShiftRightArithmetic %arg0, %arg2 : i32, i64
    spirv.Return
  }
  spirv.func @fields(%arg0: i32, %arg1: i32, %arg2: i64, %arg3: i8, %arg4: i16) "None" {
    %0 = spirv.BitFieldInsert %arg0, %arg1, %arg3, %arg4 : i32, i8, i16
    %1 = spirv.BitFieldSExtract %arg2, %arg0, %arg1 : i64, i32, i32
    %2 = spirv.BitFieldUExtract %arg2, %arg0, %arg1 : i64, i32, i32
    spirv.Return
  }
  spirv.func @logic(%arg0: f32, %arg1: f32, %arg2: i1, %arg3: i1) "None" {
    %0 = spirv.LogicalAnd %arg2, %arg3 : i1
    %1 = spirv.LogicalOr %arg2, %arg3 : i1
    %2 = spirv.LogicalEqual %arg2, %arg3 : i1
    %3 = spirv.LogicalNotEqual %arg2, %arg3 : i1
    %4 = spirv.LogicalNot %arg2 : i1
    %5 = spirv.Select %arg2, %arg0, %arg1 : i1, f32
    spirv.KHR.AssumeTrue %arg2
    spirv.Return
  }
}

// -----
module {
  func.func @main(%arg0: f32) {
    vector.print %arg0 : f32
    return
  }
}

// -----
module {
  %0 = "test.make"() : () -> f32
  %1 = spirv.CompositeInsert %0, %2[0 : i32] : f32 into vector<4xf32>
  %2 = spirv.CompositeInsert %0, %1[1 : i32] : f32 into vector<4xf32>
  %3 = spirv.CompositeExtract %2[2 : i32] : vector<4xf32>
  "test.use"(%3) : (f32) -> ()
}

// -----
module {
  func.func @values(%arg0: f32, %arg1: vector<2xi1>, %arg2: i1, %arg3: vector<2xf32>, %arg4: !spirv.struct<(f32, f32)>, %arg5: !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32>)>, StorageBuffer>, %arg6: i32) {
    %0 = spirv.CopyObject %arg0 : (f32) -> f32
    %1 = spirv.CopyLogical %arg4 : (!spirv.struct<(f32, f32)>) -> !spirv.struct<(f32 [0], f32 [4])>
    %2 = spirv.ArrayLength %arg5 {member = 0 : i32} : (!spirv.ptr<!spirv.struct<(!spirv.rtarray<f32>)>, StorageBuffer>) -> i32
    %cst0_i32 = spirv.Constant 0 : i32
    %3 = spirv.InBoundsAccessChain %arg5[%cst0_i32, %arg6] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32>)>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
    %4 = spirv.Any %arg1 : (vector<2xi1>) -> i1
    %5 = spirv.All %arg1 : (vector<2xi1>) -> i1
    %6 = spirv.OuterProduct %arg3, %arg3 : (vector<2xf32>, vector<2xf32>) -> !spirv.matrix<2 x vector<2xf32>>
    %7 = spirv.QuantizeToF16 %arg0 : f32
    %8 = spirv.Select %arg2, %arg4, %arg4 : i1, !spirv.struct<(f32, f32)>
    %9 = spirv.AtomicLoad <Device> <None> %3 : !spirv.ptr<f32, StorageBuffer>
    spirv.AtomicStore <Device> <None> %3, %arg0 : !spirv.ptr<f32, StorageBuffer>
    %10 = spirv.EXT.AtomicFMin <Device> <None> %3, %arg0 : !spirv.ptr<f32, StorageBuffer>
    %11 = spirv.EXT.AtomicFMax <Device> <None> %3, %arg0 : !spirv.ptr<f32, StorageBuffer>
    return
  }
  func.func @groups(%arg0: i32, %arg1: vector<4xi32>) {
    %0 = spirv.GroupNonUniformBroadcastFirst <Subgroup> %arg0 : (i32) -> i32
    %1 = spirv.GroupNonUniformQuadBroadcast <Subgroup> %arg0, %arg0 : (i32, i32) -> i32
    %2 = spirv.GroupNonUniformInverseBallot <Subgroup> %arg1 : (vector<4xi32>) -> i1
    %3 = spirv.GroupNonUniformBallotBitExtract <Subgroup> %arg1, %arg0 : (vector<4xi32>, i32) -> i1
    return
  }
  func.func @images(%arg0: !spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, %arg1: !spirv.sampler, %arg2: !spirv.ptr<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, UniformConstant>, %arg3: vector<3xf32>, %arg4: f32, %arg5: i32) {
    %0 = spirv.SampledImage %arg0, %arg1 : (!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, !spirv.sampler) -> !spirv.sampled_image<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
    %1 = spirv.ImageTexelPointer %arg2, %arg5, %arg5 : (!spirv.ptr<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, UniformConstant>, i32, i32) -> !spirv.ptr<f32, Image>
    %2 = spirv.ImageQuerySizeLod %arg0, %arg5 : (!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, i32) -> vector<2xi32>
    %3 = spirv.ImageQueryLevels %arg0 : (!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>) -> i32
    %4 = spirv.ImageQuerySamples %arg0 : (!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>) -> i32
    %5 = spirv.ImageGather %0, %arg3, %arg5 : (!spirv.sampled_image<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<3xf32>, i32) -> vector<4xf32>
    %6 = spirv.ImageSampleDrefExplicitLod %0, %arg3, %arg4, %arg4 {image_operands = #spirv.image_operands<Lod>} : (!spirv.sampled_image<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<3xf32>, f32, f32) -> f32
    %7 = spirv.ImageSampleProjExplicitLod %0, %arg3, %arg4 {image_operands = #spirv.image_operands<Lod>} : (!spirv.sampled_image<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<3xf32>, f32) -> vector<4xf32>
    %8 = spirv.ImageSampleProjDrefExplicitLod %0, %arg3, %arg4, %arg4 {image_operands = #spirv.image_operands<Lod>} : (!spirv.sampled_image<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<3xf32>, f32, f32) -> f32
    return
  }
  func.func @extended(%arg0: f32, %arg1: !spirv.matrix<2 x vector<2xf32>>, %arg2: !spirv.ptr<f32, Function>, %arg3: !spirv.ptr<i32, Function>, %arg4: i32, %arg5: f64) {
    %0 = spirv.GL.Trunc %arg0 : f32
    %1 = spirv.GL.Radians %arg0 : f32
    %2 = spirv.GL.Degrees %arg0 : f32
    %3 = spirv.GL.Atan2 %arg0, %arg0 : f32
    %4 = spirv.GL.Step %arg0, %arg0 : f32
    %5 = spirv.GL.SmoothStep %arg0, %arg0, %arg0 : f32
    %6 = spirv.GL.NMin %arg0, %arg0 : f32
    %7 = spirv.GL.NMax %arg0, %arg0 : f32
    %8 = spirv.GL.NClamp %arg0, %arg0, %arg0 : f32
    %9 = spirv.GL.FaceForward %arg0, %arg0, %arg0 : f32
    %10 = spirv.GL.Refract %arg0, %arg0, %arg0 : (f32, f32, f32) -> f32
    %11 = spirv.GL.Determinant %arg1 : (!spirv.matrix<2 x vector<2xf32>>) -> f32
    %12 = spirv.GL.MatrixInverse %arg1 : (!spirv.matrix<2 x vector<2xf32>>) -> !spirv.matrix<2 x vector<2xf32>>
    %13 = spirv.GL.ModfStruct %arg0 : (f32) -> !spirv.struct<(f32, f32)>
    %14 = spirv.GL.Modf %arg0, %arg2 : (f32, !spirv.ptr<f32, Function>) -> f32
    %15 = spirv.GL.Frexp %arg0, %arg3 : (f32, !spirv.ptr<i32, Function>) -> f32
    %16 = spirv.GL.UnpackUnorm4x8 %arg4 : (i32) -> vector<4xf32>
    %17 = spirv.GL.UnpackSnorm2x16 %arg4 : (i32) -> vector<2xf32>
    %18 = spirv.GL.UnpackUnorm2x16 %arg4 : (i32) -> vector<2xf32>
    %19 = spirv.GL.UnpackDouble2x32 %arg5 : (f64) -> vector<2xi32>
    %20 = spirv.GL.PackUnorm4x8 %16 : (vector<4xf32>) -> i32
    %21 = spirv.GL.PackSnorm2x16 %17 : (vector<2xf32>) -> i32
    %22 = spirv.GL.PackUnorm2x16 %18 : (vector<2xf32>) -> i32
    %23 = spirv.GL.PackDouble2x32 %19 : (vector<2xi32>) -> f64
    return
  }
}

// -----
module {
  func.func @arithmetic(%arg0: complex<f32>, %arg1: complex<f32>, %arg2: i8) -> (complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>) {
    %0 = complex.add %arg0, %arg1 : complex<f32>
    %1 = complex.sub %arg0, %arg1 : complex<f32>
    %2 = complex.mul %arg0, %arg1 : complex<f32>
    %3 = complex.div %arg0, %arg1 : complex<f32>
    %4 = complex.pow %arg0, %arg1 : complex<f32>
    %5 = complex.atan2 %arg0, %arg1 : complex<f32>
    %6 = complex.neg %arg0 : complex<f32>
    %7 = complex.conj %arg0 : complex<f32>
    %8 = complex.exp %arg0 : complex<f32>
    %9 = complex.log %arg0 : complex<f32>
    %10 = complex.expm1 %arg0 : complex<f32>
    %11 = complex.log1p %arg0 : complex<f32>
    %12 = complex.sqrt %arg0 : complex<f32>
    %13 = complex.rsqrt %arg0 : complex<f32>
    %14 = complex.sign %arg0 : complex<f32>
    %15 = complex.sin %arg0 : complex<f32>
    %16 = complex.cos %arg0 : complex<f32>
    %17 = complex.tan %arg0 : complex<f32>
    %18 = complex.tanh %arg0 : complex<f32>
    %19 = complex.powi %arg0, %arg2 fastmath<fast> : complex<f32>, i8
    return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19 : complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>
  }
  func.func @parts(%arg0: complex<f32>, %arg1: complex<f32>, %arg2: f32) -> (f32, f32, f32, f32, i1, i1, complex<f32>, i64, complex<i8>) {
    %0 = complex.re %arg0 : complex<f32>
    %1 = complex.im %arg0 : complex<f32>
    %2 = complex.abs %arg0 : complex<f32>
    %3 = complex.angle %arg0 : complex<f32>
    %4 = complex.eq %arg0, %arg1 : complex<f32>
    %5 = complex.neq %arg0, %arg1 : complex<f32>
    %6 = complex.create %arg2, %arg2 {tag = #complex.number<:f16 1.500000e+00, -2.000000e+00> : complex<f16>} : complex<f32>
    %7 = complex.bitcast %arg0 : complex<f32> to i64
    %cst = complex.constant [1 : i8, 2 : i8] : complex<i8>
    return %0, %1, %2, %3, %4, %5, %6, %7, %cst : f32, f32, f32, f32, i1, i1, complex<f32>, i64, complex<i8>
  }
}

// -----
module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int64, GroupNonUniform], []>, #spirv.resource_limits<>>} {
  gpu.module @kernels {
    gpu.func @ids() kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 4, 2]>} {
      %thread_id_x = gpu.thread_id  x
      %thread_id_y = gpu.thread_id  y
      %block_id_z = gpu.block_id  z
      %global_id_y = gpu.global_id  y
      %grid_dim_x = gpu.grid_dim  x
      %block_dim_y = gpu.block_dim  y
      %0 = gpu.lane_id
      %1 = gpu.subgroup_id : index
      %2 = gpu.num_subgroups : index
      %3 = gpu.subgroup_size : index
      gpu.return
    }
    func.func @size_unknown() -> index {
      %block_dim_z = gpu.block_dim  z
      return %block_dim_z : index
    }
  }
}

// -----
module {
  func.func @stays() -> (i1, i1) {
    %0 = ub.poison : i32
    %c3_i32 = arith.constant 3 : i32
    %1 = arith.cmpi slt, %c3_i32, %0 : i32
    %2 = arith.cmpi slt, %0, %c3_i32 : i32
    return %1, %2 : i1, i1
  }
}

// -----
module {
  memref.global constant @table : memref<2xi32> = dense<[4, 5]>
  func.func @local_memory() -> memref<2xi32> {
    %0 = memref.get_global @table : memref<2xi32>
    %alloca = memref.alloca() : memref<4xi32>
    %subview = memref.subview %alloca[0] [2] [1] : memref<4xi32> to memref<2xi32, strided<[1]>>
    memref.copy %0, %subview : memref<2xi32> to memref<2xi32, strided<[1]>>
    %alloca_0 = memref.alloca() : memref<2xi32>
    return %alloca_0 : memref<2xi32>
  }
}

// -----
module {
  spirv.module Logical GLSL450 requires #spirv.vce<v1.4, [Shader, Linkage], []> {
    spirv.func @variable_in_loop(%arg0: i1) "None" {
      %cst7_i32 = spirv.Constant 7 : i32
      spirv.mlir.loop control(MaxIterations, 9) {
        spirv.Branch ^bb1
      ^bb1:  // 2 preds: ^bb0, ^bb2
        spirv.BranchConditional %arg0, ^bb2, ^bb3
      ^bb2:  // pred: ^bb1
        %0 = spirv.Variable init(%cst7_i32) : !spirv.ptr<i32, Function>
        spirv.Branch ^bb1
      ^bb3:  // pred: ^bb1
        spirv.mlir.merge
      }
      spirv.Return
    }
  }
}

// -----
module {
  func.func @constants() -> (i8, index, i1, f16, vector<2xi32>) {
    %c-3_i8 = arith.constant -3 : i8
    %c7 = arith.constant 7 : index
    %true = arith.constant true
    %cst = arith.constant 5.000000e-01 : f16
    %cst_0 = arith.constant dense<[1, 2]> : vector<2xi32>
    return %c-3_i8, %c7, %true, %cst, %cst_0 : i8, index, i1, f16, vector<2xi32>
  }
  func.func @integers(%arg0: i32, %arg1: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i1, i32, i32, i32, i32) {
    %0 = arith.addi %arg0, %arg1 : i32
    %1 = arith.subi %arg0, %arg1 : i32
    %2 = arith.muli %arg0, %arg1 : i32
    %3 = arith.divui %arg0, %arg1 : i32
    %4 = arith.divsi %arg0, %arg1 : i32
    %5 = arith.ceildivui %arg0, %arg1 : i32
    %6 = arith.ceildivsi %arg0, %arg1 : i32
    %7 = arith.floordivsi %arg0, %arg1 : i32
    %8 = arith.remui %arg0, %arg1 : i32
    %9 = arith.remsi %arg0, %arg1 : i32
    %10 = arith.shli %arg0, %arg1 : i32
    %11 = arith.shrui %arg0, %arg1 : i32
    %12 = arith.shrsi %arg0, %arg1 : i32
    %13 = arith.andi %arg0, %arg1 : i32
    %14 = arith.ori %arg0, %arg1 : i32
    %15 = arith.xori %arg0, %arg1 : i32
    %16 = arith.maxsi %arg0, %arg1 : i32
    %17 = arith.maxui %arg0, %arg1 : i32
    %18 = arith.minsi %arg0, %arg1 : i32
    %19 = arith.minui %arg0, %arg1 : i32
    %sum, %overflow = arith.addui_extended %arg0, %arg1 : i32, i1
    %low, %high = arith.mulsi_extended %arg0, %arg1 : i32
    %low_0, %high_1 = arith.mului_extended %arg0, %arg1 : i32
    return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %sum, %overflow, %low, %high, %low_0, %high_1 : i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i1, i32, i32, i32, i32
  }
  func.func @floats(%arg0: f32, %arg1: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) {
    %0 = arith.addf %arg0, %arg1 : f32
    %1 = arith.subf %arg0, %arg1 : f32
    %2 = arith.mulf %arg0, %arg1 : f32
    %3 = arith.divf %arg0, %arg1 : f32
    %4 = arith.remf %arg0, %arg1 : f32
    %5 = arith.maximumf %arg0, %arg1 : f32
    %6 = arith.minimumf %arg0, %arg1 : f32
    %7 = arith.maxnumf %arg0, %arg1 : f32
    %8 = arith.minnumf %arg0, %arg1 : f32
    %9 = arith.negf %arg0 : f32
    return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : f32, f32, f32, f32, f32, f32, f32, f32, f32, f32
  }
  func.func @flags(%arg0: i32, %arg1: i32, %arg2: f32) -> (i32, i32, i32, i8, f32, f32, f16) {
    %0 = arith.addi %arg0, %arg1 overflow<nsw, nuw> : i32
    %1 = arith.shli %arg0, %arg1 : i32
    %2 = arith.divsi %arg0, %arg1 exact : i32
    %3 = arith.trunci %arg0 overflow<nsw> : i32 to i8
    %4 = arith.mulf %arg2, %arg2 fastmath<nnan,ninf> : f32
    %5 = arith.negf %arg2 fastmath<fast> : f32
    %6 = arith.truncf %arg2 upward fastmath<contract> : f32 to f16
    return %0, %1, %2, %3, %4, %5, %6 : i32, i32, i32, i8, f32, f32, f16
  }
  func.func @casts(%arg0: i16, %arg1: f16, %arg2: f8E8M0FNU, %arg3: memref<4xi32>) -> (i32, i32, f16, f16, f16, i8, i8, index, memref<4xindex>, f32, f32, f8E5M2) {
    %0 = arith.extui %arg0 : i16 to i32
    %1 = arith.extsi %arg0 : i16 to i32
    %2 = arith.uitofp %arg0 : i16 to f16
    %3 = arith.sitofp %arg0 : i16 to f16
    %4 = arith.bitcast %arg0 : i16 to f16
    %5 = arith.fptoui %arg1 : f16 to i8
    %6 = arith.fptosi %arg1 : f16 to i8
    %7 = arith.index_castui %arg0 : i16 to index
    %8 = arith.index_cast %arg3 : memref<4xi32> to memref<4xindex>
    %9 = arith.extf %arg1 : f16 to f32
    %10 = arith.scaling_extf %arg1, %arg2 : f16, f8E8M0FNU to f32
    %11 = arith.scaling_truncf %arg1, %arg2 toward_zero : f16, f8E8M0FNU to f8E5M2
    return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11 : i32, i32, f16, f16, f16, i8, i8, index, memref<4xindex>, f32, f32, f8E5M2
  }
  func.func @choices(%arg0: vector<2xf32>, %arg1: i32, %arg2: i1, %arg3: vector<2xi1>) -> (i1, vector<2xi1>, vector<2xf32>, vector<2xf32>) {
    %0 = arith.cmpi ule, %arg1, %arg1 : i32
    %1 = arith.cmpf uno, %arg0, %arg0 fastmath<nsz> : vector<2xf32>
    %2 = arith.select %arg2, %arg0, %arg0 : vector<2xf32>
    %3 = arith.select %arg3, %arg0, %arg0 : vector<2xi1>, vector<2xf32>
    return %0, %1, %2, %3 : i1, vector<2xi1>, vector<2xf32>, vector<2xf32>
  }
  func.func @scalable_size() -> index {
    %c4 = arith.constant 4 : index
    %vscale = vector.vscale
    %c4_vscale = arith.muli %vscale, %c4 : index
    return %c4_vscale : index
  }
}

// -----
module {
  %cast = memref.cast %cast_0 : memref<4xf32> to memref<4xf32>
  %cast_0 = memref.cast %cast : memref<4xf32> to memref<4xf32>
  %c0 = arith.constant 0 : index
  %0 = memref.load %cast[%c0] : memref<4xf32>
  "test.use"(%0) : (f32) -> ()
}

// -----
module {
  spirv.func @uniform(%arg0: i32, %arg1: f32, %arg2: i1, %arg3: vector<2xi32>) "None" {
    %0 = spirv.GroupIAdd <Workgroup> <Reduce> %arg0 : i32
    %1 = spirv.GroupSMin <Workgroup> <Reduce> %arg0 : i32
    %2 = spirv.GroupSMax <Workgroup> <Reduce> %arg0 : i32
    %3 = spirv.GroupUMin <Workgroup> <Reduce> %arg0 : i32
    %4 = spirv.GroupUMax <Workgroup> <Reduce> %arg0 : i32
    %5 = spirv.KHR.GroupIMul <Workgroup> <Reduce> %arg0 : i32
    %6 = spirv.GroupFAdd <Subgroup> <InclusiveScan> %arg1 : f32
    %7 = spirv.GroupFMin <Subgroup> <InclusiveScan> %arg1 : f32
    %8 = spirv.GroupFMax <Subgroup> <InclusiveScan> %arg1 : f32
    %9 = spirv.KHR.GroupFMul <Subgroup> <InclusiveScan> %arg1 : f32
    %10 = spirv.GroupBroadcast <Workgroup> %arg1, %arg3 : f32, vector<2xi32>
    %11 = spirv.KHR.SubgroupBallot %arg2 : vector<4xi32>
    spirv.Return
  }
  spirv.func @reductions(%arg0: f16, %arg1: f64, %arg2: i1, %arg3: i16) "None" {
    %0 = spirv.GroupNonUniformIAdd <Subgroup> <Reduce> %arg3 : i16 -> i16
    %1 = spirv.GroupNonUniformIMul <Subgroup> <Reduce> %arg3 : i16 -> i16
    %2 = spirv.GroupNonUniformSMin <Subgroup> <Reduce> %arg3 : i16 -> i16
    %3 = spirv.GroupNonUniformSMax <Subgroup> <Reduce> %arg3 : i16 -> i16
    %4 = spirv.GroupNonUniformUMin <Subgroup> <Reduce> %arg3 : i16 -> i16
    %5 = spirv.GroupNonUniformUMax <Subgroup> <Reduce> %arg3 : i16 -> i16
    %6 = spirv.GroupNonUniformBitwiseAnd <Subgroup> <Reduce> %arg3 : i16 -> i16
    %7 = spirv.GroupNonUniformBitwiseOr <Subgroup> <Reduce> %arg3 : i16 -> i16
    %8 = spirv.GroupNonUniformBitwiseXor <Subgroup> <Reduce> %arg3 : i16 -> i16
    %9 = spirv.GroupNonUniformFMul <Subgroup> <Reduce> %arg0 : f16 -> f16
    %10 = spirv.GroupNonUniformFMin <Subgroup> <Reduce> %arg0 : f16 -> f16
    %11 = spirv.GroupNonUniformFMax <Subgroup> <Reduce> %arg0 : f16 -> f16
    %12 = spirv.GroupNonUniformLogicalAnd <Subgroup> <Reduce> %arg2 : i1 -> i1
    %13 = spirv.GroupNonUniformLogicalOr <Subgroup> <Reduce> %arg2 : i1 -> i1
    %14 = spirv.GroupNonUniformLogicalXor <Subgroup> <Reduce> %arg2 : i1 -> i1
    %cst4_i32 = spirv.Constant 4 : i32
    %15 = spirv.GroupNonUniformFAdd <Subgroup> <ClusteredReduce> %arg1 cluster_size(%cst4_i32) : f64, i32 -> f64
    spirv.Return
  }
  spirv.func @exchanges(%arg0: i32, %arg1: f32, %arg2: vector<2xf32>) "None" {
    %cst2_i32 = spirv.Constant 2 : i32
    %0 = spirv.GroupNonUniformBroadcast <Subgroup> %arg1, %cst2_i32 : f32, i32
    %1 = spirv.GroupNonUniformShuffle <Subgroup> %arg1, %cst2_i32 : f32, i32
    %2 = spirv.GroupNonUniformShuffleUp <Subgroup> %arg1, %cst2_i32 : f32, i32
    %3 = spirv.GroupNonUniformShuffleDown <Subgroup> %arg1, %cst2_i32 : f32, i32
    %4 = spirv.GroupNonUniformShuffleXor <Subgroup> %arg1, %cst2_i32 : f32, i32
    %5 = spirv.GroupNonUniformRotateKHR <Subgroup> %arg1, %arg0, cluster_size(%cst2_i32) : f32, i32, i32 -> f32
    %6 = spirv.GroupNonUniformQuadSwap <Subgroup> %arg2 %cst2_i32 : vector<2xf32>, i32
    spirv.Return
  }
  spirv.func @votes(%arg0: f32, %arg1: i1, %arg2: vector<4xi32>) "None" {
    %0 = spirv.GroupNonUniformElect <Subgroup> : i1
    %1 = spirv.GroupNonUniformAll <Subgroup> %arg1 : i1
    %2 = spirv.GroupNonUniformAny <Subgroup> %arg1 : i1
    %3 = spirv.GroupNonUniformAllEqual <Subgroup> %arg0 : f32, i1
    %4 = spirv.GroupNonUniformBallot <Subgroup> %arg1 : vector<4xi32>
    %5 = spirv.GroupNonUniformBallotFindLSB <Subgroup> %arg2 : vector<4xi32>, i32
    %6 = spirv.GroupNonUniformBallotFindMSB <Subgroup> %arg2 : vector<4xi32>, i32
    %7 = spirv.GroupNonUniformBallotBitCount <Subgroup> <Reduce> %arg2 : vector<4xi32> -> i32
    spirv.Return
  }
}

// -----
module {
  spirv.func @vectors(%arg0: f32, %arg1: vector<2xf32>) "None" {
    %0 = spirv.Dot %arg1, %arg1 : vector<2xf32> -> f32
    %1 = spirv.VectorTimesScalar %arg1, %arg0 : (vector<2xf32>, f32) -> vector<2xf32>
    spirv.Return
  }
  spirv.func @matrices(%arg0: f32, %arg1: vector<2xf32>, %arg2: vector<3xf32>, %arg3: !spirv.matrix<2 x vector<3xf32>>, %arg4: !spirv.matrix<3 x vector<2xf32>>) "None" {
    %0 = spirv.MatrixTimesScalar %arg3, %arg0 : !spirv.matrix<2 x vector<3xf32>>, f32
    %1 = spirv.MatrixTimesVector %arg3, %arg1 : !spirv.matrix<2 x vector<3xf32>>, vector<2xf32> -> vector<3xf32>
    %2 = spirv.VectorTimesMatrix %arg2, %arg3 : vector<3xf32>, !spirv.matrix<2 x vector<3xf32>> -> vector<2xf32>
    %3 = spirv.MatrixTimesMatrix %arg4, %arg3 : !spirv.matrix<3 x vector<2xf32>>, !spirv.matrix<2 x vector<3xf32>> -> !spirv.matrix<2 x vector<2xf32>>
    %4 = spirv.Transpose %arg3 : !spirv.matrix<2 x vector<3xf32>> -> !spirv.matrix<3 x vector<2xf32>>
    spirv.Return
  }
  spirv.func @integer_dots(%arg0: i32, %arg1: i32, %arg2: i64, %arg3: vector<2xi32>, %arg4: vector<2xi32>) "None" {
    %0 = spirv.SDot %arg3, %arg4 : vector<2xi32> -> i64
    %1 = spirv.UDot %arg3, %arg4 : vector<2xi32> -> i64
    %2 = spirv.SUDot %arg3, %arg4 : vector<2xi32> -> i64
    %3 = spirv.SDotAccSat %arg3, %arg4, %arg2 : vector<2xi32> -> i64
    %4 = spirv.UDotAccSat %arg3, %arg4, %arg2 : vector<2xi32> -> i64
    %5 = spirv.SUDotAccSat %arg0, %arg1, %arg0, <PackedVectorFormat4x8Bit> : i32 -> i32
    spirv.Return
  }
}

// -----
module {
  func.func @f(%arg0: index) {
    scf.for %arg1 = %arg0 to %arg0 step %arg0 {
      "test.use"(%arg1) : (index) -> ()
    }
    return
  }
}

// -----
module {
  spirv.module Logical Vulkan attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.6, [GraphARM], []>, #spirv.resource_limits<>>} {
    spirv.ARM.Graph @graph(%arg0: !spirv.arm.tensor<2xi8> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0)>}) -> (!spirv.arm.tensor<2xi8> {spirv.interface_var_abi = #spirv.interface_var_abi<(1, 0)>}) attributes {entry_point = true} {
      spirv.ARM.GraphOutputs %arg0 : !spirv.arm.tensor<2xi8>
    }
  }
}

// -----
module {
  func.func @main(%arg0: vector<2xf32>, %arg1: f32) -> f32 {
    %0 = vector.reduction <add>, %arg0, %arg1 : vector<2xf32> into f32
    return %0 : f32
  }
}

// -----
module {
  func.func @unknown(%arg0: i1, %arg1: index) {
    "test.region"() ({
      "test.branch"(%arg1)[^bb1] : (index) -> ()
    ^bb1(%1: index):  // pred: ^bb0
      %2 = arith.addi %1, %1 : index
      "test.end"(%2) : (index) -> ()
    }, {
    }) : () -> ()
    "test.branch"(%arg1)[^bb1] : (index) -> ()
  ^bb1(%0: index):  // pred: ^bb0
    return
  }
}

// -----
module {
  gpu.module @opencl [#spirv.target_env<#spirv.vce<v1.3, [Kernel, Addresses, Groups, Int8], []>, #spirv.resource_limits<>>] {
    gpu.func @kernel(%arg0: i32, %arg1: f32) kernel {
      gpu.printf "%d", %arg0 : i32
      gpu.barrier
      %0 = gpu.all_reduce  add %arg1 uniform {
      } : (f32) -> f32
      %1 = gpu.subgroup_reduce  maxui %arg0 uniform : (i32) -> i32
      gpu.return
    }
  }
}

// -----
module {
  llvm.mlir.global external @sum() {addr_space = 0 : i32} : i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.add %0, %0 : i32
    llvm.return %1 : i32
  }
}

// -----
module attributes {gpu.container_module} {
  gpu.module @empty<#gpu.select_object<0 : i64>> [#spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>] attributes {note} {
  }
  gpu.binary @first  [#gpu.object<#spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>, "abc">]
  gpu.binary @chosen <#gpu.select_object<#spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>>> [#gpu.object<#spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>, properties = {level = 2 : i64}, kernels = <[#gpu.kernel_metadata<"a", (i32) -> (), arg_attrs = [{}], metadata = {n = 1 : i64}>, #gpu.kernel_metadata<"z", () -> ()>]>, bin = "abc">]
  gpu.module @kernels {
    gpu.func @ids(%arg0: f32 {my.note}) workgroup(%arg1 : memref<4xf32, #gpu.address_space<workgroup>> {my.align}) private(%arg2 : memref<f32>) kernel attributes {known_block_size = array<i32: 4, 1, 1>} {
      %thread_id_x = gpu.thread_id  x upper_bound 4
      %block_id_y = gpu.block_id  y
      %global_id_z = gpu.global_id  z
      %block_dim_x = gpu.block_dim  x
      %grid_dim_x = gpu.grid_dim  x
      %cluster_id_x = gpu.cluster_id  x
      %cluster_dim_x = gpu.cluster_dim  x
      %cluster_block_id_x = gpu.cluster_block_id  x
      %cluster_dim_blocks_x = gpu.cluster_dim_blocks  x
      %0 = gpu.lane_id upper_bound 32
      %1 = gpu.subgroup_id : index
      %2 = gpu.num_subgroups upper_bound 2 : index
      %3 = gpu.subgroup_size : index
      %4 = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
      gpu.printf "start\0A"
      gpu.printf "%d %f", %thread_id_x, %arg0 : index, f32
      gpu.return
    }
    gpu.func @together(%arg0: i32, %arg1: vector<2xf32>, %arg2: index) -> i32 {
      gpu.barrier
      %0 = gpu.all_reduce  xor %arg0 uniform {
      } : (i32) -> i32
      %1 = gpu.all_reduce  %arg0 {
      ^bb0(%arg3: i32, %arg4: i32):
        gpu.yield %arg4 : i32
      } : (i32) -> i32
      %2 = gpu.subgroup_reduce  maximumf %arg1 : (vector<2xf32>) -> vector<2xf32>
      %3 = gpu.subgroup_reduce  add %arg0 cluster(size = 4) : (i32) -> i32
      %4 = gpu.subgroup_reduce  mul %arg0 uniform cluster(size = 4, stride = 2) : (i32) -> i32
      %shuffleResult, %valid = gpu.shuffle  down %arg1, %arg0, %arg0 : vector<2xf32>
      %rotateResult, %valid_0 = gpu.rotate %arg0, 1, 8 : i32
      %5 = gpu.subgroup_broadcast %arg0,  first_active_lane : i32
      %6 = gpu.subgroup_broadcast %arg0,  specific_lane %arg0 : i32
      gpu.warp_execute_on_lane_0(%arg2)[16] {
      }
      %7 = gpu.warp_execute_on_lane_0(%arg2)[16] args(%arg1 : vector<2xf32>) -> (vector<2xf32>) {
      ^bb0(%arg3: vector<32xf32>):
        gpu.yield %arg3 : vector<32xf32>
      }
      gpu.return %0 : i32
    }
    gpu.func @matrices(%arg0: memref<8x8xf16>, %arg1: memref<8x8xf32>, %arg2: index, %arg3: f32) {
      %0 = gpu.subgroup_mma_load_matrix %arg0[%arg2, %arg2] {leadDimension = 8 : index} : memref<8x8xf16> -> !gpu.mma_matrix<8x4xf16, "AOp">
      %1 = gpu.subgroup_mma_load_matrix %arg0[%arg2, %arg2] {leadDimension = 8 : index, transpose} : memref<8x8xf16> -> !gpu.mma_matrix<4x2xf16, "BOp">
      %2 = gpu.subgroup_mma_constant_matrix %arg3 : !gpu.mma_matrix<8x2xf32, "COp">
      %3 = gpu.subgroup_mma_compute %0, %1, %2 {b_transpose} : !gpu.mma_matrix<8x4xf16, "AOp">, !gpu.mma_matrix<4x2xf16, "BOp"> -> !gpu.mma_matrix<8x2xf32, "COp">
      %4 = gpu.subgroup_mma_elementwise  subf %3, %2 : (!gpu.mma_matrix<8x2xf32, "COp">, !gpu.mma_matrix<8x2xf32, "COp">) -> !gpu.mma_matrix<8x2xf32, "COp">
      %5 = gpu.subgroup_mma_extract_thread_local %4[%arg2] : !gpu.mma_matrix<8x2xf32, "COp"> -> f32
      %6 = gpu.subgroup_mma_insert_thread_local %5, %4[%arg2] : f32, !gpu.mma_matrix<8x2xf32, "COp"> -> !gpu.mma_matrix<8x2xf32, "COp">
      gpu.subgroup_mma_store_matrix %6, %arg1[%arg2, %arg2] {leadDimension = 8 : index} : !gpu.mma_matrix<8x2xf32, "COp">, memref<8x8xf32>
      gpu.return
    }
  }
  func.func @launches(%arg0: index, %arg1: i32, %arg2: f32, %arg3: !gpu.async.token) {
    gpu.launch blocks(%arg4, %arg5, %arg6) in (%arg10 = %arg0, %arg11 = %arg0, %arg12 = %arg0) threads(%arg7, %arg8, %arg9) in (%arg13 = %arg0, %arg14 = %arg0, %arg15 = %arg0) {
      gpu.terminator
    }
    %0 = gpu.launch async [%arg3] clusters(%arg16, %arg17, %arg18) in (%arg19 = %arg0, %arg20 = %arg0, %arg21 = %arg0) blocks(%arg4, %arg5, %arg6) in (%arg10 = %arg0, %arg11 = %arg0, %arg12 = %arg0) threads(%arg7, %arg8, %arg9) in (%arg13 = %arg0, %arg14 = %arg0, %arg15 = %arg0) dynamic_shared_memory_size %arg1 module(@kernels) function(@mine) workgroup(%arg22 : memref<2xf32>) private(%arg23 : memref<f32>) {
      gpu.terminator
    } {note}
    gpu.launch_func  @kernels::@ids blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0)  args(%arg2 : f32)
    %1 = gpu.launch_func async [%0] @first::@any clusters in (%arg1, %arg1, %arg1) blocks in (%arg1, %arg1, %arg1) threads in (%arg1, %arg1, %arg1) : i32 dynamic_shared_memory_size %arg1 
    gpu.launch_func <%arg1 : i32> @first::@any blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0)  
    return
  }
  func.func @memory(%arg0: index, %arg1: i32, %arg2: f32, %arg3: memref<*xf32>) {
    gpu.set_default_device %arg1
    gpu.host_register %arg3 : memref<*xf32>
    %0 = gpu.wait async
    %memref, %asyncToken = gpu.alloc async [%0] (%arg0) : memref<?xf32>
    %memref_0 = gpu.alloc  host_shared ()[%arg0] : memref<4xf32, strided<[?]>>
    %1 = gpu.memset async [%0, %asyncToken] %memref, %arg2 : memref<?xf32>, f32
    gpu.memcpy [%1] %memref_0, %memref : memref<4xf32, strided<[?]>>, memref<?xf32>
    gpu.dealloc  %memref : memref<?xf32>
    gpu.wait [%1]
    gpu.host_unregister %arg3 : memref<*xf32>
    return
  }
  func.func private @mappings() attributes {ids = [#gpu.block<x>, #gpu.warpgroup<y>, #gpu.warp<z>, #gpu.thread<linear_dim_9>, #gpu.lane<linear_dim_0>], others = [#gpu.mask<240>, #gpu.memory_space<private>, #gpu.kernel_table<>, #gpu.loop_dim_map<processor = thread_y, map = (d0) -> (d0 * 2), bound = (d0) -> (d0)>]}
}

// -----
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
#map3 = affine_map<(d0, d1) -> (0, d0)>
module {
  func.func @lanes(%arg0: f32, %arg1: vector<4xf32>, %arg2: vector<2x4xf32>, %arg3: vector<f32>, %arg4: vector<[8]xf32>, %arg5: index) {
    %0 = vector.broadcast %arg0 : f32 to vector<2x4xf32>
    %1 = vector.extract %arg2[%arg5, 3] : f32 from vector<2x4xf32>
    %2 = vector.extract %arg3[] : f32 from vector<f32>
    %3 = vector.insert %arg1, %arg2 [-1] : vector<4xf32> into vector<2x4xf32>
    %4 = vector.from_elements %arg0, %1 : vector<2x1xf32>
    %5:4 = vector.to_elements %arg1 : vector<4xf32>
    %6 = vector.shuffle %arg1, %arg1 [7, -1, 0] : vector<4xf32>, vector<4xf32>
    %7 = vector.interleave %arg3, %arg3 : vector<f32> -> vector<2xf32>
    %res1, %res2 = vector.deinterleave %arg2 : vector<2x4xf32> -> vector<2x2xf32>
    %8 = vector.extract_strided_slice %arg2 {offsets = [1], sizes = [1], strides = [1]} : vector<2x4xf32> to vector<1x4xf32>
    %9 = vector.insert_strided_slice %7, %arg2 {offsets = [1, 2], strides = [1]} : vector<2xf32> into vector<2x4xf32>
    %10 = vector.scalable.extract %arg4[4] : vector<4xf32> from vector<[8]xf32>
    %11 = vector.scalable.insert %arg1, %arg4[0] : vector<4xf32> into vector<[8]xf32>
    %12 = vector.step : vector<[4]xindex>
    %vscale = vector.vscale
    %13 = vector.shape_cast %arg2 : vector<2x4xf32> to vector<8xf32>
    %14 = vector.bitcast %arg2 : vector<2x4xf32> to vector<2x16xi8>
    %15 = vector.transpose %arg2, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
    return
  }
  func.func @arithmetic(%arg0: f32, %arg1: vector<4xf32>, %arg2: vector<4x4xf32>) {
    %0 = vector.fma %arg1, %arg1, %arg1 : vector<4xf32>
    %1 = vector.reduction <maxnumf>, %arg1 : vector<4xf32> into f32
    %2 = vector.reduction <add>, %arg1, %arg0 fastmath<reassoc> : vector<4xf32> into f32
    %3 = vector.multi_reduction <mul>, %arg2, %arg1 [0] : vector<4x4xf32> to vector<4xf32>
    %dest, %accumulated_value = vector.scan <add>, %arg2, %arg1 {inclusive = true, reduction_dim = 1 : i64} : vector<4x4xf32>, vector<4xf32>
    %4 = vector.outerproduct %arg1, %arg0 : vector<4xf32>, f32
    %5 = vector.outerproduct %arg1, %arg1, %arg2 {kind = #vector.kind<minimumf>} : vector<4xf32>, vector<4xf32>
    %6 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %arg2, %arg1, %arg1 {note} : vector<4x4xf32>, vector<4xf32> into vector<4xf32>
    return
  }
  func.func @memory(%arg0: memref<8x8xf32>, %arg1: tensor<?xf32>, %arg2: index, %arg3: f32, %arg4: vector<4xf32>, %arg5: vector<4xi1>, %arg6: vector<4xi32>) {
    %0 = vector.load %arg0[%arg2, %arg2] {alignment = 16 : i64, nontemporal = true} : memref<8x8xf32>, vector<4xf32>
    vector.store %arg4, %arg0[%arg2, %arg2] : memref<8x8xf32>, vector<4xf32>
    %1 = vector.maskedload %arg0[%arg2, %arg2], %arg5, %arg4 : memref<8x8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    vector.maskedstore %arg0[%arg2, %arg2], %arg5, %arg4 : memref<8x8xf32>, vector<4xi1>, vector<4xf32>
    %2 = vector.expandload %arg0[%arg2, %arg2], %arg5, %arg4 : memref<8x8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    vector.compressstore %arg0[%arg2, %arg2], %arg5, %arg4 : memref<8x8xf32>, vector<4xi1>, vector<4xf32>
    %3 = vector.gather %arg1[%arg2] [%arg6], %arg5, %arg4 : tensor<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    vector.scatter %arg0[%arg2, %arg2] [%arg6], %arg5, %arg4 : memref<8x8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
    %4 = vector.scatter %arg1[%arg2] [%arg6], %arg5, %arg4 : tensor<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> -> tensor<?xf32>
    %5 = vector.transfer_read %arg0[%arg2, %arg2], %arg3, %arg5 {in_bounds = [true, false], permutation_map = #map3} : memref<8x8xf32>, vector<2x4xf32>
    vector.transfer_write %arg4, %arg0[%arg2, %arg2] : vector<4xf32>, memref<8x8xf32>
    %6 = vector.transfer_write %arg4, %arg1[%arg2], %arg5 : vector<4xf32>, tensor<?xf32>
    %7 = vector.type_cast %arg0 : memref<8x8xf32> to memref<vector<8x8xf32>>
    return
  }
  func.func @masks(%arg0: tensor<?xf32>, %arg1: index, %arg2: f32, %arg3: vector<4xf32>) {
    %0 = vector.constant_mask [3] : vector<4xi1>
    %1 = vector.create_mask %arg1, %arg1 : vector<2x4xi1>
    %2 = vector.mask %0 { vector.reduction <add>, %arg3 : vector<4xf32> into f32 } : vector<4xi1> -> f32
    %3 = vector.mask %0, %arg3 { vector.transfer_read %arg0[%arg1], %arg2 : tensor<?xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
    %4 = vector.mask %0 { vector.yield %arg3 : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
    vector.mask %0 { vector.yield } : vector<4xi1>
    vector.print %arg3 : vector<4xf32> punctuation <comma>
    vector.print str "done"
    vector.print
    return
  }
}

// -----
module {
  func.func private @callee(i32) -> i32
  func.func @caller(%arg0: i32) -> i32 {
    %f = constant @callee : (i32) -> i32
    %0 = call_indirect %f(%arg0) : (i32) -> i32
    return %0 : i32
  }
}

// -----
module {
  spirv.module @named Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> attributes {a.b} {
    spirv.SpecConstant @size spec_id(3) = 1 : i32
    spirv.SpecConstantComposite @pair (@size, @size) : vector<2xi32>
    spirv.EXT.SpecConstantCompositeReplicate @four (@size) : vector<4xi32>
    spirv.GlobalVariable @own initializer(@size) : !spirv.ptr<i32, Private>
    spirv.GlobalVariable @bound bind(1, 2) {aliased} : !spirv.ptr<i32, Uniform>
    spirv.GlobalVariable @id built_in("LocalInvocationIndex") {binding = 0 : i32} : !spirv.ptr<i32, Input>
    spirv.func @imported(i32) -> i32 "Inline|Const" attributes {linkage_attributes = #spirv.linkage_attributes<linkage_name = "f", linkage_type = <Import>>}
    spirv.func @main() "None" {
      %id_addr = spirv.mlir.addressof @id : !spirv.ptr<i32, Input>
      %0 = spirv.mlir.referenceof @size : i32
      %1 = spirv.SpecConstantOperation wraps "spirv.IMul"(%0, %0) : (i32, i32) -> i32
      %cst = spirv.Constant dense<[[1], [2]]> : tensor<2x1xi32> : !spirv.array<2 x !spirv.array<1 x i32>>
      %cst_0 = spirv.Constant [dense<1.000000e+00> : vector<2xf32>] : !spirv.array<1 x vector<2xf32>>
      %cst_1 = spirv.Constant dense<2> : !spirv.coopmatrix<2x2xi32, Subgroup, MatrixB>
      %2 = spirv.EXT.ConstantCompositeReplicate [[1 : i32, 2 : i32]] : !spirv.array<3 x !spirv.array<2 x i32>>
      %3 = spirv.Undef : f32
      spirv.Return
    }
    spirv.EntryPoint "GLCompute" @main, @id
    spirv.ExecutionMode @main "LocalSize", 4, 2, 1
    spirv.ARM.Graph @graph(%arg0: !spirv.arm.tensor<2xi8>) -> (!spirv.arm.tensor<2xi8>, !spirv.arm.tensor<3xi8>) {
      %0 = spirv.ARM.GraphConstant {graph_constant_id = 7 : i32} : !spirv.arm.tensor<3xi8>
      spirv.ARM.GraphOutputs %arg0, %0 : !spirv.arm.tensor<2xi8>, !spirv.arm.tensor<3xi8>
    }
    spirv.ARM.GraphEntryPoint @graph, @bound
  }
}

// -----
module {
  spirv.func @atomics(%arg0: i32, %arg1: i32, %arg2: f32, %arg3: !spirv.ptr<i32, Workgroup>, %arg4: !spirv.ptr<f32, Workgroup>) "None" {
    %0 = spirv.AtomicAnd <Device> <None> %arg3, %arg0 : !spirv.ptr<i32, Workgroup>
    %1 = spirv.AtomicOr <Device> <None> %arg3, %arg0 : !spirv.ptr<i32, Workgroup>
    %2 = spirv.AtomicXor <Device> <None> %arg3, %arg0 : !spirv.ptr<i32, Workgroup>
    %3 = spirv.AtomicIAdd <Device> <None> %arg3, %arg0 : !spirv.ptr<i32, Workgroup>
    %4 = spirv.AtomicISub <Device> <None> %arg3, %arg0 : !spirv.ptr<i32, Workgroup>
    %5 = spirv.AtomicSMax <Device> <None> %arg3, %arg0 : !spirv.ptr<i32, Workgroup>
    %6 = spirv.AtomicSMin <Device> <None> %arg3, %arg0 : !spirv.ptr<i32, Workgroup>
    %7 = spirv.AtomicUMax <Device> <None> %arg3, %arg0 : !spirv.ptr<i32, Workgroup>
    %8 = spirv.AtomicUMin <Device> <None> %arg3, %arg0 : !spirv.ptr<i32, Workgroup>
    %9 = spirv.AtomicExchange <Device> <None> %arg3, %arg0 : !spirv.ptr<i32, Workgroup>
    %10 = spirv.AtomicIIncrement <Workgroup> <Release> %arg3 : !spirv.ptr<i32, Workgroup>
    %11 = spirv.AtomicIDecrement <Workgroup> <Release> %arg3 : !spirv.ptr<i32, Workgroup>
    %12 = spirv.AtomicCompareExchange <Device> <AcquireRelease> <Acquire> %arg3, %arg0, %arg1 : !spirv.ptr<i32, Workgroup>
    %13 = spirv.AtomicCompareExchangeWeak <Device> <AcquireRelease> <Acquire> %arg3, %arg0, %arg1 : !spirv.ptr<i32, Workgroup>
    %14 = spirv.EXT.AtomicFAdd <Device> <SequentiallyConsistent> %arg4, %arg2 : !spirv.ptr<f32, Workgroup>
    spirv.Return
  }
  spirv.func @barriers() "None" {
    spirv.ControlBarrier <Workgroup>, <Device>, <AcquireRelease|WorkgroupMemory>
    spirv.MemoryBarrier <Device>, <Acquire|UniformMemory>
    spirv.INTEL.ControlBarrierArrive <Workgroup> <Workgroup> <None>
    spirv.INTEL.ControlBarrierWait <Workgroup> <Workgroup> <None>
    spirv.Return
  }
}

// -----
module {
  memref.global @external : memref<2xi32>
  memref.global "private" @scratch : memref<2x3xf32> = uninitialized {alignment = 16 : i64}
  memref.global "private" constant @table : memref<3xi8> = dense<[1, 2, 3]>
  func.func @allocation(%arg0: index) {
    %alloc = memref.alloc(%arg0) {alignment = 8 : i64} : memref<?xf32>
    %alloca = memref.alloca()[%arg0] : memref<4xf32, strided<[1], offset: ?>>
    %0 = memref.realloc %alloc(%arg0) : memref<?xf32> to memref<?xf32>
    %1 = memref.realloc %0 : memref<?xf32> to memref<8xf32>
    memref.dealloc %1 : memref<8xf32>
    %2 = memref.get_global @table : memref<3xi8>
    memref.alloca_scope  {
      %alloca_0 = memref.alloca() : memref<i1>
    }
    %3 = memref.alloca_scope  -> (index) {
      memref.alloca_scope.return %arg0 : index
    }
    return
  }
  func.func @access(%arg0: memref<4x4xi32>, %arg1: memref<i32>, %arg2: index) {
    %0 = memref.load %arg0[%arg2, %arg2] {nontemporal = true} : memref<4x4xi32>
    memref.store %0, %arg1[] {alignment = 4 : i64} : memref<i32>
    %1 = memref.atomic_rmw maxu %0, %arg0[%arg2, %arg2] : (i32, memref<4x4xi32>) -> i32
    %2 = memref.generic_atomic_rmw %arg0[%arg2, %arg2] : memref<4x4xi32> {
    ^bb0(%arg3: i32):
      memref.atomic_yield %arg3 : i32
    } {note}
    memref.copy %arg0, %arg0 : memref<4x4xi32> to memref<4x4xi32>
    memref.prefetch %arg0[%arg2, %arg2], write, locality<2>, instr : memref<4x4xi32>
    memref.prefetch %arg1[], read, locality<0>, data : memref<i32>
    memref.dma_start %arg0[%arg2, %arg2], %arg0[%arg2, %arg2], %arg2, %arg1[] : memref<4x4xi32>, memref<4x4xi32>, memref<i32>
    memref.dma_start %arg1[], %arg0[%arg2, %arg2], %arg2, %arg1[], %arg2, %arg2 : memref<i32>, memref<4x4xi32>, memref<i32>
    memref.dma_wait %arg1[], %arg2 : memref<i32>
    return
  }
  func.func @queries(%arg0: memref<?x2xf32>, %arg1: index) {
    %dim = memref.dim %arg0, %arg1 : memref<?x2xf32>
    %0 = memref.rank %arg0 : memref<?x2xf32>
    %intptr = memref.extract_aligned_pointer_as_index %arg0 : memref<?x2xf32> -> index
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<?x2xf32> -> memref<f32>, index, index, index, index, index
    %assume_align = memref.assume_alignment %arg0, 32 : memref<?x2xf32>
    %1:2 = memref.distinct_objects %arg0, %assume_align : memref<?x2xf32>, memref<?x2xf32>
    return
  }
  func.func @views(%arg0: memref<4x6xf32>, %arg1: memref<?xi8>, %arg2: memref<1xi32>, %arg3: index) {
    %cast = memref.cast %arg0 : memref<4x6xf32> to memref<*xf32>
    %memspacecast = memref.memory_space_cast %arg0 : memref<4x6xf32> to memref<4x6xf32, 3>
    %reinterpret_cast = memref.reinterpret_cast %cast to offset: [%arg3], sizes: [2, %arg3], strides: [%arg3, 1] : memref<*xf32> to memref<2x?xf32, strided<[?, 1], offset: ?>>
    %subview = memref.subview %arg0[1, %arg3] [1, 3] [1, 2] : memref<4x6xf32> to memref<3xf32, strided<[2], offset: ?>>
    %view = memref.view %arg1[%arg3][%arg3] : memref<?xi8> to memref<?x2xf64>
    %transpose = memref.transpose %arg0 (d0, d1) -> (d1, d0) : memref<4x6xf32> to memref<6x4xf32, strided<[1, 6]>>
    %reshape = memref.reshape %arg0(%arg2) : (memref<4x6xf32>, memref<1xi32>) -> memref<?xf32>
    %expand_shape = memref.expand_shape %reshape [[0, 1]] output_shape [%arg3, 3] : memref<?xf32> into memref<?x3xf32>
    %expand_shape_0 = memref.expand_shape %transpose [[0, 1], [2]] output_shape [2, 3, 4] : memref<6x4xf32, strided<[1, 6]>> into memref<2x3x4xf32, strided<[3, 1, 6]>>
    %collapse_shape = memref.collapse_shape %expand_shape_0 [[0, 1], [2]] : memref<2x3x4xf32, strided<[3, 1, 6]>> into memref<6x4xf32, strided<[1, 6]>>
    return
  }
}

// -----
module {
  llvm.mlir.global private constant @table(dense<[1, 2]> : tensor<2xi32>) {addr_space = 3 : i32, alignment = 8 : i64} : !llvm.array<2 x i32>
  llvm.mlir.global internal @unset() {addr_space = 0 : i32} : !llvm.struct<packed (ptr<1>, array<0 x struct<()>>)>
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func internal spir_funccc @all(%arg0: !llvm.ptr {llvm.noalias}, %arg1: i32) attributes {no_inline} {
    %0 = llvm.mlir.zero : !llvm.ptr
    %1 = llvm.mlir.addressof @table : !llvm.ptr<3>
    %2 = llvm.call @printf(%arg0, %arg1) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
    %3 = llvm.icmp "eq" %arg0, %0 : !llvm.ptr
    %4 = llvm.getelementptr %arg0[-1, 1, %arg1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8, array<4 x f32>)>
    llvm.switch %arg1 : i32, ^bb2 [
      -3: ^bb1(%arg1 : i32)
    ]
  ^bb1(%5: i32):  // pred: ^bb0
    llvm.switch %5 : i32, ^bb2 [
    ]
  ^bb2:  // 2 preds: ^bb0, ^bb1
    llvm.return
  }
}

// -----
module {
  func.func @converted(%arg0: memref<8xf32, #spirv.storage_class<StorageBuffer>>) {
    %0 = "test.index"() : () -> index
    %1 = affine.vector_load %arg0[%0] : memref<8xf32, #spirv.storage_class<StorageBuffer>>, vector<2xf32>
    return
  }
}

// -----
module {
  %0 = unrealized_conversion_cast %1 : i32 to i64
  %1 = unrealized_conversion_cast %0 : i64 to i32
  %2 = arith.index_cast %1 : i32 to index
  "test.use"(%2) : (index) -> ()
}

// -----
module {
  spirv.func @cooperative(%arg0: i32, %arg1: !spirv.ptr<f32, Workgroup>, %arg2: !spirv.coopmatrix<8x4xf32, Subgroup, MatrixA>, %arg3: !spirv.coopmatrix<4x8xf32, Subgroup, MatrixB>, %arg4: !spirv.coopmatrix<8x8xf32, Subgroup, MatrixAcc>) "None" {
    %0 = spirv.KHR.CooperativeMatrixLength : !spirv.coopmatrix<8x4xf32, Subgroup, MatrixA>
    %1 = spirv.KHR.CooperativeMatrixLoad %arg1, %arg0, <RowMajor>, <Aligned>, 16 : !spirv.ptr<f32, Workgroup>, i32 -> !spirv.coopmatrix<8x4xf32, Subgroup, MatrixA>
    spirv.KHR.CooperativeMatrixStore %arg1, %arg4, %arg0, <ColumnMajor> : !spirv.ptr<f32, Workgroup>, !spirv.coopmatrix<8x8xf32, Subgroup, MatrixAcc>, i32
    %2 = spirv.KHR.CooperativeMatrixMulAdd %arg2, %arg3, %arg4 : !spirv.coopmatrix<8x4xf32, Subgroup, MatrixA>, !spirv.coopmatrix<4x8xf32, Subgroup, MatrixB> -> !spirv.coopmatrix<8x8xf32, Subgroup, MatrixAcc>
    spirv.Return
  }
  spirv.func @images(%arg0: f32, %arg1: vector<2xi32>, %arg2: vector<2xf32>, %arg3: vector<3xf32>, %arg4: vector<4xf32>, %arg5: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, %arg6: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, %arg7: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>) "None" {
    %0 = spirv.Image %arg7 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
    %1 = spirv.ImageQuerySize %arg5 : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown> -> vector<2xi32>
    %2 = spirv.ImageRead %arg5, %arg1  : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, vector<2xi32> -> vector<4xf32>
    spirv.ImageWrite %arg5, %arg1, %arg4 ["NonPrivateTexel"] : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, vector<2xi32>, vector<4xf32>
    %3 = spirv.ImageFetch %arg6, %arg1  : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, vector<2xi32> -> vector<4xf32>
    %4 = spirv.ImageSampleImplicitLod %arg7, %arg2 ["Bias"], %arg0 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, f32 -> vector<4xf32>
    %5 = spirv.ImageSampleExplicitLod %arg7, %arg2 ["Grad"], %arg2, %arg2 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, vector<2xf32>, vector<2xf32> -> vector<4xf32>
    %6 = spirv.ImageSampleProjDrefImplicitLod %arg7, %arg3, %arg0  : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<3xf32>, f32 -> f32
    %7 = spirv.ImageDrefGather %arg7, %arg2, %arg0  : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, f32 -> vector<4xf32>
    spirv.Return
  }
  spirv.func @image_arguments_that_mlir_refuses(%arg0: i32, %arg1: vector<2xi32>, %arg2: vector<2xi32>, %arg3: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>) "None" {
    %0 = spirv.ImageFetch %arg3, %arg1 ["Lod|ConstOffset"], %arg0, %arg2 : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, vector<2xi32>, i32, vector<2xi32> -> vector<4xf32>
    spirv.Return
  }
  spirv.func @pointers(%arg0: vector<2xi32>, %arg1: !spirv.ptr<i32, Workgroup>, %arg2: !spirv.ptr<i32, Generic>) "None" {
    %0 = spirv.GenericCastToPtrExplicit %arg2 : !spirv.ptr<i32, Generic> to !spirv.ptr<i32, Workgroup>
    %1 = spirv.INTEL.SubgroupBlockRead %arg1 : !spirv.ptr<i32, Workgroup> -> vector<2xi32>
    spirv.INTEL.SubgroupBlockWrite "Workgroup" %arg1, %arg0 : vector<2xi32>
    spirv.Return
  }
  spirv.func @stages(%arg0: i32, %arg1: i32, %arg2: !spirv.ptr<i32, TaskPayloadWorkgroupEXT>) "None" {
    spirv.EmitVertex
    spirv.EndPrimitive
    spirv.EXT.SetMeshOutputs %arg0, %arg1 : i32, i32
    spirv.EXT.EmitMeshTasks %arg0, %arg1, %arg1, %arg2 : i32, i32, i32, !spirv.ptr<i32, TaskPayloadWorkgroupEXT>
  }
}

// -----
module {
  func.func @branches(%arg0: i1, %arg1: i32) -> i32 {
    cf.assert %arg0, "must hold" {note}
    cf.cond_br %arg0 weights([3, 1]), ^bb2(%arg1 : i32), ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb2
    cf.br ^bb2(%arg1 : i32) {note}
  ^bb2(%0: i32):  // 3 preds: ^bb0, ^bb1, ^bb2
    cf.switch %0 : i32, [
      default: ^bb3,
      7: ^bb2(%arg1 : i32),
      4294967295: ^bb1
    ]
  ^bb3:  // pred: ^bb2
    cf.switch %arg1 : i32, [
      default: ^bb4(%arg1 : i32)]
  ^bb4(%1: i32):  // pred: ^bb3
    return %1 : i32
  }
}

// -----
module {
  func.func @f(%arg0: i1, %arg1: index, %arg2: tensor<2xf32>) {
    scf.for unsigned %arg3 = %arg0 to %arg0 step %arg0  : i1 {
    }
    scf.index_switch %arg1 
    case 4294967296 {
      scf.yield
    }
    default {
    }
    scf.forall (%arg3) in (4) {
    } {mapping = [#gpu.thread<x>]}
    %0 = scf.forall (%arg3) in (4) shared_outs(%arg4 = %arg2) -> (tensor<2xf32>) {
      scf.forall.in_parallel {
      }
    }
    scf.execute_region {
      cf.br ^bb1
    ^bb1:  // pred: ^bb0
      scf.yield
    }
    %1 = scf.if %arg0 -> (i64) {
      %2 = ub.poison : i64
      scf.yield %2 : i64
    } else {
      %2 = ub.poison : i64
      scf.yield %2 : i64
    }
    return
  }
}

// -----
module {
  func.func private @elsewhere()
  func.func @main() {
    call @elsewhere() : () -> ()
    return
  }
}

// -----
module {
  spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
    spirv.GlobalVariable @"@data" : !spirv.ptr<i32, Private>
    spirv.func @odd_name() -> i32 "None" {
      %_40data_addr = spirv.mlir.addressof @"@data" : !spirv.ptr<i32, Private>
      %0 = spirv.Load "Private" %_40data_addr : i32
      spirv.ReturnValue %0 : i32
    }
  }
}

// -----
module {
  llvm.func @fields(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32) {
    %0 = llvm.mlir.constant(-1 : i32) : i32
    %1 = llvm.mlir.constant(32 : i32) : i32
    %2 = llvm.sub %1, %arg3 : i32
    %3 = llvm.lshr %0, %2 : i32
    %4 = llvm.shl %3, %arg2 : i32
    %5 = llvm.shl %arg1, %arg2 : i32
    %6 = llvm.xor %arg0, %5 : i32
    %7 = llvm.and %6, %4 : i32
    %8 = llvm.xor %arg0, %7 : i32
    %9 = llvm.mlir.constant(0 : i32) : i32
    %10 = llvm.icmp "eq" %arg3, %9 : i32
    %11 = llvm.select %10, %arg0, %8 : i1, i32
    %12 = llvm.mlir.constant(32 : i32) : i32
    %13 = llvm.sub %12, %arg3 : i32
    %14 = llvm.sub %13, %arg2 : i32
    %15 = llvm.shl %arg0, %14 : i32
    %16 = llvm.ashr %15, %13 : i32
    %17 = llvm.mlir.constant(0 : i32) : i32
    %18 = llvm.icmp "eq" %arg3, %17 : i32
    %19 = llvm.select %18, %arg3, %16 : i1, i32
    %20 = llvm.mlir.constant(32 : i32) : i32
    %21 = llvm.sub %20, %arg3 : i32
    %22 = llvm.sub %21, %arg2 : i32
    %23 = llvm.shl %arg0, %22 : i32
    %24 = llvm.lshr %23, %21 : i32
    %25 = llvm.mlir.constant(0 : i32) : i32
    %26 = llvm.icmp "eq" %arg3, %25 : i32
    %27 = llvm.select %26, %arg3, %24 : i1, i32
    llvm.return
  }
}

// -----
module {
  spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {
    spirv.SpecConstantExpression @n = "spirv.Not" [@n] : i32
  }
}

// -----
module {
  spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader], []> {
    spirv.func @f() "None" {
      spirv.mlir.selection {
      }
      spirv.mlir.loop {
      }
      spirv.Return
    }
    spirv.EntryPoint "GLCompute" @f
  }
}

// -----
#map = affine_map<(d0)[s0] -> (d0 * 2 + s0)>
#map1 = affine_map<(d0) -> (d0, 4)>
#map2 = affine_map<()[s0] -> (s0 - 1, 0)>
module {
  func.func @all(%arg0: index, %arg1: index, %arg2: memref<8x8xf32>) {
    %0 = affine.apply #map(%arg0)[%arg1]
    %1 = affine.min #map1(%0) {note}
    %2 = affine.max #map2()[%arg1]
    %3 = affine.vector_load %arg2[%arg0 + 1, -%arg0 + symbol(%arg1) * 2] : memref<8x8xf32>, vector<4xf32>
    return
  }
}

// -----
module {
  spirv.func @composites(%arg0: i32, %arg1: i32, %arg2: f32, %arg3: vector<2xi32>, %arg4: vector<2xi32>, %arg5: vector<2xf32>, %arg6: vector<3xf32>, %arg7: !spirv.array<2 x vector<2xf32>>, %arg8: !spirv.struct<(i32, i32)>) "None" {
    %0 = spirv.CompositeConstruct %arg5, %arg2 : (vector<2xf32>, f32) -> vector<3xf32>
    %1 = spirv.CompositeConstruct %arg0, %arg1 : (i32, i32) -> !spirv.struct<(i32, i32)>
    %2 = spirv.CompositeExtract %arg7[1 : i32, 0 : i32] : !spirv.array<2 x vector<2xf32>>
    %3 = spirv.CompositeExtract %arg8[1 : i32] : !spirv.struct<(i32, i32)>
    %4 = spirv.CompositeInsert %arg2, %arg7[1 : i32, 0 : i32] : f32 into !spirv.array<2 x vector<2xf32>>
    %5 = spirv.VectorExtractDynamic %arg5[%arg0] : vector<2xf32>, i32
    %6 = spirv.VectorInsertDynamic %arg2, %arg5[%arg0] : vector<2xf32>, i32
    %7 = spirv.VectorShuffle [3 : i32, -1 : i32] %arg3, %arg4 : vector<2xi32>, vector<2xi32> -> vector<2xi32>
    %8 = spirv.VectorShuffle [4 : i32, 0 : i32] %arg5, %arg6 : vector<2xf32>, vector<3xf32> -> vector<2xf32>
    spirv.Return
  }
}

// -----
module {
  func.func @accesses(%arg0: !spirv.ptr<f32, Function>) {
    %cst_f32 = spirv.Constant 1.000000e+00 : f32
    %0 = spirv.Variable init(%cst_f32) {relaxed_precision} : !spirv.ptr<f32, Function>
    %1 = spirv.Load "Function" %arg0 ["Volatile|Aligned", 8] {relaxed_precision} : f32
    spirv.Store "Function" %0, %1 ["Nontemporal"] : f32 {a.b}
    spirv.CopyMemory  "Function" %0,  "Function" %arg0 ["Volatile"],  ["Aligned", 4] : f32
    spirv.CopyMemory  "Function" %0,  "Function" %arg0 ["Volatile"],  ["Volatile"] : f32
    return
  }
  func.func @chains(%arg0: !spirv.ptr<!spirv.struct<(i8, !spirv.array<2 x f32>)>, Function>, %arg1: i64) {
    %cst1_i32 = spirv.Constant 1 : i32
    %0 = spirv.AccessChain %arg0[%cst1_i32, %arg1] : !spirv.ptr<!spirv.struct<(i8, !spirv.array<2 x f32>)>, Function>, i32, i64 -> !spirv.ptr<f32, Function>
    %1 = spirv.PtrAccessChain %arg0[%arg1] : !spirv.ptr<!spirv.struct<(i8, !spirv.array<2 x f32>)>, Function>, i64 -> !spirv.ptr<!spirv.struct<(i8, !spirv.array<2 x f32>)>, Function>
    %2 = spirv.InBoundsPtrAccessChain %arg0[%arg1 %cst1_i32, %arg1] : !spirv.ptr<!spirv.struct<(i8, !spirv.array<2 x f32>)>, Function>, i64, i32, i64 -> !spirv.ptr<f32, Function>
    return
  }
}

// -----
module {
  llvm.mlir.global private constant @"a b"(dense<[1.000000e+00, -2.000000e+00]> : tensor<2xf16>) {addr_space = 3 : i32, alignment = 8 : i64} : !llvm.array<2 x array<1 x f16>>
  llvm.mlir.global external @elsewhere() {addr_space = 0 : i32} : i8
  llvm.mlir.global external @built() {addr_space = 0 : i32} : !llvm.struct<packed (i1, array<2 x f32>)> {
    %0 = llvm.mlir.poison : !llvm.struct<packed (i1, array<2 x f32>)>
    %1 = llvm.mlir.constant(0x7F800001 : f32) : f32
    %2 = llvm.insertvalue %1, %0[1, 1] : !llvm.struct<packed (i1, array<2 x f32>)> 
    llvm.return %2 : !llvm.struct<packed (i1, array<2 x f32>)>
  }
  llvm.func @two_edges_to_one_block(%arg0: i1, %arg1: i32) -> i32 {
    %0 = llvm.mlir.constant(-5 : i32) : i32
    llvm.cond_br %arg0, ^bb1(%arg1 : i32), ^bb1(%0 : i32)
  ^bb1(%1: i32):  // 2 preds: ^bb0, ^bb0
    %2 = llvm.intr.ctpop(%1) : (i32) -> i32
    llvm.return %2 : i32
  }
}

// -----
module {
  llvm.func @integers(%arg0: i32, %arg1: i32, %arg2: vector<2xi32>) {
    %0 = llvm.add %arg0, %arg1 : i32
    %1 = llvm.sub %arg0, %arg1 : i32
    %2 = llvm.mul %arg0, %arg1 : i32
    %3 = llvm.sdiv %arg0, %arg1 : i32
    %4 = llvm.udiv %arg0, %arg1 : i32
    %5 = llvm.srem %arg0, %arg1 : i32
    %6 = llvm.srem %arg0, %arg1 : i32
    %7 = llvm.mlir.constant(0 : i32) : i32
    %8 = llvm.xor %6, %arg1 : i32
    %9 = llvm.icmp "slt" %8, %7 : i32
    %10 = llvm.icmp "ne" %6, %7 : i32
    %11 = llvm.and %9, %10 : i1
    %12 = llvm.add %6, %arg1 : i32
    %13 = llvm.select %11, %12, %6 : i1, i32
    %14 = llvm.urem %arg0, %arg1 : i32
    %15 = llvm.mlir.constant(dense<0> : vector<2xi32>) : vector<2xi32>
    %16 = llvm.sub %15, %arg2 : vector<2xi32>
    llvm.return
  }
  llvm.func @floats(%arg0: f32, %arg1: f32, %arg2: vector<2xf32>) {
    %0 = llvm.fadd %arg0, %arg1 : f32
    %1 = llvm.fsub %arg0, %arg1 : f32
    %2 = llvm.fmul %arg0, %arg1 : f32
    %3 = llvm.fdiv %arg0, %arg1 : f32
    %4 = llvm.frem %arg0, %arg1 : f32
    %5 = llvm.frem %arg0, %arg1 : f32
    %6 = llvm.intr.copysign(%5, %arg1) : (f32, f32) -> f32
    %7 = llvm.fcmp "one" %5, %6 : f32
    %8 = llvm.fadd %5, %arg1 : f32
    %9 = llvm.select %7, %8, %6 : i1, f32
    %10 = llvm.fneg %arg2 : vector<2xf32>
    llvm.return
  }
  llvm.func @pairs(%arg0: i32, %arg1: i32) {
    %0 = llvm.add %arg0, %arg1 : i32
    %1 = llvm.icmp "ult" %0, %arg1 : i32
    %2 = llvm.zext %1 : i1 to i32
    %3 = llvm.mlir.poison : !llvm.struct<packed (i32, i32)>
    %4 = llvm.insertvalue %0, %3[0] : !llvm.struct<packed (i32, i32)> 
    %5 = llvm.insertvalue %2, %4[1] : !llvm.struct<packed (i32, i32)> 
    %6 = llvm.sub %arg0, %arg1 : i32
    %7 = llvm.icmp "ult" %arg0, %arg1 : i32
    %8 = llvm.zext %7 : i1 to i32
    %9 = llvm.mlir.poison : !llvm.struct<packed (i32, i32)>
    %10 = llvm.insertvalue %6, %9[0] : !llvm.struct<packed (i32, i32)> 
    %11 = llvm.insertvalue %8, %10[1] : !llvm.struct<packed (i32, i32)> 
    %12 = llvm.sext %arg0 : i32 to i64
    %13 = llvm.sext %arg1 : i32 to i64
    %14 = llvm.mul %12, %13 : i64
    %15 = llvm.trunc %14 : i64 to i32
    %16 = llvm.mlir.constant(32 : i64) : i64
    %17 = llvm.lshr %14, %16 : i64
    %18 = llvm.trunc %17 : i64 to i32
    %19 = llvm.mlir.poison : !llvm.struct<packed (i32, i32)>
    %20 = llvm.insertvalue %15, %19[0] : !llvm.struct<packed (i32, i32)> 
    %21 = llvm.insertvalue %18, %20[1] : !llvm.struct<packed (i32, i32)> 
    %22 = llvm.zext %arg0 : i32 to i64
    %23 = llvm.zext %arg1 : i32 to i64
    %24 = llvm.mul %22, %23 : i64
    %25 = llvm.trunc %24 : i64 to i32
    %26 = llvm.mlir.constant(32 : i64) : i64
    %27 = llvm.lshr %24, %26 : i64
    %28 = llvm.trunc %27 : i64 to i32
    %29 = llvm.mlir.poison : !llvm.struct<packed (i32, i32)>
    %30 = llvm.insertvalue %25, %29[0] : !llvm.struct<packed (i32, i32)> 
    %31 = llvm.insertvalue %28, %30[1] : !llvm.struct<packed (i32, i32)> 
    llvm.return
  }
  llvm.func @comparisons(%arg0: f32, %arg1: f32, %arg2: vector<2xi32>, %arg3: vector<2xi32>) {
    %0 = llvm.icmp "eq" %arg2, %arg3 : vector<2xi32>
    %1 = llvm.icmp "ne" %arg2, %arg3 : vector<2xi32>
    %2 = llvm.icmp "slt" %arg2, %arg3 : vector<2xi32>
    %3 = llvm.icmp "sle" %arg2, %arg3 : vector<2xi32>
    %4 = llvm.icmp "sgt" %arg2, %arg3 : vector<2xi32>
    %5 = llvm.icmp "sge" %arg2, %arg3 : vector<2xi32>
    %6 = llvm.icmp "ult" %arg2, %arg3 : vector<2xi32>
    %7 = llvm.icmp "ule" %arg2, %arg3 : vector<2xi32>
    %8 = llvm.icmp "ugt" %arg2, %arg3 : vector<2xi32>
    %9 = llvm.icmp "uge" %arg2, %arg3 : vector<2xi32>
    %10 = llvm.fcmp "oeq" %arg0, %arg1 : f32
    %11 = llvm.fcmp "one" %arg0, %arg1 : f32
    %12 = llvm.fcmp "olt" %arg0, %arg1 : f32
    %13 = llvm.fcmp "ole" %arg0, %arg1 : f32
    %14 = llvm.fcmp "ogt" %arg0, %arg1 : f32
    %15 = llvm.fcmp "oge" %arg0, %arg1 : f32
    %16 = llvm.fcmp "ueq" %arg0, %arg1 : f32
    %17 = llvm.fcmp "une" %arg0, %arg1 : f32
    %18 = llvm.fcmp "ult" %arg0, %arg1 : f32
    %19 = llvm.fcmp "ule" %arg0, %arg1 : f32
    %20 = llvm.fcmp "ugt" %arg0, %arg1 : f32
    %21 = llvm.fcmp "uge" %arg0, %arg1 : f32
    %22 = llvm.fcmp "ord" %arg0, %arg1 : f32
    %23 = llvm.fcmp "uno" %arg0, %arg1 : f32
    %24 = llvm.fcmp "uno" %arg0, %arg0 : f32
    %25 = llvm.intr.fabs(%arg0) : (f32) -> f32
    %26 = llvm.mlir.constant(0x7F800000 : f32) : f32
    %27 = llvm.fcmp "oeq" %25, %26 : f32
    %28 = llvm.intr.fabs(%arg0) : (f32) -> f32
    %29 = llvm.mlir.constant(0x7F800000 : f32) : f32
    %30 = llvm.fcmp "olt" %28, %29 : f32
    llvm.return
  }
  llvm.func @casts(%arg0: i32, %arg1: i64, %arg2: f32, %arg3: i16, %arg4: !llvm.ptr, %arg5: !llvm.ptr) {
    %0 = llvm.fptosi %arg2 : f32 to i32
    %1 = llvm.fptoui %arg2 : f32 to i32
    %2 = llvm.bitcast %arg2 : f32 to i32
    %3 = llvm.sitofp %arg0 : i32 to f32
    %4 = llvm.uitofp %arg0 : i32 to f32
    %5 = llvm.fptrunc %arg2 : f32 to f16
    %6 = llvm.sext %arg0 : i32 to i64
    %7 = llvm.trunc %arg0 : i32 to i8
    %8 = llvm.ptrtoint %arg4 : !llvm.ptr to i64
    %9 = llvm.inttoptr %arg1 : i64 to !llvm.ptr
    %10 = llvm.fptrunc %arg2 : f32 to bf16
    %11 = llvm.bitcast %10 : bf16 to i16
    %12 = llvm.bitcast %arg3 : i16 to bf16
    %13 = llvm.fpext %12 : bf16 to f32
    %14 = llvm.bitcast %arg2 : f32 to i32
    %15 = llvm.mlir.constant(13 : i32) : i32
    %16 = llvm.lshr %14, %15 : i32
    %17 = llvm.mlir.constant(1 : i32) : i32
    %18 = llvm.and %16, %17 : i32
    %19 = llvm.mlir.constant(4095 : i32) : i32
    %20 = llvm.add %18, %19 : i32
    %21 = llvm.add %14, %20 : i32
    %22 = llvm.mlir.constant(-8192 : i32) : i32
    %23 = llvm.and %21, %22 : i32
    %24 = llvm.bitcast %23 : i32 to f32
    %25 = llvm.fcmp "uno" %arg2, %arg2 : f32
    %26 = llvm.select %25, %arg2, %24 : i1, f32
    llvm.return
  }
}

// -----
module {
  func.func private @vce() attributes {a.b = #spirv.vce<v1.6, [Shader, Int8, Shader], [SPV_KHR_8bit_storage]>}
  func.func private @device() attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [], []>, api=Vulkan, ARM:IntegratedGPU:7, #spirv.resource_limits<>>}
  func.func private @default_limits_vanish() attributes {a.b = #spirv.resource_limits<max_compute_shared_memory_size = 1, max_subgroup_size = 64>}
  func.func private @entry_point() attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [4, 2, 1], target_width = 16>}
  func.func private @interface(i8 {spirv.interface_var_abi = #spirv.interface_var_abi<(1, 2), Uniform>}, i8 {spirv.decoration = #spirv.decoration<Flat>})
  func.func private @linkage() attributes {a.b = #spirv.linkage_attributes<linkage_name = "f", linkage_type = <Export>>}
  func.func private @cache() attributes {a.b = [#spirv.cache_control_load_intel<cache_level = 1, load_cache_control = Streaming>, #spirv.cache_control_store_intel<cache_level = 0, store_cache_control = WriteBack>]}
  func.func private @matrix_khr() attributes {a.b = #spirv.coop_matrix_props_khr<m_size = 1, n_size = 2, k_size = 3, a_type = i8, b_type = i8, c_type = i32, result_type = i32, acc_sat = false, scope = <Subgroup>>}
  func.func private @matrix_nv() attributes {a.b = #spirv.coop_matrix_props_nv<m_size = 1, n_size = 2, k_size = 3, a_type = f16, b_type = f16, c_type = f32, result_type = f32, scope = <Device>>}
  func.func private @bits() attributes {a.b = [#spirv.memory_semantics<Acquire|WorkgroupMemory>, #spirv.image_operands<Offsets|ZeroExtend>]}
}

// -----
module {
  gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>] {
    gpu.func @f(%arg0: i1, %arg1: index, %arg2: f32, %arg3: memref<4xf32>, %arg4: memref<4xf32>) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [4, 1, 1]>} {
      %false = arith.constant false
      scf.while (%arg5 = %arg3, %arg6 = %arg0) : (memref<4xf32>, i1) -> () {
        memref.store %arg2, %arg5[%arg1] : memref<4xf32>
        scf.condition(%arg6)
      } do {
        scf.yield %arg4, %false : memref<4xf32>, i1
      }
      gpu.return
    }
  }
}

// -----
module {
  func.func @poison() -> (i8, vector<2xf32>) {
    %0 = ub.poison : i8
    %1 = ub.poison : vector<2xf32>
    return %0, %1 : i8, vector<2xf32>
  }
  func.func @unreachable() {
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    ub.unreachable
  }
}

// -----
module {
  func.func @implied_capability(%arg0: i32) attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Tessellation], []>, #spirv.resource_limits<>>} {
    %0 = "test.convert_to_bit_reverse_op"(%arg0) : (i32) -> i32
    return
  }
  func.func @type_needs_int16(%arg0: i16) attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>} {
    %0 = "test.convert_to_bit_reverse_op"(%arg0) : (i16) -> i16
    return
  }
  func.func @version_too_old(%arg0: i1) attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.2, [GroupNonUniformBallot], []>, #spirv.resource_limits<>>} {
    %0 = "test.convert_to_group_non_uniform_ballot_op"(%arg0) : (i1) -> vector<4xi32>
    return
  }
  func.func @version_too_new(%arg0: !spirv.ptr<i32, Workgroup>, %arg1: i32) attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.4, [Kernel, AtomicStorage], []>, #spirv.resource_limits<>>} {
    %0 = "test.convert_to_atomic_compare_exchange_weak_op"(%arg0, %arg1, %arg1) : (!spirv.ptr<i32, Workgroup>, i32, i32) -> i32
    return
  }
  func.func @extension_missing() attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.4, [VulkanMemoryModel, PhysicalStorageBufferAddresses], []>, #spirv.resource_limits<>>} {
    "test.convert_to_module_op"() : () -> ()
    return
  }
  func.func @extension_implied() attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.5, [VulkanMemoryModel, PhysicalStorageBufferAddresses], []>, #spirv.resource_limits<>>} {
    "test.convert_to_module_op"() : () -> ()
    return
  }
}

// -----
module {
  func.func @unreachable_loop(%arg0: i32) -> i32 {
    return %arg0 : i32
  ^bb1:  // pred: ^bb2
    "test.effect"(%0) : (i32) -> ()
    cf.br ^bb2
  ^bb2:  // pred: ^bb1
    %0 = arith.addi %0, %arg0 : i32
    cf.br ^bb1
  }
  func.func @dead_argument(%arg0: i32, %arg1: i32) {
    cf.br ^bb1(%arg0, %arg1 : i32, i32)
  ^bb1(%0: i32, %1: i32):  // 2 preds: ^bb0, ^bb1
    %2 = arith.muli %0, %0 : i32
    %3:2 = "test.step"(%1) : (i32) -> (i32, i1)
    cf.cond_br %3#1, ^bb1(%2, %3#0 : i32, i32), ^bb2
  ^bb2:  // pred: ^bb1
    return
  }
  func.func @argument_of_unknown_branch(%arg0: i32) {
    "test.jump"(%arg0)[^bb1] : (i32) -> ()
  ^bb1(%0: i32):  // pred: ^bb0
    return
  }
  func.func @constants_are_pooled(%arg0: i1) {
    "test.effect"() : () -> ()
    %c1_i32 = arith.constant 1 : i32
    scf.if %arg0 {
      %c1_i32_0 = arith.constant 1 : i32
      "test.effect"(%c1_i32, %c1_i32_0) : (i32, i32) -> ()
    }
    return
  }
  func.func @equal_blocks(%arg0: i1, %arg1: i32) {
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    "test.effect"(%arg1) : (i32) -> ()
    return
  ^bb2:  // pred: ^bb0
    "test.effect"(%arg1) : (i32) -> ()
    return
  }
  func.func @operands_become_arguments(%arg0: i32, %arg1: i32, %arg2: i32) {
    cf.switch %arg0 : i32, [
      default: ^bb1,
      1: ^bb2,
      2: ^bb3
    ]
  ^bb1:  // pred: ^bb0
    "test.effect"(%arg1, %arg0) : (i32, i32) -> ()
    return
  ^bb2:  // pred: ^bb0
    "test.effect"(%arg2, %arg0) : (i32, i32) -> ()
    return
  ^bb3:  // pred: ^bb0
    "test.effect"(%arg2, %arg0) {differs} : (i32, i32) -> ()
    return
  }
  func.func @different_inner_uses(%arg0: i1) -> i32 {
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %0:2 = "test.pair"() : () -> (i32, i32)
    return %0#0 : i32
  ^bb2:  // pred: ^bb0
    %1:2 = "test.pair"() : () -> (i32, i32)
    return %1#1 : i32
  }
  func.func @uniform_argument(%arg0: i1, %arg1: i32, %arg2: i32) {
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    "test.left"() : () -> ()
    cf.br ^bb3(%arg1, %arg1 : i32, i32)
  ^bb2:  // pred: ^bb0
    "test.right"() : () -> ()
    cf.br ^bb3(%arg1, %arg2 : i32, i32)
  ^bb3(%0: i32, %1: i32):  // 2 preds: ^bb1, ^bb2
    "test.effect"(%0, %1) : (i32, i32) -> ()
    return
  }
}

// -----
module {
  spirv.func @branches(%arg0: i1, %arg1: i32) -> i32 "None" {
    spirv.BranchConditional %arg0 [3, 1], ^bb1, ^bb6(%arg1 : i32)
  ^bb1:  // pred: ^bb0
    spirv.Switch %arg1 : i32, [
      default: ^bb3,
      4294967295: ^bb6(%arg1 : i32),
      2: ^bb2
    ]
  ^bb2:  // pred: ^bb1
    spirv.Switch %arg1 : i32, [
      default: ^bb4]
  ^bb3:  // pred: ^bb1
    %0 = spirv.FunctionCall @branches(%arg0, %arg1) : (i1, i32) -> i32
    spirv.Branch ^bb6(%0 : i32)
  ^bb4:  // pred: ^bb2
    spirv.Kill
  ^bb5:  // no predecessors
    spirv.Unreachable
  ^bb6(%1: i32):  // 3 preds: ^bb0, ^bb1, ^bb3
    spirv.ReturnValue %1 : i32
  }
  spirv.func @constructs(%arg0: i1) "None" {
    spirv.mlir.loop {
    }
    %0 = spirv.mlir.selection control(DontFlatten) -> i1 {
      spirv.Branch ^bb1
    ^bb1:  // pred: ^bb0
      spirv.mlir.merge %arg0 : i1
    }
    spirv.mlir.loop control(Unroll|DependencyInfinite) {
      spirv.Branch ^bb1
    ^bb1:  // 2 preds: ^bb0, ^bb2
      spirv.BranchConditional %0, ^bb2, ^bb3
    ^bb2:  // pred: ^bb1
      spirv.Branch ^bb1
    ^bb3:  // pred: ^bb1
      spirv.mlir.merge
    }
    spirv.Return
  }
}

// -----
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} {
  func.func @parallel(%arg0: index) -> (index, index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0:2 = scf.parallel (%arg1, %arg2) = (%c0, %c1) to (%arg0, %arg0) step (%c1, %c1) init (%c1, %c0) -> (index, index) {
      %1 = arith.muli %arg1, %arg2 : index
      scf.reduce(%1, %1 : index, index) {
      ^bb0(%arg3: index, %arg4: index):
        %2 = arith.addi %arg3, %arg4 : index
        scf.reduce.return %2 : index
      }, {
      ^bb0(%arg3: index, %arg4: index):
        %2 = arith.maxui %arg3, %arg4 : index
        scf.reduce.return %2 : index
      }
    }
    return %0#0, %0#1 : index, index
  }
  func.func @forall(%arg0: memref<2x3xindex, #spirv.storage_class<StorageBuffer>>, %arg1: index) {
    scf.forall (%arg2, %arg3) = (0, 0) to (2, %arg1) step (1, 2) {
      %0 = arith.addi %arg2, %arg3 : index
      %1 = arith.addi %0, %arg1 : index
      memref.store %1, %arg0[%arg2, %arg3] : memref<2x3xindex, #spirv.storage_class<StorageBuffer>>
    }
    return
  }
}

// -----
module {
  llvm.func @branches(%arg0: i1, %arg1: i32) {
    llvm.cond_br %arg0 weights([3, 1]), ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    llvm.switch %arg1 : i32, ^bb3(%arg1 : i32) [
      7: ^bb2
    ]
  ^bb2:  // 2 preds: ^bb0, ^bb1
    llvm.unreachable
  ^bb3(%0: i32):  // pred: ^bb1
    llvm.return
  }
  llvm.func @constructs_with_results(%arg0: i1, %arg1: i32, %arg2: i32) -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
    llvm.cond_br %arg0, ^bb1, ^bb2(%arg1 : i32)
  ^bb1:  // pred: ^bb0
    llvm.br ^bb2(%arg2 : i32)
  ^bb2(%2: i32):  // 2 preds: ^bb0, ^bb1
    llvm.br ^bb3(%2 : i32)
  ^bb3(%3: i32):  // pred: ^bb2
    llvm.br ^bb4(%3 : i32)
  ^bb4(%4: i32):  // 2 preds: ^bb3, ^bb5
    %5 = llvm.icmp "slt" %4, %arg2 : i32
    llvm.cond_br %5, ^bb5, ^bb6
  ^bb5:  // pred: ^bb4
    %6 = llvm.add %4, %arg1 : i32
    llvm.br ^bb4(%6 : i32)
  ^bb6:  // pred: ^bb4
    llvm.br ^bb7(%4 : i32)
  ^bb7(%7: i32):  // pred: ^bb6
    llvm.return %7 : i32
  }
  llvm.func @a_header_keeps_its_store(%arg0: i1, %arg1: !llvm.ptr) {
    llvm.store %arg0, %arg1 : i1, !llvm.ptr
    llvm.cond_br %arg0, ^bb1, ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb0
    llvm.br ^bb2
  ^bb2:  // pred: ^bb1
    llvm.return
  }
  llvm.func @an_unreachable_continue_block() {
    llvm.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb2
    llvm.br ^bb3
  ^bb2:  // no predecessors
    llvm.br ^bb1
  ^bb3:  // pred: ^bb1
    llvm.br ^bb4
  ^bb4:  // pred: ^bb3
    llvm.return
  }
}

// -----
module {
  func.func @numbers(%arg0: memref<f32>, %arg1: memref<*xf32, 3>, %arg2: memref<2xf32, 4>, %arg3: tuple<memref<f32, 7>>) attributes {kept = [memref<i8, 1>]} {
    return
  }
  func.func @gpu_spaces(%arg0: memref<f32, #gpu.address_space<global>>, %arg1: memref<f32, #gpu.address_space<workgroup>>, %arg2: memref<f32, #gpu.address_space<private>>) {
    return
  }
}

// -----
module {
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func @erf(f64) -> f64
  llvm.func @atanh(f64) -> f64
  llvm.func @asinh(f64) -> f64
  llvm.func @acosh(f64) -> f64
  llvm.func @ldexpf(f32, i32) -> f32
  llvm.func @ldexp(f64, i32) -> f64
  llvm.func @logb(f64) -> f64
  llvm.func @atanhf(f32) -> f32
  llvm.func @acoshf(f32) -> f32
  llvm.func @asinhf(f32) -> f32
  llvm.func @gl_floats(%arg0: i64, %arg1: f32, %arg2: f32, %arg3: f16, %arg4: f64) {
    %0 = llvm.intr.roundeven(%arg1) : (f32) -> f32
    %1 = llvm.intr.roundeven(%arg1) : (f32) -> f32
    %2 = llvm.intr.floor(%arg1) : (f32) -> f32
    %3 = llvm.intr.ceil(%arg1) : (f32) -> f32
    %4 = llvm.intr.floor(%arg1) : (f32) -> f32
    %5 = llvm.fsub %arg1, %4 : f32
    %6 = llvm.intr.fabs(%arg1) : (f32) -> f32
    %7 = llvm.mlir.constant(0.000000e+00 : f32) : f32
    %8 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %9 = llvm.intr.copysign(%8, %arg1) : (f32, f32) -> f32
    %10 = llvm.fcmp "one" %arg1, %7 : f32
    %11 = llvm.select %10, %9, %7 : i1, f32
    %12 = llvm.intr.sqrt(%arg1) : (f32) -> f32
    %13 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %14 = llvm.intr.sqrt(%arg1) : (f32) -> f32
    %15 = llvm.fdiv %13, %14 : f32
    %16 = llvm.intr.sin(%arg1) : (f32) -> f32
    %17 = llvm.intr.cos(%arg1) : (f32) -> f32
    %18 = llvm.intr.tan(%arg1) : (f32) -> f32
    %19 = llvm.intr.asin(%arg1) : (f32) -> f32
    %20 = llvm.intr.acos(%arg1) : (f32) -> f32
    %21 = llvm.intr.atan(%arg1) : (f32) -> f32
    %22 = llvm.intr.sinh(%arg1) : (f32) -> f32
    %23 = llvm.intr.cosh(%arg1) : (f32) -> f32
    %24 = llvm.intr.tanh(%arg1) : (f32) -> f32
    %25 = llvm.call @asinhf(%arg1) : (f32) -> f32
    %26 = llvm.call @acoshf(%arg1) : (f32) -> f32
    %27 = llvm.call @atanhf(%arg1) : (f32) -> f32
    %28 = llvm.intr.exp(%arg1) : (f32) -> f32
    %29 = llvm.intr.exp2(%arg1) : (f32) -> f32
    %30 = llvm.intr.log(%arg1) : (f32) -> f32
    %31 = llvm.intr.log2(%arg1) : (f32) -> f32
    %32 = llvm.intr.pow(%arg1, %arg2) : (f32, f32) -> f32
    %33 = llvm.intr.minnum(%arg1, %arg2) : (f32, f32) -> f32
    %34 = llvm.intr.maxnum(%arg1, %arg2) : (f32, f32) -> f32
    %35 = llvm.intr.maxnum(%arg1, %arg2) : (f32, f32) -> f32
    %36 = llvm.intr.minnum(%35, %arg2) : (f32, f32) -> f32
    %37 = llvm.intr.fma(%arg1, %arg2, %arg2) : (f32, f32, f32) -> f32
    %38 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %39 = llvm.fsub %38, %arg2 : f32
    %40 = llvm.fmul %arg1, %39 : f32
    %41 = llvm.fmul %arg2, %arg2 : f32
    %42 = llvm.fadd %40, %41 : f32
    %43 = llvm.call @logb(%arg4) : (f64) -> f64
    %44 = llvm.fptosi %43 : f64 to i32
    %45 = llvm.mlir.constant(1 : i32) : i32
    %46 = llvm.add %44, %45 : i32
    %47 = llvm.mlir.constant(0 : i32) : i32
    %48 = llvm.mlir.constant(0.000000e+00 : f64) : f64
    %49 = llvm.fcmp "oeq" %arg4, %48 : f64
    %50 = llvm.select %49, %47, %46 : i1, i32
    %51 = llvm.sub %47, %50 : i32
    %52 = llvm.call @ldexp(%arg4, %51) : (f64, i32) -> f64
    %53 = llvm.mlir.poison : !llvm.struct<packed (f64, i32)>
    %54 = llvm.insertvalue %52, %53[0] : !llvm.struct<packed (f64, i32)> 
    %55 = llvm.insertvalue %50, %54[1] : !llvm.struct<packed (f64, i32)> 
    %56 = llvm.mlir.constant(-2147483648 : i64) : i64
    %57 = llvm.intr.smax(%arg0, %56) : (i64, i64) -> i64
    %58 = llvm.trunc %57 : i64 to i32
    %59 = llvm.fpext %arg3 : f16 to f32
    %60 = llvm.call @ldexpf(%59, %58) : (f32, i32) -> f32
    %61 = llvm.fptrunc %60 : f32 to f16
    llvm.return
  }
  llvm.func @gl_integers(%arg0: i32, %arg1: i32) {
    %0 = llvm.mlir.constant(0 : i32) : i32
    %1 = llvm.sub %0, %arg0 : i32
    %2 = llvm.intr.smax(%arg0, %1) : (i32, i32) -> i32
    %3 = llvm.mlir.constant(-1 : i32) : i32
    %4 = llvm.intr.smax(%arg0, %3) : (i32, i32) -> i32
    %5 = llvm.mlir.constant(1 : i32) : i32
    %6 = llvm.intr.smin(%4, %5) : (i32, i32) -> i32
    %7 = "llvm.intr.cttz"(%arg0) <{is_zero_poison = false}> : (i32) -> i32
    %8 = llvm.mlir.constant(0 : i32) : i32
    %9 = llvm.icmp "eq" %arg0, %8 : i32
    %10 = llvm.mlir.constant(-1 : i32) : i32
    %11 = llvm.select %9, %10, %7 : i1, i32
    %12 = llvm.mlir.constant(31 : i32) : i32
    %13 = llvm.ashr %arg0, %12 : i32
    %14 = llvm.xor %arg0, %13 : i32
    %15 = "llvm.intr.ctlz"(%14) <{is_zero_poison = false}> : (i32) -> i32
    %16 = llvm.sub %12, %15 : i32
    %17 = llvm.mlir.constant(31 : i32) : i32
    %18 = "llvm.intr.ctlz"(%arg0) <{is_zero_poison = false}> : (i32) -> i32
    %19 = llvm.sub %17, %18 : i32
    %20 = llvm.intr.smin(%arg0, %arg1) : (i32, i32) -> i32
    %21 = llvm.intr.smax(%arg0, %arg1) : (i32, i32) -> i32
    %22 = llvm.intr.umin(%arg0, %arg1) : (i32, i32) -> i32
    %23 = llvm.intr.umax(%arg0, %arg1) : (i32, i32) -> i32
    %24 = llvm.intr.smax(%arg0, %arg1) : (i32, i32) -> i32
    %25 = llvm.intr.smin(%24, %arg1) : (i32, i32) -> i32
    %26 = llvm.intr.umax(%arg0, %arg1) : (i32, i32) -> i32
    %27 = llvm.intr.umin(%26, %arg1) : (i32, i32) -> i32
    llvm.return
  }
  llvm.func @gl_vectors(%arg0: i32, %arg1: f32, %arg2: f32, %arg3: vector<2xf32>, %arg4: vector<3xf32>, %arg5: vector<3xf32>, %arg6: vector<4xf32>) {
    %0 = llvm.fmul %arg3, %arg3 : vector<2xf32>
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.extractelement %0[%1 : i32] : vector<2xf32>
    %3 = llvm.mlir.constant(1 : i32) : i32
    %4 = llvm.extractelement %0[%3 : i32] : vector<2xf32>
    %5 = llvm.fadd %2, %4 : f32
    %6 = llvm.intr.sqrt(%5) : (f32) -> f32
    %7 = llvm.mlir.poison : vector<2xf32>
    %8 = llvm.mlir.constant(0 : i32) : i32
    %9 = llvm.insertelement %6, %7[%8 : i32] : vector<2xf32>
    %10 = llvm.mlir.constant(1 : i32) : i32
    %11 = llvm.insertelement %6, %9[%10 : i32] : vector<2xf32>
    %12 = llvm.fdiv %arg3, %11 : vector<2xf32>
    %13 = llvm.mlir.constant(1 : i32) : i32
    %14 = llvm.extractelement %arg4[%13 : i32] : vector<3xf32>
    %15 = llvm.mlir.constant(2 : i32) : i32
    %16 = llvm.extractelement %arg5[%15 : i32] : vector<3xf32>
    %17 = llvm.fmul %14, %16 : f32
    %18 = llvm.mlir.constant(2 : i32) : i32
    %19 = llvm.extractelement %arg4[%18 : i32] : vector<3xf32>
    %20 = llvm.mlir.constant(1 : i32) : i32
    %21 = llvm.extractelement %arg5[%20 : i32] : vector<3xf32>
    %22 = llvm.fmul %19, %21 : f32
    %23 = llvm.fsub %17, %22 : f32
    %24 = llvm.mlir.constant(2 : i32) : i32
    %25 = llvm.extractelement %arg4[%24 : i32] : vector<3xf32>
    %26 = llvm.mlir.constant(0 : i32) : i32
    %27 = llvm.extractelement %arg5[%26 : i32] : vector<3xf32>
    %28 = llvm.fmul %25, %27 : f32
    %29 = llvm.mlir.constant(0 : i32) : i32
    %30 = llvm.extractelement %arg4[%29 : i32] : vector<3xf32>
    %31 = llvm.mlir.constant(2 : i32) : i32
    %32 = llvm.extractelement %arg5[%31 : i32] : vector<3xf32>
    %33 = llvm.fmul %30, %32 : f32
    %34 = llvm.fsub %28, %33 : f32
    %35 = llvm.mlir.constant(0 : i32) : i32
    %36 = llvm.extractelement %arg4[%35 : i32] : vector<3xf32>
    %37 = llvm.mlir.constant(1 : i32) : i32
    %38 = llvm.extractelement %arg5[%37 : i32] : vector<3xf32>
    %39 = llvm.fmul %36, %38 : f32
    %40 = llvm.mlir.constant(1 : i32) : i32
    %41 = llvm.extractelement %arg4[%40 : i32] : vector<3xf32>
    %42 = llvm.mlir.constant(0 : i32) : i32
    %43 = llvm.extractelement %arg5[%42 : i32] : vector<3xf32>
    %44 = llvm.fmul %41, %43 : f32
    %45 = llvm.fsub %39, %44 : f32
    %46 = llvm.mlir.poison : vector<3xf32>
    %47 = llvm.mlir.constant(0 : i32) : i32
    %48 = llvm.insertelement %23, %46[%47 : i32] : vector<3xf32>
    %49 = llvm.mlir.constant(1 : i32) : i32
    %50 = llvm.insertelement %34, %48[%49 : i32] : vector<3xf32>
    %51 = llvm.mlir.constant(2 : i32) : i32
    %52 = llvm.insertelement %45, %50[%51 : i32] : vector<3xf32>
    %53 = llvm.fmul %arg1, %arg2 : f32
    %54 = llvm.fadd %53, %53 : f32
    %55 = llvm.fmul %arg2, %54 : f32
    %56 = llvm.fsub %arg1, %55 : f32
    %57 = llvm.fmul %arg3, %arg3 : vector<2xf32>
    %58 = llvm.mlir.constant(0 : i32) : i32
    %59 = llvm.extractelement %57[%58 : i32] : vector<2xf32>
    %60 = llvm.mlir.constant(1 : i32) : i32
    %61 = llvm.extractelement %57[%60 : i32] : vector<2xf32>
    %62 = llvm.fadd %59, %61 : f32
    %63 = llvm.intr.sqrt(%62) : (f32) -> f32
    %64 = llvm.fsub %arg1, %arg2 : f32
    %65 = llvm.intr.fabs(%64) : (f32) -> f32
    %66 = llvm.fptrunc %arg3 : vector<2xf32> to vector<2xf16>
    %67 = llvm.bitcast %66 : vector<2xf16> to i32
    %68 = llvm.bitcast %arg0 : i32 to vector<2xf16>
    %69 = llvm.fpext %68 : vector<2xf16> to vector<2xf32>
    %70 = llvm.mlir.constant(dense<-1.000000e+00> : vector<4xf32>) : vector<4xf32>
    %71 = llvm.intr.maxnum(%arg6, %70) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    %72 = llvm.mlir.constant(dense<1.000000e+00> : vector<4xf32>) : vector<4xf32>
    %73 = llvm.intr.minnum(%71, %72) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    %74 = llvm.mlir.constant(dense<1.270000e+02> : vector<4xf32>) : vector<4xf32>
    %75 = llvm.fmul %73, %74 : vector<4xf32>
    %76 = llvm.intr.roundeven(%75) : (vector<4xf32>) -> vector<4xf32>
    %77 = llvm.fptosi %76 : vector<4xf32> to vector<4xi8>
    %78 = llvm.bitcast %77 : vector<4xi8> to i32
    %79 = llvm.bitcast %arg0 : i32 to vector<4xi8>
    %80 = llvm.sitofp %79 : vector<4xi8> to vector<4xf32>
    %81 = llvm.mlir.constant(dense<1.270000e+02> : vector<4xf32>) : vector<4xf32>
    %82 = llvm.fdiv %80, %81 : vector<4xf32>
    %83 = llvm.mlir.constant(dense<-1.000000e+00> : vector<4xf32>) : vector<4xf32>
    %84 = llvm.intr.maxnum(%82, %83) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    %85 = llvm.mlir.constant(dense<1.000000e+00> : vector<4xf32>) : vector<4xf32>
    %86 = llvm.intr.minnum(%84, %85) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    llvm.return
  }
  llvm.func @cl(%arg0: i32, %arg1: i32, %arg2: i8, %arg3: f32, %arg4: f32, %arg5: f64, %arg6: !llvm.ptr) {
    %0 = llvm.intr.acos(%arg5) : (f64) -> f64
    %1 = llvm.call @acosh(%arg5) : (f64) -> f64
    %2 = llvm.intr.asin(%arg5) : (f64) -> f64
    %3 = llvm.call @asinh(%arg5) : (f64) -> f64
    %4 = llvm.intr.atan(%arg5) : (f64) -> f64
    %5 = llvm.call @atanh(%arg5) : (f64) -> f64
    %6 = llvm.intr.ceil(%arg5) : (f64) -> f64
    %7 = llvm.intr.cos(%arg5) : (f64) -> f64
    %8 = llvm.intr.cosh(%arg5) : (f64) -> f64
    %9 = llvm.call @erf(%arg5) : (f64) -> f64
    %10 = llvm.intr.exp(%arg5) : (f64) -> f64
    %11 = llvm.intr.fabs(%arg5) : (f64) -> f64
    %12 = llvm.intr.floor(%arg5) : (f64) -> f64
    %13 = llvm.intr.log(%arg5) : (f64) -> f64
    %14 = llvm.intr.roundeven(%arg5) : (f64) -> f64
    %15 = llvm.intr.round(%arg5) : (f64) -> f64
    %16 = llvm.mlir.constant(1.000000e+00 : f64) : f64
    %17 = llvm.intr.sqrt(%arg5) : (f64) -> f64
    %18 = llvm.fdiv %16, %17 : f64
    %19 = llvm.intr.sin(%arg5) : (f64) -> f64
    %20 = llvm.intr.sinh(%arg5) : (f64) -> f64
    %21 = llvm.intr.sqrt(%arg5) : (f64) -> f64
    %22 = llvm.intr.tan(%arg5) : (f64) -> f64
    %23 = llvm.intr.tanh(%arg5) : (f64) -> f64
    %24 = llvm.intr.atan2(%arg3, %arg4) : (f32, f32) -> f32
    %25 = llvm.intr.maxnum(%arg3, %arg4) : (f32, f32) -> f32
    %26 = llvm.intr.minnum(%arg3, %arg4) : (f32, f32) -> f32
    %27 = llvm.intr.pow(%arg3, %arg4) : (f32, f32) -> f32
    %28 = llvm.intr.fma(%arg3, %arg4, %arg4) : (f32, f32, f32) -> f32
    %29 = llvm.fsub %arg4, %arg3 : f32
    %30 = llvm.fmul %29, %arg4 : f32
    %31 = llvm.fadd %arg3, %30 : f32
    %32 = llvm.mlir.constant(0 : i32) : i32
    %33 = llvm.sub %32, %arg0 : i32
    %34 = llvm.intr.smax(%arg0, %33) : (i32, i32) -> i32
    %35 = llvm.intr.smax(%arg0, %arg1) : (i32, i32) -> i32
    %36 = llvm.intr.smin(%arg0, %arg1) : (i32, i32) -> i32
    %37 = llvm.intr.umax(%arg0, %arg1) : (i32, i32) -> i32
    %38 = llvm.intr.umin(%arg0, %arg1) : (i32, i32) -> i32
    %39 = llvm.fpext %arg3 : f32 to f64
    %40 = llvm.sext %arg2 : i8 to i32
    %41 = llvm.call @printf(%arg6, %39, %40) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64, i32) -> i32
    %42 = llvm.mlir.constant(0 : i32) : i32
    %43 = llvm.icmp "slt" %41, %42 : i32
    %44 = llvm.sext %43 : i1 to i32
    llvm.return
  }
}

// -----
module {
  func.func @fold(%arg0: i32) -> i32 {
    %0 = arith.andi %arg0, %arg0 : i32
    return %0 : i32
  }
  func.func @pattern(%arg0: i32) -> i32 {
    %c1_i32 = arith.constant 1 : i32
    %c2_i32 = arith.constant 2 : i32
    %0 = arith.addi %arg0, %c1_i32 : i32
    %1 = arith.addi %0, %c2_i32 : i32
    return %1 : i32
  }
  func.func @dead_cycle(%arg0: i32) {
    cf.br ^bb1(%arg0 : i32)
  ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb1
    %1 = arith.muli %0, %0 : i32
    %2 = "test.decide"() : () -> i1
    cf.cond_br %2, ^bb1(%1 : i32), ^bb2
  ^bb2:  // pred: ^bb1
    return
  }
}

// -----
module {
  spirv.module Logical GLSL450 {
    spirv.SpecConstant @three = 3 : i32
    spirv.SpecConstant @five = 5 : i32
    spirv.SpecConstantComposite @both (@three, @five) : vector<2xi32>
    spirv.SpecConstantExpression @second = "spirv.CompositeExtract" [@both] {literals = [1 : i32]} : i32
    spirv.SpecConstantExpression @fifteen = "spirv.IMul" [@second, @three] : i32
    spirv.func @main() "None" {
      %0 = spirv.mlir.referenceof @fifteen : i32
      spirv.Return
    }
    spirv.ExecutionModeId @main <LocalSizeId> [@fifteen, @three, @five]
  }
}

// -----
module {
  llvm.func spir_funccc @_Z31__spirv_ControlBarrierWaitINTELiii(i32, i32, i32) attributes {convergent, no_unwind, will_return}
  llvm.func spir_funccc @_Z33__spirv_ControlBarrierArriveINTELiii(i32, i32, i32) attributes {convergent, no_unwind, will_return}
  llvm.func spir_funccc @_Z22__spirv_ControlBarrieriii(i32, i32, i32) attributes {convergent, no_unwind, will_return}
  llvm.func @atomics(%arg0: i32, %arg1: i32, %arg2: f32, %arg3: !llvm.ptr, %arg4: !llvm.ptr) {
    %0 = llvm.atomicrmw _and %arg3, %arg0 monotonic : !llvm.ptr, i32
    %1 = llvm.atomicrmw _or %arg3, %arg0 monotonic : !llvm.ptr, i32
    %2 = llvm.atomicrmw _xor %arg3, %arg0 monotonic : !llvm.ptr, i32
    %3 = llvm.atomicrmw add %arg3, %arg0 monotonic : !llvm.ptr, i32
    %4 = llvm.atomicrmw sub %arg3, %arg0 monotonic : !llvm.ptr, i32
    %5 = llvm.atomicrmw max %arg3, %arg0 monotonic : !llvm.ptr, i32
    %6 = llvm.atomicrmw min %arg3, %arg0 monotonic : !llvm.ptr, i32
    %7 = llvm.atomicrmw umax %arg3, %arg0 monotonic : !llvm.ptr, i32
    %8 = llvm.atomicrmw umin %arg3, %arg0 monotonic : !llvm.ptr, i32
    %9 = llvm.atomicrmw xchg %arg3, %arg0 monotonic : !llvm.ptr, i32
    %10 = llvm.mlir.constant(1 : i32) : i32
    %11 = llvm.atomicrmw add %arg3, %10 release : !llvm.ptr, i32
    %12 = llvm.mlir.constant(1 : i32) : i32
    %13 = llvm.atomicrmw sub %arg3, %12 release : !llvm.ptr, i32
    %14 = llvm.cmpxchg %arg3, %arg1, %arg0 acq_rel acquire : !llvm.ptr, i32
    %15 = llvm.extractvalue %14[0] : !llvm.struct<(i32, i1)> 
    %16 = llvm.cmpxchg %arg3, %arg1, %arg0 acq_rel acquire : !llvm.ptr, i32
    %17 = llvm.extractvalue %16[0] : !llvm.struct<(i32, i1)> 
    %18 = llvm.atomicrmw fadd %arg4, %arg2 seq_cst : !llvm.ptr, f32
    llvm.return
  }
  llvm.func @barriers() {
    %0 = llvm.mlir.constant(2 : i32) : i32
    %1 = llvm.mlir.constant(1 : i32) : i32
    %2 = llvm.mlir.constant(264 : i32) : i32
    llvm.call spir_funccc @_Z22__spirv_ControlBarrieriii(%0, %1, %2) {convergent, no_unwind, will_return} : (i32, i32, i32) -> ()
    llvm.fence acquire
    %3 = llvm.mlir.constant(2 : i32) : i32
    %4 = llvm.mlir.constant(2 : i32) : i32
    %5 = llvm.mlir.constant(0 : i32) : i32
    llvm.call spir_funccc @_Z33__spirv_ControlBarrierArriveINTELiii(%3, %4, %5) {convergent, no_unwind, will_return} : (i32, i32, i32) -> ()
    %6 = llvm.mlir.constant(2 : i32) : i32
    %7 = llvm.mlir.constant(2 : i32) : i32
    %8 = llvm.mlir.constant(0 : i32) : i32
    llvm.call spir_funccc @_Z31__spirv_ControlBarrierWaitINTELiii(%6, %7, %8) {convergent, no_unwind, will_return} : (i32, i32, i32) -> ()
    llvm.return
  }
}

// -----
module {
  func.func @elementwise(%arg0: i1, %arg1: vector<6xi32>, %arg2: vector<6xi32>) -> vector<6xi32> {
    %low, %high = arith.mului_extended %arg1, %arg2 : vector<6xi32>
    %0 = arith.select %arg0, %low, %high : vector<6xi32>
    return %0 : vector<6xi32>
  }
  func.func @reduction(%arg0: vector<8xf32>, %arg1: f32) -> f32 {
    %0 = vector.reduction <maximumf>, %arg0, %arg1 : vector<8xf32> into f32
    return %0 : f32
  }
  func.func @moved_lanes(%arg0: vector<2x2xf32>) -> vector<3xf32> {
    %0 = vector.transpose %arg0, [1, 0] : vector<2x2xf32> to vector<2x2xf32>
    %1 = vector.shape_cast %0 : vector<2x2xf32> to vector<4xf32>
    %2 = vector.interleave %1, %1 : vector<4xf32> -> vector<8xf32>
    %3 = vector.shuffle %2, %2 [2, 7, 12] : vector<8xf32>, vector<8xf32>
    return %3 : vector<3xf32>
  }
  func.func @lanes_of_unknown_op() -> (i32, i32) {
    %0 = "test.source"() : () -> vector<2x3xi32>
    %1:6 = vector.to_elements %0 : vector<2x3xi32>
    return %1#1, %1#5 : i32, i32
  }
}

// -----
module {
  llvm.func @bitwise(%arg0: i32, %arg1: i32) {
    %0 = llvm.and %arg0, %arg1 : i32
    %1 = llvm.or %arg0, %arg1 : i32
    %2 = llvm.xor %arg0, %arg1 : i32
    %3 = llvm.mlir.constant(-1 : i32) : i32
    %4 = llvm.xor %arg0, %3 : i32
    %5 = llvm.intr.ctpop(%arg0) : (i32) -> i32
    %6 = llvm.intr.bitreverse(%arg0) : (i32) -> i32
    llvm.return
  }
  llvm.func @shifts(%arg0: i32, %arg1: i32, %arg2: i64, %arg3: i8) {
    %0 = llvm.shl %arg0, %arg1 : i32
    %1 = llvm.sext %arg3 : i8 to i32
    %2 = llvm.lshr %arg0, %1 : i32
    %3 = llvm.trunc %arg2 : i64 to i32
    %4 = llvm.ashr %arg0, %3 : i32
    llvm.return
  }
  llvm.func @fields(%arg0: i32, %arg1: i32, %arg2: i64, %arg3: i8, %arg4: i16) {
    %0 = llvm.zext %arg3 : i8 to i32
    %1 = llvm.zext %arg4 : i16 to i32
    %2 = llvm.mlir.constant(-1 : i32) : i32
    %3 = llvm.mlir.constant(32 : i32) : i32
    %4 = llvm.sub %3, %1 : i32
    %5 = llvm.lshr %2, %4 : i32
    %6 = llvm.shl %5, %0 : i32
    %7 = llvm.shl %arg1, %0 : i32
    %8 = llvm.xor %arg0, %7 : i32
    %9 = llvm.and %8, %6 : i32
    %10 = llvm.xor %arg0, %9 : i32
    %11 = llvm.mlir.constant(0 : i32) : i32
    %12 = llvm.icmp "eq" %1, %11 : i32
    %13 = llvm.select %12, %arg0, %10 : i1, i32
    %14 = llvm.zext %arg0 : i32 to i64
    %15 = llvm.zext %arg1 : i32 to i64
    %16 = llvm.mlir.constant(64 : i64) : i64
    %17 = llvm.sub %16, %15 : i64
    %18 = llvm.sub %17, %14 : i64
    %19 = llvm.shl %arg2, %18 : i64
    %20 = llvm.ashr %19, %17 : i64
    %21 = llvm.mlir.constant(0 : i64) : i64
    %22 = llvm.icmp "eq" %15, %21 : i64
    %23 = llvm.select %22, %15, %20 : i1, i64
    %24 = llvm.zext %arg0 : i32 to i64
    %25 = llvm.zext %arg1 : i32 to i64
    %26 = llvm.mlir.constant(64 : i64) : i64
    %27 = llvm.sub %26, %25 : i64
    %28 = llvm.sub %27, %24 : i64
    %29 = llvm.shl %arg2, %28 : i64
    %30 = llvm.lshr %29, %27 : i64
    %31 = llvm.mlir.constant(0 : i64) : i64
    %32 = llvm.icmp "eq" %25, %31 : i64
    %33 = llvm.select %32, %25, %30 : i1, i64
    llvm.return
  }
  llvm.func @logic(%arg0: f32, %arg1: f32, %arg2: i1, %arg3: i1) {
    %0 = llvm.and %arg2, %arg3 : i1
    %1 = llvm.or %arg2, %arg3 : i1
    %2 = llvm.icmp "eq" %arg2, %arg3 : i1
    %3 = llvm.icmp "ne" %arg2, %arg3 : i1
    %4 = llvm.mlir.constant(true) : i1
    %5 = llvm.xor %arg2, %4 : i1
    %6 = llvm.select %arg2, %arg0, %arg1 : i1, f32
    llvm.return
  }
}

// -----
module {
  llvm.func @composites(%arg0: i32, %arg1: i32, %arg2: f32, %arg3: vector<2xi32>, %arg4: vector<2xi32>, %arg5: vector<2xf32>, %arg6: vector<3xf32>, %arg7: !llvm.array<2 x vector<2xf32>>, %arg8: !llvm.struct<packed (i32, i32)>) {
    %0 = llvm.mlir.constant(0 : i32) : i32
    %1 = llvm.extractelement %arg5[%0 : i32] : vector<2xf32>
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.extractelement %arg5[%2 : i32] : vector<2xf32>
    %4 = llvm.mlir.poison : vector<3xf32>
    %5 = llvm.mlir.constant(0 : i32) : i32
    %6 = llvm.insertelement %1, %4[%5 : i32] : vector<3xf32>
    %7 = llvm.mlir.constant(1 : i32) : i32
    %8 = llvm.insertelement %3, %6[%7 : i32] : vector<3xf32>
    %9 = llvm.mlir.constant(2 : i32) : i32
    %10 = llvm.insertelement %arg2, %8[%9 : i32] : vector<3xf32>
    %11 = llvm.mlir.poison : !llvm.struct<packed (i32, i32)>
    %12 = llvm.insertvalue %arg0, %11[0] : !llvm.struct<packed (i32, i32)> 
    %13 = llvm.insertvalue %arg1, %12[1] : !llvm.struct<packed (i32, i32)> 
    %14 = llvm.extractvalue %arg7[1] : !llvm.array<2 x vector<2xf32>> 
    %15 = llvm.mlir.constant(0 : i32) : i32
    %16 = llvm.extractelement %14[%15 : i32] : vector<2xf32>
    %17 = llvm.extractvalue %arg8[1] : !llvm.struct<packed (i32, i32)> 
    %18 = llvm.extractvalue %arg7[1] : !llvm.array<2 x vector<2xf32>> 
    %19 = llvm.mlir.constant(0 : i32) : i32
    %20 = llvm.insertelement %arg2, %18[%19 : i32] : vector<2xf32>
    %21 = llvm.insertvalue %20, %arg7[1] : !llvm.array<2 x vector<2xf32>> 
    %22 = llvm.extractelement %arg5[%arg0 : i32] : vector<2xf32>
    %23 = llvm.insertelement %arg2, %arg5[%arg0 : i32] : vector<2xf32>
    %24 = llvm.shufflevector %arg3, %arg4 [3, -1] : vector<2xi32> 
    %25 = llvm.mlir.poison : vector<2xf32>
    %26 = llvm.mlir.constant(0 : i32) : i32
    %27 = llvm.mlir.constant(2 : i32) : i32
    %28 = llvm.extractelement %arg6[%27 : i32] : vector<3xf32>
    %29 = llvm.insertelement %28, %25[%26 : i32] : vector<2xf32>
    %30 = llvm.mlir.constant(1 : i32) : i32
    %31 = llvm.mlir.constant(0 : i32) : i32
    %32 = llvm.extractelement %arg5[%31 : i32] : vector<2xf32>
    %33 = llvm.insertelement %32, %29[%30 : i32] : vector<2xf32>
    llvm.return
  }
}

// -----
module {
  llvm.func @natural_layout(%arg0: !llvm.ptr, %arg1: i32) {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.getelementptr %arg0[%1, 1, %arg1] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.struct<(i32, array<0 x vector<4xf32>>)>
    %3 = llvm.load volatile %2 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf32>
    llvm.store %3, %2 {nontemporal} : vector<4xf32>, !llvm.ptr
    llvm.return
  }
  llvm.func @own_layout(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i32) {
    %0 = llvm.getelementptr %arg0[%arg2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<32 x i8>
    %1 = llvm.mlir.poison : !llvm.struct<(vector<3xf32>, f32)>
    %2 = llvm.load %0 {alignment = 1 : i64} : !llvm.ptr -> vector<3xf32>
    %3 = llvm.insertvalue %2, %1[0] : !llvm.struct<(vector<3xf32>, f32)> 
    %4 = llvm.getelementptr %0[12] : (!llvm.ptr) -> !llvm.ptr, i8
    %5 = llvm.load %4 {alignment = 1 : i64} : !llvm.ptr -> f32
    %6 = llvm.insertvalue %5, %3[1] : !llvm.struct<(vector<3xf32>, f32)> 
    %7 = llvm.extractvalue %6[0] : !llvm.struct<(vector<3xf32>, f32)> 
    llvm.store %7, %arg1 {alignment = 1 : i64} : vector<3xf32>, !llvm.ptr
    %8 = llvm.getelementptr %arg1[12] : (!llvm.ptr) -> !llvm.ptr, i8
    %9 = llvm.extractvalue %6[1] : !llvm.struct<(vector<3xf32>, f32)> 
    llvm.store %9, %8 {alignment = 1 : i64} : f32, !llvm.ptr
    llvm.return
  }
  llvm.func @a_packed_vector_is_not_aligned() -> vector<4xf32> {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(1 : i32) : i32
    %2 = llvm.alloca %1 x !llvm.struct<packed (f32, vector<4xf32>)> : (i32) -> !llvm.ptr
    %3 = llvm.mlir.constant(0 : i32) : i32
    %4 = llvm.getelementptr %2[%3, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<packed (f32, vector<4xf32>)>
    %5 = llvm.load %4 {alignment = 1 : i64} : !llvm.ptr -> vector<4xf32>
    llvm.return %5 : vector<4xf32>
  }
  llvm.func @pointer_arithmetic(%arg0: !llvm.ptr, %arg1: i64) {
    %0 = llvm.getelementptr %arg0[%arg1] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %1 = llvm.getelementptr %0[%arg1] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.return
  }
}

// -----
module {
  module @named {
    llvm.mlir.global external constant @__spv__named_main_execution_mode_info_4459_0() {addr_space = 0 : i32} : !llvm.struct<(i32, array<1 x i32>)> {
      %0 = llvm.mlir.poison : !llvm.struct<(i32, array<1 x i32>)>
      %1 = llvm.mlir.constant(4459 : i32) : i32
      %2 = llvm.insertvalue %1, %0[0] : !llvm.struct<(i32, array<1 x i32>)> 
      %3 = llvm.mlir.constant(32 : i32) : i32
      %4 = llvm.insertvalue %3, %2[1, 0] : !llvm.struct<(i32, array<1 x i32>)> 
      llvm.return %4 : !llvm.struct<(i32, array<1 x i32>)>
    }
    llvm.mlir.global external constant @__spv__named_main_execution_mode_info_4459() {addr_space = 0 : i32} : !llvm.struct<(i32, array<1 x i32>)> {
      %0 = llvm.mlir.poison : !llvm.struct<(i32, array<1 x i32>)>
      %1 = llvm.mlir.constant(4459 : i32) : i32
      %2 = llvm.insertvalue %1, %0[0] : !llvm.struct<(i32, array<1 x i32>)> 
      %3 = llvm.mlir.constant(16 : i32) : i32
      %4 = llvm.insertvalue %3, %2[1, 0] : !llvm.struct<(i32, array<1 x i32>)> 
      llvm.return %4 : !llvm.struct<(i32, array<1 x i32>)>
    }
    llvm.mlir.global external constant @__spv__named_main_execution_mode_info_17() {addr_space = 0 : i32} : !llvm.struct<(i32, array<3 x i32>)> {
      %0 = llvm.mlir.poison : !llvm.struct<(i32, array<3 x i32>)>
      %1 = llvm.mlir.constant(17 : i32) : i32
      %2 = llvm.insertvalue %1, %0[0] : !llvm.struct<(i32, array<3 x i32>)> 
      %3 = llvm.mlir.constant(8 : i32) : i32
      %4 = llvm.insertvalue %3, %2[1, 0] : !llvm.struct<(i32, array<3 x i32>)> 
      %5 = llvm.mlir.constant(4 : i32) : i32
      %6 = llvm.insertvalue %5, %4[1, 1] : !llvm.struct<(i32, array<3 x i32>)> 
      %7 = llvm.mlir.constant(1 : i32) : i32
      %8 = llvm.insertvalue %7, %6[1, 2] : !llvm.struct<(i32, array<3 x i32>)> 
      llvm.return %8 : !llvm.struct<(i32, array<3 x i32>)>
    }
    llvm.mlir.global external @named_data_descriptor_set1_binding2() {addr_space = 0 : i32} : i32
    llvm.func @twice(%arg0: i32) -> i32 attributes {passthrough = ["readonly"]} {
      %0 = llvm.add %arg0, %arg0 : i32
      llvm.return %0 : i32
    }
    llvm.func @main() attributes {no_inline} {
      %0 = llvm.mlir.addressof @named_data_descriptor_set1_binding2 : !llvm.ptr
      %1 = llvm.mlir.undef : i32
      %2 = llvm.call @twice(%1) : (i32) -> i32
      llvm.return
    }
  }
}

// -----
module {
  llvm.func @vectors(%arg0: f32, %arg1: vector<2xf32>) {
    %0 = llvm.fmul %arg1, %arg1 : vector<2xf32>
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.extractelement %0[%1 : i32] : vector<2xf32>
    %3 = llvm.mlir.constant(1 : i32) : i32
    %4 = llvm.extractelement %0[%3 : i32] : vector<2xf32>
    %5 = llvm.fadd %2, %4 : f32
    %6 = llvm.mlir.poison : vector<2xf32>
    %7 = llvm.mlir.constant(0 : i32) : i32
    %8 = llvm.insertelement %arg0, %6[%7 : i32] : vector<2xf32>
    %9 = llvm.mlir.constant(1 : i32) : i32
    %10 = llvm.insertelement %arg0, %8[%9 : i32] : vector<2xf32>
    %11 = llvm.fmul %arg1, %10 : vector<2xf32>
    llvm.return
  }
  llvm.func @matrices(%arg0: f32, %arg1: vector<2xf32>, %arg2: vector<3xf32>, %arg3: !llvm.array<2 x vector<3xf32>>, %arg4: !llvm.array<3 x vector<2xf32>>) {
    %0 = llvm.mlir.poison : !llvm.array<2 x vector<3xf32>>
    %1 = llvm.extractvalue %arg3[0] : !llvm.array<2 x vector<3xf32>> 
    %2 = llvm.mlir.poison : vector<3xf32>
    %3 = llvm.mlir.constant(0 : i32) : i32
    %4 = llvm.insertelement %arg0, %2[%3 : i32] : vector<3xf32>
    %5 = llvm.mlir.constant(1 : i32) : i32
    %6 = llvm.insertelement %arg0, %4[%5 : i32] : vector<3xf32>
    %7 = llvm.mlir.constant(2 : i32) : i32
    %8 = llvm.insertelement %arg0, %6[%7 : i32] : vector<3xf32>
    %9 = llvm.fmul %1, %8 : vector<3xf32>
    %10 = llvm.insertvalue %9, %0[0] : !llvm.array<2 x vector<3xf32>> 
    %11 = llvm.extractvalue %arg3[1] : !llvm.array<2 x vector<3xf32>> 
    %12 = llvm.mlir.poison : vector<3xf32>
    %13 = llvm.mlir.constant(0 : i32) : i32
    %14 = llvm.insertelement %arg0, %12[%13 : i32] : vector<3xf32>
    %15 = llvm.mlir.constant(1 : i32) : i32
    %16 = llvm.insertelement %arg0, %14[%15 : i32] : vector<3xf32>
    %17 = llvm.mlir.constant(2 : i32) : i32
    %18 = llvm.insertelement %arg0, %16[%17 : i32] : vector<3xf32>
    %19 = llvm.fmul %11, %18 : vector<3xf32>
    %20 = llvm.insertvalue %19, %10[1] : !llvm.array<2 x vector<3xf32>> 
    %21 = llvm.extractvalue %arg3[0] : !llvm.array<2 x vector<3xf32>> 
    %22 = llvm.mlir.constant(0 : i32) : i32
    %23 = llvm.extractelement %arg1[%22 : i32] : vector<2xf32>
    %24 = llvm.mlir.poison : vector<3xf32>
    %25 = llvm.mlir.constant(0 : i32) : i32
    %26 = llvm.insertelement %23, %24[%25 : i32] : vector<3xf32>
    %27 = llvm.mlir.constant(1 : i32) : i32
    %28 = llvm.insertelement %23, %26[%27 : i32] : vector<3xf32>
    %29 = llvm.mlir.constant(2 : i32) : i32
    %30 = llvm.insertelement %23, %28[%29 : i32] : vector<3xf32>
    %31 = llvm.fmul %21, %30 : vector<3xf32>
    %32 = llvm.extractvalue %arg3[1] : !llvm.array<2 x vector<3xf32>> 
    %33 = llvm.mlir.constant(1 : i32) : i32
    %34 = llvm.extractelement %arg1[%33 : i32] : vector<2xf32>
    %35 = llvm.mlir.poison : vector<3xf32>
    %36 = llvm.mlir.constant(0 : i32) : i32
    %37 = llvm.insertelement %34, %35[%36 : i32] : vector<3xf32>
    %38 = llvm.mlir.constant(1 : i32) : i32
    %39 = llvm.insertelement %34, %37[%38 : i32] : vector<3xf32>
    %40 = llvm.mlir.constant(2 : i32) : i32
    %41 = llvm.insertelement %34, %39[%40 : i32] : vector<3xf32>
    %42 = llvm.fmul %32, %41 : vector<3xf32>
    %43 = llvm.fadd %31, %42 : vector<3xf32>
    %44 = llvm.mlir.poison : vector<2xf32>
    %45 = llvm.extractvalue %arg3[0] : !llvm.array<2 x vector<3xf32>> 
    %46 = llvm.fmul %arg2, %45 : vector<3xf32>
    %47 = llvm.mlir.constant(0 : i32) : i32
    %48 = llvm.extractelement %46[%47 : i32] : vector<3xf32>
    %49 = llvm.mlir.constant(1 : i32) : i32
    %50 = llvm.extractelement %46[%49 : i32] : vector<3xf32>
    %51 = llvm.fadd %48, %50 : f32
    %52 = llvm.mlir.constant(2 : i32) : i32
    %53 = llvm.extractelement %46[%52 : i32] : vector<3xf32>
    %54 = llvm.fadd %51, %53 : f32
    %55 = llvm.mlir.constant(0 : i32) : i32
    %56 = llvm.insertelement %54, %44[%55 : i32] : vector<2xf32>
    %57 = llvm.extractvalue %arg3[1] : !llvm.array<2 x vector<3xf32>> 
    %58 = llvm.fmul %arg2, %57 : vector<3xf32>
    %59 = llvm.mlir.constant(0 : i32) : i32
    %60 = llvm.extractelement %58[%59 : i32] : vector<3xf32>
    %61 = llvm.mlir.constant(1 : i32) : i32
    %62 = llvm.extractelement %58[%61 : i32] : vector<3xf32>
    %63 = llvm.fadd %60, %62 : f32
    %64 = llvm.mlir.constant(2 : i32) : i32
    %65 = llvm.extractelement %58[%64 : i32] : vector<3xf32>
    %66 = llvm.fadd %63, %65 : f32
    %67 = llvm.mlir.constant(1 : i32) : i32
    %68 = llvm.insertelement %66, %56[%67 : i32] : vector<2xf32>
    %69 = llvm.mlir.poison : !llvm.array<2 x vector<2xf32>>
    %70 = llvm.extractvalue %arg3[0] : !llvm.array<2 x vector<3xf32>> 
    %71 = llvm.extractvalue %arg4[0] : !llvm.array<3 x vector<2xf32>> 
    %72 = llvm.mlir.constant(0 : i32) : i32
    %73 = llvm.extractelement %70[%72 : i32] : vector<3xf32>
    %74 = llvm.mlir.poison : vector<2xf32>
    %75 = llvm.mlir.constant(0 : i32) : i32
    %76 = llvm.insertelement %73, %74[%75 : i32] : vector<2xf32>
    %77 = llvm.mlir.constant(1 : i32) : i32
    %78 = llvm.insertelement %73, %76[%77 : i32] : vector<2xf32>
    %79 = llvm.fmul %71, %78 : vector<2xf32>
    %80 = llvm.extractvalue %arg4[1] : !llvm.array<3 x vector<2xf32>> 
    %81 = llvm.mlir.constant(1 : i32) : i32
    %82 = llvm.extractelement %70[%81 : i32] : vector<3xf32>
    %83 = llvm.mlir.poison : vector<2xf32>
    %84 = llvm.mlir.constant(0 : i32) : i32
    %85 = llvm.insertelement %82, %83[%84 : i32] : vector<2xf32>
    %86 = llvm.mlir.constant(1 : i32) : i32
    %87 = llvm.insertelement %82, %85[%86 : i32] : vector<2xf32>
    %88 = llvm.fmul %80, %87 : vector<2xf32>
    %89 = llvm.fadd %79, %88 : vector<2xf32>
    %90 = llvm.extractvalue %arg4[2] : !llvm.array<3 x vector<2xf32>> 
    %91 = llvm.mlir.constant(2 : i32) : i32
    %92 = llvm.extractelement %70[%91 : i32] : vector<3xf32>
    %93 = llvm.mlir.poison : vector<2xf32>
    %94 = llvm.mlir.constant(0 : i32) : i32
    %95 = llvm.insertelement %92, %93[%94 : i32] : vector<2xf32>
    %96 = llvm.mlir.constant(1 : i32) : i32
    %97 = llvm.insertelement %92, %95[%96 : i32] : vector<2xf32>
    %98 = llvm.fmul %90, %97 : vector<2xf32>
    %99 = llvm.fadd %89, %98 : vector<2xf32>
    %100 = llvm.insertvalue %99, %69[0] : !llvm.array<2 x vector<2xf32>> 
    %101 = llvm.extractvalue %arg3[1] : !llvm.array<2 x vector<3xf32>> 
    %102 = llvm.extractvalue %arg4[0] : !llvm.array<3 x vector<2xf32>> 
    %103 = llvm.mlir.constant(0 : i32) : i32
    %104 = llvm.extractelement %101[%103 : i32] : vector<3xf32>
    %105 = llvm.mlir.poison : vector<2xf32>
    %106 = llvm.mlir.constant(0 : i32) : i32
    %107 = llvm.insertelement %104, %105[%106 : i32] : vector<2xf32>
    %108 = llvm.mlir.constant(1 : i32) : i32
    %109 = llvm.insertelement %104, %107[%108 : i32] : vector<2xf32>
    %110 = llvm.fmul %102, %109 : vector<2xf32>
    %111 = llvm.extractvalue %arg4[1] : !llvm.array<3 x vector<2xf32>> 
    %112 = llvm.mlir.constant(1 : i32) : i32
    %113 = llvm.extractelement %101[%112 : i32] : vector<3xf32>
    %114 = llvm.mlir.poison : vector<2xf32>
    %115 = llvm.mlir.constant(0 : i32) : i32
    %116 = llvm.insertelement %113, %114[%115 : i32] : vector<2xf32>
    %117 = llvm.mlir.constant(1 : i32) : i32
    %118 = llvm.insertelement %113, %116[%117 : i32] : vector<2xf32>
    %119 = llvm.fmul %111, %118 : vector<2xf32>
    %120 = llvm.fadd %110, %119 : vector<2xf32>
    %121 = llvm.extractvalue %arg4[2] : !llvm.array<3 x vector<2xf32>> 
    %122 = llvm.mlir.constant(2 : i32) : i32
    %123 = llvm.extractelement %101[%122 : i32] : vector<3xf32>
    %124 = llvm.mlir.poison : vector<2xf32>
    %125 = llvm.mlir.constant(0 : i32) : i32
    %126 = llvm.insertelement %123, %124[%125 : i32] : vector<2xf32>
    %127 = llvm.mlir.constant(1 : i32) : i32
    %128 = llvm.insertelement %123, %126[%127 : i32] : vector<2xf32>
    %129 = llvm.fmul %121, %128 : vector<2xf32>
    %130 = llvm.fadd %120, %129 : vector<2xf32>
    %131 = llvm.insertvalue %130, %100[1] : !llvm.array<2 x vector<2xf32>> 
    %132 = llvm.mlir.poison : !llvm.array<3 x vector<2xf32>>
    %133 = llvm.mlir.poison : vector<2xf32>
    %134 = llvm.extractvalue %arg3[0] : !llvm.array<2 x vector<3xf32>> 
    %135 = llvm.mlir.constant(0 : i32) : i32
    %136 = llvm.extractelement %134[%135 : i32] : vector<3xf32>
    %137 = llvm.mlir.constant(0 : i32) : i32
    %138 = llvm.insertelement %136, %133[%137 : i32] : vector<2xf32>
    %139 = llvm.extractvalue %arg3[1] : !llvm.array<2 x vector<3xf32>> 
    %140 = llvm.mlir.constant(0 : i32) : i32
    %141 = llvm.extractelement %139[%140 : i32] : vector<3xf32>
    %142 = llvm.mlir.constant(1 : i32) : i32
    %143 = llvm.insertelement %141, %138[%142 : i32] : vector<2xf32>
    %144 = llvm.insertvalue %143, %132[0] : !llvm.array<3 x vector<2xf32>> 
    %145 = llvm.mlir.poison : vector<2xf32>
    %146 = llvm.extractvalue %arg3[0] : !llvm.array<2 x vector<3xf32>> 
    %147 = llvm.mlir.constant(1 : i32) : i32
    %148 = llvm.extractelement %146[%147 : i32] : vector<3xf32>
    %149 = llvm.mlir.constant(0 : i32) : i32
    %150 = llvm.insertelement %148, %145[%149 : i32] : vector<2xf32>
    %151 = llvm.extractvalue %arg3[1] : !llvm.array<2 x vector<3xf32>> 
    %152 = llvm.mlir.constant(1 : i32) : i32
    %153 = llvm.extractelement %151[%152 : i32] : vector<3xf32>
    %154 = llvm.mlir.constant(1 : i32) : i32
    %155 = llvm.insertelement %153, %150[%154 : i32] : vector<2xf32>
    %156 = llvm.insertvalue %155, %144[1] : !llvm.array<3 x vector<2xf32>> 
    %157 = llvm.mlir.poison : vector<2xf32>
    %158 = llvm.extractvalue %arg3[0] : !llvm.array<2 x vector<3xf32>> 
    %159 = llvm.mlir.constant(2 : i32) : i32
    %160 = llvm.extractelement %158[%159 : i32] : vector<3xf32>
    %161 = llvm.mlir.constant(0 : i32) : i32
    %162 = llvm.insertelement %160, %157[%161 : i32] : vector<2xf32>
    %163 = llvm.extractvalue %arg3[1] : !llvm.array<2 x vector<3xf32>> 
    %164 = llvm.mlir.constant(2 : i32) : i32
    %165 = llvm.extractelement %163[%164 : i32] : vector<3xf32>
    %166 = llvm.mlir.constant(1 : i32) : i32
    %167 = llvm.insertelement %165, %162[%166 : i32] : vector<2xf32>
    %168 = llvm.insertvalue %167, %156[2] : !llvm.array<3 x vector<2xf32>> 
    llvm.return
  }
  llvm.func @integer_dots(%arg0: i32, %arg1: i32, %arg2: i64, %arg3: vector<2xi32>, %arg4: vector<2xi32>) {
    %0 = llvm.sext %arg3 : vector<2xi32> to vector<2xi64>
    %1 = llvm.sext %arg4 : vector<2xi32> to vector<2xi64>
    %2 = llvm.mul %0, %1 : vector<2xi64>
    %3 = llvm.mlir.constant(0 : i32) : i32
    %4 = llvm.extractelement %2[%3 : i32] : vector<2xi64>
    %5 = llvm.mlir.constant(1 : i32) : i32
    %6 = llvm.extractelement %2[%5 : i32] : vector<2xi64>
    %7 = llvm.add %4, %6 : i64
    %8 = llvm.zext %arg3 : vector<2xi32> to vector<2xi64>
    %9 = llvm.zext %arg4 : vector<2xi32> to vector<2xi64>
    %10 = llvm.mul %8, %9 : vector<2xi64>
    %11 = llvm.mlir.constant(0 : i32) : i32
    %12 = llvm.extractelement %10[%11 : i32] : vector<2xi64>
    %13 = llvm.mlir.constant(1 : i32) : i32
    %14 = llvm.extractelement %10[%13 : i32] : vector<2xi64>
    %15 = llvm.add %12, %14 : i64
    %16 = llvm.sext %arg3 : vector<2xi32> to vector<2xi64>
    %17 = llvm.zext %arg4 : vector<2xi32> to vector<2xi64>
    %18 = llvm.mul %16, %17 : vector<2xi64>
    %19 = llvm.mlir.constant(0 : i32) : i32
    %20 = llvm.extractelement %18[%19 : i32] : vector<2xi64>
    %21 = llvm.mlir.constant(1 : i32) : i32
    %22 = llvm.extractelement %18[%21 : i32] : vector<2xi64>
    %23 = llvm.add %20, %22 : i64
    %24 = llvm.sext %arg3 : vector<2xi32> to vector<2xi64>
    %25 = llvm.sext %arg4 : vector<2xi32> to vector<2xi64>
    %26 = llvm.mul %24, %25 : vector<2xi64>
    %27 = llvm.mlir.constant(0 : i32) : i32
    %28 = llvm.extractelement %26[%27 : i32] : vector<2xi64>
    %29 = llvm.mlir.constant(1 : i32) : i32
    %30 = llvm.extractelement %26[%29 : i32] : vector<2xi64>
    %31 = llvm.add %28, %30 : i64
    %32 = llvm.intr.sadd.sat(%31, %arg2) : (i64, i64) -> i64
    %33 = llvm.zext %arg3 : vector<2xi32> to vector<2xi64>
    %34 = llvm.zext %arg4 : vector<2xi32> to vector<2xi64>
    %35 = llvm.mul %33, %34 : vector<2xi64>
    %36 = llvm.mlir.constant(0 : i32) : i32
    %37 = llvm.extractelement %35[%36 : i32] : vector<2xi64>
    %38 = llvm.mlir.constant(1 : i32) : i32
    %39 = llvm.extractelement %35[%38 : i32] : vector<2xi64>
    %40 = llvm.add %37, %39 : i64
    %41 = llvm.intr.uadd.sat(%40, %arg2) : (i64, i64) -> i64
    %42 = llvm.bitcast %arg0 : i32 to vector<4xi8>
    %43 = llvm.sext %42 : vector<4xi8> to vector<4xi32>
    %44 = llvm.bitcast %arg1 : i32 to vector<4xi8>
    %45 = llvm.zext %44 : vector<4xi8> to vector<4xi32>
    %46 = llvm.mul %43, %45 : vector<4xi32>
    %47 = llvm.mlir.constant(0 : i32) : i32
    %48 = llvm.extractelement %46[%47 : i32] : vector<4xi32>
    %49 = llvm.mlir.constant(1 : i32) : i32
    %50 = llvm.extractelement %46[%49 : i32] : vector<4xi32>
    %51 = llvm.add %48, %50 : i32
    %52 = llvm.mlir.constant(2 : i32) : i32
    %53 = llvm.extractelement %46[%52 : i32] : vector<4xi32>
    %54 = llvm.add %51, %53 : i32
    %55 = llvm.mlir.constant(3 : i32) : i32
    %56 = llvm.extractelement %46[%55 : i32] : vector<4xi32>
    %57 = llvm.add %54, %56 : i32
    %58 = llvm.intr.sadd.sat(%57, %arg0) : (i32, i32) -> i32
    llvm.return
  }
}

// -----
module {
  llvm.func @ldexpf(f32, i32) -> f32
  llvm.func @logbf(f32) -> f32
  llvm.func spir_funccc @_Z39__spirv_GroupNonUniformBallotBitExtractiDv4_jj(i32, vector<4xi32>, i32) -> i1 attributes {convergent, no_unwind, will_return}
  llvm.func spir_funccc @_Z36__spirv_GroupNonUniformInverseBallotiDv4_j(i32, vector<4xi32>) -> i1 attributes {convergent, no_unwind, will_return}
  llvm.func spir_funccc @_Z36__spirv_GroupNonUniformQuadBroadcastifj(i32, f32, i32) -> f32 attributes {convergent, no_unwind, will_return}
  llvm.func spir_funccc @_Z37__spirv_GroupNonUniformBroadcastFirstif(i32, f32) -> f32 attributes {convergent, no_unwind, will_return}
  llvm.func @core(%arg0: f32, %arg1: vector<2xf32>, %arg2: vector<2xi1>, %arg3: !llvm.struct<(i32, i32)>) {
    %0 = llvm.mlir.poison : !llvm.struct<packed (i32, i32)>
    %1 = llvm.extractvalue %arg3[0] : !llvm.struct<(i32, i32)> 
    %2 = llvm.insertvalue %1, %0[0] : !llvm.struct<packed (i32, i32)> 
    %3 = llvm.extractvalue %arg3[1] : !llvm.struct<(i32, i32)> 
    %4 = llvm.insertvalue %3, %2[1] : !llvm.struct<packed (i32, i32)> 
    %5 = llvm.mlir.constant(0 : i32) : i32
    %6 = llvm.extractelement %arg2[%5 : i32] : vector<2xi1>
    %7 = llvm.mlir.constant(1 : i32) : i32
    %8 = llvm.extractelement %arg2[%7 : i32] : vector<2xi1>
    %9 = llvm.or %6, %8 : i1
    %10 = llvm.mlir.constant(0 : i32) : i32
    %11 = llvm.extractelement %arg2[%10 : i32] : vector<2xi1>
    %12 = llvm.mlir.constant(1 : i32) : i32
    %13 = llvm.extractelement %arg2[%12 : i32] : vector<2xi1>
    %14 = llvm.and %11, %13 : i1
    %15 = llvm.mlir.constant(0 : i32) : i32
    %16 = llvm.extractelement %arg1[%15 : i32] : vector<2xf32>
    %17 = llvm.mlir.poison : vector<2xf32>
    %18 = llvm.mlir.constant(0 : i32) : i32
    %19 = llvm.insertelement %16, %17[%18 : i32] : vector<2xf32>
    %20 = llvm.mlir.constant(1 : i32) : i32
    %21 = llvm.insertelement %16, %19[%20 : i32] : vector<2xf32>
    %22 = llvm.fmul %arg1, %21 : vector<2xf32>
    %23 = llvm.mlir.constant(1 : i32) : i32
    %24 = llvm.extractelement %arg1[%23 : i32] : vector<2xf32>
    %25 = llvm.mlir.poison : vector<2xf32>
    %26 = llvm.mlir.constant(0 : i32) : i32
    %27 = llvm.insertelement %24, %25[%26 : i32] : vector<2xf32>
    %28 = llvm.mlir.constant(1 : i32) : i32
    %29 = llvm.insertelement %24, %27[%28 : i32] : vector<2xf32>
    %30 = llvm.fmul %arg1, %29 : vector<2xf32>
    %31 = llvm.mlir.poison : !llvm.array<2 x vector<2xf32>>
    %32 = llvm.insertvalue %22, %31[0] : !llvm.array<2 x vector<2xf32>> 
    %33 = llvm.insertvalue %30, %32[1] : !llvm.array<2 x vector<2xf32>> 
    %34 = llvm.fptrunc %arg0 : f32 to f16
    %35 = llvm.fpext %34 : f16 to f32
    %36 = llvm.intr.fabs(%35) : (f32) -> f32
    %37 = llvm.mlir.constant(6.10351563E-5 : f32) : f32
    %38 = llvm.fcmp "olt" %36, %37 : f32
    %39 = llvm.mlir.constant(0.000000e+00 : f32) : f32
    %40 = llvm.intr.copysign(%39, %35) : (f32, f32) -> f32
    %41 = llvm.select %38, %40, %35 : i1, f32
    llvm.return
  }
  llvm.func @atomics(%arg0: f32, %arg1: !llvm.ptr) {
    %0 = llvm.mlir.constant(0 : i32) : i32
    %1 = llvm.atomicrmw _or %arg1, %0 acquire : !llvm.ptr, i32
    %2 = llvm.bitcast %1 : i32 to f32
    %3 = llvm.atomicrmw fmin %arg1, %arg0 monotonic : !llvm.ptr, f32
    %4 = llvm.atomicrmw fmax %arg1, %arg0 monotonic : !llvm.ptr, f32
    %5 = llvm.atomicrmw xchg %arg1, %arg0 release : !llvm.ptr, f32
    llvm.return
  }
  llvm.func @groups(%arg0: i32, %arg1: f32, %arg2: vector<4xi32>) {
    %0 = llvm.mlir.constant(3 : i32) : i32
    %1 = llvm.call spir_funccc @_Z37__spirv_GroupNonUniformBroadcastFirstif(%0, %arg1) {convergent, no_unwind, will_return} : (i32, f32) -> f32
    %2 = llvm.mlir.constant(3 : i32) : i32
    %3 = llvm.call spir_funccc @_Z36__spirv_GroupNonUniformQuadBroadcastifj(%2, %arg1, %arg0) {convergent, no_unwind, will_return} : (i32, f32, i32) -> f32
    %4 = llvm.mlir.constant(3 : i32) : i32
    %5 = llvm.call spir_funccc @_Z36__spirv_GroupNonUniformInverseBallotiDv4_j(%4, %arg2) {convergent, no_unwind, will_return} : (i32, vector<4xi32>) -> i1
    %6 = llvm.mlir.constant(3 : i32) : i32
    %7 = llvm.call spir_funccc @_Z39__spirv_GroupNonUniformBallotBitExtractiDv4_jj(%6, %arg2, %arg0) {convergent, no_unwind, will_return} : (i32, vector<4xi32>, i32) -> i1
    llvm.return
  }
  llvm.func @scalars(%arg0: f32, %arg1: f32, %arg2: !llvm.ptr, %arg3: !llvm.ptr) {
    %0 = llvm.intr.trunc(%arg0) : (f32) -> f32
    %1 = llvm.mlir.constant(0.0174532924 : f32) : f32
    %2 = llvm.fmul %arg0, %1 : f32
    %3 = llvm.mlir.constant(57.2957802 : f32) : f32
    %4 = llvm.fmul %arg0, %3 : f32
    %5 = llvm.intr.atan2(%arg0, %arg1) : (f32, f32) -> f32
    %6 = llvm.fcmp "uge" %arg1, %arg0 : f32
    %7 = llvm.uitofp %6 : i1 to f32
    %8 = llvm.intr.minnum(%arg0, %arg1) : (f32, f32) -> f32
    %9 = llvm.intr.maxnum(%arg0, %arg1) : (f32, f32) -> f32
    %10 = llvm.fsub %arg1, %arg0 : f32
    %11 = llvm.fsub %arg1, %arg0 : f32
    %12 = llvm.fdiv %11, %10 : f32
    %13 = llvm.mlir.constant(0.000000e+00 : f32) : f32
    %14 = llvm.intr.maxnum(%12, %13) : (f32, f32) -> f32
    %15 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %16 = llvm.intr.minnum(%14, %15) : (f32, f32) -> f32
    %17 = llvm.fadd %16, %16 : f32
    %18 = llvm.fmul %16, %16 : f32
    %19 = llvm.mlir.constant(3.000000e+00 : f32) : f32
    %20 = llvm.fsub %19, %17 : f32
    %21 = llvm.fmul %18, %20 : f32
    %22 = llvm.intr.maxnum(%arg0, %arg1) : (f32, f32) -> f32
    %23 = llvm.intr.minnum(%22, %arg1) : (f32, f32) -> f32
    %24 = llvm.fmul %arg1, %arg1 : f32
    %25 = llvm.mlir.constant(0.000000e+00 : f32) : f32
    %26 = llvm.fcmp "olt" %24, %25 : f32
    %27 = llvm.fneg %arg0 : f32
    %28 = llvm.select %26, %arg0, %27 : i1, f32
    %29 = llvm.fmul %arg1, %arg0 : f32
    %30 = llvm.fmul %29, %29 : f32
    %31 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %32 = llvm.fsub %31, %30 : f32
    %33 = llvm.fmul %arg1, %arg1 : f32
    %34 = llvm.fmul %33, %32 : f32
    %35 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %36 = llvm.fsub %35, %34 : f32
    %37 = llvm.intr.sqrt(%36) : (f32) -> f32
    %38 = llvm.fmul %arg1, %29 : f32
    %39 = llvm.fadd %38, %37 : f32
    %40 = llvm.fmul %arg1, %39 : f32
    %41 = llvm.fmul %arg0, %arg1 : f32
    %42 = llvm.fsub %41, %40 : f32
    %43 = llvm.mlir.constant(0.000000e+00 : f32) : f32
    %44 = llvm.fcmp "olt" %36, %43 : f32
    %45 = llvm.mlir.constant(0.000000e+00 : f32) : f32
    %46 = llvm.select %44, %45, %42 : i1, f32
    %47 = llvm.intr.trunc(%arg0) : (f32) -> f32
    %48 = llvm.fsub %arg0, %47 : f32
    %49 = llvm.mlir.poison : !llvm.struct<packed (f32, f32)>
    %50 = llvm.insertvalue %48, %49[0] : !llvm.struct<packed (f32, f32)> 
    %51 = llvm.insertvalue %47, %50[1] : !llvm.struct<packed (f32, f32)> 
    %52 = llvm.intr.trunc(%arg0) : (f32) -> f32
    %53 = llvm.fsub %arg0, %52 : f32
    llvm.store %52, %arg3 : f32, !llvm.ptr
    %54 = llvm.call @logbf(%arg0) : (f32) -> f32
    %55 = llvm.fptosi %54 : f32 to i32
    %56 = llvm.mlir.constant(1 : i32) : i32
    %57 = llvm.add %55, %56 : i32
    %58 = llvm.mlir.constant(0 : i32) : i32
    %59 = llvm.mlir.constant(0.000000e+00 : f32) : f32
    %60 = llvm.fcmp "oeq" %arg0, %59 : f32
    %61 = llvm.select %60, %58, %57 : i1, i32
    %62 = llvm.sub %58, %61 : i32
    %63 = llvm.call @ldexpf(%arg0, %62) : (f32, i32) -> f32
    llvm.store %61, %arg2 : i32, !llvm.ptr
    llvm.return
  }
  llvm.func @matrices(%arg0: !llvm.array<2 x vector<2xf32>>) {
    %0 = llvm.extractvalue %arg0[0] : !llvm.array<2 x vector<2xf32>> 
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.extractelement %0[%1 : i32] : vector<2xf32>
    %3 = llvm.mlir.constant(1 : i32) : i32
    %4 = llvm.extractelement %0[%3 : i32] : vector<2xf32>
    %5 = llvm.extractvalue %arg0[1] : !llvm.array<2 x vector<2xf32>> 
    %6 = llvm.mlir.constant(0 : i32) : i32
    %7 = llvm.extractelement %5[%6 : i32] : vector<2xf32>
    %8 = llvm.mlir.constant(1 : i32) : i32
    %9 = llvm.extractelement %5[%8 : i32] : vector<2xf32>
    %10 = llvm.fmul %2, %9 : f32
    %11 = llvm.fmul %4, %7 : f32
    %12 = llvm.fsub %10, %11 : f32
    %13 = llvm.extractvalue %arg0[0] : !llvm.array<2 x vector<2xf32>> 
    %14 = llvm.mlir.constant(0 : i32) : i32
    %15 = llvm.extractelement %13[%14 : i32] : vector<2xf32>
    %16 = llvm.mlir.constant(1 : i32) : i32
    %17 = llvm.extractelement %13[%16 : i32] : vector<2xf32>
    %18 = llvm.extractvalue %arg0[1] : !llvm.array<2 x vector<2xf32>> 
    %19 = llvm.mlir.constant(0 : i32) : i32
    %20 = llvm.extractelement %18[%19 : i32] : vector<2xf32>
    %21 = llvm.mlir.constant(1 : i32) : i32
    %22 = llvm.extractelement %18[%21 : i32] : vector<2xf32>
    %23 = llvm.fmul %15, %22 : f32
    %24 = llvm.fmul %17, %20 : f32
    %25 = llvm.fsub %23, %24 : f32
    %26 = llvm.fdiv %22, %25 : f32
    %27 = llvm.fneg %17 : f32
    %28 = llvm.fdiv %27, %25 : f32
    %29 = llvm.mlir.poison : vector<2xf32>
    %30 = llvm.mlir.constant(0 : i32) : i32
    %31 = llvm.insertelement %26, %29[%30 : i32] : vector<2xf32>
    %32 = llvm.mlir.constant(1 : i32) : i32
    %33 = llvm.insertelement %28, %31[%32 : i32] : vector<2xf32>
    %34 = llvm.fneg %20 : f32
    %35 = llvm.fdiv %34, %25 : f32
    %36 = llvm.fdiv %15, %25 : f32
    %37 = llvm.mlir.poison : vector<2xf32>
    %38 = llvm.mlir.constant(0 : i32) : i32
    %39 = llvm.insertelement %35, %37[%38 : i32] : vector<2xf32>
    %40 = llvm.mlir.constant(1 : i32) : i32
    %41 = llvm.insertelement %36, %39[%40 : i32] : vector<2xf32>
    %42 = llvm.mlir.poison : !llvm.array<2 x vector<2xf32>>
    %43 = llvm.insertvalue %33, %42[0] : !llvm.array<2 x vector<2xf32>> 
    %44 = llvm.insertvalue %41, %43[1] : !llvm.array<2 x vector<2xf32>> 
    llvm.return
  }
  llvm.func @packing(%arg0: i32, %arg1: f64, %arg2: vector<2xi32>, %arg3: vector<2xf32>, %arg4: vector<4xf32>) {
    %0 = llvm.mlir.constant(dense<0.000000e+00> : vector<4xf32>) : vector<4xf32>
    %1 = llvm.intr.maxnum(%arg4, %0) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    %2 = llvm.mlir.constant(dense<1.000000e+00> : vector<4xf32>) : vector<4xf32>
    %3 = llvm.intr.minnum(%1, %2) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    %4 = llvm.mlir.constant(dense<2.550000e+02> : vector<4xf32>) : vector<4xf32>
    %5 = llvm.fmul %3, %4 : vector<4xf32>
    %6 = llvm.intr.roundeven(%5) : (vector<4xf32>) -> vector<4xf32>
    %7 = llvm.fptoui %6 : vector<4xf32> to vector<4xi8>
    %8 = llvm.bitcast %7 : vector<4xi8> to i32
    %9 = llvm.bitcast %arg0 : i32 to vector<4xi8>
    %10 = llvm.uitofp %9 : vector<4xi8> to vector<4xf32>
    %11 = llvm.mlir.constant(dense<2.550000e+02> : vector<4xf32>) : vector<4xf32>
    %12 = llvm.fdiv %10, %11 : vector<4xf32>
    %13 = llvm.mlir.constant(dense<-1.000000e+00> : vector<2xf32>) : vector<2xf32>
    %14 = llvm.intr.maxnum(%arg3, %13) : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %15 = llvm.mlir.constant(dense<1.000000e+00> : vector<2xf32>) : vector<2xf32>
    %16 = llvm.intr.minnum(%14, %15) : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %17 = llvm.mlir.constant(dense<3.276700e+04> : vector<2xf32>) : vector<2xf32>
    %18 = llvm.fmul %16, %17 : vector<2xf32>
    %19 = llvm.intr.roundeven(%18) : (vector<2xf32>) -> vector<2xf32>
    %20 = llvm.fptosi %19 : vector<2xf32> to vector<2xi16>
    %21 = llvm.bitcast %20 : vector<2xi16> to i32
    %22 = llvm.mlir.constant(dense<0.000000e+00> : vector<2xf32>) : vector<2xf32>
    %23 = llvm.intr.maxnum(%arg3, %22) : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %24 = llvm.mlir.constant(dense<1.000000e+00> : vector<2xf32>) : vector<2xf32>
    %25 = llvm.intr.minnum(%23, %24) : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %26 = llvm.mlir.constant(dense<6.553500e+04> : vector<2xf32>) : vector<2xf32>
    %27 = llvm.fmul %25, %26 : vector<2xf32>
    %28 = llvm.intr.roundeven(%27) : (vector<2xf32>) -> vector<2xf32>
    %29 = llvm.fptoui %28 : vector<2xf32> to vector<2xi16>
    %30 = llvm.bitcast %29 : vector<2xi16> to i32
    %31 = llvm.bitcast %arg0 : i32 to vector<2xi16>
    %32 = llvm.sitofp %31 : vector<2xi16> to vector<2xf32>
    %33 = llvm.mlir.constant(dense<3.276700e+04> : vector<2xf32>) : vector<2xf32>
    %34 = llvm.fdiv %32, %33 : vector<2xf32>
    %35 = llvm.mlir.constant(dense<-1.000000e+00> : vector<2xf32>) : vector<2xf32>
    %36 = llvm.intr.maxnum(%34, %35) : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %37 = llvm.mlir.constant(dense<1.000000e+00> : vector<2xf32>) : vector<2xf32>
    %38 = llvm.intr.minnum(%36, %37) : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
    %39 = llvm.bitcast %arg0 : i32 to vector<2xi16>
    %40 = llvm.uitofp %39 : vector<2xi16> to vector<2xf32>
    %41 = llvm.mlir.constant(dense<6.553500e+04> : vector<2xf32>) : vector<2xf32>
    %42 = llvm.fdiv %40, %41 : vector<2xf32>
    %43 = llvm.bitcast %arg2 : vector<2xi32> to f64
    %44 = llvm.bitcast %arg1 : f64 to vector<2xi32>
    llvm.return
  }
}

// -----
module {
  llvm.func @cast(%arg0: !llvm.ptr<1>) -> !llvm.ptr<4> {
    %0 = llvm.addrspacecast %arg0 : !llvm.ptr<1> to !llvm.ptr<4>
    llvm.return %0 : !llvm.ptr<4>
  }
}

