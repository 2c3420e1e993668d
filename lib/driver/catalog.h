/* The names of all that can make a step: patterns, folders and built-in changes. */
#pragma once

#include "ir/context.h"

/* One a line, sorted: the name, the kind, the op that it matches, and its place in the source. */
void put_catalog(Buffer *out, Context *ctx);
/* False, with the nearest name in `log`, if one of the comma-separated globs matches nothing. */
bool check_step_names(Context *ctx, Str globs, Buffer *log);
