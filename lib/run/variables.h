/* The variables through which a finished entry point takes its arguments. */
#pragma once

#include "ir/op.h"

/* By descriptor set, then binding; push constants come last. -1 for any other op. */
int64_t resource_order(const Op *op);
/* In that order, in scratch memory. Several may share a binding. */
OpVec resource_variables(Op *entry_point);
/* Calls `visit` for the function and for each symbol that it refers to, however indirectly. */
void visit_reached_symbols(Op *function, void (*visit)(Op *symbol, void *data), void *data);
