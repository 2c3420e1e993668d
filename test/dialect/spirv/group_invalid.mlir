// RUN: spv-opt --split-input-file --verify-diagnostics %s

spirv.func @f() "None" {
  // expected-error @+1 {{expected at most one of these four memory constraints to be set: `Acquire`, `Release`,`AcquireRelease` or `SequentiallyConsistent`}}
  spirv.MemoryBarrier <Device>, <Acquire|Release>
  spirv.Return
}

// -----

spirv.func @f(%i: i32) "None" {
  // expected-error @+1 {{'pointer' must be any SPIR-V pointer type, but got 'i32'}}
  %0 = spirv.AtomicIIncrement <Device> <None> %i : i32
  spirv.Return
}

// -----

spirv.func @f(%i: i32) "None" {
  // expected-error @+1 {{execution scope must be 'Workgroup' or 'Subgroup'}}
  %0 = spirv.GroupIAdd <Device> <Reduce> %i : i32
  spirv.Return
}

// -----

spirv.func @f(%p: i1) "None" {
  // expected-error @+1 {{failed to verify that execution_scope must be Scope of value Subgroup}}
  %0 = spirv.GroupNonUniformAny <Workgroup> %p : i1
  spirv.Return
}

// -----

spirv.func @f(%x: f32, %i4: vector<4xi32>) "None" {
  // expected-error @+1 {{localid is a vector and can be with only  2 or 3 components, actual number is 4}}
  %0 = spirv.GroupBroadcast <Subgroup> %x, %i4 : f32, vector<4xi32>
  spirv.Return
}

// -----

spirv.func @f(%i: i32, %x: f32) "None" {
  // expected-error @+1 {{id must be the result of a constant op}}
  %0 = spirv.GroupNonUniformBroadcast <Subgroup> %x, %i : f32, i32
  spirv.Return
}

// -----

spirv.func @f(%x: f32, %si: si32) "None" {
  // expected-error @+1 {{second operand must be a singless/unsigned integer}}
  %0 = spirv.GroupNonUniformShuffle <Subgroup> %x, %si : f32, si32
  spirv.Return
}

// -----

spirv.func @f(%i: i32) "None" {
  // expected-error @+1 {{cluster size operand must be provided for 'ClusteredReduce' group operation}}
  %0 = spirv.GroupNonUniformIAdd <Subgroup> <ClusteredReduce> %i : i32 -> i32
  spirv.Return
}

// -----

spirv.func @f(%i: i32, %j: i32) "None" {
  // expected-error @+1 {{cluster size operand must come from a constant op}}
  %0 = spirv.GroupNonUniformIAdd <Subgroup> <ClusteredReduce> %i cluster_size(%j) : i32, i32 -> i32
  spirv.Return
}

// -----

spirv.func @f(%i: i32, %x: f32) "None" {
  %three = spirv.Constant 3 : i32
  // expected-error @+1 {{cluster size operand must be a power of two}}
  %0 = spirv.GroupNonUniformRotateKHR <Subgroup> %x, %i, cluster_size(%three) : f32, i32, i32 -> f32
  spirv.Return
}

// -----

spirv.func @f(%fp: !spirv.ptr<f32, Workgroup>) "None" {
  // expected-error @+1 {{mismatch in result type and pointer type}}
  %0 = spirv.INTEL.SubgroupBlockRead %fp : !spirv.ptr<f32, Workgroup> -> i32
  spirv.Return
}

// -----

spirv.func @f(%i: i32, %fp: !spirv.ptr<f32, Workgroup>) "None" {
  // expected-error @+1 {{payload must be a variable with a storage class of TaskPayloadWorkgroupEXT}}
  spirv.EXT.EmitMeshTasks %i, %i, %i, %fp : i32, i32, i32, !spirv.ptr<f32, Workgroup>
}
