/* What the dialects of shaped values share. */
#pragma once

#include "ir/op.h"

/* For declaring many hooks at once. */
typedef bool VerifyHook(Op *op);
typedef bool FoldHook(Folder *folder, Op *op);

/* `name_hint` hooks: the text that the op's `data` points to; the name of each result group. */
void name_from_data(Op *op, unsigned index, Buffer *name);
void name_from_group(Op *op, unsigned index, Buffer *name);

static inline bool is_power_of_two(int64_t value) { return value > 0 && !(value & (value - 1)); }

size_t count_of_value(Ints list, int64_t value);

/* Checks that operand group `group` has a size for each dynamic dimension of result 0. */
bool verify_dynamic_sizes(Op *op, unsigned group);
/* The size in that group for dynamic dimension `dim`. */
Value *dynamic_size_of(const Op *op, unsigned group, int64_t dim);
/* The type of result 0 with the constant sizes in that group made static, and the sizes that are
 * left. NULL if none is constant. */
const Type *absorb_constant_sizes(const Op *op, unsigned group, Values *remaining);
/* For memref.dim and tensor.dim: the dimension asked for, or -1 if that is unknown or not there. */
int64_t queried_dimension(const Op *dim);
