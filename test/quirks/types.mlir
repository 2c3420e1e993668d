// RUN: spv-opt --convert-arith-to-spirv --convert-func-to-spirv %s | FileCheck %s
// RUN: spv-opt --convert-arith-to-spirv --convert-func-to-spirv %s --bug-compatible | FileCheck %s --check-prefix=MLIR

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader],
    [SPV_KHR_no_integer_wrap_decoration, SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} {
  // CHECK: spirv.IAdd %{{[^ ]*}}, %{{[^ ]*}} : i32
  // MLIR: spirv.IAdd {{.*}} {no_signed_wrap}
  func.func @narrow_sum(%a: i8, %b: i8) -> i8 {
    %sum = arith.addi %a, %b overflow<nsw> : i8
    return %sum : i8
  }

  // CHECK: vector<3xf32>, stride=16>
  // MLIR: vector<3xf32>, stride=12>
  func.func @points(%points: memref<2xvector<3xf32>, #spirv.storage_class<StorageBuffer>>) {
    return
  }

  // CHECK: func.func @eight_lanes(%{{.*}}: vector<8xi8>)
  // MLIR: spirv.func @eight_lanes(%{{.*}}: vector<8xi32>)
  func.func @eight_lanes(%bytes: vector<8xi8>) {
    return
  }
}
