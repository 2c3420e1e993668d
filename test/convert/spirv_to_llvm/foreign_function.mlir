// RUN: spv-opt --convert-spirv-to-llvm %s | FileCheck %s

// The function stays, but the blocks that its branches lead to are converted.
// CHECK: llvm.cond_br %{{.*}}, ^bb1(%{{.*}} : i16), ^bb2
// CHECK: ^bb1(%{{.*}}: i16)
// CHECK: cf.br ^bb1(%{{.*}} : i16)
func.func @f(%c: i1, %x: ui16) -> ui16 {
  spirv.BranchConditional %c, ^join(%x : ui16), ^other
^join(%y: ui16):
  return %y : ui16
^other:
  cf.br ^join(%x : ui16)
}
