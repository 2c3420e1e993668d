// What cannot be expressed stays as it is, and the trace says why.
// RUN: spv-opt --convert-scf-to-spirv --trace-patterns %s -o %t 2>&1 | FileCheck %s
// RUN: not grep spirv.mlir %t

func.func @f(%p: i1, %i: index, %t: tensor<2xf32>) {
  // CHECK: the counter is an i1
  scf.for unsigned %k = %p to %p step %p : i1 {
  }
  // CHECK: case 4294967296 does not fit in an index of 32 bits
  // CHECK: 'scf.index_switch' around it was not converted
  scf.index_switch %i
  case 4294967296 {
    scf.yield
  }
  default {
  }
  // CHECK: it is mapped to processors
  scf.forall (%k) in (4) {
  } {mapping = [#gpu.thread<x>]}
  // CHECK: it has tensor results
  %same = scf.forall (%k) in (4) shared_outs(%shared = %t) -> tensor<2xf32> {
    scf.forall.in_parallel {
    }
  }
  // CHECK: it is not one block that yields
  scf.execute_region {
    cf.br ^next
  ^next:
    scf.yield
  }
  // CHECK: the type 'i64' needs the capability Int64
  %wide = scf.if %p -> i64 {
    %0 = ub.poison : i64
    scf.yield %0 : i64
  } else {
    %0 = ub.poison : i64
    scf.yield %0 : i64
  }
  return
}
