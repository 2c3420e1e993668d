/* A user's own patterns. What one builds joins the IR only once it has been checked. */
#include "api/session.h"
#include "ir/verify.h"
#include "transform/canonicalize.h"

static Op *op_of(spvopt_op *op) { return (Op *)op; }
static Value *value_of(spvopt_value *value) { return (Value *)value; }

static spvopt_context **owner_of(Context *ctx) {
  static const char cache_key;
  return context_cache(ctx, &cache_key, sizeof(spvopt_context *));
}

void offer_patterns(spvopt_context *context) {
  *owner_of(context->job.ctx) = context;
  context->set.rows = context->rows.data;
  *added_canonicalizers(context->job.ctx) = context->patterns.len ? &context->set : NULL;
}

/* ---- Applying one ---- */

static bool can_replace(Rewriter *rw, Op *op, Value *const *results) {
  for (uint32_t i = 0; i < op->nresults; i++)
    if (!results[i] || results[i]->type != result_type(op, i) || defining_op(results[i]) == op)
      return error_at(rw->ctx, op->loc, "pattern '{}' must replace result #{} with another {}",
                      rw->pattern->name, i, result_type(op, i));
  return true;
}

/* The driver learns of the ops only if all are valid, so they are first tried in place. */
static bool verify_built(Rewriter *rw, OpVec built) {
  uint32_t placed = 0;
  bool ok = true;
  while (ok && placed < built.len) {
    Op *op = built.data[placed++];
    op_insert(op, rw->cursor.block, rw->cursor.before);
    ok = verify_declared(op) ||
         add_hint(rw->ctx, LOC_UNKNOWN, "pattern '{}' built it", rw->pattern->name);
  }
  while (placed--) op_unlink(built.data[placed]);
  return ok;
}

static bool apply_user_pattern(Rewriter *rw, Op *op, Value *const *in) {
  Context *ctx = rw->ctx;
  spvopt_context *context = *owner_of(ctx);
  const UserPattern *pattern = &context->patterns.data[ROW_ARGUMENT(rw->pattern, uint32_t)];
  if (!str_equal(op_name(op), pattern->op_name)) return decline(rw, "it is another op");
  if (has_errors(ctx)) return decline(rw, "the run has failed already");
  Value **results = ARENA_NEW(&ctx->scratch, Value *, op->nresults + 1);
  Attempt attempt = {op};
  context->attempt = &attempt;
  bool applies = pattern->run(context, (spvopt_op *)op, (spvopt_value **)results, pattern->data);
  context->attempt = NULL;
  if (attempt.ran_out_of_memory) out_of_memory();
  if (applies && !has_errors(ctx) && can_replace(rw, op, results) &&
      verify_built(rw, attempt.built)) {
    for (uint32_t i = 0; i < attempt.built.len; i++) insert_op(rw, attempt.built.data[i]);
    return replace_all(rw, op, (Values){results, op->nresults});
  }
  for (uint32_t i = 0; i < attempt.built.len; i++) op_drop_references(attempt.built.data[i]);
  return decline(rw, applies ? "its replacement is invalid" : "it does not apply");
}

/* ---- Adding one ---- */

typedef struct NewPattern {
  const char *name;
  UserPattern pattern;
} NewPattern;

static bool is_of_other_dialect(Context *ctx, Str op) {
  return !dialect_named(ctx, str_split(&op, '.')) && op.len;
}

/* The name of a built-in pattern is free, so that one added later cannot break a program. */
static bool is_free_name(spvopt_context *context, const char *name) {
  static const char allowed[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.";
  if (!*name || name[strspn(name, allowed)])
    return refuse_call(
        context, "'{}' is no name for a pattern: use letters, digits, '-', '_' and '.'", name);
  for (uint32_t i = 0; i < context->patterns.len; i++)
    if (!strcmp(context->rows.data[i].name, name))
      return refuse_call(context, "there is a pattern '{}' already", name);
  return true;
}

static bool add_pattern(spvopt_context *context, void *data) {
  NewPattern *added = data;
  Context *ctx = context->job.ctx;
  Arena *arena = &context->arena;
  Str op = added->pattern.op_name = str_copy(arena, added->pattern.op_name);
  const OpSpec *spec = spec_named(ctx, op);
  if (!spec && !is_of_other_dialect(ctx, op))
    return refuse_call(context, "there is no op '{}'", op);
  if (!is_free_name(context, added->name)) return false;
  uint32_t index = context->patterns.len;
  Pattern row = {str_copy(arena, str(added->name)).data, spec ? spec->kind : OP_UNREGISTERED,
                 apply_user_pattern, "(added through the library)", WITH(uint32_t, index)};
  while (context->rows.len < index + 2) vec_push(arena, &context->rows, (Pattern){0});
  vec_push(arena, &context->patterns, added->pattern);
  context->rows.data[index] = row;
  return true;
}

bool spvopt_add_pattern(spvopt_context *context, const char *name, const char *op_name,
                        spvopt_pattern *pattern, void *data) {
  return enter_library(context, add_pattern, &(NewPattern){name, {str(op_name), pattern, data}});
}

/* ---- Reading ---- */

const char *spvopt_op_name(spvopt_op *op) { return op ? op_name(op_of(op)).data : NULL; }

spvopt_value *spvopt_operand(spvopt_op *op, size_t index) {
  return op && index < op_of(op)->noperands ? (spvopt_value *)operand(op_of(op), index) : NULL;
}

spvopt_value *spvopt_result(spvopt_op *op, size_t index) {
  return op && index < op_of(op)->nresults ? (spvopt_value *)result(op_of(op), index) : NULL;
}

spvopt_op *spvopt_defining_op(spvopt_value *value) {
  return value ? (spvopt_op *)defining_op(value_of(value)) : NULL;
}

/* Exhausted memory must not jump over the frames of the user's pattern. */
static bool within_pattern(spvopt_context *context, void (*work)(void *data), void *data) {
  Attempt *attempt = context->attempt;
  if (!attempt || attempt->ran_out_of_memory) return false;
  attempt->ran_out_of_memory = !with_memory_guard(work, data);
  return !attempt->ran_out_of_memory;
}

/* Of a type, or else of an attribute. */
typedef struct Spelling {
  const Type *type;
  const Attr *attr;
  Str text;
} Spelling;

static void spell(void *data) {
  Spelling *spelling = data;
  spelling->text = spelling->type ? format_text(spelling->type->ctx, "{bare}", spelling->type)
                                  : format_text(spelling->attr->ctx, "{}", spelling->attr);
}

const char *spvopt_type(spvopt_context *context, spvopt_value *value) {
  Spelling spelling = {value ? value_of(value)->type : NULL};
  return value && within_pattern(context, spell, &spelling) ? spelling.text.data : NULL;
}

const char *spvopt_attribute(spvopt_context *context, spvopt_op *op, const char *name) {
  Spelling spelling = {.attr = op ? op_attr(op_of(op), name) : NULL};
  return spelling.attr && within_pattern(context, spell, &spelling) ? spelling.text.data : NULL;
}

/* ---- Building ---- */

typedef struct Order {
  Attempt *attempt;
  const char *name, *types, *attributes;
  Values operands;
  Op *built;
} Order;

static const char *fault_of(const Order *order, const OpSpec *spec, const Type *types,
                            const Attr *attrs) {
  if (!spec) return "there is no such op";
  if (spec->regions.len || spec->successors.len || spec->traits & TERMINATOR)
    return "it has regions or successors, or ends a block";
  if (!types) return "its result types do not parse";
  if (!attr_is(attrs, ATTR_DICTIONARY)) return "its attributes do not parse";
  for (size_t i = 0; i < order->operands.len; i++)
    if (defining_op(order->operands.data[i]) == order->attempt->op)
      return "it would use the op that it replaces";
  return NULL;
}

static void build_ordered(void *data) {
  Order *order = data;
  Op *root = order->attempt->op;
  Context *ctx = op_context(root);
  Str name = str(order->name);
  const OpSpec *spec = spec_named(ctx, name);
  if (!spec && is_of_other_dialect(ctx, name) && allows_unknown_op(ctx, name))
    spec = unregistered_spec(ctx, name);
  const Type *types = type_from_text(ctx, format_text(ctx, "tuple<{}>", order->types));
  const Attr *attrs =
      attr_from_text(ctx, format_text(ctx, "{}{}{}", "{", order->attributes, "}"), NULL);
  const char *fault = fault_of(order, spec, types, attrs);
  if (fault) {
    error_at(ctx, root->loc, "cannot build '{}': {}", name, fault);
    return;
  }
  order->built = op_create(
      ctx, &(OpState){
               .spec = spec, .loc = root->loc, .operands = order->operands, .types = types->types});
  for (size_t i = 0; i < dict_size(attrs); i++)
    op_set_attr(order->built, dict_entry(attrs, i).name->bytes, dict_entry(attrs, i).value);
  vec_push(&ctx->scratch, &order->attempt->built, order->built);
}

spvopt_op *spvopt_build(spvopt_context *context, const char *op_name, spvopt_value *const *operands,
                        size_t operand_count, const char *result_types, const char *attributes) {
  for (size_t i = 0; i < operand_count; i++)
    if (!operands[i]) return NULL;
  Order order = {context->attempt,
                 op_name,
                 result_types ? result_types : "",
                 attributes ? attributes : "",
                 {(Value *const *)operands, operand_count}};
  return within_pattern(context, build_ordered, &order) ? (spvopt_op *)order.built : NULL;
}
