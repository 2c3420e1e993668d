#include "ir/parallel.h"

#include "ir/type.h"

#include <pthread.h>

struct Team {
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
  if (is_parallel(ctx) && !worker_state(ctx)->lock_depth++) pthread_mutex_lock(&ctx->team->lock);
}

void unlock_context(Context *ctx) {
  if (is_parallel(ctx) && !--worker_state(ctx)->lock_depth) pthread_mutex_unlock(&ctx->team->lock);
}

static void work_in_team(void *data) {
  struct Team *team = data;
  if (with_memory_guard(team->work, team->data)) return;
  while (worker_state(team->ctx)->lock_depth) unlock_context(team->ctx);
  pthread_mutex_lock(&team->turn_lock);
  team->has_lost_worker = true;
  pthread_cond_broadcast(&team->turn_changed);
  pthread_mutex_unlock(&team->turn_lock);
}

/* Worker 0 goes on where the arena was. It works in a twin too, since all workers read `arena`. */
static void share_arena(Arena *arena, TwinArena *twins, bool is_shared) {
  if (!is_shared) {
    *arena = twins[0].arena;
    twins[0].arena = (Arena){0};
    return;
  }
  for (unsigned i = 1; i < MAX_WORKERS; i++) twins[i].arena.space = arena->space;
  twins[0].arena = *arena;
  arena->twins = twins;
}

static void set_team(Context *ctx, struct Team *team) {
  ctx->team = team;
  share_arena(&ctx->arena, ctx->twins->arena, team);
  share_arena(&ctx->ir, ctx->twins->ir, team);
  share_arena(&ctx->scratch, ctx->twins->scratch, team);
}

void in_parallel(Context *ctx, unsigned workers, void (*work)(void *data), void *data) {
  struct Team team = {ctx,
                      work,
                      data,
                      PTHREAD_MUTEX_INITIALIZER,
                      PTHREAD_MUTEX_INITIALIZER,
                      PTHREAD_COND_INITIALIZER};
  if (!ctx->twins) ctx->twins = heap_zeroed(1, sizeof *ctx->twins);
  for (unsigned i = 0; i < workers; i++) {
    ctx->workers[i].has_failed = false;
    ctx->workers[i].value_ids = ctx->workers[i].block_ids = (IdRange){0};
  }
  set_team(ctx, &team);
  run_on_threads(workers, work_in_team, &team);
  set_team(ctx, NULL);
  for (unsigned i = 1; i < workers; i++) arena_reset(&ctx->twins->scratch[i].arena);
  if (team.has_lost_worker) out_of_memory();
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
  struct Team *team = ctx->team;
  pthread_mutex_lock(&team->turn_lock);
  while (team->turn != batch.index && !team->has_lost_worker)
    pthread_cond_wait(&team->turn_changed, &team->turn_lock);
  bool is_whole = !team->has_lost_worker;
  pthread_mutex_unlock(&team->turn_lock);
  return is_whole;
}

void end_turn(Context *ctx) {
  struct Team *team = ctx->team;
  pthread_mutex_lock(&team->turn_lock);
  team->turn++;
  pthread_cond_broadcast(&team->turn_changed);
  pthread_mutex_unlock(&team->turn_lock);
}

uint32_t take_shared_ids(uint32_t *counter, IdRange *range, uint32_t count) {
  enum { IDS_AT_ONCE = 512 };
  if (range->end - range->next < count) {
    range->next = TAKE_SHARED(*counter, count + IDS_AT_ONCE);
    range->end = range->next + count + IDS_AT_ONCE;
  }
  return (range->next += count) - count;
}
