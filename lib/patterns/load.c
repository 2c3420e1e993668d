/* Reads files of patterns and meanings. */
#include "dialect/func/func.h"
#include "ir/builtin.h"
#include "ir/function.h"
#include "ir/location.h"
#include "ir/meaning.h"
#include "ir/prototype.h"
#include "ir/symbol.h"
#include "ir/verify.h"
#include "patterns/parts.h"
#include "text/op_parser.h"
#include "text/op_printer.h"

#include <ctype.h>

typedef struct Loader {
  VEC(const Source *) files;
  VEC(const LoadedPattern *) patterns;
  OpVec definitions;         /* modules and meanings, as they were written */
  VEC(uint32_t) file_starts; /* in those */
  Map modules;               /* by name */
  Map first_uses;            /* in meanings, by the op's OpSpec */
} Loader;

static const Loader *loader_of(const Context *ctx) {
  static const Loader empty;
  return ctx->user_patterns && ctx->user_patterns->loader ? ctx->user_patterns->loader : &empty;
}

LoadedPatterns loaded_patterns(Context *ctx) {
  return AS(LoadedPatterns, loader_of(ctx)->patterns);
}
Sources loaded_pattern_files(Context *ctx) { return AS(Sources, loader_of(ctx)->files); }

void put_loaded_patterns(Buffer *out, Context *ctx, size_t first_file, const Map *names) {
  OpVec definitions = loader_of(ctx)->definitions;
  for (uint32_t i = loader_of(ctx)->file_starts.data[first_file]; i < definitions.len; i++) {
    Op *op = definitions.data[i];
    if (names && op->kind == BUILTIN_MODULE && !map_get(names, symbol_name(op))) continue;
    put_ir(out, op, (PrintOptions){.local_scope = true});
    if (out->data[out->len - 1] != '\n') put_char(out, '\n');
  }
}

bool is_pattern_name(Str name) {
  for (size_t i = 0; i < name.len; i++)
    if (!isalnum((unsigned char)name.data[i]) && !memchr("-_.", name.data[i], 3)) return false;
  return name.len != 0;
}

/* ---- Meanings ---- */

static bool check_op_name(Op *function) {
  Context *ctx = op_context(function);
  Str name = symbol_name(function)->bytes, rest = name, dialect = str_split(&rest, '.');
  if (!rest.len || !dialect.len)
    return error_at(ctx, function->loc,
                    "a function outside a pattern gives an op its meaning, so it needs that op's "
                    "name, such as @my.{}; a pattern is a named module",
                    name);
  return !dialect_named(ctx, dialect) ||
         error_at(ctx, function->loc, "'{}' is a built-in dialect; use one of your own", dialect);
}

/* With each meaning ahead of its uses, none can lead back to itself. */
static bool check_order(Loader *loader, Op *function) {
  Context *ctx = op_context(function);
  FOR_EACH_NESTED_OP (op, function)
    if (op->kind == OP_UNREGISTERED && !map_get(&loader->first_uses, op_spec(op)))
      map_put(&loader->first_uses, op_spec(op), op);
  Op *use = map_get(&loader->first_uses, spec_in_use(ctx, symbol_name(function)->bytes));
  return !use ||
         error_at(ctx, use->loc, "a meaning can use '{}' only after all meanings of that op", use);
}

static bool load_meaning(Loader *loader, Op *function) {
  if (!verify_declared(function) || !check_op_name(function) || !check_order(loader, function) ||
      !check_self_contained(function) || !verify(function))
    return false;
  if (!op_body(function, 0))
    return error_at(op_context(function), function->loc, "a meaning needs a body");
  OpVec instances = {0};
  if (!make_instances(function, &instances)) return false;
  for (uint32_t i = 0; i < instances.len; i++)
    if (!add_meaning(instances.data[i])) return false;
  return true;
}

/* ---- Patterns ---- */

static bool gives_memrefs(Op *function) {
  FOR_EACH_NESTED_OP (op, function)
    for (uint32_t i = 0; i < op->nresults; i++)
      if (is_memref(result_type(op, i))) return true;
  return false;
}

/* In a conversion, a rewrite into SPIR-V can be undone for a target that lacks its ops, and one
 * that builds the op it found is not applied again. The others do not wait for it: by then a memref
 * has another layout, and a long vector is in pieces. */
static unsigned stages_of(const LoadedPattern *pattern) {
  bool waits = false;
  FOR_EACH_NESTED_OP (op, pattern->rewrite)
    waits |= op_dialect(op) == DIALECT_SPIRV || op_spec(op) == op_spec(root_of(pattern));
  return IN_CANONICALIZE | IN_OWN_PASS | IN_CONVERSIONS | (waits ? 0 : BEFORE_EXPANSIONS);
}

static void count_match_values(LoadedPattern *pattern) {
  uint32_t first = UINT32_MAX, end = 0;
  FOR_EACH_NESTED_OP (op, pattern->match) {
    Values values = results_of(op);
    for (uint32_t i = 0; i < op->nregions; i++)
      if (op_body(op, i))
        values = concat_values(op_context(op), values, arguments_of(op_body(op, i)));
    for (size_t i = 0; i < values.len; i++) {
      first = MIN(first, values.data[i]->id);
      end = MAX(end, values.data[i]->id + 1);
    }
  }
  pattern->first_id = first;
  pattern->id_count = end ? end - first : 0;
}

static bool add_pattern(Loader *loader, Op *source, Op *instance) {
  Context *ctx = op_context(source);
  Position position = loc_position(ctx, source->loc);
  LoadedPattern *pattern = ARENA_NEW(&ctx->arena, LoadedPattern, 1);
  if (!read_pattern(instance, pattern)) return false;
  pattern->source = source;
  pattern->row = (Pattern){symbol_name(source)->bytes.data,
                           root_of(pattern)->kind,
                           apply_loaded_pattern,
                           position.file ? position.file->bytes.data : "",
                           position.line,
                           .flags = READS_ORIGINALS};
  pattern->base.stages = stages_of(pattern);
  pattern->tested = pattern->where ? only_tested_number(pattern->where) : NULL;
  pattern->base.admits = condition_admits;
  pattern->takes_any_memory_space =
      !gives_memrefs(pattern->match) && !gives_memrefs(pattern->rewrite);
  count_match_values(pattern);
  /* Threads copy these ops, and would each note the prototype in them. */
  FOR_EACH_NESTED_OP (op, instance) prototype_of(op);
  PatternKeys keys = keys_of(pattern);
  add_user_pattern(&pattern->base, op_spec(root_of(pattern)), &keys);
  vec_push(&ctx->arena, &loader->patterns, pattern);
  return true;
}

static bool load_pattern(Loader *loader, Op *module) {
  Context *ctx = op_context(module);
  if (!verify(module)) return false;
  const Attr *name = symbol_name(module);
  if (!name || !is_pattern_name(name->bytes))
    return error_at(ctx, module->loc,
                    "a pattern needs a name of letters, digits, '-', '_' and '.': module @name");
  Op *earlier = map_get(&loader->modules, name);
  if (earlier) {
    error_at(ctx, module->loc, "there is a pattern '{}' already", name->bytes);
    return add_note(ctx, earlier->loc, "it is here");
  }
  map_put(&loader->modules, name, module);
  OpVec instances = {0};
  if (!make_instances(module, &instances)) return false;
  for (uint32_t i = 0; i < instances.len; i++)
    if (!add_pattern(loader, module, instances.data[i])) return false;
  return true;
}

/* ---- Files ---- */

/* A file that is one module is either a pattern, or holds them. */
static bool is_one_pattern(Op *top) {
  FOR_EACH_OP (op, op_body(top, 0))
    if (op->kind == FUNC_FUNC && is_string_attr(prop(op, FUNCTION_NAME)) &&
        str_in_list(prop(op, FUNCTION_NAME)->bytes, "match rewrite where"))
      return symbol_name(top) != NULL;
  return symbol_name(top) && !op_body(top, 0)->first;
}

static bool parse_definitions(Context *ctx, const Source *file, OpVec *definitions) {
  /* Which ops are known shows only once all meanings are read. */
  bool allows_unregistered = ctx->allow_unregistered;
  ctx->allow_unregistered = true;
  Op *top = parse_source(ctx, file, file->text, true);
  ctx->allow_unregistered = allows_unregistered;
  if (!top || !verify_declared(top)) return false;
  if (is_one_pattern(top)) {
    vec_push(&ctx->arena, definitions, top);
    return true;
  }
  FOR_EACH_OP_SAFE (op, op_body(top, 0)) {
    if (op->kind != BUILTIN_MODULE && op->kind != FUNC_FUNC)
      return error_at(ctx, op->loc, "'{}' is neither a pattern's module nor a meaning's function",
                      op);
    op_unlink(op);
    vec_push(&ctx->arena, definitions, op);
  }
  return true;
}

static bool load_files(Context *ctx, Loader *loader, Sources files) {
  uint32_t first = loader->definitions.len;
  for (size_t i = 0; i < files.len; i++) {
    vec_push(&ctx->arena, &loader->files, files.data[i]);
    vec_push(&ctx->arena, &loader->file_starts, loader->definitions.len);
    if (!parse_definitions(ctx, files.data[i], &loader->definitions)) return false;
  }
  OpVec all = loader->definitions;
  bool ok = true;
  for (uint32_t i = first; ok && i < all.len; i++)
    ok = all.data[i]->kind != FUNC_FUNC || load_meaning(loader, all.data[i]);
  ArenaMark mark = arena_mark(&ctx->scratch);
  for (uint32_t i = first; ok && i < all.len; i++) {
    ok = all.data[i]->kind != BUILTIN_MODULE || load_pattern(loader, all.data[i]);
    arena_release(&ctx->scratch, mark);
  }
  return ok;
}

bool load_patterns(Context *ctx, Sources files) {
  Loader **loader = &user_patterns(ctx)->loader;
  if (!*loader) {
    *loader = ARENA_NEW(&ctx->arena, Loader, 1);
    (*loader)->modules.arena = (*loader)->first_uses.arena = &ctx->arena;
  }
  unsigned max_threads = ctx->max_threads;
  ctx->max_threads = 1;
  bool ok = load_files(ctx, *loader, files);
  ctx->max_threads = max_threads;
  context_keep_ir(ctx);
  return ok;
}
