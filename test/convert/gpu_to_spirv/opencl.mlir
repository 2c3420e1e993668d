// The spirv.module lies inside the gpu.module, which keeps only the signatures.
// RUN: spv-opt --convert-gpu-to-spirv=workgroup-size=8 %s | FileCheck %s --check-prefixes=CHECK,RIGHT
// RUN: spv-opt --convert-gpu-to-spirv=workgroup-size=8 --bug-compatible %s | FileCheck %s --check-prefixes=CHECK,MLIR
// NO-UPDATE: what matters is inside the gpu.module

// CHECK: gpu.module @opencl
// CHECK-NEXT: spirv.module @__spv__opencl Physical32 OpenCL
gpu.module @opencl [#spirv.target_env<#spirv.vce<v1.3, [Kernel, Addresses, Groups, Int8], []>, #spirv.resource_limits<>>] {
  // CHECK: spirv.SpecConstantComposite @printfMsg0_scc (@printfMsg0_sc0, @printfMsg0_sc1, @printfMsg0_sc2) : !spirv.array<3 x i8>
  // CHECK: spirv.GlobalVariable @printfMsg0 initializer(@printfMsg0_scc)
  // CHECK: spirv.func @kernel(%[[I:.*]]: i32, %[[X:.*]]: f32) "None"
  gpu.func @kernel(%i: i32, %x: f32) kernel {
    // CHECK: spirv.CL.printf %{{.*}} %[[I]] :
    gpu.printf "%d", %i : i32
    // RIGHT-NEXT: <AcquireRelease|WorkgroupMemory|CrossWorkgroupMemory>
    // MLIR-NEXT: <AcquireRelease|WorkgroupMemory>
    gpu.barrier
    // CHECK-NEXT: spirv.GroupFAdd <Workgroup> <Reduce> %[[X]] : f32
    %0 = gpu.all_reduce add %x uniform {} : (f32) -> f32
    // CHECK-NEXT: spirv.GroupUMax <Subgroup> <Reduce> %[[I]] : i32
    %1 = gpu.subgroup_reduce maxui %i uniform : (i32) -> i32
    gpu.return
  }
  // CHECK: func.func @kernel(%{{.*}}: i32, %{{.*}}: f32) attributes {gpu.kernel} {
  // CHECK-NEXT: return
}
