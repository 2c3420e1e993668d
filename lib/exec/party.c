/* What invocations compute together. */
#include "exec/grid.h"

#include <math.h>

/* The value that `function` leaves its other operand alone with. */
static BigInt neutral_value(Arena *arena, LaneFunction *function, const Form *lane) {
  if (lane->kind == FORM_FLOAT) {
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

static bool accumulate(Machine *m, Op *op, LaneFunction *function, Cell *total) {
  const Form *form = output_form(m, op);
  if (function) return combine_lanes(m, function, form, total, input(m, op, 0));
  copy_cells(cells_of(m, argument(op_body(op, 0), 0)), total, form->cells);
  copy_cells(cells_of(m, argument(op_body(op, 0), 1)), input(m, op, 0), form->cells);
  Op *yield = run_region(m, op_region(op, 0));
  if (!yield) return false;
  if (!types_equal(operand_types(yield), result_types(op)))
    return unsupported(m, "'{}' gives no value", yield);
  copy_cells(total, input(m, yield, 0), form->cells);
  return true;
}

static bool reduce_cluster(Machine *m, Op *op, const Party *cluster, LaneFunction *function,
                           Scan scan) {
  const Form *form = output_form(m, op);
  Cell *total = new_cells(m, form->cells);
  for (uint64_t i = 0; scan == SCAN_WITHOUT_OWN && i < form->lanes; i++)
    write_lane(form->lane, neutral_value(&m->ctx->scratch, function, form->lane),
               total + i * form->lane->cells);
  bool is_first = true;
  FOR_EACH_MEMBER(m, place, cluster) {
    if (scan == SCAN_WITHOUT_OWN) give_cells(m, op, total);
    if (is_first)
      copy_cells(total, input(m, op, 0), form->cells);
    else if (!accumulate(m, op, function, total))
      return false;
    is_first = false;
    if (scan == SCAN_WITH_OWN) give_cells(m, op, total);
  }
  if (scan != SCAN_TOTAL) return true;
  FOR_EACH_MEMBER(m, place, cluster) give_cells(m, op, total);
  return true;
}

bool reduce_party(Machine *m, Op *op, const Party *party, LaneFunction *function, Scan scan,
                  uint64_t size, uint64_t stride) {
  if (!size || !stride || size > party->size || stride > party->size / size)
    return undefined_behavior(m, "the cluster does not fit in {} invocations", party->size);
  Invocation **members = ARENA_NEW(&m->ctx->scratch, Invocation *, size);
  for (uint64_t first = 0; first < party->size; first++) {
    if (first / stride % size) continue;
    for (uint64_t i = 0; i < size; i++)
      members[i] = first + i * stride < party->size ? party->members[first + i * stride] : NULL;
    if (!reduce_cluster(m, op, &(Party){members, (uint32_t)size}, function, scan)) return false;
  }
  return true;
}

bool take_from_member(Machine *m, Op *op, const Party *party, uint64_t source) {
  if (source >= party->size || !party->members[source])
    return give_undefined(m, op, "the source invocation is not active");
  return give_cells(m, op, cells_in(m, party->members[source], operand(op, 0)));
}
