// RUN: spv-opt --allow-unregistered-dialect --canonicalize %s | FileCheck %s
// RUN: not spv-opt %s 2>&1 | FileCheck %s --check-prefix=REFUSED
// RUN: echo 'linalg.fill' | not spv-opt 2>&1 | FileCheck %s --check-prefix=LINALG
// RUN: echo '"linalg.fill"() : () -> ()' | not spv-opt 2>&1 | FileCheck %s --check-prefix=LINALG
// RUN: echo 'func.func @f() { "linalg.fill"() : () -> () return }' \
// RUN:   | not spv-opt --allow-unregistered-dialect --convert-to-spirv 2>&1 | FileCheck %s --check-prefix=LINALG
// RUN: echo '"a.b"() {x = #gpu.mask<none>} : () -> ()' | not spv-opt --allow-unregistered-dialect
// NO-UPDATE: four kinds of outcome

// REFUSED: error: unregistered operation 'tensor.rank' {{.*}}; run `mlir-opt --one-shot-bufferize{{.*}}` first
// REFUSED: note: spv-opt has only a part of the 'tensor' dialect
// LINALG:  error: {{.*}}; run `mlir-opt {{.*}} --convert-linalg-to-parallel-loops` first

// CHECK: "tensor.rank"(%arg0) : (tensor<4xf32>) -> index
// CHECK: "gpu.create_dn_tensor"({{.*}}) <{mode = #gpu<mat_transpose_mode TRANSPOSE>}> {{.*}} -> !gpu.sparse.dntensor_handle
// CHECK: "llvm.intr.trap"() {hint = #llvm.loop_annotation<mustProgress = true>}
// CHECK: "tensor.parallel_insert_slice"
func.func @f(%t: tensor<4xf32>, %m: memref<4xf32>) -> tensor<4xf32> {
  %rank = "tensor.rank"(%t) : (tensor<4xf32>) -> index
  %h = "gpu.create_dn_tensor"(%m, %rank) <{mode = #gpu<mat_transpose_mode TRANSPOSE>}> : (memref<4xf32>, index) -> !gpu.sparse.dntensor_handle
  "llvm.intr.trap"() {hint = #llvm.loop_annotation<mustProgress = true>} : () -> ()
  %r = scf.forall (%i) in (4) shared_outs(%o = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {
      "tensor.parallel_insert_slice"(%t, %o) : (tensor<4xf32>, tensor<4xf32>) -> ()
    }
  }
  return %r : tensor<4xf32>
}
