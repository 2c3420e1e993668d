// OpenCL's struct alignment, rounding modes and saturation are the same in the interpreter and on the CPU.
// REQUIRES: clang
// RUN: spv-run --compare %s %s --device=cpu --tolerance=0 --trials=60 | FileCheck %s
// RUN: spv-run %s --entry=round --input=0.1 --input=200.5 --input=-16777217 --input=zeros | FileCheck %s --check-prefix=VALUES
// NO-UPDATE: the checks are values

// CHECK: @copy: same on 60 of 60 inputs
// CHECK: @round: same on 60 of 60 inputs
// VALUES: argument 3: [0.099999994, -16777216, 1.8446743e+19, 200, 127, -55, -128, -1, 0.099999994, 200]
!in = !spirv.struct<(i8, i32)>
!s = !spirv.struct<(i8, vector<3xf32>, !spirv.struct<(i64, i8)>, i16, !spirv.array<2 x !in>, f64)>
spirv.module Physical64 OpenCL requires #spirv.vce<v1.0, [Kernel, Addresses, Int8, Int16, Int64, Float64], []> {
  spirv.func @copy(%a: !spirv.ptr<!s, CrossWorkgroup>, %b: !spirv.ptr<!s, CrossWorkgroup>) "None" {
    %c3 = spirv.Constant 3 : i32
    %c5 = spirv.Constant 5 : i32
    %x = spirv.Load "CrossWorkgroup" %a : !s
    spirv.Store "CrossWorkgroup" %b, %x : !s
    %p = spirv.AccessChain %a[%c3] : !spirv.ptr<!s, CrossWorkgroup>, i32 -> !spirv.ptr<i16, CrossWorkgroup>
    %k = spirv.Constant 77 : i16
    spirv.Store "CrossWorkgroup" %p, %k : i16
    spirv.Return
  }
  spirv.func @round(%d: f64, %f: f32, %i: i64, %o: !spirv.ptr<!spirv.struct<(f32, f32, f32, i32, i8, i8, i8, i16, f32, i32)>, CrossWorkgroup>) "None" {
    %0 = spirv.FConvert %d {fp_rounding_mode = #spirv.fp_rounding_mode<RTZ>} : f64 to f32
    %1 = spirv.ConvertSToF %i {fp_rounding_mode = #spirv.fp_rounding_mode<RTP>} : i64 to f32
    %2 = spirv.ConvertUToF %i {fp_rounding_mode = #spirv.fp_rounding_mode<RTN>} : i64 to f32
    %3 = spirv.ConvertFToS %f {fp_rounding_mode = #spirv.fp_rounding_mode<RTE>} : f32 to i32
    %4 = spirv.ConvertFToS %f {saturated_conversion} : f32 to i8
    %5 = spirv.ConvertFToU %f {saturated_conversion, fp_rounding_mode = #spirv.fp_rounding_mode<RTP>} : f32 to i8
    %6 = spirv.SConvert %i {saturated_conversion} : i64 to i8
    %7 = spirv.UConvert %i {saturated_conversion} : i64 to i16
    %8 = spirv.FConvert %d {fp_rounding_mode = #spirv.fp_rounding_mode<RTN>} : f64 to f32
    %9 = spirv.ConvertFToS %f {fp_rounding_mode = #spirv.fp_rounding_mode<RTN>} : f32 to i32
    %s = spirv.CompositeConstruct %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : (f32, f32, f32, i32, i8, i8, i8, i16, f32, i32) -> !spirv.struct<(f32, f32, f32, i32, i8, i8, i8, i16, f32, i32)>
    spirv.Store "CrossWorkgroup" %o, %s : !spirv.struct<(f32, f32, f32, i32, i8, i8, i8, i16, f32, i32)>
    spirv.Return
  }
  spirv.EntryPoint "Kernel" @copy
  spirv.EntryPoint "Kernel" @round
}
