#include "convert/spirv/lowering.h"

#include "dialect/func/func.h"
#include "ir/builtin.h"
#include "ir/formats.h"
#include "quirks/quirks.h"

static bool switch_or(const PassRun *run, const char *name, bool otherwise) {
  return has_option(run, name) ? option_bool(run, name) : otherwise;
}

TypeOptions type_options(const PassRun *run) {
  return (TypeOptions){has_option(run, "bool-num-bits") ? option_int(run, "bool-num-bits") : 8,
                       switch_or(run, "emulate-lt-32-bit-scalar-types", true),
                       switch_or(run, "emulate-unsupported-float-types", true),
                       switch_or(run, "use-64bit-index", false)};
}

typedef struct SpirvConversion {
  Conversion base;
  const Lowering *lowering;
  Target *target;
} SpirvConversion;

static bool lacks_function(Op *op) {
  bool needs_one = op->nsuccessors || is_construct(op) || op->kind == SPIRV_FUNCTION_CALL ||
                   op->kind == SPIRV_ADDRESS_OF;
  return needs_one && !is_construct(parent_op(op)) &&
         !has_quirk(op_context(op), QUIRK_FUNC_NESTED) &&
         has_trait(ancestor_with(op, FUNCTION | SYMBOL_TABLE), SYMBOL_TABLE);
}

static Legality legality(const Conversion *base, Op *op, Str *why) {
  const SpirvConversion *self = (const SpirvConversion *)base;
  DialectId dialect = op_dialect(op);
  if (dialect == DIALECT_SPIRV && lacks_function(op)) {
    if (why) *why = str("it is outside a function");
    return ILLEGAL;
  }
  if (dialect == DIALECT_SPIRV)
    return self->lowering->ignores_target || target_allows_op(self->target, op, why) ? LEGAL
                                                                                     : ILLEGAL;
  if (op->kind == BUILTIN_CAST && self->lowering->keeps_casts) return LEGAL;
  if (op->kind == FUNC_RETURN && op_is(parent_op(op), SPIRV_FUNC) &&
      !has_quirk(op_context(op), QUIRK_CONVERSION_LEFTOVERS))
    return ILLEGAL;
  return self->lowering->illegal_dialects & DIALECT_BIT(dialect) ? ILLEGAL : LEGALITY_UNKNOWN;
}

static Conversion *copy_conversion(const Conversion *base, Context *ctx) {
  SpirvConversion *copy = arena_copy(&ctx->arena, base, sizeof *copy);
  copy->target = target_for(copy->target->env);
  copy->base.types = &converter_for(copy->target, ((SpirvConverter *)base->types)->options)->base;
  return &copy->base;
}

static bool holds_other_dialects(Op *module) {
  FOR_EACH_NESTED_OP (op, module)
    if (op_dialect(op) != DIALECT_SPIRV) return true;
  return false;
}

static void mark_unfinished(Op *module) {
  Context *ctx = op_context(module);
  const Attr *own = dict_with(ctx, op_all_attrs(module), str("sym_name"), NULL);
  const Attr *attrs = dict_with(ctx, NULL, str(UNFINISHED_MODULE_NAME), own);
  attrs = dict_with(ctx, attrs, str(IR_VERSION_NAME), attr_int(ctx->i64, IR_FORMAT_VERSION));
  attrs = dict_with(ctx, attrs, str(TARGET_ENV_NAME), dict_get(op_attrs(module), TARGET_ENV_NAME));
  Rewriter rw = {ctx, before_op(module), module->loc};
  Op *plain =
      build_op(&rw, BUILTIN_MODULE, .props = ATTRS(prop(module, MODULE_NAME)), .attrs = attrs);
  region_take(op_region(plain, 0), op_region(module, 0));
  op_erase(module);
}

bool lower_to_spirv(PassRun *run, const Lowering *lowering, Op *root) {
  Target *target = lowering->target ? lowering->target : target_of(root);
  SpirvConversion conversion = {
      {&converter_for(target, type_options(run))->base,
       lowering->patterns ? lowering->patterns : pass_patterns(run), legality, lowering->full,
       lowering->data, lowering->data ? NULL : copy_conversion, .takes_user_patterns = true},
      lowering,
      target};
  Op *around = parent_op(root) ? parent_op(root) : root;
  if (!apply_conversion(run, &conversion.base, &root, 1)) return false;
  if (!steps_exhausted(run->steps)) return lowering->full || check_leftovers(run, root);
  for (Op *op = first_in_postorder(around), *next; op != around; op = next) {
    next = next_in_postorder(op, around);
    if (op->kind == SPIRV_MODULE && holds_other_dialects(op)) mark_unfinished(op);
  }
  return true;
}

bool lower_by_patterns(PassRun *run, Op *root) { return lower_to_spirv(run, &(Lowering){0}, root); }

bool lower_keeping_casts(PassRun *run, Op *root) {
  return lower_to_spirv(run, &(Lowering){.keeps_casts = true}, root);
}

bool lower_one_to_one(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = converted(rw, result_type(op, 0));
  return type &&
         replace(rw, op, build_value(rw, rw->pattern->to, type, (Values){in, op->noperands}));
}
