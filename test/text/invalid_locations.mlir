// RUN: spv-opt --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

// expected-error@+1 {{expected '(' in inline location}}
"t.op"() {a = loc 1} : () -> ()
// -----
// expected-error@+1 {{expected location instance}}
"t.op"() {a = loc(1)} : () -> ()
// -----
// expected-error@+1 {{expected ')' in inline location}}
"t.op"() {a = loc(unknown 1)} : () -> ()
// -----
// expected-error@+1 {{expected location attribute, but got#x.y}}
"t.op"() {a = loc(#x.y)} : () -> ()
// -----
// expected-error@+1 {{expected integer line number in FileLineColRange}}
"t.op"() {a = loc("f":x)} : () -> ()
// -----
// expected-error@+1 {{expected integer line number in FileLineColRange}}
"t.op"() {a = loc("f":4294967296)} : () -> ()
// -----
// expected-error@+1 {{expected integer column number in FileLineColRange}}
"t.op"() {a = loc("f":1:x)} : () -> ()
// -----
// expected-error@+1 {{expected either integer or `:` post `to` in FileLineColRange}}
"t.op"() {a = loc("f":1:2 to x)} : () -> ()
// -----
// expected-error@+1 {{expected integer column number in FileLineColRange}}
"t.op"() {a = loc("f":1:2 to :x)} : () -> ()
// -----
// expected-error@+1 {{expected ')' after child location of NameLoc}}
"t.op"() {a = loc("n"("m" 1))} : () -> ()
// -----
// expected-error@+1 {{expected '(' in callsite location}}
"t.op"() {a = loc(callsite 1)} : () -> ()
// -----
// expected-error@+1 {{expected 'at' in callsite location}}
"t.op"() {a = loc(callsite("a" "b"))} : () -> ()
// -----
// expected-error@+1 {{expected ')' in callsite location}}
"t.op"() {a = loc(callsite("a" at "b" 1))} : () -> ()
// -----
// expected-error@+1 {{expected '>' after fused location metadata}}
"t.op"() {a = loc(fused<1 2>[])} : () -> ()
// -----
// expected-error@+1 {{expected '[' in fused location}}
"t.op"() {a = loc(fused "a")} : () -> ()
// -----
// expected-error@+1 {{expected ']' in fused location}}
"t.op"() {a = loc(fused["a" "b"])} : () -> ()
// -----
// expected-error@+1 {{operation location alias was never defined}}
"t.op"() : () -> () loc(#never)
// -----
// expected-error@+1 {{expected location, but found '1 : i64'}}
"t.op"() : () -> () loc(#late) #late = 1
