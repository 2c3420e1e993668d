// RUN: spv-opt --canonicalize %s | FileCheck %s
// RUN: spv-opt --convert-arith-to-spirv --verify-diagnostics %s

// CHECK: module {
// CHECK-NEXT:   %[[C2_I32:.*]] = arith.constant 2 : i32
// CHECK-NEXT:   %[[C1_I32:.*]] = arith.constant 1 : i32
// CHECK-NEXT:   %[[V0:.*]] = arith.addi %{{.*}}, %[[C1_I32]] : i32
// CHECK-NEXT:   %{{.*}} = arith.addi %[[V0]], %[[C1_I32]] : i32
// CHECK-NEXT:   "test.use"(%[[V0]], %[[C2_I32]]) : (i32, i32) -> ()
// CHECK-NEXT: }
// expected-error @+1 {{uses a value that depends on itself, which convert-arith-to-spirv cannot rewrite}}
%a = arith.addi %b, %one : i32
%b = arith.addi %a, %one : i32
%one = arith.constant 1 : i32
%two = arith.addi %one, %one : i32
"test.use"(%a, %two) : (i32, i32) -> ()
