/* A user's own patterns. What one builds joins the IR only once it has been checked. */
#include "api/session.h"
#include "ir/verify.h"
#include "patterns/loaded.h"
#include "transform/canonicalize.h"

/* How far a Context has been told of its owner's patterns. */
typedef struct Offer {
  spvopt_context *owner;
  uint32_t count;
  VEC(Pattern) canonicalizers; /* then a zeroed row */
  PatternSet set;
} Offer;

static Offer *offer_to(Context *ctx) {
  static const char cache_key;
  return context_cache(ctx, &cache_key, sizeof(Offer));
}

/* ---- Applying one ---- */

static bool can_replace(const Attempt *attempt, Value *const *results) {
  Rewriter *rw = attempt->rw;
  Op *op = attempt->op;
  if (attempt->block)
    return error_at(rw->ctx, op->loc, "pattern '{}' did not leave a region", rw->pattern->name);
  for (uint32_t i = 0; i < op->nresults; i++) {
    const Type *type = result_type(op, i);
    if (!results[i] || !can_use(attempt, results[i]) ||
        (results[i]->type != type &&
         !(rw->types && results[i]->type == convert_type(rw->types, type))))
      return error_at(rw->ctx, op->loc, "pattern '{}' must replace result #{} with another {}",
                      rw->pattern->name, i, type);
  }
  return true;
}

static bool has_terminators(Op *op) {
  for (uint32_t i = 0; !has_trait(op, NO_TERMINATOR | UNREGISTERED) && i < op->nregions; i++)
    FOR_EACH_BLOCK (block, op_region(op, i))
      if (!has_trait(block->last, TERMINATOR | UNREGISTERED))
        return op_error(op, "needs a terminator at the end of region #{}", i);
  return true;
}

/* In the middle of a conversion, the values around it are not fit for the whole verifier. */
static bool verify_one(Op *root) {
  FOR_EACH_NESTED_OP (op, root)
    if (!has_terminators(op) || (has_meaning(op) && !verify_against_meaning(op)) ||
        (op->kind != OP_UNREGISTERED && !verify_declared(op)))
      return false;
  for (Op *op = first_in_postorder(root); op; op = op == root ? NULL : next_in_postorder(op, root))
    if (op->nregions && op->kind != OP_UNREGISTERED && !verify_declared_regions(op)) return false;
  return true;
}

/* The driver learns of the ops only if all are valid, so they are first tried in place. */
static bool verify_built(Rewriter *rw, OpVec built) {
  uint32_t placed = 0;
  bool ok = true;
  while (ok && placed < built.len) {
    Op *op = built.data[placed++];
    op_insert(op, rw->cursor.block, rw->cursor.before);
    ok = verify_one(op) ||
         add_hint(rw->ctx, LOC_UNKNOWN, "pattern '{}' built it", rw->pattern->name);
  }
  while (placed--) op_unlink(built.data[placed]);
  return ok;
}

static bool apply_callback(Rewriter *rw, Op *op, Value *const *in) {
  Context *ctx = rw->ctx;
  spvopt_context *context = offer_to(ctx)->owner;
  const Callback *callback = &context->callbacks.data[ROW_ARGUMENT(rw->pattern, uint32_t)];
  if (!str_equal(op_name(op), callback->op_name)) return decline(rw, "it is another op");
  if (has_errors(ctx)) return decline(rw, "the run has failed already");
  Value **results = ARENA_NEW(&ctx->scratch, Value *, op->nresults + 1);
  Attempt attempt = {rw, op};
  context->attempt = &attempt;
  bool applies = callback->run(context, (spvopt_op *)op, (spvopt_value **)results, callback->data);
  context->attempt = NULL;
  if (attempt.ran_out_of_memory) out_of_memory();
  if (applies && !has_errors(ctx) && can_replace(&attempt, results) &&
      verify_built(rw, attempt.built)) {
    for (uint32_t i = 0; i < attempt.built.len; i++) insert_op(rw, attempt.built.data[i]);
    return replace_all(rw, op, (Values){results, op->nresults});
  }
  for (uint32_t i = 0; i < attempt.built.len; i++)
    FOR_EACH_NESTED_OP (each, attempt.built.data[i]) op_drop_references(each);
  return decline(rw, applies ? "its replacement is invalid" : "its function gave false");
}

static const Type *ask_for_type(const Type *type) {
  Context *ctx = type->ctx;
  spvopt_context *context = offer_to(ctx)->owner;
  const char *text =
      context->type_rule(context, format_text(ctx, "{bare}", type).data, context->type_rule_data);
  const Type *chosen = text ? type_from_text(ctx, format_text(ctx, "{}", text)) : NULL;
  if (text && !chosen) error_at(ctx, LOC_UNKNOWN, "'{}', given for {}, is not a type", text, type);
  return chosen;
}

static void offer_callback(Offer *offer, Context *ctx, uint32_t index) {
  const Callback *callback = &offer->owner->callbacks.data[index];
  const OpSpec *spec = spec_named(ctx, callback->op_name);
  if (!spec) spec = unregistered_spec(ctx, callback->op_name);
  UserPattern *pattern = ARENA_NEW(&ctx->arena, UserPattern, 1);
  *pattern = (UserPattern){{callback->name, spec->kind, apply_callback, callback->file,
                            callback->line, .flags = READS_ORIGINALS, WITH(uint32_t, index)},
                           callback->kind == SPVOPT_LOWERING ? IN_CONVERSIONS : IN_OWN_PASS};
  add_user_pattern(pattern, spec, &(PatternKeys){0});
  if (callback->kind == SPVOPT_LOWERING) return;
  vec_push(&ctx->arena, &offer->canonicalizers, pattern->row);
  vec_push(&ctx->arena, &offer->canonicalizers, (Pattern){0});
  offer->canonicalizers.len--;
  offer->set.rows = offer->canonicalizers.data;
  *added_canonicalizers(ctx) = &offer->set;
}

void offer_patterns(spvopt_context *context, Context *ctx) {
  Offer *offer = offer_to(ctx);
  offer->owner = context;
  while (offer->count < context->callbacks.len) offer_callback(offer, ctx, offer->count++);
  if (context->type_rule || ctx->user_patterns)
    user_patterns(ctx)->convert_type = context->type_rule ? ask_for_type : NULL;
  /* The user's functions are called on the user's thread. */
  if (context->callbacks.len || context->type_rule) ctx->max_threads = 1;
}

/* ---- Adding one ---- */

/* The name of a built-in pattern is free, so that one added later cannot break a program. */
static bool is_free_name(spvopt_context *context, const char *name) {
  if (!is_pattern_name(str(name)))
    return refuse_call(
        context, "'{}' is not a valid pattern name: use letters, digits, '-', '_' and '.'", name);
  for (uint32_t i = 0; i < context->callbacks.len; i++)
    if (!strcmp(context->callbacks.data[i].name, name))
      return refuse_call(context, "there is a pattern '{}' already", name);
  return true;
}

static bool add_callback(spvopt_context *context, void *data) {
  Callback callback = *(Callback *)data;
  Context *ctx = context->job.ctx;
  Arena *arena = &context->arena;
  if (!spec_named(ctx, callback.op_name) && !is_of_other_dialect(ctx, callback.op_name))
    return refuse_call(context, "there is no op '{}'", callback.op_name);
  if (!is_free_name(context, callback.name)) return false;
  callback.name = str_copy(arena, str(callback.name)).data;
  callback.file = str_copy(arena, str(callback.file)).data;
  callback.op_name = str_copy(arena, callback.op_name);
  vec_push(arena, &context->callbacks, callback);
  return true;
}

bool spvopt_add_pattern_at(spvopt_context *context, spvopt_pattern_kind kind, const char *name,
                           const char *op_name, spvopt_pattern *pattern, void *data,
                           const char *file, unsigned line) {
  return enter_library(context, add_callback,
                       &(Callback){kind, name, str(op_name), pattern, data, file, line});
}

bool spvopt_add_pattern(spvopt_context *context, const char *name, const char *op_name,
                        spvopt_pattern *pattern, void *data) {
  return spvopt_add_pattern_at(context, SPVOPT_CANONICALIZER, name, op_name, pattern, data,
                               "(added through the library)", 0);
}

bool spvopt_set_type_rule(spvopt_context *context, spvopt_type_rule *rule, void *data) {
  if (context->is_busy) return false;
  context->type_rule = rule;
  context->type_rule_data = data;
  return true;
}
