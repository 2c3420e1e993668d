#pragma once

#include "rewrite/pass.h"

/* The canonicalizers of all dialects, ending in NULL. */
typedef struct Canonicalizers {
  const PatternSet *sets[DIALECT_COUNT + 1];
} Canonicalizers;
Canonicalizers all_canonicalizers(const Context *ctx);
