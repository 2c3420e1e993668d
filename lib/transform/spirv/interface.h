/* The global variables that an entry point must list. */
#pragma once

#include "dialect/spirv/spirv.h"

/* Start with only `module` and `version` set. It lives in scratch memory. */
typedef struct Interfaces {
  Op *module;
  SpvVersion version;
  Map references; /* from a function to the globals and functions that it names */
  Map visited;    /* from either to the number of the last search that met it */
  size_t searches;
} Interfaces;

/* Those of `listed` that the version allows, then those that `function` and its callees use. */
const Attr *interface_of(Interfaces *interfaces, Op *function, Attrs listed);
