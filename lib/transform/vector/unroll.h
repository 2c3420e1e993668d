/* Rewrites vector code into what SPIR-V has: rows of at most four lanes, and the simplest ops.
 *
 * An op on wide vectors is repeated for each piece of its operands, and the results are joined
 * again, so the IR is valid after every step. Ops that only move lanes are never split. Whatever
 * reads a piece of their result finds where its lanes came from, and then they are dead. */
#pragma once

#include "dialect/spirv/target.h"
#include "dialect/vector/vector.h"
#include "rewrite/pass.h"

/* Gives functions one argument or result for each piece of a wide one. */
extern const PatternSet vector_signature_unrolling;
/* Splits elementwise ops and reductions. */
extern const PatternSet vector_unrolling;
/* These split the values that control flow carries, and take the other vector ops apart. */
extern const PatternSet vector_flow_unrolling, vector_arithmetic_expansion, vector_memory_expansion;

/* The first two sets on their own. */
void unroll_vector_signatures(PassRun *run, Op *root);
void unroll_vector_bodies(PassRun *run, Op *root);
/* All of them. Rows of 8 and of 16 lanes stay whole if the target has them. */
void unroll_vectors(PassRun *run, Op *root, const Target *target);
