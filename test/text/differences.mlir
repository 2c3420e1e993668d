// RUN: spv-opt --allow-unregistered-dialect --mlir-print-local-scope --split-input-file --verify-diagnostics %s | FileCheck %s
// RUN: not %bin/spv-opt --bug-compatible --allow-unregistered-dialect --mlir-print-local-scope --split-input-file %s 2>%t | FileCheck %s --check-prefix=MLIR
// RUN: FileCheck %s --check-prefix=REFUSED <%t
// NO-UPDATE: the modes differ in which inputs they accept

// CHECK: a = @"", b = affine_map<() -> ((-9223372036854775807 - 1))>
// MLIR: a = @<<INVALID EMPTY SYMBOL>>, b = affine_map<() -> (-9223372036854775808)>
"t.op"() {a = @"", b = affine_map<() -> (-9223372036854775807 - 1)>} : () -> ()

// -----

// CHECK: memref<4xf32, #x.space>
// REFUSED: error: unsupported memory space Attribute
"t.op"() {a = memref<4xf32, #x.space>} : () -> ()

// -----

// MLIR: a = #arith.overflow<nsw>}
// expected-error@+1 {{unexpected text at the end of a dialect's type or attribute}}
"t.op"() {a = #arith<overflow<nsw> junk>} : () -> ()
