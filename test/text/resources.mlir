// RUN: spv-opt --allow-unregistered-dialect --split-input-file %s | FileCheck %s
// NO-UPDATE: the metadata lies outside any op

// Only blobs in use are kept, in the order of their first use.
// CHECK:      dense_resource<"second one"> : tensor<1xi8>
// CHECK-SAME: dense_resource<first> : tensor<2xi8>
// CHECK-SAME: dense_resource<absent> : tensor<?xi8>
// CHECK:      dialect_resources: {
// CHECK-NEXT:   builtin: {
// CHECK-NEXT:     "second one": "0x01000000FF",
// CHECK-NEXT:     first: "0x010000000A0B"
// CHECK-NEXT:   }
// CHECK-NEXT: },
// CHECK-NEXT: external_resources: {
// CHECK-NEXT:   tool: {
// CHECK-NEXT:     flag: true,
// CHECK-NEXT:     text: "a\0A"
// CHECK-NEXT:   },
// CHECK-NEXT:   other: {
// CHECK-NEXT:     blob: "0x04000000AB"
"t.op"() {a = dense_resource<"second one"> : tensor<1xi8>, b = dense_resource<first> : tensor<2xi8>,
          c = dense_resource<absent> : tensor<?xi8>} : () -> ()
{-#
  dialect_resources: {
    builtin: {first: "0x010000000a0b", unused: "0x0100000000", "second one": "0x01000000ff"}
  },
  external_resources: {tool: {flag: true, text: "a\n"}, other: {blob: "0x04000000ab"}}
#-}

// -----

// Nothing carries over to the next input.
// CHECK:     dense_resource<first>
// CHECK-NOT: resources
"t.op"() {a = dense_resource<first> : tensor<2xi8>} : () -> ()
