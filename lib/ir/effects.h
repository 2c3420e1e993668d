/* What an op does besides computing its results. */
#pragma once

#include "ir/op.h"

enum { ANY_EFFECT = READS | WRITES | ALLOCATES | FREES };

/* Some of READS, WRITES, ALLOCATES and FREES, with those of nested ops where the op has
 * RECURSIVE_EFFECTS. An op that declares nothing has them all. */
Traits op_effects(Op *op);
static inline bool is_effect_free(Op *op) { return !op_effects(op); }
/* Whether the op could be erased if its results were unused. */
bool is_removable(Op *op);
static inline bool is_trivially_dead(Op *op) { return !op_is_used(op) && is_removable(op); }
/* The same for an op that is asked about after each edit inside it. `writers` keeps the inner op
 * that decided, which saves the next search while that op stays. */
bool is_dead_by_now(Op *op, Map *writers);
/* Whether the op, or one inside it, is CONVERGENT. */
bool is_convergent(Op *op);
