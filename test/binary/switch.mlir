// Cases that share a target or fall through give a valid binary that computes the same.
// RUN: spv-translate --serialize-spirv --validate %s -o %t.spv
// RUN: spv-run --compare %s %t.spv --entry shared --trials 100
// RUN: spv-run --compare %s %t.spv --entry falls --trials 100
// RUN: spv-run %t.spv --entry shared --input 2 --input 3 --input 5 | FileCheck %s

// CHECK: 25

spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  spirv.func @shared(%n: i32, %a: i32, %b: i32) -> i32 "None" {
    %seven = spirv.Constant 7 : i32
    %s = spirv.BitwiseAnd %n, %seven : i32
    %r = spirv.mlir.selection -> i32 {
      spirv.Switch %s : i32, [
        default: ^y(%a, %b : i32, i32),
        1: ^x(%a : i32),
        0: ^merge(%a : i32),
        2: ^x(%b : i32),
        3: ^y(%b, %a : i32, i32),
        4: ^x(%n : i32),
        5: ^x(%a : i32),
        6: ^merge(%b : i32)
      ]
    ^x(%v: i32):
      %square = spirv.IMul %v, %v : i32
      spirv.Branch ^merge(%square : i32)
    ^y(%p: i32, %q: i32):
      %difference = spirv.ISub %p, %q : i32
      spirv.Branch ^merge(%difference : i32)
    ^merge(%m: i32):
      spirv.mlir.merge %m : i32
    }
    spirv.ReturnValue %r : i32
  }

  spirv.func @falls(%n: i32, %a: i32, %b: i32) -> i32 "None" {
    %seven = spirv.Constant 7 : i32
    %s = spirv.BitwiseAnd %n, %seven : i32
    %r = spirv.mlir.selection -> i32 {
      spirv.Switch %s : i32, [
        default: ^second(%n : i32),
        1: ^third(%a : i32),
        2: ^first(%b : i32),
        3: ^merge(%b : i32),
        4: ^first(%a : i32)
      ]
    ^first(%u: i32):
      %sum = spirv.IAdd %u, %seven : i32
      spirv.Branch ^second(%sum : i32)
    ^second(%v: i32):
      %square = spirv.IMul %v, %v : i32
      spirv.Branch ^third(%square : i32)
    ^third(%w: i32):
      %less = spirv.ISub %w, %b : i32
      spirv.Branch ^merge(%less : i32)
    ^merge(%m: i32):
      spirv.mlir.merge %m : i32
    }
    spirv.ReturnValue %r : i32
  }
}
