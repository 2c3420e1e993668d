/* What stands behind a spvopt_context. */
#pragma once

#include "api/include/spvopt.h"
#include "driver/opt.h"
#include "rewrite/conversion.h"

/* A pattern in C. */
typedef struct Callback {
  spvopt_pattern_kind kind;
  const char *name;
  Str op_name;
  spvopt_pattern *run;
  void *data;
  const char *file;
  unsigned line;
} Callback;

/* A user's pattern while it runs. */
typedef struct Attempt {
  Rewriter *rw;
  Op *op;
  OpVec built;  /* detached until it succeeds */
  Block *block; /* of the region that is being filled; or NULL */
  bool ran_out_of_memory;
} Attempt;

struct spvopt_context {
  Job job; /* its Context is made anew for each module, so that none leaves anything behind */
  Op *module;
  PipelineOptions pipeline;
  PrintOptions print;
  bool traces;
  spvopt_handler *handler;
  void *handler_data;
  Str unheard_error;     /* the first that no handler was there for */
  bool is_busy;          /* a handler or a pattern is calling */
  bool must_drop_module; /* once this call has delivered its diagnostics */

  Arena arena; /* for flags and patterns */
  VEC(Callback) callbacks;
  spvopt_type_rule *type_rule;
  void *type_rule_data;
  Attempt *attempt;
};

/* Runs `work` with exhausted memory taken care of, and hands the log and the diagnostics on. */
typedef bool Work(spvopt_context *context, void *data);
bool enter_library(spvopt_context *context, Work *work, void *data);
/* False. For mistakes that have no place in the input. */
#define refuse_call(context, ...) (log_refusal(context, MESSAGE(__VA_ARGS__)), reported())
void log_refusal(spvopt_context *context, Message message);

/* Lets `ctx` see the user's patterns in C, and keeps it on one thread if there are any. */
void offer_patterns(spvopt_context *context, Context *ctx);
/* Inside enter_library. */
bool load_pattern_path(spvopt_context *context, Str path);
/* Whether an op that the attempt builds next may have this operand. */
bool can_use(const Attempt *attempt, const Value *value);
bool is_of_other_dialect(Context *ctx, Str op);
