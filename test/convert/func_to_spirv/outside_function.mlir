// SPIR-V has calls and control flow only in functions.
// RUN: spv-opt --split-input-file --verify-diagnostics --convert-scf-to-spirv --convert-cf-to-spirv %s | FileCheck %s

func.func private @helper()
// expected-error @+1 {{failed to legalize operation 'func.call'}}
func.call @helper() : () -> ()

// -----

%c = arith.constant true
%i = arith.constant 1 : index
// CHECK: scf.if
scf.if %c {
}
// CHECK: scf.for
scf.for %j = %i to %i step %i {
}
// CHECK: scf.while
scf.while : () -> () {
  scf.condition(%c)
} do {
  scf.yield
}
// CHECK: cf.br
scf.execute_region {
  cf.br ^next
^next:
  scf.yield
}
