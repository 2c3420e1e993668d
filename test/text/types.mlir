// RUN: spv-opt --allow-unregistered-dialect --split-input-file %s | FileCheck %s

// CHECK: module {
// CHECK-NEXT:   "t.op"() {a = [i0, i1, si7, ui64, i16777215, index, none]} : () -> ()
// CHECK-NEXT:   "t.op"() {a = [f16, bf16, tf32, f32, f64, f80, f128, f8E5M2, f8E4M3, f8E4M3FN, f8E3M4]} : () -> ()
// CHECK-NEXT:   "t.op"() {a = [f8E5M2FNUZ, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E8M0FNU, f6E2M3FN, f6E3M2FN, f4E2M1FN]} : () -> ()
// CHECK-NEXT:   "t.op"() {a = [complex<f32>, complex<si8>, tuple<>, tuple<i1, tuple<f32>>]} : () -> ()
// CHECK-NEXT:   "t.op"() {a = [() -> (), (i1) -> i8, (i1, i8) -> (f32, f32), () -> (() -> i1)]} : () -> ()
// CHECK-NEXT: }
"t.op"() {a = [i0, i1, si7, ui64, i16777215, index, none]} : () -> ()
"t.op"() {a = [f16, bf16, tf32, f32, f64, f80, f128, f8E5M2, f8E4M3, f8E4M3FN, f8E3M4]} : () -> ()
"t.op"() {a = [f8E5M2FNUZ, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E8M0FNU, f6E2M3FN, f6E3M2FN, f4E2M1FN]} : () -> ()
"t.op"() {a = [complex<f32>, complex < si8 >, tuple<>, tuple<i1, tuple<f32>>]} : () -> ()
"t.op"() {a = [() -> (), (i1) -> (i8), (i1, i8) -> (f32, f32), () -> (() -> i1)]} : () -> ()

// -----

// CHECK: module {
// CHECK-NEXT:   "t.op"() {a = [vector<f32>, vector<4x2xindex>, vector<[4]x2x[8]xi1>]} : () -> ()
// CHECK-NEXT:   "t.op"() {a = [tensor<i8>, tensor<*xf32>, tensor<?x0x4xcomplex<f16>>, tensor<2xvector<2xi8>, "coded">]} : () -> ()
// CHECK-NEXT:   "t.op"() {a = [tensor<0xf32>, tensor<0x0xbf16>, tensor<9223372036854775807xi1, 3 : i64>]} : () -> ()
// CHECK-NEXT: }
"t.op"() {a = [vector<f32>, vector<4 x 2 x index>, vector<[4]x2x[8]xi1>]} : () -> ()
"t.op"() {a = [tensor<i8>, tensor<*xf32>, tensor<?x0x4xcomplex<f16>>, tensor<2xvector<2xi8>, "coded">]} : () -> ()
// A 0 before an x starts no hexadecimal number.
"t.op"() {a = [tensor<0xf32>, tensor<0x0xbf16>, tensor<9223372036854775807xi1, 3>]} : () -> ()

// -----

// CHECK: module {
// CHECK-NEXT:   "t.op"() {a = [memref<*xf32>, memref<*xf32, 3>, memref<?xmemref<2xi8>>, memref<1xi8, "fast">]} : () -> ()
// CHECK-NEXT:   "t.op"() {a = [memref<4xf32>, memref<4x4xf32, 2 : i32>]} : () -> ()
// CHECK-NEXT:   "t.op"() {a = [memref<f32, strided<[], offset: ?>>, memref<2x?xi8, strided<[?, -1]>, {b}>]} : () -> ()
// CHECK-NEXT: }
"t.op"() {a = [memref<*xf32>, memref<*xf32, 3>, memref<?xmemref<2xi8>>, memref<1xi8, "fast">]} : () -> ()
// The default memory space and layout vanish.
"t.op"() {a = [memref<4xf32, 0 : i8>, memref<4x4xf32, affine_map<(i, j) -> (i, j)>, 2 : i32>]} : () -> ()
"t.op"() {a = [memref<f32, strided<[], offset: ?>>, memref<2x?xi8, strided<[?, -1], offset: 0>, {b}>]} : () -> ()

// -----

// CHECK: module {
// CHECK-NEXT:   "t.op"() {a = [!x.plain, !x.body<a -> (b), [c], {"d>"}>, !x<"quoted">, !x.name<1>, !x<a b>, !x<>]} : () -> ()
// CHECK-NEXT:   "t.op"() {a = tensor<2x!x.y<1>>, b = tensor<2x!x.y<1>>, c = tensor<2x!x.y<1>, 1 : i64>} : () -> ()
// CHECK-NEXT: }
"t.op"() {a = [!x.plain, !x.body<a -> (b), [c], {"d>"}>, !x<"quoted">, !x<name<1>>, !x<a b>, !x<>]} : () -> ()
// The second spelling is remembered, and the third only starts like it.
"t.op"() {a = tensor<2x!x.y<1>>, b = tensor<2x!x.y<1>>, c = tensor<2x!x.y<1>, 1>} : () -> ()
