#include "prove/forms.h"

#include "dialect/arith/arith.h"
#include "dialect/spirv/spirv.h"
#include "exec/scalar.h"
#include "ir/verify.h"

bool is_scalar_op(const OpInfo *info, DialectId dialect) {
  return (info->scalar || str_is(str(info->name), "spirv.Bitcast")) &&
         (dialect == DIALECT_ARITH || dialect == DIALECT_INDEX || dialect == DIALECT_MATH ||
          dialect == DIALECT_SPIRV);
}

Op *create_form(Context *ctx, const Form *form, Values operands) {
  return op_create(ctx, &(OpState){form->kind, .operands = operands, .types = form->results,
                                   .props = form->props});
}

typedef struct Search {
  const OpSpec *spec;
  Arena *arena;
  Types types;
  const Type *operands[MAX_LANE_OPERANDS], *results[MAX_LANE_RESULTS];
  const Attr *props[MAX_PROPS];
  Forms found;
} Search;

static bool admits(const Group *group, const Type *type) {
  return group->only
             ? type == group->only
             : !group->constraint || !group->constraint->holds || group->constraint->holds(type);
}

static bool keep_if_valid(Search *search) {
  const OpSpec *spec = search->spec;
  Context *ctx = spec->ctx;
  Form form = {spec->kind,
               {search->operands, spec->operands.len},
               {search->results, spec->results.len},
               {search->props, spec->prop_count}};
  Value *operands[MAX_LANE_OPERANDS];
  for (size_t i = 0; i < form.operands.len; i++)
    operands[i] = argument_create(NULL, search->operands[i], 0, 0);
  Op *op = create_form(ctx, &form, (Values){operands, form.operands.len});
  bool is_valid = verify_declared(op) && verify_declared_regions(op);
  ctx->diagnostics.len = 0;
  if (!is_valid) return false;
  form.operands.data = arena_copy(search->arena, search->operands, sizeof search->operands);
  form.results.data = arena_copy(search->arena, search->results, sizeof search->results);
  form.props.data = arena_copy(search->arena, search->props, sizeof search->props);
  vec_push(search->arena, &search->found, form);
  return true;
}

/* The others change nothing that can be seen in one op. */
static bool is_worth_trying(const EnumDef *def, uint32_t value) {
  return def != &arith_fastmath || value == 0 || value == FASTMATH_NNAN || value == FASTMATH_NINF ||
         value == FASTMATH_FAST;
}

/* False as soon as one choice does not verify, since the types are at fault then. */
static bool choose_props(Search *search, uint32_t index) {
  if (index == search->spec->prop_count) return keep_if_valid(search);
  const Prop *declared = &search->spec->props[index];
  const EnumDef *def = declared->constraint ? declared->constraint->enumeration : NULL;
  bool may_be_absent = !def || (declared->optional && !declared->default_value && !def->separator);
  search->props[index] = NULL;
  if (may_be_absent && !choose_props(search, index + 1)) return false;
  search->props[index] = search->spec->ctx->unit;
  if (!def) return !prop_accepts(declared, search->props[index]) || choose_props(search, index + 1);
  for (size_t i = 0; i < def->count; i++) {
    search->props[index] = attr_enum(search->spec->ctx, def, def->cases[i].value);
    if (is_worth_trying(def, def->cases[i].value) && !choose_props(search, index + 1)) return false;
  }
  return true;
}

/* A second result is like the first, or a boolean. A struct holds two of the first operand. */
static void choose_results(Search *search) {
  const OpSpec *spec = search->spec;
  const Type *first = search->operands[0];
  for (size_t i = 0; i < search->types.len + (first != NULL); i++) {
    const Type *type =
        i < search->types.len ? search->types.data[i] : type_struct(spec->ctx, TYPES(first, first));
    if (!admits(&spec->results.data[0], type) || (spec->traits & SAME_TYPE && type != first))
      continue;
    search->results[0] = search->results[1] = type;
    if (choose_props(search, 0) || spec->results.len == 1) continue;
    search->results[1] = spec->ctx->i1;
    choose_props(search, 0);
  }
}

/* The operands before `change` have the type `first`, and the others `second`. */
static void choose_operands(Search *search, const Type *first, const Type *second,
                            uint32_t change) {
  for (uint32_t i = 0; i < search->spec->operands.len; i++) {
    search->operands[i] = i < change ? first : second;
    if (!admits(&search->spec->operands.data[i], search->operands[i])) return;
  }
  choose_results(search);
}

Forms forms_of(Context *ctx, Arena *arena, OpKind kind, Types types) {
  Search search = {spec_of(ctx, kind), arena, types};
  uint32_t count = search.spec->operands.len;
  bool may_differ = !(search.spec->traits & (SAME_TYPE | SAME_OPERAND_TYPES));
  for (size_t i = 0; i < (count ? types.len : 1); i++) {
    ArenaMark mark = arena_mark(&ctx->scratch);
    choose_operands(&search, types.data[i], NULL, count);
    for (size_t k = 0; may_differ && k < types.len; k++)
      for (uint32_t change = 1; k != i && change < count; change++)
        choose_operands(&search, types.data[i], types.data[k], change);
    arena_release(&ctx->scratch, mark);
  }
  context_drop_ir(ctx);
  return search.found;
}
