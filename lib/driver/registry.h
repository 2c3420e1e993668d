/* All dialects and passes. */
#pragma once

#include "rewrite/pass.h"

Context *create_context(void);

/* Ends in NULL. */
extern const Pass *const all_passes[];
const Pass *pass_named(Str name);
/* An error line, with the nearest name. */
void put_unknown_pass(Buffer *log, Str name);

/* Compiles every op's declaration, and writes the names, one a line. */
void put_op_names(Buffer *out, Context *ctx);
void put_dialect_names(Buffer *out, const Context *ctx);
/* The first pass whose name follows that of `previous`, which may be NULL. */
const Pass *next_pass_by_name(const Pass *previous);
/* Such as "=N". */
const char *option_value_name(const PassOption *option);
/* With its choices and its default. */
void put_option_help(Buffer *out, const PassOption *option);
/* With their summaries and options, in the order of their names. */
void put_pass_list(Buffer *out, bool with_hidden);
/* The same as the Markdown page docs/passes.md. */
void put_pass_reference(Buffer *out);
