/* The instructions of GLSL.std.450 that work on whole vectors and matrices. */
#include "convert/spirv_to_llvm/patterns.h"

static Value *length_of(Rewriter *rw, Value *vector) {
  if (!is_vector(vector->type)) return build(rw, LLVM_FABS, vector);
  return build(rw, LLVM_SQRT, float_dot_product(rw, vector, vector));
}

static bool lower_length(Rewriter *rw, Op *op, Value *const *in) {
  Value *vector = op->noperands == 2 ? build(rw, LLVM_FSUB, in[0], in[1]) : in[0];
  return replace(rw, op, length_of(rw, vector));
}

static bool lower_normalize(Rewriter *rw, Op *op, Value *const *in) {
  Value *length = llvm_broadcast(rw, in[0]->type, length_of(rw, in[0]));
  return replace(rw, op, build(rw, LLVM_FDIV, in[0], length));
}

static bool lower_reflect(Rewriter *rw, Op *op, Value *const *in) {
  Value *dot = float_dot_product(rw, in[0], in[1]);
  Value *along = times_scalar(rw, in[1], build(rw, LLVM_FADD, dot, dot));
  return replace(rw, op, build(rw, LLVM_FSUB, in[0], along));
}

static Value *is_negative(Rewriter *rw, Value *scalar) {
  return llvm_fcmp(rw, FCMP_OLT, scalar, llvm_float(rw, scalar->type, 0));
}

static bool lower_face_forward(Rewriter *rw, Op *op, Value *const *in) {
  Value *faces = is_negative(rw, float_dot_product(rw, in[2], in[1]));
  return replace(rw, op, build(rw, LLVM_SELECT, faces, in[0], build(rw, LLVM_FNEG, in[0])));
}

static Value *one_minus(Rewriter *rw, Value *scalar) {
  return build(rw, LLVM_FSUB, llvm_float(rw, scalar->type, 1), scalar);
}

/* With k = 1 - eta^2 (1 - dot^2): eta I - (eta dot + sqrt k) N, or 0 if k is negative. */
static bool lower_refract(Rewriter *rw, Op *op, Value *const *in) {
  Value *dot = float_dot_product(rw, in[1], in[0]);
  Value *eta = llvm_resize(rw, LLVM_FPEXT, dot->type, in[2]);
  Value *sine_squared = one_minus(rw, build(rw, LLVM_FMUL, dot, dot));
  Value *k = one_minus(rw, build(rw, LLVM_FMUL, build(rw, LLVM_FMUL, eta, eta), sine_squared));
  Value *root = build(rw, LLVM_SQRT, k);
  Value *along =
      times_scalar(rw, in[1], build(rw, LLVM_FADD, build(rw, LLVM_FMUL, eta, dot), root));
  Value *bent = build(rw, LLVM_FSUB, times_scalar(rw, in[0], eta), along);
  Value *reflects = is_negative(rw, k);
  return replace(rw, op, build(rw, LLVM_SELECT, reflects, llvm_float(rw, bent->type, 0), bent));
}

/* a[i] * b[k] */
static Value *lane_product(Rewriter *rw, Value *const *in, int64_t i, int64_t k) {
  Value *a = llvm_extract(rw, in[0], i % 3);
  return build(rw, LLVM_FMUL, a, llvm_extract(rw, in[1], k % 3));
}

static bool lower_cross(Rewriter *rw, Op *op, Value *const *in) {
  if (lane_count(in[0]->type) != 3) return decline(rw, "a cross product needs three lanes");
  Value *lanes[3];
  for (int64_t i = 0; i < 3; i++) {
    Value *forward = lane_product(rw, in, i + 1, i + 2);
    lanes[i] = build(rw, LLVM_FSUB, forward, lane_product(rw, in, i + 2, i + 1));
  }
  return replace(rw, op, assemble(rw, in[0]->type, (Values){lanes, 3}));
}

/* ---- Square matrices. Sets of columns and of rows are bit masks. ---- */

typedef struct Square {
  Value *entries[4][4]; /* by column, then by row */
  unsigned size, all;
} Square;

static bool read_square(Rewriter *rw, Value *matrix, Square *square) {
  int64_t size = llvm_part_count(matrix->type);
  if (size > 4 || size != element_count(matrix->type->element))
    return decline(rw, "the matrix is not square");
  *square = (Square){.size = (unsigned)size, .all = (1U << size) - 1};
  for (int64_t i = 0; i < size; i++) {
    Value *column = llvm_extract(rw, matrix, i);
    for (int64_t k = 0; k < size; k++) square->entries[i][k] = llvm_extract(rw, column, k);
  }
  return true;
}

/* The determinant of these columns and rows, expanded along the first column. */
static Value *minor_of(Rewriter *rw, const Square *square, unsigned columns, unsigned rows) {
  unsigned rest = columns & (columns - 1), terms = 0;
  Value *sum = NULL;
  for (unsigned row = 0; row < square->size; row++) {
    if (!(rows >> row & 1)) continue;
    Value *term = square->entries[__builtin_ctz(columns)][row];
    if (rest) term = build(rw, LLVM_FMUL, term, minor_of(rw, square, rest, rows & ~(1U << row)));
    sum = sum ? build(rw, terms % 2 ? LLVM_FSUB : LLVM_FADD, sum, term) : term;
    terms++;
  }
  return sum;
}

static bool lower_determinant(Rewriter *rw, Op *op, Value *const *in) {
  Square square;
  return read_square(rw, in[0], &square) &&
         replace_if_fitting(rw, op, minor_of(rw, &square, square.all, square.all));
}

static bool lower_inverse(Rewriter *rw, Op *op, Value *const *in) {
  Square square;
  if (!read_square(rw, in[0], &square)) return false;
  Value *determinant = minor_of(rw, &square, square.all, square.all), *columns[4], *lanes[4];
  for (unsigned i = 0; i < square.size; i++) {
    for (unsigned k = 0; k < square.size; k++) {
      Value *minor = minor_of(rw, &square, square.all ^ 1U << k, square.all ^ 1U << i);
      lanes[k] =
          build(rw, LLVM_FDIV, (i + k) % 2 ? build(rw, LLVM_FNEG, minor) : minor, determinant);
    }
    columns[i] = assemble(rw, in[0]->type->element, (Values){lanes, square.size});
  }
  return replace(rw, op, assemble(rw, in[0]->type, (Values){columns, square.size}));
}

/* ---- Packing. The first lane takes the low bits, as on a little-endian target. ---- */

static bool lower_pack_half(Rewriter *rw, Op *op, Value *const *in) {
  Value *halves = build_typed(rw, LLVM_FPTRUNC, type_vector_of(2, rw->ctx->f16), in[0]);
  return replace(rw, op, build_typed(rw, LLVM_BITCAST, rw->ctx->i32, halves));
}

static bool lower_unpack_half(Rewriter *rw, Op *op, Value *const *in) {
  Value *halves = build_typed(rw, LLVM_BITCAST, type_vector_of(2, rw->ctx->f16), in[0]);
  return replace(rw, op, build_typed(rw, LLVM_FPEXT, result_type(op, 0), halves));
}

/* The pattern's `param` says whether the fields are signed. */
static const Type *fields_for(const Type *floats) {
  return with_element(floats, type_int(floats->ctx, (uint32_t)(32 / element_count(floats))));
}

static Value *largest_field(Rewriter *rw, const Type *floats) {
  uint32_t bits = fields_for(floats)->element->width - ROW_ARGUMENT(rw->pattern, bool);
  return llvm_float(rw, floats, (double)low_bits_mask(bits));
}

static bool lower_pack_normalized(Rewriter *rw, Op *op, Value *const *in) {
  bool is_signed = ROW_ARGUMENT(rw->pattern, bool);
  Value *clamped = clamp_to_one(rw, in[0], is_signed ? -1 : 0);
  Value *scaled = build(rw, LLVM_FMUL, clamped, largest_field(rw, clamped->type));
  Value *fields = build_typed(rw, is_signed ? LLVM_FPTOSI : LLVM_FPTOUI, fields_for(scaled->type),
                              build(rw, LLVM_ROUND_EVEN, scaled));
  return replace_if_fitting(rw, op, build_typed(rw, LLVM_BITCAST, rw->ctx->i32, fields));
}

static bool lower_unpack_normalized(Rewriter *rw, Op *op, Value *const *in) {
  if (in[0]->type->width != 32) return decline(rw, "the operand is not 32 bits wide");
  bool is_signed = ROW_ARGUMENT(rw->pattern, bool);
  const Type *floats = result_type(op, 0);
  Value *fields = build_typed(rw, LLVM_BITCAST, fields_for(floats), in[0]);
  Value *whole = build_typed(rw, is_signed ? LLVM_SITOFP : LLVM_UITOFP, floats, fields);
  Value *scaled = build(rw, LLVM_FDIV, whole, largest_field(rw, floats));
  return replace(rw, op, is_signed ? clamp_to_one(rw, scaled, -1) : scaled);
}

#define PACK(name, root, is_signed)                                                                \
  EXTRA_LOWERING("gl-pack-" name, root, lower_pack_normalized, WITH(bool, is_signed))
#define UNPACK(name, root, is_signed)                                                              \
  EXTRA_LOWERING("gl-unpack-" name, root, lower_unpack_normalized, WITH(bool, is_signed))

static const Pattern rows[] = {
    EXTRA_LOWERING("gl-length", SPIRV_GL_LENGTH, lower_length),
    EXTRA_LOWERING("gl-distance", SPIRV_GL_DISTANCE, lower_length),
    EXTRA_LOWERING("gl-normalize", SPIRV_GL_NORMALIZE, lower_normalize),
    EXTRA_LOWERING("gl-reflect", SPIRV_GL_REFLECT, lower_reflect),
    EXTRA_LOWERING("gl-refract", SPIRV_GL_REFRACT, lower_refract),
    EXTRA_LOWERING("gl-face-forward", SPIRV_GL_FACE_FORWARD, lower_face_forward),
    EXTRA_LOWERING("gl-cross", SPIRV_GL_CROSS, lower_cross),
    EXTRA_LOWERING("gl-determinant", SPIRV_GL_DETERMINANT, lower_determinant),
    EXTRA_LOWERING("gl-matrix-inverse", SPIRV_GL_MATRIX_INVERSE, lower_inverse),
    EXTRA_LOWERING("gl-pack-half-2x16", SPIRV_GL_PACK_HALF_2X16, lower_pack_half),
    EXTRA_LOWERING("gl-unpack-half-2x16", SPIRV_GL_UNPACK_HALF_2X16, lower_unpack_half),
    EXTRA_LOWERING("gl-pack-double-2x32", SPIRV_GL_PACK_DOUBLE_2X32, lower_directly,
                   .to = LLVM_BITCAST),
    EXTRA_LOWERING("gl-unpack-double-2x32", SPIRV_GL_UNPACK_DOUBLE_2X32, lower_directly,
                   .to = LLVM_BITCAST),
    PACK("snorm-4x8", SPIRV_GL_PACK_SNORM_4X8, true),
    PACK("unorm-4x8", SPIRV_GL_PACK_UNORM_4X8, false),
    PACK("snorm-2x16", SPIRV_GL_PACK_SNORM_2X16, true),
    PACK("unorm-2x16", SPIRV_GL_PACK_UNORM_2X16, false),
    UNPACK("snorm-4x8", SPIRV_GL_UNPACK_SNORM_4X8, true),
    UNPACK("unorm-4x8", SPIRV_GL_UNPACK_UNORM_4X8, false),
    UNPACK("snorm-2x16", SPIRV_GL_UNPACK_SNORM_2X16, true),
    UNPACK("unorm-2x16", SPIRV_GL_UNPACK_UNORM_2X16, false),
    {0},
};

const PatternSet llvm_geometry_patterns = {rows};
