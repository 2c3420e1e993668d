/* Expands the ops that WebGPU lacks. */
#include "dialect/spirv/builders.h"
#include "dialect/spirv/composite.h"
#include "rewrite/fold.h"
#include "rewrite/greedy.h"
#include "transform/canonicalize.h"

enum { DIGIT_BITS = 16, PRODUCT_DIGITS = 4 };

typedef struct Digits {
  Rewriter *rw;
  Value *mask, *bits, *zero;
} Digits;

static Value *low_digit(const Digits *d, Value *word) {
  return build(d->rw, SPIRV_BITWISE_AND, word, d->mask);
}
static Value *high_digit(const Digits *d, Value *word) {
  return build(d->rw, SPIRV_SHIFT_RIGHT_LOGICAL, word, d->bits);
}

static void split_word(const Digits *d, Value *word, bool is_signed, Value **digits) {
  digits[0] = low_digit(d, word);
  digits[1] = high_digit(d, word);
  digits[2] = digits[3] =
      is_signed ? high_digit(d, build(d->rw, SPIRV_SHIFT_RIGHT_ARITHMETIC, word, d->bits))
                : d->zero;
}

static Value *join_digits(const Digits *d, Value *const *digits) {
  return build(d->rw, SPIRV_BITWISE_OR, digits[0],
               build(d->rw, SPIRV_SHIFT_LEFT_LOGICAL, digits[1], d->bits));
}

static bool has_words(Rewriter *rw, const Type *type) {
  return bits_per_lane(type) == 32 || decline(rw, "WebGPU has no {}", element_or_self(type));
}

/* Long multiplication, in digits whose products fit a word. */
static bool expand_multiplication(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = in[0]->type;
  if (!has_words(rw, type)) return false;
  Digits d = {rw};
  d.mask = spirv_int(rw, type, (1 << DIGIT_BITS) - 1);
  d.bits = spirv_int(rw, type, DIGIT_BITS);
  d.zero = spirv_int(rw, type, 0);
  Value *left[PRODUCT_DIGITS], *right[PRODUCT_DIGITS],
      *product[] = {d.zero, d.zero, d.zero, d.zero};
  split_word(&d, in[0], op->kind == SPIRV_SMUL_EXTENDED, left);
  split_word(&d, in[1], op->kind == SPIRV_SMUL_EXTENDED, right);
  for (int i = 0; i < PRODUCT_DIGITS; i++) {
    for (int j = 0, at = i; at < PRODUCT_DIGITS; j++, at++) {
      if (left[i] == d.zero || right[j] == d.zero) continue;
      Value *term = build(rw, SPIRV_IMUL, left[i], right[j]);
      Value *sum = build_folded(rw, SPIRV_IADD, product[at], term);
      product[at] = low_digit(&d, sum);
      if (at + 1 == PRODUCT_DIGITS) continue;
      Value *carry = high_digit(&d, sum);
      product[at + 1] = build_folded(rw, SPIRV_IADD, product[at + 1], carry);
    }
  }
  Value *low = join_digits(&d, product);
  return spirv_replace_with_pair(rw, op, low, join_digits(&d, product + 2));
}

/* The sum is below an operand exactly if it wrapped. */
static bool expand_add_carry(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = in[0]->type;
  if (!has_words(rw, type)) return false;
  Value *one = spirv_int(rw, type, 1);
  Value *zero = spirv_int(rw, type, 0);
  Value *sum = build(rw, SPIRV_IADD, in[0], in[1]);
  Value *wrapped = build(rw, SPIRV_ULESS_THAN, sum, in[0]);
  return spirv_replace_with_pair(rw, op, sum, build(rw, SPIRV_SELECT, wrapped, one, zero));
}

/* WebGPU may assume that there are no infinities and no NaNs. */
static bool assume_finite(Rewriter *rw, Op *op, Value *const *in) {
  return replace(rw, op, spirv_int(rw, result_type(op, 0), 0));
}

static const Pattern rows[] = {
    PATTERN("spirv-webgpu-smul-extended", SPIRV_SMUL_EXTENDED, expand_multiplication),
    PATTERN("spirv-webgpu-umul-extended", SPIRV_UMUL_EXTENDED, expand_multiplication),
    PATTERN("spirv-webgpu-iadd-carry", SPIRV_IADD_CARRY, expand_add_carry),
    PATTERN("spirv-webgpu-is-inf", SPIRV_IS_INF, assume_finite),
    PATTERN("spirv-webgpu-is-nan", SPIRV_IS_NAN, assume_finite),
    {0},
};
static const PatternSet patterns = {rows};

const Pass spirv_webgpu_prepare_pass = {
    "spirv-webgpu-prepare",  "Expand extended arithmetic, and assume finite floats, for WebGPU",
    rewrite_by_patterns,     "spirv.module",
    PATTERN_SETS(&patterns), .has_steps = true};
