/* Keeps inlining from putting a memref.alloca into a loop, where it would take more stack on each
 * trip: a callee's stack is freed when it returns. */
#pragma once

#include "rewrite/rewriter.h"

typedef enum Allocas {
  NO_ALLOCAS,
  HOISTABLE_ALLOCAS, /* each has a static size, and runs at most once in a call */
  PINNED_ALLOCAS,
} Allocas;

/* Of those that live until the function returns. */
Allocas allocas_of(Op *function);
/* The blocks of the function that branches may run again, in `arena`. */
Map find_repeated_blocks(Arena *arena, Op *function);
/* Where a callee's allocas must go: before the loops around the call. NULL if there are none. */
Block *block_before_loops(const Map *repeated, const Op *call);
/* Moves the copies of the callee's allocas, which `mapping` leads to, to the block's start. */
void hoist_allocas(Rewriter *rw, Op *callee, const Map *mapping, Block *to);
