/* What stands behind a spvopt_context. */
#pragma once

#include "api/include/spvopt.h"
#include "driver/opt.h"

typedef struct UserPattern {
  Str op_name;
  spvopt_pattern *run;
  void *data;
} UserPattern;

/* A user's pattern while it runs. */
typedef struct Attempt {
  Op *op;
  OpVec built; /* detached until it succeeds */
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
  bool is_busy; /* a handler or a pattern is calling */

  Arena arena; /* for flags and patterns */
  VEC(UserPattern) patterns;
  VEC(Pattern) rows; /* one for each of those, then a zeroed one */
  PatternSet set;
  Attempt *attempt;
};

/* Runs `work` with exhausted memory taken care of, and hands the log and the diagnostics on. */
typedef bool Work(spvopt_context *context, void *data);
bool enter_library(spvopt_context *context, Work *work, void *data);
/* False. For mistakes that have no place in the input. */
#define refuse_call(context, ...) (log_refusal(context, MESSAGE(__VA_ARGS__)), reported())
void log_refusal(spvopt_context *context, Message message);

/* Lets the present Context see the user's patterns. */
void offer_patterns(spvopt_context *context);
