/* What spv-run does with its programs: runs one, or compares two. */
#pragma once

#include "run/data/data.h"
#include "run/device.h"

typedef struct Session Session;
struct Session {
  Context *ctx;
  /* What needs a pass manager, the validator or the tool's name. The first two are false after an
   * error. `options` are those of --convert-to-spirv. */
  bool (*convert)(Session *session, Op *top, Str options);
  bool (*validate)(Op *module, Str environment, bool has_scalar_layout);
  void (*complain)(Session *session, Str text);
  Buffer *out;

  Str entry;
  GivenInputs inputs;
  RunOptions options;
  uint32_t index_width; /* 0 leaves it to the IR */
  double tolerance;
  uint64_t seed, trials;

  OpenDevice device;
  ValueLayouts layouts;
  Arena arena;
};

/* Adds what the program printed to `out`. False after an error. `outcome` starts zeroed. */
bool run_program_once(Session *session, Op *top, Outcome *outcome);

/* Of several entries, the one whose finding comes last here decides. */
typedef enum Finding { FOUND_NOTHING, FOUND_SAME, FOUND_DIFFERENT, FOUND_ERROR } Finding;
Finding compare_programs(Session *session, Op *first, Op *second);

void session_destroy(Session *session);
