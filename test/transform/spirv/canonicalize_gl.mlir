// RUN: spv-opt --spirv-canonicalize-gl %s | FileCheck %s

func.func @in_turn(%x: f32, %low: f32, %high: f32) -> f32 {
  %0 = spirv.FOrdLessThanEqual %low, %x : f32
  %1 = spirv.Select %0, %x, %low : i1, f32
  %2 = spirv.FOrdLessThanEqual %1, %high : f32
  %3 = spirv.Select %2, %1, %high : i1, f32
  return %3 : f32
}

func.func @by_cases(%x: i32, %low: i32, %high: i32) -> i32 {
  %0 = spirv.ULessThan %x, %low : i32
  %1 = spirv.Select %0, %low, %x : i1, i32
  %2 = spirv.ULessThan %high, %x : i32
  %3 = spirv.Select %2, %high, %1 : i1, i32
  return %3 : i32
}

func.func @crossed_bounds(%x: i32) -> i32 {
  %low = spirv.Constant 1 : i32
  %high = spirv.Constant -1 : i32
  %0 = spirv.SLessThan %low, %x : i32
  %1 = spirv.Select %0, %x, %low : i1, i32
  %2 = spirv.SLessThan %1, %high : i32
  %3 = spirv.Select %2, %1, %high : i1, i32
  return %3 : i32
}
