/* What complex ops compute: in double precision, then rounded to the element type. */
#include "dialect/complex/hooks.h"

#include <complex.h>

typedef double _Complex Complex;

static BigInt part_bits(const Lanes *lanes, size_t index, size_t part) {
  uint32_t width = lanes->in[index].width / 2;
  return big_truncate(lanes->arena, big_lshr(lanes->arena, lanes->in[index], part * width), width);
}

static Complex complex_operand(const Lanes *lanes, size_t index) {
  FloatFormat format = float_format_of(operand_type(lanes->op, index)->element);
  return __builtin_complex(float_to_double(float_from_bits(format, part_bits(lanes, index, 0))),
                           float_to_double(float_from_bits(format, part_bits(lanes, index, 1))));
}

static bool give_parts(Lanes *lanes, BigInt real, BigInt imaginary) {
  Arena *arena = lanes->arena;
  BigInt high = big_shl(arena, big_zero_extend(arena, imaginary, 2 * real.width), real.width);
  return give_int(lanes, big_or(arena, high, big_zero_extend(arena, real, high.width)));
}

static Complex binary_function(OpKind kind, Complex a, Complex b) {
  switch (kind) {
  case COMPLEX_ADD: return a + b;
  case COMPLEX_SUB: return a - b;
  case COMPLEX_DIV: return a / b;
  case COMPLEX_ATAN2: return -I * clog((b + I * a) / csqrt(a * a + b * b));
  default: return b == 0 ? 1 : cpow(a, b);
  }
}

static Complex unary_function(OpKind kind, Complex z) {
  switch (kind) {
  case COMPLEX_NEG: return -z;
  case COMPLEX_CONJ: return conj(z);
  case COMPLEX_EXP: return cexp(z);
  case COMPLEX_LOG: return clog(z);
  case COMPLEX_EXPM1: return cexp(z) - 1;
  case COMPLEX_LOG1P: return clog(z + 1);
  case COMPLEX_SQRT: return csqrt(z);
  case COMPLEX_RSQRT: return 1 / csqrt(z);
  case COMPLEX_SIGN: return z == 0 ? z : z / cabs(z);
  case COMPLEX_SIN: return csin(z);
  case COMPLEX_COS: return ccos(z);
  case COMPLEX_TAN: return ctan(z);
  default: return ctanh(z);
  }
}

static Complex complex_result(const Lanes *lanes) {
  OpKind kind = lanes->op->kind;
  Complex z = complex_operand(lanes, 0);
  if (lanes->op->noperands == 1) return unary_function(kind, z);
  return binary_function(kind, z,
                         kind == COMPLEX_POWI ? (double)big_to_signed(lanes->in[1])
                                              : complex_operand(lanes, 1));
}

/* As MLIR expands it: each step is rounded, and no infinity is recovered from a NaN as in C. */
static bool multiply(Lanes *lanes) {
  FloatFormat format = float_format_of(result_type(lanes->op, 0)->element);
  Float a[2], b[2];
  for (size_t i = 0; i < 2; i++) {
    a[i] = float_from_bits(format, part_bits(lanes, 0, i));
    b[i] = float_from_bits(format, part_bits(lanes, 1, i));
  }
  Float real = float_sub(float_mul(a[0], b[0]), float_mul(a[1], b[1]));
  Float imaginary = float_add(float_mul(a[0], b[1]), float_mul(a[1], b[0]));
  return give_parts(lanes, float_to_bits(lanes->arena, real),
                    float_to_bits(lanes->arena, imaginary));
}

bool complex_lane(Lanes *lanes) {
  switch (lanes->op->kind) {
  case COMPLEX_CREATE: return give_parts(lanes, lanes->in[0], lanes->in[1]);
  case COMPLEX_RE: return give_int(lanes, part_bits(lanes, 0, 0));
  case COMPLEX_IM: return give_int(lanes, part_bits(lanes, 0, 1));
  case COMPLEX_MUL: return multiply(lanes);
  case COMPLEX_ABS: return give_double(lanes, cabs(complex_operand(lanes, 0)));
  case COMPLEX_ANGLE: return give_double(lanes, carg(complex_operand(lanes, 0)));
  case COMPLEX_EQ: return give_bool(lanes, complex_operand(lanes, 0) == complex_operand(lanes, 1));
  case COMPLEX_NEQ: return give_bool(lanes, complex_operand(lanes, 0) != complex_operand(lanes, 1));
  default: break;
  }
  Complex z = complex_result(lanes);
  FloatFormat format = float_format_of(result_type(lanes->op, 0)->element);
  BigInt real = float_to_bits(lanes->arena, float_from_double(format, creal(z)));
  return give_parts(lanes, real, float_to_bits(lanes->arena, float_from_double(format, cimag(z))));
}
