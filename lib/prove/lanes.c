/* Lifts the formulas of `scalar` hooks over lanes, as exec/lanes.c does the hooks. */
#include "prove/encoder.h"

#include "dialect/arith/arith.h"
#include "dialect/formulas.h"
#include "ir/builtin.h"

const Formula *const all_formulas[] = {integer_formulas,
                                       float_formulas,
                                       arith_formulas,
                                       index_formulas,
                                       math_formulas,
                                       spirv_formulas,
                                       NULL};

typedef struct Lane {
  const Op *op;
  LaneFunction *hook;
  bool tracks_bits;
  uint32_t inputs, outputs;
  Symbolic in[MAX_LANE_OPERANDS], out[MAX_LANE_RESULTS];
} Lane;

static Term *zeros_of(Symbolic a) { return term_not(term_or(a.bits, a.undefined)); }
static Term *ones_of(Symbolic a) { return term_and_not(a.bits, a.undefined); }

/* `lanes` has not been applied yet. */
static Term *undefined_bits(const Lane *lane, LaneTerms lanes) {
  Symbolic a = lane->in[0], b = lane->in[lane->inputs - 1];
  if (lane->hook == lane_and || lane->hook == lane_or) {
    Term *(*decides)(Symbolic) = lane->hook == lane_and ? zeros_of : ones_of;
    return term_and_not(term_or(a.undefined, b.undefined), term_or(decides(a), decides(b)));
  }
  if (lane->hook == lane_xor || lane->hook == lane_not) return term_or(a.undefined, b.undefined);
  for (uint32_t i = 1; i < lane->inputs; i++) poison_if(&lanes, is_undefined(lane->in[i]));
  lanes.in[0] = a.undefined;
  Term *moved = apply_formula(&lanes, lane->hook);
  return term_or(moved, term_resize(lanes.poison, moved->width, true));
}

Symbolic with_stand_in(const Encoder *e, Symbolic scalar) {
  Term *stand_in = term_constant(e->terms, e->stand_in(&e->terms->arena, scalar.bits->width));
  return defined_as(term_select(is_undefined(scalar), stand_in, scalar.bits));
}

static bool compute_lane(Encoder *e, Lane *lane) {
  Term *any_undefined = term_bool(e->terms, false);
  LaneTerms lanes = {lane->op,
                     e->layouts->index_width,
                     all_formulas,
                     e->stand_in != NULL,
                     .poison = any_undefined,
                     any_undefined};
  for (uint32_t i = 0; i < lane->inputs; i++) {
    lanes.in[i] = lane->in[i].bits;
    any_undefined = term_or(any_undefined, is_undefined(lane->in[i]));
  }
  bool tracks_bits = lane->tracks_bits && !term_is_zero(any_undefined) && lanes.in[0]->width <= 64;
  Term *kept = tracks_bits ? undefined_bits(lane, lanes) : NULL;
  apply_formula(&lanes, lane->hook);
  if (lanes.lacks_formula) return cannot_encode_op(e);
  e->is_approximate |= lanes.is_approximate;
  if (e->stand_in) poison_if(&lanes, lanes.undefined_behavior);
  undefined_when(e, term_and_not(lanes.undefined_behavior, any_undefined));
  if (lanes.divides) undefined_when(e, is_undefined(lane->in[1]));
  for (uint32_t i = 0; i < lane->outputs; i++)
    lane->out[i] =
        kept ? poisoned_if(lanes.poison, (Symbolic){lanes.out[i], kept})
             : poisoned_if(term_or(lanes.poison, any_undefined), defined_as(lanes.out[i]));
  for (uint32_t i = 0; e->stand_in && i < lane->outputs; i++)
    lane->out[i] = with_stand_in(e, lane->out[i]);
  return true;
}

static bool has_formulas(Encoder *e, const ValueLayout *layout, LaneFunction *hook) {
  const ValueLayout *lane = layout->lane;
  bool fits = lane->kind == LAYOUT_INT ||
              (lane->kind == LAYOUT_FLOAT &&
               (hook == lane_copy || is_smt_format(float_format_of(lane->type))));
  return fits || cannot_encode(e, "there is no formula for '{}' on {}", e->op, lane->type);
}

/* The lanes of an operand or result. A single one serves for all. */
typedef struct Row {
  const ValueLayout *layout;
  Symbolic *slots;
} Row;

static Symbolic *lane_in_row(Row row, uint64_t lane) {
  return row.slots + (row.layout->lanes == 1 ? 0 : lane * row.layout->lane->slots);
}

/* An op whose one result is a pair has two rows. */
static uint32_t result_rows(Encoder *e, Row *rows) {
  for (uint32_t i = 0; i < e->op->nresults; i++) {
    SymbolicValue *value = new_result(e, i);
    rows[i] = (Row){value->layout, value->slots};
  }
  Row whole = rows[0];
  if (whole.layout->kind != LAYOUT_STRUCT) return e->op->nresults;
  for (uint32_t i = 0; i < MAX_LANE_RESULTS; i++) {
    Field part = field_of(whole.layout, i);
    rows[i] = (Row){part.layout, whole.slots + part.slot};
  }
  return MAX_LANE_RESULTS;
}

static bool compute_op(Encoder *e, Op *op, bool tracks_bits) {
  Row in[MAX_LANE_OPERANDS], out[MAX_LANE_RESULTS] = {0};
  Lane lane = {op, e->row && e->row->lane ? e->row->lane : op_spec(op)->info->scalar, tracks_bits,
               op->noperands, result_rows(e, out)};
  for (uint32_t i = 0; i < op->noperands; i++) {
    in[i] = (Row){operand_value(e, i)->layout, operand_value(e, i)->slots};
    if (!has_formulas(e, in[i].layout, lane.hook)) return false;
    if (in[i].layout->lanes != out[0].layout->lanes && in[i].layout->lanes != 1)
      return cannot_encode_op(e);
  }
  if (!has_formulas(e, out[0].layout, lane.hook)) return false;
  uint32_t flags = fastmath_flags(op);
  e->fastmath |= flags;
  for (uint64_t k = 0; k < out[0].layout->lanes; k++) {
    for (uint32_t i = 0; i < op->noperands; i++) lane.in[i] = *lane_in_row(in[i], k);
    if (!compute_lane(e, &lane)) return false;
    for (uint32_t i = 0; i < lane.outputs; i++) {
      if (lane.out[i].bits->width != out[i].layout->lane->width) return cannot_encode_op(e);
      lane.out[i].has_free_zero_sign = flags & FASTMATH_NSZ;
      *lane_in_row(out[i], k) = lane.out[i];
    }
  }
  return true;
}

bool encode_lanes(Encoder *e, Op *op) { return compute_op(e, op, false); }
bool encode_bits(Encoder *e, Op *op) { return compute_op(e, op, true); }

bool combine_scalars(Encoder *e, LaneFunction *hook, const ValueLayout *layout, Symbolic *total,
                     Symbolic other, bool tracks_bits) {
  if (!hook || is_aggregate(layout)) return cannot_encode_op(e);
  /* Formulas read their types from an op. */
  Op *typed = map_get(&e->plans, layout);
  if (!typed) {
    Value *value = argument_create(NULL, layout->type, 0, 0);
    typed = op_create(e->ctx, &(OpState){BUILTIN_CAST, .operands = VALUES(value, value),
                                         .types = TYPES(layout->type)});
    map_put(&e->plans, layout, typed);
  }
  Lane lane = {typed, hook, tracks_bits && (hook == lane_and || hook == lane_or),
               2,     1,    {*total, other}};
  if (!has_formulas(e, layout, hook) || !compute_lane(e, &lane)) return false;
  *total = lane.out[0];
  return true;
}
