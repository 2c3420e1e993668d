/* Records what each step does to the IR, and writes it as one HTML page. docs/debugging.md
 * describes the JSON inside. */
#pragma once

#include "debug/snapshot.h"
#include "driver/pipeline.h"

/* A zeroed one is empty. */
typedef struct Trace {
  LinePool pool;
  Camera *camera;
  unsigned running_passes;
  Arena temporary;
  Buffer entries;
  uint32_t entry_count;
  /* A conversion reports the steps of a root op once all are made, and a snapshot cannot hide all
   * that comes later. This is the index of the latest of them that had edits, or 0. */
  uint32_t showing_entry;
  const char *failed_pass;
  PassObserver next_observer;
} Trace;

/* Before each run of the pipeline. */
void trace_input(Trace *trace, Op *top);
void trace_step(Trace *trace, const StepEvent *event);
/* After a run that failed, with its diagnostics as they are printed. */
void trace_failure(Trace *trace, Str errors);
/* Has the trace see the end of each pass too. */
void trace_passes(Trace *trace, PassManager *manager);

/* `guilty_step` is 0 if there is none; `finding` says what went wrong in it. */
void put_trace_page(Buffer *out, const Trace *trace, Str title, uint64_t guilty_step, Str finding);
void trace_free(Trace *trace);
