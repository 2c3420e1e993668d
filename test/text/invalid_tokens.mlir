// RUN: spv-opt --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

// expected-error@+1 {{invalid SSA name}}
%
// -----
// expected-error@+1 {{invalid block name}}
^
// -----
// expected-error@+1 {{invalid attribute name}}
#
// -----
// expected-error@+1 {{invalid type identifier}}
!
// -----
// expected-error@+1 {{@ identifier expected to start with letter or '_'}}
@1
// -----
// expected-error@+1 {{expected three consecutive dots for an ellipsis}}
..
// -----
// expected-error@+1 {{unexpected character}}
;
// -----
// expected-error@+1 {{unknown escape in string literal}}
"t.op"() {a = "a\q"} : () -> ()
// -----
// expected-error@+1 {{expected '"' in string literal}}
"open
