/* How values pass into, between and out of the regions of an scf op. */
#pragma once

#include "dialect/scf/scf.h"

enum { TO_RESULTS = -1 };

/* The operands of `from`, starting at `first`, become `inputs`. */
typedef struct Flow {
  Op *from; /* the op itself, or a terminator in it */
  uint32_t first;
  int to; /* a region, or TO_RESULTS */
  Values inputs;
} Flow;
typedef VEC(Flow) Flows;

/* For scf.for, if, while, execute_region and index_switch; in scratch memory. */
Flows scf_flows(Op *op);
