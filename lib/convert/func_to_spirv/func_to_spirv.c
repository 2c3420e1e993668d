#include "convert/func_to_spirv/func_to_spirv.h"

#include "dialect/func/func.h"
#include "dialect/spirv/composite.h"
#include "ir/dominance.h"
#include "quirks/quirks.h"

/* A SPIR-V function has at most one result, so several travel as a struct. */
static bool convert_results(Rewriter *rw, Types results, Types *packed) {
  if (results.len > 1 && has_quirk(rw->ctx, QUIRK_FUNC_SEVERAL_RESULTS))
    return decline(rw, "there are several results");
  if (!converted_types(rw, results, packed)) return false;
  if (packed->len <= 1) return true;
  const Type *whole = type_struct(rw->ctx, *packed);
  *packed = (Types){arena_copy(&rw->ctx->scratch, &whole, sizeof(Type *)), 1};
  return true;
}

/* The driver passes over unreachable blocks, but no func.return may stay in a spirv.func. */
static void end_unreachable_blocks(Rewriter *rw, Region *body) {
  if (body->first == body->last || has_quirk(rw->ctx, QUIRK_FUNC_UNREACHABLE_RETURN)) return;
  Blocks reached = depth_first_blocks(&rw->ctx->scratch, body);
  Map is_reached = {&rw->ctx->scratch};
  for (size_t i = 0; i < reached.len; i++) map_put(&is_reached, reached.data[i], body);
  Cursor cursor = rw->cursor;
  FOR_EACH_BLOCK (block, body) {
    Op *last = block->last;
    if (map_get(&is_reached, block) || !op_is(last, FUNC_RETURN)) continue;
    rw->cursor = before_op(last);
    build_op(rw, SPIRV_UNREACHABLE);
    erase(rw, last);
  }
  rw->cursor = cursor;
}

Op *lower_function(Rewriter *rw, Op *function) {
  Types inputs, results;
  if (!converted_types(rw, function_inputs(function_type(function)), &inputs) ||
      !convert_results(rw, function_results(function_type(function)), &results))
    return NULL;
  Op *lowered =
      spirv_func(rw, prop(function, FUNCTION_NAME), type_function(rw->ctx, inputs, results));
  move_blocks(rw, op_region(function, 0), op_region(lowered, 0), NULL);
  end_unreachable_blocks(rw, op_region(lowered, 0));
  return convert_region_types(rw, op_region(lowered, 0), NULL) ? lowered : NULL;
}

void copy_function_attrs(Op *from, Op *to, const char *skipped) {
  const Attr *attrs = op_all_attrs(from);
  for (size_t i = 0; i < dict_size(attrs); i++) {
    NamedAttr attr = dict_entry(attrs, i);
    Str name = attr.name->bytes;
    if (!str_in_list(name, "function_type sym_name") && !str_in_list(name, skipped))
      op_set_attr(to, name, attr.value);
  }
}

void decorate_physical_arguments(Op *function) {
  Context *ctx = op_context(function);
  Types inputs = function_inputs(function_type(function));
  bool has_physical = false;
  for (size_t i = 0; i < inputs.len; i++) has_physical |= needs_aliasing_decoration(inputs.data[i]);
  if (!has_physical || has_quirk(ctx, QUIRK_FUNC_PHYSICAL_ARGUMENT)) return;
  const Attr **dicts = ARENA_NEW(&ctx->scratch, const Attr *, inputs.len);
  for (size_t i = 0; i < inputs.len; i++) {
    dicts[i] = signature_attrs(prop(function, FUNCTION_ARG_ATTRS), i);
    if (!needs_aliasing_decoration(inputs.data[i]) || dict_get(dicts[i], DECORATION_NAME)) continue;
    SpvDecoration aliased =
        is_pointer(pointee_of(inputs.data[i])) ? SpvDecorationAliasedPointer : SpvDecorationAliased;
    dicts[i] = dict_with(ctx, dicts[i], str(DECORATION_NAME),
                         attr_enum(ctx, &spirv_decoration_enum, aliased));
  }
  op_set_prop(function, FUNCTION_ARG_ATTRS, signature_attr_list(ctx, (Attrs){dicts, inputs.len}));
}

static bool lower_func(Rewriter *rw, Op *op, Value *const *in) {
  if (!has_quirk(rw->ctx, QUIRK_FUNC_NESTED) && parent_op(op) &&
      !has_trait(parent_op(op), SYMBOL_TABLE))
    return decline(rw, "it is not directly in a module");
  Op *lowered = lower_function(rw, op);
  if (!lowered) return false;
  copy_function_attrs(op, lowered, function_results(function_type(op)).len > 1 ? "res_attrs" : "");
  decorate_physical_arguments(lowered);
  return erase(rw, op);
}

bool lower_return(Rewriter *rw, Op *op, Value *const *in) {
  Values values = {in, op->noperands};
  Types packed;
  bool keeps_types = !values.len || (values.len == 1 && in[0]->type == operand_type(op, 0));
  if (!keeps_types && !has_quirk(rw->ctx, QUIRK_FUNC_UNCONVERTED_RETURN) &&
      !op_is(parent_op(op), SPIRV_FUNC))
    return decline(rw, "its function was not converted");
  if (!convert_results(rw, operand_types(op), &packed)) return false;
  if (!values.len) {
    build_op(rw, SPIRV_RETURN);
  } else {
    Value *value = values.len == 1
                       ? in[0]
                       : build_value(rw, SPIRV_COMPOSITE_CONSTRUCT, packed.data[0], values);
    build_op(rw, SPIRV_RETURN_VALUE, .operands = VALUES(value));
  }
  return erase(rw, op);
}

static bool lower_call(Rewriter *rw, Op *op, Value *const *in) {
  Types packed;
  if (!convert_results(rw, result_types(op), &packed)) return false;
  Op *call = build_op(rw, SPIRV_FUNCTION_CALL, .operands = {in, op->noperands}, .types = packed);
  copy_function_attrs(op, call, op->nresults > 1 ? "res_attrs" : "");
  if (op->nresults <= 1) return replace_with_op(rw, op, call);
  Value **parts = new_values(rw, op->nresults);
  for (uint32_t i = 0; i < op->nresults; i++)
    parts[i] = spirv_extract(rw, result(call, 0), INTS(i));
  return replace_all(rw, op, (Values){parts, op->nresults});
}

static const Pattern function_rows[] = {PATTERN("func-func", FUNC_FUNC, lower_func), {0}};
static const Pattern rows[] = {
    PATTERN("func-return", FUNC_RETURN, lower_return),
    PATTERN("func-call", FUNC_CALL, lower_call),
    {0},
};
const PatternSet function_to_spirv = {function_rows}, func_to_spirv = {rows};

const Pass convert_func_to_spirv_pass = {"convert-func-to-spirv",
                                         "Convert functions, calls and returns to SPIR-V",
                                         lower_by_patterns,
                                         .has_steps = true,
                                         PASS_OPTIONS(EMULATION_OPTIONS),
                                         PATTERN_SETS(&function_to_spirv, &func_to_spirv)};
