#include "rewrite/limited_ops.h"

static Map *reasons_of(Context *ctx) {
  static const char cache_key;
  Map *reasons = context_cache(ctx, &cache_key, sizeof *reasons);
  reasons->arena = &ctx->arena;
  return reasons;
}

/* What a copy of the op shares with it. */
static uint64_t key_of(const Op *op) {
  uint64_t key = hash_mix(hash_mix(op_context(op)->generation, op->loc), op->kind);
  return hash_pointer(key, op->nresults ? result_type(op, 0) : NULL) | 1;
}

void record_limit(const Op *op, Message reason) {
  Context *ctx = op_context(op);
  void **known = map_place(reasons_of(ctx), key_of(op));
  if (!*known) *known = (void *)str_copy(&ctx->arena, message_text(ctx, reason)).data;
}

Str limit_reached_by(const Op *op) {
  const char *reason = map_find(reasons_of(op_context(op)), key_of(op));
  return str(reason ? reason : "");
}
