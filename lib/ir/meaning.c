#include "ir/meaning.h"

#include "ir/diagnostic.h"
#include "ir/effects.h"
#include "ir/function.h"
#include "ir/symbol.h"

typedef struct Meanings {
  OpInfo info;
  Op *first;
  Map by_type;
} Meanings;

static Meanings *meanings_of(const OpSpec *spec) {
  return spec && spec->kind == OP_UNREGISTERED ? (Meanings *)spec->info->data : NULL;
}

bool has_meaning(const Op *op) { return meanings_of(op_spec(op)) != NULL; }

bool is_name_with_meaning(const Context *ctx, Str name) {
  return meanings_of(spec_in_use(ctx, name)) != NULL;
}

static uint64_t add_to_key(uint64_t key, const Type *type) {
  return hash_pointer(key, without_memory_space(type)) | 1;
}

static uint64_t key_of_function(const Op *function) {
  const Type *type = function_type(function);
  uint64_t key = 2 * function_inputs(type).len + 1;
  for (size_t i = 0; i < type->types.len; i++) key = add_to_key(key, type->types.data[i]);
  return key;
}

Op *op_meaning(const Op *op) {
  const Meanings *meanings = meanings_of(op_spec(op));
  if (!meanings) return NULL;
  uint64_t key = 2 * (uint64_t)op->noperands + 1;
  for (uint32_t i = 0; i < op->noperands; i++) key = add_to_key(key, operand_type(op, i));
  for (uint32_t i = 0; i < op->nresults; i++) key = add_to_key(key, result_type(op, i));
  return map_find(&meanings->by_type, key);
}

bool verify_against_meaning(Op *op) {
  enum { UNREGISTERED_PROPERTIES }; /* an undeclared op keeps them all in one */
  Context *ctx = op_context(op);
  Op *first = meanings_of(op_spec(op))->first;
  if (op->nregions || op->nsuccessors || prop(op, UNREGISTERED_PROPERTIES))
    op_error(op, "takes its meaning from a function, so it has no region, successor or property");
  else if (!op_meaning(op))
    op_error(op, "has no meaning for the types {}",
             type_function(ctx, operand_types(op), result_types(op)));
  else
    return true;
  return add_note(ctx, first->loc, "it has one here, for {}", function_type(first));
}

static Traits traits_of_body(Op *function) {
  Traits traits = is_convergent(function) ? CONVERGENT : 0;
  FOR_EACH_BLOCK (block, op_region(function, 0))
    FOR_EACH_OP (op, block)
      if (!has_trait(op, TERMINATOR)) traits |= op_effects(op);
  return traits;
}

bool add_meaning(Op *function) {
  Context *ctx = op_context(function);
  OpSpec *spec = (OpSpec *)unregistered_spec(ctx, symbol_name(function)->bytes);
  Meanings *meanings = meanings_of(spec);
  if (!meanings) {
    meanings = ARENA_NEW(&ctx->arena, Meanings, 1);
    *meanings = (Meanings){{.name = "", .data = meanings}, function, {&ctx->arena}};
    spec->info = &meanings->info;
  }
  void **place = map_place(&meanings->by_type, key_of_function(function));
  if (*place) {
    error_at(ctx, function->loc, "'{}' has a meaning for {} already", spec->name,
             function_type(function));
    return add_note(ctx, ((Op *)*place)->loc, "it is here");
  }
  *place = function;
  Traits traits = meanings->info.traits |= traits_of_body(function);
  spec->traits = traits & ANY_EFFECT ? traits : traits | NO_EFFECTS;
  return true;
}
