/* Lifts `scalar` hooks over the lanes of run-time values, and casts values. */
#include "exec/machine.h"
#include "exec/view.h"
#include "ir/builtin.h"

/* The lanes of an operand or result. A single one serves for all. */
typedef struct Row {
  const ValueLayout *layout;
  Slot *slots;
} Row;

typedef struct Rows {
  Row in[MAX_LANE_OPERANDS], out[MAX_LANE_RESULTS];
  uint32_t inputs, outputs;
  bool tracks_bits;
} Rows;

static inline Slot *lane_slots(Row row, uint64_t lane) {
  return row.slots + (row.layout->lanes == 1 ? 0 : lane * row.layout->lane->slots);
}

/* Which bits of the result are undefined, given some undefined bits of narrow operands. */
static uint64_t undefined_bits(const Rows *rows, uint64_t lane, LaneFunction *function,
                               Lanes lanes) {
  Slot a = *lane_slots(rows->in[0], lane), b = *lane_slots(rows->in[rows->inputs - 1], lane);
  if (function == lane_and)
    return (a.undefined | b.undefined) & (a.bits | a.undefined) & (b.bits | b.undefined);
  if (function == lane_or) return (a.undefined | b.undefined) & ~a.bits & ~b.bits;
  if (function == lane_xor || function == lane_not) return a.undefined | b.undefined;
  for (uint32_t i = 1; i < rows->inputs; i++)
    if (lane_slots(rows->in[i], lane)->undefined) return UINT64_MAX;
  lanes.in[0].word = a.undefined & low_bits_mask(lanes.in[0].width);
  return function(&lanes) ? lanes.out[0].word : UINT64_MAX;
}

/* An undefined divisor may be 0. */
static bool divides_by_undefined(const Rows *rows, uint64_t lane, LaneFunction *function,
                                 Lanes lanes) {
  if (rows->inputs != 2 ||
      is_defined(lane_slots(rows->in[1], lane), rows->in[1].layout->lane->slots))
    return false;
  lanes.in[1] = big_zero(lanes.arena, lanes.in[1].width);
  return !function(&lanes) && lanes.undefined == UNDEFINED_BEHAVIOR;
}

static bool compute_lane(Machine *m, const Rows *rows, uint64_t lane, LaneFunction *function,
                         Lanes *lanes) {
  bool defined = true;
  for (uint32_t i = 0; i < rows->inputs; i++) {
    const Slot *slots = lane_slots(rows->in[i], lane);
    defined &= is_defined(slots, rows->in[i].layout->lane->slots);
    lanes->in[i] = read_lane(lanes->arena, rows->in[i].layout->lane, slots);
  }
  if (UNLIKELY(!defined) && rows->tracks_bits && !big_is_wide(lanes->in[0])) {
    uint64_t undefined = undefined_bits(rows, lane, function, *lanes) &
                         low_bits_mask(rows->out[0].layout->lane->width);
    *lane_slots(rows->out[0], lane) = function(lanes)
                                          ? (Slot){lanes->out[0].word & ~undefined, undefined}
                                          : (Slot){0, UINT64_MAX};
    return true;
  }
  if (UNLIKELY(!defined) && divides_by_undefined(rows, lane, function, *lanes))
    return undefined_behavior(m, "division by an undefined value");
  if (defined && UNLIKELY(!function(lanes))) {
    if (lanes->undefined == UNDEFINED_BEHAVIOR) return undefined_behavior(m, "{}", lanes->reason);
    note_undefined(m, lanes->reason);
    defined = false;
  }
  for (uint32_t i = 0; i < rows->outputs; i++) {
    const ValueLayout *layout = rows->out[i].layout->lane;
    if (defined)
      write_lane(layout, lanes->out[i], lane_slots(rows->out[i], lane));
    else
      set_undefined(lane_slots(rows->out[i], lane), layout->slots);
  }
  return true;
}

/* Of the two zeros, maxnumf and minnumf may give either. */
static void note_opposite_zeros(Machine *m, const Lanes *lanes) {
  uint64_t a = lanes->in[0].word, b = lanes->in[1].word;
  if (!big_is_wide(lanes->in[0]) && a != b && (a | b) == (uint64_t)1 << (lanes->in[0].width - 1))
    m->free_choice = "it takes maxnumf or minnumf of 0.0 and -0.0";
}

static bool compute_rows(Machine *m, const Op *op, LaneFunction *function, const Rows *rows) {
  Lanes lanes = {op, &m->ctx->scratch, m->layouts->index_width};
  LaneFunction *own = op_spec(op)->info->scalar ? op_spec(op)->info->scalar : function;
  bool prefers_number = own == lane_fmaxnum || own == lane_fminnum;
  for (uint64_t lane = 0; lane < rows->out[0].layout->lanes; lane++) {
    if (!compute_lane(m, rows, lane, function, &lanes)) return false;
    if (UNLIKELY(prefers_number)) note_opposite_zeros(m, &lanes);
  }
  return true;
}

/* For an op that shows the bits of its last operand. Those of an input or a constant are known. */
static void note_nan_bits(Machine *m, const Op *op) {
  const Value *value = operand(op, op->noperands - 1);
  const ValueLayout *layout = value_layout(m, value);
  if (!is_float(element_or_self(value->type)) || is_memref(value->type) || value->is_argument ||
      has_trait(defining_op(value), CONSTANT | READS))
    return;
  for (uint64_t i = 0; i < layout->lanes; i++) {
    const Slot *slots = slots_of(m, value) + i * layout->lane->slots;
    if (float_is_nan(float_in_slots(&m->ctx->scratch, layout->lane, slots)))
      m->free_choice = "it reads the sign or the payload of a NaN that it computed";
  }
}

static void note_approximate_bits(Machine *m, const Op *cast) {
  const Op *source = defining_op(operand(cast, 0));
  if (source && source->kind != OP_UNREGISTERED &&
      gives_approximation(op_spec(source)->info->scalar) &&
      !is_float(element_or_self(result_type(cast, 0))))
    m->free_choice = "it reads the bits of an elementary function's result";
}

static bool compute_op(Machine *m, Op *op, bool tracks_bits) {
  Rows rows = {.inputs = op->noperands, op->nresults, tracks_bits};
  for (uint32_t i = 0; i < op->nresults; i++)
    rows.out[i] = (Row){value_layout(m, result(op, i)), output(m, op, i)};
  Row whole = rows.out[0];
  if (UNLIKELY(whole.layout->kind == LAYOUT_STRUCT))
    for (rows.outputs = 0; rows.outputs < MAX_LANE_RESULTS; rows.outputs++) {
      Field part = field_of(whole.layout, rows.outputs);
      rows.out[rows.outputs] = (Row){part.layout, whole.slots + part.slot};
    }
  for (uint32_t i = 0; i < op->noperands; i++) {
    rows.in[i] = (Row){input_layout(m, op, i), input(m, op, i)};
    if (UNLIKELY(rows.in[i].layout->lanes != rows.out[0].layout->lanes &&
                 rows.in[i].layout->lanes != 1) ||
        rows.in[i].layout->kind == LAYOUT_VIEW)
      return unsupported(m, "cannot run '{}' on {}", op, operand_type(op, i));
  }
  LaneFunction *own = op_spec(op)->info->scalar;
  if (UNLIKELY(own == lane_copysign || own == lane_copy)) note_nan_bits(m, op);
  if (UNLIKELY(own == lane_copy)) note_approximate_bits(m, op);
  return compute_rows(m, op, m->row->lane ? m->row->lane : own, &rows);
}

bool eval_lanes(Machine *m, Op *op) { return compute_op(m, op, false); }
bool eval_bits(Machine *m, Op *op) { return compute_op(m, op, true); }

/* Hooks read their types from an op: this one takes two values of `type` and gives a third. */
static const Op *op_of_type(Machine *m, const Type *type) {
  Op *op = map_get(&m->typed_ops, type);
  if (op) return op;
  Value *value = argument_create(NULL, type, 0, 0);
  op = op_create(m->ctx,
                 &(OpState){BUILTIN_CAST, .operands = VALUES(value, value), .types = TYPES(type)});
  map_put(&m->typed_ops, type, op);
  return op;
}

static bool combine(Machine *m, LaneFunction *function, Row total, const Slot *slots,
                    bool tracks_bits) {
  Rows rows = {{total, {total.layout, (Slot *)slots}}, {total}, 2, 1, tracks_bits};
  return compute_rows(m, op_of_type(m, total.layout->lane->type), function, &rows);
}

bool combine_lanes(Machine *m, LaneFunction *function, const ValueLayout *layout, Slot *total,
                   const Slot *slots) {
  return combine(m, function, (Row){layout, total}, slots, false);
}

bool combine_bits(Machine *m, LaneFunction *function, const ValueLayout *layout, Slot *total,
                  const Slot *slots) {
  return combine(m, function, (Row){layout, total}, slots,
                 function == lane_and || function == lane_or);
}

LaneFunction *lane_for_type(LaneFunction *function, const Type *type) {
  if (!is_float(lane_type(type))) return function;
  return function == lane_add ? lane_fadd : function == lane_mul ? lane_fmul : function;
}

bool multiply_add(Machine *m, const ValueLayout *layout, Slot *total, const Slot *a,
                  const Slot *b) {
  Slot *product = arena_copy(&m->ctx->scratch, a, layout->slots * sizeof *a);
  return combine_lanes(m, lane_for_type(lane_mul, layout->type), layout, product, b) &&
         combine_lanes(m, lane_for_type(lane_add, layout->type), layout, total, product);
}

bool eval_construct(Machine *m, Op *op) {
  uint64_t total = output_layout(m, op)->slots, filled = 0;
  Slot *slots = output(m, op, 0);
  for (uint32_t i = 0; i < op->noperands; i++) {
    uint64_t count = MIN(input_layout(m, op, i)->slots, total - filled);
    copy_slots(slots + filled, input(m, op, i), count);
    filled += count;
  }
  for (uint64_t i = filled; filled && i < total; i++) slots[i] = slots[i - filled];
  return true;
}

bool eval_repack(Machine *m, Op *op) {
  note_nan_bits(m, op);
  repack_bits(input_layout(m, op, 0), input(m, op, 0), output_layout(m, op), output(m, op, 0));
  return true;
}

bool eval_select(Machine *m, Op *op) {
  uint64_t count = input_layout(m, op, 0)->lanes,
           size = output_layout(m, op)->slots / MAX(count, 1);
  for (uint64_t i = 0; i < count; i++) {
    Slot condition = input(m, op, 0)[i], *chosen = output(m, op, 0) + i * size;
    if (condition.undefined)
      set_undefined(chosen, size);
    else
      copy_slots(chosen, input(m, op, condition.bits ? 1 : 2) + i * size, size);
  }
  return true;
}

static Fields scalars_of_values(Machine *m, Values values) {
  Fields scalars = {0};
  for (size_t i = 0; i < values.len; i++) {
    FramePlace place = m->places[values.data[i]->id];
    add_scalars(&m->ctx->scratch, &scalars, (Field){place.layout, place.slot}, UINT64_MAX);
  }
  return scalars;
}

static bool cast_scalar(Machine *m, const ValueLayout *from, const Slot *slots,
                        const ValueLayout *to, Slot *result) {
  if (from->kind != LAYOUT_VIEW && to->kind != LAYOUT_VIEW) {
    convert_scalar(&m->ctx->scratch, from, slots, to, result);
    return true;
  }
  if (to->kind != LAYOUT_VIEW) {
    convert_scalar(&m->ctx->scratch, value_layout_of(m->layouts, m->ctx->i64), slots, to, result);
    return true;
  }
  View view;
  if (slots->undefined) {
    set_undefined(result, to->slots);
    return true;
  }
  return (from->kind == LAYOUT_VIEW ? unpack_view(m, from, slots, &view)
                                    : view_of_buffer(m, to, slots->bits, &view)) &&
         pack_view(m, to, &view, result);
}

bool eval_cast(Machine *m, Op *op) {
  Fields from = scalars_of_values(m, operands_of(op)), to = scalars_of_values(m, results_of(op));
  if (from.len != to.len)
    return unsupported(m, "cannot cast {} to {}", operand_types(op), result_types(op));
  Slot *slots = m->self->slots;
  for (uint32_t i = 0; i < to.len; i++)
    if (!cast_scalar(m, from.data[i].layout, slots + from.data[i].slot, to.data[i].layout,
                     slots + to.data[i].slot))
      return false;
  return true;
}
