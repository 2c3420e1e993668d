// RUN: spv-opt --split-input-file --mlir-print-debuginfo --mlir-print-local-scope %s | FileCheck %s
// NO-UPDATE: updating would mask the file positions

// CHECK: } loc("{{.*}}implicit_module.mlir":0:0)

// CHECK: } loc("{{.*}}implicit_module.mlir":[[@LINE+1]]:9)
// -----
