// RUN: spv-opt --allow-unregistered-dialect --split-input-file %s | FileCheck %s

// CHECK: module {
// CHECK-NEXT:   "t.op"() {a = dense<{{\[\[}}1, 2, 3], [4, 5, -1]]> : tensor<2x3xi8>, b = dense<{{\[\[\[}}1]], {{\[\[}}2]]]> : vector<2x1x1xindex>} : () -> ()
// CHECK-NEXT:   "t.op"() {a = dense<7> : vector<2xui8>, b = dense<1.500000e+00> : tensor<1099511627776xf32>} : () -> ()
// CHECK-NEXT:   "t.op"() {a = dense<> : tensor<0x3xi8>, b = dense<> : tensor<2x0xf32>, c = dense<5> : tensor<i8>} : () -> ()
// CHECK-NEXT:   "t.op"() {a = dense<[true, false]> : vector<2xi1>, b = dense<[-1, 18446744073709551616]> : tensor<2xi70>} : () -> ()
// CHECK-NEXT:   "t.op"() {a = dense<[(1,2), (3,-4)]> : tensor<2xcomplex<i8>>, b = dense<(1.000000e+00,0x7C00)> : tensor<3xcomplex<f16>>} : () -> ()
// CHECK-NEXT:   "t.op"() {a = dense<["a", "b\0A"]> : tensor<2x!x.text>, b = dense<"a"> : tensor<2x!x.text>} : () -> ()
// CHECK-NEXT: }
"t.op"() {a = dense<[[1, 2, 3], [4, 5, 255]]> : tensor<2x3xi8>, b = dense<[[[1]], [[2]]]> : vector<2x1x1xindex>} : () -> ()
"t.op"() {a = dense<[7, 7]> : vector<2xui8>, b = dense<1.5> : tensor<1099511627776xf32>} : () -> ()
"t.op"() {a = dense<> : tensor<0x3xi8>, b = dense<[[], []]> : tensor<2x0xf32>, c = dense<5> : tensor<i8>} : () -> ()
"t.op"() {a = dense<[true, 0]> : vector<2xi1>, b = dense<[-1, 18446744073709551616]> : tensor<2xi70>} : () -> ()
"t.op"() {a = dense<[(1, 2), (3, -4)]> : tensor<2xcomplex<i8>>, b = dense<(1.0, 0x7C00)> : tensor<3xcomplex<f16>>} : () -> ()
"t.op"() {a = dense<["a", "b\n"]> : tensor<2x!x.text>, b = dense<["a", "a"]> : tensor<2x!x.text>} : () -> ()

// -----

// CHECK: module {
// CHECK-NEXT:   "t.op"() {a = dense<[1, -2]> : tensor<2xi16>, b = dense<1.000000e+00> : tensor<9xf32>} : () -> ()
// CHECK-NEXT:   "t.op"() {a = dense<[true, false, true, false, false, false, false, false, true]> : tensor<9xi1>, b = dense<true> : tensor<99xi1>} : () -> ()
// CHECK-NEXT:   "t.op"() {a = dense<"0x01000000000000000000000010"> : tensor<101xi1>} : () -> ()
// CHECK-NEXT:   "t.op"() {a = dense<"0x000102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F404142434445464748494A4B4C4D4E4F505152535455565758595A5B5C5D5E5F6061626364"> : tensor<101xi8>} : () -> ()
// CHECK-NEXT: }
"t.op"() {a = dense<"0x0100FEFF"> : tensor<2xi16>, b = dense<"0x0000803F"> : tensor<9xf32>} : () -> ()
"t.op"() {a = dense<"0x0501"> : tensor<9xi1>, b = dense<"0xFF"> : tensor<99xi1>} : () -> ()
// More than 100 elements print as hexadecimal.
"t.op"() {a = dense<"0x01000000000000000000000010"> : tensor<101xi1>} : () -> ()
"t.op"() {a = dense<[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100]> : tensor<101xi8>} : () -> ()

// -----

// CHECK: module {
// CHECK-NEXT:   "t.op"() {a = sparse<{{\[\[}}0, 1], [2, 2]], [1.500000e+00, 2.500000e+00]> : tensor<3x3xf32>, b = sparse<> : tensor<4xi8>} : () -> ()
// CHECK-NEXT:   "t.op"() {a = sparse<1, 9> : tensor<2x2xi8>, b = sparse<[0, 3], "s"> : tensor<4x!x.text>} : () -> ()
// CHECK-NEXT: }
"t.op"() {a = sparse<[[0, 1], [2, 2]], [1.5, 2.5]> : tensor<3x3xf32>, b = sparse<> : tensor<4xi8>} : () -> ()
"t.op"() {a = sparse<1, 9> : tensor<2x2xi8>, b = sparse<[0, 3], "s"> : tensor<4x!x.text>} : () -> ()
