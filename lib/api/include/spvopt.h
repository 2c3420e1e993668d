/* The C interface of spv-opt. Later versions only add to it.
 *
 * Contexts share nothing: each may be used by one thread at a time. No function prints or exits.
 * One that fails gives false or NULL, and tells the diagnostic handler why. A pointer may be NULL
 * only where that is said. */
#ifndef SPVOPT_H
#define SPVOPT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Such as "0.1.0". */
const char *spvopt_version(void);

/* ---- Contexts. One holds its settings, its patterns and at most one module. ---- */

typedef struct spvopt_context spvopt_context;

/* NULL if memory runs out. */
spvopt_context *spvopt_create(void);
/* Takes NULL. Not from within a handler or a pattern. */
void spvopt_destroy(spvopt_context *context);

/* One flag, spelled as for spv-opt: --bug-compatible, --allow-unregistered-dialect,
 * --no-implicit-module, --disable-pattern=GLOB, --only-pattern=GLOB, --stop-after-step=N,
 * --load-patterns=FILE, --trace-patterns, --max-threads=N, --mlir-disable-threading,
 * --mlir-print-op-generic,
 * --mlir-print-debuginfo, --mlir-print-local-scope or --mlir-print-skip-regions. It holds for all
 * later calls; globs and files add up. */
bool spvopt_set_flag(spvopt_context *context, const char *flag);

/* Later versions may add values, which a handler may ignore. */
typedef enum spvopt_severity {
  SPVOPT_ERROR = 0,
  SPVOPT_WARNING = 1,
  SPVOPT_REMARK = 2,
  SPVOPT_TRACE = 3 /* a line of --trace-patterns */
} spvopt_severity;

/* Valid until the handler returns. Later versions may add fields at the end. */
typedef struct spvopt_diagnostic {
  spvopt_severity severity;
  const char *file;      /* "" if there is no location */
  unsigned line, column; /* from 1; or 0 */
  const char *message;
  const char *text; /* as spv-opt prints it: with location, source line, notes and a last newline */
} spvopt_diagnostic;

typedef void spvopt_handler(const spvopt_diagnostic *diagnostic, void *data);
/* Without a handler, or after NULL, diagnostics are dropped. `data` is only passed on. */
void spvopt_set_handler(spvopt_context *context, spvopt_handler *handler, void *data);

/* ---- The module ---- */

/* Frees the module, then reads and verifies another from IR text or a SPIR-V binary. `input` is
 * copied, and needs no NUL. Diagnostics call it `name`. */
bool spvopt_parse(spvopt_context *context, const char *name, const void *input, size_t size);
/* Takes what --pass-pipeline takes: "builtin.module(convert-to-spirv{target=vulkan1.2})". If a pass
 * fails, the module is gone. */
bool spvopt_run(spvopt_context *context, const char *pipeline);

/* What these two give is the context's, and lasts until the next call of either. */
const char *spvopt_print(spvopt_context *context);
/* `module` picks one of several spirv.module ops by name, or is NULL. */
const uint32_t *spvopt_serialize(spvopt_context *context, const char *module, size_t *word_count);

/* ---- Patterns of your own ---- */

/* Adds patterns and meanings that are written as IR. `text` is copied, and needs no NUL.
 * Diagnostics and steps call it `name`. If it is at fault, the module is gone. */
bool spvopt_load_patterns(spvopt_context *context, const char *name, const char *text, size_t size);

/* These, and the texts about them, are valid until the pattern returns. */
typedef struct spvopt_op spvopt_op;
typedef struct spvopt_value spvopt_value;

/* To replace `op`, put a value of the same type for each of its results in `results`, and return
 * true. After false, all that was built is dropped. In a lowering, a value of the converted type
 * will do too. */
typedef bool spvopt_pattern(spvopt_context *context, spvopt_op *op, spvopt_value **results,
                            void *data);
/* `name` is made of letters, digits, '-', '_' and '.', and differs from that of your other
 * patterns. If a built-in one has it too, flags apply to both. `op_name` is such as "arith.muli",
 * or that of an op of an unknown dialect. Both are copied. */
bool spvopt_add_pattern(spvopt_context *context, const char *name, const char *op_name,
                        spvopt_pattern *pattern, void *data);

typedef enum spvopt_pattern_kind {
  /* In `canonicalize`, after its own, and in `apply-patterns`. spvopt_add_pattern adds these. */
  SPVOPT_CANONICALIZER = 0,
  /* In each conversion, before its own. It is undone unless all that it builds converts. */
  SPVOPT_LOWERING = 1
} spvopt_pattern_kind;

/* The same, with the place that its steps show. The macros give their own. */
bool spvopt_add_pattern_at(spvopt_context *context, spvopt_pattern_kind kind, const char *name,
                           const char *op_name, spvopt_pattern *pattern, void *data,
                           const char *file, unsigned line);
#define SPVOPT_ADD_CANONICALIZER(context, name, op_name, pattern, data)                            \
  spvopt_add_pattern_at(context, SPVOPT_CANONICALIZER, name, op_name, pattern, data, __FILE__,     \
                        __LINE__)
#define SPVOPT_ADD_LOWERING(context, name, op_name, pattern, data)                                 \
  spvopt_add_pattern_at(context, SPVOPT_LOWERING, name, op_name, pattern, data, __FILE__, __LINE__)

/* Gives the type that conversions take in the place of `type`, such as "i32" for "!my.fixed"; or
 * NULL to leave it to them. The answer is copied, and may be remembered. */
typedef const char *spvopt_type_rule(spvopt_context *context, const char *type, void *data);
/* Ahead of spvopt_parse. NULL removes the rule. */
bool spvopt_set_type_rule(spvopt_context *context, spvopt_type_rule *rule, void *data);

/* Is spv-opt with the context's patterns; or spv-bisect or spv-reduce, if the first argument is
 * `bisect` or `reduce`. Gives the exit status. Unlike the rest, it prints, writes files and handles
 * signals, so it is only in the library spvopt-main. It fails for NULL, and after an
 * earlier call has failed without a handler, whose error it prints. */
int spvopt_main(spvopt_context *context, int argc, char **argv);

/* The rest is for use inside a pattern. Each takes NULL for an op or a value, and gives NULL for
 * what does not exist, so calls can be chained and checked once. */

const char *spvopt_op_name(spvopt_op *op);
spvopt_value *spvopt_operand(spvopt_op *op, size_t index);
spvopt_value *spvopt_result(spvopt_op *op, size_t index);
/* NULL for a block argument. */
spvopt_op *spvopt_defining_op(spvopt_value *value);
/* As IR text: "vector<4xf32>", "2 : i32". Properties count as attributes. */
const char *spvopt_type(spvopt_context *context, spvopt_value *value);
const char *spvopt_attribute(spvopt_context *context, spvopt_op *op, const char *name);

/* In the first block of a region of `op`. */
spvopt_value *spvopt_region_argument(spvopt_op *op, size_t region, size_t index);
spvopt_op *spvopt_first_op(spvopt_op *op, size_t region);
spvopt_op *spvopt_next_op(spvopt_op *op);

/* In a lowering: what stands for an operand now, and the type that a value gets; NULL if its type
 * does not convert. Elsewhere the value and its type. */
spvopt_value *spvopt_converted(spvopt_context *context, spvopt_value *value);
const char *spvopt_converted_type(spvopt_context *context, spvopt_value *value);

/* Builds an op without regions or successors: ahead of the one that is being replaced, or at the
 * end of the region that was entered.
 * `result_types` is such as "i32, i1" and `attributes` such as "value = 2 : i32"; either may be
 * NULL for none. An op that does not verify fails spvopt_run. */
spvopt_op *spvopt_build(spvopt_context *context, const char *op_name, spvopt_value *const *operands,
                        size_t operand_count, const char *result_types, const char *attributes);
/* The same with empty regions. */
spvopt_op *spvopt_build_with_regions(spvopt_context *context, const char *op_name,
                                     spvopt_value *const *operands, size_t operand_count,
                                     const char *result_types, const char *attributes,
                                     size_t region_count);
/* Gives a region of an op that was just built its one block, and builds there until it is left.
 * `argument_types` may be NULL. Build the terminator too. */
bool spvopt_enter_region(spvopt_context *context, spvopt_op *op, size_t region,
                         const char *argument_types);
bool spvopt_leave_region(spvopt_context *context);
/* Builds the ops of a region of `op`, the op being replaced, with `arguments` for its own. The last
 * op is left out, and `results` gets its operands. */
bool spvopt_copy_region(spvopt_context *context, spvopt_op *op, size_t region,
                        spvopt_value *const *arguments, size_t argument_count,
                        spvopt_value **results, size_t result_count);

#ifdef __cplusplus
}
#endif

#endif
