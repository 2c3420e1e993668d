/* Keeps the passes on views linear where a view is made from a view, again and again. */
#pragma once

#include "rewrite/pass.h"

/* Whether more subviews and reshapes lead to `memref` than any real program has. */
bool ends_long_view_chain(const Value *memref);

/* A `run` function that applies the pass's patterns to each function until nothing changes. */
bool rewrite_views(PassRun *run, Op *root);
