// RUN: spv-opt --allow-unregistered-dialect --split-input-file %s | FileCheck %s

// CHECK: module {
// CHECK-NEXT:   "t.op"() {a = -1 : i8, b = 255 : ui8, c = -128 : si8, d = 9223372036854775807 : index, e = 0 : i0} : () -> ()
// CHECK-NEXT:   "t.op"() {a = true, b = true, c = -1 : si1, d = 1 : ui1, e = -9223372036854775808 : i64} : () -> ()
// CHECK-NEXT:   "t.op"() {a = 340282366920938463463374607431768211455 : ui128, b = -100000000000000000000000000000 : i200} : () -> ()
// CHECK-NEXT:   "t.op"() {a = [1, 1 : i32, 1.500000e+00, 1.500000e+00 : f32, 0x7FF0000000000000 : f64, unit, [], {}]} : () -> ()
// CHECK-NEXT: }
"t.op"() {a = 255 : i8, b = 255 : ui8, c = -128 : si8, d = 0x7fffffffffffffff : index, e = 0 : i0} : () -> ()
"t.op"() {a = true, b = 1 : i1, c = -1 : si1, d = 1 : ui1, e = -9223372036854775808} : () -> ()
"t.op"() {a = 0xffffffffffffffffffffffffffffffff : ui128, b = -100000000000000000000000000000 : i200} : () -> ()
"t.op"() {a = [1, 1 : i32, 1.5, 1.5 : f32, 0x7FF0000000000000 : f64, unit, [], {}]} : () -> ()

// -----

// CHECK: module {
// CHECK-NEXT:   "t.op"() {a = "tab\09 quote\22 slash\\ newline\0A \00\C3\A9 \C3\A9", b = "typed" : i8, c = "plain"} : () -> ()
// CHECK-NEXT:   "t.op"() {a = @f, b = @"with space"::@g::@h, c = @"1st"} : () -> ()
// CHECK-NEXT:   "t.op"() {B = 1 : i64, _$.0 = i1, "a b" = {x = {}, y}, z} : () -> ()
// CHECK-NEXT:   "t.op"() {a = [#x.plain, #x.body<[1]> : i8, #x<"quoted">, #x<a b>]} : () -> ()
// CHECK-NEXT: }
"t.op"() {a = "tab\t quote\" slash\\ newline\n \00\c3\a9 é", b = "typed" : i8, c = "plain" : none} : () -> ()
"t.op"() {a = @f, b = @"with space"::@g::@"h", c = @"1st"} : () -> ()
"t.op"() {z, B = 1, "a b" = {y = unit, x = {}}, _$.0 = i1} : () -> ()
"t.op"() {a = [#x.plain, #x.body<[1]> : i8, #x<"quoted">, #x<a b>]} : () -> ()

// -----

// CHECK: module {
// CHECK-NEXT:   "t.op"() {a = array<i1: true, false>, b = array<i8: -1, -128>, c = array<ui8: 255>, d = array<i64>} : () -> ()
// CHECK-NEXT:   "t.op"() {a = array<f32: 0.699999988, -0.000000e+00, 0x7FC00000>} : () -> ()
// CHECK-NEXT:   "t.op"() {a = array<i128: -1, 18446744073709551616>, b = array<f80: 1.500000e+00>, c = array<bf16: 3.140630e+00>} : () -> ()
// CHECK-NEXT: }
"t.op"() {a = array<i1: true, false>, b = array<i8: 255, -128>, c = array<ui8: 255>, d = array<i64>} : () -> ()
"t.op"() {a = array<f32: 0.7, -0.0, 0x7FC00000>} : () -> ()
"t.op"() {a = array<i128: -1, 18446744073709551616>, b = array<f80: 1.5>, c = array<bf16: 3.14>} : () -> ()

// -----

// Distinct attributes are renumbered in order of appearance.
// CHECK: #distinct = distinct[0]<1 : i64>
// CHECK-NEXT: #distinct1 = distinct[1]<1 : i64>
// CHECK-NEXT: module {
// CHECK-NEXT:   "t.op"() {a = #distinct, b = #distinct1, c = [#distinct, distinct[2]<>, distinct[3]<>]} : () -> ()
// CHECK-NEXT: }
"t.op"() {a = distinct[9]<1>, b = distinct[4]<1>, c = [distinct[9]<1>, distinct[7]<unit>, distinct[0]<>]} : () -> ()
