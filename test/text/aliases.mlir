// RUN: spv-opt --allow-unregistered-dialect %s | FileCheck %s
// RUN: spv-opt --allow-unregistered-dialect --mlir-print-local-scope %s | FileCheck %s --check-prefix=LOCAL

// CHECK: !tuple = tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1>
// CHECK-NEXT: #distinct = distinct[0]<2 : i64>
// CHECK-NEXT: #loc = loc("inner")
// CHECK-NEXT: #map = affine_map<(d0) -> (d0 + 1)>
// CHECK-NEXT: #map1 = affine_map<() -> (0)>
// CHECK-NEXT: #set = affine_set<(d0) : (d0 >= 0)>
// CHECK-NEXT: #loc1 = loc("outer"(#loc))
// CHECK-NEXT: #distinct1 = distinct[1]<[#map, 3 : i8]>
// CHECK-NEXT: module {
// CHECK-NEXT:   %{{.*}} = "t.op"() {a = #set, b = #map1} : () -> memref<4xi1, #map>
// CHECK-NEXT:   "t.op"() {a = #distinct1, b = #distinct, c = !tuple} : () -> ()
// CHECK-NEXT:   "t.op"() {a = #loc1} : () -> ()
// CHECK-NEXT: }
// LOCAL: module {
// LOCAL-NEXT:   %{{.*}} = "t.op"() {a = affine_set<(d0) : (d0 >= 0)>, b = affine_map<() -> (0)>} : () -> memref<4xi1, affine_map<(d0) -> (d0 + 1)>>
// LOCAL-NEXT:   "t.op"() {a = distinct[0]<[affine_map<(d0) -> (d0 + 1)>, 3 : i8]>, b = distinct[1]<2 : i64>, c = tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1>} : () -> ()
// LOCAL-NEXT:   "t.op"() {a = loc("outer"("inner"))} : () -> ()
// LOCAL-NEXT: }
#shift = affine_map<(i) -> (i + 1)>
#unused = affine_map<(i) -> (i + 2)>
#number = 3 : i8
!b = i1
!buffer = memref<4x!b, #shift>
!long = tuple<!b, !b, !b, !b, !b, !b, !b, !b, !b, !b, !b, !b, !b, !b, !b, !b, !b>

// Types are visited before attributes, and an alias is defined after those that it holds.
%0 = "t.op"() {a = affine_set<(i) : (i >= 0)>, b = affine_map<() -> (0)>} : () -> !buffer
"t.op"() {a = distinct[0]<[#shift, #number]>, b = distinct[1]<2>, c = !long} : () -> ()
"t.op"() {a = loc("outer"("inner"))} : () -> ()
