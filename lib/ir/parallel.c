#include "ir/parallel.h"

#include "ir/type.h"

#include <pthread.h>

typedef struct ParallelWork {
  Context *ctx;
  void (*work)(void *data);
  void *data;
} ParallelWork;

static unsigned workers_for(Context *ctx, size_t shares) {
  /* Recursive types keep state while they are walked. */
  if (shares < 2 || is_parallel(ctx) || ctx->interned_flags & HOLDS_MUTABLE) return 1;
  if (!ctx->max_threads) ctx->max_threads = available_workers();
  return (unsigned)MIN(shares, (size_t)MIN(ctx->max_threads, (unsigned)MAX_WORKERS));
}

/* A share is about a millisecond of work, ten times what a thread costs to start. */
unsigned workers_for_text(Context *ctx, size_t bytes) {
  return workers_for(ctx, bytes / (96 << 10));
}
unsigned workers_for_ir(Context *ctx) {
  return is_parallel(ctx) ? 1 : workers_for(ctx, ctx->value_count / 4096);
}

void lock_context(Context *ctx) {
  if (is_parallel(ctx) && !worker_state(ctx)->lock_depth++) lock_briefly(ctx->lock);
}

void unlock_context(Context *ctx) {
  if (is_parallel(ctx) && !--worker_state(ctx)->lock_depth) pthread_mutex_unlock(ctx->lock);
}

static void work_and_unlock(void *data) {
  ParallelWork *shared = data;
  if (with_memory_guard(shared->work, shared->data)) return;
  while (worker_state(shared->ctx)->lock_depth) unlock_context(shared->ctx);
  out_of_memory();
}

/* Worker 0 goes on where the arena was. It works in its own too, since all workers read `arena`. */
static void share_arena(Arena *arena, WorkerArena *per_worker, bool is_shared) {
  if (!is_shared) {
    *arena = per_worker[0].arena;
    per_worker[0].arena = (Arena){0};
    return;
  }
  for (unsigned i = 1; i < MAX_WORKERS; i++) per_worker[i].arena.space = arena->space;
  per_worker[0].arena = *arena;
  arena->per_worker = per_worker;
}

static void share_context(Context *ctx, pthread_mutex_t *lock) {
  ctx->lock = lock;
  share_arena(&ctx->arena, ctx->per_worker->arena, lock);
  share_arena(&ctx->ir, ctx->per_worker->ir, lock);
  share_arena(&ctx->scratch, ctx->per_worker->scratch, lock);
}

void in_parallel(Context *ctx, unsigned workers, void (*work)(void *data), void *data) {
  pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
  if (!ctx->per_worker) ctx->per_worker = heap_zeroed(1, sizeof *ctx->per_worker);
  for (unsigned i = 0; i < workers; i++) {
    ctx->workers[i].has_failed = false;
    ctx->workers[i].value_ids = ctx->workers[i].block_ids = (IdRange){0};
  }
  share_context(ctx, &lock);
  bool had_memory =
      run_on_threads(&ctx->threads, workers, work_and_unlock, &(ParallelWork){ctx, work, data});
  share_context(ctx, NULL);
  for (unsigned i = 1; i < workers; i++) arena_reset(&ctx->per_worker->scratch[i].arena);
  if (!had_memory) out_of_memory();
}

bool worker_failed(Context *ctx) {
  bool has_failed = worker_state(ctx)->has_failed;
  worker_state(ctx)->has_failed = false;
  return has_failed;
}

Batches batches_of(uint32_t item_count, unsigned workers) {
  enum { BATCHES_PER_WORKER = 16 };
  return (Batches){item_count, item_count / (workers * BATCHES_PER_WORKER) + 1};
}

bool take_batch(Batches *batches, Batch *batch) {
  uint32_t index = TAKE_SHARED(batches->next, 1);
  *batch =
      (Batch){index, index * batches->size, MIN((index + 1) * batches->size, batches->item_count)};
  return index < batch_count(batches);
}

uint32_t take_shared_ids(uint32_t *counter, IdRange *range, uint32_t count) {
  enum { IDS_AT_ONCE = 512 };
  if (range->end - range->next < count) {
    range->next = TAKE_SHARED(*counter, count + IDS_AT_ONCE);
    range->end = range->next + count + IDS_AT_ONCE;
  }
  return (range->next += count) - count;
}
