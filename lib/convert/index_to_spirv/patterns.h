/* The rows that --bug-compatible puts in place of those in patterns.c. */
#pragma once

#include "rewrite/pattern.h"

extern const QuirkPattern index_to_spirv_quirks[];
