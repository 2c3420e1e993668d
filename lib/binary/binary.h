/* SPIR-V binaries, to and from a spirv.module. Failures are diagnostics in the context. */
#pragma once

#include "ir/op.h"

typedef VEC(Loc) LocVec;

typedef struct SerializeOptions {
  bool debug_info; /* OpLine for each op */
  /* If set, gains the source location of each instruction. It is on the heap. */
  LocVec *origins;
} SerializeOptions;

/* Appends the binary of a verified spirv.module to `out`, in the host's byte order. */
bool serialize_spirv(Op *module, SerializeOptions options, Buffer *out);

/* The spirv.module that `top` is or holds. `name` picks one of several, and may be empty: it is a
 * module's symbol name, or its number from 0. */
Op *find_spirv_module(Op *top, Str name);

/* Whether `bytes` start with the magic number, in either byte order. */
bool is_spirv_binary(Str bytes);
/* A detached and verified spirv.module, or NULL. Diagnostics call the input `file`. */
Op *deserialize_spirv(Context *ctx, Str file, Str bytes);
