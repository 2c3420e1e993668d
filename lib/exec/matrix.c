#include "exec/matrix.h"

const Form *matrix_form(Forms *forms, const Type *type) {
  const Form *row =
      array_form(forms, NULL, form_of(forms, type->element), (uint64_t)dim_of(type, 1), 0);
  return array_form(forms, type, row, (uint64_t)dim_of(type, 0), 0);
}

bool access_matrix(Machine *m, const Value *matrix, Address address, int64_t stride, uint64_t unit,
                   bool by_columns, bool stores) {
  const Form *form = value_form(m, matrix);
  int64_t columns = (int64_t)form->element->length;
  for (int64_t i = 0; i < (int64_t)form->lanes; i++) {
    int64_t line = by_columns ? i % columns : i / columns,
            along = by_columns ? i / columns : i % columns;
    Address at = advance_address(advance_address(address, stride, (uint64_t)line * unit), along,
                                 form->lane->size);
    Cell *cells = cells_of(m, matrix) + i;
    /* Every invocation stores the same, so that is no race. */
    if (stores ? !store_cells(m, at, form->lane, cells, ATOMIC_ACCESS)
               : !load_cells(m, at, form->lane, cells, PLAIN_ACCESS))
      return false;
  }
  return true;
}

static Cell widened(Machine *m, const Form *from, Cell cell, const Form *to, bool is_signed) {
  if (from->kind == FORM_INT && !cell.undefined)
    return int_cell(to, is_signed ? sign_extend_word(cell.bits, from->width) : (int64_t)cell.bits);
  Cell wide;
  convert_scalar(&m->ctx->scratch, from, &cell, to, &wide);
  return wide;
}

bool multiply_matrices(Machine *m, Op *op, bool left_is_signed, bool right_is_signed) {
  const Form *left = input_form(m, op, 0), *right = input_form(m, op, 1), *sum = output_form(m, op);
  uint64_t depth = right->length, columns = right->element->length;
  if (!spend_steps(m, sum->lanes * depth / m->subgroup_size)) return false;
  give_cells(m, op, input(m, op, 2));
  for (uint64_t i = 0; i < sum->lanes; i++) {
    for (uint64_t k = 0; k < depth; k++) {
      Cell a = widened(m, left->lane, input(m, op, 0)[i / columns * depth + k], sum->lane,
                       left_is_signed);
      Cell b = widened(m, right->lane, input(m, op, 1)[k * columns + i % columns], sum->lane,
                       right_is_signed);
      if (!multiply_add(m, sum->lane, output(m, op, 0) + i, &a, &b)) return false;
    }
  }
  return true;
}
