/* The text of IR that is being rewritten, even in the middle of a conversion. Values keep their
 * names from one snapshot to the next, and only what changed is printed again. */
#pragma once

#include "debug/diff.h"
#include "rewrite/steps.h"

typedef struct Camera Camera;

/* `top` has verified, and must outlive the last snapshot. */
Camera *camera_create(LinePool *pool, Op *top);
void camera_destroy(Camera *camera);
/* Fills `lines`, which is on the heap. `step` is the one just made, or NULL to look at all. */
void take_snapshot(Camera *camera, const StepEvent *step, LineIds *lines);
/* The name of the function that held `op`, or of the symbol that it is; else empty. */
Str function_of(Camera *camera, const Op *op);
