/* Constants. A specialization constant becomes its default value wherever it is used. */
#include "convert/spirv_to_llvm/patterns.h"
#include "ir/dense.h"
#include "ir/symbol.h"

/* A vector's own type; for nested arrays, the tensor or vector that LLVM's constants use. NULL if
 * the type holds a struct or a pointer. */
static const Type *dense_type_for(const Type *type) {
  IntVec shape = {0};
  const Type *inner = type;
  for (; is_llvm_array(inner); inner = inner->element)
    vec_push(&type->ctx->scratch, &shape, llvm_part_count(inner));
  if (is_int_or_float(inner)) return type_tensor(AS(Ints, shape), inner, NULL);
  if (!is_vector(inner) || shape_product(AS(Ints, shape)) == 0) return NULL;
  vec_push(&type->ctx->scratch, &shape, element_count(inner));
  return type_vector(AS(Ints, shape), inner->element);
}

static const Attr *as_signless(const Attr *scalar, const Type *type) {
  if (is_int_attr(scalar) && is_integer(type)) return attr_big(type, attr_big_value(scalar));
  return is_float_attr(scalar) && scalar->type == type ? scalar : NULL;
}

static const Attr *as_dense(const Attr *value, const Type *type) {
  const Type *dense = dense_type_for(type);
  if (!dense) return NULL;
  const Attr *lane = scalar_or_splat(value);
  if (lane) {
    lane = as_signless(lane, dense->element);
    return lane ? dense_splat(dense, lane) : NULL;
  }
  const Type *element = is_dense(value) ? value->type->element : NULL;
  bool fits = element && element->kind == dense->element->kind &&
              element->width == dense->element->width && dense_count(value) == element_count(dense);
  return fits ? dense_reshape(value, dense) : NULL;
}

static Value *build_literal(Rewriter *rw, const Attr *value, const Type *type);

static Value *build_from_list(Rewriter *rw, Attrs items, const Type *type) {
  if ((int64_t)items.len != llvm_part_count(type)) return NULL;
  ValueVec parts = {0};
  for (size_t i = 0; i < items.len; i++) {
    Value *part = build_literal(rw, items.data[i], llvm_part_type(type, (int64_t)i));
    if (!part) return NULL;
    vec_push(&rw->ctx->scratch, &parts, part);
  }
  return assemble(rw, type, AS(Values, parts));
}

/* NULL if the value does not fit the type, which is converted. */
static Value *build_literal(Rewriter *rw, const Attr *value, const Type *type) {
  if (is_llvm_pointer(type)) return NULL;
  bool is_scalar = is_int_or_float(type);
  if (value->kind == ATTR_ARRAY) return is_scalar ? NULL : build_from_list(rw, value->attrs, type);
  const Attr *literal = is_scalar ? as_signless(value, type) : as_dense(value, type);
  return literal ? build_constant(rw, LLVM_CONSTANT, type, literal) : NULL;
}

static bool replace_with_literal(Rewriter *rw, Op *op, Value *value) {
  return value ? replace(rw, op, value)
               : decline(rw, "LLVM has no such constant, or it repeats more than {} parts",
                         MAX_PARTS);
}

bool lower_constant_to_llvm(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = converted_result(rw, op);
  if (!type) return false;
  return replace_with_literal(rw, op, build_literal(rw, prop(op, CONSTANT_VALUE), type));
}

/* `part` in every place where its type occurs. */
static Value *replicate(Rewriter *rw, Value *part, const Type *type) {
  if (type == part->type) return part;
  if (is_int_or_float(type) || is_llvm_pointer(type) || llvm_part_count(type) > MAX_PARTS)
    return NULL;
  Value *whole = llvm_special(rw, LLVM_POISON, type), *inner = NULL;
  for (int64_t i = 0; i < llvm_part_count(type); i++) {
    if (!inner || inner->type != llvm_part_type(type, i))
      inner = replicate(rw, part, llvm_part_type(type, i));
    if (!inner) return NULL;
    whole = llvm_insert(rw, whole, inner, i);
  }
  return whole;
}

/* How deep in `type` a literal of this form lies: the type that it is a value of. */
static const Type *type_of_literal(Rewriter *rw, const Attr *value, const Type *type) {
  if (value->kind != ATTR_ARRAY) {
    const Type *own = attr_value_type(value);
    if (own && !is_tensor(own)) return convert_type(rw->types, own);
  }
  for (; type; type = type->element) {
    if (!is_llvm_array(type)) continue;
    bool fits = value->kind == ATTR_ARRAY ? (int64_t)value->attrs.len == llvm_part_count(type)
                                          : as_dense(value, type) != NULL;
    if (fits) return type;
  }
  return NULL;
}

static bool lower_replicated_constant(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = converted_result(rw, op);
  if (!type) return false;
  const Attr *value = prop(op, CONSTANT_VALUE);
  if (scalar_or_splat(value) && dense_type_for(type))
    return replace_with_literal(rw, op, build_literal(rw, value, type));
  const Type *first = llvm_part_count(type) ? llvm_part_type(type, 0) : NULL;
  const Type *part_type = type_of_literal(rw, value, first);
  Value *part = part_type ? build_literal(rw, value, part_type) : NULL;
  return replace_with_literal(rw, op, part ? replicate(rw, part, type) : NULL);
}

static Value *constituent(Rewriter *rw, Op *composite, const Attr *name, const Type *type) {
  return specialized_value(rw, lookup_symbol(parent_op(composite), name), type);
}

static Value *computed_vector(Rewriter *rw, Op *expression, const Type *type) {
  Value *whole = llvm_special(rw, LLVM_POISON, type);
  for (int64_t i = 0; i < llvm_part_count(type); i++) {
    const Attr *lane = spec_lane_default(expression, i);
    Value *part = lane ? build_literal(rw, lane, type->element) : NULL;
    if (!part) return NULL;
    whole = llvm_insert(rw, whole, part, i);
  }
  return whole;
}

/* Each level of the recursion goes one level into the type, so it ends. */
Value *specialized_value(Rewriter *rw, Op *definition, const Type *type) {
  const Attr *scalar = spec_constant_default(definition);
  if (scalar) return build_literal(rw, scalar, type);
  if ((!is_llvm_aggregate(type) && !is_vector(type)) || !llvm_part_count(type)) return NULL;
  if (op_is(definition, SPIRV_EXT_SPEC_CONSTANT_COMPOSITE_REPLICATE)) {
    const Attr *name = prop(definition, SPEC_COMPOSITE_CONSTITUENTS);
    Value *part = constituent(rw, definition, name, llvm_part_type(type, 0));
    return part ? replicate(rw, part, type) : NULL;
  }
  if (op_is(definition, SPIRV_SPEC_CONSTANT_EXPRESSION) && is_vector(type))
    return computed_vector(rw, definition, type);
  if (!op_is(definition, SPIRV_SPEC_CONSTANT_COMPOSITE)) return NULL;
  Attrs names = prop(definition, SPEC_COMPOSITE_CONSTITUENTS)->attrs;
  if ((int64_t)names.len != llvm_part_count(type)) return NULL;
  Value *whole = llvm_special(rw, LLVM_POISON, type);
  for (int64_t i = 0; i < llvm_part_count(type); i++) {
    Value *part = constituent(rw, definition, names.data[i], llvm_part_type(type, i));
    if (!part) return NULL;
    whole = llvm_insert(rw, whole, part, i);
  }
  return whole;
}

static bool lower_reference(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = converted_result(rw, op);
  return type &&
         replace_with_literal(
             rw, op, specialized_value(rw, lookup_symbol(op, prop(op, REFERENCED_SYMBOL)), type));
}

static bool lower_spec_operation(Rewriter *rw, Op *op, Value *const *in) {
  Op *wrapped = op_body(op, 0)->first;
  move_op(rw, wrapped, before_op(op));
  erase(rw, op_body(op, 0)->last);
  return replace_with_op(rw, op, wrapped);
}

static const Pattern rows[] = {
    LOWERING("constant", SPIRV_CONSTANT, lower_constant_to_llvm),
    LOWERING("undef", SPIRV_UNDEF, lower_directly, .to = LLVM_UNDEF),
    EXTRA_LOWERING("replicated-constant", SPIRV_EXT_CONSTANT_COMPOSITE_REPLICATE,
                   lower_replicated_constant),
    EXTRA_LOWERING("referenceof", SPIRV_REFERENCE_OF, lower_reference),
    EXTRA_LOWERING("spec-operation", SPIRV_SPEC_CONSTANT_OPERATION, lower_spec_operation),
    {0},
};

const PatternSet llvm_constant_patterns = {rows, llvm_quirks};
