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
 * --trace-patterns, --max-threads=N, --mlir-disable-threading, --mlir-print-op-generic,
 * --mlir-print-debuginfo, --mlir-print-local-scope or --mlir-print-skip-regions. It holds for all
 * later calls; globs add up. */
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

/* ---- Patterns of your own. The pass `canonicalize` applies them, after its own. ---- */

/* These, and the texts about them, are valid until the pattern returns. */
typedef struct spvopt_op spvopt_op;
typedef struct spvopt_value spvopt_value;

/* To replace `op`, put a value of the same type for each of its results in `results`, and return
 * true. After false, all that was built is dropped. What it builds must not match it for ever. */
typedef bool spvopt_pattern(spvopt_context *context, spvopt_op *op, spvopt_value **results,
                            void *data);
/* `name` is made of letters, digits, '-', '_' and '.', and differs from that of your other
 * patterns. If a built-in one has it too, flags apply to both. `op_name` is such as "arith.muli",
 * or that of an op of an unknown dialect. Both are copied. */
bool spvopt_add_pattern(spvopt_context *context, const char *name, const char *op_name,
                        spvopt_pattern *pattern, void *data);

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

/* Builds an op without regions or successors, ahead of the one that is being replaced.
 * `result_types` is such as "i32, i1" and `attributes` such as "value = 2 : i32"; either may be
 * NULL for none. An op that does not verify fails spvopt_run. */
spvopt_op *spvopt_build(spvopt_context *context, const char *op_name, spvopt_value *const *operands,
                        size_t operand_count, const char *result_types, const char *attributes);

#ifdef __cplusplus
}
#endif

#endif
