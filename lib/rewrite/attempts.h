/* Numbers a conversion's steps. Attempts are listed while one root op is legalized, and get their
 * numbers only afterwards, so that those rolled back never shift one. */
#pragma once

#include "rewrite/journal.h"

typedef struct StepGroup StepGroup;

typedef struct Attempt {
  StepEvent event;
  uint32_t first_edit, depth;
  StepGroup *group; /* the ops that are only valid together with this one; or NULL */
} Attempt;

typedef struct Attempts {
  Steps *steps;
  Journal *journal;
  VEC(Attempt) list;
  Map groups; /* by member op, and by symbol */
  Arena arena;
} Attempts;

/* Whether `op` belongs to a step that has begun, and so must be converted even past the limit. */
bool is_owed(Attempts *attempts, Op *op);
uint32_t begin_attempt(Attempts *attempts, Cause cause, Op *op, uint32_t depth);
/* The attempts that it led to fall with it. */
void fail_attempt(Attempts *attempts, uint32_t index, Verdict verdict, Str reason);
/* Numbers and reports the attempts, and rolls back those past the limit. */
void settle_attempts(Attempts *attempts);
void attempts_free(Attempts *attempts);
