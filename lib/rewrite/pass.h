/* Passes. lib/driver/passes.def lists them all. */
#pragma once

#include "rewrite/rewriter.h"
#include "rewrite/steps.h"

typedef enum OptionKind {
  OPTION_BOOL,
  OPTION_INT,
  OPTION_TEXT,
  OPTION_INT_LIST,
  OPTION_TEXT_LIST
} OptionKind;

typedef struct PassOption {
  const char *name;
  OptionKind kind;
  const char *default_value; /* NULL is false, 0 or empty */
  const char *help;
  const char *choices; /* for text: what is allowed, separated by spaces; NULL allows anything */
} PassOption;
#define PASS_OPTIONS(...)                                                                          \
  .options = (const PassOption[]) {                                                                \
    __VA_ARGS__, { 0 }                                                                             \
  }
#define PATTERN_SETS(...)                                                                          \
  .patterns = (const PatternSet *const[]) { __VA_ARGS__, NULL }

typedef struct PassRun PassRun;

typedef struct Pass {
  const char *name, *summary;
  /* Reports an error and returns false if it fails. */
  bool (*run)(PassRun *run, Op *root);
  const char *anchor; /* the name of the op that it runs on; NULL for any */
  const PassOption *options;
  const PatternSet *const *patterns; /* all that it may apply, in the order they are tried */
  bool takes_dialect_lowerings;      /* and after those, each dialect's `lowerings` */
  /* It numbers its own changes, and leaves valid IR after each. Otherwise a run is one step. */
  bool has_steps;
  /* It changes only its own op, and a second run reports what the first did. */
  bool is_repeatable;
  /* Whether, with these options, it changes only its own op and reports nothing. NULL for never. */
  bool (*is_silent)(const PassRun *run);
  bool hidden;        /* from plain --help */
  bool allows_cycles; /* of values; see ir/cycles.h */
} Pass;

/* A pass at one place in a pipeline. It may run on many ops. */
struct PassRun {
  Context *ctx;
  const Pass *pass;
  Steps *steps;
  Str *values; /* of the options, checked already; `data` is NULL for one that was not given */
  void *cache; /* the pass's own, in ctx->arena; kept from one op to the next */
  PatternIndex *index;
  Buffer *out; /* for what a pass prints, ahead of the IR */
  /* Runs a pipeline, given as the text between its anchor's parentheses, on `op`. */
  bool (*run_pipeline)(PassRun *run, Str pipeline, Op *op);
};

bool has_option(const PassRun *run, const char *name);
bool option_given(const PassRun *run, const char *name);
bool option_bool(const PassRun *run, const char *name);
int64_t option_int(const PassRun *run, const char *name);
/* A list's items are separated by commas. */
Str option_text(const PassRun *run, const char *name);
/* In scratch memory. */
Ints option_ints(const PassRun *run, const char *name);

/* Runs `function` on each of the innermost isolated ops that together hold all of `root`'s code. It
 * must report nothing, and change nothing outside its op. */
typedef bool PassFunction(PassRun *run, Op *root);
bool on_isolated_ops(PassRun *run, Op *root, PassFunction *function);

/* How many threads are worth starting for `count` items of work. Watched steps need one. */
unsigned workers_for_pass(const PassRun *run, size_t count);
/* Calls `work` for each index below `count`. Each worker has its own PassRun, with an empty cache.
 */
typedef void PassWork(PassRun *run, uint32_t index, void *data);
void share_work(const PassRun *run, uint32_t count, PassWork *work, void *data);

/* The index of the pass's `patterns`, built once. */
PatternIndex *pass_patterns(PassRun *run);
