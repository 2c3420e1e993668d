/* Finds the op that a name stands for, and suggests one when there is none. */
#include "text/foreign_ops.h"
#include "text/op_parser_state.h"

static Str current_spelling(Context *ctx, Str name) {
  static const char *const renamed[][2] = {{"spv.GLSL.", "spirv.GL."},
                                           {"spv.OCL.", "spirv.CL."},
                                           {"spv._", "spirv.mlir."},
                                           {"spv.", "spirv."},
                                           {"spirv.GLSL.", "spirv.GL."},
                                           {"spirv.OCL.", "spirv.CL."},
                                           {"loop.", "scf."},
                                           {"std.", ""}};
  for (size_t i = 0; i < COUNT_OF(renamed); i++)
    if (str_consume(&name, renamed[i][0])) return format_text(ctx, "{}{}", renamed[i][1], name);
  return name;
}

void suggest_op(Context *ctx, Str typed) {
  name_pass_to_run_first(ctx, typed);
  Nearest nearest = {current_spelling(ctx, typed)};
  Str rest = nearest.typed, prefix = str_split(&rest, '.'), same_but_for_prefix = {0};
  for (unsigned id = 0; id < MAX_DIALECTS; id++) {
    for (size_t i = 0; ctx->dialects[id] && i < ctx->dialects[id]->op_count; i++) {
      Str name = str(ctx->dialects[id]->ops[i].name), bare = name;
      nearest_offer(&nearest, name);
      str_split(&bare, '.');
      if (!same_but_for_prefix.len && str_equal(bare, nearest.typed)) same_but_for_prefix = name;
    }
  }
  const Dialect *dialect = dialect_named(ctx, prefix);
  bool is_foreign = rest.len && (!dialect || dialect->is_partial);
  Str best = same_but_for_prefix.len ? same_but_for_prefix : nearest.best;
  if (best.len && (!is_foreign || nearest.distance <= 2))
    add_hint(ctx, LOC_UNKNOWN, "did you mean '{}'?", best);
  if (is_foreign)
    add_hint(ctx, LOC_UNKNOWN,
             "spv-opt has {} the '{}' dialect; to pass such ops through, write them in generic "
             "form (mlir-opt --mlir-print-op-generic) and add --allow-unregistered-dialect",
             dialect ? "only a part of" : "none of", prefix);
}

static void report_unknown(Parser *p, const char *at, Str typed, Str tried) {
  Str rest = tried, prefix = str_split(&rest, '.');
  if (dialect_named(p->ctx, prefix))
    parse_error_at(p, at, "custom op '{}' is unknown", typed);
  else
    parse_error_at(p, at, "Dialect `{}' not found for custom op '{}' ", prefix, typed);
  if (at_token(p, TOKEN_ERROR)) return;
  if (tried.len != typed.len) add_text(p->ctx, " (tried '{}' as well)", tried);
  suggest_op(p->ctx, typed);
}

static Str with_default_dialect(Parser *p, Str name) {
  Str dialect = str(p->op_state->default_dialect ? p->op_state->default_dialect : "");
  char *text = arena_alloc(&p->ctx->scratch, dialect.len + 1 + name.len);
  memcpy(text, dialect.data, dialect.len);
  text[dialect.len] = '.';
  memcpy(text + dialect.len + 1, name.data, name.len);
  return (Str){text, dialect.len + 1 + name.len};
}

const OpSpec *parse_custom_op_name(Parser *p) {
  const char *at = here(p);
  Str typed = token_text(&p->token);
  Str tried = memchr(typed.data, '.', typed.len) ? typed : with_default_dialect(p, typed);
  advance(p);
  const OpSpec *spec = spec_named(p->ctx, tried);
  if (LIKELY(spec && spec->info->syntax)) return spec;
  if (spec)
    parse_error_at(p, at, "custom op '{}' has no custom assembly form", tried);
  else
    report_unknown(p, at, typed, tried);
  return NULL;
}
