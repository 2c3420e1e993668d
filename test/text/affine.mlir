// RUN: spv-opt --allow-unregistered-dialect --split-input-file %s | FileCheck %s

// CHECK: #map = affine_map<() -> ()>
// CHECK-NEXT: #map1 = affine_map<(d0, d1)[s0] -> (d0 mod s0, -d1, -(d0 + d1), 3)>
// CHECK-NEXT: #map2 = affine_map<(d0, d1)[s0] -> (d0 + s0 + 2 + d0, d0 + d1, d0 + 3, d0 * 5, 0)>
// CHECK-NEXT: #map3 = affine_map<(d0, d1)[s0] -> (d0 - d1, d0 - 2, d0 - d1 * 3, d0 - (d1 + s0), (d0 * s0) * 6, 0)>
// CHECK-NEXT: #map4 = affine_map<(d0, d1) -> (-4, -3, 1, d0, d0 mod 0)>
// CHECK-NEXT: #map5 = affine_map<(d0, d1) -> (d0 * 2, d0 * -3, d0 + d1 floordiv 4)>
// CHECK-NEXT: #map6 = affine_map<(d0, d1) -> (0, d1 mod 4, d0 mod 4, d0 mod 2)>
// CHECK-NEXT: #map7 = affine_map<(d0, d1)[s0] -> (d0 mod 4, d0 mod s0)>
// CHECK-NEXT: #map8 = affine_map<(d0, d1) -> (d0 * 64 + d1 mod 4)>
// CHECK-NEXT: #map9 = affine_map<() -> (9223372036854775807 + 1, 9223372036854775807 * 2)>
// CHECK-NEXT: module {
// CHECK-NEXT:   "t.op"() {a = #map, b = #map1} : () -> ()
// CHECK-NEXT:   "t.op"() {a = #map2} : () -> ()
// CHECK-NEXT:   "t.op"() {a = #map3} : () -> ()
// CHECK-NEXT:   "t.op"() {a = #map4} : () -> ()
// CHECK-NEXT:   "t.op"() {a = #map5} : () -> ()
// CHECK-NEXT:   "t.op"() {a = #map6} : () -> ()
// CHECK-NEXT:   "t.op"() {a = #map7} : () -> ()
// CHECK-NEXT:   "t.op"() {a = #map8} : () -> ()
// CHECK-NEXT:   "t.op"() {a = #map9} : () -> ()
// CHECK-NEXT: }
"t.op"() {a = affine_map<() -> ()>, b = affine_map<(mod, i32)[n] -> (mod mod n, -i32, -(mod + i32), 3)>} : () -> ()
// Sums put dims first and constants last, and merge neighbouring multiples.
"t.op"() {a = affine_map<(i, j)[n] -> (n + 2 + i * 1 + i, j + i, 1 + i + 2, i * 2 + i * 3, i - i)>} : () -> ()
"t.op"() {a = affine_map<(i, j)[n] -> (i - j, i - 2, i - 3 * j, i - (j + n), 2 * i * n * 3, i * 0)>} : () -> ()
"t.op"() {a = affine_map<(i, j) -> (-7 floordiv 2, -7 ceildiv 2, -7 mod 2, i floordiv 1, i mod 0)>} : () -> ()
"t.op"() {a = affine_map<(i, j) -> (i * 6 floordiv 3, i * 6 ceildiv -2, (i * 4 + j) floordiv 4)>} : () -> ()
"t.op"() {a = affine_map<(i, j) -> (i * 8 mod 4, (i * 4 + j) mod 4, (i + 8) mod 4, i mod 8 mod 2)>} : () -> ()
"t.op"() {a = affine_map<(i, j)[n] -> (i - (i floordiv 4) * 4, i - (i floordiv n) * n)>} : () -> ()
"t.op"() {a = affine_map<(i, j) -> (i * 64 + j - (j floordiv 4) * 4)>} : () -> ()
// What would overflow stays as written.
"t.op"() {a = affine_map<() -> (9223372036854775807 + 1, 9223372036854775807 * 2)>} : () -> ()

// -----

// CHECK: #set = affine_set<(d0)[s0] : (d0 - 1 >= 0, -d0 + s0 >= 0, d0 - s0 * 2 == 0)>
// CHECK-NEXT: #set1 = affine_set<(d0) : (0 == 0)>
// CHECK-NEXT: module {
// CHECK-NEXT:   "t.op"() {a = #set, b = #set1} : () -> ()
// CHECK-NEXT: }
"t.op"() {a = affine_set<(i)[n] : (i >= 1, i <= n, i == n * 2)>, b = affine_set<(i) : ()>} : () -> ()
