/* What the files of the interpreter's device share. */
#pragma once

#include "run/device.h"

/* A Machine's `host`. */
typedef struct Host {
  const RunOptions *options;
  Map *checked; /* hashes of the launches whose sizes fit */
} Host;

/* Runs the entry's grid on a machine that may be running its host. */
bool launch_entry(Machine *m, const Entry *entry, Data resources);

/* gpu.launch_func, and the functions that MLIR's test programs expect of their runner. */
extern const Evaluator host_evaluators[];
bool call_host_function(Machine *m, Op *call, Op *callee);
