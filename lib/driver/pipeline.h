/* Pipelines: passes, nested by the ops that they run on. */
#pragma once

#include "driver/flags.h"
#include "rewrite/pass.h"

typedef struct Pipeline Pipeline;

/* Sees each run of a pass. Either function may be NULL. */
typedef struct PassObserver {
  void (*before)(void *data, const Pass *pass, Op *op);
  void (*after)(void *data, const Pass *pass, Op *op, bool succeeded);
  void *data;
} PassObserver;

typedef struct PassManager {
  Context *ctx;
  Steps steps;
  PassObserver observer;
  bool verify_each;
  Pipeline *pipeline;
  Buffer *out;
  const PassRun *running; /* the latest that began */
} PassManager;

static inline PassManager pass_manager(Context *ctx, Buffer *out) {
  return (PassManager){ctx, UNLIMITED_STEPS, .verify_each = true, .out = out};
}

/* These set the pipeline, or explain in `log` what is wrong. Passes given as flags nest by
 * themselves where they need to. */
bool set_pipeline_text(PassManager *manager, Str text, Buffer *log);
bool set_pipeline_flags(PassManager *manager, PassFlags passes, Buffer *log);

/* Numbers steps from 1. Stopping at the step limit is a success. */
bool run_pipeline(PassManager *manager, Op *top);
/* As --pass-pipeline would take it. */
void put_pipeline(Buffer *out, const PassManager *manager);
void put_pass(Buffer *out, const PassRun *run);

/* ---- Shared by the files that read and run pipelines ---- */

/* A pass, or a pipeline for the children. */
typedef struct Stage {
  PassRun run;
  PassManager *manager;
  Pipeline *nested;
  Pipeline *inner; /* the pipeline that the pass itself asked for */
} Stage;

struct Pipeline {
  Str anchor;
  bool nests_implicitly;
  VEC(Stage *) stages;
};

Pipeline *parse_stages(PassManager *manager, Str anchor, Str text, Buffer *log);
