#include "transform/spirv/combine.h"

#include "dialect/spirv/builders.h"
#include "ir/symbol.h"
#include "quirks/quirks.h"

typedef struct Combiner {
  Context *ctx;
  Op *combined;
  Map origins; /* from a symbol's op to its module */
  size_t last_suffix;
  RenameObserver *observe;
  void *data;
} Combiner;

/* Renames the symbols of `module` that `other` has too. A function that was combined already keeps
 * its name. */
static void resolve_clashes(Combiner *self, Op *module, Op *other) {
  Map renames = {&self->ctx->scratch};
  FOR_EACH_OP (op, op_body(module, 0)) {
    const Attr *name = has_trait(op, SYMBOL) ? symbol_name(op) : NULL, *fresh;
    if (module != self->combined) map_put(&self->origins, op, module);
    if (!name || (module == self->combined && op->kind == SPIRV_FUNC) ||
        !lookup_symbol_in(other, name))
      continue;
    do
      fresh =
          attr_string(self->ctx, format_text(self->ctx, "{}_{}", name->bytes, ++self->last_suffix));
    while (lookup_symbol_in(module, fresh) || lookup_symbol_in(other, fresh));
    op_set_prop(op, (size_t)op_spec(op)->symbol_prop, fresh);
    map_put(&renames, name, fresh);
    if (self->observe) self->observe(self->data, map_get(&self->origins, op), name, fresh);
  }
  rename_symbol_uses(module, &renames);
}

/* MLIR also merges variables that nothing outside identifies, which are different memory. */
static bool may_merge(const Op *op) {
  if (!has_trait(op, SYMBOL) || op->nregions || is_opaque_op(op)) return false;
  return op->kind != SPIRV_GLOBAL_VARIABLE ||
         has_quirk(op_context(op), QUIRK_SPIRV_COMBINE_PRIVATE_VARIABLES) ||
         prop(op, GLOBAL_BINDING) || prop(op, GLOBAL_BUILT_IN) || prop(op, GLOBAL_LOCATION) ||
         prop(op, GLOBAL_LINKAGE);
}

static void merge_duplicates(Op *module) {
  Context *ctx = op_context(module);
  Map firsts = {&ctx->scratch}, renames = {&ctx->scratch};
  FOR_EACH_OP_SAFE (op, op_body(module, 0)) {
    if (!may_merge(op)) continue;
    const Attr *identity =
        dict_with(ctx, op_all_attrs(op), str("sym_name"), attr_string(ctx, op_name(op)));
    Op *first = map_get(&firsts, identity);
    if (first) {
      map_put(&renames, symbol_name(op), symbol_name(first));
      op_erase(op);
    } else {
      map_put(&firsts, identity, op);
    }
  }
  rename_symbol_uses(module, &renames);
}

static bool agrees(Op *module, const Op *first) {
  for (size_t i = MODULE_ADDRESSING_MODEL; i <= MODULE_VCE; i++)
    if (prop(module, i) != prop(first, i))
      return op_plain_error(
          module, "input modules differ in addressing model, memory model, and/or VCE triple");
  return true;
}

Op *combine_modules(OpVec modules, RenameObserver *observe, void *data) {
  Op *first = modules.data[0];
  for (uint32_t i = 1; i < modules.len; i++)
    if (!agrees(modules.data[i], first)) return NULL;
  Rewriter rw = {op_context(first), before_op(first), first->loc};
  Op *combined = spirv_module(&rw, enum_value(prop(first, MODULE_ADDRESSING_MODEL)),
                              enum_value(prop(first, MODULE_MEMORY_MODEL)), NULL);
  op_set_prop(combined, MODULE_VCE, prop(first, MODULE_VCE));
  Combiner combiner = {rw.ctx, combined, {&rw.ctx->scratch}, 0, observe, data};
  for (uint32_t i = 0; i < modules.len; i++) {
    Op *module = modules.data[i];
    if (!op_body(module, 0)) continue;
    resolve_clashes(&combiner, combined, module);
    resolve_clashes(&combiner, module, combined);
    FOR_EACH_OP_SAFE (op, op_body(module, 0)) move_op(&rw, op, end_of(op_body(combined, 0)));
  }
  merge_duplicates(combined);
  return combined;
}
