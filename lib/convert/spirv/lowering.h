/* What all conversions to SPIR-V share. */
#pragma once

#include "convert/spirv/converter.h"

#define EMULATION_OPTIONS                                                                          \
  {"emulate-lt-32-bit-scalar-types", OPTION_BOOL, "true",                                          \
   "Keep narrow scalars that the target lacks in 32 bits"},                                        \
  {                                                                                                \
    "emulate-unsupported-float-types", OPTION_BOOL, "true", "Keep 8-bit floats as integers"        \
  }
#define INDEX_WIDTH_OPTION                                                                         \
  { "use-64bit-index", OPTION_BOOL, NULL, "Make `index` 64 bits wide, not 32" }
#define BOOL_BITS_OPTION                                                                           \
  { "bool-num-bits", OPTION_INT, "8", "The bits that an i1 takes in memory" }

/* From those of the options above that the pass has. */
TypeOptions type_options(const PassRun *run);

#define DIALECT_BIT(id) (1u << (id))

/* A spirv op is legal if the target has all that it needs. Other ops are converted where a pattern
 * can, and else left, unless these fields say otherwise. */
typedef struct Lowering {
  bool keeps_casts;          /* builtin.unrealized_conversion_cast is legal */
  bool ignores_target;       /* every spirv op is legal */
  bool full;                 /* whatever is not legal in the end is an error */
  uint32_t illegal_dialects; /* by DIALECT_BIT */
  Target *target;            /* NULL for that of the root */
  PatternIndex *patterns;    /* NULL for the pass's own */
  void *data;                /* becomes rw->data */
} Lowering;

/* If the step limit stops it inside a spirv.module, that becomes a builtin.module with the
 * attribute UNFINISHED_MODULE_NAME, since it still holds ops of other dialects. */
bool lower_to_spirv(PassRun *run, const Lowering *lowering, Op *root);
/* For the `run` of a pass that needs no other field than `keeps_casts`. */
/* Its last step: refuses a call, a launch or a module's op that had to be converted, and was not.
 */
bool check_leftovers(const PassRun *run, Op *root);
PassFunction lower_by_patterns, lower_keeping_casts;

/* Builds rw->pattern->to on the converted operands, with the converted result type. */
bool lower_one_to_one(Rewriter *rw, Op *op, Value *const *in);

extern const PatternSet arith_to_spirv, cf_to_spirv, complex_to_spirv, func_to_spirv, gpu_to_spirv,
    index_to_spirv, math_to_spirv, memref_to_spirv, scf_to_spirv, tensor_to_spirv, ub_to_spirv,
    vector_to_spirv;
/* For passes whose text need not be MLIR's. */
extern const PatternSet packed_load_to_spirv;
/* func.func alone, which several passes convert without its calls and returns. */
extern const PatternSet function_to_spirv;
/* These leave fastmath flags on the spirv ops, for a pass that also finishes the module. */
extern const PatternSet fastmath_to_spirv;
