/* Ops that a pass left alone because of one of its limits. A conversion may fail much later, and at
 * another op, so it looks here for the real cause. */
#pragma once

#include "rewrite/rewriter.h"

/* False. The reason is formatted like a diagnostic, and names the limit. */
#define note_limit(op, ...) (record_limit(op, MESSAGE(__VA_ARGS__)), reported())
#define decline_at_limit(rw, op, ...) (note_limit(op, __VA_ARGS__), decline(rw, __VA_ARGS__))
COLD void record_limit(const Op *op, Message reason);

/* The reason for `op`, or for the op that it is a copy of; else empty. */
Str limit_reached_by(const Op *op);
