// Debug information does nothing on the CPU.
// RUN: spv-opt --convert-spirv-to-llvm %s | FileCheck %s --implicit-check-not=Instruction
// CHECK: llvm.func @report(
// CHECK-NEXT: llvm.return

spirv.module Logical GLSL450 {
  spirv.GlobalInstruction @note = OpExtInst("NonSemantic.Notes", 1, 2 : i32)
  spirv.func @report(%x: f32) "None" {
    spirv.Instruction OpExtInst("NonSemantic.DebugPrintf", 1, "%f", %x) : (f32) -> ()
    spirv.Return
  }
}
