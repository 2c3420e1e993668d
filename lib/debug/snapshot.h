/* The text of IR that is being rewritten, even in the middle of a conversion. Values keep their
 * names from one snapshot to the next, and only what changed is printed again. */
#pragma once

#include "debug/diff.h"
#include "rewrite/steps.h"

typedef struct Camera Camera;

/* `top` has verified, and must outlive the last snapshot. */
Camera *camera_create(LinePool *pool, Op *top);
void camera_destroy(Camera *camera);
/* Between these, the camera learns of this thread's edits. No IR may be released meanwhile. */
void start_watching(Camera *camera);
void stop_watching(void);

/* What turns the last snapshot's text into this one's. A hunk's `new_at` counts in `lines`. */
typedef struct Change {
  Hunks hunks;
  LineIds lines;
} Change;

/* In `arena`. `step` is the one just made, and `whole` an op to look at all of; either may be NULL.
 */
Change take_snapshot(Camera *camera, const StepEvent *step, Op *whole, Arena *arena);
uint32_t snapshot_length(const Camera *camera);
/* The name of the function that held `op`, or of the symbol that it is; else empty. */
Str function_of(Camera *camera, const Op *op);
