/* What memref.prefetch shares with affine.prefetch. */
#pragma once

#include "text/op_parser.h"
#include "text/op_printer.h"

/* The row for %prefetch_hints(isWrite,localityHint,isDataCache). */
#define PREFETCH_HINTS_HOOK                                                                        \
  { "prefetch_hints", parse_prefetch_hints, print_prefetch_hints }
bool parse_prefetch_hints(Parser *p, ParsedOp *parts, const uint8_t *args);
void print_prefetch_hints(Printer *pr, Op *op, const uint8_t *args);

static inline bool is_locality(const Attr *attr) { return attr->value >= 0 && attr->value <= 3; }
#define LOCALITY_CONSTRAINT                                                                        \
  {                                                                                                \
    "locality",                                                                                    \
        "32-bit signless integer attribute whose minimum value is 0 whose maximum value is 3",     \
        is_locality, STORED_AS(ATTR_INTEGER), "i32"                                                \
  }
