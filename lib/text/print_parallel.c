/* Prints the ops of a large block on several threads. */
#include "ir/parallel.h"
#include "text/op_text.h"
#include "text/value_names.h"

#include <pthread.h>

typedef struct BatchText {
  Buffer text;
  bool is_done;
} BatchText;

/* Whoever finishes the text that is due hands it on, and all that follow it. The others go on, as
 * long as few texts are waiting. */
typedef struct Shared {
  const Printer *printer;
  OpVec cuts; /* where each item starts, and the last one ends */
  Batches batches;
  unsigned most_waiting;
  pthread_mutex_t lock; /* for the rest */
  pthread_cond_t progress;
  BatchText *texts;
  uint32_t due;
  bool is_handing_on, has_lost_worker;
  Buffer *spares; /* used again, since they are in the cache */
  uint32_t spare_count;
} Shared;

/* Returns a buffer for the next batch. */
static Buffer hand_in(Shared *shared, Batch batch, Buffer text) {
  lock_briefly(&shared->lock);
  shared->texts[batch.index] = (BatchText){text, true};
  while (!shared->is_handing_on && shared->texts[shared->due].is_done) {
    text = shared->texts[shared->due++].text;
    shared->is_handing_on = true;
    pthread_mutex_unlock(&shared->lock);
    put_or_drain(shared->printer->out, buffer_str(&text));
    lock_briefly(&shared->lock);
    shared->is_handing_on = false;
    shared->spares[shared->spare_count++] = (Buffer){text.data, .cap = text.cap};
    pthread_cond_broadcast(&shared->progress);
  }
  while (batch.index >= shared->due + shared->most_waiting && !shared->has_lost_worker)
    pthread_cond_wait(&shared->progress, &shared->lock);
  Buffer next = shared->spare_count ? shared->spares[--shared->spare_count] : (Buffer){0};
  pthread_mutex_unlock(&shared->lock);
  return next;
}

static void print_batches(void *data) {
  Shared *shared = data;
  Buffer text = {0};
  ValueNames names;
  share_value_names(&names, shared->printer->names);
  Printer pr = *shared->printer;
  pr.out = &text;
  pr.names = &names;
  pr.parallel_runs_left = 0;
  for (Batch batch; take_batch(&shared->batches, &batch);) {
    forget_own_names(&names);
    print_ops(&pr, shared->cuts.data[batch.first], shared->cuts.data[batch.end]);
    text = hand_in(shared, batch, text);
  }
  value_names_free(&names);
  buffer_free(&text);
}

static void print_or_give_up(void *data) {
  Shared *shared = data;
  if (with_memory_guard(print_batches, shared)) return;
  lock_briefly(&shared->lock);
  shared->has_lost_worker = true;
  pthread_cond_broadcast(&shared->progress);
  pthread_mutex_unlock(&shared->lock);
  out_of_memory();
}

static bool cut_block(Printer *pr, Block *block, const Op *end, OpVec *cuts) {
  Arena *scratch = &pr->ctx->scratch;
  if (has_trait(block_owner(block), SYMBOL_TABLE)) {
    /* A function's text is as long as that of many other ops. */
    enum { PLAIN_OPS_PER_CUT = 64 };
    unsigned left = 0;
    for (Op *op = block->first; op != end; op = next_op(op)) {
      if (!left) vec_push(scratch, cuts, op);
      left = op->nregions ? 0 : (left ? left : PLAIN_OPS_PER_CUT) - 1;
    }
  } else {
    OpVec marked = milestones_of(pr->names, block);
    if (!marked.len) return false;
    vec_push(scratch, cuts, block->first);
    for (uint32_t i = 0; i < marked.len && marked.data[i] != end; i++)
      vec_push(scratch, cuts, marked.data[i]);
  }
  vec_push(scratch, cuts, (Op *)end);
  return cuts->len > 2;
}

bool print_ops_in_parallel(Printer *pr, Block *block, const Op *end) {
  if (pr->options.debug_info || pr->ctx->interned_flags & HOLDS_LISTED) return false;
  unsigned workers = workers_for_ir(pr->ctx);
  Shared shared = {pr, .most_waiting = 2 * workers, PTHREAD_MUTEX_INITIALIZER,
                   PTHREAD_COND_INITIALIZER};
  if (!cut_block(pr, block, end, &shared.cuts)) return false;
  uint32_t count = shared.cuts.len - 1;
  pr->parallel_runs_left--;
  shared.batches = batches_of(count, workers);
  /* A batch's text should stay in the cache. */
  shared.batches.size = MIN(shared.batches.size, (uint64_t)count * 2048 / pr->ctx->value_count + 1);
  shared.texts = ARENA_NEW(&pr->ctx->scratch, BatchText, batch_count(&shared.batches) + 1);
  shared.spares = ARENA_NEW(&pr->ctx->scratch, Buffer, batch_count(&shared.batches));
  in_parallel(pr->ctx, MIN(workers, count), print_or_give_up, &shared);
  while (shared.spare_count) buffer_free(&shared.spares[--shared.spare_count]);
  return true;
}
