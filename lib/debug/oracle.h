/* An oracle tells whether the IR at some step is still right. */
#pragma once

#include "ir/op.h"

typedef enum Judgment {
  JUDGED_GOOD,
  JUDGED_BAD,
  JUDGED_UNKNOWN, /* this IR cannot be judged, though other may */
  JUDGED_NEVER,   /* there is no point in going on */
} Judgment;

/* Embed this first in an oracle of your own. */
typedef struct Oracle Oracle;
struct Oracle {
  /* Sees both ends of the pipeline first, and may be NULL. False if there is nothing to go by.
   * `index_width` is 0 unless a pass option chose it. */
  bool (*prepare)(Oracle *self, Op *input, Op *output, uint32_t index_width);
  Judgment (*judge)(Oracle *self, Op *top);
  /* Frees all but the oracle itself and the buffers below; may be NULL. */
  void (*release)(Oracle *self);
  Judgment if_invalid; /* for IR that does not verify */
  const char *verdict; /* completes "step 7 ..." */

  /* About the latest call, unless all was good: lines of text, and further JSON fields. */
  Buffer finding, fields;
  /* The location of the op at fault, if the oracle can only judge finished IR but knows that. */
  Loc faulty_op;
  bool asked_validator; /* it was SPIRV-Tools that objected */
};

static inline void clear_finding(Oracle *oracle) {
  oracle->finding.len = oracle->fields.len = 0;
  oracle->faulty_op = LOC_UNKNOWN;
  oracle->asked_validator = false;
}

static inline void destroy_oracle(Oracle *oracle) {
  if (oracle->release) oracle->release(oracle);
  buffer_free(&oracle->finding);
  buffer_free(&oracle->fields);
  heap_free(oracle);
}
