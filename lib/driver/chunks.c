#include "driver/chunks.h"

#include "ir/location.h"
#include "ir/parallel.h"

/* A chunk as large as this has threads of its own. Outputs wait in memory for a whole round. */
enum { LARGE_CHUNK = 192 << 10, ROUND_BYTES = 2 << 20 };

static Str cut_chunk(Chunks *chunks) {
  Str split = chunks->job->input.split, rest = chunks->rest;
  Str marker = split.data && !split.len ? str(USUAL_SPLIT_MARKER) : split;
  const char *found = marker.len ? memmem(rest.data, rest.len, marker.data, marker.len) : NULL;
  chunks->has_cut_last = !found;
  if (!found) return rest;
  chunks->rest = str_between(found + marker.len, rest.data + rest.len);
  return str_between(rest.data, found);
}

static void try_chunk(struct Helper *helper, const ChunkWork *work, Chunk *chunk) {
  Job *job = helper->job;
  ArenaMark mark = arena_mark(&job->ctx->scratch);
  if (work->process(job, helper->source, chunk->text, job) && !job->ctx->diagnostics.len &&
      !job->log.len)
    chunk->output = str_copy(&helper->outputs, buffer_str(&job->out));
  job->out.len = job->log.len = job->ctx->diagnostics.len = 0;
  arena_release(&job->ctx->scratch, mark);
  context_drop_ir(job->ctx);
}

typedef struct Round {
  Chunks *chunks;
  Batches batches;
} Round;

static void help(void *data) {
  Round *round = data;
  Chunks *chunks = round->chunks;
  struct Helper *helper = &chunks->helpers[worker_index];
  if (!helper->job) {
    chunks->work->start_helper(chunks->work->data, &helper->job);
    helper->source =
        source_add(helper->job->ctx, chunks->source->name->bytes, chunks->source->text);
  }
  arena_reset(&helper->outputs);
  for (Batch batch; take_batch(&round->batches, &batch);)
    for (uint32_t i = batch.first; i < batch.end; i++)
      if (chunks->ahead.data[i].text.len < LARGE_CHUNK)
        try_chunk(helper, chunks->work, &chunks->ahead.data[i]);
}

static void start_round(Chunks *chunks) {
  size_t small_bytes = 0;
  chunks->ahead.len = chunks->taken = 0;
  while (!chunks->has_cut_last && small_bytes < ROUND_BYTES) {
    Str text = cut_chunk(chunks);
    vec_push(NULL, &chunks->ahead, (Chunk){text});
    if (text.len < LARGE_CHUNK) small_bytes += text.len + 1;
  }
  unsigned workers = MIN(workers_for_text(chunks->job->ctx, small_bytes), chunks->ahead.len);
  if (workers > 1 && chunks->work->start_helper && !spaces_are_scarce() &&
      !run_on_threads(&chunks->job->ctx->threads, workers, help,
                      &(Round){chunks, batches_of(chunks->ahead.len, workers)}))
    out_of_memory();
}

bool next_chunk(Chunks *chunks, Chunk *chunk) {
  if (!chunks->ahead.len) chunks->rest = chunks->source->text;
  if (chunks->taken == chunks->ahead.len) {
    if (chunks->has_cut_last) return false;
    start_round(chunks);
  }
  *chunk = chunks->ahead.data[chunks->taken++];
  return true;
}

void chunks_free(Chunks *chunks) {
  for (struct Helper *helper = chunks->helpers; helper < chunks->helpers + MAX_WORKERS; helper++) {
    if (helper->job) destroy_job(helper->job);
    heap_free(helper->job);
    arena_destroy(&helper->outputs);
  }
  vec_free(&chunks->ahead);
}
