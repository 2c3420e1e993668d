/* Heap allocation that never returns NULL. */
#pragma once

#include <setjmp.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

void *heap_alloc(size_t size);
void *heap_zeroed(size_t count, size_t size);
void *heap_resize(void *block, size_t size);

/* Runs `work(data)`, and returns false if it ran out of memory. Whatever it was changing is then
 * only fit to destroy. Every thread enters the library through this. */
bool with_memory_guard(void (*work)(void *data), void *data);
_Noreturn void out_of_memory(void);
