#include "run/specialize.h"

#include "dialect/spirv/spirv.h"
#include "ir/diagnostic.h"
#include "ir/symbol.h"
#include "ir/verify.h"
#include "run/data/data.h"

static const Attr *spec_id_of(const Op *op) {
  const Attr *id = op->kind == SPIRV_SPEC_CONSTANT ? dict_get(op_attrs(op), "spec_id") : NULL;
  return is_int_attr(id) ? id : NULL;
}

static bool refuse_id(Op *top, int64_t id) {
  enum { MAX_LISTED = 20 };
  Context *ctx = op_context(top);
  error_at(ctx, top->loc, "no specialization constant has the id {}", id);
  size_t listed = 0;
  FOR_EACH_NESTED_OP (op, top)
    if (spec_id_of(op) && listed++ < MAX_LISTED)
      add_text(ctx, "{}{} (@{})", listed > 1 ? ", " : "; the ids are: ", spec_id_of(op)->value,
               symbol_name(op)->bytes);
  return false;
}

static bool apply_setting(ValueLayouts *layouts, Op *top, Str setting) {
  Context *ctx = layouts->ctx;
  Str text = setting, problem;
  int64_t id;
  if (!str_to_int(str_split(&text, '='), &id) || !text.len)
    return error_at(ctx, top->loc, "--spec takes ID=VALUE, such as 0=64, not '{}'", setting);
  bool is_found = false;
  FOR_EACH_NESTED_OP (op, top) {
    if (!spec_id_of(op) || (uint32_t)spec_id_of(op)->value != id) continue;
    const Attr *value = read_constant(layouts, spec_constant_type(op), text, &problem);
    if (!value) return error_at(ctx, op->loc, "--spec {}: {}", id, problem);
    op_set_prop(op, SPEC_CONSTANT_DEFAULT, value);
    is_found = true;
  }
  return is_found || refuse_id(top, id);
}

/* An array's type holds the default of the constant that sets its length. */
typedef struct Resizer {
  Replacer replacer;
  Op *module;
  Map structs; /* the identified ones that were seen */
  bool failed;
} Resizer;

static const Type *resize_array(Resizer *resizer, const Type *array) {
  Op *constant = lookup_symbol_in(resizer->module, array_length_symbol(array));
  const Attr *length = spec_constant_default(constant);
  if (is_int_attr(length) && length->value > 0 && length->value <= INT32_MAX)
    return type_specialized_array(array->element, (uint32_t)length->value, array_stride(array),
                                  array_length_symbol(array));
  if (!resizer->failed)
    error_at(array->ctx, (constant ? constant : resizer->module)->loc,
             "with these values, the length {} of an array is not a positive number",
             array_length_symbol(array));
  resizer->failed = true;
  return array;
}

/* The body of an identified struct is fixed, so another body needs another name. */
static const Type *resize_struct(Resizer *resizer, const Type *type) {
  if (map_get(&resizer->structs, type)) return type;
  map_put(&resizer->structs, type, type);
  const Type *body = replace_in_type(&resizer->replacer, struct_body(type)), *renamed = type;
  for (unsigned number = 0; !set_struct_body(renamed, body); number++)
    renamed = type_identified_struct(
        attr_string(type->ctx, format_text(type->ctx, "{}_{}", struct_name(type)->bytes, number)));
  return renamed;
}

static const Type *resize_type(const Type *type, void *data) {
  if (is_array(type) && array_length_symbol(type)) return resize_array(data, type);
  return is_struct(type) && struct_name(type) ? resize_struct(data, type) : type;
}

static void resize_values(Replacer *replacer, Values values) {
  for (size_t i = 0; i < values.len; i++)
    value_set_type(values.data[i], replace_in_type(replacer, values.data[i]->type));
}

static bool resize_arrays(Op *module) {
  Arena *scratch = &op_context(module)->scratch;
  Resizer resizer = {{resize_type, .data = &resizer, .done = {scratch}}, module, {scratch}};
  FOR_EACH_NESTED_OP (op, module) {
    resize_values(&resizer.replacer, results_of(op));
    for (unsigned i = 0; i < op_spec(op)->prop_count; i++)
      if (prop(op, i)) op_set_prop(op, i, replace_in_attr(&resizer.replacer, prop(op, i)));
    for (uint32_t i = 0; i < op->nregions; i++)
      FOR_EACH_BLOCK (block, op_region(op, i))
        resize_values(&resizer.replacer, arguments_of(block));
  }
  return !resizer.failed;
}

bool specialize(Op *top, StrVec settings) {
  if (!settings.len) return true;
  ValueLayouts layouts = {op_context(top), 64};
  bool ok = true;
  for (uint32_t i = 0; ok && i < settings.len; i++)
    ok = apply_setting(&layouts, top, settings.data[i]);
  layouts_destroy(&layouts);
  FOR_EACH_NESTED_OP (op, top)
    if (ok && op->kind == SPIRV_MODULE) ok = resize_arrays(op);
  return ok && verify(top);
}
