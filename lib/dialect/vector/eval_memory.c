/* What the vector ops that read and write memrefs do at run time. */
#include "dialect/vector/eval.h"
#include "dialect/vector/vector.h"
#include "exec/view.h"
#include "ir/affine.h"

/* One op's traffic between a vector and a memref. */
typedef struct Traffic {
  View view;
  int64_t *origin;
  Value *vector;
  Ints shape; /* of the vector, counted in the memref's elements */
  const Slot *mask;
  bool stores;
} Traffic;

/* The memref is operand `base`, and its indices follow it. `mask` may be NULL. */
static bool start_traffic(Machine *m, Op *op, uint32_t base, Value *vector, const Value *mask,
                          Traffic *traffic) {
  if (!is_memref(operand_type(op, base)))
    return unsupported(m, "cannot run '{}' on {}", op, operand_type(op, base));
  *traffic = (Traffic){.vector = vector,
                       vector->type->shape,
                       mask ? slots_of(m, mask) : vector_enclosing_mask(m, op),
                       !op->nresults};
  if (mask && !is_defined(traffic->mask, value_layout(m, mask)->slots))
    return undefined_behavior(m, "'{}' depends on an undefined value", op);
  const Type *element = operand_type(op, base)->element;
  traffic->shape.len -= (size_t)MIN(vector_rank(element), rank_of(vector->type));
  if (!read_view(m, operand(op, base), &traffic->view)) return false;
  if ((uint64_t)shape_product(traffic->shape) * traffic->view.element->slots !=
      value_layout(m, vector)->slots)
    return unsupported(m, "cannot run '{}' on {}", op, operand_type(op, base));
  return known_numbers(m, op, (Range){base + 1, (uint32_t)traffic->view.rank}, &traffic->origin);
}

static Slot *part_of(Machine *m, const Traffic *traffic, int64_t lane) {
  return slots_of(m, traffic->vector) + (uint64_t)lane * traffic->view.element->slots;
}

static bool move_lane(Machine *m, const Traffic *traffic, int64_t lane, int64_t element) {
  Slot *slots = part_of(m, traffic, lane);
  return traffic->stores ? view_store(m, &traffic->view, element, slots, PLAIN_ACCESS)
                         : view_load(m, &traffic->view, element, slots, PLAIN_ACCESS);
}

static int64_t *copy_origin(Machine *m, const Traffic *traffic) {
  size_t rank = (size_t)traffic->view.rank;
  return resized_ints(m->ctx, (Ints){traffic->origin, rank}, rank);
}

static void shift(int64_t *index, int64_t distance) {
  *index = (int64_t)((uint64_t)*index + (uint64_t)distance);
}

/* The vector's dimensions run along the memref's last ones. With `packs`, lanes that are masked
 * off take no room in memory. */
static bool move_block_of_lanes(Machine *m, const Traffic *traffic, bool packs) {
  int64_t moved = 0, element;
  for (int64_t lane = 0; lane < shape_product(traffic->shape); lane++) {
    if (traffic->mask && !traffic->mask[lane].bits) continue;
    Ints position = position_of_lane(m->ctx, traffic->shape, packs ? moved++ : lane);
    int64_t *indices = copy_origin(m, traffic);
    for (int64_t back = 1; back <= MIN((int64_t)position.len, traffic->view.rank); back++)
      shift(&indices[traffic->view.rank - back], position.data[(int64_t)position.len - back]);
    if (!locate(m, &traffic->view, indices, &element) || !move_lane(m, traffic, lane, element))
      return false;
  }
  return true;
}

static bool eval_plain(Machine *m, Op *op) {
  Traffic traffic;
  return start_traffic(m, op, !op->nresults, op->nresults ? result(op, 0) : operand(op, 0), NULL,
                       &traffic) &&
         move_block_of_lanes(m, &traffic, false);
}

/* For ops whose last operands are a mask, and what to store or else pass through. */
static bool start_masked(Machine *m, Op *op, Traffic *traffic) {
  Value *last = operand(op, op->noperands - 1);
  if (!start_traffic(m, op, 0, op->nresults ? result(op, 0) : last, operand(op, op->noperands - 2),
                     traffic))
    return false;
  return traffic->stores || give_slots(m, op, slots_of(m, last));
}

static bool eval_masked(Machine *m, Op *op) {
  Traffic traffic;
  return start_masked(m, op, &traffic) &&
         move_block_of_lanes(m, &traffic, ROW_ARGUMENT(m->row, bool));
}

static bool eval_indexed(Machine *m, Op *op) {
  Traffic traffic;
  int64_t origin;
  if (!start_masked(m, op, &traffic) || !locate(m, &traffic.view, traffic.origin, &origin))
    return false;
  const ValueLayout *offsets = input_layout(m, op, op->noperands - 3);
  for (int64_t lane = 0; lane < (int64_t)offsets->lanes; lane++) {
    Slot offset = input(m, op, op->noperands - 3)[(uint64_t)lane * offsets->lane->slots];
    if (!traffic.mask[lane].bits) continue;
    if (offset.undefined) return undefined_behavior(m, "'{}' depends on an undefined value", op);
    int64_t element = origin;
    shift(&element, sign_extend_word(offset.bits, offsets->lane->width));
    if (!move_lane(m, &traffic, lane, element)) return false;
  }
  return true;
}

/* Where a lane of a transfer lies. False if it is masked off, or outside where that is allowed. */
static bool place_transferred_lane(Op *op, const Traffic *traffic, Ints position,
                                   int64_t *indices) {
  const Attr *map = prop(op, TRANSFER_MAP);
  /* The mask's dimensions are in the memref's order. */
  int64_t mask_lane = 0;
  bool is_inside = true;
  for (int64_t dim = 0; dim < traffic->view.rank; dim++) {
    int64_t at = affine_position_of_dim(map, dim);
    if (at < 0 || at >= (int64_t)position.len) continue;
    shift(&indices[dim], position.data[at]);
    mask_lane = mask_lane * traffic->shape.data[at] + position.data[at];
    is_inside &= indices[dim] < traffic->view.sizes[dim] ||
                 prop(op, TRANSFER_IN_BOUNDS)->attrs.data[at]->value;
  }
  return is_inside && (!traffic->mask || traffic->mask[mask_lane].bits);
}

static bool eval_transfer(Machine *m, Op *op) {
  Traffic traffic;
  uint32_t base = transfer_base_group(op);
  if (!start_traffic(m, op, base, base ? operand(op, 0) : result(op, 0), transfer_mask(op),
                     &traffic))
    return false;
  for (int64_t lane = 0, element; lane < shape_product(traffic.shape); lane++) {
    int64_t *indices = copy_origin(m, &traffic);
    if (place_transferred_lane(op, &traffic, position_of_lane(m->ctx, traffic.shape, lane),
                               indices)) {
      if (!locate(m, &traffic.view, indices, &element) || !move_lane(m, &traffic, lane, element))
        return false;
    } else if (!traffic.stores) {
      copy_slots(part_of(m, &traffic, lane), slots_of(m, group_operand(op, 2)),
                 traffic.view.element->slots);
    }
  }
  return true;
}

const Evaluator vector_memory_evaluators[] = {
    {VECTOR_LOAD, eval_plain},
    {VECTOR_STORE, eval_plain},
    {VECTOR_MASKEDLOAD, eval_masked},
    {VECTOR_MASKEDSTORE, eval_masked},
    {VECTOR_EXPANDLOAD, eval_masked, WITH(bool, true)},
    {VECTOR_COMPRESSSTORE, eval_masked, WITH(bool, true)},
    {VECTOR_GATHER, eval_indexed},
    {VECTOR_SCATTER, eval_indexed},
    {VECTOR_TRANSFER_READ, eval_transfer},
    {VECTOR_TRANSFER_WRITE, eval_transfer},
    {0},
};
