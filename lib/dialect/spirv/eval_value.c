/* The SPIR-V ops on values that do not work one lane at a time. */
#include "dialect/spirv/eval.h"
#include "dialect/spirv/op_hooks.h"
#include "dialect/spirv/spirv.h"
#include "exec/matrix.h"

#include <math.h>

/* Which invocation holds which element of a cooperative matrix is up to the device. */
static bool find_part(Machine *m, Op *op, const ValueLayout *layout, uint64_t *slot) {
  if (is_cooperative_matrix(layout->type))
    return unsupported(m, "cannot run '{}' on {}", op, layout->type);
  *slot = 0;
  for (size_t i = 0; i < prop(op, COMPOSITE_INDICES)->attrs.len; i++) {
    Field part = field_of(layout, (uint64_t)prop(op, COMPOSITE_INDICES)->attrs.data[i]->value);
    *slot += part.slot;
    layout = part.layout;
  }
  return true;
}

static bool eval_extract(Machine *m, Op *op) {
  uint64_t slot;
  return find_part(m, op, input_layout(m, op, 0), &slot) &&
         give_slots(m, op, input(m, op, 0) + slot);
}

static bool eval_insert(Machine *m, Op *op) {
  uint64_t slot;
  if (!find_part(m, op, output_layout(m, op), &slot)) return false;
  give_slots(m, op, input(m, op, 1));
  copy_slots(output(m, op, 0) + slot, input(m, op, 0), input_layout(m, op, 0)->slots);
  return true;
}

static bool eval_dynamic_lane(Machine *m, Op *op) {
  Slot index = *input(m, op, op->noperands - 1);
  if (index.undefined || index.bits >= input_layout(m, op, 0)->lanes)
    return give_undefined(m, op, "the index is outside the vector");
  if (op->kind == SPIRV_VECTOR_EXTRACT_DYNAMIC)
    return give_slots(m, op, input(m, op, 0) + index.bits);
  give_slots(m, op, input(m, op, 0));
  output(m, op, 0)[index.bits] = *input(m, op, 1);
  return true;
}

static bool eval_shuffle(Machine *m, Op *op) {
  int64_t first_count = (int64_t)input_layout(m, op, 0)->lanes;
  for (size_t i = 0; i < prop(op, SHUFFLE_COMPONENTS)->attrs.len; i++) {
    int64_t lane = prop(op, SHUFFLE_COMPONENTS)->attrs.data[i]->value;
    if (lane < 0)
      set_undefined(output(m, op, 0) + i, 1);
    else
      output(m, op, 0)[i] =
          lane < first_count ? input(m, op, 0)[lane] : input(m, op, 1)[lane - first_count];
  }
  return true;
}

/* Every product of vectors and matrices, as one of two column-major matrices. */
static bool eval_product(Machine *m, Op *op) {
  const ValueLayout *left = input_layout(m, op, 0), *layout = output_layout(m, op);
  uint64_t depth = left->length, rows = left->lanes / depth;
  for (uint64_t i = 0; i < layout->lanes; i++) {
    const Slot *row = input(m, op, 0) + i % rows, *column = input(m, op, 1) + i / rows * depth;
    Slot *sum = output(m, op, 0) + i;
    *sum = *row;
    if (!combine_lanes(m, lane_fmul, layout->lane, sum, column)) return false;
    for (uint64_t k = 1; k < depth; k++)
      if (!multiply_add(m, layout->lane, sum, row + k * rows, column + k)) return false;
  }
  return true;
}

static bool eval_transpose(Machine *m, Op *op) {
  uint64_t columns = input_layout(m, op, 0)->length, rows = output_layout(m, op)->length;
  for (uint64_t i = 0; i < rows * columns; i++)
    output(m, op, 0)[i % rows * columns + i / rows] = input(m, op, 0)[i];
  return true;
}

static bool eval_matrix_multiply_add(Machine *m, Op *op) {
  enum { LEFT_IS_SIGNED = 1, RIGHT_IS_SIGNED = 2, SATURATES = 16 };
  uint32_t flags = prop(op, MATRIX_OPERANDS) ? enum_value(prop(op, MATRIX_OPERANDS)) : 0;
  if (flags & SATURATES) return unsupported(m, "cannot run a saturating '{}'", op);
  return multiply_matrices(m, op, flags & LEFT_IS_SIGNED, flags & RIGHT_IS_SIGNED);
}

static bool inputs_are_defined(Machine *m, Op *op) {
  for (uint32_t i = 0; i < op->noperands; i++)
    if (!is_defined(input(m, op, i), input_layout(m, op, i)->slots)) return false;
  return true;
}

typedef enum SignedFactors { FIRST_SIGNED = 1, SECOND_SIGNED = 2 } SignedFactors;
enum { DOT_WIDTH = 192 };

/* A scalar operand holds four lanes of 8 bits. */
static BigInt dot_factor(Machine *m, Op *op, size_t index, uint64_t lane) {
  const ValueLayout *layout = input_layout(m, op, index);
  BigInt bits = is_aggregate(layout)
                    ? (BigInt){layout->lane->width, .word = input(m, op, index)[lane].bits}
                    : (BigInt){8, .word = input(m, op, index)->bits >> 8 * lane & 0xff};
  return (ROW_ARGUMENT(m->row, SignedFactors) >> index & 1 ? big_sign_extend : big_zero_extend)(
      &m->ctx->scratch, bits, DOT_WIDTH);
}

static bool eval_integer_dot(Machine *m, Op *op) {
  Arena *arena = &m->ctx->scratch;
  const ValueLayout *layout = output_layout(m, op);
  if (!inputs_are_defined(m, op)) return give_undefined(m, op, "an operand is undefined");
  BigInt sum = big_zero(arena, DOT_WIDTH);
  for (uint64_t i = 0;
       i < (is_aggregate(input_layout(m, op, 0)) ? input_layout(m, op, 0)->lanes : 4); i++) {
    BigInt a = dot_factor(m, op, 0, i), b = dot_factor(m, op, 1, i);
    sum = big_add(arena, sum, big_mul(arena, a, b));
  }
  if (op->noperands == 3) {
    bool is_signed = ROW_ARGUMENT(m->row, SignedFactors);
    if ((is_signed ? big_signed_bits(sum) : big_unsigned_bits(sum)) > layout->width)
      return give_undefined(m, op, "the dot product overflows before it is accumulated");
    BigInt (*extend)(Arena *, BigInt, uint32_t) = is_signed ? big_sign_extend : big_zero_extend;
    BigInt low = is_signed ? big_signed_min(arena, layout->width) : big_zero(arena, layout->width);
    sum = big_add(arena, sum, extend(arena, read_lane(arena, layout, input(m, op, 2)), DOT_WIDTH));
    sum = big_smax(sum, extend(arena, low, DOT_WIDTH));
    sum = big_smin(sum, extend(arena, big_not(arena, low), DOT_WIDTH));
  }
  write_lane(layout, sum, output(m, op, 0));
  return true;
}

enum { MAX_VECTOR_LANES = 16 };

static double dot(const double *a, const double *b, uint64_t count) {
  double sum = 0;
  for (uint64_t i = 0; i < count; i++) sum += a[i] * b[i];
  return sum;
}

static double geometry_lane(OpKind kind, const double *a, const double *b, const double *c,
                            uint64_t count, uint64_t i) {
  switch (kind) {
  case SPIRV_GL_FACE_FORWARD: return dot(c, b, count) < 0 ? a[i] : -a[i];
  case SPIRV_GL_REFRACT: {
    double cosine = dot(a, b, count), square = 1 - *c * *c * (1 - cosine * cosine);
    return square < 0 ? 0 : *c * a[i] - (*c * cosine + sqrt(square)) * b[i];
  }
  case SPIRV_GL_NORMALIZE: return a[i] / sqrt(dot(a, a, count));
  case SPIRV_GL_CROSS: return a[(i + 1) % 3] * b[(i + 2) % 3] - b[(i + 1) % 3] * a[(i + 2) % 3];
  case SPIRV_GL_REFLECT: return a[i] - 2 * dot(a, b, count) * b[i];
  default: break;
  }
  double difference[MAX_VECTOR_LANES];
  for (uint64_t k = 0; k < count; k++) difference[k] = a[k] - b[k];
  return sqrt(dot(difference, difference, count));
}

static double lane_value(Machine *m, Op *op, size_t index, uint64_t lane) {
  return float_to_double(float_in_slots(&m->ctx->scratch, input_layout(m, op, index)->lane,
                                        input(m, op, index) + lane));
}

static void set_lane_value(Machine *m, Op *op, uint64_t lane, double value) {
  const ValueLayout *layout = output_layout(m, op)->lane;
  write_lane(
      layout,
      float_to_bits(&m->ctx->scratch, float_from_double(float_format_of(layout->type), value)),
      output(m, op, 0) + lane);
}

static bool eval_geometry(Machine *m, Op *op) {
  if (!inputs_are_defined(m, op)) return give_undefined(m, op, "an operand is undefined");
  double vectors[3][MAX_VECTOR_LANES] = {0};
  uint64_t count = input_layout(m, op, 0)->lanes;
  for (uint32_t i = 0; i < op->noperands; i++)
    for (uint64_t lane = 0; lane < input_layout(m, op, i)->lanes; lane++)
      vectors[i][lane] = lane_value(m, op, i, lane);
  for (uint64_t lane = 0; lane < output_layout(m, op)->lanes; lane++)
    set_lane_value(m, op, lane,
                   geometry_lane(op->kind, vectors[0], vectors[1], vectors[2], count, lane));
  return true;
}

enum { MAX_SIDE = 4 };

/* Of a square matrix without one of its rows and one of its columns; -1 leaves out none. */
static double minor_determinant(const double *matrix, int side, int row, int column) {
  double rest[MAX_SIDE * MAX_SIDE] = {0}, sum = 0;
  int count = 0, rest_side = side - (row >= 0);
  for (int i = 0; i < side * side; i++)
    if (i % side != row && i / side != column) rest[count++] = matrix[i];
  if (rest_side == 1) return rest[0];
  for (int i = 0; i < rest_side; i++)
    sum += (i % 2 ? -rest[i] : rest[i]) * minor_determinant(rest, rest_side, i, 0);
  return sum;
}

static bool eval_determinant_or_inverse(Machine *m, Op *op) {
  int side = (int)input_layout(m, op, 0)->length;
  if (input_layout(m, op, 0)->lanes != (uint64_t)side * side || side > MAX_SIDE)
    return unsupported(m, "cannot run '{}' on {}", op, operand_type(op, 0));
  if (!inputs_are_defined(m, op)) return give_undefined(m, op, "an operand is undefined");
  double matrix[MAX_SIDE * MAX_SIDE] = {0};
  for (int i = 0; i < side * side; i++) matrix[i] = lane_value(m, op, 0, i);
  double determinant = minor_determinant(matrix, side, -1, -1);
  if (op->kind == SPIRV_GL_DETERMINANT) {
    set_lane_value(m, op, 0, determinant);
    return true;
  }
  if (determinant == 0) return give_undefined(m, op, "the matrix is singular");
  for (int i = 0; i < side * side; i++) {
    double minor = minor_determinant(matrix, side, i / side, i % side);
    set_lane_value(m, op, i, ((i / side + i % side) % 2 ? -minor : minor) / determinant);
  }
  return true;
}

/* Modf and Frexp. The second part follows the first in a struct, or goes through a pointer. */
static bool eval_split_float(Machine *m, Op *op) {
  const ValueLayout *first = input_layout(m, op, 0), *whole = output_layout(m, op), *second = NULL;
  if (op->noperands == 2)
    second = value_layout_of(m->layouts, pointee_of(operand_type(op, 1)));
  else if (whole->length == 2 && whole->fields[0].layout == first)
    second = whole->fields[1].layout;
  bool is_modf = op->kind != SPIRV_GL_FREXP;
  if (!second || second->slots != first->slots ||
      (is_modf ? second != first : second->lane->kind != LAYOUT_INT))
    return unsupported(m, "cannot run '{}' on {}", op, operand_types(op));
  Slot *parts = new_slots(m, 2 * first->slots), *rest = parts + first->slots;
  FloatFormat format = float_format_of(first->lane->type);
  for (uint64_t i = 0; i < first->lanes; i++) {
    double x = lane_value(m, op, 0, i), integral = 0;
    int exponent = 0;
    parts[i].bits =
        float_from_double(format, is_modf ? modf(x, &integral) : frexp(x, &exponent)).low;
    rest[i] = is_modf ? (Slot){float_from_double(format, integral).low}
                      : int_slot(second->lane, exponent);
    if (!input(m, op, 0)[i].undefined && isfinite(x)) continue;
    set_undefined(parts + i, 1);
    set_undefined(rest + i, 1);
  }
  int64_t address;
  return give_slots(m, op, parts) &&
         (op->noperands == 1 || (known_number(m, operand(op, 1), &address) &&
                                 store_slots(m, (Address)address, second, rest, PLAIN_ACCESS)));
}

/* What each part of a packed word holds: a half, or a fraction of the largest integer. */
typedef enum Packing { HALF, SIGNED_FRACTION, UNSIGNED_FRACTION } Packing;

static double fraction_scale(const Machine *m, uint32_t width) {
  return (double)low_bits_mask(width - (ROW_ARGUMENT(m->row, Packing) == SIGNED_FRACTION));
}

static bool eval_pack(Machine *m, Op *op) {
  uint32_t count = (uint32_t)input_layout(m, op, 0)->lanes, width = 32 / count;
  Slot packed = {0};
  for (uint32_t i = 0; i < count; i++) {
    double value = lane_value(m, op, 0, i),
           fraction =
               fmin(fmax(value, ROW_ARGUMENT(m->row, Packing) == SIGNED_FRACTION ? -1 : 0), 1);
    uint64_t bits = ROW_ARGUMENT(m->row, Packing) == HALF
                        ? float_from_double(FLOAT_F16, value).low
                        : (uint64_t)lround(fraction * fraction_scale(m, width));
    if (input(m, op, 0)[i].undefined)
      packed.undefined |= low_bits_mask(width) << i * width;
    else
      packed.bits |= (bits & low_bits_mask(width)) << i * width;
  }
  return give_slots(m, op, &packed);
}

static bool eval_unpack(Machine *m, Op *op) {
  uint32_t count = (uint32_t)output_layout(m, op)->lanes, width = 32 / count;
  for (uint32_t i = 0; i < count; i++) {
    uint64_t bits = input(m, op, 0)->bits >> i * width & low_bits_mask(width);
    double whole = ROW_ARGUMENT(m->row, Packing) == SIGNED_FRACTION
                       ? (double)sign_extend_word(bits, width)
                       : (double)bits;
    set_lane_value(m, op, i,
                   ROW_ARGUMENT(m->row, Packing) == HALF
                       ? float_to_double((Float){FLOAT_F16, bits})
                       : fmax(whole / fraction_scale(m, width), -1));
    if (input(m, op, 0)->undefined >> i * width & low_bits_mask(width))
      set_undefined(output(m, op, 0) + i, 1);
  }
  return true;
}

static bool eval_any_or_all(Machine *m, Op *op) {
  give_slots(m, op, input(m, op, 0));
  for (uint64_t i = 1; i < input_layout(m, op, 0)->lanes; i++)
    if (!combine_lanes(m, m->row->lane, output_layout(m, op), output(m, op, 0),
                       input(m, op, 0) + i))
      return false;
  return true;
}

static bool eval_outer_product(Machine *m, Op *op) {
  const ValueLayout *layout = output_layout(m, op);
  uint64_t rows = input_layout(m, op, 0)->lanes;
  if (layout->lanes != rows * input_layout(m, op, 1)->lanes)
    return unsupported(m, "cannot run '{}' on {}", op, operand_types(op));
  for (uint64_t i = 0; i < layout->lanes; i++) {
    output(m, op, 0)[i] = input(m, op, 0)[i % rows];
    if (!combine_lanes(m, lane_fmul, layout->lane, output(m, op, 0) + i,
                       input(m, op, 1) + i / rows))
      return false;
  }
  return true;
}

const Evaluator spirv_value_evaluators[] = {
    {SPIRV_SELECT, eval_select},
    {SPIRV_BITCAST, eval_repack},
    {SPIRV_NOT, eval_bits},
    {SPIRV_BITWISE_AND, eval_bits},
    {SPIRV_BITWISE_OR, eval_bits},
    {SPIRV_BITWISE_XOR, eval_bits},
    {SPIRV_LOGICAL_AND, eval_bits},
    {SPIRV_LOGICAL_OR, eval_bits},
    {SPIRV_IADD, eval_lanes, spirv_lane_with_wrap_flags},
    {SPIRV_ISUB, eval_lanes, spirv_lane_with_wrap_flags},
    {SPIRV_IMUL, eval_lanes, spirv_lane_with_wrap_flags},
    {SPIRV_SNEGATE, eval_lanes, spirv_lane_with_wrap_flags},
    {SPIRV_SHIFT_LEFT_LOGICAL, eval_bits, spirv_lane_with_wrap_flags},
    {SPIRV_SHIFT_RIGHT_LOGICAL, eval_bits},
    {SPIRV_SHIFT_RIGHT_ARITHMETIC, eval_bits},
    {SPIRV_BIT_FIELD_SEXTRACT, eval_bits},
    {SPIRV_BIT_FIELD_UEXTRACT, eval_bits},
    {SPIRV_COMPOSITE_CONSTRUCT, eval_construct},
    {SPIRV_COMPOSITE_EXTRACT, eval_extract},
    {SPIRV_COMPOSITE_INSERT, eval_insert},
    {SPIRV_VECTOR_EXTRACT_DYNAMIC, eval_dynamic_lane},
    {SPIRV_VECTOR_INSERT_DYNAMIC, eval_dynamic_lane},
    {SPIRV_VECTOR_SHUFFLE, eval_shuffle},
    {SPIRV_DOT, eval_product},
    {SPIRV_MATRIX_TIMES_MATRIX, eval_product},
    {SPIRV_MATRIX_TIMES_VECTOR, eval_product},
    {SPIRV_VECTOR_TIMES_MATRIX, eval_product},
    {SPIRV_TRANSPOSE, eval_transpose},
    {SPIRV_KHR_COOPERATIVE_MATRIX_MUL_ADD, eval_matrix_multiply_add},
    {SPIRV_SDOT, eval_integer_dot, WITH(SignedFactors, FIRST_SIGNED | SECOND_SIGNED)},
    {SPIRV_UDOT, eval_integer_dot},
    {SPIRV_SUDOT, eval_integer_dot, WITH(SignedFactors, FIRST_SIGNED)},
    {SPIRV_SDOT_ACC_SAT, eval_integer_dot, WITH(SignedFactors, FIRST_SIGNED | SECOND_SIGNED)},
    {SPIRV_UDOT_ACC_SAT, eval_integer_dot},
    {SPIRV_SUDOT_ACC_SAT, eval_integer_dot, WITH(SignedFactors, FIRST_SIGNED)},
    {SPIRV_GL_NORMALIZE, eval_geometry},
    {SPIRV_GL_CROSS, eval_geometry},
    {SPIRV_GL_REFLECT, eval_geometry},
    {SPIRV_GL_LENGTH, eval_geometry},
    {SPIRV_GL_DISTANCE, eval_geometry},
    {SPIRV_GL_PACK_HALF_2X16, eval_pack},
    {SPIRV_GL_PACK_SNORM_4X8, eval_pack, WITH(Packing, SIGNED_FRACTION)},
    {SPIRV_GL_PACK_SNORM_2X16, eval_pack, WITH(Packing, SIGNED_FRACTION)},
    {SPIRV_GL_PACK_UNORM_4X8, eval_pack, WITH(Packing, UNSIGNED_FRACTION)},
    {SPIRV_GL_PACK_UNORM_2X16, eval_pack, WITH(Packing, UNSIGNED_FRACTION)},
    {SPIRV_GL_UNPACK_SNORM_4X8, eval_unpack, WITH(Packing, SIGNED_FRACTION)},
    {SPIRV_GL_UNPACK_SNORM_2X16, eval_unpack, WITH(Packing, SIGNED_FRACTION)},
    {SPIRV_GL_UNPACK_UNORM_4X8, eval_unpack, WITH(Packing, UNSIGNED_FRACTION)},
    {SPIRV_GL_UNPACK_UNORM_2X16, eval_unpack, WITH(Packing, UNSIGNED_FRACTION)},
    {SPIRV_GL_PACK_DOUBLE_2X32, eval_repack},
    {SPIRV_GL_UNPACK_DOUBLE_2X32, eval_repack},
    {SPIRV_GL_FACE_FORWARD, eval_geometry},
    {SPIRV_GL_REFRACT, eval_geometry},
    {SPIRV_GL_DETERMINANT, eval_determinant_or_inverse},
    {SPIRV_GL_MATRIX_INVERSE, eval_determinant_or_inverse},
    {SPIRV_GL_MODF, eval_split_float},
    {SPIRV_GL_MODF_STRUCT, eval_split_float},
    {SPIRV_GL_FREXP, eval_split_float},
    {SPIRV_COPY_OBJECT, eval_copy},
    {SPIRV_COPY_LOGICAL, eval_construct},
    {SPIRV_ANY, eval_any_or_all, lane_or},
    {SPIRV_ALL, eval_any_or_all, lane_and},
    {SPIRV_OUTER_PRODUCT, eval_outer_product},
    {SPIRV_GL_UNPACK_HALF_2X16, eval_unpack},
    {0},
};
