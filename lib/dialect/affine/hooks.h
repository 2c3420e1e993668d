/* What the files of the affine dialect share. */
#pragma once

#include "dialect/affine/compose.h"
#include "dialect/arith/arith.h"

extern const SyntaxHook affine_syntax_hooks[];

VerifyHook affine_verify_apply, affine_verify_extremum, affine_verify_delinearize,
    affine_verify_linearize, affine_verify_for, affine_verify_if, affine_verify_parallel,
    affine_verify_yield, affine_verify_subscripts, affine_verify_access,
    affine_verify_vector_access, affine_verify_dma;
FoldHook affine_fold_map, affine_fold_delinearize, affine_fold_linearize, affine_fold_for,
    affine_fold_if, affine_fold_parallel, affine_fold_load;

PatternFunction affine_delinearize_drop_units, affine_delinearize_cancel_tail,
    affine_delinearize_split_tail, affine_linearize_cancel, affine_linearize_drop_zero,
    affine_linearize_drop_units;
extern const PatternSet affine_canonicalizers;

/* The attributes that hold the maps of a DMA op, in the order of its memrefs. Ends in NULL. */
const char *const *affine_dma_map_names(OpKind kind);
/* Gives an op that has one map or set another. */
void affine_set_map(Rewriter *rw, Op *op, ValueMap map);
const Attr *without_repeated_results(const Attr *map);

/* Where a sum in `map` undoes the affine.delinearize_index that gives `last_digit`, puts that op's
 * operand in its place. */
bool reassemble_digits(ValueMap *map, const Value *last_digit);

/* Drops the divisions that the ranges of affine induction variables decide. */
ValueMap use_loop_ranges(ValueMap map);
/* Drops the results that cannot be the least, or the greatest, and makes constants of those that
 * have one value. It also takes a map without its inputs, of which nothing is known then. */
ValueMap without_idle_results(ValueMap map, bool takes_least);

/* Writes one more index than there are sizes, which must be positive. */
void delinearize_number(int64_t index, Ints inner_basis, int64_t *indices);
