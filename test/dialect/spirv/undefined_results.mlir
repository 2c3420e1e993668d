// Where SPIR-V or Vulkan leave a result undefined, the interpreter does too.
// RUN: spv-run %s | FileCheck %s

func.func @main() -> (i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, i32, f32, f32) {
  %minus = spirv.Constant -7 : i32
  %three = spirv.Constant 3 : i32
  %wide = spirv.Constant 32 : i32
  %zero = spirv.Constant 0.0 : f32
  %half = spirv.Constant 2.5 : f32
  %negative = spirv.Constant -2.0 : f32
  %nan = spirv.Constant 0x7fc00000 : f32
  %0 = spirv.SRem %minus, %three : i32 // CHECK: result 0: undef{{$}}
  %1 = spirv.SMod %three, %minus : i32 // CHECK: result 1: undef{{$}}
  %2 = spirv.ShiftLeftLogical %three, %wide : i32, i32 // CHECK: result 2: undef{{$}}
  %3 = spirv.BitFieldUExtract %minus, %three, %wide : i32, i32, i32 // CHECK: result 3: undef{{$}}
  %4 = spirv.GL.SClamp %three, %wide, %three : i32 // CHECK: result 4: undef{{$}}
  %5 = spirv.ConvertFToU %negative : f32 to i32 // CHECK: result 5: undef{{$}}
  %6 = spirv.FRem %half, %zero : f32 // CHECK: result 6: undef{{$}}
  %7 = spirv.GL.FMin %nan, %half : f32 // CHECK: result 7: undef{{$}}
  %8 = spirv.GL.Pow %negative, %half : f32 // CHECK: result 8: undef{{$}}
  %9 = spirv.GL.Pow %zero, %zero : f32 // CHECK: result 9: undef{{$}}
  %10 = spirv.GL.Round %half : f32 // CHECK: result 10: undef{{$}}
  %11 = spirv.GL.Sqrt %negative : f32 // CHECK: result 11: undef{{$}}
  %12 = spirv.GL.Log %zero : f32 // CHECK: result 12: undef{{$}}
  %13 = spirv.GL.Asin %negative : f32 // CHECK: result 13: undef{{$}}
  %14 = spirv.CL.mix %zero, %half, %half : f32 // CHECK: result 14: undef{{$}}
  %15 = spirv.SRem %wide, %three : i32 // CHECK: result 15: 2{{$}}
  %16 = spirv.GL.RoundEven %half : f32 // CHECK: result 16: 2{{$}}
  %17 = spirv.CL.fmin %nan, %half : f32 // CHECK: result 17: 2.5{{$}}
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17 : i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, i32, f32, f32
}
