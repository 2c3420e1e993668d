/* Cooperative matrices. Every invocation holds the whole matrix, row by row. */
#pragma once

#include "exec/machine.h"

const ValueLayout *matrix_layout(ValueLayouts *layouts, const Type *type);
/* Loads or stores `matrix`. Its rows, or columns, lie `stride` times `unit` bytes apart. */
bool access_matrix(Machine *m, const Value *matrix, Address address, int64_t stride, uint64_t unit,
                   bool by_columns, bool stores);
/* The result is operand 0 times operand 1, plus operand 2. */
bool multiply_matrices(Machine *m, Op *op, bool left_is_signed, bool right_is_signed);
