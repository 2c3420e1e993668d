/* Prints the functions of a large module on several threads, which append their text in turn. */
#include "ir/parallel.h"
#include "text/op_text.h"
#include "text/value_names.h"

typedef struct Shared {
  const Printer *printer;
  OpVec ops;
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
  for (Batch batch; take_batch(&shared->batches, &batch);) {
    text.len = 0;
    for (uint32_t i = batch.first; i < batch.end; i++)
      print_op_on_new_line(&pr, shared->ops.data[i]);
    if (!await_turn(pr.ctx, batch)) break;
    put_or_drain(shared->printer->out, buffer_str(&text));
    end_turn(pr.ctx);
  }
  value_names_free(&names);
  buffer_free(&text);
}

static bool names_itself(const Printer *pr, const Op *op) {
  for (uint32_t i = 0; i < op->nregions; i++)
    if (op_body(op, i) && pr->names->blocks[op_body(op, i)->id]) return false;
  return !op->nresults && !op->noperands;
}

bool print_ops_in_parallel(Printer *pr, Block *block) {
  /* Aliases and resources are numbered in the order they are met. */
  if (!pr->teams_left || pr->options.debug_info || pr->ctx->interned_flags & HOLDS_ALIAS)
    return false;
  unsigned workers = workers_for_ir(pr->ctx);
  if (workers < 2 || block->first == block->last) return false;
  Shared shared = {pr};
  FOR_EACH_OP (op, block) {
    if (!names_itself(pr, op)) return false;
    vec_push(&pr->ctx->scratch, &shared.ops, op);
  }
  pr->teams_left--;
  shared.batches = batches_of(shared.ops.len, workers);
  in_parallel(pr->ctx, MIN(workers, shared.ops.len), print_batches, &shared);
  return true;
}
