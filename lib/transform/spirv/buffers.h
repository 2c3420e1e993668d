/* How an entry point uses the buffers that it is given. A driver may assume that buffers are
 * separate memory and that no invocation reads what another wrote, unless they are decorated. */
#pragma once

#include "ir/op.h"

#define NO_ALIAS_NAME "llvm.noalias"

typedef struct BufferUse {
  Op *variable; /* NULL until the argument has one */
  bool is_read, is_written;
  bool is_distinct;   /* the argument is NO_ALIAS_NAME */
  bool is_aliased;    /* it may be the same memory as another, and one of them is written */
  bool is_coherent;   /* invocations may talk through it across a barrier */
  bool may_pass_data; /* a write through it may be read through another buffer, or the reverse */
} BufferUse;

/* Those of one module, in scratch memory. */
typedef struct BufferUses {
  VEC(BufferUse) list;
  OpVec local_barriers; /* those that need to order only workgroup memory */
  enum { HELPERS_UNSEEN, HELPERS_WAIT, HELPERS_NEVER_WAIT } helpers;
} BufferUses;

/* Adds an entry for each argument of the function, and returns the first. A value counts as a
 * buffer that is only read. */
BufferUse *find_buffer_uses(BufferUses *uses, Op *function);
/* Aliased and Coherent. */
void decorate_shared_buffer(const BufferUse *use);
