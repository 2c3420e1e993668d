/* Lists of loop bounds over values: (0, max(%i, symbol(%n))). */
#pragma once

#include "text/op_parser.h"
#include "text/op_printer.h"

/* The map has a result for each expression, and `groups` gains how many each bound has. `keyword`
 * is "min" or "max". Adds the map's dims and then its symbols to `refs`. */
const Attr *parse_affine_bounds(Parser *p, const char *keyword, OperandRefs *refs, IntVec *groups);
void print_affine_bounds(Printer *pr, const char *keyword, const Attr *map, Values inputs,
                         Ints groups);
