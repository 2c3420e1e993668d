/* The cf dialect: branches between blocks. */
#pragma once

#include "dialect/ids.h"
#include "rewrite/rewriter.h"

enum {
  CF_BEFORE_FIRST_OP = FIRST_KIND(DIALECT_CF) - 1,
#define OP OP_KIND
#include "dialect/cf/ops.def"
#undef OP
};

/* For prop(): the places of properties in the `sig` of their ops. */
enum {
  ASSERT_MESSAGE = 0,
};

enum { CF_BRANCH_WEIGHTS };
/* A switch's successor 0 is its default, and successor 1 + i belongs to case value i. */
enum { CF_CASE_VALUES, CF_CASE_SEGMENTS };

/* Where a branch goes, and with what. */
typedef struct Jump {
  Block *target;
  Values values;
} Jump;

static inline Jump jump_of(const Op *branch, unsigned index) {
  return (Jump){successor(branch, index),
                operands_in(branch, successor_operand_range(branch, index))};
}

Op *cf_br(Rewriter *rw, Jump jump);
Op *cf_cond_br(Rewriter *rw, Value *condition, Jump if_true, Jump if_false, const Attr *weights);
/* `jumps` has the default, then one for each of the `case_count` values. */
Op *cf_switch(Rewriter *rw, Value *flag, const Jump *jumps, const BigInt *values,
              size_t case_count);

extern const PatternSet cf_canonicalizers;
extern const Dialect cf_dialect;
