// RUN: spv-opt --allow-unregistered-dialect --mlir-print-debuginfo %s | FileCheck %s
// RUN: spv-opt --allow-unregistered-dialect --mlir-print-debuginfo --mlir-print-local-scope %s | FileCheck %s --check-prefix=LOCAL
// NO-UPDATE: updating would mask the file positions

// CHECK: #loc5 = loc("early.c":1:2)
// CHECK-NEXT: #loc15 = loc("argument"(#loc5))
// CHECK-NEXT: module {
// CHECK-NEXT:   "t.op"() : () -> () loc(#loc1)
// CHECK-NEXT:   "t.op"() : () -> () loc(#loc2)
// CHECK-NEXT:   "t.op"() : () -> () loc(#loc3)
// CHECK-NEXT:   "t.op"() : () -> () loc(#loc4)
// CHECK-NEXT:   "t.op"() : () -> () loc(#loc16)
// CHECK-NEXT:   "t.op"() : () -> () loc(#loc13)
// CHECK-NEXT:   "t.op"() : () -> () loc(#loc9)
// CHECK-NEXT:   "t.op"() : () -> () loc(#loc14)
// CHECK-NEXT:   "t.op"() ({
// CHECK-NEXT:   ^bb0(%{{.*}}: i1 loc("argument"(#loc5))):
// CHECK-NEXT:     "t.op"() : () -> () loc(#loc11)
// CHECK-NEXT:   }) : () -> () loc(#loc10)
// CHECK-NEXT: } loc(#loc)
// CHECK-NEXT: #loc = loc("module")
// CHECK-NEXT: #loc1 = loc(unknown)
// CHECK-NEXT: #loc2 = loc("a.c":3:0)
// CHECK-NEXT: #loc3 = loc("a.c":3:4 to :9)
// CHECK-NEXT: #loc4 = loc("a.c":3:4 to 5:1)
// CHECK-NEXT: #loc6 = loc("caller")
// CHECK-NEXT: #loc7 = loc("x")
// CHECK-NEXT: #loc8 = loc("y")
// CHECK-NEXT: #loc9 = loc("alone")
// CHECK-NEXT: #loc10 = loc("holder")
// CHECK-NEXT: #loc11 = loc("late.c":7:8)
// CHECK-NEXT: #loc12 = loc("callee"(#loc5))
// CHECK-NEXT: #loc13 = loc(fused[#loc7, #loc8])
// CHECK-NEXT: #loc14 = loc(fused<"why">[#loc1])
// CHECK-NEXT: #loc16 = loc(callsite(#loc12 at #loc6))
// LOCAL: module {
// LOCAL-NEXT:   "t.op"() : () -> () loc(unknown)
// LOCAL-NEXT:   "t.op"() : () -> () loc("a.c":3:0)
// LOCAL-NEXT:   "t.op"() : () -> () loc("a.c":3:4 to :9)
// LOCAL-NEXT:   "t.op"() : () -> () loc("a.c":3:4 to 5:1)
// LOCAL-NEXT:   "t.op"() : () -> () loc(callsite("callee"("early.c":1:2) at "caller"))
// LOCAL-NEXT:   "t.op"() : () -> () loc(fused["x", "y"])
// LOCAL-NEXT:   "t.op"() : () -> () loc("alone")
// LOCAL-NEXT:   "t.op"() : () -> () loc(fused<"why">[unknown])
// LOCAL-NEXT:   "t.op"() ({
// LOCAL-NEXT:   ^bb0(%{{.*}}: i1 loc("argument"("early.c":1:2))):
// LOCAL-NEXT:     "t.op"() : () -> () loc("late.c":7:8)
// LOCAL-NEXT:   }) : () -> () loc("holder")
// LOCAL-NEXT: } loc("module")
#early = loc("early.c":1:2)
module {
  "t.op"() : () -> () loc(unknown)
  "t.op"() : () -> () loc("a.c":3)
  "t.op"() : () -> () loc("a.c":3:4 to :9)
  "t.op"() : () -> () loc("a.c":3:4 to 5:1)
  "t.op"() : () -> () loc(callsite("callee"(#early) at "caller"))
  "t.op"() : () -> () loc(fused["x", unknown, fused["y", "x"]])
  "t.op"() : () -> () loc(fused["alone"])
  "t.op"() : () -> () loc(fused<"why">[])
  "t.op"() ({
  ^entry(%a: i1 loc("argument"(#early))):
    "t.op"() : () -> () loc(#late)
  }) : () -> () loc("holder")
} loc("module")
#late = loc("late.c":7:8)
