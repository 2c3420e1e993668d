/* One pattern or meaning for several types. */
#include "ir/dense.h"
#include "ir/function.h"
#include "ir/verify.h"
#include "patterns/parts.h"

enum { MAX_INSTANCES = 1024 };

/* Each of `from` becomes the same of `to`; then each scalar gets `lanes`, unless that is 0. */
typedef struct Choice {
  Attrs from, to;
  int64_t lanes;
} Choice;

static const Type *chosen_scalar(const Choice *choice, const Type *type) {
  for (size_t i = 0; i < choice->from.len; i++)
    if (choice->from.data[i]->type == type) return choice->to.data[i]->type;
  return type;
}

static const Type *chosen_type(const Choice *choice, const Type *type) {
  if (is_shaped(type)) return with_element(type, chosen_scalar(choice, type->element));
  if (is_complex(type)) return type_complex(chosen_scalar(choice, type->element));
  if (!is_int_index_or_float(type)) return type;
  type = chosen_scalar(choice, type);
  return choice->lanes ? type_vector_of(choice->lanes, type) : type;
}

static const Type *chosen_signature(const Choice *choice, const Type *type) {
  const Type **all = ARENA_NEW(&type->ctx->scratch, const Type *, type->types.len + 1);
  for (size_t i = 0; i < type->types.len; i++) all[i] = chosen_type(choice, type->types.data[i]);
  size_t inputs = function_inputs(type).len;
  return type_function(type->ctx, (Types){all, inputs},
                       (Types){all + inputs, type->types.len - inputs});
}

/* The same number in another scalar type; NULL if that cannot hold it. */
static const Attr *same_number(const Attr *number, const Type *type) {
  if (number->type == type) return number;
  if (is_float_attr(number) && is_float(type)) {
    bool inexact = false;
    Float value = float_convert(attr_float_value(number), float_format_of(type), ROUND_NEAREST_EVEN,
                                &inexact);
    return inexact ? NULL : attr_float(type, value);
  }
  if (!is_int_attr(number) || !is_int_or_index(type)) return NULL;
  BigInt value = attr_big_value(number);
  bool is_negative = !is_unsigned(number->type) && big_is_negative(value);
  if ((is_negative ? big_signed_bits(value) : big_unsigned_bits(value)) > type->width) return NULL;
  return attr_big(type, (is_negative ? big_sign_extend : big_zero_extend)(&type->ctx->scratch,
                                                                          value, type->width));
}

static const Attr *same_constant(const Attr *value, const Type *type) {
  if (is_number_attr(value)) {
    const Attr *number = same_number(value, element_or_self(type));
    return number ? attr_splat_like(type, number) : NULL;
  }
  if (!is_dense(value) || value->type == type) return value;
  AttrVec elements = {0};
  for (int64_t i = 0; i < dense_stored_count(value); i++) {
    vec_push(&type->ctx->scratch, &elements, same_number(dense_element(value, i), type->element));
    if (!vec_last(&elements)) return NULL;
  }
  return dense_from_attrs(type, AS(Attrs, elements));
}

static bool apply_choice(const Choice *choice, Op *op) {
  for (uint32_t i = 0; i < op->nresults; i++)
    value_set_type(result(op, i), chosen_type(choice, result_type(op, i)));
  for (uint32_t i = 0; i < op->nregions; i++)
    FOR_EACH_BLOCK (block, op_region(op, i))
      for (uint32_t k = 0; k < block->arguments.len; k++)
        value_set_type(argument(block, k), chosen_type(choice, argument(block, k)->type));
  if (has_trait(op, FUNCTION))
    op_set_prop(op, FUNCTION_TYPE, attr_type(chosen_signature(choice, function_type(op))));
  if (!has_trait(op, CONSTANT) || !prop(op, CONSTANT_VALUE)) return true;
  const Attr *value = same_constant(prop(op, CONSTANT_VALUE), result_type(op, 0));
  if (!value)
    return error_at(op_context(op), op->loc, "the constant {} has no exact value as {}",
                    prop(op, CONSTANT_VALUE), result_type(op, 0));
  op_set_prop(op, CONSTANT_VALUE, value);
  return true;
}

static bool add_instance(Op *original, const Choice *choice, OpVec *instances) {
  Context *ctx = op_context(original);
  Op *copy = op_clone(original, &(Map){&ctx->scratch});
  vec_push(&ctx->scratch, instances, copy);
  if (choice->from.data == choice->to.data && !choice->lanes) return true;
  bool ok = true;
  FOR_EACH_NESTED_OP (op, copy) ok = ok && apply_choice(choice, op);
  if (ok && verify(copy)) return true;
  add_note(ctx, original->loc, "in the copy for");
  for (size_t i = 0; i < choice->to.len; i++) add_text(ctx, " {}", choice->to.data[i]->type);
  return choice->lanes && add_text(ctx, " {} lanes", choice->lanes);
}

/* An item of the list of types is one type, or a list of them. */
static Attrs types_in(const Attr *const *item) {
  return attr_is(*item, ATTR_ARRAY) ? (*item)->attrs : (Attrs){item, 1};
}

static bool is_list_of_types(const Attr *list) {
  if (!attr_is(list, ATTR_ARRAY) || !list->attrs.len) return false;
  for (size_t i = 0; i < list->attrs.len; i++) {
    Attrs types = types_in(&list->attrs.data[i]);
    if (types.len != types_in(list->attrs.data).len) return false;
    for (size_t k = 0; k < types.len; k++)
      if (!attr_is(types.data[k], ATTR_TYPE) || !is_int_index_or_float(types.data[k]->type))
        return false;
  }
  return true;
}

static bool is_list_of_lanes(const Attr *list) {
  if (!attr_is(list, ATTR_ARRAY)) return false;
  for (size_t i = 0; i < list->attrs.len; i++)
    if (!is_int_attr(list->attrs.data[i]) || list->attrs.data[i]->value < 1) return false;
  return true;
}

static bool mentions(Op *original, const Type *type) {
  FOR_EACH_NESTED_OP (op, original) {
    for (uint32_t i = 0; i < op->noperands; i++)
      if (scalar_of(element_or_self(operand_type(op, i))) == type) return true;
  }
  return false;
}

static bool check_lists(Op *op, const Attr *types, const Attr *lanes) {
  Context *ctx = op_context(op);
  for (size_t i = 0; i < dict_size(op_attrs(op)); i++) {
    Str name = dict_entry(op_attrs(op), i).name->bytes;
    if (str_starts_with(name, "pattern.") && !str_in_list(name, TYPES_ATTR " " LANES_ATTR))
      return error_at(ctx, op->loc, "'{}' is neither " TYPES_ATTR " nor " LANES_ATTR, name);
  }
  if (types && !is_list_of_types(types))
    return error_at(ctx, op->loc,
                    TYPES_ATTR " takes scalar types, as in [i32, i64] or [[i32, i64], [i8, i16]]");
  if (lanes && !is_list_of_lanes(lanes))
    return error_at(ctx, op->loc, LANES_ATTR " takes positive numbers, as in [2, 3, 4]");
  Attrs written = types ? types_in(types->attrs.data) : (Attrs){0};
  for (size_t i = 0; i < written.len; i++)
    if (!mentions(op, written.data[i]->type))
      return error_at(ctx, op->loc, TYPES_ATTR " must start with what the functions use, not {}",
                      written.data[i]->type);
  return (types ? types->attrs.len : 1) * (lanes ? lanes->attrs.len + 1 : 1) <= MAX_INSTANCES ||
         error_at(ctx, op->loc, "there are more than {} choices of types", MAX_INSTANCES);
}

bool make_instances(Op *original, OpVec *instances) {
  const Attr *types = dict_get(op_attrs(original), TYPES_ATTR),
             *lanes = dict_get(op_attrs(original), LANES_ATTR);
  if (!check_lists(original, types, lanes)) return false;
  for (size_t i = 0; i < (types ? types->attrs.len : 1); i++) {
    Choice choice = {0};
    if (types) choice = (Choice){types_in(types->attrs.data), types_in(&types->attrs.data[i])};
    for (size_t k = 0; k <= (lanes ? lanes->attrs.len : 0); k++) {
      choice.lanes = k ? lanes->attrs.data[k - 1]->value : 0;
      if (!add_instance(original, &choice, instances)) return false;
    }
  }
  return true;
}
