#pragma once

#include "convert/gpu_to_spirv/gpu_to_spirv.h"
#include "dialect/gpu/gpu.h"

static inline const Attr *scope_attr(Context *ctx, SpvScope scope) {
  return attr_enum(ctx, &spirv_scope_enum, scope);
}

/* Loads a built-in, whose variable is declared on first use. */
Value *load_built_in(Rewriter *rw, SpvBuiltIn built_in, const Type *type);
void build_barrier(Rewriter *rw, uint32_t memories);
/* Replaces a gpu.printf. The format's variable gets the unit attribute `decoration`. */
bool build_printf(Rewriter *rw, Op *op, Values values, const char *decoration);

PatternFunction lower_module, lower_kernel, lower_plain_function, lower_printf;
PatternFunction lower_shuffle, lower_rotate, lower_broadcast;
PatternFunction lower_plain_reduce, lower_group_reduce, lower_subgroup_reduce,
    reduce_in_shared_memory;
PatternFunction lower_matrix_load, lower_matrix_product, lower_matrix_store, lower_matrix_extract,
    lower_matrix_insert, lower_matrix_elementwise, lower_matrix_scaling;

/* Whether the spirv.module made from this gpu.module would clash with a symbol in `table`. */
bool is_lowered_name_taken(const Op *module, Op *table);

/* Gives a function whose blocks branch freely the structured control flow that shaders need. */
bool structure_control_flow(Op *function);
/* The same for the selections that lower_branching_region left in a function. */
bool structure_executed_regions(Op *function);

extern const QuirkPattern gpu_to_spirv_quirks[];
