#pragma once

#include "rewrite/pattern.h"

/* Lowerings that are shorter or more exact than those of the single conversions, which keep MLIR's
 * text. */
extern const PatternSet special_instructions;
