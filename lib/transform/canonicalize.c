#include "transform/canonicalize.h"

#include "rewrite/greedy.h"
#include "transform/user_patterns.h"

const PatternSet **added_canonicalizers(Context *ctx) {
  static const char cache_key;
  return context_cache(ctx, &cache_key, sizeof(PatternSet *));
}

Canonicalizers all_canonicalizers(Context *ctx) {
  Canonicalizers all = {0};
  size_t count = 0;
  for (unsigned id = 0; id < MAX_DIALECTS; id++)
    if (ctx->dialects[id] && ctx->dialects[id]->canonicalizers)
      all.sets[count++] = ctx->dialects[id]->canonicalizers;
  all.sets[count] = *added_canonicalizers(ctx);
  return all;
}

bool rewrite_by_patterns(PassRun *run, Op *root) {
  Greedy config = default_greedy(pass_patterns(run));
  rewrite_greedily(run, &config, root);
  return true;
}

static PatternIndex *chosen_patterns(PassRun *run) {
  Steps filter = *run->steps;
  Str disabled = option_text(run, "disable-patterns"),
      enabled = option_text(run, "enable-patterns");
  if (disabled.len) filter.disabled = format_text(run->ctx, "{},{}", disabled, filter.disabled);
  if (enabled.len) filter.only = enabled;
  Canonicalizers all = all_canonicalizers(run->ctx);
  return index_patterns(run->ctx, &run->ctx->arena, all.sets, &filter);
}

static Greedy configuration(const PassRun *run) {
  Str level = option_text(run, "region-simplify");
  Greedy config = {.top_down = option_bool(run, "top-down"),
                   .max_rounds = option_int(run, "max-iterations"),
                   .max_rewrites = option_int(run, "max-num-rewrites"),
                   .user_stage = IN_CANONICALIZE};
  config.simplify = str_is(level, "disabled") ? SIMPLIFY_NONE
                    : str_is(level, "normal") ? SIMPLIFY_NORMAL
                                              : SIMPLIFY_AGGRESSIVE;
  return config;
}

static bool converges(PassRun *run, Op *op) {
  if (!run->index) run->index = chosen_patterns(run);
  Greedy config = *(const Greedy *)run->cache;
  config.patterns = run->index;
  return rewrite_greedily(run, &config, op);
}

static bool canonicalize(PassRun *run, Op *root) {
  if (!run->cache)
    run->cache = arena_copy(&run->ctx->arena, (Greedy[]){configuration(run)}, sizeof(Greedy));
  const Greedy *config = run->cache;
  /* A limit on rewrites counts those of all functions together. */
  bool converged;
  if (!rewrite_until_settled(run, root, converges, config->max_rewrites >= 0, &converged))
    return false;
  return converged || !option_bool(run, "test-convergence") ||
         error_at(run->ctx, root->loc, "canonicalization did not converge in {} rounds",
                  config->max_rounds);
}

static bool is_silent(const PassRun *run) {
  return !option_bool(run, "test-convergence") && !run->ctx->user_patterns;
}

const Pass canonicalize_pass = {
    "canonicalize",
    "Fold, simplify and remove dead code",
    canonicalize,
    .has_steps = true,
    .is_silent = is_silent,
    .allows_cycles = true,
    PASS_OPTIONS(
        {"top-down", OPTION_BOOL, "true", "Visit ops in their order"},
        {"region-simplify", OPTION_TEXT, "normal", "`aggressive` also merges equal blocks",
         "disabled normal aggressive"},
        {"max-iterations", OPTION_INT, "10", "The most rounds; -1 for no limit"},
        {"max-num-rewrites", OPTION_INT, "-1", "The most pattern applications in a round"},
        {"test-convergence", OPTION_BOOL, NULL, "Fail if the last round still changes something"},
        {"disable-patterns", OPTION_TEXT_LIST, NULL, "Globs of patterns to leave out"},
        {"enable-patterns", OPTION_TEXT_LIST, NULL, "Globs of the only patterns to use"})};
