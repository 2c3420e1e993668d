/* The versions of the formats that users may store. A reader takes each version up to its own;
 * docs/stability.md has the rules, and test/released the samples. */
#pragma once

#include "ir/op.h"

enum {
  IR_FORMAT_VERSION = 1,
  REPRODUCER_FORMAT_VERSION = 1,
  TRACE_FORMAT_VERSION = 1, /* debug/page.js has it too */
  BISECT_FORMAT_VERSION = 1,
  REFLECTION_FORMAT_VERSION = 1,
};

/* On a builtin.module that uses conventions of our own. */
#define IR_VERSION_NAME "spv_opt.version"

/* Reports a `version` of `format` that is not from 1 to `newest`. */
bool check_format_version(Op *op, const char *format, int64_t version, int newest);
