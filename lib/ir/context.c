#include "ir/context.h"

#include "ir/attr.h"
#include "ir/dialect.h"
#include "ir/location.h"

#include <sys/mman.h>

static void intern_common(void *data) {
  Context *ctx = data;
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
  for (DialectId id = 0; id < MAX_DIALECTS; id++)
    if (ctx->dialects[id] && ctx->dialects[id]->start) ctx->dialects[id]->start(ctx);
}

Context *context_create(const Dialect *const *dialects, const TextHooks *text) {
  Context *ctx = heap_zeroed(1, sizeof *ctx);
  ctx->text = text;
  space_init(&ctx->space);
  ctx->arena.space = ctx->ir.space = ctx->scratch.space = &ctx->space;
  ctx->types.arena = ctx->attrs.arena = ctx->specs_by_name.arena = &ctx->arena;
  for (unsigned i = 0; i < MAX_WORKERS; i++)
    ctx->workers[i].caches.arena = ctx->workers[i].prototypes.arena = &ctx->arena;
  for (; *dialects; dialects++) ctx->dialects[(*dialects)->id] = *dialects;
  if (with_memory_guard(intern_common, ctx)) return ctx;
  context_destroy(ctx);
  out_of_memory();
}

void context_destroy(Context *ctx) {
  if (!ctx) return;
  stop_threads(&ctx->threads);
  for (unsigned i = 0; ctx->per_worker && i < MAX_WORKERS; i++) {
    arena_destroy(&ctx->per_worker->scratch[i].arena);
    arena_destroy(&ctx->per_worker->ir[i].arena);
    arena_destroy(&ctx->per_worker->arena[i].arena);
  }
  heap_free(ctx->per_worker);
  arena_destroy(&ctx->scratch);
  arena_destroy(&ctx->ir);
  arena_destroy(&ctx->arena);
  space_destroy(&ctx->space);
  heap_free(ctx);
}

void set_input_aside(const Context *ctx, Str part) {
  enum { LEAST_WORTH_IT = 256 << 10, LARGEST_PAGE = 64 << 10 };
  size_t start = (uintptr_t)part.data - (uintptr_t)ctx->mapped_input.data;
  if (start >= ctx->mapped_input.len || part.len < LEAST_WORTH_IT) return;
  size_t slack = start % LARGEST_PAGE;
  madvise((char *)part.data - slack, part.len + slack, MADV_DONTNEED);
}

void context_keep_ir(Context *ctx) {
  ctx->kept.ir = arena_mark(&ctx->ir);
  ctx->kept.value_count = ctx->value_count;
  ctx->kept.block_count = ctx->block_count;
}

void context_drop_ir(Context *ctx) {
  if (ctx->kept.ir.chunk)
    arena_release(&ctx->ir, ctx->kept.ir);
  else
    arena_reset(&ctx->ir);
  for (unsigned i = 0; ctx->per_worker && i < MAX_WORKERS; i++)
    arena_reset(&ctx->per_worker->ir[i].arena);
  ctx->value_count = ctx->kept.value_count;
  ctx->block_count = ctx->kept.block_count;
  ctx->generation++;
}

void *context_cache(Context *ctx, const void *key, size_t size) {
  void **place = map_place(&worker_state(ctx)->caches, (uintptr_t)key);
  if (!*place) *place = arena_zeroed(&ctx->arena, 1, size);
  return *place;
}
