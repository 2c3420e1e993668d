/* The integer lanes of scalar.h. */
#include "exec/scalar.h"

typedef BigInt BinaryFunction(Arena *arena, BigInt a, BigInt b);

static bool binary(Lanes *lanes, BinaryFunction *function) {
  return give_int(lanes, function(lanes->arena, lanes->in[0], lanes->in[1]));
}

bool lane_copy(Lanes *lanes) { return give_int(lanes, lanes->in[0]); }
bool lane_select(Lanes *lanes) { return give_int(lanes, lanes->in[lanes->in[0].word ? 1 : 2]); }

bool lane_add(Lanes *lanes) { return binary(lanes, big_add); }
bool lane_sub(Lanes *lanes) { return binary(lanes, big_sub); }
bool lane_mul(Lanes *lanes) { return binary(lanes, big_mul); }
bool lane_and(Lanes *lanes) { return binary(lanes, big_and); }
bool lane_or(Lanes *lanes) { return binary(lanes, big_or); }
bool lane_xor(Lanes *lanes) { return binary(lanes, big_xor); }
bool lane_neg(Lanes *lanes) { return give_int(lanes, big_neg(lanes->arena, lanes->in[0])); }
bool lane_abs(Lanes *lanes) { return give_int(lanes, big_abs(lanes->arena, lanes->in[0])); }
bool lane_not(Lanes *lanes) { return give_int(lanes, big_not(lanes->arena, lanes->in[0])); }
bool lane_smin(Lanes *lanes) { return give_int(lanes, big_smin(lanes->in[0], lanes->in[1])); }
bool lane_smax(Lanes *lanes) { return give_int(lanes, big_smax(lanes->in[0], lanes->in[1])); }
bool lane_umin(Lanes *lanes) { return give_int(lanes, big_umin(lanes->in[0], lanes->in[1])); }
bool lane_umax(Lanes *lanes) { return give_int(lanes, big_umax(lanes->in[0], lanes->in[1])); }

static bool divide(Lanes *lanes, BinaryFunction *function) {
  if (big_is_zero(lanes->in[1])) return lane_undefined(lanes, "division by zero");
  return binary(lanes, function);
}

static bool divide_signed(Lanes *lanes, BinaryFunction *function) {
  if (big_sdiv_overflows(lanes->in[0], lanes->in[1]))
    return lane_undefined(lanes, "division of the minimum value by -1");
  return divide(lanes, function);
}

bool lane_sdiv(Lanes *lanes) { return divide_signed(lanes, big_sdiv); }
bool lane_ceil_sdiv(Lanes *lanes) { return divide_signed(lanes, big_ceil_sdiv); }
bool lane_floor_sdiv(Lanes *lanes) { return divide_signed(lanes, big_floor_sdiv); }
bool lane_udiv(Lanes *lanes) { return divide(lanes, big_udiv); }
bool lane_ceil_udiv(Lanes *lanes) { return divide(lanes, big_ceil_udiv); }
bool lane_srem(Lanes *lanes) { return divide(lanes, big_srem); }
bool lane_smod(Lanes *lanes) { return divide(lanes, big_smod); }
bool lane_urem(Lanes *lanes) { return divide(lanes, big_urem); }

static bool shift(Lanes *lanes, BigInt (*function)(Arena *arena, BigInt a, uint64_t count)) {
  uint32_t width = lanes->in[0].width;
  uint64_t count = big_limited(lanes->in[1], width);
  if (count == width) return lane_poison(lanes, "shift by the width or more");
  return give_int(lanes, function(lanes->arena, lanes->in[0], count));
}

bool lane_shl(Lanes *lanes) { return shift(lanes, big_shl); }
bool lane_lshr(Lanes *lanes) { return shift(lanes, big_lshr); }
bool lane_ashr(Lanes *lanes) { return shift(lanes, big_ashr); }

bool lane_smul_extended(Lanes *lanes) {
  lanes->out[1] = big_smul_high(lanes->arena, lanes->in[0], lanes->in[1]);
  return lane_mul(lanes);
}

bool lane_umul_extended(Lanes *lanes) {
  lanes->out[1] = big_umul_high(lanes->arena, lanes->in[0], lanes->in[1]);
  return lane_mul(lanes);
}

bool lane_add_carry(Lanes *lanes) {
  bool carry = big_uadd_overflows(lanes->arena, lanes->in[0], lanes->in[1]);
  lanes->out[1] = big_from_unsigned(lanes->arena, lanes->in[0].width, carry);
  return lane_add(lanes);
}

bool lane_sub_borrow(Lanes *lanes) {
  bool borrow = big_usub_overflows(lanes->arena, lanes->in[0], lanes->in[1]);
  lanes->out[1] = big_from_unsigned(lanes->arena, lanes->in[0].width, borrow);
  return lane_sub(lanes);
}

static bool give_count(Lanes *lanes, uint32_t count) {
  return give_int(lanes, big_from_unsigned(lanes->arena, lane_result_width(lanes), count));
}

bool lane_popcount(Lanes *lanes) { return give_count(lanes, big_popcount(lanes->in[0])); }
bool lane_leading_zeros(Lanes *lanes) { return give_count(lanes, big_leading_zeros(lanes->in[0])); }
bool lane_trailing_zeros(Lanes *lanes) {
  return give_count(lanes, big_trailing_zeros(lanes->in[0]));
}
bool lane_reverse_bits(Lanes *lanes) {
  return give_int(lanes, big_reverse_bits(lanes->arena, lanes->in[0]));
}

static int signed_order(const Lanes *lanes) {
  return big_compare_signed(lanes->in[0], lanes->in[1]);
}
static int unsigned_order(const Lanes *lanes) {
  return big_compare_unsigned(lanes->in[0], lanes->in[1]);
}

bool lane_eq(Lanes *lanes) { return give_bool(lanes, unsigned_order(lanes) == 0); }
bool lane_ne(Lanes *lanes) { return give_bool(lanes, unsigned_order(lanes) != 0); }
bool lane_slt(Lanes *lanes) { return give_bool(lanes, signed_order(lanes) < 0); }
bool lane_sle(Lanes *lanes) { return give_bool(lanes, signed_order(lanes) <= 0); }
bool lane_sgt(Lanes *lanes) { return give_bool(lanes, signed_order(lanes) > 0); }
bool lane_sge(Lanes *lanes) { return give_bool(lanes, signed_order(lanes) >= 0); }
bool lane_ult(Lanes *lanes) { return give_bool(lanes, unsigned_order(lanes) < 0); }
bool lane_ule(Lanes *lanes) { return give_bool(lanes, unsigned_order(lanes) <= 0); }
bool lane_ugt(Lanes *lanes) { return give_bool(lanes, unsigned_order(lanes) > 0); }
bool lane_uge(Lanes *lanes) { return give_bool(lanes, unsigned_order(lanes) >= 0); }

bool lane_sign_extend(Lanes *lanes) {
  return give_int(lanes, big_sign_extend(lanes->arena, lanes->in[0], lane_result_width(lanes)));
}
bool lane_zero_extend(Lanes *lanes) {
  return give_int(lanes, big_zero_extend(lanes->arena, lanes->in[0], lane_result_width(lanes)));
}
