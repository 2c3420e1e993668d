/* What ops that yield their results from a region share. */
#pragma once

#include "text/op_printer.h"

enum { TO_RESULTS = -1 };

/* The operands of `from`, starting at `first`, become `inputs`. */
typedef struct Flow {
  Op *from; /* the op itself, or a terminator in it */
  uint32_t first;
  int to; /* a region, or TO_RESULTS */
  Values inputs;
} Flow;

/* Checks that they agree in number and type. */
bool verify_flow(Op *op, const Flow *flow);

/* " -> (types) {...}" for region 0, leaving out the arrow and the terminator if there are no
 * results. */
void print_results_and_body(Printer *pr, Op *op);
