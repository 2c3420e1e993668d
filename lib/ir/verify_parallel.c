/* Verifies many isolated ops, or one very long body, on several threads. */
#include "ir/parallel.h"
#include "ir/verifier.h"

#include <pthread.h>

/* Frees the workers' verifiers. */
static void take_symbol_users(Verifier *verifier, Verifier *workers, size_t count,
                              bool wants_them) {
  for (Verifier *worker = workers; worker < workers + count; worker++) {
    for (uint32_t i = 0; wants_them && i < worker->symbol_users.len; i++)
      vec_push(NULL, &verifier->symbol_users, worker->symbol_users.data[i]);
    verifier_free(worker);
  }
}

typedef struct SharedScopes {
  Op *const *ops;
  Batches batches;
  Verifier *verifiers; /* for each batch */
  bool has_failed;
} SharedScopes;

static void verify_batches(void *data) {
  SharedScopes *shared = data;
  for (Batch batch; take_batch(&shared->batches, &batch);) {
    Verifier verifier = {op_context(shared->ops[0])};
    for (uint32_t i = batch.first; i < batch.end; i++)
      if (!verify_scope(&verifier, shared->ops[i]) || worker_failed(verifier.ctx))
        STORE_SHARED(shared->has_failed, true);
    shared->verifiers[batch.index] = verifier;
  }
}

bool verify_scopes_in_parallel(Verifier *verifier, uint32_t first, uint32_t end) {
  Context *ctx = verifier->ctx;
  unsigned workers = end - first < 2 ? 1 : MIN(workers_for_ir(ctx), end - first);
  if (workers < 2 || !verifier->parallel_runs_left) return false;
  verifier->parallel_runs_left--;
  SharedScopes shared = {verifier->isolated.data + first, batches_of(end - first, workers)};
  shared.verifiers = ARENA_NEW(&ctx->scratch, Verifier, batch_count(&shared.batches));
  in_parallel(ctx, workers, verify_batches, &shared);
  take_symbol_users(verifier, shared.verifiers, batch_count(&shared.batches), !shared.has_failed);
  return !shared.has_failed;
}

typedef struct SharedBody {
  Frame *frame;
  pthread_mutex_t lock;
  Op *untaken;
  bool has_failed;
  Verifier verifiers[MAX_WORKERS];
} SharedBody;

enum { OPS_PER_TURN = 128 };

static Op *take_ops(SharedBody *shared) {
  lock_briefly(&shared->lock);
  Op *first = shared->untaken;
  for (unsigned i = 0; shared->untaken && i < OPS_PER_TURN; i++) {
    prefetch_past(shared->untaken);
    shared->untaken = next_op(shared->untaken);
  }
  pthread_mutex_unlock(&shared->lock);
  return first;
}

static void verify_turns(void *data) {
  SharedBody *shared = data;
  Scope scope = {shared->frame->region->owner};
  Frame frame = {NULL, shared->frame->region, .is_graph = shared->frame->is_graph};
  Verifier verifier = {op_context(scope.op), &scope};
  bool ok = true;
  for (Op *first; ok && (first = take_ops(shared));)
    ok = verify_ops(&verifier, &frame, &first, OPS_PER_TURN);
  if (!ok || scope.escaping || scope.undominated || verifier.isolated.len ||
      worker_failed(verifier.ctx))
    STORE_SHARED(shared->has_failed, true);
  if (frame.has_mixed_dialects) STORE_SHARED(shared->frame->has_mixed_dialects, true);
  shared->verifiers[worker_index] = verifier;
}

bool verify_ops_in_parallel(Verifier *verifier, Frame *frame, Op *first) {
  /* Elsewhere the workers would share dominator trees, which are built at first need. */
  bool is_body =
      has_trait(frame->region->owner, FUNCTION) && !frame->outer && has_one_block(frame->region);
  unsigned workers = is_body && verifier->parallel_runs_left ? workers_for_ir(verifier->ctx) : 1;
  if (workers < 2) return false;
  verifier->parallel_runs_left--;
  order_ops(op_block(first));
  SharedBody shared = {frame, PTHREAD_MUTEX_INITIALIZER, first};
  in_parallel(verifier->ctx, workers, verify_turns, &shared);
  take_symbol_users(verifier, shared.verifiers, workers, !shared.has_failed);
  return !shared.has_failed;
}
