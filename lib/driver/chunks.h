/* The chunks of a split file, and the threads that work ahead on them. */
#pragma once

#include "driver/job.h"

typedef struct Chunk {
  Str text;
  Str output; /* with no data, unless a helper has done the chunk and had nothing to report */
} Chunk;

/* Set the first three fields. */
typedef struct Chunks {
  Job *job;
  const Source *source;
  const ChunkWork *work;

  Str rest;
  bool has_cut_last;
  VEC(Chunk) ahead;
  uint32_t taken;
  struct Helper {
    Job *job;
    Source *source;
    Arena outputs;
  } helpers[MAX_WORKERS];
} Chunks;

#define USUAL_SPLIT_MARKER "// -----"

/* False past the last. The output lasts until the next call. */
bool next_chunk(Chunks *chunks, Chunk *chunk);
void chunks_free(Chunks *chunks);
