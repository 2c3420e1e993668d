/* Runs one function on several threads. */
#pragma once

#include "support/memory.h"

#include <sys/types.h>

enum { MAX_WORKERS = 16, CACHE_LINE = 64 };

/* 0 on every thread but those of a pool. */
extern _Thread_local unsigned worker_index __attribute__((tls_model("initial-exec")));

/* Threads that wait between jobs: a new one can take milliseconds to get a processor. */
typedef struct ThreadPool ThreadPool;

/* The processors that this process may use, up to MAX_WORKERS. */
unsigned available_workers(void);
/* The caller is worker 0. The others join in if they come before it is done, so `work` has to take
 * whatever is left. `*pool` starts as NULL. False if a worker ran out of memory. */
bool run_on_threads(ThreadPool **pool, unsigned count, void (*work)(void *data), void *data);
void stop_threads(ThreadPool **pool);

/* For a lock that is held for less time than it takes to sleep and wake. */
void lock_briefly(pthread_mutex_t *lock);

#define LOAD_SHARED(place) __atomic_load_n(&(place), __ATOMIC_ACQUIRE)
#define STORE_SHARED(place, value) __atomic_store_n(&(place), value, __ATOMIC_RELEASE)
#define TAKE_SHARED(counter, count) __atomic_fetch_add(&(counter), count, __ATOMIC_RELAXED)
