#include "debug/events.h"

#include "ir/location.h"
#include "ir/message.h"

#include <inttypes.h>

StepRecord record_step(Arena *arena, const StepEvent *event) {
  StepRecord record = {event->number, event->member, event->pass, event->cause,
                       str_copy(arena, op_name(event->op))};
  record.cause.name = str_copy(arena, event->cause.name);
  record.loc = event->loc;
  Position position = loc_position(op_context(event->op), event->loc);
  if (!position.file || !position.line) return record;
  record.file = str_copy(arena, position.file->bytes);
  record.line = position.line;
  record.column = position.column;
  if (position.source) record.source_line = source_line(position.source, position.line);
  return record;
}

static void put_step_number(Buffer *out, uint64_t number, uint32_t member) {
  put_message(out, member ? "step {}.{}" : "step {}", number, member);
}

void put_event(Buffer *out, const StepEvent *event) {
  if (event->verdict == STEP_APPLIED)
    put_step_number(out, event->number, event->member);
  else
    put_text(out, event->verdict == STEP_DECLINED ? "  declined" : "  undone");
  put_message(out, " [{}] {} on '{}'", event->pass, event->cause.name, event->op);
  Position position = loc_position(op_context(event->op), event->loc);
  if (position.file && position.line)
    put_message(out, " at {}:{}:{}", position.file->bytes, position.line, position.column);
  put_message(out, event->reason.len ? ": {}\n" : "\n", event->reason);
}

typedef struct PatternCount {
  Str name;
  uint64_t by_verdict[STEP_ROLLED_BACK + 1];
} PatternCount;

static bool has_name(const void *count, const void *name) {
  return str_equal(((const PatternCount *)count)->name, *(const Str *)name);
}

void count_event(PatternStats *stats, const StepEvent *event) {
  uint64_t hash = hash_str(event->cause.name);
  PatternCount *count = table_find(&stats->by_name, hash, has_name, &event->cause.name);
  if (!count) {
    count = ARENA_NEW(&stats->arena, PatternCount, 1);
    count->name = str_copy(&stats->arena, event->cause.name);
    table_add(&stats->by_name, hash, count);
    vec_push(&stats->arena, &stats->counts, count);
  }
  count->by_verdict[event->verdict]++;
}

static int by_applications(const void *first, const void *second) {
  const PatternCount *a = *(const PatternCount *const *)first,
                     *b = *(const PatternCount *const *)second;
  uint64_t left = a->by_verdict[STEP_APPLIED], right = b->by_verdict[STEP_APPLIED];
  return left == right ? str_compare(a->name, b->name) : left < right ? 1 : -1;
}

void put_pattern_stats(Buffer *out, PatternStats *stats) {
  if (stats->counts.len)
    qsort(stats->counts.data, stats->counts.len, sizeof(PatternCount *), by_applications);
  put_text(out, " applied declined   undone  pattern\n");
  for (uint32_t i = 0; i < stats->counts.len; i++) {
    const PatternCount *count = stats->counts.data[i];
    put_printf(out, "%8" PRIu64 " %8" PRIu64 " %8" PRIu64 "  %s\n", count->by_verdict[STEP_APPLIED],
               count->by_verdict[STEP_DECLINED], count->by_verdict[STEP_ROLLED_BACK],
               count->name.data);
  }
}

void pattern_stats_free(PatternStats *stats) {
  table_free(&stats->by_name);
  arena_destroy(&stats->arena);
}
