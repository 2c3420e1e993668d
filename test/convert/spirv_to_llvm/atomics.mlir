// RUN: spv-opt --convert-spirv-to-llvm %s | FileCheck %s

// CHECK-LABEL: llvm.func spir_funccc @_Z31__spirv_ControlBarrierWaitINTELiii(i32, i32, i32) attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z33__spirv_ControlBarrierArriveINTELiii(i32, i32, i32) attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func spir_funccc @_Z22__spirv_ControlBarrieriii(i32, i32, i32) attributes {convergent, no_unwind, will_return}
// CHECK-LABEL: llvm.func @atomics(
// CHECK-SAME: %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: f32, %[[ARG3:.*]]: !llvm.ptr, %[[ARG4:.*]]: !llvm.ptr) {
// CHECK-NEXT:   %{{.*}} = llvm.atomicrmw _and %[[ARG3]], %[[ARG0]] monotonic : !llvm.ptr, i32
// CHECK-NEXT:   %{{.*}} = llvm.atomicrmw _or %[[ARG3]], %[[ARG0]] monotonic : !llvm.ptr, i32
// CHECK-NEXT:   %{{.*}} = llvm.atomicrmw _xor %[[ARG3]], %[[ARG0]] monotonic : !llvm.ptr, i32
// CHECK-NEXT:   %{{.*}} = llvm.atomicrmw add %[[ARG3]], %[[ARG0]] monotonic : !llvm.ptr, i32
// CHECK-NEXT:   %{{.*}} = llvm.atomicrmw sub %[[ARG3]], %[[ARG0]] monotonic : !llvm.ptr, i32
// CHECK-NEXT:   %{{.*}} = llvm.atomicrmw max %[[ARG3]], %[[ARG0]] monotonic : !llvm.ptr, i32
// CHECK-NEXT:   %{{.*}} = llvm.atomicrmw min %[[ARG3]], %[[ARG0]] monotonic : !llvm.ptr, i32
// CHECK-NEXT:   %{{.*}} = llvm.atomicrmw umax %[[ARG3]], %[[ARG0]] monotonic : !llvm.ptr, i32
// CHECK-NEXT:   %{{.*}} = llvm.atomicrmw umin %[[ARG3]], %[[ARG0]] monotonic : !llvm.ptr, i32
// CHECK-NEXT:   %{{.*}} = llvm.atomicrmw xchg %[[ARG3]], %[[ARG0]] monotonic : !llvm.ptr, i32
// CHECK-NEXT:   %[[V10:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.atomicrmw add %[[ARG3]], %[[V10]] release : !llvm.ptr, i32
// CHECK-NEXT:   %[[V12:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %{{.*}} = llvm.atomicrmw sub %[[ARG3]], %[[V12]] release : !llvm.ptr, i32
// CHECK-NEXT:   %[[V14:.*]] = llvm.cmpxchg %[[ARG3]], %[[ARG1]], %[[ARG0]] acq_rel acquire : !llvm.ptr, i32
// CHECK-NEXT:   %{{.*}} = llvm.extractvalue %[[V14]][0] : !llvm.struct<(i32, i1)> 
// CHECK-NEXT:   %[[V16:.*]] = llvm.cmpxchg %[[ARG3]], %[[ARG1]], %[[ARG0]] acq_rel acquire : !llvm.ptr, i32
// CHECK-NEXT:   %{{.*}} = llvm.extractvalue %[[V16]][0] : !llvm.struct<(i32, i1)> 
// CHECK-NEXT:   %{{.*}} = llvm.atomicrmw fadd %[[ARG4]], %[[ARG2]] seq_cst : !llvm.ptr, f32
// CHECK-NEXT:   llvm.return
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

// CHECK-LABEL: llvm.func @barriers() {
// CHECK-NEXT:   %[[V0:.*]] = llvm.mlir.constant(2 : i32) : i32
// CHECK-NEXT:   %[[V1:.*]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   %[[V2:.*]] = llvm.mlir.constant(264 : i32) : i32
// CHECK-NEXT:   llvm.call spir_funccc @_Z22__spirv_ControlBarrieriii(%[[V0]], %[[V1]], %[[V2]]) {convergent, no_unwind, will_return} : (i32, i32, i32) -> ()
// CHECK-NEXT:   llvm.fence acquire
// CHECK-NEXT:   %[[V3:.*]] = llvm.mlir.constant(2 : i32) : i32
// CHECK-NEXT:   %[[V4:.*]] = llvm.mlir.constant(2 : i32) : i32
// CHECK-NEXT:   %[[V5:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   llvm.call spir_funccc @_Z33__spirv_ControlBarrierArriveINTELiii(%[[V3]], %[[V4]], %[[V5]]) {convergent, no_unwind, will_return} : (i32, i32, i32) -> ()
// CHECK-NEXT:   %[[V6:.*]] = llvm.mlir.constant(2 : i32) : i32
// CHECK-NEXT:   %[[V7:.*]] = llvm.mlir.constant(2 : i32) : i32
// CHECK-NEXT:   %[[V8:.*]] = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT:   llvm.call spir_funccc @_Z31__spirv_ControlBarrierWaitINTELiii(%[[V6]], %[[V7]], %[[V8]]) {convergent, no_unwind, will_return} : (i32, i32, i32) -> ()
// CHECK-NEXT:   llvm.return
// CHECK-NEXT: }
spirv.func @barriers() "None" {
  spirv.ControlBarrier <Workgroup>, <Device>, <AcquireRelease|WorkgroupMemory>
  spirv.MemoryBarrier <Device>, <Acquire|UniformMemory>
  spirv.INTEL.ControlBarrierArrive <Workgroup> <Workgroup> <None>
  spirv.INTEL.ControlBarrierWait <Workgroup> <Workgroup> <None>
  spirv.Return
}
