/* The constraints and type rules that any dialect's declarations may name. The summaries are the
 * ones in MLIR's messages. */
#include "ir/dialect.h"

static bool anything(const Type *type) { return true; }
static bool is_signless_or_index(const Type *type) { return is_signless(type) || is_index(type); }

/* The element of a vector or tensor; any other type itself. */
static const Type *lane_of(const Type *type) {
  return is_vector(type) || is_any_tensor(type) ? type->element : type;
}

static bool is_bool_like(const Type *type) { return is_bool(lane_of(type)); }
static bool is_int_like(const Type *type) { return is_signless(lane_of(type)); }
static bool is_int_or_index_like(const Type *type) { return is_signless_or_index(lane_of(type)); }
static bool is_float_like(const Type *type) { return is_float(lane_of(type)); }
static bool is_nonzero_rank_vector(const Type *type) {
  return is_vector(type) && rank_of(type) > 0;
}
static bool is_static_memref(const Type *type) { return is_memref(type) && has_static_shape(type); }

const TypeConstraint common_type_constraints[] = {
    {"any", "any type", anything},
    {"index", "index", .only = "index"},
    {"i1", "1-bit signless integer", .only = "i1"},
    {"i8", "8-bit signless integer", .only = "i8"},
    {"i32", "32-bit signless integer", .only = "i32"},
    {"i64", "64-bit signless integer", .only = "i64"},
    {"f32", "32-bit float", .only = "f32"},
    {"integer", "integer", is_integer, NULL, "builtin.integer", is_integer},
    {"signless", "signless integer", is_signless, NULL, "builtin.integer", is_integer},
    {"signless_or_index", "signless integer or index", is_signless_or_index},
    {"float", "floating-point", is_float, NULL, "", is_float},
    {"bool_like", "bool-like", is_bool_like},
    {"int_like", "signless-integer-like", is_int_like},
    {"int_or_index_like", "signless-integer-like", is_int_or_index_like},
    {"float_like", "floating-point-like", is_float_like},
    {"function", "function type", is_function, NULL, "builtin.function", is_function},
    {"shaped", "shaped of any type values", is_shaped, NULL, "", is_shaped},
    {"vector", "vector of any type values", is_vector, NULL, "builtin.vector", is_vector},
    {"nonzero_rank_vector", "vector of any type values", is_nonzero_rank_vector, NULL,
     "builtin.vector", is_vector},
    {"tensor", "ranked tensor of any type values", is_tensor, NULL, "builtin.tensor", is_tensor},
    {"any_tensor", "tensor of any type values", is_any_tensor, NULL, "", is_any_tensor},
    {"memref", "memref of any type values", is_memref, NULL, "builtin.memref", is_memref},
    {"static_memref", "statically shaped memref of any type values", is_static_memref, NULL,
     "builtin.memref", is_memref},
    {"any_memref", "ranked or unranked memref of any type values", is_any_memref, NULL, "",
     is_any_memref},
    {0},
};

static bool all_items(const Attr *array, unsigned kind, const Type *type) {
  for (size_t i = 0; i < array->attrs.len; i++) {
    const Attr *item = array->attrs.data[i];
    if (item->kind != kind || (type && item->type != type)) return false;
  }
  return true;
}

static bool is_typed(const Attr *attr) { return attr_value_type(attr) != NULL; }
static bool is_flat_ref(const Attr *attr) { return attr->attrs.len == 1; }
static bool holds_function_type(const Attr *attr) { return is_function(attr->type); }
static bool all_i32(const Attr *attr) { return all_items(attr, ATTR_INTEGER, attr->ctx->i32); }
static bool all_i64(const Attr *attr) { return all_items(attr, ATTR_INTEGER, attr->ctx->i64); }
static bool all_bool(const Attr *attr) { return all_items(attr, ATTR_INTEGER, attr->ctx->i1); }
static bool all_dicts(const Attr *attr) { return all_items(attr, ATTR_DICTIONARY, NULL); }
static bool all_strings(const Attr *attr) { return all_items(attr, ATTR_STRING, NULL); }
static bool all_symbols(const Attr *attr) { return all_items(attr, ATTR_SYMBOL_REF, NULL); }
static bool all_maps(const Attr *attr) { return all_items(attr, ATTR_AFFINE_MAP, NULL); }

const AttrConstraint common_attr_constraints[] = {
    {"any", "any attribute"},
    {"typed", "TypedAttr instance", is_typed},
    {"unit", "unit attribute", STORED_AS(ATTR_UNIT)},
    {"bool", "bool attribute", STORED_AS(ATTR_INTEGER), "i1"},
    {"i32", "32-bit signless integer attribute", STORED_AS(ATTR_INTEGER), "i32"},
    {"i64", "64-bit signless integer attribute", STORED_AS(ATTR_INTEGER), "i64"},
    {"index", "index attribute", STORED_AS(ATTR_INTEGER), "index"},
    {"string", "string attribute", STORED_AS(ATTR_STRING), "none"},
    {"name", "string attribute", STORED_AS(ATTR_STRING), "none", .is_symbol_name = true},
    {"symbol", "flat symbol reference attribute", is_flat_ref, STORED_AS(ATTR_SYMBOL_REF)},
    {"symbol_path", "symbol reference attribute", STORED_AS(ATTR_SYMBOL_REF)},
    {"type", "any type attribute", STORED_AS(ATTR_TYPE)},
    {"function_type", "type attribute of function type", holds_function_type, STORED_AS(ATTR_TYPE)},
    {"dictionary", "dictionary of named attribute values", STORED_AS(ATTR_DICTIONARY)},
    {"affine_map", "AffineMap attribute", STORED_AS(ATTR_AFFINE_MAP)},
    {"i32_array", "i32 dense array attribute", STORED_AS(ATTR_DENSE_ARRAY), "i32"},
    {"i64_array", "i64 dense array attribute", STORED_AS(ATTR_DENSE_ARRAY), "i64"},
    {"list", "array attribute", STORED_AS(ATTR_ARRAY)},
    {"i32_list", "32-bit integer array attribute", all_i32, STORED_AS(ATTR_ARRAY)},
    {"i64_list", "64-bit integer array attribute", all_i64, STORED_AS(ATTR_ARRAY)},
    {"bool_list", "1-bit boolean array attribute", all_bool, STORED_AS(ATTR_ARRAY)},
    {"dictionary_list", "Array of dictionary attributes", all_dicts, STORED_AS(ATTR_ARRAY)},
    {"string_list", "string array attribute", all_strings, STORED_AS(ATTR_ARRAY)},
    {"symbol_list", "symbol ref array attribute", all_symbols, STORED_AS(ATTR_ARRAY)},
    {"affine_map_list", "AffineMap array attribute", all_maps, STORED_AS(ATTR_ARRAY)},
    {0},
};

static const Type *same_type(const Type *type) { return type; }
static const Type *element_of(const Type *type) { return type->element; }
static const Type *bool_like(const Type *type) { return with_element(type, type->ctx->i1); }

static bool is_bool_or_same_shape(const Type *candidate, const Type *type) {
  return is_bool(candidate) || (is_shaped(type) && ints_equal(candidate->shape, type->shape));
}

const TypeRule common_type_rules[] = {
    {"bool_or_same_shape", .admits = is_bool_or_same_shape},
    {"same", same_type},
    {"element", element_of},
    {"element_or_self", element_or_self},
    {"bool_like", bool_like},
    {0},
};
