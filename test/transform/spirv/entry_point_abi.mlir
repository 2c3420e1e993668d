// RUN: spv-opt --test-spirv-entry-point-abi='workgroup-size=8,2 subgroup-size=4' %s | FileCheck %s

// CHECK-LABEL: gpu.module @kernels {
gpu.module @kernels {
  // CHECK-LABEL: gpu.func @without() kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 2, 1], subgroup_size = 4>} {
  // CHECK-NEXT:   gpu.return
  // CHECK-NEXT: }
  gpu.func @without() kernel { gpu.return }
  // CHECK-LABEL: gpu.func @with() kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<target_width = 16>} {
  // CHECK-NEXT:   gpu.return
  // CHECK-NEXT: }
  gpu.func @with() kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<target_width = 16>} { gpu.return }
  // CHECK-LABEL: gpu.func @helper() {
  // CHECK-NEXT:   gpu.return
  // CHECK-NEXT: }
  // CHECK-NEXT: }
  gpu.func @helper() { gpu.return }
}
