/* Runs a grid of workgroups, one at a time, and lets their invocations meet. */
#pragma once

#include "exec/machine.h"

enum { MAX_WORKGROUP_SIZE = 1 << 16 };

typedef struct Launch {
  Grid grid;
  /* Gives m->self its first frame and arguments. */
  bool (*start)(Machine *m, void *data);
  /* Sees m->self after its return, which is m->op; may be NULL. */
  bool (*finish)(Machine *m, void *data);
  void *data;
  bool only_corners; /* of the grid, from the last workgroup back to the first */
} Launch;

bool run_grid(Machine *m, const Launch *launch);

/* What an invocation can ask about itself. The first five have three dimensions. */
typedef enum Identity {
  LOCAL_ID,
  GROUP_ID,
  GLOBAL_ID,
  GROUP_SIZE,
  GROUP_COUNT,
  GLOBAL_SIZE,
  LOCAL_INDEX,
  LANE_ID,
  SUBGROUP_ID,
  SUBGROUP_SIZE,
  SUBGROUP_COUNT,
} Identity;
int64_t identity(const Machine *m, Identity which, unsigned dimension);

/* The invocations that meet at an op, by their place in the subgroup or workgroup; NULL where one
 * is not among them. */
struct Participants {
  Invocation *const *members;
  uint32_t size;
};

/* Pauses m->self. Once all who come are there, `resolve` runs for them all, with the first as
 * m->self. It is undefined behavior unless a whole workgroup comes. */
bool meet(Machine *m, bool of_workgroup, Resolve *resolve);
/* For a Resolve. `ordered` has a bit for each Sharing whose earlier stores become visible. */
void order_memory(Machine *m, unsigned ordered);

typedef enum Scan { SCAN_TOTAL, SCAN_WITH_OWN, SCAN_WITHOUT_OWN } Scan;
/* Combines operand 0 into result 0, over clusters of `size` members that lie `stride` apart. With
 * no `function`, the op's region combines two values. */
bool reduce_participants(Machine *m, Op *op, const Participants *participants,
                         LaneFunction *function, Scan scan, uint64_t size, uint64_t stride);
/* Gives m->self's result 0 the operand 0 of the member at `source`; undefined if there is none. */
bool take_from_member(Machine *m, Op *op, const Participants *participants, uint64_t source);

/* Makes each member m->self in turn. */
#define FOR_EACH_MEMBER(m, place, participants)                                                    \
  for (uint32_t place = 0; place < (participants)->size; place++)                                  \
    if ((participants)->members[place] && ((m)->self = (participants)->members[place]))

/* C's printf, into m->out, with the op's operands from `first` on. */
bool print_formatted(Machine *m, Op *op, Str format, uint32_t first);
