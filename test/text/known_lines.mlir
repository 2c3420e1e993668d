// RUN: not spv-opt --split-input-file %s 2>%t | FileCheck %s
// RUN: FileCheck %s --check-prefix=ERROR <%t

// The later of two lines that differ only in their names is built from the earlier one.
// CHECK-LABEL: @branches
// CHECK:      cf.cond_br %arg0, ^bb1(%arg1 : i32), ^bb2(%arg2 : i32)
// CHECK:      cf.cond_br %arg0, ^bb3(%0 : i32), ^bb2(%arg1 : i32)
// CHECK:      cf.cond_br %arg0, ^bb1(%arg2 : i32), ^bb3(%1 : i32)
// CHECK:      cf.cond_br %arg0, ^bb4(%2 : i32), ^bb4(%arg1 : i32)
func.func @branches(%c: i1, %x: i32, %y: i32) -> i32 {
  cf.cond_br %c, ^a(%x : i32), ^b(%y : i32)
^a(%p: i32):
  cf.cond_br %c, ^a_label_of_more_than_sixteen_bytes(%p : i32), ^b(%x : i32)
^b(%q: i32):
  cf.cond_br %c, ^a(%y : i32), ^a_label_of_more_than_sixteen_bytes(%q : i32)
^a_label_of_more_than_sixteen_bytes(%r: i32):
  cf.cond_br %c, ^7(%r : i32), ^7(%x : i32)
^7(%s: i32):
  return %s : i32
}

// -----

// Names that differ in their last character alone stay apart.
// CHECK-LABEL: @families
// CHECK-NEXT: %0 = arith.subi %arg0, %arg1 : i32
// CHECK-NEXT: %1 = arith.subi %arg2, %arg3 : i32
// CHECK-NEXT: %2 = arith.subi %arg5, %arg4 : i32
// CHECK-NEXT: %3 = arith.subi %arg7, %arg6 : i32
func.func @families(%v0: i32, %v9: i32, %v: i32, %v_: i32, %a_long_name0: i32, %a_long_name9: i32,
                    %a_long_namex: i32, %a_long_namey: i32) {
  %0 = arith.subi %v0, %v9 : i32
  %1 = arith.subi %v, %v_ : i32
  %10 = arith.subi %a_long_name9, %a_long_name0 : i32
  %11 =  arith.subi %a_long_namey, %a_long_namex : i32
  return
}

// -----

// A known line is checked against the types and the places of its own names.
func.func @wrong_type(%c: i1, %x: i32, %f: f32) {
  %0 = arith.subi %x, %x : i32
  // ERROR: [[@LINE+1]]:23: error: use of value '%f' expects different type
  %1 = arith.subi %x, %f : i32
  %2 = arith.subi %x, %x : i32
  return
}

// -----

func.func @wrong_block(%c: i1, %x: i32) {
  cf.br ^a(%x : i32)
^a(%p: i32):
  // ERROR: [[@LINE+1]]:3: error: branch has 1 operands for successor #0, but target block has 0
  cf.br ^b(%x : i32)
^b:
  return
}
// The last bytes of a file are never taken for a known line.
