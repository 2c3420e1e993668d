/* Runs one function on several threads. */
#pragma once

#include "support/memory.h"

enum { MAX_WORKERS = 16, CACHE_LINE = 64 };

/* 0 on every thread but those that run_on_threads starts. */
extern _Thread_local unsigned worker_index __attribute__((tls_model("initial-exec")));

/* The processors that this process may use, up to MAX_WORKERS. */
unsigned available_workers(void);
/* The caller is worker 0, and also does the part of any thread that cannot be started. False if a
 * worker ran out of memory. */
bool run_on_threads(unsigned count, void (*work)(void *data), void *data);

#define LOAD_SHARED(place) __atomic_load_n(&(place), __ATOMIC_ACQUIRE)
#define STORE_SHARED(place, value) __atomic_store_n(&(place), value, __ATOMIC_RELEASE)
#define TAKE_SHARED(counter, count) __atomic_fetch_add(&(counter), count, __ATOMIC_RELAXED)
