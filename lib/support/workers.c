#include "support/workers.h"

#include "support/heap_scope.h"
#include "support/process.h"

#include <pthread.h>
#include <sched.h>
#include <time.h>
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

/* ---- Waiting: a thread polls, yielding to any that has work, before it sleeps ---- */

static int64_t now_in_ns(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000000000LL + now.tv_nsec;
}

/* `*since` starts as 0. */
static bool keeps_polling(int64_t *since) {
  enum { POLLING_NS = 500000 };
  if (!*since) *since = now_in_ns();
  sched_yield();
  return now_in_ns() - *since < POLLING_NS;
}

void lock_briefly(pthread_mutex_t *lock) {
  int64_t since = 0;
  do {
    if (pthread_mutex_trylock(lock) == 0) return;
  } while (keeps_polling(&since));
  pthread_mutex_lock(lock);
}

/* ---- The pool ---- */

typedef struct SharedJob {
  void (*work)(void *data);
  void *data;
  unsigned workers;
  HeapScope *scope;
  bool lacked_memory;
} SharedJob;

typedef struct Thread {
  pthread_t id;
  ThreadPool *pool;
} Thread;

struct ThreadPool {
  pthread_mutex_t lock;
  pthread_cond_t changed;
  SharedJob *job; /* NULL once worker 0 is done */
  unsigned announcements, busy, count;
  bool is_stopping;
  Thread threads[MAX_WORKERS]; /* the first stands for the caller */
};

/* Both need the lock. */
static void set_and_wake(ThreadPool *pool, unsigned *place, unsigned value) {
  STORE_SHARED(*place, value);
  pthread_cond_broadcast(&pool->changed);
}

static void await_change(ThreadPool *pool, const unsigned *place, unsigned old) {
  if (*place != old) return;
  pthread_mutex_unlock(&pool->lock);
  for (int64_t since = 0; LOAD_SHARED(*place) == old && keeps_polling(&since);) continue;
  lock_briefly(&pool->lock);
  while (*place == old) pthread_cond_wait(&pool->changed, &pool->lock);
}

static void take_part(SharedJob *job) {
  heap_scope = job->scope;
  if (!with_memory_guard(job->work, job->data)) STORE_SHARED(job->lacked_memory, true);
}

/* Linux may queue a new thread behind its creator for milliseconds while other processors idle. So
 * it is moved to those, and may then go anywhere again. */
static void send_elsewhere(pthread_t thread) {
#ifdef CPU_COUNT
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
  cpu_set_t others = allowed;
  CPU_CLR(sched_getcpu(), &others);
  pthread_setaffinity_np(thread, sizeof others, &others);
  pthread_setaffinity_np(thread, sizeof allowed, &allowed);
#endif
}

static void *serve(void *data) {
  Thread *thread = data;
  ThreadPool *pool = thread->pool;
  worker_index = (unsigned)(thread - pool->threads);
  lock_briefly(&pool->lock);
  for (unsigned seen = 0; !pool->is_stopping; await_change(pool, &pool->announcements, seen)) {
    SharedJob *job = pool->job;
    seen = pool->announcements;
    if (!job || worker_index >= job->workers) continue;
    STORE_SHARED(pool->busy, pool->busy + 1);
    pthread_mutex_unlock(&pool->lock);
    take_part(job);
    lock_briefly(&pool->lock);
    set_and_wake(pool, &pool->busy, pool->busy - 1);
  }
  pthread_mutex_unlock(&pool->lock);
  return NULL;
}

static void add_threads(ThreadPool *pool, unsigned count) {
  /* The nesting limits are set for a main thread's stack. */
  enum { STACK_SIZE = 32 << 20 };
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, STACK_SIZE);
  /* The threads inherit this, so that an interrupt is left to one that may be holding it back. */
  sigset_t earlier = hold_interrupts();
  for (; pool->count < count; pool->count++) {
    Thread *thread = &pool->threads[pool->count];
    thread->pool = pool;
    if (pthread_create(&thread->id, &attributes, serve, thread) != 0) break;
    send_elsewhere(thread->id);
  }
  release_interrupts(earlier);
  pthread_attr_destroy(&attributes);
}

bool run_on_threads(ThreadPool **place, unsigned count, void (*work)(void *data), void *data) {
  if (!*place) {
    *place = heap_alloc(sizeof **place);
    **place = (ThreadPool){PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, .count = 1};
  }
  ThreadPool *pool = *place;
  SharedJob job = {work, data, count, heap_scope};
  lock_briefly(&pool->lock);
  pool->job = &job;
  set_and_wake(pool, &pool->announcements, pool->announcements + 1);
  pthread_mutex_unlock(&pool->lock);
  if (pool->count < count) add_threads(pool, count);
  take_part(&job);
  lock_briefly(&pool->lock);
  pool->job = NULL;
  while (pool->busy) await_change(pool, &pool->busy, pool->busy);
  pthread_mutex_unlock(&pool->lock);
  return !job.lacked_memory;
}

void stop_threads(ThreadPool **place) {
  ThreadPool *pool = *place;
  if (!pool) return;
  lock_briefly(&pool->lock);
  pool->is_stopping = true;
  set_and_wake(pool, &pool->announcements, pool->announcements + 1);
  pthread_mutex_unlock(&pool->lock);
  for (unsigned i = 1; i < pool->count; i++) pthread_join(pool->threads[i].id, NULL);
  heap_free(pool);
  *place = NULL;
}
