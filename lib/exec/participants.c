/* What invocations compute together. */
#include "exec/grid.h"

#include <math.h>

/* The value that `function` leaves its other operand alone with. */
static BigInt neutral_value(Arena *arena, LaneFunction *function, const ValueLayout *lane) {
  if (lane->kind == LAYOUT_FLOAT) {
    bool is_min = function == lane_fminnum || function == lane_fminimum;
    double value = function == lane_fadd   ? 0
                   : function == lane_fmul ? 1
                   : is_min                ? INFINITY
                                           : -INFINITY;
    return float_to_bits(arena, float_from_double(float_format_of(lane->type), value));
  }
  if (function == lane_smin) return big_signed_max(arena, lane->width);
  if (function == lane_smax) return big_signed_min(arena, lane->width);
  return big_from_signed(arena, lane->width,
                         function == lane_and || function == lane_umin ? -1 : function == lane_mul);
}

static bool accumulate(Machine *m, Op *op, LaneFunction *function, Slot *total) {
  const ValueLayout *layout = output_layout(m, op);
  if (function) return combine_lanes(m, function, layout, total, input(m, op, 0));
  copy_slots(slots_of(m, argument(op_body(op, 0), 0)), total, layout->slots);
  copy_slots(slots_of(m, argument(op_body(op, 0), 1)), input(m, op, 0), layout->slots);
  Op *yield = run_region(m, op_region(op, 0));
  if (!yield) return false;
  if (!types_equal(operand_types(yield), result_types(op)))
    return unsupported(m, "'{}' gives no value", yield);
  copy_slots(total, input(m, yield, 0), layout->slots);
  return true;
}

static bool reduce_cluster(Machine *m, Op *op, const Participants *cluster, LaneFunction *function,
                           Scan scan) {
  const ValueLayout *layout = output_layout(m, op);
  Slot *total = new_slots(m, layout->slots);
  for (uint64_t i = 0; scan == SCAN_WITHOUT_OWN && i < layout->lanes; i++)
    write_lane(layout->lane, neutral_value(&m->ctx->scratch, function, layout->lane),
               total + i * layout->lane->slots);
  bool is_first = true;
  FOR_EACH_MEMBER(m, place, cluster) {
    if (scan == SCAN_WITHOUT_OWN) give_slots(m, op, total);
    if (is_first)
      copy_slots(total, input(m, op, 0), layout->slots);
    else if (!accumulate(m, op, function, total))
      return false;
    is_first = false;
    if (scan == SCAN_WITH_OWN) give_slots(m, op, total);
  }
  if (scan != SCAN_TOTAL) return true;
  FOR_EACH_MEMBER(m, place, cluster) give_slots(m, op, total);
  return true;
}

bool reduce_participants(Machine *m, Op *op, const Participants *participants,
                         LaneFunction *function, Scan scan, uint64_t size, uint64_t stride) {
  if (!size || !stride || size > participants->size || stride > participants->size / size)
    return undefined_behavior(m, "the cluster does not fit in {} invocations", participants->size);
  Invocation **members = ARENA_NEW(&m->ctx->scratch, Invocation *, size);
  for (uint64_t first = 0; first < participants->size; first++) {
    if (first / stride % size) continue;
    for (uint64_t i = 0; i < size; i++)
      members[i] = first + i * stride < participants->size
                       ? participants->members[first + i * stride]
                       : NULL;
    if (!reduce_cluster(m, op, &(Participants){members, (uint32_t)size}, function, scan))
      return false;
  }
  return true;
}

bool take_from_member(Machine *m, Op *op, const Participants *participants, uint64_t source) {
  if (source >= participants->size || !participants->members[source])
    return give_undefined(m, op, "the source invocation is not active");
  return give_slots(m, op, slots_in(m, participants->members[source], operand(op, 0)));
}
