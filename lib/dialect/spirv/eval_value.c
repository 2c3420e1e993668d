/* The SPIR-V ops on values that do not work one lane at a time. */
#include "dialect/shared/evaluators.h"
#include "dialect/spirv/spirv.h"
#include "exec/matrix.h"

#include <math.h>

/* Which invocation holds which element of a cooperative matrix is up to the device. */
static bool find_part(Machine *m, Op *op, const Form *form, uint64_t *cell) {
  if (is_cooperative_matrix(form->type))
    return unsupported(m, "cannot run '{}' on {}", op, form->type);
  *cell = 0;
  for (size_t i = 0; i < prop(op, 0)->attrs.len; i++) {
    Field part = field_of(form, (uint64_t)prop(op, 0)->attrs.data[i]->value);
    *cell += part.cell;
    form = part.form;
  }
  return true;
}

static bool eval_extract(Machine *m, Op *op) {
  uint64_t cell;
  return find_part(m, op, input_form(m, op, 0), &cell) && give_cells(m, op, input(m, op, 0) + cell);
}

static bool eval_insert(Machine *m, Op *op) {
  uint64_t cell;
  if (!find_part(m, op, output_form(m, op), &cell)) return false;
  give_cells(m, op, input(m, op, 1));
  copy_cells(output(m, op, 0) + cell, input(m, op, 0), input_form(m, op, 0)->cells);
  return true;
}

static bool eval_dynamic_lane(Machine *m, Op *op) {
  Cell index = *input(m, op, op->noperands - 1);
  if (index.undefined || index.bits >= input_form(m, op, 0)->lanes)
    return give_undefined(m, op, "the index is outside the vector");
  if (op->kind == SPIRV_VECTOR_EXTRACT_DYNAMIC)
    return give_cells(m, op, input(m, op, 0) + index.bits);
  give_cells(m, op, input(m, op, 0));
  output(m, op, 0)[index.bits] = *input(m, op, 1);
  return true;
}

static bool eval_shuffle(Machine *m, Op *op) {
  int64_t first_count = (int64_t)input_form(m, op, 0)->lanes;
  for (size_t i = 0; i < prop(op, 0)->attrs.len; i++) {
    int64_t lane = prop(op, 0)->attrs.data[i]->value;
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
  const Form *left = input_form(m, op, 0), *form = output_form(m, op);
  uint64_t depth = left->length, rows = left->lanes / depth;
  for (uint64_t i = 0; i < form->lanes; i++) {
    const Cell *row = input(m, op, 0) + i % rows, *column = input(m, op, 1) + i / rows * depth;
    Cell *sum = output(m, op, 0) + i;
    *sum = *row;
    if (!combine_lanes(m, lane_fmul, form->lane, sum, column)) return false;
    for (uint64_t k = 1; k < depth; k++)
      if (!multiply_add(m, form->lane, sum, row + k * rows, column + k)) return false;
  }
  return true;
}

static bool eval_transpose(Machine *m, Op *op) {
  uint64_t columns = input_form(m, op, 0)->length, rows = output_form(m, op)->length;
  for (uint64_t i = 0; i < rows * columns; i++)
    output(m, op, 0)[i % rows * columns + i / rows] = input(m, op, 0)[i];
  return true;
}

static bool eval_matrix_multiply_add(Machine *m, Op *op) {
  enum { LEFT_IS_SIGNED = 1, RIGHT_IS_SIGNED = 2, SATURATES = 16 };
  uint32_t flags = prop(op, 0) ? enum_value(prop(op, 0)) : 0;
  if (flags & SATURATES) return unsupported(m, "cannot run a saturating '{}'", op);
  return multiply_matrices(m, op, flags & LEFT_IS_SIGNED, flags & RIGHT_IS_SIGNED);
}

static bool inputs_are_defined(Machine *m, Op *op) {
  for (uint32_t i = 0; i < op->noperands; i++)
    if (!is_defined(input(m, op, i), input_form(m, op, i)->cells)) return false;
  return true;
}

enum { FIRST_SIGNED = 1, SECOND_SIGNED = 2, DOT_WIDTH = 192 };

/* A scalar operand holds four lanes of 8 bits. */
static BigInt dot_factor(Machine *m, Op *op, size_t index, uint64_t lane) {
  const Form *form = input_form(m, op, index);
  BigInt bits = is_aggregate(form)
                    ? (BigInt){form->lane->width, .word = input(m, op, index)[lane].bits}
                    : (BigInt){8, .word = input(m, op, index)->bits >> 8 * lane & 0xff};
  return (m->row->param >> index & 1 ? big_sign_extend : big_zero_extend)(&m->ctx->scratch, bits,
                                                                          DOT_WIDTH);
}

static bool eval_integer_dot(Machine *m, Op *op) {
  Arena *arena = &m->ctx->scratch;
  const Form *form = output_form(m, op);
  if (!inputs_are_defined(m, op)) return give_undefined(m, op, "an operand is undefined");
  BigInt sum = big_zero(arena, DOT_WIDTH);
  for (uint64_t i = 0; i < (is_aggregate(input_form(m, op, 0)) ? input_form(m, op, 0)->lanes : 4);
       i++) {
    BigInt a = dot_factor(m, op, 0, i), b = dot_factor(m, op, 1, i);
    sum = big_add(arena, sum, big_mul(arena, a, b));
  }
  if (op->noperands == 3) {
    bool is_signed = m->row->param;
    if ((is_signed ? big_signed_bits(sum) : big_unsigned_bits(sum)) > form->width)
      return give_undefined(m, op, "the dot product overflows before it is accumulated");
    BigInt (*extend)(Arena *, BigInt, uint32_t) = is_signed ? big_sign_extend : big_zero_extend;
    BigInt low = is_signed ? big_signed_min(arena, form->width) : big_zero(arena, form->width);
    sum = big_add(arena, sum, extend(arena, read_lane(arena, form, input(m, op, 2)), DOT_WIDTH));
    sum = big_smax(sum, extend(arena, low, DOT_WIDTH));
    sum = big_smin(sum, extend(arena, big_not(arena, low), DOT_WIDTH));
  }
  write_lane(form, sum, output(m, op, 0));
  return true;
}

enum { MAX_VECTOR_LANES = 16 };

static double dot(const double *a, const double *b, uint64_t count) {
  double sum = 0;
  for (uint64_t i = 0; i < count; i++) sum += a[i] * b[i];
  return sum;
}

static double geometry_lane(OpKind kind, const double *a, const double *b, uint64_t count,
                            uint64_t i) {
  switch (kind) {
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
  return float_to_double(
      read_float(&m->ctx->scratch, input_form(m, op, index)->lane, input(m, op, index) + lane));
}

static void set_lane_value(Machine *m, Op *op, uint64_t lane, double value) {
  const Form *form = output_form(m, op)->lane;
  write_lane(form,
             float_to_bits(&m->ctx->scratch, float_from_double(float_format_of(form->type), value)),
             output(m, op, 0) + lane);
}

static bool eval_geometry(Machine *m, Op *op) {
  if (!inputs_are_defined(m, op)) return give_undefined(m, op, "an operand is undefined");
  double vectors[2][MAX_VECTOR_LANES] = {0};
  uint64_t count = input_form(m, op, 0)->lanes;
  for (uint32_t i = 0; i < op->noperands; i++)
    for (uint64_t lane = 0; lane < count; lane++) vectors[i][lane] = lane_value(m, op, i, lane);
  for (uint64_t lane = 0; lane < output_form(m, op)->lanes; lane++)
    set_lane_value(m, op, lane, geometry_lane(op->kind, vectors[0], vectors[1], count, lane));
  return true;
}

/* Two halves, or four signed bytes that stand for -1 to 1. Lanes are defined one by one. */
static bool eval_pack(Machine *m, Op *op) {
  uint64_t count = input_form(m, op, 0)->lanes, width = 32 / count;
  Cell packed = {0};
  for (uint64_t i = 0; i < count; i++) {
    double value = lane_value(m, op, 0, i);
    uint64_t bits = count == 2 ? float_from_double(FLOAT_F16, value).low
                               : (uint8_t)lround(fmin(fmax(value, -1), 1) * 127);
    if (input(m, op, 0)[i].undefined)
      packed.undefined |= low_bits_mask((uint32_t)width) << i * width;
    else
      packed.bits |= bits << i * width;
  }
  return give_cells(m, op, &packed);
}

static bool eval_unpack(Machine *m, Op *op) {
  uint64_t count = output_form(m, op)->lanes, width = 32 / count,
           mask = low_bits_mask((uint32_t)width);
  for (uint64_t i = 0; i < count; i++) {
    uint64_t bits = input(m, op, 0)->bits >> i * width & mask;
    set_lane_value(m, op, i,
                   count == 2 ? float_to_double((Float){FLOAT_F16, bits})
                              : fmax((double)sign_extend_word(bits, 8) / 127, -1));
    if (input(m, op, 0)->undefined >> i * width & mask) set_undefined(output(m, op, 0) + i, 1);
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
    {SPIRV_SHIFT_LEFT_LOGICAL, eval_bits},
    {SPIRV_SHIFT_RIGHT_LOGICAL, eval_bits},
    {SPIRV_SHIFT_RIGHT_ARITHMETIC, eval_bits},
    {SPIRV_BIT_FIELD_SEXTRACT, eval_bits},
    {SPIRV_BIT_FIELD_UEXTRACT, eval_bits},
    {SPIRV_SCONVERT, eval_bits},
    {SPIRV_UCONVERT, eval_bits},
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
    {SPIRV_SDOT, eval_integer_dot, .param = FIRST_SIGNED | SECOND_SIGNED},
    {SPIRV_UDOT, eval_integer_dot},
    {SPIRV_SUDOT, eval_integer_dot, .param = FIRST_SIGNED},
    {SPIRV_SDOT_ACC_SAT, eval_integer_dot, .param = FIRST_SIGNED | SECOND_SIGNED},
    {SPIRV_UDOT_ACC_SAT, eval_integer_dot},
    {SPIRV_SUDOT_ACC_SAT, eval_integer_dot, .param = FIRST_SIGNED},
    {SPIRV_GL_NORMALIZE, eval_geometry},
    {SPIRV_GL_CROSS, eval_geometry},
    {SPIRV_GL_REFLECT, eval_geometry},
    {SPIRV_GL_LENGTH, eval_geometry},
    {SPIRV_GL_DISTANCE, eval_geometry},
    {SPIRV_GL_PACK_HALF_2X16, eval_pack},
    {SPIRV_GL_PACK_SNORM_4X8, eval_pack},
    {SPIRV_GL_UNPACK_HALF_2X16, eval_unpack},
    {SPIRV_GL_UNPACK_SNORM_4X8, eval_unpack},
    {0},
};
