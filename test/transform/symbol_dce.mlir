// RUN: spv-opt --symbol-dce %s | FileCheck %s
// RUN: not spv-opt --pass-pipeline='builtin.module(func.func(symbol-dce))' %s 2>&1 | grep 'does not define a symbol table'

// CHECK-LABEL: func.func private @used()
func.func private @used()
func.func private @unused()
func.func private @ping() { call @pong() : () -> ()  return }
func.func private @pong() { call @ping() : () -> ()  return }
// CHECK-LABEL: func.func @root() attributes {also = @inner::@named} {
// CHECK-NEXT:   call @used() : () -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @root() attributes {also = @inner::@named} { call @used() : () -> ()  return }
// CHECK-LABEL: module @inner attributes {sym_visibility = "private"} {
module @inner attributes {sym_visibility = "private"} {
  // CHECK-LABEL: func.func nested @named()
  // CHECK-NEXT: }
  func.func nested @named()
  func.func nested @unnamed()
}
