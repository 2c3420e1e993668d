/* Several threads at work in one context, each on isolated ops of its own.
 *
 * Meanwhile each worker has its own arenas, ids, prototypes and caches. Interning and the few lazy
 * tables take a lock to write. Diagnostics are dropped and only mark the worker as failed: the
 * caller then does the work again on one thread, so that messages never depend on timing. */
#pragma once

#include "ir/span.h"

/* How many threads are worth starting for this many bytes of text, or for the IR that the context
 * holds. It is 1 for small inputs, and inside a worker. */
unsigned workers_for_text(Context *ctx, size_t bytes);
unsigned workers_for_ir(Context *ctx);

/* Runs `work` on up to this many threads, as run_on_threads does. */
void in_parallel(Context *ctx, unsigned workers, void (*work)(void *data), void *data);
/* Whether this worker has reported anything since it last asked. */
bool worker_failed(Context *ctx);

static inline bool is_parallel(const Context *ctx) { return ctx->lock != NULL; }
/* These nest, and do nothing on one thread. */
void lock_context(Context *ctx);
void unlock_context(Context *ctx);

/* Hands out runs of consecutive items, in order, to whichever worker asks. */
typedef struct Batches {
  uint32_t item_count, size, next;
} Batches;

typedef struct Batch {
  uint32_t index, first, end;
} Batch;

Batches batches_of(uint32_t item_count, unsigned workers);
static inline uint32_t batch_count(const Batches *batches) {
  return (batches->item_count + batches->size - 1) / batches->size;
}
bool take_batch(Batches *batches, Batch *batch);

uint32_t take_shared_ids(uint32_t *counter, IdRange *range, uint32_t count);

/* The first of `count` consecutive ids. */
static inline uint32_t new_value_ids(Context *ctx, uint32_t count) {
  if (UNLIKELY(is_parallel(ctx))) {
    IdRange *range = &worker_state(ctx)->value_ids;
    if (range->end - range->next < count) return take_shared_ids(&ctx->value_count, range, count);
    return (range->next += count) - count;
  }
  return (ctx->value_count += count) - count;
}

static inline uint32_t new_block_id(Context *ctx) {
  return is_parallel(ctx) ? take_shared_ids(&ctx->block_count, &worker_state(ctx)->block_ids, 1)
                          : ctx->block_count++;
}
