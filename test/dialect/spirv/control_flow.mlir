// RUN: spv-opt %s | FileCheck %s

spirv.func @branches(%c: i1, %x: i32) -> i32 "None" {
  spirv.BranchConditional %c [3, 1], ^cases, ^done(%x : i32)
^cases:
  spirv.Switch %x : i32, [default: ^call, -1: ^done(%x : i32), 2: ^only_default]
^only_default:
  spirv.Switch %x : i32, [default: ^kill]
^call:
  %y = spirv.FunctionCall @branches(%c, %x) : (i1, i32) -> i32
  spirv.Branch ^done(%y : i32)
^kill:
  spirv.Kill
^never:
  spirv.Unreachable
^done(%z: i32):
  spirv.ReturnValue %z : i32
}

spirv.func @constructs(%c: i1) "None" {
  spirv.mlir.loop {}
  %0 = spirv.mlir.selection control(DontFlatten) -> i1 {
    spirv.Branch ^merge
  ^merge:
    spirv.mlir.merge %c : i1
  }
  spirv.mlir.loop control(Unroll|DependencyInfinite) {
    spirv.Branch ^header
  ^header:
    spirv.BranchConditional %0, ^continue, ^merge
  ^continue:
    spirv.Branch ^header
  ^merge:
    spirv.mlir.merge
  }
  spirv.Return
}
