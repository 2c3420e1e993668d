func.func @not_below(%value: i32, %least: i32) -> i32 {
  %is_below = arith.cmpi slt, %value, %least : i32
  %result = scf.if %is_below -> i32 {
    scf.yield %least : i32
  } else {
    scf.yield %value : i32
  }
  return %result : i32
}
