#include "exec/matrix.h"

const ValueLayout *matrix_layout(ValueLayouts *layouts, const Type *type) {
  const ValueLayout *row = array_value_layout(
      layouts, NULL, value_layout_of(layouts, type->element), (uint64_t)dim_of(type, 1), 0);
  return array_value_layout(layouts, type, row, (uint64_t)dim_of(type, 0), 0);
}

bool access_matrix(Machine *m, const Value *matrix, Address address, int64_t stride, uint64_t unit,
                   bool by_columns, bool stores) {
  const ValueLayout *layout = value_layout(m, matrix);
  int64_t columns = (int64_t)layout->element->length;
  for (int64_t i = 0; i < (int64_t)layout->lanes; i++) {
    int64_t line = by_columns ? i % columns : i / columns,
            along = by_columns ? i / columns : i % columns;
    Address at = advance_address(advance_address(address, stride, (uint64_t)line * unit), along,
                                 layout->lane->size);
    Slot *slots = slots_of(m, matrix) + i;
    /* Every invocation stores the same, so they do not race. */
    if (stores ? !store_slots(m, at, layout->lane, slots, ATOMIC_ACCESS)
               : !load_slots(m, at, layout->lane, slots, PLAIN_ACCESS))
      return false;
  }
  return true;
}

static Slot widened(Machine *m, const ValueLayout *from, Slot slot, const ValueLayout *to,
                    bool is_signed) {
  if (from->kind == LAYOUT_INT && !slot.undefined)
    return int_slot(to, is_signed ? sign_extend_word(slot.bits, from->width) : (int64_t)slot.bits);
  Slot wide;
  convert_scalar(&m->ctx->scratch, from, &slot, to, &wide);
  return wide;
}

bool multiply_matrices(Machine *m, Op *op, bool left_is_signed, bool right_is_signed) {
  const ValueLayout *left = input_layout(m, op, 0), *right = input_layout(m, op, 1),
                    *sum = output_layout(m, op);
  uint64_t depth = right->length, columns = right->element->length;
  if (!spend_steps(m, sum->lanes * depth / m->subgroup_size)) return false;
  give_slots(m, op, input(m, op, 2));
  for (uint64_t i = 0; i < sum->lanes; i++) {
    for (uint64_t k = 0; k < depth; k++) {
      Slot a = widened(m, left->lane, input(m, op, 0)[i / columns * depth + k], sum->lane,
                       left_is_signed);
      Slot b = widened(m, right->lane, input(m, op, 1)[k * columns + i % columns], sum->lane,
                       right_is_signed);
      if (!multiply_add(m, sum->lane, output(m, op, 0) + i, &a, &b)) return false;
    }
  }
  return true;
}
