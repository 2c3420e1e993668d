/* An outlined kernel gets copies of the symbols that it uses. That is wrong for a global that
 * changes, and that other code can see. */
#pragma once

#include "ir/op.h"

typedef struct SharedGlobals {
  Op *root;
  Map references, written; /* by symbol name; filled when a launch first needs them */
  bool is_counted;
} SharedGlobals;

/* Takes such globals before the launch, so that they become arguments of its kernel. One that a
 * callee takes is an error. */
bool capture_shared_globals(SharedGlobals *globals, Op *launch);
void shared_globals_free(SharedGlobals *globals);
