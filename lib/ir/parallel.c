#include "ir/parallel.h"

#include "ir/type.h"

#include <pthread.h>

struct WorkerPool {
  Context *ctx;
  void (*work)(void *data);
  void *data;
  pthread_mutex_t lock, turn_lock;
  pthread_cond_t turn_changed;
  uint32_t turn;
  bool has_lost_worker;
};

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
  if (is_parallel(ctx) && !worker_state(ctx)->lock_depth++) pthread_mutex_lock(&ctx->pool->lock);
}

void unlock_context(Context *ctx) {
  if (is_parallel(ctx) && !--worker_state(ctx)->lock_depth) pthread_mutex_unlock(&ctx->pool->lock);
}

static void work_in_pool(void *data) {
  struct WorkerPool *pool = data;
  if (with_memory_guard(pool->work, pool->data)) return;
  while (worker_state(pool->ctx)->lock_depth) unlock_context(pool->ctx);
  pthread_mutex_lock(&pool->turn_lock);
  pool->has_lost_worker = true;
  pthread_cond_broadcast(&pool->turn_changed);
  pthread_mutex_unlock(&pool->turn_lock);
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

static void set_pool(Context *ctx, struct WorkerPool *pool) {
  ctx->pool = pool;
  share_arena(&ctx->arena, ctx->per_worker->arena, pool);
  share_arena(&ctx->ir, ctx->per_worker->ir, pool);
  share_arena(&ctx->scratch, ctx->per_worker->scratch, pool);
}

void in_parallel(Context *ctx, unsigned workers, void (*work)(void *data), void *data) {
  struct WorkerPool pool = {ctx,
                            work,
                            data,
                            PTHREAD_MUTEX_INITIALIZER,
                            PTHREAD_MUTEX_INITIALIZER,
                            PTHREAD_COND_INITIALIZER};
  if (!ctx->per_worker) ctx->per_worker = heap_zeroed(1, sizeof *ctx->per_worker);
  for (unsigned i = 0; i < workers; i++) {
    ctx->workers[i].has_failed = false;
    ctx->workers[i].value_ids = ctx->workers[i].block_ids = (IdRange){0};
  }
  set_pool(ctx, &pool);
  run_on_threads(workers, work_in_pool, &pool);
  set_pool(ctx, NULL);
  for (unsigned i = 1; i < workers; i++) arena_reset(&ctx->per_worker->scratch[i].arena);
  if (pool.has_lost_worker) out_of_memory();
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

bool await_turn(Context *ctx, Batch batch) {
  struct WorkerPool *pool = ctx->pool;
  pthread_mutex_lock(&pool->turn_lock);
  while (pool->turn != batch.index && !pool->has_lost_worker)
    pthread_cond_wait(&pool->turn_changed, &pool->turn_lock);
  bool is_whole = !pool->has_lost_worker;
  pthread_mutex_unlock(&pool->turn_lock);
  return is_whole;
}

void end_turn(Context *ctx) {
  struct WorkerPool *pool = ctx->pool;
  pthread_mutex_lock(&pool->turn_lock);
  pool->turn++;
  pthread_cond_broadcast(&pool->turn_changed);
  pthread_mutex_unlock(&pool->turn_lock);
}

uint32_t take_shared_ids(uint32_t *counter, IdRange *range, uint32_t count) {
  enum { IDS_AT_ONCE = 512 };
  if (range->end - range->next < count) {
    range->next = TAKE_SHARED(*counter, count + IDS_AT_ONCE);
    range->end = range->next + count + IDS_AT_ONCE;
  }
  return (range->next += count) - count;
}
