/* The scf dialect: structured control flow. */
#pragma once

#include "dialect/ids.h"
#include "rewrite/rewriter.h"

enum {
  SCF_BEFORE_FIRST_OP = FIRST_KIND(DIALECT_SCF) - 1,
#define OP OP_KIND
#include "dialect/scf/ops.def"
#undef OP
};

/* For prop(): the places of properties in the `sig` of their ops. */
enum {
  FOR_IS_UNSIGNED = 0,
  INDEX_SWITCH_CASES = 0,
  REGION_NO_INLINE = 0,
};

/* The operand groups of scf.for, scf.parallel and scf.forall. The first three also index the
 * static bounds of scf.forall. */
enum { SCF_LOWER, SCF_UPPER, SCF_STEP, SCF_INITS };
enum { SCF_FORALL_MAPPING = 3 };
/* Regions. Case i of an scf.index_switch is region 1 + i. */
enum { SCF_THEN, SCF_ELSE };
enum { SCF_BEFORE, SCF_AFTER };
enum { SCF_DEFAULT };

static inline bool scf_for_is_unsigned(const Op *loop) {
  return prop(loop, FOR_IS_UNSIGNED) != NULL;
}
static inline Ints scf_switch_cases(const Op *op) { return prop(op, INDEX_SWITCH_CASES)->ints; }
size_t scf_selected_region(const Op *index_switch, int64_t selector);
/* The last op of a region of one block. */
static inline Op *scf_terminator(const Op *op, size_t region) { return op_body(op, region)->last; }

Op *scf_yield(Rewriter *rw, Values values);
/* These give the op its blocks, without terminators, and leave the cursor after the op. */
Op *scf_for(Rewriter *rw, Value *lower, Value *upper, Value *step, Values inits);
Op *scf_if(Rewriter *rw, Value *condition, Types results, bool with_else);

/* A pass may show that a step of an scf.parallel is a constant below 1, which does not verify. Such
 * a loop is undefined if it is reached, so it goes, as it does in the canonicalizer. */
void scf_remove_loops_without_step(Op *root);

extern const Dialect scf_dialect;
