/* The lanes of ops whose flags or predicates take part in their meaning. */
#include "dialect/arith/hooks.h"

typedef bool OverflowTest(Arena *arena, BigInt a, BigInt b);

static bool respects_overflow_flags(Lanes *lanes, OverflowTest *as_signed,
                                    OverflowTest *as_unsigned) {
  uint32_t flags = lanes->ignores_flags ? 0 : enum_value(prop(lanes->op, ARITH_OVERFLOW_FLAGS));
  if (flags & OVERFLOW_NSW && as_signed(lanes->arena, lanes->in[0], lanes->in[1]))
    return lane_poison(lanes, "signed overflow in an op marked nsw");
  if (flags & OVERFLOW_NUW && as_unsigned(lanes->arena, lanes->in[0], lanes->in[1]))
    return lane_poison(lanes, "unsigned overflow in an op marked nuw");
  return true;
}

bool arith_lane_addi(Lanes *lanes) {
  return lane_add(lanes) && respects_overflow_flags(lanes, big_sadd_overflows, big_uadd_overflows);
}
bool arith_lane_subi(Lanes *lanes) {
  return lane_sub(lanes) && respects_overflow_flags(lanes, big_ssub_overflows, big_usub_overflows);
}
bool arith_lane_muli(Lanes *lanes) {
  return lane_mul(lanes) && respects_overflow_flags(lanes, big_smul_overflows, big_umul_overflows);
}

static bool signed_shift_overflows(Arena *arena, BigInt value, BigInt count) {
  return !big_is_zero(value) && big_signed_bits(value) + big_to_unsigned(count) > value.width;
}

static bool unsigned_shift_overflows(Arena *arena, BigInt value, BigInt count) {
  return big_to_unsigned(count) > big_leading_zeros(value);
}

bool arith_lane_shli(Lanes *lanes) {
  return lane_shl(lanes) &&
         respects_overflow_flags(lanes, signed_shift_overflows, unsigned_shift_overflows);
}

bool arith_lane_trunci(Lanes *lanes) {
  uint32_t flags = lanes->ignores_flags ? 0 : enum_value(prop(lanes->op, ARITH_OVERFLOW_FLAGS));
  uint32_t width = lane_result_width(lanes);
  if ((flags & OVERFLOW_NSW && big_signed_bits(lanes->in[0]) > width) ||
      (flags & OVERFLOW_NUW && lanes->in[0].width - big_leading_zeros(lanes->in[0]) > width))
    return lane_poison(lanes, "a truncation marked nsw or nuw changes the value");
  return lane_zero_extend(lanes);
}

static bool is_exact(const Lanes *lanes) {
  return !lanes->ignores_flags && prop(lanes->op, ARITH_IS_EXACT);
}

static bool divides_as_promised(Lanes *lanes,
                                BigInt (*remainder)(Arena *arena, BigInt a, BigInt b)) {
  return !is_exact(lanes) || big_is_zero(remainder(lanes->arena, lanes->in[0], lanes->in[1])) ||
         lane_poison(lanes, "a division marked exact leaves a remainder");
}

static bool shifts_as_promised(Lanes *lanes) {
  return !is_exact(lanes) || big_trailing_zeros(lanes->in[0]) >= big_to_unsigned(lanes->in[1]) ||
         lane_poison(lanes, "a shift marked exact drops a set bit");
}

bool arith_lane_divui(Lanes *lanes) {
  return lane_udiv(lanes) && divides_as_promised(lanes, big_urem);
}
bool arith_lane_divsi(Lanes *lanes) {
  return lane_sdiv(lanes) && divides_as_promised(lanes, big_srem);
}
bool arith_lane_shrui(Lanes *lanes) { return lane_lshr(lanes) && shifts_as_promised(lanes); }
bool arith_lane_shrsi(Lanes *lanes) { return lane_ashr(lanes) && shifts_as_promised(lanes); }

bool is_ruled_out(uint32_t flags, Float value) {
  return (flags & FASTMATH_NNAN && float_is_nan(value)) ||
         (flags & FASTMATH_NINF && float_is_infinity(value));
}

static bool lane_breaks_flags(const Lanes *lanes, uint32_t flags, const Type *type, BigInt bits) {
  type = lane_type(type);
  const Type *part = is_complex(type) ? type->element : type;
  for (uint32_t at = 0; is_float(part) && at < bits.width; at += part->width) {
    BigInt own = big_truncate(lanes->arena, big_lshr(lanes->arena, bits, at), part->width);
    if (is_ruled_out(flags, float_from_bits(float_format_of(part), own))) return true;
  }
  return false;
}

bool arith_lane_with_fastmath(Lanes *lanes) {
  const Op *op = lanes->op;
  if (!op_spec(op)->info->scalar(lanes)) return false;
  uint32_t flags = fastmath_flags(op) & (FASTMATH_NNAN | FASTMATH_NINF);
  bool is_broken = false;
  for (uint32_t i = 0; flags && i < op->noperands; i++)
    is_broken |= lane_breaks_flags(lanes, flags, operand_type(op, i), lanes->in[i]);
  for (uint32_t i = 0; flags && i < op->nresults; i++)
    is_broken |= lane_breaks_flags(lanes, flags, result_type(op, i), lanes->out[i]);
  return !is_broken || lane_poison(lanes, FASTMATH_POISON);
}

bool arith_lane_addui_extended(Lanes *lanes) {
  lanes->out[1] = (BigInt){1, .word = big_uadd_overflows(lanes->arena, lanes->in[0], lanes->in[1])};
  return lane_add(lanes);
}

static bool give_rounded(Lanes *lanes, Float value) {
  return give_float(lanes,
                    float_convert(value, lane_result_format(lanes), rounding_of(lanes->op), NULL));
}

bool arith_lane_truncf(Lanes *lanes) { return give_rounded(lanes, lane_float(lanes, 0)); }

/* Only a scale's exponent counts. */
static Float scale_in(const Lanes *lanes, FloatFormat format) {
  Float power =
      float_convert(float_abs(lane_float(lanes, 1)), FLOAT_F8E8M0FNU, ROUND_TOWARD_ZERO, NULL);
  return float_convert(power, format, ROUND_NEAREST_EVEN, NULL);
}

bool arith_lane_scaling_extf(Lanes *lanes) {
  FloatFormat format = lane_result_format(lanes);
  Float value = float_convert(lane_float(lanes, 0), format, ROUND_NEAREST_EVEN, NULL);
  return give_float(lanes, float_mul(value, scale_in(lanes, format)));
}

bool arith_lane_scaling_truncf(Lanes *lanes) {
  Float value = lane_float(lanes, 0);
  return give_rounded(lanes, float_div(value, scale_in(lanes, value.format)));
}

static const struct {
  LaneFunction *lane;
  IntPredicate inverse, swapped;
} int_predicates[] = {
    [CMP_EQ] = {lane_eq, CMP_NE, CMP_EQ},     [CMP_NE] = {lane_ne, CMP_EQ, CMP_NE},
    [CMP_SLT] = {lane_slt, CMP_SGE, CMP_SGT}, [CMP_SLE] = {lane_sle, CMP_SGT, CMP_SGE},
    [CMP_SGT] = {lane_sgt, CMP_SLE, CMP_SLT}, [CMP_SGE] = {lane_sge, CMP_SLT, CMP_SLE},
    [CMP_ULT] = {lane_ult, CMP_UGE, CMP_UGT}, [CMP_ULE] = {lane_ule, CMP_UGT, CMP_UGE},
    [CMP_UGT] = {lane_ugt, CMP_ULE, CMP_ULT}, [CMP_UGE] = {lane_uge, CMP_ULT, CMP_ULE},
};

IntPredicate inverse_predicate(IntPredicate predicate) { return int_predicates[predicate].inverse; }
IntPredicate swapped_predicate(IntPredicate predicate) { return int_predicates[predicate].swapped; }

bool predicate_holds(IntPredicate predicate, BigInt lhs, BigInt rhs) {
  Lanes lanes = {.in = {lhs, rhs}};
  return int_predicates[predicate].lane(&lanes) && lanes.out[0].word;
}

bool arith_lane_cmpi(Lanes *lanes) {
  return int_predicates[enum_value(prop(lanes->op, CMP_PREDICATE))].lane(lanes);
}

bool arith_lane_cmpf(Lanes *lanes) {
  static LaneFunction *const compare[] = {
      [CMPF_OEQ] = lane_foeq, lane_fogt, lane_foge, lane_folt, lane_fole, lane_fone, lane_ford,
      [CMPF_UEQ] = lane_fueq, lane_fugt, lane_fuge, lane_fult, lane_fule, lane_fune, lane_funo,
  };
  FloatPredicate predicate = enum_value(prop(lanes->op, CMP_PREDICATE));
  if (predicate == CMPF_FALSE || predicate == CMPF_TRUE)
    return give_bool(lanes, predicate == CMPF_TRUE);
  return compare[predicate](lanes);
}
