// RUN: spv-opt --convert-scf-to-spirv %s -o %t.mlir
// RUN: not grep -E 'scf\.' %t.mlir

!buffer = memref<2x3xindex, #spirv.storage_class<StorageBuffer>>
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} {
  // RUN: spv-run %t.mlir --entry parallel --input 4 | FileCheck %s --check-prefix=SUM
  // RUN: spv-run %t.mlir --entry parallel --input 0 | FileCheck %s --check-prefix=EMPTY
  // SUM: result 0: [37, 9]
  // EMPTY: result 0: [1, 0]
  func.func @parallel(%n: index) -> (index, index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %r:2 = scf.parallel (%i, %j) = (%c0, %c1) to (%n, %n) step (%c1, %c1) init (%c1, %c0) -> (index, index) {
      %product = arith.muli %i, %j : index
      scf.reduce(%product, %product : index, index) {
      ^bb0(%a: index, %b: index):
        %sum = arith.addi %a, %b : index
        scf.reduce.return %sum : index
      }, {
      ^bb0(%a: index, %b: index):
        %larger = arith.maxui %a, %b : index
        scf.reduce.return %larger : index
      }
    }
    return %r#0, %r#1 : index, index
  }

  // RUN: spv-run %t.mlir --entry forall --input zeros --input 3 | FileCheck %s --check-prefix=FORALL
  // FORALL: argument 0: [3, 0, 5, 4, 0, 6]
  func.func @forall(%out: !buffer, %n: index) {
    scf.forall (%i, %j) = (0, 0) to (2, %n) step (1, 2) {
      %sum = arith.addi %i, %j : index
      %value = arith.addi %sum, %n : index
      memref.store %value, %out[%i, %j] : !buffer
    }
    return
  }
}
