/* Users' own patterns, in IR or in C. There may be thousands for one op, so a tree of what each
 * wants to find picks the few that are worth trying. */
#pragma once

#include "rewrite/pattern.h"

/* Where a pattern runs. */
typedef enum UserStage {
  IN_CANONICALIZE = 1,
  IN_OWN_PASS = 2,
  BEFORE_EXPANSIONS = 4, /* of --convert-to-spirv, which change ops and types ahead of lowering */
  IN_CONVERSIONS = 8,
} UserStage;

typedef struct UserPattern {
  Pattern row;
  unsigned stages;
  /* For KEY_OF_CONDITION: whether it can apply if the value there is this constant, or for NULL no
   * constant. The answer is remembered. */
  bool (*admits)(const struct UserPattern *self, Op *root, Value *value);
  uint32_t order; /* add_user_pattern sets it */
} UserPattern;

typedef VEC(const UserPattern *) UserPatternVec;

/* Context.user_patterns, which is NULL until there is something to hold. */
typedef struct UserPatterns {
  UserPatternVec all;
  Map by_root;
  struct Loader *loader; /* of patterns/loaded.h */
  /* The type that stands for a type of the user's in conversions; or NULL. It may be NULL itself.
   */
  const Type *(*convert_type)(const Type *type);
  _Atomic bool never_settle; /* the greedy driver has reported that */
} UserPatterns;

UserPatterns *user_patterns(Context *ctx);

/* The ops and constants that a pattern wants, from its root down through operands in pre-order. A
 * key of 0 stands for any value. The list may stop anywhere. */
enum { MAX_PATTERN_KEYS = 24, KEY_OF_CONDITION = 2 /* only as the last key that is not 0 */ };
typedef struct PatternKeys {
  uint64_t data[MAX_PATTERN_KEYS];
  uint32_t len;
} PatternKeys;

/* Equal for ops that may match one another. The keys of the op's operands follow it. */
uint64_t key_of_op(const Op *op);
uint64_t key_of_constant(const Attr *value);
/* Whether the property only lets the op give poison or be less exact, so that a pattern for the op
 * without it holds with it too. */
bool is_permission(const OpSpec *spec, unsigned prop);
/* Whether the op's discardable attributes may be part of what it does. */
bool depends_on_attrs(const Op *op);
static inline bool has_swappable_operands(const Op *op) {
  return has_trait(op, COMMUTES) && op->noperands == 2;
}

/* Such an op is folded before users' patterns see it; any other after. Their rewrites compute with
 * constants, and would otherwise match what they built. */
static inline bool has_only_constant_operands(const Op *op) {
  for (uint32_t i = 0; i < op->noperands; i++)
    if (!constant_of(operand(op, i))) return false;
  return true;
}

/* `pattern` outlasts the context's passes. */
void add_user_pattern(UserPattern *pattern, const OpSpec *root, const PatternKeys *keys);

/* Those of `stage` that may apply to `op` and that `index` does not leave out, in the order they
 * were added; in scratch memory. For someone who `wants_reasons`, a few that cannot apply too. */
Patterns user_patterns_for(const PatternIndex *index, Op *op, UserStage stage, bool wants_reasons);
