/* Constants, casts, and the ops that move and combine the parts of values. */
#include "prove/encoder.h"

#include "dialect/spirv/composite.h"
#include "dialect/spirv/op_hooks.h"
#include "dialect/spirv/spirv.h"
#include "dialect/vector/vector.h"

SymbolicValue *new_value(Terms *terms, const ValueLayout *layout) {
  terms->work += 4 * layout->slots;
  SymbolicValue *value =
      arena_zeroed(&terms->arena, 1, sizeof *value + layout->slots * sizeof *value->slots);
  value->layout = layout;
  return value;
}

SymbolicValue *new_result(Encoder *e, size_t index) {
  SymbolicValue *value =
      new_value(e->terms, value_layout_of(e->layouts, result_type(e->op, index)));
  set_symbolic(e, result(e->op, index), value);
  return value;
}

Fields scalars_of(Terms *terms, const ValueLayout *layout) {
  Fields scalars = {0};
  add_scalars(&terms->arena, &scalars, (Field){layout}, UINT64_MAX);
  terms->work += 4 * (uint64_t)scalars.len;
  return scalars;
}

static Symbolic undefined_scalar(Terms *terms, uint32_t width) {
  return (Symbolic){term_number(terms, width, 0), term_number(terms, width, -1)};
}

void fill_undefined(Terms *terms, SymbolicValue *value) {
  for (uint64_t i = 0; value->layout->kind == LAYOUT_VIEW && i < value->layout->slots; i++)
    value->slots[i] = undefined_scalar(terms, 64);
  Fields scalars = scalars_of(terms, value->layout);
  for (uint32_t i = 0; value->layout->kind != LAYOUT_VIEW && i < scalars.len; i++)
    value->slots[scalars.data[i].slot] = undefined_scalar(terms, scalars.data[i].layout->width);
}

bool fill_constant(Terms *terms, SymbolicValue *value, const Attr *constant) {
  Slot *slots = ARENA_NEW(&terms->arena, Slot, value->layout->slots);
  if (!constant_slots(&terms->arena, value->layout, constant, slots)) return false;
  Fields scalars = scalars_of(terms, value->layout);
  for (const Field *each = scalars.data; each < scalars.data + scalars.len; each++) {
    if (each->layout->kind > LAYOUT_FLOAT) return false;
    value->slots[each->slot] = defined_as(
        term_constant(terms, read_lane(&terms->arena, each->layout, slots + each->slot)));
  }
  return true;
}

Symbolic select_scalar(Term *condition, Symbolic a, Symbolic b) {
  if (!a.bits || term_is_all_ones(condition)) return a;
  if (term_is_zero(condition)) return b;
  return (Symbolic){
      term_select(condition, a.bits, b.bits), term_select(condition, a.undefined, b.undefined),
      a.object == b.object ? a.object : NULL, a.has_free_zero_sign && b.has_free_zero_sign};
}

bool convert_symbolic(Encoder *e, const ValueLayout *from, Symbolic scalar, const ValueLayout *to,
                      Symbolic *converted) {
  *converted = scalar;
  if (from == to || (from->kind == LAYOUT_POINTER && to->kind == LAYOUT_POINTER)) return true;
  bool rounds = from->kind == LAYOUT_FLOAT && to->kind == LAYOUT_FLOAT;
  if (from->kind > LAYOUT_FLOAT || to->kind > LAYOUT_FLOAT ||
      (rounds &&
       !(is_smt_format(float_format_of(from->type)) && is_smt_format(float_format_of(to->type)))))
    return cannot_encode(e, "there is no formula for a cast from {} to {}", from->type, to->type);
  bool is_signed = from->kind == LAYOUT_INT && from->width > 1 && !is_unsigned(from->type);
  Term *bits = rounds ? convert_float(scalar.bits, float_format_of(from->type),
                                      float_format_of(to->type), ROUND_NEAREST_EVEN)
                      : term_resize(scalar.bits, to->width, is_signed);
  if (from->kind == LAYOUT_INT && to->width <= MIN(from->width, 64))
    scalar.undefined = term_extract(scalar.undefined, 0, to->width);
  *converted = poisoned_if(is_undefined(scalar), defined_as(bits));
  return true;
}

Term *known_bits(Encoder *e, const Value *value) {
  Symbolic scalar = symbolic_of(e, value)->slots[0];
  undefined_when(e, is_undefined(scalar));
  return scalar.bits;
}

bool give_term(Encoder *e, Term *number) {
  SymbolicValue *value = new_result(e, 0);
  value->slots[0] = defined_as(term_resize(number, value->layout->width, true));
  return true;
}

/* ---- Ops of several dialects ---- */

static bool encode_undefined(Encoder *e, Op *op) {
  fill_undefined(e->terms, new_result(e, 0));
  return true;
}

static bool encode_copy(Encoder *e, Op *op) {
  const SymbolicValue *from = operand_value(e, 0);
  SymbolicValue *to = new_result(e, 0);
  if (op->nresults != 1 || to->layout->slots != from->layout->slots ||
      is_pointer(from->layout->type) != is_pointer(to->layout->type))
    return cannot_encode_op(e);
  copy_symbolics(to->slots, from->slots, to->layout->slots);
  return true;
}

static bool encode_select(Encoder *e, Op *op) {
  const SymbolicValue *conditions = operand_value(e, 0);
  SymbolicValue *chosen = new_result(e, 0);
  uint64_t slots = chosen->layout->slots, size = slots / MAX(conditions->layout->lanes, 1);
  for (uint64_t i = 0; i < slots; i++) {
    Symbolic condition = conditions->slots[i / size];
    Symbolic scalar =
        select_scalar(condition.bits, operand_value(e, 1)->slots[i], operand_value(e, 2)->slots[i]);
    if (scalar.bits) chosen->slots[i] = poisoned_if(condition.undefined, scalar);
  }
  return true;
}

static bool encode_construct(Encoder *e, Op *op) {
  SymbolicValue *whole = new_result(e, 0);
  uint64_t total = whole->layout->slots, filled = 0;
  for (uint32_t i = 0; i < op->noperands; i++) {
    uint64_t count = MIN(operand_value(e, i)->layout->slots, total - filled);
    copy_symbolics(whole->slots + filled, operand_value(e, i)->slots, count);
    filled += count;
  }
  return filled == total || cannot_encode_op(e);
}

static bool encode_repack(Encoder *e, Op *op) {
  const SymbolicValue *from = operand_value(e, 0);
  SymbolicValue *to = new_result(e, 0);
  const ValueLayout *source = from->layout->lane, *target = to->layout->lane;
  if (source->kind == LAYOUT_POINTER && target->kind == LAYOUT_POINTER) return encode_copy(e, op);
  if (source->kind > LAYOUT_FLOAT || target->kind > LAYOUT_FLOAT ||
      from->layout->lanes * source->width != to->layout->lanes * target->width)
    return cannot_encode_op(e);
  for (uint64_t bit = 0, count; bit < to->layout->lanes * target->width; bit += count) {
    uint32_t in = (uint32_t)(bit % source->width);
    count = MIN(source->width - in, target->width - bit % target->width);
    Symbolic whole = from->slots[bit / source->width * source->slots],
             *low = &to->slots[bit / target->width * target->slots];
    Term *bits = term_extract(whole.bits, in, (uint32_t)count),
         *undefined = term_extract(whole.undefined, in, (uint32_t)count);
    *low = low->bits
               ? (Symbolic){term_concat(bits, low->bits), term_concat(undefined, low->undefined)}
               : (Symbolic){bits, undefined};
  }
  return true;
}

static bool encode_cast(Encoder *e, Op *op) {
  if (op->noperands != 1 || op->nresults != 1) return cannot_encode_op(e);
  const SymbolicValue *from = operand_value(e, 0);
  SymbolicValue *to = new_result(e, 0);
  if (to->layout->kind == LAYOUT_VIEW) return cast_to_view(e, from, to);
  if (from->layout->kind == LAYOUT_VIEW && to->layout->kind == LAYOUT_POINTER) {
    to->slots[0] = from->slots[0];
    return true;
  }
  Fields sources = scalars_of(e->terms, from->layout), targets = scalars_of(e->terms, to->layout);
  if (sources.len != targets.len) return cannot_encode_op(e);
  for (uint32_t i = 0; i < targets.len; i++)
    if (!convert_symbolic(e, sources.data[i].layout, from->slots[sources.data[i].slot],
                          targets.data[i].layout, &to->slots[targets.data[i].slot]))
      return false;
  return true;
}

/* ---- Parts of vectors and composites ---- */

/* Where a part may start, and when it does. */
typedef struct Place {
  uint64_t slot;
  Term *condition;
} Place;
typedef VEC(Place) Places;

/* Goes one level into `*layout`. An index that is outside, or undefined, leaves no place. */
static Places narrow_places(Encoder *e, Places outer, const ValueLayout **layout, Symbolic index) {
  Places inner = {0};
  Term *wide = term_resize(index.bits, MAX(index.bits->width, 64), false);
  Field part = field_of(*layout, 0);
  for (uint32_t k = 0; k < outer.len; k++) {
    for (uint64_t i = 0; i < (*layout)->length; i++) {
      Term *is_here = term_and_not(term_is(wide, (int64_t)i), is_undefined(index));
      if (term_is_zero(is_here)) continue;
      part = field_of(*layout, i);
      vec_push(&e->ctx->scratch, &inner,
               (Place){outer.data[k].slot + part.slot, term_and(outer.data[k].condition, is_here)});
    }
  }
  *layout = part.layout;
  return inner;
}

/* Extracts from operand `whole`, or inserts `part` into it. The dynamic indices are the last
 * operands. */
static bool move_part(Encoder *e, uint32_t whole, const SymbolicValue *part, Ints position) {
  const SymbolicValue *from = operand_value(e, whole);
  const ValueLayout *layout = from->layout;
  if (is_cooperative_matrix(layout->type)) return cannot_encode_op(e);
  Places places = {&(Place){0, term_bool(e->terms, true)}, 1};
  uint32_t next = e->op->noperands - (uint32_t)count_dynamic(position);
  for (size_t i = 0; i < position.len; i++)
    places = narrow_places(e, places, &layout,
                           position.data[i] == DYNAMIC
                               ? operand_value(e, next++)->slots[0]
                               : defined_as(term_number(e->terms, 64, position.data[i])));
  SymbolicValue *to = new_result(e, 0);
  fill_undefined(e->terms, to);
  Term *is_inside = term_bool(e->terms, false);
  for (uint32_t k = 0; k < places.len; k++)
    is_inside = term_or(is_inside, places.data[k].condition);
  for (uint64_t i = 0; part && i < to->layout->slots; i++)
    to->slots[i] = select_scalar(is_inside, from->slots[i], to->slots[i]);
  for (const Place *place = places.data; place < places.data + places.len; place++) {
    const Symbolic *source = part ? part->slots : from->slots + place->slot;
    Symbolic *target = to->slots + (part ? place->slot : 0);
    for (uint64_t i = 0; i < (part ? part : to)->layout->slots; i++)
      target[i] = select_scalar(place->condition, source[i], target[i]);
  }
  return true;
}

static bool encode_part(Encoder *e, Op *op) {
  switch (op->kind) {
  case SPIRV_COMPOSITE_EXTRACT: return move_part(e, 0, NULL, spirv_indices(op));
  case SPIRV_COMPOSITE_INSERT: return move_part(e, 1, operand_value(e, 0), spirv_indices(op));
  case SPIRV_VECTOR_EXTRACT_DYNAMIC: return move_part(e, 0, NULL, INTS(DYNAMIC));
  case SPIRV_VECTOR_INSERT_DYNAMIC: return move_part(e, 0, operand_value(e, 1), INTS(DYNAMIC));
  case VECTOR_EXTRACT: return move_part(e, 0, NULL, static_position(op));
  default: return move_part(e, 1, operand_value(e, 0), static_position(op));
  }
}

static LaneSource shuffled_lane(const Op *op, int64_t lane) {
  int64_t source = prop(op, SHUFFLE_COMPONENTS)->attrs.data[lane]->value,
          first_count = lane_count(operand_type(op, 0));
  return source < 0             ? (LaneSource){-1}
         : source < first_count ? (LaneSource){0, source}
                                : (LaneSource){1, source - first_count};
}

static bool encode_moves(Encoder *e, Op *op) {
  for (unsigned i = 0; i < op->nresults; i++) {
    SymbolicValue *to = new_result(e, i);
    uint64_t size = to->layout->lane->slots;
    fill_undefined(e->terms, to);
    for (int64_t lane = 0; lane < (int64_t)to->layout->lanes; lane++) {
      LaneSource source =
          op->kind == SPIRV_VECTOR_SHUFFLE ? shuffled_lane(op, lane) : lane_source(op, i, lane);
      if (source.operand >= 0)
        copy_symbolics(
            to->slots + (uint64_t)lane * size,
            operand_value(e, (size_t)source.operand)->slots + (uint64_t)source.lane * size, size);
    }
  }
  return true;
}

static bool encode_step(Encoder *e, Op *op) {
  SymbolicValue *to = new_result(e, 0);
  for (uint64_t i = 0; i < to->layout->lanes; i++)
    to->slots[i] = defined_as(term_number(e->terms, to->layout->lane->width, (int64_t)i));
  return true;
}

/* In the interpreter's order: the accumulator comes last. */
static bool encode_reduction(Encoder *e, Op *op) {
  const SymbolicValue *lanes = operand_value(e, 0);
  SymbolicValue *total = new_result(e, 0);
  const ValueLayout *layout = total->layout;
  if (fastmath_flags(op)) return cannot_encode(e, "there is no formula for '{}' with fastmath", op);
  LaneFunction *hook = op->kind == VECTOR_REDUCTION
                           ? combining_lane(combining_kind(op), layout->type)
                       : op->kind == SPIRV_DOT ? lane_fadd
                                               : e->row->lane;
  for (uint64_t i = 0; i < lanes->layout->lanes; i++) {
    Symbolic lane = lanes->slots[i * layout->slots];
    if (op->kind == SPIRV_DOT &&
        !combine_scalars(e, lane_fmul, layout, &lane, operand_value(e, 1)->slots[i], false))
      return false;
    if (!i) total->slots[0] = lane;
    if (i && !combine_scalars(e, hook, layout, total->slots, lane, false)) return false;
  }
  return op->kind != VECTOR_REDUCTION || op->noperands == 1 ||
         combine_scalars(e, hook, layout, total->slots, operand_value(e, 1)->slots[0], false);
}

static bool encode_resize(Encoder *e, Op *op) {
  return (spirv_saturates(op) ? encode_lanes : encode_bits)(e, op);
}

const Encoding value_encodings[] = {
    {.instead_of = eval_lanes, .encode = encode_lanes},
    {.instead_of = eval_bits, .encode = encode_bits},
    {.instead_of = eval_undefined, .encode = encode_undefined},
    {.instead_of = eval_copy, .encode = encode_copy},
    {.instead_of = eval_select, .encode = encode_select},
    {.instead_of = eval_construct, .encode = encode_construct},
    {.instead_of = eval_repack, .encode = encode_repack},
    {.instead_of = eval_cast, .encode = encode_cast},
    {SPIRV_SCONVERT, encode_resize},
    {SPIRV_UCONVERT, encode_resize},
    {SPIRV_COMPOSITE_EXTRACT, encode_part},
    {SPIRV_COMPOSITE_INSERT, encode_part},
    {SPIRV_VECTOR_EXTRACT_DYNAMIC, encode_part},
    {SPIRV_VECTOR_INSERT_DYNAMIC, encode_part},
    {VECTOR_EXTRACT, encode_part},
    {VECTOR_INSERT, encode_part},
    {SPIRV_VECTOR_SHUFFLE, encode_moves},
    {VECTOR_BROADCAST, encode_moves},
    {VECTOR_TO_ELEMENTS, encode_moves},
    {VECTOR_SHUFFLE, encode_moves},
    {VECTOR_INTERLEAVE, encode_moves},
    {VECTOR_DEINTERLEAVE, encode_moves},
    {VECTOR_EXTRACT_STRIDED_SLICE, encode_moves},
    {VECTOR_INSERT_STRIDED_SLICE, encode_moves},
    {VECTOR_TRANSPOSE, encode_moves},
    {VECTOR_STEP, encode_step},
    {VECTOR_REDUCTION, encode_reduction},
    {SPIRV_DOT, encode_reduction},
    {SPIRV_ANY, encode_reduction},
    {SPIRV_ALL, encode_reduction},
    {0},
};
