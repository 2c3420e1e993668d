module @remainder_by_mask attributes {pattern.types = [i32, i8, i64, index], pattern.lanes = [2, 4]} {
  func.func @match(%x: i32, %n: i32) -> i32 {
    %r = arith.remui %x, %n : i32
    return %r : i32
  }
  func.func @where(%x: i32, %n: i32) -> i1 {
    %zero = arith.constant 0 : i32
    %one = arith.constant 1 : i32
    %less = arith.subi %n, %one : i32
    %common = arith.andi %n, %less : i32
    %r = arith.cmpi eq, %common, %zero : i32
    return %r : i1
  }
  func.func @rewrite(%x: i32, %n: i32) -> i32 {
    %one = arith.constant 1 : i32
    %mask = arith.subi %n, %one : i32
    %r = arith.andi %x, %mask : i32
    return %r : i32
  }
}

// Wrong for a negative number.
module @remainder_without_sign {
  func.func @match(%x: i32) -> i32 {
    %eight = arith.constant 8 : i32
    %r = arith.remsi %x, %eight : i32
    return %r : i32
  }
  func.func @rewrite(%x: i32) -> i32 {
    %eight = arith.constant 8 : i32
    %r = arith.remui %x, %eight : i32
    return %r : i32
  }
}

func.func @my.distance(%a: i32, %b: i32) -> i32 attributes {pattern.types = [i32, i64], pattern.lanes = [8]} {
  %high = arith.maxui %a, %b : i32
  %low = arith.minui %a, %b : i32
  %r = arith.subi %high, %low : i32
  return %r : i32
}

module @lower_distance attributes {pattern.lanes = [8]} {
  func.func @match(%a: i32, %b: i32) -> i32 {
    %r = "my.distance"(%a, %b) : (i32, i32) -> i32
    return %r : i32
  }
  func.func @rewrite(%a: i32, %b: i32) -> i32 {
    %less = arith.cmpi ult, %a, %b : i32
    %up = arith.subi %b, %a : i32
    %down = arith.subi %a, %b : i32
    %r = arith.select %less, %up, %down : i32
    return %r : i32
  }
}
