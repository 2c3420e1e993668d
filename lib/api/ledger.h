/* The heap blocks of one call into the library. Exhausted memory jumps over the code that would
 * free them, so the ledger does it. The library is linked with --wrap for the C library's
 * allocators and pthread_create: no block can be missed, and the programs pay nothing. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* The C library's own, for a block that outlasts whichever call is running. */
void *real_malloc(size_t size) __asm__("__real_malloc");

typedef bool KeepsBlock(const void *block, void *data);

/* Like with_memory_guard. After a failure, calls `recover`, and then frees each block that `work`
 * allocated and that is still there, unless `keeps` wants it. */
bool with_ledger(void (*work)(void *data), void (*recover)(void *data), KeepsBlock *keeps,
                 void *data);
