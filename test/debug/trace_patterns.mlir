// RUN: spv-opt --canonicalize --convert-math-to-spirv --convert-func-to-spirv --trace-patterns %s -o %t 2>&1 | FileCheck %s
// CHECK: step 1 [canonicalize] fold-arith.addf on 'arith.addf' at {{.*}}trace_patterns.mlir:[[#LINE:]]:11
// CHECK: step 2 [canonicalize] erase-dead-op on 'arith.constant' at {{.*}}:[[#LINE-1]]:11
// CHECK: step 3 [convert-math-to-spirv] math-{{.*}} on 'math.exp'
// CHECK: step 4 [convert-func-to-spirv] {{.*}} on 'func.func'
// CHECK: step 4.1 [convert-func-to-spirv] {{.*}} on 'func.return'

// RUN: spv-opt --canonicalize --pattern-stats %s -o %t 2>&1 | FileCheck %s --check-prefix=STATS
// RUN: spv-opt --canonicalize --pattern-stats=%t.stats %s -o %t && FileCheck %s --check-prefix=STATS < %t.stats
// STATS: applied declined undone pattern
// STATS-NEXT: 1 0 0 erase-dead-op
// STATS-NEXT: 1 0 0 fold-arith.addf

// Watching changes nothing.
// RUN: spv-opt --canonicalize --convert-math-to-spirv %s -o %t.plain
// RUN: spv-opt --canonicalize --convert-math-to-spirv --verify-each-step --trace-html=%t.html %s | diff - %t.plain

func.func @f(%x: f32) -> f32 {
  %zero = arith.constant -0.0 : f32
  %same = arith.addf %x, %zero : f32
  %power = math.exp %same : f32
  return %power : f32
}
