/* Prints the ops of a large block on several threads, which append their text in turn. */
#include "ir/parallel.h"
#include "text/op_text.h"
#include "text/value_names.h"

typedef struct Shared {
  const Printer *printer;
  OpVec cuts; /* where each item starts, and the last one ends */
  Batches batches;
} Shared;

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
    text.len = 0;
    forget_own_names(&names);
    print_ops(&pr, shared->cuts.data[batch.first], shared->cuts.data[batch.end]);
    if (!await_turn(pr.ctx, batch)) break;
    put_or_drain(shared->printer->out, buffer_str(&text));
    end_turn(pr.ctx);
  }
  value_names_free(&names);
  buffer_free(&text);
}

static bool cut_block(Printer *pr, Block *block, const Op *end, OpVec *cuts) {
  Arena *scratch = &pr->ctx->scratch;
  if (has_trait(block_owner(block), SYMBOL_TABLE)) {
    for (Op *op = block->first; op != end; op = next_op(op)) vec_push(scratch, cuts, op);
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
  Shared shared = {pr};
  if (!cut_block(pr, block, end, &shared.cuts)) return false;
  uint32_t count = shared.cuts.len - 1;
  pr->parallel_runs_left--;
  shared.batches = batches_of(count, workers);
  /* A batch's text should stay in the cache. */
  shared.batches.size = MIN(shared.batches.size, (uint64_t)count * 2048 / pr->ctx->value_count + 1);
  in_parallel(pr->ctx, MIN(workers, count), print_batches, &shared);
  return true;
}
