/* What smt/terms.def says of each kind of term. */
#pragma once

#include "smt/term.h"

enum { SYMMETRIC = 1, COMPARES = 2, COSTLY = 4, ON_FLOATS = 8 };

typedef struct Operator {
  const char *name;
  unsigned traits;
} Operator;
extern const Operator term_operators[];

static inline bool term_has(const Term *term, unsigned traits) {
  return term_operators[term->kind].traits & traits;
}

/* A simpler term that always has the value of `key`, or NULL. */
Term *simplify_term(const Term *key);
