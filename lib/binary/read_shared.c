/* The bodies of a large module's functions are read on several threads, once all else is known. */
#include "binary/reader.h"
#include "ir/parallel.h"

static unsigned worker_count(const Reader *r) {
  return workers_for_text(r->ctx, r->word_count * sizeof *r->words);
}

bool postpone_body(Reader *r, Op *function, Parameters parameters) {
  if (!r->may_share || worker_count(r) < 2) return false;
  parameters.data = arena_copy(&r->arena, parameters.data, parameters.len * sizeof(Entry *));
  vec_push(&r->arena, &r->bodies,
           (Body){function, parameters, r->function_start, r->at.start, .loc = r->loc});
  uint32_t end = r->at.start;
  while (opcode_at(r, end) != SpvOpFunctionEnd) {
    end += r->words[end] >> 16;
    if (end >= r->word_count) give_up_sharing(r);
  }
  seek(r, vec_last(&r->bodies).end = end);
  r->loc = LOC_UNKNOWN;
  return true;
}

typedef struct SharedBodies {
  const Reader *reader;
  Batches batches;
  bool has_failed;
} SharedBodies;

static void read_own_body(Reader *r, const Body *body) {
  ArenaMark mark = arena_mark(&r->ctx->scratch);
  r->own_body = body;
  r->function_start = body->start;
  r->loc = body->loc;
  seek(r, body->label);
  read_body(r, body->function, body->parameters);
  arena_reset(&r->function_arena);
  arena_release(&r->ctx->scratch, mark);
}

static void set_words_aside(Reader *r, uint32_t first_body, uint32_t last_body) {
  set_input_aside(r->ctx, str_between((const char *)(r->words + r->bodies.data[first_body].start),
                                      (const char *)(r->words + r->bodies.data[last_body].end)));
}

static bool read_batches(Reader *r, Batches *batches) {
  if (setjmp(r->failure)) return false;
  for (Batch batch; take_batch(batches, &batch);) {
    for (uint32_t i = batch.first; i < batch.end; i++) read_own_body(r, &r->bodies.data[i]);
    set_words_aside(r, batch.first, batch.end - 1);
  }
  return true;
}

static void work(void *data) {
  SharedBodies *shared = data;
  Reader *r = arena_copy(&shared->reader->ctx->scratch, shared->reader, sizeof *r);
  r->arena = r->function_arena = (Arena){0};
  r->local_ids = (WordVec){0};
  r->decoration_names = r->cached_attrs = (Map){&r->arena};
  if (!read_batches(r, &shared->batches)) STORE_SHARED(shared->has_failed, true);
  arena_destroy(&r->arena);
  arena_destroy(&r->function_arena);
}

void read_postponed_bodies(Reader *r) {
  if (!r->bodies.len) return;
  unsigned workers = MIN(worker_count(r), r->bodies.len);
  SharedBodies shared = {r, batches_of(r->bodies.len, workers)};
  set_words_aside(r, 0, r->bodies.len - 1);
  in_parallel(r->ctx, workers, work, &shared);
  if (shared.has_failed) give_up_sharing(r);
  r->bodies.len = 0;
}
