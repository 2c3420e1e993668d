/* The rows that --bug-compatible puts in place of those in patterns.c. */
#pragma once

#include "rewrite/pattern.h"

extern const Pattern index_to_spirv_as_mlir[];
