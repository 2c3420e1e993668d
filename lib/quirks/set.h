/* Which of MLIR's faults are turned on. Apart from quirks.h, so that a new row rebuilds little. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MAX_QUIRKS = 256 };

/* Zeroed, it is empty. */
typedef struct QuirkSet {
  uint64_t words[MAX_QUIRKS / 64];
} QuirkSet;

static inline bool quirk_set_has(const QuirkSet *set, unsigned quirk) {
  return set->words[quirk / 64] >> quirk % 64 & 1;
}
