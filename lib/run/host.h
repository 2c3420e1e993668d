/* What the files that start kernels share. */
#pragma once

#include "run/run.h"

/* An entry's arguments, as a machine holds them. */
typedef struct Arguments {
  const Entry *entry;
  Slot **slots;     /* for each parameter: its value, its memref, or the address of its buffer */
  Outcome *outcome; /* gets the results; may be NULL */
} Arguments;

bool launch_entry(Machine *m, Arguments *arguments);
/* Copies `datum` into a new object. */
bool upload_datum(Machine *m, const Datum *datum, Address *address);

/* gpu.launch_func, and the functions that MLIR's test programs expect of their runner. */
extern const Evaluator host_evaluators[];
bool call_host_function(Machine *m, Op *call, Op *callee);
