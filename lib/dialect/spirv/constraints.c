/* The dialect's type constraints and type rules. The summaries are the ones in MLIR's messages. A
 * plural name, such as `ints`, takes a scalar or a vector. */
#include "dialect/spirv/op_hooks.h"
#include "quirks/quirks.h"

typedef bool TypeTest(const Type *type);

static bool is_sized_int(const Type *type) {
  uint32_t width = type->width;
  return is_integer(type) && (width == 8 || width == 16 || width == 32 || width == 64);
}
static bool is_short_float(const Type *type) {
  return type == type->ctx->f16 || type == type->ctx->f32;
}
static bool is_ieee_float(const Type *type) {
  return is_short_float(type) || type == type->ctx->f64;
}
static bool is_any_float(const Type *type) {
  return is_ieee_float(type) || type == type->ctx->bf16;
}
static bool is_number(const Type *type) { return is_sized_int(type) || is_any_float(type); }
static bool is_scalar(const Type *type) { return is_number(type) || is_bool(type); }
static bool is_uint(const Type *type) { return is_sized_int(type) && !is_signed(type); }
static bool is_uint32(const Type *type) { return is_uint(type) && type->width == 32; }
static bool is_any_i32(const Type *type) { return is_integer(type) && type->width == 32; }
static bool is_i16(const Type *type) { return type == type->ctx->i16; }
static bool is_i32(const Type *type) { return type == type->ctx->i32; }
static bool is_f32(const Type *type) { return type == type->ctx->f32; }
static bool is_int_or_ieee_float(const Type *type) {
  return is_sized_int(type) || is_ieee_float(type);
}

/* Each bit of `lengths` allows the length that is its index. */
enum { ANY_LENGTH = 1 << 2 | 1 << 3 | 1 << 4 | 1 << 8 | 1 << 16 };
static inline bool is_vector_of(const Type *type, TypeTest *element, uint32_t lengths) {
  return is_vector(type) && rank_of(type) == 1 && !is_scalable(type) && dim_of(type, 0) <= 16 &&
         lengths >> dim_of(type, 0) & 1 && element(type->element);
}

#define VECTOR_TEST(name, element, lengths)                                                        \
  static bool name(const Type *type) { return is_vector_of(type, element, lengths); }
#define PLURAL_TEST(name, element)                                                                 \
  static bool name(const Type *type) {                                                             \
    return element(type) || is_vector_of(type, element, ANY_LENGTH);                               \
  }
#define OR_COOPERATIVE_TEST(name, plain, lane)                                                     \
  static bool name(const Type *type) {                                                             \
    return plain(type) || (is_cooperative_matrix(type) && lane(type->element));                    \
  }

PLURAL_TEST(is_bools, is_bool)
PLURAL_TEST(is_ints, is_sized_int)
PLURAL_TEST(is_i16s, is_i16)
PLURAL_TEST(is_i32s, is_i32)
PLURAL_TEST(is_f32s, is_f32)
PLURAL_TEST(is_floats, is_ieee_float)
PLURAL_TEST(is_short_floats, is_short_float)
PLURAL_TEST(is_any_floats, is_any_float)
PLURAL_TEST(is_scalars, is_scalar)
PLURAL_TEST(is_floats_or_ints, is_int_or_ieee_float)
OR_COOPERATIVE_TEST(is_ints_or_coop, is_ints, is_sized_int)
OR_COOPERATIVE_TEST(is_floats_or_coop, is_floats, is_ieee_float)
OR_COOPERATIVE_TEST(is_any_floats_or_coop, is_any_floats, is_any_float)
OR_COOPERATIVE_TEST(is_matrix_or_coop, is_matrix, is_ieee_float)
VECTOR_TEST(is_scalar_vector, is_scalar, ANY_LENGTH)
VECTOR_TEST(is_float_vector, is_ieee_float, ANY_LENGTH)
VECTOR_TEST(is_any_float_vector, is_any_float, ANY_LENGTH)
VECTOR_TEST(is_short_float_vector, is_ieee_float, 1 << 2 | 1 << 3 | 1 << 4)
VECTOR_TEST(is_f32x2, is_f32, 1 << 2)
VECTOR_TEST(is_f32x4, is_f32, 1 << 4)
VECTOR_TEST(is_any_i32x2, is_any_i32, 1 << 2)
VECTOR_TEST(is_any_i32x4, is_any_i32, 1 << 4)
VECTOR_TEST(is_uintx4, is_uint, 1 << 4)
VECTOR_TEST(is_uint32x4, is_uint32, 1 << 4)
VECTOR_TEST(is_texel, is_int_or_ieee_float, 1 << 4)

static bool is_floats_ints_or_bools(const Type *type) {
  return is_floats_or_ints(type) || is_bools(type);
}
static bool is_scalars_or_pointer(const Type *type) { return is_scalars(type) || is_pointer(type); }
static bool is_float_matrix(const Type *type) {
  return is_matrix(type) && is_ieee_float(type->element->element);
}
static bool is_composite(const Type *type) {
  return is_vector(type) ? is_scalar_vector(type) : is_spirv_composite(type);
}
/* MLIR lacks the composites, which SPIR-V 1.4 added. */
static bool is_selectable(const Type *type) {
  return is_scalars_or_pointer(type) || (!has_quirk(type->ctx, QUIRK_SPIRV_SELECT_OF_COMPOSITES) &&
                                         (is_array(type) || is_struct(type) || is_matrix(type)));
}
static bool is_value_type(const Type *type) {
  return is_scalars(type) || dialect_of_kind(type->kind) == DIALECT_SPIRV ||
         type->kind == TYPE_NONE;
}

#define INT "8/16/32/64-bit integer"
#define UINT "8/16/32/64-bit signless/unsigned integer"
#define FLOAT "16/32/64-bit float"
#define ANY_FLOAT FLOAT " or BFloat16"
#define NUMBER INT " or " ANY_FLOAT
#define SCALAR NUMBER " or bool"
#define VECTOR(element, lengths) "vector of " element " values of length " lengths
#define SCALAR_VECTOR VECTOR("bool or " NUMBER, "2/3/4/8/16")
#define FIXED_VECTOR(element) "fixed-length " VECTOR(element, "2/3/4/8/16")
#define PLURAL(element) element " or " FIXED_VECTOR(element)
#define OR_COOPERATIVE(element) " or Cooperative Matrix of " element " values"
#define ANY(kind) "any SPIR-V " kind " type"
// clang-format off
#define AGGREGATE ANY("array") " or " ANY("runtime array") " or " ANY("struct") " or " \
  ANY("cooperative matrix") " or " ANY("matrix")
// clang-format on
#define INTEGER_CLASS .class_name = "builtin.integer", .is_class = is_integer
#define VECTOR_CLASS .class_name = "builtin.vector", .is_class = is_vector

const TypeConstraint spirv_type_constraints[] = {
    {"type",
     "void or bool or " NUMBER " or " SCALAR_VECTOR
     " or " ANY("pointer") " or " AGGREGATE
                           " or " ANY("sampled image") " or " ANY("image") " or " ANY("tensorArm"),
     is_value_type},
    {"composite", SCALAR_VECTOR " or " AGGREGATE " or " ANY("tensorArm"), is_composite},

    {"bool", "bool", .only = "i1", INTEGER_CLASS},
    {"int", INT, is_sized_int, INTEGER_CLASS},
    {"uint", UINT, is_uint},
    {"uint32", "32-bit signless/unsigned integer", is_uint32},
    {"int32", "Int32", .only = "i32", INTEGER_CLASS},
    {"float64", "Float64", .only = "f64", .class_name = "", .is_class = is_float},
    {"float32", "Float32", .only = "f32", .class_name = "", .is_class = is_float},
    {"ieee_float", FLOAT, is_ieee_float},
    {"any_float", ANY_FLOAT, is_any_float},
    {"int_or_ieee_float", INT " or " FLOAT, is_int_or_ieee_float},
    {"number", NUMBER, is_number},
    {"scalar", SCALAR, is_scalar},

    {"bools", PLURAL("bool"), is_bools},
    {"ints", PLURAL(INT), is_ints},
    {"i16s", PLURAL("Int16"), is_i16s},
    {"i32s", PLURAL("Int32"), is_i32s},
    {"f32s", PLURAL("Float32"), is_f32s},
    {"floats", PLURAL(FLOAT), is_floats},
    {"short_floats", PLURAL("16/32-bit float"), is_short_floats},
    {"floats_or_ints", PLURAL(FLOAT) " or " PLURAL(INT), is_floats_or_ints},
    {"floats_ints_or_bools", PLURAL(FLOAT) " or " PLURAL(INT) " or " PLURAL("bool"),
     is_floats_ints_or_bools},
    {"scalars", SCALAR " or " SCALAR_VECTOR, is_scalars},
    {"scalars_or_ptr", SCALAR " or " SCALAR_VECTOR " or " ANY("pointer"), is_scalars_or_pointer},
    {"selectable", SCALAR " or " SCALAR_VECTOR " or " ANY("pointer"), is_selectable},
    {"ints_or_coop", PLURAL(INT) OR_COOPERATIVE(INT), is_ints_or_coop},
    {"floats_or_coop", PLURAL(FLOAT) OR_COOPERATIVE(FLOAT), is_floats_or_coop},
    {"any_floats_or_coop", PLURAL(ANY_FLOAT) OR_COOPERATIVE(ANY_FLOAT), is_any_floats_or_coop},

    {"scalar_vector", SCALAR_VECTOR, is_scalar_vector, VECTOR_CLASS},
    {"float_vector", FIXED_VECTOR(FLOAT), is_float_vector, VECTOR_CLASS},
    {"any_float_vector", FIXED_VECTOR(ANY_FLOAT), is_any_float_vector, VECTOR_CLASS},
    {"short_float_vector", VECTOR(FLOAT, "2/3/4"), is_short_float_vector, VECTOR_CLASS},
    {"f32x2", VECTOR("Float32", "2"), is_f32x2, VECTOR_CLASS},
    {"f32x4", VECTOR("Float32", "4"), is_f32x4, VECTOR_CLASS},
    {"any_i32x2", VECTOR("32-bit integer", "2"), is_any_i32x2, VECTOR_CLASS},
    {"any_i32x4", VECTOR("32-bit integer", "4"), is_any_i32x4, VECTOR_CLASS},
    {"uintx4", VECTOR(UINT, "4"), is_uintx4, VECTOR_CLASS},
    {"uint32x4", VECTOR("32-bit signless/unsigned integer", "4"), is_uint32x4, VECTOR_CLASS},
    {"texel", VECTOR(INT, "4") " or " VECTOR(FLOAT, "4"), is_texel},
    {"fetched_texel", VECTOR(FLOAT, "4") " or " VECTOR(INT, "4"), is_texel},

    {"any_ptr", ANY("pointer"), is_pointer},
    {"any_struct", ANY("struct"), is_struct},
    {"any_image", ANY("image"), is_image},
    {"any_sampled_image", ANY("sampled image"), is_sampled_image},
    {"any_matrix", ANY("matrix"), is_matrix},
    {"any_coop", ANY("cooperative matrix"), is_cooperative_matrix},
    {"tensor_arm", ANY("tensorArm"), is_tensor_arm},
    {"float_matrix", "Matrix of " FLOAT " values", is_float_matrix},
    {"matrix_or_coop", ANY("matrix") OR_COOPERATIVE(FLOAT), is_matrix_or_coop},
    {0},
};

static const Type *pointee_rule(const Type *type) {
  return is_pointer(type) ? pointee_of(type) : NULL;
}
static const Type *image_rule(const Type *type) {
  return is_sampled_image(type) ? type->element : NULL;
}

const TypeRule spirv_type_rules[] = {
    {"pointee", pointee_rule},
    {"image", image_rule},
    {0},
};
