/* What a host needs to launch a module, as JSON. docs/hosts.md has the format. */
#pragma once

#include "ir/op.h"

/* For a spirv.module that was read from a binary. False after an error. */
bool put_reflection(Buffer *out, Op *module);
