#include "dialect/gpu/eval.h"
#include "dialect/gpu/hooks.h"
#include "text/parser.h"

Attributions gpu_attributions(const Op *op) {
  size_t first =
      op->kind == GPU_FUNC ? function_inputs(function_type(op)).len : gpu_launch_index_count(op);
  Values all = DROP(Values, op_body(op, 0)->arguments, first);
  size_t shared = (size_t)gpu_workgroup_count(op);
  return (Attributions){{all.data, shared}, DROP(Values, all, shared)};
}

static void name_index(Op *op, unsigned index, Buffer *name) {
  put_str(name, str_drop(op_name(op), strlen("gpu.")));
  put_char(name, '_');
  put_char(name, (char)('x' + enum_value(prop(op, ID_DIMENSION))));
}

static bool is_number(const Type *type) { return is_signless(type) || is_float(type); }
static bool is_unranked_memref(const Type *type) { return type->kind == TYPE_UNRANKED_MEMREF; }
static bool is_lanes(const Type *type) {
  return is_number(is_vector(type) && rank_of(type) == 1 && !is_scalable(type) ? type->element
                                                                               : type);
}
static bool is_launch_size(const Type *type) {
  return is_index(type) || type == type->ctx->i32 || type == type->ctx->i64;
}

static bool is_matrix_float(const Type *type) {
  return type == type->ctx->f16 || type == type->ctx->f32 || type == type->ctx->f64;
}
static bool is_factor(const Type *type) {
  return is_matrix_float(type) || (is_integer(type) && !is_signless(type) && type->width == 8);
}
static bool is_sum(const Type *type) { return is_matrix_float(type) || type == type->ctx->i32; }
bool is_matrix_element(const Type *type) { return is_factor(type) || is_sum(type); }
static bool is_filler(const Type *type) {
  return is_matrix_element(type) && type != type->ctx->f64;
}
static bool is_factor_matrix(const Type *type) {
  return is_mma_matrix(type) && is_factor(type->element);
}
static bool is_sum_matrix(const Type *type) { return is_mma_matrix(type) && is_sum(type->element); }

static bool is_matrix_memref(const Type *type) {
  if (!is_memref(type)) return false;
  const Type *element = type->element;
  if (is_vector(element) && rank_of(element) == 1) element = element->element;
  return is_sum(element) || element == type->ctx->i8;
}

#define BYTES "8-bit signed integer or 8-bit unsigned integer or "
#define WORD "32-bit signless integer or "
#define FLOATS "16-bit float or 32-bit float or 64-bit float"
#define STORED "8-bit signless integer or " WORD FLOATS
#define MATRIX_CLASS .class_name = "", .is_class = is_mma_matrix

static const TypeConstraint type_constraints[] = {
    {"token", "async token type", .only = "!gpu.async.token"},
    {"number", "Integer or Float", is_number},
    {"lanes", "Integer or Float or fixed-length vector of Integer or Float values of ranks 1",
     is_lanes},
    {"printable", "integer or index or floating-point", is_int_index_or_float},
    {"launch_size", "index or 32-bit signless integer or 64-bit signless integer", is_launch_size},
    {"unranked_memref", "unranked.memref of any type values", is_unranked_memref, NULL,
     "builtin.unranked_memref", is_unranked_memref},
    {"matrix", "MMAMatrix type", is_mma_matrix},
    {"stored_matrix", "gpu.mma_matrix of " BYTES WORD FLOATS " values", is_mma_matrix,
     MATRIX_CLASS},
    {"factor_matrix", "gpu.mma_matrix of " BYTES FLOATS " values", is_factor_matrix, MATRIX_CLASS},
    {"sum_matrix", "gpu.mma_matrix of " WORD FLOATS " values", is_sum_matrix, MATRIX_CLASS},
    {"matrix_filler", BYTES WORD "16-bit float or 32-bit float", is_filler},
    {"matrix_memref", "memref of " STORED " or vector of " STORED " values of ranks 1 values",
     is_matrix_memref, MEMREF_CLASS},
    BYTE_BUFFER_CONSTRAINT,
    {0},
};

static bool is_object(const Attr *attr) { return attr->kind == ATTR_GPU_OBJECT; }
static bool is_list_of(const Attr *list, bool (*holds)(const Attr *attr)) {
  for (size_t i = 0; i < list->attrs.len; i++)
    if (!holds(list->attrs.data[i])) return false;
  return list->attrs.len > 0;
}
static bool are_targets(const Attr *attr) { return is_list_of(attr, is_gpu_target); }
static bool are_objects(const Attr *attr) { return is_list_of(attr, is_object); }
static bool is_handler(const Attr *attr) { return attr->kind == ATTR_GPU_SELECT_OBJECT; }
static bool has_three(const Attr *attr) { return attr->ints.len == 3; }
static bool is_natural(const Attr *attr) { return attr->value >= 0; }
static bool holds_power_of_two(const Attr *attr) { return is_power_of_two((uint32_t)attr->value); }

static const AttrConstraint attr_constraints[] = {
    {"dimension", "a dimension, either 'x', 'y', or 'z'", .enumeration = &gpu_dimension},
    {"reduction", "built-in reduction operations supported by gpu.allreduce.",
     .enumeration = &gpu_reduction},
    {"shuffle_mode", "Indexing modes supported by gpu.shuffle.", .enumeration = &gpu_shuffle_mode},
    {"broadcast", "a lane to broadcast from", .enumeration = &gpu_broadcast},
    {"elementwise", "elementwise operation to apply to mma matrix",
     .enumeration = &gpu_elementwise},
    {"targets", "array of GPU target attributes with at least 1 elements", are_targets,
     STORED_AS(ATTR_ARRAY)},
    {"objects", "an array of GPU object attributes with at least 1 elements", are_objects,
     STORED_AS(ATTR_ARRAY)},
    {"handler", "any attribute with the `OffloadingTranslationAttrTrait` trait.", is_handler,
     .parse = parse_attr},
    {"sizes", "i32 dense array attribute with 3 elements (if present)", has_three,
     STORED_AS(ATTR_DENSE_ARRAY), "i32"},
    {"natural_i32", "32-bit signless integer attribute whose minimum value is 0", is_natural,
     STORED_AS(ATTR_INTEGER), "i32"},
    {"power_of_two_i32", "32-bit signless integer attribute whose value is a power of two > 0",
     holds_power_of_two, STORED_AS(ATTR_INTEGER), "i32"},
    {0},
};

static const OpInfo ops[] = {
#define OP OP_INFO
#include "dialect/gpu/ops.def"
#undef OP
};

const Dialect gpu_dialect = {
    DIALECT_GPU,
    "gpu",
    ops,
    COUNT_OF(ops),
    .type_constraints = type_constraints,
    .attr_constraints = attr_constraints,
    .syntax_hooks = gpu_syntax_hooks,
    .enums = gpu_enums,
    .parse_type = gpu_parse_type,
    .print_type = gpu_print_type,
    .parse_attr = gpu_parse_attr,
    .print_attr = gpu_print_attr,
    .verify_attr = gpu_verify_attr,
    .canonicalizers = &gpu_canonicalizers,
    .is_for_device = true,
    .describe_type = gpu_value_layout,
    EVALUATORS(gpu_evaluators),
    .is_partial = true,
};
