/* Ops of one shape print alike but for the names of their operands, so the text of the second op of
 * a shape is kept, with holes, and serves all later ones. A syntax hook of an op without regions
 * may therefore look at nothing but that op. */
#pragma once

#include "ir/shape.h"
#include "text/op_printer.h"

/* Where the names of operands were written, while an op's text is being recorded. */
typedef struct Recording {
  struct WrittenName {
    const Value *value;
    size_t start, end;
  } names[MAX_SHAPE_OPERANDS];
  size_t count; /* may exceed the list */
} Recording;

/* What follows the op's name in its own syntax. */
void print_op_by_shape(Printer *pr, Op *op);

void print_op_on_new_line(Printer *pr, Op *op);
/* For the block of a module. False, with nothing printed, where threads would not pay. */
bool print_ops_in_parallel(Printer *pr, Block *block);
