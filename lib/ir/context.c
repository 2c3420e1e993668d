#include "ir/context.h"

#include "ir/attr.h"
#include "ir/dialect.h"
#include "ir/location.h"

Context *context_create(const Dialect *const *dialects, const TextHooks *text) {
  Context *ctx = heap_zeroed(1, sizeof *ctx);
  ctx->text = text;
  ctx->caches.arena = &ctx->arena;
  for (; *dialects; dialects++) ctx->dialects[(*dialects)->id] = *dialects;
  ctx->i1 = type_int(ctx, 1);
  ctx->i8 = type_int(ctx, 8);
  ctx->i16 = type_int(ctx, 16);
  ctx->i32 = type_int(ctx, 32);
  ctx->i64 = type_int(ctx, 64);
  ctx->index = type_intern(ctx, &(Type){.kind = TYPE_INDEX, .width = 64});
  ctx->f16 = type_float(ctx, FLOAT_F16);
  ctx->bf16 = type_float(ctx, FLOAT_BF16);
  ctx->f32 = type_float(ctx, FLOAT_F32);
  ctx->f64 = type_float(ctx, FLOAT_F64);
  ctx->none = type_intern(ctx, &(Type){.kind = TYPE_NONE});
  ctx->unit = attr_intern(ctx, &(Attr){.kind = ATTR_UNIT});
  return ctx;
}

void context_destroy(Context *ctx) {
  if (!ctx) return;
  table_free(&ctx->types);
  table_free(&ctx->attrs);
  table_free(&ctx->shapes);
  table_free(&ctx->specs_by_name);
  arena_destroy(&ctx->scratch);
  arena_destroy(&ctx->ir);
  arena_destroy(&ctx->arena);
  free(ctx);
}

void context_drop_ir(Context *ctx) {
  arena_reset(&ctx->ir);
  ctx->value_count = ctx->block_count = 0;
  ctx->generation++;
}

void *context_cache(Context *ctx, const void *key, size_t size) {
  void **place = map_place(&ctx->caches, (uintptr_t)key);
  if (!*place) *place = arena_zeroed(&ctx->arena, 1, size);
  return *place;
}
