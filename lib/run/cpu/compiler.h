/* Compiles LLVM IR with the clang or llc on the PATH. */
#pragma once

#include "ir/context.h"

/* A descriptor of a shared library that has no name any more; or -1, with the reason in `why`. */
int compile_library(Context *ctx, Str llvm_ir, Buffer *why);
