/* The variables through which a finished entry point takes its arguments. */
#pragma once

#include "ir/op.h"

#define PUSH_CONSTANT_ORDER INT64_MAX
static inline int64_t binding_order(int64_t set, int64_t binding) {
  return (set & INT32_MAX) << 32 | (uint32_t)binding;
}
/* By descriptor set, then binding; push constants come last. -1 for any other op. */
int64_t resource_order(const Op *op);
/* In that order, in scratch memory. Several may share a binding. */
OpVec resource_variables(Op *entry_point);
/* Calls `visit` for the function and for each symbol that it refers to, however indirectly. */
void visit_reached_symbols(Op *function, void (*visit)(Op *symbol, void *data), void *data);
