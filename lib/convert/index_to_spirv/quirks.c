/* What MLIR 22 does where that is wrong or invalid. */
#include "convert/index_to_spirv/patterns.h"

#include "convert/spirv/formula.h"
#include "convert/spirv/lowering.h"
#include "dialect/index/index.h"
#include "quirks/quirks.h"

/* Leaves an integer result's type unconverted, and extends no emulated operand. */
static bool cast(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = result_type(op, 0);
  if (is_index(type)) type = converted(rw, type);
  return type && replace(rw, op, convert_lanes(rw, rw->pattern->to, in[0], type));
}

/* Negates the dividend, which wraps for the minimum value. */
static bool ceil_sdiv(Rewriter *rw, Op *op, Value *const *in) {
  Value *n = in[0], *m = in[1];
  Value *zero = spirv_zero(rw, n->type);
  Value *one = spirv_one(rw, n->type);
  Value *minus_one = spirv_int(rw, n->type, -1);
  Value *m_is_positive = build(rw, SPIRV_SGREATER_THAN, m, zero);
  Value *nearer = build(rw, SPIRV_IADD, n, spirv_select(rw, m_is_positive, minus_one, one));
  Value *if_positive = build(rw, SPIRV_IADD, build(rw, SPIRV_SDIV, nearer, m), one);
  Value *opposite = build(rw, SPIRV_SDIV, build(rw, SPIRV_ISUB, zero, n), m);
  Value *if_negative = build(rw, SPIRV_ISUB, zero, opposite);
  Value *signs_agree =
      build(rw, SPIRV_LOGICAL_EQUAL, build(rw, SPIRV_SGREATER_THAN, n, zero), m_is_positive);
  Value *is_positive =
      build(rw, SPIRV_LOGICAL_AND, signs_agree, build(rw, SPIRV_INOT_EQUAL, n, zero));
  return replace(rw, op, spirv_select(rw, is_positive, if_positive, if_negative));
}

/* Selects each of the two quotients where the other is right. */
static bool floor_sdiv(Rewriter *rw, Op *op, Value *const *in) {
  Value *n = in[0], *m = in[1];
  Value *zero = spirv_zero(rw, n->type);
  Value *one = spirv_one(rw, n->type);
  Value *minus_one = spirv_int(rw, n->type, -1);
  Value *m_is_negative = build(rw, SPIRV_SLESS_THAN, m, zero);
  Value *mirrored = build(rw, SPIRV_ISUB, spirv_select(rw, m_is_negative, one, minus_one), n);
  Value *if_negative = build(rw, SPIRV_ISUB, minus_one, build(rw, SPIRV_SDIV, mirrored, m));
  Value *if_positive = build(rw, SPIRV_SDIV, n, m);
  Value *signs_differ =
      build(rw, SPIRV_LOGICAL_NOT_EQUAL, build(rw, SPIRV_SLESS_THAN, n, zero), m_is_negative);
  Value *is_negative =
      build(rw, SPIRV_LOGICAL_AND, signs_differ, build(rw, SPIRV_INOT_EQUAL, n, zero));
  return replace(rw, op, spirv_select(rw, is_negative, if_positive, if_negative));
}

const QuirkPattern index_to_spirv_quirks[] = {
    {QUIRK_INDEX_CEILDIVS, PATTERN("index-ceildivs", INDEX_CEILDIVS, ceil_sdiv)},
    {QUIRK_INDEX_FLOORDIVS, PATTERN("index-floordivs", INDEX_FLOORDIVS, floor_sdiv)},
    {QUIRK_INDEX_REMS, PATTERN("index-rems", INDEX_REMS, lower_one_to_one, .to = SPIRV_SREM)},
    {QUIRK_INDEX_EXTREMA_FOR_OPENCL,
     PATTERN("index-maxs", INDEX_MAXS, lower_one_to_one, .to = SPIRV_GL_SMAX)},
    {QUIRK_INDEX_EXTREMA_FOR_OPENCL,
     PATTERN("index-maxu", INDEX_MAXU, lower_one_to_one, .to = SPIRV_GL_UMAX)},
    {QUIRK_INDEX_EXTREMA_FOR_OPENCL,
     PATTERN("index-mins", INDEX_MINS, lower_one_to_one, .to = SPIRV_GL_SMIN)},
    {QUIRK_INDEX_EXTREMA_FOR_OPENCL,
     PATTERN("index-minu", INDEX_MINU, lower_one_to_one, .to = SPIRV_GL_UMIN)},
    {QUIRK_INDEX_CASTS, PATTERN("index-casts", INDEX_CASTS, cast, .to = SPIRV_SCONVERT)},
    {QUIRK_INDEX_CASTS, PATTERN("index-castu", INDEX_CASTU, cast, .to = SPIRV_UCONVERT)},
    {0},
};
