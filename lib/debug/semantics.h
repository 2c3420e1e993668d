/* The oracle that runs the IR. It looks for inputs on which the pipeline's output differs from its
 * input, and judges all steps by those. */
#pragma once

#include "debug/oracle.h"
#include "driver/flags.h"
#include "run/run.h"

typedef struct SemanticOptions {
  Str entry, groups, workgroup_size, tolerance;
  StrVec inputs;
  uint64_t seed, trials, index_width;
  uint64_t usual_steps; /* how long a run takes, if that is known already */
  /* For each of `inputs` that is not a literal, the file's contents; the tool reads them. */
  Str *input_files;
} SemanticOptions;
extern const Flag semantic_flags[];

typedef struct Semantics {
  Oracle oracle;
  const SemanticOptions *options;
  ValueLayouts layouts;
  double tolerance;
  uint64_t compared, tried; /* how many inputs */
  Buffer left_out; /* lines on the entries that could not be compared, though others could */

  /* The run that differs; `entry` is NULL if none does. */
  const Attr *entry;
  EntryName name;
  RunOptions run;
  Data inputs;
  Outcome reference;
  uint64_t element; /* the first scalar that differed last time */
  Arena arena;
} Semantics;

Semantics *create_semantics(const SemanticOptions *options);
/* Runs `top` on the inputs that differ. False, with a finding, if it has no such entry. */
bool run_again_on(Semantics *self, Op *top, Watcher watcher, Outcome *outcome);
