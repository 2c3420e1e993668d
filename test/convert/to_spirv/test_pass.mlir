// RUN: spv-opt --test-convert-to-spirv %s | FileCheck %s
// RUN: spv-opt --test-convert-to-spirv="convert-gpu-modules nest-in-gpu-module run-signature-conversion=false run-vector-unrolling=false" %s | FileCheck %s --check-prefix=NESTED

// NO-UPDATE: only the outline matters
// CHECK: spirv.func @negate(%{{.*}}: vector<3xf32>, %{{.*}}: vector<3xf32>)
// CHECK-COUNT-2: spirv.FNegate {{.*}} : vector<3xf32>
// CHECK-NOT: gpu.module
// CHECK: spirv.module @__spv__kernels
// NESTED: arith.negf {{.*}} : vector<6xf32>
// NESTED: gpu.module @kernels
// NESTED-NEXT: spirv.module @__spv__kernels
// NESTED: gpu.func @main
func.func @negate(%v: vector<6xf32>) -> f32 {
  %0 = arith.negf %v : vector<6xf32>
  %1 = vector.reduction <mul>, %0 : vector<6xf32> into f32
  return %1 : f32
}
gpu.module @kernels {
  gpu.func @main() kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>} {
    gpu.return
  }
}
