/* Reproducers, in MLIR's format: IR with the pipeline that is to run on it, among its resources. */
#pragma once

#include "driver/job.h"
#include "driver/pipeline.h"

typedef struct ReproducerOptions {
  Str crash_path, always_path;
  bool is_local, runs;
} ReproducerOptions;
extern const Flag reproducer_flags[];

typedef struct Reproducer {
  ReproducerOptions options;
  Buffer current;       /* for the passes that are running; else empty */
  Buffer failed, whole; /* what belongs in the two files; empty for nothing */
} Reproducer;

/* run_pipeline, with all that the options ask for. */
bool run_reproducibly(Reproducer *reproducer, PassManager *manager, Op *top, Buffer *log);
void reproducer_free(Reproducer *reproducer);
/* Ahead of reading a reproducer: loads the patterns in it, unless the command line gives some. */
bool load_stored_patterns(Job *job, const Source *source, Str chunk);
