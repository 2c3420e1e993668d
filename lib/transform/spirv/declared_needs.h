/* What the specification asks of a module beyond the needs of its instructions and types. */
#pragma once

#include "dialect/spirv/needs.h"

/* For the op's built-in, its decorations and those in its type, and for pointers that it treats as
 * data. Pushes into scratch memory. */
void add_declared_needs(NeedsVec *needs, Op *op, SpvAddressingModel addressing);
