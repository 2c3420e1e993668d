#include "rewrite/pattern.h"

#include "ir/diagnostic.h"
#include "rewrite/steps.h"

typedef VEC(const Pattern *) PatternVec;

struct PatternIndex {
  Context *ctx;
  Arena *arena;
  PatternVec all;
  Str disabled, only;
  Patterns *by_kind[MAX_DIALECTS]; /* filled as kinds are asked for */
  Patterns unregistered;
};

/* The row, its stand-in, or NULL. */
static const Pattern *under_quirks(const Context *ctx, const PatternSet *set, const Pattern *row) {
  for (const QuirkPattern *other = set->quirks; other && other->quirk; other++)
    if (other->pattern.root == row->root && quirk_set_has(&ctx->quirks, other->quirk) &&
        strcmp(other->pattern.name, row->name) == 0)
      return &other->pattern;
  return quirk_set_has(&ctx->quirks, row->unless) ? NULL : row;
}

bool index_admits(const PatternIndex *index, const Pattern *pattern) {
  return (!index->disabled.len && !index->only.len) ||
         step_is_enabled(&(Steps){.disabled = index->disabled, index->only}, str(pattern->name));
}

PatternIndex *index_patterns(Context *ctx, Arena *arena, const PatternSet *const *sets,
                             const Steps *steps) {
  PatternIndex *index = ARENA_NEW(arena, PatternIndex, 1);
  *index = (PatternIndex){ctx, arena};
  if (steps && steps->disabled.len) index->disabled = str_copy(arena, steps->disabled);
  if (steps && steps->only.len) index->only = str_copy(arena, steps->only);
  for (; sets && *sets; sets++) {
    for (const Pattern *row = (*sets)->rows; row->name; row++) {
      const Pattern *pattern = under_quirks(ctx, *sets, row);
      if (pattern && index_admits(index, pattern)) vec_push(arena, &index->all, pattern);
    }
  }
  return index;
}

PatternIndex *copy_pattern_index(const PatternIndex *index) {
  PatternIndex copy = {index->ctx, index->arena, index->all, index->disabled, index->only};
  return arena_copy(index->arena, &copy, sizeof copy);
}

COLD static Patterns select_patterns(PatternIndex *index, OpKind kind) {
  static const Pattern *const none[1];
  PatternVec selected = {0};
  for (uint32_t i = 0; i < index->all.len; i++) {
    const Pattern *pattern = index->all.data[i];
    if (pattern->root != kind && pattern->root != ANY_OP) continue;
    vec_push(index->arena, &selected, pattern);
    uint32_t at = selected.len - 1;
    for (; at && selected.data[at - 1]->benefit < pattern->benefit; at--)
      selected.data[at] = selected.data[at - 1];
    selected.data[at] = pattern;
  }
  return (Patterns){selected.len ? selected.data : none, selected.len};
}

Patterns patterns_for(PatternIndex *index, OpKind kind) {
  Patterns **table = &index->by_kind[dialect_of_kind(kind)], *patterns = &index->unregistered;
  if (UNLIKELY(!*table))
    *table =
        ARENA_NEW(index->arena, Patterns, index->ctx->dialects[dialect_of_kind(kind)]->op_count);
  if (LIKELY(kind != OP_UNREGISTERED)) patterns = &(*table)[kind % KINDS_PER_DIALECT];
  if (UNLIKELY(!patterns->data)) *patterns = select_patterns(index, kind);
  return *patterns;
}
