#include "rewrite/settling.h"

#include "ir/diagnostic.h"

enum { LEAST_LIMIT = 4096, CHANGES_PER_OP = 4, RECORDED_CHANGES = 256 };

Settling start_settling(uint32_t op_count) {
  return (Settling){op_count, .limit = LEAST_LIMIT + CHANGES_PER_OP * (uint64_t)op_count};
}

static void record_cause(Settling *settling, Cause cause, Context *ctx) {
  for (uint32_t i = 0; i < settling->causes.len; i++)
    if (str_equal(settling->causes.data[i].name, cause.name)) return;
  cause.name = str_copy(&ctx->arena, cause.name);
  vec_push(NULL, &settling->causes, cause);
}

static int by_name(const void *a, const void *b) {
  return str_compare(((const Cause *)a)->name, ((const Cause *)b)->name);
}

bool may_still_settle(Settling *settling, const Pattern *pattern, const Op *op) {
  if (++settling->changes + RECORDED_CHANGES < settling->limit) return true;
  Context *ctx = op_context(op);
  record_cause(settling, pattern ? cause_of_pattern(pattern) : cause_of_fold(op), ctx);
  if (settling->changes < settling->limit) return true;
  Cause *causes = settling->causes.data;
  qsort(causes, settling->causes.len, sizeof *causes, by_name);
  error_at(ctx, op->loc,
           "these patterns never settle, and were stopped after over {} steps here: ", LEAST_LIMIT);
  for (uint32_t i = 0; i < settling->causes.len; i++)
    add_text(ctx, i ? ", '{}'" : "'{}'", causes[i].name);
  for (uint32_t i = 0; i < settling->causes.len; i++)
    if (causes[i].line)
      add_hint(ctx, op->loc, "'{}' is defined at {}:{}", causes[i].name, causes[i].file,
               causes[i].line);
  return false;
}
