/* What spv-opt does with an input: parse, run passes, print. */
#pragma once

#include "driver/job.h"
#include "driver/reproducer.h"

/* Which passes run, and how far. */
typedef struct PipelineOptions {
  Str text;
  bool verify_each;
  uint64_t stop_after_step;
  StrVec disabled, only;
} PipelineOptions;
#define DEFAULT_PIPELINE_OPTIONS                                                                   \
  { .verify_each = true, .stop_after_step = UINT64_MAX }
extern const Flag pipeline_flags[];

bool configure_pipeline(PassManager *manager, const PipelineOptions *options, PassFlags passes,
                        Buffer *log);

/* What is shown on the way. */
typedef struct ReportOptions {
  StrVec print_before, print_after;
  bool print_before_all, print_after_all, print_after_change, print_after_failure,
      print_module_scope;
  bool timing, dump_pipeline, count_steps, verify_round_trip;

} ReportOptions;
extern const Flag report_flags[];

/* Sees each input's IR before the pipeline runs, and after. False from `after` fails the input. */
typedef struct InputObserver {
  void (*before)(void *data, Op *top);
  bool (*after)(void *data, const Source *source, Str chunk, bool succeeded);
  void *data;
} InputObserver;

typedef struct Opt {
  Job job;
  PipelineOptions pipeline;
  ReportOptions report;
  PrintOptions print;
  PassFlags passes;
  PassManager manager;
  InputObserver observer;
  Reproducer reproducer;
  struct PassLog *pass_log;
} Opt;

/* After start_job. */
bool configure_opt(Opt *opt, PassFlags passes);
bool run_opt(Opt *opt, Str name, Str text);
