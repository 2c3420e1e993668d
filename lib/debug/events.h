/* Steps as text: one line each, and counts by pattern. */
#pragma once

#include "rewrite/steps.h"

/* A step's record that outlives its IR. The strings live in `arena`. */
typedef struct StepRecord {
  uint64_t number;
  uint32_t member;
  const char *pass;
  Cause cause;
  Str op;
  Str file, source_line; /* empty if unknown */
  uint32_t line, column;
  Loc loc;
} StepRecord;

StepRecord record_step(Arena *arena, const StepEvent *event);

/* The line of --trace-patterns. */
void put_event(Buffer *out, const StepEvent *event);

/* A zeroed one is empty. */
typedef struct PatternStats {
  Arena arena;
  Table by_name;
  VEC(struct PatternCount *) counts;
} PatternStats;

void count_event(PatternStats *stats, const StepEvent *event);
/* The most applied first. */
void put_pattern_stats(Buffer *out, PatternStats *stats);
void pattern_stats_free(PatternStats *stats);
