// RUN: spv-opt --canonicalize %s | FileCheck %s
// NO-UPDATE: only the op matters

// With other operands, folding at this width could take hours.
// CHECK: math.ipowi
func.func @power() -> i200000 {
  %three = arith.constant 3 : i200000
  %power = math.ipowi %three, %three : i200000
  return %power : i200000
}
