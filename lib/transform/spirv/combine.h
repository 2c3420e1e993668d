/* Links spirv.modules into one. */
#pragma once

#include "ir/op.h"

/* Told of each symbol that gets a new name, with the module that it came from. */
typedef void RenameObserver(void *data, Op *module, const Attr *old_name, const Attr *new_name);

/* A new module before the first, which gets all their contents. Clashing symbols are renamed, and
 * equal interface variables and specialization constants are merged. NULL after an error. */
Op *combine_modules(OpVec modules, RenameObserver *observe, void *data);
