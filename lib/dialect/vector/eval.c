/* What the vector ops that leave memory alone do at run time. */
#include "dialect/vector/eval.h"
#include "dialect/vector/vector.h"
#include "ir/affine.h"

static uint64_t lane_size(Machine *m, const Value *value) {
  return value_layout(m, value)->lane->slots;
}
static Slot *lane_of(Machine *m, const Value *value, int64_t lane) {
  return slots_of(m, value) + (uint64_t)lane * lane_size(m, value);
}

static bool eval_moves(Machine *m, Op *op) {
  for (unsigned i = 0; i < op->nresults; i++) {
    Value *target = result(op, i);
    for (int64_t lane = 0; lane < (int64_t)value_layout(m, target)->lanes; lane++) {
      LaneSource source = lane_source(op, i, lane);
      if (source.operand < 0)
        set_undefined(lane_of(m, target, lane), lane_size(m, target));
      else
        copy_slots(lane_of(m, target, lane),
                   lane_of(m, operand(op, (size_t)source.operand), source.lane),
                   lane_size(m, target));
    }
  }
  return true;
}

static bool eval_extract_or_insert(Machine *m, Op *op) {
  uint32_t inserts = op->kind == VECTOR_INSERT, next = inserts + 1;
  Value *whole = operand(op, inserts);
  Ints position = static_position(op);
  int64_t *indices = resized_ints(m->ctx, position, position.len);
  for (size_t i = 0; i < position.len; i++) {
    if (indices[i] == DYNAMIC) {
      Slot index = *input(m, op, next++);
      indices[i] = index.undefined ? POISON_INDEX : (int64_t)index.bits;
    }
    if (indices[i] < 0 || indices[i] >= dim_of(whole->type, i))
      return give_undefined(m, op, "the position is outside the vector");
  }
  int64_t lane = lane_at(whole->type->shape, (Ints){indices, position.len});
  if (!inserts) return give_slots(m, op, lane_of(m, whole, lane));
  give_slots(m, op, slots_of(m, whole));
  copy_slots(lane_of(m, result(op, 0), lane), input(m, op, 0), input_layout(m, op, 0)->slots);
  return true;
}

static bool eval_step(Machine *m, Op *op) {
  const ValueLayout *layout = output_layout(m, op);
  for (uint64_t i = 0; i < layout->lanes; i++)
    output(m, op, 0)[i] = int_slot(layout->lane, (int64_t)i);
  return true;
}

const Slot *vector_enclosing_mask(Machine *m, Op *op) {
  return op_is(parent_op(op), VECTOR_MASK) ? input(m, parent_op(op), 0) : NULL;
}

static bool is_active(const Slot *mask, int64_t lane) { return !mask || mask[lane].bits; }

/* Combines one lane into a lane of the op's first result. */
static bool accumulate(Machine *m, Op *op, Slot *total, const Slot *lane) {
  const ValueLayout *layout = output_layout(m, op)->lane;
  return combine_lanes(m, combining_lane(combining_kind(op), layout->type), layout, total, lane);
}

static bool breaks_fastmath(Machine *m, Op *op, const Slot *lane) {
  const ValueLayout *layout = output_layout(m, op);
  return fastmath_flags(op) && is_float(layout->type) && !lane->undefined &&
         is_ruled_out(fastmath_flags(op),
                      float_from_bits(float_format_of(layout->type),
                                      read_lane(&m->ctx->scratch, layout, lane)));
}

/* The op leaves the order open. This is that of its conversion: the accumulator comes last. */
static bool reduce_lanes(Machine *m, Op *op) {
  const Slot *mask = vector_enclosing_mask(m, op);
  bool has_value = false;
  for (int64_t i = 0; i < lane_count(operand_type(op, 0)); i++) {
    if (!is_active(mask, i)) continue;
    if (!has_value)
      give_slots(m, op, lane_of(m, operand(op, 0), i));
    else if (!accumulate(m, op, output(m, op, 0), lane_of(m, operand(op, 0), i)))
      return false;
    has_value = true;
  }
  if (op->noperands == 1)
    return has_value || give_undefined(m, op, "the mask leaves nothing to reduce");
  if (has_value) return accumulate(m, op, output(m, op, 0), input(m, op, 1));
  give_slots(m, op, input(m, op, 1));
  return true;
}

static bool eval_reduction(Machine *m, Op *op) {
  if (!reduce_lanes(m, op)) return false;
  const Slot *mask = vector_enclosing_mask(m, op);
  bool is_broken = breaks_fastmath(m, op, output(m, op, 0)) ||
                   (op->noperands > 1 && breaks_fastmath(m, op, input(m, op, 1)));
  for (int64_t i = 0; i < lane_count(operand_type(op, 0)); i++)
    is_broken |= is_active(mask, i) && breaks_fastmath(m, op, lane_of(m, operand(op, 0), i));
  return !is_broken || give_undefined(m, op, FASTMATH_POISON);
}

static bool eval_multi_reduction(Machine *m, Op *op) {
  const Slot *mask = vector_enclosing_mask(m, op);
  const Type *source = operand_type(op, 0);
  give_slots(m, op, input(m, op, 1));
  for (int64_t i = 0; i < lane_count(source); i++) {
    int64_t lane = lane_without(m->ctx, source->shape, i, prop(op, MULTI_REDUCTION_DIMS)->ints);
    if (is_active(mask, i) &&
        !accumulate(m, op, lane_of(m, result(op, 0), lane), lane_of(m, operand(op, 0), i)))
      return false;
  }
  return true;
}

/* An inclusive scan ignores the initial value. The second result is the last of the first. */
static bool eval_scan(Machine *m, Op *op) {
  Ints shape = operand_type(op, 0)->shape;
  int64_t dim = prop(op, SCAN_DIM)->value, step = shape_product(DROP(Ints, shape, (size_t)dim + 1));
  bool is_inclusive = prop(op, SCAN_INCLUSIVE)->value;
  uint64_t size = lane_size(m, result(op, 0));
  for (int64_t i = 0; i < shape_product(shape); i++) {
    int64_t line = lane_without(m->ctx, shape, i, INTS(dim));
    Slot *total = lane_of(m, result(op, 0), i);
    if (i / step % shape.data[dim] == 0) {
      copy_slots(total,
                 is_inclusive ? lane_of(m, operand(op, 0), i) : lane_of(m, operand(op, 1), line),
                 size);
    } else {
      copy_slots(total, lane_of(m, result(op, 0), i - step), size);
      if (!accumulate(m, op, total, lane_of(m, operand(op, 0), is_inclusive ? i : i - step)))
        return false;
    }
    copy_slots(lane_of(m, result(op, 1), line), total, size);
  }
  return true;
}

/* The product of a lane of each of the first two operands, in the result's element type. */
static bool multiply(Machine *m, Op *op, int64_t left, int64_t right, Slot *product) {
  const ValueLayout *layout = output_layout(m, op)->lane;
  Slot *factor = new_slots(m, layout->slots);
  convert_scalar(&m->ctx->scratch, input_layout(m, op, 0)->lane, lane_of(m, operand(op, 0), left),
                 layout, product);
  convert_scalar(&m->ctx->scratch, input_layout(m, op, 1)->lane, lane_of(m, operand(op, 1), right),
                 layout, factor);
  return combine_lanes(m, lane_for_type(lane_mul, layout->type), layout, product, factor);
}

static bool eval_outer_product(Machine *m, Op *op) {
  const Slot *mask = vector_enclosing_mask(m, op);
  int64_t columns = lane_count(operand_type(op, 1));
  Slot *product = new_slots(m, lane_size(m, result(op, 0)));
  if (op->noperands > 2) give_slots(m, op, input(m, op, 2));
  for (int64_t i = 0; i < lane_count(result_type(op, 0)); i++) {
    Slot *total = lane_of(m, result(op, 0), i);
    if (!multiply(m, op, i / columns, i % columns, op->noperands > 2 ? product : total))
      return false;
    if (op->noperands > 2 && is_active(mask, i) && !accumulate(m, op, total, product)) return false;
  }
  return true;
}

static bool eval_contract(Machine *m, Op *op) {
  const Slot *mask = vector_enclosing_mask(m, op);
  const Type *space = contraction_space(op);
  if (!space) return unsupported(m, "cannot run '{}' with these maps", op);
  if (!spend_steps(m, (uint64_t)element_count(space))) return false;
  Slot *product = new_slots(m, lane_size(m, result(op, 0)));
  give_slots(m, op, input(m, op, 2));
  for (int64_t i = 0; i < element_count(space); i++) {
    Ints point = position_of_lane(m->ctx, space->shape, i);
    int64_t lanes[3];
    for (size_t k = 0; k < 3; k++) lanes[k] = contracted_lane(op, k, point);
    if (is_active(mask, i) && (!multiply(m, op, lanes[0], lanes[1], product) ||
                               !accumulate(m, op, lane_of(m, result(op, 0), lanes[2]), product)))
      return false;
  }
  return true;
}

static bool eval_make_mask(Machine *m, Op *op) {
  Ints shape = result_type(op, 0)->shape;
  int64_t *given;
  if (!known_numbers(m, op, (Range){0, op->noperands}, &given)) return false;
  Ints sizes =
      op->kind == VECTOR_CREATE_MASK ? (Ints){given, op->noperands} : prop(op, MASK_SIZES)->ints;
  for (int64_t i = 0; i < shape_product(shape); i++) {
    Ints position = position_of_lane(m->ctx, shape, i);
    bool is_set = true;
    for (size_t dim = 0; dim < sizes.len; dim++)
      is_set &= (shape.len ? position.data[dim] : 0) < sizes.data[dim];
    output(m, op, 0)[i] = (Slot){is_set};
  }
  return true;
}

static bool eval_mask(Machine *m, Op *op) {
  if (!is_defined(input(m, op, 0), input_layout(m, op, 0)->slots))
    return undefined_behavior(m, "'{}' depends on an undefined value", op);
  return eval_enter(m, op);
}

static bool eval_yield(Machine *m, Op *op) {
  Op *mask = parent_op(op);
  if (!eval_leave(m, op)) return false;
  if (mask->kind != VECTOR_MASK || mask->noperands < 2 || !mask->nresults) return true;
  for (int64_t i = 0; i < MIN(lane_count(operand_type(mask, 0)), lane_count(result_type(mask, 0)));
       i++)
    if (!is_active(input(m, mask, 0), i))
      copy_slots(lane_of(m, result(mask, 0), i), lane_of(m, operand(mask, 1), i),
                 lane_size(m, result(mask, 0)));
  return true;
}

static void put_value(Machine *m, const ValueLayout *layout, const Slot *slots) {
  if (!is_aggregate(layout)) {
    put_slots(m->out, &m->ctx->scratch, layout, slots);
    return;
  }
  put_text(m->out, "( ");
  for (uint64_t i = 0; i < layout->length; i++) {
    if (i) put_text(m->out, ", ");
    put_value(m, layout->element, slots + field_of(layout, i).slot);
  }
  put_text(m->out, " )");
}

static bool eval_print(Machine *m, Op *op) {
  static const char *const punctuation[] = {"", "\n", ", ", "( ", " )"};
  if (!m->out) return true;
  if (op->noperands) put_value(m, input_layout(m, op, 0), input(m, op, 0));
  if (prop(op, PRINT_STRING))
    put_str(m->out, prop(op, PRINT_STRING)->bytes);
  else
    put_text(m->out, punctuation[enum_value(prop(op, PRINT_PUNCTUATION))]);
  return true;
}

const Evaluator vector_evaluators[] = {
    {VECTOR_BROADCAST, eval_moves},
    {VECTOR_EXTRACT, eval_extract_or_insert},
    {VECTOR_INSERT, eval_extract_or_insert},
    {VECTOR_FROM_ELEMENTS, eval_construct},
    {VECTOR_TO_ELEMENTS, eval_moves},
    {VECTOR_SHUFFLE, eval_moves},
    {VECTOR_INTERLEAVE, eval_moves},
    {VECTOR_DEINTERLEAVE, eval_moves},
    {VECTOR_EXTRACT_STRIDED_SLICE, eval_moves},
    {VECTOR_INSERT_STRIDED_SLICE, eval_moves},
    {VECTOR_TRANSPOSE, eval_moves},
    {VECTOR_SHAPE_CAST, eval_copy},
    {VECTOR_BITCAST, eval_repack},
    {VECTOR_STEP, eval_step},
    {VECTOR_FMA, eval_lanes, lane_fma},
    {VECTOR_REDUCTION, eval_reduction},
    {VECTOR_MULTI_REDUCTION, eval_multi_reduction},
    {VECTOR_SCAN, eval_scan},
    {VECTOR_OUTERPRODUCT, eval_outer_product},
    {VECTOR_CONTRACT, eval_contract},
    {VECTOR_CONSTANT_MASK, eval_make_mask},
    {VECTOR_CREATE_MASK, eval_make_mask},
    {VECTOR_MASK, eval_mask},
    {VECTOR_YIELD, eval_yield},
    {VECTOR_PRINT, eval_print},
    {0},
};
