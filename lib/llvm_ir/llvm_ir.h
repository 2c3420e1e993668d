/* Writes the llvm dialect as LLVM IR text. */
#pragma once

#include "ir/op.h"

/* Writes the one module in or under `root` that holds llvm ops; `name`, unless it is empty, picks
 * one of several. The IR must have verified. False after an error. */
bool put_llvm_ir(Buffer *out, Op *root, Str name);
