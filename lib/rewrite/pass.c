#include "rewrite/pass.h"

static size_t option_index(const PassRun *run, const char *name) {
  size_t index = 0;
  while (strcmp(run->pass->options[index].name, name) != 0) index++;
  return index;
}

bool has_option(const PassRun *run, const char *name) {
  for (const PassOption *option = run->pass->options; option && option->name; option++)
    if (strcmp(option->name, name) == 0) return true;
  return false;
}

bool option_given(const PassRun *run, const char *name) {
  return run->values[option_index(run, name)].data != NULL;
}

Str option_text(const PassRun *run, const char *name) {
  size_t index = option_index(run, name);
  const char *default_value = run->pass->options[index].default_value;
  return run->values[index].data ? run->values[index] : str(default_value ? default_value : "");
}

bool option_bool(const PassRun *run, const char *name) {
  Str text = option_text(run, name);
  bool value;
  return (text.len || option_given(run, name)) && str_to_bool(text, &value) && value;
}

int64_t option_int(const PassRun *run, const char *name) {
  int64_t value = 0;
  str_to_int(str_trim(option_text(run, name)), &value);
  return value;
}

Ints option_ints(const PassRun *run, const char *name) {
  IntVec values = {0};
  int64_t value;
  for (Str rest = option_text(run, name); str_to_int(str_trim(str_split(&rest, ',')), &value);)
    vec_push(&run->ctx->scratch, &values, value);
  return AS(Ints, values);
}

PatternIndex *pass_patterns(PassRun *run) {
  if (run->index) return run->index;
  Context *ctx = run->ctx;
  VEC(const PatternSet *) sets = {0};
  for (const PatternSet *const *set = run->pass->patterns; set && *set; set++)
    vec_push(&ctx->arena, &sets, *set);
  for (DialectId id = 0; run->pass->takes_dialect_lowerings && id < MAX_DIALECTS; id++)
    if (ctx->dialects[id] && ctx->dialects[id]->lowerings)
      vec_push(&ctx->arena, &sets, ctx->dialects[id]->lowerings);
  vec_push(&ctx->arena, &sets, NULL);
  run->index = index_patterns(ctx, &ctx->arena, sets.data, run->steps);
  return run->index;
}
