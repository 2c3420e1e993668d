// RUN: spv-opt --convert-func-to-spirv --allow-unregistered-dialect %s | FileCheck %s

// A spirv.func would be invalid here.
// CHECK: func.func @inner
"my.scope"() ({
  func.func @inner() {
    return
  }
}) : () -> ()
