/* The conversion driver: makes each op legal by folds and patterns, with rollback. */
#pragma once

#include "rewrite/pass.h"

typedef struct TypeConverter TypeConverter;
/* Embed this first in a converter of your own. */
struct TypeConverter {
  /* NULL if the type has no counterpart; `why` may then be set. */
  const Type *(*convert)(TypeConverter *self, const Type *type, Str *why);
  /* Turns `input` back into `type` for a user that was not converted. NULL leaves a cast. */
  Value *(*convert_back)(TypeConverter *self, Rewriter *rw, const Type *type, Value *input);
  VEC(struct ConvertedType {
    const Type *type;
    Str why;
    bool known;
  }) cache; /* by type id, in ctx->arena */
};

const Type *convert_type(TypeConverter *converter, const Type *type);
/* The same for a pattern. On failure it also notes the reason, so the pattern can return false. */
const Type *converted(Rewriter *rw, const Type *type);
bool converted_types(Rewriter *rw, Types types, Types *results);

typedef enum Legality {
  LEGALITY_UNKNOWN, /* converted if a pattern can, else left, unless the conversion is full */
  LEGAL,
  ILLEGAL,
} Legality;

typedef struct Conversion Conversion;
struct Conversion {
  TypeConverter *types;
  PatternIndex *patterns;
  /* If `why` is not NULL, it may be set to why the op is illegal, and what would make it legal. */
  Legality (*legality)(const Conversion *self, Op *op, Str *why);
  bool full;
  void *data; /* becomes rw->data */
  /* A copy in ctx->arena that shares no cache but `patterns`. Without it, one thread does all. */
  Conversion *(*copy)(const Conversion *self, Context *ctx);
  bool takes_user_patterns; /* ahead of its own */
};

/* Converts `roots` and all inside them. If the step limit stops it, what it leaves is valid.
 *
 * Ops that are only valid together are one step: an op and those children that name it as their
 * `parent`; a symbol and the ops that refer to it. */
bool apply_conversion(PassRun *run, const Conversion *conversion, Op *const *roots, size_t count);

/* ---- For patterns ---- */

/* What `in` would hold for this value; NULL if its type does not convert. */
Value *remapped(Rewriter *rw, Value *value);
/* Gives the block new arguments of these types, and returns the old ones, each of which must then
 * go to replace_uses. */
Values swap_block_arguments(Rewriter *rw, Block *block, Types types);
/* Both at once, one for one. Does nothing if the types are the present ones. */
void retype_block_arguments(Rewriter *rw, Block *block, Types types);
/* For arguments that this pattern has replaced, in order: an unconverted user is then an error. */
void forbid_casts_back(Rewriter *rw, Values arguments);
/* Converts the argument types of every block. `entry_types` may be NULL. */
bool convert_region_types(Rewriter *rw, Region *region, const Types *entry_types);

/* Removes the casts among `casts` that are dead or undo one another; the rest stay in the list. */
void reconcile_casts(OpVec *casts);
/* The same, as numbered changes. */
void reconcile_casts_in_steps(OpVec *casts, Steps *steps);
