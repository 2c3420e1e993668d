/* How values pass into, between and out of the regions of an scf op. */
#pragma once

#include "dialect/scf/scf.h"
#include "dialect/shared/regions.h"

typedef VEC(Flow) Flows;

/* For scf.for, if, while, execute_region and index_switch; in scratch memory. */
Flows scf_flows(Op *op);
