/* The rows of table.def, for the code that reads and lists them. */
#pragma once

#include "quirks/quirks.h"

typedef enum DifferenceKind {
  WRONG_RESULT,
  INVALID_OUTPUT,
  CRASH,
  REFUSAL,
  MISSED_ERROR,
  COSMETIC,
} DifferenceKind;

typedef struct Example {
  const char *where, *input, *mlir, *right;
} Example;

typedef struct Difference {
  const char *section; /* a row with this is only a heading */
  Quirk quirk;
  const char *name; /* NULL if nothing gives MLIR's behaviour back */
  DifferenceKind kind;
  const Example *examples; /* ends in a zeroed one */
} Difference;

extern const Difference differences[], *const differences_end;

#define FOR_EACH_QUIRK(row)                                                                        \
  for (const Difference *row = differences; row < differences_end; row++)                          \
    if (row->quirk)
