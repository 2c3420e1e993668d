/* One run of a tool on one input: its chunks, its diagnostics and its output. */
#pragma once

#include "driver/flags.h"
#include "text/op_parser.h"
#include "text/op_printer.h"

/* A NUL follows the text. */
typedef struct PatternFile {
  Str name, text;
} PatternFile;

/* What a user's program adds to each context. */
typedef struct Extension {
  const char *program; /* its name, for commands that run it again */
  void (*add_patterns)(const struct Extension *self, Context *ctx);
} Extension;

typedef struct InputOptions {
  Str split, verify_diagnostics, output_marker;
  bool allow_unregistered, no_implicit_module, disable_threading;
  QuirkSet quirks;
  uint64_t threads;
  StrVec pattern_paths;
  VEC(PatternFile) pattern_files; /* that have been read, and have loaded once */
  const Extension *extension;     /* may be NULL */
} InputOptions;

extern const Flag input_flags[];            /* for InputOptions */
extern const Flag *const whole_input_flags; /* those of them that suit a tool without chunks */
extern const Flag pattern_flags[];          /* for InputOptions too */
extern const Flag print_flags[];            /* for PrintOptions */

typedef struct Job {
  Context *ctx;
  InputOptions input;
  Buffer out, log; /* for standard output, or -o; and for standard error */
  struct Expectations *expectations;

} Job;

/* Creates the context, with the patterns of `input`, once that is set. */
void start_job(Job *job);
/* Into the context, whose diagnostics or the log then explain a failure. */
bool load_pattern_files(Job *job, const PatternFile *files, size_t count);
/* What the bytes are and how to convert them, if they are known to be no UTF-8 text; else NULL. */
const char *other_format(Str text);
/* Again, after `input` has changed. */
void apply_input_options(Job *job);
void destroy_job(Job *job);

/* Registers IR text, which a NUL must follow. NULL, with the reason in the log, if it is something
 * else or too large. */
Source *open_text(Job *job, Str name, Str text);
/* Parses and verifies `text`, which is `source->text` or a chunk of it. */
Op *load_ir(Job *job, const Source *source, Str text);
/* Moves the context's diagnostics to the log, or matches them against what the input expects. */
void flush_diagnostics(Job *job);

typedef struct ChunkWork {
  bool (*process)(Job *job, const Source *source, Str chunk, void *data);
  void *data;
  /* If set, threads may work ahead on small chunks. This starts a job like the caller's for one of
   * them, on the heap. `process` then gets that job as its `data` too. */
  void (*start_helper)(void *data, Job **helper);
} ChunkWork;

/* Processes each chunk under --split-input-file, else all the text, and joins what is written to
 * job->out. Under --verify-diagnostics the answer is whether the expectations held. */
bool process_chunks(Job *job, Source *source, const ChunkWork *work);
