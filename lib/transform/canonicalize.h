#pragma once

#include "rewrite/pass.h"

/* The canonicalizers of all dialects and the added ones, ending in NULL. */
typedef struct Canonicalizers {
  const PatternSet *sets[MAX_DIALECTS + 2];
} Canonicalizers;
Canonicalizers all_canonicalizers(Context *ctx);
/* The context's place for one more set, which is NULL at first. */
const PatternSet **added_canonicalizers(Context *ctx);

/* For the `run` of a pass that applies its own patterns, with folding, until none applies. */
PassFunction rewrite_by_patterns;
