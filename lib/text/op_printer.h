/* Printing ops: the entry points, and what syntax hooks build on. */
#pragma once

#include "ir/op.h"
#include "text/printer.h"

/* An op that has verified, or with `generic` any op. A top-level op comes with its aliases. */
void put_ir(Buffer *out, Op *op, PrintOptions options);
void put_generic_op(Buffer *out, Op *op);
/* For TextHooks: the same, shortened to what a diagnostic should show. */
void put_quoted_op(Buffer *out, Op *op);

void print_value(Printer *pr, const Value *value);
/* These are separated by commas. */
void print_operands(Printer *pr, const Op *op, Range range);
void print_operand_types(Printer *pr, const Op *op, Range range);
void print_result_range_types(Printer *pr, const Op *op, Range range);
static inline void print_group(Printer *pr, const Op *op, unsigned group) {
  print_operands(pr, op, operand_range(op, group));
}
static inline void print_group_types(Printer *pr, const Op *op, unsigned group) {
  print_operand_types(pr, op, operand_range(op, group));
}

/* " {...}" with the attributes and properties that are not named in `elided`, a list separated by
 * spaces, and not at their default; nothing if there are none. */
void print_attr_dict(Printer *pr, const Op *op, const char *elided);
/* The same as " attributes {...}". */
void print_keyword_attr_dict(Printer *pr, const Op *op, const char *elided);
/* " {...}" for a dictionary that is not NULL or empty. */
void print_optional_dict(Printer *pr, const Attr *dict);
/* What `$name` does for a property. */
void print_prop(Printer *pr, const Op *op, unsigned index);

/* From the quoted name on. */
void print_generic_op(Printer *pr, Op *op);
/* [%i + 1, symbol(%n)], where `inputs` are the dims and then the symbols of `map`. */
void print_affine_subscripts(Printer *pr, const Attr *map, Values inputs);

enum { INDENT_STEP = 2 };
/* On a new line: the label, the arguments and the predecessors. */
void print_block_header(Printer *pr, const Block *block);
void print_block_name(Printer *pr, const Block *block);
void print_successor_with_operands(Printer *pr, const Op *op, unsigned index);

/* %name: type {attrs}, and its location if those are shown. */
void print_region_arg(Printer *pr, const Value *arg, const Attr *attrs);
enum { HIDE_ENTRY_ARGS = 1, HIDE_TERMINATORS = 2, SHOW_EMPTY_BLOCK = 4 };
void print_region(Printer *pr, Region *region, unsigned flags);
/* A whole op, from the current place on. */
void print_op(Printer *pr, Op *op);
/* An op on the current line, from its name on. */
void print_op_without_results(Printer *pr, Op *op);
/* A line break, and the current indentation. */
void print_newline(Printer *pr);
