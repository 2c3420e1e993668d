// RUN: spv-opt %s | FileCheck %s
// RUN: spv-opt --mlir-print-op-generic %s | spv-opt | FileCheck %s

// CHECK-LABEL: spirv.func @atomics(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: f32, %[[ARG3:.*]]: !spirv.ptr<i32, Workgroup>, %[[ARG4:.*]]: !spirv.ptr<f32, Workgroup>) "None" {
// CHECK-NEXT:   %{{.*}} = spirv.AtomicAnd <Device> <None> %[[ARG3]], %[[ARG0]] : !spirv.ptr<i32, Workgroup>
// CHECK-NEXT:   %{{.*}} = spirv.AtomicOr <Device> <None> %[[ARG3]], %[[ARG0]] : !spirv.ptr<i32, Workgroup>
// CHECK-NEXT:   %{{.*}} = spirv.AtomicXor <Device> <None> %[[ARG3]], %[[ARG0]] : !spirv.ptr<i32, Workgroup>
// CHECK-NEXT:   %{{.*}} = spirv.AtomicIAdd <Device> <None> %[[ARG3]], %[[ARG0]] : !spirv.ptr<i32, Workgroup>
// CHECK-NEXT:   %{{.*}} = spirv.AtomicISub <Device> <None> %[[ARG3]], %[[ARG0]] : !spirv.ptr<i32, Workgroup>
// CHECK-NEXT:   %{{.*}} = spirv.AtomicSMax <Device> <None> %[[ARG3]], %[[ARG0]] : !spirv.ptr<i32, Workgroup>
// CHECK-NEXT:   %{{.*}} = spirv.AtomicSMin <Device> <None> %[[ARG3]], %[[ARG0]] : !spirv.ptr<i32, Workgroup>
// CHECK-NEXT:   %{{.*}} = spirv.AtomicUMax <Device> <None> %[[ARG3]], %[[ARG0]] : !spirv.ptr<i32, Workgroup>
// CHECK-NEXT:   %{{.*}} = spirv.AtomicUMin <Device> <None> %[[ARG3]], %[[ARG0]] : !spirv.ptr<i32, Workgroup>
// CHECK-NEXT:   %{{.*}} = spirv.AtomicExchange <Device> <None> %[[ARG3]], %[[ARG0]] : !spirv.ptr<i32, Workgroup>
// CHECK-NEXT:   %{{.*}} = spirv.AtomicIIncrement <Workgroup> <Release> %[[ARG3]] : !spirv.ptr<i32, Workgroup>
// CHECK-NEXT:   %{{.*}} = spirv.AtomicIDecrement <Workgroup> <Release> %[[ARG3]] : !spirv.ptr<i32, Workgroup>
// CHECK-NEXT:   %{{.*}} = spirv.AtomicCompareExchange <Device> <AcquireRelease> <Acquire> %[[ARG3]], %[[ARG0]], %[[ARG1]] : !spirv.ptr<i32, Workgroup>
// CHECK-NEXT:   %{{.*}} = spirv.AtomicCompareExchangeWeak <Device> <AcquireRelease> <Acquire> %[[ARG3]], %[[ARG0]], %[[ARG1]] : !spirv.ptr<i32, Workgroup>
// CHECK-NEXT:   %{{.*}} = spirv.EXT.AtomicFAdd <Device> <SequentiallyConsistent> %[[ARG4]], %[[ARG2]] : !spirv.ptr<f32, Workgroup>
// CHECK-NEXT:   spirv.Return
// CHECK-NEXT: }
spirv.func @atomics(%i: i32, %j: i32, %x: f32, %ip: !spirv.ptr<i32, Workgroup>, %fp: !spirv.ptr<f32, Workgroup>) "None" {
  %0 = spirv.AtomicAnd <Device> <None> %ip, %i : !spirv.ptr<i32, Workgroup>
  %1 = spirv.AtomicOr <Device> <None> %ip, %i : !spirv.ptr<i32, Workgroup>
  %2 = spirv.AtomicXor <Device> <None> %ip, %i : !spirv.ptr<i32, Workgroup>
  %3 = spirv.AtomicIAdd <Device> <None> %ip, %i : !spirv.ptr<i32, Workgroup>
  %4 = spirv.AtomicISub <Device> <None> %ip, %i : !spirv.ptr<i32, Workgroup>
  %5 = spirv.AtomicSMax <Device> <None> %ip, %i : !spirv.ptr<i32, Workgroup>
  %6 = spirv.AtomicSMin <Device> <None> %ip, %i : !spirv.ptr<i32, Workgroup>
  %7 = spirv.AtomicUMax <Device> <None> %ip, %i : !spirv.ptr<i32, Workgroup>
  %8 = spirv.AtomicUMin <Device> <None> %ip, %i : !spirv.ptr<i32, Workgroup>
  %9 = spirv.AtomicExchange <Device> <None> %ip, %i : !spirv.ptr<i32, Workgroup>
  %10 = spirv.AtomicIIncrement <Workgroup> <Release> %ip : !spirv.ptr<i32, Workgroup>
  %11 = spirv.AtomicIDecrement <Workgroup> <Release> %ip : !spirv.ptr<i32, Workgroup>
  %12 = spirv.AtomicCompareExchange <Device> <AcquireRelease> <Acquire> %ip, %i, %j : !spirv.ptr<i32, Workgroup>
  %13 = spirv.AtomicCompareExchangeWeak <Device> <AcquireRelease> <Acquire> %ip, %i, %j : !spirv.ptr<i32, Workgroup>
  %14 = spirv.EXT.AtomicFAdd <Device> <SequentiallyConsistent> %fp, %x : !spirv.ptr<f32, Workgroup>
  spirv.Return
}

// CHECK-LABEL: spirv.func @barriers() "None" {
// CHECK-NEXT:   spirv.ControlBarrier <Workgroup>, <Device>, <AcquireRelease|WorkgroupMemory>
// CHECK-NEXT:   spirv.MemoryBarrier <Device>, <Acquire|UniformMemory>
// CHECK-NEXT:   spirv.INTEL.ControlBarrierArrive <Workgroup> <Workgroup> <None>
// CHECK-NEXT:   spirv.INTEL.ControlBarrierWait <Workgroup> <Workgroup> <None>
// CHECK-NEXT:   spirv.Return
// CHECK-NEXT: }
spirv.func @barriers() "None" {
  spirv.ControlBarrier <Workgroup>, <Device>, <AcquireRelease|WorkgroupMemory>
  spirv.MemoryBarrier <Device>, <Acquire|UniformMemory>
  spirv.INTEL.ControlBarrierArrive <Workgroup> <Workgroup> <None>
  spirv.INTEL.ControlBarrierWait <Workgroup> <Workgroup> <None>
  spirv.Return
}
