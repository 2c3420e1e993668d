/* Exhausted memory jumps over the code that would free heap blocks. A program then exits, but the
 * library goes on, so each call into it opens a scope that lists the blocks made meanwhile. */
#pragma once

#include "support/memory.h"

typedef struct HeapScope HeapScope;
/* NULL outside a scope. A worker takes that of the thread that starts it. */
extern _Thread_local HeapScope *heap_scope;

typedef bool KeepsBlock(const void *block, void *data);

/* Like with_memory_guard. After a failure, calls `recover`, and then frees each block that `work`
 * allocated and that is still there, unless `keeps` wants it. */
bool with_heap_scope(void (*work)(void *data), void (*recover)(void *data), KeepsBlock *keeps,
                     void *data);

/* For memory.c. The first two return NULL if memory runs out; scope_adopt then frees its block. */
void *scope_adopt(HeapScope *scope, void *block);
void *scope_resize(HeapScope *scope, void *block, size_t size);
void scope_forget(HeapScope *scope, const void *block);
