/* Lists of indices that mix values and numbers, such as [%a, 4]. An op stores one as an array<i64>
 * property, with DYNAMIC in the place of each value, and an operand group for the values. */
#pragma once

#include "text/op_parser.h"
#include "text/op_printer.h"

typedef struct Mixed {
  Value *value;   /* NULL for a number */
  int64_t number; /* DYNAMIC for a value */
} Mixed;
typedef VEC(Mixed) MixedList;

static inline Mixed mixed_number(int64_t number) { return (Mixed){NULL, number}; }
static inline Mixed mixed_value(Value *value) { return (Mixed){value, DYNAMIC}; }
/* The value of an integer or index constant; DYNAMIC for any other value. */
int64_t constant_index(const Value *value);
/* The number, or the value's constant_index. */
static inline int64_t mixed_constant(Mixed item) {
  return item.value ? constant_index(item.value) : item.number;
}

/* These lists are in scratch memory. `values` has one entry for each DYNAMIC in `numbers`. */
MixedList join_mixed(Context *ctx, Ints numbers, Values values);
static inline MixedList mixed_list_of(const Op *op, unsigned group, unsigned prop_index) {
  return join_mixed(op_context(op), prop(op, prop_index)->ints, group_operands(op, group));
}
Ints mixed_numbers(Context *ctx, MixedList list);
Values mixed_values(Context *ctx, MixedList list);
bool all_constants_are(MixedList list, int64_t number);
/* Turns each constant value that is at least `least` into a number. True if there was one. */
bool absorb_constants(MixedList list, int64_t least);

/* "expected 2 size values, got 1" unless the list has `length` items, and "expected 1 dynamic size
 * values" unless the operands fit it. `what` is "size" here. */
bool verify_mixed_list(Op *op, const char *what, size_t length, unsigned group,
                       unsigned prop_index);

/* `open` is '[' or '('. */
bool parse_mixed_list(Parser *p, ParsedOp *parts, int open, unsigned group, unsigned prop_index);
void print_mixed_list(Printer *pr, const Op *op, int open, unsigned group, unsigned prop_index);

/* The row for %mixed_list(values,numbers), in square brackets. */
#define MIXED_LIST_HOOK                                                                            \
  { "mixed_list", parse_mixed_list_hook, print_mixed_list_hook }
bool parse_mixed_list_hook(Parser *p, ParsedOp *parts, const uint8_t *args);
void print_mixed_list_hook(Printer *pr, Op *op, const uint8_t *args);
