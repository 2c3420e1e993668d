#include "support/workers.h"

#include "support/heap_scope.h"

#include <pthread.h>
#include <sched.h>
#include <unistd.h>

_Thread_local unsigned worker_index;

unsigned available_workers(void) {
  long count = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef CPU_COUNT
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) count = CPU_COUNT(&allowed);
#endif
  return (unsigned)MAX(1, MIN(count, (long)MAX_WORKERS));
}

typedef struct Worker {
  pthread_t thread;
  void (*work)(void *data);
  void *data;
  unsigned index;
  HeapScope *scope;
  bool is_started, had_memory;
} Worker;

static void *run_worker(void *data) {
  Worker *worker = data;
  worker_index = worker->index;
  heap_scope = worker->scope;
  worker->had_memory = with_memory_guard(worker->work, worker->data);
  worker_index = 0;
  return NULL;
}

bool run_on_threads(unsigned count, void (*work)(void *data), void *data) {
  /* The nesting limits are set for a main thread's stack. */
  enum { STACK_SIZE = 32 << 20 };
  Worker workers[MAX_WORKERS];
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, STACK_SIZE);
  for (unsigned i = 0; i < count; i++) {
    workers[i] = (Worker){.work = work, data, i, heap_scope};
    workers[i].is_started =
        i && pthread_create(&workers[i].thread, &attributes, run_worker, &workers[i]) == 0;
  }
  pthread_attr_destroy(&attributes);
  bool had_memory = true;
  for (unsigned i = 0; i < count; i++) {
    if (workers[i].is_started)
      pthread_join(workers[i].thread, NULL);
    else
      run_worker(&workers[i]);
    had_memory &= workers[i].had_memory;
  }
  return had_memory;
}
