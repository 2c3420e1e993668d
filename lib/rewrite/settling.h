/* Tells a greedy run with users' patterns that will not end from one that has much to do. */
#pragma once

#include "rewrite/steps.h"

/* The worklist is a stack, so all that one op of the input leads to is done before the next is
 * taken. */
typedef struct Settling {
  uint32_t untouched;      /* the ops at the bottom of the stack that have not been taken yet */
  uint64_t changes, limit; /* since the last of those was */
  VEC(Cause) causes;       /* of the last changes before the limit; on the heap */
} Settling;

Settling start_settling(uint32_t op_count);
/* After an op is taken, which leaves `left` on the stack. */
static inline void note_progress(Settling *settling, uint32_t left) {
  if (left >= settling->untouched) return;
  settling->untouched = left;
  settling->changes = settling->causes.len = 0;
}
/* After `pattern`, or for NULL its folder, has changed `op`. False, with an error, at the limit. */
bool may_still_settle(Settling *settling, const Pattern *pattern, const Op *op);
