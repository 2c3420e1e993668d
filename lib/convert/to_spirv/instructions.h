#pragma once

#include "rewrite/pattern.h"

/* Where one instruction of the target does what the plain lowering needs many for. */
extern const PatternSet special_instructions;
