/* Records what each step does to the IR, and writes it as one HTML page. docs/debugging.md
 * describes the JSON inside. */
#pragma once

#include "debug/snapshot.h"
#include "driver/pipeline.h"

/* A zeroed one is empty. */
typedef struct Trace {
  LinePool pool;
  Camera *camera;
  LineIds lines, earlier_lines;
  Arena temporary;
  Buffer entries;
  PassObserver next_observer;
} Trace;

/* Before each run of the pipeline. */
void trace_input(Trace *trace, Op *top);
void trace_step(Trace *trace, const StepEvent *event);
/* Has the trace see the end of each pass too. */
void trace_passes(Trace *trace, PassManager *manager);

/* `guilty_step` is 0 if there is none; `finding` says what went wrong in it. */
void put_trace_page(Buffer *out, const Trace *trace, Str title, uint64_t guilty_step, Str finding);
void trace_free(Trace *trace);
