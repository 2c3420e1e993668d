/* Shrinks an input for as long as it stays interesting. */
#pragma once

#include "driver/job.h"

typedef struct Reduction Reduction;
struct Reduction {
  InputOptions input;
  bool keeps_arguments;
  /* `text` has verified, and a NUL follows it. */
  bool (*is_interesting)(Reduction *self, Str text);
  /* Called for each new `best`. False ends the reduction. */
  bool (*on_progress)(Reduction *self, const char *activity);

  Str entry; /* the path of the one that goes wrong; may be empty */

  Buffer best;
  uint64_t op_count, tries;
};

/* `text` verifies and is interesting, and a NUL follows it. Free `best` afterwards. */
void reduce(Reduction *reduction, Str text);
uint64_t count_ops(Op *top);
