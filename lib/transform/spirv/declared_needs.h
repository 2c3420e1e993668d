/* What the specification asks of a module beyond the needs of its instructions and types. */
#pragma once

#include "dialect/spirv/needs.h"

/* For the op's built-in, its decorations and those in its type, and for pointers that it treats as
 * data. Pushes into scratch memory. */
void add_declared_needs(NeedsVec *needs, Op *op, SpvAddressingModel addressing);
/* For what the op's operands, its types' parts and the module's memory model need only together. */
void add_combined_needs(NeedsVec *needs, Op *op, SpvMemoryModel model);
/* For a module that has VariablePointersStorageBuffer, but not VariablePointers. */
bool check_pointers_stay_in_buffers(Op *module);
