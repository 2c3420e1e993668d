// RUN: spv-opt --convert-gpu-to-spirv %s | FileCheck %s --check-prefixes=CHECK,I32
// RUN: spv-opt --convert-gpu-to-spirv=use-64bit-index %s | FileCheck %s --check-prefixes=CHECK,I64

module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int64, GroupNonUniform], []>, #spirv.resource_limits<>>} {
  // CHECK-LABEL: spirv.module @__spv__kernels Logical GLSL450 {
  // CHECK-NEXT:   spirv.GlobalVariable @__builtin__WorkgroupSize__ built_in("WorkgroupSize") : !spirv.ptr<vector<3xi32>, Input>
  // CHECK-NEXT:   spirv.GlobalVariable @__builtin__SubgroupSize__ built_in("SubgroupSize") : !spirv.ptr<i32, Input>
  // CHECK-NEXT:   spirv.GlobalVariable @__builtin__NumSubgroups__ built_in("NumSubgroups") : !spirv.ptr<i32, Input>
  // CHECK-NEXT:   spirv.GlobalVariable @__builtin__SubgroupId__ built_in("SubgroupId") : !spirv.ptr<i32, Input>
  // CHECK-NEXT:   spirv.GlobalVariable @__builtin__SubgroupLocalInvocationId__ built_in("SubgroupLocalInvocationId") : !spirv.ptr<i32, Input>
  // CHECK-NEXT:   spirv.GlobalVariable @__builtin__NumWorkgroups__ built_in("NumWorkgroups") : !spirv.ptr<vector<3xi32>, Input>
  // CHECK-NEXT:   spirv.GlobalVariable @__builtin__GlobalInvocationId__ built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
  // CHECK-NEXT:   spirv.GlobalVariable @__builtin__WorkgroupId__ built_in("WorkgroupId") : !spirv.ptr<vector<3xi32>, Input>
  // CHECK-NEXT:   spirv.GlobalVariable @__builtin__LocalInvocationId__ built_in("LocalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
  gpu.module @kernels {
    // I32-LABEL: spirv.func @ids() "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 4, 2]>, workgroup_attributions = 0 : i64} {
    // I32-NEXT:   %[[__BUILTIN__LOCALINVOCATIONID___ADDR:.*]] = spirv.mlir.addressof @__builtin__LocalInvocationId__ : !spirv.ptr<vector<3xi32>, Input>
    // I32-NEXT:   %[[V0:.*]] = spirv.Load "Input" %[[__BUILTIN__LOCALINVOCATIONID___ADDR]] : vector<3xi32>
    // I32-NEXT:   %{{.*}} = spirv.CompositeExtract %[[V0]][0 : i32] : vector<3xi32>
    // I32-NEXT:   %[[__BUILTIN__LOCALINVOCATIONID___ADDR_0:.*]] = spirv.mlir.addressof @__builtin__LocalInvocationId__ : !spirv.ptr<vector<3xi32>, Input>
    // I32-NEXT:   %[[V2:.*]] = spirv.Load "Input" %[[__BUILTIN__LOCALINVOCATIONID___ADDR_0]] : vector<3xi32>
    // I32-NEXT:   %{{.*}} = spirv.CompositeExtract %[[V2]][1 : i32] : vector<3xi32>
    // I32-NEXT:   %[[__BUILTIN__WORKGROUPID___ADDR:.*]] = spirv.mlir.addressof @__builtin__WorkgroupId__ : !spirv.ptr<vector<3xi32>, Input>
    // I32-NEXT:   %[[V4:.*]] = spirv.Load "Input" %[[__BUILTIN__WORKGROUPID___ADDR]] : vector<3xi32>
    // I32-NEXT:   %{{.*}} = spirv.CompositeExtract %[[V4]][2 : i32] : vector<3xi32>
    // I32-NEXT:   %[[__BUILTIN__GLOBALINVOCATIONID___ADDR:.*]] = spirv.mlir.addressof @__builtin__GlobalInvocationId__ : !spirv.ptr<vector<3xi32>, Input>
    // I32-NEXT:   %[[V6:.*]] = spirv.Load "Input" %[[__BUILTIN__GLOBALINVOCATIONID___ADDR]] : vector<3xi32>
    // I32-NEXT:   %{{.*}} = spirv.CompositeExtract %[[V6]][1 : i32] : vector<3xi32>
    // I32-NEXT:   %[[__BUILTIN__NUMWORKGROUPS___ADDR:.*]] = spirv.mlir.addressof @__builtin__NumWorkgroups__ : !spirv.ptr<vector<3xi32>, Input>
    // I32-NEXT:   %[[V8:.*]] = spirv.Load "Input" %[[__BUILTIN__NUMWORKGROUPS___ADDR]] : vector<3xi32>
    // I32-NEXT:   %{{.*}} = spirv.CompositeExtract %[[V8]][0 : i32] : vector<3xi32>
    // I32-NEXT:   %{{.*}} = spirv.Constant 4 : i32
    // I32-NEXT:   %[[__BUILTIN__SUBGROUPLOCALINVOCATIONID___ADDR:.*]] = spirv.mlir.addressof @__builtin__SubgroupLocalInvocationId__ : !spirv.ptr<i32, Input>
    // I32-NEXT:   %{{.*}} = spirv.Load "Input" %[[__BUILTIN__SUBGROUPLOCALINVOCATIONID___ADDR]] : i32
    // I32-NEXT:   %[[__BUILTIN__SUBGROUPID___ADDR:.*]] = spirv.mlir.addressof @__builtin__SubgroupId__ : !spirv.ptr<i32, Input>
    // I32-NEXT:   %{{.*}} = spirv.Load "Input" %[[__BUILTIN__SUBGROUPID___ADDR]] : i32
    // I32-NEXT:   %[[__BUILTIN__NUMSUBGROUPS___ADDR:.*]] = spirv.mlir.addressof @__builtin__NumSubgroups__ : !spirv.ptr<i32, Input>
    // I32-NEXT:   %{{.*}} = spirv.Load "Input" %[[__BUILTIN__NUMSUBGROUPS___ADDR]] : i32
    // I32-NEXT:   %[[__BUILTIN__SUBGROUPSIZE___ADDR:.*]] = spirv.mlir.addressof @__builtin__SubgroupSize__ : !spirv.ptr<i32, Input>
    // I32-NEXT:   %{{.*}} = spirv.Load "Input" %[[__BUILTIN__SUBGROUPSIZE___ADDR]] : i32
    // I32-NEXT:   spirv.Return
    // I32-NEXT: }
    // I64-LABEL: spirv.func @ids() "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 4, 2]>, workgroup_attributions = 0 : i64} {
    // I64-NEXT:   %[[__BUILTIN__LOCALINVOCATIONID___ADDR:.*]] = spirv.mlir.addressof @__builtin__LocalInvocationId__ : !spirv.ptr<vector<3xi32>, Input>
    // I64-NEXT:   %[[V0:.*]] = spirv.Load "Input" %[[__BUILTIN__LOCALINVOCATIONID___ADDR]] : vector<3xi32>
    // I64-NEXT:   %[[V1:.*]] = spirv.CompositeExtract %[[V0]][0 : i32] : vector<3xi32>
    // I64-NEXT:   %{{.*}} = spirv.UConvert %[[V1]] : i32 to i64
    // I64-NEXT:   %[[__BUILTIN__LOCALINVOCATIONID___ADDR_0:.*]] = spirv.mlir.addressof @__builtin__LocalInvocationId__ : !spirv.ptr<vector<3xi32>, Input>
    // I64-NEXT:   %[[V3:.*]] = spirv.Load "Input" %[[__BUILTIN__LOCALINVOCATIONID___ADDR_0]] : vector<3xi32>
    // I64-NEXT:   %[[V4:.*]] = spirv.CompositeExtract %[[V3]][1 : i32] : vector<3xi32>
    // I64-NEXT:   %{{.*}} = spirv.UConvert %[[V4]] : i32 to i64
    // I64-NEXT:   %[[__BUILTIN__WORKGROUPID___ADDR:.*]] = spirv.mlir.addressof @__builtin__WorkgroupId__ : !spirv.ptr<vector<3xi32>, Input>
    // I64-NEXT:   %[[V6:.*]] = spirv.Load "Input" %[[__BUILTIN__WORKGROUPID___ADDR]] : vector<3xi32>
    // I64-NEXT:   %[[V7:.*]] = spirv.CompositeExtract %[[V6]][2 : i32] : vector<3xi32>
    // I64-NEXT:   %{{.*}} = spirv.UConvert %[[V7]] : i32 to i64
    // I64-NEXT:   %[[__BUILTIN__GLOBALINVOCATIONID___ADDR:.*]] = spirv.mlir.addressof @__builtin__GlobalInvocationId__ : !spirv.ptr<vector<3xi32>, Input>
    // I64-NEXT:   %[[V9:.*]] = spirv.Load "Input" %[[__BUILTIN__GLOBALINVOCATIONID___ADDR]] : vector<3xi32>
    // I64-NEXT:   %[[V10:.*]] = spirv.CompositeExtract %[[V9]][1 : i32] : vector<3xi32>
    // I64-NEXT:   %{{.*}} = spirv.UConvert %[[V10]] : i32 to i64
    // I64-NEXT:   %[[__BUILTIN__NUMWORKGROUPS___ADDR:.*]] = spirv.mlir.addressof @__builtin__NumWorkgroups__ : !spirv.ptr<vector<3xi32>, Input>
    // I64-NEXT:   %[[V12:.*]] = spirv.Load "Input" %[[__BUILTIN__NUMWORKGROUPS___ADDR]] : vector<3xi32>
    // I64-NEXT:   %[[V13:.*]] = spirv.CompositeExtract %[[V12]][0 : i32] : vector<3xi32>
    // I64-NEXT:   %{{.*}} = spirv.UConvert %[[V13]] : i32 to i64
    // I64-NEXT:   %{{.*}} = spirv.Constant 4 : i64
    // I64-NEXT:   %[[__BUILTIN__SUBGROUPLOCALINVOCATIONID___ADDR:.*]] = spirv.mlir.addressof @__builtin__SubgroupLocalInvocationId__ : !spirv.ptr<i32, Input>
    // I64-NEXT:   %[[V15:.*]] = spirv.Load "Input" %[[__BUILTIN__SUBGROUPLOCALINVOCATIONID___ADDR]] : i32
    // I64-NEXT:   %{{.*}} = spirv.UConvert %[[V15]] : i32 to i64
    // I64-NEXT:   %[[__BUILTIN__SUBGROUPID___ADDR:.*]] = spirv.mlir.addressof @__builtin__SubgroupId__ : !spirv.ptr<i32, Input>
    // I64-NEXT:   %[[V17:.*]] = spirv.Load "Input" %[[__BUILTIN__SUBGROUPID___ADDR]] : i32
    // I64-NEXT:   %{{.*}} = spirv.UConvert %[[V17]] : i32 to i64
    // I64-NEXT:   %[[__BUILTIN__NUMSUBGROUPS___ADDR:.*]] = spirv.mlir.addressof @__builtin__NumSubgroups__ : !spirv.ptr<i32, Input>
    // I64-NEXT:   %[[V19:.*]] = spirv.Load "Input" %[[__BUILTIN__NUMSUBGROUPS___ADDR]] : i32
    // I64-NEXT:   %{{.*}} = spirv.UConvert %[[V19]] : i32 to i64
    // I64-NEXT:   %[[__BUILTIN__SUBGROUPSIZE___ADDR:.*]] = spirv.mlir.addressof @__builtin__SubgroupSize__ : !spirv.ptr<i32, Input>
    // I64-NEXT:   %[[V21:.*]] = spirv.Load "Input" %[[__BUILTIN__SUBGROUPSIZE___ADDR]] : i32
    // I64-NEXT:   %{{.*}} = spirv.UConvert %[[V21]] : i32 to i64
    // I64-NEXT:   spirv.Return
    // I64-NEXT: }
    gpu.func @ids() kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 4, 2]>} {
      %0 = gpu.thread_id x
      %1 = gpu.thread_id y
      %2 = gpu.block_id z
      %3 = gpu.global_id y
      %4 = gpu.grid_dim x
      %5 = gpu.block_dim y
      %6 = gpu.lane_id
      %7 = gpu.subgroup_id : index
      %8 = gpu.num_subgroups : index
      %9 = gpu.subgroup_size : index
      gpu.return
    }
    // I32-LABEL: spirv.func @size_unknown() -> i32 "None" {
    // I32-NEXT:   %[[__BUILTIN__WORKGROUPSIZE___ADDR:.*]] = spirv.mlir.addressof @__builtin__WorkgroupSize__ : !spirv.ptr<vector<3xi32>, Input>
    // I32-NEXT:   %[[V0:.*]] = spirv.Load "Input" %[[__BUILTIN__WORKGROUPSIZE___ADDR]] : vector<3xi32>
    // I32-NEXT:   %[[V1:.*]] = spirv.CompositeExtract %[[V0]][2 : i32] : vector<3xi32>
    // I32-NEXT:   spirv.ReturnValue %[[V1]] : i32
    // I32-NEXT: }
    // I32-NEXT: }
    // I64-LABEL: spirv.func @size_unknown() -> i64 "None" {
    // I64-NEXT:   %[[__BUILTIN__WORKGROUPSIZE___ADDR:.*]] = spirv.mlir.addressof @__builtin__WorkgroupSize__ : !spirv.ptr<vector<3xi32>, Input>
    // I64-NEXT:   %[[V0:.*]] = spirv.Load "Input" %[[__BUILTIN__WORKGROUPSIZE___ADDR]] : vector<3xi32>
    // I64-NEXT:   %[[V1:.*]] = spirv.CompositeExtract %[[V0]][2 : i32] : vector<3xi32>
    // I64-NEXT:   %[[V2:.*]] = spirv.UConvert %[[V1]] : i32 to i64
    // I64-NEXT:   spirv.ReturnValue %[[V2]] : i64
    // I64-NEXT: }
    // I64-NEXT: }
    // CHECK-LABEL: gpu.module @kernels
    func.func @size_unknown() -> index {
      %0 = gpu.block_dim z
      return %0 : index
    }
  }
}
