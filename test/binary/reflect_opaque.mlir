// RUN: spv-translate --reflect %s | FileCheck %s
// NO-UPDATE: only the name and the bindings matter

// CHECK: "name": "main"
// CHECK: "binding": 0, "name": "scene", "descriptor_type": "acceleration_structure"
// CHECK: "binding": 3, "name": "raw", "descriptor_type": "storage_buffer", "count": 1, "access": "read_write", "size": 4

!untyped = !spirv.opaque<OpTypeUntypedPointerKHR(#spirv.storage_class<StorageBuffer>)>

spirv.module Logical GLSL450 requires #spirv.vce<v1.5, [Shader, UntypedPointersKHR, RayQueryKHR], [SPV_KHR_untyped_pointers, SPV_KHR_ray_query]> {
  spirv.GlobalVariable @scene bind(0, 0) : !spirv.ptr<!spirv.opaque<OpTypeAccelerationStructureKHR()>, UniformConstant>
  spirv.GlobalInstruction @raw = OpUntypedVariableKHR(#spirv.storage_class<StorageBuffer>, !spirv.struct<(i32 [0]), Block>)
      {binding = 3 : i32, descriptor_set = 0 : i32} : !untyped
  spirv.func @inner() "None" {
    %raw = spirv.mlir.referenceof @raw : !untyped
    spirv.Instruction OpStore(%raw, 1 : i32) : (!untyped) -> ()
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @inner as "main", @scene, @raw
  spirv.ExecutionMode @inner "LocalSize", 1, 1, 1
}
