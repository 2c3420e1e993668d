// RUN: spv-opt --test-spirv-op-availability %s | FileCheck %s
// NO-REPARSE: the report precedes the IR
// NO-UPDATE: the report is not IR

// CHECK-LABEL: from_enumerants
// CHECK: spirv.MemoryBarrier min version: v1.5
// CHECK: spirv.MemoryBarrier capabilities: [ [VulkanMemoryModel] [Shader] ]
// CHECK: spirv.Load capabilities: [ [VulkanMemoryModel] ]
func.func @from_enumerants(%p: !spirv.ptr<i32, Workgroup>) {
  spirv.MemoryBarrier <QueueFamily>, <Acquire|UniformMemory>
  %0 = spirv.Load "Workgroup" %p ["NonPrivatePointer"] : i32
  return
}

// CHECK-LABEL: from_operands
// CHECK: spirv.Select min version: v1.4
// CHECK: spirv.SDot capabilities: [ [DotProduct] [DotProductInputAll] ]
// CHECK: spirv.AtomicIAdd capabilities: [ [Int64Atomics] ]
// CHECK: spirv.EXT.AtomicFAdd capabilities: [ [{{.*}}] [AtomicFloat64AddEXT] ]
// CHECK: spirv.IsFinite capabilities: [ [Kernel] ]
func.func @from_operands(%c: i1, %v: vector<2xi8>, %p: !spirv.ptr<i64, Workgroup>, %i: i64, %q: !spirv.ptr<f64, Workgroup>, %f: f64) {
  %0 = spirv.Select %c, %v, %v : i1, vector<2xi8>
  %1 = spirv.SDot %v, %v : vector<2xi8> -> i32
  %2 = spirv.AtomicIAdd <Device> <None> %p, %i : !spirv.ptr<i64, Workgroup>
  %3 = spirv.EXT.AtomicFAdd <Device> <None> %q, %f : !spirv.ptr<f64, Workgroup>
  %4 = spirv.IsFinite %f : f64
  return
}
