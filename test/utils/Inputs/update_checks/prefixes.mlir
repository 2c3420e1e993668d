// RUN: grep -v '^ *// [A-Za-z]' %s | FileCheck %s --check-prefixes=CHECK,WIDE
// RUN: grep -v '^ *// [A-Za-z]' %s | sed s/i64/i32/ \
// RUN:   | FileCheck %s --check-prefixes=CHECK,NARROW
// RUN: not ls %t.missing 2>&1 | FileCheck %s --check-prefix=ERROR
// ERROR: missing

module {
  func.func private @same(f32)
  func.func private @differs(i64)
  func.func private @last(f16)
}
