// Passes leave opaque ops where they are, and --spirv-update-vce knows what they need.
// RUN: spv-opt --canonicalize --cse --inline --symbol-dce --spirv-update-vce %s | FileCheck %s
// RUN: spv-opt --mlir-print-op-generic %s | spv-opt --spirv-update-vce | FileCheck %s
// NO-UPDATE: only the opaque ops matter

// CHECK: requires #spirv.vce<v1.0, [{{[^]]*}}DerivativeControl{{[^]]*}}RayQueryKHR{{[^]]*}}],
// CHECK-SAME: [SPV_KHR_terminate_invocation, SPV_KHR_ray_query, SPV_KHR_non_semantic_info]> attributes
// CHECK: spirv.GlobalInstruction @note = OpExtInst("NonSemantic.Notes", 7, "text", f32, 2 : i32)
// CHECK: spirv.func @helper
// CHECK-NEXT: spirv.Instruction OpDPdxFine(%arg0) : (f32) -> f32
// CHECK-NEXT: spirv.Instruction OpDPdxFine(%arg0) : (f32) -> f32
// CHECK-NEXT: spirv.Terminator OpTerminateInvocation()
// CHECK: spirv.FunctionCall @helper
// CHECK: spirv.Variable : !spirv.ptr<!spirv.opaque<OpTypeRayQueryKHR()>, Function>
// CHECK-NEXT: spirv.Instruction OpRayQueryTerminateKHR

spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Shader, DerivativeControl, RayQueryKHR],
               [SPV_KHR_non_semantic_info, SPV_KHR_ray_query, SPV_KHR_terminate_invocation]>,
    #spirv.resource_limits<>>} {
  spirv.GlobalInstruction @note = OpExtInst("NonSemantic.Notes", 7, "text", f32, 2 : i32)
  spirv.func @helper(%x: f32) "None" {
    %0 = spirv.Instruction OpDPdxFine(%x) : (f32) -> f32
    %1 = spirv.Instruction OpDPdxFine(%x) : (f32) -> f32
    spirv.Terminator OpTerminateInvocation()
  }
  spirv.func @main() "None" {
    %one = spirv.Constant 1.0 : f32
    spirv.FunctionCall @helper(%one) : (f32) -> ()
    %query = spirv.Variable : !spirv.ptr<!spirv.opaque<OpTypeRayQueryKHR()>, Function>
    spirv.Instruction OpRayQueryTerminateKHR(%query) : (!spirv.ptr<!spirv.opaque<OpTypeRayQueryKHR()>, Function>) -> ()
    spirv.Return
  }
  spirv.EntryPoint "Fragment" @main
  spirv.ExecutionMode @main "OriginUpperLeft"
}
