/* What the dialects of shaped values share. */
#pragma once

#include "ir/op.h"

/* `name_hint` hooks: the text that the op's `data` points to; the name of each result group. */
void name_from_data(Op *op, unsigned index, Buffer *name);
void name_from_group(Op *op, unsigned index, Buffer *name);

static inline bool is_power_of_two(int64_t value) { return value > 0 && !(value & (value - 1)); }
static inline bool is_alignment(const Attr *attr) { return is_power_of_two(attr->value); }
/* The row that lets a dialect's `sig` say `alignment`. */
#define ALIGNMENT_CONSTRAINT                                                                       \
  {                                                                                                \
    "alignment",                                                                                   \
        "64-bit signless integer attribute whose value is positive and whose value is a power of " \
        "two "                                                                                     \
        "> 0",                                                                                     \
        is_alignment, STORED_AS(ATTR_INTEGER), "i64"                                               \
  }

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

/* For a from_elements whose operands are all numbers. */
bool fold_constant_elements(Folder *folder, Op *op);

/* The row for its %elements_type(elements,result): the result's type gives that of each operand. */
#define ELEMENTS_TYPE_HOOK                                                                         \
  { "elements_type", parse_elements_type, print_elements_type }
bool parse_elements_type(Parser *p, ParsedOp *parts, const uint8_t *args);
void print_elements_type(Printer *pr, Op *op, const uint8_t *args);
